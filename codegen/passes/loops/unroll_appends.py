"""Append four rounds' worth at once, in a loop that only builds a string.

    loop:                               loop:
        if i >= n: break                    if i >= n - 3: break
        s = s + f(x)             =>         s = s + (f(x) + f(x + dx) + f(x + dx2) + f(x + dx3))
        x = x + dx                          x = x + dx4
        i = i + 1                           i = i + 4
                                        ...and then the loop as it was, for the rest

A round costs about as much as a small piece does, and each append copies the string. Safe because the pieces
are worked out in the same order from the same values, and none reads the string. The new loop also stops
before the string could outgrow its `MaxLen`, so it needs no check of that.
"""

from __future__ import annotations

import functools

from doomc.codegen import ir
from doomc.codegen.analysis.counted_loops import CountedLoop, counted_loop
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..environment import Environment, each_function

_ROUNDS = 4
_LONGEST_PIECE = 64
_LARGEST_PIECE = 32
"""In operators and operands. Beside a larger piece, the round itself costs little."""


@each_function
def unroll_appends(function: ir.Function, _: Environment) -> ir.Function:
    names = functools.cache(lambda: ir.Names.of(function))

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        loop = counted_loop(stmt)
        if loop is None or (append := _append_in(loop)) is None:
            return (stmt,)
        most_rounds = (loop.stop.type.high - loop.counter.type.low) // loop.stride
        return (*_unrolled(loop, append, names()), stmt) if most_rounds >= 2 * _ROUNDS else (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _append_in(loop: CountedLoop) -> ir.Op | None:
    value = loop.work.value
    if isinstance(value, ir.Op) and value.operator is O.NARROW and value.args[1] == ir.ZERO:
        value = value.args[0]
    match value:
        case ir.Op(O.CONCAT, (whole, piece)) if whole == loop.work.target and whole not in walk.variables(
            piece
        ):
            parts = list(walk.subexpressions(piece))
            is_small = 0 < piece.type.high <= _LONGEST_PIECE and len(parts) <= _LARGEST_PIECE
            return value if is_small else None
    return None


def _unrolled(loop: CountedLoop, append: ir.Op, names: ir.Names) -> ir.Body:
    span, (whole, piece) = loop.loop.span, append.args
    multiples: dict[ir.Expr, ir.Assign] = {}

    def times(step: ir.Expr, rounds: int) -> ir.Expr:
        product = op(O.MUL, step, rounds) if rounds > 1 else step
        if isinstance(product, ir.Op) and product not in multiples:
            multiples[product] = ir.Assign(names.var("stride", product.type), product, span=span)
        return multiples[product].target if product in multiples else product

    def later(var: ir.Var, rounds: int) -> ir.Expr:
        """What is known of the variable here is true in each round."""
        if rounds == 0 or var.name not in loop.steps:
            return var
        return ir.Op(O.ADD, (var, times(loop.steps[var.name], rounds)), var.type)

    pieces = [walk.substitute(piece, functools.partial(later, rounds=n)) for n in range(_ROUNDS)]
    value = op(O.CONCAT, whole, functools.reduce(functools.partial(op, O.CONCAT), pieces))
    stop, checked = loop.stop, loop.work.value
    if checked is not append and isinstance(checked, ir.Op):
        room = op(O.SUB, checked.args[2], op(O.LEN, whole))
        rounds = room if piece.type.high == 1 else op(O.TRUNC_DIV, room, piece.type.high)
        reach = rounds if loop.stride == 1 else op(O.MUL, rounds, loop.stride)
        stop = op(O.MIN, stop, op(O.ADD, loop.counter, reach))
    assert isinstance(value, ir.Op)
    work = ir.Assign(loop.work.target, ir.Op(value.operator, value.args, checked.type), span=loop.work.span)

    last = op(O.SUB, stop, (_ROUNDS - 1) * loop.stride)
    limit = names.var("limit", last.type)
    steps = {name: times(step, _ROUNDS) for name, step in loop.steps.items()}
    quick = loop.rebuilt(names.fresh("unrolled"), limit, work, steps)
    return (
        ir.Assign(limit, last, span=span),
        ir.If(op(O.LT, loop.counter, limit), (*multiples.values(), quick), span=span),
    )
