"""Moving a value from one type to another, with the checks that Python's meaning needs."""

from __future__ import annotations

import enum
import inspect

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.floats import is_single

from ..checks import bools_as_text, ints_as_floats
from ..containers import references
from ..library import any_decimals, scales
from ..lists import item_types, primitives
from ..program import classes, layout, types
from .context import Context
from .refusals import RefusalError, conversion_between, mismatch
from .values import Value, integer, tuple_of

_EXACT_IN_FLOAT = 2**53


def is_none(value: Value) -> ir.Expr:
    if isinstance(value.type, types.Optional):
        return op(O.IS_NULL, value.parts[0])
    return ir.const(value.type == types.NOTHING)


def assume_not_none(value: Value) -> Value:
    """An optional value as its inner type, where None has been ruled out."""
    if not isinstance(value.type, types.Optional):
        return value
    inner = value.type.inner
    return Value(inner, value.parts[layout.has_presence_flag(inner) :])


def not_none(cx: Context, value: Value, error: str = "TypeError") -> Value:
    """An optional value as its inner type, after a check that raises `error` for None."""
    if not isinstance(value.type, types.Optional):
        return value
    message, value = f"None is not {types.describe(value.type.inner)}", cx.shared(value)
    cx.fail(error, message, when=is_none(value))
    return assume_not_none(value)


def is_integer(kind: types.Type) -> bool:
    return isinstance(kind, types.Int | types.Bool) or (
        isinstance(kind, types.Enum) and issubclass(kind.cls, int)
    )


def as_text(value: Value) -> Value:
    """A member of a StrEnum, or a blob of text, as the str that it is. Any other value is left alone."""
    if value.type == types.TEXT_BLOB:
        return shortened(value)
    is_text = isinstance(value.type, types.Enum) and issubclass(value.type.cls, str)
    return Value(types.Str(), value.parts) if is_text else value


def shortened(blob: Value) -> Value:
    """A blob as a str or bytes, which is an overflow if it is too long."""
    return Value(types.Str() if blob.type == types.TEXT_BLOB else types.Bytes(), (op(O.SHORTEN, blob.expr),))


def as_integer(cx: Context, value: Value) -> Value:
    value = not_none(cx, value)
    if not is_integer(value.type):
        raise mismatch("an integer", value.type)
    if value.type == types.BOOL:
        return integer(op(O.IF_ELSE, value.expr, 1, 0))
    return value if isinstance(value.type, types.Int) else integer(value.expr)


def as_float(cx: Context, value: Value) -> ir.Expr:
    value = not_none(cx, value)
    if isinstance(value.type, types.Float):
        return value.expr
    return ints_as_floats.operand(op(O.TO_FLOAT, as_integer(cx, value).expr))


def to_single(number: ir.Expr) -> ir.Expr:
    is_rounded = is_single(number.type) and not isinstance(number, ir.Const)
    return number if is_rounded else op(O.TO_SINGLE, number)


def exact_float(cx: Context, value: Value) -> ir.Expr:
    """A number as a float, where Python would not have rounded it."""
    if isinstance(value.type, types.Float):
        return value.expr
    number = as_integer(cx, value).expr
    if isinstance(number, ir.Const) and float(number.type.low) == number.value:
        return op(O.TO_FLOAT, number)
    return op(O.TO_FLOAT, op(O.NARROW, number, -_EXACT_IN_FLOAT, _EXACT_IN_FLOAT))


def _shows_its_name(cls: type[enum.Enum]) -> bool:
    """Whether a member is a number or a str that, as text, is not that number or str."""
    shows = {inspect.getattr_static(cls, name) for name in ("__str__", "__format__")}
    is_plain = shows <= {int.__repr__, str.__str__, int.__format__, str.__format__}
    return issubclass(cls, int | str) and not is_plain


def narrow(expr: ir.Expr, wanted: ir.Scalar) -> ir.Expr:
    return expr if expr.type.within(wanted.low, wanted.high) else op(O.NARROW, expr, wanted.low, wanted.high)


