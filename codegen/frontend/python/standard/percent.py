"""`"%5.2f" % x`, as the f-string that gives the same text."""

from __future__ import annotations

import re

from doomc.codegen import ir

from ..core.context import Context
from ..core.conversions import as_integer, not_none
from ..core.refusals import RefusalError, mismatch, unsupported
from ..core.values import Value, constant_of
from ..library import formats
from ..program import types
from . import templates

_FIELD = re.compile(
    r"%(?P<flags>[-+ #0]*)(?P<width>[0-9]*)(?P<places>\.[0-9]*)?[hlL]?(?P<type>.?)", re.DOTALL
)


def formatted(cx: Context, template: Value, arguments: Value) -> Value:
    format = constant_of(template, str, "a format")
    if isinstance(arguments.type, types.Optional) and types.is_tuple(arguments.type.inner):
        raise unsupported("% with a tuple that may be None", "unpack it, and use an f-string")
    given = cx.frozen(arguments).items() if types.is_tuple(arguments.type) else [cx.frozen(arguments)]
    fields = list(_FIELD.finditer(format))
    for field in fields:
        if field[0] != "%%" and (not field["type"] or field["type"] not in "srdiuxXofFeEgG"):
            raise unsupported(f"{field[0]} in a format", 'use an f-string: `f"{n:>5} {text}"`')
    if (wanted := sum(field[0] != "%%" for field in fields)) != len(given):
        message = f"this format takes {wanted} value(s), and is given {len(given)}"
        raise RefusalError("format", message, "give one for each field, and write %% for a percent sign")
    texts: list[ir.Expr] = []
    done, values = 0, iter(given)
    for field in fields:
        texts.append(ir.const(format[done : field.start()]))
        texts.append(ir.const("%") if field[0] == "%%" else cx.freeze(_field(cx, field, next(values)).expr))
        done = field.end()
    return formats.text_value(*texts, ir.const(format[done:]))


def _field(cx: Context, field: re.Match[str], value: Value) -> Value:
    flags, width, style = field["flags"], field["width"], field["type"]
    places = f".{int(field['places'][1:] or 0)}" if field["places"] else ""
    if style in "sr":
        return formats.field(cx, value, style, f"{'<' if '-' in flags else '>'}{width}{places}")
    value = not_none(cx, value)
    if isinstance(value.type, types.Str):
        raise mismatch("a number", value.type)
    if style in "fFeEgG":
        value = templates.expand(cx, "float(value)", value=value)
    elif places:
        raise unsupported(f"{field[0]} in a format", "pad with zeros by its width, as in %03d")
    elif style in "diu":
        value, style = templates.expand(cx, "int(value)", value=value), "d"
    else:
        value = as_integer(cx, value)
    sign = "+" if "+" in flags else " " if " " in flags else ""
    align, zero = ("<", "") if "-" in flags else ("", "0" if "0" in flags and width else "")
    return formats.field(
        cx, value, None, f"{align}{sign}{'#' if '#' in flags else ''}{zero}{width}{places}{style}"
    )
