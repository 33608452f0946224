"""Writes out the body of a closure in the place of its call.

    def add(n): nonlocal total; total += n
    add(a)                                    =>    n = a; total = total + n

It reads and assigns the variables that it captures, and not copies, which is Python's late binding. A
top-level function that is given a closure or an iterator is written out too, so that it knows which.
"""

from __future__ import annotations

import ast
import collections
import inspect
from collections.abc import Callable, Hashable, Sequence
from types import FunctionType
from typing import Any

from doomc.codegen import ir
from doomc.codegen.analysis.flatten import NotFlatError
from doomc.codegen.ir import walk
from doomc.dsl.routines import EXPORTS

from ..containers.references import adopted
from ..core import assignment, calls, expressions, inference, statements
from ..core.context import Context, Scope
from ..core.conversions import coerce, widen
from ..core.refusals import AlreadyReportedError, LowerAgainError, RefusalError, unsupported
from ..core.values import NONE, Closure, Each, Iterator, Method, Operand, Place, Static, Value, Variables
from ..iterators import resumable
from ..lists import primitives
from ..program import layout, source, types
from ..triggers import images
from . import callables, definitions, lifting

_KIN_OF_DICT = (collections, collections.Counter, collections.defaultdict, collections.OrderedDict)
_MAY_BE_STOOD_FOR = (types.Function, types.Stream, types.List, types.Dict, types.Deque, types.AnyTuple)
"""A parameter of such a type may be given a closure, an iterator or a constant table."""
_DEEPEST = 24
_MOST_WIDENINGS = 8


def is_needed(function: Callable[..., Any], closure: Closure, given: list[Operand]) -> bool:
    """Whether a top-level function must be written out at this call, as no one signature describes it."""
    kinds = [closure.parameters.get(each.arg) for each in source.parameters_of(closure.node)]
    if inspect.isgeneratorfunction(closure.function) or not definitions.is_annotated(closure.function):
        return True
    if closure.is_recipe or function in EXPORTS:
        return closure.is_recipe
    return any(map(_is_special, kinds, given)) or _has_special_result(closure)


def _is_special(declared: types.Type | None, argument: Operand) -> bool:
    if isinstance(declared, types.Stream) or callables.needs_expansion(argument) or images.is_image(argument):
        return True
    return (
        declared is not None and isinstance(argument, Value) and adopted(declared, argument.type) != declared
    )


def _has_special_result(closure: Closure) -> bool:
    """A closure, an iterator, or perhaps a Counter or a defaultdict that it calls a dict."""
    assert isinstance(closure.node, ast.FunctionDef) and closure.result is not None
    inner = {each.name for each in closure.node.body if isinstance(each, ast.FunctionDef)}
    match closure.result, closure.node.body[-1]:
        case (types.Stream(), _) | (types.Function(), ast.Return(ast.Lambda())):
            return True
        case types.Function(), ast.Return(ast.Name(name)):
            return name in inner
    if not any(isinstance(each, types.Dict) for each in types.within(closure.result)):
        return False
    used = [closure.function.__globals__.get(name) for name in closure.function.__code__.co_names]
    return any(each is kin for each in used for kin in _KIN_OF_DICT)


def arguments(cx: Context, closure: Closure, node: ast.Call, first: Sequence[Operand] = ()) -> list[Operand]:
    """A call's arguments, one for each parameter."""
    expect = {
        each.arg: closure.parameters.get(each.arg) or types.NOTHING
        for each in source.parameters_of(closure.node)
    }
    positional, named = calls.arguments(cx, list(first), node, expect)
    return calls.match_arguments(cx, inspect.signature(closure.function), closure.name, positional, named)


def call(cx: Context, closure: Closure, given: list[Operand], expect: types.Type | None = None) -> Operand:
    if cx.query_depth and source.nonlocal_names(closure.node):
        raise NotFlatError
    if inspect.isgeneratorfunction(closure.function):
        scope = enter(cx, closure, given)
        return resumable.generator(cx, lambda each: _generate(cx, closure, scope, each))
    if closure.node in cx.declarations.recursive:
        return lifting.call(cx, closure, given)
    return run(cx, closure, enter(cx, closure, given), expect)


