"""Turns a loop inside out, so that it can be left at each item and resumed for the next.

    for x in xs:                 at = state; state = FINISHED
        if x: yield x            loop:
                          =>         if at == 0: x = the next of xs, or be done
                                     if at == 1 or x:
                                         if at == 0: item = x; state = 1; give the item
                                         at = 0

PSQL has no goto, so resuming walks back down to the place, past every statement on the way.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.analysis.flatten import NotFlatError
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op, scalars, walk

from ..core.context import Context
from ..core.conversions import coerce, common_type
from ..core.refusals import AlreadyReportedError, RefusalError, unsupported
from ..core.values import Each, Iterator, Value
from ..program import layout, types

_FINISHED = ir.const(-1)


def generator(cx: Context, loop: Callable[[Each], None]) -> Iterator:
    """An iterator over what a loop gives. Nothing of the loop runs until the first item is asked for."""
    return _Template(cx, loop).resumable()


def cursor(cx: Context, loop: Callable[[Each], None]) -> Iterator:
    """An iterator over a container. What comes before its loop runs now, as `iter()` would run it."""
    template = _Template(cx, loop)
    first = next(n for n, stmt in enumerate(template.body) if _places_in((stmt,)))
    cx.emit(*template.body[:first])
    template.outside |= {
        var.name for stmt in walk.statements(template.body[:first]) for var in walk.targets(stmt)
    }
    template.body = template.body[first:]
    return template.stepping() or template.resumable()


def blanked(variables: Iterable[ir.Var]) -> list[ir.Stmt]:
    """The optimiser may drop a variable's assignment, without seeing that its use can't be reached either."""
    return [ir.Assign(var.typed(var.type.or_null()), ir.null(var.type)) for var in variables]


def _places_in(body: ir.Body) -> list[int]:
    return [stmt.values[0].type.low for stmt in walk.statements(body) if isinstance(stmt, ir.Yield)]


class _Template:
    """A loop with a `Yield` for each place that gives an item. Its first value is that place's number."""

    def __init__(self, cx: Context, loop: Callable[[Each], None]) -> None:
        if cx.query_depth:
            raise NotFlatError
        self.cx = cx
        self.kinds: list[types.Type] = []
        outside, errors = cx.names.taken(), len(cx.declarations.errors)
        self.body = walk.rewrite_statements(cx.body(lambda: loop(self._mark)), self._without_scan)
        if not _places_in(self.body):
            if len(cx.declarations.errors) > errors:
                raise AlreadyReportedError
            raise RefusalError("type", "this never gives an item", "remove it")
        self.kind = functools.reduce(common_type, self.kinds)
        self.outside = outside

    def _mark(self, item: Value) -> None:
        self.kinds.append(item.type)
        self.cx.emit(ir.Yield((ir.const(len(self.kinds)), *item.parts)))

    def _without_scan(self, stmt: ir.Stmt) -> ir.Body:
        """A query can't be left and resumed. It gives the rows that it had at its start, so keep those."""
        if not isinstance(stmt, ir.Scan) or not _places_in(stmt.body):
            return (stmt,)
        if invokes(stmt):
            raise unsupported("pausing an existing procedure", "loop over it at once, or pass it to list()")
        cx, outputs = self.cx, [var for _, var in stmt.outputs]
        rows = cx.names.var("rows", arrays.array_of(var.type for var in outputs))
        position = cx.names.var("position", scalars.INT64)
        keep = ir.Extend(rows, arrays.items_of(rows.type, outputs), span=stmt.span)

        def take() -> None:
            cx.emit(ir.If(op(O.GE, position, arrays.length(rows)), (ir.Break(stmt.label),)))
            cx.emit(
                *(ir.Assign(var, arrays.item(rows, position, n, var.type)) for n, var in enumerate(outputs))
            )
            cx.emit(ir.Assign(position, op(O.ADD, position, 1)), *stmt.body)

        reading = attrs.evolve(stmt, label=cx.names.fresh(stmt.label), body=(keep,))
        again = ir.Loop(stmt.label, cx.body(take))
        start = ir.New(rows, arrays.items_of(rows.type)), reading, ir.Assign(position, ir.ZERO)
        return cx.body(lambda: cx.emit(*start, again))

    def _copy(self, body: ir.Body, labels: dict[str, str]) -> ir.Body:
        """With labels of its own."""
        for stmt in walk.statements(body):
            if isinstance(stmt, ir.Loop | ir.Block | ir.Scan):
                labels[stmt.label] = self.cx.names.fresh(stmt.label)

        def relabel(stmt: ir.Stmt) -> ir.Body:
            if isinstance(stmt, ir.Loop | ir.Block | ir.Scan | ir.Break):
                return (attrs.evolve(stmt, label=labels[stmt.label]),)
            return (stmt,)

        return walk.rewrite_statements(body, relabel)

    def _item_at(self, place: ir.Yield) -> Value:
        number, *parts = place.values
        return Value(self.kinds[number.type.low - 1], tuple(parts))

    def _iterator(self, state: ir.Var, pull: Callable[[str], Value]) -> Iterator:
        cx = self.cx
        cx.iterator_states.add(state.name)

        def checked(done: str) -> Value:
            if cx.query_depth:
                raise NotFlatError
            return pull(done)

        return Iterator(checked)

    def stepping(self) -> Iterator | None:
        """A loop that tests, gives an item and counts needs no resuming: it can count before it gives."""
        cx, (loop, *rest) = self.cx, self.body
        if rest or not isinstance(loop, ir.Loop) or len(_places_in(loop.body)) > 1:
            return None
        at = next(n for n, stmt in enumerate(loop.body) if _places_in((stmt,)))
        place, after = loop.body[at], loop.body[at + 1 :]
        if not isinstance(place, ir.Yield) or not all(isinstance(stmt, ir.Assign) for stmt in after):
            return None
        finished = cx.names.var("finished", scalars.BOOL)
        cx.emit(ir.Assign(finished, ir.FALSE))

        def pull(done: str) -> Value:
            # One that has run out stays so, even if its list grows.
            cx.emit(ir.If(finished, (ir.Break(done),)), ir.Assign(finished, ir.TRUE))
            cx.emit(*self._copy(loop.body[:at], {loop.label: done}), ir.Assign(finished, ir.FALSE))
            item = self._item_at(place)
            kept = tuple(cx.temporary("item", part.type) for part in item.parts)
            cx.emit(*map(ir.Assign, kept, item.parts), *after)
            return Value(item.type, kept)

        return self._iterator(finished, pull)

    def resumable(self) -> Iterator:
        cx = self.cx
        state = cx.names.var("state", scalars.integer(-1, len(self.kinds)))
        targets = (var for stmt in walk.statements(self.body) for var in walk.targets(stmt))
        own = {var: None for var in targets if var.name not in self.outside and not var.is_global}
        cx.emit(*blanked(own), ir.Assign(state, ir.ZERO))

        def pull(done: str) -> Value:
            at, given = cx.names.var("at", state.type), cx.names.fresh("next")
            kept = tuple(cx.temporary("item" + end, part) for end, part in layout.parts_of(self.kind))

            def give(place: ir.Yield) -> None:
                cx.emit(*map(ir.Assign, kept, coerce(cx, self._item_at(place), self.kind).parts))
                cx.emit(ir.Assign(state, place.values[0]), ir.Break(given))

            def search() -> None:
                body = _Resumption(cx, at, give).body(self._copy(self.body, {}))
                cx.emit(ir.If(op(O.NE, at, _FINISHED), body), ir.Break(done))

            cx.emit(*blanked(kept), ir.Assign(at, state), ir.Assign(state, _FINISHED))
            cx.emit(ir.Block(given, cx.body(search)))
            return Value(self.kind, kept)

        return self._iterator(state, pull)


