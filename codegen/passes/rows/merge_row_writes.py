"""Make one write of neighbouring writes to the same row.

    store mobj[m](x=1)           t = a + b
    t = a + b              =>    store mobj[m](x=1, y=t)
    store mobj[m](y=t)

The earlier write moves down past assignments only, and only past those that leave its operands alone.
A write fails on a missing row, so a load just before it that only checks for the row goes too.
The writes of an existing table stay as the front end made them, since a trigger or a CHECK would notice.
Nor does a write move if a constraint may refuse it, or if it fires one of the program's triggers.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import triggers_fired
from doomc.codegen.ir import walk

from ..environment import Environment, each_function


@each_function
def merge_row_writes(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(_merge(function.body))


def _merge(body: ir.Body) -> ir.Body:
    done: list[ir.Stmt] = []
    waiting: int | None = None
    for original in body:
        stmt = walk.map_bodies(original, _merge)
        earlier = done[waiting] if waiting is not None else None
        if (
            isinstance(stmt, ir.Store | ir.Delete)
            and stmt.row
            and done[-1:] == [ir.Load(stmt.table, stmt.row, ())]
        ):
            done.pop()
        if isinstance(stmt, ir.Store) and not stmt.table.binding and not triggers_fired(stmt):
            if isinstance(earlier, ir.Store) and waiting is not None and _can_join(earlier, stmt):
                del done[waiting]
                stmt = attrs.evolve(stmt, fields=tuple(dict(earlier.fields + stmt.fields).items()))
            waiting = None if stmt.table.constraints.may_refuse(dict(stmt.fields)) else len(done)
        elif earlier and not (isinstance(stmt, ir.Assign) and stmt.target not in walk.reads(earlier)):
            waiting = None
        done.append(stmt)
    return tuple(done)


def _can_join(earlier: ir.Store, later: ir.Store) -> bool:
    replaced = [value for column, value in earlier.fields if column in dict(later.fields)]
    return (earlier.table, earlier.row) == (later.table, later.row) and not any(map(ir.can_raise, replaced))
