"""One clock, and one source of UUIDs, for CPython and for a database that is only for testing."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import sys
import time
import types
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from unittest import mock

import time_machine

from doomc.codegen.manifest.slots import TICK
from doomc.codegen.psql.naming import quoted
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine

from .rewriting import replaced, run_each

_VARIABLE = "'USER_SESSION', 'doomc$now'"
_NOW = f"COALESCE(CAST(RDB$GET_CONTEXT({_VARIABLE}) AS TIMESTAMP), LOCALTIMESTAMP)"
_UTC_VARIABLE, _SEED_VARIABLE, _COUNT_VARIABLE = (
    f"'USER_SESSION', 'doomc${name}'" for name in ("utc", "seed", "uuids")
)
_REPLACED = {
    "LOCALTIMESTAMP": _NOW,
    "CURRENT_TIMESTAMP": (
        f"COALESCE(CAST(RDB$GET_CONTEXT({_UTC_VARIABLE}) AS TIMESTAMP WITH TIME ZONE), CURRENT_TIMESTAMP)"
    ),
    "GEN_UUID": "doomc$uuid",
}
_UUID_FUNCTION = f"""
    CREATE OR ALTER FUNCTION doomc$uuid RETURNS BINARY(16) AS
    DECLARE n INTEGER;
    DECLARE data BINARY(16);
    BEGIN
      IF (RDB$GET_CONTEXT({_SEED_VARIABLE}) IS NULL) THEN RETURN GEN_UUID();
      n = RDB$GET_CONTEXT({_COUNT_VARIABLE});
      RDB$SET_CONTEXT({_COUNT_VARIABLE}, n + 1);
      data = CRYPT_HASH(RDB$GET_CONTEXT({_SEED_VARIABLE}) || ' ' || n USING MD5);
      data = OVERLAY(data PLACING ASCII_CHAR(MOD(ASCII_VAL(SUBSTRING(data FROM 7)), 16) + 64) FROM 7);
      RETURN OVERLAY(data PLACING ASCII_CHAR(MOD(ASCII_VAL(SUBSTRING(data FROM 9)), 64) + 128) FROM 9);
    END"""
"""Gives what `uuid4` does under `replayed_at`: the digest, with the bits of the version and the variant."""
_UNSET = "DATE '0317-05-11'"
"""A default can't be an expression, so it is this, which a trigger replaces."""
_WITH_TIME_ZONE = 29
_CLOCK_DEFAULTS = f"""
    SELECT TRIM(TRAILING FROM r.rdb$field_name), f.rdb$field_type = {_WITH_TIME_ZONE}
    FROM rdb$relation_fields r JOIN rdb$fields f ON f.rdb$field_name = r.rdb$field_source
    WHERE r.rdb$relation_name = ?
      AND (r.rdb$default_source IN ('DEFAULT LOCALTIMESTAMP', 'DEFAULT CURRENT_DATE')
        OR r.rdb$default_source = 'DEFAULT CURRENT_TIMESTAMP' AND f.rdb$field_type = {_WITH_TIME_ZONE})"""


@contextlib.contextmanager
def stopped_at(moment: datetime | None) -> Iterator[None]:
    """Meanwhile this is the local time in CPython. None leaves the clock alone."""
    if moment is None or _is_freezegun_in_charge():
        yield
        return
    with time_machine.travel(moment.astimezone(), tick=False) as traveller:
        # By way of a float, as it would go, `time.time_ns()` would be a little off.
        nanoseconds = round(moment.timestamp() * 10**6) * 1000
        traveller.time_ns = lambda: nanoseconds  # type: ignore[method-assign]
        yield


@contextlib.contextmanager
def replayed_at(moment: datetime | None) -> Iterator[None]:
    """As `stopped_at`, and `uuid4` gives the same values as in a database whose clock is set to replay it."""
    counter = itertools.count()

    def digest(_: int) -> bytes:
        return hashlib.md5(f"{moment} {next(counter)}".encode(), usedforsecurity=False).digest()

    seeded = mock.patch.object(uuid, "os", types.SimpleNamespace(urandom=digest))
    with stopped_at(moment), seeded if moment else contextlib.nullcontext():
        yield


def _is_freezegun_in_charge() -> bool:
    return bool(sys.modules["datetime"].datetime.__name__ == "FakeDatetime")


def now() -> datetime:
    moment = datetime.now()
    return moment.replace(microsecond=moment.microsecond // TICK * TICK)


@contextlib.contextmanager
def in_firebirds_steps() -> Iterator[None]:
    """Meanwhile CPython's clock runs on, but gives only times that a TIMESTAMP can hold."""
    step, last = TICK * 1000, 0

    def read() -> int:
        """It waits for the next step, so that of two readings the second is later."""
        nonlocal last
        while (reading := time_machine.escape_hatch.time.time_ns() // step * step) == last:
            time.sleep(0)
        last = reading
        return reading

    if time_machine.escape_hatch.is_travelling() or _is_freezegun_in_charge():  # A fixture has set the clock.
        yield
        return
    with time_machine.travel(None) as traveller:
        traveller.time_ns = read  # type: ignore[method-assign]
        yield


class FirebirdClock:
    """Rewrites what reads the clock or makes a UUID in a database, so that `set` decides what it finds."""

    def __init__(self, engine: FirebirdEngine, statements: list[str]) -> None:
        self._database = engine.database
        run_each(self._database, statements)

    @classmethod
    def of(cls, engine: Engine, *, defaults: bool = True) -> FirebirdClock | None:
        """None if nothing reads it. `defaults` are those of the columns of existing tables."""
        if not isinstance(engine, FirebirdEngine):
            return None
        statements = [*replaced(engine, _REPLACED), *(_defaults(engine) if defaults else ())]
        if any("doomc$uuid" in each for each in statements):
            statements.insert(0, _UUID_FUNCTION)
        return cls(engine, statements) if statements else None

    def set(self, moment: datetime, *, replays: bool = True) -> None:
        """Unless it `replays`, UUIDs stay random."""
        values = {
            _VARIABLE: _spelled(moment),
            _UTC_VARIABLE: f"{_spelled(moment.astimezone(UTC))} +00:00",
            _SEED_VARIABLE: str(moment) if replays else None,
            _COUNT_VARIABLE: "0",
        }
        settings = ", ".join(f"RDB$SET_CONTEXT({name}, ?)" for name in values)
        self._database.execute(f"SELECT {settings} FROM rdb$database", list(values.values()))


def _spelled(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(" ", "microseconds")[:-2]


def _defaults(engine: FirebirdEngine) -> Iterator[str]:
    names = [table.binding.name for table in engine.manifest.existing_tables.values()]
    columns = [(name, *row) for name in names for row in engine.database.execute(_CLOCK_DEFAULTS, (name,))]
    for number, (*place, is_aware) in enumerate(columns):
        table, column = map(quoted, place)
        clock = _REPLACED["CURRENT_TIMESTAMP" if is_aware else "LOCALTIMESTAMP"]
        yield f"ALTER TABLE {table} ALTER {column} SET DEFAULT {_UNSET}"
        yield (
            f"CREATE TRIGGER doomc$now${number} FOR {table} BEFORE INSERT AS BEGIN "
            f"IF (NEW.{column} = {_UNSET}) THEN NEW.{column} = {clock}; END"
        )