def coerce(cx: Context, value: Value, wanted: types.Type) -> Value:
    """A value as it is stored in a variable, parameter or field of the wanted type."""
    given = value.type
    if isinstance(wanted, types.Optional):
        return _coerce_optional(cx, value, wanted)
    if isinstance(given, types.Optional):
        # Python would carry the None along; here it has outgrown its type.
        return coerce(cx, not_none(cx, value, "OverflowError"), wanted)
    cx.declarations.lost_classes.note_stored(given, wanted, cx.span)
    match wanted, given:
        case types.Int() | types.Str() | types.TextBlob(), types.Enum(members) if _shows_its_name(members):
            hint = "use its .value, or derive it from IntEnum or StrEnum"
            raise RefusalError("type", f"a {members.__name__} would still be shown by its name", hint)
        case types.Int(), types.Bool():
            expr = op(O.IF_ELSE, value.expr, *bools_as_text.NUMBERS)
        case types.Int(), _ if is_integer(given):
            expr = as_integer(cx, value).expr
        case types.Float(), _ if wanted != given and (isinstance(given, types.Float) or is_integer(given)):
            return _to_float(cx, value, wanted)
        case types.AnyDecimal(False), types.Quotient() | types.AnyDecimal(True):
            raise RefusalError("scale", "a quotient may have any number of places", scales.ROUND_IT)
        case types.AnyDecimal(), types.AnyDecimal():
            expr = value.expr
        case types.AnyDecimal(), types.Decimal():
            expr = any_decimals.exact(value)
        case types.AnyDecimal(), _ if is_integer(given):
            expr = any_decimals.exact(scales.of_integer(as_integer(cx, value).expr))
        case types.Decimal(), types.Decimal() | types.Quotient() | types.AnyDecimal():
            return scales.fitted(cx, value, wanted)
        case types.Quotient(dividend, divisor), types.Quotient() if (
            given.dividend.scale <= dividend.scale and given.divisor.scale <= divisor.scale
        ):
            return Value(wanted, tuple(map(scales.padded_to, value.parts, (dividend.scale, divisor.scale))))
        case types.Decimal(), _ if is_integer(given):
            return scales.fitted(cx, scales.of_integer(as_integer(cx, value).expr), wanted)
        case types.Str(), types.Enum(members) if issubclass(members, str):
            expr = value.expr
        case (types.Str(), types.Str()) | (types.Bytes(), types.Bytes()):
            expr = value.expr
        case (types.Str(), types.TextBlob()) | (types.Bytes(), types.Blob(False, None)):
            expr = shortened(value).expr
        case types.TextBlob(), types.Str() | types.Enum() if isinstance(as_text(value).type, types.Str):
            expr = op(O.TO_BLOB, value.expr)
        case types.List(), types.List() if wanted.is_bytearray == given.is_bytearray:
            return _coerce_list(cx, value, given, wanted)
        case types.AnyTuple(), _:
            from ..containers import tuples  # It is built on this module.

            return tuples.coerced(cx, value, wanted)
        case types.Dict() | types.Deque(), _:
            return references.coerced(cx, value, wanted)
        case types.Aware(), types.Regional():
            message = f"an AwareDatetime has a fixed offset, and this is {types.describe(given)}"
            raise RefusalError("type", message, "write fixed_offset(...) round it")
        case types.Aware(), types.DateTime():
            hint = "say which it is in: `moment.replace(tzinfo=UTC)`"
            raise RefusalError("type", "this datetime has no time zone", hint)
        case types.DateTime(), types.Aware() | types.Regional():
            hint = "declare an AwareDatetime, or take its local time with `.replace(tzinfo=None)`"
            raise RefusalError("type", "a datetime has no time zone, and this has one", hint)
        case types.Callables(), _ if types.either_callable(wanted, given) == wanted:
            return Value(wanted, value.parts)
        case types.Function(), types.Callables():
            message = f"only a top-level function can be stored as {types.describe(wanted)}"
            raise RefusalError("type", message, "define it at the top level, or leave the annotation out")
        case types.Object(base), types.Object(cls) if cls is not base and issubclass(cls, base):
            message = (
                f"what holds a {base.__name__} can't hold a {cls.__name__}, whose fields and methods differ"
            )
            raise RefusalError("type", message, "use one class, with a field that says which kind it is")
        case types.Blob(False, record), types.Blob(False, same, int()) if record == same:
            expr = value.expr if wanted.limit else op(O.SEAL, value.expr)
        case types.Blob(False, None), types.Bytes():
            expr = op(O.SEAL, value.expr)
        case types.Tuple(items, cls), types.Tuple() if len(items) == len(given.items) and (
            cls is given.cls
            or (cls is None and types.is_tuple(given) and not classes.has_operators(given.cls))
        ):
            pairs = zip(value.items(), items, strict=True)
            return Value(wanted, tuple_of([coerce(cx, each, item) for each, item in pairs]).parts)
        case _ if wanted == given:
            return value
        case _:
            raise mismatch(types.describe(wanted), given)
    return Value(wanted, (narrow(expr, layout.scalars_of(wanted)[0]),))


