"""Compares a build with a database, and says what to do. It only reads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import attrs

from doomc.codegen.build import Build, SqlObject
from doomc.codegen.psql.naming import sequence_name

from ..existing.checks import problems
from ..firebird import Database, DatabaseError
from ..source_map import SourceMap
from . import grants
from .catalogue import HAS_SOURCE, Catalogue, Key, quoted, shown, stored
from .ownership import Ownership
from .plans import Consent, DeployError, Plan
from .registry import Addition, Entry
from .tables import TableChange, columns_of, holds_data, is_counters

_DROP_ORDER = ("trigger", "view", "procedure", "function", "index", "table", "sequence", "exception")
_ROUTINES = ("function", "procedure")


def plan_load(database: Database, build: Build, consent: Consent | None = None) -> Plan:
    """Raises `DeployError` with every reason that it can't be loaded."""
    wanted = {Key.of(each.kind, each.name): each for each in build.objects}
    planner = _Planner(
        database, Plan(build.name, "loaded", source_map=SourceMap.of(build)), consent or Consent()
    )
    planner.result.refusals += problems(database, build.existing)
    return planner.plan(wanted).checked()


def plan_unload(database: Database, program: str, *, keep_tables: bool = False) -> Plan:
    planner = _Planner(database, Plan(program, "unloaded"), Consent(data_loss=True))
    if not (planner.owned.recorded or planner.owned.leftovers):
        others = ", ".join(planner.owned.registry.entries)
        raise DeployError(f"{program} is not loaded there" + (f": it has {others}" if others else ""))
    is_kept = {key: keep_tables and key.kind not in (*HAS_SOURCE, "exception") for key in planner.ours}
    planner.result.entries = {key: planner.ours[key] for key in is_kept if is_kept[key]}
    return planner.plan({}).checked()


