"""Questions to ask of a tic, in SQL or in new code. Whatever one changes is undone."""

from __future__ import annotations

from typing import Generic, Protocol

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.firebird.database import Result

from ..protocol import C, S
from .index import IndexedTimeline

_TRANSACTION = "SELECT current_transaction FROM rdb$database"


class Question(Protocol):
    def prepare(self, engine: FirebirdEngine) -> None:
        """Called once for each database, before it is asked anything."""

    def ask(self, engine: FirebirdEngine) -> Result: ...


class SqlQuestion:
    def __init__(self, statement: str) -> None:
        self._statement = statement.strip().removesuffix(";")

    def prepare(self, engine: FirebirdEngine) -> None:
        """A statement needs nothing."""

    def ask(self, engine: FirebirdEngine) -> Result:
        columns, rows = engine.database.query(self._statement)
        if not columns:
            raise DatabaseError("a query must return rows: a recording can't be changed", sqlstate="42000")
        return Result([name.lower() if name.isupper() else name for name in columns], rows)


class PixelQuestion:
    """What drew a pixel and, if that was a thing, its type, state and flags."""

    _STATEMENT = (
        "SELECT p.part, p.picture, p.line, p.plane, p.mobj, m.type, m.state,"
        " IIF(m.id IS NULL, NULL, flag_names(m.flags)) AS flags, p.colormap"
        " FROM frame_pixel(?, ?) p LEFT JOIN mobjs m ON m.id = p.mobj"
    )

    def __init__(self, x: int, y: int) -> None:
        self._place = (x, y)

    def prepare(self, engine: FirebirdEngine) -> None:
        """The game has the routines."""

    def ask(self, engine: FirebirdEngine) -> Result:
        columns, rows = engine.database.query(self._STATEMENT, self._place)
        return Result([name.lower() for name in columns], rows)


class Interview(Generic[C, S]):
    """Puts one question to tics of a recording."""

    def __init__(self, timeline: IndexedTimeline[C, S], question: Question) -> None:
        self._timeline, self._question = timeline, question
        self._prepared: FirebirdEngine | None = None

    def try_out(self) -> None:
        """Find a mistake in the question now, and not after a long replay."""
        try:
            self.ask_at(0)
        except ProgramError:
            return  # It may hold only of the tics that are asked about.
        except DatabaseError as error:
            if error.sqlstate.startswith("42"):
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
