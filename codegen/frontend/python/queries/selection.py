"""A query that is being built up, with what the source makes of each of its rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.failures import Failure
from doomc.codegen.analysis.flatten import Flattener, NotFlatError
from doomc.codegen.analysis.logic import Facts, assuming
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..core.context import Context
from ..core.values import Value, Variables, is_mutable


@attrs.frozen(eq=False)
class Selection:
    """`faults` are the errors that computing an item may raise, in order.

    A row that has one is kept whatever is tested later, so that the user of the query finds it. Python
    would have raised the first `eager_faults` before handing out any item.
    """

    query: ir.Query
    element: Value
    faults: tuple[Failure, ...] = ()
    eager_faults: int = 0
    facts: Facts = attrs.Factory(dict)
    is_lazy: bool = False
    is_set: bool = False

    def with_query(self, **changes: Any) -> Selection:
        return attrs.evolve(self, query=attrs.evolve(self.query, **changes))

    def eager(self) -> Selection:
        return attrs.evolve(self, eager_faults=len(self.faults), is_lazy=False, is_set=False)

    def _flattened(
        self, cx: Context, needed: ir.Body, values: Sequence[ir.Expr]
    ) -> tuple[Selection, tuple[ir.Expr, ...]]:
        changed = walk.assigned(needed)
        for place in cx.scope.bound.values():
            if isinstance(place, Variables) and is_mutable(place.type) and place.vars[0].name in changed:
                raise NotFlatError
        flat = Flattener(cx.sources, self.query, self.faults)
        results = flat.results(needed, values, self.facts)
        cx.note_errors(flat.faults)
        cx.emit(*flat.before)
        return attrs.evolve(self, query=flat.query, faults=tuple(flat.faults)), results

    def each_row(self, cx: Context, lower: Callable[[], Value]) -> tuple[Selection, Value]:
        """Something that is computed for each row. Raises `NotFlatError` if the query can't compute it."""
        with cx.in_query():
            needed, value = cx.capture(lower)
        found, parts = self._flattened(cx, needed, value.parts)
        return found, Value(value.type, parts)

    def filtered(self, condition: ir.Expr) -> Selection:
        """Fewer rows. A test of a column for one value is kept apart, as an index can answer it."""
        query = self.query
        if query.window:
            raise NotFlatError
        if isinstance(condition, ir.Op) and condition.operator is O.AND:
            return self.filtered(condition.args[0]).filtered(condition.args[1])
        known = attrs.evolve(self, facts=assuming(self.facts, condition))
        condition = ir.any_of(*(fault.when for fault in self.faults), condition)
        if query.group:
            return known.with_query(having=ir.all_of(query.having, condition))
        own = {each.source for each in walk.sources(query)}
        if isinstance(condition, ir.Op) and condition.operator in (O.EQ, O.SAME) and not query.of_group:
            for column, value in (condition.args, condition.args[::-1]):
                is_own = isinstance(column, ir.Column) and column.source == query.source
                if is_own and own.isdisjoint(each.source for each in walk.columns(value)):
                    return known.with_query(equal=(*query.equal, (walk.columns(column)[0].name, value)))
        return known.with_query(condition=ir.all_of(query.condition, condition))

    def sorted(self, key: Value, *, descending: bool) -> Selection:
        """Python's sort is stable, so the old order breaks ties."""
        # Firebird sorts -0.0 before 0.0, which Python takes as a tie. Adding 0.0 drops the sign.
        parts = (
            op(O.ADD, each, ir.const(0.0)) if each.type.kind is ir.Kind.FLOAT else each for each in key.parts
        )
        return self.with_query(order=(*((part, descending) for part in parts), *self.query.order)).eager()

    def joined(self, cx: Context, lower: Callable[[], Selection | None]) -> Selection:
        """Each row with each of another selection's, which may depend on it: a second `for`."""
        with cx.in_query():
            needed, inner = cx.capture(lower)
        if (
            not inner
            or any(each.group or each.window for each in (self.query, inner.query))
            or inner.query.of_group
        ):
            raise NotFlatError
        free = [
            *walk.query_operands(inner.query),
            *inner.element.parts,
            *(each.when for each in inner.faults),
        ]
        variables = list(dict.fromkeys(var for expr in free for var in walk.variables(expr)))
        outer, values = self._flattened(cx, needed, variables)
        if outer.faults or inner.eager_faults:
            raise NotFlatError  # A row with no partner would be dropped, and its fault with it.
        held = dict(zip(variables, values, strict=True))

        def place(expr: ir.Expr) -> ir.Expr:
            return walk.substitute(expr, held.__getitem__)

        partner, element = walk.map_query(inner.query, place), [place(part) for part in inner.element.parts]
        if any(each.source == partner.source for each in walk.sources(outer.query)):
            raise NotFlatError  # One local that names a query is looped over twice.
        join = ir.Join(ir.Query(partner.table, partner.equal, source=partner.source), is_many=True)
        both = outer.with_query(
            joins=(*outer.query.joins, join, *partner.joins),
            condition=ir.all_of(outer.query.condition, partner.condition),
            order=outer.query.order + partner.order,
        )
        faults = tuple(Failure(place(when), error) for when, error in inner.faults)
        facts = outer.facts | {place(test): holds for test, holds in inner.facts.items()}
        return attrs.evolve(
            both, element=Value(inner.element.type, tuple(element)), faults=faults, facts=facts
        )

    @property
    def fault_number(self) -> ir.Expr:
        """The number of a row's first fault, counting from 1. It is 0 for a row with none."""
        number: ir.Expr = ir.ZERO
        for n, fault in reversed(list(enumerate(self.faults, 1))):
            number = op(O.IF_ELSE, fault.when, n, number)
        return number

    def raise_fault(self, cx: Context, number: ir.Var) -> None:
        for n, fault in enumerate(self.faults, 1):
            cx.emit(ir.If(op(O.SAME, number, n), (fault.error,), span=fault.error.span))

    def faults_first(self) -> ir.Query:
        """The query, with any row whose fault comes before all items at its front."""
        if not self.eager_faults:
            return self.query
        is_sound = op(O.IF_ELSE, ir.any_of(*(each.when for each in self.faults[: self.eager_faults])), 0, 1)
        return attrs.evolve(self.query, order=((is_sound, False), *self.query.order))

    def pick(self, cx: Context, query: ir.Query, outputs: dict[ir.Expr, ir.Var], fault: ir.Expr) -> None:
        """Emit a `Pick` of this selection's rows, and raise the fault that it finds."""
        number = cx.temporary("fault", scalars.integer(0, len(self.faults)).or_null())
        pairs = list(outputs.items())
        if self.faults:
            pairs.append((fault, number))
        query, values = cx.finished(query, [value for value, _ in pairs])
        cx.emit(ir.Pick(query, tuple(zip(values, (var for _, var in pairs), strict=True))))
        if self.faults:
            first = next(iter(outputs.values()), None)
            checks = cx.body(lambda: self.raise_fault(cx, number))
            is_found = (
                ir.TRUE
                if first is None or (walk.has_aggregate(fault) and not query.group)
                else ir.negate(op(O.IS_NULL, first))
            )
            cx.emit(*(checks if is_found == ir.TRUE else (ir.If(is_found, checks),)))

    def checked(self, cx: Context) -> Selection:
        """The selection with no faults, after a statement of its own that looks for them."""
        if not self.faults:
            return self
        if self.query.group or self.query.window:
            raise NotFlatError
        self.pick(cx, attrs.evolve(self.query, order=()), {}, op(O.GREATEST, self.fault_number))
        facts = self.facts
        for fault in self.faults:
            facts = assuming(facts, fault.when, False)
        return attrs.evolve(self, faults=(), eager_faults=0, facts=facts)
