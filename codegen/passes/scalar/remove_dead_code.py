"""Drop assignments to locals that nothing reads, and columns that are fetched for nothing.

    load mobj[m](x=x, y=y)       load mobj[m](x=x)
    unused = y + 1         =>    return x
    return x

What can raise stays: so does a load with no columns left, since its row may be missing, unless the
next statement loads that row too. A float that might have been infinite goes, as Python would not raise.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.liveness import Live, rewrite_backwards
from doomc.codegen.ir import walk

from ..environment import Environment, each_function


@each_function
def remove_dead_code(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(_without_double_checks(rewrite_backwards(function.body, _needed)))


def _without_double_checks(body: ir.Body) -> ir.Body:
    done: list[ir.Stmt] = []
    for stmt in body:
        match done[-1:], stmt:
            case [ir.Load(table, row, (), None)], ir.Load(same, again, _, None) if (table, row) == (
                same,
                again,
            ):
                stmt = attrs.evolve(stmt, span=done.pop().span)  # A missing row fails at the first.
        done.append(walk.map_bodies(stmt, _without_double_checks))
    return tuple(done)


def _is_checked(query: ir.Query, value: ir.Expr) -> bool:
    """Ranges take an existing table's column to fit its field, and only reading it makes sure."""
    unchecked = {
        each.source: {*each.table.key, *(name for names in binding.references for name in names)}
        for each in walk.sources(query)
        if (binding := each.table.binding)
    }
    return any(c.source in unchecked and c.name not in unchecked[c.source] for c in walk.columns(value))


def _needed(stmt: ir.Stmt, live: Live) -> ir.Stmt | None:
    def is_read(var: ir.Var) -> bool:
        return var.is_global or var.name in live

    match stmt:
        case ir.Assign(target, value) if not is_read(target) and not ir.can_raise(value, infinity=False):
            return None
        case ir.New(target, run, limit) if not is_read(target) and run.type.high <= limit:
            return stmt if ir.can_raise(run) else None
        case ir.Call(targets) if targets and not any(map(is_read, targets)):
            return attrs.evolve(stmt, targets=())
        case ir.Load(table, _, fields) if not table.binding and not all(is_read(var) for _, var in fields):
            return attrs.evolve(stmt, fields=tuple(field for field in fields if is_read(field[1])))
        case ir.Insert(returning=returning) if returning and not any(is_read(var) for _, var in returning):
            return attrs.evolve(stmt, returning=())
        case ir.Change(old=old, fields=fields) if old:
            checked = {column.name for _, value in fields for column in walk.columns(value)}
            return attrs.evolve(
                stmt, old=tuple((c, var) for c, var in old if is_read(var) or c not in checked)
            )
        case ir.Scan(_, query, outputs) if not query.is_simple:
            # Nothing needs the key of a joined or grouped row, and it would only swell a sort.
            wanted = tuple(
                output for output in outputs if is_read(output[1]) or _is_checked(query, output[0])
            )
            return attrs.evolve(stmt, outputs=wanted or outputs[:1])
        case ir.Pick() | ir.Scan() if not all(is_read(var) for _, var in stmt.outputs[1:]):
            kept = (
                (value, var)
                for value, var in stmt.outputs[1:]
                if is_read(var) or ir.can_raise(value) or _is_checked(stmt.query, value)
            )
            return attrs.evolve(stmt, outputs=(stmt.outputs[0], *kept))
    return stmt
