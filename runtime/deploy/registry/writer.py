"""Writes to the registry."""

from __future__ import annotations

import json
import uuid
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from doomc.codegen.manifest import ValueType, json_form
from doomc.runtime.firebird import Database, DatabaseError

from ..catalogue import Catalogue, Key, quoted
from ..planning.plan import Plan
from .reader import (
    ATTACHED_AT,
    MAP,
    NO_PERMISSION,
    SOURCE,
    TABLE,
    UNFINISHED,
    VERSION,
    VIEW,
    Addition,
    Registry,
)

_DROP_SECONDS = 2
_TEXT = "BLOB SUB_TYPE TEXT CHARACTER SET UTF8"
_CREATE = f"""CREATE TABLE doomc$objects (
  program VARCHAR(63) CHARACTER SET UTF8 NOT NULL,
  kind VARCHAR(16) CHARACTER SET UTF8 NOT NULL,
  name VARCHAR(130) CHARACTER SET UTF8 NOT NULL,
  ordinal INTEGER NOT NULL,
  digest VARCHAR(64) CHARACTER SET UTF8 NOT NULL,
  columns {_TEXT} NOT NULL,
  details {_TEXT}
)"""
_TO_VERSION_3 = (
    # Replication stops at a table that has no key. One with `name` would not fit a page of 4 KB.
    """ALTER TABLE doomc$objects ADD loaded_by VARCHAR(63) CHARACTER SET UTF8 COLLATE UTF8,
       ADD CONSTRAINT doomc$objects$key PRIMARY KEY (program, kind, ordinal)""",
    f"CREATE VIEW {VIEW.name} AS SELECT * FROM doomc$objects"
    " WHERE loaded_by = CURRENT_USER WITH CHECK OPTION",
    "GRANT SELECT ON doomc$objects TO PUBLIC",
    f"GRANT SELECT, INSERT, DELETE ON {VIEW.name} TO PUBLIC",
)


class Record(NamedTuple):
    """A row of the registry, less its program and its user."""

    kind: str
    name: str
    ordinal: int
    digest: str
    columns: str
    details: Any


def records(plan: Plan, mark_of: Callable[[Key], str | None]) -> Iterator[Record]:
    """Those of a program that has been loaded."""
    for ordinal, (key, entry) in enumerate(plan.entries.items()):
        details = {"version": VERSION} | entry.details(mark_of(key))
        yield Record(key.kind, quoted(key.name), ordinal, entry.digest, "\n".join(entry.columns), details)
    if plan.entries and plan.root:
        existing = {
            table: {name: json_form.to_json(kind, ValueType) for name, kind in columns.items()}
            for table, columns in plan.existing_types.items()
        }
        source = {"version": VERSION, "root": plan.root, "game": plan.game, "existing": existing}
        yield Record(SOURCE, "", 0, "", "", source)
    if plan.source_map:
        yield Record(MAP, "", 0, plan.source_map.digest, "", attrs.asdict(plan.source_map, recurse=False))


def unfinished(token: str, connection: object, attached_at: str, additions: Sequence[Addition]) -> Record:
    details = {
        "version": VERSION,
        "connection": connection,
        "attached_at": attached_at,
        "additions": additions,
    }
    return Record(UNFINISHED, "", 0, token, "", details)


def preparation(catalogue: Catalogue) -> Sequence[str]:
    """The statements that create the registry, or bring it to this version."""
    columns = catalogue.columns(TABLE.name)
    return () if "LOADED_BY" in columns else _TO_VERSION_3 if columns else (_CREATE, *_TO_VERSION_3)


def prepare(database: Database) -> None:
    if statements := preparation(Catalogue(database)):
        for statement in statements:
            database.execute(statement)
        database.commit()


def drop_if_empty(database: Database) -> None:
    """It is left if someone else owns it or is reading it, which does no harm."""
    try:
        database.forget_statements()
        database.begin(wait=_DROP_SECONDS, reserving=[TABLE.name])
        if not Catalogue(database).has_rows(TABLE.name):
            database.forget_statements()
            database.execute(f"DROP VIEW {VIEW.name}")
            database.execute(f"DROP {TABLE.sql}")
        database.commit()
    except DatabaseError:
        database.rollback()


def may_write_all(database: Database) -> bool:
    try:
        database.execute("DELETE FROM doomc$objects WHERE FALSE")
    except DatabaseError as error:
        if error.sqlstate != NO_PERMISSION:
            raise
        return False
    return True


class Recorder:
    """Writes the records of one load.

    Meanwhile it keeps an `unfinished` row, so the table's primary key stops another load of the program.
    """

    def __init__(self, database: Database, plan: Plan) -> None:
        self._database, self._plan = database, plan
        self.token = uuid.uuid4().hex
        self._program = plan.recorded_name
        self._table = TABLE.name
        self._user: str | None = None

    def claim(self) -> None:
        registry = Registry.read(Catalogue(self._database))
        if registry.digest(self._program) != self._plan.registry_digest:
            raise self._plan.refusal("another connection has loaded it meanwhile: try again")
        if may_write_all(self._database):
            self._user = registry.users.get(self._program)
        else:
            self._table = VIEW.name
            [(self._user,)] = self._database.execute("SELECT TRIM(CURRENT_USER) FROM rdb$database")
            if self._program in registry.entries and registry.users.get(self._program) != self._user:
                raise self._plan.refusal(
                    "another user loaded it, and this one has no permission to change it"
                )
        self._database.execute(
            f"DELETE FROM {self._table} WHERE program = ? AND kind = ?", (self._program, UNFINISHED)
        )
        self._note(self._plan.leftovers)

    def release(self) -> None:
        delete = f"DELETE FROM {self._table} WHERE kind = ? AND digest = ? RETURNING program"
        if not self._database.execute(delete, (UNFINISHED, self.token)):
            raise self._plan.refusal("another connection is loading it: try again when it has finished")

    def note_unfinished(self, additions: Sequence[Addition]) -> None:
        """What the next load must remove if this one gets no further."""
        self.release()
        self._note(additions)

    def _note(self, additions: Sequence[Addition]) -> None:
        [(connection, at)] = self._database.execute(
            f"SELECT CURRENT_CONNECTION, {ATTACHED_AT} FROM mon$attachments"
            " WHERE mon$attachment_id = CURRENT_CONNECTION"
        )
        self._insert(unfinished(self.token, connection, at, additions))

    def record(self) -> None:
        """Note that the plan's entries, as they now stand in the database, are all the program's objects."""
        plan, catalogue = self._plan, Catalogue(self._database)
        self.release()
        self._database.execute(f"DELETE FROM {self._table} WHERE program = ?", (self._program,))
        self._program = plan.program
        if self._user and self._table != VIEW.name:
            is_theirs = all(catalogue.is_owner(self._user, key) for key in plan.entries)
            self._user = self._user if is_theirs else None
        for record in records(plan, catalogue.marks.get):
            self._insert(record)
        if plan.late_drops:
            self._note(plan.late_drops)

    def _insert(self, record: Record) -> None:
        text = json.dumps(record.details, separators=(",", ":"))
        self._database.execute(
            f"INSERT INTO {self._table} VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (self._program, *record[:-1], text, self._user),
        )
