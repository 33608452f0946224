"""What a load or an unload is going to do."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import attrs

from doomc.runtime.engines.source_map import SourceMap

from ..catalogue import Catalogue, Key
from ..migration.row_updates import Conversion
from ..migration.value_conversion import Converters
from ..migration.violations import Search
from ..registry.reader import Addition, Entry
from ..registry.stored_types import ExistingTypes


class DeployError(Exception):
    """The program can't be put in this database, or taken out. The rows and routines there are as before."""


@attrs.frozen
class Consent:
    """What the user has allowed that would otherwise be refused."""

    data_loss: bool = False
    overwrite_edits: bool = False
    replace: bool = False
    trust_types: bool = False


class Guard(NamedTuple):
    """The plan holds only if no row of the table meets the condition."""

    table: str
    condition: str
    refusal: str


class Numbering(NamedTuple):
    """Moves a sequence or a counter on. `update` is given the greatest id that the `queries` find."""

    queries: list[str]
    update: str


@attrs.define
class Plan:
    """A plan has three stages, as Firebird can't put rows in a table or column until that is committed.

    1. The `additions` create new tables, columns and indexes.
    2. The `early_statements` use them: they give each new state its row.
    3. The switch from the old version to the new one locks the tables, checks the `guards`, runs the
       `updates`, `conversions`, `searches` and `numberings`, and then the statements of `switch`.

    The old version does not notice the first two stages, and they are undone if the third fails.
    """

    program: str
    outcome: Literal["loaded", "unloaded"]
    actions: list[str] = attrs.Factory(list)
    """In words, for the user."""
    refusals: list[str] = attrs.Factory(list)
    notes: list[str] = attrs.Factory(list)
    """What the user should know, though it stops nothing."""
    recorded_name: str = ""
    """The name under which the program is recorded now."""
    registry_digest: str = ""
    """A digest of those records, which must be the same when the plan is carried out."""
    root: str = ""
    game: str | None = None
    existing_types: ExistingTypes = attrs.Factory(dict)
    converters: Converters = attrs.Factory(dict)
    leftovers: list[Addition] = attrs.Factory(list)
    """What a load that was killed had added. They are removed first."""
    additions: list[tuple[Addition, str]] = attrs.Factory(list)
    early_statements: list[str] = attrs.Factory(list)
    guards: list[Guard] = attrs.Factory(list)
    updates: list[tuple[str, list[Any]]] = attrs.Factory(list)
    conversions: list[Conversion] = attrs.Factory(list)
    searches: list[Search] = attrs.Factory(list)
    """For rows that break a new constraint."""
    numberings: list[Numbering] = attrs.Factory(list)
    switch: list[str] = attrs.Factory(list)
    late_drops: list[Addition] = attrs.Factory(list)
    """The old version's private functions that Firebird will drop only after the switch."""
    optional_drops: list[Key] = attrs.Factory(list)
    """The old version's constant tables. They are dropped last, unless another connection is using them."""
    locked: set[str] = attrs.Factory(set)
    """The tables that no one else may write to during the switch."""
    reshaped: set[str] = attrs.Factory(set)
    """The tables whose columns change, so that a statement prepared before the switch would damage them."""
    rewritten: set[str] = attrs.Factory(set)
    """The tables whose values change, so that a transaction with an older snapshot would misread them."""
    replaced: set[Key] = attrs.Factory(set)
    """The code that is replaced or dropped. A connection keeps the version that it has prepared."""
    entries: dict[Key, Entry] = attrs.Factory(dict)
    """The program's objects afterwards."""
    source_map: SourceMap | None = None
    loses_data: bool = False
    is_update: bool = False

    def add(self, addition: Addition, statement: str) -> None:
        self.actions.append(f"create {addition}")
        self.additions.append((addition, statement))

    def change(self, action: str, *statements: str) -> None:
        self.actions.append(action)
        self.switch += statements

    def convert(self, conversion: Conversion) -> None:
        old, new = conversion.old.name, conversion.new.name
        what = new if old == new or conversion.old.kind == "unknown" else f"{old} to {new}"
        means = "".join(f", by {step.name}" for step in conversion.steps)
        self.actions.append(
            f"{'convert' if conversion.targets else 'check'} {conversion.label}: {what}{means}"
        )
        self.conversions.append(conversion)

    def require(self, catalogue: Catalogue, guard: Guard) -> None:
        if catalogue.has_rows(guard.table, guard.condition):
            self.refusals.append(guard.refusal)
        self.guards.append(guard)

    def allow_loss(self, catalogue: Catalogue, consent: Consent, data: Guard, or_else: str = "") -> bool:
        """Plan to drop a table or column, if the user consents or it holds no data. Gives whether it does."""
        is_loss = catalogue.has_rows(data.table, data.condition)
        self.loses_data |= is_loss
        option = "--allow-data-loss" if self.outcome == "loaded" else "--yes"
        refusal = f"{data.refusal}: that would lose data, which {option} permits{or_else}"
        if not (consent.data_loss or is_loss):
            self.guards.append(data._replace(refusal=refusal))
        elif not consent.data_loss and self.outcome == "loaded":
            self.refusals.append(refusal)
        return is_loss

    def refusal(self, why: str) -> DeployError:
        return DeployError(f"{self.program} can't be {self.outcome}: {why}")

    def checked(self) -> Plan:
        if len(self.refusals) == 1:
            raise self.refusal(self.refusals[0])
        if self.refusals:
            raise DeployError("\n  ".join([f"{self.program} can't be {self.outcome}:", *self.refusals]))
        return self
