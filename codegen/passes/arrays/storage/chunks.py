"""A long array of small items, packed into strings. The one that is in use is in a variable.

    x = a[i]        =>    if not a$base <= i < a$base + 200: swap in the chunk that has i
                          x = unpack(a$chunk, (i - a$base) * 20, 20)

An array that never outgrows its first chunk has no handle, and never touches the table. A chunk's string has
at least the items that are inside the array; what follows them is left over from earlier. shelves.py has the
places where the other chunks are kept.
"""

from __future__ import annotations

from typing import NamedTuple

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import EMPTY, Packing

from ..code import COUNT, Code
from ..heap import HANDLE, NO_HANDLE, Heap
from .base import LONGEST, Items, Parts, Range, Reference, Repeated, Run, packed
from .shelves import CHUNK, CHUNK_BYTES, Shelf, TableShelf
from .strings import InString
from .unbounded import Unbounded

_SIZE = scalars.integer(1, CHUNK_BYTES)
_OFFSET = scalars.integer(0, CHUNK_BYTES)


class _Cache(NamedTuple):
    """`base` is the position of the chunk's first item. It `is_dirty` if the table does not have it."""

    handle: ir.Expr
    base: ir.Expr
    chunk: ir.Expr
    is_dirty: ir.Expr


_LAYOUT = {"handle": HANDLE.or_null(), "base": COUNT, "chunk": CHUNK, "is_dirty": scalars.BOOL}
_CACHE = tuple(ir.Var(name, known) for name, known in _LAYOUT.items())
_STEP, _WIDTH, _POSITION = ir.Var("step", _SIZE), ir.Var("width", _SIZE), ir.Var("wanted", COUNT)


