"""The few stored objects that a program's routines lean on: its exception, two checks, and long constants."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal

from doomc.codegen import ir

from ..naming import public, sql_type

LONGEST_INLINE = 400
"""Longer bytes are written once, in a stored function. A constant table, which has a note, is not."""
_MESSAGE = ir.Scalar(ir.Kind.STR, 0, 255)
_PRINTABLE = frozenset(range(32, 127)) - set(b"'^")


def text_literal(value: str | bytes) -> str:
    """A literal that holds no quote, terminator or line break, whatever the text."""
    data = value.encode() if isinstance(value, str) else value
    if isinstance(value, str):
        return f"'{value}'" if _PRINTABLE.issuperset(data) else f"_utf8 x'{data.hex()}'"
    return f"_octets '{data.decode()}'" if data and _PRINTABLE.issuperset(data) else f"x'{data.hex()}'"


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
        return f"TIMESTAMP '{value.isoformat(' ', 'microseconds')[:-2]}'"
    if isinstance(value, date):
        return f"DATE '{value}'"
    return "NULL" if value is None else str(value).upper()


class Support:
    """Names the support objects, and notes which are used."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.exception = self.name("error")
        self.functions: dict[str, str] = {}

    def name(self, what: str) -> str:
        return public(f"{self.program}${what}")

    def _define(self, what: str, signature: str, *body: str) -> str:
        name = self.name(what)
        self.functions[name] = "\n".join(
            [
                f"CREATE OR ALTER FUNCTION {name}{signature}",
                "AS",
                "BEGIN",
                *(f"  {line}" for line in body),
                "END",
            ]
        )
        return name

    def library(self, what: str, write: Callable[[], str]) -> str:
        """A function of text.py. `write` gives all that follows its name."""
        name = self.name(what)
        if name not in self.functions:
            self.functions[name] = f"CREATE OR ALTER FUNCTION {name} {write()}"
        return name

    def overflow(self) -> str:
        failure = f"EXCEPTION {self.exception} 'OverflowError: a value outgrew its type';"
        return self._define("overflow", " RETURNS BOOLEAN", failure)

    def outgrown(self) -> str:
        """The same, with a message of the caller's."""
        failure = f"EXCEPTION {self.exception} 'OverflowError: ' || message;"
        return self._define("outgrown", f" (message {sql_type(_MESSAGE)}) RETURNS BOOLEAN", failure)

    def index(self) -> str:
        """Called for an index that is not plainly inside its sequence."""
        return self._define(
            "index",
            " (wanted BIGINT, items BIGINT) RETURNS INTEGER",
            "IF (wanted < 0 AND wanted + items >= 0) THEN RETURN wanted + items;",
            f"EXCEPTION {self.exception} 'IndexError: index out of range';",
        )

    def whole(self) -> str:
        """Converts a large double with no fraction exactly, half of its bits at a time."""
        high = "TRUNC(x / 4294967296e0)"
        return self._define(
            "whole",
            " (x DOUBLE PRECISION) RETURNS BIGINT",
            f"RETURN CAST({high} AS BIGINT) * 4294967296 + CAST(x - {high} * 4294967296e0 AS BIGINT);",
        )

    def constant(self, value: ir.Const) -> str:
        assert isinstance(value.value, bytes)
        what = hashlib.sha256(value.value).hexdigest()[:8]
        return self._define(
            f"data${what}", f" RETURNS {sql_type(value.type)}", f"RETURN {text_literal(value.value)};"
        )
