"""Values as text: `str`, f-strings, `format` and `strftime`.

A format is a constant, so it is taken apart at compile time.
"""

from __future__ import annotations

import ast
import decimal
import enum
import functools
import re
import string
import sys
from collections.abc import Callable
from datetime import date

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..checks import bools_as_text
from ..core import calls, constants, exceptions, expressions
from ..core.context import Context
from ..core.conversions import (
    as_float,
    as_integer,
    as_text,
    assume_not_none,
    coerce,
    is_integer,
    is_none,
    not_none,
)
from ..core.refusals import RefusalError, unsupported
from ..core.values import Value, constant_of
from ..program import classes, types
from ..standard import reprs, templates
from ..support import durations
from . import any_decimals, blobs, dates, scales, special_methods, uuids, zones
from .numeric import rounding

_SPEC = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ])?(?P<z>z)?(?P<prefix>#)?(?P<zero>0)?"
    r"(?P<width>[0-9]{1,4})?(?P<group>[,_])?(?:\.(?P<places>[0-9]{1,4}))?(?P<type>.)?",
    re.DOTALL,
)
_BASES = {"d": 10, "b": 2, "o": 8, "x": 16, "X": 16}
_SOME_WIDTH = "7919"
"""Holds the place of a width that is not a constant."""
_ALIGNED = (types.Str, types.Float, types.Decimal, types.Quotient, types.AnyDecimal)
_EMPTY = ir.const("")
_SHORTHANDS = {"T": "%H:%M:%S", "R": "%H:%M", "D": "%m/%d/%y"}
_TIMESPECS = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}
_PLAINEST_SCALE = 6
"""With more places, Python writes a small Decimal with an exponent."""


def text_of(cx: Context, value: Value) -> ir.Expr:
    """`str(value)`."""
    match value.type:
        case types.Str():
            return value.expr
        case types.TextBlob():
            return as_text(value).expr
        case types.Bool():
            return op(O.IF_ELSE, value.expr, ir.const("True"), ir.const("False"))
        case types.Nothing():
            return ir.const("None")
        case types.Optional():
            value = cx.shared(value)
            return expressions.choose(
                cx,
                is_none(value),
                lambda: Value(types.Str(), (ir.const("None"),)),
                lambda: Value(types.Str(), (text_of(cx, assume_not_none(value)),)),
            ).expr
        case types.Int() if name := bools_as_text.name_of(value.expr):
            return ir.const(name)
        case types.Int():
            return op(O.DIGITS, value.expr)
        case types.Enum(cls) if method := classes.overrides(cls, "__str__", "__format__"):
            raise unsupported(f"{cls.__name__}.{method}", "give the method a plain name, and call it by that")
        case types.Enum(cls) if cls.__str__ is enum.Enum.__str__:
            return op(O.CONCAT, ir.const(f"{cls.__name__}."), constants.name_of_member(cx, value).expr)
        case types.Enum(cls) if issubclass(cls, int) and cls.__str__ in (int.__repr__, enum.IntEnum.__str__):
            return op(O.DIGITS, value.expr)
        case types.Enum(cls) if issubclass(cls, str) and cls.__str__ is str.__str__:
            return value.expr
        case types.Decimal(_, scale, is_padded=True) if scale <= _PLAINEST_SCALE:
            return op(O.DIGITS, value.expr)  # zero_signs.py gives a zero its minus.
        case types.Date() | types.DateTime():
            return iso_text(cx, value, ir.const(" "))
        case types.Aware() | types.Regional():
            return zones.isoformat(cx, value, text_value(ir.const(" "))).expr
        case types.List(is_bytearray=False):
            return reprs.repr_of(cx, value).expr
        case types.Time():
            return _time_text(cx, value)
        case types.TimeDelta():
            return templates.call(cx, durations.text_of, value).expr
        case types.Uuid():
            return uuids.text_of(cx, value)
        case types.AnyDecimal(False):
            return op(O.DECFLOAT_TEXT, value.expr, ir.TRUE)
        case types.Float():
            return rounding.text_of(cx, value)
        case types.Decimal() | types.Quotient() | types.AnyDecimal():
            name = types.describe(value.type).partition(" with ")[0]
            raise unsupported(f"{name} as text with no format", 'say how many places to show: f"{x:.2f}"')
    if text := special_methods.text(cx, value):
        return text.expr
    if isinstance(value.type, types.Tuple | types.AnyTuple | types.Dict | types.Deque | types.Object):
        return reprs.repr_of(cx, value).expr
    raise unsupported(
        f"{types.describe(value.type)} as text",
        "show its parts one by one: its fields, its items, or for bytes .hex()",
    )