@attrs.frozen
class _Resumption:
    """`at` is the number of the place to go back to, and 0 from there on."""

    cx: Context
    at: ir.Var
    give: Callable[[ir.Yield], None]

    def _is_in(self, body: ir.Body) -> ir.Expr:
        return ir.any_of(*(op(O.EQ, self.at, place) for place in _places_in(body)))

    def body(self, body: ir.Body) -> ir.Body:
        cx, is_running = self.cx, op(O.EQ, self.at, 0)
        pausing = [n for n, stmt in enumerate(body) if _places_in((stmt,))]

        def lower() -> None:
            start = 0
            for n in pausing:
                if body[start:n]:
                    cx.emit(ir.If(is_running, body[start:n]))
                inside = cx.body(functools.partial(self._statement, body[n]))
                is_wanted = ir.any_of(is_running, self._is_in(body[n : n + 1]))
                cx.emit(*(inside if n == pausing[-1] else (ir.If(is_wanted, inside),)))
                start = n + 1
            cx.emit(*body[start:])

        return cx.body(lower)

    def _statement(self, stmt: ir.Stmt) -> None:
        cx, is_running = self.cx, op(O.EQ, self.at, 0)
        if isinstance(stmt, ir.Yield):
            cx.emit(
                ir.If(is_running, cx.body(functools.partial(self.give, stmt))), ir.Assign(self.at, ir.ZERO)
            )
            return
        assert not isinstance(stmt, ir.Try)
        if isinstance(stmt, ir.If):
            stmt = attrs.evolve(
                stmt, condition=op(O.IF_ELSE, is_running, stmt.condition, self._is_in(stmt.then))
            )
        cx.emit(walk.map_bodies(stmt, self.body))
