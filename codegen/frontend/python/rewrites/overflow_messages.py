"""Makes the error for a string that is too long name its field, and the length that the field allows."""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk

_UNITS = {ir.Kind.STR: "characters", ir.Kind.BYTES: "bytes"}


def name_fields_in_overflows(function: ir.Function) -> ir.Function:
    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Store | ir.Insert):
            fields = tuple((name, _named(value, f"{stmt.table.name}.{name}")) for name, value in stmt.fields)
            return (attrs.evolve(stmt, fields=fields),)
        if isinstance(stmt, ir.Assign) and stmt.target.is_global:
            return (attrs.evolve(stmt, value=_named(stmt.value, stmt.target.name)),)
        return (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _named(value: ir.Expr, field: str) -> ir.Expr:
    match value:
        case ir.Op(ir.Operator.NARROW, (text, low, ir.Const(int(most)))) if value.type.kind in _UNITS:
            note = f"{field} holds at most {most} {_UNITS[value.type.kind]}"
            return ir.Op(value.operator, (text, low, ir.const(most, note)), value.type)
        case ir.Op(ir.Operator.IF_ELSE, (test, then, otherwise)) if value.type.kind in _UNITS:
            return ir.Op(value.operator, (test, _named(then, field), _named(otherwise, field)), value.type)
    return value
