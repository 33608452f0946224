"""doomc load"""

from __future__ import annotations

from pathlib import Path

import click

from .engines import built
from .options import GameChoice, game_options, load_doom, load_source, optimise_option, source_argument
from .terminal import say, working


@click.command()
@source_argument
@click.option("--db", required=True, metavar="DB", help="A file, or host/port:path. Made if there is none.")
@optimise_option
@game_options
def load(source: Path | None, db: str, unoptimised: bool, game: GameChoice) -> None:
    """Create or update a program in a database.

    SOURCE is a Python file or package; by default, DOOM. With --iwad or another of the game's
    options, all its maps and graphics are loaded too, and it can be played in SQL alone.
    """
    from doomc.runtime.deploy import deploy
    from doomc.runtime.firebird import Database
    from doomc.runtime.firebird_engine import FirebirdEngine

    program = load_doom(source) if game.given else load_source(source)
    files = game.load() if game.given else None
    build = built(program, not unoptimised)
    with Database.open(db, create=True) as database:
        with working(f"Creating {program.name} in {db}"):
            changed = deploy(database, build)
        say(f"{db}: {program.name} {'is loaded' if changed else 'was up to date'}")
        if files is None:
            return
        from doomc.runtime.doom.loader import load_game

        engine = FirebirdEngine(program, build, database)
        with working("Loading the maps and graphics"):
            load_game(engine, files, all_maps=True)
            engine.commit()
        say(f"{db}: {len(files.wads.map_names)} maps are loaded")
