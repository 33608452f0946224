"""doomc sql"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import partial

import click

from doomc.runtime.console.formats import FORMATS

from ..terminal import UsageProblem, warn, working


@click.command()
@click.argument("statement", required=False)
@click.option("--db", required=True, metavar="DB", help="A file, or host[/port]:path.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="table", help="table by default.")
def sql(statement: str | None, db: str, form: str) -> None:
    """Run SQL, commit, and print its rows; or open a console.

    Without STATEMENT, statements are read from standard input: on a terminal, with completion and history.

    \b
    doomc sql --db doom.fdb
    doomc sql --db doom.fdb 'SELECT type, COUNT(*) FROM mobjs GROUP BY type'
    doomc sql --db doom.fdb --format csv < report.sql
    """
    from doomc.runtime.console.console import Console
    from doomc.runtime.deploy import loaded_games
    from doomc.runtime.doom.sql_console import StoredGameConsole
    from doomc.runtime.firebird import Database
    from doomc.runtime.games import DOOM

    is_interactive = statement is None and sys.stdin is not None and sys.stdin.isatty()
    with Database.open(db) as database:
        kind = StoredGameConsole if DOOM in loaded_games(database) else Console
        console = kind(database, sys.stdout, form, chatty=is_interactive)
        if is_interactive:
            from doomc.runtime.console.prompt import Prompt

            Prompt(console).run()
        else:
            console.busy = partial(working, "Running the statement")
            if not console.run_script(_standard_input() if statement is None else [statement], warn):
                raise UsageProblem("give a statement, as an argument or on standard input")
        if console.in_transaction:
            warn("doomc: the open transaction was rolled back")


def _standard_input() -> Iterable[str]:
    lines = sys.stdin.buffer if sys.stdin else ()
    return (line.decode("utf-8-sig", errors="surrogateescape") for line in lines)
