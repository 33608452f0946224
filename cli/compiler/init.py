"""doomc init"""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ..options import PATH
from ..terminal import say


@click.command()
@click.argument("folder", type=PATH, default=".")
def init(folder: Path) -> None:
    """Start a project: a small program, and its tests.

    FOLDER gives the program its name, and is made if there is none. By default it is the current one.
    """
    from doomc.runtime.project.starter import package_name, write_project

    name = package_name(folder)
    for path in write_project(folder, name):
        say(f"wrote {path}")
    say("Next:")
    if folder != Path():
        say(f"    cd {shlex.quote(str(folder))}")
    say(f"    pytest\n    doomc load {name} --db {name}.fdb")
