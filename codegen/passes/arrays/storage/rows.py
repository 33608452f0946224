"""Any array, as a handle and a row of a temporary table for each part of each item.

x = a[i]        =>    load arrays$int[(a << 36) + i](item=x)
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from doomc.codegen import ir
from doomc.codegen.analysis.storage import storage_class
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import Packing

from ..code import COUNT, Code
from ..heap import HANDLE, key_of
from .base import Items, Parts, Range, Reference, Repeated, Run, Storage
from .strings import InString
from .unbounded import Unbounded

_SHORT = 64
"""A row that has room for the longest string takes ten times as long to write as one that has not. So the
first table has one more character than this, and a string that fills it is also in a second."""
_STRINGS = (ir.Kind.STR, ir.Kind.BYTES)
_BLOCK_BYTES = 4_000


class InRows(Unbounded):
    handle = 0

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [("", HANDLE)]

    def _table(self, part: ir.Scalar, *, is_long: bool = False) -> ir.Table:
        name = part.kind.value
        match part.kind:
            case ir.Kind.ARRAY:
                return self.heap.references
            case ir.Kind.INT:
                return self.heap.items(name, scalars.INT64)
            case ir.Kind.FLOAT:
                return self.heap.items(name, scalars.FLOAT.or_null())
            case ir.Kind.DECIMAL:
                return self.heap.items(f"{name}{part.low}", scalars.decimal(scalars.MAX_DIGITS, part.low))
            case ir.Kind.STR | ir.Kind.BYTES if is_long:
                return self.heap.items(f"long_{name}", scalars.string(part.kind, 0, scalars.MAX_BYTES))
            case ir.Kind.STR | ir.Kind.BYTES:
                return self.heap.items(name, scalars.string(part.kind, 0, _SHORT + 1))
        return self.heap.items(name, storage_class(ir.Scalar(part.kind)))

    def _key(self, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        """The parts that are in one table have neighbouring slots."""
        alike = [n for n, each in enumerate(self.parts) if each.kind is self.parts[part].kind]
        slot = op(O.MUL, position, len(alike)) if len(alike) > 1 else position
        return key_of(array[0], op(O.ADD, slot, alike.index(part)) if part != alike[0] else slot)

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return self.heap.load(code, array[0], "size")[0].typed(COUNT)

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        known, key = self.parts[part], self._key(array, position, part)
        is_array = known.kind is ir.Kind.ARRAY
        found = code.names.var("item", HANDLE.or_null(known.nullable) if is_array else known)
        if _may_be_long(known):
            key, found = code.share(key), found.typed(known._replace(low=0))
        code.emit(ir.Load(self._table(known), key, (("item", found),)))
        with code.provided(_is_long(found)):
            if _may_be_long(known):
                code.emit(ir.Load(self._table(known, is_long=True), key, (("item", found),)))
        return found

    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None:
        self._write_parts(code, array, position, parts, is_there=True)

    def _write_parts(
        self, code: Code, array: Reference, position: ir.Expr, parts: Parts, *, is_there: bool
    ) -> None:
        for part, value in parts:
            known, key, short = self.parts[part], self._key(array, position, part), value
            if _may_be_long(value.type):
                key, value = code.share(key), code.share(value)
                with code.provided(_is_long(value)):
                    self.heap.write(code, self._table(known, is_long=True), key, value, weight=8)
                short = op(O.SLICE, value, 0, _SHORT + 1)
                if value.type.nullable:
                    short = op(O.IF_ELSE, op(O.IS_NULL, value), ir.null(short.type), short)
            if is_there:
                code.emit(ir.Store(self._table(known), key, (("item", short),)))
            else:
                self.heap.write(code, self._table(known), key, short)

    def create(self, code: Code, array: Reference, length: ir.Expr) -> None:
        assert isinstance(array[0], ir.Var)
        self.heap.allocate(code, array[0], length, sum(part.kind is ir.Kind.ARRAY for part in self.parts))

    def truncate(self, code: Code, array: Reference, count: ir.Expr) -> None:
        self.heap.store(code, array[0], size=count)

    def may_overlap(self, source: Storage) -> bool:
        return isinstance(source, InRows)

    def write(self, code: Code, array: Reference, position: ir.Expr, run: Run, *, is_end: bool) -> None:
        if isinstance(run, Repeated):
            # An empty run may be repeated any number of times.
            times = code.copy(op(O.IF_ELSE, op(O.EQ, run.run.length, 0), 0, run.times), "times", COUNT)
            with code.in_steps(times) as (done, _):
                start = code.plus(position, op(O.MUL, done, run.run.length))
                self._write(code, array, start, run.run, is_end=is_end)
            return
        assert isinstance(run, Items | Range)
        for offset, parts in self._each_item(code, run):
            self._write_parts(
                code, array, code.plus(position, offset), list(enumerate(parts)), is_there=False
            )

    def _each_item(self, code: Code, run: Items | Range) -> Iterator[tuple[ir.Expr, Sequence[ir.Expr]]]:
        """What the caller emits for an item goes inside the loops that this makes."""
        width = len(self.parts)
        if isinstance(run, Items):
            starts = range(0, len(run.parts), width)
            yield from ((ir.const(start // width), run.parts[start : start + width]) for start in starts)
        elif run.length == ir.ONE:
            yield ir.ZERO, run.storage.items(code, run.reference, run.start)
        elif run.storage.is_packed and not isinstance(run.storage, InString):
            packing = Packing.of(self.parts)
            with code.in_steps(code.share(run.length), max(_BLOCK_BYTES // packing.width, 2)) as (
                done,
                count,
            ):
                block = Range(run.storage, run.reference, code.plus(run.start, done), count)
                data = code.share(run.storage.packed(code, packing, block))
                for offset, parts in self._each_item(code, InString(self.parts).whole(data)):
                    yield code.plus(done, offset), parts
        else:
            with code.in_steps(code.share(run.length)) as (done, _):
                yield done, run.storage.items(code, run.reference, code.plus(run.start, done))


def _may_be_long(known: ir.Scalar) -> bool:
    return known.kind in _STRINGS and known.high > _SHORT


def _is_long(value: ir.Expr) -> ir.Expr:
    if not _may_be_long(value.type):
        return ir.FALSE
    is_given = ir.negate(op(O.IS_NULL, value)) if value.type.nullable else ir.TRUE
    return ir.all_of(is_given, op(O.GT, op(O.LEN, value), _SHORT))