class InChunks(Unbounded):
    is_packed = True

    def __init__(self, parts: tuple[ir.Scalar, ...], heap: Heap, shelf: Shelf | None = None) -> None:
        super().__init__(parts, heap)
        self.packing = Packing.of(parts)
        self.step = CHUNK_BYTES // self.packing.width
        self.support = _Support(heap, shelf or TableShelf(heap))
        self.handle = None if shelf else 1

    @property
    def for_copies(self) -> Unbounded:
        return self if self.handle else InChunks(self.parts, self.heap)

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [("$length", COUNT), *((f"${name}", known) for name, known in _LAYOUT.items())]

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return array[0]

    def truncate(self, code: Code, array: Reference, count: ir.Expr) -> None:
        code.assign(array[0], count)

    def create(self, code: Code, array: Reference, length: ir.Expr) -> None:
        for var, value in zip(array, (length, NO_HANDLE, ir.ZERO, EMPTY, ir.FALSE), strict=True):
            code.assign(var, value)

    def _offset(self, code: Code, cache: _Cache, position: ir.Expr) -> ir.Var:
        """Where an item is in the chunk, if it is."""
        return code.copy(op(O.SUB, position, cache.base), "at", scalars.integer(-COUNT.high, COUNT.high))

    def _bring(self, code: Code, cache: _Cache, position: ir.Expr) -> ir.Expr:
        """Make the chunk the one that has an item, and give the item's place in it."""
        position = code.share(position)
        offset = self._offset(code, cache, position)
        with code.provided(ir.any_of(op(O.LT, offset, 0), op(O.GE, offset, self.step))):
            self.support.swap(code, cache, ir.const(self.step), position)
            code.assign(offset, op(O.SUB, position, cache.base))
        return offset.typed(scalars.integer(0, self.step - 1))

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        cache = _Cache(*array[1:])
        offset = self._bring(code, cache, position)
        # The next read may swap the chunk.
        return code.copy(self.packing.read(cache.chunk, offset, part, code.share), "item")

    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None:
        cache = _Cache(*array[1:])
        offset = self._bring(code, cache, position)
        code.assign(cache.chunk, self.packing.patched(cache.chunk, offset, parts, code.share))
        code.assign(cache.is_dirty, ir.TRUE)

    def packed(self, code: Code, packing: Packing, run: Range) -> ir.Expr:
        cache = _Cache(*run.reference[1:])
        count, offset = code.share(run.length), self._offset(code, cache, run.start)
        data = code.names.var("packed", scalars.string(ir.Kind.BYTES, 0, count.type.high * packing.width))
        inside = offset.typed(scalars.integer(0, self.step))
        size = op(O.NARROW, packing.scaled(count), 0, scalars.MAX_BYTES)
        code.when(
            ir.all_of(op(O.GE, offset, 0), op(O.LE, op(O.ADD, offset, count), self.step)),
            lambda: code.assign(data, packing.slice(cache.chunk, inside, count)),
            lambda: self.support.read(code, data, cache, self._geometry, run.start, size),
        )
        return data

    @property
    def _geometry(self) -> tuple[ir.Expr, ir.Expr]:
        return ir.const(self.step), ir.const(self.packing.width)

    def _write_bytes(
        self, code: Code, array: Reference, position: ir.Expr, data: ir.Expr, is_end: bool
    ) -> None:
        cache, data = _Cache(*array[1:]), code.share(data)
        offset = self._offset(code, cache, position)
        start = self.packing.scaled(offset.typed(scalars.integer(0, self.step)))
        room = ir.const(self.step * self.packing.width) if is_end else op(O.LEN, cache.chunk)
        fits = op(O.LE, op(O.ADD, self.packing.scaled(offset), op(O.LEN, data)), room)
        appended = op(O.CONCAT, op(O.SLICE, cache.chunk, 0, start), data)
        code.when(
            ir.all_of(op(O.GE, offset, 0), fits),
            lambda: code.assign(cache.chunk, appended if is_end else op(O.PATCH, cache.chunk, start, data)),
            lambda: self.support.write(code, cache, self._geometry, position, data),
        )
        code.assign(cache.is_dirty, ir.TRUE)

    def _is_short(self, run: Run) -> bool:
        if isinstance(run, Range) and isinstance(run.storage, InString):
            return True
        return run.length.type.high * self.packing.width <= scalars.MAX_BYTES

    def write(self, code: Code, array: Reference, position: ir.Expr, run: Run, *, is_end: bool) -> None:
        if self._is_short(run):
            self._write_bytes(code, array, position, packed(code, self.packing, run), is_end)
        elif isinstance(run, Repeated):
            self._write_repeated(code, array, position, run, is_end)
        elif isinstance(run, Items):
            size = self.step * len(self.parts)
            for start in range(0, len(run.parts), size):
                data = self.packing.items(run.parts[start : start + size], code.share)
                at = code.plus(position, ir.const(start // len(self.parts)))
                self._write_bytes(code, array, at, data, is_end)
        else:
            assert isinstance(run, Range)
            with code.in_steps(code.share(run.length), self.step) as (done, count):
                block = Range(run.storage, run.reference, code.plus(run.start, done), count)
                self.write(code, array, code.plus(position, done), block, is_end=is_end)

    def _write_repeated(
        self, code: Code, array: Reference, position: ir.Expr, run: Repeated, is_end: bool
    ) -> None:
        each = run.run.length
        times = code.copy(op(O.IF_ELSE, op(O.EQ, each, 0), 0, run.times), "times", COUNT)
        at_once = max(self.step // max(each.type.high, 1), 1)
        with code.in_steps(times, at_once) as (done, count):
            start = code.plus(position, op(O.MUL, done, each))
            self._write(
                code, array, start, Repeated(run.run, count) if at_once > 1 else run.run, is_end=is_end
            )


class _Support:
    """The functions that deal with what is not in the current chunk. `step` is the items in a chunk."""

    def __init__(self, heap: Heap, shelf: Shelf) -> None:
        self.heap, self.shelf = heap, shelf

    def swap(self, code: Code, cache: _Cache, step: ir.Expr, position: ir.Expr) -> None:
        def build(inner: Code) -> list[ir.Expr]:
            handle, base, chunk = (inner.copy(var, var.name) for var in _CACHE[:3])
            self.shelf.prepare(inner, handle)
            with inner.provided(_CACHE[3]):
                self.shelf.store(inner, handle, base, chunk)
            inner.assign(base, op(O.SUB, _POSITION, op(O.TRUNC_MOD, _POSITION, _STEP)))
            self.shelf.load(inner, handle, base, chunk)
            return [chunk, handle, base]

        name = self.heap.function(f"swap_{self.shelf.name}", (*_CACHE, _STEP, _POSITION), build)
        code.emit(ir.Call(_targets(cache), name, (*cache, step, position)))
        code.assign(cache.is_dirty, ir.FALSE)

    def write(
        self, code: Code, cache: _Cache, geometry: tuple[ir.Expr, ir.Expr], position: ir.Expr, data: ir.Expr
    ) -> None:
        """The caller marks the chunk as dirty."""
        given = ir.Var("data", LONGEST)

        def build(inner: Code) -> list[ir.Expr]:
            own = _Cache(*(inner.copy(var, var.name) for var in _CACHE))
            at, done = inner.copy(_POSITION, "at"), inner.copy(ir.ZERO, "done", COUNT)
            with inner.until(op(O.GE, done, op(O.LEN, given))):
                with inner.provided(op(O.NE, op(O.SUB, at, op(O.TRUNC_MOD, at, _STEP)), own.base)):
                    self.swap(inner, own, _STEP, at)
                start = inner.copy(op(O.MUL, op(O.SUB, at, own.base), _WIDTH), "start", _OFFSET)
                room = inner.copy(op(O.SUB, op(O.MUL, _STEP, _WIDTH), start), "room", _OFFSET)
                piece = inner.copy(op(O.SLICE, given, done, room), "piece", CHUNK)
                lacking = op(O.SUB, op(O.ADD, start, op(O.LEN, piece)), op(O.LEN, own.chunk))
                with inner.provided(op(O.GT, lacking, 0)):
                    blanks = op(O.REPEAT, ir.const(b" "), inner.copy(lacking, "lacking", _OFFSET))
                    inner.assign(own.chunk, op(O.CONCAT, own.chunk, blanks))
                inner.assign(own.chunk, op(O.PATCH, own.chunk, start, piece))
                inner.assign(own.is_dirty, ir.TRUE)
                inner.assign(done, op(O.ADD, done, room))
                inner.assign(at, op(O.ADD, own.base, _STEP))
            return [own.chunk, own.handle, own.base]

        name = self.heap.function(
            f"write_{self.shelf.name}_range", (*_CACHE, _STEP, _WIDTH, _POSITION, given), build
        )
        code.emit(ir.Call(_targets(cache), name, (*cache, *geometry, position, data)))

    def read(
        self,
        code: Code,
        target: ir.Var,
        cache: _Cache,
        geometry: tuple[ir.Expr, ir.Expr],
        position: ir.Expr,
        size: ir.Expr,
    ) -> None:
        """So many bytes, from the start of an item. The current chunk stays."""
        wanted = ir.Var("size", scalars.integer(0, scalars.MAX_BYTES))

        def build(inner: Code) -> list[ir.Expr]:
            handle, current, cached, _ = _CACHE
            data, chunk = inner.copy(EMPTY, "data", LONGEST), inner.names.var("other", CHUNK)
            offset = inner.copy(op(O.TRUNC_MOD, _POSITION, _STEP), "at", _OFFSET)
            base = inner.copy(op(O.SUB, _POSITION, offset), "first", COUNT)
            with inner.until(op(O.GE, op(O.LEN, data), wanted)):
                inner.when(
                    op(O.EQ, base, current),
                    lambda: inner.assign(chunk, cached),
                    lambda: self.shelf.load(inner, handle, base, chunk),
                )
                left = op(O.MAX, op(O.SUB, wanted, op(O.LEN, data)), 0)
                room = op(O.MAX, op(O.MUL, op(O.SUB, _STEP, offset), _WIDTH), 0)
                piece = op(O.SLICE, chunk, op(O.MUL, offset, _WIDTH), op(O.MIN, left, room))
                inner.assign(data, op(O.CONCAT, data, piece))
                inner.assign(offset, ir.ZERO)
                inner.assign(base, op(O.ADD, base, _STEP))
            return [data]

        name = self.heap.function(
            f"read_{self.shelf.name}_range", (*_CACHE, _STEP, _WIDTH, _POSITION, wanted), build
        )
        code.emit(ir.Call((target,), name, (*cache, *geometry, position, size)))


def _targets(cache: _Cache) -> tuple[ir.Var, ...]:
    """The chunk is first, as a function's own result is the quickest to hand back."""
    targets = (cache.chunk, cache.handle, cache.base)
    assert all(isinstance(each, ir.Var) for each in targets)
    return tuple(each for each in targets if isinstance(each, ir.Var))
