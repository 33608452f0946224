"""A short array as one string of packed items.

a[i] = x        =>    a = patch(a, i * 11, pack(x, 11))
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import Packing

from ..code import Code
from .base import Parts, Range, Reference, Resizable, Run, overflow_note, packed


class InString(Resizable):
    is_packed = True

    def __init__(self, parts: tuple[ir.Scalar, ...], capacity: int = scalars.MAX_BYTES) -> None:
        super().__init__(parts)
        self.packing, self.capacity = Packing.of(parts), capacity

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [("", scalars.string(ir.Kind.BYTES, 0, self.capacity * self.packing.width))]

    def whole(self, data: ir.Expr) -> Range:
        """The items that some bytes hold."""
        return Range(self, [data], ir.ZERO, self.packing.length(data), is_whole=True)

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return self.packing.length(array[0])

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        return self.packing.read(array[0], position, part, code.share)

    def packed(self, code: Code, packing: Packing, run: Range) -> ir.Expr:
        return run.reference[0] if run.is_whole else packing.slice(run.reference[0], run.start, run.length)

    def _assign(self, code: Code, array: Reference, data: ir.Expr, limit: int) -> None:
        most = limit * self.packing.width
        code.assign(
            array[0],
            op(O.NARROW, data, 0, ir.const(most, overflow_note(array, limit)))
            if data.type.high > most
            else data,
        )

    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        self._assign(code, array, packed(code, self.packing, run), limit)

    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None:
        code.assign(array[0], self.packing.patched(array[0], position, parts, code.share))

    def extend(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        self._assign(code, array, op(O.CONCAT, array[0], packed(code, self.packing, run)), limit)

    def splice(self, code: Code, replaced: Range, run: Run, limit: int) -> None:
        array, data = replaced.reference, packed(code, self.packing, run)
        if not replaced.is_whole:
            data = self.packing.spliced(array[0], replaced.start, replaced.length, data)
        self._assign(code, array, data, limit)

    def truncate(self, code: Code, array: Reference, count: ir.Expr) -> None:
        kept = ir.const(b"") if count == ir.ZERO else self.packing.slice(array[0], ir.ZERO, count)
        code.assign(array[0], kept)
