"""Carry ranges across functions: into parameters, out of results, and through scratch globals.

    def clip(x: int): ...        x is known to be 0..319 inside clip
    clip(0); clip(319)     =>

Safe because only the program can call a function that is not exported, or set a scratch global.
narrow_ranges supplies the types at each call, and then makes use of the new ones.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..environment import Environment


def narrow_interfaces(module: ir.Module, _: Environment) -> ir.Module:
    arguments: dict[str, list[ir.Scalar]] = {}
    results: dict[str, list[ir.Scalar]] = {}
    held = {name: [each.initial.type] for name, each in module.globals.items() if not each.home}

    def include(seen: dict[str, list[ir.Scalar]], name: str, values: tuple[ir.Expr, ...]) -> None:
        types = [value.type for value in values]
        seen[name] = [old.join(new) for old, new in zip(seen.get(name, types), types, strict=True)]

    for function in module.functions.values():
        for stmt in walk.statements(function.body):
            if isinstance(stmt, ir.Call):
                include(arguments, stmt.function, stmt.args)
            elif isinstance(stmt, ir.Return) and stmt.values:
                include(results, function.name, stmt.values)
            for var in walk.targets(stmt):
                if var.name in held and not _patches(stmt, var):
                    include(held, var.name, (var,))
    exported = {entry.function for entry in module.entries}

    def narrowed(function: ir.Function) -> ir.Function:
        if function.name in exported or function.name not in arguments:
            return function
        given = zip(function.parameters, arguments[function.name], strict=True)
        returned = zip(function.results, results.get(function.name, function.results), strict=True)
        return attrs.evolve(
            function,
            parameters=tuple(var.typed(var.type.meet(known)) for var, known in given),
            results=tuple(declared.meet(known) for declared, known in returned),
        )

    scratch = {
        name: attrs.evolve(each, var=each.var.typed(each.var.type.meet(held[name][0])))
        for name, each in module.globals.items()
        if name in held
    }
    functions = {name: narrowed(function) for name, function in module.functions.items()}
    return attrs.evolve(module, functions=functions, globals=module.globals | scratch)


def _patches(stmt: ir.Stmt, var: ir.Var) -> bool:
    """Whether this changes items of a list but not its length."""
    value = stmt.value if isinstance(stmt, ir.Assign) else None
    return isinstance(value, ir.Op) and value.operator is ir.Operator.PATCH and value.args[0] == var
