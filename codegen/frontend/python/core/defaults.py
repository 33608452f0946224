"""Defaults of fields and parameters. A constant is part of the build; a factory runs for each new row."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import walk
from doomc.dsl import Buffer, RecordBuffer
from doomc.dsl.store import CopyOf

from ..program import source, types
from . import constants, expressions
from .context import Context, Scope
from .declarations import Declarations
from .refusals import RefusalError, unsupported
from .values import Static, Value

_SCALARS = (bytes, str, int, float, bool, Decimal)
_PURE = (*_SCALARS, list, bytearray, Buffer, RecordBuffer)
_FACTORY = "$factory"


def made_by(cx: Context, factory: Callable[[], Any], kind: types.Type) -> Value:
    """Lower a call of a default's factory."""
    if factory in _SCALARS:
        return constants.value_of(cx, factory())
    if factory is list:
        return expressions.value(cx, ast.List([]), kind)
    if getattr(factory, "__name__", "") != "<lambda>":
        with cx.shadowing([_FACTORY]):
            cx.scope.bound[_FACTORY] = Static(factory, getattr(factory, "__name__", "this factory"))
            try:
                return expressions.value(cx, ast.Call(ast.Name(_FACTORY), [], []), kind)
            except RefusalError as refusal:
                refusal.node = None
                raise
    body = source.body_of_lambda(factory)
    if body is None or factory.__code__.co_argcount:
        raise unsupported("this lambda as a factory", "define a top-level function with no parameters")
    try:
        with cx.within(Scope(factory, kind, lambda _: None)):
            return expressions.unshared(cx, expressions.operand(cx, body, kind))
    except RefusalError as refusal:
        refusal.message, refusal.node = f"in a field's default: {refusal.message}", None
        raise


def is_constant(declarations: Declarations, factory: Callable[[], Any], kind: types.Type) -> bool:
    """Whether a factory always gives the same, so that the compiler may call it once."""
    if isinstance(factory, CopyOf) or any(factory is each for each in _PURE):
        return True
    if not inspect.isfunction(factory) or factory.__name__ != "<lambda>":
        return False
    cx = Context(declarations, source.span_of_function(factory))
    cx.scope = Scope(factory, kind, lambda _: None)
    needed, value = cx.capture(lambda: made_by(cx, factory, kind))
    return not needed and not any(map(_varies, value.parts))


def _varies(expr: ir.Expr) -> bool:
    return any(
        isinstance(each, ir.Var) or getattr(each, "operator", None) is ir.Operator.NOW
        for each in walk.subexpressions(expr)
    )
