"""The rules of foreign keys as triggers see them: once a row has gone, and for one row at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .. import constraints, existing
from ..existing import ExistingRow
from ..hooks import hooks_suspended
from ..store import TABLES, ConstraintError


def _foreign_keys(cls: type[Any]) -> Iterator[tuple[str, Any, str]]:
    """Fields, each with the class that it refers to, and its rule for a delete."""
    if issubclass(cls, ExistingRow):
        for name, target in existing.field_classes(cls).items():
            yield name, target, cls._binding.columns[name].on_delete
    elif cls in constraints.CONSTRAINTS:
        for name, rule in constraints.CONSTRAINTS[cls].foreign_keys.items():
            yield name, constraints.target_of(cls, name), rule


def cascading_parents(cls: type[Any]) -> list[type[Any]]:
    """The tables from which a delete may reach this one's rows."""
    children, parents = [cls], []
    for child in children:
        for name, target, rule in _foreign_keys(child):
            if rule == "refuse" or (rule == "set null" and child is not cls):
                continue
            if target is None:
                raise TypeError(f"declare this after the class that {child.__name__}.{name} refers to")
            if target in TABLES:
                parents.append(target)
                children += [] if target in children else [target]
    return parents


def _referring(row: Any) -> list[tuple[Any, str, str]]:
    """The rows that refer to one, each with the field that does, and its rule."""
    if isinstance(row, ExistingRow):
        return [
            (other, name, other._binding.columns[name].on_delete) for other, name in existing.referring(row)
        ]
    keys = constraints.referrers(row._table)
    return [(other, name, rule) for cls, name, rule in keys for other in cls.where(**{name: row})]


def follow_delete(row: Any) -> None:
    with hooks_suspended():
        for other, name, rule in _referring(row):
            if rule == "refuse" or not other._home or getattr(other, name) is not row:
                continue
            if rule == "set null":
                setattr(other, name, None)
            elif other._firing and other._firing.fires("delete"):
                other._firing.delete(other)
            elif isinstance(other, ExistingRow):
                existing.delete_rows([other])
            else:
                constraints.delete(other)
    if left := _referring(row):
        raise ConstraintError(f"{left[0][0]!r} refers to {row!r}")
