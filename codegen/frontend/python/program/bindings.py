"""The IR's table for a class that is bound to an existing one."""

from __future__ import annotations

from typing import Any

from doomc.codegen import ir
from doomc.codegen.manifest import Table, bindings

from . import resolving, types
from .describing import Describer

_NO_COLUMN = (types.Tuple, types.List, types.Function, types.State, types.Nothing, types.Blob, types.Stream)


def is_generated(cls: type[Any], field: str) -> bool:
    return bool(cls._binding.columns[field].generated)


def table_of(cls: type[Any], *, is_stand_in: bool = False) -> ir.Table:
    """Raises `UnsupportedTypeError`, whose message begins with the class and field.

    A stand-in is a table that was made from the class. It numbers its rows in a column if it has no key.
    """
    for field, kind in resolving.fields_of(cls).items():
        if isinstance(held := types.without_none(kind), _NO_COLUMN) and held != types.BLOB:
            message = f"{cls.__name__}.{field}: an existing table has no column for {types.describe(kind)}"
            raise resolving.UnsupportedTypeError(
                message, "declare the column by the type that `doomc reflect` gives it"
            )
    tables = _with_parents(cls)
    try:
        return bindings.bound_table(tables[cls.__name__], tables, is_stand_in=is_stand_in)
    except bindings.BindingError as error:
        raise resolving.UnsupportedTypeError(
            str(error), "declare this field and its key as `doomc reflect` writes them"
        ) from error


def is_padded(leaf: types.Type) -> bool:
    return bindings.is_padded(Describer().type(leaf))


def members_of(leaf: types.Type) -> tuple[int | str, ...]:
    return bindings.members_of(Describer().type(leaf))


def _with_parents(cls: type[Any]) -> dict[str, Table]:
    """A class's table, and the existing tables that it refers to, directly or not."""
    found: dict[str, Table] = {}
    pending = [cls]
    while pending:
        if (each := pending.pop()).__name__ not in found:
            found[each.__name__] = Describer().table(each)
            kinds = map(types.without_none, resolving.fields_of(each).values())
            pending += (
                kind.cls for kind in kinds if isinstance(kind, types.Ref) and types.is_existing(kind.cls)
            )
    return found
