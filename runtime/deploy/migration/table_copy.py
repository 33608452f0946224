"""Plans to carry a renamed table's rows over. Firebird can't rename a table, so they are copied."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from doomc.codegen.manifest.value_types import ValueType

from ..catalogue import Catalogue, Key, quoted
from ..column_definitions import column_names, columns_of
from ..planning.plan import Consent, Guard, Plan
from ..registry.reader import Addition, Entry
from . import value_conversion
from .former_names import predecessors
from .row_updates import parameter, placeholder
from .table_change import data_in
from .value_conversion import NO_DEFAULT


def copy_rows(
    plan: Plan,
    catalogue: Catalogue,
    consent: Consent,
    tables: tuple[Key, Key],
    entry: Entry,
    fields: Mapping[str, ValueType],
) -> dict[str, str]:
    """From the first table, which `entry` and `fields` describe. Gives the new name of each column."""
    old, new = tables
    is_state = Key("row", new.name) in plan.entries
    present = catalogue.columns(old.name)
    before = {name: each for name, each in columns_of(entry.columns).items() if name in present}
    after = columns_of(plan.entries[new].columns)
    found = predecessors(fields, plan.entries[new].fields)
    renamed = {"ID": "ID"}
    defaults: dict[str, Any] = {}
    for field, kind in plan.entries[new].fields.items():
        names, was = column_names(field, kind), found.get(field)
        if was and before.keys() >= set(was.columns):
            if not _is_copied_as_it_is(was.kind, kind):
                plan.refusals.append(
                    f"the {Addition(new, names[0])} changes its type as its table is renamed: "
                    "make one of those changes, load, and then make the other"
                )
            suffixes = dict(zip((suffix for suffix, _ in kind.parts), names, strict=True))
            pairs = zip(was.columns, was.kind.parts, strict=True)
            renamed.update((column, suffixes[suffix]) for column, (suffix, _) in pairs if suffix in suffixes)
        elif kind.default is not None:
            defaults.update(zip(names, kind.default, strict=True))
        elif names and kind.kind != "optional":
            plan.require(catalogue, Guard(old.name, "TRUE", f"the {Addition(new, names[0])} {NO_DEFAULT}"))
    for name in before.keys() - renamed.keys():
        why = f"the {Addition(old, name)} is no longer in the program"
        plan.allow_loss(catalogue, consent, Guard(old.name, data_in([before[name]], is_state), why))
    targets = ", ".join(map(quoted, (*renamed.values(), *defaults)))
    values = ", ".join((*map(quoted, renamed), *(placeholder(after[name]) for name in defaults)))
    if is_state:
        plan.updates.append(
            (f"DELETE FROM {quoted(new.name)} WHERE EXISTS (SELECT 1 FROM {quoted(old.name)})", [])
        )
    insert = f"INSERT INTO {quoted(new.name)} ({targets}) SELECT {values} FROM {quoted(old.name)}"
    plan.updates.append((insert, list(map(parameter, defaults.values()))))
    plan.actions.append(f"copy the rows of {old} to {new}")
    plan.reshaped.add(old.name)
    plan.rewritten.add(old.name)
    return renamed


def _is_copied_as_it_is(old: ValueType, new: ValueType) -> bool:
    unchanged = value_conversion.unchanged_parts(old, new)
    return old == new or (len(unchanged) == len(new.parts) and value_conversion.always_fits(old, new))
