"""The methods of `str`."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.type_rules import DASH, SPACES

from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import as_integer, as_text, assume_not_none, coerce, is_none, not_none
from ..core.refusals import mismatch, unsupported
from ..core.values import NONE, Value, boolean, integer, tuple_of
from ..program import types
from ..standard import small_functions
from . import sequences

_STR = types.Str()
_EMPTY, _BLANK = ir.const(""), ir.const(" ")
_ALL = integer(ir.const(-1))
_PLAIN_INTEGER = ir.const(b" {0,4}" + DASH + b"?[0-9]{1,18} {0,4}")
"""What CAST reads as Python does."""


def _text(cx: Context, value: Value) -> ir.Expr:
    value = as_text(not_none(cx, value))
    if not isinstance(value.type, types.Str):
        raise mismatch("str", value.type)
    return cx.share(value.expr, "text")


def _result(*texts: ir.Expr) -> Value:
    return Value(_STR, (functools.reduce(functools.partial(op, O.CONCAT), texts),))


def _from(text: ir.Expr, start: ir.Expr) -> ir.Expr:
    return op(O.SLICE, text, op(O.MAX, start, 0), op(O.LEN, text))


def _is_empty(text: ir.Expr) -> ir.Expr:
    return ir.FALSE if text.type.low else op(O.EQ, op(O.LEN, text), 0)


def _with_or_without(cx: Context, argument: Value, lower: Callable[[Value], Value]) -> Value:
    """A method to which None means that the argument is left out."""
    given = cx.shared(argument)
    return expressions.choose(cx, is_none(given), lambda: lower(NONE), lambda: lower(assume_not_none(given)))


def _strip(cx: Context, whole: Value, chars: Value = NONE, /, *, sides: tuple[bool, bool]) -> Value:
    if isinstance(chars.type, types.Optional):
        whole = cx.shared(whole)
        return _with_or_without(cx, chars, lambda given: _strip(cx, whole, given, sides=sides))
    unwanted = ir.const(SPACES) if chars.type == types.NOTHING else _text(cx, chars)
    return _result(op(O.STRIP, whole.expr, unwanted, *map(ir.const, sides)))


def _replace(cx: Context, whole: Value, old: Value, new: Value, count: Value = _ALL, /) -> Value:
    text, before, after = (_text(cx, each) for each in (whole, old, new))
    if count.parts == (ir.ONE,):
        at = cx.share(op(O.FIND, text, before, 0), "found")
        changed = op(O.SPLICE, text, op(O.MAX, at, 0), op(O.LEN, before), after)
        return _result(op(O.IF_ELSE, op(O.LT, at, 0), text, changed))
    if count.parts != _ALL.parts:
        raise unsupported("replace() with a count other than 1", "loop over the places that find() gives")
    replaced = _result(op(O.REPLACE, text, before, after))
    if before.type.low:
        return replaced
    return expressions.choose(
        cx, _is_empty(before), lambda: _result(op(O.WEAVE, text, after)), lambda: replaced
    )


def _occurrences(text: ir.Expr, part: ir.Expr) -> ir.Expr:
    removed = op(O.SUB, op(O.LEN, text), op(O.LEN, op(O.REPLACE, text, part, _EMPTY)))
    return op(O.TRUNC_DIV, op(O.MAX, removed, 0), op(O.MAX, op(O.LEN, part), 1))


def _count(cx: Context, whole: Value, sub: Value, /) -> Value:
    text, part = _text(cx, whole), _text(cx, sub)
    return integer(op(O.IF_ELSE, _is_empty(part), op(O.ADD, op(O.LEN, text), 1), _occurrences(text, part)))


def _find(cx: Context, whole: Value, sub: Value, start: Value = NONE, end: Value = NONE, /) -> Value:
    first = None if start.type == types.NOTHING else sequences.bound_of(cx, start, is_stop=False)
    last = None if end.type == types.NOTHING else sequences.bound_of(cx, end, is_stop=True)
    return sequences.find(cx, whole, sub, (first, last))


def _rfind(cx: Context, whole: Value, sub: Value, /) -> Value:
    text, part = _text(cx, whole), _text(cx, sub)
    at = cx.share(op(O.FIND, op(O.REVERSE, text), op(O.REVERSE, part), 0), "found")
    return integer(
        op(O.IF_ELSE, op(O.LT, at, 0), -1, op(O.SUB, op(O.SUB, op(O.LEN, text), op(O.LEN, part)), at))
    )


def _or_raise(search: Callable[..., Value]) -> Callable[..., Value]:
    @functools.wraps(search)
    def lower(cx: Context, *arguments: Value) -> Value:
        at = cx.shared(search(cx, *arguments), "found")
        cx.fail("ValueError", "substring not found", when=op(O.LT, at.expr, 0))
        return at

    return lower


def _has_end(text: ir.Expr, part: ir.Expr, *, at_start: bool) -> ir.Expr:
    size = op(O.LEN, part)
    first = ir.ZERO if at_start else op(O.MAX, op(O.SUB, op(O.LEN, text), size), 0)
    return op(O.EQ, op(O.SLICE, text, first, size), part)


def _ends(cx: Context, whole: Value, wanted: Value, /, *, at_start: bool) -> Value:
    text, options = _text(cx, whole), wanted.items() if isinstance(wanted.type, types.Tuple) else [wanted]
    return boolean(ir.any_of(*(_has_end(text, _text(cx, each), at_start=at_start) for each in options)))


def _remove(cx: Context, whole: Value, unwanted: Value, /, *, at_start: bool) -> Value:
    text, part = _text(cx, whole), _text(cx, unwanted)
    kept = op(O.MAX, op(O.SUB, op(O.LEN, text), op(O.LEN, part)), 0)
    rest = op(O.SLICE, text, op(O.LEN, part) if at_start else 0, kept)
    return _result(op(O.IF_ELSE, _has_end(text, part, at_start=at_start), rest, text))


def _spare(cx: Context, text: ir.Expr, width: Value) -> ir.Expr:
    wanted = op(O.MAX, as_integer(cx, width).expr, 0)
    return cx.share(op(O.MAX, op(O.SUB, wanted, op(O.LEN, text)), 0), "spare")


def _justify(
    cx: Context, whole: Value, width: Value, fillchar: Value | None = None, /, *, side: str
) -> Value:
    text, fill, width = _text(cx, whole), _text(cx, fillchar) if fillchar else _BLANK, cx.shared(width)
    cx.fail("TypeError", "the fill must be one character", when=op(O.NE, op(O.LEN, fill), 1))
    spare = _spare(cx, text, width)
    if side != "center":
        padding = op(O.REPEAT, fill, spare)
        return _result(text, padding) if side == "left" else _result(padding, text)
    # Python puts an odd one on the left if the width is odd.
    odd = op(O.BIT_AND, as_integer(cx, width).expr, 1)
    before, after = (op(O.SHR, op(O.ADD, spare, extra), 1) for extra in (odd, op(O.SUB, 1, odd)))
    return _result(op(O.REPEAT, fill, before), text, op(O.REPEAT, fill, after))


def _zfill(cx: Context, whole: Value, width: Value, /) -> Value:
    text = _text(cx, whole)
    is_signed = ir.any_of(*(_has_end(text, ir.const(sign), at_start=True) for sign in "+-"))
    zeros = op(O.REPEAT, ir.const("0"), _spare(cx, text, width))
    at = cx.share(op(O.IF_ELSE, is_signed, 1, 0))
    return _result(op(O.SLICE, text, 0, at), zeros, _from(text, at))


def _separator(cx: Context, sep: Value) -> ir.Expr:
    separator = _text(cx, sep)
    cx.fail("ValueError", "empty separator", when=_is_empty(separator))
    return separator


def _partition(cx: Context, whole: Value, sep: Value, /, *, last: bool) -> Value:
    text, separator = _text(cx, whole), _separator(cx, sep)
    at = cx.share((_rfind if last else _find)(cx, _result(text), _result(separator)).expr, "found")
    absent = (_EMPTY, _EMPTY, text) if last else (text, _EMPTY, _EMPTY)
    found = (
        op(O.SLICE, text, 0, op(O.MAX, at, 0)),
        separator,
        _from(text, op(O.ADD, at, op(O.LEN, separator))),
    )
    return tuple_of(
        [_result(op(O.IF_ELSE, op(O.LT, at, 0), *pair)) for pair in zip(absent, found, strict=True)]
    )


def _split(cx: Context, whole: Value, /, sep: Value = NONE, maxsplit: Value = _ALL) -> Value:
    if isinstance(sep.type, types.Optional):
        whole = cx.shared(whole)
        return _with_or_without(cx, sep, lambda given: _split(cx, whole, given, maxsplit))
    if sep.type == types.NOTHING:
        if maxsplit.parts != _ALL.parts:
            return small_functions.first_words(cx, whole, maxsplit)
        text = cx.share(op(O.SQUEEZE, whole.expr), "words")
        words = op(O.IF_ELSE, _is_empty(text), 0, op(O.ADD, _occurrences(text, _BLANK), 1))
        return Value(types.Pieces(), (text, _BLANK, words))
    text, separator = _text(cx, whole), _separator(cx, sep)
    cuts, most = _occurrences(text, separator), cx.share(as_integer(cx, maxsplit).expr)
    if most != _ALL.expr:
        cuts = op(O.MIN, cuts, op(O.IF_ELSE, op(O.LT, most, 0), text.type.high, op(O.MAX, most, 0)))
    return Value(types.Pieces(), (text, separator, op(O.ADD, cuts, 1)))


def join(cx: Context, separator: Value, items: ast.expr) -> Value:
    between = cx.freeze(separator.expr, "separator")
    result, gap = cx.variables("joined", _STR), cx.names.var("gap", between.type.join(_EMPTY.type))
    cx.emit(ir.Assign(result.vars[0], _EMPTY), ir.Assign(gap, _EMPTY))

    def add(item: Value) -> None:
        cx.write(result, coerce(cx, _result(result.vars[0], gap, _text(cx, item)), _STR))
        cx.emit(ir.Assign(gap, between))

    iteration.elements(cx, items, add, is_eager=True)
    return cx.frozen(cx.read(result))


def parse_integer(cx: Context, value: Value) -> Value:
    """`int(text)`."""
    text = cx.share(value.expr, "text")
    return expressions.choose(
        cx,
        op(O.SIMILAR, text, _PLAIN_INTEGER),
        lambda: integer(op(O.PARSE, text)),
        lambda: _parse_any_integer(cx, text),
    )


def _parse_any_integer(cx: Context, given: ir.Expr) -> Value:
    spaces = "".join(each for each in SPACES if not "\x1c" <= each <= "\x1f")
    # This is worked out twice, as a local that may hold any text would slow every call.
    text = op(O.STRIP, given, ir.const(spaces), ir.TRUE, ir.TRUE)
    cx.fail("ValueError", "invalid literal for int()", when=ir.negate(op(O.IS_CLASS, text, ir.const("int"))))
    return integer(op(O.PARSE, op(O.PLAIN_DIGITS, text)))


def _case(method: str) -> Callable[..., Value]:
    return lambda _, whole: _result(op(O.MAP_CASE, whole.expr, ir.const(method)))


def _test(method: str) -> Callable[..., Value]:
    return lambda _, whole: boolean(op(O.IS_CLASS, whole.expr, ir.const(method)))


_CLASSES = ("isalpha", "isalnum", "isdigit", "isdecimal", "isnumeric", "isspace", "isupper", "islower")
METHODS: dict[str, Callable[..., Value]] = {
    **{name: _case(name) for name in ("upper", "lower", "casefold", "title", "capitalize")},
    **{name: _test(name) for name in _CLASSES},
    "isascii": lambda _, whole: boolean(op(O.IS_ASCII, whole.expr)),
    "strip": functools.partial(_strip, sides=(True, True)),
    "lstrip": functools.partial(_strip, sides=(True, False)),
    "rstrip": functools.partial(_strip, sides=(False, True)),
    "replace": _replace,
    "count": _count,
    "find": _find,
    "rfind": _rfind,
    "index": _or_raise(_find),
    "rindex": _or_raise(_rfind),
    "startswith": functools.partial(_ends, at_start=True),
    "endswith": functools.partial(_ends, at_start=False),
    "removeprefix": functools.partial(_remove, at_start=True),
    "removesuffix": functools.partial(_remove, at_start=False),
    "ljust": functools.partial(_justify, side="left"),
    "rjust": functools.partial(_justify, side="right"),
    "center": functools.partial(_justify, side="center"),
    "zfill": _zfill,
    "partition": functools.partial(_partition, last=False),
    "rpartition": functools.partial(_partition, last=True),
    "split": _split,
}
