"""doomc init"""

from __future__ import annotations

import keyword
import re
import shlex
import sys
from pathlib import Path

import click

from doomc.runtime.project.starter import starter_files

from ..options import PATH
from ..terminal import UsageProblem, say

_TAKEN = {
    *sys.stdlib_module_names,
    *keyword.kwlist,
    "attr",
    "attrs",
    "doomc",
    "hypothesis",
    "pytest",
    "tests",
}


@click.command()
@click.argument("folder", type=PATH, default=".")
def init(folder: Path) -> None:
    """Start a project: a small program, and its tests.

    FOLDER gives the program its name, and is made if there is none. By default it is the current one.
    """
    from doomc.codegen.frontend.python.program.loading import program_name

    name = re.sub(r"[^a-z0-9]+", "_", program_name(folder)).strip("_") or "program"
    if name in _TAKEN or not name.isidentifier():
        name = f"db_{name}"
    files = {folder / path: text for path, text in starter_files(name).items()}
    in_the_way = [path for path in files if path.exists() or path.is_symlink()]
    in_the_way += [above for path in files for above in path.parents if above.exists() and not above.is_dir()]
    if in_the_way:
        raise UsageProblem(f"{in_the_way[0]} is already there, so nothing was written")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        say(f"wrote {path}")
    steps = [f"cd {shlex.quote(str(folder))}"] * (folder != Path()) + [
        "pytest",
        f"doomc load {name} --db {name}.fdb",
    ]
    say("\n    ".join(["Next:", *steps]))
