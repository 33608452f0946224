"""Packs each constant table into bytes, and turns a lookup into a SUBSTRING of them.

    y = SINES[x]        =>    y = unpack(page, x * 6, 6)

A short table is a literal at each lookup. A longer one is cut into pages, and each page is written once, as
a view with one row. Firebird expands a view where it is used and reads its literal in place, whereas a
function's result or an outer variable is copied whole. In microseconds, where a literal takes 0.3:

    through a cursor on the view, opened before a loop     0.3, and 0.5 to open it
    through a subquery of the view                         0.8
    through a sub-routine that has the subquery            1.6
    from a local variable                                  0.3, and up to 2 to copy the page there

The emitter chooses between the first two. This step brings in the others where neither will do.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import TypeGuard, TypeVar

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.frequency import with_frequencies
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.ir.operators import eager_count
from doomc.codegen.manifest.slots import Slot
from doomc.codegen.passes.environment import Environment

from ..pages import is_page, items_per_page, paged
from .repeats import repeated, times

Read = TypeVar("Read")
_LONGEST_INLINE = 64
_MOST_PAGES_INLINE = 2
"""A lookup that may reach more pages than this always goes through a sub-routine."""
_MOST_PAGES_IN_A_READER = 32
_MOST_VIEW_READS = 100
"""In one function. Each takes one of its 256 contexts."""
_PROCEDURAL = (ir.Assign, ir.Call, ir.If, ir.Return, ir.Yield, ir.Raise)
_QUERIES = (ir.Pick, ir.Scan, ir.Change)


def lower_constant_tables(module: ir.Module, _: Environment) -> ir.Module:
    readers = _Readers()
    functions = {name: _Lowering(module, each, readers).lowered() for name, each in module.functions.items()}
    return module.with_functions(readers.functions | functions)


def view_reads(stmt: ir.Stmt) -> int:
    """At most how many times the SQL of a statement, without its bodies, names a page's view."""

    def count(expr: ir.Expr, is_eager: bool) -> int:
        if not isinstance(expr, ir.Op):
            return int(is_page(expr))
        total = 0
        for n, arg in enumerate(expr.args):
            # An operand that is always evaluated is spilled to a temporary, and not repeated.
            always = is_eager and n < eager_count(expr)
            total += count(arg, always) * (times(expr) if n < repeated(expr) and not always else 1)
        return total

    return sum(count(each, True) for each in walk.operands(stmt) if _has(each, is_page))


def _has(expr: ir.Expr, is_wanted: Callable[[ir.Expr], bool]) -> bool:
    return any(map(is_wanted, walk.subexpressions(expr)))


def _is_lookup(expr: ir.Expr) -> TypeGuard[ir.Lookup]:
    return isinstance(expr, ir.Lookup)


def _read_often(
    loop: ir.Stmt, functions: Mapping[str, ir.Function], read_by: Callable[[ir.Expr], Read | None]
) -> list[Read]:
    """What one run of a loop is likely to read at least once. `read_by` says what an expression reads."""
    reads: dict[Read, float] = defaultdict(float)
    for stmt, frequency in with_frequencies((loop,), functions):
        for expr in (each for operand in walk.operands(stmt) for each in walk.subexpressions(operand)):
            if (read := read_by(expr)) is not None:
                reads[read] += frequency
    return [read for read, frequency in reads.items() if frequency >= 1]


def pages_worth_a_cursor(loop: ir.Stmt, functions: Mapping[str, ir.Function]) -> list[ir.Const]:
    """Opening a cursor costs what its first read saves."""
    return _read_often(
        loop, functions, lambda expr: expr if isinstance(expr, ir.Const) and is_page(expr) else None
    )


