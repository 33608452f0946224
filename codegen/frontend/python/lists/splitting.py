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
    cutter = _Cutter(cx, pieces)
    return tuple_of([cutter.next(ir.const(n == count - 1)) for n in range(count)])


class _Cutter:
    """Takes pieces from the text's UTF-8, as Firebird counts its way to any place in a str."""

    def __init__(self, cx: Context, pieces: Value) -> None:
        self.cx = cx
        self.data, self.separator = (cx.freeze(op(O.ENCODE, each), "octets") for each in pieces.parts[:2])
        self.start = cx.names.var("start", ir.scalars.integer(0, 2 * ir.scalars.MAX_BYTES))
        cx.emit(ir.Assign(self.start, ir.ZERO))

    def next(self, is_last: ir.Expr) -> Value:
        cx, data, start = self.cx, self.data, self.start
        found = op(O.MAX, op(O.FIND, data, self.separator, start), 0)
        end = cx.freeze(op(O.IF_ELSE, is_last, op(O.LEN, data), found), "end")
        octets = op(O.SLICE, data, start, op(O.MAX, op(O.SUB, end, start), 0))
        piece = cx.freeze(op(O.RECODE, octets, ir.const("UTF8")), "piece")
        cx.emit(ir.Assign(start, op(O.ADD, end, op(O.LEN, self.separator))))
        return Value(types.Str(), (piece,))


def iterate(cx: Context, pieces: Value, each: Callable[[Value], object], *, backwards: bool = False) -> None:
    if backwards:
        iteration.iterate_operand(cx, as_list(cx, pieces, None, None), each, backwards=True)
        return
    pieces = cx.frozen(pieces, "pieces")
    cutter, count = _Cutter(cx, pieces), pieces.parts[2]
    with primitives.each_position(cx, count) as position:
        each(cutter.next(op(O.EQ, op(O.ADD, position, 1), count)))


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
