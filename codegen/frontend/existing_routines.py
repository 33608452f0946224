"""Calls of routines that the database already has."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from doomc.dsl.stand_ins import STAND_INS

from .. import ir, layout, types
from ..analysis.storage import storage_class
from ..ir import Operator as O
from ..ir import op
from . import calls, exceptions, expressions
from .context import Context
from .conversions import coerce, narrow
from .values import Value, unsupported

_RANGED = (ir.Kind.INT, ir.Kind.STR, ir.Kind.BYTES)


def _arguments(
    cx: Context, stand_in: Callable[..., Any], node: ast.Call
) -> tuple[tuple[ir.Expr, ...], types.Type]:
    signature = cx.declarations.signature(STAND_INS[stand_in].function)
    given = zip(calls.bind(cx, signature, [], node), signature.parameters.values(), strict=True)
    parts = (part for each, kind in given for part in coerce(cx, expressions.as_value(cx, each), kind).parts)
    return tuple(parts), signature.result


def _targets(cx: Context, kind: types.Type) -> list[ir.Var]:
    """Variables for whatever the routine gives, which may not be what its stand-in promises."""
    if isinstance(kind, types.Optional) and isinstance(kind.inner, types.Tuple):
        raise unsupported("an optional tuple from an existing routine", "make each of its items optional")
    return [cx.temporary(f"result{end}", storage_class(part)) for end, part in layout.parts_of(kind)]


def _checked(cx: Context, kind: types.Type, targets: list[ir.Var]) -> Value:
    parts = []
    for var, wanted, leaf in zip(targets, layout.scalars_of(kind), layout.leaves_of(kind), strict=True):
        part: ir.Expr = var if wanted.nullable else var.typed(var.type.or_null(False))
        if not wanted.nullable:
            cx.fail("OverflowError", f"None is not {types.describe(leaf)}", when=op(O.IS_NULL, var))
        if isinstance(leaf, types.Str) and leaf.is_char:
            part = op(O.STRIP, part, ir.const(" "), ir.FALSE, ir.TRUE)
        parts.append(cx.freeze(narrow(part, wanted) if wanted.kind in _RANGED else part, "result"))
    return Value(kind, tuple(parts))


def call(cx: Context, stand_in: Callable[..., Any], node: ast.Call) -> Value:
    declared = STAND_INS[stand_in]
    arguments, result = _arguments(cx, stand_in, node)
    if isinstance(result, types.Stream):
        raise unsupported("a generator as a value", "loop over it at once, or pass it to list()")
    targets = _targets(cx, result)
    is_function = not declared.is_procedure and not layout.is_procedure(result)
    raises = tuple((name, exceptions.register(cx, cls)) for name, cls in declared.raises.items())
    cx.emit(ir.Invoke(tuple(targets), declared.name, arguments, is_function, raises))
    return _checked(cx, result, targets)


def iterate(cx: Context, stand_in: Callable[..., Any], node: ast.Call, each: Callable[[Value], None]) -> None:
    declared, span = STAND_INS[stand_in], cx.span
    arguments, result = _arguments(cx, stand_in, node)
    assert isinstance(result, types.Stream)
    if declared.raises:
        raise unsupported("`raises` on a selectable procedure", "leave it out: its errors end the whole call")
    targets = _targets(cx, result.item)
    columns = {f"r{n}": var.type for n, var in enumerate(targets)}
    binding = ir.Binding(declared.name, {name: name.upper() for name in columns}, procedure=True)
    table = ir.Table(declared.function.__name__, columns, key=(), binding=binding)
    query = ir.Query(table, arguments=tuple(cx.freeze(argument) for argument in arguments))
    outputs = tuple(zip(map(table.column, columns), targets, strict=True))
    body = cx.body(lambda: each(_checked(cx, result.item, targets)))
    cx.emit(ir.Scan(cx.names.fresh("results"), query, outputs, body, span=span))
