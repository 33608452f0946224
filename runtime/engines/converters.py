"""A Python program's own conversions of stored values, in the form that a load runs."""

from __future__ import annotations

import decimal
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from doomc.codegen.frontend.python.program import layout, resolving
from doomc.codegen.frontend.python.program.describing import Describer
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.manifest import decode, encode
from doomc.codegen.psql.naming import public, stored_name
from doomc.dsl.renaming import conversions_of
from doomc.dsl.values.decimals import CONTEXT
from doomc.runtime.deploy.migration.value_conversion import Converters, MisfitError, Step

from .objects.arguments import plain_argument
from .objects.conversion import from_plain


def converters_of(program: Program) -> Converters:
    """The program must have compiled."""
    return {
        (stored_name(public(layout.table_name(cls))), field): [_step(program, each) for each in functions]
        for cls in (*program.tables.values(), *program.states.values())
        for field, functions in conversions_of(cls).items()
    }


def _step(program: Program, function: Callable[[Any], Any]) -> Step:
    parameters, result = resolving.signature_of(function)
    [parameter] = map(layout.stored_type, parameters.values())
    takes, gives = Describer().type(parameter), Describer().type(layout.stored_type(result))

    def run(parts: Sequence[Any]) -> list[Any]:
        value = from_plain(parameter, decode(takes, iter(parts), {}), _never, _never)
        try:
            with decimal.localcontext(CONTEXT):
                return encode(gives, plain_argument(program, gives, function(value), "its result"))
        except Exception as error:
            why = " ".join(f"{type(error).__name__}: {error}".split())
            raise MisfitError(f"holds {value!r}, on which {function.__name__} fails with {why}") from error

    return Step(function.__name__, takes, gives, run)


def _never(*_: object) -> NoReturn:
    raise AssertionError("the compiler refuses a conversion of rows or functions")
