"""The hash table behind every dict and set. It is three arrays.

| Array   | Each item                                                                              |
|---------|----------------------------------------------------------------------------------------|
| entries | A hash, the position of the next entry in its bucket, a key and a value                |
| buckets | The position of its first entry                                                        |
| counts  | The only one: the size, how often the keys have changed, and the first entry to look at |

Entries are in the order of their insertion, which is a dict's order. A deleted one leaves its bucket, and
stays with a hash of -1 until the table is rebuilt.
"""

from __future__ import annotations

import collections
from collections.abc import Callable

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op

from ..core import comparisons
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Value
from ..lists import primitives
from ..program import layout, types
from . import hashing

_HASH, _NEXT, _KEY = range(3)
_SIZE, _CHANGES, _FIRST = range(3)
_ABSENT = ir.const(-1)
_SPARE = 7
"""How many more entries than buckets there may be. So a small table has one bucket, and is cheap to make."""
_GROWTH = 3


@attrs.frozen
class Search:
    """Where a key is, or -1."""

    key: Value
    hash: ir.Expr
    position: ir.Var

    @property
    def is_found(self) -> ir.Expr:
        return op(O.GE, self.position, 0)


def new(cx: Context, kind: types.Dict, like: Value | None = None) -> Value:
    """An empty table, or a copy of one whose entries are of the same type."""
    made = tuple(
        cx.temporary(kind.flavour.__name__.lower() + end, part) for end, part in layout.parts_of(kind)
    )
    for n, var in enumerate(made):
        cx.emit(ir.New(var, arrays.whole(like.parts[n]) if like else empty(var, n)))
    return Value(kind, made)


def empty(array: ir.Var, number: int) -> ir.Expr:
    """The items of one of the arrays of an empty table."""
    contents: tuple[list[ir.Expr], ...] = ([], [_ABSENT], [ir.ZERO] * 3)
    return arrays.items_of(array.type, contents[number])


