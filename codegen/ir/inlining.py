"""Writes out a call as the body of its function."""

from __future__ import annotations

import attrs

from . import walk
from .expressions import Var
from .module import Function
from .names import Names
from .statements import Assign, Block, Body, Break, Call, Loop, Return, Scan, Stmt


def expand(call: Call, callee: Function, names: Names) -> Body:
    """The statements that do what a call does, with names that are new to the caller."""
    fresh: dict[str, str] = {}
    done = names.fresh(callee.name)

    def renamed(name: str) -> str:
        return fresh.get(name) or fresh.setdefault(name, names.fresh(name))

    def rename(var: Var) -> Var:
        return var if var.is_global else Var(renamed(var.name), var.type)

    def relabel(stmt: Stmt) -> Body:
        if stmt.span and call.span:
            stmt = attrs.evolve(stmt, span=stmt.span.inlined_at(call.span))
        if isinstance(stmt, Loop | Block | Scan | Break):
            return (attrs.evolve(stmt, label=renamed(stmt.label)),)
        if isinstance(stmt, Return):
            # Results that the caller ignores are still evaluated, as they may raise.
            targets = call.targets or [names.var("unused", value.type) for value in stmt.values]
            results = (Assign(*pair, span=stmt.span) for pair in zip(targets, stmt.values, strict=True))
            return (*results, Break(done, span=stmt.span))
        return (stmt,)

    pairs = zip(callee.parameters, call.args, strict=True)
    arguments = tuple(Assign(rename(var), arg, span=call.span) for var, arg in pairs)
    body = walk.rewrite_statements(walk.rename_variables(callee.body, rename), relabel)
    return (*arguments, Block(done, body, span=call.span))
