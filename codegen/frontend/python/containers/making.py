"""Makes dicts and sets: displays, comprehensions, and calls of their classes."""

from __future__ import annotations

import ast
import collections
import inspect
from collections.abc import Mapping

import attrs

from doomc.codegen import ir

from ..closures import callables, definitions
from ..core import assignment, calls, expressions, iteration
from ..core.context import Context
from ..core.conversions import not_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Closure, Method, Operand, Static, Value, tuple_of
from ..lists import making as lists
from ..program import types
from . import deques, dicts, hash_table, item_types, methods, recipes, set_order, tuples

_CLASSES = (dict, set, frozenset, collections.Counter, collections.defaultdict, collections.OrderedDict)


def expression(
    cx: Context, node: ast.Dict | ast.Set | ast.DictComp | ast.SetComp, expect: types.Type | None
) -> Value:
    is_set = isinstance(node, ast.Set | ast.SetComp)
    made = hash_table.new(cx, item_types.dict_made_at(cx, node, set if is_set else dict, expect))
    match node:
        case ast.SetComp():
            with set_order.consumed(cx, node):
                iteration.comprehend(cx, node, lambda item: dicts.store(cx, made, item))
        case ast.DictComp():
            _comprehend(cx, made, node)
        case ast.Set(items):
            _display(
                cx,
                made,
                [(None, each.value) if isinstance(each, ast.Starred) else (each, None) for each in items],
            )
        case ast.Dict(keys, values):
            _display(cx, made, list(zip(keys, values, strict=True)))
    return made


def _kind(made: Value) -> types.Dict:
    assert isinstance(made.type, types.Dict)
    return made.type


def _comprehend(cx: Context, made: Value, node: ast.DictComp) -> None:
    pair = ast.copy_location(ast.Tuple([node.key, node.value], ast.Load()), node)
    pairs = ast.copy_location(ast.ListComp(pair, node.generators), node)
    expect = types.Tuple((_kind(made).key, _kind(made).value))
    iteration.comprehend(cx, pairs, lambda item: dicts.store(cx, made, *item.items()), expect)


def _display(cx: Context, made: Value, entries: list[tuple[ast.expr | None, ast.expr | None]]) -> None:
    """An entry with no key is unpacked. Each run of the others is stored by one loop, for shorter code."""
    kind = _kind(made)
    run: list[Value] = []

    def store_run() -> None:
        if len(run) == 1:
            dicts.store(cx, made, *run[0].items())
        elif run:
            listed = lists.of_values(cx, types.List(run[0].type), run)
            iteration.iterate_operand(cx, listed, lambda pair: dicts.store(cx, made, *pair.items()))
        run.clear()

    for key, value in entries:
        if key is None:
            assert value is not None
            store_run()
            other = expressions.operand(cx, value)
            if not kind.is_set and not is_mapping(other):
                raise RefusalError("type", "only a dict can follow **", "write **dict(...)", value)
            update(cx, made, other)
            continue
        given = expressions.values(cx, [key, value] if value else [key], [kind.key, kind.value])
        run.append(tuple_of(list(item_types.fitted(cx, kind, given[0], given[1] if value else NONE))))
    store_run()


def is_mapping(operand: Operand) -> bool:
    return dicts.is_dict(operand) or (isinstance(operand, Static) and isinstance(operand.obj, Mapping))


def items_of(cx: Context, mapping: Operand) -> Operand:
    if isinstance(mapping, Static):
        return Static(tuple(mapping.obj.items()), mapping.name)
    return dicts.view(cx, not_none(cx, expressions.as_value(cx, mapping)), part="items")


def update(cx: Context, whole: Value, other: Operand, sign: int = 1) -> None:
    """What `update` does with one argument, for each kind of table."""
    kind = _kind(whole)
    if kind.is_set:
        thawed = Value(attrs.evolve(kind, flavour=set), whole.parts)
        methods.follow(cx, recipes.add_all, thawed, set_order.in_any_order(other))
    elif kind.flavour is collections.Counter:
        step = Value(types.INT, (ir.const(sign),))
        recipe = recipes.count_pairs if is_mapping(other) else recipes.count_each
        methods.follow(cx, recipe, whole, items_of(cx, other) if is_mapping(other) else other, step)
    else:
        methods.follow(cx, recipes.store_pairs, whole, items_of(cx, other) if is_mapping(other) else other)


