"""Give each array its storage, and rewrite all that is done to arrays in terms of that.

| An array that                                        | Is held in         |
|------------------------------------------------------|--------------------|
| has two names when it changes, or is inside another  | rows               |
| is many constant numbers, and never changes          | a constant table   |
| has a few items, and always as many                  | variables          |
| has items that can't be packed, such as floats       | rows               |
| is bounded and short                                 | a string           |
| may be long                                          | chunks             |

One in rows or chunks that has one name and is drained from its front also counts the items that have gone.

This comes after inlining, which leaves fewer arrays with two names, and before the passes on rows and ranges,
which then tidy what it writes.
"""

from __future__ import annotations

import functools

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.aliasing import setups
from doomc.codegen.analysis.calls import call_graph, reachable
from doomc.codegen.ir import arrays, scalars, walk
from doomc.codegen.ir.entry_points import rewrite_entries
from doomc.codegen.manifest.slot_code import Packing, holds_every_value

from ..environment import Environment
from .classes import SHARED, Class, Classes
from .heap import Heap
from .rewriting import Plan, rewrite_function, variables_for
from .sharing import mark_shared
from .storage.base import Storage
from .storage.chunks import InChunks
from .storage.constants import InConstants
from .storage.queues import InQueue
from .storage.rows import InRows
from .storage.shelves import CHUNK_BYTES, VariableShelf
from .storage.strings import InString
from .storage.unbounded import Unbounded
from .storage.variables import InVariables
from .usage import Usage, usage_of

_LEAST_IN_A_TABLE = 200
_MOST_VARIABLES = 32
_MOST_INSTEAD_OF_A_STRING = 8
_MOST_CHUNKS_IN_VARIABLES = 64
_LONGEST_PATCHED = 8_192
"""Bytes. Writing into a string takes time in proportion to its length."""
_WIDEST_IN_CHUNKS = CHUNK_BYTES // 8


def choose_storage(module: ir.Module, _: Environment) -> ir.Module:
    if arrays.HEAP.name not in module.globals:
        return module
    starters = setups(module)
    functions = module.functions | {each.name: each for each in starters.values()}
    classes, heap = Classes(functions), Heap(module.name)
    mark_shared(functions, classes)
    usage = usage_of(classes)
    usage[SHARED].capacity = scalars.MAX_ITEMS

    @functools.cache
    def storage_of(which: Class, parts: tuple[ir.Scalar, ...]) -> Storage:
        if which == SHARED:
            return InRows(parts, heap)
        owner = next((name for name, each in starters.items() if usage[which].makers == [each.name]), None)
        best = _best(usage[which], parts, heap, owner)
        return InQueue(best) if usage[which].is_drained and isinstance(best, Unbounded) else best

    plan = Plan(functions, classes, heap, storage_of, module.globals)
    functions = {name: rewrite_function(function, plan) for name, function in functions.items()}
    variables: dict[str, ir.Global] = {}
    needed: dict[str, set[ir.Var]] = {}
    for name, each in module.globals.items():
        if arrays.is_array(each.var):
            held = variables_for(each.var, plan.of_global(each.var))
            setup = functions[starters[name].name] if name in starters else None
            constants = _constants(setup) if setup else {}
            if setup and constants:
                del functions[setup.name]
            elif setup:
                needed[setup.name] = set(held)
            variables |= {var.name: ir.Global(var, constants.get(var, ir.null(var.type))) for var in held}
        elif each.var != arrays.HEAP:
            variables[name] = each
    tables = (*module.tables, *(heap.tables[name] for name in sorted(heap.tables)))
    module = attrs.evolve(
        module, functions=functions | heap.functions, globals=variables | heap.globals, tables=tables
    )
    return _with_setups(module, needed) if needed else module


def _best(usage: Usage, parts: tuple[ir.Scalar, ...], heap: Heap, owner: str | None) -> Storage:
    """The storage for arrays that can be copied in place of sharing them. `owner` is a global whose array is
    the only one.
    """
    contents = [each for each in usage.contents if each is not None]
    if len(contents) == len(usage.contents) and max(map(len, contents), default=0) >= _LEAST_IN_A_TABLE:
        return InConstants(parts, heap, contents)
    is_packable = all(map(holds_every_value, parts))
    if (
        usage.fixed_length
        and not usage.is_tested_for_none
        and not any(part.kind is ir.Kind.ARRAY for part in parts)
    ):
        most = 0 if usage.is_copied_from else _MOST_INSTEAD_OF_A_STRING
        if usage.fixed_length * len(parts) <= (most if is_packable else _MOST_VARIABLES):
            return InVariables(parts, usage.fixed_length)
    if not is_packable:
        return InRows(parts, heap)
    width = Packing.of(parts).width
    # A MaxLen is often far more than is used.
    expected = usage.known_length if usage.has_limit else usage.capacity
    is_slow_to_patch = usage.is_overwritten and expected * width > _LONGEST_PATCHED
    if usage.capacity * width <= scalars.MAX_BYTES and not is_slow_to_patch:
        return InString(parts, usage.capacity)
    if width > _WIDEST_IN_CHUNKS:
        return InRows(parts, heap)
    step = CHUNK_BYTES // width
    if owner and not usage.is_drained and usage.capacity <= _MOST_CHUNKS_IN_VARIABLES * step:
        return InChunks(parts, heap, VariableShelf(heap, owner, usage.capacity, step))
    return InChunks(parts, heap)


def _constants(setup: ir.Function) -> dict[ir.Var, ir.Expr]:
    """What a setup leaves in each variable, if all that it does is to assign constants."""
    held: dict[ir.Var, ir.Expr] = {}
    for stmt in setup.body:
        if not isinstance(stmt, ir.Assign):
            return {}
        held[stmt.target] = walk.substitute(stmt.value, lambda var: held.get(var, var))
    return held if all(isinstance(each, ir.Const) for each in held.values()) else {}


def _with_setups(module: ir.Module, setups: dict[str, set[ir.Var]]) -> ir.Module:
    """Each entry begins by setting up the globals that it may use."""
    graph = call_graph(module.functions)
    used = {
        name: {var for stmt in walk.statements(each.body) for var in (*walk.reads(stmt), *walk.targets(stmt))}
        for name, each in module.functions.items()
    }

    def rewrite(_: ir.Entry, function: ir.Function) -> ir.Function:
        reached = [used[name] for name in reachable(graph, [function.name])]
        wanted = [name for name, held in setups.items() if any(not held.isdisjoint(each) for each in reached)]
        calls = tuple(ir.Call((), name, (), span=function.span) for name in wanted)
        return function.with_body(calls + function.body) if calls else function

    return rewrite_entries(module, rewrite)
