"""What `str.split` gives: a list or, where its pieces are only looked at, the text that they are in."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import expressions, iteration
from ..core.context import Context
from ..core.values import Value, tuple_of
from ..program import source, types
from . import item_types, making, primitives


def piece(pieces: Value, position: ir.Expr) -> Value:
    """The piece at a position that is inside them."""
    text, separator, count = pieces.parts
    return Value(types.Str(), (op(O.PIECE, text, separator, position, count),))


def unpacked(cx: Context, pieces: Value, count: int) -> Value:
    pieces = cx.frozen(pieces)
    cx.fail("ValueError", f"expected {count} values to unpack", when=op(O.NE, pieces.parts[2], count))
    return tuple_of([piece(pieces, ir.const(n)) for n in range(count)])


def iterate(cx: Context, pieces: Value, each: Callable[[Value], object], *, backwards: bool = False) -> None:
    if backwards:
        iteration.iterate_operand(cx, as_list(cx, pieces, None, None), each, backwards=True)
        return
    text, separator, count = cx.frozen(pieces, "pieces").parts
    rest = cx.names.var("rest", text.type._replace(low=0))
    cx.emit(ir.Assign(rest, text))
    with primitives.each_position(cx, count) as position:
        is_last = op(O.EQ, op(O.ADD, position, 1), count)
        end = cx.freeze(
            op(O.IF_ELSE, is_last, op(O.LEN, rest), op(O.MAX, op(O.FIND, rest, separator, 0), 0)), "end"
        )
        first = cx.freeze(op(O.SLICE, rest, 0, end), "piece")
        cx.emit(ir.Assign(rest, op(O.SLICE, rest, op(O.ADD, end, op(O.LEN, separator)), rest.type.high)))
        each(Value(types.Str(), (first,)))


def as_list(cx: Context, pieces: Value, node: ast.expr | None, expect: types.Type | None) -> Value:
    return making.built(cx, item_types.made_at(cx, node, expect), functools.partial(iterate, cx, pieces))


def needs_no_list(cx: Context, target: ast.expr, node: ast.expr) -> bool:
    """Whether `target = node` is a split that is unpacked, or given to a local that is only looked at."""
    if not (
        isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "split"
    ):
        return False
    if isinstance(target, ast.Tuple | ast.List):
        return not any(isinstance(each, ast.Starred) for each in target.elts)
    definition = source.definition_of(cx.scope.function)
    if not isinstance(target, ast.Name) or not definition or target.id in cx.scope.bound:
        return False
    looked_at = {target, *filter(None, (_looked_at(cx, each) for each in ast.walk(definition)))}
    return all(each in looked_at for each in ast.walk(definition) if getattr(each, "id", None) == target.id)


def _looked_at(cx: Context, node: ast.AST) -> ast.expr | None:
    """The operand of which this takes the length, the truth, each piece in turn, or one that it names."""
    match node:
        case ast.Subscript(whole, ast.Constant() | ast.UnaryOp(_, ast.Constant()), ast.Load()):
            return whole
        case ast.Call(function, [whole]) if expressions.static(cx, function) is len:
            return whole
        case ast.For(_, whole) | ast.comprehension(_, whole) | ast.If(whole) | ast.UnaryOp(ast.Not(), whole):
            return whole
    return None
