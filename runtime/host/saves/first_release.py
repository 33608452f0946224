"""What release 0.1.0 stored: saves that hold lines as `Wall`s, and recordings that keep its game.

That game has no marks on its derived fields. It lists them in host/saving.py.
"""

from __future__ import annotations

from typing import Any

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine, Fields

WALLS = "Wall"
# It lists these too, but an overrun of the intercepts changes them.
_NOT_DERIVED = {"Level.blocks_x", "Level.blocks_y", "Level.blocks_wide", "Level.blocks_high"}


def is_its_game(program: Program) -> bool:
    return "host_walls" in program.routines


def derived_fields(program: Program, cls: type[Any]) -> set[str]:
    rules, name, fields = program.module("host.saving"), cls.__name__, set(types.fields_of(cls))
    listed = {field for field in fields if f"{name}.{field}" in set(rules.DERIVED) - _NOT_DERIVED}
    if name in rules.MAP_TABLES:
        return listed | {"id"}
    unsaved = tuple(f"{program.modules[0].__name__}.{module}." for module in rules.UNSAVED_MODULES)
    return fields if name in rules.DERIVED or f"{cls.__module__}.".startswith(unsaved) else listed


def read_walls(engine: Engine) -> list[Fields]:
    """None, unless the game is that release's."""
    if not is_its_game(engine.program):
        return []
    fields = engine.program.module("host.saving").Wall._fields
    return [dict(zip(fields, wall, strict=True)) for wall in engine.call("host_walls")]


def load_walls(engine: Engine, walls: list[Fields]) -> None:
    fields = engine.program.module("host.saving").Wall._fields
    built = {wall["id"]: wall for wall in read_walls(engine)}
    for wall in walls:
        if wall != built.get(wall["id"]):
            engine.call("host_load_wall", tuple(wall[field] for field in fields))
