"""The table in which loads note what they have made. docs/deploying.md describes its format."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from doomc.codegen.build import Contents, Interface, SqlObject

from ..firebird import Database, DatabaseError
from ..source_map import SourceMap
from .catalogue import Catalogue, Key, quoted, shown, stored

VERSION = 2
TABLE = Key("table", "DOOMC$OBJECTS")
_UNFINISHED, _MAP = "unfinished", "map"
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
_INSERT = "INSERT INTO doomc$objects VALUES (?, ?, ?, ?, ?, ?, ?)"


class UnreadableRegistryError(Exception):
    pass


class Addition(NamedTuple):
    """A new object, or a new column of a table."""

    key: Key
    column: str | None = None

    @property
    def removal(self) -> str:
        return f"ALTER {self.key.sql} DROP {quoted(self.column)}" if self.column else f"DROP {self.key.sql}"

    def __str__(self) -> str:
        return f"column {shown(self.key.name)}.{shown(self.column)}" if self.column else str(self.key)


@attrs.frozen
class Entry:
    """An object as it was loaded. Version 1 noted only the first two fields."""

    digest: str
    columns: tuple[str, ...] = ()
    outline: str | None = None
    """A digest of a routine's heading, or of all that a table is apart from its columns."""
    interface: Interface | None = None
    contents: Mapping[str, Contents] = attrs.Factory(dict)
    mark: str | None = attrs.field(default=None, eq=False)
    """See `Catalogue.marks`."""

    @classmethod
    def of(cls, made: SqlObject) -> Entry:
        lines = made.sql.split("\n")
        outline = [line for line in lines if line.strip().removesuffix(",") not in made.columns]
        text = "\n".join(outline) if made.kind == "table" else lines[0]
        contents = {stored(column): each for column, each in made.contents}
        return cls(
            made.digest, made.columns, hashlib.sha256(text.encode()).hexdigest(), made.interface, contents
        )


@attrs.frozen
class Registry:
    entries: dict[str, dict[Key, Entry]] = attrs.Factory(dict)
    """By program, in the order they were made."""
    unfinished: dict[str, tuple[int, list[Addition]]] = attrs.Factory(dict)
    """By program: the connection whose load has not reached its end, and what it has added."""
    maps: dict[str, str] = attrs.Factory(dict)
    """By program, the digest of its source map."""

    @classmethod
    def read(cls, catalogue: Catalogue) -> Registry:
        registry = cls()
        if TABLE not in catalogue.marks:
            return registry
        details = (
            f"IIF(kind = '{_MAP}', NULL, details)" if "DETAILS" in catalogue.columns(TABLE.name) else "NULL"
        )
        query = f"SELECT program, kind, name, digest, columns, {details} FROM doomc$objects ORDER BY ordinal"
        for program, kind, name, digest, columns, text in catalogue.database.execute(query):
            try:
                registry._take(program, kind, name, digest, columns, json.loads(text or "{}"))
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                raise UnreadableRegistryError(f"its row for {name} in doomc$objects is damaged") from error
        return registry

    def _take(self, program: str, kind: str, name: str, digest: str, columns: str, details: Any) -> None:
        if details.get("version", 1) > VERSION:
            raise UnreadableRegistryError(f"a newer doomc has loaded {program} into this database")
        if kind == _MAP:
            self.maps[program] = digest
            return
        if kind == _UNFINISHED:
            additions = [Addition(Key(*key), column) for key, column in details["additions"]]
            self.unfinished[program] = (details["connection"], additions)
            return
        interface = details.get("interface")
        self.entries.setdefault(program, {})[Key.of(kind, name)] = Entry(
            digest,
            tuple(columns.splitlines()),
            details.get("outline"),
            interface and Interface(**interface),
            {column: Contents(**each) for column, each in details.get("contents", {}).items()},
            details.get("mark"),
        )

    def owner(self, key: Key) -> str | None:
        return next((program for program, entries in self.entries.items() if key in entries), None)


def prepare(database: Database) -> None:
    """Create the table, or bring it to this version."""
    columns = Catalogue(database).columns(TABLE.name)
    if "DETAILS" not in columns:
        database.execute(f"ALTER TABLE doomc$objects ADD details {_TEXT}" if columns else _CREATE)
        database.commit()


def drop_if_empty(database: Database) -> None:
    is_empty = not Catalogue(database).has_rows(TABLE.name)
    database.commit()
    if is_empty:
        database.forget_statements()
        database.execute(f"DROP {TABLE.sql}")
        database.commit()


def note_unfinished(database: Database, program: str, additions: Sequence[Addition]) -> None:
    database.execute("DELETE FROM doomc$objects WHERE program = ? AND kind = ?", (program, _UNFINISHED))
    if additions:
        [(connection,)] = database.execute("SELECT CURRENT_CONNECTION FROM rdb$database")
        details = json.dumps({"version": VERSION, "connection": connection, "additions": additions})
        database.execute(_INSERT, (program, _UNFINISHED, "", 0, "", "", details))


def record(
    database: Database, program: str, entries: Mapping[Key, Entry], source_map: SourceMap | None
) -> None:
    """Note that these, as they now stand in the database, are all the program's objects."""
    marks = Catalogue(database).marks
    database.execute("DELETE FROM doomc$objects WHERE program = ?", (program,))
    for ordinal, (key, entry) in enumerate(entries.items()):
        details = attrs.asdict(entry) | {"version": VERSION, "mark": marks.get(key)}
        del details["digest"], details["columns"]
        columns = "\n".join(entry.columns)
        row = (program, key.kind, quoted(key.name), ordinal, entry.digest, columns, json.dumps(details))
        database.execute(_INSERT, row)
    if source_map:
        text = json.dumps(attrs.asdict(source_map, recurse=False), separators=(",", ":"))
        database.execute(_INSERT, (program, _MAP, "", len(entries), source_map.digest, "", text))


def stored_source_map(database: Database, stack: str) -> SourceMap:
    """That of the program whose routine a stack names first. It is empty if there is none to be read."""
    try:
        rows = database.execute("SELECT details FROM doomc$objects WHERE kind = ?", (_MAP,))
        maps = [SourceMap(**json.loads(text)) for (text,) in rows]
        return next((each for each in maps if each.frames(stack, "")[0]), SourceMap())
    except (DatabaseError, ValueError, TypeError, LookupError):
        return SourceMap()
