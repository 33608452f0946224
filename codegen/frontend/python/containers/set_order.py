"""A set's order depends on hashes, which CPython may seed at random. So nothing that could show it compiles.

A loop over a set is allowed inside a consumer to which the order is nothing, such as `sorted` or `any`.
"""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.failures import failures
from doomc.codegen.ir import walk

from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import discard
from ..core.refusals import RefusalError
from ..core.values import Each, Operand, Static, Value
from ..library import argument_order, reductions, special_methods
from ..program import types

_RANKING = (sorted, min, max)
_CONSUMERS = (*_RANKING, sum, any, all, len, set, frozenset)
_COMPREHENSIONS = (ast.GeneratorExp, ast.ListComp, ast.SetComp)


def is_set(operand: Operand) -> bool:
    if isinstance(operand, Static):
        return isinstance(operand.obj, set | frozenset)
    kind = types.without_none(operand.type) if isinstance(operand, Value) else None
    return isinstance(kind, types.Dict) and kind.is_set


def refusal(how: str = "looping over this") -> RefusalError:
    message = f"{how} could show the order of a set, which depends on CPython's hashes"
    return RefusalError(
        "order",
        message,
        "write sorted(s) for the set s, or to keep the order of arrival make it with dict.fromkeys(items)",
    )


def in_any_order(members: Operand) -> Operand:
    """Something to loop over, for a caller that knows that the order can't matter."""
    if isinstance(members, Static) and is_set(members):
        return Static(tuple(sorted(members.obj, key=repr)), members.name)
    if isinstance(members, Value) and isinstance(members.type, types.Dict) and members.type.is_set:
        return Value(types.View(members.type, "keys"), members.parts)
    return members


def iterate(cx: Context, node: ast.expr, members: Operand, each: Each) -> None:
    """Loop over the set that an expression has given."""
    if node not in cx.unordered:
        raise refusal()
    cx.unordered[node] = loop = cx.body(lambda: iteration.iterate_operand(cx, in_any_order(members), each))
    cx.emit(*loop)


def consumed_by(cx: Context, function: object, node: ast.Call) -> contextlib.AbstractContextManager[None]:
    """Meanwhile, the argument of this call may loop over sets, if the function's result can't show how."""
    if not any(function is each for each in _CONSUMERS) or not node.args:
        return contextlib.nullcontext()
    if not all(_breaks_ties(each.value) for each in node.keywords if each.arg == "key"):
        return contextlib.nullcontext()
    return consumed(cx, node.args[0], function, node)


def _breaks_ties(key: ast.expr) -> bool:
    """Whether a key is a tuple that holds the item itself."""
    match key:
        case ast.Lambda(ast.arguments(args=[ast.arg(name)]), ast.Tuple(parts)):
            return any(isinstance(each, ast.Name) and each.id == name for each in parts)
    return False


@contextlib.contextmanager
def consumed(
    cx: Context, source: ast.expr, function: object = set, whole: ast.Call | None = None
) -> Iterator[None]:
    if source in cx.unordered:
        yield
        return
    nodes = [each for each in _sources(cx, source) if each not in cx.unordered]
    cx.unordered.update(dict.fromkeys(nodes, ()))
    try:
        yield
        is_plain = function not in (sum, *_RANKING) and not any(cx.unordered[each] for each in nodes[1:])
        if any(cx.unordered[each] for each in nodes) and not is_plain:
            _check(cx, nodes, function, whole)
    finally:
        for each in nodes:
            del cx.unordered[each]


def _sources(cx: Context, node: ast.expr) -> Iterator[ast.expr]:
    """The iterables whose order decides only the order of this one."""
    yield node
    if isinstance(node, _COMPREHENSIONS):
        for clause in node.generators:
            yield from _sources(cx, clause.iter)
    elif isinstance(node, ast.Call) and node.args:
        function = expressions.static(cx, node.func)
        if function is list or ((function is map or function is filter) and len(node.args) == 2):
            yield from _sources(cx, node.args[-1])


def _check(cx: Context, nodes: list[ast.expr], function: object, whole: ast.Call | None) -> None:
    """The work that is done for each item must not show their order either."""
    kinds: list[types.Type] = []
    source = nodes[0]

    def note(item: Value) -> None:
        kinds.append(types.without_none(item.type))
        for key in (each.value for each in (whole.keywords if whole else ()) if each.arg == "key"):
            discard(cx, reductions.apply_key(cx, key, item := cx.frozen(item)))
        discard(cx, item)

    def lower() -> None:
        if isinstance(source, _COMPREHENSIONS) and not (whole and isinstance(source, ast.SetComp)):
            iteration.comprehend(cx, source, note)
        else:
            iteration.iterate(cx, source, note)

    new = {stmt.target for stmt in walk.statements(cx.body(lower)) if isinstance(stmt, ir.New)}
    loops = walk.rewrite_statements(
        tuple(stmt for each in nodes for stmt in cx.unordered[each]),
        lambda stmt: () if isinstance(stmt, ir.ArrayChange) and stmt.array in new else (stmt,),
    )
    if whole and function is sum and (whole.args[1:] or whole.keywords):
        kinds.append(cx.capture(lambda: expressions.value(cx, whole))[1].type)
    if function is sum and any(isinstance(each, types.Float | types.List) for each in kinds):
        raise refusal("the rounding of this sum")
    if any(_may_tie(each, function, gives_members=_gives_members(nodes)) for each in kinds):
        raise refusal("a tie between these items")
    if argument_order.has_effects(cx, loops):
        raise refusal("what this changes")
    errors = _errors(cx.declarations.with_callees(loops) or loops)
    if len(errors) > (0 if function is any or function is all else 1):
        raise refusal("whether this raises, or what,")


def has_unlike_equals(kind: types.Type) -> bool:
    """Whether two values may be equal and yet differ, as 0.0 and -0.0 do, or 1.0 and 1.00."""
    numbers = (each for each in types.within(kind) if not getattr(each, "is_padded", False))
    return any(isinstance(each, types.Float | types.Decimal | types.AnyDecimal) for each in numbers)


def _may_tie(kind: types.Type, function: object, *, gives_members: bool) -> bool:
    """The members of one set are unequal, but what is made of them need not be."""
    if function in _RANKING and (
        special_methods.compares_itself(kind)
        or any(isinstance(each, types.Object) for each in types.within(kind))
    ):
        return True
    return function in (*_RANKING, set, frozenset) and not gives_members and has_unlike_equals(kind)


def _gives_members(nodes: list[ast.expr]) -> bool:
    """Whether the outermost of these iterables is a set, or a comprehension that only filters one."""
    match nodes:
        case [
            ast.GeneratorExp(item, [clause]) | ast.ListComp(item, [clause]) | ast.SetComp(item, [clause]),
            _,
        ]:
            return ast.unparse(item) == ast.unparse(clause.target)
    return len(nodes) == 1


def _errors(body: ir.Body) -> set[object]:
    """One whose message may differ from item to item counts as two."""
    found: set[object] = set()
    for stmt in walk.statements(body):
        found.update(each.error.kind for operand in walk.operands(stmt) for each in failures(operand))
        if isinstance(stmt, ir.Raise) and "during iteration" not in str(stmt.message):
            found.add(stmt.kind)
            found.update([] if isinstance(stmt.message, ir.Const) else [stmt.message])
    return found - {"OverflowError"}
