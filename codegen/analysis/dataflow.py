"""Forward dataflow: the base of a pass that carries facts through a function while it rewrites it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from .. import ir
from ..ir import walk

Facts = TypeVar("Facts")


class ForwardFlow(ABC, Generic[Facts]):
    """Facts are changed in place. Code that control can't reach is dropped."""

    def __init__(self) -> None:
        self._exits: dict[str, Facts | None] = {}

    @abstractmethod
    def copy(self, facts: Facts) -> Facts: ...

    @abstractmethod
    def join(self, first: Facts, second: Facts) -> Facts:
        """What holds whichever of two paths was taken."""

    @abstractmethod
    def step(self, stmt: ir.Stmt, facts: Facts) -> ir.Body:
        """Rewrite a statement that has no bodies, and move the facts past it."""

    @abstractmethod
    def enter_loop(self, loop: ir.Loop | ir.Scan, facts: Facts) -> ir.Body:
        """Weaken the facts to those that hold on every round. Gives statements that end in the loop."""

    def enter_round(self, original: ir.Scan, scan: ir.Scan, facts: Facts) -> ir.Scan:
        """Add what is known of a scan's outputs at the start of each round."""
        return scan

    def before_branch(self, branch: ir.If, facts: Facts) -> ir.Body:
        """Statements to put ahead of a test."""
        return ()

    def rewrite_condition(self, condition: ir.Expr, facts: Facts) -> ir.Expr:
        return condition

    def assume(self, condition: ir.Expr, holds: bool, facts: Facts) -> None:
        """Learn from the outcome of a test."""

    def run(self, body: ir.Body, facts: Facts) -> ir.Body:
        return self._body(body, facts)[0]

    def _either(self, first: Facts | None, second: Facts | None) -> Facts | None:
        if first is None or second is None:
            return second if first is None else first
        return self.join(first, second)

    def _body(self, body: ir.Body, facts: Facts | None) -> tuple[ir.Body, Facts | None]:
        result: list[ir.Stmt] = []
        for stmt in body:
            if facts is None:
                break
            new, facts = self._statement(stmt, facts)
            result += new
        return tuple(result), facts

    def _statement(self, stmt: ir.Stmt, facts: Facts) -> tuple[ir.Body, Facts | None]:
        match stmt:
            case ir.If():
                before = self.before_branch(stmt, facts)
                branch, after = self._branch(stmt, facts)
                return before + branch, after
            case ir.Break(label):
                self._exits[label] = self._either(self._exits[label], facts)
                return (stmt,), None
            case ir.Block(label):
                self._exits[label] = None
                body, end = self._body(stmt.body, facts)
                return (ir.Block(label, body, span=stmt.span),), self._either(end, self._exits[label])
            case ir.Loop() | ir.Scan():
                return self._loop(stmt, facts)
        return self.step(stmt, facts), None if isinstance(stmt, ir.Return | ir.Raise) else facts

    def _branch(self, stmt: ir.If, facts: Facts) -> tuple[ir.Body, Facts | None]:
        condition = self.rewrite_condition(stmt.condition, facts)
        if isinstance(condition, ir.Const):
            return self._body(stmt.then if condition.value else stmt.otherwise, facts)
        other = self.copy(facts)
        self.assume(condition, True, facts)
        self.assume(condition, False, other)
        (then, first), (otherwise, second) = self._body(stmt.then, facts), self._body(stmt.otherwise, other)
        return (ir.If(condition, then, otherwise, span=stmt.span),), self._either(first, second)

    def _loop(self, stmt: ir.Loop | ir.Scan, facts: Facts) -> tuple[ir.Body, Facts | None]:
        *before, loop = self.enter_loop(stmt, facts)
        self._exits[stmt.label] = None
        if isinstance(stmt, ir.Scan) and isinstance(loop, ir.Scan):
            self._exits[stmt.label] = self.copy(facts)
            loop = self.enter_round(stmt, loop, facts)
        body, _ = self._body(stmt.body, facts)
        return (*before, walk.map_bodies(loop, lambda _: body)), self._exits[stmt.label]
