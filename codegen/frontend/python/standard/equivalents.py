"""Functions of the standard library for which support/ has a routine with the same parameters."""

from __future__ import annotations

import ast
import base64
import html
import inspect
import posixpath
import statistics
import textwrap
import zlib
from collections.abc import Callable
from typing import Any
from urllib import parse

from ..core import calls, expressions
from ..core.context import Context
from ..core.conversions import as_text, not_none
from ..core.refusals import RefusalError
from ..core.values import Operand, Value
from ..lists import making
from ..program import types
from ..support import addresses, averages, encodings, wrapping
from . import templates


def _same_names(theirs: object, ours: object, names: str) -> dict[object, Callable[..., Any]]:
    return {getattr(theirs, name): getattr(ours, name) for name in names.split()}


FUNCTIONS = {
    **_same_names(base64, encodings, "b64encode b64decode urlsafe_b64encode urlsafe_b64decode"),
    **_same_names(html, addresses, "escape"),
    **_same_names(int, encodings, "from_bytes"),
    **_same_names(parse, addresses, "quote quote_plus unquote unquote_plus"),
    **_same_names(posixpath, addresses, "basename dirname split splitext"),
    **_same_names(textwrap, wrapping, "wrap fill shorten"),
    **_same_names(zlib, encodings, "crc32"),
}
METHODS: dict[tuple[type, str], Callable[..., Any]] = {
    (types.Int, "to_bytes"): encodings.to_bytes,
    (types.Str, "swapcase"): wrapping.swapcase,
    (types.Str, "expandtabs"): wrapping.expandtabs,
}
_DECODERS = (encodings.b64decode, encodings.urlsafe_b64decode)
AVERAGES: dict[object, Callable[..., float]] = {
    statistics.mean: averages.mean_of_floats,
    statistics.median: averages.median_of_floats,
    **_same_names(statistics, averages, "fmean stdev pstdev"),
}
_OF_INTEGERS: dict[object, Callable[..., float]] = {
    statistics.mean: averages.mean_of_integers,
    statistics.median: averages.median_of_integers,
}
"""Those whose result may be an int."""


def call(cx: Context, routine: Callable[..., Any], node: ast.Call, *receiver: Operand) -> Value:
    given, named = calls.arguments(cx, list(receiver), node, {})
    matched = calls.match_arguments(cx, inspect.signature(routine), routine.__name__, given, named)
    values = [as_text(expressions.as_value(cx, each)) for each in matched]
    if routine in _DECODERS and isinstance(types.without_none(values[0].type), types.Str):
        values = [
            templates.expand(cx, "read(text)", read=encodings.ascii_bytes, text=not_none(cx, values[0]))
        ]
    return templates.call(cx, routine, *values)


def average(cx: Context, function: object, data: ast.expr, /) -> Value:
    items = making.collect(cx, data, None)
    assert isinstance(items.type, types.List)
    item = items.type.item
    if isinstance(item, types.Int):
        items = templates.expand(cx, "[int(n) for n in items]", items=items)
        if function in _OF_INTEGERS:
            return templates.call(cx, _OF_INTEGERS[function], items)
        return templates.call(cx, AVERAGES[function], templates.call(cx, averages.as_floats, items))
    if item == types.FLOAT:
        return templates.call(cx, AVERAGES[function], items)
    hint = "divide the sum yourself: `round(sum([price]) / len(items), 2)`, or convert each item with float()"
    raise RefusalError("type", f"this average takes ints or floats, not {types.describe(item)}", hint)
