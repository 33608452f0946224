"""Signs, in the SQL that doomc 0.1.0 loaded, that a field's type was not what it is now."""

from __future__ import annotations

import re
from collections.abc import Iterator

from doomc.codegen.ir.scalars import Kind
from doomc.codegen.manifest.value_types import ValueType

from ..catalogue import HAS_SOURCE, Catalogue, Key, stored
from .source_clues import SourceClues

_NAMED = re.compile(r"WHEN (\d+) THEN (?:CAST\()?'(\w+)'")
_INSERTED = re.compile(r"INSERT INTO (\S+) \((.*?)\) VALUES \((.*)\);")
_UPDATED = re.compile(r"UPDATE (\S+) SET (.*?) WHERE ")
_NESTED = re.compile(r"'[^']*'|\([^()']*\)")
_NAMES = r"CASE [\w$:.]*{}[\w$]* (WHEN .*?) END"
_SCALES = (
    r"SUBSTRING\([\w$:]*{}[\w$]* FROM .* FOR 19\) AS BIGINT\) \* 0\.(0*1)\b",
    r"TRUNC\(.* \* 1(0+)\);\n.*\b{}\b.*, 19\)",
)


class SqlClues:
    """The SQL of 0.1.0 never changes, so it can be read by its spelling."""

    def __init__(self, catalogue: Catalogue, source: SourceClues, table: Key, heir: Key) -> None:
        """`heir` is the table's name now."""
        self._catalogue, self._source, self._table, self._heir = catalogue, source, table, heir

    def contradict(self, names: tuple[str, str], column: str, new: ValueType) -> bool:
        """Whether the old SQL, or the old source, shows that the field had another type."""
        if new.kind == "int" and names[0] == "id":
            return False
        enums = [each for each in new.walk() if each.kind == "enum"]
        scales = (
            {part.low for _, part in new.inner.parts if part.kind is Kind.DECIMAL} if new.items else set()
        )
        if enums or scales:
            users = (key for key in self._catalogue.dependants(self._table, column) if key.kind in HAS_SOURCE)
            sql = "\n".join(self._catalogue.source(key) or "" for key in users)
            cases = _about(column if new.kind == "enum" else "", _NAMES, sql)
            if any(_names_others(cases, each) for each in enums):
                return True
            if new.kind == "enum" and self._stores_others(sql, column, new):
                return True
            used = {len(digits) for pattern in _SCALES for digits in _about(column, pattern, sql)}
            if used and scales - {0} and used.isdisjoint(scales):
                return True
        return self._source.differs((self._table.name, self._heir.name), names, new)

    def _stores_others(self, sql: str, column: str, new: ValueType) -> bool:
        """Whether `column = Enum.MEMBER`, quoted in a comment, was compiled to another number."""
        for line, statements in (each.partition("\n")[::2] for each in re.split(r"(?m)^ *-- ", sql)[1:]):
            given = re.findall(
                rf"(?i:\b{re.escape(column)}) ?= ?{re.escape(new.name)}\.(\w+)(?:[,)]|$)", line
            )
            writes = _writes(statements) if len(given) == 1 else ()
            numbers = {value for table, name, value in writes if (table, name) == (self._table, column)}
            if numbers and new.members.get(given[0]) not in numbers:
                return True
        return False


def _writes(sql: str) -> Iterator[tuple[Key, str, int]]:
    """The whole numbers that statements put in columns."""
    found = [
        (table, list(zip(names.split(", "), _flat(values).split(", "), strict=False)))
        for table, names, values in _INSERTED.findall(sql)
    ]
    found += (
        (table, re.findall(r"(\S+) = (\d+)(?:,|$)", _flat(sets))) for table, sets in _UPDATED.findall(sql)
    )
    for table, pairs in found:
        yield from (
            (Key.of("table", table), stored(name), int(value)) for name, value in pairs if value.isdigit()
        )


def _flat(sql: str) -> str:
    """Without its strings, and what it has in brackets."""
    while (shorter := _NESTED.sub("?", sql)) != sql:
        sql = shorter
    return sql


def _about(column: str, pattern: str, sql: str) -> list[str]:
    """A variable that holds a column has its name in its own."""
    return re.findall(pattern.format(re.escape(column)), sql, re.IGNORECASE)


def _names_others(cases: list[str], enum: ValueType) -> bool:
    """Whether `.name` gave its members for other numbers only."""
    found = [{name: int(number) for number, name in _NAMED.findall(case)} for case in cases]
    own = [names for names in found if names and names.keys() <= enum.members.keys()]
    return bool(own) and not any(names.items() <= enum.members.items() for names in own)