def _coerce_list(cx: Context, value: Value, given: types.List, wanted: types.List) -> Value:
    if wanted.is_packed:
        run = primitives.converted(cx, cx.shared(value), wanted, lambda item: coerce(cx, item, wanted.item))
        return Value(wanted, (primitives.within_limit(primitives.packed(cx, wanted, run), wanted),))
    if given.is_packed:
        raise second_name()
    if given.item != wanted.item:
        item_types.unify(cx, given, wanted)
        raise mismatch(types.describe(wanted), given)
    primitives.check_length(cx, value, wanted)
    return Value(wanted, value.parts)


def second_name() -> RefusalError:
    message = "this would give a field's list, or a buffer, a second name"
    return RefusalError("alias", message, "use the field itself, or a .copy() of the list")


def _to_float(cx: Context, value: Value, wanted: types.Float) -> Value:
    """An annotation converts nothing in Python, and an f32 that stayed one would go on being rounded."""
    if types.F32 in (wanted, value.type):
        name = types.describe(wanted)
        hint = f"write {name}(...) round it: an f32 and a float are rounded differently"
        raise RefusalError("type", mismatch(name, value.type).message, hint)
    number = exact_float(cx, value)
    if wanted.is_inferred and not isinstance(number, ir.Const):
        raise RefusalError("type", "this may be int or float", "write float(...) round the int")
    return Value(wanted, (ints_as_floats.held(cx, number, is_inferred=wanted.is_inferred),))


def _converted(cx: Context, value: Value, wanted: types.Float) -> Value:
    """A number, or None, as a field of this type converts it."""
    if isinstance(value.type, types.Optional):
        value = cx.shared(value)
        number = _converted(cx, assume_not_none(value), wanted).expr
        return Value(types.Optional(wanted), (op(O.IF_ELSE, is_none(value), ir.null(number.type), number),))
    return Value(wanted, (to_single(as_float(cx, value)) if wanted.is_single else value.expr,))


def stored(cx: Context, value: Value, field: types.Type) -> Value:
    """A value as a field of this type holds it."""
    kind, given = types.without_none(field), types.without_none(value.type)
    is_number = isinstance(given, types.Float) or is_integer(given)
    if isinstance(kind, types.Float) and is_number and kind != given and types.F32 in (kind, given):
        value = _converted(cx, value, kind)
    if kind == types.AWARE and isinstance(value.type, types.Regional):
        from ..library import zones  # It is built on this module.

        value = zones.with_fixed_offset(cx, value)
    if isinstance(kind, types.Str) and kind.is_char and given == types.TEXT_BLOB:
        value = coerce(cx, value, types.Str() if given == value.type else types.Optional(types.Str()))
    if isinstance(kind, types.Str) and kind.is_char and isinstance(types.without_none(value.type), types.Str):
        value = Value(value.type, (op(O.STRIP, value.expr, ir.const(" "), ir.FALSE, ir.TRUE),))
    return coerce(cx, value, field)


