"""Calls a routine in Firebird as Python would call its source: the same values, the same exceptions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from doomc.codegen.frontend.python.program import types
from doomc.dsl.routines import EXPORTS

from .arguments import plain_argument
from .base import Engine, ProgramError
from .plain import from_plain, functions_by_name
from .tracebacks import as_exception

__tracebackhide__ = True  # pytest then shows the test, and the source, with nothing between.


def call_routine(
    engine: Engine,
    routine: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    row: Callable[[type[Any], Any], Any],
) -> Any:
    """`row` makes what stands for a row in the result, from its class and id."""
    parameters, result = types.signature_of(routine)
    bound = inspect.signature(routine).bind(*args, **kwargs)
    bound.apply_defaults()
    given = bound.arguments.items()
    arguments = [plain_argument(engine.program, parameters[name], value, name) for name, value in given]
    try:
        answer = engine.call(EXPORTS[routine].name, *arguments)
    except ProgramError as error:
        raise as_exception(error, engine.program.exceptions()) from None
    return from_plain(result, answer, lambda name: functions_by_name(engine.program)[name], row)
