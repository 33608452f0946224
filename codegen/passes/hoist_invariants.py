"""Read before a loop the lengths, and the global strings, that it does not change.

    loop:                          n = len(row)
        if i >= len(row): ...  =>  loop:
                                       if i >= n: ...

Index checks ask for a length at every access, and Firebird copies a string of the enclosing routine at
every read. Neither can raise, so no harm is done if the loop never needs them.
"""

from __future__ import annotations

from .. import ir
from ..analysis.storage import variable_types
from ..ir import Operator as O
from ..ir import walk
from .environment import Environment

_LONGEST_COPIED = 1_000


def hoist_invariants(function: ir.Function, environment: Environment) -> ir.Function:
    names = ir.Names.of(function)
    declared = variable_types(function)

    def anywhere(var: ir.Var) -> ir.Var:
        """The variable, without what the loop's own tests have shown about it."""
        return environment.module.globals[var.name].var if var.is_global else var.typed(declared[var.name])

    def hoist(loop: ir.Stmt) -> ir.Body:
        if not isinstance(loop, ir.Loop):
            return (loop,)
        changing = environment.clobbered_by(loop)
        resized = environment.clobbered_by(*walk.rewrite_statements((loop,), _without_patches))
        held: dict[ir.Expr, ir.Assign] = {}

        def hold(expr: ir.Expr, value: ir.Expr, hint: str) -> ir.Expr:
            if expr not in held:
                held[expr] = ir.Assign(names.var(hint, value.type.or_null()), value, span=loop.span)
            return held[expr].target.typed(expr.type)

        def rewrite(expr: ir.Expr) -> ir.Expr:
            match expr:
                case ir.Op(O.LEN, (ir.Var(name) as var,)) if name not in resized:
                    return hold(
                        expr,
                        ir.op(O.LEN, anywhere(var)),
                        f"{name.rpartition('.')[2].partition('$')[0]}_length",
                    )
                case ir.Var(name, is_global=True) if name not in changing and _is_short_string(
                    anywhere(expr)
                ):
                    return hold(expr, anywhere(expr), name.rpartition(".")[2])
            return walk.map_operands(expr, rewrite)

        body = walk.rewrite_statements(loop.body, lambda stmt: (walk.map_expressions(stmt, rewrite),))
        return (*held.values(), ir.Loop(loop.label, body, span=loop.span))

    return function.with_body(walk.rewrite_statements(function.body, hoist))


def _is_short_string(var: ir.Var) -> bool:
    return var.type.kind in (ir.Kind.STR, ir.Kind.BYTES) and var.type.high <= _LONGEST_COPIED


def _without_patches(stmt: ir.Stmt) -> ir.Body:
    match stmt:
        case ir.Assign(target, ir.Op(O.PATCH, (whole, *_))) if whole == target:
            return ()
    return (stmt,)
