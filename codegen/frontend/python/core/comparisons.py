"""Equality, identity and order."""

from __future__ import annotations

from collections.abc import Iterable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..containers import objects, operators, tuples
from ..library import blobs, decimals, sequences, special_methods, zones
from ..lists import comparing, primitives
from ..program import types
from ..triggers import images
from . import expressions
from .context import Context
from .conversions import (
    as_integer,
    as_text,
    assume_not_none,
    discard,
    exact_float,
    is_integer,
    is_none,
    not_none,
)
from .refusals import RefusalError, conversion_between
from .values import Value, boolean

_ALIKE = (types.BOOL, types.DATE, types.DATETIME, types.TIME, types.TIMEDELTA, types.UUID)
_IDENTITIES = (types.Ref, types.Enum, types.Bool, types.Function, types.State, types.Nothing)


def _refuse(verb: str, left: Value, right: Value) -> RefusalError:
    message = f"cannot {verb} {types.describe(left.type)} and {types.describe(right.type)}"
    return RefusalError("type", message, conversion_between(left.type, right.type))


def _are_lists(left: Value, right: Value) -> bool:
    return all(isinstance(each.type, types.List) and not each.type.is_bytearray for each in (left, right))


def _comparable(cx: Context, left: Value, right: Value) -> tuple[ir.Expr, ir.Expr] | None:
    """Two numbers, strings or times, as expressions of one kind."""
    if order := blobs.order(cx, left, right):
        return order, ir.ZERO
    if moments := zones.comparable(cx, left, right):
        return moments
    left, right = as_text(left), as_text(right)
    kinds = (left.type, right.type)
    if left.type == right.type and left.type in _ALIKE:
        return left.expr, right.expr
    if pair := decimals.comparable(cx, left, right):
        return pair
    if all(map(is_integer, kinds)):
        return as_integer(cx, left).expr, as_integer(cx, right).expr
    if all(isinstance(kind, types.Float) or is_integer(kind) for kind in kinds):
        return exact_float(cx, left), exact_float(cx, right)
    if all(isinstance(kind, types.Str) for kind in kinds) or all(map(sequences.is_bytes_like, kinds)):
        return primitives.as_bytes(cx, left).expr, primitives.as_bytes(cx, right).expr
    return None


def equal(cx: Context, left: Value, right: Value) -> ir.Expr:
    """Equality as a container, a query or a pattern asks for it. The operator asks a record's class first."""
    for kind in (left.type, right.type):
        if owner := special_methods.own_equality(kind):
            message = f"{owner.__name__}.__eq__ is compiled only where == or != compares two records"
            raise RefusalError(
                "unsupported", message, "write the == out, as in any(each == x for each in items)"
            )
    return _equal(cx, left, right)


def _equal(cx: Context, left: Value, right: Value) -> ir.Expr:
    if types.NOTHING in (left.type, right.type):
        other = right if left.type == types.NOTHING else left
        if not isinstance(other.type, types.Optional):
            discard(cx, other)
        return is_none(other)
    left, right = images.as_row(cx, left), images.as_row(cx, right)
    if isinstance(left.type, types.Optional) or isinstance(right.type, types.Optional):
        return _equal_optional(cx, left, right)
    if operators.is_container(left) or operators.is_container(right):
        return operators.compare(cx, O.EQ, left, right)
    if isinstance(left.type, types.Object) and left.type == right.type:
        return objects.equal(cx, left, right)
    are_bytes = sequences.is_bytes_like(left.type) and sequences.is_bytes_like(right.type)
    if _are_lists(left, right) or (are_bytes and any(map(primitives.is_list, (left, right)))):
        return comparing.equal(cx, left, right)
    if test := zones.equal_across_zones(cx, left, right):
        return test
    if pair := _comparable(cx, left, right):
        return op(O.EQ, *pair)
    match left.type, right.type:
        case types.Tuple(items, cls), types.Tuple(others, other_cls) if len(items) == len(others) and (
            cls is other_cls or all(issubclass(each or tuple, tuple) for each in (cls, other_cls))
        ):
            pairs = zip(cx.shared(left).items(), cx.shared(right).items(), strict=True)
            return ir.all_of(*(equal(cx, a, b) for a, b in pairs))
        case ((types.Ref() | types.Enum() | types.Function()), _) if left.type == right.type:
            return ir.all_of(*(op(O.EQ, *pair) for pair in zip(left.parts, right.parts, strict=True)))
    raise _refuse("compare", left, right)


