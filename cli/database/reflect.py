"""doomc reflect"""

from __future__ import annotations

from pathlib import Path

import click

from ..terminal import say, warn


@click.command()
@click.argument("names", nargs=-1)
@click.option("--db", required=True, metavar="DB", help="A file, or host/port:path.")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write a file, not to stdout."
)
@click.option("--force", is_flag=True, help="Replace the file if it is there.")
@click.option("--encoding", metavar="NAME", help="That of text in CHARACTER SET NONE, such as WIN1252.")
def reflect(names: tuple[str, ...], db: str, output: Path | None, force: bool, encoding: str | None) -> None:
    """Write Python classes for a database's tables, and stubs for its routines.

    NAMES are tables, views, routines, packages, sequences and exceptions. By default it takes all but views
    and what doomc programs made. The database is only read.
    """
    from doomc.runtime.deploy import made_names
    from doomc.runtime.existing.reflection import ReflectionError, reflect_database
    from doomc.runtime.firebird import Database
    from doomc.runtime.storage.atomic import write_atomically

    if output and output.exists() and not force:
        raise click.UsageError(f"{output} is already there, and may have been edited: --force replaces it")
    with Database.open(db) as database:
        try:
            found = reflect_database(database, names, encoding, left_out=made_names(database))
        except ReflectionError as error:
            raise click.UsageError(str(error)) from error
    for warning in found.warnings:
        warn(f"warning: {warning}")
    if output is None:
        click.echo(found.source, nl=False)
        return
    write_atomically(output, found.source.encode())
    say(f"{output}: {found.tables} table(s) and {found.routines} routine(s)")
