"""What a console knows of the game in its database."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TextIO

import attrs

from doomc.runtime.console.console import Console, count_of
from doomc.runtime.console.errors import ConsoleError
from doomc.runtime.console.statements import Statement
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.database import Sample

WAITS_FOR_TIC = "; it takes effect at the next tic"
_LASTING_TABLES = """
    SELECT rdb$relation_id, LOWER(TRIM(rdb$relation_name)) FROM rdb$relations
    WHERE rdb$relation_type = 0 AND rdb$relation_name <> 'RDB$PAGES'"""


@attrs.frozen(kw_only=True)
class ConsoleRules:
    """Tables go by their names in SQL, in lower case."""

    prompt: str
    example: str = "tables"
    """Something to try first."""
    values: Sequence[str] = ()
    """What completion offers inside a string."""
    hints: Mapping[str, str] = attrs.Factory(dict)
    """Advice to add to an error that has these words in it."""
    queue_table: str | None = None
    """Where edits wait for the next tic. A game that has one can't be changed in any other way."""
    queued_edits: str = ""
    """Says which statements reach the queue."""
    frame_tables: frozenset[str] = frozenset()
    """Those that drawing a frame writes to. The console lets a query do that, and rolls it back."""


class GameConsole(Console):
    """`written` has a verb and a table for each kind of write that the last statement made."""

    def __init__(
        self,
        database: Database,
        out: TextIO,
        form: str = "table",
        *,
        chatty: bool,
        rules: Callable[[], ConsoleRules],
    ) -> None:
        super().__init__(database, out, form, chatty=chatty)
        self._find_rules = rules
        if chatty:  # A script has no use for these, and finding the rules may take time.
            self.prompt, self.values = self.rules.prompt, self.rules.values
        self.written: frozenset[tuple[str, str]] = frozenset()

    @cached_property
    def rules(self) -> ConsoleRules:
        return self._find_rules()

    @property
    def has_only_queued(self) -> bool:
        """Whether the last statement queued edits, and wrote nothing else."""
        return bool(self.written) and self.written == {("insert", self.rules.queue_table)}

    def sample(self, statement: Statement) -> Sample:
        before = self.database.writes()
        sample = super().sample(statement)
        writes = self.database.writes() - before
        names = dict(self.database.execute(_LASTING_TABLES)) if writes else {}
        self.written = frozenset((verb, names[table]) for verb, table in writes if table in names)
        return sample

    def explain(self, error: DatabaseError, statement: Statement) -> ConsoleError:
        explained = super().explain(error, statement)
        for words, hint in self.rules.hints.items():
            if words in str(error):
                return ConsoleError(f"{explained}: {hint}")
        return explained

    def traceback(self, error: ConsoleError) -> str:
        """A game refuses a value with a ValueError, whose message needs no traceback."""
        return "" if str(error).startswith("ValueError") else super().traceback(error)

    def steps_asked(self, argument: str) -> int:
        return count_of(argument or "1", "step takes a number of tics")
