"""Plans to carry a renamed table's rows over. Firebird can't rename a table, so they are copied."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from doomc.codegen.manifest.value_types import ValueType

from ..catalogue import Catalogue, Key, quoted
from ..column_definitions import Column, column_name, column_names, columns_of
from ..planning.plan import Consent, Guard, Plan
from ..registry.reader import Addition, Entry
from .field_change import FieldChanges, data_in
from .former_names import Predecessor, predecessors
from .row_updates import Conversion, parameter, placeholder
from .value_conversion import NO_DEFAULT
from .violations import Rows

_BLANKS = {
    "VARCHAR": "''",
    "VARBINARY": "x''",
    "BLOB SUB": "''",
    "BOOLEAN": "FALSE",
    "DATE": "CURRENT_DATE",
    "TIME": "LOCALTIME",
    "TIMESTAMP": "LOCALTIMESTAMP",
}


def _blank(column: Column) -> str:
    """What a column holds until its conversion has run."""
    kinds = (kind for kind in sorted(_BLANKS, key=len, reverse=True) if column.type.startswith(kind))
    return _BLANKS.get(next(kinds, ""), "0") if column.required else "NULL"


class TableCopy:
    """From the table `old`, which `entry` describes, to `new`."""

    def __init__(
        self, plan: Plan, catalogue: Catalogue, consent: Consent, old: Key, new: Key, entry: Entry
    ) -> None:
        self._plan, self._catalogue, self._consent, self._old, self._new = plan, catalogue, consent, old, new
        self._is_state = Key("row", new.name) in plan.entries
        self._fields = FieldChanges(plan, catalogue, consent, new, entry, self._is_state)
        present = catalogue.columns(old.name)
        self._before = {name: each for name, each in columns_of(entry.columns).items() if name in present}
        self._after = columns_of(plan.entries[new].columns)
        self.renamed = {"ID": "ID"}
        """The new name of each column."""
        self._copied = {"ID": "ID"}
        """For each new column that takes its values as they are, the old one."""
        self._computed: list[str] = []

    @property
    def rows(self) -> Rows:
        """As they are before the load."""
        casts = {
            name: f"CAST({quoted(was)} AS {self._after[name].type})" for name, was in self._copied.items()
        }
        return Rows(self._old.name, casts)

    def plan(self, fields: Mapping[str, ValueType]) -> None:
        """`fields` are those of the old table."""
        plan, old, new = self._plan, self._old, self._new
        found = predecessors(fields, plan.entries[new].fields)
        carried = {"ID"}
        defaults: dict[str, Any] = {}
        plan.actions.append(f"copy the rows of {old} to {new}")
        for field, kind in plan.entries[new].fields.items():
            names, was = column_names(field, kind), found.get(field)
            if was and self._before.keys() >= set(was.columns):
                carried.update(was.columns)
                self._carry(field, was, kind)
            elif kind.default is not None:
                defaults.update(zip(names, kind.default, strict=True))
            elif names and kind.kind != "optional":
                why = f"the {Addition(new, names[0])} {NO_DEFAULT}"
                plan.require(self._catalogue, Guard(old.name, "TRUE", why))
        for name in sorted(self._before.keys() - carried):
            why = f"the {Addition(old, name)} is no longer in the program"
            data = Guard(old.name, data_in([self._before[name]], self._is_state), why)
            plan.allow_loss(self._catalogue, self._consent, data)
        values = {name: quoted(was) for name, was in self._copied.items()}
        values |= {name: _blank(self._after[name]) for name in self._computed}
        values |= {name: placeholder(self._after[name]) for name in defaults}
        source, target = quoted(old.name), quoted(new.name)
        if self._is_state:
            plan.updates.append((f"DELETE FROM {target} WHERE EXISTS (SELECT 1 FROM {source})", []))
        rows = f"SELECT {', '.join(values.values())} FROM {source}"
        insert = f"INSERT INTO {target} ({', '.join(map(quoted, values))}) {rows}"
        plan.updates.append((insert, list(map(parameter, defaults.values()))))
        plan.reshaped.add(old.name)
        plan.rewritten.add(old.name)

    def _carry(self, field: str, was: Predecessor, kind: ValueType) -> None:
        label, sources = str(Addition(self._new, column_name(field))), [self._before[n] for n in was.columns]
        wanted = Conversion(self._old.name, label, was.kind, kind, sources, into=self._new.name)
        conversion, unchanged = self._fields.plan(field, wanted, was)
        by_suffix = {suffix: name for (suffix, _), name in zip(was.kind.parts, was.columns, strict=True)}
        targets = {}
        for n, ((suffix, _), name) in enumerate(zip(kind.parts, column_names(field, kind), strict=True)):
            if suffix in by_suffix:
                self.renamed[by_suffix[suffix]] = name
            if suffix in unchanged:
                self._copied[name] = by_suffix[suffix]
            else:
                self._computed.append(name)
                targets[n] = self._after[name]
        if conversion:
            self._plan.convert(attrs.evolve(conversion, targets=targets))
