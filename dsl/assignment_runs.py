"""Finds the runs of neighbouring assignments to one row. Each may become one UPDATE."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterator

Place = tuple[int, int]
"""A number for the run, and the assignment's position in it."""


@functools.cache
def places_in(definition: ast.AST) -> dict[ast.expr, Place]:
    """For each target that is an attribute."""
    places: dict[ast.expr, Place] = {}
    for node in ast.walk(definition):
        for part in ("body", "orelse", "finalbody"):
            block = getattr(node, part, None)
            for run in _runs(block) if isinstance(block, list) else ():
                places.update((target, (id(run[0]), n)) for n, target in enumerate(run))
    return places


def _runs(block: list[ast.stmt]) -> Iterator[list[ast.Attribute]]:
    run: list[ast.Attribute] = []
    for target in (each for stmt in block for each in _targets(stmt)):
        # What names the row must go on naming it.
        naming = list(ast.walk(run[0].value)) if run else []
        if isinstance(target, ast.Name):
            goes_on = not any(isinstance(each, ast.Name) and each.id == target.id for each in naming)
        elif isinstance(target, ast.Attribute) and run:
            is_renamed = any(isinstance(each, ast.Attribute) and each.attr == run[-1].attr for each in naming)
            goes_on = ast.dump(target.value) == ast.dump(run[0].value) and not is_renamed
        else:
            goes_on = False
        if run and not goes_on:
            yield run
            run = []
        if isinstance(target, ast.Attribute):
            run.append(target)
    if run:
        yield run


def _targets(stmt: ast.stmt) -> Iterator[ast.expr | None]:
    """In the order of their assignment. None stands for anything else that a statement does."""
    yield from (each.target for each in ast.walk(stmt) if isinstance(each, ast.NamedExpr))
    match stmt:
        case ast.Assign(targets):
            for each in targets:
                yield from _unpacked(each)
        case ast.AugAssign(target) | ast.AnnAssign(target, _, ast.expr()):
            yield target
        case _:
            yield None


def _unpacked(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        for each in target.elts:
            yield from _unpacked(each)
    else:
        yield target
