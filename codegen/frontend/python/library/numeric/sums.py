"""From Python 3.12, `sum` keeps what each addition of floats loses, and adds that at the end."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ...checks import ints_as_floats
from ...core.context import Context
from ...core.conversions import as_float
from ...core.values import Value
from ...program import types

_ZERO = ir.const(0.0)


class FloatSum:
    """Neumaier's method, step for step as in CPython."""

    def __init__(self, cx: Context, start: Value, item: types.Type) -> None:
        self._cx, self._start = cx, start
        self._total, self._lost = (cx.variables(name, types.FLOAT).vars[0] for name in ("total", "lost"))
        # An integer start is added to the first float plainly.
        is_plain = types.without_none(start.type) != types.FLOAT and start.parts != (ir.ZERO,)
        self._begun = cx.variables("begun", types.BOOL).vars[0] if is_plain else None
        what = "floats" if types.without_none(item) == types.FLOAT else "integers"
        self._compensates = op(O.QUIRK, ir.const(f"compensates_{what}"))

    def begin(self) -> None:
        start = as_float(self._cx, self._start)
        if not isinstance(self._start.type, types.Float):  # The sum of nothing is that int.
            start = ints_as_floats.held(self._cx, start)
        self._cx.emit(ir.Assign(self._total, start), ir.Assign(self._lost, _ZERO))
        if self._begun:
            self._cx.emit(ir.Assign(self._begun, ir.FALSE))

    def add(self, item: Value) -> None:
        cx, total = self._cx, self._total
        term = cx.freeze(as_float(cx, item), "term")
        rounded = cx.freeze(op(O.ADD, total, term), "rounded")
        loss = op(
            O.IF_ELSE,
            op(O.GE, op(O.ABS, total), op(O.ABS, term)),
            op(O.ADD, op(O.SUB, total, rounded), term),
            op(O.ADD, op(O.SUB, term, rounded), total),
        )
        keep = ir.Assign(self._lost, op(O.ADD, self._lost, loss))
        if self._begun:
            cx.emit(ir.If(self._begun, (keep,)), ir.Assign(self._begun, ir.TRUE))
        else:
            cx.emit(keep)
        cx.emit(ir.Assign(total, rounded))

    def result(self) -> Value:
        is_lost = ir.all_of(op(O.NE, self._lost, _ZERO), self._compensates)
        total = op(O.IF_ELSE, is_lost, op(O.ADD, self._total, self._lost), self._total)
        return Value(types.FLOAT, (self._cx.freeze(total, "sum"),))
