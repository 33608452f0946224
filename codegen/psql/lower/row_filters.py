"""Move the test that a loop over rows begins with into its query.

    for x, y in line if .block == b:              for y in line if .block == b and .x < right:
        if x < right:                       =>        call f(y)
            call f(y)

A row that a WHERE skips costs half as much, as its columns are not fetched. The test must not raise, as
Firebird chooses the order of a query's tests. It may read variables that the loop changes if the query walks
an index that the test can't narrow: Firebird then tries it on each row just before the loop would have.
So this follows spill_operands, which would copy those variables.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.searches import conjuncts, known_indexes
from doomc.codegen.analysis.storage import variable_types
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.passes.environment import Environment, each_function

from ..emit.dml.queries import walks_an_index

_KINDS = (ir.Kind.INT, ir.Kind.BOOL)


@each_function
def filter_in_queries(function: ir.Function, environment: Environment) -> ir.Function:
    if not any(isinstance(stmt, ir.Scan) for stmt in walk.statements(function.body)):
        return function
    declared = variable_types(function) | {n: each.var.type for n, each in environment.module.globals.items()}
    # A loop's variables keep the last row's values, even if the loop skipped that row.
    outliving = _read_outside_their_loops(function.body, set())

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Scan) and _is_plain(stmt, outliving):
            while filtered := _filtered(stmt, declared, environment):
                stmt = filtered
        return (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _read_outside_their_loops(body: ir.Body, bound: set[str]) -> set[str]:
    found: set[str] = set()
    for stmt in body:
        own = {var.name for _, var in stmt.outputs} if isinstance(stmt, ir.Scan) else set()
        found |= ({var.name for var in walk.reads(stmt)} - bound) | (own & bound)
        for inner in walk.bodies(stmt):
            found |= _read_outside_their_loops(inner, bound | own)
    return found


def _is_plain(scan: ir.Scan, outliving: set[str]) -> bool:
    """An existing table's columns are checked as they are fetched."""
    return (
        scan.query.is_simple
        and not scan.query.table.binding
        and not any(ir.can_raise(each) for each in walk.query_operands(scan.query))
        and all(isinstance(value, ir.Column) for value, _ in scan.outputs)
        and not any(var.is_global or var.name in outliving for _, var in scan.outputs)
    )


def _filtered(scan: ir.Scan, declared: dict[str, ir.Scalar], environment: Environment) -> ir.Scan | None:
    """The loop with its first test moved, if it can be."""
    match scan.body:
        case (ir.If(condition, rest, ()) as branch,):
            test, *others = conjuncts(condition) or [ir.TRUE]
            body = (attrs.evolve(branch, condition=ir.all_of(*others)),) if others else rest
        case (ir.Block(label, (ir.If(skips, (ir.Break(left),), otherwise), *after)) as block,) if (
            left == label
        ):
            test, body = ir.negate(skips), (attrs.evolve(block, body=(*otherwise, *after)),)
        case _:
            return None
    query = scan.query
    columns = {var: value for value, var in scan.outputs if isinstance(value, ir.Column)}

    def unnarrowed(var: ir.Var) -> ir.Expr:
        """What earlier tests have shown no longer counts."""
        if var in columns:
            return query.table.column(columns[var].name, query.source)
        return var.typed(declared[var.name])

    if not all(map(_suits_a_query, walk.subexpressions(test))):
        return None
    test = walk.substitute(test, unnarrowed)
    tested = {column.name for column in walk.columns(test)}
    if not tested or ir.can_raise(test):
        return None
    indexed = tested & {name for index in known_indexes(query.table) for name in index}
    if any(query.table.columns[name].low == ir.scalars.MIN64 for name in indexed):
        return None  # See least_bigint.py.
    changing = environment.clobbered_by(*scan.body)
    if any(var.name in changing for var in walk.variables(test)) and (indexed or not walks_an_index(query)):
        return None
    read = {var for stmt in walk.statements(body) for var in walk.reads(stmt)}
    outputs = tuple(output for output in scan.outputs if output[1] in read) or scan.outputs[:1]
    query = attrs.evolve(query, condition=ir.all_of(query.condition, test))
    return attrs.evolve(scan, query=query, outputs=outputs, body=body)


def _suits_a_query(expr: ir.Expr) -> bool:
    is_call = isinstance(expr, ir.Lookup) or (
        isinstance(expr, ir.Op) and expr.operator in (O.APPLY, O.READ_TABLE)
    )
    return expr.type.kind in _KINDS and not is_call
