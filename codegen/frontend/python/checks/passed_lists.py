"""A list is passed by value, which is Python's meaning only if the callee leaves the original alone."""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.effects import effects_of_module
from doomc.codegen.diagnostics import Diagnostic

from ..core.declarations import Declarations


def check(module: ir.Module, declarations: Declarations) -> Iterator[Diagnostic]:
    effects = effects_of_module(module) if declarations.passed_lists else {}
    for span, callee, passed in declarations.passed_lists:
        place = passed.name if isinstance(passed, ir.Var) else (passed[0].name, passed[1])
        if place in effects[callee].globals_written or place in effects[callee].columns_written:
            message = f"{callee} may change the list that is passed to it"
            yield Diagnostic(span, "alias", message, "pass a .copy() of it")