@attrs.frozen
class _Packed:
    """A table's pages. Every one but the last holds `per_page` items."""

    slot: Slot
    per_page: int
    pages: tuple[ir.Const, ...]

    def reach(self, position: ir.Expr) -> range:
        """The pages that a position may be in."""
        known = position.type.meet(scalars.integer(0, len(self.pages) * self.per_page - 1))
        return range(known.low // self.per_page, known.high // self.per_page + 1)

    def choice(self, position: ir.Expr, pages: range, read: Callable[[range], ir.Expr]) -> ir.Expr:
        """Reads from the half of the pages that the position is in."""
        half = len(pages) // 2
        is_early = op(O.LT, position, pages[half] * self.per_page)
        return op(O.IF_ELSE, is_early, read(pages[:half]), read(pages[half:]))

    def item(
        self, position: ir.Expr, pages: range, source: Callable[[ir.Const], ir.Expr] = lambda each: each
    ) -> ir.Expr:
        """`source` gives what to read in place of a page."""
        if len(pages) > 1:
            return self.choice(position, pages, lambda some: self.item(position, some, source))
        slot, data = self.slot, source(self.pages[pages[0]])
        start = position if slot.width == 1 else op(O.MUL, position, slot.width)
        if pages[0]:
            start = op(O.ADD, start, -pages[0] * self.per_page * slot.width)
        if slot.width > 1:
            return op(O.UNPACK, data, start, slot.width, slot.low, slot.high)
        found = op(O.BYTE, data, start, slot.high - slot.low)
        return op(O.ADD, found, slot.low) if slot.low else found


@functools.lru_cache(maxsize=64)
def _packed(table: ir.ConstantTable) -> _Packed:
    slot = Slot(table.item, table.item.low, table.item.high)
    items = list(map(slot.pack, table.values))
    if len(items) * slot.width <= _LONGEST_INLINE:
        return _Packed(slot, len(items), (ir.const(b"".join(items)),))
    return _Packed(slot, items_per_page(slot.width), paged(table.name, items))


class _Readers:
    """The sub-routines that read an item of a table."""

    def __init__(self) -> None:
        self.functions: dict[str, ir.Function] = {}

    def call(self, table: ir.ConstantTable, position: ir.Expr, pages: range | None = None) -> ir.Expr:
        packed = _packed(table)
        name = f"{table.name}$at${pages[0]}_{pages[-1]}" if pages else f"{table.name}$at"
        if name not in self.functions:
            pages = pages or range(len(packed.pages))
            place = ir.Var("place", scalars.integer(0, len(table.values) - 1))
            if len(pages) > _MOST_PAGES_IN_A_READER:
                item = packed.choice(place, pages, functools.partial(self.call, table, place))
            else:
                item = packed.item(place, pages)
            self.functions[name] = ir.Function(name, (place,), (table.item,), (ir.Return((item,)),))
        return op(O.READ_TABLE, ir.const(name), position, table.item.low, table.item.high)


class _Lowering:
    """Lowers the lookups of one function."""

    def __init__(self, module: ir.Module, function: ir.Function, readers: _Readers) -> None:
        self.module, self.function, self.readers = module, function, readers
        self.view_reads = 0

    @functools.cached_property
    def names(self) -> ir.Names:
        return ir.Names.of(self.function)

    def lowered(self) -> ir.Function:
        operands = (each for stmt in walk.statements(self.function.body) for each in walk.operands(stmt))
        if not any(_has(each, _is_lookup) for each in operands):
            return self.function
        return self.function.with_body(self._body(self.function.body, None))

    def _body(self, body: ir.Body, hot: set[ir.ConstantTable] | None) -> ir.Body:
        """`hot` has the tables that the outermost loop reads often. Outside loops it is None."""
        result: list[ir.Stmt] = []
        for stmt in body:
            inside = self._hot_tables(stmt) if hot is None and isinstance(stmt, ir.Loop | ir.Scan) else hot
            *before, lowered = self._statement(stmt, hot or set())
            result += [*before, walk.map_bodies(lowered, functools.partial(self._body, hot=inside))]
        return tuple(result)

    def _hot_tables(self, loop: ir.Stmt) -> set[ir.ConstantTable]:
        return set(_read_often(loop, self.module.functions, lambda e: e.table if _is_lookup(e) else None))

    def _statement(self, stmt: ir.Stmt, hot: set[ir.ConstantTable]) -> ir.Body:
        if not any(_has(each, _is_lookup) for each in walk.operands(stmt)):
            return (stmt,)
        if isinstance(stmt, _PROCEDURAL + _QUERIES):
            lowered = self._query(stmt) if isinstance(stmt, _QUERIES) else self._procedural(stmt, hot)
            needed = self.view_reads + sum(map(view_reads, lowered))
            if needed <= _MOST_VIEW_READS:
                self.view_reads = needed
                return lowered
        return (_map_lookups(stmt, lambda lookup, _: self._through_reader(lookup)),)

    def _through_reader(self, lookup: ir.Lookup) -> ir.Expr:
        packed = _packed(lookup.table)
        if is_page(packed.pages[0]):
            return self.readers.call(lookup.table, lookup.position)
        return packed.item(lookup.position, range(1))

    def _procedural(self, stmt: ir.Stmt, hot: set[ir.ConstantTable]) -> ir.Body:
        before: list[ir.Stmt] = []

        def lower(lookup: ir.Lookup, is_eager: bool) -> ir.Expr:
            packed, position = _packed(lookup.table), lookup.position
            pages = packed.reach(position)
            if len(pages) > 1:
                # The choice of page repeats the position, which is worth the text only in a loop.
                can_repeat = is_eager or isinstance(position, ir.Var)
                if len(pages) > _MOST_PAGES_INLINE or lookup.table not in hot or not can_repeat:
                    return self._through_reader(lookup)
                if not isinstance(position, ir.Var):
                    position = self.names.var("place", position.type)
                    before.append(ir.Assign(position, lookup.position, span=stmt.span))
            return packed.item(position, pages)

        lowered = _map_lookups(stmt, lower)
        return (*before, lowered)

    def _query(self, stmt: ir.Stmt) -> ir.Body:
        """GROUP BY takes neither a subquery nor a cursor's column, so a query reads copies of its pages."""
        copies: dict[ir.Const, ir.Var] = {}

        def copied(data: ir.Const) -> ir.Expr:
            if is_page(data) and data not in copies:
                copies[data] = self.names.var(data.note, data.type)
            return copies.get(data, data)

        def lower(lookup: ir.Lookup, _: bool) -> ir.Expr:
            packed = _packed(lookup.table)
            pages = packed.reach(lookup.position)
            if len(pages) > _MOST_PAGES_INLINE:
                return self._through_reader(lookup)
            return packed.item(lookup.position, pages, copied)

        lowered = _map_lookups(stmt, lower)
        return (*(ir.Assign(var, data, span=stmt.span) for data, var in copies.items()), lowered)


def _map_lookups(stmt: ir.Stmt, lower: Callable[[ir.Lookup, bool], ir.Expr]) -> ir.Stmt:
    """Rewrite each lookup, innermost first. `lower` is told whether the statement always evaluates it."""

    def rewrite(expr: ir.Expr, is_eager: bool = True) -> ir.Expr:
        if isinstance(expr, ir.Lookup):
            return lower(ir.Lookup(expr.table, rewrite(expr.position, is_eager)), is_eager)
        if not isinstance(expr, ir.Op):
            return expr
        args = tuple(rewrite(arg, is_eager and n < eager_count(expr)) for n, arg in enumerate(expr.args))
        is_same = all(new is old for new, old in zip(args, expr.args, strict=True))
        return expr if is_same else ir.Op(expr.operator, args, expr.type)

    return walk.map_expressions(stmt, rewrite)
