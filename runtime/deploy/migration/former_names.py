"""Finds the stored field that each of today's fields continues, by its name or by a former one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import attrs

from doomc.codegen.manifest.value_types import ValueType

from ..column_definitions import column_names


class Predecessor(NamedTuple):
    kind: ValueType
    """Its type, with today's names for the records' fields and the tables in it."""
    columns: list[str]
    """The column that holds each of that type's parts."""
    field: str


def predecessors(old: Mapping[str, ValueType], new: Mapping[str, ValueType]) -> dict[str, Predecessor]:
    found = {}
    for name, kind in new.items():
        if was := _find((name, *kind.former_names), old):
            found[name] = Predecessor(_respelled(old[was], kind), column_names(was, old[was]), was)
    return found


def labels_of(label: str, item: ValueType) -> list[str]:
    """The suffixes that an item of a record has had, the latest first."""
    return [label, *(f"_{name}" for name in item.former_names)]


def _find(names: Iterable[str], among: Iterable[str]) -> str | None:
    """A name is matched in any case, as SQL matches it."""
    known = {each.upper(): each for each in among}
    return next((known[name.upper()] for name in names if name.upper() in known), None)


def _respelled(old: ValueType, new: ValueType) -> ValueType:
    new = new.required
    if old.kind == "optional" or old.kind == new.kind == "list":
        inner = _respelled(old.inner, new if old.kind == "optional" else new.inner)
        return attrs.evolve(old, items={"": inner})
    if old.kind == new.kind == "row" and old.table in new.former_tables.values():
        return attrs.evolve(old, name=new.name, table=new.table)
    if old.kind == new.kind == "record":
        heirs = {_find(labels_of(label, item), old.items): label for label, item in new.items.items()}
    elif old.part is None and new.part is None and old.kind != "row":
        heirs = dict(zip(old.items, new.items, strict=False))
    else:
        return old
    items = {}
    for was, item in old.items.items():
        heir = heirs.get(was)
        is_renamed = heir and old.kind == new.kind == "record" and heir.upper() != was.upper()
        items[heir if heir and is_renamed else was] = _respelled(item, new.items[heir]) if heir else item
    return attrs.evolve(old, items=items)
