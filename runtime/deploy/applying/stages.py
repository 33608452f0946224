"""Carries out a plan, or leaves the database as it was."""

from __future__ import annotations

import contextlib
import re
import time
from collections.abc import Sequence

from doomc.codegen.psql.naming import CONVERTING
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.errors import ConnectionLostError

from ..catalogue import Catalogue
from ..migration.value_conversion import LossError, MisfitError
from ..planning.plan import DeployError, Plan
from ..registry import writer
from ..registry.reader import TABLE, Addition, Registry
from ..registry.writer import Recorder
from . import abandoned_formats
from .other_connections import Monitor, lock_holders

LOCK_SECONDS = 10
_RAW_SQL = re.compile(r"CREATE OR ALTER PROCEDURE [^$\n]*\$(?i:sql)\$(\w+)")
_PAUSE_SECONDS = 0.1
_IN_USE = frozenset({335544453, 335544510})  # An object, or a lock that was waited for.
_END_THEM = "End the other connections that use it, and try again"


def apply(database: Database, plan: Plan) -> None:
    """Commits, even if there is nothing to do."""
    database.commit()
    if not plan.actions:
        return
    database.forget_statements()
    recorder = Recorder(database, plan)
    try:
        monitor = _wait_for_others(database, plan)
        _add(database, plan, recorder)
        _switch(database, plan, recorder, monitor)
    except BaseException as error:
        # If this fails too, the old version still works, and the next load clears up.
        with contextlib.suppress(DatabaseError):
            database.reconnect()
            _undo(database, plan, recorder)
        # After a lost connection we can't say which version is there.
        if isinstance(error, DatabaseError) and not isinstance(error, ConnectionLostError):
            raise DeployError(_explanation(database, plan, error)) from error
        raise
    # A connection that has altered a routine may go on using what it knew of the old one.
    if plan.is_update:
        database.reconnect()
    if plan.late_drops:
        try:
            _remove(database, recorder, plan.late_drops)
        except DatabaseError:  # They do no harm, and the next load removes them.
            database.reconnect()
    for key in plan.optional_drops:
        try:
            database.begin(wait=False)
            database.execute(f"DROP {key.sql}")
            database.commit()
        except DatabaseError:  # A later load tries again.
            database.reconnect()
    if not plan.entries:
        writer.drop_if_empty(database)
    database.forget_statements()


def _wait_for_others(database: Database, plan: Plan) -> Monitor | None:
    if not plan.reshaped:
        return None
    database.reconnect()
    monitor = Monitor(database, plan)
    _begin_alone(database, plan, monitor, ())
    return monitor


def _begin_alone(database: Database, plan: Plan, monitor: Monitor | None, reserving: Sequence[str]) -> None:
    """Begin a transaction, once no other connection is using the old version.

    The locks are released between tries, or the connections that wait for them would never finish.
    """
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        database.forget_statements()
        database.begin(wait=LOCK_SECONDS, reserving=reserving)
        if not (other := monitor and monitor.obstacle(compiled=True)):
            return
        database.rollback()
        if time.monotonic() > deadline:
            raise plan.refusal(f"{other}. {_END_THEM}")
        time.sleep(_PAUSE_SECONDS)


def _add(database: Database, plan: Plan, recorder: Recorder) -> None:
    _skip_abandoned_formats(database, plan)
    _run(database, ())
    writer.prepare(database)
    _run(database, ())
    recorder.claim()
    database.commit()
    if plan.leftovers:
        _run(database, [each.removal for each in reversed(plan.leftovers)])
        recorder.note_unfinished(())
        database.commit()
    added: list[Addition] = []
    # An index may have to wait for others, and its commit may fail, so the tables don't share it.
    for is_index in (False, True):
        if step := [each for each in plan.additions if (each[0].key.kind == "index") == is_index]:
            _run(database, [statement for _, statement in step])
            added += (addition for addition, _ in step)
            recorder.note_unfinished(added)
            database.commit()
    if plan.reshaped and (added or plan.leftovers):
        # Altering a table may have compiled its triggers, which would look like another connection's use.
        database.reconnect()
        recorder.note_unfinished(added)
        database.commit()
    if plan.early_statements:
        _run(database, plan.early_statements)
        database.commit()


