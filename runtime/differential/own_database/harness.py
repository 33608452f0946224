"""Compares single calls on the database's own rows. Each is rolled back."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Mapping
from typing import Any

import attrs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.deploy import DeployError
from doomc.runtime.engines.base import ProgramError, Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine

from ..budget import TooSlow, shallow
from ..clock import now
from ..compare import DifferenceError, check_snapshots, describe
from ..examples import NOTHING_STORED, Call, Example, Subject, Suite
from ..harness import EXHAUSTION, Comparer, Verdict
from ..outcomes import Raised, are_alike, is_overflow, outcome_of
from ..overflows import true_overflow
from .sampling import StoredValues, ids_in
from .sides import Place, Run, Side, Trial
from .write_through import Ended, become

SAME, OVERFLOWED = "same", "overflowed"
HELPED = "of these as the database decides"
REFUSED = "refused by the database"
UNREPEATABLE = "unrepeatable"
_RESULT = ("", "")
_ROWS = "*"


class DatabaseHarness(Comparer):
    def __init__(self, program: Program, engines: Mapping[str, FirebirdEngine]) -> None:
        self._program = program
        self._sides = {name: Side(program, engine) for name, engine in engines.items()}
        super().__init__(program, {name: side.clock for name, side in self._sides.items()})
        first = next(iter(engines.values()))
        self._manifest, self._start = first.manifest, first.snapshot()
        self._positions = {
            (name, field)
            for name, table in self._manifest.existing_tables.items()
            for field in table.binding.position_fields
        }
        """Where Firebird puts a new row of a table that has no key is its own affair."""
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
        values, ids = StoredValues(self._manifest, self._start), ids_in(self._manifest, self._start)
        return Suite(
            tuple(
                Subject(name, values.call(name, ids).map(lambda call: Example(NOTHING_STORED, (call,))))
                for name in self._manifest.routines
            )
        )

    def _compare(self, subject: Subject, example: Example, verdict: Verdict) -> None:
        trial = Trial(example.calls[0], now(), subject.seconds)
        alone = self._in_python(trial)
        runs = {name: side.run(trial) for name, side in self._sides.items()}
        judged = {name: self._judge(trial, name, alone, run) for name, run in runs.items()}
        self._compare_others(trial, runs)
        for name, (end, _) in judged.items():
            verdict.overflowed[name] += end == OVERFLOWED
            verdict.equal[name] += end in (SAME, HELPED) and not isinstance(runs[name].outcome, Raised)
        name = max(judged, key=lambda each: (SAME, HELPED, UNREPEATABLE, OVERFLOWED).index(judged[each][0]))
        (end, agreeing), has_raised = judged[name], isinstance(runs[name].outcome, Raised)
        if end == SAME:
            verdict.raised += has_raised
        elif end == UNREPEATABLE:
            verdict.others[end] += 1
        elif end == HELPED:
            words = REFUSED if has_raised else HELPED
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
        if self._outgrew(trial, first):
            return (SAME, trial) if alone.outcome == first.outcome else (OVERFLOWED, None)
        side, lines = self._sides[name], []
        # The compiler makes two UPDATEs of neighbours where what is between them could tell.
        for helping in (attrs.evolve(trial, side=side, joins=joins) for joins in (True, False)):
            helped = self._in_python(helping)
            if not self._differences(helped, first):
                return HELPED, helping
            if self._outgrew(helping, first):
                return OVERFLOWED, None
            # What a trigger takes from the clock, or makes up at random, is not the same in any two runs.
            runs = (helped, first, self._in_python(helping), side.run(trial))
            helped, run, helped_again, again = (each.timeless(trial.moment) for each in runs)
            fickle = self._differences(helped, helped_again) | self._differences(run, again) | self._positions
            if _RESULT in fickle:
                return UNREPEATABLE, None
            if not self._differences(helped, run, fickle) & self._differences(helped_again, again, fickle):
                return HELPED, helping
            lines.append(
                self._lines(trial.call, self._without(helped, fickle), self._without(run, fickle), name)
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
            first_again, again = (self._sides[each].run(trial) for each in (first_name, name))
            fickle = unlike(first, first_again) | unlike(run, again)
            if places := (unlike(first, run) & unlike(first_again, again)) - fickle:
                place = min(places)
                wrote = [", ".join(each.others.get(place, Counter()).elements()) for each in (first, run)]
                line = f"{'.'.join(place)}: {first_name} wrote [{wrote[0]}], {name} wrote [{wrote[1]}]"
                raise DifferenceError(name, [line])

    def _in_python(self, trial: Trial, *, is_measured: bool = False) -> Run:
        """Raises `TooSlow` if the call is too much for CPython."""
        engine = PythonEngine(self._program, self._python.store.copy())
        is_first = not (trial.side or is_measured)
        try:
            with trial.setting(is_patient=not is_first), self.branches.measuring(is_measured), shallow():
                outcome = outcome_of(engine, trial.call)
        except Ended as ended:
            return Run(attrs.evolve(ended.outcome, is_databases=True), NOTHING_STORED)
        if not isinstance(outcome, Raised):
            return Run(outcome, engine.snapshot())
        if outcome.kind in EXHAUSTION:
            raise TooSlow
        return Run(outcome, NOTHING_STORED)

    def _outgrew(self, trial: Trial, run: Run) -> bool:
        if not is_overflow(run.outcome):
            return False
        error, call = ProgramError(run.outcome.kind, run.outcome.message), trial.call
        found = None
        with contextlib.suppress(Ended), trial.setting(is_patient=True):
            found = true_overflow(error, self._program, self._python.store, call.routine, call.arguments)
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
