"""The IR's table for a class that is bound to an existing one. The compiler and the host both follow this."""

from __future__ import annotations

from typing import Any

from . import ir, layout, types

_NO_COLUMN = (types.Tuple, types.List, types.Function, types.State, types.Nothing, types.Blob, types.Stream)


def is_generated(cls: type[Any], field: str) -> bool:
    return bool(cls._binding.columns[field].generated)


def columns_of(cls: type[Any], field: str) -> list[str]:
    """A field's columns, by their names in the IR."""
    return [field + suffix for suffix, _ in layout.parts_of(types.fields_of(cls)[field])]


def table_of(cls: type[Any]) -> ir.Table:
    """Raises `UnsupportedTypeError`, whose message begins with the class and field."""
    declared = cls._binding
    columns: dict[str, ir.Scalar] = {}
    spelled: dict[str, str] = {}
    padded: set[str] = set()
    references: dict[tuple[str, ...], str] = {}
    for field, kind in types.fields_of(cls).items():
        try:
            names = _spelling(cls, field, kind, spelled)
        except types.UnsupportedTypeError as error:
            raise types.UnsupportedTypeError(f"{cls.__name__}.{field}: {error}") from error
        spelled.update(names)
        columns.update(zip(names, layout.scalars_of(layout.stored_type(kind)), strict=True))
        # A column that refers to a CHAR is most likely one too, and the text of an enum has no blanks.
        leaves = zip(names, layout.leaves_of(kind), strict=True)
        padded.update(name for name, leaf in leaves if getattr(leaf, "is_char", isinstance(leaf, types.Enum)))
        if isinstance(inner := types.without_none(kind), types.Ref) and declared.columns[field].foreign_key:
            references[tuple(names)] = layout.table_name(inner.cls)
    key, *unique = (
        tuple(name for field in fields for name in columns_of(cls, field))
        for fields in (declared.key, *declared.unique)
    )
    binding = ir.Binding(
        declared.name, spelled, frozenset(padded), references, declared.triggers, utf8=declared.utf8
    )
    return ir.Table(layout.table_name(cls), columns, tuple(unique), key=key, binding=binding)


def _spelling(cls: type[Any], field: str, kind: types.Type, taken: dict[str, str]) -> dict[str, str]:
    inner, given = types.without_none(kind), cls._binding.columns[field].names
    if isinstance(inner, _NO_COLUMN):
        raise types.UnsupportedTypeError(f"an existing table has no column for {types.describe(kind)}")
    if isinstance(inner, types.Ref) and not types.is_existing(inner.cls):
        raise types.UnsupportedTypeError("an existing table can refer only to another existing one")
    if field in cls._binding.key and (kind != inner or kind == types.FLOAT):
        raise types.UnsupportedTypeError("a field of the key can't be None or a float")
    if cls._binding.columns[field].generated is True and not isinstance(inner, types.Int):
        raise types.UnsupportedTypeError("only an integer is numbered: give `generated` a function")
    names = columns_of(cls, field)
    if len(names) != len(given):
        raise types.UnsupportedTypeError(f"this takes {len(names)} column(s): name each, in column(...)")
    if twice := (set(given) & set(taken.values())) or (set(names) & taken.keys()):
        raise types.UnsupportedTypeError(f"another field has the column {min(twice)}")
    return dict(zip(names, given, strict=True))
