"""Write a column only if its value changes.

    store mobj[m](target=t)    =>    load mobj[m](target=old)
                                     if not (old is t): store mobj[m](target=t)

An UPDATE costs as much as fifty comparisons, and `reuse_row_reads`, which follows, gets the old value from
a read that was being made anyway. The load raises for a missing row, as the store would have.

Only a trigger, or another transaction that writes the same row, could tell the difference. So this is done
only for scratch tables, and for those that are declared with `skip_equal_writes`.

It does not pay where the row is written whatever happens: by a step such as `n += 1`, or by several stores
that will become one. There, only an indexed column is compared, because `hold_current_rows` must write a
row back before the next query of a column that has changed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..environment import Environment, each_function

Row = tuple[ir.Table, ir.Expr]
_COMPARED = (ir.Kind.INT, ir.Kind.BOOL, ir.Kind.DECIMAL, ir.Kind.DATE, ir.Kind.TIMESTAMP)
"""Strings are dear to compare, and floats that are equal may differ in the sign of zero."""
_SEVERAL = 3


@each_function
def drop_equal_writes(function: ir.Function, _: Environment) -> ir.Function:
    stores = (stmt for stmt in walk.statements(function.body) if isinstance(stmt, ir.Store))
    if not any(_allows_it(store.table) for store in stores):
        return function
    return function.with_body(_Guard(function).body(function.body, set(), set()))


def _allows_it(table: ir.Table) -> bool:
    return (table.scratch and not table.holds_arrays) or table.skips_equal_writes


def _unconditional(body: ir.Body) -> Iterator[ir.Stmt]:
    for stmt in body:
        yield from _unconditional(stmt.body) if isinstance(stmt, ir.Block) else (stmt,)


def _is_indexed(store: ir.Store) -> bool:
    return any(column in index for column, _ in store.fields for index in store.table.indexes)


class _Guard:
    def __init__(self, function: ir.Function) -> None:
        self.names = ir.Names.of(function)
        loads = [stmt for stmt in walk.statements(function.body) if isinstance(stmt, ir.Load)]
        self.read = {(load.table, load.row) for load in loads}
        self.loaded = {var: (load.table, column) for load in loads for column, var in load.fields}

    def body(self, body: ir.Body, changing: set[Row], written: set[Row]) -> ir.Body:
        """The `changing` rows are sure to be written on the way through, and the `written` already are."""
        stores = [stmt for stmt in _unconditional(body) if isinstance(stmt, ir.Store)]
        counts = Counter((store.table, store.row) for store in stores)
        changing = changing | {row for row, count in counts.items() if count >= _SEVERAL}
        changing |= {(store.table, store.row) for store in stores if not self._may_be_equal(store)}
        return tuple(self._statements(body, changing, written.copy()))

    def _statements(self, body: ir.Body, changing: set[Row], written: set[Row]) -> Iterator[ir.Stmt]:
        for stmt in body:
            if isinstance(stmt, ir.Block):
                yield attrs.evolve(stmt, body=tuple(self._statements(stmt.body, changing, written)))
            elif not isinstance(stmt, ir.Store):
                yield walk.map_bodies(stmt, lambda inner: self.body(inner, changing, written))
            elif self._pays(stmt, changing, written):
                yield from self._guarded(stmt)
            else:
                written.add((stmt.table, stmt.row))
                yield stmt

    def _may_be_equal(self, store: ir.Store) -> bool:
        return all(
            store.table.columns[column].kind in _COMPARED and not self._is_step(value, (store.table, column))
            for column, value in store.fields
        )

    def _is_step(self, value: ir.Expr, column: tuple[ir.Table, str]) -> bool:
        """Whether a value is the column's own, with something added."""
        match value:
            case ir.Op(O.NARROW | O.WRAP, (inner, *_)):
                return self._is_step(inner, column)
            case ir.Op(O.ADD | O.SUB | O.BIT_XOR, operands):
                return any(
                    self.loaded.get(each) == column
                    if isinstance(each, ir.Var)
                    else self._is_step(each, column)
                    for each in operands
                )
        return False

    def _pays(self, store: ir.Store, changing: set[Row], written: set[Row]) -> bool:
        """A row whose first write is to an indexed column is most likely being moved on purpose."""
        row = (store.table, store.row)
        if not (_allows_it(store.table) and row in self.read and self._may_be_equal(store)):
            return False
        return row in written if _is_indexed(store) else row not in changing and row not in written

    def _guarded(self, store: ir.Store) -> ir.Body:
        span, columns = store.span, store.table.columns
        new = {column: self.names.var(column, value.type) for column, value in store.fields}
        old = {column: self.names.var(f"old_{column}", columns[column]) for column in new}
        differs = ir.any_of(*(_differ(old[column], new[column]) for column in new))
        return (
            *(ir.Assign(new[column], value, span=span) for column, value in store.fields),
            ir.Load(store.table, store.row, tuple(old.items()), span=span),
            ir.If(differs, (attrs.evolve(store, fields=tuple(new.items())),), span=span),
        )


def _differ(old: ir.Var, new: ir.Var) -> ir.Expr:
    return ir.negate(op(O.SAME if old.type.nullable or new.type.nullable else O.EQ, old, new))
