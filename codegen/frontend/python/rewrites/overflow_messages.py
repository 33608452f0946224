"""Makes the error for a value that does not fit a field name that field, and its limit."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import scalars, walk

_UNITS = {ir.Kind.STR: "characters", ir.Kind.BYTES: "bytes"}


def name_fields_in_overflows(
    function: ir.Function, variables: Mapping[str, ir.Global], *, with_integers: bool
) -> ir.Function:
    """Firebird tests an INTEGER for free, so naming one takes time. Only the program's stored fields pay."""

    def named(value: ir.Expr, field: str, is_own: bool) -> ir.Expr:
        match value:
            case ir.Op(ir.Operator.NARROW, (given, ir.Const(int(least)) as low, ir.Const(int(most)))):
                if value.type.kind in _UNITS:
                    note = f"{field} holds at most {most} {_UNITS[value.type.kind]}"
                elif with_integers and (is_own or (least, most) != (scalars.MIN32, scalars.MAX32)):
                    note = f"{field} holds at most {most}, and at least {least}"
                else:
                    return value
                return ir.Op(value.operator, (given, low, ir.const(most, note)), value.type)
            case ir.Op(ir.Operator.IF_ELSE, (test, *arms)):
                return ir.Op(value.operator, (test, *(named(arm, field, is_own) for arm in arms)), value.type)
        return value

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Store | ir.Insert):
            table, is_own = stmt.table.name, not (stmt.table.binding or stmt.table.scratch)
            fields = tuple((name, named(value, f"{table}.{name}", is_own)) for name, value in stmt.fields)
            return (attrs.evolve(stmt, fields=fields),)
        if isinstance(stmt, ir.Assign) and stmt.target.is_global and "$" not in stmt.target.name:
            name = stmt.target.name
            is_stored = name in variables and variables[name].home is not None
            return (attrs.evolve(stmt, value=named(stmt.value, name, is_stored)),)
        return (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))
