"""Where the chunks of an array are kept while they are not in use. Each is known by its first position."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.arrays import STORAGE_PREFIX
from doomc.codegen.manifest.slot_code import EMPTY

from ..code import Code
from ..heap import Heap, key_of

CHUNK_BYTES = 4_000
"""Patching a chunk takes 0.7 microseconds, and writing one to a table about 12."""
CHUNK = scalars.string(ir.Kind.BYTES, 0, CHUNK_BYTES)
_WEIGHT = 16


class Shelf(ABC):
    name: str

    @abstractmethod
    def prepare(self, code: Code, handle: ir.Var) -> None:
        """Make room for an array's chunks, if it has none yet."""

    @abstractmethod
    def store(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Expr) -> None: ...

    @abstractmethod
    def load(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Var) -> None:
        """A chunk that was never stored is empty, or another array's."""


class TableShelf(Shelf):
    """A temporary table, for any number of arrays of any length."""

    name = "chunk"

    def __init__(self, heap: Heap) -> None:
        self.heap = heap

    @property
    def _table(self) -> ir.Table:
        return self.heap.items("chunks", CHUNK)

    def prepare(self, code: Code, handle: ir.Var) -> None:
        with code.provided(op(O.IS_NULL, handle)):
            self.heap.allocate(code, handle)

    def store(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Expr) -> None:
        self.heap.write(code, self._table, key_of(handle, base), chunk, _WEIGHT)

    def load(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Var) -> None:
        found = code.names.var("found", self._table.columns["id"].or_null())
        code.emit(ir.Load(self._table, key_of(handle, base), (("item", chunk),), found))
        with code.provided(op(O.IS_NULL, found)):
            code.assign(chunk, EMPTY)


class VariableShelf(Shelf):
    """A global for each chunk, for a bounded array of which a call has only one."""

    def __init__(self, heap: Heap, name: str, capacity: int, step: int) -> None:
        self.name, self.step = name, step
        count = -(-capacity // step)
        self.chunks = [
            ir.Var(f"{STORAGE_PREFIX}{name}$chunk{n}", CHUNK, is_global=True) for n in range(count)
        ]
        heap.declare(*((var, EMPTY) for var in self.chunks))

    def prepare(self, code: Code, handle: ir.Var) -> None:
        pass

    def store(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Expr) -> None:
        self._with_chunk(code, base, lambda var: code.assign(var, chunk), 0, len(self.chunks))

    def load(self, code: Code, handle: ir.Expr, base: ir.Expr, chunk: ir.Var) -> None:
        self._with_chunk(code, base, lambda var: code.assign(chunk, var), 0, len(self.chunks))

    def _with_chunk(
        self, code: Code, base: ir.Expr, use: Callable[[ir.Var], None], low: int, high: int
    ) -> None:
        if high - low == 1:
            use(self.chunks[low])
            return
        middle = (low + high) // 2
        code.when(
            op(O.LT, base, middle * self.step),
            lambda: self._with_chunk(code, base, use, low, middle),
            lambda: self._with_chunk(code, base, use, middle, high),
        )