def concatenated(*texts: ir.Expr) -> ir.Expr:
    return functools.reduce(
        functools.partial(op, O.CONCAT), [each for each in texts if each != _EMPTY] or [_EMPTY]
    )


def text_value(*texts: ir.Expr) -> Value:
    return Value(types.Str(), (concatenated(*texts),))


def joined(cx: Context, pieces: list[ast.expr]) -> Value:
    """An f-string."""

    def lower(piece: ast.expr) -> Value:
        if not isinstance(piece, ast.FormattedValue):
            return expressions.value(cx, piece)
        value = expressions.value(cx, exceptions.as_text(cx, piece.value))
        conversion = chr(piece.conversion) if piece.conversion > 0 else None
        nested = getattr(piece.format_spec, "values", [])
        if not all(isinstance(each, ast.Constant) for each in nested):
            return _with_nested_fields(cx, cx.frozen(value), conversion, nested)
        return field(cx, value, conversion, "".join(each.value for each in nested))

    texts = expressions.in_order(cx, [functools.partial(lower, piece) for piece in pieces])
    return _joined(cx, [expressions.as_value(cx, each) for each in texts])


def _joined(cx: Context, texts: list[Value]) -> Value:
    if not any(map(blobs.is_blob, texts)):
        return text_value(*(each.expr for each in texts))
    pieces = [each for each in texts if each.expr != _EMPTY]
    return blobs.joined(cx, types.TEXT_BLOB, pieces)


def _with_nested_fields(cx: Context, value: Value, conversion: str | None, pieces: list[ast.expr]) -> Value:
    """A format that has fields of its own. All but its width must be constants."""
    spec, width = "", None
    for piece in pieces:
        needed, text = cx.capture(functools.partial(joined, cx, [piece]))
        if isinstance(text.expr, ir.Const) and not needed:
            spec += constant_of(text, str, "a format")
            continue
        match piece:
            case ast.FormattedValue(given, -1, None) if width is None:
                width, spec = cx.frozen(expressions.value(cx, given), "width"), spec + _SOME_WIDTH
            case _:
                raise _varying_format()
    if width is None:
        return field(cx, value, conversion, spec)
    parts, kind = _SPEC.fullmatch(spec), types.without_none(value.type)
    is_plain = conversion or is_integer(kind) or isinstance(kind, _ALIGNED)
    is_width = parts and parts["width"] == _SOME_WIDTH and spec.count(_SOME_WIDTH) == 1
    if not (is_plain and is_width and isinstance(width.type, types.Int)):
        raise _varying_format()
    # With a minus, or as True, it would be read as another part of the format.
    size = op(O.NARROW, op(O.PARSE, text_of(cx, width)), 0, ir.scalars.MAX_CHARACTERS)
    return field(cx, value, conversion, spec, cx.freeze(size, "width"))


def _varying_format() -> RefusalError:
    hint = "write an `if` for each format that you need, or round first: `str(round(x, n))`"
    return RefusalError("constant", "only the width of a number or a str may vary in a format", hint)


