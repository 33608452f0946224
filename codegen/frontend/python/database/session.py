"""Sequences, the user and role, context variables, events and locks."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable

from doomc import dsl
from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.dsl.database.context import ContextVariable
from doomc.dsl.database.sequences import Sequence

from ..core import calls, expressions
from ..core.context import Context
from ..core.conversions import coerce
from ..core.refusals import unsupported
from ..core.values import NONE, Method, Operand, Static, Value, integer
from ..program import types
from . import locks

_TEXT = types.Str(scalars.MAX_CHARACTERS)


def call(cx: Context, callee: Operand, node: ast.Call) -> Value | None:
    """None for a call of anything else."""
    lower: Callable[..., Value] | None = None
    match callee, node:
        case Static(function), ast.Call(_, [first], []) if function is next:
            if isinstance(sequence := expressions.static(cx, first), Sequence):
                cx.declarations.database_objects.setdefault(sequence, cx.span)
                return _read_sequence(cx, sequence, "next_value")
            return None
        case Static(function, name), _:
            lower = next((each for known, each in _FUNCTIONS.items() if known is function), None)
        case Method(Static(Sequence() | ContextVariable() as holder), name), _:
            if (method := _METHODS.get((type(holder), name))) is None:
                hint = "write next(sequence) or sequence.current(), and variable.get() or variable.set(text)"
                raise unsupported(f"{holder!r}.{name}() in a routine", hint)
            cx.declarations.database_objects.setdefault(holder, cx.span)
            lower = functools.partial(method, _holder=holder)
    return lower and calls.with_values(cx, lower, name, *calls.arguments(cx, [], node, {}))


def _read_sequence(cx: Context, sequence: Sequence, how: str) -> Value:
    value = cx.temporary("number", scalars.INT64)
    cx.emit(ir.Intrinsic((value,), how, (sequence._name,)))
    return integer(value)


def _get(cx: Context, *, _holder: ContextVariable) -> Value:
    value = cx.temporary("context", scalars.string(ir.Kind.STR, 0, scalars.MAX_CHARACTERS).or_null())
    cx.emit(ir.Intrinsic((value,), "get_context", _holder._key))
    return Value(types.Optional(types.Str()), (value,))


def _set(cx: Context, value: Value, /, *, _holder: ContextVariable) -> Value:
    cx.emit(ir.Intrinsic((), "set_context", _holder._key, coerce(cx, value, types.Optional(_TEXT)).parts))
    return NONE


def _post_event(cx: Context, name: Value, /) -> Value:
    cx.emit(ir.Intrinsic((), "post_event", (), coerce(cx, name, _TEXT).parts))
    return NONE


_FUNCTIONS: dict[object, Callable[..., Value]] = {
    dsl.current_user: lambda _: Value(types.Str(), (op(O.USER),)),
    dsl.current_role: lambda _: Value(types.Optional(types.Str()), (op(O.ROLE),)),
    dsl.post_event: _post_event,
    dsl.lock: locks.lock,
    dsl.try_lock: locks.try_lock,
}
_METHODS: dict[tuple[type, str], Callable[..., Value]] = {
    (Sequence, "current"): lambda cx, *, _holder: _read_sequence(cx, _holder, "current_value"),
    (ContextVariable, "get"): _get,
    (ContextVariable, "set"): _set,
}
