"""Locals that name a closure, a bound method, an iterator or a constant dict.

They have no storage: the compiler knows what each one means.
That holds if the name is bound once, since it can't be read before then. If it is bound again, each use must
have just one binding that can reach it.
"""

from __future__ import annotations

import ast

from ..containers import operators
from ..core import assignment, expressions
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Closure, Iterator, Method, Operand, Static, Value
from ..program import source, types
from . import callables, definitions

_LOOPS = (ast.For, ast.While)
_LATER = (ast.Lambda, ast.FunctionDef, ast.GeneratorExp)


def bind(cx: Context, name: str, meaning: Operand) -> bool:
    """Make a name mean a closure or an iterator. False if it must be a variable instead."""
    if isinstance(meaning, Method) and isinstance(meaning.receiver, Value) and is_followed(cx, name):
        cx.scope.bound[name] = definitions.held(cx, meaning)
        return True
    is_table = isinstance(meaning, Static) and operators.is_container(meaning)
    if not isinstance(meaning, Closure | Iterator) and not is_table:
        return False
    if is_followed(cx, name):
        cx.scope.bound[name] = meaning
        return True
    if is_table or (isinstance(meaning, Closure) and not meaning.home):
        return False
    what = "iterator" if isinstance(meaning, Iterator) else "function"
    hint = "give each its own name" + (", or make each a list" if isinstance(meaning, Iterator) else "")
    raise RefusalError("alias", f"which {what} {name} means would depend on the way that is taken", hint)


def bind_each(cx: Context, targets: list[ast.expr], nodes: list[ast.expr]) -> bool:
    """`a, b = iter(x), iter(y)`. False, with nothing emitted, if it has no closure or iterator."""
    if len(targets) != len(nodes) or any(isinstance(each, ast.Starred) for each in (*targets, *nodes)):
        return False
    if not any(isinstance(each, ast.Lambda | ast.GeneratorExp | ast.Call) for each in nodes):
        return False
    needed, given = cx.capture(
        lambda: [definitions.held(cx, expressions.operand(cx, each)) for each in nodes]
    )
    if not any(isinstance(each, Closure | Iterator) for each in given):
        return False
    cx.emit(*needed)
    for target, meaning in zip(targets, given, strict=True):
        if not (isinstance(target, ast.Name) and bind(cx, target.id, meaning)):
            assignment.assign(cx, target, expressions.unshared(cx, meaning))
    return True


def is_followed(cx: Context, name: str) -> bool:
    """Whether each use of a name has one binding, which is the last that has been lowered."""
    definition = source.definition_of(cx.scope.function)
    return (
        definition is not None
        and name not in source.nonlocal_names(definition)
        and _is_followed(definition, name)
    )


def overrides(cx: Context, annotated: types.Type, value: ast.expr | None) -> bool:
    """Whether a local takes its type from its value, as `Callable` alone would mean a top-level function."""
    if value is None or isinstance(annotated, types.Stream):
        return value is not None
    if not any(isinstance(each, types.Function) for each in types.within(annotated)):
        return False

    def is_unnamed(node: ast.AST) -> bool:
        if isinstance(node, ast.Name) and node.id in cx.scope.bound:
            return isinstance(cx.scope.bound[node.id], Closure)
        if isinstance(node, ast.Name | ast.Attribute):
            return callables.is_unnamed(expressions.static(cx, node))
        return isinstance(node, ast.Lambda)

    called = {each.func for each in ast.walk(value) if isinstance(each, ast.Call)}
    is_made = isinstance(value, ast.Call) and isinstance(annotated, types.Function)
    return is_made or any(is_unnamed(each) for each in ast.walk(value) if each not in called)


def _is_followed(definition: ast.FunctionDef, name: str) -> bool:
    parents = {child: node for node in ast.walk(definition) for child in ast.iter_child_nodes(node)}
    own = [each for each in source.own_nodes(definition) if _binds(each, name)]
    if len(own) == 1:
        return True

    def around(node: ast.AST) -> list[ast.AST]:
        return [parents[node], *around(parents[node])] if node in parents else []

    def is_reached_by_one(use: ast.Name) -> bool:
        outer = around(use)
        if any(isinstance(each, _LATER) and not _is_at_once(each, [use, *outer]) for each in outer[:-1]):
            return False
        earlier = [each for each in own if _end_of(each, parents) <= (use.lineno, use.col_offset)]
        last = max(earlier, key=lambda each: _end_of(each, parents), default=None)
        if last is None or not _comes_before(last, outer, parents):
            return False
        loops = [each for each in outer if isinstance(each, _LOOPS) and each not in around(last)]
        return not any(loop in around(each) for loop in loops for each in own)

    names = (each for each in ast.walk(definition) if isinstance(each, ast.Name) and each.id == name)
    return all(is_reached_by_one(each) for each in names if isinstance(each.ctx, ast.Load))


def _binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and not isinstance(node.ctx, ast.Load)
    return name in (getattr(node, "name", None), node.arg if isinstance(node, ast.arg) else None)


def _is_at_once(later: ast.AST, outer: list[ast.AST]) -> bool:
    """Python evaluates the first iterable of a generator expression where it stands."""
    return isinstance(later, ast.GeneratorExp) and later.generators[0].iter in outer


def _statement_of(binding: ast.AST, parents: dict[ast.AST, ast.AST]) -> ast.AST:
    return parents[binding] if isinstance(parents[binding], ast.Assign | ast.AnnAssign) else binding


def _end_of(binding: ast.AST, parents: dict[ast.AST, ast.AST]) -> tuple[int, int]:
    done = _statement_of(binding, parents)
    return getattr(done, "end_lineno", 0), getattr(done, "end_col_offset", 0)


def _comes_before(binding: ast.AST, outer: list[ast.AST], parents: dict[ast.AST, ast.AST]) -> bool:
    """Whether a binding is a statement of one of the blocks round a use, or a parameter."""
    stmt = _statement_of(binding, parents)
    blocks = (each for _, each in ast.iter_fields(parents[stmt]) if isinstance(each, list) and stmt in each)
    is_plain = isinstance(stmt, ast.stmt) and any(each in outer for block in blocks for each in block)
    return is_plain or isinstance(binding, ast.arg)
