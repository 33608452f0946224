"""What the comparison needs to know of the copy's tables, triggers and sequences."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from doomc.codegen.manifest import Manifest
from doomc.codegen.psql.naming import public, stored_name
from doomc.runtime.firebird import Database

_TRIGGERS = """
    SELECT TRIM(TRAILING FROM rdb$trigger_name), TRIM(TRAILING FROM rdb$relation_name) FROM rdb$triggers
    WHERE COALESCE(rdb$system_flag, 0) = 0 AND COALESCE(rdb$trigger_inactive, 0) = 0"""
_FOREIGN_KEYS = """
    SELECT TRIM(TRAILING FROM child.rdb$index_name), TRIM(TRAILING FROM child.rdb$relation_name),
      TRIM(TRAILING FROM parent.rdb$relation_name),
      TRIM(TRAILING FROM own.rdb$field_name), TRIM(TRAILING FROM other.rdb$field_name)
    FROM rdb$indices child
    JOIN rdb$indices parent ON parent.rdb$index_name = child.rdb$foreign_key
    JOIN rdb$index_segments own ON own.rdb$index_name = child.rdb$index_name
    JOIN rdb$index_segments other
      ON other.rdb$index_name = parent.rdb$index_name AND other.rdb$field_position = own.rdb$field_position"""
_TABLES = """
    SELECT rdb$relation_id, TRIM(TRAILING FROM rdb$relation_name) FROM rdb$relations
    WHERE COALESCE(rdb$system_flag, 0) = 0 AND rdb$relation_type = 0"""
_VIEWS = """
    SELECT TRIM(TRAILING FROM rdb$view_name), TRIM(TRAILING FROM rdb$relation_name) FROM rdb$view_relations"""
_SEQUENCES = "SELECT TRIM(TRAILING FROM rdb$generator_name) FROM rdb$generators WHERE rdb$system_flag <> 1"
_DEPENDENCIES = """
    SELECT TRIM(TRAILING FROM rdb$dependent_name),
      TRIM(TRAILING FROM COALESCE(rdb$package_name, rdb$depended_on_name)) FROM rdb$dependencies"""
_SOURCES = " UNION ALL ".join(
    f"SELECT TRIM(TRAILING FROM rdb${kind}_name), CAST(rdb${source} AS BLOB) FROM rdb${kind}s "
    f"WHERE CAST(rdb${source} AS BLOB CHARACTER SET NONE) CONTAINING 'EXTERNAL'"
    for kind, source in [
        ("trigger", "trigger_source"),
        ("procedure", "procedure_source"),
        ("function", "function_source"),
        ("package", "package_body_source"),
    ]
)

ForeignKey = tuple[str, str, list[tuple[str, str]]]
"""The table that refers, the table referred to, and each pair of their columns."""


def table_names(manifest: Manifest) -> dict[str, str]:
    """The catalogue's name for each of a program's tables and states."""
    return {
        name: table.existing.name if table.existing else stored_name(public(table.sql_name))
        for name, table in (manifest.tables | manifest.states).items()
    }


def _reached(graph: Mapping[str, Iterable[str]], roots: Iterable[str]) -> set[str]:
    found, pending = set(), list(roots)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += graph.get(name, ())
    return found


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.tables: dict[int, str] = dict(database.execute(_TABLES))
        self.triggers: dict[str, str | None] = dict(database.execute(_TRIGGERS))
        """The table of each of the user's active triggers."""
        self.sequences: list[str] = [name for (name,) in database.execute(_SEQUENCES)]
        self.views: dict[str, list[str]] = defaultdict(list)
        for view, table in database.execute(_VIEWS):
            self.views[view].append(table)
        keys: dict[str, ForeignKey] = {}
        for index, child, parent, *columns in database.execute(_FOREIGN_KEYS):
            keys.setdefault(index, (child, parent, []))[2].append((columns[0], columns[1]))
        self.foreign_keys = list(keys.values())

    def with_related(self, names: Iterable[str]) -> set[str]:
        """These tables, those that they are views of, and all that refer to any of them."""
        return _reached(self._graph(), names)

    def external_users(self, names: Iterable[str]) -> list[str]:
        """The triggers and routines that these objects lead to, and that use another database."""
        graph = self._graph()
        for user, used in self._database.execute(_DEPENDENCIES):
            graph[user].append(used)
        for trigger, table in self.triggers.items():
            graph[table or ""].append(trigger)
        used = _reached(graph, ["", *names])
        sources = self._database.execute(_SOURCES)
        return sorted(
            name for name, source in sources if name in used and re.search(rb"(?i)\bON\s+EXTERNAL\b", source)
        )

    def _graph(self) -> dict[str, list[str]]:
        graph = defaultdict(list, {view: list(tables) for view, tables in self.views.items()})
        for child, parent, _ in self.foreign_keys:
            graph[parent].append(child)
        return graph
