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

    NAMES are tables, views and routines. By default it takes every table and routine that no doomc
    program made. The database is only read.
    """
    from doomc.dsl.existing import catalogue_name, character_set
    from doomc.runtime.deploy import made_names
    from doomc.runtime.existing.columns import is_encoding
    from doomc.runtime.existing.reflection import python_for
    from doomc.runtime.existing.schema import read_relations, read_routines
    from doomc.runtime.firebird import Database
    from doomc.runtime.storage.atomic import write_atomically

    if output and output.exists() and not force:
        raise click.UsageError(f"{output} is already there, and may have been edited: --force replaces it")
    with Database.open(db) as database:
        if encoding and not is_encoding(database, encoding.upper()):
            raise click.UsageError(f"{encoding} is not one of Firebird's character sets, such as WIN1252")
        relations = list(read_relations(database).values())
        routines = [each for each in read_routines(database) if not each.is_legacy]
        made = made_names(database)
    tables, stored = [each.name for each in relations if not each.is_view], [each.name for each in routines]
    known = {*(each.name for each in relations), *stored}
    try:
        wanted = {name if name in known else catalogue_name(name) for name in names}
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    if missing := sorted(wanted - known):
        raise click.UsageError(f"{db} has no table, view or routine called {missing[0]}")
    wanted = wanted or {
        name for name in (*tables, *stored) if name not in made and not name.startswith("DOOMC$")
    }
    relations, routines = (
        [each for each in relations if each.name in wanted],
        [each for each in routines if each.name in wanted],
    )
    source, warnings = python_for(relations, routines, character_set(encoding))
    for warning in warnings:
        warn(f"warning: {warning}")
    if output is None:
        click.echo(source, nl=False)
        return
    write_atomically(output, source.encode())
    say(f"{output}: {len(relations)} table(s) and {len(routines)} routine(s)")
