"""Turn jumps into nesting where that is possible. In PSQL a block costs a loop.

    block done:                  if dead:
        if dead:           =>        r = 0
            r = 0                else:
            break done               r = f()
        r = f()

Inlined returns, `continue` and `match` all arrive as blocks.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..environment import Environment, each_function

_DEEPEST = 60


@each_function
def simplify_jumps(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(walk.rewrite_statements(function.body, _simplify))


def _simplify(stmt: ir.Stmt) -> ir.Body:
    match stmt:
        case ir.If(condition, (), otherwise) if otherwise:
            return (_joined(ir.If(ir.negate(condition), otherwise, span=stmt.span)),)
        case ir.If():
            return (_joined(stmt),)
        case ir.Loop(_, (*before, ir.Block() as block, ir.Assign() as step)):
            return (attrs.evolve(stmt, body=(*before, _ending_with(block, step))),)
        case ir.Block(label, body):
            return _without_block(stmt, label, body)
    return (stmt,)


def _ending_with(block: ir.Block, step: ir.Assign) -> ir.Block:
    """Take a loop's step into the block before it, which PSQL can then leave with CONTINUE."""
    leave = ir.Break(block.label)
    body = walk.rewrite_statements(block.body, lambda stmt: (step, stmt) if stmt == leave else (stmt,))
    return attrs.evolve(block, body=(*body, step) if walk.falls_through(body) else body)


def _joined(outer: ir.If) -> ir.If:
    """Two nested tests of one source line as one, where an arm of the inner is the outer's other arm."""
    for reaches, arm, other in (
        (outer.condition, outer.then, outer.otherwise),
        (ir.negate(outer.condition), outer.otherwise, outer.then),
    ):
        match arm:
            case (ir.If(inner, then, otherwise) as nested,) if nested.span == outer.span:
                if otherwise == other:
                    return ir.If(
                        ir.all_of(reaches, inner), then, _for_both(other, otherwise), span=outer.span
                    )
                if then == other:
                    return ir.If(
                        ir.any_of(ir.negate(reaches), inner),
                        _for_both(then, other),
                        otherwise,
                        span=outer.span,
                    )
    return outer


def _for_both(first: ir.Body, second: ir.Body) -> ir.Body:
    """One of two equal bodies, less the ranges that held only on its own path."""
    known: dict[str, ir.Scalar] = {}
    for stmt in walk.statements(first + second):
        for var in (*walk.reads(stmt), *walk.targets(stmt)):
            known[var.name] = known.get(var.name, var.type).join(var.type)
    return walk.rename_variables(first, lambda var: var.typed(known[var.name]))


def _without_block(block: ir.Block, label: str, body: ir.Body) -> ir.Body:
    start = next((n for n, stmt in enumerate(body) if walk.breaks_to((stmt,), label)), len(body))
    nested = _nest(body[start:], label, 0)
    if nested is not None:
        return body[:start] + nested
    stop = -1 if body[-1] == ir.Break(label) else len(body)
    return (*body[:start], attrs.evolve(block, body=body[start:stop]))


def _nest(body: ir.Body, label: str, depth: int) -> ir.Body | None:
    """A body that ends where `label` does, rewritten with no break to it; None if that can't be done."""
    for n, stmt in enumerate(body):
        if not walk.breaks_to((stmt,), label):
            continue
        rest = body[n + 1 :]
        if isinstance(stmt, ir.Break):
            return body[:n]
        if isinstance(stmt, ir.Loop | ir.Scan | ir.Block):
            return None if rest else (*body[:n], _retarget(stmt, label))
        assert isinstance(stmt, ir.If)
        continuing = [walk.falls_through(arm) for arm in (stmt.then, stmt.otherwise)]
        if depth > _DEEPEST or (all(continuing) and not _is_cheap(rest)):
            return None
        arms = [
            _nest(arm + rest if goes_on else arm, label, depth + 1)
            for arm, goes_on in zip((stmt.then, stmt.otherwise), continuing, strict=True)
        ]
        if arms[0] is None or arms[1] is None:
            return None
        return (*body[:n], *_simplify(ir.If(stmt.condition, arms[0], arms[1], span=stmt.span)))
    return body


def _is_cheap(body: ir.Body) -> bool:
    """Whether repeating this is better than keeping a block."""
    return len(body) <= 2 and all(isinstance(stmt, ir.Assign | ir.Break) for stmt in body)


def _retarget(loop: ir.Loop | ir.Scan | ir.Block, label: str) -> ir.Stmt:
    def rewrite(stmt: ir.Stmt) -> ir.Body:
        return (ir.Break(loop.label, span=stmt.span),) if stmt == ir.Break(label) else (stmt,)

    return attrs.evolve(loop, body=walk.rewrite_statements(loop.body, rewrite))
