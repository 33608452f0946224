"""Joins a game's program to its host: a built-in game's own package, or else the default."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.games import DECLARATION, BuiltInGame, GameInterface

from .host.declared import DeclaredHost
from .host.errors import BadFileError, quoted
from .host.interface import declaration_of, interface_file
from .host.protocol import FileChoice, SomeGame, SomeHost

if TYPE_CHECKING:
    from .differential.examples import Suite

# game/ lies beside runtime/, in a checkout and when installed.
_SOURCES = Path(__file__).resolve().parents[1] / "game"
DOOM = "doom"
DOOM_SOURCE = _SOURCES / DOOM
DEFAULT_SOURCE = DOOM_SOURCE
"""The game that a command means when it is given none."""


def _doom_host() -> SomeHost:
    from .doom.game import DoomHost

    return DoomHost()


# A host is imported only when its game is played.
_BUILT_IN: dict[str, Callable[[], SomeHost]] = {DOOM: _doom_host}


def _doom_suite(program: Program) -> Suite:
    from .doom.worlds.suite import doom_suite

    return doom_suite(program)


_SUITES: dict[str, Callable[[Program], Suite]] = {DOOM: _doom_suite}


def suite_of(program: Program) -> Suite | None:
    """The examples that `doomc diff` tries on a built-in game, whose tables can't be filled at random."""
    declaration = declaration_of(program)
    make = _SUITES.get(declaration.name) if isinstance(declaration, BuiltInGame) else None
    return make(program) if make else None


def installed_source(name: str) -> Path | None:
    """That of the built-in game of this name, if there is one."""
    return _SOURCES / name if name in _BUILT_IN else None


def require_game(program: Program) -> GameInterface | BuiltInGame:
    """Raises `BadFileError` if the program is not a game."""
    declaration = declaration_of(program)
    if declaration is not None:
        return declaration
    path = interface_file(program.root)
    if path.exists():
        raise BadFileError(f"{program.root} is not a game: {path.name} sets no {DECLARATION}")
    raise BadFileError(
        f"{program.root} is not a game: it has no {path.name}. If it is an edited copy of DOOM from"
        f" doomc 0.1.0, make your changes again in a copy of {DOOM_SOURCE}"
    )


def host_of(program: Program) -> SomeHost:
    """Raises `BadFileError` if the program is not a game, or does not fit its host."""
    declaration = require_game(program)
    if isinstance(declaration, GameInterface):
        if declaration.name in _BUILT_IN:
            raise BadFileError(f"{program.root}: {quoted(declaration.name)} is the name of a built-in game")
        host: SomeHost = DeclaredHost()
    elif declaration.name in _BUILT_IN:
        host = _BUILT_IN[declaration.name]()
    else:
        raise BadFileError(f"{program.root}: this doomc has no built-in game {quoted(declaration.name)}")
    host.check(program)
    return host


def open_game(program: Program, files: FileChoice, warn: Callable[[str], None]) -> SomeGame:
    """Raises `BadFileError` if the program is not a game, or its files won't do."""
    return host_of(program).open(program, files, warn)
