"""Plans the changes to a table that is already there, and finds those that would lose data."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from doomc.codegen.build import Contents

from .catalogue import Catalogue, Key, quoted, stored
from .plans import Consent, Plan
from .registry import Addition, Entry

_DEFINITION = re.compile(r'("(?:[^"]|"")*"|\S+) (.*?)(?: DEFAULT (.*?))?( NOT NULL)?')
_SIZED = re.compile(r"(\w+)\((\d+)(.*)")
_WIDER = {("INTEGER", "BIGINT"), ("DATE", "TIMESTAMP")}


class Column(NamedTuple):
    name: str
    type: str
    default: str | None
    required: bool

    @property
    def sql(self) -> str:
        default = "" if self.default is None else f" DEFAULT {self.default}"
        return f"{quoted(self.name)} {self.type}{default}{' NOT NULL' * self.required}"


def columns_of(definitions: Sequence[str]) -> dict[str, Column]:
    matches = filter(None, map(_DEFINITION.fullmatch, definitions))
    return {stored(each[1]): Column(stored(each[1]), each[2], each[3], bool(each[4])) for each in matches}


def is_counters(table: Key) -> bool:
    """The table that holds the last id of each of the others."""
    return table.name.endswith("$IDS")


def holds_data(catalogue: Catalogue, table: Key, columns: Sequence[Column], is_state: bool) -> bool:
    """A state always has its row, so only a value other than the default counts."""
    if is_counters(table):
        return False
    tests = (
        f"{quoted(each.name)} IS DISTINCT FROM {each.default if is_state and each.default else 'NULL'}"
        for each in columns
        if not (is_state and each.name == "ID")
    )
    return catalogue.has_rows(table.name, " OR ".join(["FALSE", *tests]))


class TableChange:
    """`dropped` has the columns that go, whether for good or to be made anew."""

    def __init__(
        self, plan: Plan, catalogue: Catalogue, consent: Consent, table: Key, old: Entry, is_state: bool
    ) -> None:
        self.dropped: list[str] = []
        self._plan, self._catalogue, self._consent = plan, catalogue, consent
        self._table, self._old, self._is_state = table, old, is_state

    def change_to(self, new: Entry) -> None:
        leftovers = {each.column for each in self._plan.leftovers if each.key == self._table}
        present = set(self._catalogue.columns(self._table.name)) - leftovers
        before = {name: each for name, each in columns_of(self._old.columns).items() if name in present}
        after = columns_of(new.columns)
        for name, column in before.items():
            if name not in after:
                self._drop(column, "is no longer in the program")
        for name, column in after.items():
            if name in before:
                self._alter(before[name], column, new.contents.get(name, Contents()))
            elif name in present:
                self._refuse(column, "is already there, and this program did not create it")
            else:
                self._add(column)

    def _name(self, column: Column) -> str:
        return str(Addition(self._table, column.name))

    def _refuse(self, column: Column, why: str) -> None:
        self._plan.refusals.append(f"the {self._name(column)} {why}")

    def _has_rows(self, condition: str = "TRUE") -> bool:
        return self._catalogue.has_rows(self._table.name, condition)

    def _require_default(self, column: Column) -> None:
        if column.required and column.default is None and self._has_rows():
            self._refuse(column, "has no default for the rows that are there: give it one")

    def _add(self, column: Column) -> None:
        alter, name = f"ALTER {self._table.sql}", quoted(column.name)
        self._require_default(column)
        # Until the switch, the old version must be able to insert rows without it.
        added = column._replace(required=column.required and column.default is not None)
        self._plan.add(Addition(self._table, column.name), f"{alter} ADD {added.sql}")
        if added != column:
            self._plan.switch.append(f"{alter} ALTER {name} SET NOT NULL")
        elif not column.required and column.default not in (None, "NULL"):
            # Firebird gives the rows already there the default only if NULL is not allowed.
            self._plan.fillings.append(f"UPDATE {quoted(self._table.name)} SET {name} = DEFAULT")

    def _drop(self, column: Column, why: str) -> None:
        if holds_data(self._catalogue, self._table, [column], self._is_state):
            self._plan.lose(self._consent, f"the {self._name(column)} {why}")
        self.dropped.append(column.name)
        self._plan.change(f"drop {self._name(column)}", Addition(self._table, column.name).removal)

    def _alter(self, old: Column, new: Column, contents: Contents) -> None:
        if why := _clash(old, new, self._old.contents.get(old.name), contents):
            self._drop(old, why)
            self._require_default(new)
            self._plan.change(f"create {self._name(new)}", f"ALTER {self._table.sql} ADD {new.sql}")
            return
        name = quoted(new.name)
        if new.required and not old.required and self._has_rows(f"{name} IS NULL"):
            self._refuse(new, "may no longer be None, but is in some rows: update them first")
        is_new_limit = contents.allowed and contents != self._old.contents.get(old.name)
        if is_new_limit and self._has_rows(f"NOT ({name} {contents.allowed})"):
            self._refuse(new, "has values that its new type does not allow: update those rows first")
        changes = [f"TYPE {new.type}"] * (new.type != old.type)
        if new.default != old.default:
            changes.append("DROP DEFAULT" if new.default is None else f"SET DEFAULT {new.default}")
        if new.required != old.required:
            changes.append("SET NOT NULL" if new.required else "DROP NOT NULL")
        if changes:
            statements = (f"ALTER {self._table.sql} ALTER {name} {change}" for change in changes)
            self._plan.change(f"alter {self._name(new)}: {', '.join(changes)}", *statements)


def _clash(old: Column, new: Column, held: Contents | None, wanted: Contents) -> str | None:
    """Why the values in the old column can't stay in the new one, if they can't."""
    if old.type != new.type and not _widens(old.type, new.type):
        return f"changes from {old.type} to {new.type}"
    if held is None:
        return None
    if held.table and wanted.table and held.table != wanted.table:
        return f"referred to {held.table}, and now refers to {wanted.table}"
    slots = zip(held.packing, wanted.packing, strict=True)
    if len(held.packing) != len(wanted.packing) or not all(_slot_widens(*pair) for pair in slots):
        return "changes the type of its items"
    return None


def _widens(old: str, new: str) -> bool:
    before, after = _SIZED.fullmatch(old), _SIZED.fullmatch(new)
    if before and after:
        return before.group(1, 3) == after.group(1, 3) and int(before[2]) <= int(after[2])
    return (old, new) in _WIDER


def _slot_widens(old: Sequence[int], new: Sequence[int]) -> bool:
    (old_width, old_low, old_high), (width, low, high) = old, new
    return (width, low) == (old_width, old_low) and high >= old_high
