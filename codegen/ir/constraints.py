"""The rules that the database enforces on one of the program's own tables."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from .expressions import Column, Expr, Op
from .scalars import Kind, Scalar


@attrs.frozen
class ForeignKey:
    """`column` holds the id of a row of the table `target`."""

    column: str
    target: str
    on_delete: str  # "refuse", "cascade" or "set null"


@attrs.frozen
class Constraints:
    unique: tuple[tuple[str, ...], ...] = ()
    foreign_keys: tuple[ForeignKey, ...] = ()
    checks: dict[str, Expr] = attrs.Factory(dict)
    """Conditions on the table's columns, by name. They raise nothing but overflows."""
    is_referred_to: bool = False
    cascades_to: frozenset[str] = frozenset()
    """The tables that a delete from this one may delete from, directly or not."""
    sets_null: frozenset[tuple[str, str]] = frozenset()
    """The columns that it may write, each with its table."""

    def __bool__(self) -> bool:
        return bool(self.unique or self.foreign_keys or self.checks or self.is_referred_to)

    def has_key_on(self, columns: Iterable[str]) -> bool:
        """Whether a write of these columns may be refused because of other rows."""
        keyed = {name for key in self.unique for name in key} | {key.column for key in self.foreign_keys}
        return not keyed.isdisjoint(columns)

    def may_refuse(self, columns: Iterable[str]) -> bool:
        """Whether a write of these columns may be refused."""
        written = set(columns)
        return self.has_key_on(written) or any(written & columns_in(each) for each in self.checks.values())


def is_loose_key(columns: Iterable[Scalar]) -> bool:
    """Whether Firebird would take different keys for one, as it ignores padding and may ignore case."""
    return any(
        each.kind is Kind.STR or (each.kind is Kind.BYTES and each.low != each.high) for each in columns
    )


def columns_in(expr: Expr) -> set[str]:
    if isinstance(expr, Column):
        return {expr.name}
    return set().union(*map(columns_in, expr.args)) if isinstance(expr, Op) else set()
