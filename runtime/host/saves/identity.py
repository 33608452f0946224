"""Which WADs and patches a save or a recording was made with."""

from __future__ import annotations

import hashlib
import json
from functools import lru_cache
from pathlib import PurePath
from typing import Any

import attrs

from doomc.runtime.doom.files import BadFileError, GameFiles

_RULES = ("things", "states", "weapons", "ammo", "actions", "misc", "pars")
"""What a patch changes of play. Its texts, sounds and cheats' spellings may differ."""


@attrs.frozen
class GameIdentity:
    """The SHA-256 of each WAD in order, and of the patches' changes. `names` are only for messages."""

    wads: tuple[str, ...]
    rules: str
    names: tuple[str, ...] = attrs.field(eq=False)

    @staticmethod
    @lru_cache(maxsize=2)
    def of(files: GameFiles) -> GameIdentity:
        changes = {
            name: {str(key): value for key, value in getattr(files.changes, name).items() if value != {}}
            for name in _RULES
        }
        return GameIdentity(
            tuple(wad.digest for wad in files.wads.wads),
            hashlib.sha256(json.dumps(changes, sort_keys=True).encode()).hexdigest(),
            tuple(PurePath(wad.source).name for wad in files.wads.wads),
        )

    @staticmethod
    def from_json(tree: Any) -> GameIdentity:
        return GameIdentity(tuple(map(str, tree["wads"])), str(tree["rules"]), tuple(map(str, tree["names"])))

    @property
    def digest(self) -> str:
        return hashlib.sha256(ascii((self.wads, self.rules)).encode()).hexdigest()

    def require(self, files: GameFiles, source: str) -> None:
        """Raise `BadFileError`, saying how they differ, unless `source` was made with these files."""
        ours = GameIdentity.of(files)
        if ours == self:
            return
        if ours.wads == self.wads:
            raise BadFileError(f"{source}: made with other DeHackEd patches than this game has")
        if ours.names == self.names:
            pairs = zip(self.names, self.wads, ours.wads, strict=False)
            changed = ", ".join(name for name, theirs, own in pairs if theirs != own)
            raise BadFileError(f"{source}: made with another version of {changed}")
        raise BadFileError(f"{source}: made with {' + '.join(self.names)}, not {' + '.join(ours.names)}")
