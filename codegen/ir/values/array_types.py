"""The types of the operators on arrays and runs."""

from __future__ import annotations

from ..expressions import Expr
from ..expressions import Operator as O
from ..scalars import MAX64, MAX_ITEMS, Kind, Scalar, integer, string

OPERATORS = frozenset((O.LENGTH, O.ITEM, O.ITEMS, O.RANGE, O.REPEATED, O.JOINED, O.UNPACKED, O.PACKED))


def _run(like: Scalar, low: int, high: int) -> Scalar:
    return Scalar(Kind.RUN, min(max(low, 0), MAX64), min(max(high, 0), MAX64), item=like.item)


def type_of(which: O, args: tuple[Expr, ...]) -> Scalar:
    match which, [arg.type for arg in args]:
        case O.ITEM, [*_, like]:
            return like
        case O.ITEMS, [like, *parts]:
            return _run(like, len(parts) // len(like.item), len(parts) // len(like.item))
        case O.RANGE, [_, source, _, count]:
            return _run(source, count.low, min(count.high, MAX_ITEMS))
        case O.REPEATED, [run, times]:
            return _run(run, run.low * times.low, run.high * times.high)
        case O.JOINED, [first, second]:
            return _run(first, first.low + second.low, first.high + second.high)
        case O.UNPACKED, [like, data, width]:
            return _run(like, data.low // width.low, data.high // width.low)
        case O.PACKED, [run, width]:
            return string(Kind.BYTES, run.low * width.low, run.high * width.low)
    return integer(0, MAX_ITEMS)
