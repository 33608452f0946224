"""Turns a constant table into a literal of packed items, and a lookup into a SUBSTRING of it.

A literal is read in place, whereas a variable of the enclosing routine is copied whole at each read.
So a long table lives in a sub-routine of its own, and is written out again only where it is read most.
"""

from __future__ import annotations

import functools

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.frequency import call_frequencies, weighed
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.manifest.slots import Slot
from doomc.codegen.passes.environment import Environment

from ..emit.support import LONGEST_INLINE
from .units import MAIN

READER_SUFFIX = "$at"
_LONGEST_LITERAL = 65_000
_OFTEN = 4
_ROOM_FOR_COPIES = 1_000_000
"""Bytes, in each stored routine."""


def lower_constant_tables(module: ir.Module, _: Environment) -> ir.Module:
    lowering = _Lowering(_busiest_lookups(module))
    functions = {name: lowering.function(function) for name, function in module.functions.items()}
    return module.with_functions(lowering.readers | functions)


def _bytes_of(table: ir.ConstantTable) -> int:
    return len(table.values) * _slot(table).width


def _busiest_lookups(module: ir.Module) -> set[int]:
    """The identities of the lookups that save the most calls for the text that they add."""
    frequencies = call_frequencies(module.functions, [MAIN])
    found = [
        (frequency / _bytes_of(lookup.table), lookup)
        for name, function in module.functions.items()
        for stmt, frequency in weighed(function.body, module.functions, frequencies[name])
        if frequency >= _OFTEN
        for operand in walk.operands(stmt)
        for lookup in walk.subexpressions(operand)
        if isinstance(lookup, ir.Lookup)
    ]
    chosen, room = set(), _ROOM_FOR_COPIES
    for _, lookup in sorted(found, key=lambda each: -each[0]):
        if _bytes_of(lookup.table) <= room:
            room -= _bytes_of(lookup.table)
            chosen.add(id(lookup))
    return chosen


def _slot(table: ir.ConstantTable) -> Slot:
    return Slot(table.item, table.item.low, table.item.high)


@functools.lru_cache(maxsize=64)
def _packed(table: ir.ConstantTable, first: int, stop: int) -> ir.Const:
    return attrs.evolve(ir.const(b"".join(map(_slot(table).pack, table.values[first:stop]))), note=table.name)


def _item(table: ir.ConstantTable, position: ir.Expr) -> ir.Expr:
    """The lookup, from as many literals as it takes to hold the items that it can reach."""
    slot = _slot(table)
    reach = position.type.meet(scalars.integer(0, len(table.values) - 1))
    per_literal = _LONGEST_LITERAL // slot.width
    result = None
    for first in range(reach.low // per_literal * per_literal, reach.high + 1, per_literal):
        packed = _packed(table, first, min(first + per_literal, reach.high + 1))
        offset = op(O.SUB, position, first) if first else position
        if slot.width > 1:
            found = op(O.UNPACK, packed, op(O.MUL, offset, slot.width), slot.width, slot.low, slot.high)
        else:
            found = op(O.BYTE, packed, offset, slot.high - slot.low)
            found = op(O.ADD, found, slot.low) if slot.low else found
        result = found if result is None else op(O.IF_ELSE, op(O.LT, position, first), result, found)
    assert result is not None
    return result


class _Lowering:
    def __init__(self, busiest: set[int]) -> None:
        self.busiest = busiest
        self.readers: dict[str, ir.Function] = {}

    def function(self, function: ir.Function) -> ir.Function:
        def rewrite(stmt: ir.Stmt) -> ir.Body:
            in_query = isinstance(stmt, ir.Pick | ir.Scan | ir.Change)
            return (walk.map_expressions(stmt, functools.partial(self._expression, in_query=in_query)),)

        return function.with_body(walk.rewrite_statements(function.body, rewrite))

    def _expression(self, original: ir.Expr, *, in_query: bool) -> ir.Expr:
        expr = walk.map_operands(original, functools.partial(self._expression, in_query=in_query))
        if not isinstance(expr, ir.Lookup):
            return expr
        table = expr.table
        if in_query or id(original) in self.busiest or _bytes_of(table) <= LONGEST_INLINE:
            return _item(table, expr.position)
        name = table.name + READER_SUFFIX
        if name not in self.readers:
            position = ir.Var("place", scalars.integer(0, len(table.values) - 1))
            self.readers[name] = ir.Function(
                name, (position,), (table.item,), (ir.Return((_item(table, position),)),)
            )
        return op(O.READ_TABLE, ir.const(name), expr.position, table.item.low, table.item.high)
