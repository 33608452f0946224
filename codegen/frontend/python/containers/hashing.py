"""The hash of a key. It is never shown, so it need not be Python's: equal keys only have to agree."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import as_float, as_integer, assume_not_none, coerce, is_integer, is_none
from ..core.refusals import RefusalError
from ..core.values import Value, integer
from ..program import classes, types
from . import hash_table

_PRIME = 2**31 - 1
_MULTIPLIER = 1_103_515_245
HASH = scalars.integer(0, _PRIME - 1)


def check_hashable(kind: types.Type) -> None:
    for each in types.within(kind):
        cls = getattr(each, "cls", None)
        if (
            isinstance(each, types.Tuple | types.Object)
            and cls
            and cls.__hash__ is not None
            and classes.overrides(cls, "__eq__", "__hash__")
        ):
            message = f"a {cls.__name__} can't be a key, as it has its own __eq__ or __hash__"
            raise RefusalError("type", message, "use a tuple of the fields that it compares")
        if each in (types.BLOB, types.TEXT_BLOB):
            message = f"a {types.describe(each)} can't be a key, or an item of a set"
            raise RefusalError("type", message, "assign it to a local of type str or bytes, and use that")
        if isinstance(each, types.Regional | types.Zone):
            message = f"{types.describe(each)} can't be a key, or an item of a set"
            raise RefusalError("type", message, "use the .date() of a moment, or fixed_offset(...) of it")
        is_frozen = isinstance(each, types.Dict) and each.flavour is frozenset
        is_mutable = isinstance(each, types.List | types.Dict | types.Deque | types.View) and not is_frozen
        is_vague = isinstance(
            each, types.Quotient | types.Match | types.Blob | types.Group | types.Numbers | types.Callables
        )
        if is_mutable or is_vague or (cls and cls.__hash__ is None) or _is_hashed_by_fields(each):
            hint = "use a number, a str, a tuple, a frozenset or a frozen record"
            raise RefusalError("type", f"{types.describe(each)} can't be a key, or an item of a set", hint)


def _is_hashed_by_fields(kind: types.Type) -> bool:
    return isinstance(kind, types.Object) and any("__hash__" in vars(each) for each in kind.cls.__mro__[:-1])


def hash_of(cx: Context, key: Value, held: types.Type) -> ir.Expr:
    """Of a key that is looked for among keys of the type `held`. Its parts are cheap to repeat."""
    return cx.freeze(_mixed(cx, ir.ZERO, key, types.without_none(held)), "hash")


def _mixed(cx: Context, so_far: ir.Expr, key: Value, held: types.Type) -> ir.Expr:
    match key.type, held:
        case types.Optional(), _:
            before = integer(cx.share(so_far, "hash"))
            given = assume_not_none(key)
            mixed = expressions.choose(
                cx, is_none(key), lambda: before, lambda: integer(_mixed(cx, before.expr, given, held))
            )
            return mixed.expr
        case types.Tuple(), types.Tuple(items):
            for item, kind in zip(key.items(), items, strict=False):
                so_far = _mixed(cx, so_far, item, types.without_none(kind))
            return so_far
        case types.Tuple() | types.AnyTuple(), types.AnyTuple(item):
            return _of_items(cx, so_far, key, types.without_none(item))
        case types.AnyTuple(), _:
            message = f"a tuple of any length is looked for among keys of {types.describe(held)}"
            raise RefusalError("type", message, "annotate the keys as tuple[int, ...], say")
        case types.Dict(), types.Dict(item):
            return _step(so_far, _of_set(cx, key, item))
        case (types.Float() | types.Decimal(), _) if is_integer(held):
            message = f"a {types.describe(key.type)} is looked for among integers"
            raise RefusalError("type", message, "convert it with int(), or give the keys its type")
        case _, types.AnyDecimal():
            key = coerce(cx, key, held)
        case types.AnyDecimal(), _:
            message = f"a Decimal of any scale is looked for among keys of {types.describe(held)}"
            raise RefusalError("type", message, "quantize it, or annotate the keys as Decimal")
        case _, types.Float() if is_integer(key.type):
            key = Value(types.FLOAT, (as_float(cx, key),))
        case _, types.Decimal(_, scale) if is_integer(key.type) or isinstance(key.type, types.Decimal):
            number = as_integer(cx, key).expr if is_integer(key.type) else key.expr
            key = Value(held, (op(O.RESCALE, number, scale),))
    for part in key.parts:
        so_far = _step(so_far, _number(part))
    return so_far


def _number(part: ir.Expr) -> ir.Expr:
    """From 0 to 2**32."""
    if part.type.kind is ir.Kind.BOOL:
        part = op(O.IF_ELSE, part, 1, 0)
    if part.type.kind is ir.Kind.AWARE:
        part = op(O.TO_UTC, part)
    if part.type.kind is ir.Kind.INT:
        return op(O.ADD, op(O.TRUNC_MOD, part, _PRIME), _PRIME)
    return op(O.ADD, op(O.HASH, op(O.ENCODE, part) if part.type.kind is ir.Kind.STR else part), 2**31)


def _step(so_far: ir.Expr, number: ir.Expr) -> ir.Expr:
    return op(O.TRUNC_MOD, op(O.MUL, op(O.ADD, so_far, number), _MULTIPLIER), _PRIME)


def _of_items(cx: Context, so_far: ir.Expr, items: Value, held: types.Type) -> ir.Expr:
    code = cx.names.var("hash", HASH)
    cx.emit(ir.Assign(code, so_far))
    iteration.iterate_operand(
        cx, items, lambda item: cx.emit(ir.Assign(code, _mixed(cx, code, cx.frozen(item), held)))
    )
    return cx.freeze(code)


def _of_set(cx: Context, members: Value, held: types.Type) -> ir.Expr:
    """A sum, as their order must not matter. Squaring keeps {1, 4} and {2, 3} apart."""
    total, table = cx.names.var("hash", HASH), hash_table.HashTable(cx, members)
    cx.emit(ir.Assign(total, ir.ZERO))

    def add(position: ir.Expr) -> None:
        one = hash_of(cx, cx.frozen(table.key_at(position)), held)
        cx.emit(ir.Assign(total, op(O.TRUNC_MOD, op(O.ADD, total, op(O.MUL, one, one)), _PRIME)))

    if table.kind.key != types.UNKNOWN:
        table.each_position(add)
    return cx.freeze(total)
