"""The manifest of a Python program. It comes from the declarations alone, so it needs no compile."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Callable
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.manifest import Manifest, NamedException, Routine, Sequence, Table, Trigger
from doomc.dsl.database.context import ContextVariable
from doomc.dsl.games import declared_game
from doomc.dsl.store import CopyOf

from .program import layout, resolving, types
from .program.describing import Describer
from .program.loading import Program


@functools.lru_cache(maxsize=8)
def manifest_of(program: Program) -> Manifest:
    """A routine whose annotations can't be read is left out, and such a table has no fields.

    The compiler reports both, with their places. The rest of the program can still run in CPython.
    """
    functions = functions_by_name(program)

    @functools.cache
    def functions_of(kind: types.Function) -> list[str]:
        """With those of the modules that it imports, which a row may hold though a host can't name them."""
        known = [*program.routines.values(), *filter(callable, program.values())]
        return sorted(
            {
                layout.function_name(each)
                for each in known
                if inspect.isfunction(each) and type_of(each) == kind
            }
        )

    describer = Describer(functions_of)
    routines: dict[str, Routine] = {}
    existing: dict[str, Routine] = {}
    for name, function in program.routines.items():
        with contextlib.suppress(Exception):
            routines[name] = describer.routine(function)
    stand_ins = program.stand_ins()
    for each in stand_ins:
        with contextlib.suppress(Exception):
            existing[each.name_in(program.name)] = describer.existing_routine(each)
    named = {
        cls.__name__: NamedException(*attrs.astuple(each)) for cls, each in program.sql_exceptions().items()
    }
    raised = {name: cls.__name__ for each in stand_ins for name, cls in each.raises.items()}
    objects = program.database_objects
    sequences = {
        each._name: Sequence(each._start, each._increment, each._is_existing)
        for each in objects
        if not isinstance(each, ContextVariable)
    }
    game = declared_game(program.modules[0])
    return Manifest(
        program.name,
        {name: _table(describer, cls) for name, cls in program.tables.items()},
        {name: _table(describer, cls) for name, cls in program.states.items()},
        routines,
        {name: ir.function_code(name) for name in sorted(functions)},
        existing,
        raised | {each.name: kind for kind, each in named.items()},
        checks_rows=program.is_checked,
        root=str(program.root),
        game=game.name if game else None,
        named_exceptions=dict(sorted(named.items())),
        sequences=dict(sorted(sequences.items())),
        context_variables=frozenset(each._key for each in objects if isinstance(each, ContextVariable)),
        triggers={
            each.name: Trigger(each.table.__name__, each.when, each.events) for each in program.triggers
        },
    )


def functions_by_name(program: Program) -> dict[str, Callable[..., Any]]:
    """The functions that a plain value can name."""
    values = [value for module in program.modules for value in vars(module).values()]
    named = {layout.function_name(value): value for value in values if inspect.isfunction(value)}
    return named | program.routines


@functools.cache
def type_of(function: Callable[..., Any]) -> types.Function | None:
    """None for a function that is not of the language."""
    try:
        parameters, result = resolving.signature_of(function)
    except Exception:  # Evaluating an annotation may raise anything.
        return None
    return types.Function(tuple(parameters.values()), result)


def _table(describer: Describer, cls: type[Any]) -> Table:
    try:
        return describer.table(cls, _constant_defaults(cls))
    except resolving.UnsupportedTypeError:
        return Table(cls.__name__, layout.table_name(cls), {})


def _constant_defaults(cls: type[Any]) -> dict[str, object]:
    defaults = {}
    for field in attrs.fields(cls):
        if types.is_existing(cls) and cls._binding.columns[field.name].generated:
            continue
        if factory := getattr(field.default, "factory", None):
            if _is_constant(factory, resolving.fields_of(cls)[field.name]):
                defaults[field.name] = factory()
        elif field.default is not attrs.NOTHING:
            defaults[field.name] = field.default
    return defaults


def _is_constant(factory: Callable[[], Any], kind: types.Type) -> bool:
    if isinstance(factory, CopyOf):
        return True
    from .lowering import is_constant_factory  # Slow to import, and few programs need it.

    return is_constant_factory(factory, kind)
