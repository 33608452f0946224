"""Finds the stored rows that would break a new constraint. Firebird does not test them for a new CHECK."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from doomc.codegen.build import Rule

from ..catalogue import quoted, shown, stored

_BREACHES = {
    "unique key": "has the same {columns} as another",
    "foreign key": "refers by {columns} to a row that is not there",
    "check": "fails it",
}


class Rows(NamedTuple):
    """Where a table's rows are at some stage of a load, and how to read each of its new columns there."""

    table: str
    columns: Mapping[str, str]


class Search(NamedTuple):
    """`query` gives the id of a row that stops the load, if there is one."""

    query: str
    opening: str
    closing: str

    def refusal(self, row_id: int) -> str:
        return f"{self.opening}{row_id}{self.closing}"


def search_for(what: str, rule: Rule, rows: Rows, target: str | None) -> Search | None:
    """None if a column's values are not known yet. `target` holds the rows that a foreign key refers to."""
    names = list(dict.fromkeys(["ID", *map(stored, rule.columns)]))
    if not all(name in rows.columns for name in names) or (rule.target and target is None):
        return None
    outputs = ", ".join(f"{rows.columns[name]} AS {quoted(name)}" for name in names)
    source, columns = f"(SELECT {outputs} FROM {quoted(rows.table)}) own", rule.columns
    if rule.kind == "unique key":
        has_key = " OR ".join(f"{each} IS NOT NULL" for each in columns)
        key = rule.expression or ", ".join(columns)
        query = f"SELECT MAX(id) FROM {source} WHERE {has_key} GROUP BY {key} HAVING COUNT(*) > 1"
    elif target and rule.target:
        partner = f"SELECT 1 FROM {quoted(target)} other WHERE other.id = own.{columns[0]}"
        query = f"SELECT id FROM {source} WHERE {columns[0]} IS NOT NULL AND NOT EXISTS({partner})"
    else:
        query = f"SELECT id FROM {source} WHERE NOT ({rule.expression})"
    breach = _BREACHES[rule.kind].format(columns=", ".join(shown(stored(each)) for each in columns))
    return Search(
        f"{query} FETCH FIRST ROW ONLY",
        f"the {what} can't be added, as row ",
        f" of {shown(rows.table)} {breach}: update or delete such rows first",
    )
