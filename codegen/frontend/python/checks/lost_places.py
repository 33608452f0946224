"""A Decimal with no `Numeric` has Python's own places, unless it comes from one that SQL has padded.

    rate = Decimal("0.2") if reduced else Decimal("0.25")     # SQL holds 0.20
    str(net * rate)

The values are equal, so this is refused only where one is turned into text.
"""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.taint import Holds, Taint
from doomc.codegen.diagnostics import Diagnostic
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk


def _has_other_places(expr: ir.Expr, holds: Holds) -> bool:
    if not isinstance(expr, ir.Op) or expr.type.kind is not ir.Kind.DECFLOAT or expr.operator is O.NORMALIZE:
        return False
    return expr.args[1] == ir.FALSE if expr.operator is O.TO_DECFLOAT else any(map(holds, expr.args))


def check(module: ir.Module) -> Iterator[Diagnostic]:
    uses = [
        (function, stmt, each.args[0])
        for function in module.functions.values()
        for stmt in walk.statements(function.body)
        for operand in walk.operands(stmt)
        for each in walk.subexpressions(operand)
        if isinstance(each, ir.Op) and each.operator is O.DECFLOAT_TEXT and each.args[1] == ir.TRUE
    ]
    taint = Taint(module, _has_other_places) if uses else None
    for function, stmt, number in uses:
        if taint and stmt.span and taint.holds(function, stmt)(number):
            message = "Python may show this Decimal with fewer places than SQL has kept"
            yield Diagnostic(stmt.span, "scale", message, 'say how many places to show: `f"{price:.2f}"`')