def _coerce_optional(cx: Context, value: Value, wanted: types.Optional) -> Value:
    nulls = tuple(map(ir.null, layout.scalars_of(wanted)))
    if value.type == types.NOTHING:
        return Value(wanted, nulls)
    flag = (ir.TRUE,) if layout.has_presence_flag(wanted.inner) else ()
    if not isinstance(value.type, types.Optional):
        return Value(wanted, flag + coerce(cx, value, wanted.inner).parts)
    if value.type == wanted:
        return value
    value = cx.shared(value)
    checks, inner = cx.capture(lambda: coerce(cx, assume_not_none(value), wanted.inner))
    if checks:
        cx.emit(ir.If(ir.negate(is_none(value)), checks))
    if not checks and inner.parts == assume_not_none(value).parts:
        return Value(wanted, value.parts)
    pairs = zip(nulls, flag + inner.parts, strict=True)
    return Value(wanted, tuple(op(O.IF_ELSE, is_none(value), null, part) for null, part in pairs))


def widen(kind: types.Type) -> types.Type:
    """The type of an unannotated local that is first given a value of this type."""
    match kind:
        case types.Int(unit=unit):
            return types.Int(types.INT.low, types.INT.high, unit or "int", unit)
        case types.Float(is_single):
            return types.Float(is_single)
        case types.Str():
            return types.Str()
        case types.Bytes():
            return types.Bytes()
        case types.List():
            return attrs.evolve(kind, limit=None)
        case types.Decimal():
            return attrs.evolve(kind, digits=ir.scalars.MAX_DIGITS)
        case types.Quotient(dividend, divisor):
            return types.Quotient(
                *(attrs.evolve(each, digits=ir.scalars.MAX_DIGITS) for each in (dividend, divisor))
            )
        case types.Optional(inner):
            return types.Optional(widen(inner))
        case types.Tuple(items, None):
            return types.Tuple(tuple(map(widen, items)))
    return kind


def item_type(kind: types.Type) -> types.Type:
    """The type of the items of an unannotated list that is first given one of this type."""
    match kind:
        case types.List():
            return primitives.plain(kind)
        case types.Decimal(digits, scale):
            is_short = digits <= ir.scalars.SHORT_DIGITS
            return types.Decimal(ir.scalars.SHORT_DIGITS if is_short else ir.scalars.MAX_DIGITS, scale)
        case types.Optional(inner):
            return types.Optional(item_type(inner))
        case types.Tuple(items, None):
            return types.Tuple(tuple(map(item_type, items)))
    return widen(kind)


