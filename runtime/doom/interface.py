"""Finds DOOM's interface in a loaded program, which may be an edited copy or have mods.

`Doom` is that interface's type. This module does not import the game, except for mypy.
"""

from __future__ import annotations

import symtable
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.games import INTERFACE_MODULE, BuiltInGame, declared_game
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.typed import TypedEngine
from doomc.runtime.games import DOOM, DOOM_SOURCE
from doomc.runtime.host.errors import BadFileError
from doomc.runtime.host.interface import interface_file

if TYPE_CHECKING:
    from doomc.game.doom.interface import Interface as Interface

Doom: TypeAlias = "type[Interface]"


class DoomEngine(TypedEngine):
    """An engine that runs `program`: `engine.call(engine.doom.iddqd)`."""

    def __init__(self, program: Program, engine: Engine) -> None:
        super().__init__(engine)
        self.program = program
        self.doom = interface_of(program)


@cache
def interface_of(program: Program) -> Doom:
    """Of a program that declares itself to be DOOM. Raises `BadFileError` if it lacks any of the names."""
    path, installed = interface_file(program.root), interface_file(DOOM_SOURCE)
    interface: Doom | None = getattr(program.module(INTERFACE_MODULE), "Interface", None)
    if interface is None:
        raise BadFileError(f"{path} has no class Interface: compare it with {installed}")
    if path != installed and (
        missing := [name for name in _names_in(installed) if not hasattr(interface, name)]
    ):
        raise BadFileError(f"{path}: Interface lacks {', '.join(missing)}: compare it with {installed}")
    return interface


def explain_missing(error: AttributeError) -> str | None:
    """The message for a field or member that an edited copy lacks. None if the error is of another kind."""
    owner = error.obj if isinstance(error.obj, type) else type(error.obj)
    copy = sys.modules.get(owner.__module__.partition(".")[0])
    if copy is None or declared_game(copy) != BuiltInGame(DOOM):
        return None
    return (
        f"{sys.modules[owner.__module__].__file__}: {owner.__name__} lacks {error.name}, which the host uses"
    )


def _names_in(path: Path) -> list[str]:
    """Those that its class defines. Importing the file would import a second DOOM."""
    module = symtable.symtable(path.read_text("utf-8"), str(path), "exec")
    symbols = module.lookup("Interface").get_namespace().get_symbols()
    return [each.get_name() for each in symbols if each.is_assigned() or each.is_imported()]
