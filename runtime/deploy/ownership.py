"""Which of a database's objects are a program's."""

from __future__ import annotations

from collections.abc import Mapping

from doomc.codegen.build import SqlObject

from .catalogue import HAS_SOURCE, Catalogue, Key
from .plans import DeployError
from .registry import Addition, Entry, Registry, UnreadableRegistryError
from .tables import columns_of

_SHARING_NAMES = ("table", "view", "procedure")


class Ownership:
    """`ours` has what the program made and is still as it was made. `edited` has what someone has altered."""

    def __init__(self, catalogue: Catalogue, program: str) -> None:
        self._catalogue = catalogue
        try:
            self.registry = Registry.read(catalogue)
        except UnreadableRegistryError as error:
            raise DeployError(f"{program} can't be changed: {error}") from None
        self.recorded = self.registry.entries.get(program, {})
        self.leftovers = self._leftovers(program)
        self.present = catalogue.marks.keys() - {each.key for each in self.leftovers if not each.column}
        self.ours: dict[Key, Entry] = {}
        self.edited: dict[Key, Entry] = {}
        for key, entry in self.recorded.items():
            if key.kind == "row" or key in self.present:
                (self.ours if self._is_as_made(key, entry) else self.edited)[key] = entry

    def _is_as_made(self, key: Key, entry: Entry) -> bool:
        mark = self._catalogue.marks.get(key)
        # A routine's source may have been removed, to hide it.
        return entry.mark in (None, mark) or (mark is None and key.kind in HAS_SOURCE)

    def _leftovers(self, program: str) -> list[Addition]:
        if program not in self.registry.unfinished:
            return []
        connection, additions = self.registry.unfinished[program]
        query = "SELECT 1 FROM mon$attachments WHERE mon$attachment_id = ? AND ? <> CURRENT_CONNECTION"
        if self._catalogue.database.execute(query, (connection, connection)):
            raise DeployError(f"another connection is loading {program}: try again when it has finished")
        return [
            each
            for each in additions
            if each.key in self._catalogue.marks
            and each.column in (None, *self._catalogue.columns(each.key.name))
        ]

    def holder(self, key: Key) -> Key | None:
        """The object that has this one's name."""
        kinds = _SHARING_NAMES if key.kind in _SHARING_NAMES else (key.kind,)
        return next((each for kind in kinds if (each := Key(kind, key.name)) in self.present), None)

    def adopt(self, wanted: Mapping[Key, SqlObject]) -> bool:
        """Take the objects as ours if they are, every one, what this build's scripts make."""
        made = {key: each for key, each in wanted.items() if key.kind != "row"}
        if self.recorded or not all(key in self.present and not self.registry.owner(key) for key in made):
            return False
        for key, each in made.items():
            if key.kind in HAS_SOURCE and not each.sql.endswith((self._catalogue.source(key) or "?").strip()):
                return False
            if key.kind == "table" and set(self._catalogue.columns(key.name)) != set(
                columns_of(each.columns)
            ):
                return False
        self.ours = {key: Entry.of(each) for key, each in wanted.items()}
        return True
