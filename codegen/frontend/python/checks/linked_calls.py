"""Refuses what can't cross between linked modules.

An exception is caught, and a decimal's zero keeps its minus, by rewriting every function on the way. Those
of another module are out of the front end's reach.
"""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.calls import callees, functions_needed_by
from doomc.codegen.diagnostics import Diagnostic
from doomc.codegen.ir import walk


def check(module: ir.Module) -> Iterator[Diagnostic]:
    if not module.is_linkable:
        return
    for name in module.exports & module.functions.keys():
        yield from _check_signature(name, module.functions[name].prototype)
    for name, prototype in module.imports.items():
        yield from _check_signature(name, prototype)
    with_decimals = {name for name in module.dispatchers if has_decimal(module.functions[name].prototype)}
    for function in module.functions.values():
        for stmt in walk.statements(function.body):
            if isinstance(stmt, ir.Try) and stmt.span and _may_leave(module, _guarded_by(stmt)):
                message = "this `try` can't catch what a function of another module raises"
                yield Diagnostic(stmt.span, "link", message, "move that call out of the `try`")
            elif isinstance(stmt, ir.Call) and stmt.span and stmt.function in with_decimals:
                message = "a function value that may be another module's can't take or give a Decimal"
                yield Diagnostic(stmt.span, "link", message, "pass it as an int, in its smallest unit")


def has_decimal(prototype: ir.Prototype) -> bool:
    return any(each.kind is ir.Kind.DECIMAL for each in (*prototype.parameters, *prototype.results))


def _check_signature(name: str, prototype: ir.Prototype) -> Iterator[Diagnostic]:
    if prototype.span and has_decimal(prototype):
        message = f"{name} is called across modules, so it can't take or give a Decimal"
        yield Diagnostic(prototype.span, "link", message, "pass it as an int, in its smallest unit")


def _guarded_by(stmt: ir.Try) -> ir.Body:
    """A `finally` must also run after an error in a handler, or in the `else`."""
    if not stmt.final:
        return stmt.body
    return (*stmt.body, *stmt.otherwise, *(each for handler in stmt.handlers for each in handler.body))


def _may_leave(module: ir.Module, body: ir.Body) -> bool:
    reached = functions_needed_by(callees(body), module.functions).values()
    called = {name for each in (body, *(function.body for function in reached)) for name in callees(each)}
    return not called.isdisjoint(module.open_calls)
