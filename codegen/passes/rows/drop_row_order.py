"""Don't sort the rows of an existing table for a loop that only adds them up.

    scan u = .id from unit(parent=p) by .id:          scan u = .id from unit(parent=p):
        b = call budget(u)                      =>        b = call budget(u)
        total = total + b                                 total = total + b

Safe if the loop changes nothing but exact sums, runs to its end, and can raise only a missing row or an
overflow. The program's own tables gain nothing: their indexes give the order.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.calls import call_graph, callees, reachable
from doomc.codegen.analysis.effects import Effects
from doomc.codegen.analysis.liveness import Live, live_on_entry, rewrite_backwards
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import scalars, walk

from ..environment import Environment, each_function


@each_function
def drop_row_order(function: ir.Function, environment: Environment) -> ir.Function:
    scans = [
        stmt
        for stmt in walk.statements(function.body)
        if isinstance(stmt, ir.Scan) and stmt.query.table.binding and stmt.query.order
        if stmt.query.is_simple and _runs_alike_in_any_order(stmt, environment)
    ]
    if not scans:
        return function
    live = _live_after(function, {scan.label for scan in scans})
    free = {scan.label for scan in scans if _leaves_only_sums(scan, live.get(scan.label, frozenset()))}

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Scan) and stmt.label in free and stmt in scans:
            return (attrs.evolve(stmt, query=attrs.evolve(stmt.query, order=())),)
        return (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _runs_alike_in_any_order(scan: ir.Scan, environment: Environment) -> bool:
    effects, functions = environment.effects_of(scan), environment.module.functions
    own = list(walk.statements(scan.body))
    if (
        effects != Effects()
        or effects.uses_session
        or any(isinstance(each, ir.Return | ir.Break) for each in own)
    ):
        return False
    called = (functions[name].body for name in reachable(call_graph(functions), callees(scan.body)))
    return not any(
        isinstance(stmt, ir.Raise) or any(ir.can_raise(each, overflow=False) for each in walk.operands(stmt))
        for body in ((scan,), *called)
        for stmt in walk.statements(body)
    )


def _live_after(function: ir.Function, labels: set[str]) -> dict[str, Live]:
    """Liveness tells a visitor what is live after a statement, so each scan is followed by a marker."""
    found: dict[str, Live] = {}

    def mark(stmt: ir.Stmt) -> ir.Body:
        is_wanted = isinstance(stmt, ir.Scan) and stmt.label in labels
        return (stmt, ir.Call((), f"${getattr(stmt, 'label', '')}", ())) if is_wanted else (stmt,)

    def note(stmt: ir.Stmt, live: Live) -> ir.Stmt:
        if isinstance(stmt, ir.Call) and stmt.function.startswith("$"):
            found[stmt.function[1:]] = found.get(stmt.function[1:], frozenset()) | live
        return stmt

    rewrite_backwards(walk.rewrite_statements(function.body, mark), note)
    return found


def _leaves_only_sums(scan: ir.Scan, live: Live) -> bool:
    outputs = {var.name for _, var in scan.outputs}
    carried = walk.assigned((scan,)) & (live | (live_on_entry(scan.body) - outputs))
    for stmt in (scan, *walk.statements(scan.body)):
        used = [var.name for var in (*walk.reads(stmt), *walk.targets(stmt)) if var.name in carried]
        if used and not (len(used) == 2 and _is_addition(stmt)):
            return False
    return True


def _is_addition(stmt: ir.Stmt) -> bool:
    """Of a term so small beside its variable that no order makes the sum overflow on the way."""
    match stmt:
        case ir.Assign(target, ir.Op(O.ADD, (same, term))) if same == target:
            if term.type.kind is ir.Kind.DECIMAL:
                return term.type.high <= scalars.SHORT_DIGITS < target.type.high
            return term.type.kind is ir.Kind.INT and term.type.within(scalars.MIN32, scalars.MAX32)
    return False
