"""Has a new row that breaks both a unique key and a foreign key refused as a duplicate, as in Python.

    insert line(code=c, basket=b)  =>  attempt insert line(code=c, basket=b)
                                       if a foreign key refused it, and a row has c: raise DuplicateRowError
                                       if anything refused it: insert line(code=c, basket=b)

Firebird tests keys in the order of their indexes' places in the file, which a load can't choose. The second
insert fails as the first did, with Firebird's own error. One assignment can't break keys of both kinds: if
another row has the same reference, its target is there. An insert that fires triggers can't be tried twice.
"""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import triggers_fired
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..core.exceptions import MESSAGE

_CONDITIONS = ("GDSCODE foreign_key", "SQLSTATE '23000'")


def order_refusals(module: ir.Module) -> ir.Module:
    if not any(map(_keys_in_doubt, module.tables)):
        return module
    return module.with_functions({name: _ordered(each) for name, each in module.functions.items()})


def _keys_in_doubt(table: ir.Table) -> list[tuple[str, ...]]:
    references = {key.column for key in table.constraints.foreign_keys}
    return [key for key in table.constraints.unique if not references.issubset(key)]


def _ordered(function: ir.Function) -> ir.Function:
    names = ir.Names.of(function)
    for stmt in walk.statements(function.body):
        for handler in stmt.handlers if isinstance(stmt, ir.Try) else ():
            names.reserve(handler.kind.name, handler.message.name)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if not isinstance(stmt, ir.Insert) or not _keys_in_doubt(stmt.table) or triggers_fired(stmt):
            return (stmt,)
        body = tuple(_attempted(stmt, names))
        return walk.rewrite_statements(body, lambda each: (attrs.evolve(each, span=stmt.span),))

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _attempted(insert: ir.Insert, names: ir.Names) -> Iterator[ir.Stmt]:
    table, values = insert.table, dict(insert.fields)
    for name, value in insert.fields:
        if not isinstance(value, ir.Const | ir.Var):
            values[name] = held = names.var(name, value.type)
            yield ir.Assign(held, value)
    insert = attrs.evolve(insert, fields=tuple(values.items()))
    outcome = names.var("outcome", scalars.integer(0, len(_CONDITIONS)))
    yield ir.Attempt(insert, _CONDITIONS, outcome, names.var("refusal", MESSAGE))
    searches = []
    for key in _keys_in_doubt(table):
        given = (values.get(name) or table.defaults[name] for name in key)
        equal = tuple(zip(key, given, strict=True))
        other = names.var("other", table.columns["id"].or_null())
        search = (
            ir.Pick(ir.Query(table, equal), ((table.column("id"), other),)),
            ir.If(_is_given(other), (ir.Raise("DuplicateRowError", ir.const(table.name)),)),
        )
        searches.append(ir.If(ir.any_of(*(_is_given(value) for _, value in equal)), search))
    yield ir.If(op(O.NE, outcome, 0), (ir.If(op(O.EQ, outcome, 1), tuple(searches)), insert))


def _is_given(value: ir.Expr) -> ir.Expr:
    return ir.negate(op(O.IS_NULL, value)) if value.type.nullable else ir.TRUE
