"""Replaces the rows of a program's own tables, in an order that their constraints allow."""

from __future__ import annotations

import graphlib
import itertools
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from doomc.codegen.manifest import Fields, Manifest

if TYPE_CHECKING:
    from .base import Engine

Place = tuple[str, int]
"""A table, and the id of a row."""
Rows = dict[Place, Fields]


def constrained_tables(manifest: Manifest) -> set[str]:
    """Those that have constraints, and those that their foreign keys refer to."""
    tables = [table for table in manifest.tables.values() if table.has_constraints]
    targets = (table.fields[field].required.name for table in tables for field in table.foreign_keys)
    return {*(table.name for table in tables), *targets}


def replace_in_order(engine: Engine, tables: Mapping[str, list[Fields]]) -> None:
    manifest = engine.manifest
    old = {(name, row["id"]): row for name in tables for row in engine.rows(name)}
    for (name, row_id), field, value in _break_cycles(manifest, old):
        engine.update(name, row_id, **{field: value})
    for layer in reversed(list(_parents_first(manifest, old))):
        for name, row_id in layer:
            engine.delete(name, id=row_id)
    wanted = {(name, row["id"]): row for name, rows in tables.items() for row in rows}
    new = dict(wanted)
    broken = _break_cycles(manifest, new)
    for layer in _parents_first(manifest, new):
        for name in dict.fromkeys(name for name, _ in layer):
            engine.insert(name, [new[place] for place in layer if place[0] == name])
    for (name, row_id), field, _ in broken:
        engine.update(name, row_id, **{field: wanted[name, row_id][field]})


def _parents(manifest: Manifest, rows: Rows, place: Place) -> dict[str, Place]:
    """By field, the other rows among these that a row refers to."""
    table = manifest.tables[place[0]]
    found = {each: (table.fields[each].required.name, rows[place][each]) for each in table.foreign_keys}
    return {field: parent for field, parent in found.items() if parent in rows and parent != place}


def _sorter(manifest: Manifest, rows: Rows) -> graphlib.TopologicalSorter[Place]:
    sorter = graphlib.TopologicalSorter({each: _parents(manifest, rows, each).values() for each in rows})
    sorter.prepare()
    return sorter


def _parents_first(manifest: Manifest, rows: Rows) -> Iterator[list[Place]]:
    sorter = _sorter(manifest, rows)
    while layer := sorted(sorter.get_ready()):
        yield layer
        sorter.done(*layer)


def _break_cycles(manifest: Manifest, rows: Rows) -> list[tuple[Place, str, Any]]:
    """Change `rows` so that none refers to itself by way of others, and give each change."""
    changes: list[tuple[Place, str, Any]] = []
    while True:
        try:
            _sorter(manifest, rows)
        except graphlib.CycleError as error:
            cycle = error.args[1]
        else:
            return changes
        # Rows that can't do without each other are of one table, and began by referring to themselves.
        choices = [
            (place, field, None if manifest.tables[place[0]].fields[field].kind == "optional" else place[1])
            for parent, place in itertools.pairwise(cycle)
            for field, each in _parents(manifest, rows, place).items()
            if each == parent
        ]
        place, field, value = min(choices, key=lambda choice: choice[2] is not None)
        rows[place] = rows[place] | {field: value}
        changes.append((place, field, value))
