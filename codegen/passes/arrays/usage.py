"""How long the arrays of each class can get, and what is done to them."""

from __future__ import annotations

from collections import defaultdict

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, walk
from doomc.codegen.ir.scalars import MAX_ITEMS

from .classes import Class, Classes
from .storage.constants import is_number, number_in

_MOST_REPEATED = 100_000
"""Items. More would make too long a constant of a few words of source."""
_ROUNDS = 8
"""A length that is still rising after so many is taken to have no bound, as in `a = a + b`."""


@attrs.define
class Usage:
    capacity: int = 0
    lengths: set[int | None] = attrs.Factory(set)
    """Each length that one is written out with, and None if one is made or resized in any other way."""
    makers: list[str] = attrs.Factory(list)
    """The function of each `New`."""
    contents: list[tuple[int, ...] | None] = attrs.Factory(list)
    """The numbers that each `New` is given, and None if one is made or changed in any other way."""
    known_length: int = 0
    """One is sure to be made with at least so many items."""
    has_limit: bool = False
    is_overwritten: bool = False
    is_drained: bool = False
    """Items are deleted from its front."""
    is_copied_from: bool = False
    is_tested_for_none: bool = False

    @property
    def fixed_length(self) -> int | None:
        return next(iter(self.lengths)) if len(self.lengths) == 1 else None


def replaces_all(splice: ir.Splice) -> bool:
    return splice.start == ir.ZERO and splice.count == arrays.length(splice.array)


def usage_of(classes: Classes) -> dict[Class, Usage]:
    usage: dict[Class, Usage] = defaultdict(Usage)
    filled: list[tuple[Usage, ir.Function, ir.New | ir.Splice]] = []
    for function, stmt in classes.uses:
        if isinstance(stmt, ir.New):
            own = usage[classes.of(function, stmt.target)]
            own.makers.append(function.name)
            own.lengths.add(stmt.run.type.low if _is_written_out(stmt.run) and _fits(stmt) else None)
            own.contents.append(_numbers_in(stmt.run) if _fits(stmt) else None)
            filled.append((own, function, stmt))
        elif isinstance(stmt, ir.ArrayChange):
            own = usage[classes.of(function, stmt.array)]
            own.contents.append(None)
            if isinstance(stmt, ir.Splice) and replaces_all(stmt):
                filled.append((own, function, stmt))
            else:
                _note_change(own, stmt)
            if not isinstance(stmt, ir.Put):
                own.lengths.add(None)
        for expr in (each for operand in walk.operands(stmt) for each in walk.subexpressions(operand)):
            match expr:
                case ir.Op(O.RANGE, (_, source, *_)):
                    usage[classes.of(function, source)].is_copied_from = True
                case ir.Op(O.IS_NULL, (tested,)) if arrays.is_array(tested):
                    usage[classes.of(function, tested)].is_tested_for_none = True

    def longest(function: ir.Function, run: ir.Expr) -> int:
        match run:
            case ir.Op(O.RANGE, (_, source, *_)):
                return min(run.type.high, usage[classes.of(function, source)].capacity)
            case ir.Op(O.REPEATED, (inner, times)):
                return longest(function, inner) * times.type.high
            case ir.Op(O.JOINED, runs):
                return sum(longest(function, each) for each in runs)
        return run.type.high

    for own, _, stmt in filled:
        own.known_length = max(own.known_length, stmt.run.type.low)
        own.has_limit |= stmt.limit < MAX_ITEMS
    rounds, total = 0, -1
    while total < (total := sum(each.capacity for each in usage.values())):
        rounds += 1
        for own, function, stmt in filled:
            if (needed := min(longest(function, stmt.run), stmt.limit)) > own.capacity:
                own.capacity = needed if rounds <= _ROUNDS else min(stmt.limit, MAX_ITEMS)
    return usage


def _note_change(usage: Usage, stmt: ir.ArrayChange) -> None:
    usage.is_overwritten |= isinstance(stmt, ir.Put | ir.Splice)
    usage.is_drained |= isinstance(stmt, ir.Splice) and stmt.start.type.high == stmt.run.type.high == 0
    if isinstance(stmt, ir.Extend) or (
        isinstance(stmt, ir.Splice) and stmt.run.type.high > stmt.count.type.low
    ):
        usage.capacity = max(usage.capacity, stmt.limit)


def _fits(new: ir.New) -> bool:
    return new.run.type.high <= new.limit


def _numbers_in(run: ir.Expr) -> tuple[int, ...] | None:
    match run:
        case ir.Op(O.ITEMS, (_, *parts)) if all(map(is_number, parts)):
            return tuple(map(number_in, parts))
        case ir.Op(O.REPEATED, (inner, ir.Const(int(times)))) if run.type.high <= _MOST_REPEATED:
            numbers = _numbers_in(inner)
            return None if numbers is None else numbers * times
        case ir.Op(O.JOINED, runs):
            first, second = map(_numbers_in, runs)
            return None if first is None or second is None else first + second
    return None


def _is_written_out(run: ir.Expr) -> bool:
    match run:
        case ir.Op(O.REPEATED, (inner, ir.Const())):
            return _is_written_out(inner)
    return isinstance(run, ir.Op) and run.operator is O.ITEMS
