"""`collections.deque`. Its items are the end of an array, so that there is room to add and take at the front.

A second array has one item: the position of the first, how often the deque has changed, and its `maxlen`.
"""

from __future__ import annotations

import ast

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op

from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import as_integer, coerce
from ..core.refusals import RefusalError
from ..core.values import NONE, Each, Value
from ..lists import making, primitives
from ..program import layout, types
from . import item_types, references

_FIRST, _CHANGES, _MAXLEN = range(3)
_OPTIONAL_INT = types.Optional(types.INT)
_SPARE = 8


class Deque:
    def __init__(self, cx: Context, value: Value) -> None:
        assert isinstance(value.type, types.Deque)
        self.cx, self.value = cx, cx.frozen(value, "deque")
        self.kind = references.as_list(value.type)
        self.items, self._counts = Value(self.kind, self.value.parts[:1]), self.value.parts[1]

    def count(self, which: int) -> ir.Expr:
        return arrays.item(self._counts, ir.ZERO, which, self._counts.type.item[which])

    @property
    def size(self) -> ir.Expr:
        return references.length(self.value)

    def changed(self, first: ir.Expr | None = None) -> None:
        changes = (_CHANGES, op(O.BIT_AND, op(O.ADD, self.count(_CHANGES), 1), layout.CHANGES.high))
        moved = [] if first is None else [(_FIRST, op(O.NARROW, first, 0, layout.COUNT.high))]
        self.cx.emit(ir.Put(self._counts, (*moved, changes), ir.ZERO))

    def position_of(self, index: Value) -> ir.Expr:
        inside = op(O.INDEX, as_integer(self.cx, index).expr, self.size)
        return self.cx.freeze(op(O.ADD, self.count(_FIRST), inside), "position")

    def is_overfull(self) -> ir.Expr:
        most = self.cx.freeze(self.count(_MAXLEN), "maxlen")
        return ir.all_of(ir.negate(op(O.IS_NULL, most)), op(O.GT, self.size, most))

    def drop_last(self) -> None:
        primitives.truncate(self.cx, self.items, op(O.MAX, op(O.SUB, primitives.length(self.items), 1), 0))
        self.changed()

    def drop_first(self) -> None:
        """The room at the front is given back once it is well over what `appendleft` would make."""
        cx = self.cx
        first = cx.freeze(op(O.ADD, self.count(_FIRST), 1), "first")

        def close_up() -> None:
            primitives.splice(cx, self.items, ir.ZERO, first, primitives.run_of(self.kind))
            self.changed(ir.ZERO)

        is_wasteful = op(O.GT, first, op(O.ADD, op(O.MUL, self.size, 2), 2 * _SPARE))
        cx.emit(ir.If(is_wasteful, cx.body(close_up), cx.body(lambda: self.changed(first))))


def new(cx: Context, kind: types.Deque, maxlen: Value) -> Value:
    most = cx.frozen(coerce(cx, maxlen, _OPTIONAL_INT), "maxlen").expr
    if maxlen != NONE:
        is_negative = ir.all_of(ir.negate(op(O.IS_NULL, most)), op(O.LT, most, 0))
        cx.fail("ValueError", "maxlen must be non-negative", when=is_negative)
    items, counts = (cx.temporary("deque" + end, part) for end, part in layout.parts_of(kind))
    cx.emit(ir.New(items, arrays.items_of(items.type)))
    cx.emit(ir.New(counts, arrays.items_of(counts.type, [ir.ZERO, ir.ZERO, most])))
    return Value(kind, (items, counts))


def construct(cx: Context, node: ast.Call, expect: types.Type | None) -> Value:
    given = dict(zip(("iterable", "maxlen"), node.args, strict=False))
    given |= {each.arg or "**": each.value for each in node.keywords}
    if len(given) != len(node.args) + len(node.keywords) or not given.keys() <= {"iterable", "maxlen"}:
        raise RefusalError("arguments", "wrong arguments for deque()", "write deque(items, maxlen)")
    kind = item_types.deque_made_at(cx, node, expect)
    source = given.get("iterable")
    if "maxlen" not in given:
        made = new(cx, kind, NONE)
        if source:
            iteration.iterate(cx, source, lambda item: append(cx, made, item))
        return made
    operands = dict(zip(given, expressions.operands(cx, list(given.values())), strict=True))
    made = new(cx, kind, expressions.as_value(cx, operands["maxlen"]))
    if source:
        iteration.iterate_operand(cx, operands["iterable"], lambda item: append(cx, made, item))
    return made


