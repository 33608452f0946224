"""Privileges: those that routines need on the compiler's own objects, and those that a DROP would lose."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping

from doomc.codegen.psql.naming import is_private
from doomc.runtime.firebird import Database

from ..catalogue import OBJECT_TYPES, Key, quoted, stored

_NAME = re.compile(r'"(?:[^"\n]|"")*"|(?<![\w$])\w+\$[\w$]*')
_NEEDED = {
    "exception": "USAGE",
    "sequence": "USAGE",
    "function": "EXECUTE",
    "procedure": "EXECUTE",
    "view": "SELECT",
    "table": "SELECT, INSERT, UPDATE, DELETE",
}
_PRIVILEGES = {"S": "SELECT", "I": "INSERT", "U": "UPDATE", "D": "DELETE", "R": "REFERENCES", "X": "EXECUTE"}
_KINDS = {number: kind for kind, number in OBJECT_TYPES.items()} | {
    8: "user",
    12: "group",
    13: "role",
    18: "package",
}


def helpers_of(key: Key, sql: str, objects: Collection[Key]) -> list[Key]:
    """The compiler's own objects that an object's text names."""
    mentioned = {stored(name) for name in _NAME.findall(sql) if is_private(stored(name))}
    return [each for each in objects if each.name in mentioned and each.kind in _NEEDED and each != key]


def helper_grant(key: Key, helper: Key) -> str:
    """So that a user's grant on a routine goes on working, however the next build lays out its helpers."""
    grantee = Key("package", key.name) if key.kind == "package body" else key
    return f"GRANT {_NEEDED[helper.kind]} ON {_target(helper)} TO {grantee.sql}"


def _target(key: Key) -> str:
    """GRANT calls a view a table."""
    return f"TABLE {quoted(key.name)}" if key.kind == "view" else key.sql


def kept_grants(database: Database, successors: Mapping[Key, Key], gone: Collection[Key]) -> Iterator[str]:
    """The grants on and to objects that are to be dropped, made over to those that take their places."""
    rows = database.execute(
        """SELECT rdb$object_type, TRIM(TRAILING FROM rdb$relation_name), rdb$user_type,
             TRIM(TRAILING FROM rdb$user), TRIM(rdb$privilege), TRIM(TRAILING FROM rdb$field_name),
             rdb$grant_option
           FROM rdb$user_privileges WHERE rdb$user <> rdb$grantor OR rdb$user_type <> 8"""
    )
    for on_type, on_name, to_type, to_name, letter, column, may_grant in rows:
        on, to = Key(_KINDS.get(on_type, ""), on_name), Key(_KINDS.get(to_type, ""), to_name)
        if on.kind == "table" and Key("view", on_name) in (*successors, *gone):
            on = Key("view", on_name)
        is_lost = (on in successors or to in successors) and not is_private(on.name)
        if not (is_lost and letter in _PRIVILEGES and to.kind) or on in gone or to in gone:
            continue
        if column and successors.get(on, on).name != on.name:
            continue  # It may have been renamed too: see `column_grants`.
        on, to = successors.get(on, on), successors.get(to, to)
        yield _grant(letter, column, _target(on), to, may_grant)


def column_grants(database: Database, old: Key, new: Key, columns: Mapping[str, str]) -> Iterator[str]:
    """The grants on single columns that are to go, made over to those that take their places."""
    query = """SELECT rdb$user_type, TRIM(TRAILING FROM rdb$user), TRIM(rdb$privilege), rdb$grant_option
               FROM rdb$user_privileges WHERE rdb$relation_name = ? AND rdb$field_name = ?"""
    for was, column in sorted(columns.items()):
        for to_type, to_name, letter, may_grant in database.execute(query, (old.name, was)):
            yield _grant(letter, column, new.sql, Key(_KINDS[to_type], to_name), may_grant)


def _grant(letter: str, column: str | None, target: str, to: Key, may_grant: int | None) -> str:
    privilege = _PRIVILEGES[letter] + (f" ({quoted(column)})" if column else "")
    grantee = "PUBLIC" if to == Key("user", "PUBLIC") else to.sql
    return f"GRANT {privilege} ON {target} TO {grantee}{' WITH GRANT OPTION' if may_grant else ''}"
