"""Draws rows for a program's own tables that their constraints accept. The reference is the judge."""

from __future__ import annotations

import contextlib
import graphlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hypothesis import strategies as st

from doomc.codegen.manifest import Fields, Table
from doomc.dsl import ConstraintError
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.ordered_rows import constrained_tables

if TYPE_CHECKING:
    from .strategies import Values

_TRIES = 6
"""For each row. In every second one, the fields that have defaults keep them."""


def draw_constrained(
    draw: st.DrawFn, values: Values, judge: Engine, ids: dict[str, Sequence[Any]]
) -> dict[str, list[Fields]]:
    """The rows of each table that takes part in a constraint. Some of `ids` may be left without one."""
    tables = {name: values.manifest.tables[name] for name in sorted(constrained_tables(values.manifest))}
    needs = {
        name: sorted(set(_targets(each, optional=False).values()) - {name}) for name, each in tables.items()
    }
    try:
        order = list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError:  # None of those tables can ever have a row.
        order = list(tables)
    for name in order:
        for row_id in ids[name]:
            _add_row(draw, values, judge, ids, tables[name], row_id)
    # Only now can a reference lead to a later row, or close a cycle.
    for name, table in tables.items():
        for field, target in _targets(table, optional=True).items():
            known = _ids(judge, target)
            for row_id in _ids(judge, name) if known else ():
                if draw(st.booleans()):
                    with contextlib.suppress(ConstraintError), judge.without_triggers():
                        judge.update(name, row_id, **{field: draw(st.sampled_from(known))})
    return {name: judge.rows(name) for name in tables}


def _targets(table: Table, *, optional: bool) -> dict[str, str]:
    return {
        field: each
        for field, each in table.references(optional=optional).items()
        if field in table.foreign_keys
    }


def _ids(judge: Engine, table: str) -> list[int]:
    return [row["id"] for row in judge.rows(table)]


def _add_row(
    draw: st.DrawFn, values: Values, judge: Engine, ids: dict[str, Sequence[Any]], table: Table, row_id: int
) -> None:
    choices: dict[str, list[Any]] = {}
    for field in table.foreign_keys:
        kind = table.fields[field]
        own = [row_id] if kind.required.name == table.name and kind.kind != "optional" else []
        choices[field] = [*([None] if kind.kind == "optional" else own), *_ids(judge, kind.required.name)]
    for attempt in range(_TRIES if all(choices.values()) else 0):
        row = draw(values.fields(table, ids)) | (table.defaults() if attempt % 2 else {})
        row |= {field: draw(st.sampled_from(known)) for field, known in choices.items()}
        with contextlib.suppress(ConstraintError), judge.without_triggers():
            judge.insert(table.name, [row | {"id": row_id}])
            return
