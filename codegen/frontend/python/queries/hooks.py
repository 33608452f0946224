"""Calls the hooks of `@before_write` and `@after_write` wherever CPython would."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from doomc.codegen import ir
from doomc.dsl.hooks import When, hooks_of

from ..core import calls
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Value
from ..program import types


def are_on(holder: Value, field: str) -> bool:
    """Whether an assignment to a field runs any hook."""
    kind = holder.type
    return isinstance(kind, types.Ref) and any(
        hooks_of(kind.cls, when, field) for when in ("before", "after")
    )


def before(cx: Context, row: Value, field: str | None = None) -> None:
    """Those of an assignment or, with no field, of a delete. They never see a row that is missing."""
    assert isinstance(row.type, types.Ref)
    if hooks_of(row.type.cls, "before", field):
        cx.emit(ir.Load(cx.declarations.table(row.type.cls), row.expr, ()))
    _run(cx, row, "before", field)


def after(cx: Context, row: Value, field: str | None = None) -> None:
    """Those of an assignment or, with no field, of an insert."""
    _run(cx, row, "after", field)


def before_clearing(cx: Context, cls: type[Any]) -> None:
    if hooks_of(cls, "before"):
        table = cx.declarations.table(cls)
        key, row = table.column("id"), cx.temporary(table.name, table.columns["id"])
        body = cx.body(lambda: before(cx, Value(types.Ref(cls), (row,))))
        cx.emit(ir.Scan(cx.names.fresh("rows"), ir.Query(table, order=((key, False),)), ((key, row),), body))


def _run(cx: Context, row: Value, when: When, field: str | None) -> None:
    assert isinstance(row.type, types.Ref)
    for function in hooks_of(row.type.cls, when, field):
        _call(cx, function, row)


def _call(cx: Context, function: Callable[..., None], row: Value) -> None:
    signature = cx.declarations.signature(function, row.type)
    if signature.type != types.Function((row.type,), types.NOTHING):
        message = f"the hook {function.__name__} must take just the row, and return nothing"
        raise RefusalError("type", message, f"write (row: {types.describe(row.type)}) -> None")
    calls.invoke(cx, signature, [row])
