"""The IR's table for an existing table of the manifest. The compiler and the host both follow this."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs

from .. import ir
from ..ir import scalars
from ..ir.tables import POSITION, Reference
from .model import Table
from .value_types import ValueType

STAND_IN_POSITION = "DOOMC$POSITION"
"""The column in which a stand-in for a table with no key numbers its rows."""
_RECORD_NUMBER = scalars.integer(0, 2**40)


class BindingError(Exception):
    """What is declared of an existing table does not fit together. The message begins `Table.field: `."""


def bound_table(table: Table, tables: Mapping[str, Table], *, is_stand_in: bool = False) -> ir.Table:
    """`tables` has those that it refers to. A stand-in is a table that was made from the declaration."""
    bound = _bound(table, list(table.fields), tables, is_stand_in=is_stand_in)
    return attrs.evolve(bound, indexes=tuple(_columns(table, fields) for fields in table.binding.unique))


def is_padded(leaf: ValueType) -> bool:
    """Whether its text may have trailing blanks in the database. The text of an enum has none itself."""
    return leaf.is_char or (leaf.kind == "enum" and leaf.scalar.kind is ir.Kind.STR)


def members_of(leaf: ValueType) -> tuple[int | str, ...]:
    """The values that a part may have, if they can be listed."""
    return tuple(dict.fromkeys(leaf.members.values())) if leaf.kind == "enum" else ()


def has_loose_key(table: ir.Table) -> bool:
    """Whether the database may match a key with a value that differs from it in more than a CHAR's blanks."""
    binding = table.binding
    assert binding is not None
    strings = [name for name in table.key if table.columns[name].kind in (ir.Kind.STR, ir.Kind.BYTES)]
    return bool(strings) and not (binding.utf8 and binding.padded.issuperset(strings))


def _columns(table: Table, fields: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for field in fields for name in table.columns_of(field))


def _bound(
    table: Table, fields: Sequence[str], tables: Mapping[str, Table], *, is_stand_in: bool = False
) -> ir.Table:
    declared = table.binding
    columns: dict[str, ir.Scalar] = {}
    leaves: dict[str, ValueType] = {}
    spelled: dict[str, str] = {}
    encodings: dict[str, str] = {}
    enforced: list[Reference] = []
    unenforced: list[Reference] = []
    taken: set[str] = set()
    for field in fields:
        kind, column = table.fields[field], declared.columns[field]
        try:
            _check_field(table, field, tables)
            names, link = table.columns_of(field), _link(table, field, tables)
            _check_columns(column.names, len(link.referred) if link else len(names), taken)
            if twice := columns.keys() & set(names):
                raise BindingError(f"another field has the column {min(twice)}")
        except BindingError as error:
            raise BindingError(f"{table.name}.{field}: {error}") from error
        taken.update(column.names)
        columns.update(zip(names, kind.scalars, strict=True))
        if POSITION in column.names:
            columns[field] = _RECORD_NUMBER
        leaves.update(zip(names, kind.leaves, strict=True))
        if not link or link.is_direct:
            spelled.update(zip(names, column.names, strict=True))
            encodings |= _encodings(names, columns, link, column.encoding)
        if link:
            (enforced if column.foreign_key else unenforced).append(link)
    if is_stand_in:
        spelled = {name: STAND_IN_POSITION if sql == POSITION else sql for name, sql in spelled.items()}
    binding = ir.Binding(
        declared.name,
        spelled,
        # A column that refers to a CHAR is most likely one too.
        frozenset(name for name, leaf in leaves.items() if is_padded(leaf)),
        tuple(enforced),
        declared.triggers or declared.is_view,
        utf8=declared.utf8,
        is_view=declared.is_view,
        unenforced=tuple(unenforced),
        members={name: members for name, leaf in leaves.items() if (members := members_of(leaf))},
        single=frozenset(
            field
            for field in fields
            if declared.columns[field].single or table.fields[field].required.is_single
        ),
        encodings=encodings,
    )
    return ir.Table(table.sql_name, columns, key=_columns(table, declared.key), binding=binding)


def _encodings(
    names: list[str], columns: dict[str, ir.Scalar], link: Reference | None, encoding: str | None
) -> dict[str, str]:
    """A foreign key has the character set of the key that it refers to."""
    if link and link.target.binding and not encoding:
        known = link.target.binding.encodings
        return {name: known[key] for name, key in zip(names, link.target.key, strict=True) if key in known}
    return {name: encoding for name in names if encoding and columns[name].kind in ir.scalars.TEXTS}


def _link(table: Table, field: str, tables: Mapping[str, Table]) -> Reference | None:
    declared, kind = table.binding.columns[field], table.fields[field].required
    if kind.kind != "row":
        if declared.references:
            raise BindingError("`references` goes on a field that refers to a row")
        return None
    parent = tables[kind.name]
    target = _bound(parent, parent.key, tables)
    assert target.binding is not None
    fields = declared.references or parent.key
    is_by_other_key = fields != parent.key
    if is_by_other_key and set(fields) not in map(set, parent.binding.unique):
        raise BindingError(f"{parent.name} declares no unique key {', '.join(fields)}")
    referred = tuple(name for each in fields for name in parent.binding.columns[each].names)
    if POSITION in referred or (is_by_other_key and POSITION in target.binding.columns.values()):
        raise BindingError(f"{parent.name} has no key to refer to")
    is_direct = not is_by_other_key and all(each.is_direct for each in target.binding.links)
    if not is_direct and not declared.foreign_key:
        raise BindingError("only a foreign key can refer to a row by another unique key")
    return Reference(
        _columns(table, [field]),
        declared.names,
        target,
        referred,
        _columns(parent, fields) if is_by_other_key else (),
        is_direct,
        not is_direct or has_loose_key(target),
        declared.on_delete,
        declared.on_update,
    )


def _check_field(table: Table, field: str, tables: Mapping[str, Table]) -> None:
    declared, kind = table.binding.columns[field], table.fields[field].required
    is_optional, is_identity = table.fields[field].kind == "optional", declared.generated == "identity"
    if kind.kind == "row" and not (kind.name in tables and tables[kind.name].existing):
        raise BindingError("an existing table can refer only to another existing one")
    if field in table.key and (is_optional or kind.kind == "float"):
        raise BindingError("a field of the key can't be None or a float")
    if is_identity and kind.kind != "int":
        raise BindingError("only an integer is numbered: give `generated` a function")
    is_position = kind.part == scalars.INT64 and is_identity and table.key == (field,)
    if POSITION in declared.names and not is_position:
        raise BindingError(f"{POSITION} is an `int` that is generated, and the whole key")
    if declared.single and kind.kind != "float":
        raise BindingError("only a float has single precision")
    if declared.on_delete == "set null" and not is_optional:
        raise BindingError('on_delete="set null" needs a field that may be None')


def _check_columns(given: tuple[str, ...], count: int, taken: set[str]) -> None:
    if len(given) != count:
        raise BindingError(f"this takes {count} column(s): name each, in column(...)")
    if twice := taken.intersection(given):
        raise BindingError(f"another field has the column {min(twice)}")