def update_by_name(cx: Context, whole: Value, named: Mapping[str, Operand], sign: int = 1) -> None:
    pairs = [
        tuple_of([Value(types.Str(), (ir.const(name),)), expressions.as_value(cx, each)])
        for name, each in named.items()
    ]
    if not pairs:
        return
    if _kind(whole).flavour is collections.Counter:
        methods.follow(cx, recipes.count_pairs, whole, tuple_of(pairs), Value(types.INT, (ir.const(sign),)))
    else:
        methods.follow(cx, recipes.store_pairs, whole, tuple_of(pairs))


def set_of(cx: Context, items: Operand) -> Value:
    """A new set of whatever an operand gives."""
    if isinstance(items, Value) and set_order.is_set(items):
        copy = dicts.copy(cx, not_none(cx, items))
        return Value(attrs.evolve(_kind(copy), flavour=set), copy.parts)
    made = hash_table.new(cx, item_types.dict_for(cx, set_order.in_any_order(items), set))
    update(cx, made, items)
    return made


def construct(cx: Context, cls: object, node: ast.Call, expect: types.Type | None) -> Value | None:
    """The result of calling a class of containers, or None if this is not one."""
    if cls is tuple:
        return tuples.construct(cx, node)
    if cls is collections.deque:
        return deques.construct(cx, node, expect)
    if (
        inspect.isbuiltin(cls)
        and cls.__name__ == "fromkeys"
        and cls.__self__ in (dict, collections.OrderedDict)
    ):
        return _from_keys(cx, cls.__self__, node, expect)
    if not isinstance(cls, type) or cls not in _CLASSES:
        return None
    kind, sources = item_types.dict_made_at(cx, node, cls, expect), node.args
    if cls is collections.defaultdict:
        kind, sources = _with_factory(cx, kind, node), node.args[1:]
    if len(sources) > 1 or (node.keywords and kind.is_set):
        raise RefusalError("arguments", f"wrong arguments for {cls.__name__}()", "give it one iterable")
    if sources and not node.keywords and _is_streamed(cx, sources[0]):
        made = hash_table.new(cx, kind)
        iteration.iterate(cx, sources[0], lambda item: _add(cx, made, item))
        return made
    given, named = calls.arguments(cx, [], ast.Call(node.func, sources, node.keywords), {})
    given, named = (
        [definitions.held(cx, each) for each in given],
        {k: definitions.held(cx, v) for k, v in named.items()},
    )
    made = hash_table.new(cx, kind)
    for each in given:
        update(cx, made, each)
    update_by_name(cx, made, named)
    return made


def _is_streamed(cx: Context, node: ast.expr) -> bool:
    """Whether this is an iterable that is better looped over where it stands than made a value."""
    if isinstance(node, ast.Call):
        callee = cx.capture(lambda: expressions.operand(cx, node.func))[1]
        if isinstance(callee, Method):
            return isinstance(callee.receiver, Static) and isinstance(callee.receiver.obj, type)
        function = callee.obj if isinstance(callee, Static) else None
        is_generator = inspect.isfunction(function) and inspect.isgeneratorfunction(inspect.unwrap(function))
        return is_generator or any(function is each for each in (zip, map, filter, enumerate, range))
    return isinstance(node, ast.GeneratorExp | ast.ListComp)


def _add(cx: Context, made: Value, item: Value) -> None:
    kind = _kind(made)
    if kind.is_set:
        dicts.store(cx, made, item)
    elif kind.flavour is collections.Counter:
        methods.follow(cx, recipes.count_each, made, tuple_of([item]), Value(types.INT, (ir.ONE,)))
    else:
        dicts.store(cx, made, *assignment.unpacked(cx, item, 2))


def _with_factory(cx: Context, kind: types.Dict, node: ast.Call) -> types.Dict:
    factory = expressions.operand(cx, node.args[0]) if node.args else None
    if isinstance(factory, Closure):
        kind = attrs.evolve(kind, factory=callables.value_of(cx, factory).expr.type.low)
    elif isinstance(factory, Static) and callable(factory.obj):
        kind = attrs.evolve(kind, factory=factory.obj)
    else:
        raise unsupported("a defaultdict of this factory", "give it a class, a function or a lambda")
    item_types.make_room(cx, kind, value=cx.capture(lambda: dicts.made_by_factory(cx, kind))[1].type)
    return kind


def _from_keys(cx: Context, cls: type, node: ast.Call, expect: types.Type | None) -> Value:
    given, named = calls.arguments(cx, [], node, {})
    if named or not 1 <= len(given) <= 2:
        raise RefusalError("arguments", "wrong arguments for fromkeys()", "write dict.fromkeys(keys, value)")
    given = [definitions.held(cx, each) for each in given]
    made = hash_table.new(cx, item_types.dict_made_at(cx, node, cls, expect))
    methods.follow(cx, recipes.store_keys, made, given[0], given[1] if given[1:] else NONE)
    return made
