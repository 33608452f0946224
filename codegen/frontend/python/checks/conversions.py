"""Refuses a function in `@converted` whose annotations don't tell a load what it takes and gives."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from typing import Any

from doomc.codegen.diagnostics import Diagnostic
from doomc.dsl.renaming import conversions_of

from ..program import layout, resolving, source, types
from ..program.loading import Program


def check(program: Program) -> Iterator[Diagnostic]:
    for cls in (*program.tables.values(), *program.states.values()):
        for function in (each for functions in conversions_of(cls).values() for each in functions):
            try:
                _check(function)
            except resolving.UnsupportedTypeError as error:
                yield Diagnostic(source.span_of_function(function), "type", str(error), error.hint)


def _check(function: Callable[..., Any]) -> None:
    unclear = resolving.UnsupportedTypeError(
        f"the conversion {function.__name__} must take the old value, and return the new one",
        "annotate both, as in (old: str) -> int",
    )
    try:
        parameters, result = resolving.signature_of(function)
    except (NameError, LookupError, AttributeError):
        raise unclear from None
    if not len(parameters) == len(inspect.signature(function).parameters) == 1 or result == types.NOTHING:
        raise unclear
    for kind in (*parameters.values(), result):
        layout.check_lasting(kind)
        layout.parts_of(layout.stored_type(kind))
        if any(isinstance(each, types.Ref | types.Function | types.Blob) for each in types.within(kind)):
            raise resolving.UnsupportedTypeError(
                f"a conversion can't take or give {types.describe(kind)}",
                "add a new field, load, and fill it in a routine",
            )
