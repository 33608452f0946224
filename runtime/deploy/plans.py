"""What a load or an unload is going to do."""

from __future__ import annotations

from typing import Literal

import attrs

from ..source_map import SourceMap
from .catalogue import Key
from .registry import Addition, Entry


class DeployError(Exception):
    """The program can't be put in this database, or taken out. The rows and routines there are as before."""


@attrs.frozen
class Consent:
    """What the user has allowed that would otherwise be refused."""

    data_loss: bool = False
    overwrite_edits: bool = False


@attrs.define
class Plan:
    """Three transactions: Firebird can't put rows in a table or column until that has been committed.

    The first two only add what the old version does not notice, and are undone if the third fails.
    The third is the switch from the old version to the new one.
    """

    program: str
    outcome: Literal["loaded", "unloaded"]
    actions: list[str] = attrs.Factory(list)
    """In words, for the user."""
    refusals: list[str] = attrs.Factory(list)
    leftovers: list[Addition] = attrs.Factory(list)
    """Those of a load that was killed. They are removed first."""
    additions: list[tuple[Addition, str]] = attrs.Factory(list)
    fillings: list[str] = attrs.Factory(list)
    switch: list[str] = attrs.Factory(list)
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

    def lose(self, consent: Consent, what: str) -> None:
        self.loses_data = True
        if not consent.data_loss:
            self.refusals.append(f"{what}: that would lose data, which --allow-data-loss permits")

    def checked(self) -> Plan:
        if len(self.refusals) == 1:
            raise DeployError(f"{self.program} can't be {self.outcome}: {self.refusals[0]}")
        if self.refusals:
            raise DeployError("\n  ".join([f"{self.program} can't be {self.outcome}:", *self.refusals]))
        return self
