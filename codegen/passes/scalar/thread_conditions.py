"""Move a test of a flag up into the branches that set the flag.

    ok = a                       ok = a
    if ok:                       if ok:
        load; ok = b       =>        load; ok = b
    if ok: fire()                    if ok: fire()

`and`, `or` and inlined predicates leave such flags. Afterwards the code that a test guards lies
inside it, where ranges and loaded rows are known. Only small bodies are ever repeated.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..environment import Environment, each_function

_MOST_GROWTH = 4


@each_function
def thread_conditions(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(_thread(function.body))


def _flag(condition: ir.Expr) -> tuple[ir.Var, bool] | None:
    """The local that a condition tests, and the value that makes it hold."""
    negated = isinstance(condition, ir.Op) and condition.operator is ir.Operator.NOT
    tested = ir.negate(condition) if negated else condition
    return (tested, not negated) if isinstance(tested, ir.Var) and not tested.is_global else None


def _thread(body: ir.Body) -> ir.Body:
    done: list[ir.Stmt] = []
    for original in body:
        stmt = walk.map_bodies(original, _thread)
        if (
            isinstance(stmt, ir.If)
            and done
            and isinstance(done[-1], ir.If)
            and (flag := _flag(stmt.condition))
        ):
            before = (done[-1], stmt)
            (threaded,) = _push(before[:1], stmt, *flag, None)[:1]
            if threaded is not done[-1] and walk.size((threaded,)) <= walk.size(before) + _MOST_GROWTH:
                done[-1] = threaded
                continue
        done.append(stmt)
    return _test_directly(done)


def _test_directly(body: list[ir.Stmt]) -> ir.Body:
    """`ok = a; if ok: ...` becomes `if a: ok = True; ...`, so that the arms know of `a` itself."""
    done: list[ir.Stmt] = []
    for stmt in body:
        match done[-1:], stmt:
            case [ir.Assign(var, value) as setting], ir.If(condition, then, otherwise) if (
                (flag := _flag(condition)) and flag[0] == var and var.name in walk.assigned((stmt,))
            ):
                first, second = (
                    ir.Assign(var, ir.const(holds), span=setting.span) for holds in (flag[1], not flag[1])
                )
                test = value if flag[1] else ir.negate(value)
                done[-1] = ir.If(test, (first, *then), (second, *otherwise), span=stmt.span)
            case _:
                done.append(stmt)
    return tuple(done)


def _push(body: ir.Body, test: ir.If, flag: ir.Var, wanted: bool, known: bool | None) -> ir.Body:
    """The body followed by the test, which is settled on each path where the flag is known."""
    if not walk.falls_through(body):
        return body
    last = body[-1] if body else None
    if flag.name in walk.assigned(body[:-1]):
        known = None
    if isinstance(last, ir.If):
        tested = _flag(last.condition)
        outcomes = (tested[1], not tested[1]) if tested and tested[0] == flag else (known, known)
        if outcomes[0] != outcomes[1] or flag.name in walk.assigned((last,)):
            then = _push(last.then, test, flag, wanted, outcomes[0])
            otherwise = _push(last.otherwise, test, flag, wanted, outcomes[1])
            return (*body[:-1], ir.If(last.condition, then, otherwise, span=last.span))
    elif last is not None and flag.name in walk.assigned((last,)):
        known = (
            bool(last.value.value)
            if isinstance(last, ir.Assign) and isinstance(last.value, ir.Const)
            else None
        )
    if known is None:
        return (*body, test)
    return body + (test.then if known == wanted else test.otherwise)
