"""Calls whatever can be called, and holds in variables the functions that are not top-level ones.

Such a value is a negative number, and its type lists the numbers that it may be. So calling it tests for
each, and no annotation can let it out of the function whose variables it captures.
"""

from __future__ import annotations

import ast
import functools
import inspect
import operator
from collections.abc import Sequence
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..containers import operators
from ..core import calls, expressions
from ..core.context import Context
from ..core.conversions import as_text, not_none
from ..core.refusals import RefusalError, mismatch, unsupported
from ..core.values import Closure, Iterator, Method, Operand, Static, Value, constant_of
from ..program import classes, source, types
from . import caching, definitions, expansion

_BINARY = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"}
_BINARY |= {"and_": "&", "or_": "|", "xor": "^", "lshift": "<<", "rshift": ">>", "is_": "is"}
_BINARY |= {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "is_not": "is not"}
_OPERATORS: dict[Any, str] = {
    **{getattr(operator, name): f"lambda a, b, /: a {sign} b" for name, sign in _BINARY.items()},
    operator.neg: "lambda a, /: -a",
    operator.invert: "lambda a, /: ~a",
    operator.not_: "lambda a, /: not a",
    operator.abs: "lambda a, /: abs(a)",
    operator.getitem: "lambda a, b, /: a[b]",
    operator.contains: "lambda a, b, /: b in a",
}


def is_unnamed(obj: object) -> bool:
    """Whether a constant can be called, and is not a function that the program compiles by its name."""
    if inspect.isfunction(obj):
        return obj.__name__ == "<lambda>"
    return inspect.isbuiltin(obj) or inspect.ismethoddescriptor(obj) or isinstance(obj, type)


def needs_expansion(argument: Operand) -> bool:
    """Whether a function that is passed this must be written out at its call."""
    if isinstance(argument, Value):
        return any(isinstance(each, types.Callables) for each in types.within(argument.type))
    return isinstance(argument, Closure | Iterator | Method) or (
        isinstance(argument, Static) and (is_unnamed(argument.obj) or operators.is_container(argument))
    )


def apply(
    cx: Context, function: Operand, given: Sequence[Operand], expect: types.Type | None = None
) -> Operand:
    """`function(*given)`."""
    names = [cx.names.fresh("$argument") for _ in (function, *given)]
    callee, *arguments = (ast.Name(name, ast.Load()) for name in names)
    with cx.shadowing(names):
        cx.scope.bound.update(zip(names, (function, *given), strict=True))
        try:
            return calls.call(cx, ast.Call(callee, [*arguments], []), expect)
        except RefusalError as refusal:
            refusal.node = refusal.node if hasattr(refusal.node, "lineno") else None
            raise


def call(cx: Context, callee: Operand, node: ast.Call, expect: types.Type | None) -> Operand | None:
    """The result of a call, or None if this is a plain function, a built-in, a method or a class."""
    if closure := closure_of(cx, callee):
        return expansion.call(cx, closure, expansion.arguments(cx, closure, node), expect)
    obj = callee.obj if isinstance(callee, Static) else None
    if caching.is_cached(obj):
        return caching.call(cx, obj, node)
    if (
        inspect.ismethod(obj)
        and isinstance(obj.__self__, type)
        and source.definition_of(obj.__func__)
        and classes.overrides(obj.__self__, obj.__name__)
    ):
        closure = definitions.of_function(cx, obj.__func__)
        return expansion.call(
            cx,
            closure,
            expansion.arguments(cx, closure, node, [Static(obj.__self__, obj.__self__.__name__)]),
            expect,
        )
    if obj is functools.partial and node.args:
        return _partial(cx, node)
    if (obj is operator.itemgetter or obj is operator.attrgetter) and node.args and not node.keywords:
        return _getter(cx, obj, expressions.values(cx, node.args))
    if inspect.ismethoddescriptor(obj) and getattr(obj, "__objclass__", None) is str and node.args:
        return _call_unbound(cx, obj.__name__, node)
    return None


