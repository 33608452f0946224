"""The `start` of `sum`, and the default of `min`, `max` and `next`.

Python evaluates these after the iterable, but the loop that consumes it needs them first. That is the
same unless one of the two changes what the other reads.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

import attrs

from .. import ir
from ..analysis.effects import clobbered, effects_of, effects_of_module
from ..diagnostics import Diagnostic, Span
from ..ir import walk


@attrs.frozen
class EarlyValue:
    """`statements` evaluate the value, and `overtaken` what Python would have evaluated before it."""

    span: Span
    statements: ir.Body
    overtaken: ir.Body


def evaluated_at_once(iterable: ast.expr) -> ast.expr:
    """A generator expression evaluates only its first iterable when it is made."""
    while isinstance(iterable, ast.GeneratorExp):
        iterable = iterable.generators[0].iter
    return iterable


def disturbed(module: ir.Module, values: list[EarlyValue]) -> Iterator[Diagnostic]:
    known = effects_of_module(module) if values else {}
    for value in values:
        variables, effects = clobbered(module, value.overtaken, known), effects_of(value.overtaken, known)
        tables = {table for table, _ in effects.columns_written}
        tables |= effects.tables_inserted_into | effects.tables_deleted_from
        for stmt in walk.statements(value.statements):
            if any(each.name in tables for each in walk.tables(stmt)) or any(
                var.name in variables for var in walk.reads(stmt)
            ):
                message = "the first argument may change this value"
                yield Diagnostic(value.span, "order", message, "assign one of them to a local first")
