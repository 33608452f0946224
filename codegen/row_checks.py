"""Triggers that refuse a value which a column allows and its field does not. Routines trust their rows."""

from __future__ import annotations

import enum
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from . import ir
from .analysis.storage import storage_class
from .build import Build, SqlObject
from .frontend.python.program import layout, types
from .frontend.python.program.loading import Program
from .psql.emit.support import Support, text_literal
from .psql.naming import public, sql_type
from .slots import Slot

CONVERTING = "doomc$converting"
"""A load sets this variable of its transaction while it writes values of the next version's types."""


def with_row_checks(build: Build, program: Program, module: ir.Module) -> Build:
    """A game has none: it is edited through its views, and its tics must not pay for them."""
    if getattr(program.modules[0], "DENSE_IDS", False):
        return build
    stored = {table.name for table in module.tables if not table.scratch}
    classes = (program.tables | program.states).values()
    made = (
        _trigger(cls, Support(module.name).exception)
        for cls in classes
        if layout.table_name(cls) in stored and not types.is_existing(cls)
    )
    rows = [each for each in build.objects if each.kind == "row"]
    others = (each for each in build.objects if each.kind != "row")
    return attrs.evolve(build, objects=(*others, *filter(None, made), *rows))


def _trigger(cls: type[Any], exception: str) -> SqlObject | None:
    table = layout.table_name(cls)
    variables: dict[str, str] = {}
    body: list[str] = []
    for field, declared in types.fields_of(cls).items():
        kind = layout.stored_type(declared)
        columns = {public(field + suffix): part for suffix, part in layout.parts_of(kind)}
        message = text_literal(f"ValueError: {table}.{field} is not a valid {types.describe(kind)}")
        fail = f"EXCEPTION {exception} {message};"
        is_checked = f"RDB$GET_CONTEXT('USER_TRANSACTION', '{CONVERTING}') IS NULL"
        if isinstance(kind, types.List) and not kind.is_bytearray:
            [column] = columns
            if lines := _list_check(kind.item, column, variables):
                body += [*lines, f"IF (is_bad AND {is_checked}) THEN {fail}"]
        elif faults := list(_faults(kind, [f"NEW.{name}" for name in columns])):
            # A row that is wrong already can still have its other fields changed.
            changes = (
                f"{_exact(f'NEW.{name}', part)} IS DISTINCT FROM {_exact(f'OLD.{name}', part)}"
                for name, part in columns.items()
            )
            body += [
                f"IF ({' OR '.join(faults)}) THEN",
                f"  IF (({' OR '.join(changes)}) AND {is_checked}) THEN",
            ]
            body.append(f"    {fail}")
    if not body:
        return None
    name = public(f"{table}$checks")
    lines = [
        f"CREATE OR ALTER TRIGGER {name} FOR {public(table)} AFTER INSERT OR UPDATE",
        "AS",
        *(f"DECLARE {variable} {held};" for variable, held in variables.items()),
        "BEGIN",
        *(f"  {line}" for line in body),
        "END",
    ]
    return SqlObject("trigger", name, "\n".join(lines), "routines")


def _exact(value: str, part: ir.Scalar) -> str:
    """In a form that no collation or padding makes equal to another."""
    return (
        f"(CAST({value} AS VARBINARY({4 * part.high or 1})) || x'01')" if part.kind is ir.Kind.STR else value
    )


