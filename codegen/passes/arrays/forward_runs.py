"""Do away with an array that is made only to be copied once.

    t = new range(screen, a, n)       =>    splice line, 0, n, range(screen, a, n)
    splice line, 0, n, range(t, 0, length(t))

Slices, `+` and `*` leave such arrays. Safe because no array and none of the run's variables changes between
the two statements, and the run raises no error that could then come out of order.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.liveness import Live, rewrite_backwards
from doomc.codegen.ir import arrays, walk
from doomc.codegen.ir.scalars import MAX_ITEMS

from ..environment import Environment, each_function

_USERS = ir.New | ir.ArrayChange | ir.Assign | ir.Call | ir.Store | ir.Insert | ir.Return | ir.Yield


@each_function
def forward_runs(function: ir.Function, _: Environment) -> ir.Function:
    if not any(isinstance(stmt, ir.New) for stmt in walk.statements(function.body)):
        return function
    live_after: dict[int, Live] = {}

    def note(stmt: ir.Stmt, live: Live) -> ir.Stmt:
        live_after[id(stmt)] = live_after.get(id(stmt), live) | live
        return stmt

    def rewrite(body: ir.Body) -> ir.Body:
        done: list[ir.Stmt] = []
        for stmt in body:
            if isinstance(stmt, _USERS):
                done.append(_absorb(done, stmt, live_after.get(id(stmt), frozenset())))
            else:
                done.append(walk.map_bodies(stmt, rewrite))
        return tuple(done)

    return function.with_body(rewrite(rewrite_backwards(function.body, note)))


def _absorb(done: list[ir.Stmt], user: ir.Stmt, live: Live) -> ir.Stmt:
    """Give `user` the runs that it can take from the end of `done`."""
    position = len(done) - 1
    while position >= 0 and isinstance(made := done[position], ir.New | ir.Assign):
        if (
            isinstance(made, ir.New)
            and made.target.name not in live
            and _can_move(made, done[position + 1 :])
        ):
            whole = arrays.whole(made.target)
            merged = _replaced(user, whole, made.run)
            was_once = walk.reads(user).count(made.target) == walk.variables(whole).count(made.target)
            if was_once and made.target not in walk.reads(merged):
                user = merged
                del done[position]
        position -= 1
    return user


def _can_move(made: ir.New, between: list[ir.Stmt]) -> bool:
    if ir.can_raise(made.run, overflow=False) or made.limit < min(made.run.type.high, MAX_ITEMS):
        return False
    inputs = {made.target, *walk.variables(made.run)}
    return all(
        made.target not in walk.reads(each) and inputs.isdisjoint(walk.targets(each)) for each in between
    )


def _replaced(stmt: ir.Stmt, old: ir.Expr, new: ir.Expr) -> ir.Stmt:
    def replace(expr: ir.Expr) -> ir.Expr:
        return new if expr == old else walk.map_operands(expr, replace)

    return walk.map_expressions(stmt, replace)
