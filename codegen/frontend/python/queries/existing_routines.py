"""Calls of routines that the database already has."""

from __future__ import annotations

import ast
import functools
import inspect
from collections.abc import Callable
from typing import Any

from doomc.codegen import ir
from doomc.codegen.analysis.storage import storage_class
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.dsl.stand_ins import STAND_INS, StandIn

from ..core import calls, exceptions, expressions
from ..core.context import Context
from ..core.conversions import coerce, narrow
from ..core.refusals import unsupported
from ..core.values import Value
from ..database import raw_sql
from ..program import bindings, layout, types
from . import rows

_RANGED = (ir.Kind.INT, ir.Kind.STR, ir.Kind.BYTES)
_PADS: dict[ir.Kind, str | bytes] = {ir.Kind.STR: " ", ir.Kind.BYTES: b"\0"}


def _arguments(
    cx: Context, stand_in: Callable[..., Any], node: ast.Call
) -> tuple[tuple[ir.Expr, ...], types.Type]:
    declared = STAND_INS[stand_in]
    signature = cx.declarations.signature(declared.function)
    shape = inspect.signature(inspect.unwrap(declared.function))
    bound = calls.match_arguments(
        cx, shape, signature.name, *calls.arguments(cx, [], node, signature.parameters)
    )
    given = zip(bound, signature.parameters.values(), strict=True)
    parts = [part for each, kind in given for part in coerce(cx, expressions.as_value(cx, each), kind).parts]
    if isinstance(signature.result, types.Stream) or any(part.type.kind in _PADS for part in parts):
        parts = [cx.freeze(part) for part in parts]
    for position, part in enumerate(parts):
        if part.type.kind in _PADS and not declared.sql:
            _check_length(cx, declared, position, part)
    return tuple(_encoded(part, declared.encoding) for part in parts), signature.result


def _check_length(cx: Context, declared: StandIn, position: int, argument: ir.Expr) -> None:
    """Firebird refuses a string that is too long for its parameter, unless the excess is all padding."""
    text = argument.typed(argument.type.or_null(False)) if isinstance(argument, ir.Var) else argument
    if text.type.nullable:
        return
    last = op(O.SLICE, text, op(O.MAX, op(O.SUB, op(O.LEN, text), 1), 0), 1)
    overfills = op(O.OVERFILLS, ir.const(declared.name), position, _encoded(text, declared.encoding))
    tests = (op(O.NOT, op(O.IS_NULL, argument)), op(O.EQ, last, ir.const(_PADS[text.type.kind])), overfills)
    cx.fail("OverflowError", f"an argument does not fit {declared.name}", when=ir.all_of(*tests))


def _encoded(part: ir.Expr, encoding: str | None) -> ir.Expr:
    if not encoding or part.type.kind not in scalars.TEXTS:
        return part
    return op(O.RECODE if part.type.kind is ir.Kind.STR else O.BLOB_RECODE, part, ir.const(encoding))


def _signature(
    cx: Context, declared: StandIn, result: types.Type, called_as: str, targets: list[ir.Var]
) -> ir.Table:
    parameters = cx.declarations.signature(declared.function).parameters
    inputs = {name + end: part for name, kind in parameters.items() for end, part in layout.parts_of(kind)}
    outputs = {f"result${n}": part for n, part in enumerate(layout.scalars_of(result), 1)}
    leaves = zip(outputs, layout.leaves_of(result), strict=True)
    texts = [name for name, part in (inputs | outputs).items() if part.kind in scalars.TEXTS]
    binding = ir.Binding(
        declared.name_in(cx.declarations.program_name),
        {},
        frozenset(name for name, leaf in leaves if bindings.is_padded(leaf)),
        procedure=True,
        encodings=dict.fromkeys(texts, declared.encoding) if declared.encoding else {},
        called_as=called_as,
        parameters=tuple(inputs),
    )
    signature = ir.Table(f"{declared.function.__qualname__}()", inputs | outputs, key=(), binding=binding)
    return raw_sql.with_text(cx, declared, signature, targets) if declared.sql else signature


def _targets(cx: Context, kind: types.Type, encoding: str | None) -> list[ir.Var]:
    """Variables for whatever the routine gives, which may not be what its stand-in promises."""
    if isinstance(kind, types.Optional) and isinstance(kind.inner, types.Tuple):
        raise unsupported("an optional tuple from an existing routine", "make each of its items optional")
    return [cx.temporary(f"result{end}", _widest(part, encoding)) for end, part in layout.parts_of(kind)]


