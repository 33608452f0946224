"""Compares single calls on the database's own rows. Each is rolled back."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import attrs

from doomc.codegen.program import Program
from doomc.codegen.psql.naming import quoted
from doomc.runtime.deploy import DeployError
from doomc.runtime.engine import ProgramError, Snapshot
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.firebird_engine import FirebirdEngine
from doomc.runtime.python_engine import PythonEngine

from ..budget import TooSlow, budget, shallow
from ..clock import FirebirdClock, now, stopped_at
from ..compare import DifferenceError, check_snapshots, describe
from ..examples import NOTHING_STORED, Call, Example, Subject, Suite
from ..harness import EXHAUSTION, PROBES_SLOWDOWN, Comparer, Verdict
from ..outcomes import Raised, are_alike, is_overflow, outcome_of
from ..overflows import true_overflow
from .catalogue import Catalogue, table_names
from .sampling import StoredValues, ids_in
from .write_through import Ended, WriteThrough, become

HELPED = "of these as the database decides"
REFUSED = "refused by the database"
UNREPEATABLE = "unrepeatable"
_RESULT = ("", "")
_ROWS = "*"
Place = tuple[str, str]
"""A table or state, and a field of it."""


@attrs.frozen
class Run:
    """`others` has, by table and column, what was written in the tables that the program has no class for."""

    outcome: Any
    world: Snapshot
    others: dict[Place, Counter[str]] = attrs.Factory(dict)


class Side:
    """One build, in a copy of its own."""

    def __init__(self, engine: FirebirdEngine) -> None:
        self.engine, self._database = engine, engine.database
        self.clock = FirebirdClock.of(engine, defaults=False)
        catalogue, names = Catalogue(self._database), table_names(engine.program)
        self._others = {key: name for key, name in catalogue.tables.items() if name not in names.values()}
        self._sequences = {
            name: self._database.one_row(f"SELECT GEN_ID({name}, 0) FROM rdb$database")[0]
            for name in map(quoted, catalogue.sequences)
        }
        free = {*catalogue.triggers.values(), *catalogue.views}
        self.reference = WriteThrough(engine, [name for name, table in names.items() if table in free])

    @contextlib.contextmanager
    def rolled_back(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._database.rollback()
            for name, value in self._sequences.items():
                self._database.execute(
                    f"SELECT GEN_ID({name}, {value:d} - GEN_ID({name}, 0)) FROM rdb$database"
                )

    def run(self, call: Call, moment: datetime) -> Run:
        with self.rolled_back():
            if self.clock:
                self.clock.set(moment)
            before = self._database.writes()
            outcome = outcome_of(self.engine, call)
            if isinstance(outcome, Raised):
                return Run(outcome, NOTHING_STORED)
            written = {self._others.get(table) for _, table in self._database.writes() - before}
            return Run(outcome, self.engine.snapshot(), dict(self._written(sorted(filter(None, written)))))

    def _written(self, tables: list[str]) -> Iterator[tuple[Place, Counter[str]]]:
        for table in tables:
            rows = f"SELECT * FROM {quoted(table)} WHERE rdb$record_version = CURRENT_TRANSACTION"
            with contextlib.suppress(DatabaseError):  # It has a column that the client can't read.
                result = self._database.query(rows)
                for number, column in enumerate(result.columns):
                    yield (table, column), Counter(repr(row[number]) for row in result.rows)


class DatabaseHarness(Comparer):
    def __init__(self, program: Program, engines: Mapping[str, FirebirdEngine]) -> None:
        self._program = program
        self._sides = {name: Side(engine) for name, engine in engines.items()}
        super().__init__(program, {name: side.clock for name, side in self._sides.items()})
        self._start = next(iter(engines.values())).snapshot()
        self._python = PythonEngine(program)
        try:
            become(self._python, self._start)
            for name, rows in self._start.tables.items():
                if len(self._python.rows(name)) < len(rows):
                    raise ValueError(f"two rows of {name} have one key")
        except (ValueError, KeyError) as error:
            raise DeployError(
                f"the database has a row that the program's classes can't hold: {error}"
            ) from None

    def suite(self) -> Suite:
        values, ids = StoredValues(self._program, self._start), ids_in(self._program, self._start)
        return Suite(
            tuple(
                Subject(name, values.call(name, ids).map(lambda call: Example(NOTHING_STORED, (call,))))
                for name in self._program.routines
            )
        )

    def _compare(self, subject: Subject, example: Example, verdict: Verdict) -> None:
        [call], moment = example.calls, now()
        alone = self._in_python(subject, call, moment)
        if alone is None:
            verdict.dropped += 1
            return
        runs = {name: side.run(call, moment) for name, side in self._sides.items()}
        ends = {name: self._judge(subject, call, moment, name, alone, run) for name, run in runs.items()}
        self._compare_others(call, moment, runs)
        for name, end in ends.items():
            verdict.overflowed[name] += end == "overflowed"
            verdict.equal[name] += end in ("same", HELPED) and not isinstance(runs[name].outcome, Raised)
        (name, run), kinds = next(iter(runs.items())), set(ends.values())
        if "overflowed" in kinds:
            return
        if UNREPEATABLE in kinds:
            verdict.others[UNREPEATABLE] += 1
            return
        if HELPED not in kinds:
            verdict.raised += isinstance(run.outcome, Raised)
            self._in_python(subject, call, moment, is_measured=True)
            return
        end = REFUSED if isinstance(run.outcome, Raised) else HELPED
        verdict.others[end] += 1
        if lines := self._lines(call, alone, run, name):
            verdict.notes.setdefault(end, f"{end}, for example: {call}: {lines[0].removeprefix(f'{call}: ')}")
        self._in_python(subject, call, moment, self._sides[name], is_measured=True)

    def _judge(self, subject: Subject, call: Call, moment: datetime, name: str, alone: Run, run: Run) -> str:
        side = self._sides[name]
        if not self._differences(alone, run):
            return "same"
        if self._outgrew(subject, call, moment, run):
            return "same" if alone.outcome == run.outcome else "overflowed"
        helped = self._in_python(subject, call, moment, side) or alone
        if not self._differences(helped, run):
            return HELPED
        with side.rolled_back(), side.reference.in_force():
            if self._outgrew(subject, call, moment, run):
                return "overflowed"
        # What a trigger takes from the clock, or makes up at random, is not the same in any two runs.
        helped_again, again = self._in_python(subject, call, moment, side) or alone, side.run(call, moment)
        fickle = self._differences(helped, helped_again) | self._differences(run, again)
        if _RESULT in fickle:
            return UNREPEATABLE
        if self._differences(helped, run, fickle) & self._differences(helped_again, again, fickle):
            raise DifferenceError(
                name, self._lines(call, self._without(helped, fickle), self._without(run, fickle), name)
            )
        return HELPED

    def _compare_others(self, call: Call, moment: datetime, runs: Mapping[str, Run]) -> None:
        """The triggers of each build must have written the same."""

        def unlike(first: Run, second: Run) -> set[Place]:
            places = first.others.keys() | second.others.keys()
            return {each for each in places if first.others.get(each) != second.others.get(each)}

        (first_name, first), *rest = runs.items()
        for name, run in rest:
            if any(isinstance(each.outcome, Raised) for each in (first, run)) or not unlike(first, run):
                continue
            first_again, again = (self._sides[each].run(call, moment) for each in (first_name, name))
            fickle = unlike(first, first_again) | unlike(run, again)
            if places := (unlike(first, run) & unlike(first_again, again)) - fickle:
                place = min(places)
                wrote = [", ".join(each.others.get(place, Counter()).elements()) for each in (first, run)]
                line = f"{'.'.join(place)}: {first_name} wrote [{wrote[0]}], {name} wrote [{wrote[1]}]"
                raise DifferenceError(name, [line])

    def _in_python(
        self,
        subject: Subject,
        call: Call,
        moment: datetime,
        side: Side | None = None,
        is_measured: bool = False,
    ) -> Run | None:
        """With a side, its database makes the writes. None if the call is too much for CPython."""
        engine = PythonEngine(self._program, self._python.store.copy())
        seconds = subject.seconds * (PROBES_SLOWDOWN if side or is_measured else 1)
        try:
            with contextlib.ExitStack() as stack:
                if side:
                    stack.enter_context(side.rolled_back())
                    stack.enter_context(side.reference.in_force())
                with (
                    self.branches.measuring(is_measured),
                    stopped_at(moment),
                    budget(seconds, memory=not side),
                    shallow(),
                ):
                    outcome = outcome_of(engine, call)
        except TooSlow:
            return None
        except Ended as ended:
            return Run(attrs.evolve(ended.outcome, is_databases=True), NOTHING_STORED)
        if isinstance(outcome, Raised):
            return None if outcome.kind in EXHAUSTION else Run(outcome, NOTHING_STORED)
        return Run(outcome, engine.snapshot())

    def _outgrew(self, subject: Subject, call: Call, moment: datetime, run: Run) -> bool:
        if not is_overflow(run.outcome):
            return False
        error = ProgramError(run.outcome.kind, run.outcome.message)
        try:
            with stopped_at(moment), budget(subject.seconds * PROBES_SLOWDOWN, memory=False):
                return bool(
                    true_overflow(error, self._program, self._python.store, call.routine, call.arguments)
                )
        except Ended:
            return False

    def _differences(self, first: Run, second: Run, ignored: set[Place] | None = None) -> set[Place]:
        if not are_alike(first.outcome, second.outcome):
            return {_RESULT}
        if first.world == second.world:
            return set()
        left, right = (self._columns(self._without(each, ignored or set()).world) for each in (first, second))
        return {place for place in left.keys() | right.keys() if left.get(place) != right.get(place)}

    @staticmethod
    def _columns(world: Snapshot) -> dict[Place, list[Any]]:
        columns: dict[Place, list[Any]] = {(name, _ROWS): [last] for name, last in world.last_ids.items()}
        for name, rows in (world.tables | {name: [fields] for name, fields in world.states.items()}).items():
            columns.setdefault((name, _ROWS), []).append(len(rows))
            columns |= {(name, field): [row[field] for row in rows] for field in (rows[0] if rows else ())}
        return columns

    def _without(self, run: Run, places: set[Place]) -> Run:
        """With None in those places. Rows that have lost their key are put in the order of the rest."""

        def blanked(name: str, fields: dict[str, Any]) -> dict[str, Any]:
            return {field: None if (name, field) in places else value for field, value in fields.items()}

        tables = {}
        for name, rows in run.world.tables.items():
            tables[name] = [blanked(name, row) for row in rows if (name, _ROWS) not in places]
            key = getattr(getattr(self._program.tables[name], "_binding", None), "key", ())
            if any((name, field) in places for field in key):
                tables[name].sort(key=repr)
        states = {name: blanked(name, fields) for name, fields in run.world.states.items()}
        return attrs.evolve(run, world=attrs.evolve(run.world, tables=tables, states=states))

    def _lines(self, call: Call, expected: Run, actual: Run, name: str) -> list[str]:
        if not are_alike(expected.outcome, actual.outcome):
            return [describe(str(call), expected.outcome, actual.outcome, name)]
        try:
            check_snapshots(expected.world, actual.world, name, self._program)
        except DifferenceError as difference:
            return list(difference.lines)
        return []