class HashTable:
    def __init__(self, cx: Context, value: Value) -> None:
        kind = value.type.of if isinstance(value.type, types.View) else value.type
        assert isinstance(kind, types.Dict)
        self.cx, self.kind = cx, kind
        self.value = Value(kind, cx.frozen(value, "table").parts)
        self._entries, self._buckets, self._counts = self.value.parts
        self._first_of_value = _KEY + len(layout.scalars_of(kind.key))

    def _count(self, which: int) -> ir.Expr:
        return arrays.item(self._counts, ir.ZERO, which, self._counts.type.item[which])

    def _link(self, position: ir.Expr, which: int) -> ir.Expr:
        return arrays.item(self._entries, position, which, self._entries.type.item[which])

    def _head(self, bucket: ir.Expr) -> ir.Expr:
        return arrays.item(self._buckets, bucket, 0, layout.LINK)

    def _bucket(self, code: ir.Expr) -> ir.Expr:
        count = op(O.MAX, arrays.length(self._buckets), 1)
        return self.cx.freeze(op(O.TRUNC_MOD, code, count), "bucket")

    def _read(self, position: ir.Expr, first: int, kind: types.Type) -> Value:
        if kind == types.UNKNOWN:
            name, example = (
                self.kind.flavour.__name__,
                types.describe(attrs.evolve(self.kind, key=types.Str())),
            )
            hint = f"annotate it, as in `found: {example.replace(types.describe(kind), 'int')} = ...`"
            raise RefusalError("annotation", f"nothing shows what this empty {name} holds", hint)
        parts = enumerate(layout.scalars_of(kind), first)
        return Value(kind, tuple(arrays.item(self._entries, position, n, like) for n, like in parts))

    @property
    def size(self) -> ir.Expr:
        return self._count(_SIZE)

    def key_at(self, position: ir.Expr) -> Value:
        return self._read(position, _KEY, self.kind.key)

    def value_at(self, position: ir.Expr) -> Value:
        return self._read(position, self._first_of_value, self.kind.value)

    def _resize(self, size: ir.Expr, *others: tuple[int, ir.Expr]) -> None:
        changes = op(O.BIT_AND, op(O.ADD, self._count(_CHANGES), 1), layout.CHANGES.high)
        # The caller knows that the size is in range, and the ranges don't.
        size = op(O.NARROW, size, 0, layout.COUNT.high)
        self.cx.emit(ir.Put(self._counts, ((_SIZE, size), (_CHANGES, changes), *others), ir.ZERO))

    def search(self, key: Value) -> Search:
        cx, key = self.cx, self.cx.frozen(key, "key")
        hashing.check_hashable(key.type)
        position = cx.names.var("entry", layout.LINK)
        if self.kind.key == types.UNKNOWN:
            cx.emit(ir.Assign(position, _ABSENT))
            return Search(key, ir.ZERO, position)
        code = hashing.hash_of(cx, key, self.kind.key)
        cx.emit(ir.Assign(position, self._head(self._bucket(code))))
        with primitives.loop_until(cx, op(O.LT, position, 0), "search") as found:
            comparing, is_equal = cx.capture(lambda: comparisons.equal(cx, self.key_at(position), key))
            leaving = ir.If(is_equal, (ir.Break(found, span=cx.span),), span=cx.span)
            cx.emit(ir.If(op(O.EQ, self._link(position, _HASH), code), (*comparing, leaving)))
            cx.emit(ir.Assign(position, self._link(position, _NEXT)))
        return Search(key, code, position)

    def replace(self, position: ir.Expr, value: Value) -> None:
        if value.parts:
            self.cx.emit(ir.Put(self._entries, tuple(enumerate(value.parts, self._first_of_value)), position))

    def add(self, absent: Search, value: Value) -> None:
        """Add a key that was not found. It and the value have the table's types, and can't raise."""
        cx, count = self.cx, arrays.length(self._entries)
        is_full = op(O.GE, count, op(O.ADD, arrays.length(self._buckets), _SPARE))
        cx.emit(ir.If(is_full, cx.body(self._rebuild)))
        bucket = self._bucket(absent.hash)
        entry = (absent.hash, cx.freeze(self._head(bucket), "next"), *absent.key.parts, *value.parts)
        cx.emit(ir.Assign(absent.position, count))
        cx.emit(ir.Extend(self._entries, arrays.items_of(self._entries.type, entry)))
        cx.emit(ir.Put(self._buckets, ((0, absent.position),), bucket))
        self._resize(op(O.ADD, self.size, 1))

    def _empty_buckets(self, count: ir.Expr) -> None:
        empty = arrays.repeated(arrays.items_of(self._buckets.type, [_ABSENT]), count)
        self.cx.emit(ir.Truncate(self._buckets, ir.ZERO), ir.Extend(self._buckets, empty))

    def _rebuild(self) -> None:
        """Close the gaps between the entries, and share them among as many buckets as their number needs."""
        cx, kept = self.cx, self.cx.names.var("kept", layout.COUNT)
        self._empty_buckets(cx.freeze(op(O.ADD, op(O.MUL, self.size, _GROWTH), 1), "buckets"))
        cx.emit(ir.Assign(kept, ir.ZERO))

        def move(position: ir.Expr, code: ir.Expr) -> None:
            held = (*self.key_at(position).parts, *self.value_at(position).parts)
            moved = enumerate((cx.freeze(each, "moved") for each in held), _KEY)
            cx.emit(ir.Put(self._entries, ((_HASH, code), *moved), kept))

        def keep(position: ir.Expr, code: ir.Expr) -> None:
            bucket = self._bucket(op(O.MAX, code, 0))
            cx.emit(ir.If(op(O.NE, kept, position), cx.body(lambda: move(position, code))))
            cx.emit(ir.Put(self._entries, ((_NEXT, cx.freeze(self._head(bucket), "next")),), kept))
            cx.emit(ir.Put(self._buckets, ((0, kept),), bucket), ir.Assign(kept, op(O.ADD, kept, 1)))

        with primitives.each_position(cx, arrays.length(self._entries)) as position:
            code = cx.freeze(self._link(position, _HASH), "hash")
            cx.emit(ir.If(op(O.GE, code, 0), cx.body(lambda: keep(position, code))))
        cx.emit(ir.Truncate(self._entries, kept), ir.Put(self._counts, ((_FIRST, ir.ZERO),), ir.ZERO))

    def remove(self, position: ir.Expr) -> None:
        cx, before = self.cx, self.cx.names.var("before", layout.LINK)
        bucket = self._bucket(op(O.MAX, self._link(position, _HASH), 0))
        after = cx.freeze(self._link(position, _NEXT), "next")

        def unlink() -> None:
            with primitives.loop_until(cx, op(O.EQ, self._link(before, _NEXT), position), "unlink"):
                cx.emit(ir.Assign(before, self._link(before, _NEXT)))
            cx.emit(ir.Put(self._entries, ((_NEXT, after),), before))

        cx.emit(ir.Assign(before, self._head(bucket)))
        is_first = cx.body(lambda: cx.emit(ir.Put(self._buckets, ((0, after),), bucket)))
        cx.emit(ir.If(op(O.EQ, before, position), is_first, cx.body(unlink)))
        cx.emit(ir.Put(self._entries, ((_HASH, _ABSENT),), position))
        self._resize(op(O.SUB, self.size, 1))

    def clear(self) -> None:
        self.cx.emit(ir.Truncate(self._entries, ir.ZERO))
        self._empty_buckets(ir.ONE)
        self.cx.emit(ir.If(op(O.GT, self.size, 0), self.cx.body(lambda: self._resize(ir.ZERO))))
        self.cx.emit(ir.Put(self._counts, ((_FIRST, ir.ZERO),), ir.ZERO))

    def _skip_deleted(self, position: ir.Var, step: int) -> ir.Expr:
        """Gives whether the position is then past the end."""
        is_past = op(O.GE, position, arrays.length(self._entries)) if step > 0 else op(O.LT, position, 0)

        def lower(label: str) -> None:
            with primitives.loop_until(self.cx, is_past, "deleted"):
                self.cx.emit(ir.If(op(O.GE, self._link(position, _HASH), 0), (ir.Break(label),)))
                self.cx.emit(ir.Assign(position, op(O.ADD, position, step)))

        self.cx.labelled("entry", lower)
        return is_past

    def _start(self, *, backwards: bool) -> ir.Var:
        position = self.cx.names.var("entry", layout.LINK)
        last = op(O.SUB, arrays.length(self._entries), 1)
        self.cx.emit(ir.Assign(position, last if backwards else self._count(_FIRST)))
        return position

    def end(self, *, is_last: bool) -> ir.Expr:
        """The first or last entry of a table that has one. Deleted ones on the way are passed only once."""
        position = self._start(backwards=is_last)
        self._skip_deleted(position, -1 if is_last else 1)
        if is_last:
            self.cx.emit(ir.Truncate(self._entries, op(O.ADD, position, 1)))
        else:
            self.cx.emit(ir.Put(self._counts, ((_FIRST, op(O.MAX, position, 0)),), ir.ZERO))
        return position

    def each_position(self, each: Callable[[ir.Expr], None], *, backwards: bool = False) -> None:
        cx, step, span = self.cx, -1 if backwards else 1, self.cx.span
        size, changes = cx.freeze(self.size, "size"), cx.freeze(self._count(_CHANGES), "changes")
        position, label = self._start(backwards=backwards), cx.names.fresh("entries")
        left = cx.names.var("left", layout.LINK)
        is_ordered = self.kind.flavour is collections.OrderedDict
        cx.emit(*([ir.Assign(left, size)] if is_ordered else []))

        def has_changed() -> None:
            is_resized = ir.TRUE if is_ordered else op(O.NE, self.size, size)
            cx.fail("RuntimeError", "dictionary changed size during iteration", when=is_resized)
            # What Python then gives depends on when it last made room.
            if not is_ordered:
                cx.fail("OverflowError", "dictionary keys changed during iteration")

        def one_round() -> None:
            if is_ordered:  # It knows its last item when it gives it, and looks no further.
                cx.emit(ir.If(op(O.LE, left, 0), (ir.Break(label),)), ir.Assign(left, op(O.SUB, left, 1)))
            cx.emit(ir.If(op(O.NE, self._count(_CHANGES), changes), cx.body(has_changed)))
            cx.emit(ir.If(self._skip_deleted(position, step), (ir.Break(label),)))
            each(position)
            cx.emit(ir.Assign(position, op(O.ADD, position, step), span=span))

        cx.emit(ir.Loop(label, cx.body(one_round), span=span))
