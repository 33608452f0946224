"""Keeps SQL from evaluating an operand over and over.

Firebird evaluates the operands of BIN_AND twice, and the SQL for `//` names its own several times, so
nesting them costs exponential time and text. spilling.py assigns such operands to temporaries. Where it
can't, in a query or in an arm that may not be reached, a deep nest is cut by calling a sub-routine.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.ir.operators import COMPARISONS
from doomc.codegen.ir.scalars import MIN32
from doomc.codegen.passes.environment import Environment

from ..emit.values.expressions import length_of, takes_remainder

_MOST_COPIES = 16
_TIMES = {O.FLOOR_DIV: 4, O.FLOOR_MOD: 4, O.INDEX: 3}


def repeated(expr: ir.Op) -> int:
    """How many of the first operands are evaluated more than once in SQL."""
    match expr.operator:
        case O.BIT_AND if takes_remainder(expr):
            return 0
        case O.BIT_AND | O.BIT_OR | O.BIT_XOR | O.FLOOR_DIV | O.FLOOR_MOD | O.INDEX:
            return 2
        case O.WRAP:
            return int(expr.args[1] == ir.ZERO)
        case O.NARROW if expr.type.kind is not ir.Kind.INT:
            return int(expr.args[0] in walk.subexpressions(length_of(expr.args[0])))
        case O.NARROW:
            return int(expr.args[1] != ir.const(MIN32) or bool(getattr(expr.args[2], "note", "")))
        case O.REPEAT:
            return int(not isinstance(length_of(expr.args[0]), ir.Const))
        case O.TRUNC | O.FLOOR:
            return int(expr.args[0].type.kind is ir.Kind.FLOAT)
    is_text = expr.operator in (*COMPARISONS, O.SAME) and expr.args[0].type.kind in (
        ir.Kind.STR,
        ir.Kind.BYTES,
    )
    return 2 if is_text else 0


def times(expr: ir.Op) -> int:
    """How many times each of the `repeated` operands is evaluated."""
    return _TIMES.get(expr.operator, 2)


def cut_repeats(module: ir.Module, _: Environment) -> ir.Module:
    helpers: dict[str, ir.Function] = {}

    def once(expr: ir.Op, args: list[ir.Expr]) -> ir.Expr:
        passed = {n: arg for n, arg in enumerate(args) if not isinstance(arg, ir.Const)}
        parameters = {n: ir.Var(f"operand{n + 1}", arg.type) for n, arg in passed.items()}
        value = ir.Op(expr.operator, tuple(parameters.get(n, arg) for n, arg in enumerate(args)), expr.type)
        name = f"{expr.operator.name.lower()}{len(helpers) + 1}$once"
        helpers[name] = ir.Function(name, tuple(parameters.values()), (expr.type,), (ir.Return((value,)),))
        return ir.op(O.APPLY, ir.const(name), ir.Const(None, expr.type), *passed.values())

    def cut(expr: ir.Expr) -> tuple[ir.Expr, int]:
        """The expression, and the most times that any part of it is evaluated."""
        if not isinstance(expr, ir.Op) or not expr.args:
            return expr, 1
        parts = [cut(arg) for arg in expr.args]
        args, count, often = [arg for arg, _ in parts], repeated(expr), times(expr)
        copies = max(each * (often if n < count else 1) for n, (_, each) in enumerate(parts))
        if copies > _MOST_COPIES:
            return once(expr, args), max(each for _, each in parts)
        changed = any(new is not old for new, old in zip(args, expr.args, strict=True))
        return ir.Op(expr.operator, tuple(args), expr.type) if changed else expr, copies

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        return (walk.map_expressions(stmt, lambda expr: cut(expr)[0]),)

    functions = {
        name: function.with_body(walk.rewrite_statements(function.body, rewrite))
        for name, function in module.functions.items()
    }
    return module.with_functions(helpers | functions)
