"""Constants as SQL literals."""

from __future__ import annotations

from datetime import date, datetime, time
from decimal import Decimal

from .. import ir

_LINE = 90
"""The characters on each line of a long literal. Items of most widths divide it evenly."""
_PRINTABLE = frozenset(range(32, 127)) - set(b"'^")


def text_literal(value: str | bytes) -> str:
    """A literal that holds no quote, terminator or line break, whatever the text."""
    data = value.encode() if isinstance(value, str) else value
    if isinstance(value, str):
        return f"'{value}'" if _PRINTABLE.issuperset(data) else f"_utf8 x'{data.hex()}'"
    return f"_octets '{data.decode()}'" if data and _PRINTABLE.issuperset(data) else f"x'{data.hex()}'"


def long_literal(value: str | bytes) -> str:
    """A literal of several lines, the first of which is empty. Firebird joins the quoted parts."""
    prefix, text, _ = text_literal(value).split("'")
    lines = (f"'{text[start : start + _LINE]}'" for start in range(0, len(text), _LINE))
    return f"\n  {prefix}" + "\n  ".join(lines)


def literal(constant: ir.Const) -> str:
    """A constant where only a literal may stand: as the default of a column or parameter."""
    value = constant.value
    if isinstance(value, str | bytes):
        return text_literal(value)
    if isinstance(value, float):
        return f"{value:.17e}"
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, datetime):
        text = value.isoformat(" ", "microseconds")
        return f"TIMESTAMP '{f'{text[:24]} {text[26:]}'.rstrip()}'"
    if isinstance(value, time):
        return f"TIME '{value.isoformat('microseconds')[:-2]}'"
    if isinstance(value, date):
        return f"DATE '{value}'"
    return "NULL" if value is None else str(value).upper()
