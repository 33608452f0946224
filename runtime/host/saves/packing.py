"""A game's state as compressed JSON. Unpacking trusts none of it."""

from __future__ import annotations

import json
import zlib
from collections.abc import Container
from functools import cache, lru_cache
from typing import Any

import attrs

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.doom.files import BadFileError, GameFiles
from doomc.runtime.doom.files.errors import quoted
from doomc.runtime.doom.files.limits import MAP_RECORDS, MIB
from doomc.runtime.doom.files.maps import RECORDS
from doomc.runtime.doom.session import Settings
from doomc.runtime.engines.base import Fields
from doomc.runtime.engines.plain import functions_by_name

from .first_release import WALLS
from .schema import Part, parts_of
from .state import GameState
from .values import from_json, to_json

UNPACKED_BYTES = 64 * MIB
_MAP_LUMPS = {
    "Sector": "SECTORS",
    "MapThing": "THINGS",
    "Line": "LINEDEFS",
    "Side": "SIDEDEFS",
    WALLS: "LINEDEFS",
}
_REQUIRED = {"Game", "Level", "Mobj", "Player", "Psprite", "Sector"}
# Plain numbers that are rows of the game's constant tables.
_NUMBERED = {
    "Mobj.type": "MobjInfo",
    "Mobj.state": "State",
    "Mobj.next_state": "State",
    "Psprite.state": "State",
}
_functions = cache(functions_by_name)


class _UnknownError(Exception):
    """The state has something that this game lacks."""


def pack(program: Program, state: GameState) -> bytes:
    """Each part is stored by columns, which compress far better than rows."""
    known = parts_of(program)
    parts = {
        name: {
            field: to_json(kind, [row[field] for row in rows])
            for field, kind in known[name].fields.items()
            if not rows or field in rows[0]  # The state may be from an older save.
        }
        for name, rows in state.parts.items()
    }
    tree = {
        "revision": len(program.module("host.migrations").STEPS),
        "map": state.map,
        "settings": attrs.asdict(state.settings),
        "parts": parts,
        "last_ids": state.last_ids,
        "seen": state.seen,
    }
    return zlib.compress(json.dumps(tree, separators=(",", ":")).encode(), 3)


def unpack(program: Program, files: GameFiles | None, packed: bytes, source: str) -> GameState:
    """Raises `BadFileError`, which calls the data `source`. Given `files`, it checks references too."""
    try:
        state = _state_of(program, json.loads(inflate(packed, UNPACKED_BYTES)))
        if files:
            _check_references(program, files, state)
    except _UnknownError as error:
        raise BadFileError(
            f"{source}: made by a newer doomc or with a mod: this game has no {error}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{source}: damaged: {error}") from None
    except (LookupError, TypeError, AttributeError):
        raise BadFileError(f"{source}: damaged: it is not laid out as a game's state is") from None
    return state


