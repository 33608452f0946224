"""Finds the other connections that a change of tables would mislead.

A connection keeps the routines that it has prepared, and its idea of each table's columns, through any DDL.
Its next INSERT would store an enum's old number, and its next UPDATE would erase a column that is new to it.
An older snapshot would show the new routines rows that have not been converted.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from doomc.runtime.firebird import Database

from ..catalogue import OBJECT_TYPES, Catalogue, Key, shown
from ..planning.plan import Plan

_READ_COMMITTED = 2
_WORD = re.compile(r'"((?:[^"]|"")+)"|([\w$]+)')
_OTHERS = "mon$attachment_id <> CURRENT_CONNECTION"
_MOST_NAMED = 10
_NAME = "VARCHAR(255) CHARACTER SET UTF8"
_CONNECTIONS = f"""EXECUTE BLOCK RETURNS (number BIGINT, who {_NAME}, address {_NAME}, program {_NAME},
  process {_NAME}) AS BEGIN
  FOR EXECUTE STATEMENT 'SELECT mon$attachment_id, TRIM(mon$user), mon$remote_address, mon$remote_process,
      ''process '' || NULLIF(mon$remote_pid, 0)
    FROM mon$attachments WHERE {_OTHERS} AND mon$system_flag = 0 ORDER BY 1'
  WITH AUTONOMOUS TRANSACTION INTO number, who, address, program, process DO SUSPEND;
END"""
_WRITERS = f"""SELECT mon$attachment_id FROM mon$transactions JOIN mon$record_stats USING (mon$stat_id)
  WHERE {_OTHERS} AND mon$record_inserts + mon$record_updates + mon$record_deletes + mon$record_locks > 0"""


class OtherUsers(NamedTuple):
    prepared: set[int]
    """The connections that have a statement which may reach the tables."""
    snapshots: dict[int, int]
    """The connection of each open snapshot."""
    compiled: set[str]
    """The routines that some connection keeps compiled."""


class Monitor:
    """Each inspection has a transaction of its own, as the monitoring tables don't change within one."""

    def __init__(self, database: Database, plan: Plan, objects: Iterable[Key] | None = None) -> None:
        """It looks for uses of the `objects`: by default, the tables whose columns change."""
        self._database, self._plan = database, plan
        catalogue = Catalogue(database)
        pending = [Key("table", name) for name in plan.reshaped] if objects is None else list(objects)
        reached = set(pending)
        while pending:
            found = catalogue.dependants(pending.pop()) - reached
            reached |= found
            pending += found
        self._names = {key.name for key in reached}
        # A trigger is reached through the table that it is on, and a computed column through its own.
        self._names |= {name.partition(".")[0] for name in self._names}
        query = "SELECT TRIM(rdb$trigger_name), TRIM(rdb$relation_name) FROM rdb$triggers"
        self._names |= {on for name, on in database.execute(query) if on and Key("trigger", name) in reached}
        self._lists_compiled = bool(catalogue.columns("MON$COMPILED_STATEMENTS"))

    def inspect(self, *, compiled: bool) -> OtherUsers:
        """Firebird doesn't say which connection has a routine `compiled`: ask only while ours has none."""
        queries = [f"SELECT 's', mon$attachment_id, 0, mon$sql_text FROM mon$statements WHERE {_OTHERS}"]
        if self._plan.rewritten:
            queries.append(
                "SELECT 't', mon$attachment_id, mon$transaction_id, NULL FROM mon$transactions"
                f" WHERE {_OTHERS} AND mon$isolation_mode < {_READ_COMMITTED}"
            )
        if compiled and self._lists_compiled:
            kinds = ", ".join(str(OBJECT_TYPES[kind]) for kind in ("function", "procedure", "trigger"))
            queries.append(
                "SELECT 'c', 0, 0, TRIM(COALESCE(mon$package_name, mon$object_name))"
                f" FROM mon$compiled_statements WHERE mon$object_type IN ({kinds})"
            )
        elif compiled:  # A file of Firebird 4 can't say, so any connection may.
            queries.append(f"SELECT 'a', mon$attachment_id, 0, NULL FROM mon$attachments WHERE {_OTHERS}")
        users = "SELECT mon$attachment_id FROM mon$attachments WHERE mon$system_flag = 0"
        loops = "".join(
            f"FOR SELECT * FROM ({query}) found (what, who, number, words) WHERE who = 0 OR who IN ({users})"
            " INTO what, who, number, words DO"
            " listed = BLOB_APPEND(listed, what, ' ', who, ' ', number, ' ', words, _utf8 x'00');"
            for query in queries
        )
        text = "BLOB SUB_TYPE TEXT CHARACTER SET UTF8"
        [(listed,)] = self._database.execute(
            f"EXECUTE BLOCK RETURNS (listed {text}) AS DECLARE what CHAR(1) CHARACTER SET UTF8;"
            f" DECLARE who BIGINT; DECLARE number BIGINT; DECLARE words {text};"
            f" BEGIN IN AUTONOMOUS TRANSACTION DO BEGIN {loops} END SUSPEND; END"
        )
        others = OtherUsers(set(), {}, set())
        for what, who, number, words in re.findall(r"(\w) (\d+) (\d+) ([^\0]*)\0", listed or ""):
            if what == "t":
                others.snapshots[int(number)] = int(who)
            elif what == "c":
                others.compiled.update({words} & self._names)
            elif what == "a" or not self._names.isdisjoint(_names_in(words)):
                others.prepared.add(int(who))
        return others

    def obstacle(self, *, compiled: bool) -> str | None:
        """What keeps the tables from being changed now, in words."""
        others = self.inspect(compiled=compiled)
        if others.prepared:
            return f"the old version is in use by {described(self._database, others.prepared)}"
        if others.snapshots:
            readers = described(self._database, others.snapshots.values())
            return f"a snapshot is open, with the old rows, in {readers}"
        if others.compiled:
            return f"{shown(min(others.compiled))} is in use by {described(self._database, None)}"
        return None

    def disconnect(self, connections: Iterable[int]) -> None:
        for connection in connections:
            self._database.execute(
                "EXECUTE BLOCK AS BEGIN IN AUTONOMOUS TRANSACTION DO"
                f" DELETE FROM mon$attachments WHERE mon$attachment_id = {connection:d}; END"
            )


