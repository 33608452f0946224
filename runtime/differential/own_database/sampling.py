"""Brings the copy's tables to a size at which CPython can hold and compare them at every call."""

from __future__ import annotations

import contextlib
import graphlib
from collections.abc import Iterator, Sequence
from typing import Any

import attrs
import hypothesis
from hypothesis import strategies as st

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.psql.naming import quoted
from doomc.dsl.store import TABLES
from doomc.runtime.engines.base import Engine, ProgramError, Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.existing.rows import id_of, parents_first
from doomc.runtime.firebird import Database, DatabaseError

from .. import bounds
from ..existing_rows import clashes
from ..strategies import MOST_ROWS, Ids, Strategy, Values
from .catalogue import Catalogue

_TRIES = 40


def thin(database: Database, names: Sequence[str], most: int, seed: int) -> dict[str, tuple[int, int]]:
    """Keep about `most` rows a table, and those that they refer to. Gives how many of how many."""
    catalogue = Catalogue(database)
    tables = sorted(catalogue.beneath(names).intersection(catalogue.tables.values()))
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


def ids_in(program: Program, world: Snapshot) -> Ids:
    return {name: [id_of(program.tables[name], row) for row in rows] for name, rows in world.tables.items()}


class StoredValues(Values):
    """Half of the time, a value that the database holds, or one that a collation may take for it."""

    def __init__(self, program: Program, world: Snapshot) -> None:
        super().__init__(program)
        self._stored: dict[type[Any], dict[Any, None]] = {}
        self._pools: dict[types.Type, list[Any]] = {}
        for name, rows in world.tables.items():
            for field, declared in types.fields_of(program.tables[name]).items():
                kind = types.without_none(declared)
                if isinstance(kind, types.Int | types.Str | types.Decimal | types.Date | types.DateTime):
                    values = (each for row in rows if row[field] is not None for each in _near(row[field]))
                    self._stored.setdefault(type(kind), {}).update(dict.fromkeys(values))

    def of(self, kind: types.Type, ids: Ids) -> Strategy:
        if type(kind) not in self._stored or getattr(kind, "is_char", False):
            return super().of(kind, ids)
        if kind not in self._pools:
            self._pools[kind] = [each for each in self._stored[type(kind)] if not bounds.outside(kind, each)]
        drawn, pool = super().of(kind, ids), self._pools[kind]
        return st.booleans().flatmap(lambda is_stored: st.sampled_from(pool) if is_stored and pool else drawn)


def _near(value: Any) -> list[Any]:
    return [value, value.swapcase(), value + " "] if isinstance(value, str) else [value]


def fill(engine: FirebirdEngine, seed: int) -> None:
    """Give each table that has hardly any rows a few more, as far as its constraints take them."""
    program = engine.program
    kept = [cls for cls in program.tables.values() if not TABLES[cls].scratch]
    existing = list(filter(types.is_existing, kept))
    with contextlib.suppress(graphlib.CycleError):
        existing = parents_first(existing)
    for cls in (*existing, *(each for each in kept if each not in existing)):
        world = engine.snapshot()
        if len(world.tables[cls.__name__]) < MOST_ROWS:
            for row in _drawn(_rows(engine, cls, world), seed):
                with contextlib.suppress(DatabaseError, ProgramError, OverflowError):
                    rows = engine.rows(cls.__name__)
                    # The database may not enforce the keys that the class declares.
                    if len(rows) < MOST_ROWS and not (types.is_existing(cls) and clashes(cls, row, rows)):
                        engine.insert(cls.__name__, [row])
    engine.commit()


def _rows(engine: Engine, cls: type[Any], world: Snapshot) -> Strategy:
    values, ids = StoredValues(engine.program, world), ids_in(engine.program, world)
    if not types.is_existing(cls):
        # Its references may run ahead, to tables that are filled after it.
        ids = {name: known or range(1, 1 + MOST_ROWS) for name, known in ids.items()}
        declared = {"id": st.integers(0, MOST_ROWS)} if "id" in attrs.fields_dict(cls) else {}
        return st.builds(dict.__or__, values.fields(cls, ids), st.fixed_dictionaries(declared))
    kinds, columns = types.fields_of(cls), cls._binding.columns
    return st.fixed_dictionaries(
        {name: values.of(kind, ids) for name, kind in kinds.items() if not columns[name].generated}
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
