"""Plans the creation of unique keys, foreign keys and checks, over rows that must not break them."""

from __future__ import annotations

from collections.abc import Mapping

from doomc.codegen.build import SqlObject

from ..catalogue import Catalogue, Key, shown, stored
from ..migration.violations import Rows, search_for
from .plan import Plan


def add_constraint(
    plan: Plan, catalogue: Catalogue, key: Key, made: SqlObject, now: Mapping[str, Rows], later: Rows | None
) -> None:
    """`now` has the tables that hold rows already, by their new names. `later` is after the conversions."""
    assert made.rule is not None
    rule, table = made.rule, stored(made.table)
    what, target = f"{rule.kind} {shown(key.name)}", stored(rule.target)
    plan.change(f"create {what}", made.sql)
    # A routine that is prepared knows neither the constraint nor what it does to its own writes.
    plan.reshaped.update(name for name in (table, target) if name in now and now[name].table == name)
    if table not in now or later is None or plan.refusals:
        return
    early = search_for(what, rule, now[table], now[target].table if target in now else None)
    if early and (row_id := catalogue.committed(early.query)) is not None:
        plan.refusals.append(early.refusal(row_id))
    if late := search_for(what, rule, later, target):
        plan.searches.append(late)
