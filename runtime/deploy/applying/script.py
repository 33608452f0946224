"""Writes a plan as a script for isql, with the stages and the tests that stages.py goes through."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from doomc.codegen.psql.naming import CONVERTING
from doomc.runtime.firebird import Database

from ..catalogue import Catalogue, Key, mark_query, marks_query, quoted
from ..planning.plan import Plan
from ..registry import writer
from ..registry.reader import ATTACHED_AT, TABLE, UNFINISHED, Addition, Registry
from .abandoned_formats import any_abandoned
from .script_conversions import scripted
from .script_text import bound, comment, stop_if, string
from .stages import LOCK_SECONDS

OPENING = "-- Written by `doomc load --script`."
_TOKEN = "script"
_LONGEST_LITERAL = 4_000
_BLANK = re.compile(r'"\\u0000(\d+)"')
"""In JSON, what stands for a value that only the running script can know."""
_AGAIN = "write it again"
_OTHER_CONNECTION = """SELECT MIN(mon$attachment_id) FROM mon$attachments
WHERE mon$attachment_id <> CURRENT_CONNECTION AND mon$system_flag = 0"""
_CHARACTER_SET = """SELECT 1 FROM mon$attachments
WHERE mon$attachment_id = CURRENT_CONNECTION AND mon$character_set_id <> 4"""


def script_of(database: Database, plan: Plan) -> str:
    """Changes nothing. Raises `DeployError`."""
    heading = [
        f"It loads the program {plan.program}, into the database as it was when this was written.",
        "Run it as the owner of the database: isql -charset UTF8 -input THIS_FILE DATABASE",
        "It stops at its first error, and the old version then goes on working.",
        "",
        *(plan.actions or ["There is nothing to do."]),
    ]
    lines = [OPENING, *(comment(each).rstrip() for each in heading)]
    if plan.actions:
        lines += ["", "SET BAIL ON;", "SET AUTODDL OFF;", "SET TERM ^ ;"]
        for title, statements in _Script(database, plan).stages():
            if statements:
                lines += ["", comment(title), "", *(f"{each}^\n" for each in (*statements, "COMMIT"))]
        lines.append("SET TERM ; ^")
    return "\n".join(lines) + "\n"


def _begin(reserving: Sequence[str] = ()) -> str:
    locks = f" RESERVING {', '.join(map(quoted, reserving))} FOR PROTECTED WRITE" if reserving else ""
    return f"SET TRANSACTION READ WRITE WAIT SNAPSHOT LOCK TIMEOUT {LOCK_SECONDS}{locks}"


class _Script:
    def __init__(self, database: Database, plan: Plan) -> None:
        self._database, self._plan, self._catalogue = database, plan, Catalogue(database)
        self._registry = Registry.read(self._catalogue)
        self._has_registry = bool(self._catalogue.columns(TABLE.name))
        is_theirs = self._has_registry and not writer.may_write_all(database)
        if is_theirs or plan.recorded_name in self._registry.users:
            raise plan.refusal("a script is only for programs that the owner of doomc$objects loads")
        self._conversions = [scripted(database, each) for each in plan.conversions]
        self._blanks: list[str] = []

    def stages(self) -> Iterator[tuple[str, list[str]]]:
        plan = self._plan
        yield (
            "Make sure that the database is as it was when this was written.",
            [
                *self._schema_guards(),
                *self._row_guards(),
            ],
        )
        yield "Make the table in which loads keep their records.", list(writer.preparation(self._catalogue))
        if plan.leftovers:
            removals = [each.removal for each in reversed(plan.leftovers)]
            yield "Remove what a load that did not finish has left.", self._noted(removals, ())
        added: list[Addition] = []
        for is_index in (False, True):
            if step := [each for each in plan.additions if (each[0].key.kind == "index") == is_index]:
                added += (addition for addition, _ in step)
                title = (
                    "Add what the old version does not notice. If the script stops, the next load removes it."
                )
                yield title, self._noted([statement for _, statement in step], added)
        yield "Make the new objects ready.", plan.early_statements
        yield "Switch to the new version, in one transaction.", list(self._switch())
        if plan.late_drops:
            removals = [each.removal for each in reversed(plan.late_drops)]
            yield "The new version is in place. Drop the old one's helpers.", self._noted(removals, None)
        for key in plan.optional_drops:
            yield (
                "The new version is in place, even if this is in use and can't be dropped.",
                [f"DROP {key.sql}"],
            )

    def _schema_guards(self) -> Iterator[str]:
        plan = self._plan
        yield stop_if(_CHARACTER_SET, "run isql with -charset UTF8")
        if self._has_registry:
            checksum = (
                "SELECT COALESCE(SUM(HASH(name || digest || COALESCE(details, '') USING CRC32)), 0)"
                f" FROM doomc$objects WHERE program IN ({string(plan.recorded_name)}, {string(plan.program)})"
            )
            yield self._stop_unless_same(checksum, f"{plan.program} has been loaded since this was written")
        names = {key.name for key in (*plan.entries, *self._registry.entries.get(plan.recorded_name, ()))}
        checksum = (
            "SELECT COALESCE(SUM(HASH(kind || name || COALESCE(mark, '') USING CRC32)), 0)"
            f" FROM ({marks_query()}) marks (kind, name, mark)"
            f" WHERE name IN ({', '.join(map(string, sorted(names)))})"
        )
        yield self._stop_unless_same(checksum, "the program's objects have changed since this was written")
        why = "a failed commit has left table formats behind, which only doomc load can work round"
        yield stop_if(any_abandoned([key.name for key in plan.entries if key.kind == "table"]), why)

    def _stop_unless_same(self, query: str, why: str) -> str:
        [(now,)] = self._database.execute(query)
        return stop_if(
            f"SELECT 1 FROM rdb$database WHERE ({query}) <> {now}", f"{why}: {_AGAIN}", is_committed=False
        )

    def _row_guards(self) -> Iterator[str]:
        if self._plan.reshaped:
            yield stop_if(
                _OTHER_CONNECTION, "connection ", " is open, and tables are to change: end it first"
            )
        for guard in self._plan.guards:
            query = f"SELECT 1 FROM {quoted(guard.table)} WHERE {guard.condition} FETCH FIRST ROW ONLY"
            yield stop_if(query, guard.refusal)
        yield from (each.guard for each in self._conversions)

    def _switch(self) -> Iterator[str]:
        plan = self._plan
        yield _begin(sorted(plan.locked))
        yield from self._row_guards()
        if plan.updates or plan.conversions:
            yield f"EXECUTE BLOCK AS BEGIN RDB$SET_CONTEXT('USER_TRANSACTION', '{CONVERTING}', 1); END"
        yield from (bound(*update) for update in plan.updates)
        yield from (update for each in self._conversions for update in each.updates)
        for search in plan.searches:
            yield stop_if(search.query, search.opening, search.closing, is_committed=False)
        for queries, update in plan.numberings:
            reads = "".join(
                f"  EXECUTE STATEMENT {string(query)} WITH AUTONOMOUS TRANSACTION INTO found;\n"
                "  last_id = MAXVALUE(last_id, COALESCE(found, 0));\n"
                for query in queries
            )
            move = update.replace("?", ":last_id") + (" INTO found" if update.startswith("SELECT") else "")
            variables = "DECLARE found BIGINT; DECLARE last_id BIGINT = 0;"
            yield f"EXECUTE BLOCK AS {variables} BEGIN\n{reads}  {move};\nEND"
        yield from plan.switch
        yield f"DELETE FROM doomc$objects WHERE program = {string(plan.recorded_name)}"
        for record in writer.records(plan, self._mark):
            yield self._insert(plan.program, record)
        if plan.late_drops:
            yield self._note(plan.program, plan.late_drops)

    def _noted(self, statements: Sequence[str], additions: Sequence[Addition] | None) -> list[str]:
        """The statements, and a note of what the next load must remove. With None, this load is over."""
        program = self._plan.program if additions is None else self._plan.recorded_name
        forget = f"DELETE FROM doomc$objects WHERE program = {string(program)} AND kind = '{UNFINISHED}'"
        return [
            _begin(),
            *statements,
            forget,
            *([] if additions is None else [self._note(program, additions)]),
        ]

    def _note(self, program: str, additions: Sequence[Addition]) -> str:
        since = f"(SELECT {ATTACHED_AT} FROM mon$attachments WHERE mon$attachment_id = CURRENT_CONNECTION)"
        connection, attached_at = self._blank("CURRENT_CONNECTION"), self._blank(f"""'"' || {since} || '"'""")
        return self._insert(program, writer.unfinished(_TOKEN, connection, attached_at, additions))

    def _mark(self, key: Key) -> str | None:
        query = mark_query(key)
        return query and self._blank(f"""COALESCE('"' || REPLACE(({query}), '"', '\\"') || '"', 'null')""")

    def _blank(self, expression: str) -> str:
        self._blanks.append(expression)
        return f"\0{len(self._blanks) - 1}"

    def _insert(self, program: str, record: writer.Record) -> str:
        kind, name, ordinal, digest, columns, details = record
        key = ", ".join([*map(string, (program, kind, name)), str(ordinal), string(digest)])
        lines = [_blob([piece for line in columns.splitlines(keepends=True) for piece in _line(line)])]
        lines.append(_blob(list(self._json(details))))
        return f"INSERT INTO doomc$objects VALUES ({key},\n  {lines[0]},\n  {lines[1]}, NULL)"

    def _json(self, details: Any) -> Iterator[str]:
        for n, part in enumerate(_BLANK.split(json.dumps(details, separators=(",", ":")))):
            yield from [self._blanks[int(part)]] if n % 2 else _literals(part)


def _literals(text: str) -> list[str]:
    return [string(text[at : at + _LONGEST_LITERAL]) for at in range(0, len(text), _LONGEST_LITERAL)]


def _line(line: str) -> list[str]:
    return [*_literals(line.removesuffix("\n")), *(["ASCII_CHAR(10)"] if line.endswith("\n") else [])]


def _blob(pieces: list[str]) -> str:
    """A text of any length. A function takes at most 255 arguments."""
    text = "CAST('' AS BLOB SUB_TYPE TEXT CHARACTER SET UTF8)"
    for at in range(0, len(pieces), 250):
        text = f"BLOB_APPEND({text}, {', '.join(pieces[at : at + 250])})"
    return text if pieces else "''"
