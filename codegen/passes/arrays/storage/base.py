"""What every way of holding an array can do, and the runs that are written into one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import EMPTY, Packing, concatenated

from ..code import COUNT, Code

Reference = Sequence[ir.Expr]
"""The SQL values that stand for a reference. They are variables wherever the array is changed."""
Parts = Sequence[tuple[int, ir.Expr]]
LONGEST = scalars.string(ir.Kind.BYTES, 0, scalars.MAX_BYTES)


@attrs.frozen
class Items:
    """The parts of one item after another."""

    parts: Sequence[ir.Expr]
    length: ir.Expr


@attrs.frozen
class Range:
    storage: Storage
    reference: Reference
    start: ir.Expr
    length: ir.Expr
    is_whole: bool = False


@attrs.frozen
class Repeated:
    run: Run
    times: ir.Expr

    @property
    def length(self) -> ir.Expr:
        return op(O.MUL, self.run.length, self.times)


@attrs.frozen
class Joined:
    first: Run
    second: Run

    @property
    def length(self) -> ir.Expr:
        return op(O.ADD, self.first.length, self.second.length)


Run = Items | Range | Repeated | Joined
"""Its expressions can be evaluated in any order, and again."""


def ranges_in(run: Run) -> list[Range]:
    match run:
        case Repeated(inner):
            return ranges_in(inner)
        case Joined(first, second):
            return ranges_in(first) + ranges_in(second)
    return [run] if isinstance(run, Range) else []


def written_out(run: Run) -> list[ir.Expr]:
    """The parts of a run that copies from no array, and whose length is constant."""
    match run:
        case Repeated(inner, times):
            return written_out(inner) * times.type.low
        case Joined(first, second):
            return written_out(first) + written_out(second)
    assert isinstance(run, Items)
    return list(run.parts)


def overflow_note(array: Reference, limit: int) -> str:
    """The message for an array that outgrows its limit."""
    name = (
        array[0].name.partition("$")[0] if isinstance(array[0], ir.Var) and array[0].is_global else "a list"
    )
    return f"{name} holds at most {limit} items"


def checked_length(code: Code, array: Reference, length: ir.Expr, limit: int) -> ir.Expr:
    """The length that an array is about to have, in a local or a constant."""
    if length.type.high > limit:
        length = op(O.NARROW, length, min(length.type.low, 0), ir.const(limit, overflow_note(array, limit)))
    return length if isinstance(length, ir.Const) else code.copy(length, "size", length.type.meet(COUNT))


def packed(code: Code, packing: Packing, run: Run) -> ir.Expr:
    """A run as bytes, or an overflow if it is too long for that."""
    match run:
        case Items(parts):
            return packing.items(parts, code.share)
        case Repeated(inner, times):
            match packed(code, packing, inner), times:
                case ir.Const(bytes(data)), ir.Const(int(count)) if len(data) * count <= scalars.MAX_BYTES:
                    return ir.const(data * count)
                case piece, _:
                    return op(O.REPEAT, piece, times)
        case Joined(first, second):
            return concatenated([packed(code, packing, first), packed(code, packing, second)])
    return run.storage.packed(code, packing, run)


class Storage(ABC):
    """How the arrays of one class are held. The methods mirror the IR's expressions and statements."""

    is_packed = False
    """Whether a range is quicker to copy as bytes than item by item."""
    handle: int | None = None
    """Which of a reference's values is a handle of the heap."""

    def __init__(self, parts: tuple[ir.Scalar, ...]) -> None:
        self.parts = parts

    @property
    @abstractmethod
    def layout(self) -> list[tuple[str, ir.Scalar]]:
        """The values of a reference, each with a suffix for its name. The first is NULL only for None."""

    @abstractmethod
    def length(self, code: Code, array: Reference) -> ir.Expr: ...

    @abstractmethod
    def item(self, code: Code, array: Reference, position: ir.Expr, part: int) -> ir.Expr: ...

    @abstractmethod
    def new(self, code: Code, array: Reference, run: Run, limit: int) -> None: ...

    def items(self, code: Code, array: Reference, position: ir.Expr) -> list[ir.Expr]:
        return [self.item(code, array, position, part) for part in range(len(self.parts))]

    def packed(self, code: Code, packing: Packing, run: Range) -> ir.Expr:
        data = code.copy(EMPTY, "packed", LONGEST)
        with code.in_steps(code.share(run.length)) as (done, _):
            parts = self.items(code, run.reference, code.plus(run.start, done))
            code.assign(data, op(O.CONCAT, data, packing.items(parts, code.share)))
        return data


class Changeable(Storage):
    @abstractmethod
    def put(self, code: Code, array: Reference, position: ir.Expr, parts: Parts) -> None: ...


class Resizable(Changeable):
    def may_overlap(self, source: Storage) -> bool:
        """Whether a splice from an array that is held there needs temporary storage for a copy."""
        return False

    @abstractmethod
    def extend(self, code: Code, array: Reference, run: Run, limit: int) -> None: ...

    @abstractmethod
    def splice(self, code: Code, replaced: Range, run: Run, limit: int) -> None: ...

    @abstractmethod
    def truncate(self, code: Code, array: Reference, count: ir.Expr) -> None: ...