class _Planner:
    def __init__(self, database: Database, plan: Plan, consent: Consent) -> None:
        self.catalogue, self.consent = Catalogue(database), consent
        self.owned = Ownership(self.catalogue, plan.program)
        self.result = attrs.evolve(plan, leftovers=self.owned.leftovers)
        self.wanted: Mapping[Key, SqlObject] = {}
        self.remade: set[Key] = set()
        """To be dropped and created, as no ALTER will do."""
        self.late_tables: set[str] = set()
        """Tables that are created, or have a column made anew, only at the switch."""
        self.stale: set[Key] = set()
        """To be compiled again, though their text is the same, as what they use changes under them."""

    @property
    def ours(self) -> dict[Key, Entry]:
        return self.owned.ours

    def plan(self, wanted: Mapping[Key, SqlObject]) -> Plan:
        plan, self.wanted = self.result, wanted
        plan.actions += [f"drop {each}, left by a load that was killed" for each in plan.leftovers]
        if wanted and self.owned.adopt(wanted):
            plan.actions.append("note what the scripts have created")
        plan.entries |= {key: Entry.of(each) for key, each in wanted.items()}
        self._claim_names()
        if plan.refusals:
            return plan
        try:
            self._plan_changes()
        except DatabaseError as error:
            raise DeployError(f"{plan.program} can't be changed: {' '.join(str(error).split())}") from error
        if not plan.actions and plan.entries != self.owned.recorded:
            plan.actions.append("note the new types")
        noted = self.owned.registry.maps.get(plan.program)
        if not plan.actions and plan.source_map and plan.source_map.digest != noted:
            plan.actions.append("note the new lines of the source")
        return plan

    def _plan_changes(self) -> None:
        plan = self.result
        gone = [key for key in self.ours if key not in plan.entries and key.kind != "row"]
        changed = [key for key in self.wanted if key in self.ours and self.ours[key] != plan.entries[key]]
        for key in changed:
            self._find_effects(key)
        for key in changed:
            if key.kind == "table" and key not in self.remade:
                self._alter_table(key)
        alterations, plan.switch = plan.switch, []
        self._spread_effects()
        for key in sorted([*gone, *self.remade], key=lambda key: (_DROP_ORDER.index(key.kind), key.name)):
            self._drop(key)
        plan.switch += alterations
        for key in self.wanted:
            self._create(key)
        self._continue_numbering()
        self._keep_grants(gone)
        plan.is_update = bool(self.ours)

    def _claim_names(self) -> None:
        for key in self.wanted:
            holder = self.owned.holder(key)
            if holder is None or holder in self.ours:
                continue
            if holder in self.owned.edited and holder.kind in HAS_SOURCE:
                if self.consent.overwrite_edits:
                    self.ours[holder] = self.owned.edited[holder]
                    self.stale.add(holder)
                    continue
                why = "has been altered since it was loaded: --overwrite-edits replaces it"
            elif (owner := self.owned.registry.owner(holder)) not in (None, self.result.program):
                why = f"belongs to the program {owner}"
            else:
                why = "is already there, and this program did not create it"
            self.result.refusals.append(f"the {holder} {why}")

    def _find_effects(self, key: Key) -> None:
        old, new = self.ours[key], self.result.entries[key]
        if key.kind == "table":
            self.remade |= {key} if old.outline not in (None, new.outline) else set()
        elif key.kind in ("index", "view") and old.digest != new.digest:
            self.remade.add(key)
        elif key.kind in _ROUTINES and old.digest != new.digest and old.outline != new.outline:
            dependants = self.catalogue.dependants(key)
            self.stale |= dependants
            self.remade |= {each for each in dependants if each.kind == "view" and each in self.wanted}
            if old.interface and new.interface and not new.interface.serves(old.interface):
                self._protect(dependants, f"uses the {key}, whose parameters or results change")

    def _spread_effects(self) -> None:
        for key in list(self.remade):
            if key.kind in ("table", "view"):
                self.remade |= self.catalogue.attached_to(key) & self.wanted.keys()
        for key in self.remade:
            self.stale |= self.catalogue.dependants(key)

    def _alter_table(self, table: Key) -> None:
        is_state = Key("row", table.name) in self.ours
        change = TableChange(self.result, self.catalogue, self.consent, table, self.ours[table], is_state)
        change.change_to(self.result.entries[table])
        for column in change.dropped:
            self.late_tables.add(table.name)
            dependants = self.catalogue.dependants(table, column) | self.catalogue.indexes_on(table, column)
            self._protect(dependants, f"uses the {Addition(table, column)}, which would be dropped")
            self.stale |= dependants
            self.remade |= {each for each in dependants if each.kind == "index" and each in self.wanted}

    def _protect(self, dependants: Iterable[Key], why: str) -> None:
        for each in sorted(set(dependants) - self.ours.keys() - {each.key for each in self.owned.leftovers}):
            self.result.refusals.append(f"the {each}, which this program did not create, {why}")

    def _drop(self, key: Key) -> None:
        dependants, action = self.catalogue.dependants(key), f"drop {key}"
        if key.kind in ("table", "view"):
            dependants |= self.catalogue.attached_to(key)
        if key.kind == "table":
            columns = columns_of(self.ours[key].columns)
            leftovers = {each.column for each in self.owned.leftovers if each.key == key}
            present = set(self.catalogue.columns(key.name)) - leftovers
            dependants |= {Key("column", f"{key.name}.{name}") for name in present - columns.keys()}
            kept = [column for name, column in columns.items() if name in present]
            if holds_data(self.catalogue, key, kept, Key("row", key.name) in self.ours):
                why = "has to be made anew" if key in self.remade else "is no longer in the program"
                self.result.lose(self.consent, f"the {key} {why}")
                action += ", with its rows"
        self._protect(dependants, f"needs the {key}, which would be dropped")
        self.result.change(action, f"DROP {key.sql}")

    def _create(self, key: Key) -> None:
        plan, made = self.result, self.wanted[key]
        if key.kind == "row":
            self._create_row(key)
        elif key.kind in HAS_SOURCE:
            is_new = key not in self.ours or key in self.remade
            if is_new or key in self.stale or self.ours[key].digest != made.digest:
                helpers = grants.helpers_of(key, made.sql, self.wanted)
                if self.ours and key.kind in ("view", "trigger"):
                    self._stand_in_for(each for each in helpers if each.kind == "procedure")
                needs = (grants.helper_grant(key, helper) for helper in helpers)
                plan.change(f"{'create' if is_new else 'replace'} {key}", made.sql, *needs)
        elif key in self.remade or (key not in self.ours and self._must_wait(key)):
            self.late_tables.add(key.name)
            plan.change(f"create {key}", made.sql)
        elif key not in self.ours:
            plan.add(Addition(key), made.sql)

    def _stand_in_for(self, procedures: Iterable[Key]) -> None:
        """At the commit, Firebird compiles views and triggers before it has read the altered routines anew.

        So they are checked against an empty procedure, which it has read already and which calls nothing.
        """
        for key in (key for key in procedures if key not in self.ours):
            made = self.wanted[key]
            assert made.interface is not None
            heading, name = made.sql.partition("\n")[0], quoted(key.name)
            if made.interface.results:
                body, use = "SUSPEND;", f"SELECT FIRST 0 * FROM {name}"
            else:
                body, use = "", f"EXECUTE PROCEDURE {name}({', '.join(['NULL'] * made.interface.parameters)})"
                use = f"EXECUTE BLOCK AS BEGIN IF (FALSE) THEN {use}; END"
            self.result.additions.append((Addition(key), f"{heading} AS BEGIN {body} END"))
            self.result.fillings.append(use)

    def _must_wait(self, key: Key) -> bool:
        """Whether a new table or index can be created only at the switch, once something has been dropped."""
        if key.kind == "index":
            return stored(self.wanted[key].table) in self.late_tables
        return key in self.remade or self.owned.holder(key) not in (None, key)

    def _create_row(self, row: Key) -> None:
        table = Key("table", row.name)
        if self._must_wait(table):
            self.result.refusals.append(
                f"the state {shown(row.name)} takes the name of another object: load once with neither"
            )
        elif table not in self.ours or not self.catalogue.has_rows(table.name):
            if table in self.ours:
                self.result.actions.append(f"create the row of {shown(row.name)}")
            self.result.fillings.insert(0, self.wanted[row].sql)

    def _continue_numbering(self) -> None:
        """A table that has rows, and gets a new source of ids, must not be given an id twice."""
        counters = next((key for key in self.wanted if key.kind == "table" and is_counters(key)), None)
        old, new = (
            columns_of(entries[counters].columns) if counters in entries and counters else {}
            for entries in (self.ours, self.result.entries)
        )
        for table in (key for key in self.wanted if key.kind == "table" and key in self.ours):
            name, sequence = quoted(table.name), Key.of("sequence", sequence_name(table.name.lower()))
            last = f"(SELECT COALESCE(MAX(id), 0) FROM {name})"
            if sequence in self.wanted and sequence not in self.ours:
                self.result.fillings.append(
                    f"SELECT GEN_ID({quoted(sequence.name)}, {last}) FROM rdb$database"
                )
            elif counters and table.name in new.keys() - old.keys():
                self.result.fillings.append(f"UPDATE {quoted(counters.name)} SET {name} = {last}")

    def _keep_grants(self, gone: list[Key]) -> None:
        successors = {key: key for key in self.remade if key.kind != "index"}
        for old in gone:
            for family in (_ROUTINES, ("table", "view")):
                for new in (Key(kind, old.name) for kind in family if old.kind in family):
                    if new in self.wanted and new not in self.ours:
                        successors[old] = new
        if successors:
            lost = set(gone) - successors.keys()
            self.result.switch += grants.kept_grants(self.catalogue.database, successors, lost)
