"""Turns a constant table into a literal of packed items, and a lookup into a SUBSTRING of it.

A literal is read in place, whereas a variable of the enclosing routine is copied whole at each read.
So a long table lives in a sub-routine of its own, and is written out again only in innermost loops.
"""

from __future__ import annotations

import functools

import attrs

from .. import ir, layout
from ..ir import Operator as O
from ..ir import op, scalars, walk
from .support import LONGEST_INLINE

READER_SUFFIX = "$at"
_LONGEST_LITERAL = 65_000


def lower_constant_tables(module: ir.Module) -> ir.Module:
    readers: dict[str, ir.Function] = {}
    functions = {name: _Lowering(function, readers).function() for name, function in module.functions.items()}
    return module.with_functions(readers | functions)


def _slot(table: ir.ConstantTable) -> layout.Slot:
    return layout.Slot(table.item, table.item.low, table.item.high)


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
    def __init__(self, function: ir.Function, readers: dict[str, ir.Function]) -> None:
        self.original, self.readers = function, readers

    def function(self) -> ir.Function:
        return self.original.with_body(self._body(self.original.body, is_hot=False))

    def _body(self, body: ir.Body, *, is_hot: bool) -> ir.Body:
        result = []
        for stmt in body:
            inner = is_hot
            if isinstance(stmt, ir.Loop | ir.Scan):
                inner = not any(
                    isinstance(each, ir.Scan | ir.Load | ir.Pick) for each in walk.statements(stmt.body)
                )
            in_place = is_hot or isinstance(stmt, ir.Pick | ir.Scan)
            stmt = walk.map_expressions(stmt, functools.partial(self._expression, in_place=in_place))
            result.append(walk.map_bodies(stmt, functools.partial(self._body, is_hot=inner)))
        return tuple(result)

    def _expression(self, expr: ir.Expr, *, in_place: bool) -> ir.Expr:
        expr = walk.map_operands(expr, functools.partial(self._expression, in_place=in_place))
        if not isinstance(expr, ir.Lookup):
            return expr
        table = expr.table
        if in_place or len(table.values) * _slot(table).width <= LONGEST_INLINE:
            return _item(table, expr.position)
        name = table.name + READER_SUFFIX
        if name not in self.readers:
            position = ir.Var("place", scalars.integer(0, len(table.values) - 1))
            self.readers[name] = ir.Function(
                name, (position,), (table.item,), (ir.Return((_item(table, position),)),)
            )
        return op(O.READ_TABLE, ir.const(name), expr.position, table.item.low, table.item.high)
