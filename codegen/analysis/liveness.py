"""Which locals may still be read."""

from __future__ import annotations

from collections.abc import Callable

from .. import ir
from ..ir import walk

Live = frozenset[str]
Visitor = Callable[[ir.Stmt, Live], ir.Stmt | None]
_NOTHING: Live = frozenset()


def rewrite_backwards(body: ir.Body, visit: Visitor) -> ir.Body:
    """Show `visit` each statement, last first, with the locals that are live after it.

    It gives the statement to keep, or None. An `if` or a scan is shown what is live inside it too.
    """
    return _Backwards(visit).body(body, _NOTHING)[0]


def live_on_entry(body: ir.Body) -> Live:
    """The locals that some path reads before it assigns them."""
    return _Backwards(lambda stmt, _: stmt).body(body, _NOTHING)[1]


def _step(stmt: ir.Stmt, live: Live) -> Live:
    written = [var.name for var in walk.targets(stmt)]
    return live.difference(written).union(var.name for var in walk.reads(stmt) if not var.is_global)


def _unchanged(stmt: ir.Stmt, _: Live) -> ir.Stmt:
    return stmt


class _Backwards:
    def __init__(self, visit: Visitor) -> None:
        self.visit = visit
        self.after: dict[str, Live] = {}

    def body(self, body: ir.Body, live: Live) -> tuple[ir.Body, Live]:
        kept = []
        for stmt in reversed(body):
            new, live = self.statement(stmt, live)
            if new is not None:
                kept.append(new)
        return tuple(reversed(kept)), live

    def statement(self, stmt: ir.Stmt, live: Live) -> tuple[ir.Stmt | None, Live]:
        match stmt:
            case ir.Break(label):
                return stmt, self.after[label]
            case ir.Return() | ir.Raise():
                return stmt, _step(stmt, _NOTHING)
            case ir.If(condition):
                (then, first), (otherwise, second) = (
                    self.body(stmt.then, live),
                    self.body(stmt.otherwise, live),
                )
                if not then and not otherwise and not ir.can_raise(condition):
                    return None, live
                rebuilt = ir.If(condition, then, otherwise, span=stmt.span)
                return self.visit(rebuilt, first | second), _step(stmt, first | second)
            case ir.Block(label):
                self.after[label] = live
                body, live = self.body(stmt.body, live)
                return ir.Block(label, body, span=stmt.span), live
            case ir.Loop() | ir.Scan():
                return self.loop(stmt, live)
        kept = self.visit(stmt, live)
        return kept, live if kept is None else _step(kept, live)

    def loop(self, stmt: ir.Loop | ir.Scan, live: Live) -> tuple[ir.Stmt, Live]:
        self.after[stmt.label] = live
        # One dry run finds all that the next round may read.
        visit, self.visit = self.visit, _unchanged
        outputs = [var.name for var in walk.targets(stmt)]
        may_end = live if isinstance(stmt, ir.Scan) else _NOTHING
        body, top = self.body(stmt.body, may_end)
        self.visit = visit
        # Inside another dry run that is enough. A second walk at each level would take exponential time.
        if visit is not _unchanged:
            body, top = self.body(stmt.body, top.difference(outputs) | may_end)
        rebuilt = walk.map_bodies(stmt, lambda _: body)
        if isinstance(rebuilt, ir.Loop):
            return rebuilt, top
        kept = visit(rebuilt, top | live) or rebuilt
        return kept, _step(kept, top) | live
