"""Whether the existing tables that a program puts triggers on are as those triggers expect."""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen.manifest import Manifest
from doomc.codegen.psql.naming import quoted

from ..firebird import Database
from .schema import read_relations


def trigger_problems(database: Database, manifest: Manifest) -> Iterator[str]:
    names = sorted({each.table for each in manifest.triggers.values()} & manifest.existing_tables.keys())
    relations = read_relations(database) if names else {}
    for binding in (manifest.tables[name].binding for name in names):
        if (relation := relations.get(binding.name)) is None:
            continue  # Another check says so.
        if relation.is_view:
            yield f"{quoted(relation.name)} is a view: put its triggers on the table beneath it"
        numbered = (
            name for each in binding.columns.values() if each.generated == "trigger" for name in each.names
        )
        for column in filter(None, map(relation.columns.get, numbered)):
            if column.is_identity or column.default:
                shown = f"{quoted(relation.name)}.{quoted(column.name)}"
                yield f'{shown} has a value before any trigger runs, and its field says generated="trigger"'
