"""Arrays, and the expressions that read them.

A value of kind ARRAY is a reference to a sequence that can be changed, so two variables may name one array.
Each item has the same parts, which may be references themselves. Every read takes the global `HEAP` as an
operand, and every change counts as an assignment to it. So whatever keeps the reads and writes of a global in
order does so for arrays too.

A value of kind RUN is some items on their way into an array or a string. No variable holds one.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from .expressions import Const, Expr, Op, Var, null
from .expressions import Operator as O
from .module import Global
from .operators import op
from .scalars import BLOB, Kind, Scalar, array
from .statements import ArrayChange, New, Put, Truncate

HEAP = Var("heap$", BLOB, is_global=True)
HEAP_GLOBAL = Global(HEAP, null(BLOB))
"""A module that has arrays declares this, and shares it with all that it is linked to."""
BARE = array(())
"""Stands for any array inside the type of an item, so that a type can contain itself."""
STORAGE_PREFIX = "heap$"
"""Begins the names of the globals and functions that look after temporary storage."""


def array_of(parts: Iterable[Scalar]) -> Scalar:
    """The type of a reference to an array whose items have these parts."""
    return array(tuple(BARE.or_null(each.nullable) if each.kind is Kind.ARRAY else each for each in parts))


def is_array(expr: Expr) -> bool:
    return expr.type.kind is Kind.ARRAY


def length(of: Expr) -> Expr:
    return op(O.LENGTH, HEAP, of)


def item(of: Expr, position: Expr, part: int, like: Scalar) -> Expr:
    """One part, whose type is `like`, of the item at a position that is inside the array."""
    return op(O.ITEM, HEAP, of, position, part, Const(None, like))


def items_of(like: Scalar, parts: Sequence[Expr] = ()) -> Expr:
    """A run for an array of this type, from the parts of one item after another."""
    return op(O.ITEMS, null(like), *parts)


def range_of(of: Expr, start: Expr | int, count: Expr) -> Expr:
    """A run of items that are all inside an array."""
    return op(O.RANGE, HEAP, of, start, count)


def whole(of: Expr) -> Expr:
    return range_of(of, 0, length(of))


def is_whole(run: Op) -> bool:
    return run == whole(run.args[1])


def repeated(run: Expr, times: Expr) -> Expr:
    """`times` is not negative."""
    return op(O.REPEATED, run, times)


def joined(first: Expr, second: Expr) -> Expr:
    return op(O.JOINED, first, second)


def choices(reference: Expr) -> list[Expr]:
    """The variables and items that a reference may come from."""
    match reference:
        case Op(O.IF_ELSE | O.SWITCH, (_, *arms)):
            return [each for arm in arms if is_array(arm) for each in choices(arm)]
    return [] if isinstance(reference, Const) else [reference]


def parts_in(run: Expr) -> Iterator[tuple[int, Expr]]:
    """What a run may give each part of an item, for an analysis. Packed bytes stand for their parts."""
    parts = run.type.item
    match run:
        case Op(O.ITEMS, (_, *values)):
            yield from ((n % len(parts), value) for n, value in enumerate(values))
        case Op(O.RANGE, (_, source, start, _)):
            yield from ((n, item(source, start, n, like)) for n, like in enumerate(parts))
        case Op(O.UNPACKED, (_, data, _)):
            yield from ((n, data) for n in range(len(parts)))
        case Op(_, args):
            yield from (each for arg in args if arg.type.kind is Kind.RUN for each in parts_in(arg))


def parts_written(stmt: New | ArrayChange) -> Iterable[tuple[int, Expr]]:
    if isinstance(stmt, Truncate):
        return ()
    return stmt.parts if isinstance(stmt, Put) else parts_in(stmt.run)