def format_method(cx: Context, template: Value, node: ast.Call) -> Value:
    """`template.format(...)`."""
    given, named = calls.arguments(cx, [], node, {})
    known = {str(n): each for n, each in enumerate(given)} | named
    values = {name: cx.shared(expressions.as_value(cx, each)) for name, each in known.items()}
    try:
        fields = list(string.Formatter().parse(constant_of(template, str, "a format")))
    except ValueError as error:
        raise RefusalError("format", f"this format is malformed: {error}", "use an f-string") from error
    texts: list[Value] = []
    for position, (literal, name, spec, conversion) in enumerate(fields):
        texts.append(text_value(ir.const(literal)))
        if name is not None:
            key = name or str(sum(each[1] == "" for each in fields[:position]))
            if key not in values:
                raise RefusalError("format", f"there is no argument for {{{name}}}", "use an f-string")
            texts.append(field(cx, values[key], conversion, spec or ""))
    return _joined(cx, texts)


def _format(cx: Context, value: Value, spec: Value | None = None, /) -> Value:
    return field(cx, value, None, constant_of(spec, str, "a format") if spec else "")


def field(
    cx: Context, value: Value, conversion: str | None, spec: str, width: ir.Expr | None = None
) -> Value:
    """One field of an f-string. A `width` takes the place of the one in `spec`."""
    if special_methods.own(types.without_none(value.type), "__format__") and not conversion:
        return _formatted_by_itself(cx, value, spec)
    if types.without_none(value.type) == types.TEXT_BLOB:
        if not spec and conversion in (None, "s"):
            return blobs.shown(cx, value)
        value = coerce(cx, value, types.Str() if blobs.is_blob(value) else types.Optional(types.Str()))
    if conversion == "a" and not isinstance(types.without_none(value.type), types.Int | types.Bool):
        raise unsupported(f"!a of {types.describe(value.type)}", 'write `f"{text!r}"`')
    if conversion == "r":
        value = reprs.repr_of(cx, value)
    if conversion or not spec:
        value = text_value(text_of(cx, value))
    if not spec:
        return value
    value = not_none(cx, value)
    kind = value.type
    if kind in (types.DATE, types.DATETIME, types.TIME):
        return text_value(_strftime(cx, value, spec))
    if isinstance(kind, types.Aware | types.Regional):
        return zones.strftime(cx, value, text_value(ir.const(spec)))
    if isinstance(kind, types.Enum):
        text = text_of(cx, value)  # It refuses an enum that formats itself.
        value = (
            value if issubclass(kind.cls, int) and issubclass(kind.cls, enum.ReprEnum) else text_value(text)
        )
    parts = _parsed(spec, value.type)
    if isinstance(value.type, types.Str):
        text = op(O.SLICE, value.expr, 0, int(parts["places"])) if parts["places"] else value.expr
        return text_value(_aligned(cx, _EMPTY, text, parts, "<", width))
    return text_value(_number(cx, value, parts, width))


def _formatted_by_itself(cx: Context, value: Value, spec: str) -> Value:
    def formatted(record: Value) -> Value:
        return special_methods.formatted(cx, record, spec) or record

    if spec or not isinstance(value.type, types.Optional):
        return formatted(not_none(cx, value))
    value = cx.shared(value)
    return expressions.choose(
        cx, is_none(value), lambda: text_value(ir.const("None")), lambda: formatted(assume_not_none(value))
    )


def _parsed(spec: str, kind: types.Type) -> re.Match[str]:
    samples = {
        types.Str: "",
        types.Float: 0.0,
        types.Decimal: decimal.Decimal(0),
        types.Quotient: decimal.Decimal(0),
        types.AnyDecimal: decimal.Decimal(0),
    }
    sample = 0 if is_integer(kind) else samples.get(type(kind))
    parts = _SPEC.fullmatch(spec)
    try:
        if parts:
            format(sample, spec)
    except (ValueError, TypeError) as error:
        raise RefusalError(
            "format",
            f"Python refuses this format: {error}",
            "use the types d, x, o or b for an int, f or % for other numbers, and s for a str",
        ) from error
    if not parts:
        raise RefusalError("format", f"{spec!r} is not a format", "write one such as >10, 05d or ,.2f")
    return parts


