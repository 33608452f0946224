"""doomc play"""

from __future__ import annotations

import contextlib
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from . import network, options
from .demos import open_demo, origin_of, trust_options
from .engines import built
from .formats import FORMATS, TERMINAL_FORMATS
from .options import GameChoice, given
from .recorders import check_writable
from .terminal import UsageProblem, progress, say, warn, working

if TYPE_CHECKING:
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.play.driver import Driver
    from doomc.runtime.doom.play.preferences import Preferences
    from doomc.runtime.doom.play.settings_file import SettingsFile
    from doomc.runtime.doom.session import Session, Settings

HEADLESS_DEMO = "DEMO1"
HEADLESS_TICS = 350
HEADLESS_PICTURE = "doomc.png"

# With any of these a game starts at once, without the title.
NEW_GAME_OPTIONS = ("warp", "episode", "skill", "record", "deathmatch", "altdeath")
OTHER_STARTS = ("loadgame", "playdemo", "timedemo", "resume")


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
    from doomc.runtime.doom.play.cheats import Cheats
    from doomc.runtime.doom.play.console import open_console
    from doomc.runtime.doom.play.database import open_session
    from doomc.runtime.doom.play.driver import Driver
    from doomc.runtime.doom.play.loop import Game
    from doomc.runtime.doom.play.network import Networked
    from doomc.runtime.doom.play.replay import Replay
    from doomc.runtime.doom.play.rewind import add_history
    from doomc.runtime.doom.play.server import LockWatcher
    from doomc.runtime.doom.play.settings_keeper import SettingsKeeper
    from doomc.runtime.doom.play.undo import Undo
    from doomc.runtime.doom.play.window import Window, open_display
    from doomc.runtime.doom.recordings import library

    _refuse_conflicts()
    network.refuse_conflicts(chosen)
    is_recording = chosen["playdemo"] and library.find(chosen["playdemo"])
    watched = open_demo(chosen["playdemo"], game, chosen["build"]) if is_recording else None
    game, files = (watched.game, watched.files) if watched else (game, game.load())
    settings = _settings(files, chosen)
    shared = network.Network(game, files, settings, chosen) if given("host", "join") else None
    if watched:
        driver: Driver = Replay(watched.recording)
    else:
        driver = Driver() if shared else _first_driver(files, settings, chosen)
    settings_file, preferences = _preferences(chosen)
    has_display = open_display() is not None
    if chosen["resume"] and not has_display:
        raise UsageProblem("there is no display, so no game can be resumed")
    if shared and not has_display:
        has_display = shared.do_without_display()
    record = chosen["record"] and _new_demo(chosen["record"], has_display)
    if watched and not has_display:
        raise UsageProblem("there is no display; `doomc replay` runs a recording without one")
    if not has_display:
        say("There is no display, so doomc runs a demo without one and saves a picture.")
    program = watched.program if watched else options.load_doom(chosen["build"].source)
    build = built(program)
    with contextlib.ExitStack() as stack:
        if shared:
            stack.enter_context(shared.connected(program, build))
        with working("Loading the game into Firebird"):
            session = stack.enter_context(open_session(program, build, files, db, resume=chosen["resume"]))
        if shared:
            driver = shared.driver(session)
        if not has_display:
            _run_headless(session, settings, preferences, driver)
            return
        with working("Loading the level"):
            sound, music = (not (chosen["nosound"] or chosen[name]) for name in ("nosfx", "nomusic"))
            running = Game(session, preferences, driver, sound=sound, music=music)
            history = add_history(running, origin_of(program, files, game), record)
            stack.callback(_say_all, history.notes)
            stack.callback(running.close)
        running.usual_settings = settings
        running.tell("F1 shows the keys" if not chosen["timedemo"] else "")
        running.add(SettingsKeeper(running, settings_file))
        running.add(Cheats(running))
        running.add(LockWatcher(running))
        running.add(Undo(running, warn))
        open_console(running, FORMATS, TERMINAL_FORMATS)
        if isinstance(driver, Networked):
            driver.attach(running, history)
        with network.resumable(), Window(running.title, preferences) as window:
            started = time.monotonic()
            running.run(window)
        seconds = time.monotonic() - started
        if chosen["timedemo"]:
            say(f"{running.tics} tics, each drawn, in {seconds:.2f} s: {running.tics / seconds:.1f} a second")
        else:
            say(f"{running.tics} tics and {running.frames} frames in {seconds:.1f} s")


def _say_all(notes: list[str]) -> None:
    for note in notes:
        say(note)


