"""Collect what a loop writes to neighbouring items of a string, and write it at once.

    loop:                                       first = i
        if i >= n: break                        run = ""
        s = patch(s, i, f(i))        =>         loop:
        i = i + 1                                   if i >= n: break
                                                    run = run + f(i)
                                                    i = i + 1
                                                s = patch(s, first, run)

Each patch copies the whole string. If every item is given the same value, no loop is left. Safe because no
piece reads the string, and an error ends the call. Where the position is checked, the new loop takes only
the items that are inside the string, and the old loop follows it, to raise or to count from the end.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from doomc.codegen import ir
from doomc.codegen.analysis.counted_loops import CountedLoop, counted_loop
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..environment import Environment, each_function

_FEWEST_ROUNDS = 8


class _Write(NamedTuple):
    """A `piece` goes to a `position` in `whole`. If that is checked, it is against `length`."""

    whole: ir.Expr
    position: ir.Expr
    length: ir.Expr | None
    piece: ir.Expr


@each_function
def gather_patches(function: ir.Function, _: Environment) -> ir.Function:
    names = functools.cache(lambda: ir.Names.of(function))

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        loop = counted_loop(stmt)
        if loop is None or loop.stride != 1 or (write := _write_in(loop)) is None:
            return (stmt,)
        if loop.stop.type.high - loop.counter.type.low < _FEWEST_ROUNDS:
            return (stmt,)
        gathered = _gathered(loop, write, names())
        return (gathered,) if write.length is None else (gathered, stmt)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _write_in(loop: CountedLoop) -> _Write | None:
    match loop.work.value:
        case ir.Op(O.PATCH, (whole, index, piece)) if whole == loop.work.target:
            width = piece.type.low
        case _:
            return None
    if (
        whole in walk.variables(piece)
        or not 0 < width == piece.type.high
        or whole.type.kind is not ir.Kind.BYTES
    ):
        return None
    if width > 1:
        if not (isinstance(index, ir.Op) and index.operator is O.MUL and index.args[1] == ir.const(width)):
            return None
        index = index.args[0]
    count = None
    if isinstance(index, ir.Op) and index.operator is O.INDEX:
        index, count = index.args
        # A patch keeps the length.
        length = op(O.LEN, whole)
        if loop.changes(count) and count not in (length, op(O.TRUNC_DIV, length, width)):
            return None
    return _Write(whole, index, count, piece) if _rises_by_one(loop, index) else None


def _rises_by_one(loop: CountedLoop, index: ir.Expr) -> bool:
    match index:
        case ir.Var(name):
            return loop.steps.get(name) == ir.ONE
        case ir.Op(O.ADD | O.SUB as which, (left, right)) if not ir.can_raise(index):
            if not loop.changes(right):
                return _rises_by_one(loop, left)
            return which is O.ADD and not loop.changes(left) and _rises_by_one(loop, right)
    return False


def _gathered(loop: CountedLoop, write: _Write, names: ir.Names) -> ir.Stmt:
    span, width, counter = loop.loop.span, write.piece.type.low, loop.counter
    items = write.whole.type.high // width
    first = names.var("first", scalars.integer(0, items))
    applies, stop = op(O.LT, counter, loop.stop), loop.stop
    body: list[ir.Stmt] = [ir.Assign(first, _known(write.position, first.type), span=span)]
    if write.length is not None:
        applies = ir.all_of(applies, op(O.GE, write.position, 0), op(O.LT, write.position, write.length))
        inside = op(O.MIN, stop, op(O.ADD, counter, op(O.SUB, write.length, first)))
        stop = names.var("limit", inside.type)
        body.append(ir.Assign(stop, inside, span=span))

    run: ir.Expr
    if len(loop.steps) == 1 and not loop.changes(write.piece):
        rounds = _known(op(O.SUB, stop, counter), scalars.integer(1, max(items, 1)))
        run = op(O.REPEAT, write.piece, rounds)
        after: ir.Body = (ir.Assign(counter, _known(stop, counter.type), span=span),)
    else:
        run, after = names.var("run", scalars.string(ir.Kind.BYTES, 0, write.whole.type.high)), ()
        append = ir.Assign(run, ir.Op(O.CONCAT, (run, write.piece), run.type), span=loop.work.span)
        body += [
            ir.Assign(run, ir.const(b""), span=span),
            loop.rebuilt(names.fresh("gather"), stop, append, loop.steps),
        ]
    start = first if width == 1 else op(O.MUL, first, width)
    patch = ir.Assign(loop.work.target, op(O.PATCH, write.whole, start, run), span=loop.work.span)
    return ir.If(applies, (*body, patch, *after), span=span)


def _known(expr: ir.Expr, known: ir.Scalar) -> ir.Expr:
    """The same expression, with a range that the tests before it have shown."""
    if isinstance(expr, ir.Op):
        return ir.Op(expr.operator, expr.args, expr.type.meet(known))
    return expr.typed(expr.type.meet(known)) if isinstance(expr, ir.Var) else expr
