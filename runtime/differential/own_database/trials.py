"""One build in its copy of the database, and what a call leaves there before it is rolled back."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import attrs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.psql.naming import quoted
from doomc.dsl.database.session import Session
from doomc.runtime.engines.base import Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import DatabaseError

from ..budget import budget
from ..clock import FirebirdClock, replayed_at
from ..examples import NOTHING_STORED, Call
from ..harness import PROBES_SLOWDOWN
from ..outcomes import Raised, outcome_of
from ..sessions import FirebirdSession
from .catalogue import Catalogue, table_names
from .write_through import WriteThrough

_COARSEST = timedelta(seconds=1)
Place = tuple[str, str]
"""A table or state, and a field of it."""


@attrs.frozen
class Run:
    """`others` has, by table and column, what was written in the tables that the program has no class for."""

    outcome: Any
    world: Snapshot
    others: dict[Place, Counter[str]] = attrs.Factory(dict)

    def without_clock_times(self, since: datetime) -> Run:
        """With `since` for each time in its result that the database may have read from its clock."""
        latest = datetime.now()

        def blurred(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return type(value)(map(blurred, value))
            return since if isinstance(value, datetime) and since - _COARSEST <= value <= latest else value

        return attrs.evolve(self, outcome=blurred(self.outcome))


@attrs.frozen
class Trial:
    """A call, and how CPython is to make it. With a `copy`, that database makes the writes."""

    call: Call
    moment: datetime
    seconds: float
    copy: BuildCopy | None = None
    joins: bool = True
    session: Session | None = None

    @contextlib.contextmanager
    def setting(self, *, is_patient: bool) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            if self.copy:
                stack.enter_context(self.copy.rolled_back())
                stack.enter_context(self.copy.reference.in_force(joins=self.joins))
            seconds = self.seconds * (PROBES_SLOWDOWN if is_patient else 1)
            with replayed_at(self.moment), budget(seconds, memory=not self.copy):
                yield


class BuildCopy:
    """One build, in a copy of its own."""

    def __init__(self, program: Program, engine: FirebirdEngine) -> None:
        self.engine, self._database = engine, engine.database
        self.clock = FirebirdClock.of(engine, defaults=False)
        self.session = FirebirdSession.of(engine, may_commit=False)
        catalogue, names = Catalogue(self._database), table_names(engine.manifest)
        self._others = {key: name for key, name in catalogue.tables.items() if name not in names.values()}
        resets = []
        for name in map(quoted, catalogue.sequences):
            (value,) = self._database.one_row(f"SELECT GEN_ID({name}, 0) FROM rdb$database")
            resets.append(f"n = GEN_ID({name}, {value:d} - GEN_ID({name}, 0));")
        self._reset_sequences = f"EXECUTE BLOCK AS DECLARE n BIGINT; BEGIN {' '.join(resets)} END"
        with_triggers = {*catalogue.triggers.values(), *catalogue.views}
        self.reference = WriteThrough(
            program, engine, [name for name, table in names.items() if table in with_triggers], self.session
        )

    @contextlib.contextmanager
    def rolled_back(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._database.rollback()
            self._database.execute(self._reset_sequences)

    def run(self, trial: Trial) -> Run:
        with self.rolled_back():
            if self.clock:
                self.clock.set(trial.moment)
            if self.session and trial.session:
                self.session.install(trial.session)
            before = self._database.writes()
            outcome = outcome_of(self.engine, trial.call)
            if isinstance(outcome, Raised):
                return Run(outcome, NOTHING_STORED)
            written = {self._others.get(table) for _, table in self._database.writes() - before}
            world = self.engine.snapshot()
            if self.session:
                world.states.update(self.session.as_state(self.session.read()))
            return Run(outcome, world, dict(self._written(sorted(filter(None, written)))))

    def _written(self, tables: list[str]) -> Iterator[tuple[Place, Counter[str]]]:
        for table in tables:
            rows = f"SELECT * FROM {quoted(table)} WHERE rdb$record_version = CURRENT_TRANSACTION"
            with contextlib.suppress(DatabaseError):  # It has a column that the client can't read.
                result = self._database.query(rows)
                for number, column in enumerate(result.columns):
                    yield (table, column), Counter(repr(row[number]) for row in result.rows)
