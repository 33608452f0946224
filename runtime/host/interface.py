"""Finds a game by its interface module. This is the only test of whether a program is a game, and which."""

from __future__ import annotations

import symtable
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.games import DECLARATION, INTERFACE_MODULE, BuiltInGame, GameInterface, declared_game


def declaration_of(program: Program) -> GameInterface | BuiltInGame | None:
    """None for a program that is not a game."""
    return declared_game(program.modules[0])


def interface_file(root: Path) -> Path:
    """Where the program at `root` must declare itself, if it is a game."""
    return root / f"{INTERFACE_MODULE}.py" if root.is_dir() else root


def declares_game(root: Path) -> bool:
    """Whether the source at `root` sets `GAME` where a game does. None of it is run."""
    path = interface_file(root)
    try:
        names = symtable.symtable(path.read_text("utf-8-sig"), str(path), "exec")
    except (OSError, SyntaxError, ValueError):
        return False
    return DECLARATION in names.get_identifiers() and names.lookup(DECLARATION).is_assigned()
