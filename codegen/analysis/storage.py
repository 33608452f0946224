"""The SQL type that each variable is declared with."""

from __future__ import annotations

from .. import ir
from ..ir import floats, scalars, walk


def storage_class(known: ir.Scalar) -> ir.Scalar:
    """All that the smallest suitable SQL type can hold."""
    if known.kind is ir.Kind.INT:
        return (scalars.INT32 if known.within(scalars.MIN32, scalars.MAX32) else scalars.INT64).or_null()
    if known.kind is ir.Kind.DECIMAL:
        digits = scalars.SHORT_DIGITS if known.high <= scalars.SHORT_DIGITS else scalars.MAX_DIGITS
        return scalars.decimal(digits, known.low).or_null()
    if known.kind is ir.Kind.FLOAT:
        return (scalars.SINGLE if floats.is_single(known) else scalars.FLOAT).or_null()
    is_string = known.kind in (ir.Kind.STR, ir.Kind.BYTES)
    return ir.Scalar(known.kind, 0, max(known.high, 1) if is_string else 0, nullable=True)


def variable_types(function: ir.Function) -> dict[str, ir.Scalar]:
    """For each parameter and local, a type that covers all that it is given."""
    types = {var.name: var.type for var in function.parameters}
    for stmt in walk.statements(function.body):
        for var in walk.targets(stmt):
            if not var.is_global:
                types[var.name] = types.get(var.name, var.type).join(var.type)
    for stmt in walk.statements(function.body):
        for var in walk.reads(stmt):
            if not var.is_global:
                types.setdefault(var.name, var.type)
    return types


def local_storage(function: ir.Function) -> dict[str, ir.Scalar]:
    """The same, without the parameters."""
    parameters = {var.name for var in function.parameters}
    return {name: known for name, known in variable_types(function).items() if name not in parameters}


def stored_bytes(part: ir.Scalar) -> int:
    """The most room that a value takes in a row."""
    if part.kind in (ir.Kind.STR, ir.Kind.BYTES):
        return 2 + part.high * (4 if part.kind is ir.Kind.STR else 1)
    is_long = part.kind is ir.Kind.DECIMAL and part.high > scalars.SHORT_DIGITS
    return 16 if is_long or part.kind in (ir.Kind.DECFLOAT, ir.Kind.AWARE) else 8
