"""The IR's table for a class that is bound to an existing one. The compiler and the host both follow this."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.ir.statements import POSITION, Reference

from . import layout, types

STAND_IN_POSITION = "DOOMC$POSITION"
_RECORD_NUMBER = ir.scalars.integer(0, 2**40)
_NO_COLUMN = (types.Tuple, types.List, types.Function, types.State, types.Nothing, types.Blob, types.Stream)


def is_generated(cls: type[Any], field: str) -> bool:
    return bool(cls._binding.columns[field].generated)


def columns_of(cls: type[Any], field: str) -> list[str]:
    """A field's columns, by their names in the IR."""
    return [field + suffix for suffix, _ in layout.parts_of(types.fields_of(cls)[field])]


def table_of(cls: type[Any], *, is_stand_in: bool = False) -> ir.Table:
    """Raises `UnsupportedTypeError`, whose message begins with the class and field.

    A stand-in is a table that was made from the class. It numbers its rows in a column if it has no key.
    """
    table = _table(cls, list(types.fields_of(cls)), is_stand_in=is_stand_in)
    unique = (
        tuple(name for field in fields for name in columns_of(cls, field)) for fields in cls._binding.unique
    )
    return attrs.evolve(table, indexes=tuple(unique))


def _table(cls: type[Any], fields: Sequence[str], *, is_stand_in: bool = False) -> ir.Table:
    declared, kinds = cls._binding, types.fields_of(cls)
    columns: dict[str, ir.Scalar] = {}
    leaves: dict[str, types.Type] = {}
    spelled: dict[str, str] = {}
    encodings: dict[str, str] = {}
    links: dict[bool, list[Reference]] = {True: [], False: []}
    taken: set[str] = set()
    for field in fields:
        kind, column = kinds[field], declared.columns[field]
        try:
            _check_field(cls, field, kind)
            names, link = columns_of(cls, field), _link(cls, field, kind)
            _check_columns(column.names, len(link.referred) if link else len(names), taken)
            if twice := columns.keys() & set(names):
                raise types.UnsupportedTypeError(f"another field has the column {min(twice)}")
        except types.UnsupportedTypeError as error:
            raise types.UnsupportedTypeError(f"{cls.__name__}.{field}: {error}") from error
        taken.update(column.names)
        columns.update(zip(names, layout.scalars_of(layout.stored_type(kind)), strict=True))
        if POSITION in column.names:
            columns[field] = _RECORD_NUMBER
        leaves.update(zip(names, layout.leaves_of(kind), strict=True))
        if not link or link.is_direct:
            spelled.update(zip(names, column.names, strict=True))
            encodings |= _encodings(names, columns, link, column.encoding or declared.encoding)
        links[column.foreign_key] += [link] if link else []
    binding = ir.Binding(
        declared.name,
        {
            name: STAND_IN_POSITION if is_stand_in and sql == POSITION else sql
            for name, sql in spelled.items()
        },
        # A column that refers to a CHAR is most likely one too, and the text of an enum has no blanks.
        frozenset(name for name, leaf in leaves.items() if is_padded(leaf)),
        tuple(links[True]),
        declared.triggers or declared.is_view,
        utf8=declared.utf8,
        is_view=declared.is_view,
        unenforced=tuple(links[False]),
        members={name: members for name, leaf in leaves.items() if (members := members_of(leaf))},
        single=frozenset(field for field in fields if declared.columns[field].single),
        encodings=encodings,
    )
    key = tuple(name for field in declared.key for name in columns_of(cls, field))
    return ir.Table(layout.table_name(cls), columns, key=key, binding=binding)


def is_padded(leaf: types.Type) -> bool:
    if isinstance(leaf, types.Enum):
        return types.has_text_values(leaf.cls)
    return isinstance(leaf, types.Str) and leaf.is_char


def members_of(leaf: types.Type) -> tuple[int | str, ...]:
    """The values that a part may have, if they can be listed."""
    if not isinstance(leaf, types.Enum) or issubclass(leaf.cls, enum.Flag):
        return ()
    return tuple(member.value for member in leaf.cls)


