"""`lock` and `try_lock`."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core.context import Context
from ..core.conversions import not_none
from ..core.refusals import mismatch, unsupported
from ..core.values import NONE, Value
from ..program import types


def lock(cx: Context, row: Value, /) -> Value:
    table, is_locked = _locking(cx, row, "lock")
    cx.fail("MissingRowError", table.name, when=ir.negate(is_locked))
    return NONE


def try_lock(cx: Context, row: Value, /) -> Value:
    return Value(types.BOOL, (_locking(cx, row, "try_lock")[1],))


def _locking(cx: Context, row: Value, how: str) -> tuple[ir.Table, ir.Expr]:
    row = not_none(cx, row, "AttributeError")
    if not isinstance(row.type, types.Ref):
        raise mismatch("a row", row.type)
    table = cx.declarations.table(row.type.cls)
    if table.scratch:
        raise unsupported(
            "locking a row of a scratch table", "leave it out: no other transaction sees the row"
        )
    if table.binding and table.binding.is_view:
        raise unsupported("locking a row of a view", "lock the row of the table beneath it")
    count = cx.temporary("locked", scalars.INT32)
    cx.emit(ir.Intrinsic((count,), how, (), (ir.key_of(row.parts),), table))
    return table, op(O.NE, count, 0)