def _equal_optional(cx: Context, left: Value, right: Value) -> ir.Expr:
    left, right = cx.shared(left), cx.shared(right)
    needed, inner = cx.capture(lambda: equal(cx, assume_not_none(left), assume_not_none(right)))
    if not all(isinstance(stmt, ir.Assign) and ir.arrays.HEAP not in walk.reads(stmt) for stmt in needed):
        result, neither = cx.names.var("equal", ir.scalars.BOOL), ir.all_of(is_none(left), is_none(right))
        comparing = cx.body(lambda: cx.emit(*needed, ir.Assign(result, inner)))
        cx.emit(
            ir.Assign(result, neither), ir.If(ir.negate(ir.any_of(is_none(left), is_none(right))), comparing)
        )
        return cx.freeze(result)
    cx.emit(*needed)
    if isinstance(inner, ir.Op) and inner.operator is O.EQ and inner.args == left.parts + right.parts:
        return op(O.SAME, *inner.args)
    if not (isinstance(left.type, types.Optional) and isinstance(right.type, types.Optional)):
        return ir.all_of(ir.negate(ir.any_of(is_none(left), is_none(right))), inner)
    return op(
        O.IF_ELSE, ir.any_of(is_none(left), is_none(right)), ir.all_of(is_none(left), is_none(right)), inner
    )


def identical(cx: Context, left: Value, right: Value) -> ir.Expr:
    kinds = [assume_not_none(left).type, assume_not_none(right).type]
    if all(isinstance(kind, types.List) and not kind.is_packed for kind in kinds):
        return op(O.SAME, left.expr, right.expr)
    if all(isinstance(kind, types.Object | types.Dict | types.Deque) for kind in kinds):
        if any(getattr(kind, "flavour", None) is frozenset for kind in kinds):
            raise RefusalError("identity", "`is` has no fixed meaning for frozensets", "compare with ==")
        return op(O.SAME, left.parts[-1], right.parts[-1])
    if types.NOTHING not in kinds and not (isinstance(kinds[0], _IDENTITIES) and kinds[0] == kinds[1]):
        names = " and ".join(map(types.describe, kinds))
        raise RefusalError("identity", f"`is` has no fixed meaning for {names}", "compare with ==")
    return _equal(cx, left, right)


def ordered(cx: Context, which: O, left: Value, right: Value) -> ir.Expr:
    left, right = not_none(cx, left), not_none(cx, right)
    if (test := special_methods.compare(cx, which, left, right)) is not None:
        return test
    if pair := _comparable(cx, left, right):
        return op(which, *pair)
    if isinstance(left.type, types.Object) and left.type == right.type:
        return objects.ordered(cx, which, left, right)
    if tuples.is_any_tuple(left) or tuples.is_any_tuple(right):
        return tuples.compare(cx, which, left, right)
    if _are_lists(left, right):
        return comparing.ordered(cx, which, left, right)
    if not (isinstance(left.type, types.Tuple) and isinstance(right.type, types.Tuple)):
        raise _refuse("order", left, right)
    are_tuples = all(issubclass(each.cls or tuple, tuple) for each in (left.type, right.type))
    if not are_tuples or len(left.type.items) != len(right.type.items):
        raise _refuse("order", left, right)
    pairs = list(zip(cx.shared(left).items(), cx.shared(right).items(), strict=True))
    if special_methods.compares_itself(left.type) or special_methods.compares_itself(right.type):
        return _ordered_in_turn(cx, which, pairs).expr
    result: ir.Expr = ir.const(which in (O.LE, O.GE))
    for a, b in reversed(pairs):
        result = op(O.IF_ELSE, equal(cx, a, b), result, ordered(cx, which, a, b))
    return result


def _ordered_in_turn(cx: Context, which: O, pairs: list[tuple[Value, Value]]) -> Value:
    """A method is called only for the first pair of items that differ."""
    if not pairs:
        return boolean(ir.const(which in (O.LE, O.GE)))
    return expressions.choose(
        cx,
        equal(cx, *pairs[0]),
        lambda: _ordered_in_turn(cx, which, pairs[1:]),
        lambda: boolean(ordered(cx, which, *pairs[0])),
    )


def among(subject: ir.Expr, numbers: Iterable[int]) -> ir.Expr:
    """Whether an integer that is cheap to repeat is one of these."""
    options = sorted(set(numbers))
    if len(options) > 2 and options[-1] - options[0] == len(options) - 1:
        return ir.all_of(op(O.GE, subject, options[0]), op(O.LE, subject, options[-1]))
    if len(options) > 1:
        return op(O.ONE_OF, subject, *options)
    return op(O.EQ, subject, options[0]) if options else ir.FALSE


def one_of(cx: Context, subject: Value, options: list[Value]) -> ir.Expr:
    subject = cx.shared(subject)
    tests = [equal(cx, subject, cx.shared(option)) for option in options]
    numbers = [
        test.args[1].type.low
        for test in tests
        if isinstance(test, ir.Op) and test.operator is O.EQ and test.args[0] == subject.parts[0]
        if isinstance(test.args[1], ir.Const) and test.args[1].type.kind is ir.Kind.INT
    ]
    return among(subject.parts[0], numbers) if tests and len(numbers) == len(tests) else ir.any_of(*tests)
