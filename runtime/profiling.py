"""Firebird's profiler, with its lines of SQL turned back into lines of Python. It works for any program."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

import attrs

from doomc.codegen.build import Build
from doomc.codegen.diagnostics import Span

from .firebird import Database

_LINES = """
    SELECT TRIM(COALESCE(parent_routine_name, routine_name)), TRIM(routine_name), line_num,
      counter, total_elapsed_time
    FROM plg$prof_psql_stats_view WHERE profile_id = ? AND routine_name IS NOT NULL"""
_TABLES = """
    SELECT TRIM(t.mon$table_name), r.mon$record_seq_reads + r.mon$record_idx_reads,
      r.mon$record_inserts + r.mon$record_updates + r.mon$record_deletes
    FROM mon$attachments a
    JOIN mon$table_stats t ON t.mon$stat_id = a.mon$stat_id
    JOIN mon$record_stats r ON r.mon$stat_id = t.mon$record_stat_id
    WHERE a.mon$attachment_id = CURRENT_CONNECTION"""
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
    """Run `work` under the profiler, which slows it several times over and commits."""
    before = _traffic(database)
    ((session,),) = database.execute("SELECT rdb$profiler.start_session('doomc') FROM rdb$database")
    work()
    after = _traffic(database)
    database.execute("EXECUTE PROCEDURE rdb$profiler.finish_session(TRUE)")
    database.commit()
    routines = {each.name.strip('"').upper(): each for each in build.objects if each.spans}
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
    ours = {each.name.strip('"').upper() for each in build.objects if each.kind == "table"}
    counts = after - before
    tables = {name.lower(): Traffic(counts[name, "read"], counts[name, "written"]) for name in sorted(ours)}
    return Profile(dict(lines), {name: each for name, each in tables.items() if any(each)})


def _place(span: Span | None, routine: str) -> Place:
    return Place(span.function, span.file, span.line) if span else Place(routine.lower())


def _traffic(database: Database) -> Counter[tuple[str, str]]:
    """The monitoring tables hold still for a transaction, so this takes one of its own."""
    database.commit()
    counts: Counter[tuple[str, str]] = Counter()
    for name, read, written in database.execute(_TABLES):
        counts[name, "read"], counts[name, "written"] = read, written
    database.commit()
    return counts
