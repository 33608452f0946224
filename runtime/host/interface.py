"""Finds a game by its interface module. This is the only test of whether a program is a game, and which."""

from __future__ import annotations

import sys
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.games import BuiltInGame, GameInterface

MODULE = "interface"
DECLARATION = "GAME"


def interface_file(root: Path) -> Path:
    """Where the program at `root` must declare itself, if it is a game."""
    return root / f"{MODULE}.py" if root.is_dir() else root


def declaration_of(program: Program) -> GameInterface | BuiltInGame | None:
    """None for a program that is not a game."""
    top = program.modules[0]
    module = sys.modules.get(f"{top.__name__}.{MODULE}") if program.root.is_dir() else top
    declaration = getattr(module, DECLARATION, None)
    return declaration if isinstance(declaration, GameInterface | BuiltInGame) else None
