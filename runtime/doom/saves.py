"""What is DOOM's own in a save: its identity, its layout, its checks, and the lines on the automap."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Container
from functools import cache, lru_cache, partial
from pathlib import PurePath
from typing import TYPE_CHECKING

import attrs

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine, Fields
from doomc.runtime.host.errors import quoted
from doomc.runtime.host.identity import GameIdentity
from doomc.runtime.host.json_trees import values_of
from doomc.runtime.host.saves.layout import Layout, Part, layout_of
from doomc.runtime.host.saves.packing import check_references
from doomc.runtime.host.saves.state import GameState

from .files import GameFiles
from .files.limits import MAP_RECORDS
from .files.maps import RECORDS

if TYPE_CHECKING:
    from .session import Settings

NAME = "doom"
SEEN = "seen"
"""The key, among a state's extras, of the lines that the automap shows."""
WALLS = "Wall"
_MAP_LUMPS = {
    "Sector": "SECTORS",
    "MapThing": "THINGS",
    "Line": "LINEDEFS",
    "Side": "SIDEDEFS",
    WALLS: "LINEDEFS",
}
_REQUIRED = frozenset({"Game", "Level", "Mobj", "Player", "Psprite", "Sector"})
_NUMBERED = {
    ("Mobj", "type"): "MobjInfo",
    ("Mobj", "state"): "State",
    ("Mobj", "next_state"): "State",
    ("Psprite", "state"): "State",
}


@lru_cache(maxsize=2)
def identity_of(files: GameFiles) -> GameIdentity:
    """Of a patch, only what changes play counts: its texts, sounds and cheats' spellings may differ."""
    rules = ("things", "states", "weapons", "ammo", "actions", "misc", "pars")
    changes = {
        name: {str(key): value for key, value in getattr(files.changes, name).items() if value != {}}
        for name in rules
    }
    return GameIdentity(
        NAME,
        tuple(wad.digest for wad in files.wads.wads),
        hashlib.sha256(json.dumps(changes, sort_keys=True).encode()).hexdigest(),
        tuple(PurePath(wad.source).name for wad in files.wads.wads),
        "DeHackEd patches",
    )


@cache
def doom_layout(program: Program) -> Layout:
    rules = program.module("host.saving")
    layout = layout_of(program, [cls.__name__ for cls in rules.INPUT])
    parts = dict(layout.parts)
    for cls, routine in rules.CHANGED_ROWS.items():
        part = parts[cls.__name__]
        if _gives_all_of(part, program, routine):
            parts[part.name] = attrs.evolve(part, changed_rows=partial(_changed_rows, part, routine))
    walls = Part(WALLS, types.fields_of(rules.Wall))
    return attrs.evolve(layout, parts=parts, required=_REQUIRED, retired={WALLS: walls})


def _changed_rows(part: Part, routine: str, engine: Engine) -> list[Fields]:
    return [dict(zip(part.fields, (row_id, *values), strict=True)) for row_id, values in engine.call(routine)]


def _gives_all_of(part: Part, program: Program, routine: str) -> bool:
    """It does not once an edited game has a new field, and then every row is saved."""
    match types.signature_of(program.routines[routine])[1]:
        case types.Stream(types.Tuple((_, types.Tuple(names=names)))):
            return ("id", *names) == tuple(part.fields)
    return False


def check_state(program: Program, files: GameFiles, state: GameState[Settings]) -> None:
    if state.map not in files.wads.map_names:
        raise ValueError(f"these WADs have no map {quoted(state.map)}")
    if not all(0 <= line <= MAP_RECORDS for line in values_of(int, state.extras[SEEN])):
        raise ValueError("a line on its automap is out of range")
    # A player who has left still has a row.
    if not set(state.settings.players) <= {row["id"] for row in state.parts["Player"]}:
        raise ValueError("its players are not those of its settings")
    ids = dict(_map_ids(files, state.map))
    ids["MobjInfo"], ids["State"] = (
        range(len(program.module(f"names.{each}").NAMES)) for each in ("mt", "st")
    )
    check_references(doom_layout(program), state, ids, _NUMBERED)


@lru_cache(maxsize=2)
def _map_ids(files: GameFiles, name: str) -> dict[str, Container[int]]:
    lumps = files.wads.map(name)
    return {
        table: range(len(getattr(lumps, lump.lower())) // RECORDS[lump].size)
        for table, lump in _MAP_LUMPS.items()
    }


def restore_extras(program: Program, engine: Engine, state: GameState[Settings]) -> None:
    """What `restore_tables` leaves to the game."""
    fields = program.module("host.saving").Wall._fields
    for wall in state.parts.get(WALLS, ()):
        engine.call("host_load_wall", tuple(wall[field] for field in fields))
    engine.set_state("Game", console_player=state.settings.console_player)
    bits = sum(1 << line for line in set(values_of(int, state.extras[SEEN])))
    seen = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    engine.delete("SightLedger")
    engine.insert("SightLedger", [{"id": 0, "level_load": engine.state("Level")["loads"], "seen": seen}])
