"""One clock for CPython and for a database that is only for testing."""

from __future__ import annotations

import contextlib
import re
import sys
import time
from collections.abc import Iterator
from datetime import datetime

import time_machine

from doomc.codegen.manifest.slots import TICK
from doomc.codegen.psql.naming import quoted
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine

_VARIABLE = "'USER_SESSION', 'doomc$now'"
_NOW = f"COALESCE(CAST(RDB$GET_CONTEXT({_VARIABLE}) AS TIMESTAMP), LOCALTIMESTAMP)"
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|--.*|/\*(?s:.*?)\*/|[\w$]+""")
_UNSET = "DATE '0317-05-11'"
"""A default can't be an expression, so it is this, which a trigger replaces."""
_CLOCK_DEFAULTS = """
    SELECT TRIM(TRAILING FROM rdb$field_name) FROM rdb$relation_fields
    WHERE rdb$relation_name = ?
      AND rdb$default_source IN ('DEFAULT LOCALTIMESTAMP', 'DEFAULT CURRENT_DATE')"""


@contextlib.contextmanager
def stopped_at(moment: datetime | None) -> Iterator[None]:
    """Meanwhile this is the local time in CPython. None leaves the clock alone."""
    if moment is None or _is_freezegun_in_charge():
        yield
        return
    with time_machine.travel(moment.astimezone(), tick=False):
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
    """Rewrites what reads the clock in an engine's database, so that `set` decides what it finds."""

    def __init__(self, engine: FirebirdEngine, statements: list[str]) -> None:
        self._database = engine.database
        self._database.forget_statements()
        for statement in statements:
            self._database.execute(statement)
            self._database.commit()
        self._database.reconnect()

    @classmethod
    def of(cls, engine: Engine, *, defaults: bool = True) -> FirebirdClock | None:
        """None if nothing reads it. `defaults` are those of the columns of existing tables."""
        if not isinstance(engine, FirebirdEngine):
            return None
        statements = [*_routines(engine), *(_defaults(engine) if defaults else ())]
        return cls(engine, statements) if statements else None

    def set(self, moment: datetime) -> None:
        text = moment.isoformat(" ", "microseconds")[:-2]
        self._database.execute(f"SELECT RDB$SET_CONTEXT({_VARIABLE}, ?) FROM rdb$database", (text,))


def _routines(engine: FirebirdEngine) -> Iterator[str]:
    for each in engine.build.objects:
        if each.kind in ("function", "procedure", "trigger") and "LOCALTIMESTAMP" in each.sql:
            sql = _TOKEN.sub(lambda found: _NOW if found[0] == "LOCALTIMESTAMP" else found[0], each.sql)
            if sql != each.sql:
                yield sql


def _defaults(engine: FirebirdEngine) -> Iterator[str]:
    names = [table.binding.name for table in engine.manifest.existing_tables.values()]
    columns = [(name, *row) for name in names for row in engine.database.execute(_CLOCK_DEFAULTS, (name,))]
    for number, (table, column) in enumerate(map(quoted, each) for each in columns):
        yield f"ALTER TABLE {table} ALTER {column} SET DEFAULT {_UNSET}"
        yield (
            f"CREATE TRIGGER doomc$now${number} FOR {table} BEFORE INSERT AS BEGIN "
            f"IF (NEW.{column} = {_UNSET}) THEN NEW.{column} = {_NOW}; END"
        )
