"""Triggers that refuse a value which a column allows and its field does not. Routines trust their rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from doomc.codegen import ir
from doomc.codegen.analysis.storage import storage_class
from doomc.codegen.build import SqlObject
from doomc.codegen.manifest import Manifest, Table, ValueType
from doomc.codegen.manifest.slots import Slot

from .. import ddl
from ..literals import text_literal
from ..naming import CONVERTING, public, sql_type


def row_check_triggers(manifest: Manifest, exception: str) -> Iterator[SqlObject]:
    """One for each stored table or state that has a field to check. They raise this SQL exception."""
    if not manifest.checks_rows:
        return
    for table in (*manifest.tables.values(), *manifest.states.values()):
        if not (table.is_scratch or table.existing) and (trigger := _trigger(table, exception)):
            yield trigger


def _trigger(declared: Table, exception: str) -> SqlObject | None:
    variables: dict[str, str] = {}
    if not (body := checks(declared, declared.fields, exception, variables)):
        return None
    name = public(f"{declared.sql_name}$checks")
    heading = ddl.create_trigger(name, public(declared.sql_name), "AFTER INSERT OR UPDATE")
    declarations = (f"DECLARE {variable} {held};" for variable, held in variables.items())
    return SqlObject("trigger", name, ddl.with_body(heading, body, declarations))


def checks(
    declared: Table, fields: Iterable[str], exception: str, variables: dict[str, str], *, has_old: bool = True
) -> list[str]:
    """Statements that check some fields of NEW. What they need declared is added to `variables`."""
    table = declared.sql_name
    body: list[str] = []
    for field in fields:
        kind = declared.fields[field]
        columns = {public(field + suffix): part for suffix, part in kind.parts}
        old = {
            name: f"OLD.{name}" if has_old else f"CAST(NULL AS {sql_type(part)})"
            for name, part in columns.items()
        }
        message = text_literal(f"ValueError: {table}.{field} is not a valid {kind.name}")
        fail = f"EXCEPTION {exception} {message};"
        is_checked = f"RDB$GET_CONTEXT('USER_TRANSACTION', '{CONVERTING}') IS NULL"
        if kind.kind == "list":
            [column] = columns
            if lines := _list_check(kind, f"NEW.{column}", old[column], variables):
                body += [*lines, f"IF (is_bad AND {is_checked}) THEN {fail}"]
        elif faults := list(_faults(kind, [f"NEW.{name}" for name in columns])):
            # A row that is wrong already can still have its other fields changed.
            changes = (
                f"{_exact(f'NEW.{name}', part)} IS DISTINCT FROM {_exact(old[name], part)}"
                for name, part in columns.items()
            )
            body += [
                f"IF ({' OR '.join(faults)}) THEN",
                f"  IF (({' OR '.join(changes)}) AND {is_checked}) THEN",
            ]
            body.append(f"    {fail}")
    return body


def _exact(value: str, part: ir.Scalar) -> str:
    """The value in a form that compares exactly, whatever the collation and trailing spaces."""
    return (
        f"(CAST({value} AS VARBINARY({4 * part.high or 1})) || x'01')" if part.kind is ir.Kind.STR else value
    )


def _faults(kind: ValueType, values: Sequence[str]) -> Iterator[str]:
    """Conditions that are true where the parts are no value of the type. A lone NULL meets none of them."""
    members = list(dict.fromkeys(kind.members.values()))
    match kind.kind:
        case "optional":
            flags = int(kind.has_presence_flag)
            if rest := values[1:]:
                own = zip(values[flags:], kind.inner.scalars, strict=True)
                missing = [f"NOT {flag}" for flag in values[:flags]]
                missing += (f"{value} IS NULL" for value, part in own if not part.nullable)
                unexpected = " OR ".join(f"{value} IS NOT NULL" for value in rest)
                yield f"IIF({values[0]} IS NULL, {unexpected}, {' OR '.join(missing) or 'FALSE'})"
            yield from _faults(kind.inner, values[flags:])
        case "tuple" | "record":
            left = iter(values)
            for item in kind.items.values():
                yield from _faults(item, [next(left) for _ in item.parts])
        case "enum" if kind.scalar.kind is ir.Kind.STR:
            texts = ", ".join(f"x'{str(each).encode().hex()}01'" for each in members)
            yield f"{_exact(values[0], kind.scalar)} NOT IN ({texts})"
        case "enum" if len(members) <= kind.scalar.high - kind.scalar.low:  # Its numbers have gaps.
            yield f"{values[0]} NOT IN ({', '.join(map(str, members))})"
        case "flag" if kind.is_strict:
            yield f"BIN_AND({values[0]}, {~kind.bits}) <> 0"
        case "enum" | "flag" | "int":
            low, high = kind.scalar.low, kind.scalar.high
            if not storage_class(kind.scalar).within(low, high):
                yield f"{values[0]} NOT BETWEEN {low} AND {high}"


def _list_check(kind: ValueType, new: str, old: str, variables: dict[str, str]) -> list[str]:
    """Statements that set `is_bad`. They look only at the items that have changed."""
    item, slots, width = kind.inner, kind.slots, kind.item_width
    if item.kind == "int" and item.scalar.high - item.scalar.low == 255:  # Any byte is an item.
        return []
    variables.update(is_bad="BOOLEAN", here="INTEGER")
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
