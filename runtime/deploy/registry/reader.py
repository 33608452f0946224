"""Reads the registry: version 3, which is written now, and version 2, which doomc 0.1.0 wrote."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from doomc.codegen.build import Build, Interface, SqlObject
from doomc.codegen.manifest import json_form
from doomc.codegen.manifest.value_types import ValueType
from doomc.runtime.engines.source_map import SourceMap
from doomc.runtime.firebird import Database, DatabaseError

from ..catalogue import Catalogue, Key, quoted, shown
from .stored_types import ExistingTypes, declared_table, field_types

VERSION = 3
TABLE = Key("table", "DOOMC$OBJECTS")
VIEW = Key("view", "DOOMC$OWN_OBJECTS")
"""Through it, any user can keep the records of their own programs."""
UNFINISHED, MAP, SOURCE = "unfinished", "map", "source"
NO_PERMISSION = "28000"
ATTACHED_AT = "CAST(CAST(mon$timestamp AT TIME ZONE 'UTC' AS VARCHAR(64)) AS VARCHAR(64) CHARACTER SET UTF8)"


class Addition(NamedTuple):
    """A new object, or a new column of a table."""

    key: Key
    column: str | None = None

    @property
    def removal(self) -> str:
        return f"ALTER {self.key.sql} DROP {quoted(self.column)}" if self.column else f"DROP {self.key.sql}"

    def __str__(self) -> str:
        return f"column {shown(self.key.name)}.{shown(self.column)}" if self.column else str(self.key)


def comment_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


@attrs.frozen
class Entry:
    """An object as it was loaded."""

    digest: str
    columns: tuple[str, ...]
    outline: str
    """A digest of a routine's heading, or of all that a table is apart from its columns."""
    interface: Interface | None
    fields: Mapping[str, ValueType]
    contents: Mapping[str, Any] | None = None
    """What version 2 noted of a table in place of its `fields`."""
    conversions: Mapping[str, tuple[str, ...]] = attrs.Factory(dict)
    """By field, the program's own conversions that the rows have been through, or were made after."""
    members: Mapping[str, Interface] = attrs.Factory(dict)
    """A package's routines, each as its `Key` prints it."""
    comments: Mapping[str, str] = attrs.field(factory=dict, eq=False)
    """A digest of each comment that the load wrote, by which a later one knows it."""
    mark: str | None = attrs.field(default=None, eq=False)
    """Its value in `Catalogue.marks` after the load, which shows whether someone has altered it since."""

    @classmethod
    def of(cls, made: SqlObject, build: Build) -> Entry:
        lines = made.sql.split("\n")
        outline = [line for line in lines if line.strip().removesuffix(",") not in made.columns]
        text = "\n".join(outline) if made.kind == "table" else lines[0]
        return cls(
            made.digest,
            made.columns,
            hashlib.sha256(text.encode()).hexdigest(),
            made.interface,
            field_types(build, made),
            conversions=table.conversions if (table := declared_table(build, made)) else {},
            members={
                str(Key.of(each.kind, each.name)): each.interface for each in made.members if each.interface
            },
            comments={target: comment_digest(text) for target, text in made.comments.items() if text},
        )

    def details(self, mark: str | None) -> dict[str, Any]:
        details: dict[str, Any] = {
            "outline": self.outline,
            "interface": self.interface and attrs.asdict(self.interface),
            "mark": mark,
        }
        if self.conversions:
            details["conversions"] = dict(self.conversions)
        if self.members:
            details["members"] = {name: attrs.asdict(each) for name, each in self.members.items()}
        if self.comments:
            details["comments"] = dict(self.comments)
        if self.contents is not None:
            return details | {"version": 2, "contents": self.contents}
        return details | {
            "fields": {name: json_form.to_json(each, ValueType) for name, each in self.fields.items()}
        }


class Unfinished(NamedTuple):
    """A load that has not reached its end."""

    token: str
    connection: int
    attached_at: str | None
    """A restored database gives out the same numbers of connections again."""
    additions: list[Addition]

    def is_running(self, database: Database) -> bool:
        query = f"""SELECT {ATTACHED_AT} FROM mon$attachments
                    WHERE mon$attachment_id = ? AND mon$attachment_id <> CURRENT_CONNECTION"""
        return any(self.attached_at in (None, at) for (at,) in database.execute(query, (self.connection,)))


