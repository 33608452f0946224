"""Firebird's profiler, with its lines of SQL turned back into lines of Python. It works for any program."""

from __future__ import annotations

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import attrs

from doomc.codegen.build import Build
from doomc.codegen.diagnostics import Span
from doomc.runtime.console.catalogue import spelled
from doomc.runtime.firebird import Database

_LINES = """
    SELECT COALESCE(
        (SELECT NULLIF(TRIM(s.package_name), '') || '.' FROM plg$prof_statements s
         WHERE s.profile_id = v.profile_id
           AND s.statement_id = COALESCE(v.parent_statement_id, v.statement_id)),
        TRIM(COALESCE(parent_routine_name, routine_name))),
      TRIM(routine_name), line_num, counter, total_elapsed_time
    FROM plg$prof_psql_stats_view v WHERE profile_id = ? AND routine_name IS NOT NULL"""
_TABLES = """
    SELECT TRIM(t.mon$table_name), r.mon$record_seq_reads + r.mon$record_idx_reads,
      r.mon$record_inserts + r.mon$record_updates + r.mon$record_deletes
    FROM mon$attachments a
    JOIN mon$table_stats t ON t.mon$stat_id = a.mon$stat_id
    JOIN mon$record_stats r ON r.mon$stat_id = t.mon$record_stat_id
    JOIN rdb$relations d ON d.rdb$relation_name = t.mon$table_name
    WHERE a.mon$attachment_id = CURRENT_CONNECTION
      AND COALESCE(d.rdb$system_flag, 0) = 0 AND d.rdb$relation_name NOT STARTING WITH 'PLG$PROF'"""
# What Firebird's profiler makes at its first use, in an order in which it can be dropped.
_PROFILER_OBJECTS = """
    SELECT TRIM(kind), TRIM(name) FROM (
      SELECT IIF(rdb$view_blr IS NULL, 'TABLE', 'VIEW') AS kind, rdb$relation_name AS name,
        rdb$relation_id AS age FROM rdb$relations
      UNION ALL SELECT 'SEQUENCE', rdb$generator_name, 0 FROM rdb$generators
      UNION ALL SELECT 'ROLE', rdb$role_name, 0 FROM rdb$roles)
    WHERE name STARTING WITH 'PLG$PROF' ORDER BY IIF(kind = 'VIEW', 0, 1), age DESC"""
_SUB_ROUTINE = re.compile(r"^DECLARE FUNCTION ([\w$]+)", re.MULTILINE)
_CALLED = re.compile(r"([\w$]+)\(")


class Place(NamedTuple):
    """A line of the source. What the compiler adds has no file, and the name of its SQL routine."""

    function: str
    file: str = ""
    line: int = 0


@attrs.define
class Cost:
    """Statements run, and the time spent in them, not counting the functions that they call."""

    statements: int = 0
    seconds: float = 0


class Traffic(NamedTuple):
    read: int
    written: int


@attrs.frozen
class Profile:
    lines: dict[Place, Cost]
    tables: dict[str, Traffic]

    def functions(self) -> dict[Place, Cost]:
        totals: dict[Place, Cost] = defaultdict(Cost)
        for place, cost in self.lines.items():
            total = totals[Place(place.function, place.file)]
            total.statements += cost.statements
            total.seconds += cost.seconds
        return totals


def profile(database: Database, build: Build, work: Callable[[], object]) -> Profile:
    """Run `work` under the profiler, which slows it several times over. What it leaves open is undone."""
    before = _traffic(database)
    ((session,),) = database.execute("SELECT rdb$profiler.start_session('doomc') FROM rdb$database")
    try:
        work()
    finally:
        database.rollback()
    after = _traffic(database)
    database.execute("EXECUTE PROCEDURE rdb$profiler.finish_session(TRUE)")
    database.commit()
    routines = {each.stack_name: each for each in build.objects if each.spans}
    texts = {name: each.sql.splitlines() for name, each in routines.items()}
    callable_names = {name.upper() for each in routines.values() for name in _SUB_ROUTINE.findall(each.sql)}
    callable_names |= routines.keys()
    lines: dict[Place, Cost] = defaultdict(Cost)
    for owner, routine, number, count, nanoseconds in database.execute(_LINES, (session,)):
        if owner in routines and 0 < number <= len(texts[owner]):
            cost = lines[_place(routines[owner].spans[number - 1], routine)]
            cost.statements += count
            # The time of a call is that of the callee's own lines, over again.
            if callable_names.isdisjoint(_CALLED.findall(texts[owner][number - 1].upper())):
                cost.seconds += nanoseconds / 1e9
    database.execute("DELETE FROM plg$prof_sessions WHERE profile_id = ?", (session,))
    database.commit()
    counts = after - before
    names = sorted({name for name, _ in counts})
    tables = {spelled(name): Traffic(counts[name, "read"], counts[name, "written"]) for name in names}
    return Profile(dict(lines), tables)


@contextlib.contextmanager
def removing_profiler(database: Database) -> Iterator[None]:
    """The profiler makes tables in the database. Unless they were there already, they are dropped again."""
    were_there = database.execute(_PROFILER_OBJECTS)
    database.rollback()
    try:
        yield
    finally:
        if not were_there:
            database.reconnect()  # The profiler holds on to them for as long as the attachment lives.
            for kind, name in database.execute(_PROFILER_OBJECTS):
                database.execute(f"DROP {kind} {spelled(name)}")
                database.commit()


def _place(span: Span | None, routine: str) -> Place:
    return Place(span.function, span.file, span.line) if span else Place(routine.lower())


def _traffic(database: Database) -> Counter[tuple[str, str]]:
    """The monitoring tables hold still for a transaction, so this takes one of its own."""
    database.rollback()
    counts: Counter[tuple[str, str]] = Counter()
    for name, read, written in database.execute(_TABLES):
        counts[name, "read"], counts[name, "written"] = read, written
    database.rollback()
    return counts
