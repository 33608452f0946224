"""An array that loses items from its front, as another and a count of the items that have gone.

    del a[0]        =>    a$first += 1
    x = a[i]              x = inner[a$first + i]

The rest move down only when they are outnumbered, so `pop(0)` takes constant time on average.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.scalars import MAX_ITEMS
from doomc.codegen.manifest.slot_code import Packing

from ..code import COUNT, Code
from .base import Joined, Parts, Range, Reference, Repeated, Resizable, Run, Storage, checked_length
from .unbounded import Unbounded

_LEAST_GONE = 16
"""Moving the rest is not worth it for fewer."""


class InQueue(Resizable):
    """The count is in a variable, so the array must have only one name when it changes."""

    def __init__(self, inner: Unbounded) -> None:
        super().__init__(inner.parts)
        self.inner, self.is_packed, self.handle = inner, inner.is_packed, inner.handle

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [*self.inner.layout, ("$first", COUNT)]

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return code.copy(op(O.SUB, self.inner.length(code, array[:-1]), array[-1]), "size", COUNT)

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        return self.inner.item(code, array[:-1], code.plus(array[-1], position), part)

    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None:
        self.inner.put(code, array[:-1], code.plus(array[-1], position), parts)

    def packed(self, code: Code, packing: Packing, run: Range) -> ir.Expr:
        return self.inner.packed(code, packing, self._inner_range(code, run))

    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        self.inner.new(code, array[:-1], self._inner_run(code, run), limit)
        code.assign(array[-1], ir.ZERO)

    def extend(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        self._check_growth(code, array, run.length, limit)
        self.inner.extend(code, array[:-1], self._inner_run(code, run), MAX_ITEMS)

    def truncate(self, code: Code, array: Reference, count: ir.Expr) -> None:
        if count == ir.ZERO:
            code.assign(array[-1], ir.ZERO)
        self.inner.truncate(code, array[:-1], code.plus(array[-1], count))

    def splice(self, code: Code, replaced: Range, run: Run, limit: int) -> None:
        array, first = replaced.reference, replaced.reference[-1]
        if replaced.start.type.high > 0 or run.length != ir.ZERO:
            self._check_growth(code, array, op(O.SUB, run.length, replaced.length), limit)
            self.inner.splice(code, self._inner_range(code, replaced), self._inner_run(code, run), MAX_ITEMS)
            return
        code.assign(first, op(O.ADD, first, replaced.length))
        with code.provided(op(O.GT, first, op(O.ADD, self.length(code, array), _LEAST_GONE))):
            self.inner.splice(code, Range(self.inner, array[:-1], ir.ZERO, first), run, MAX_ITEMS)
            code.assign(first, ir.ZERO)

    def may_overlap(self, source: Storage) -> bool:
        return self.inner.may_overlap(self.inner if source is self else source)

    def _check_growth(self, code: Code, array: Reference, added: ir.Expr, limit: int) -> None:
        if limit < MAX_ITEMS:
            checked_length(code, array, op(O.ADD, self.length(code, array), added), limit)

    def _inner_range(self, code: Code, run: Range) -> Range:
        return Range(self.inner, run.reference[:-1], code.plus(run.reference[-1], run.start), run.length)

    def _inner_run(self, code: Code, run: Run) -> Run:
        """So that the inner storage knows which ranges may be of the array that it is writing."""
        match run:
            case Repeated(each, times):
                return Repeated(self._inner_run(code, each), times)
            case Joined(first, second):
                return Joined(self._inner_run(code, first), self._inner_run(code, second))
            case Range(storage) if storage is self:
                return self._inner_range(code, run)
        return run