def map_of(packed: bytes, source: str) -> str:
    try:
        return str(json.loads(inflate(packed, UNPACKED_BYTES))["map"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadFileError(f"{source}: damaged: a snapshot can't be read") from None


def inflate(packed: bytes, limit: int) -> bytes:
    """Raises `ValueError` for what is not whole, or unpacks to more than `limit` bytes."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, limit)
    except zlib.error:
        raise ValueError("it does not unpack") from None
    if not inflater.eof:
        raise ValueError(f"it unpacks to over {limit:,} bytes" if len(data) == limit else "it is cut short")
    return data


def settings_from(tree: Any) -> Settings:
    """Raises `ValueError` or `TypeError` unless the JSON is `Settings` that a game can start with."""
    settings = Settings(**{**tree, "players": tuple(tree["players"])})
    numbers = (settings.episode, settings.map, settings.skill, settings.deathmatch, settings.console_player)
    players = list(settings.players)
    from_json(types.U8, [*numbers, *players, settings.timer], ())
    from_json(types.BOOL, [settings.fast, settings.respawn, settings.no_monsters], ())
    in_range = 1 <= settings.skill <= 5 and settings.deathmatch <= 2
    if not (
        in_range and settings.console_player in players and players == sorted(set(players) & {0, 1, 2, 3})
    ):
        raise ValueError("its settings are out of range")
    return settings


def _state_of(program: Program, tree: Any) -> GameState:
    steps, known = program.module("host.migrations").STEPS, parts_of(program)
    if tree["revision"] > len(steps):
        raise _UnknownError(f"revision {tree['revision']:d} of the saved fields")
    for step in steps[tree["revision"] :]:
        step(tree["parts"])
    if unknown := tree["parts"].keys() - known.keys():
        raise _UnknownError(f"table {quoted(min(unknown))}")
    if missing := _REQUIRED - tree["parts"].keys():
        raise ValueError(f"it lacks {min(missing)}")
    parts = {name: _rows(known[name], each, _functions(program)) for name, each in tree["parts"].items()}
    from_json(types.I32, list(tree["last_ids"].values()), ())
    seen = from_json(types.Int(0, MAP_RECORDS, "a line's number"), tree["seen"], ())
    name = from_json(types.Str(8), [tree["map"]], ())[0]
    return GameState(name, settings_from(tree["settings"]), parts, tree["last_ids"], tuple(seen))


def _rows(part: Part, stored: Any, functions: Container[str]) -> list[Fields]:
    if unknown := stored.keys() - part.fields.keys() - {"id"}:
        raise _UnknownError(f"field {quoted(f'{part.name}.{min(unknown)}')}")
    required = {"id"} if part.from_map else part.fields.keys() - part.defaults.keys()
    if missing := required - stored.keys():
        raise ValueError(f"it lacks {part.name}.{min(missing)}")
    columns = {}
    for field in stored.keys() & part.fields.keys():
        try:
            columns[field] = from_json(part.fields[field], stored[field], functions)
        except ValueError as error:
            raise ValueError(f"{part.name}.{field} {error}") from None
    lengths = set(map(len, columns.values()))
    if len(lengths) > 1 or (part.is_state and lengths - {1}):
        raise ValueError(f"{part.name} has the wrong number of values")
    if "id" in columns and len(set(columns["id"])) < len(columns["id"]):
        raise ValueError(f"{part.name} has a row twice")
    rows = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
    return [{}] if part.is_state and not rows else rows


def _check_references(program: Program, files: GameFiles, state: GameState) -> None:
    if state.map not in files.wads.map_names:
        raise ValueError(f"these WADs have no map {quoted(state.map)}")
    ids: dict[str, Container[Any]] = {
        name: {row.get("id") for row in state.parts.get(name, ())} for name in parts_of(program)
    }
    if not all(player in ids["Player"] for player in state.settings.players):  # Others may have left.
        raise ValueError("its players are not those of its settings")
    ids |= _map_ids(files, state.map)
    ids["MobjInfo"], ids["State"] = (
        range(len(program.module(f"names.{each}").NAMES)) for each in ("mt", "st")
    )
    for name, rows in state.parts.items():
        for field, kind in parts_of(program)[name].fields.items():
            inner = kind.inner if isinstance(kind, types.Optional) else kind
            table = name if field == "id" else _NUMBERED.get(f"{name}.{field}")
            table = inner.cls.__name__ if isinstance(inner, types.Ref) else table
            if table in ids:
                for value in {row.get(field) for row in rows} - {None}:
                    if value not in ids[table]:
                        raise ValueError(f"{name}.{field} refers to a missing {table}, {value}")


@lru_cache(maxsize=2)
def _map_ids(files: GameFiles, name: str) -> dict[str, Container[int]]:
    lumps = files.wads.map(name)
    return {
        table: range(len(getattr(lumps, lump.lower())) // RECORDS[lump].size)
        for table, lump in _MAP_LUMPS.items()
    }
