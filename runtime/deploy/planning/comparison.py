"""Finds how a database differs from a build, and plans the steps between them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

import attrs

from doomc.codegen.build import Build, SqlObject
from doomc.codegen.manifest import Manifest, ValueType
from doomc.codegen.psql.naming import is_private
from doomc.runtime.engines.source_map import SourceMap
from doomc.runtime.existing.checks import problems
from doomc.runtime.existing.named_objects import missing_objects
from doomc.runtime.existing.triggers import trigger_problems
from doomc.runtime.firebird import Database, DatabaseError

from ..applying.other_connections import unseen_users
from ..catalogue import HAS_SOURCE, Catalogue, Key, quoted, shown, stored
from ..column_definitions import columns_of
from ..first_release import field_types
from ..first_release.source_clues import SourceClues
from ..first_release.sql_clues import SqlClues
from ..migration.field_change import data_in
from ..migration.table_change import TableChange, kept_comments
from ..migration.table_copy import TableCopy
from ..migration.value_conversion import Converters
from ..migration.violations import Rows
from ..registry.reader import NO_PERMISSION, Addition, Entry, Registry
from ..registry.stored_types import existing_types
from . import grants, namesakes
from .comments import update_comments
from .constant_views import constant_objects
from .constraints import add_constraint
from .existing_tables import check_existing_types
from .index_sizes import fitted_objects
from .math_library import differing_functions
from .numbering import allow_dropping, continue_numbering
from .ownership import Ownership
from .plan import Consent, DeployError, Guard, Plan

_DROP_ORDER = (
    "trigger",
    "view",
    "package body",
    "package",
    "procedure",
    "function",
    "constraint",
    "index",
    "table",
    "sequence",
    "exception",
)
_ROUTINES = ("function", "procedure")


def plan_load(
    database: Database, build: Build, consent: Consent | None = None, converters: Converters | None = None
) -> Plan:
    """Raises `DeployError` with every reason that it can't be loaded."""
    wanted, notes = fitted_objects(database, build)
    plan = Plan(
        build.name,
        "loaded",
        notes=notes,
        root=build.manifest.root,
        game=build.manifest.game,
        existing_types=existing_types(build),
        converters=converters or {},
        entries={key: Entry.of(each, build) for key, each in wanted.items()},
        source_map=SourceMap.of(build),
    )
    planner = _Planner(database, plan, consent or Consent(), wanted)
    planner.find_renamed(namesakes.former_tables(build.manifest))
    if not planner.consent.replace and (other := planner.other_program([*wanted, *planner.former.values()])):
        raise plan.refusal(f"{other}: rename one of them, or pass --replace if this is a new version of it")
    own_triggers = {key.name for key in (*wanted, *planner.ours) if key.kind == "trigger"}
    planner.result.refusals += problems(database, build.existing, own_triggers)
    planner.result.refusals += trigger_problems(database, build.manifest)
    planner.result.refusals += missing_objects(database, build)
    planner.result.refusals += differing_functions(database, build.math_functions)
    if not planner.consent.trust_types:
        check_existing_types(
            planner.result, planner.catalogue, planner.owned.registry.existing_types.get(build.name, {})
        )
    return planner.plan(wanted).checked()


def plan_unload(
    database: Database,
    program: str,
    *,
    keep_tables: bool = False,
    data_loss: bool = False,
    root: str = "",
    manifest: Manifest | None = None,
) -> Plan:
    """Plan to remove the program of this name. The caller must ask before a plan that `loses_data`.

    `root` is the path of its source. That and its `manifest` tell it from another program of the same name.
    """
    names = None if manifest is None else namesakes.declared_names(manifest)
    root = manifest.root if manifest else root
    planner = _Planner(database, Plan(program, "unloaded", root=root), Consent(data_loss), names or ())
    plan, registry = planner.result, planner.owned.registry
    if not (planner.owned.recorded or plan.recorded_name in registry.unfinished):
        others = ", ".join(registry.entries)
        raise DeployError(f"{program} is not loaded there" + (f": it has {others}" if others else ""))
    if names is not None and (other := planner.other_program(names)):
        raise plan.refusal(f"{other}: to unload that one, give only its name")
    plan.program, plan.root = plan.recorded_name, registry.roots.get(plan.recorded_name, "")
    is_kept = {key: keep_tables and key.kind not in (*HAS_SOURCE, "exception") for key in planner.ours}
    plan.entries = {key: planner.ours[key] for key in is_kept if is_kept[key]}
    return planner.plan({}).checked()