def _switch(database: Database, plan: Plan, recorder: Recorder, monitor: Monitor | None) -> None:
    _begin_alone(database, plan, monitor, sorted(plan.locked))
    catalogue = Catalogue(database)
    for guard in plan.guards:
        if catalogue.has_rows(guard.table, guard.condition):
            raise plan.refusal(guard.refusal)
    database.execute("SELECT RDB$SET_CONTEXT('USER_TRANSACTION', ?, 1) FROM rdb$database", (CONVERTING,))
    for statement, parameters in plan.updates:
        database.execute(statement, parameters)
    for conversion in plan.conversions:
        try:
            conversion.run(database)
        except (MisfitError, LossError) as error:
            raise plan.refusal(f"the {conversion.label} {error}") from None
    for search in plan.searches:
        if found := database.execute(search.query):
            raise plan.refusal(search.refusal(found[0][0]))
    for queries, update in plan.numberings:
        database.execute(update, [max(0, *(catalogue.committed(query) or 0 for query in queries))])
    if monitor is None:
        _replace(database, plan, recorder)
    else:
        _replace_alone(database, plan, recorder, monitor)
    database.commit()


def _replace(database: Database, plan: Plan, recorder: Recorder) -> None:
    database.forget_statements()
    for statement in plan.switch:
        try:
            database.execute(statement)
        except DatabaseError as error:
            # A syntax error does not say which routine it is in.
            if found := _RAW_SQL.match(statement):
                error.args = (f"in the raw SQL of {found[1]}(): {error}",)
            raise
    database.forget_statements()
    recorder.record()


def _replace_alone(database: Database, plan: Plan, recorder: Recorder, monitor: Monitor) -> None:
    """Firebird compiles even DDL that is not committed, so a routine prepared now may be either version.

    It can't write while the tables are locked, and they stay so until its connection has been ended.
    """
    if other := monitor.obstacle(compiled=False):
        raise plan.refusal(f"{other}. {_END_THEM}")
    try:
        _replace(database, plan, recorder)
        database.execute("COMMIT RETAIN")
    except BaseException:
        with contextlib.suppress(DatabaseError):
            monitor.disconnect(monitor.inspect(compiled=False).prepared)
        raise
    # The switch is made, so from here nothing may say that it has failed.
    with contextlib.suppress(DatabaseError):
        [(switch,)] = database.execute("SELECT CURRENT_TRANSACTION FROM rdb$database")
        seen, deadline = monitor.inspect(compiled=False), time.monotonic() + LOCK_SECONDS
        monitor.disconnect(seen.prepared)
        # A snapshot that began meanwhile may end by itself without ever coming near the tables.
        while older := {connection for number, connection in seen.snapshots.items() if number < switch}:
            if time.monotonic() > deadline:
                monitor.disconnect(older)
                return
            time.sleep(_PAUSE_SECONDS)
            seen = monitor.inspect(compiled=False)
            monitor.disconnect(
                seen.prepared & {seen.snapshots[each] for each in seen.snapshots if each < switch}
            )


def _run(database: Database, statements: Sequence[str]) -> None:
    database.forget_statements()
    database.begin(wait=LOCK_SECONDS)
    for statement in statements:
        database.execute(statement)
    database.forget_statements()


def _remove(database: Database, recorder: Recorder, additions: Sequence[Addition]) -> None:
    _run(database, [addition.removal for addition in reversed(additions)])
    recorder.release()
    database.commit()


def _skip_abandoned_formats(database: Database, plan: Plan) -> None:
    tables = {key.name for key in (*plan.entries, *(each.key for each in plan.leftovers), TABLE)}
    abandoned_formats.skip_abandoned(database, tables, LOCK_SECONDS)


def _undo(database: Database, plan: Plan, recorder: Recorder) -> None:
    """The registry says what to remove, not the plan: Ctrl-C may have come before or after any commit."""
    _skip_abandoned_formats(database, plan)
    for load in Registry.read(Catalogue(database)).unfinished.values():
        if load.token == recorder.token:
            _remove(database, recorder, load.additions)
    writer.drop_if_empty(database)


def _explanation(database: Database, plan: Plan, error: DatabaseError) -> str:
    said = "; ".join(line.lstrip("-") for line in str(error).splitlines())
    hint = ""
    if not _IN_USE.isdisjoint(error.gds_codes):
        with contextlib.suppress(DatabaseError):
            database.rollback()
            hint = f". It is held by {lock_holders(database)}"
        hint += f". {_END_THEM}"
    return f"{plan.program} could not be {plan.outcome}, and is as it was: {said}{hint}"
