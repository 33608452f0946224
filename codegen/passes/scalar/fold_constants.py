"""Replace a variable by the constant or other variable that it is known to hold, and fold the result.

    speed = 8                    speed = 8
    step = speed * 2       =>    step = 16
    if step > 10: run()          run()

Safe because a fact is dropped when either of its variables may change. Leaves the assignments to
remove_dead_code.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.dataflow import ForwardFlow
from doomc.codegen.ir import walk

from ..environment import Environment, each_function

Copies = dict[str, ir.Var | ir.Const]
_LONGEST_REPEATED = 32


@each_function
def fold_constants(function: ir.Function, environment: Environment) -> ir.Function:
    return function.with_body(_Folder(environment).run(function.body, {}))


class _Folder(ForwardFlow[Copies]):
    def __init__(self, environment: Environment) -> None:
        super().__init__()
        self.environment = environment

    def copy(self, facts: Copies) -> Copies:
        return facts.copy()

    def join(self, first: Copies, second: Copies) -> Copies:
        common: Copies = {}
        for name, held in first.items():
            other = second.get(name)
            if isinstance(held, ir.Var) and isinstance(other, ir.Var) and other == held:
                common[name] = held.typed(held.type.join(other.type))
            elif other is held or other == held:
                common[name] = held
        return common

    def rewrite_condition(self, condition: ir.Expr, facts: Copies) -> ir.Expr:
        def replace(var: ir.Var) -> ir.Expr:
            held = facts.get(var.name, var)
            return held.typed(var.type.meet(held.type)) if isinstance(held, ir.Var) else held

        return walk.substitute(condition, replace)

    def assume(self, condition: ir.Expr, holds: bool, facts: Copies) -> None:
        match condition:
            case ir.Var(name):
                facts[name] = ir.const(holds)
            case ir.Op(ir.Operator.NOT, (inner,)):
                self.assume(inner, not holds, facts)

    def step(self, stmt: ir.Stmt, facts: Copies) -> ir.Body:
        stmt = walk.map_expressions(stmt, lambda expr: self.rewrite_condition(expr, facts))
        if isinstance(stmt, ir.Assign) and stmt.value == stmt.target:
            return ()
        self._forget(stmt, facts)
        if (
            isinstance(stmt, ir.Assign)
            and isinstance(stmt.value, ir.Var | ir.Const)
            and _is_cheap_to_repeat(stmt.value)
        ):
            facts[stmt.target.name] = stmt.value
        return (stmt,)

    def enter_loop(self, loop: ir.Loop | ir.Scan, facts: Copies) -> ir.Body:
        rewritten = walk.map_expressions(loop, lambda expr: self.rewrite_condition(expr, facts))
        self._forget(loop, facts)
        return (rewritten,)

    def _forget(self, stmt: ir.Stmt, facts: Copies) -> None:
        if changed := self.environment.clobbered_by(stmt):
            for name, held in list(facts.items()):
                if name in changed or (isinstance(held, ir.Var) and held.name in changed):
                    del facts[name]


def _is_cheap_to_repeat(value: ir.Var | ir.Const) -> bool:
    """Whether a value costs no more to repeat than a local. Firebird copies a global string at each read."""
    if value.type.kind in (ir.Kind.STR, ir.Kind.BYTES):
        return value.type.high <= _LONGEST_REPEATED or (isinstance(value, ir.Var) and not value.is_global)
    return value.type.kind is not ir.Kind.BLOB
