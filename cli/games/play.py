"""doomc play"""

from __future__ import annotations

import contextlib
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .. import options
from ..engines import built
from ..options import GameChoice
from ..terminal import progress, say, warn, working
from . import network
from .demos import origin_of, trust_options
from .launch import Launch

if TYPE_CHECKING:
    from doomc.runtime.doom.session import DoomSession
    from doomc.runtime.host.play.loop import Game

HEADLESS_DEMO = "DEMO1"
HEADLESS_TICS = 350
HEADLESS_PICTURE = "doomc.png"


@click.command()
@options.game_options
@options.warp_option
@click.option("--episode", type=click.IntRange(1, 4), metavar="N", help="Start on this episode's first map.")
@options.skill_option
@options.nomonsters_option
@click.option("--fast", is_flag=True, help="Monsters move and shoot faster.")
@click.option("--respawn", is_flag=True, help="Monsters come back to life.")
@click.option("--loadgame", metavar="SLOT", help="Go on from a save: a slot from 0 to 5, or a file.")
@click.option("--record", type=options.PATH, metavar="FILE", help="Record the game as a demo, in a new file.")
@click.option("--playdemo", metavar="DEMO", help="Watch an .lmp file, a lump such as DEMO1, or a recording.")
@click.option("--timedemo", metavar="DEMO", help="Draw every tic of a demo at full speed, and time it.")
@click.option("--render", type=click.Choice(["painter", "sql"]), help="Who looks up texels.")
@options.screenblocks_option(10)
@options.detail_option
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--window", is_flag=True, help="Play in a window.")
@click.option("--nograbmouse", is_flag=True, help="Leave the pointer free.")
@click.option("--nosound", is_flag=True, help="Play in silence.")
@click.option("--nosfx", is_flag=True, help="Play without sound effects.")
@click.option("--nomusic", is_flag=True, help="Play without music.")
@click.option("--config", type=options.PATH, metavar="FILE", help="Keep the settings in this file.")
@click.option("--db", metavar="DB", help="Play in this file or host/port:path, and leave the game in it.")
@click.option("--resume", is_flag=True, help="Go on with the game that --db holds.")
@click.option("--replace", is_flag=True, help="End the game that --db holds, and play another there.")
@network.network_options
@options.source_option
@trust_options
def play(game: GameChoice, db: str | None, **chosen: Any) -> None:
    """Play DOOM in a window, inside Firebird.

    It opens on the title, unless told where to start. F1 shows the keys. With no display, a demo is
    run and a picture of it saved.

    \b
    doomc play
    doomc play --iwad freedoom2.wad --warp 7 --skill 4
    doomc play -iwad doom2.wad -file maps.zip -nomonsters
    doomc play -loadgame 0
    doomc play -warp 1 3 -record run.lmp
    doomc play -timedemo DEMO1
    doomc play --host 0.0.0.0 --players 3 -deathmatch -timer 10
    """
    from doomc.runtime.host.play.database import open_session

    launch = Launch(game, chosen)
    if not launch.has_display:
        say("There is no display, so doomc runs a demo without one and saves a picture.")
    program = launch.program()
    build = built(program)
    with contextlib.ExitStack() as stack:
        if launch.shared:
            stack.enter_context(launch.shared.connected(program, build))
        with working("Loading the game into Firebird"):
            opening = open_session(
                program, build, launch.files, db, resume=chosen["resume"], replace=chosen["replace"]
            )
            session = stack.enter_context(opening)
        if launch.has_display:
            _run_in_window(_assemble(launch, session, stack))
        else:
            _run_headless(launch, session)


def _assemble(launch: Launch, session: DoomSession, stack: contextlib.ExitStack) -> Game:
    """The game with all its extensions. The stack closes it."""
    from doomc.runtime.doom.input.cheats import Cheats
    from doomc.runtime.doom.play.network import Networked
    from doomc.runtime.host.play.console import open_console
    from doomc.runtime.host.play.loop import Game
    from doomc.runtime.host.play.rewind import add_history
    from doomc.runtime.host.play.server import LockWatcher
    from doomc.runtime.host.play.undo import Undo
    from doomc.runtime.host.settings.keeper import SettingsKeeper

    driver = launch.shared.driver(session) if launch.shared else launch.driver
    origin = origin_of(session.engine.program, launch.files, launch.game)
    with working("Loading the level"):
        game = Game(session, launch.preferences, driver, sound=launch.has("sfx"), music=launch.has("music"))
        history = add_history(game, origin, launch.record)
        stack.callback(_say_all, history.notes)
        stack.callback(game.close)
        if not driver.page:
            game.screen.view.prepare()
    game.usual_settings = launch.settings
    if driver.is_paced:
        game.tell("F1 shows the keys")
    game.add(SettingsKeeper(game, launch.settings_file))
    game.add(Cheats(game))
    game.add(LockWatcher(game))
    game.add(Undo(game, warn))
    open_console(game)
    if isinstance(driver, Networked):
        driver.attach(game, history)
    return game


def _run_in_window(game: Game) -> None:
    from doomc.runtime.platform.sdl.window import Window

    with network.resumable(), Window(game.title, game.preferences) as window:
        started = time.monotonic()
        game.run(window)
        seconds = time.monotonic() - started
    if game.driver.is_paced:
        say(f"{game.tics} tics and {game.frames} frames in {seconds:.1f} s")
    else:
        say(f"{game.tics} tics, each drawn, in {seconds:.2f} s: {game.tics / seconds:.1f} a second")


def _say_all(notes: list[str]) -> None:
    for note in notes:
        say(note)


def _run_headless(launch: Launch, session: DoomSession) -> None:
    """The demo that was asked for, or the start of the WADs' first, or else of the chosen map."""
    from doomc.runtime.doom.files import BadFileError
    from doomc.runtime.doom.play.headless import first_tics, play_unseen, standing_still
    from doomc.runtime.host.images import save_png
    from doomc.runtime.host.play.driver import Playback

    if isinstance(launch.driver, Playback):
        demo = launch.driver.demo
    else:
        try:
            demo = first_tics(session.files.demo(HEADLESS_DEMO), HEADLESS_TICS)
        except BadFileError as error:
            say(f"{error}. The player will stand still instead.")
            demo = standing_still(launch.settings, HEADLESS_TICS)
    with progress("Playing", len(demo)) as advance:
        screen, seconds = play_unseen(session, launch.preferences, demo, advance)
    save_png(HEADLESS_PICTURE, screen.canvas.pixels, screen.palette)
    say(f"{len(demo)} tics, each drawn, at {len(demo) / seconds:.0f} a second")
    say(f"The last is in {Path(HEADLESS_PICTURE).resolve()}")
