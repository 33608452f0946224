"""What the options of `doomc play` ask for, checked before anything slow is done."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs

from .. import options
from ..options import GameChoice, given
from ..terminal import UsageProblem, warn
from . import network
from .demos import open_demo
from .recorders import check_writable

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.play.preferences import Preferences
    from doomc.runtime.doom.session import Settings
    from doomc.runtime.host.play.driver import Driver
    from doomc.runtime.host.settings.file import SettingsFile

# With any of these a game starts at once, without the title.
NEW_GAME_OPTIONS = ("warp", "episode", "skill", "record", "deathmatch", "altdeath")
OTHER_STARTS = ("loadgame", "playdemo", "timedemo", "resume")


class Launch:
    """A network game is `shared`, which brings a driver of its own."""

    def __init__(self, game: GameChoice, chosen: dict[str, Any]) -> None:
        from doomc.runtime.host.play.driver import Driver
        from doomc.runtime.host.play.replay import Replay
        from doomc.runtime.host.recordings import library

        _refuse_conflicts()
        network.refuse_conflicts(chosen)
        self._chosen = chosen
        is_recording = chosen["playdemo"] and library.find(chosen["playdemo"])
        self._watched = watched = (
            open_demo(chosen["playdemo"], game, chosen["build"]) if is_recording else None
        )
        self.game, self.files = (watched.game, watched.files) if watched else (game, game.load())
        self.settings = _settings(self.files, chosen)
        self.shared = (
            network.Network(game, self.files, self.settings, chosen) if given("host", "join") else None
        )
        self.driver = Driver()
        if watched:
            self.driver = Replay(watched.recording)
        elif not self.shared:
            self.driver = _first_driver(self.files, self.settings, chosen)
        self.settings_file, self.preferences = _preferences(chosen)
        self.has_display = self._open_display()
        self.record = chosen["record"] and _new_demo(chosen["record"], self.has_display)

    def program(self) -> Program:
        return self._watched.program if self._watched else options.load_doom(self._chosen["build"].source)

    def has(self, sound: str) -> bool:
        """Whether "sfx" or "music" is to be heard."""
        return not (self._chosen["nosound"] or self._chosen[f"no{sound}"])

    def _open_display(self) -> bool:
        from doomc.runtime.platform.sdl.window import open_display

        if open_display() is not None:
            return True
        if self._chosen["resume"]:
            raise UsageProblem("there is no display, so no game can be resumed")
        if self._watched:
            raise UsageProblem("there is no display; `doomc replay` runs a recording without one")
        return self.shared is not None and self.shared.do_without_display()


def _refuse_conflicts() -> None:
    other_starts = given(*OTHER_STARTS)
    # With --playdemo, --record names the demo of a branch.
    new_game = given("warp", "episode") + ([] if other_starts == ["playdemo"] else given("record"))
    rival_starts = other_starts and other_starts + new_game
    for rivals in (rival_starts, given("fullscreen", "window"), given("resume", "replace")):
        if len(rivals) > 1:
            raise UsageProblem(f"--{rivals[0]} and --{rivals[1]} don't go together")


def _settings(files: GameFiles, chosen: dict[str, Any]) -> Settings:
    from doomc.runtime.doom.session import Settings

    episode, number = options.choose_map(files, chosen["warp"], chosen["episode"])
    rules = {"fast": chosen["fast"], "respawn": chosen["respawn"], "no_monsters": chosen["nomonsters"]}
    mode = 2 if chosen["altdeath"] else int(chosen["deathmatch"])
    return Settings(episode, number, chosen["skill"], deathmatch=mode, timer=chosen["timer"], **rules)


def _first_driver(files: GameFiles, settings: Settings, chosen: dict[str, Any]) -> Driver:
    from doomc.runtime.doom.play.title import TitlePage
    from doomc.runtime.host.play.driver import LoadedGame, NewGame, Playback, TimedPlayback
    from doomc.runtime.host.play.server import Resumed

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
    from doomc.runtime.doom.game import DoomGame
    from doomc.runtime.host import saves

    game, path = DoomGame(options.load_doom(None), files), Path(name)
    if name.isdecimal():
        if name not in map(str, range(saves.SLOTS)):
            raise UsageProblem(f"--loadgame {name}: the slots run from 0 to {saves.SLOTS - 1}")
        path = saves.slot_path(game, int(name))
        if not path.exists():
            raise UsageProblem(f"--loadgame {name}: nothing is saved in that slot with these WADs")
    saves.read_header(path).identity.require(game.identity, str(path))
    return path


def _preferences(chosen: dict[str, Any]) -> tuple[SettingsFile, Preferences]:
    """The settings that are kept, under those that the options give for this run."""
    from doomc.runtime.host.settings.file import SettingsFile, default_path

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
