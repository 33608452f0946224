"""`datetime.strptime`. CPython turns a format into a regular expression, and this matches that same one."""

from __future__ import annotations

import ast
import calendar
import importlib
import re
import warnings
from collections.abc import Sequence
from datetime import date, datetime

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import comparisons, constants, expressions
from ..core.context import Context
from ..core.conversions import as_text, coerce, not_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import Value, integer
from ..program import types
from . import known, regexes, templates

_NUMBERS = {"Y": "year", "m": "month", "d": "day", "H": "hour", "M": "minute", "S": "second", "j": "yearday"}
_NAMES: dict[str, Sequence[str]] = {
    "b": calendar.month_abbr[:],
    "B": calendar.month_name[:],
    "a": calendar.day_abbr[:],
    "A": calendar.day_name[:],
}
_DIRECTIVES = "YymdHIMSfpjaAbB%"
_START = {"year": 1900, "month": 1, "day": 1, "hour": 0, "minute": 0, "second": 0, "microsecond": 0}


def parse(cx: Context, text: ast.expr, format: ast.expr, /) -> Value:
    """The format may be any of a few constants, as in a loop that tries each."""
    formats = list(dict.fromkeys(known.options(cx, format)))
    if not formats or not all(isinstance(each, str) for each in formats):
        formats = [known.constant(cx, format, str, "a format")]
    given, chosen = expressions.values(cx, [text, format])
    given = cx.frozen(coerce(cx, as_text(not_none(cx, given)), types.Str()), "text")
    chosen = cx.shared(chosen)

    def by_one_of(first: str, *others: str) -> Value:
        if not others:
            return _parse(cx, given, first)
        is_first = comparisons.equal(cx, chosen, constants.value_of(cx, first))
        return expressions.choose(cx, is_first, lambda: _parse(cx, given, first), lambda: by_one_of(*others))

    return by_one_of(*formats)


def _pattern_for(format: str) -> re.Pattern[str]:
    codes = re.findall(r"%(.?)", format, flags=re.DOTALL)
    for code in codes:
        if code == "V":
            hint = "read the numbers with int(), for `date.fromisocalendar(2024, n, 1)`"
            raise unsupported("%V in a format to parse", hint)
        if not code or code not in _DIRECTIVES:
            listed = " ".join(f"%{each}" for each in _DIRECTIVES)
            raise unsupported(f"%{code} in a format to parse", f"use {listed}, and cut other parts off first")
    if "j" in codes and set(codes) & set("mdbB") and not set(codes) & set("Yy"):
        raise unsupported(
            "%j with a month or a day, and no year", "parse one of them, and cut the other off first"
        )
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            pattern: re.Pattern[str] = importlib.import_module("_strptime").TimeRE().compile(format)
    except (re.error, ValueError) as error:
        raise RefusalError(
            "format", f"Python refuses this format: {error}", "use each directive once"
        ) from error
    return pattern


def _parse(cx: Context, text: Value, format: str) -> Value:
    pattern = _pattern_for(format)
    found = regexes.first_match(cx, pattern, text, "match", format)
    match = regexes.required(cx, found, f"time data does not match format {format!r}")
    end = regexes.span(cx, match).parts[1]
    cx.fail("ValueError", "unconverted data remains", when=op(O.NE, end, op(O.LEN, text.expr)))
    pieces = {code: regexes.group(cx, match, integer(ir.const(n))) for code, n in pattern.groupindex.items()}
    fields: dict[str, object] = dict(_START)
    for code, piece in pieces.items():
        if code != "p":
            name, number = _field(cx, code, piece, pieces.get("p"))
            fields[name] = cx.frozen(number, name)
    if "yearday" in fields:
        source = "date.fromordinal(date(year, 1, 1).toordinal() + yearday - 1)"
        day = cx.frozen(templates.expand(cx, source, date=date, **fields))
        fields |= {name: templates.expand(cx, f"day.{name}", day=day) for name in ("year", "month", "day")}
    return templates.expand(cx, f"datetime({', '.join(_START)})", datetime=datetime, **fields)


def _field(cx: Context, code: str, piece: Value, half: Value | None) -> tuple[str, Value]:
    if code in _NAMES:
        # Ignoring case, the pattern also takes a few letters that lower() leaves alone.
        numbers = {name.lower(): number for number, name in enumerate(_NAMES[code]) if name}
        number = cx.shared(
            templates.expand(cx, "numbers.get(piece.lower(), -1)", numbers=numbers, piece=piece)
        )
        cx.fail("ValueError", "unknown name of a month or a day", when=op(O.LT, number.expr, 0))
        return "month" if code in "bB" else "weekday", number
    name, source = {
        "y": ("year", "(int(piece) + 31) % 100 + 1969"),
        "I": ("hour", "int(piece) % 12 + (12 if half.lower() == 'pm' else 0)"),
        "f": ("microsecond", "int(piece.ljust(6, '0'))"),
    }.get(code) or (_NUMBERS[code], "int(piece)")
    return name, templates.expand(cx, source, piece=piece, half=half or "")