def closure_of(cx: Context, callee: Operand) -> Closure | None:
    if not isinstance(callee, Static):
        return callee if isinstance(callee, Closure) else None
    if inspect.isbuiltin(callee.obj) and callee.obj in _OPERATORS:
        return definitions.of_text(cx, _OPERATORS[callee.obj])
    return (
        definitions.of_lambda(callee.obj)
        if inspect.isfunction(callee.obj) and is_unnamed(callee.obj)
        else None
    )


def _call_unbound(cx: Context, name: str, node: ast.Call) -> Operand:
    """`str.lower(text)`."""
    first, *rest = expressions.spread(cx, node.args)
    text = as_text(not_none(cx, expressions.as_value(cx, first)))
    if not isinstance(text.type, types.Str) or node.keywords:
        raise mismatch("a str, and arguments by position", text.type)
    return apply(cx, Method(text, name), rest)


def _getter(cx: Context, which: object, wanted: list[Value]) -> Closure:
    if which is operator.itemgetter:
        keys = {f"key{n}": each for n, each in enumerate(wanted)}
        return definitions.of_text(
            cx, f"lambda item, /: ({', '.join(f'item[{name}]' for name in keys)})", **keys
        )
    paths = [constant_of(each, str, "the name of a field") for each in wanted]
    for path in paths:
        if not all(map(str.isidentifier, path.split("."))):
            raise RefusalError(
                "attribute",
                f"{path!r} is not the name of a field",
                "write a name such as 'price' or 'owner.name'",
            )
    return definitions.of_text(cx, f"lambda item, /: ({', '.join(f'item.{path}' for path in paths)})")


def _partial(cx: Context, node: ast.Call) -> Closure:
    """It takes the arguments that the function still lacks."""
    (function, *first), named = calls.arguments(cx, [], node, {})
    closure = closure_of(cx, function)
    target = (closure.function, []) if closure else calls.function_of(function)
    if target is None or target[1]:
        raise unsupported("partial() of this", "write a lambda")
    rest = list(inspect.signature(target[0]).parameters.values())[len(first) :]
    if any(each.default is not each.empty for each in rest if each.name not in named):
        raise unsupported("partial() that leaves a parameter with a default", "write a lambda")
    lacking = [each.name for each in rest if each.name not in named]
    by_position = {each.name for each in rest if each.kind is each.POSITIONAL_ONLY}
    given = {f"given__{n}": each for n, each in enumerate(first)}
    passed = [*given, *(name if name in by_position else f"{name}={name}" for name in lacking)]
    passed += (f"{name}=given__{name}" for name in named)
    given |= {f"given__{name}": each for name, each in named.items()}
    text = f"lambda {', '.join(lacking)}: function__({', '.join(passed)})"
    return definitions.of_text(cx, text, function__=function, **given)


def value_of(cx: Context, function: Closure | Static) -> Value:
    if isinstance(function, Closure) and function.home:
        hint = "give it a name of its own and call it by that, or keep the values that it needs in a record"
        raise unsupported("storing a function that captures the variables of one call or one round", hint)
    key = function.node if isinstance(function, Closure) else function.obj
    known = cx.declarations.callables
    code = known.setdefault(key, (-1 - len(known), function))[0]
    return Value(types.Callables((code,)), (ir.const(code),))


def option(cx: Context, code: int) -> Closure | Static:
    return list(cx.declarations.callables.values())[-1 - code][1]


def call_value(cx: Context, function: Value, given: list[Operand]) -> Value:
    assert isinstance(function.type, types.Callables)
    code = cx.freeze(function.expr, "function")
    given = [definitions.held(cx, each) for each in given]
    options: list[Operand] = [option(cx, each) for each in function.type.codes]
    tests = [op(O.EQ, code, each) for each in function.type.codes]
    if function.type.named:
        options.append(Value(function.type.named, (op(O.MAX, code, 0),)))

    def starting_at(n: int) -> Value:
        def this() -> Value:
            return expressions.as_value(cx, apply(cx, options[n], given))

        return (
            this()
            if n == len(options) - 1
            else expressions.choose(cx, tests[n], this, lambda: starting_at(n + 1))
        )

    return starting_at(0)
