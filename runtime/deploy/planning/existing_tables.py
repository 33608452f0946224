"""Finds changes in what the values of an existing table mean. A load never converts such a table's rows."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.manifest.value_types import ValueType
from doomc.codegen.psql.literals import literal

from ..catalogue import Catalogue, Key, quoted
from ..registry.reader import Addition
from ..registry.stored_types import ExistingTypes
from .plan import Plan


def check_existing_types(plan: Plan, catalogue: Catalogue, recorded: ExistingTypes) -> None:
    for table, columns in plan.existing_types.items():
        for name in sorted(columns.keys() & recorded.get(table, {}).keys() & set(catalogue.columns(table))):
            old, new = recorded[table][name], columns[name]
            if (condition := _changed(quoted(name), old, new)) and catalogue.has_rows(table, condition):
                what = f"other members of {new.name}" if old.members else f"{new.name}, and not {old.name}"
                plan.refusals.append(
                    f"the values in the {Addition(Key('table', table), name)} would now be read as {what}:"
                    " if the rows are meant so, pass --trust-types"
                )


def _changed(column: str, old: ValueType, new: ValueType) -> str | None:
    """The test for a row that would mean something else."""
    if old.members and new.members:
        moved = [value for name, value in old.members.items() if new.members.get(name, value) != value]
        tests = (
            f"BIN_AND({column}, {value}) <> 0"
            if old.kind == "flag"
            else f"{column} = {literal(ir.const(value))}"
            for value in moved
        )
        return " OR ".join(tests)
    # An integer that is given the names of an enum, or loses them, is still that integer.
    is_same = (old.unit, old.kind == "timedelta") == (new.unit, new.kind == "timedelta")
    return None if is_same else f"{column} <> 0"
