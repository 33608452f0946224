"""doomc build"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from doomc.runtime.project.output_folder import OutputFolder

from ..engines import built
from ..options import PATH, chosen_mods, load_source, optimise_option, source_argument
from ..terminal import Fault, UsageProblem, say, warn

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program

SHOWN_FILES = 10


@click.command()
@source_argument
@click.option("-o", "--output", type=PATH, metavar="DIR", help="Where to write. By default out_sql/NAME.")
@optimise_option
@click.option("--check", is_flag=True, help="Write nothing; fail if the SQL there is out of date.")
@click.option("--watch", is_flag=True, help="Build again whenever the source changes, until Ctrl-C.")
def build(source: Path | None, output: Path | None, unoptimised: bool, check: bool, watch: bool) -> None:
    """Compile a program and write its SQL.

    SOURCE is a Python file or package; by default, DOOM.
    """
    if watch:
        if check:
            raise UsageProblem("--check and --watch can't go together")
        from doomc.runtime.games import DOOM_SOURCE

        _watch(source or DOOM_SOURCE, output, unoptimised)
        return
    from doomc.codegen.build import INDEX, LOAD_COMMAND

    program = load_source(source)
    folder = OutputFolder(output or _usual_folder(program))
    made = built(program, not unoptimised)
    for scan in made.scans:
        if scan.is_certain and not check:
            warn(str(scan.note))
    files = {str(name): text for name, text in made.files().items()}
    changes = folder.changes(files)
    if not changes:
        say(f"{folder.path} is up to date")
    elif check:
        for change in changes[:SHOWN_FILES]:
            say(f"{change.reason}: {folder.path / change.name}")
        raise Fault(f"{folder.path} is out of date in {_files(len(changes))}: run doomc build")
    else:
        folder.write(files)
        lines = sum(text.count("\n") for text in files.values())
        say(f"{folder.path}: {lines:,} lines in {_files(len(files))}, {len(changes)} changed")
        if INDEX in files:
            say(f"To load them with isql, run there: {LOAD_COMMAND}")


def _watch(source: Path, output: Path | None, unoptimised: bool) -> None:
    from doomc.runtime.project.watching import keep_running

    options = [f"--mod={mod}" for mod in chosen_mods()]
    if unoptimised:
        options.append("-O0")
    if output:
        options.append(f"--output={output}")
    sources = [source, *chosen_mods()]
    notice = f"Watching {', '.join(map(str, sources))}. Ctrl-C ends it."
    keep_running(["-m", "doomc.cli", "build", *options, "--", str(source)], sources, lambda: warn(notice))


def _files(count: int) -> str:
    return "1 file" if count == 1 else f"{count} files"


def _usual_folder(program: Program) -> Path:
    """A checkout's own DOOM goes to the checkout, from wherever the command is run.

    An edited copy of it has the same program name, so the folder is named after the source.
    """
    from doomc.codegen.frontend.python.program.loading import program_name
    from doomc.runtime.games import DOOM_SOURCE

    name = "+".join([program_name(program.root), *(mod.stem for mod in program.mods)])
    checkout = DOOM_SOURCE.parents[1]
    if (
        (program.root, *program.mods) == (DOOM_SOURCE,)
        and (checkout / "pyproject.toml").is_file()
        and checkout != Path.cwd()
    ):
        return checkout / "out_sql" / name
    return Path("out_sql", name)
