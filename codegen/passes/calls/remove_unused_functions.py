"""Drop the functions that no entry can reach, such as those that were inlined at every call.

Besides saving text, this keeps their calls from widening the ranges that narrow_interfaces finds.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.calls import functions_needed_by

from ..environment import Environment


def remove_unused_functions(module: ir.Module, _: Environment) -> ir.Module:
    roots = [entry.function for entry in module.entries]
    return module.with_functions(functions_needed_by(roots, module.functions))
