"""`row.field in wanted`, where `wanted` is a local list, set or dict.

A query can't look into an array. So a display that is only searched is held as a tuple, and the items of
anything else are packed for the query before it begins.
"""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Iterable, Iterator

from doomc.codegen import ir
from doomc.codegen.analysis import sought
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..containers import hashing, set_order
from ..core import expressions, iteration
from ..core.context import Context
from ..core.refusals import LowerAgainError
from ..core.values import Value, Variables
from ..program import layout, source, types

_LONGEST_DISPLAY = 16
_MUTABLE = (types.List, types.Dict, types.Deque, types.Object)
_DISPLAYS = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)


def as_tuple(cx: Context, target: ast.expr, node: ast.expr) -> ast.expr:
    """What to assign in place of `node`."""
    definition = source.definition_of(cx.scope.function)
    if not (isinstance(target, ast.Name) and isinstance(node, ast.List | ast.Set) and definition):
        return node
    if not 0 < len(node.elts) <= _LONGEST_DISPLAY or any(isinstance(e, ast.Starred) for e in node.elts):
        return node
    if target.id in cx.scope.bound or target.id in cx.scope.function.__code__.co_freevars:
        return node
    searched = {target, *(whole for _, whole in _searches(ast.walk(definition)))}
    uses = [each for each in ast.walk(definition) if isinstance(each, ast.Name) and each.id == target.id]
    return searched_as_tuple(cx, node) if len(uses) > 1 and searched.issuperset(uses) else node


def searched_as_tuple(cx: Context, display: ast.List | ast.Set) -> ast.Tuple:
    """Python hashes the items of a set, even of one that is only searched."""
    if isinstance(display, ast.Set):
        for item in cx.capture(lambda: expressions.operands(cx, display.elts))[1]:
            if isinstance(item, Value | Variables) and isinstance(item.type, _MUTABLE):
                hashing.check_hashable(item.type)
    return ast.copy_location(ast.Tuple(display.elts, ast.Load()), display)


def _searches(nodes: Iterable[ast.AST]) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in nodes:
        match node:
            case ast.Compare(subject, [ast.In() | ast.NotIn()], [whole]):
                yield subject, whole


def _local_in(cx: Context, node: ast.expr) -> ast.Name | None:
    """The local that has the items of this expression, which can't raise."""
    match node:
        case ast.Call(function, [ast.Name() as whole], []):
            named = expressions.static(cx, function)
            return whole if any(named is each for each in (set, frozenset, list, tuple)) else None
        case ast.Call(ast.Attribute(ast.Name() as whole, "split"), [] | [ast.Constant(str())] as given, []):
            is_text = isinstance(getattr(cx.scope.bound.get(whole.id), "type", None), types.Str)
            return whole if is_text and all(getattr(each, "value", "") for each in given) else None
    return node if isinstance(node, ast.Name) else None


def _item_type(kind: types.Type) -> types.Type | None:
    """That of a container's items, if they can be packed."""
    match kind:
        case types.List(item, is_bytearray=False, is_packed=False) | types.AnyTuple(item) | types.Dict(item):
            if isinstance(item, types.Int | types.Str | types.Date | types.Enum | types.Ref):
                parts = layout.scalars_of(item)
                return item if len(parts) == 1 and parts[0].kind in sought.KINDS else None
    return None


@contextlib.contextmanager
def packing(cx: Context, tests: Iterable[ast.expr], rows: Iterable[str]) -> Iterator[list[ast.Name]]:
    """Meanwhile, where these tests look for something of the `rows` in a container, its items are packed."""
    names, packed = set(rows), {}
    for subject, node in _searches(node for test in tests for node in ast.walk(test)):
        while isinstance(subject, ast.Attribute):
            subject = subject.value
        if not (isinstance(subject, ast.Name) and subject.id in names) or node in cx.sought:
            continue
        whole = _local_in(cx, node)
        held = cx.scope.bound.get(whole.id) if whole and whole.id not in names else None
        if not whole or not isinstance(held, Variables):
            continue
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            cx.sought[node] = Value(types.Str(), _pack(cx, expressions.value(cx, node, types.PIECES)))
        elif item := _item_type(held.type):
            cx.sought[node] = Value(item, _pack(cx, cx.read(held)))
        else:
            continue
        packed[node] = whole
    try:
        yield list(packed.values())
    finally:
        for node in packed:
            del cx.sought[node]


