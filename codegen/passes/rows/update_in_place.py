"""Make one statement of reading a row of an existing table and then writing it.

    load invoice[i](paid=p)             update invoice(paid=.paid + x) from invoice(id=i), giving p = .paid
    store invoice[i](paid=p + x)   =>

Only assignments may lie between, and they move to after it, where the old values are known. The program's
own rows are left to hold_current_rows.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.effects import triggers_fired
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..environment import Environment, each_function

_LARGEST = 200


@each_function
def update_in_place(function: ir.Function, environment: Environment) -> ir.Function:
    if not environment.module.existing:
        return function
    names = ir.Names.of(function)

    def rewrite(body: ir.Body) -> ir.Body:
        done: list[ir.Stmt] = []
        for original in body:
            stmt = walk.map_bodies(original, rewrite)
            start = len(done)
            while start and isinstance(done[start - 1], ir.Assign):
                start -= 1
            if (
                start
                and isinstance(stmt, ir.Store)
                and (fused := _fused(done[start - 1], done[start:], stmt, names))
            ):
                done[start - 1 :] = fused
            else:
                done.append(stmt)
        return tuple(done)

    return function.with_body(rewrite(function.body))


def _fused(load: ir.Stmt, between: list[ir.Stmt], store: ir.Store, names: ir.Names) -> ir.Body | None:
    table = store.table
    if not (
        isinstance(load, ir.Load)
        and table.binding
        and not load.found
        and (load.table, load.row) == (table, store.row)
    ):
        return None
    # A trigger finds the states as they are at the write, and may change them.
    variables = (var for stmt in between for var in (*walk.reads(stmt), *walk.targets(stmt)))
    if triggers_fired(store) and any(var.is_global for var in variables):
        return None
    # Text and references may be long to spell, and each use of one would spell it again.
    looked_up = {name for link in table.binding.links if link.is_looked_up for name in link.columns}
    if any(var.type.kind in (ir.Kind.STR, ir.Kind.BYTES) or name in looked_up for name, var in load.fields):
        return None
    held: dict[ir.Var, ir.Expr] = {var: table.column(name) for name, var in load.fields}

    def placed(expr: ir.Expr) -> ir.Expr:
        return walk.substitute(expr, lambda var: held.get(var, var))

    for stmt in between:
        assert isinstance(stmt, ir.Assign)
        held[stmt.target] = placed(stmt.value)
        if (
            ir.can_raise(stmt.value, overflow=False)
            or len(list(walk.subexpressions(held[stmt.target]))) > _LARGEST
        ):
            return None
    if any(var in held for var in walk.variables(store.row)) or any(
        ir.can_raise(value, overflow=False) for _, value in store.fields
    ):
        return None
    pairs = zip(table.key, ir.key_parts(store.row), strict=True)
    query = ir.Query(
        table, condition=ir.all_of(*(op(O.EQ, table.column(name), part) for name, part in pairs))
    )
    count = names.var("count", ir.scalars.INT32)
    fields = tuple((name, placed(value)) for name, value in store.fields)
    update = ir.Change("update", table, query, fields, count, load.fields, span=store.span)
    missing = ir.Raise("MissingRowError", ir.const(table.name), span=load.span)
    repeated = ir.Raise("OverflowError", ir.const(f"two rows of {table.name} have one key"), span=store.span)
    failure = ir.If(op(O.EQ, count, 0), (missing,), (repeated,), span=load.span)
    return (update, ir.If(op(O.NE, count, 1), (failure,), span=load.span), *between)