def _encodings(
    names: list[str], columns: dict[str, ir.Scalar], link: Reference | None, encoding: str | None
) -> dict[str, str]:
    """A foreign key has the character set of the key that it refers to."""
    if link and link.target.binding and not encoding:
        known = link.target.binding.encodings
        return {name: known[key] for name, key in zip(names, link.target.key, strict=True) if key in known}
    return {name: encoding for name in names if encoding and columns[name].kind is ir.Kind.STR}


def _link(cls: type[Any], field: str, kind: types.Type) -> Reference | None:
    declared, inner = cls._binding.columns[field], types.without_none(kind)
    if not isinstance(inner, types.Ref):
        if declared.references:
            raise types.UnsupportedTypeError("`references` goes on a field that refers to a row")
        return None
    parent, target = inner.cls._binding, _table(inner.cls, inner.cls._binding.key)
    assert target.binding is not None
    fields = declared.references or parent.key
    is_unique = fields != parent.key
    if is_unique and set(fields) not in map(set, parent.unique):
        raise types.UnsupportedTypeError(f"{inner.cls.__name__} declares no unique key {', '.join(fields)}")
    referred = tuple(name for each in fields for name in parent.columns[each].names)
    if POSITION in referred or (is_unique and POSITION in target.binding.columns.values()):
        raise types.UnsupportedTypeError(f"{inner.cls.__name__} has no key to refer to")
    is_direct = not is_unique and all(each.is_direct for each in target.binding.links)
    if not is_direct and not declared.foreign_key:
        raise types.UnsupportedTypeError("only a foreign key can refer to a row by another unique key")
    return Reference(
        tuple(columns_of(cls, field)),
        declared.names,
        target,
        referred,
        tuple(name for each in fields for name in columns_of(inner.cls, each)) if is_unique else (),
        is_direct,
        not is_direct or has_loose_key(target),
        declared.on_delete,
        declared.on_update,
    )


def has_loose_key(table: ir.Table) -> bool:
    """Whether the database takes for a row's key values that differ from it in more than a CHAR's blanks."""
    binding = table.binding
    assert binding is not None
    strings = [name for name in table.key if table.columns[name].kind in (ir.Kind.STR, ir.Kind.BYTES)]
    return bool(strings) and not (binding.utf8 and binding.padded.issuperset(strings))


def _check_field(cls: type[Any], field: str, kind: types.Type) -> None:
    inner, declared = types.without_none(kind), cls._binding.columns[field]
    if isinstance(inner, _NO_COLUMN):
        raise types.UnsupportedTypeError(f"an existing table has no column for {types.describe(kind)}")
    if isinstance(inner, types.Ref) and not types.is_existing(inner.cls):
        raise types.UnsupportedTypeError("an existing table can refer only to another existing one")
    if field in cls._binding.key and (kind != inner or kind == types.FLOAT):
        raise types.UnsupportedTypeError("a field of the key can't be None or a float")
    if declared.generated is True and not isinstance(inner, types.Int):
        raise types.UnsupportedTypeError("only an integer is numbered: give `generated` a function")
    is_position = kind == types.INT and declared.generated is True and cls._binding.key == (field,)
    if POSITION in declared.names and not is_position:
        raise types.UnsupportedTypeError(f"{POSITION} is an `int` that is generated, and the whole key")
    if declared.single and inner != types.FLOAT:
        raise types.UnsupportedTypeError("only a float has single precision")
    if declared.on_delete == "set null" and kind == inner:
        raise types.UnsupportedTypeError('on_delete="set null" needs a field that may be None')


def _check_columns(given: tuple[str, ...], count: int, taken: set[str]) -> None:
    if len(given) != count:
        raise types.UnsupportedTypeError(f"this takes {count} column(s): name each, in column(...)")
    if twice := taken.intersection(given):
        raise types.UnsupportedTypeError(f"another field has the column {min(twice)}")