def _pack(cx: Context, whole: Value) -> tuple[ir.Var, ir.Var]:
    items, earlier = cx.names.var("sought", sought.ITEMS), cx.names.var("earlier", scalars.BLOB.or_null())
    empty = ir.Assign(items, ir.const(b""), span=cx.span)
    cx.emit(empty, ir.Assign(earlier, ir.null(earlier.type)))

    def add(item: Value) -> None:
        value = cx.share(item.expr, "item")
        if value.type.kind is ir.Kind.STR and value.type.high > sought.LONGEST_TEXT:
            # No field that is searched in this way is so long.
            fits, value = (
                op(O.LE, op(O.LEN, value), sought.LONGEST_TEXT),
                op(O.SLICE, value, 0, sought.LONGEST_TEXT),
            )
        else:
            fits = ir.TRUE
        longer = op(
            O.CONCAT, items.typed(scalars.string(ir.Kind.BYTES, 0, sought.CHUNK)), sought.packed(value)
        )
        move = (ir.Assign(earlier, op(O.APPEND, earlier, items), span=cx.span), empty)
        cx.emit(ir.If(op(O.GT, op(O.LEN, items), sought.CHUNK), move))
        cx.emit(ir.If(fits, (ir.Assign(items, longer, span=cx.span),)))

    iteration.iterate_operand(cx, set_order.in_any_order(whole), add)
    return items, earlier


def contains(cx: Context, subject: Value, node: ast.expr) -> ir.Expr | None:
    """The test, if this container has been packed and its items are of the subject's type."""
    packed, kind = cx.sought.get(node), types.without_none(subject.type)
    if not packed or type(kind) is not type(packed.type):
        return None
    if isinstance(kind, types.Enum | types.Ref) and kind != packed.type:
        return None
    if subject.expr.type.kind is ir.Kind.STR and subject.expr.type.high > sought.LONGEST_TEXT:
        return None
    return op(O.AMONG, subject.expr, *packed.parts)


@contextlib.contextmanager
def for_loop(cx: Context, loop: ast.For) -> Iterator[None]:
    """Pack what the test at the start of a loop over rows searches, unless the loop may change it."""
    origin, first = (cx.scope.function, loop.lineno, loop.col_offset), loop.body[0]
    if not isinstance(first, ast.If) or origin in cx.declarations.materialised:
        yield
        return
    rows = [each.id for each in ast.walk(loop.target) if isinstance(each, ast.Name)]
    with packing(cx, [first.test], rows) as packed:
        start = len(cx.block)
        yield
    if any(_may_change(cx, each.id, tuple(cx.block[start:])) for each in packed):
        cx.declarations.materialised.add(origin)
        raise LowerAgainError


def _may_change(cx: Context, name: str, loop: ir.Body) -> bool:
    held, everything = cx.scope.bound.get(name), cx.declarations.with_callees(loop)
    if not isinstance(held, Variables) or everything is None or held.vars[0].name in walk.assigned(loop):
        return True
    harmless = _unrelated_arrays(cx, name)
    own = {id(stmt) for stmt in walk.statements(loop)}
    return any(
        isinstance(stmt, ir.ArrayChange)
        and stmt.array.type.item == held.vars[0].type.item
        and not (id(stmt) in own and stmt.array in harmless)
        for stmt in walk.statements(everything)
    )


def _unrelated_arrays(cx: Context, name: str) -> set[ir.Expr]:
    """The locals that are only ever given displays, unless this one may be another name for them."""
    definition = source.definition_of(cx.scope.function)
    nodes = list(ast.walk(definition)) if definition else []
    given = {
        target
        for each in nodes
        if isinstance(each, ast.Assign | ast.AnnAssign) and isinstance(each.value, _DISPLAYS)
        for targets in [each.targets if isinstance(each, ast.Assign) else [each.target]]
        for target in targets[: len(targets) == 1]
    }
    stored = [each for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]
    shared = {each.id for each in stored if each not in given}
    shared |= {getattr(each, "name", None) or "" for each in nodes if isinstance(each, ast.pattern)}
    outside = {*cx.scope.function.__code__.co_freevars, *(e.arg for e in nodes if isinstance(e, ast.arg))}
    if name in shared or name in cx.scope.function.__code__.co_freevars:
        return set()
    fresh = (cx.scope.bound.get(each) for each in {e.id for e in stored} - shared - outside - {name})
    return {each.vars[0] for each in fresh if isinstance(each, Variables) and each.vars}
