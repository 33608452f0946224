"""Lets the index of a text column answer `startswith`, ranges and orders.

Firebird differs from Python in three ways, even for UTF8 with no collation. It compares two texts as if the
shorter had blanks added, so "a" and "a " are equal, and "a\\t" is less. An index drops trailing blanks and
zeros. And a column of the program's own has the database's default collation, whatever that is.
"""

from __future__ import annotations

import sys

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis import searches
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ...emit.dml import existing

_WIDEST = 2_000
"""Characters. No index can hold more."""
_NO_CONTROLS = ir.const(b"[^\x00-\x1f]*")
_SORTS_ALIKE = ir.const(b"([^\x00-\x1f]*[^\x00-\x20])?")
_HIGHEST = chr(sys.maxunicode).encode()


def may_be_indexed(table: ir.Table, name: str) -> bool:
    held = table.columns.get(name)
    if held is None or held.kind is not ir.Kind.STR or held.high > _WIDEST or not table.key:
        return False
    if table.binding:
        return not existing.is_derived(table, name)
    return any(name in index for index in searches.known_indexes(table))


def is_ordered(table: ir.Table, name: str) -> bool:
    """Whether an index on this column may be in order of code points."""
    binding = table.binding
    return may_be_indexed(table, name) and (not binding or (binding.utf8 and name not in binding.encodings))


class Texts:
    """Rewrites the tests of one statement."""

    def __init__(self, stmt: ir.Pick | ir.Scan | ir.Change, names: ir.Names) -> None:
        self.names, self.span = names, stmt.span
        self.tables = {each.source: each.table for each in walk.sources(stmt.query)}
        self.before: list[ir.Stmt] = []
        self.guards: dict[ir.Expr, None] = {}
        """What must hold of the database for the ranges and orders to be right."""
        self._held: dict[ir.Expr, ir.Expr] = {}

    def _hold(self, value: ir.Expr, hint: str) -> ir.Expr:
        """Firebird would work it out for each row."""
        if not isinstance(value, ir.Op) or walk.columns(value):
            return value
        if value not in self._held:
            self._held[value] = var = self.names.var(hint, value.type)
            self.before.append(ir.Assign(var, value, span=self.span))
        return self._held[value]

    def _cut(self, text: ir.Expr, column: ir.Column) -> ir.Expr:
        """One character more than the column holds decides any test. Much more would not fit the index."""
        room = self.tables[column.source].columns[column.name].high + 1
        if text.type.high <= room:
            return text
        cut = op(O.SLICE, text, 0, room)
        return (
            ir.Op(cut.operator, cut.args, cut.type.or_null(text.type.nullable))
            if isinstance(cut, ir.Op)
            else cut
        )

    def _is_plain(self, column: ir.Column) -> bool:
        """Whether the column holds just the code points that Python sees."""
        table = self.tables[column.source]
        return bool(
            table.binding and is_ordered(table, column.name) and column.name not in table.binding.padded
        )

    def with_prefixes(self, query: ir.Query) -> ir.Query:
        joins = tuple(attrs.evolve(join, query=self.with_prefixes(join.query)) for join in query.joins)
        return attrs.evolve(query, condition=self._prefixes(query.condition), joins=joins)

    def _prefixes(self, test: ir.Expr) -> ir.Expr:
        if isinstance(test, ir.Op) and test.operator in (O.AND, O.OR):
            return walk.map_operands(test, self._prefixes)
        found = searches.prefix_test(test)
        if not found or not may_be_indexed(self.tables[found[0].source], found[0].name):
            return test
        column, text, is_all = found
        if ir.can_raise(text, overflow=False):
            return test
        text = self._hold(self._cut(text, column), "prefix")
        starts = op(O.STARTS, column, text)
        if is_all and self._is_plain(column):
            return starts
        return ir.all_of(starts, op(O.EQ, op(O.SLICE, column, 0, op(O.LEN, text)), text) if is_all else test)

    def with_ranges(self, query: ir.Query) -> ir.Query:
        """Bounds that an index can use are added to the exact tests."""
        tests = searches.conjuncts(query.condition)
        bounds = [
            self._bound(column, side, *bound)
            for test in tests
            if not ((found := searches.comparison(test)) and found[1] is O.EQ)
            for column in dict.fromkeys(walk.columns(test))
            if is_ordered(self.tables[column.source], column.name)
            for side, bound in searches.ends(test, column).items()
            if not any(ir.can_raise(each, overflow=False) for each in bound)
        ]
        if not bounds:
            return query
        return attrs.evolve(query, condition=ir.all_of(*bounds, *map(self._exact, tests)))

    def _octets(self, text: ir.Expr, column: ir.Column) -> ir.Expr:
        octets = op(O.ENCODE, self._cut(text, column))
        if isinstance(octets, ir.Op):
            octets = ir.Op(O.ENCODE, octets.args, octets.type.or_null(text.type.nullable))
        return self._hold(octets, "sought")

    def _bound(self, column: ir.Column, side: O, text: ir.Expr, unless: ir.Expr) -> ir.Expr:
        """Against octets, Firebird pads with zeros. Only a control character can then upset an index."""
        self.rely_on(column)
        octets, stored = self._octets(text, column), op(O.AS_STORED, column)
        is_usable = ir.all_of(ir.negate(unless), op(O.SIMILAR, octets, _NO_CONTROLS))
        if side is O.GE:
            return op(
                O.NOT_BEFORE, stored, self._hold(op(O.IF_ELSE, is_usable, octets, ir.const(b"")), "low")
            )
        # The index would drop the bound's trailing blanks, and a CHAR has blanks of its own.
        above = op(O.CONCAT, octets, ir.const(b"!"))
        highest = ir.const(_HIGHEST * self.tables[column.source].columns[column.name].high)
        return op(O.NOT_BEFORE, self._hold(op(O.IF_ELSE, is_usable, above, highest), "high"), stored)

    def _exact(self, test: ir.Expr) -> ir.Expr:
        """The same test, with less to convert for each row."""
        found = searches.comparison(test)
        if not found or found[1] not in searches.RANGES:
            return test
        column, which, text = found
        if not is_ordered(self.tables[column.source], column.name) or walk.columns(text):
            return test
        if ir.can_raise(text, overflow=False):
            return test
        return op(
            which, op(O.AS_STORED if self._is_plain(column) else O.ENCODE, column), self._octets(text, column)
        )

    def rely_on(self, column: ir.Column) -> None:
        table = self.tables[column.source]
        if not table.binding:
            self.guards[op(O.HAS_NO_COLLATION, ir.const(table.name), ir.const(column.name))] = None