def common_type(first: types.Type, second: types.Type) -> types.Type:
    """The type of a value that may be of either."""
    for one, other in ((first, second), (second, first)):
        if isinstance(one, types.AnyDecimal) and (
            is_integer(other) or isinstance(other, types.Decimal) or other == types.ANY_DECIMAL
        ):
            return one
    if isinstance(first, types.Decimal) or isinstance(second, types.Decimal):
        pair = [scales.OF_INTEGER if is_integer(kind) else kind for kind in (first, second)]
        if isinstance(pair[0], types.Decimal) and isinstance(pair[1], types.Decimal):
            return scales.either(pair[0], pair[1])
    if first == second and repr(first) == repr(second):
        return first
    if types.NOTHING in (first, second):
        other = second if first == types.NOTHING else first
        return other if isinstance(other, types.Optional) else types.Optional(other)
    match first, second:
        case (types.Optional(inner), other) | (other, types.Optional(inner)):
            return common_type(common_type(inner, other), types.NOTHING)
        case types.Tuple(items, None), types.Tuple(others, None) if len(items) == len(others):
            return types.Tuple(tuple(map(common_type, items, others)))
        case types.List(), types.List() if first != second and first.is_bytearray == second.is_bytearray:
            # Each is then given this type, which infers the items of the other.
            return primitives.plain(second if first.origin and second.item != types.UNKNOWN else first)
        case _ if first == second:
            return first
        case types.AnyTuple(), types.AnyTuple():
            return types.AnyTuple(item_types.with_room_for(first.item, second.item))
        case (types.AnyTuple() as open_ended, types.Tuple()) | (
            types.Tuple(),
            types.AnyTuple() as open_ended,
        ):
            return open_ended
        case (types.Dict(), types.Dict()) | (types.Deque(), types.Deque()):
            return first if types.UNKNOWN in types.within(second) else second
        case (types.TextBlob(), types.Str()) | (types.Str(), types.TextBlob()):
            return types.TEXT_BLOB
        case (types.Blob(False, None), types.Bytes()) | (types.Bytes(), types.Blob(False, None)):
            return types.BLOB
        case _ if either := types.either_callable(first, second):
            return either
        case _ if is_integer(first) and is_integer(second):
            return types.INT
        case (types.Float(False), types.Int()) | (types.Int(), types.Float(False)):
            return types.Float(is_inferred=True)
        case _ if widen(first) == widen(second):
            return widen(first)
    message = f"this may be {types.describe(first)} or {types.describe(second)}"
    raise RefusalError("type", message, conversion_between(first, second))


def truth(cx: Context, value: Value) -> ir.Expr:
    """Python's `bool(value)`."""
    from ..library import special_methods  # It is built on this module.

    kind = value.type
    if (test := special_methods.truth(cx, value)) is not None:
        return test
    match kind:
        case types.Bool():
            return value.expr
        case types.Nothing():
            return ir.FALSE
        case types.Optional():
            value = cx.shared(value)
            needed, test = cx.capture(lambda: truth(cx, assume_not_none(value)))
            if not needed:
                return ir.all_of(ir.negate(is_none(value)), test)
            result = cx.names.var("is_true", ir.scalars.BOOL)
            cx.emit(ir.Assign(result, ir.negate(is_none(value))))
            cx.emit(ir.If(result, cx.body(lambda: cx.emit(*needed, ir.Assign(result, test)))))
            return cx.freeze(result)
        case types.Float():
            return op(O.NE, value.expr, ir.const(0.0))
        case types.Str() | types.Bytes():
            return op(O.NE, op(O.LEN, value.expr), 0)
        case types.List(is_packed=is_packed):
            return op(O.NE, op(O.LEN, value.expr) if is_packed else primitives.length(value), 0)
        case types.TextBlob() | types.Blob(False, None):
            return op(O.NE, op(O.BLOB_LEN, value.expr), 0)
        case types.Blob():
            raise mismatch("a value that can be tested", kind)
        case types.Int() | types.TimeDelta():
            return op(O.NE, value.expr, 0)
        case types.Decimal() | types.Quotient():
            return op(O.NE, value.parts[0], scales.ZERO)
        case types.Dict() | types.View() | types.Deque() | types.AnyTuple():
            return op(O.NE, references.length(value), 0)
        case types.Numbers():
            start, stop, step = cx.shared(value).parts
            return op(O.IF_ELSE, op(O.GT, step, 0), op(O.LT, start, stop), op(O.GT, start, stop))
        case types.AnyDecimal():
            return op(O.NE, value.expr, any_decimals.ZERO)
        case types.Pieces():
            return op(O.NE, value.parts[2], 0)
        case types.Enum(members) if issubclass(members, str):
            return op(O.NE, op(O.LEN, value.expr), 0)
        case types.Enum(members) if issubclass(members, int | enum.Flag):
            return op(O.NE, value.expr, 0)
    discard(cx, value)
    return ir.const(kind != types.Tuple(()))


def discard(cx: Context, value: Value) -> None:
    """Evaluate a value that is not needed, for the errors it may raise."""
    for part in value.parts:
        if ir.can_raise(part, infinity=False):
            cx.emit(ir.Assign(cx.temporary("unused", part.type), part))
