"""doomc sql"""

from __future__ import annotations

import sys

import click

from .formats import FORMATS
from .terminal import UsageProblem, working


@click.command()
@click.argument("statement", required=False)
@click.option("--db", required=True, metavar="DB", help="A file, or host/port:path.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="table", help="table by default.")
def sql(statement: str | None, db: str, form: str) -> None:
    """Run one SQL statement, commit, and print its rows.

    Without STATEMENT, it is read from standard input.
    """
    from doomc.runtime.firebird import Database

    if statement is None and not sys.stdin.isatty():
        statement = sys.stdin.buffer.read().decode(errors="surrogateescape")
    if not statement or not statement.strip():
        raise UsageProblem("give a statement, as an argument or on standard input")
    with Database.open(db) as database, working("Running the statement"):
        columns, rows = database.query(statement)
        database.commit()
    if columns:
        FORMATS[form]([_as_written(name) for name in columns], rows, sys.stdout)


def _as_written(column: str) -> str:
    """Firebird turns unquoted names to capitals; programs spell them in lower case."""
    return column.lower() if column.isupper() else column
