"""When a table is renamed, or changes between a sequence and a counter, its ids go on from the last."""

from __future__ import annotations

from collections.abc import Mapping

from doomc.codegen.build import SqlObject
from doomc.codegen.psql.naming import sequence_name

from ..catalogue import Catalogue, Key, quoted
from ..registry.reader import Entry
from .namesakes import counters_of
from .plan import Consent, Numbering, Plan


def allow_dropping(plan: Plan, catalogue: Catalogue, consent: Consent, sequence: Key) -> None:
    """A sequence that has been used holds data: a new one would give the same numbers again."""
    query = f"""SELECT GEN_ID({quoted(sequence.name)}, 0), rdb$initial_value, rdb$generator_increment
                FROM rdb$generators WHERE rdb$generator_name = ?"""
    last, start, increment = catalogue.database.one_row(query, (sequence.name,))
    if last != start - increment:
        plan.loses_data = True
        if plan.outcome == "loaded" and not consent.data_loss:
            why = "that would lose its count, which --allow-data-loss permits"
            plan.refusals.append(f"the {sequence} is no longer in the program: {why}")


def continue_numbering(
    plan: Plan,
    catalogue: Catalogue,
    ours: Mapping[Key, Entry],
    wanted: Mapping[Key, SqlObject],
    former: Mapping[Key, Key],
) -> None:
    """Also where only the trigger is new: without it, a plain INSERT may have run ahead of the ids.

    And where a client has deleted the counters' row, which the load makes again with zeros.
    `former` has the table that each renamed one takes its rows from.
    """
    old_counters, counters = counters_of(plan.recorded_name), counters_of(plan.program)
    has_counters_row = old_counters in ours and catalogue.has_rows(old_counters.name)
    for key, trigger in wanted.items():
        if not trigger.sequence:
            continue
        heir, sequence = Key.of("table", trigger.table), Key.of("sequence", trigger.sequence)
        if (table := former.get(heir, heir)) not in ours:
            continue
        old_sequence = sequence if table == heir else Key.of("sequence", sequence_name(table.name))
        had_counter = old_counters in ours and table.name in catalogue.columns(old_counters.name)
        is_there = sequence in ours if sequence in wanted else had_counter and has_counters_row
        if is_there and key in ours and ours[key].digest == trigger.digest:
            continue
        tables = {table.name: "id"} | ({old_counters.name: quoted(table.name)} if had_counter else {})
        given = [f"SELECT MAX({column}) FROM {quoted(each)}" for each, column in tables.items()]
        current = f"GEN_ID({quoted(sequence.name)}, 0)"
        if old_sequence in ours:
            given.append(f"SELECT GEN_ID({quoted(old_sequence.name)}, 0) FROM rdb$database")
        if sequence in wanted:
            step = f"MAXVALUE(CAST(? AS BIGINT) - {current}, 0)"
            update = f"SELECT GEN_ID({quoted(sequence.name)}, {step}) FROM rdb$database"
        else:
            update = f"UPDATE {quoted(counters.name)} SET {quoted(heir.name)} = ?"
            if sequence in ours:  # A routine that is prepared would go on taking ids from it.
                plan.reshaped.add(table.name)
        plan.locked.update(tables)
        plan.numberings.append(Numbering(given, update))
