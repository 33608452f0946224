"""doomc doctor"""

from __future__ import annotations

import importlib
import platform
import tempfile
from importlib import metadata
from pathlib import Path

import click

from .failures import PLAY_PACKAGES, explain
from .options import GameChoice, game_options
from .terminal import Fault, UsageProblem, say


@click.command()
@game_options
def doctor(game: GameChoice) -> None:
    """Check this machine, and say how to get what is missing.

    The status is 1 if Firebird does not work. The rest is needed only to play.
    """
    checks = {
        "Python": _python,
        "Cache": _cache,
        "Firebird": _firebird,
        "Play": _play_packages,
        "Game": lambda: _game(game),
        "Display": _display,
        "Sound": _sound,
    }
    missing = []
    for name, check in checks.items():
        try:
            say(f"ok       {name:9}{check()}")
        except Exception as error:
            failure = explain(error)
            say(f"missing  {name:9}{failure.message.removeprefix('doomc: ') if failure else error}")
            missing.append(name)
    if "Firebird" in missing:
        raise Fault("Firebird does not work here")
    if "Game" in missing and game.given:
        raise Fault("the game's files can't be played")


def _python() -> str:
    machine = f"{platform.system()} {platform.machine()}"
    return f"{platform.python_version()} on {machine}, doomc {metadata.version('doomc')}"


def _cache() -> str:
    from doomc.runtime.firebird import cache_folder

    return str(cache_folder())


def _firebird() -> str:
    from doomc.runtime.firebird import Database

    with (
        tempfile.TemporaryDirectory(prefix="doomc-") as folder,
        Database.open(Path(folder, "doctor.fdb"), create=True, durable=False) as database,
    ):
        [(version,)] = database.execute(
            "SELECT rdb$get_context('SYSTEM', 'ENGINE_VERSION') FROM rdb$database"
        )
    return f"{version}, embedded; it made a database and answered"


def _play_packages() -> str:
    versions = {
        package: importlib.import_module(module).__version__ for module, package in PLAY_PACKAGES.items()
    }
    return ", ".join(f"{package} {version}" for package, version in versions.items())


def _game(game: GameChoice) -> str:
    files = game.load()
    return f"{', '.join(wad.source for wad in files.wads.wads)}: {len(files.wads.map_names)} maps"


def _display() -> str:
    from doomc.runtime.platform.sdl.desktop import find_desktop

    if desktop := find_desktop():
        return desktop.driver
    raise UsageProblem("no X11 or Wayland display: doomc play will run a demo and save a picture")


def _sound() -> str:
    from doomc.runtime.platform.sdl.audio import open_audio

    if device := open_audio():
        device.close()
        return "an audio device opened"
    raise UsageProblem("no audio device: the game will be silent")
