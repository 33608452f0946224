"""Compares single calls on the database's own rows. Each is rolled back."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Mapping
from typing import Any

import attrs
from hypothesis import strategies as st

from doomc.runtime.deploy import DeployError
from doomc.runtime.engines.base import ProgramError, Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine

from ..budget import TooSlow, limited_recursion
from ..clock import now
from ..compare import DifferenceError, check_snapshots, describe
from ..cpython.overflows import true_overflow
from ..cpython.reference import CPythonReference
from ..examples import NOTHING_STORED, Call, Example, Subject, Suite
from ..harness import EXHAUSTION, Comparer, Verdict
from ..outcomes import Raised, are_alike, is_overflow, outcome_of
from .sampling import StoredValues, ids_in
from .trials import BuildCopy, Place, Run, Trial
from .write_through import CallAborted, load_world

SAME, OVERFLOWED = "same", "overflowed"
DATABASE_DECIDED = "of these as the database decides"
REFUSED = "refused by the database"
UNREPEATABLE = "unrepeatable"
_RESULT = ("", "")
_ROWS = "*"


class DatabaseHarness(Comparer):
    def __init__(self, reference: CPythonReference, engines: Mapping[str, FirebirdEngine]) -> None:
        self._reference, program = reference, reference.program
        self._program = program
        self._copies = {name: BuildCopy(program, engine) for name, engine in engines.items()}
        super().__init__({name: copy.clock for name, copy in self._copies.items()})
        first = next(iter(engines.values()))
        self._manifest, self._start = first.manifest, first.snapshot()
        self._positions = {
            (name, field)
            for name, table in self._manifest.existing_tables.items()
            for field in table.binding.position_fields
        }
        """These fields are not compared: Firebird chooses where a table with no key gets a new row."""
        self._python = PythonEngine(program)
        self._session = next(iter(self._copies.values())).session
        self._sequences = self._session.read().sequences if self._session else {}
        try:
            load_world(self._python, self._start)
            for name, rows in self._start.tables.items():
                if len(self._python.rows(name)) < len(rows):
                    raise ValueError(f"two rows of {name} have one key")
        except (ValueError, KeyError) as error:
            raise DeployError(
                f"the database has a row that the program's classes can't hold: {error}"
            ) from None

    def suite(self) -> Suite:
        values, ids = StoredValues(self._manifest, self._start), ids_in(self._manifest, self._start)
        return Suite(
            tuple(
                Subject(
                    name,
                    values.use_of(name, self._start, ids).map(lambda call: Example(NOTHING_STORED, (call,))),
                )
                for name in (*self._manifest.routines, *self._manifest.triggers)
            )
        )

    def _examples(self, subject: Subject) -> st.SearchStrategy[Example]:
        if not self._session:
            return subject.examples
        return st.builds(attrs.evolve, subject.examples, session=self._session.sessions(self._sequences))

    def _compare(self, subject: Subject, example: Example, verdict: Verdict) -> None:
        trial = Trial(example.calls[0], now(), subject.seconds, session=example.session)
        if example.session:
            self._python.store.session._become(example.session)
        alone = self._in_python(trial)
        runs = {name: copy.run(trial) for name, copy in self._copies.items()}
        judged = {name: self._judge(trial, name, alone, run) for name, run in runs.items()}
        self._compare_others(trial, runs)
        for name, (end, _) in judged.items():
            verdict.overflowed[name] += end == OVERFLOWED
            verdict.equal[name] += end in (SAME, DATABASE_DECIDED) and not isinstance(
                runs[name].outcome, Raised
            )
        name = max(
            judged, key=lambda each: (SAME, DATABASE_DECIDED, UNREPEATABLE, OVERFLOWED).index(judged[each][0])
        )
        (end, agreeing), has_raised = judged[name], isinstance(runs[name].outcome, Raised)
        if end == SAME:
            verdict.raised += has_raised
        elif end == UNREPEATABLE:
            verdict.others[end] += 1
        elif end == DATABASE_DECIDED:
            words = REFUSED if has_raised else DATABASE_DECIDED
            verdict.others[words] += 1
            for line in self._lines(trial.call, alone, runs[name], "Firebird")[:1]:
                place = "" if line.startswith(str(trial.call)) else f"after {trial.call}, "
                verdict.notes.setdefault(words, f"for example, {place}{line}")
        if agreeing:
            self._in_python(agreeing, is_measured=True)

    def _judge(self, trial: Trial, name: str, alone: Run, first: Run) -> tuple[str, Trial | None]:
        """What became of a build's call, and the trial in which CPython did the same."""
        if not self._differences(alone, first):
            return SAME, trial
        if self._is_true_overflow(trial, first):
            return (SAME, trial) if alone.outcome == first.outcome else (OVERFLOWED, None)
        copy, lines = self._copies[name], []
        # CPython tries again, with the database making its writes. The compiler may have joined
        # neighbouring assignments into one UPDATE, or kept them apart, so it tries both.
        for writing in (attrs.evolve(trial, copy=copy, joins=joins) for joins in (True, False)):
            written = self._in_python(writing)
            if not self._differences(written, first):
                return DATABASE_DECIDED, writing
            if self._is_true_overflow(writing, first):
                return OVERFLOWED, None
            # What a trigger takes from the clock, or makes up at random, is not the same in any two runs.
            runs = (written, first, self._in_python(writing), copy.run(trial))
            written, run, written_again, again = (each.without_clock_times(trial.moment) for each in runs)
            unstable = (
                self._differences(written, written_again) | self._differences(run, again) | self._positions
            )
            if _RESULT in unstable:
                return UNREPEATABLE, None
            if not self._differences(written, run, unstable) & self._differences(
                written_again, again, unstable
            ):
                return DATABASE_DECIDED, writing
            lines.append(
                self._lines(trial.call, self._without(written, unstable), self._without(run, unstable), name)
            )
        raise DifferenceError(name, lines[0])

    def _compare_others(self, trial: Trial, runs: Mapping[str, Run]) -> None:
        """The triggers of each build must have written the same."""

        def unlike(first: Run, second: Run) -> set[Place]:
            places = first.others.keys() | second.others.keys()
            return {each for each in places if first.others.get(each) != second.others.get(each)}

        (first_name, first), *rest = runs.items()
        for name, run in rest:
            if any(isinstance(each.outcome, Raised) for each in (first, run)) or not unlike(first, run):
                continue
            first_again, again = (self._copies[each].run(trial) for each in (first_name, name))
            unstable = unlike(first, first_again) | unlike(run, again)
            if places := (unlike(first, run) & unlike(first_again, again)) - unstable:
                place = min(places)
                wrote = [", ".join(each.others.get(place, Counter()).elements()) for each in (first, run)]
                line = f"{'.'.join(place)}: {first_name} wrote [{wrote[0]}], {name} wrote [{wrote[1]}]"
                raise DifferenceError(name, [line])

    def _in_python(self, trial: Trial, *, is_measured: bool = False) -> Run:
        """Raises `TooSlow` if the call is too much for CPython."""
        engine = PythonEngine(self._program, self._python.store.copy())
        is_first = not (trial.copy or is_measured)
        try:
            with (
                trial.setting(is_patient=not is_first),
                self._reference.measuring(is_measured),
                limited_recursion(),
            ):
                outcome = outcome_of(engine, trial.call)
        except CallAborted as aborted:
            return Run(attrs.evolve(aborted.outcome, is_databases=True), NOTHING_STORED)
        if not isinstance(outcome, Raised):
            world = engine.snapshot()
            if self._session:
                world.states.update(self._session.as_state(engine.store.session))
            return Run(outcome, world)
        if outcome.kind in EXHAUSTION:
            raise TooSlow
        return Run(outcome, NOTHING_STORED)

    def _is_true_overflow(self, trial: Trial, run: Run) -> bool:
        if not is_overflow(run.outcome):
            return False
        error, call = ProgramError(run.outcome.kind, run.outcome.message), trial.call
        found = None
        with contextlib.suppress(CallAborted), trial.setting(is_patient=True):
            found = true_overflow(error, self._program, self._python.store, call)
        return found is not None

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
            table = self._manifest.tables[name]
            if table.existing and any((name, field) in places for field in table.key):
                tables[name].sort(key=repr)
        states = {name: blanked(name, fields) for name, fields in run.world.states.items()}
        return attrs.evolve(run, world=attrs.evolve(run.world, tables=tables, states=states))

    def _lines(self, call: Call, expected: Run, actual: Run, name: str) -> list[str]:
        if not are_alike(expected.outcome, actual.outcome):
            return [describe(str(call), expected.outcome, actual.outcome, name)]
        try:
            check_snapshots(expected.world, actual.world, name, self._manifest)
        except DifferenceError as difference:
            return list(difference.lines)
        return []
