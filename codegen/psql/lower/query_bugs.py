"""Rewrites the queries that Firebird would answer wrongly, or fail on, as they stand."""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import Effects
from doomc.codegen.ir import walk
from doomc.codegen.passes.environment import Environment, each_function

from ..emit.dml.existing import fetch_only_presence, with_references_joined
from .aggregates import anchor_aggregates
from .least_bigint import avoid_least_bigint
from .subqueries import reading_all_first


@each_function
def avoid_query_bugs(function: ir.Function, environment: Environment) -> ir.Function:
    if not any(isinstance(stmt, ir.Pick | ir.Scan | ir.Change) for stmt in walk.statements(function.body)):
        return function
    names = ir.Names.of(function)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        stmt = _isolated_from_its_loop(stmt, environment) if isinstance(stmt, ir.Scan) else stmt
        return avoid_least_bigint(anchor_aggregates(stmt), names)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _isolated_from_its_loop(scan: ir.Scan, environment: Environment) -> ir.Scan:
    """After a SUSPEND a cursor sees what its loop wrote, unless it read all its rows at the start."""
    query, effects = scan.query, environment.effects_of(*scan.body)
    signature = query.table.binding and query.table.binding.signature
    if signature and signature.binding and signature.binding.sql and effects != Effects():
        # Through a procedure, a cursor would see what its loop writes. Firebird's sort is not stable.
        in_order = attrs.evolve(query, order=((ir.op(ir.Operator.ROW_NUMBER), False),))
        return attrs.evolve(scan, query=reading_all_first(in_order))
    if not effects.yields or not query.table.key:
        return scan
    outputs = [output for output, _ in scan.outputs]
    queries = list(walk.sources(query))
    may_be_triggered = effects.triggers_may_change(each.table for each in queries)
    if not may_be_triggered and not effects.disturbs(queries, walk.columns_read(query, outputs)):
        return scan
    query, outputs = with_references_joined(query, outputs)
    targets = (var for _, var in scan.outputs)
    return attrs.evolve(
        scan, query=reading_all_first(query), outputs=tuple(zip(outputs, targets, strict=True))
    )


@each_function
def avoid_fetching_blobs(function: ir.Function, _: Environment) -> ir.Function:
    """A blob may be too long for any variable, so one that is only tested for None is not fetched."""
    return fetch_only_presence(function)
