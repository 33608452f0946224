"""Arrays of constant numbers that never change, as places in a constant table. Making one copies nothing.

a = new items(2, 3, 5, ...)    =>    a$first = 0; a$length = 6000
x = a[i]                             x = table[a$first + i]
"""

from __future__ import annotations

from collections.abc import Iterable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..code import COUNT, Code
from ..heap import Heap
from .base import Reference, Run, Storage, written_out


class InConstants(Storage):
    """Each part has a table, in which the arrays of the class follow one another."""

    def __init__(self, parts: tuple[ir.Scalar, ...], heap: Heap, contents: Iterable[tuple[int, ...]]) -> None:
        super().__init__(parts)
        self.starts: dict[tuple[int, ...], int] = {}
        numbers: list[int] = []
        for each in dict.fromkeys(contents):
            self.starts[each] = len(numbers) // len(parts)
            numbers += each
        self.tables = [heap.constant_table(tuple(numbers[n :: len(parts)])) for n in range(len(parts))]

    @property
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        return [("$first", COUNT), ("$length", COUNT)]

    def length(self, code: Code, array: Reference) -> ir.Expr:
        return array[1]

    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr:
        table = self.tables[part]
        place = code.copy(op(O.ADD, array[0], position), "place", scalars.integer(0, len(table.values) - 1))
        found = ir.Lookup(table, place)
        return op(O.NE, found, 0) if self.parts[part].kind is ir.Kind.BOOL else found

    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None:
        numbers = tuple(map(number_in, written_out(run)))
        code.assign(array[0], ir.const(self.starts[numbers]))
        code.assign(array[1], ir.const(len(numbers) // len(self.parts)))


def is_number(part: ir.Expr) -> bool:
    return isinstance(part, ir.Const) and isinstance(part.value, int)


def number_in(part: ir.Expr) -> int:
    assert isinstance(part, ir.Const) and isinstance(part.value, int)
    return int(part.value)
