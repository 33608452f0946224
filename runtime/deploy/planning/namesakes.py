"""Tells a program's earlier version from another program that has the same name."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from pathlib import Path, PurePath

from doomc.codegen.ir.tables import counters_table_name
from doomc.codegen.manifest import Manifest
from doomc.codegen.psql.naming import public
from doomc.runtime.firebird import Database

from ..catalogue import Key
from ..registry.reader import Registry, recorded_map


def counters_of(program: str) -> Key:
    """The table that holds the last id of each table whose ids are dense."""
    return Key.of("table", public(counters_table_name(program)))


def declared_names(manifest: Manifest) -> set[Key]:
    """Those of its tables and routines, which is enough to know a program that has not been compiled."""
    tables = (*manifest.tables.values(), *manifest.states.values())
    routines = {Key("function", (each.package or name).upper()) for name, each in manifest.routines.items()}
    routines |= {Key("trigger", name.upper()) for name in manifest.triggers}
    return routines | {Key("table", table.sql_name.upper()) for table in tables}


def former_tables(manifest: Manifest) -> dict[Key, list[Key]]:
    """The tables that each of today's has been, the latest first."""
    return {
        Key.of("table", public(table.sql_name)): [
            Key.of("table", public(name)) for name in table.former_names
        ]
        for table in (*manifest.tables.values(), *manifest.states.values())
        if table.former_names and not table.is_scratch
    }


def recorded_name(
    database: Database, registry: Registry, program: str, root: str, names: Collection[Key]
) -> str:
    """Its name in the registry. Version 2 kept only Latin letters and digits, so programs could share one."""
    if program in registry.entries:
        return program
    stem = PurePath(root).stem if root else program
    old = re.sub(r"[^a-z0-9]+", "_", stem.lower()).strip("_")[:63] or "program"
    if old == program or old in registry.roots or old not in registry.entries:
        return program
    if files := recorded_map(database, old).files:
        is_same = any(stem in (PurePath(file).stem, *PurePath(file).parts) for file in files)
    else:
        is_same = _have_much_in_common(registry.entries[old], names)
    return old if is_same else program


def other_program(
    database: Database, registry: Registry, program: str, root: str, names: Collection[Key]
) -> str | None:
    """A complaint, if the program loaded under this name has another path and little in common with ours."""
    if program not in registry.entries or _have_much_in_common(registry.entries[program], names):
        return None
    places = [registry.roots[program]] if program in registry.roots else recorded_map(database, program).files
    if any(Path(place).is_relative_to(root) for place in places):
        return None
    return f"another program called {program} is there" + (f", loaded from {places[0]}" if places else "")


def _have_much_in_common(old: Iterable[Key], new: Iterable[Key]) -> bool:
    """A table, or at least half of the routines and views."""
    (old_tables, old_routines), (tables, routines) = _public_names(old), _public_names(new)
    if old_tables & tables or not (old_tables or old_routines):
        return True
    return bool(old_routines) and 2 * len(old_routines & routines) >= len(old_routines)


def _public_names(keys: Iterable[Key]) -> tuple[set[str], set[str]]:
    named = [key for key in keys if "$" not in key.name]
    routines = {key.name for key in named if key.kind in ("function", "procedure", "package", "view")}
    return {key.name for key in named if key.kind == "table"}, routines
