"""Row locks that a test says another transaction holds."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

from doomc.codegen.manifest import Manifest
from doomc.codegen.manifest.bindings import bound_table
from doomc.codegen.psql.naming import column_name, public, table_name
from doomc.dsl import LockConflictError
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database, DatabaseError

__tracebackhide__ = True


@contextlib.contextmanager
def locked_elsewhere(engine: Engine, rows: Collection[tuple[str, Any]]) -> Iterator[None]:
    """Meanwhile a second connection holds these rows, and the engine is in a transaction that won't wait."""
    if not rows:
        yield
        return
    assert isinstance(engine, FirebirdEngine)
    engine.commit()
    with Database.open(engine.database.location) as other:
        for name, key in rows:
            if name in engine.manifest.tables:
                other.execute(_locking(engine.manifest, name), key if isinstance(key, tuple) else (key,))
        engine.database.begin(wait=False)
        try:
            yield
        except DatabaseError as error:
            if error.is_conflict:
                raise LockConflictError("another transaction has locked a row") from error
            raise


def _locking(manifest: Manifest, name: str) -> str:
    declared = manifest.tables[name]
    if not declared.existing:
        return f"SELECT 1 FROM {public(declared.sql_name)} WHERE id = ? WITH LOCK"
    table = bound_table(declared, manifest.tables, is_stand_in=True)
    tests = " AND ".join(f"{column_name(table, column)} = ?" for column in table.key)
    return f"SELECT 1 FROM {table_name(table)} WHERE {tests} WITH LOCK"