class _Planner:
    def __init__(self, database: Database, plan: Plan, consent: Consent, names: Collection[Key]) -> None:
        self.catalogue, self.consent = Catalogue(database), consent
        try:
            registry = Registry.read(self.catalogue)
        except DatabaseError as error:
            if error.sqlstate != NO_PERMISSION:
                raise
            raise plan.refusal(
                "this user has no permission to read doomc$objects: its owner's next load opens it to others"
            ) from error
        name = namesakes.recorded_name(database, registry, plan.program, plan.root, names)
        self.owned = Ownership(self.catalogue, registry, name)
        self.result = attrs.evolve(
            plan, leftovers=self.owned.leftovers, recorded_name=name, registry_digest=registry.digest(name)
        )
        self.source_clues = SourceClues(database, name, plan.root)
        self.changes: list[TableChange] = []
        self.copies: dict[Key, TableCopy] = {}
        self.wanted: Mapping[Key, SqlObject] = {}
        self.former: dict[Key, Key] = {}
        """For each new table that continues one of another name, that one."""
        self.remade: set[Key] = set()
        """The objects that must be dropped and created, as no ALTER can change them."""
        self.late_tables: set[str] = set()
        """Tables that are created, or have a column made anew, only at the switch."""
        self.stale: set[Key] = set()
        """The objects whose text is the same, but which must be compiled again as what they use changes."""

    @property
    def ours(self) -> dict[Key, Entry]:
        return self.owned.ours

    def other_program(self, names: Collection[Key]) -> str | None:
        plan = self.result
        return namesakes.other_program(
            self.catalogue.database, self.owned.registry, plan.recorded_name, plan.root, names
        )

    def find_renamed(self, candidates: Mapping[Key, list[Key]]) -> None:
        plan = self.result
        for table, names in candidates.items():
            old = next((name for name in names if name in self.ours), None)
            if table in self.ours or old is None or not self._holds_data(old):
                continue
            is_alike = (Key("row", old.name) in self.ours) == (Key("row", table.name) in plan.entries)
            if old in plan.entries or old in self.former.values():
                plan.refusals.append(
                    f"the {table} was formerly the {old}, but another class has that name too"
                )
            elif not is_alike:
                plan.refusals.append(f"the {table} was formerly the {old}, but only one of them is a state")
            elif self.owned.name_taken_by(table) in self.ours:
                plan.refusals.append(f"the {table} takes the name of another object: load once without that")
            else:
                self.former[table] = old

    def plan(self, wanted: Mapping[Key, SqlObject]) -> Plan:
        plan, self.wanted = self.result, wanted
        plan.actions += [f"drop {each}, left by a load that was killed" for each in plan.leftovers]
        if wanted and self.owned.adopt(wanted, plan.entries):
            plan.actions.append("note what the scripts have created")
        self.ours.update(
            (key, plan.entries[key]) for key in self._constants() if key in wanted and key not in self.ours
        )
        self._claim_names()
        if plan.refusals:
            return plan
        try:
            self._plan_changes()
        except DatabaseError as error:
            raise DeployError(f"{plan.program} can't be changed: {' '.join(str(error).split())}") from error
        registry = self.owned.registry
        is_noted = plan.entries == self.owned.recorded and (
            registry.existing_types.get(plan.program) == plan.existing_types or not wanted
        )
        if not plan.actions and not is_noted:
            plan.actions.append("note the new types")
        if not plan.actions and wanted and registry.games.get(plan.program) != plan.game:
            plan.actions.append("note which game it is")
        if not plan.actions and plan.recorded_name in registry.unfinished:
            plan.actions.append("forget a load that was killed")
        noted = registry.maps.get(plan.program)
        if not plan.actions and plan.source_map and plan.source_map.digest != noted:
            plan.actions.append("note the new lines of the source")
        return plan

    def _plan_changes(self) -> None:
        plan = self.result
        unneeded = [key for key in self._constants() if key not in plan.entries]
        gone = [
            key for key in self.ours if key not in plan.entries and key not in unneeded and key.kind != "row"
        ]
        changed = [key for key in self.wanted if key in self.ours and self.ours[key] != plan.entries[key]]
        for key in changed:
            self._find_effects(key)
        for key in changed:
            if key.kind == "table" and key not in self.remade:
                self._compare_table(key)
        for table, old in self.former.items():
            self._copy_table(old, table)
        for change in self.changes:
            change.replaced |= {name for name in change.rewritten if self._constraints_on(change.table, name)}
        self._work_round_retyping(gone)
        for change in self.changes:
            self._alter_table(change)
        alterations, plan.switch = plan.switch, []
        self._spread_effects()
        for key in sorted([*gone, *self.remade], key=lambda key: (_DROP_ORDER.index(key.kind), key.name)):
            self._drop(key)
        self._drop_constants(unneeded)
        plan.switch += alterations
        for key in self.wanted:
            self._create(key)
        update_comments(plan, self.catalogue, self.wanted, self.ours, self.remade)
        continue_numbering(plan, self.catalogue, self.ours, self.wanted, self.former)
        self._keep_grants(gone)
        for table, old in self.former.items():
            plan.switch += grants.column_grants(
                self.catalogue.database, old, table, self.copies[table].renamed
            )
            plan.switch += kept_comments(self.catalogue, old, table, self.copies[table].renamed)
        plan.locked |= plan.reshaped | {guard.table for guard in plan.guards}
        plan.locked -= {name for name in plan.locked if self.catalogue.is_scratch(name)}
        plan.refusals += unseen_users(self.catalogue.database, plan)
        plan.replaced = {key for key in (*gone, *changed) if key.kind in HAS_SOURCE}
        plan.is_update = bool(self.ours)

    def _claim_names(self) -> None:
        for key in self.wanted:
            holder = self.owned.name_taken_by(key)
            if holder is None or holder in self.ours:
                continue
            if holder in self.owned.edited and holder.kind in HAS_SOURCE:
                if self.consent.overwrite_edits:
                    self.ours[holder] = self.owned.edited[holder]
                    self.stale.add(holder)
                    self.stale |= {Key("package body", holder.name)} if holder.kind == "package" else set()
                    continue
                why = "has been altered since it was loaded: --overwrite-edits replaces it"
            elif (owner := self.owned.registry.owner(holder)) not in (None, self.result.recorded_name):
                why = f"belongs to the program {owner}"
            else:
                why = "is already there, and this program did not create it"
            self.result.refusals.append(f"the {holder} {why}")

    def _find_effects(self, key: Key) -> None:
        old, new = self.ours[key], self.result.entries[key]
        if key.kind == "table":
            row = Key("row", key.name)
            if old.outline != new.outline or (row in self.owned.recorded) != (row in self.result.entries):
                self.remade.add(key)
        elif key.kind in ("index", "constraint", "view") and old.digest != new.digest:
            self.remade.add(key)
        elif key.kind == "trigger" and self.wanted[key].spans and old.outline != new.outline:
            self.remade.add(key)  # No ALTER moves a trigger to another table.
        elif key.kind == "sequence" and self.wanted[key].alteration:
            self.stale |= self.catalogue.dependants(key)  # A compiled routine has the increment in it.
        elif key.kind == "package":
            self.stale.add(Key("package body", key.name))  # A new header leaves the package without one.
            for routine, interface in old.members.items():
                if routine not in new.members or not new.members[routine].serves(interface):
                    why = (
                        f"uses the {routine} of the {key}, which goes, or whose parameters or results change"
                    )
                    self._refuse_if_foreign(self.catalogue.dependants(key, routine), why)
        elif key.kind in _ROUTINES and old.digest != new.digest and old.outline != new.outline:
            dependants = self.catalogue.dependants(key)
            self.stale |= dependants
            self.remade |= {each for each in dependants if each.kind == "view" and each in self.wanted}
            if old.interface and new.interface and not new.interface.serves(old.interface):
                self._refuse_if_foreign(dependants, f"uses the {key}, whose parameters or results change")

    def _spread_effects(self) -> None:
        for key in list(self.remade):
            if key.kind in ("table", "view"):
                self.remade |= self.catalogue.attached_to(key) & self.wanted.keys()
        for key in self.remade:
            self.stale |= self.catalogue.dependants(key)

    def _holds_data(self, table: Key) -> bool:
        is_counters = table == namesakes.counters_of(self.result.recorded_name)
        return not (is_counters or self.catalogue.is_scratch(table.name))

    def _stored_fields(self, table: Key, heir: Key) -> Mapping[str, ValueType]:
        old, new = self.ours[table], self.result.entries[heir].fields
        if old.contents is None:
            return old.fields
        clues = SqlClues(self.catalogue, self.source_clues, table, heir)
        return field_types.fields_of(old, new, None if self.consent.trust_types else clues.contradict)

    def _copy_table(self, old: Key, table: Key) -> None:
        self.copies[table] = TableCopy(self.result, self.catalogue, self.consent, old, table, self.ours[old])
        self.copies[table].plan(self._stored_fields(old, table))

    def _constraints_on(self, table: Key, column: str) -> set[Key]:
        """The program's own. They hold until the switch, so they must go on seeing the old values."""
        users = self.catalogue.dependants(table, column) | self.catalogue.indexes_on(table, column)
        keys = users - self.catalogue.plain_indexes(table)
        return {key for key in keys if key.kind in ("constraint", "index") and key in self.ours}

    def _create_constraint(self, key: Key) -> None:
        kept = [
            each for each in self.wanted if each.kind == "table" and each in self.ours.keys() - self.remade
        ]
        now = {table.name: self._unchanged_rows(table) for table in kept}
        later = now | {table.name: self._unchanged_rows(table) for table in self.copies}
        now |= {table.name: copy.rows for table, copy in self.copies.items()}
        for change in self.changes:
            now[change.table.name], later[change.table.name] = change.rows, change.converted_rows
        made = self.wanted[key]
        add_constraint(self.result, self.catalogue, key, made, now, later.get(stored(made.table)))

    def _unchanged_rows(self, table: Key) -> Rows:
        return Rows(table.name, {name: quoted(name) for name in columns_of(self.wanted[table].columns)})

    def _compare_table(self, table: Key) -> None:
        plan, old, new = self.result, self.ours[table], self.result.entries[table].fields
        change = TableChange(
            plan, self.catalogue, self.consent, table, old, Key("row", table.name) in self.ours
        )
        change.compare(self._stored_fields(table, table), new, holds_data=self._holds_data(table))
        self.changes.append(change)

    def _constants(self) -> list[Key]:
        """The objects of its constant tables, with those that earlier updates had to leave behind."""
        if not self.owned.recorded:
            return []
        return constant_objects(self.result.recorded_name, self.owned.present - self.owned.edited.keys())

    def _drop_constants(self, unneeded: list[Key]) -> None:
        for key in unneeded:
            users = self.catalogue.dependants(key).difference(unneeded)
            self._refuse_if_foreign(users, f"needs the {key}, which would be dropped")
            if self.wanted:
                self.result.actions.append(f"drop {key}, unless it is in use")
                self.result.optional_drops.append(key)
            else:
                self.result.change(f"drop {key}", f"DROP {key.sql}")

    def _work_round_retyping(self, gone: list[Key]) -> None:
        """After ALTER TYPE, Firebird keeps the old dependencies of the routines that use the column.

        It then refuses to drop what their old versions used. So private functions are dropped after the
        switch, and if anything else must be dropped, the column is replaced and not altered.
        """
        dependants = self.catalogue.dependants
        if any(change.retyped for change in self.changes):
            going = {*gone, *self.remade, *(change.table for change in self.changes)}
            users = {each.dependant for each in self.catalogue.dependencies if each.on in going}
            helpers = [
                key for key in gone if key.kind == "function" and is_private(key.name) and key not in users
            ]
            for key in helpers:
                self._refuse_if_foreign(dependants(key), f"needs the {key}, which would be dropped")
                self.result.actions.append(f"drop {key}")
                self.result.late_drops.append(Addition(key))
                gone.remove(key)
        while True:
            users = {user for key in (*gone, *self.remade) for user in dependants(key)}
            users.update(*(dependants(each.table, name) for each in self.changes for name in each.dropped))
            routines = {key for key in users if key.kind in (*_ROUTINES, "package body")}
            stuck = [
                (each, name)
                for each in self.changes
                for name in each.retyped
                if routines & dependants(each.table, name)
            ]
            if not stuck:
                return
            for change, name in stuck:
                change.replaced.add(name)

    def _alter_table(self, change: TableChange) -> None:
        change.finish()
        table = change.table
        for column in sorted(change.dropped | change.rewritten | change.retyped):
            dependants = self.catalogue.dependants(table, column) | self.catalogue.indexes_on(table, column)
            name = Addition(table, column)
            self.remade |= self._constraints_on(table, column) & self.wanted.keys()
            if column in change.dropped:
                self.late_tables.add(table.name)
                fate = "has to be replaced" if column in change.replaced else "would be dropped"
                self._refuse_if_foreign(dependants, f"uses the {name}, which {fate}")
                self.remade |= {each for each in dependants if each.kind == "index" and each in self.wanted}
            elif column in change.rewritten:
                # An index on the bare column follows its values, and code may have the old ones written in.
                code = dependants - self.catalogue.plain_indexes(table)
                self._refuse_if_foreign(code, f"uses the {name}, whose values are converted")
            else:
                keys = self.catalogue.constraints_on(table, column)
                self._refuse_if_foreign(keys, f"is on the {name}, whose type Firebird can't alter under it")
            self.stale |= dependants

    def _refuse_if_foreign(self, dependants: Iterable[Key], why: str) -> None:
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
            why = "has to be made anew" if key in self.remade else "is no longer in the program"
            rows = Guard(key.name, data_in(kept, Key("row", key.name) in self.ours), f"the {key} {why}")
            is_lost = self._holds_data(key) and key not in self.former.values()
            if is_lost and self.result.allow_loss(self.catalogue, self.consent, rows):
                action += ", with its rows"
        if key.kind == "sequence" and not is_private(key.name):
            allow_dropping(self.result, self.catalogue, self.consent, key)
        self._refuse_if_foreign(dependants, f"needs the {key}, which would be dropped")
        self.result.change(action, self.catalogue.removal(key))

    def _create(self, key: Key) -> None:
        plan, made = self.result, self.wanted[key]
        if key.kind == "row":
            self._create_row(key)
        elif made.rule:
            if key in self.remade or key not in self.ours:
                self._create_constraint(key)
        elif made.is_constant:
            # Its name changes with its contents, so it can be made beside the old version's.
            if key not in self.ours:
                plan.add(Addition(key), made.sql)
            elif key in self.stale:
                plan.change(f"replace {key}", made.sql)
        elif key.kind in HAS_SOURCE:
            is_new = key not in self.ours or key in self.remade
            if is_new or key in self.stale or self.ours[key].digest != made.digest:
                helpers = grants.helpers_of(key, made.sql, self.wanted)
                if self.ours and key.kind in ("view", "trigger"):
                    self._create_stubs(each for each in helpers if each.kind == "procedure")
                needs = (grants.helper_grant(key, helper) for helper in helpers)
                plan.change(f"{'create' if is_new else 'replace'} {key}", made.sql, *needs)
        elif key in self.remade or (key not in self.ours and self._must_wait(key)):
            self.late_tables.add(key.name)
            plan.change(f"create {key}", made.sql)
        elif key not in self.ours:
            plan.add(Addition(key), made.sql)
        elif made.alteration and self.ours[key].digest != made.digest:
            plan.change(f"alter {key}", made.alteration)

    def _create_stubs(self, procedures: Iterable[Key]) -> None:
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
            self.result.early_statements.append(use)

    def _must_wait(self, key: Key) -> bool:
        """Whether a new table or index can be created only at the switch, once something has been dropped."""
        if key.kind == "index":
            return stored(self.wanted[key].table) in self.late_tables
        return key in self.remade or self.owned.name_taken_by(key) not in (None, key)

    def _create_row(self, row: Key) -> None:
        table = Key("table", row.name)
        if self._must_wait(table):
            self.result.refusals.append(
                f"the state {shown(row.name)} takes the name of another object: load once with neither"
            )
        elif table not in self.ours or not self.catalogue.has_rows(table.name):
            if table in self.ours:
                self.result.actions.append(f"create the row of {shown(row.name)}")
            self.result.early_statements.insert(0, self.wanted[row].sql)

    def _keep_grants(self, gone: list[Key]) -> None:
        successors = {key: key for key in self.remade if key.kind not in ("index", "constraint")}
        successors |= {old: table for table, old in self.former.items()}
        for old in gone:
            for family in (_ROUTINES, ("table", "view")):
                for new in (Key(kind, old.name) for kind in family if old.kind in family):
                    if new in self.wanted and new not in self.ours:
                        successors[old] = new
        if successors:
            lost = set(gone) - successors.keys()
            self.result.switch += grants.kept_grants(self.catalogue.database, successors, lost)
        for change in self.changes:
            columns = {name: name for name in change.replaced} | change.renamed
            self.result.switch += grants.column_grants(
                self.catalogue.database, change.table, change.table, columns
            )
