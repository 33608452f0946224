"""Work out the range of every integer, the length of every string and what can be None.

    if 0 <= x < 320:             if 0 <= x < 320:
        y = i32(x * 3) // 2  =>      y = (x * 3) >> 1

Each occurrence of a variable is typed with what is known there, algebra.py drops the wraps and checks
that are then needless, and the back end picks INTEGER over BIGINT and so avoids INT128. A loop is not
iterated: the types that its assignments already have are true, so each run of the pass tightens them.
"""

from __future__ import annotations

from collections import defaultdict

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.dataflow import ForwardFlow
from doomc.codegen.analysis.effects import triggers_fired
from doomc.codegen.analysis.ranges import implied
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.ir.operators import COMPARISONS

from ..environment import Environment, each_function
from .algebra import simplify

Known = dict[str, ir.Scalar]
_OUTCOMES = {O.AND: (True,), O.OR: (False,), O.IF_ELSE: (True, False)}
"""How the first operand must come out for each of the others to be evaluated."""


@each_function
def narrow_ranges(function: ir.Function, environment: Environment) -> ir.Function:
    known = {var.name: var.type for var in function.parameters}
    return function.with_body(_Ranges(environment).run(function.body, known))


class _Ranges(ForwardFlow[Known]):
    def __init__(self, environment: Environment) -> None:
        super().__init__()
        self.environment = environment

    def copy(self, facts: Known) -> Known:
        return facts.copy()

    def join(self, first: Known, second: Known) -> Known:
        return {
            name: known if (other := second[name]) is known else known.join(other)
            for name, known in first.items()
            if name in second
        }

    def assume(self, condition: ir.Expr, holds: bool, facts: Known) -> None:
        for var in implied(condition, holds):
            facts[var.name] = facts[var.name].meet(var.type) if var.name in facts else var.type

    def rewrite_condition(self, condition: ir.Expr, facts: Known) -> ir.Expr:
        return self._expression(condition, facts)

    def _expression(self, expr: ir.Expr, facts: Known) -> ir.Expr:
        if isinstance(expr, ir.Var):
            known = expr.type
            if expr.is_global:
                known = known.meet(self.environment.module.globals[expr.name].var.type)
            return simplify(expr.typed(known.meet(facts[expr.name]) if expr.name in facts else known))
        if isinstance(expr, (ir.Const, ir.Column)):
            return expr
        if self.environment.module.existing and isinstance(expr, ir.Op) and expr.operator in COMPARISONS:
            # Reading an existing table's column is what checks its range.
            compared = walk.map_operands(expr, lambda arg: self._expression(arg, facts))
            return compared if walk.columns(compared) else simplify(compared)
        if isinstance(expr, ir.Op) and (outcomes := _OUTCOMES.get(expr.operator)):
            test = self._expression(expr.args[0], facts)
            arms = [self._given(test, *pair, facts) for pair in zip(outcomes, expr.args[1:], strict=True)]
            return simplify(ir.op(expr.operator, test, *arms))
        return simplify(walk.map_operands(expr, lambda arg: self._expression(arg, facts)))

    def _given(self, test: ir.Expr, holds: bool, arm: ir.Expr, facts: Known) -> ir.Expr:
        if not isinstance(arm, ir.Const):
            facts = facts.copy()
            self.assume(test, holds, facts)
        return self._expression(arm, facts)

    def step(self, stmt: ir.Stmt, facts: Known) -> ir.Body:
        stmt = walk.map_expressions(stmt, lambda expr: self._expression(expr, facts))
        if isinstance(stmt, ir.Call | ir.Yield | ir.Invoke | ir.Attempt) or triggers_fired(stmt):
            for name in self.environment.clobbered_by(stmt):
                facts.pop(name, None)
        if isinstance(stmt, ir.Call) and stmt.targets:
            results = self.environment.module.functions[stmt.function].results
            pairs = zip(stmt.targets, results, strict=True)
            stmt = attrs.evolve(stmt, targets=tuple(var.typed(var.type.meet(known)) for var, known in pairs))
        if isinstance(stmt, ir.Assign):
            stmt = ir.Assign(
                stmt.target.typed(stmt.target.type.meet(stmt.value.type)), stmt.value, span=stmt.span
            )
        facts.update((var.name, var.type) for var in walk.targets(stmt))
        return (stmt,)

    def enter_loop(self, loop: ir.Loop | ir.Scan, facts: Known) -> ir.Body:
        rewritten = walk.map_expressions(loop, lambda expr: self._expression(expr, facts))
        changes: dict[str, list[tuple[ir.Stmt, ir.Scalar]]] = defaultdict(list)
        for stmt in walk.statements((loop,)):
            for var in walk.targets(stmt):
                if var.name in facts and not var.is_global:
                    changes[var.name].append((stmt, _after(stmt, var, facts[var.name])))
        for name in self.environment.clobbered_by(loop) - changes.keys():
            facts.pop(name, None)
        for name, assigned in changes.items():
            bounds = _monotonic_bounds([_step_of(stmt, name) for stmt, _ in assigned], facts[name])
            for _, known in assigned:
                facts[name] = facts[name].join(known)
            facts[name] = facts[name].meet(bounds)
        return (rewritten,)

    def enter_round(self, original: ir.Scan, scan: ir.Scan, facts: Known) -> ir.Scan:
        facts.update((var.name, var.type) for var in walk.targets(scan))
        return scan


def _after(stmt: ir.Stmt, var: ir.Var, before: ir.Scalar) -> ir.Scalar:
    """What an assignment in a loop adds to a variable's type. A patch keeps the length."""
    match stmt:
        case ir.Assign(_, ir.Op(O.PATCH, (ir.Var(name), *_))) if name == var.name:
            return before
    return var.type


def _monotonic_bounds(steps: list[tuple[int, int] | None], before: ir.Scalar) -> ir.Scalar:
    """A counter that only rises keeps its lower bound, and one that only falls its upper."""
    rises = before.kind is ir.Kind.INT and all(step and step[0] >= 0 for step in steps)
    falls = before.kind is ir.Kind.INT and all(step and step[1] <= 0 for step in steps)
    low, high = ir.scalars.MIN64, ir.scalars.MAX64
    return ir.Scalar(before.kind, before.low if rises else low, before.high if falls else high, nullable=True)


def _step_of(stmt: ir.Stmt, name: str) -> tuple[int, int] | None:
    """The least and the most that `name = name + ...` adds."""
    value = stmt.value if isinstance(stmt, ir.Assign) else None
    if isinstance(value, ir.Op) and value.operator is O.NARROW:
        value = value.args[0]
    match value:
        case ir.Op(O.ADD | O.SUB as which, (ir.Var(counter), step)) if counter == name:
            return (step.type.low, step.type.high) if which is O.ADD else (-step.type.high, -step.type.low)
    return None
