"""Runs examples on the reference and on the engines under test, and shrinks what differs."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import attrs
import hypothesis
from hypothesis.errors import Flaky, Unsatisfiable

from doomc.codegen.program import Program
from doomc.runtime.engine import Engine, ProgramError, Snapshot
from doomc.runtime.python_engine import PythonEngine

from .branches import BranchMeter
from .budget import TooSlow, budget
from .compare import DifferenceError, check_snapshots, describe
from .examples import NOTHING_STORED, Call, Example, Subject
from .seat import Seat

OVERFLOW = "OverflowError"
# CPython's own limits, which say nothing of the program's meaning.
EXHAUSTION = ("MemoryError", "RecursionError")


@attrs.frozen
class Raised:
    """The outcome of a call that raised. Messages may differ between engines."""

    kind: str
    message: str = attrs.field(eq=False)

    def __repr__(self) -> str:
        return f"raised {self.kind}: {self.message.partition(chr(10))[0]}"


@attrs.define
class Verdict:
    """Counts are of calls. `equal` and `overflowed` go by engine."""

    name: str
    examples: int = 0
    equal: Counter[str] = attrs.Factory(Counter)
    overflowed: Counter[str] = attrs.Factory(Counter)
    raised: int = 0
    dropped: int = 0
    difference: DifferenceError | None = None
    example: Example | None = None
    unchecked: tuple[str, ...] = ()
    """The engines on which no call ran to its end."""

    @property
    def passed(self) -> bool:
        return self.difference is None and not self.unchecked


class Harness:
    """`engines` are named as reports should name them. The caller closes them."""

    def __init__(
        self, program: Program, engines: Mapping[str, Engine], backdrop: Snapshot = NOTHING_STORED
    ) -> None:
        self.branches = BranchMeter(program)
        self._reference = Seat(PythonEngine(program))
        self._seats = {name: Seat(engine) for name, engine in engines.items()}
        self._backdrop = backdrop
        for seat in (self._reference, *self._seats.values()):
            seat.engine.restore(backdrop)
            seat.engine.commit()

    def check(self, subject: Subject, seed: int = 0, count: int | None = None) -> Verdict:
        verdict = Verdict(subject.name)

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=count or subject.count,
            database=None,
            deadline=None,
            derandomize=False,
            phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
            report_multiple_bugs=False,
            suppress_health_check=list(hypothesis.HealthCheck),
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(subject.examples)
        def attempt(example: Example) -> None:
            verdict.examples += verdict.difference is None
            try:
                self._compare(subject, example, verdict)
            except DifferenceError as difference:
                # Hypothesis ends by running the smallest failure again, so that is the one kept.
                verdict.difference, verdict.example = difference, example
                raise

        try:
            attempt()
        except (DifferenceError, Flaky, Unsatisfiable):
            if verdict.difference is not None:
                return verdict
        verdict.unchecked = tuple(name for name in self._seats if not verdict.equal[name])
        return verdict

    def check_backdrop(self) -> None:
        """Raises `DifferenceError` if the engines no longer agree on what was loaded once."""
        expected = self._reference.read(self._backdrop)
        for name, seat in self._seats.items():
            check_snapshots(expected, seat.read(self._backdrop), name)

    def _compare(self, subject: Subject, example: Example, verdict: Verdict) -> None:
        outcomes = self._run_reference(subject, example)
        if outcomes is None:
            verdict.dropped += 1
            return
        ended_well = not isinstance(outcomes[-1], Raised)
        expected = self._reference.read(example.world) if ended_well else None
        verdict.raised += not ended_well
        completed = len(outcomes) - (not ended_well)
        for name, seat in self._seats.items():
            seat.install(example.world)
            for index, (call, outcome) in enumerate(zip(example.calls, outcomes, strict=False)):
                actual = _outcome(seat.engine, call)
                if actual == outcome:
                    continue
                if not (subject.may_overflow and actual == Raised(OVERFLOW, "")):
                    raise DifferenceError(name, [describe(str(call), outcome, actual, name)])
                verdict.overflowed[name] += 1
                completed = min(completed, index)
                break
            else:
                if expected is not None:
                    check_snapshots(expected, seat.read(example.world), name)
                    verdict.equal[name] += len(outcomes)
        if 0 < completed < len(example.calls):
            # Only Firebird undoes a call that raises, so the state is compared just before it.
            self._compare(subject, attrs.evolve(example, calls=example.calls[:completed]), verdict)

    def _run_reference(self, subject: Subject, example: Example) -> list[Any] | None:
        """The outcomes up to the first that raises, or None if the example is too much for CPython."""
        self._reference.install(example.world)
        outcomes: list[Any] = []
        try:
            with self.branches.measuring(), budget(subject.seconds):
                for call in example.calls:
                    outcomes.append(_outcome(self._reference.engine, call))
                    if isinstance(outcomes[-1], Raised):
                        return None if outcomes[-1].kind in EXHAUSTION else outcomes
        except TooSlow:
            # It may have stopped halfway through changing an index.
            self._reference = Seat(PythonEngine(self._reference.engine.program))
            self._reference.engine.restore(self._backdrop)
            return None
        return outcomes


def _outcome(engine: Engine, call: Call) -> Any:
    try:
        return engine.call(call.routine, *call.arguments)
    except ProgramError as error:
        return Raised(error.kind, error.message)