def fuse(cx: Context, closure: Closure, given: list[Operand], each: Each) -> None:
    """Emit a generator's body, with what `each` emits in the place of each `yield`."""
    if cx.query_depth and source.nonlocal_names(closure.node):
        raise NotFlatError
    _generate(cx, closure, enter(cx, closure, given), each)


def identity_of(closure: Closure, given: list[Operand]) -> Hashable:
    """Calls that agree in this differ only in their values."""
    return closure.node, id(closure.home), tuple(_identity(each) for each in given)


def _identity(operand: Operand) -> Hashable:
    if isinstance(operand, Closure):
        return operand.node, id(operand.home)
    if isinstance(operand, Method):
        return operand.name
    return id(operand.obj) if isinstance(operand, Static) and callable(operand.obj) else None


def instance_of(cx: Context, closure: Closure, given: list[Operand]) -> FunctionType:
    """A copy of the function for each way to call it. The types of its locals are noted under that copy."""
    original = closure.function
    shapes = (repr(getattr(each, "type", None)) + repr(getattr(each, "node", None)) for each in given)
    key = (
        closure.node,
        (closure.home or cx.root or cx.scope).function if closure.captures else None,
        *shapes,
    )
    if not closure.captures and original.__closure__:
        key += (original,)
    copy = FunctionType(original.__code__, original.__globals__, closure=original.__closure__)
    if original in source.REWRITTEN:
        source.REWRITTEN[copy] = source.REWRITTEN[original]
    return cx.declarations.instances.setdefault(key, copy)


def enter(cx: Context, closure: Closure, given: list[Operand]) -> Scope:
    """The scope of one call, with its parameters assigned."""
    is_generator = inspect.isgeneratorfunction(closure.function)
    identity = identity_of(closure, given)
    _check_depth(cx, closure, identity)
    result = closure.result or (types.Stream(types.NOTHING) if is_generator else types.NOTHING)
    scope = Scope(instance_of(cx, closure, given), result, lambda _: None, consumer=cx.scope)
    scope.called_at, scope.identity, scope.is_recipe = cx.span, identity, closure.is_recipe
    scope.is_inferred = closure.result is None
    scope.generator_expressions = int(cx.scope.escapes_generator and not is_generator)
    scope.bound.update(definitions.captured_by(cx, closure))
    for parameter, argument in zip(source.parameters_of(closure.node), given, strict=True):
        _pass(cx, closure, scope, parameter.arg, argument)
    return scope


def _check_depth(cx: Context, closure: Closure, identity: Hashable) -> None:
    callers = list(cx.scope.callers())
    is_again = any(each.identity == identity for each in callers)
    if inspect.isgeneratorfunction(closure.function) and is_again and closure.may_recurse:
        raise unsupported("a recursive generator", "pass a callback to a recursive function instead")
    if is_again and closure.may_recurse and closure.node not in cx.declarations.recursive:
        cx.declarations.recursive.add(closure.node)
        raise LowerAgainError
    if sum(each.function.__code__ is closure.function.__code__ for each in callers) > _DEEPEST:
        hint = "pass on the function that it was given, and what varies as an argument"
        raise unsupported("a recursive function that makes a new function for each call", hint)


def _pass(cx: Context, closure: Closure, scope: Scope, name: str, argument: Operand) -> None:
    kind = closure.parameters.get(name)
    is_open = kind is None or any(isinstance(each, _MAY_BE_STOOD_FOR) for each in types.within(kind))
    if isinstance(kind, types.Stream) or (is_open and callables.needs_expansion(argument)):
        kind = None
    if kind and images.is_image(argument):
        assert isinstance(argument, Value | Variables)
        image = types.without_none(argument.type)
        is_its_class = isinstance(image, types.Image) and types.without_none(kind) == types.Ref(image.cls)
        kind = None if is_its_class else kind
    if kind and isinstance(argument, Place) and widen(argument.type) == widen(layout.packed(kind)):
        scope.bound[name] = primitives.pinned(cx, argument)
    elif kind:
        kind = adopted(kind, argument.type) if isinstance(argument, Value) else kind
        scope.bound[name] = parameter = cx.variables(name, kind)
        cx.write(parameter, calls.as_argument(cx, argument, kind))
    elif isinstance(argument, Place):
        scope.bound[name] = primitives.pinned(cx, argument)
    elif isinstance(argument, Value) and name in source.assigned_names(closure.node):
        with cx.within(scope):
            assignment.assign(cx, ast.Name(name), argument)
    else:
        scope.bound[name] = definitions.held(cx, argument, name)


