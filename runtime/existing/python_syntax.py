"""Python's names, types and constants for those of SQL."""

from __future__ import annotations

import keyword
import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal, InvalidOperation

from doomc.codegen.ir.scalars import MAX_BYTES, MAX_CHARACTERS

from .schema import SqlType

_SIMPLE = {
    "SMALLINT": "i16",
    "INTEGER": "i32",
    "BIGINT": "int",
    "FLOAT": "float",
    "DOUBLE PRECISION": "float",
    "BOOLEAN": "bool",
    "DATE": "date",
    "TIME": "time",
    "TIMESTAMP": "datetime",
    "TIMESTAMP WITH TIME ZONE": "AwareDatetime",
}
_ZEROS = {
    "float": "float",
    "bool": "bool",
    "date": "date.today",
    "datetime": "datetime.now",
    "time": "time",
    "AwareDatetime": "lambda: datetime.now(UTC)",
}
_PLAIN_IN_SQL = re.compile(r"[A-Z][A-Z0-9_$]*")


class Names:
    """Hands out identifiers that differ from one another and from those that are taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {*taken, *keyword.kwlist}

    def _fresh(self, name: str, prefix: str) -> str:
        name = (
            name
            if name[:1].isalpha() and name.isidentifier()
            else prefix + name.encode("ascii", "ignore").decode()
        )
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def snake(self, name: str) -> str:
        return self._fresh("_".join(word.lower() for word in _words(name)), "n")

    def camel(self, name: str, suffix: str = "") -> str:
        return self._fresh("".join(word.capitalize() for word in _words(name)) + suffix, "T")


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return re.findall(r"[^\W_]+", spaced)


def text(value: str) -> str:
    """A string literal, in double quotes where that needs no escapes."""
    shown = repr(value)
    return f'"{shown[1:-1]}"' if not {'"', "'"} & set(value) else shown


def sql_name(*names: str) -> str:
    """A literal that the language reads as this name of the catalogue. A packaged routine has two."""
    spelled = (
        each if _PLAIN_IN_SQL.fullmatch(each) else '"' + each.replace('"', '""') + '"' for each in names
    )
    return text(".".join(spelled))


def annotation(kind: SqlType) -> str | None:
    """None for a type that the language does not have."""
    if kind.is_decimal:
        return f"Annotated[Decimal, Numeric({kind.size}, {kind.scale})]"
    if kind.name not in ("CHAR", "VARCHAR", "BLOB"):
        return _SIMPLE.get(kind.name)
    if kind.name == "BLOB":
        return "Blob" if kind.is_binary else "TextBlob"
    if kind.is_binary:
        return f"Annotated[bytes, MaxLen({min(kind.size, MAX_BYTES)})]"
    length = min(kind.size, MAX_CHARACTERS)
    return f"Annotated[str, {'Char' if kind.name == 'CHAR' else 'MaxLen'}({length})]"


def constant(source: str, kind: SqlType) -> str | None:
    """A column's default as Python, if it is a constant."""
    simple = _SIMPLE.get(kind.name)
    quoted = re.fullmatch(r"(?is)(?:date|time|timestamp|_\w+)?\s*'((?:[^']|'')*)'", source)
    body = quoted[1].replace("''", "'") if quoted else source
    if source.upper() == "NULL":
        return "None"
    try:
        if kind.is_decimal:
            number = Decimal(body)
            return f'Decimal("{number:.{kind.scale}f}")' if number == round(number, kind.scale) else None
        if simple in ("date", "datetime"):
            moment = datetime.fromisoformat(body)
            shown = repr(date(*moment.timetuple()[:3]) if simple == "date" else moment)
            return shown.removeprefix("datetime.")
        if simple == "AwareDatetime":
            return None
        if simple == "time":
            return repr(time.fromisoformat(body)).removeprefix("datetime.")
        if simple == "bool":
            return {"TRUE": "True", "FALSE": "False"}.get(body.upper())
        if simple:
            return repr(float(body) if simple == "float" else int(body))
    except (ValueError, InvalidOperation):
        return None
    if not quoted:
        return None
    return repr(body.encode()) if kind.is_binary else text(body.rstrip(" ") if kind.name == "CHAR" else body)


def stand_in(kind: SqlType) -> str:
    """What Python calls for a default that only the database can work out."""
    if kind.is_decimal:
        return "Decimal"
    if kind.name in _SIMPLE:
        return _ZEROS.get(_SIMPLE[kind.name], "int")
    return "bytes" if kind.is_binary else "str"