def _refuse_conflicts() -> None:
    other_starts = given(*OTHER_STARTS)
    # With --playdemo, --record names the demo of a branch.
    new_game = given("warp", "episode") + ([] if other_starts == ["playdemo"] else given("record"))
    rival_starts = other_starts and other_starts + new_game
    for rivals in (rival_starts, given("fullscreen", "window")):
        if len(rivals) > 1:
            raise UsageProblem(f"--{rivals[0]} and --{rivals[1]} don't go together")


def _settings(files: GameFiles, chosen: dict[str, Any]) -> Settings:
    from doomc.runtime.doom.session import Settings

    episode, number = options.choose_map(files, chosen["warp"], chosen["episode"])
    rules = {"fast": chosen["fast"], "respawn": chosen["respawn"], "no_monsters": chosen["nomonsters"]}
    mode = 2 if chosen["altdeath"] else int(chosen["deathmatch"])
    return Settings(episode, number, chosen["skill"], deathmatch=mode, timer=chosen["timer"], **rules)


def _first_driver(files: GameFiles, settings: Settings, chosen: dict[str, Any]) -> Driver:
    from doomc.runtime.doom.play.driver import LoadedGame, NewGame, Playback, TimedPlayback
    from doomc.runtime.doom.play.server import Resumed
    from doomc.runtime.doom.play.title import TitlePage

    if chosen["resume"]:
        return Resumed()
    if chosen["loadgame"] is not None:
        return LoadedGame(_find_save(files, chosen["loadgame"]))
    if chosen["playdemo"] is not None:
        return Playback(attrs.evolve(files.demo(chosen["playdemo"]), timer=settings.timer))
    if chosen["timedemo"] is not None:
        return TimedPlayback(attrs.evolve(files.demo(chosen["timedemo"]), timer=settings.timer))
    return NewGame(settings) if given(*NEW_GAME_OPTIONS) else TitlePage(files, behind=settings)


def _find_save(files: GameFiles, name: str) -> Path:
    from doomc.runtime.doom import saves

    path = Path(name)
    if name.isdecimal():
        if name not in map(str, range(saves.SLOTS)):
            raise UsageProblem(f"--loadgame {name}: the slots run from 0 to {saves.SLOTS - 1}")
        path = saves.slot_path(files, int(name))
        if not path.exists():
            raise UsageProblem(f"--loadgame {name}: nothing is saved in that slot with these WADs")
    saves.read_header(path).identity.require(files, str(path))
    return path


def _preferences(chosen: dict[str, Any]) -> tuple[SettingsFile, Preferences]:
    """The settings that are kept, under those that the options give for this run."""
    from doomc.runtime.doom.play.settings_file import SettingsFile, default_path

    file = SettingsFile(chosen["config"] or default_path())
    preferences = file.read()
    for problem in file.problems:
        warn(f"doomc: warning: {file.path}: {problem}")
    if file.problems:
        warn("doomc: warning: that file is left as it is, and changes of settings are not kept")
    changes = {name: chosen[name] for name in given("render", "screenblocks", "detail", "fullscreen")}
    turned_off = {"window": "fullscreen", "nograbmouse": "capture_mouse", "timedemo": "melt"}
    changes |= {turned_off[option]: False for option in given(*turned_off)}
    return file, attrs.evolve(preferences, **changes)


def _new_demo(path: Path, has_display: bool) -> Path:
    check_writable(path)
    path = path if path.suffix else path.with_suffix(".lmp")
    if path.exists():
        raise UsageProblem(f"{path} exists: remove it, or record under another name")
    if not has_display:
        raise UsageProblem("there is no display, so no game can be recorded")
    return path


def _run_headless(session: Session, settings: Settings, preferences: Preferences, driver: Driver) -> None:
    """The demo that was asked for, or the start of the WADs' first, or else of the chosen map."""
    from doomc.runtime.doom.files import BadFileError
    from doomc.runtime.doom.images import save_png
    from doomc.runtime.doom.play.driver import Playback
    from doomc.runtime.doom.play.headless import first_tics, play_unseen, standing_still

    if isinstance(driver, Playback):
        demo = driver.demo
    else:
        try:
            demo = first_tics(session.files.demo(HEADLESS_DEMO), HEADLESS_TICS)
        except BadFileError as error:
            say(f"{error}. The player will stand still instead.")
            demo = standing_still(settings, HEADLESS_TICS)
    with progress("Playing", len(demo)) as advance:
        screen, seconds = play_unseen(session, preferences, demo, advance)
    save_png(HEADLESS_PICTURE, screen.canvas.pixels, screen.palette)
    say(f"{len(demo)} tics, each drawn, at {len(demo) / seconds:.0f} a second")
    say(f"The last is in {Path(HEADLESS_PICTURE).resolve()}")