def _generate(cx: Context, closure: Closure, scope: Scope, each: Each) -> None:
    consumer, span = cx.scope, cx.span

    def on_yield(item: Value) -> None:
        with cx.within(consumer):
            cx.span = span
            try:
                each(item)
            except RefusalError as refusal:
                refusal.span = refusal.span or (consumer.span(refusal.node) if refusal.node else span)
                raise

    def lower(label: str) -> None:
        scope.on_yield, scope.on_return = on_yield, lambda _: cx.emit(ir.Break(label))
        with cx.within(scope):
            statements.lower_definition(cx)

    if isinstance(closure.node, ast.Lambda):
        raise unsupported("`yield` in a lambda", "write it with `def`")
    cx.labelled(closure.name, lower)


def run(cx: Context, closure: Closure, scope: Scope, expect: types.Type | None = None) -> Operand:
    """Emit the body of a call that has been entered."""
    node = closure.node
    if isinstance(node, ast.Lambda):
        return _expression(cx, closure, scope, node.body, expect)
    returns = [each for each in source.own_nodes(node) if isinstance(each, ast.Return)]
    if returns != node.body[-1:] or returns[0].value is None:
        return _statements(cx, closure, scope, returns)
    with cx.within(scope):
        statements.lower_definition(cx, leaves_out_last=True)
        with cx.statement(returns[0]):
            result = expressions.operand(cx, returns[0].value, closure.result or expect)
            if closure.result is None or isinstance(result, Iterator) or callables.needs_expansion(result):
                return result
            value = expressions.as_value(cx, result)
            kind = (
                value.type
                if isinstance(closure.result, types.Stream)
                else adopted(closure.result, value.type)
            )
            return cx.frozen(coerce(cx, value, kind), closure.name)
    raise AlreadyReportedError


def _expression(
    cx: Context, closure: Closure, scope: Scope, body: ast.expr, expect: types.Type | None
) -> Operand:
    is_elsewhere = inspect.getfile(scope.function) != inspect.getfile(cx.scope.function)
    try:
        with cx.within(scope):
            return expressions.operand(cx, body, expect)
    except RefusalError as refusal:
        if is_elsewhere or closure.is_recipe:
            refusal.node = None
        raise


def _statements(cx: Context, closure: Closure, scope: Scope, returns: list[ast.Return]) -> Value:
    """A body with any number of `return`s, each of which assigns the result and leaves a block."""
    gives_nothing = all(each.value is None for each in returns)
    places: list[Variables] = []
    errors = len(cx.declarations.errors)

    def lower(label: str) -> None:
        def on_return(value: Value) -> None:
            kind = result_type(cx, closure, scope.function, value.type)
            places[:] = places or [cx.variables(closure.name, kind)]
            cx.write(places[0], coerce(cx, value, places[0].type))
            cx.emit(ir.Break(label))

        scope.on_return = on_return
        with cx.within(scope):
            statements.lower_definition(cx)
        if walk.falls_through(tuple(cx.block)) and len(cx.declarations.errors) == errors:
            if closure.result is None or isinstance(closure.result, types.Optional | types.Nothing):
                on_return(NONE)
            else:
                cx.fail("OverflowError", f"None is not {types.describe(closure.result)}")

    cx.labelled(closure.name, lower)
    if places:
        return cx.read(places[0])
    if gives_nothing and closure.result in (None, types.NOTHING):
        return NONE
    if len(cx.declarations.errors) > errors:
        raise AlreadyReportedError
    raise RefusalError("type", f"{closure.name} never returns a value", "add a `return`")


def result_type(cx: Context, closure: Closure, instance: object, given: types.Type) -> types.Type:
    """A type that holds all that a function returns, as far as is known. It must hold this too."""
    earlier = cx.declarations.widened.setdefault((instance, "return"), [])
    wider: types.Type | None
    if closure.result:
        held = earlier[-1] if earlier else closure.result
        wider = adopted(held, given) if held == closure.result and adopted(held, given) != held else None
        if wider is None:
            return held
    else:
        wider = inference.wider_local(earlier[-1], given, is_again=False) if earlier else widen(given)
    if wider is None or len(earlier) > _MOST_WIDENINGS:
        return earlier[-1]
    earlier.append(wider)
    raise LowerAgainError