def _number(cx: Context, value: Value, parts: re.Match[str], width: ir.Expr | None) -> ir.Expr:
    style = parts["type"] or ("d" if is_integer(value.type) else "")
    prefix = "0" + style if parts["prefix"] and style != "d" else ""
    suffix = "%" if style == "%" else ""
    is_binary = is_integer(value.type) or isinstance(value.type, types.Float)
    if style in _BASES:
        number = cx.share(as_integer(cx, value).expr)
        negative, size = op(O.LT, number, 0), op(O.ABS, number)
        digits = op(O.DIGITS, size) if style == "d" else op(O.RADIX, size, _BASES[style])
        digits = op(O.MAP_CASE, digits, ir.const("upper")) if style == "X" else digits
    elif (style in ("e", "E", "g", "G") and is_binary) or (not style and isinstance(value.type, types.Float)):
        negative, digits = _floating_point(cx, value, style, parts)
    elif style in ("f", "F", "%", "") and not parts["prefix"]:
        negative, digits = _fixed_point(cx, value, style, parts)
    else:
        raise unsupported(
            f"the format {parts[0]!r}", "use the types d, f, %, x, o or b, or for a float e or g"
        )
    if parts["group"]:
        if (parts["zero"] or parts["fill"] == "0") and parts["align"] in (None, "="):
            raise unsupported("padding with zeros together with separators", "pad with blanks")
        digits = _grouped(cx, digits, parts["group"], style if is_binary else "f")
    sign = op(O.IF_ELSE, negative, ir.const("-"), ir.const((parts["sign"] or "").replace("-", "")))
    return _aligned(
        cx, concatenated(sign, ir.const(prefix)), concatenated(digits, ir.const(suffix)), parts, ">", width
    )


def _grouped(cx: Context, digits: ir.Expr, separator: str, style: str) -> ir.Expr:
    if style in (*_BASES, "f", "F", "%"):
        return op(O.GROUP, digits, ir.const(separator), 3 if _BASES.get(style, 10) == 10 else 4)
    digits = cx.share(digits, "digits")
    has_exponent = op(O.GE, op(O.FIND, digits, ir.const("E" if style.isupper() else "e"), 0), 0)
    return op(O.IF_ELSE, has_exponent, digits, op(O.GROUP, digits, ir.const(separator), 3))


def _floating_point(cx: Context, value: Value, style: str, parts: re.Match[str]) -> tuple[ir.Expr, ir.Expr]:
    """Whether a float is shown with a minus, and the rest, in a format that may have an exponent."""
    if parts["prefix"]:
        raise unsupported(f"the format {parts[0]!r}", "leave out the #")
    number = cx.share(as_float(cx, value)) if style else rounding.shown_as_it_is(cx, value)
    negative = op(O.LT, number, ir.const(0.0)) if parts["z"] else op(O.IS_SIGNED, number)
    return negative, rounding.text_of_size(
        cx, number, style, int(parts["places"]) if parts["places"] else None
    )


def _fixed_point(cx: Context, value: Value, style: str, parts: re.Match[str]) -> tuple[ir.Expr, ir.Expr]:
    """Whether a number is shown with a minus, and its digits."""
    if isinstance(value.type, types.AnyDecimal):
        if not parts["places"]:
            raise unsupported("this format with no precision", "say how many places to show, as in .2f")
        value = any_decimals.to_round(cx, value, int(parts["places"]) + (2 if style == "%" else 0))
    kind = value.type
    if not style and parts["places"]:
        raise unsupported("a precision with no type", f"write .{parts['places']}f")
    is_exact = isinstance(kind, types.Decimal | types.Quotient)
    if not style or (is_exact and not parts["places"]):
        if style == "%" or not isinstance(kind, types.Decimal) or not kind.is_padded:
            raise unsupported("this format with no precision", "say how many places to show, as in .2f")
        if not style:
            # This refuses a scale that Python would show with an exponent.
            cx.body(lambda: text_of(cx, value))
    places = int(parts["places"] or (getattr(kind, "scale", 0) if is_exact else 6))
    if is_exact:
        value = cx.shared(value)
        signs = [op(O.LT, each, scales.ZERO) if parts["z"] else op(O.IS_SIGNED, each) for each in value.parts]
        negative = op(O.NE, *signs) if isinstance(kind, types.Quotient) else signs[0]
        first = op(O.MUL, value.parts[0], scales.unit(0, 100)) if style == "%" else value.parts[0]
        size = Value(kind, tuple(op(O.ABS, each) for each in (first, *value.parts[1:])))
        shown = scales.number(scales.rounded(cx, size, places, decimal.ROUND_HALF_EVEN), is_padded=True).expr
    else:
        number = as_float(cx, value)
        number = cx.share(op(O.MUL, number, ir.const(100.0)) if style == "%" else number)
        negative = op(O.IS_SIGNED, number)
        if places > rounding.EXACT_PLACES:
            if parts["z"] or parts["group"]:
                raise unsupported(f"the format {parts[0]!r}", f"use at most {rounding.EXACT_PLACES} places")
            return negative, rounding.text_of_size(cx, number, "f", places)
        shown = rounding.as_decimal(cx, op(O.ABS, number), places)
    if parts["z"]:
        shown = cx.share(shown)
        negative = ir.all_of(negative, op(O.NE, shown, scales.ZERO))
    return negative, op(O.DIGITS, op(O.ABS, shown))