def _widest(wanted: ir.Scalar, encoding: str | None) -> ir.Scalar:
    """A type that neither rounds nor cuts a result whose own type has been widened since the load."""
    match wanted.kind:
        case ir.Kind.INT | ir.Kind.DECIMAL:
            is_long = wanted.kind is ir.Kind.DECIMAL and wanted.high > scalars.SHORT_DIGITS
            whole = wanted.high - wanted.low if is_long else scalars.SHORT_DIGITS + 1
            return scalars.decimal(scalars.MAX_DIGITS, scalars.MAX_DIGITS - whole).or_null()
        case ir.Kind.DATE:
            return scalars.TIMESTAMP.or_null()
        case ir.Kind.TEXT_BLOB if encoding:
            return scalars.BLOB.or_null()
        case ir.Kind.STR | ir.Kind.BYTES:
            kind = ir.Kind.BYTES if encoding else wanted.kind
            return scalars.string(kind, 0, scalars.MAX_BYTES).or_null()
    return storage_class(wanted)


def _checked(cx: Context, kind: types.Type, targets: list[ir.Var], encoding: str | None) -> Value:
    parts = []
    for var, wanted, leaf in zip(targets, layout.scalars_of(kind), layout.leaves_of(kind), strict=True):
        part = cx.temporary("result", wanted)
        fitting = cx.body(
            functools.partial(_fit, cx, var.typed(var.type.or_null(False)), part, leaf, encoding)
        )
        if wanted.nullable:
            cx.emit(ir.If(op(O.IS_NULL, var), (ir.Assign(part, ir.null(wanted), span=cx.span),), fitting))
        else:
            cx.fail("OverflowError", f"None is not {types.describe(leaf)}", when=op(O.IS_NULL, var))
            cx.emit(*fitting)
        parts.append(part)
    return rows.from_sql(cx, Value(kind, tuple(parts)))


def _fit(cx: Context, given: ir.Expr, target: ir.Var, leaf: types.Type, encoding: str | None) -> None:
    wanted, value = target.type, given
    misfit: ir.Expr = ir.FALSE
    if wanted.kind in (ir.Kind.INT, ir.Kind.DECIMAL):
        value = op(O.CUT, given, wanted.low if wanted.kind is ir.Kind.DECIMAL else 0)
        misfit = op(O.NE, value, given)
        value = op(O.TRUNC, given) if wanted.kind is ir.Kind.INT else value
    elif wanted.kind is ir.Kind.DATE:
        value = op(O.TO_DATE, given)
        misfit = op(O.NE, op(O.TO_TIMESTAMP, value), given)
    elif wanted.kind is ir.Kind.TEXT_BLOB and encoding:
        value = op(O.BLOB_RECODE, given, ir.const(encoding))
    elif wanted.kind is ir.Kind.STR:
        value = op(O.RECODE, given, ir.const(encoding)) if encoding else given
        value = rows.unpadded(value) if bindings.is_padded(leaf) else value
    message = f"a routine's result does not fit {types.describe(leaf)}"
    cx.fail("OverflowError", message, when=misfit)
    cx.emit(ir.Assign(target, narrow(value, wanted) if wanted.kind in _RANGED else value))
    if members := bindings.members_of(leaf):
        held = target.typed(wanted.or_null(False))
        cx.fail(
            "OverflowError", message, when=ir.all_of(*(op(O.NE, held, ir.const(each)) for each in members))
        )


def call(cx: Context, stand_in: Callable[..., Any], node: ast.Call) -> Value:
    declared = STAND_INS[stand_in]
    arguments, result = _arguments(cx, stand_in, node)
    if isinstance(result, types.Stream):
        raise unsupported("a generator as a value", "loop over it at once, or pass it to list()")
    targets = _targets(cx, result, declared.encoding)
    is_function = not declared.is_procedure and not layout.is_procedure(result)
    raises = tuple((name, exceptions.register(cx, cls)) for name, cls in declared.raises.items())
    signature = _signature(cx, declared, result, "function" if is_function else "procedure", targets)
    name = declared.name_in(cx.declarations.program_name)
    cx.emit(ir.Invoke(tuple(targets), name, arguments, is_function, raises, signature))
    return _checked(cx, result, targets, declared.encoding)


def iterate(
    cx: Context, stand_in: Callable[..., Any], node: ast.Call, each: Callable[[Value], object]
) -> None:
    declared, span = STAND_INS[stand_in], cx.span
    arguments, result = _arguments(cx, stand_in, node)
    assert isinstance(result, types.Stream)
    if declared.raises:
        raise unsupported("`raises` on a selectable procedure", "leave it out: its errors end the whole call")
    targets = _targets(cx, result.item, declared.encoding)
    columns = {f"r{n}": var.type for n, var in enumerate(targets)}
    signature = _signature(cx, declared, result.item, "selectable", targets)
    binding = ir.Binding(
        declared.name_in(cx.declarations.program_name),
        {name: name.upper() for name in columns},
        procedure=True,
        signature=signature,
    )
    table = ir.Table(declared.function.__name__, columns, key=(), binding=binding)
    outputs = tuple(zip(map(table.column, columns), targets, strict=True))
    body = cx.body(lambda: each(_checked(cx, result.item, targets, declared.encoding)))
    cx.emit(
        ir.Scan(cx.names.fresh("results"), ir.Query(table, arguments=arguments), outputs, body, span=span)
    )
