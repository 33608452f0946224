"""Calls a routine in Firebird as Python would call its source: the same values, the same exceptions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from doomc.codegen.frontend.python.manifests import functions_by_name
from doomc.codegen.frontend.python.program import resolving
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.routines import EXPORTS

from ..base import Engine, ProgramError
from ..tracebacks import as_exception
from .arguments import plain_argument
from .conversion import from_plain

__tracebackhide__ = True  # pytest then shows the test, and the source, with nothing between.


def call_routine(
    program: Program,
    engine: Engine,
    routine: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    row: Callable[[type[Any], Any], Any],
) -> Any:
    """`row` makes what stands for a row in the result, from its class and id."""
    parameters = engine.manifest.routines[EXPORTS[routine].name].parameters
    bound = inspect.signature(routine).bind(*args, **kwargs)
    bound.apply_defaults()
    given = bound.arguments.items()
    arguments = [plain_argument(program, parameters[name], value, name) for name, value in given]
    try:
        answer = engine.call(EXPORTS[routine].name, *arguments)
    except ProgramError as error:
        raise as_exception(error, program.exceptions()) from None
    _, result = resolving.signature_of(routine)
    return from_plain(result, answer, lambda name: functions_by_name(program)[name], row)