def _aligned(
    cx: Context, sign: ir.Expr, text: ir.Expr, parts: re.Match[str], usual: str, width: ir.Expr | None
) -> ir.Expr:
    if not parts["width"]:
        return concatenated(sign, text)
    align = parts["align"] or ("=" if parts["zero"] and usual == ">" else usual)
    fill = ir.const(parts["fill"] or ("0" if parts["zero"] else " "))
    sign, text = cx.share(sign, "sign"), cx.share(text, "text")
    spare = op(O.MAX, op(O.SUB, width or int(parts["width"]), op(O.ADD, op(O.LEN, sign), op(O.LEN, text))), 0)
    if align == "^":
        spare = cx.share(spare, "spare")
        before = op(O.SHR, spare, 1)
        after = op(O.SHR, op(O.ADD, spare, 1), 1)
        return concatenated(op(O.REPEAT, fill, before), sign, text, op(O.REPEAT, fill, after))
    pieces = [sign, text]
    pieces.insert(">=<".index(align), op(O.REPEAT, fill, spare))
    return concatenated(*pieces)


def _digits(number: ir.Expr, width: int) -> ir.Expr:
    return op(O.SLICE, op(O.DIGITS, op(O.ADD, number, 10**width)), 1, width)


def _named(number: ir.Expr, names: dict[int, str]) -> ir.Expr:
    return op(O.SWITCH, number, _EMPTY, *(ir.const(each) for pair in names.items() for each in pair))


def _drops_zeros() -> bool:
    """Whether the C library has `%-d`. That of Windows does not."""
    return sys.platform != "win32"


