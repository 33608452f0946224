"""What a test tells about the variables in it."""

from __future__ import annotations

from collections.abc import Iterator

from .. import ir
from ..ir import Operator as O
from ..ir.operators import MIRRORED, OPPOSITE


def implied(condition: ir.Expr, holds: bool) -> Iterator[ir.Var]:
    """Variables, each typed with what is known of it once the condition has come out this way."""
    match condition:
        case ir.Op(O.NOT, (inner,)):
            yield from implied(inner, not holds)
        case ir.Op(O.AND | O.OR as which, (left, right)) if holds == (which is O.AND):
            yield from implied(left, holds)
            yield from implied(right, holds)
        case ir.Op(O.IS_NULL, (ir.Var() as var,)) if not holds:
            yield var.typed(var.type.or_null(False))
        case ir.Op(O.SAME, (left, right)) if holds:
            yield from _bounded(O.EQ, left, right.type)
            yield from _bounded(O.EQ, right, left.type)
        case ir.Op(O.ONE_OF, (subject, *options)) if holds:
            yield from _bounded(O.EQ, subject, options[0].type.join(options[-1].type))
        case ir.Op(which, (left, right)) if which in OPPOSITE and left.type.kind is ir.Kind.INT:
            relation = which if holds else OPPOSITE[which]
            yield from _bounded(relation, left, right.type)
            yield from _bounded(MIRRORED[relation], right, left.type)


def _bounded(relation: O, subject: ir.Expr, other: ir.Scalar) -> Iterator[ir.Var]:
    if isinstance(subject, ir.Op) and subject.operator is O.LEN:
        subject = subject.args[0]
    elif subject.type.kind is not ir.Kind.INT:
        return
    if not isinstance(subject, ir.Var):
        return
    low, high = subject.type.low, subject.type.high
    if relation in (O.EQ, O.LE, O.LT):
        high = min(high, other.high - (relation is O.LT))
    if relation in (O.EQ, O.GE, O.GT):
        low = max(low, other.low + (relation is O.GT))
    if relation is O.NE and other.low == other.high:
        low, high = low + (low == other.low), high - (high == other.low)
    if low <= high:
        yield subject.typed(ir.Scalar(subject.type.kind, low, high, subject.type.nullable and other.nullable))


def decided(relation: O, left: ir.Scalar, right: ir.Scalar) -> bool | None:
    """The outcome of comparing two integers, if their ranges settle it."""
    if relation in (O.GT, O.GE):
        return decided(MIRRORED[relation], right, left)
    if relation in (O.EQ, O.NE):
        if left.high < right.low or right.high < left.low:
            return relation is O.NE
        return relation is O.EQ if left.low == left.high == right.low == right.high else None
    strict = relation is O.LT
    if left.high + strict <= right.low:
        return True
    return False if left.low + strict > right.high else None
