"""Compares a field's declaration with that in the source which doomc 0.1.0 loaded, if that is still there.

The files are parsed, and never run.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from doomc.codegen.manifest.value_types import ValueType
from doomc.runtime.engines.source_map import SourceMap
from doomc.runtime.firebird import Database

from ..column_definitions import column_name
from ..registry.reader import recorded_map

_UNITS = frozenset({"Fixed", "Angle"})


class SourceClues:
    def __init__(self, database: Database, program: str, root: str) -> None:
        self._database, self._program, self._root = database, program, Path(root)

    def differs(self, tables: tuple[str, str], fields: tuple[str, str], new: ValueType) -> bool:
        """In what version 2 did not record. A wider integer, or a greater length, is no such change.

        The table and the field are each given by their old name and their new.
        """
        before, now = map(_declaration, self._definitions, tables, fields)
        if not (before and now):
            return False
        if new.kind == "int":
            return _UNITS.isdisjoint(_words(before)) != _UNITS.isdisjoint(_words(now))
        members_only = new.kind != "list"
        return _words(before, members_only=members_only) != _words(now, members_only=members_only)

    @cached_property
    def _definitions(self) -> tuple[dict[str, ast.AST], dict[str, ast.AST]]:
        """Those of the old source and of the new. There are none if the new has taken the old one's place."""
        root, old = self._root, recorded_map(self._database, self._program)
        places = (place for file in map(Path, old.files) for place in (file, *file.parents))
        was = next((place for place in places if place.name == root.name), root)
        try:
            if was != root and _is_as_loaded(old):
                return _defined_in(was), _defined_in(root)
        except (OSError, SyntaxError, ValueError, LookupError):
            pass  # It has gone, or is no longer what was loaded.
        return {}, {}


def _is_as_loaded(old: SourceMap) -> bool:
    texts = [Path(file).read_text(encoding="utf-8").splitlines() for file in old.files]
    return all(texts[file][number - 1].strip() == text for file, number, _, text in old.lines)


def _defined_in(root: Path) -> dict[str, ast.AST]:
    defined: dict[str, ast.AST] = {}
    for file in [root] if root.is_file() else sorted(root.rglob("*.py")):
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                defined[node.name] = node
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                defined[node.targets[0].id] = node.value
    return defined


def _declaration(defined: Mapping[str, ast.AST], table: str, field: str) -> list[ast.AST]:
    """A field's annotation, and the definitions that it leads to."""
    found: list[ast.AST] = [
        annotation
        for name, node in defined.items()
        if isinstance(node, ast.ClassDef) and _table_name(name) == table
        for declared, annotation in _annotations(node)
        if declared == field
    ]
    unseen = {name: node for name, node in defined.items() if not _is_table(node)}
    for reached in found:  # It grows meanwhile.
        inner: list[ast.AST] = [annotation for _, annotation in _annotations(reached)] or [reached]
        names = (each.id for part in inner for each in ast.walk(part) if isinstance(each, ast.Name))
        found += [unseen.pop(name) for name in dict.fromkeys(names) if name in unseen]
    return found


def _table_name(class_name: str) -> str:
    """As doomc 0.1.0 named a class's table."""
    return column_name(re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower().lstrip("_"))


def _is_table(node: ast.AST) -> bool:
    """A reference means the same whatever fields its table has."""
    return isinstance(node, ast.ClassDef) and any(ast.unparse(base).endswith("Row") for base in node.bases)


def _annotations(node: ast.AST) -> list[tuple[str, ast.expr]]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return [(ast.unparse(each.target), each.annotation) for each in body if isinstance(each, ast.AnnAssign)]


def _words(nodes: Iterable[ast.AST], *, members_only: bool = False) -> list[str]:
    """What they say, less methods, defaults and lengths."""
    lines = []
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            lines += [ast.unparse(each) for each in node.body if isinstance(each, ast.Assign)]
            declared = [] if members_only else _annotations(node)
            lines += [f"{name} {ast.unparse(annotation)}" for name, annotation in declared]
        elif not members_only:
            lines.append(ast.unparse(node))
    return re.findall(r"\w+", re.sub(r"MaxLen\(\w+\)|\bAnnotated\b", "", "\n".join(lines)))
