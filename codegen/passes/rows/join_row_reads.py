"""Let a query fetch what its loop reads along a foreign key, and one query compute neighbouring totals.

    scan c = .customer from invoice():
        load customer[c](name=n)
    =>
    scan n = t1.name from invoice() join t1 = [customer(id=.customer)]:

A foreign key guarantees the row, so the join drops nothing. The loop must not change what it reads.
Follows reuse_row_reads, which has the query fetch the key.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.flatten import Flattener, Sources
from doomc.codegen.ir import walk

from ..environment import Environment, each_function

_EXTREMES = (ir.Operator.LEAST, ir.Operator.GREATEST)


@each_function
def join_row_reads(function: ir.Function, environment: Environment) -> ir.Function:
    if not environment.module.existing:
        return function
    names = ir.Names.of(function)

    def rewrite(body: ir.Body) -> ir.Body:
        done: list[ir.Stmt] = []
        for original in body:
            stmt = walk.map_bodies(original, rewrite)
            if isinstance(stmt, ir.Scan) and not stmt.query.group:
                stmt = _joined(stmt, environment, names)
            elif done and (both := _together(done[-1], stmt)):
                stmt = both
                done.pop()
            done.append(stmt)
        return tuple(done)

    return function.with_body(rewrite(function.body))


def _joined(scan: ir.Scan, environment: Environment, names: ir.Names) -> ir.Scan:
    effects, changing = environment.effects_of(*scan.body), environment.clobbered_by(*scan.body)
    held = {
        var: value for value, var in scan.outputs if isinstance(value, ir.Column) and var.name not in changing
    }
    sources = Sources.of(scan.query, names, lambda _: None)
    query, outputs, body = scan.query, list(scan.outputs), list(scan.body)
    for n, load in enumerate(scan.body):
        if not isinstance(load, ir.Load) or load.found or not load.table.binding:
            continue
        if environment.may_change_indirectly(load.table, effects):
            continue
        row = walk.substitute(load.row, lambda var: held.get(var, var))
        read = {(load.table.name, name) for name, _ in load.fields}
        if not all(isinstance(part, ir.Column) for part in ir.key_parts(row)) or effects.disturbs(
            [ir.Query(load.table)], read
        ):
            continue
        flat = Flattener(sources, query)
        source, is_certain = flat.source_of(load.table, row)
        if is_certain and source not in sources.optional:
            query = flat.query
            fetched = [
                (load.table.column(name, source), names.var(var.name, var.type)) for name, var in load.fields
            ]
            outputs += fetched
            copies = [
                ir.Assign(var, new, span=load.span)
                for (_, var), (_, new) in zip(load.fields, fetched, strict=True)
            ]
            body[n] = ir.Block(names.fresh("joined"), tuple(copies), span=load.span)
    return ir.Scan(scan.label, query, tuple(outputs), tuple(body), span=scan.span)


def _together(first: ir.Stmt, second: ir.Stmt) -> ir.Pick | None:
    """One pick for two of aggregates over the same rows, of which at most one has joins."""
    if not (isinstance(first, ir.Pick) and isinstance(second, ir.Pick)):
        return None
    fewer, more = sorted((first.query, second.query), key=lambda query: len(query.joins))
    are_totals = (
        all(walk.has_aggregate(value) for value, _ in first.outputs + second.outputs) and not more.group
    )
    is_same = fewer == more or (
        attrs.evolve(more, joins=()) == fewer and not any(join.is_many for join in more.joins)
    )
    extremes = (getattr(value, "operator", None) in _EXTREMES for value, _ in first.outputs + second.outputs)
    if all(extremes) and not more.equal:
        return None  # Alone, each may come from the end of an index.
    taken = set(walk.targets(first))
    if not are_totals or not is_same or not taken.isdisjoint([*walk.reads(second), *walk.targets(second)]):
        return None
    return ir.Pick(more, first.outputs + second.outputs, span=first.span)
