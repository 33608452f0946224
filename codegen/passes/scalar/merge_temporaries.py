"""Put a value that is used once, just after it is computed, in the place where it is used.

    t = a + b              =>    x = (a + b) * 2
    x = t * 2

    t = call f()           =>    x = call f()
    x = t

Each local costs time at every call of its function. Safe because nothing between the two statements
changes the operands, and what can raise moves only to where it is certain to be evaluated.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.blame import with_blame
from doomc.codegen.analysis.failures import failures
from doomc.codegen.analysis.liveness import Live, rewrite_backwards
from doomc.codegen.ir import walk
from doomc.codegen.ir.operators import eager_count, is_wide_product, may_fail

from ..environment import Environment, each_function

_LARGEST = 24
"""Nodes in a merged value. Beyond this the SQL gets hard to read."""
_FARTHEST = 8


@each_function
def merge_temporaries(function: ir.Function, _: Environment) -> ir.Function:
    live_after: dict[int, Live] = {}

    def note(stmt: ir.Stmt, live: Live) -> ir.Stmt:
        # One statement object may stand in two places.
        live_after[id(stmt)] = live_after[id(stmt)] | live if id(stmt) in live_after else live
        return stmt

    def rewrite(body: ir.Body) -> ir.Body:
        done: list[ir.Stmt] = []
        for original in body:
            stmt = walk.map_bodies(original, rewrite)
            if not isinstance(
                stmt, ir.Pick | ir.Scan | ir.Change | ir.Attempt | ir.Loop | ir.Block | ir.Break
            ):
                stmt = _absorb(done, stmt, live_after.get(id(original)))
            done.append(stmt)
        return tuple(done)

    return function.with_body(rewrite(rewrite_backwards(function.body, note)))


def _absorb(done: list[ir.Stmt], stmt: ir.Stmt, live: Live | None) -> ir.Stmt:
    """Merge into `stmt` what it can take from the end of `done`."""
    live = live or frozenset()
    overwritten = {var.name for var in walk.targets(stmt)}
    position = len(done)
    while position > max(len(done) - _FARTHEST, 0):
        position -= 1
        earlier, between = done[position], done[position + 1 :]
        if not isinstance(earlier, ir.Assign):
            break
        var = earlier.target
        is_last_use = not var.is_global and (var.name not in live or var.name in overwritten)
        if is_last_use and _can_move(earlier, between, stmt):
            stmt = with_blame(_with_value(stmt, var, earlier.value), (earlier, stmt))
            del done[position]
    if isinstance(stmt, ir.Assign) and isinstance(stmt.value, ir.Var) and done:
        source, producer = stmt.value, done[-1]
        is_producer = isinstance(producer, ir.Call | ir.Load | ir.Pick | ir.New)
        outputs = list(walk.targets(producer)) if is_producer else []
        if (
            source in outputs
            and stmt.target not in outputs
            and not source.is_global
            and source.name not in live
        ):
            target = stmt.target.typed(stmt.target.type.join(outputs[outputs.index(source)].type))
            if not target.is_global and not (
                isinstance(producer, ir.Pick) and target in walk.reads(producer)
            ):
                return walk.map_targets(done.pop(), lambda var: target if var == source else var)
    return stmt


def _with_value(stmt: ir.Stmt, var: ir.Var, value: ir.Expr) -> ir.Stmt:
    return walk.map_expressions(stmt, lambda expr: walk.substitute(expr, lambda v: value if v == var else v))


def _can_move(earlier: ir.Assign, between: list[ir.Stmt], user: ir.Stmt) -> bool:
    var, value = earlier.target, earlier.value
    if walk.reads(user).count(var) != 1:
        return False
    inputs = {var, *walk.variables(value)}
    if any(var in walk.reads(stmt) or not inputs.isdisjoint(walk.targets(stmt)) for stmt in between):
        return False
    if isinstance(user, ir.Assign) and user.value == var and not between:
        return True
    if value.type.kind is ir.Kind.BLOB or sum(1 for _ in walk.subexpressions(value)) > _LARGEST:
        return False
    has_wide_product = any(map(is_wide_product, walk.subexpressions(value)))
    if has_wide_product and any(_is_wrapped(expr, var) for expr in walk.operands(user)):
        # A wrap takes a product's low bits unchecked, and the variable's range rests on the check.
        return False
    if not any(_is_eager(expr, var) for expr in walk.operands(user)):
        return not ir.can_raise(value) and sum(1 for _ in walk.subexpressions(value)) <= 5
    raisers = [stmt for stmt in between if any(ir.can_raise(e, overflow=False) for e in walk.operands(stmt))]
    return not ir.can_raise(value, overflow=False) or not (raisers or _may_raise_other_error(user, earlier))


def _may_raise_other_error(user: ir.Stmt, earlier: ir.Assign) -> bool:
    """Whether a statement may raise another kind of error before it gets to the value."""
    kinds = {each.error.kind for each in failures(earlier.value)}
    return any(
        kinds != {failure.error.kind}
        for operand in walk.operands(user)
        for each in walk.subexpressions(operand)
        if isinstance(each, ir.Op) and may_fail(each) and earlier.target not in walk.variables(each)
        for failure in failures(each)
    )


def _is_wrapped(expr: ir.Expr, var: ir.Var) -> bool:
    return any(
        isinstance(each, ir.Op) and each.operator is ir.Operator.WRAP and var in walk.variables(each)
        for each in walk.subexpressions(expr)
    )


def _is_eager(expr: ir.Expr, var: ir.Var) -> bool:
    if isinstance(expr, ir.Lookup):
        return _is_eager(expr.position, var)
    if isinstance(expr, ir.Op):
        return any(_is_eager(arg, var) for arg in expr.args[: eager_count(expr)])
    return expr == var
