"""Plans the changes to a table that is already there, so that its rows keep their meaning."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from doomc.codegen.manifest.value_types import ValueType

from ..catalogue import Catalogue, Key, quoted, shown
from ..column_definitions import Column, column_name, column_names, columns_of
from ..planning.plan import Consent, Guard, Plan
from ..registry.reader import Addition, Entry
from .field_change import FieldChanges, data_in
from .former_names import Predecessor, predecessors
from .row_updates import Conversion, parameter, placeholder
from .value_conversion import NO_DEFAULT
from .violations import Rows


def kept_comments(catalogue: Catalogue, old: Key, new: Key, columns: Mapping[str, str]) -> Iterator[str]:
    """The statements that give the comments of some columns to those that take their places."""
    for was, name in columns.items():
        if comment := catalogue.comment(old, was):
            text = comment.replace("'", "''")
            yield f"COMMENT ON COLUMN {quoted(new.name)}.{quoted(name)} IS '{text}'"


class TableChange:
    """The changes to one table. `compare` looks at its rows, and `finish` adds the steps to the plan.

    A column that ALTER can't change is replaced: a new one is added beside it, filled, and given its name.
    """

    def __init__(
        self, plan: Plan, catalogue: Catalogue, consent: Consent, table: Key, old: Entry, is_state: bool
    ) -> None:
        self._plan, self._catalogue, self._consent = plan, catalogue, consent
        self.table, self._is_state = table, is_state
        self._fields = FieldChanges(plan, catalogue, consent, table, old, is_state)
        leftovers = {each.column for each in plan.leftovers if each.key == table}
        self._present = [name for name in catalogue.columns(table.name) if name not in leftovers]
        self._before = {name: each for name, each in columns_of(old.columns).items() if name in self._present}
        self._after = columns_of(plan.entries[table].columns)
        self._kept: set[str] = set()
        """The columns whose values stay as they are."""
        self._copied: set[str] = set()
        """Those that take their values as they are, from a column of another name."""
        self._computed: set[str] = set()
        self._defaults: dict[str, Any] = {}
        """For each column of a new field, what the rows that are there get."""
        self._conversions: list[tuple[Conversion, list[str]]] = []
        self.replaced: set[str] = set()
        self.renamed: dict[str, str] = {}
        """The new name of each column that is given one."""
        self._homes: dict[str, str] = {}
        """What each column is called until the switch."""

    @property
    def dropped(self) -> set[str]:
        """The columns that go, whether for good or to be replaced."""
        return self._before.keys() - self._after.keys() | self.replaced

    @property
    def retyped(self) -> set[str]:
        """Those that ALTER TYPE changes."""
        return {
            name for name in self._kept - self.replaced if self._before[name].type != self._after[name].type
        }

    @property
    def rewritten(self) -> set[str]:
        """Those that stay, with other values."""
        return self._computed & self._before.keys() - self.replaced

    @property
    def rows(self) -> Rows:
        """As they are before the load, with the columns whose new values SQL can tell from that."""
        known = {name: quoted(name) for name in self._kept}
        known |= {name: quoted(was) for was, name in self.renamed.items() if name in self._copied}
        known |= {
            name: self._after[name].default or "NULL"
            for name, value in self._defaults.items()
            if not isinstance(value, float)
        }
        return self._typed(known)

    @property
    def converted_rows(self) -> Rows:
        """As they are once the conversions have run. Call `finish` first."""
        return self._typed({name: quoted(home) for name, home in self._homes.items()})

    def _typed(self, values: Mapping[str, str]) -> Rows:
        casts = {name: f"CAST({value} AS {self._after[name].type})" for name, value in values.items()}
        return Rows(self.table.name, casts | {"ID": "id"})

    def compare(
        self, old: Mapping[str, ValueType], new: Mapping[str, ValueType], *, holds_data: bool
    ) -> None:
        whole = {
            name: kind for name, kind in old.items() if self._before.keys() >= set(column_names(name, kind))
        }
        pairs = predecessors(whole, new)
        carried = {column for each in pairs.values() for column in each.columns}
        for name, column in self._before.items():
            if name not in carried and holds_data:
                why = f"the {self._name(name)} is no longer in the program"
                self._plan.allow_loss(self._catalogue, self._consent, self._guard([column], why))
        for name, kind in new.items():
            if name in pairs:
                self._change_field(name, pairs[name], kind)
            else:
                self._add_field(name, kind)
        for name in self._after:
            if name in self._present and name not in self._before:
                self._refuse(name, "is already there, and this program did not create it")

    def _name(self, column: str) -> str:
        return str(Addition(self.table, column))

    def _refuse(self, column: str, why: str) -> None:
        self._plan.refusals.append(f"the {self._name(column)} {why}")

    def _guard(self, columns: Sequence[Column], why: str) -> Guard:
        return Guard(self.table.name, data_in(columns, self._is_state), why)

    def _add_field(self, field: str, kind: ValueType) -> None:
        names = column_names(field, kind)
        if names and kind.default is None and kind.kind != "optional":
            guard = Guard(self.table.name, "TRUE", f"the {self._name(names[0])} {NO_DEFAULT}")
            self._plan.require(self._catalogue, guard)
        self._defaults.update(zip(names, kind.default or [None] * len(names), strict=True))
        self.replaced |= self._before.keys() & names

    def _change_field(self, field: str, predecessor: Predecessor, new: ValueType) -> None:
        old, names = predecessor.kind, column_names(field, new)
        sources = [self._before[name] for name in predecessor.columns]
        by_suffix = {suffix: name for (suffix, _), name in zip(old.parts, predecessor.columns, strict=True)}
        wanted = Conversion(self.table.name, self._name(column_name(field)), old, new, sources)
        conversion, unchanged = self._fields.plan(field, wanted, predecessor)
        if conversion:
            self._conversions.append((conversion, names))
        for (suffix, _), name in zip(new.parts, names, strict=True):
            is_kept = suffix in unchanged
            if by_suffix.get(suffix, name) != name:
                self.renamed[by_suffix[suffix]] = name
                (self._copied if is_kept else self._computed).add(name)
                self.replaced |= self._before.keys() & {name}
                continue
            (self._kept if is_kept else self._computed).add(name)
            if was := self._before.get(name):
                now = self._after[name]
                can_take = was in sources and was.type == now.type and was.required <= now.required
                if not (was.widens_to(now) if is_kept else can_take):
                    self.replaced.add(name)

    def finish(self) -> None:
        plan, table = self._plan, self.table.name
        spare = (name for n in itertools.count(1) if (name := f"DOOMC$NEW{n}") not in self._present)
        homes = self._homes = {name: next(spare) if name in self.replaced else name for name in self._after}
        homed = {name: column._replace(name=homes[name]) for name, column in self._after.items()}
        for name in self._before:
            if name not in self._after:
                fate = f", after copying it to {shown(self.renamed[name])}" if name in self.renamed else ""
                plan.change(f"drop {self._name(name)}{fate}", Addition(self.table, name).removal)
        fills: dict[str, Any] = {}
        for name, column in self._after.items():
            if name in self._before and name not in self.replaced:
                self._alter(self._before[name], column, is_shown=True)
            elif not self._add(homed[name], column) and self._defaults.get(name) is not None:
                fills[name] = self._defaults[name]
        changes = [f"{quoted(homes[name])} = {placeholder(self._after[name])}" for name in fills]
        changes += (f"{quoted(homes[name])} = {quoted(name)}" for name in sorted(self._kept & self.replaced))
        changes += (
            f"{quoted(homes[name])} = {quoted(was)}"
            for was, name in self.renamed.items()
            if name in self._copied
        )
        if changes:
            update = f"UPDATE {quoted(table)} SET {', '.join(changes)}"
            plan.updates.append((update, list(map(parameter, fills.values()))))
        for conversion, names in self._conversions:
            targets = {n: homed[name] for n, name in enumerate(names) if name in self._computed}
            plan.convert(attrs.evolve(conversion, targets=targets))
        if self._defaults or self.dropped or self.retyped or self._conversions:
            plan.reshaped.add(table)
        plan.switch += kept_comments(self._catalogue, self.table, self.table, self.renamed)
        if changes or self._computed:
            plan.rewritten.add(table)

    def _add(self, home: Column, column: Column) -> bool:
        """Gives whether Firebird itself gives the rows that are there their value."""
        plan, alter, name = self._plan, f"ALTER {self.table.sql}", quoted(column.name)
        # It does so only if NULL is not allowed, and a DEFAULT can't spell every float.
        default = self._defaults.get(column.name)
        is_filled = column.required and default is not None and not isinstance(default, float)
        # Until the switch, the old version must be able to insert rows without it.
        added = home if is_filled else Column(home.name, home.type)
        plan.additions.append((Addition(self.table, home.name), f"{alter} ADD {added.sql}"))
        if column.name in self.replaced:
            gone = self._before.keys() - self._after.keys()
            position = [each for each in self._present if each not in gone].index(column.name) + 1
            plan.change(
                f"replace {self._name(column.name)}: {column.type}",
                f"{alter} DROP {name}",
                f"{alter} ALTER {quoted(home.name)} TO {name}",
                f"{alter} ALTER {name} POSITION {position}",
            )
            plan.switch += kept_comments(self._catalogue, self.table, self.table, {column.name: column.name})
        else:
            plan.actions.append(f"create {self._name(column.name)}")
        self._alter(added, column, is_shown=False)
        return is_filled

    def _alter(self, old: Column, new: Column, *, is_shown: bool) -> None:
        changes = [f"TYPE {new.type}"] if new.type != old.type else []
        if new.default != old.default:
            changes.append("DROP DEFAULT" if new.default is None else f"SET DEFAULT {new.default}")
        if new.required != old.required:
            changes.append("SET NOT NULL" if new.required else "DROP NOT NULL")
        self._plan.switch += (f"ALTER {self.table.sql} ALTER {quoted(new.name)} {each}" for each in changes)
        if changes and is_shown:
            self._plan.actions.append(f"alter {self._name(new.name)}: {', '.join(changes)}")