@attrs.frozen
class Registry:
    """All that `doomc$objects` holds. Each dictionary is by the name of a program."""

    entries: dict[str, dict[Key, Entry]] = attrs.Factory(dict)
    """In the order they were made."""
    unfinished: dict[str, Unfinished] = attrs.Factory(dict)
    maps: dict[str, str] = attrs.Factory(dict)
    """The digest of its source map."""
    roots: dict[str, str] = attrs.Factory(dict)
    """The path of its source. Version 2 has none."""
    games: dict[str, str | None] = attrs.Factory(dict)
    """The game that it is, if any."""
    existing_types: dict[str, ExistingTypes] = attrs.Factory(dict)
    users: dict[str, str] = attrs.Factory(dict)
    """Who loaded it, if that user has no right to change the records of others."""
    faults: dict[str, str] = attrs.Factory(dict)
    """Why its records can't be read."""
    _texts: dict[str, list[str]] = attrs.Factory(dict)

    @classmethod
    def read(cls, catalogue: Catalogue) -> Registry:
        registry, columns = cls(), catalogue.columns(TABLE.name)
        if not columns:
            return registry
        query = f"""SELECT program, kind, name, digest, columns, IIF(kind = '{MAP}', NULL, details),
                      {"loaded_by" if "LOADED_BY" in columns else "NULL"}
                    FROM doomc$objects ORDER BY ordinal, kind"""
        rows = catalogue.database.execute(query)
        # Anyone can add rows under any program's name. Only those of its loader count: the registry's
        # owner if that has written any, or else the user who wrote its one `source` row.
        ranked = sorted(rows, key=lambda row: (row[-1] is None, row[1] == SOURCE))
        loaders = {program: user for program, *_, user in ranked}
        for program, kind, name, digest, definitions, text, user in rows:
            if user != loaders[program]:
                continue
            registry._texts.setdefault(program, []).append(f"{kind} {name} {digest} {text}")
            try:
                details = json.loads(text or "{}")
                if details.get("version", VERSION) > VERSION:
                    registry.faults[program] = f"a newer doomc has loaded {program} into this database"
                else:
                    registry._take(program, Key.of(kind, name), digest, definitions, details)
            except (ValueError, TypeError, LookupError, AttributeError):
                registry.faults[program] = f"its row for {name or kind} in doomc$objects is damaged"
            if user:
                registry.users[program] = user
        for program, user in registry.users.items():
            registry._keep_own(catalogue, program, user)
        return registry

    def _take(self, program: str, key: Key, digest: str, columns: str, details: Any) -> None:
        if key.kind == MAP:
            self.maps[program] = digest
        elif key.kind == SOURCE:
            self.roots[program] = str(details["root"])
            self.games[program] = details.get("game")
            self.existing_types[program] = {
                table: {name: json_form.from_json(each, ValueType) for name, each in columns.items()}
                for table, columns in details["existing"].items()
            }
        elif key.kind == UNFINISHED:
            additions = [Addition(Key(*added), column) for added, column in details["additions"]]
            self.unfinished[program] = Unfinished(
                digest, int(details["connection"]), details.get("attached_at"), additions
            )
        else:
            is_old = details["version"] < VERSION
            fields = {} if is_old else details["fields"]
            self.entries.setdefault(program, {})[key] = Entry(
                digest,
                tuple(columns.splitlines()),
                details["outline"],
                details["interface"] and Interface(**details["interface"]),
                {name: json_form.from_json(each, ValueType) for name, each in fields.items()},
                details["contents"] if is_old and key.kind == "table" else None,
                {name: tuple(each) for name, each in details.get("conversions", {}).items()},
                {name: Interface(**each) for name, each in details.get("members", {}).items()},
                dict(details.get("comments", {})),
                details["mark"],
            )

    def _keep_own(self, catalogue: Catalogue, program: str, user: str) -> None:
        """Any user can write records, so they count only for that user's own objects."""
        entries = self.entries.get(program, {})
        for key in [key for key in entries if not catalogue.is_owner(user, key)]:
            del entries[key]
        if load := self.unfinished.get(program):
            load.additions[:] = [each for each in load.additions if catalogue.is_owner(user, each.key)]

    def owner(self, key: Key) -> str | None:
        return next((program for program, entries in self.entries.items() if key in entries), None)

    def digest(self, program: str) -> str:
        return hashlib.sha256("\n".join(self._texts.get(program, ())).encode()).hexdigest()


def recorded_map(database: Database, program: str) -> SourceMap:
    rows = database.execute(
        "SELECT details FROM doomc$objects WHERE program = ? AND kind = ?", (program, MAP)
    )
    try:
        return SourceMap(**json.loads(rows[0][0]))
    except (ValueError, TypeError, LookupError):
        return SourceMap()


def loaded_games(database: Database) -> set[str]:
    """The games that the loaded programs have declared themselves to be.

    Release 0.1.0 and the scripts for isql note no declaration, so there a program's own name stands in.
    """
    query = """SELECT p.program, s.details FROM (SELECT DISTINCT program FROM doomc$objects) p
               LEFT JOIN doomc$objects s ON s.program = p.program AND s.kind = ?"""
    try:
        rows = database.execute(query, (SOURCE,))
        games = {program: json.loads(details)["game"] if details else program for program, details in rows}
    except (DatabaseError, ValueError, TypeError, LookupError):
        games = {}
    # The scripts leave no registry, but they name their exception after the program.
    errors = [name for (name,) in database.execute("SELECT TRIM(rdb$exception_name) FROM rdb$exceptions")]
    unregistered = {name.removesuffix("$ERROR").lower() for name in errors if name.endswith("$ERROR")}
    unregistered -= games.keys()
    return unregistered | {game for game in games.values() if isinstance(game, str)}


def stored_source_map(database: Database, stack: str) -> SourceMap:
    """That of the program whose routine a stack names first. It is empty if there is none to be read."""
    try:
        rows = database.execute("SELECT details FROM doomc$objects WHERE kind = ?", (MAP,))
        maps = [SourceMap(**json.loads(text)) for (text,) in rows]
        return next((each for each in maps if each.frames(stack, "")[0]), SourceMap())
    except (DatabaseError, ValueError, TypeError, LookupError):
        return SourceMap()
