"""A `@table`'s indexes, unique keys and foreign keys, as the IR has them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.storage import stored_bytes
from doomc.codegen.ir.constraints import Constraints, ForeignKey, is_loose_key
from doomc.dsl import constraints as declared
from doomc.dsl.store import TABLES

from . import layout, resolving, types
from .resolving import UnsupportedTypeError

_KEY_KINDS = (
    *(ir.Kind.INT, ir.Kind.BOOL, ir.Kind.DECIMAL, ir.Kind.STR, ir.Kind.BYTES),
    *(ir.Kind.DATE, ir.Kind.TIME, ir.Kind.TIMESTAMP, ir.Kind.AWARE),
)
_MOST_KEY_BYTES = 1_500
"""Stored bytes that leave room in an index's key for its markers and the id."""


def with_keys(cls: type[Any], table: ir.Table, columns_of: Callable[[str], list[str]]) -> ir.Table:
    """Raises `UnsupportedTypeError`. The checks are added once their methods have been lowered."""

    def ending_in_id(keys: Iterable[Iterable[str]]) -> Iterator[tuple[str, ...]]:
        for key in keys:
            for field in key:
                if any(table.columns[name].kind in ir.scalars.BLOBS for name in columns_of(field)):
                    message = f"{cls.__name__}.{field}: a blob can't be in an index"
                    raise UnsupportedTypeError(message, "index a str field that holds its beginning")
            # Ids are unique, so columns after one would never be looked at.
            columns = (name for field in key for name in columns_of(field))
            yield (*dict.fromkeys(itertools.takewhile("id".__ne__, columns)), "id")

    own = declared.CONSTRAINTS.get(cls) or declared.Constraints()
    unique = tuple(tuple(_key_column(cls, field, table, columns_of) for field in key) for key in own.unique)
    foreign = tuple(_foreign_key(cls, own, field) for field in own.foreign_keys)
    loose = [key for key in unique if is_loose_key(table.columns[name] for name in key)]
    indexes = (
        *ending_in_id(TABLES[cls].indexes),
        *((*part, "id") for key in loose if (part := _fitting(table, key))),
        *(key for key in unique if key not in loose),
        *((key.column,) for key in foreign),
    )
    reached = _cascades(cls)
    _refuse_open_outcome(cls, reached)
    nulled = (each for target in (cls, *reached) for each in declared.referrers(target))
    constraints = Constraints(
        unique,
        foreign,
        is_referred_to=bool(declared.referrers(cls)),
        cascades_to=frozenset(map(layout.table_name, reached)),
        sets_null=frozenset((layout.table_name(c), field) for c, field, rule in nulled if rule == "set null"),
    )
    return attrs.evolve(
        table,
        indexes=tuple(dict.fromkeys(indexes)),
        descending=tuple(dict.fromkeys(ending_in_id(TABLES[cls].descending))),
        constraints=constraints,
    )


def _key_column(cls: type[Any], field: str, table: ir.Table, columns_of: Callable[[str], list[str]]) -> str:
    kind = resolving.fields_of(cls)[field]
    is_whole = columns_of(field) == [field] and not isinstance(types.without_none(kind), types.List)
    if not is_whole or table.columns[field].kind not in _KEY_KINDS:
        raise UnsupportedTypeError(
            f"{cls.__name__}.{field}: a unique key can't have {types.describe(kind)}",
            "use fields that hold one exact value each, such as integers, Numeric decimals, text or rows",
        )
    return field


def _fitting(table: ir.Table, key: tuple[str, ...]) -> tuple[str, ...]:
    """The first columns of a key, as many as an index can hold."""
    sizes = itertools.accumulate(stored_bytes(table.columns[name]) for name in key)
    return tuple(name for name, size in zip(key, sizes, strict=True) if size <= _MOST_KEY_BYTES)


def _foreign_key(cls: type[Any], own: declared.Constraints, field: str) -> ForeignKey:
    kind, rule, place = resolving.fields_of(cls)[field], own.foreign_keys[field], f"{cls.__name__}.{field}"
    row = types.without_none(kind)
    if not isinstance(row, types.Ref) or types.is_existing(row.cls) or TABLES[row.cls].scratch:
        raise UnsupportedTypeError(
            f"{place}: a foreign key refers to a row of one of the program's own stored tables",
            "leave the field out of foreign_keys",
        )
    if declared.target_of(cls, field) is not row.cls:
        raise UnsupportedTypeError(
            f"{place}: a foreign key's annotation must name its table",
            f"write {field}: {types.describe(kind)}, with {row.cls.__name__} at the top of this module",
        )
    if rule == "set null" and row == kind:
        raise UnsupportedTypeError(
            f'{place}: "set null" needs a field that may be None', f"declare it {row.cls.__name__} | None"
        )
    if rule == "set null" and any(field in key and len(key) > 1 for key in own.unique):
        raise UnsupportedTypeError(
            f'{place}: "set null" could break the unique key that it is part of', 'use "refuse" or "cascade"'
        )
    return ForeignKey(field, layout.table_name(row.cls), rule)


def _cascades(cls: type[Any]) -> list[type[Any]]:
    """The tables that a delete may spread to. The table itself is one only if there is a cycle."""
    reached: list[type[Any]] = []
    pending = [cls]
    for target in pending:
        for child, _, rule in declared.referrers(target):
            if rule == "cascade" and child not in reached:
                reached.append(child)
                pending.append(child)
    return reached


def _refuse_open_outcome(cls: type[Any], reached: list[type[Any]]) -> None:
    """Firebird cascades row by row, in an order of its own, and tests each row's referrers as it goes."""
    for target in reached:
        for child, field, rule in declared.referrers(target):
            if rule == "refuse" and child in reached:
                raise UnsupportedTypeError(
                    f"a delete from {cls.__name__} cascades to {target.__name__} and {child.__name__}, so"
                    f" whether {child.__name__}.{field} refuses it would depend on which row goes first",
                    f'give {child.__name__}.{field} the rule "cascade" or "set null", or stop a cascade',
                )
