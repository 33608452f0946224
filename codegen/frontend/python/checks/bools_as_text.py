"""A `bool` that is given to an `int` is 1 or 0 in SQL, and stays True or False in Python.

The two differ only as text, so it is refused only where it may be turned into text.
"""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.taint import Holds, Taint
from doomc.codegen.diagnostics import Diagnostic
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk

NUMBERS = (ir.const(1, "True"), ir.const(0, "False"))
"""Their notes tell them from any other 1 and 0."""
_KEEPING = (O.NARROW, O.MIN, O.MAX, O.LEAST, O.GREATEST)
_IN_LISTS = (O.PACK, O.UNPACK, O.CHAR, O.BYTE, O.SLICE, O.REPEAT)


def name_of(number: ir.Expr) -> str:
    """`True` or `False`, for a constant that was one."""
    return number.note if isinstance(number, ir.Const) and number.note in ("True", "False") else ""


def _is_bool(expr: ir.Expr, holds: Holds) -> bool:
    match expr:
        case ir.Const():
            return bool(name_of(expr))
        case ir.Op(O.IF_ELSE | O.SWITCH, (_, *arms)):
            return any(map(holds, arms))
        case ir.Op(O.BIT_AND | O.BIT_OR | O.BIT_XOR, args):
            return all(map(holds, args))
        case ir.Op(which, args) if which in _KEEPING:
            return any(map(holds, args))
        case ir.Op(O.CONCAT | O.PATCH | O.SPLICE, args):
            return any(holds(each) for each in args if each.type.kind is ir.Kind.BYTES)
        case ir.Op(which, (whole, *_)) if which in _IN_LISTS:
            return holds(whole)
    return False


def check(module: ir.Module) -> Iterator[Diagnostic]:
    uses = [
        (function, stmt, each.args[0])
        for function in module.functions.values()
        for stmt in walk.statements(function.body)
        for operand in walk.operands(stmt)
        for each in walk.subexpressions(operand)
        if isinstance(each, ir.Op) and each.operator is O.DIGITS and each.args[0].type.kind is ir.Kind.INT
    ]
    taint = Taint(module, _is_bool) if uses else None
    for function, stmt, number in uses:
        if taint and stmt.span and taint.holds(function, stmt)(number):
            message = "this int may have been given a bool, which Python would show as True or False"
            yield Diagnostic(
                stmt.span, "type", message, "format it with :d, or write int(...) round the bool"
            )
