"""doomc doctor"""

from __future__ import annotations

import click

from doomc.runtime import doctor as machine

from .failures import explain
from .games.options import GameChoice, game_options
from .terminal import Fault, say


@click.command()
@game_options
def doctor(game: GameChoice) -> None:
    """Check this machine, and say how to get what is missing.

    The status is 1 if Firebird does not work. The rest is needed only to play.
    """
    checks = {
        "Python": machine.python,
        "Cache": machine.cache,
        "Firebird": machine.firebird,
        "Play": machine.play_packages,
        "Game": lambda: _game(game),
        "Display": machine.display,
        "Sound": machine.sound,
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


def _game(game: GameChoice) -> str:
    files = game.load()
    return f"{', '.join(wad.source for wad in files.wads.wads)}: {len(files.wads.map_names)} maps"
