"""What the storages on the heap share: room for an item at any position, and a length kept apart."""

from __future__ import annotations

from abc import abstractmethod

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..code import COUNT, Code
from ..heap import Heap
from .base import Joined, Range, Reference, Resizable, Run, Storage, checked_length, ranges_in


class Unbounded(Resizable):
    step = 1
    """How many items are moved at a time."""

    def __init__(self, parts: tuple[ir.Scalar, ...], heap: Heap) -> None:
        super().__init__(parts)
        self.heap = heap

    @property
    def for_copies(self) -> Unbounded:
        """The storage for a copy of some items that is needed while one statement runs."""
        return self

    @abstractmethod
    def create(self, code: Code, array: Reference, length: ir.Expr) -> None:
        """Make an array whose items are yet to be written."""

    @abstractmethod
    def write(self, code: Code, array: Reference, position: ir.Expr, run: Run, *, is_end: bool) -> None:
        """Write a run that is not `Joined`, and leave the length. With `is_end`, nothing after it matters."""

    def _write(self, code: Code, array: Reference, position: ir.Expr, run: Run, *, is_end: bool) -> None:
        if isinstance(run, Joined):
            self._write(code, array, position, run.first, is_end=is_end)
            self._write(code, array, code.plus(position, run.first.length), run.second, is_end=is_end)
        elif run.length != ir.ZERO:
            self.write(code, array, position, run, is_end=is_end)

    def _temporary(self, code: Code, run: Run, limit: int) -> Range:
        storage = self.for_copies
        array = [code.names.var(f"copy{suffix}", known) for suffix, known in storage.layout]
        return Range(storage, array, ir.ZERO, storage._fill(code, array, run, limit))

    def _fill(self, code: Code, array: Reference, run: Run, limit: int) -> ir.Expr:
        length = checked_length(code, array, run.length, limit)
        self.create(code, array, length)
        self._write(code, array, ir.ZERO, run, is_end=True)
        return length

    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        if all(set(array).isdisjoint(each.reference) for each in ranges_in(run)):
            self._fill(code, array, run, limit)
            return
        for var, value in zip(array, self._temporary(code, run, limit).reference, strict=True):
            code.assign(var, value)

    def extend(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        end = code.copy(self.length(code, array), "end")
        length = checked_length(code, array, op(O.ADD, end, run.length), limit)
        self._write(code, array, end, run, is_end=True)
        self.truncate(code, array, length)

    def splice(self, code: Code, replaced: Range, run: Run, limit: int) -> None:
        array = replaced.reference
        if any(self.may_overlap(each.storage) for each in ranges_in(run)):
            run = self._temporary(code, run, limit)
        before = code.copy(self.length(code, array), "before")
        added = checked_length(code, array, run.length, limit)
        with code.provided(op(O.NE, added, replaced.length)):
            length = checked_length(code, array, op(O.ADD, op(O.SUB, before, replaced.length), added), limit)
            if not replaced.is_whole:
                start = code.plus(replaced.start, replaced.length)
                tail = Range(self, array, start, code.copy(op(O.SUB, before, start), "tail", COUNT))
                self._move(code, tail, code.plus(replaced.start, added), is_down=added == ir.ZERO)
            self.truncate(code, array, length)
        self._write(code, array, replaced.start, run, is_end=replaced.is_whole)

    def may_overlap(self, source: Storage) -> bool:
        return source is self

    def _move(self, code: Code, moved: Range, to: ir.Expr, *, is_down: bool) -> None:
        """Items that move up are taken from the end, so that none is written over before it is read."""
        with code.in_steps(moved.length, self.step) as (offset, count):
            if not is_down:
                from_end = op(O.SUB, op(O.SUB, moved.length, offset), count)
                offset = code.copy(op(O.IF_ELSE, op(O.LT, to, moved.start), offset, from_end), "at", COUNT)
            source = Range(self, moved.reference, code.plus(moved.start, offset), count)
            self.write(code, moved.reference, code.plus(to, offset), source, is_end=False)
