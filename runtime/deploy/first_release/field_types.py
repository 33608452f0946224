"""Works out what a table's fields meant from what version 2 of the registry noted, which was less.

It has each column's SQL type, the range of an integer, the numbers of an enum, the class of a reference and
the widths of a list's parts. It lacks names of members, units, and what a list's parts are. Where all that
it has agrees with the new type, and no other clue says otherwise, the type is taken to be unchanged.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import scalars
from doomc.codegen.ir.scalars import Kind, Scalar
from doomc.codegen.manifest.value_types import COMPOUND_KINDS, PRESENT, ValueType
from doomc.codegen.psql.literals import literal

from ..column_definitions import Column, column_name, columns_of
from ..migration.former_names import labels_of
from ..registry.reader import Entry

_RANGE = re.compile(r"BETWEEN (\S+) AND (\S+)")
_SIMPLE = {
    "BOOLEAN": scalars.BOOL,
    "DOUBLE PRECISION": scalars.FLOAT,
    "DATE": scalars.DATE,
    "TIMESTAMP": scalars.TIMESTAMP,
}
_CHANGED = "has changed since doomc 0.1.0 loaded it, which did not record what its values mean"
_UNKNOWN = f"{_CHANGED}. Load the source as it was then, and after that this one. Or else its values must go"
_DOUBTED = (
    f"{_CHANGED}. Load the source as it was then first or, if its type is the same, pass --trust-types."
    " Or else its values must go"
)

Doubt = Callable[[tuple[str, str], str, ValueType], bool]
"""Given a field's old and new names, a column of it and its new type: is there a sign that it had another?"""


def fields_of(entry: Entry, new: Mapping[str, ValueType], is_doubted: Doubt | None) -> dict[str, ValueType]:
    """It has only those that the new version has too."""
    reader = _Reader(columns_of(entry.columns), entry.contents or {}, is_doubted)
    found = {
        was: reader.old_type((was, name), was, kind)
        for name, kind in new.items()
        for was in (name, *kind.former_names)
    }
    return {name: kind for name, kind in found.items() if kind}


@attrs.frozen
class _Reader:
    columns: Mapping[str, Column]
    contents: Mapping[str, Mapping[str, Any]]
    is_doubted: Doubt | None

    def old_type(
        self, field: tuple[str, str], path: str, new: ValueType, *, may_be_absent: bool = False
    ) -> ValueType | None:
        """`may_be_absent` is for the parts of an optional record, which all allow NULL."""
        wanted = new.required
        if wanted.kind in COMPOUND_KINDS:
            flag = column_name(path + PRESENT)
            is_optional = flag in self.columns and PRESENT not in map(str.lower, wanted.items)
            found = {
                was: self.old_type(field, path + was, item, may_be_absent=may_be_absent or is_optional)
                for label, item in wanted.items.items()
                for was in labels_of(label, item)
            }
            items = {label: item for label, item in found.items() if item}
            if wanted.items and not items:
                return None
            old = attrs.evolve(wanted, items=items)
        else:
            columns = [self.columns.get(column_name(path + suffix)) for suffix, _ in wanted.parts]
            if not columns or not all(columns):
                return None
            first = next(filter(None, columns))
            old = self._leaf(field, first, wanted) if len(columns) == 1 else self._row(first, wanted)
            is_optional = new.kind == "optional" if may_be_absent else not first.required
        return old.or_none() if is_optional else old

    def _row(self, column: Column, new: ValueType) -> ValueType:
        table = self.contents[column.name]["table"]
        return new if table == new.name else ValueType("row", table, table=table.upper(), items=new.items)

    def _leaf(self, field: tuple[str, str], column: Column, new: ValueType) -> ValueType:
        if column.name not in self.contents:  # A counter.
            return new
        noted, part = self.contents[column.name], _part(column)
        unknown = ValueType("unknown", _UNKNOWN, part)
        if noted["packing"]:
            renamed = {was: each.name for each in new.walk() for was in each.former_tables}
            tables = ", ".join(renamed.get(name, name) for name in noted["table"].split(", "))
            is_same = new.kind == "list" and (noted["packing"], tables) == _packing(new)
            old = attrs.evolve(new, part=part) if is_same else unknown
        elif noted["table"]:
            key = {"": ValueType.of(part)}
            table = (
                new.table if noted["table"] in (new.name, *new.former_tables) else f"class {noted['table']}"
            )
            return ValueType("row", noted["table"], table=table, items=key)
        elif bounds := _RANGE.fullmatch(noted["allowed"]):
            part = scalars.integer(int(bounds[1]), int(bounds[2]))
            if new.kind in ("int", "flag") and part == new.part:
                old = new
            else:
                old = unknown if new.kind == "flag" else ValueType("int", "an integer", part)
        elif noted["allowed"]:
            values = (literal(ir.const(value)) for value in dict.fromkeys(new.members.values()))
            is_same = new.kind == "enum" and noted["allowed"] == f"IN ({', '.join(values)})"
            old = new if is_same else unknown
        elif column.type == "INTEGER":
            old = new if new.kind == "function" else ValueType("function", "a function", part)
            # Which functions it had is not known, so the rows must be looked at.
            return attrs.evolve(old, members={**old.members, "a function": -1})
        elif column.type == "BIGINT":
            return ValueType("timedelta", "timedelta", part)
        else:
            return ValueType(ValueType.of(part).required.kind, column.type, part, is_char=new.is_char)
        if old is not unknown and self.is_doubted and self.is_doubted(field, column.name, new):
            return ValueType("unknown", _DOUBTED, part)
        return old


def _part(column: Column) -> Scalar:
    kind, size, scale = column.shape
    sized = {
        "INTEGER": scalars.INT32,
        "BIGINT": scalars.INT64,
        "NUMERIC": scalars.decimal(size, scale),
        "VARCHAR": scalars.string(Kind.STR, 0, size),
        "VARBINARY": scalars.string(Kind.BYTES, 0, size),
    }
    return (_SIMPLE | sized)[kind]


def _packing(packed: ValueType) -> tuple[list[list[int]], str]:
    tables = (each.name for each in packed.walk() if each.kind == "row" for _ in each.parts)
    return [[slot.width + slot.room, slot.low, slot.high] for slot in packed.slots], ", ".join(tables)
