"""Give a function a copy for each callback that it is passed, so that the callback is called directly.

    def each(visit): ... visit(x) ...        def each_check(): ... check(x) ...
    each(check)                        =>    each_check()

Follows fold_constants, which shows the callbacks. Comes before inlining, which can then merge the
callback with the loop.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..environment import Environment

_MOST_COPIES = 16
Fixed = tuple[tuple[int, ir.Const], ...]


def specialise_callbacks(module: ir.Module, _: Environment) -> ir.Module:
    functions = dict(module.functions)
    names = ir.Names(functions)
    copies: dict[tuple[str, Fixed], str] = {}
    pending = list(functions)

    def redirect(stmt: ir.Stmt) -> ir.Body:
        if not isinstance(stmt, ir.Call):
            return (stmt,)
        choices = module.dispatchers.get(stmt.function, {})
        if choices and isinstance(stmt.args[0], ir.Const) and stmt.args[0].value in choices:
            return redirect(attrs.evolve(stmt, function=choices[stmt.args[0].type.low], args=stmt.args[1:]))
        callee = module.functions[stmt.function]
        fixed = _fixed_callbacks(callee, stmt)
        key = (callee.name, fixed)
        if fixed and key not in copies and sum(name == callee.name for name, _ in copies) < _MOST_COPIES:
            name = copies[key] = names.fresh(
                "_".join([callee.name, *(arg.note or "none" for _, arg in fixed)])
            )
            functions[name] = _copy(callee, name, dict(fixed))
            pending.append(name)
        if key not in copies:
            return (stmt,)
        args = tuple(arg for n, arg in enumerate(stmt.args) if n not in dict(fixed))
        return (attrs.evolve(stmt, function=copies[key], args=args),)

    while pending:
        function = functions[pending.pop(0)]
        functions[function.name] = function.with_body(walk.rewrite_statements(function.body, redirect))
    return module.with_functions(functions)


def _fixed_callbacks(callee: ir.Function, call: ir.Call) -> Fixed:
    pairs = enumerate(zip(callee.parameters, call.args, strict=True))
    return tuple(
        (n, arg) for n, (var, arg) in pairs if var.name in callee.callbacks and isinstance(arg, ir.Const)
    )


def _copy(function: ir.Function, name: str, fixed: dict[int, ir.Const]) -> ir.Function:
    settings = tuple(ir.Assign(function.parameters[n], arg, span=function.span) for n, arg in fixed.items())
    parameters = tuple(var for n, var in enumerate(function.parameters) if n not in fixed)
    reassigned = walk.assigned(function.body)
    known = {each.target: each.value for each in settings if each.target.name not in reassigned}

    def substitute(stmt: ir.Stmt) -> ir.Body:
        return (walk.map_expressions(stmt, lambda expr: walk.substitute(expr, lambda v: known.get(v, v))),)

    body = walk.rewrite_statements(function.body, substitute)
    return attrs.evolve(function, name=name, parameters=parameters, body=settings + body)
