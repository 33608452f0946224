"""Which of a database's objects are a program's."""

from __future__ import annotations

import re
from collections.abc import Mapping

from doomc.codegen.build import SqlObject

from ..catalogue import HAS_SOURCE, Catalogue, Key
from ..column_definitions import columns_of
from ..registry.reader import Addition, Entry, Registry
from .plan import DeployError

_SHARING_NAMES = ("table", "view", "procedure")
_INTRODUCED = re.compile(r"(_octets|_utf8) (x?)('[^'\n]*'(?:\s+'[^'\n]*')*)", re.IGNORECASE)


class Ownership:
    """`ours` has what the program made and is still as it was made. `edited` has what someone has altered."""

    def __init__(self, catalogue: Catalogue, registry: Registry, program: str) -> None:
        self._catalogue, self.registry = catalogue, registry
        if fault := registry.faults.get(program):
            raise DeployError(f"{program} can't be changed: {fault}")
        self.recorded = registry.entries.get(program, {})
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
        load = self.registry.unfinished[program]
        if load.is_running(self._catalogue.database):
            raise DeployError(f"another connection is loading {program}: try again when it has finished")
        return [
            each
            for each in load.additions
            if each.key in self._catalogue.marks
            and each.column in (None, *self._catalogue.columns(each.key.name))
        ]

    def name_taken_by(self, key: Key) -> Key | None:
        """The object that has this one's name."""
        kinds = _SHARING_NAMES if key.kind in _SHARING_NAMES else (key.kind,)
        return next((each for kind in kinds if (each := Key(kind, key.name)) in self.present), None)

    def adopt(self, wanted: Mapping[Key, SqlObject], entries: Mapping[Key, Entry]) -> bool:
        """Take the objects as ours if they are, every one, what this build's scripts make."""
        if self.recorded or any(map(self.registry.owner, wanted)) or not has_objects(self._catalogue, wanted):
            return False
        self.ours = dict(entries)
        return True


def has_objects(catalogue: Catalogue, wanted: Mapping[Key, SqlObject]) -> bool:
    """Whether each object is there, with the same text or the same columns, whoever made it."""

    def is_there(key: Key, made: SqlObject) -> bool:
        if key not in catalogue.marks:
            return key.kind == "row"
        if key.kind == "table":
            return set(catalogue.columns(key.name)) >= columns_of(made.columns).keys()
        return key.kind not in HAS_SOURCE or _as_kept(made.sql).endswith(
            _as_kept(catalogue.source(key) or "?")
        )

    return all(is_there(key, made) for key, made in wanted.items())


def _as_kept(sql: str) -> str:
    """Firebird keeps a literal that names its character set in hexadecimal."""

    def in_hexadecimal(found: re.Match[str]) -> str:
        text = "".join(found[3].split("'")[1::2])  # A long literal is written in several parts.
        return f"{found[1]} x'{text.lower() if found[2] else text.encode().hex()}'"

    return _INTRODUCED.sub(in_hexadecimal, sql.strip())