def _strftime(cx: Context, value: Value, pattern: str) -> ir.Expr:
    if value.type == types.TIME:
        value = Value(types.DATETIME, (op(O.COMBINE, ir.const(date(1900, 1, 1)), value.expr),))
    moment = cx.share(value.expr)

    def part(name: str) -> ir.Expr:
        has_it = value.type == types.DATETIME or name not in ("hour", "minute", "second", "microsecond")
        return dates.part(moment, name) if has_it else ir.ZERO

    def directive(code: str) -> ir.Expr:
        fields = {"m": "month", "d": "day", "H": "hour", "M": "minute", "S": "second", "V": "week"}
        match code:
            case _ if code in fields:
                return _digits(part(fields[code]), 2)
            case "Y":  # Whether it is padded depends on the C library, and on the version of Python.
                is_padded = ir.any_of(op(O.GE, part("year"), 1000), op(O.QUIRK, ir.const("pads_years")))
                return op(O.IF_ELSE, is_padded, _digits(part("year"), 4), op(O.DIGITS, part("year")))
            case _ if code in _SHORTHANDS:
                return _strftime(cx, Value(value.type, (moment,)), _SHORTHANDS[code])
            case _ if code[:1] == "-" and code[1:] in (*fields, "I", "j") and _drops_zeros():
                return op(O.DIGITS, op(O.PARSE, directive(code[1:])))
            case "u":
                return op(O.DIGITS, op(O.ADD, op(O.TRUNC_MOD, op(O.ADD, part("weekday"), 6), 7), 1))
            case "w":
                return op(O.DIGITS, part("weekday"))
            case "G":
                year = cx.share(
                    dates.METHODS[value.type, "isocalendar"](cx, Value(value.type, (moment,))).parts[0]
                )
                return op(O.DIGITS, op(O.NARROW, year, 1000, 10000))
            case "y":
                return _digits(op(O.TRUNC_MOD, part("year"), 100), 2)
            case "I":
                return _digits(op(O.ADD, op(O.TRUNC_MOD, op(O.ADD, part("hour"), 11), 12), 1), 2)
            case "p":
                return op(O.IF_ELSE, op(O.LT, part("hour"), 12), ir.const("AM"), ir.const("PM"))
            case "f":
                return _digits(part("microsecond"), 6)
            case "j":
                return _digits(op(O.ADD, part("yearday"), 1), 3)
            case "b" | "B":
                return _named(part("month"), {n: f"{date(2000, n, 1):%{code}}" for n in range(1, 13)})
            case "a" | "A":
                return _named(part("weekday"), {n % 7: f"{date.fromordinal(n):%{code}}" for n in range(1, 8)})
            case "%":
                return ir.const("%")
        raise unsupported(
            f"%{code} in a date's format", "use %Y %y %m %d %H %I %M %S %f %p %j %G %V %u %w %a %A %b %B"
        )

    pieces = re.split(r"%(-?.?)", pattern, flags=re.DOTALL)
    return concatenated(*(directive(each) if n % 2 else ir.const(each) for n, each in enumerate(pieces)))


def iso_text(cx: Context, value: Value, separator: ir.Expr, timespec: Value | None = None) -> ir.Expr:
    if value.type == types.DATE:
        return op(O.DIGITS, value.expr)
    value = cx.shared(value)
    return concatenated(op(O.DIGITS, op(O.TO_DATE, value.expr)), separator, _time_text(cx, value, timespec))


def _time_text(cx: Context, value: Value, timespec: Value | None = None) -> ir.Expr:
    wanted = constant_of(timespec, str, "the timespec") if timespec else "auto"
    if wanted not in ("auto", *_TIMESPECS):
        raise RefusalError("arguments", f"{wanted!r} is not a timespec", f"use {', '.join(_TIMESPECS)}")
    value = cx.shared(value)
    if wanted != "auto":
        return op(O.SLICE, _strftime(cx, value, "%H:%M:%S.%f"), 0, _TIMESPECS[wanted])
    is_whole = op(O.EQ, dates.part(value.expr, "microsecond"), 0)
    fraction = op(O.IF_ELSE, is_whole, _EMPTY, _strftime(cx, value, ".%f"))
    return concatenated(_strftime(cx, value, "%H:%M:%S"), fraction)


def _strftime_method(cx: Context, moment: Value, /, format: Value) -> Value:
    return text_value(_strftime(cx, moment, constant_of(format, str, "a format")))


def _isoformat(
    cx: Context, moment: Value, /, sep: Value | None = None, timespec: Value | None = None
) -> Value:
    separator = constant_of(sep, str, "the separator") if sep else "T"
    if len(separator) != 1:
        raise RefusalError("arguments", "the separator is one character", 'use "T" or " "')
    return text_value(iso_text(cx, moment, ir.const(separator), timespec))


BUILTINS: dict[object, Callable[..., Value]] = {format: _format}
DATE_METHODS: dict[tuple[types.Type, str], Callable[..., Value]] = {
    (types.DATE, "strftime"): _strftime_method,
    (types.DATETIME, "strftime"): _strftime_method,
    (types.DATE, "isoformat"): lambda cx, day: text_value(iso_text(cx, day, _EMPTY)),
    (types.DATETIME, "isoformat"): _isoformat,
    (types.TIME, "strftime"): _strftime_method,
    (types.TIME, "isoformat"): lambda cx, at, timespec=None: text_value(_time_text(cx, at, timespec)),
}