def maxlen(cx: Context, whole: Value) -> Value:
    return Value(_OPTIONAL_INT, (Deque(cx, whole).count(_MAXLEN),))


def item(cx: Context, whole: Value, index: Value) -> Value:
    deque = Deque(cx, whole)
    return cx.frozen(primitives.item_at(cx, deque.items, deque.position_of(index)), "item")


def store(cx: Context, whole: Value, index: Value, value: Value) -> None:
    deque = Deque(cx, whole)
    parts = [cx.freeze(each) for each in making.item_parts(cx, deque.kind, value)]
    primitives.put(cx, deque.items, deque.position_of(index), parts)


def append(cx: Context, whole: Value, item: Value, /) -> Value:
    deque = Deque(cx, whole)
    primitives.append(cx, deque.items, making.item_parts(cx, deque.kind, item))
    cx.emit(ir.If(deque.is_overfull(), cx.body(deque.drop_first), cx.body(deque.changed)))
    return NONE


def appendleft(cx: Context, whole: Value, item: Value, /) -> Value:
    deque = Deque(cx, whole)
    parts = [cx.freeze(each) for each in making.item_parts(cx, deque.kind, item)]

    def make_room() -> None:
        room = cx.freeze(op(O.ADD, deque.size, _SPARE), "room")
        filling = arrays.repeated(primitives.run_of(deque.kind, parts), room)
        primitives.splice(cx, deque.items, ir.ZERO, ir.ZERO, filling)
        deque.changed(room)

    cx.emit(ir.If(op(O.EQ, deque.count(_FIRST), 0), cx.body(make_room)))
    deque.changed(op(O.SUB, deque.count(_FIRST), 1))
    primitives.put(cx, deque.items, cx.freeze(deque.count(_FIRST), "first"), parts)
    cx.emit(ir.If(deque.is_overfull(), cx.body(deque.drop_last)))
    return NONE


def pop(cx: Context, whole: Value, /, *, at_front: bool = False) -> Value:
    deque = Deque(cx, whole)
    taken = item(cx, deque.value, Value(types.INT, (ir.const(0 if at_front else -1),)))
    if at_front:
        deque.drop_first()
    else:
        deque.drop_last()
    return taken


def clear(cx: Context, whole: Value, /) -> Value:
    deque = Deque(cx, whole)

    def empty() -> None:
        primitives.truncate(cx, deque.items, ir.ZERO)
        deque.changed(ir.ZERO)

    cx.emit(ir.If(op(O.GT, deque.size, 0), cx.body(empty)))
    return NONE


def copy(cx: Context, whole: Value, /) -> Value:
    parts = cx.frozen(whole).parts
    made = tuple(cx.temporary("deque", part.type.or_null(False)) for part in parts)
    cx.emit(*(ir.New(var, arrays.whole(part)) for var, part in zip(made, parts, strict=True)))
    return Value(whole.type, made)


def iterate(cx: Context, whole: Value, each: Each, *, backwards: bool = False) -> None:
    deque, label, span = Deque(cx, whole), cx.names.fresh("items"), cx.span
    changes, first = cx.freeze(deque.count(_CHANGES), "changes"), cx.freeze(deque.count(_FIRST), "first")
    stop, position = cx.freeze(primitives.length(deque.items), "stop"), cx.names.var("position", layout.LINK)
    cx.emit(ir.Assign(position, op(O.SUB, stop, 1) if backwards else first))

    def one_round() -> None:
        # CPython's two iterators make these tests in opposite orders.
        cx.emit(*([ir.If(op(O.LT, position, first), (ir.Break(label),))] if backwards else []))
        cx.fail(
            "RuntimeError", "deque mutated during iteration", when=op(O.NE, deque.count(_CHANGES), changes)
        )
        cx.emit(*([] if backwards else [ir.If(op(O.GE, position, stop), (ir.Break(label),))]))
        each(cx.frozen(primitives.item_at(cx, deque.items, position), "item"))
        cx.emit(ir.Assign(position, op(O.ADD, position, -1 if backwards else 1), span=span))

    cx.emit(ir.Loop(label, cx.body(one_round), span=span))
