"""Puts a question to tics of a recording, and keeps a picture or a save of each if that is wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Generic

import attrs

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.errors import BadRequestError
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.firebird.database import Result

from .. import saves
from ..protocol import NO_FRAME, C, S
from ..recordings.index import IndexedTimeline
from .questions import Question

TIC = "{tic}"
"""In the name of a picture or a save, this stands for the number of its tic."""
_LONG_REPLAY_TICS = 350
_TRANSACTION = "SELECT current_transaction FROM rdb$database"

Row = tuple[object, ...]


class QuestionRunner(Generic[C, S]):
    """Asks one question at any tic, and undoes whatever it changes."""

    def __init__(self, timeline: IndexedTimeline[C, S], question: Question) -> None:
        self._timeline, self._question = timeline, question
        self._prepared: FirebirdEngine | None = None

    def check(self) -> None:
        """Find a mistake in the question now, and not after a long replay."""
        try:
            self.ask_at(0)
        except (ProgramError, DatabaseError) as error:
            if _is_mistake(error):  # Any other failure may be of this tic alone.
                raise

    def ask_at(self, tic: int) -> Result:
        self._timeline.seek(tic)
        engine = self._timeline.session.engine
        assert isinstance(engine, FirebirdEngine)
        if engine is not self._prepared:
            self._question.prepare(engine)
            self._prepared = engine
        database = engine.database
        [(before,)] = database.execute(_TRANSACTION)
        try:
            return self._question.ask(engine)
        finally:
            database.rollback()
            # A rollback does not reach what a statement commits in a transaction of its own.
            if database.execute(_TRANSACTION) != [(before + 1,)]:
                self._timeline.discard_database()


@attrs.frozen
class SearchPlan:
    tics: Sequence[int]
    is_single: bool = False
    """One tic was asked for by its number. Its rows get no column `tic`, and it must have a view."""
    stops_at_first: bool = False
    """Only the first tic with an answer counts. A lone False is no answer."""
    picture: Path | None = None
    save: Path | None = None


class Search(Generic[C, S]):
    """`columns` are known once there is an answer. `failed_at` is the tic at which the question raised."""

    def __init__(self, timeline: IndexedTimeline[C, S], question: Question | None, plan: SearchPlan) -> None:
        self.columns = ["tic"]
        self.without_view = 0
        """How many tics were passed over because they have no view."""
        self.failed_at: int | None = None
        self._timeline, self._plan = timeline, plan
        self._runner = QuestionRunner(timeline, question) if question else None
        if self._runner and timeline.distance(plan.tics[0]) > _LONG_REPLAY_TICS:
            self._runner.check()

    @property
    def length(self) -> int:
        """About how many tics will be played."""
        first, last = min(self._plan.tics), max(self._plan.tics)
        return max(self._timeline.distance(last), last - first)

    def rows(self, advance: Callable[[], None]) -> Iterator[Row]:
        """`advance` is called after each tic that is played."""
        plan = self._plan
        for tic in plan.tics:
            self._timeline.seek(tic, advance)
            answer = self._ask(self._runner, tic) if self._runner else []
            if answer or not plan.stops_at_first:
                self._keep(tic)
            yield from answer if plan.is_single else [(tic, *row) for row in answer]
            if answer and plan.stops_at_first:
                return

    def _ask(self, runner: QuestionRunner[C, S], tic: int) -> list[Row]:
        try:
            columns, rows = runner.ask_at(tic)
        except (ProgramError, DatabaseError) as error:
            if self._plan.is_single or _is_mistake(error):
                raise
            if NO_FRAME not in str(error):
                self.failed_at = tic
                raise
            self.without_view += 1
            return []
        self.columns = columns if self._plan.is_single else ["tic", *columns]
        is_no = len(rows) == len(columns) == 1 and rows[0][0] is False
        return [] if self._plan.stops_at_first and is_no else rows

    def _keep(self, tic: int) -> None:
        plan = self._plan
        if plan.picture or plan.save:
            self._timeline.seek(tic)  # The question may have cost it its database.
        if plan.save:
            saves.save(self._timeline.session, _numbered(plan.save, tic), f"tic {tic}")
        if plan.picture and not self._draw(_numbered(plan.picture, tic)):
            if plan.is_single:
                raise BadRequestError(f"tic {tic} is between levels, and has no view")
            self.without_view += 1

    def _draw(self, path: Path) -> bool:
        # These need numpy and Pillow, which a query without pictures does not.
        from ..frame_queue import draw_picture
        from ..images import save_png

        picture = draw_picture(self._timeline.session)
        if picture is not None:
            save_png(path, picture)
        return picture is not None


def _is_mistake(error: ProgramError | DatabaseError) -> bool:
    """Whether Firebird refused the statement itself, as it would at any tic."""
    return isinstance(error, DatabaseError) and error.sqlstate.startswith("42")


def _numbered(path: Path, tic: int) -> Path:
    return path.with_name(path.name.replace(TIC, str(tic)))
