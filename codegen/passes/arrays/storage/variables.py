"""An array of a few items, whose length never changes, as a variable for each part of each.

a[i] = x        =>    if i < 1: a$at0 = x
                      else: a$at1 = x
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..code import Code
from .base import Changeable, Parts, Reference, Run, written_out


class InVariables(Changeable):
    """It is never tested for None."""

    def __init__(self, parts: tuple[ir.Scalar, ...], size: int) -> None:
        super().__init__(parts)
        self.size = size

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [(f"$at{n}", part) for n, part in enumerate(self.parts * self.size)]

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return ir.const(self.size)

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        arms = [each for pair in enumerate(array[part :: len(self.parts)]) for each in pair]
        # With one item, the position would go unchecked.
        return op(O.SWITCH, position if self.size > 1 else code.share(position), *arms[1:])

    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        for var, value in zip(array, written_out(run), strict=True):
            code.assign(var, value)

    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None:
        def among(low: int, high: int) -> None:
            if low == high:
                for part, value in parts:
                    code.assign(array[low * len(self.parts) + part], value)
            else:
                middle = (low + high + 1) // 2
                is_before = op(O.LT, position, middle)
                code.when(is_before, lambda: among(low, middle - 1), lambda: among(middle, high))

        among(0, self.size - 1)
