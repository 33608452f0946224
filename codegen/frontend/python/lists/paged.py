"""Read-only bytes that are too long for a string: a `Paged` table, or a long constant."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import EMPTY
from doomc.dsl import Paged
from doomc.dsl.store import TABLES

from ..core.context import Context
from ..core.conversions import as_integer
from ..core.refusals import RefusalError, unsupported
from ..core.values import Operand, Static, Value
from ..library import sequences
from ..program import types
from . import primitives, subscripts

_POSITION = scalars.integer(0, scalars.MAX64)


class LongBytes(ABC):
    def __init__(self, cx: Context) -> None:
        self.cx = cx

    @abstractmethod
    def length(self) -> ir.Expr: ...

    @abstractmethod
    def byte(self, index: ir.Expr) -> ir.Expr:
        """As Python indexes."""

    @abstractmethod
    def piece(self, start: ir.Expr, most: ir.Expr) -> ir.Expr:
        """As many bytes as are quick to get, up to `most`. Short of that, there are none only at the end."""

    def item(self, index: Value) -> Value:
        return Value(types.U8, (self.byte(as_integer(self.cx, index).expr),))

    def slice(self, cut: subscripts.Cut) -> Value:
        if isinstance(cut, list):
            raise unsupported("a slice of paged bytes with a step", "loop over a range, and index them")
        cx, (first, stop) = self.cx, self._from_start(cut[0] or ir.ZERO, cut[1] or ir.const(scalars.MAX64))
        wanted = cx.freeze(op(O.MAX, _distance(first, stop, cut), 0), "wanted")
        kind = types.Bytes(wanted.type.high) if 0 < wanted.type.high < scalars.MAX_BYTES else types.Bytes()
        data = cx.variables("data", kind).vars[0]
        # The first piece is usually all of it.
        cx.emit(ir.Assign(data, self.piece(first, wanted)))
        with primitives.loop_until(cx, op(O.GE, op(O.LEN, data), wanted), "pages") as label:
            lacking = op(O.MAX, op(O.SUB, wanted, op(O.LEN, data)), 0)
            piece = cx.freeze(self.piece(op(O.ADD, first, op(O.LEN, data)), lacking), "piece")
            cx.emit(ir.If(op(O.EQ, op(O.LEN, piece), 0), (ir.Break(label),)))
            joined = op(O.CONCAT, data, piece)
            cx.emit(ir.Assign(data, op(O.NARROW, joined, 0, kind.limit) if kind.limit else joined))
        return Value(kind, (cx.freeze(data),))

    def _size_if_negative(self, *bounds: ir.Expr) -> ir.Expr:
        """The length, which takes a query, only where a bound counts from the end."""
        cx, size = self.cx, self.cx.temporary("size", _POSITION)
        is_needed = ir.any_of(*(op(O.LT, each, 0) for each in bounds if each.type.low < 0))
        if is_needed == ir.FALSE:
            return ir.ZERO
        cx.emit(
            ir.If(
                is_needed,
                cx.body(lambda: cx.emit(ir.Assign(size, self.length()))),
                (ir.Assign(size, ir.ZERO),),
            )
        )
        return size

    def _from_start(self, *bounds: ir.Expr) -> list[ir.Expr]:
        held = [self.cx.freeze(each, "bound") for each in bounds]
        size = self._size_if_negative(*held)
        return [self.cx.freeze(sequences.from_start(self.cx, each, size), "bound") for each in held]

    def iterate(self, each: Callable[[Value], object], *, backwards: bool) -> None:
        cx = self.cx
        size, count = cx.freeze(self.length(), "size"), cx.names.var("count", _POSITION)
        cx.emit(ir.Assign(count, ir.ZERO))
        with primitives.loop_until(cx, op(O.GE, count, size)):
            position = op(O.MAX, op(O.SUB, op(O.SUB, size, 1), count), 0) if backwards else count
            each(Value(types.U8, (cx.freeze(self.byte(position)),)))
            cx.emit(ir.Assign(count, op(O.ADD, count, 1)))


class _Constant(LongBytes):
    def __init__(self, cx: Context, data: bytes, name: str) -> None:
        super().__init__(cx)
        self.table = cx.declarations.constant_table(name, tuple(data))

    def length(self) -> ir.Expr:
        return ir.const(len(self.table.values))

    def byte(self, index: ir.Expr) -> ir.Expr:
        return ir.Lookup(self.table, op(O.INDEX, index, self.length()))

    def piece(self, start: ir.Expr, most: ir.Expr) -> ir.Expr:
        is_inside = ir.all_of(op(O.GT, most, 0), op(O.LT, start, self.length()))
        return op(O.IF_ELSE, is_inside, op(O.CHAR, self.byte(start)), EMPTY)


class _Table(LongBytes):
    def __init__(self, cx: Context, paged: Paged) -> None:
        super().__init__(cx)
        self.table, self.size = cx.declarations.table(paged.table), paged.page_size

    def _page(self, number: ir.Expr) -> tuple[ir.Expr, ir.Expr]:
        """Whether a page is missing and, if it is not, its bytes."""
        cx, table = self.cx, self.table
        found = cx.temporary("found", table.columns["id"].or_null())
        page = cx.temporary("page", table.columns[table.paged_column])
        cx.emit(ir.Load(table, cx.share(number, "number"), ((table.paged_column, page),), found))
        return op(O.IS_NULL, found), page

    def length(self) -> ir.Expr:
        last = self.cx.temporary("last", self.table.columns["id"].or_null())
        self.cx.emit(ir.Pick(ir.Query(self.table), ((op(O.GREATEST, self.table.column("id")), last),)))
        number = self.cx.freeze(op(O.IF_ELSE, op(O.IS_NULL, last), 0, op(O.MAX, last, 0)), "number")
        is_missing, page = self._page(number)
        return op(
            O.IF_ELSE,
            is_missing,
            0,
            op(O.ADD, op(O.MUL, number, self.size), op(O.MIN, op(O.LEN, page), self.size)),
        )

    def byte(self, index: ir.Expr) -> ir.Expr:
        cx, index = self.cx, self.cx.freeze(index, "index")
        if index.type.low < 0:
            counted = cx.freeze(op(O.ADD, index, self._size_if_negative(index)), "index")
            cx.fail("IndexError", "index out of range", when=op(O.LT, counted, 0))
            index = cx.freeze(op(O.MAX, counted, 0), "index")
        is_missing, page = self._page(op(O.FLOOR_DIV, index, self.size))
        offset = cx.freeze(op(O.FLOOR_MOD, index, self.size), "offset")
        cx.fail(
            "IndexError", "index out of range", when=ir.any_of(is_missing, op(O.GE, offset, op(O.LEN, page)))
        )
        return op(O.BYTE, page, offset, 255)

    def piece(self, start: ir.Expr, most: ir.Expr) -> ir.Expr:
        is_missing, page = self._page(op(O.FLOOR_DIV, start, self.size))
        offset = self.cx.freeze(op(O.FLOOR_MOD, start, self.size), "offset")
        return op(
            O.IF_ELSE,
            is_missing,
            EMPTY,
            op(O.SLICE, page, offset, op(O.MIN, most, op(O.SUB, self.size, offset))),
        )


def _distance(first: ir.Expr, stop: ir.Expr, written: sequences.Bounds) -> ir.Expr:
    """The length of a slice. That of `data[at : at + 8]` is known, unless it counts from the end."""
    match written:
        case start, ir.Op(O.ADD, (same, ir.Const(int(count)))) if (
            same == start and same.type.low >= 0 <= count
        ):
            return ir.const(count)
    return op(O.SUB, stop, first)


def is_long(obj: object) -> bool:
    return type(obj) is Paged or (type(obj) is bytes and len(obj) > scalars.MAX_BYTES)


def of(cx: Context, operand: Operand) -> LongBytes | None:
    if not isinstance(operand, Static) or not is_long(operand.obj):
        return None
    if isinstance(operand.obj, bytes):
        return _Constant(cx, operand.obj, operand.name)
    cls = operand.obj.table
    if cls not in TABLES or types.is_existing(cls) or not cx.declarations.table(cls).paged_column:
        hint = "give it a @table with `id: i32` and one field of Annotated[bytes, MaxLen(...)]"
        raise RefusalError("type", f"{operand.name} does not name a table of pages", hint)
    return _Table(cx, operand.obj)
