"""Signs, in what doomc 0.1.0 left behind, that a field's type was not what it is now."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from doomc.codegen.ir.scalars import Kind
from doomc.codegen.layout import snake_case
from doomc.codegen.meanings import Meaning

from ..source_map import SourceMap
from .catalogue import HAS_SOURCE, Catalogue, Key, stored
from .columns import column_name
from .plans import Plan
from .registry import recorded_map

_NAMED = re.compile(r"WHEN (\d+) THEN (?:CAST\()?'(\w+)'")
_INSERTED = re.compile(r"INSERT INTO (\S+) \((.*?)\) VALUES \((.*)\);")
_UPDATED = re.compile(r"UPDATE (\S+) SET (.*?) WHERE ")
_NESTED = re.compile(r"'[^']*'|\([^()']*\)")
_NAMES = r"CASE [\w$:.]*{}[\w$]* (WHEN .*?) END"
_SCALES = (
    r"SUBSTRING\([\w$:]*{}[\w$]* FROM .* FOR 19\) AS BIGINT\) \* 0\.(0*1)\b",
    r"TRUNC\(.* \* 1(0+)\);\n.*\b{}\b.*, 19\)",
)


class Traces:
    """The SQL of 0.1.0 never changes, so it can be read by its spelling."""

    def __init__(self, catalogue: Catalogue, plan: Plan, table: Key) -> None:
        self._catalogue, self._plan, self._table = catalogue, plan, table

    def contradict(self, field: str, column: str, new: Meaning) -> bool:
        if new.kind == "int" and field == "id":
            return False
        enums = [each for each in new.walk() if each.kind == "enum"]
        scales = (
            {part.low for _, part in new.inner.parts() if part.kind is Kind.DECIMAL} if new.items else set()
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
        before, now = (self._declaration(field, files) for files in self._sources)
        return bool(before and now) and _differ(before, now, new)

    def _stores_others(self, sql: str, column: str, new: Meaning) -> bool:
        """Each statement follows its line of Python, as a comment."""
        for line, statements in (each.partition("\n")[::2] for each in re.split(r"(?m)^ *-- ", sql)[1:]):
            given = re.findall(
                rf"(?i:\b{re.escape(column)}) ?= ?{re.escape(new.name)}\.(\w+)(?:[,)]|$)", line
            )
            numbers = {
                value for table, name, value in _writes(statements) if (table, name) == (self._table, column)
            }
            if len(given) == 1 and numbers and new.members.get(given[0]) not in numbers:
                return True
        return False

    @cached_property
    def _sources(self) -> tuple[list[Path], list[Path]]:
        """The files of the old source and of the new, if both are there, in different places."""
        root, old = Path(self._plan.root), recorded_map(self._catalogue.database, self._plan.known_as)
        places = (place for file in map(Path, old.files) for place in (file, *file.parents))
        was = next((place for place in places if place.name == root.name), root)
        if was == root or not _is_as_loaded(old):
            return [], []
        return ([was], [root]) if root.is_file() else (sorted(was.rglob("*.py")), sorted(root.rglob("*.py")))

    def _declaration(self, field: str, files: list[Path]) -> list[ast.AST]:
        """A field's annotation, and the definitions that it leads to. The files are parsed, never run."""
        defined: dict[str, ast.AST] = {}
        for file in files:
            try:
                body = ast.parse(file.read_bytes()).body
            except (OSError, SyntaxError, ValueError):
                return []
            for node in body:
                if isinstance(node, ast.ClassDef):
                    defined[node.name] = node
                elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                    defined[node.targets[0].id] = node.value
        found: list[ast.AST] = [
            annotation
            for name, node in defined.items()
            if column_name(snake_case(name).lstrip("_") or "_") == self._table.name
            for declared, annotation in _annotations(node)
            if declared == field
        ]
        for reached in found:  # It grows meanwhile.
            inner: list[ast.AST] = [annotation for _, annotation in _annotations(reached)] or [reached]
            names = (each.id for part in inner for each in ast.walk(part) if isinstance(each, ast.Name))
            found += [defined.pop(name) for name in dict.fromkeys(names) if name in defined]
        return found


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


def _annotations(node: ast.AST) -> list[tuple[str, ast.expr]]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return [(ast.unparse(each.target), each.annotation) for each in body if isinstance(each, ast.AnnAssign)]


def _about(column: str, pattern: str, sql: str) -> list[str]:
    """A variable that holds a column has its name in its own."""
    return re.findall(pattern.format(re.escape(column)), sql, re.IGNORECASE)


def _names_others(cases: list[str], enum: Meaning) -> bool:
    """Whether `.name` gave its members for other numbers only."""
    found = [{name: int(number) for number, name in _NAMED.findall(case)} for case in cases]
    own = [names for names in found if names and names.keys() <= enum.members.keys()]
    return bool(own) and not any(names.items() <= enum.members.items() for names in own)


def _is_as_loaded(old: SourceMap) -> bool:
    try:
        texts = [Path(file).read_text(encoding="utf-8").splitlines() for file in old.files]
        return all(texts[file][number - 1].strip() == text for file, number, _, text in old.lines)
    except (OSError, ValueError, LookupError):
        return False


def _differ(before: list[ast.AST], now: list[ast.AST], new: Meaning) -> bool:
    """In what version 2 did not record. A wider integer, or a new field of a record, is no such change."""
    if new.kind == "int":
        was, units = ({"Fixed", "Angle"} & set(_words(each)) for each in (before, now))
        return was != units and bool(new.unit) != bool(was)
    ignored = {"Annotated", "None"}
    old, current = (
        [word for word in _words(each, members_only=new.kind != "list") if word not in ignored]
        for each in (before, now)
    )
    return old != current


def _words(nodes: list[ast.AST], *, members_only: bool = False) -> list[str]:
    """What they say, less methods, defaults and lengths."""
    lines = []
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            lines += [ast.unparse(each) for each in node.body if isinstance(each, ast.Assign)]
            declared = [] if members_only else _annotations(node)
            lines += [f"{name} {ast.unparse(annotation)}" for name, annotation in declared]
        elif not members_only:
            lines.append(ast.unparse(node))
    return re.findall(r"\w+", re.sub(r"MaxLen\(\w+\)", "", "\n".join(lines)))
