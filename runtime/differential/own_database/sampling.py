"""Brings the copy's tables to a size at which CPython can hold and compare them at every call."""

from __future__ import annotations

import contextlib
import graphlib
from collections.abc import Iterator, Sequence
from typing import Any

import hypothesis
from hypothesis import strategies as st

from doomc.codegen.manifest import Manifest, Table, ValueType, checked
from doomc.codegen.psql.naming import quoted
from doomc.runtime.engines.base import Engine, ProgramError, Snapshot
from doomc.runtime.existing.rows import parents_first
from doomc.runtime.firebird import Database, DatabaseError

from ..cpython import bounds
from ..existing_rows import clashes
from ..strategies import MOST_ROWS, Ids, Strategy, Values
from .catalogue import Catalogue

_TRIES = 40


def sample_rows(database: Database, names: Sequence[str], most: int, seed: int) -> dict[str, tuple[int, int]]:
    """Keep about `most` rows a table, and those that they refer to. Gives how many of how many."""
    catalogue = Catalogue(database)
    tables = sorted(catalogue.with_related(names).intersection(catalogue.tables.values()))
    before = {table: _count(database, table) for table in tables}
    large = [table for table in tables if before[table] > most]
    with _inactive(database, [name for name, table in catalogue.triggers.items() if table in large]):
        deletions = [_deletion(catalogue, table, most / before[table], seed) for table in large]
        # A row can go once those that refer to it have gone.
        while sum(database.sample(each).total for each in deletions):
            database.commit()
    after = {table: _count(database, table) for table in large}
    database.commit()
    return {table: (after[table], before[table]) for table in large if after[table] < before[table]}


def _count(database: Database, table: str) -> int:
    return int(database.one_row(f"SELECT COUNT(*) FROM {quoted(table)}")[0])


def _deletion(catalogue: Catalogue, table: str, share: float, seed: int) -> str:
    digest = f"CRYPT_HASH(t.rdb$db_key || '{seed:d}' USING MD5)"
    lot = f"BIN_AND(HASH({digest} USING CRC32), {2**31 - 1})"
    tests = [f"{lot} >= {int(share * 2**31)}"]
    for child, parent, pairs in catalogue.foreign_keys:
        if parent == table:
            refers = " AND ".join(f"c.{quoted(own)} = t.{quoted(other)}" for own, other in pairs)
            tests.append(f"NOT EXISTS(SELECT 1 FROM {quoted(child)} c WHERE {refers})")
    return f"DELETE FROM {quoted(table)} t WHERE {' AND '.join(tests)}"


@contextlib.contextmanager
def _inactive(database: Database, triggers: list[str]) -> Iterator[None]:
    def switch(state: str) -> None:
        for name in triggers:
            database.execute(f"ALTER TRIGGER {quoted(name)} {state}")
        database.commit()
        database.reconnect()

    switch("INACTIVE")
    yield
    switch("ACTIVE")


def ids_in(manifest: Manifest, world: Snapshot) -> Ids:
    return {name: list(map(manifest.tables[name].id_of, rows)) for name, rows in world.tables.items()}


class StoredValues(Values):
    """Half of the time, a value that the database holds, or one that a collation may take for it."""

    def __init__(self, manifest: Manifest, world: Snapshot) -> None:
        super().__init__(manifest)
        self._stored: dict[str, dict[Any, None]] = {}
        self._pools: dict[ValueType, list[Any]] = {}
        for name, rows in world.tables.items():
            for field, kind in manifest.tables[name].fields.items():
                if kind.required.kind in (
                    "int",
                    "str",
                    "decimal",
                    "date",
                    "timestamp",
                    "aware",
                    "time",
                    "uuid",
                ):
                    values = (each for row in rows if row[field] is not None for each in _near(row[field]))
                    self._stored.setdefault(kind.required.kind, {}).update(dict.fromkeys(values))

    def of(self, kind: ValueType, ids: Ids) -> Strategy:
        if kind.kind not in self._stored or kind.is_char:
            return super().of(kind, ids)
        if kind not in self._pools:
            self._pools[kind] = [each for each in self._stored[kind.kind] if _fits(kind, each)]
        drawn, pool = super().of(kind, ids), self._pools[kind]
        return st.booleans().flatmap(lambda is_stored: st.sampled_from(pool) if is_stored and pool else drawn)


def _near(value: Any) -> list[Any]:
    return [value, value.swapcase(), value + " "] if isinstance(value, str) else [value]


def _fits(kind: ValueType, value: Any) -> bool:
    try:
        checked(kind, value, "a stored value")
    except OverflowError:
        return False
    # A column may hold more digits than it is declared with.
    return kind.kind != "decimal" or bounds.whole_digits(value) <= kind.scalar.high - kind.scalar.low


def fill(engine: Engine, seed: int) -> None:
    """Give each table that has hardly any rows a few more, as far as its constraints take them."""
    manifest = engine.manifest
    own = [table for table in manifest.tables.values() if not (table.is_scratch or table.existing)]
    existing = list(manifest.existing_tables.values())
    with contextlib.suppress(graphlib.CycleError):
        existing = parents_first(existing)
    for table in (*existing, *own):
        world = engine.snapshot()
        if len(world.tables[table.name]) < MOST_ROWS:
            for row in _drawn(_rows(manifest, table, world), seed):
                with contextlib.suppress(DatabaseError, ProgramError, OverflowError):
                    rows = engine.rows(table.name)
                    # The database may not enforce the keys that the program declares.
                    if len(rows) < MOST_ROWS and not (table.existing and clashes(table, row, rows)):
                        engine.insert(table.name, [row])
    engine.commit()


def _rows(manifest: Manifest, table: Table, world: Snapshot) -> Strategy:
    values, ids = StoredValues(manifest, world), ids_in(manifest, world)
    if not table.existing:
        # Its references may run ahead, to tables that are filled after it.
        ids = {name: known or range(1, 1 + MOST_ROWS) for name, known in ids.items()}
        given_id = {} if table.numbers_rows else {"id": st.integers(0, MOST_ROWS)}
        return st.builds(dict.__or__, values.fields(table, ids), st.fixed_dictionaries(given_id))
    columns = table.existing.columns
    return st.fixed_dictionaries(
        {name: values.of(kind, ids) for name, kind in table.fields.items() if not columns[name].generated}
    )


def _drawn(strategy: Strategy, seed: int) -> list[Any]:
    found: list[Any] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=_TRIES,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(value: Any) -> None:
        found.append(value)

    with contextlib.suppress(hypothesis.errors.Unsatisfiable):
        collect()
    return found[::-1]  # The first are the plainest.