def in_index_order(
    stmt: ir.Pick | ir.Scan, order: list[tuple[ir.Expr, bool]], texts: Texts, exact: ir.Pick | ir.Scan
) -> ir.Body:
    """Read rows in Firebird's ascending order, for as long as that is sure to be Python's.

    It is, up to the first text that has a control character or ends in a blank: no later row can come before
    one that has neither. From there on, the `exact` statement gives the rest.
    """
    names, span, query = texts.names, stmt.span, stmt.query
    outputs, tests = dict(stmt.outputs), []
    keys: list[tuple[ir.Expr, bool]] = []
    for key, descends in order:
        if isinstance(key, ir.Column) and key.type.kind is ir.Kind.STR:
            texts.rely_on(key)
            outputs.setdefault(key, names.var(key.name, key.type))
            tests.append(op(O.SIMILAR, outputs[key], _SORTS_ALIKE))
            key = op(O.AS_STORED, key)
        keys.append((key, descends))
    is_odd = ir.negate(ir.all_of(*tests))
    pairs = (*stmt.outputs, *(pair for pair in outputs.items() if pair not in stmt.outputs))
    quick = attrs.evolve(query, order=tuple(keys))
    if isinstance(stmt, ir.Pick):
        is_found = ir.negate(op(O.IS_NULL, pairs[0][1]))
        return (ir.Pick(quick, pairs, span=span), ir.If(ir.all_of(is_found, is_odd), (exact,), span=span))
    passed, stopped = names.var("passed", ir.scalars.integer(0, 2**62)), names.var("stopped", ir.scalars.BOOL)
    start, stop = query.window or (ir.ZERO, ir.const(2**62))
    stop_here = (ir.Assign(stopped, ir.TRUE, span=span), ir.Break(stmt.label, span=span))
    body = (
        ir.If(is_odd, stop_here, span=span),
        ir.Assign(passed, op(O.ADD, passed, 1), span=span),
        *(stmt.body if start == ir.ZERO else (ir.If(op(O.GT, passed, start), stmt.body, span=span),)),
    )
    quick = attrs.evolve(quick, window=(ir.ZERO, stop) if query.window else ())
    rest = attrs.evolve(exact.query, window=(op(O.MAX, passed, start), stop))
    return (
        ir.Assign(passed, ir.ZERO, span=span),
        ir.Assign(stopped, ir.FALSE, span=span),
        ir.Scan(stmt.label, quick, pairs, body, span=span),
        ir.If(stopped, (attrs.evolve(exact, query=rest),), span=span),
    )
