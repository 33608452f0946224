"""The SQL console, where the database holds DOOM."""

from __future__ import annotations

from doomc.runtime.console.console import Command, Console, count_of
from doomc.runtime.console.errors import ConsoleError
from doomc.runtime.console.statements import Statement
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.database import Sample

QUEUED = ("insert", "edit")
WAITS_FOR_TIC = "; it takes effect at the next tic"
_LASTING_TABLES = """
    SELECT rdb$relation_id, LOWER(TRIM(rdb$relation_name)) FROM rdb$relations
    WHERE rdb$relation_type = 0 AND rdb$relation_name <> 'RDB$PAGES'"""
_TIC = "SELECT tic() FROM rdb$database"
_DISCARD = "EXECUTE PROCEDURE discard_edits"


def holds_doom(database: Database) -> bool:
    query = "SELECT 1 FROM rdb$procedures WHERE rdb$procedure_name IN ('DISCARD_EDITS', 'HOST_QUEUE_EDIT')"
    return len(database.execute(query)) == 2


class GameConsole(Console):
    """`written` has a verb and a table for each kind of write that the last statement made."""

    prompt = "doom"
    written: frozenset[tuple[str, str]] = frozenset()

    def sample(self, statement: Statement) -> Sample:
        before = self.database.writes()
        sample = super().sample(statement)
        writes = self.database.writes() - before
        names = dict(self.database.execute(_LASTING_TABLES)) if writes else {}
        self.written = frozenset((verb, names[table]) for verb, table in writes if table in names)
        return sample

    def explain(self, error: DatabaseError, statement: Statement) -> ConsoleError:
        explained = super().explain(error, statement)
        if "read-only view MOBJS" in str(error):
            return ConsoleError(f"{explained}: SET state = 'S_NULL' removes a thing, and spawn makes one")
        return explained

    def traceback(self, error: ConsoleError) -> str:
        """The game refuses a value with a ValueError, whose message says it all."""
        return "" if str(error).startswith("ValueError") else super().traceback(error)

    def steps_asked(self, argument: str) -> int:
        return count_of(argument or "1", "step takes a number of tics")


class StoredGameConsole(GameConsole):
    """On a game that goes on only when a statement calls `tic`."""

    def own_commands(self) -> dict[str, Command]:
        step = Command(self._step, "[N]", "run one tic, or N, in which the player does nothing")
        return {"step": step, **super().own_commands()}

    def execute(self, statement: Statement) -> None:
        try:
            super().execute(statement)
        except DatabaseError as error:
            may_try = "TIC" in statement.words and not (self.in_transaction or self.cancelled.is_set())
            if not (may_try and self._fails(_TIC) and not self._fails(_DISCARD, _TIC)):
                raise
            self.database.execute(_DISCARD)
            self.database.commit()
            cause = self.explain(error, statement)
            raise ConsoleError(f"{cause}. The changes that made the tic fail are undone") from error

    def show(self, statement: Statement, sample: Sample, note: str = "") -> None:
        super().show(statement, sample, WAITS_FOR_TIC if self.written == {QUEUED} else note)

    def _fails(self, *statements: str) -> bool:
        self.database.begin(wait=False)
        try:
            for statement in statements:
                self.database.execute(statement)
        except DatabaseError:
            return True
        finally:
            self.database.rollback()
        return False

    def _step(self, count: str) -> None:
        loop = f"WHILE (n < {self.steps_asked(count)}) DO BEGIN tic(); n = n + 1; END"
        self.run(Statement(f"EXECUTE BLOCK AS DECLARE n INTEGER = 0; BEGIN {loop} END"))
