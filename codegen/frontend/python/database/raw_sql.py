"""Raw SQL becomes a private stored procedure, which is then called as an existing routine is."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from doomc.codegen import ir
from doomc.dsl.database.raw_sql import with_parameters
from doomc.dsl.stand_ins import StandIn

from ..core.context import Context
from ..core.refusals import RefusalError
from ..program import source


def with_text(cx: Context, declared: StandIn, signature: ir.Table, targets: Sequence[ir.Var]) -> ir.Table:
    """The signature of the procedure to create. Its results are as wide as the `targets`."""
    binding, span = signature.binding, source.span_of_function(declared.function)
    assert binding is not None
    if cx.declarations.raw_sql.setdefault(binding.name.upper(), declared) is not declared:
        message = f"two functions of raw SQL are called {declared.function.__name__}"
        raise RefusalError("name-clash", message, "rename one")
    if any(part.kind is ir.Kind.ARRAY for part in signature.columns.values()):
        hint = "pass the items one at a time, and make the function a generator to get several rows"
        raise RefusalError("type", "raw SQL can't take or give a list", hint)
    inputs = {name: f"in${n}" for n, name in enumerate(binding.parameters, 1)}

    def spelled(name: str) -> str:
        if name not in inputs:
            hint = f"use one of :{', :'.join(inputs)}" if inputs else f"give it a parameter {name}"
            raise RefusalError("arguments", f"{declared.function.__name__} has no parameter :{name}", hint)
        return f":{inputs[name]}"

    columns = {new: signature.columns[name] for name, new in inputs.items()}
    columns |= {f"out${n}": var.type for n, var in enumerate(targets, 1)}
    text = with_parameters(declared.sql, spelled)
    binding = attrs.evolve(binding, parameters=tuple(inputs.values()), sql=text)
    return attrs.evolve(signature, name=binding.name, columns=columns, binding=binding, span=span)
