"""doomc unload"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..options import PATH
from ..terminal import UsageProblem, say, working
from .load import dry_run_option, show_plan

if TYPE_CHECKING:
    from doomc.codegen.manifest import Manifest


@click.command()
@click.argument("source", type=PATH)
@click.option("--db", required=True, metavar="DB", help="A file, or host/port:path.")
@click.option("--keep-tables", is_flag=True, help="Remove only the code. A later load finds the rows again.")
@click.option("--yes", is_flag=True, help="Drop rows without asking.")
@dry_run_option
def unload(source: Path, db: str, keep_tables: bool, yes: bool, dry_run: bool) -> None:
    """Remove what `doomc load` created, and nothing else.

    SOURCE is the program's file or package, or only its name.
    """
    from doomc.codegen.frontend.python.program.loading import program_name
    from doomc.runtime.deploy import apply, plan_unload
    from doomc.runtime.firebird import Database

    is_path = source.exists() or source.suffix == ".py"
    manifest = _manifest(source)
    name = manifest.name if manifest else program_name(source if is_path else Path(f"{source}.py"))
    with Database.open(db) as database:
        plan = plan_unload(
            database,
            name,
            keep_tables=keep_tables,
            data_loss=yes,
            root=str(source),
            manifest=manifest,
        )
        if dry_run:
            show_plan(db, plan)
            return
        if plan.loses_data and not yes:
            say("\n".join(plan.actions))
            if not sys.stdin.isatty():
                raise UsageProblem(
                    "that would drop rows, so nothing was changed: pass --yes, or --keep-tables"
                )
            if not _agrees():
                raise UsageProblem("nothing was changed")
        with working(f"Removing {name} from {db}"):
            apply(database, plan)
    say(f"{db}: {name} is unloaded" + (", and its tables are kept" if keep_tables else ""))


def _manifest(source: Path) -> Manifest | None:
    """None if SOURCE is only a name, or can no longer be imported."""
    from doomc.codegen.diagnostics import CompileError
    from doomc.codegen.frontend.python.manifests import manifest_of
    from doomc.codegen.frontend.python.program.loading import SourceNotFoundError, load_program

    try:
        return manifest_of(load_program(source))
    except (SourceNotFoundError, CompileError):
        return None


def _agrees() -> bool:
    try:
        return click.confirm("Drop these, rows and all?")
    except click.Abort:
        return False