def _faults(kind: types.Type, values: Sequence[str]) -> Iterator[str]:
    """Conditions, each true of parts that are no value of the type. None is true of NULL alone."""
    parts = layout.scalars_of(kind)
    match kind:
        case types.Optional(inner):
            flagged = layout.has_presence_flag(inner)
            if rest := values[1:]:
                own = zip(values[flagged:], layout.scalars_of(inner), strict=True)
                lacks = [f"NOT {flag}" for flag in values[:flagged]]
                lacks += (f"{value} IS NULL" for value, part in own if not part.nullable)
                strays = " OR ".join(f"{value} IS NOT NULL" for value in rest)
                yield f"IIF({values[0]} IS NULL, {strays}, {' OR '.join(lacks) or 'FALSE'})"
            yield from _faults(inner, values[flagged:])
        case types.Tuple(items):
            left = iter(values)
            for item in items:
                yield from _faults(item, [next(left) for _ in layout.parts_of(item)])
        case types.Enum(cls) if types.has_text_values(cls):
            members = ", ".join(f"x'{member.value.encode().hex()}01'" for member in cls)
            yield f"{_exact(values[0], parts[0])} NOT IN ({members})"
        case types.Enum(cls) if not issubclass(cls, enum.Flag) and len(cls) <= parts[0].high - parts[0].low:
            yield f"{values[0]} NOT IN ({', '.join(str(member.value) for member in cls)})"
        case types.Enum(cls) if issubclass(cls, enum.Flag) and not issubclass(cls, enum.IntFlag):
            yield f"BIN_AND({values[0]}, {~(~cls(0)).value}) <> 0"
        case types.Enum() | types.Int() if not storage_class(parts[0]).within(parts[0].low, parts[0].high):
            yield f"{values[0]} NOT BETWEEN {parts[0].low} AND {parts[0].high}"


def _list_check(item: types.Type, column: str, variables: dict[str, str]) -> list[str]:
    """Statements that set `is_bad`. They look only at the items that have changed."""
    slots, width = layout.slots_of(item), layout.item_width(item)
    if isinstance(item, types.Int) and width == 1 and item.high - item.low == 255:
        return []
    variables.update(is_bad="BOOLEAN", here="INTEGER")
    new, old = f"NEW.{column}", f"OLD.{column}"
    steps, values, offset = [], [], 0
    for slot in slots:
        number = f"number{len(variables)}"
        variables[number] = "BIGINT"
        steps += _read_number(slot, f"SUBSTRING({new} FROM here + {offset} FOR {slot.width})", number)
        offset += slot.width
        value = f"({number} = 1)" if slot.part.kind is ir.Kind.BOOL else number
        if slot.room:
            value, used = f"text{len(variables)}", f"MAXVALUE({number}, 0)"
            variables[value] = sql_type(slot.part)
            padding = f"SUBSTRING({new} FROM here + {offset} + {used} FOR {slot.room} - {used})"
            steps += [
                f"{value} = SUBSTRING({new} FROM here + {offset} FOR {used});",
                f"is_bad = is_bad OR CHAR_LENGTH({value}) > {slot.part.high}"
                f" OR OCTET_LENGTH({value}) <> {used}"
                f" OR OCTET_LENGTH(REPLACE({padding}, x'20', x'')) > 0;",
            ]
            offset += slot.room
        values.append(f"IIF({number} = {slot.low}, NULL, {value})" if slot.part.nullable else value)
    steps += (f"IF ({fault}) THEN is_bad = TRUE;" for fault in _faults(item, values))
    now, before = (f"SUBSTRING({each} FROM here FOR {width})" for each in (new, old))
    return [
        f"is_bad = MOD(OCTET_LENGTH({new}), {width}) <> 0;",
        f"here = IIF({new} STARTING WITH {old}, OCTET_LENGTH({old}) / {width} * {width}, 0) + 1;",
        f"IF (OCTET_LENGTH({new}) = OCTET_LENGTH({old}) AND {new} = {old}) THEN is_bad = FALSE;",
        f"ELSE WHILE (NOT is_bad AND here <= OCTET_LENGTH({new})) DO",
        "BEGIN",
        f"  IF (here + {width - 1} > OCTET_LENGTH({old}) OR {now} IS DISTINCT FROM {before}) THEN",
        "  BEGIN",
        *(f"    {step}" for step in steps),
        "    WHEN ANY DO is_bad = TRUE;",
        "  END",
        f"  here = here + {width};",
        "END",
    ]


def _read_number(slot: Slot, packed: str, number: str) -> list[str]:
    outside = f"{number} NOT BETWEEN {slot.low} AND {slot.high}"
    if slot.width == 1:
        return [f"{number} = ASCII_VAL({packed}) + {slot.low};", f"is_bad = is_bad OR {outside};"]
    # Lists are compared as bytes, so each number has one spelling.
    spelling = f"CAST(LPAD({number}, {slot.width}) AS VARBINARY({slot.width}))"
    return [
        f"{number} = CAST({packed} AS BIGINT);",
        f"is_bad = is_bad OR {outside} OR {spelling} <> {packed};",
    ]
