"""Keeps track of which line an error belongs to, when several lines become one statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from .. import ir
from ..diagnostics import Span
from ..ir import walk
from ..ir.operators import may_fail

_OVERFLOW = "OverflowError"


def with_blame(merged: ir.Stmt, parts: Sequence[ir.Stmt]) -> ir.Stmt:
    """`merged` does the work of `parts`, which ran in this order."""
    place = merged.span
    if place is None or all(each.span is place and not place.raisers for each in parts):
        return merged
    raisers = tuple(raiser for part in parts for raiser in _raisers(part))
    if not place.raisers and all(span.is_beside(place) for _, span in raisers):
        return merged
    return attrs.evolve(merged, span=attrs.evolve(place, raisers=raisers))


def _raisers(stmt: ir.Stmt) -> Sequence[tuple[str, Span]]:
    if stmt.span is None:
        return ()
    return stmt.span.raisers or [(kind, stmt.span) for kind in dict.fromkeys(_kinds(stmt))]


def _kinds(stmt: ir.Stmt) -> Iterator[str]:
    for operand in walk.operands(stmt):
        if ir.can_raise(operand):
            yield _OVERFLOW
            for expr in walk.subexpressions(operand):
                if isinstance(expr, ir.Op) and may_fail(expr):
                    yield "IndexError" if expr.operator is ir.Operator.INDEX else "ZeroDivisionError"
    if isinstance(stmt, ir.Raise):
        yield stmt.kind