def described(database: Database, wanted: Collection[int] | None) -> str:
    """Connections, each with what identifies it to a person. With None, any other may be the one."""
    found = [
        f"connection {number} ({', '.join(filter(None, facts))})"
        for number, *facts in database.execute(_CONNECTIONS)
        if wanted is None or number in wanted
    ]
    if not found:
        return "another connection"
    more = [f"{len(found) - _MOST_NAMED} more"] if len(found) > _MOST_NAMED else []
    return (" or " if wanted is None else " and ").join([*found[:_MOST_NAMED], *more])


def lock_holders(database: Database) -> str:
    """The connections that a lock was most likely waited for: those that have uncommitted writes."""
    writers = {number for (number,) in database.execute(_WRITERS)}
    return described(database, writers or None)


def forecast(database: Database, plan: Plan) -> str | None:
    """What the load would wait for if it began now."""
    return Monitor(database, plan).obstacle(compiled=True) if plan.reshaped else None


def old_code_users(database: Database, plan: Plan) -> str | None:
    """The connections that have prepared a statement which reaches code that the plan replaces."""
    if not plan.replaced:
        return None
    prepared = Monitor(database, plan, plan.replaced).inspect(compiled=False).prepared
    return described(database, prepared) if prepared else None


def _names_in(sql: str) -> set[str]:
    return {quoted.replace('""', '"') or plain.upper() for quoted, plain in _WORD.findall(sql)}


def unseen_users(database: Database, plan: Plan) -> list[str]:
    """Refusals, if the tables are shared with users whose connections Firebird hides from this one."""
    if not plan.reshaped:
        return []
    [(sees_all,)] = database.execute("SELECT RDB$SYSTEM_PRIVILEGE(MONITOR_ANY_ATTACHMENT) FROM rdb$database")
    query = """SELECT 1 FROM rdb$user_privileges WHERE rdb$relation_name = ? AND rdb$object_type = 0
               AND rdb$user <> CURRENT_USER AND rdb$user NOT CONTAINING '$'"""
    return [
        f"the table {shown(name)} may be in use by others, whose connections this user can't see:"
        " load as the database's owner, or with the system privilege MONITOR_ANY_ATTACHMENT"
        for name in sorted(plan.reshaped)
        if not sees_all and "$" not in name and database.execute(query, (name,))
    ]
