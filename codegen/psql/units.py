"""Decides which stored routines there are, and which functions each carries as sub-routines.

Small and read-only entries stand alone. Large entries that write and share functions are served by one
core procedure, so that the call graph is stored once; each of them is a thin wrapper around it.
"""

from __future__ import annotations

import attrs

from .. import ir, layout
from ..analysis.calls import call_graph, reachable
from ..analysis.effects import effects_of_module
from ..analysis.storage import storage_class
from ..ir import Operator as O
from ..ir import op, scalars, walk

MAIN = "$main"
_LARGEST_ALONE = 250


@attrs.frozen
class Unit:
    """One stored routine. Its module has the function `MAIN` and all that this calls.

    A wrapper's calls are of `core`, a stored procedure.
    """

    entry: ir.Entry
    module: ir.Module
    core: str | None = None
    is_private: bool = False


def plan_units(module: ir.Module) -> list[Unit]:
    graph, effects = call_graph(module.functions), effects_of_module(module)
    sizes = {name: walk.size(function.body) for name, function in module.functions.items()}
    groups: list[tuple[list[ir.Entry], set[str]]] = []
    alone = []
    for entry in module.entries:
        needed, changes = reachable(graph, [entry.function]), effects[entry.function]
        writes = changes.columns_written or changes.tables_inserted_into or changes.globals_written
        if (
            entry.kind in ("selectable", "view")
            or not writes
            or sum(sizes[name] for name in needed) <= _LARGEST_ALONE
        ):
            alone.append(entry)
            continue
        sharing = [group for group in groups if not needed.isdisjoint(group[1])]
        groups = [group for group in groups if group not in sharing]
        groups.append(
            (
                [*(each for group in sharing for each in group[0]), entry],
                needed.union(*(group[1] for group in sharing)),
            )
        )
    units = []
    names = ir.Names()
    for entries, _ in groups:
        if len(entries) == 1:
            alone += entries
        else:
            units += _core_units(
                module,
                names.fresh(f"{module.name}$core"),
                sorted(entries, key=lambda each: each.name.upper()),
            )
    return units + [
        _standing_alone(module, entry) for entry in sorted(alone, key=lambda each: each.name.upper())
    ]


def _with_main(module: ir.Module, main: ir.Function) -> ir.Module:
    functions = module.functions | {MAIN: main}
    needed = reachable(call_graph(functions), [MAIN])
    return module.with_functions({name: function for name, function in functions.items() if name in needed})


def _standing_alone(module: ir.Module, entry: ir.Entry) -> Unit:
    return Unit(entry, _with_main(module, attrs.evolve(module.functions[entry.function], name=MAIN)))


class _Slots:
    """The core's parameters or results: for each kind, as many as any one entry needs."""

    def __init__(self, prefix: str, signatures: list[list[ir.Scalar]]) -> None:
        self.prefix = prefix
        types: dict[str, ir.Scalar] = {}
        for signature in signatures:
            for name, known in zip(self.names(signature), signature, strict=True):
                types[name] = storage_class(types.get(name, known).join(known))
        self.vars = {name: ir.Var(name, types[name]) for name in sorted(types)}

    def names(self, signature: list[ir.Scalar]) -> list[str]:
        kinds = [known.kind for known in signature]
        return [f"{self.prefix}_{kind.value}{kinds[: n + 1].count(kind)}" for n, kind in enumerate(kinds)]

    def take(self, signature: list[ir.Scalar]) -> tuple[ir.Var, ...]:
        return tuple(
            ir.Var(name, known) for name, known in zip(self.names(signature), signature, strict=True)
        )

    def fill(self, values: tuple[ir.Var, ...]) -> tuple[ir.Expr, ...]:
        given = dict(zip(self.names([var.type for var in values]), values, strict=True))
        return tuple(given.get(name, ir.null(var.type)) for name, var in self.vars.items())


def _core_units(module: ir.Module, name: str, entries: list[ir.Entry]) -> list[Unit]:
    functions = [module.functions[entry.function] for entry in entries]
    inputs = _Slots("in", [[var.type for var in function.parameters] for function in functions])
    outputs = _Slots("out", [list(function.results) for function in functions])
    selector = ir.Var("entry", scalars.INT32)
    body: list[ir.Stmt] = []
    wrappers = []
    for entry, function in zip(entries, functions, strict=True):
        code = ir.const(layout.function_code(entry.name), entry.name)
        results = outputs.take(list(function.results))
        call = ir.Call(results, function.name, inputs.take([var.type for var in function.parameters]))
        body.append(ir.If(op(O.EQ, selector, code), (call, ir.Return(outputs.fill(results)))))
        forward = ir.Call(tuple(outputs.vars.values()), name, (code, *inputs.fill(function.parameters)))
        wrapper = attrs.evolve(function, name=MAIN, body=(forward, ir.Return(results)))
        wrappers.append(Unit(entry, module.with_functions({MAIN: wrapper}), core=name))
    body.append(ir.Raise("ValueError", ir.const("no such entry")))
    parameters = (selector, *inputs.vars.values())
    main = ir.Function(MAIN, parameters, tuple(var.type for var in outputs.vars.values()), tuple(body))
    summary = "Private. Holds the functions that several routines share; those routines call it."
    core = ir.Entry(
        name, MAIN, "procedure", tuple(var.name for var in parameters), tuple(outputs.vars), summary=summary
    )
    return [Unit(core, _with_main(module, main), is_private=True), *wrappers]
