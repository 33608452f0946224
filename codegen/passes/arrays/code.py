"""Builds the statements that stand for one statement on arrays, or a support function."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import attrs

from doomc.codegen import ir
from doomc.codegen.diagnostics import Span
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

T = TypeVar("T")
COUNT = scalars.integer(0, scalars.MAX_ITEMS)


class Code:
    def __init__(self, names: ir.Names) -> None:
        self.names = names
        self.span: Span | None = None
        self.block: list[ir.Stmt] = []

    def emit(self, *statements: ir.Stmt) -> None:
        self.block += [stmt if stmt.span else attrs.evolve(stmt, span=self.span) for stmt in statements]

    def assign(self, target: ir.Expr, value: ir.Expr) -> None:
        assert isinstance(target, ir.Var)
        self.emit(ir.Assign(target, value))

    def capture(self, build: Callable[[], T]) -> tuple[ir.Body, T]:
        outer, self.block = self.block, []
        result, body, self.block = build(), tuple(self.block), outer
        return body, result

    def copy(self, value: ir.Expr, hint: str = "t", known: ir.Scalar | None = None) -> ir.Var:
        """A new local that has the value. `known` is its type, if that is narrower or it will change."""
        var = self.names.var(hint, known or value.type)
        self.assign(var, value)
        return var

    def share(self, value: ir.Expr) -> ir.Expr:
        return value if isinstance(value, ir.Var | ir.Const) else self.copy(value)

    def when(
        self, test: ir.Expr, then: Callable[[], object], otherwise: Callable[[], object] = tuple
    ) -> None:
        if isinstance(test, ir.Const):
            (then if test.value else otherwise)()
        else:
            self.emit(ir.If(test, self.capture(then)[0], self.capture(otherwise)[0]))

    @contextmanager
    def provided(self, test: ir.Expr) -> Iterator[None]:
        outer, self.block = self.block, []
        yield
        body, self.block = tuple(self.block), outer
        if test != ir.FALSE:
            self.emit(*(body if test == ir.TRUE else (ir.If(test, body),)))

    @contextmanager
    def until(self, is_done: ir.Expr) -> Iterator[None]:
        label, outer, self.block = self.names.fresh("copying"), self.block, []
        self.emit(ir.If(is_done, (ir.Break(label, span=self.span),)))
        yield
        body, self.block = tuple(self.block), outer
        self.emit(ir.Loop(label, body))

    @contextmanager
    def in_steps(self, total: ir.Expr, step: int = 1) -> Iterator[tuple[ir.Expr, ir.Expr]]:
        """A loop over some items. Gives how many are done, and how many this round takes."""
        done = self.copy(ir.ZERO, "done", scalars.integer(0, scalars.MAX_ITEMS + step))
        with self.until(op(O.GE, done, total)):
            left = op(O.MIN, op(O.SUB, total, done), step)
            yield done, ir.ONE if step == 1 else self.copy(left, "step", scalars.integer(1, step))
            self.assign(done, op(O.ADD, done, step))

    def plus(self, position: ir.Expr, offset: ir.Expr) -> ir.Expr:
        """A sum that is known to be a position or a length."""
        if ir.ZERO in (position, offset):
            return offset if position == ir.ZERO else position
        total = op(O.ADD, position, offset)
        return total if isinstance(total, ir.Const) else self.copy(total, "at", total.type.meet(COUNT))
