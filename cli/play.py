"""doomc play"""

from __future__ import annotations

import contextlib
import itertools
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .engines import built
from .options import GameChoice
from .recorders import check_writable
from .terminal import UsageProblem, progress, say, working

if TYPE_CHECKING:
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.play.preferences import Preferences
    from doomc.runtime.doom.session import Session, Settings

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
@click.option(
    "--render", type=click.Choice(["painter", "sql"]), default="painter", help="Who looks up texels."
)
@options.screenblocks_option(10)
@options.detail_option
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--nosound", is_flag=True, help="Play in silence.")
@click.option("--record", type=options.PATH, metavar="FILE", help="Record the game as a demo, in a new file.")
@click.option("--db", metavar="DB", help="Play in this database, and leave the game in it.")
@options.source_option
def play(
    game: GameChoice,
    warp: str | None,
    episode: int | None,
    skill: int,
    nomonsters: bool,
    fast: bool,
    respawn: bool,
    fullscreen: bool,
    nosound: bool,
    record: Path | None,
    db: str | None,
    source: Path | None,
    **view: Any,
) -> None:
    """Play DOOM in a window, inside Firebird.

    F1 shows the keys. With no display, a demo is run and a picture of it saved.

    \b
    doomc play
    doomc play --iwad freedoom2.wad --warp 7 --skill 4
    doomc play -iwad doom2.wad -file maps.zip -nomonsters
    """
    from doomc.runtime.doom.play.database import open_session
    from doomc.runtime.doom.play.driver import NewGame
    from doomc.runtime.doom.play.loop import Game
    from doomc.runtime.doom.play.preferences import Preferences
    from doomc.runtime.doom.play.recording import Recording
    from doomc.runtime.doom.play.window import Window, open_display
    from doomc.runtime.doom.session import Settings

    files = game.load()
    episode, number = options.choose_map(files, warp, episode)
    settings = Settings(episode, number, skill, fast=fast, respawn=respawn, no_monsters=nomonsters)
    preferences = Preferences(**view)
    has_display = open_display() is not None
    record = record and _new_demo(record, has_display)
    if not has_display:
        say("There is no display, so doomc runs a demo without one and saves a picture.")
    program = options.load_doom(source)
    build = built(program)
    with contextlib.ExitStack() as stack:
        with working("Loading the game into Firebird"):
            session = stack.enter_context(open_session(program, build, files, db))
        if not has_display:
            _run_headless(session, files, settings, preferences)
            return
        with working("Loading the level"):
            running = Game(session, preferences, NewGame(settings), sound=not nosound)
            stack.callback(running.close)
        if record:
            running.recording = stack.enter_context(contextlib.closing(Recording(record, settings)))
        with Window(running.title, fullscreen=fullscreen) as window:
            started = time.monotonic()
            running.run(window)
        say(f"{running.tics} tics and {running.frames} frames in {time.monotonic() - started:.1f} s")


def _new_demo(path: Path, has_display: bool) -> Path:
    check_writable(path)
    path = path if path.suffix else path.with_suffix(".lmp")
    if path.exists():
        raise UsageProblem(f"{path} exists: remove it, or record under another name")
    if not has_display:
        raise UsageProblem("there is no display, so no game can be recorded")
    return path


def _run_headless(session: Session, files: GameFiles, settings: Settings, preferences: Preferences) -> None:
    """The start of the WADs' first demo or, if they have none that we can play, of the chosen map."""
    from doomc.runtime.doom.files import BadFileError
    from doomc.runtime.doom.images import save_png
    from doomc.runtime.doom.play.screen import Screen
    from doomc.runtime.doom.session import Command

    try:
        demo = files.demo(HEADLESS_DEMO)
    except BadFileError as error:
        say(f"{error}. The player will stand still instead.")
        session.start(settings)
        commands: list[Any] = [[Command()]] * HEADLESS_TICS
    else:
        session.start_demo(demo)
        commands = list(itertools.islice(demo, HEADLESS_TICS))
    screen = Screen(session, files, preferences, session.status())
    started = time.monotonic()
    with contextlib.closing(screen.view) as view, progress("Playing", len(commands)) as advance:
        view.request()
        for tic in commands:
            session.tic(tic)
            screen.tic(session.status())
            if screen.shows_view:
                view.request()
            advance()
        view.finish()
    speed = len(commands) / (time.monotonic() - started)
    session.engine.commit()
    palette = screen.draw()
    save_png(HEADLESS_PICTURE, screen.canvas.pixels, palette)
    say(f"{len(commands)} tics, each drawn, at {speed:.0f} a second")
    say(f"The last is in {Path(HEADLESS_PICTURE).resolve()}")
