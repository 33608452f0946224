"""Which game, with which files, a save or a recording is of."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping

import attrs

from .errors import BadFileError, printable, quoted
from .json_trees import Json, object_of, value_of, values_of

UNNAMED_GAME = "doom"
"""Release 0.1.0 had one game, and its files don't name it."""


@attrs.frozen
class GameIdentity:
    """Two games with equal identities and equal source play alike."""

    game: str
    files: tuple[str, ...] = ()
    """The SHA-256 of each data file, in the order of loading."""
    rules: str = ""
    """The SHA-256 of whatever else changes play."""
    names: tuple[str, ...] = attrs.field(default=(), eq=False)
    """Those of the files, for messages."""
    rules_title: str = attrs.field(default="rules", eq=False)
    """What messages call the things that `rules` covers. It is not stored."""

    @staticmethod
    def from_json(tree: Json) -> GameIdentity:
        stored = object_of(tree)
        return GameIdentity(
            printable(value_of(str, stored.get("game", UNNAMED_GAME))),
            values_of(str, stored["wads"]),
            value_of(str, stored["rules"]),
            values_of(str, stored["names"]),
        )

    def to_json(self) -> Mapping[str, Json]:
        return {"game": self.game, "wads": self.files, "rules": self.rules, "names": self.names}

    @property
    def digest(self) -> str:
        """It names the folder of the save slots, so it must stay what 0.1.0 made it."""
        name = () if self.game == UNNAMED_GAME else (self.game,)
        return hashlib.sha256(ascii((self.files, self.rules, *name)).encode()).hexdigest()

    def require_game(self, name: str, source: str) -> None:
        """Raise `BadFileError` unless `source`, whose identity this is, is of the game of that name."""
        if self.game != name:
            raise BadFileError(f"{source}: it is of the game {quoted(self.game)}, not {quoted(name)}")

    def require(self, ours: GameIdentity, source: str) -> None:
        """Raise `BadFileError`, saying how they differ, unless `source` has our identity."""
        if ours == self:
            return
        self.require_game(ours.game, source)
        if ours.files == self.files:
            raise BadFileError(f"{source}: made with other {ours.rules_title} than this game has")
        if ours.names == self.names:
            pairs = zip(self.names, self.files, ours.files, strict=False)
            changed = ", ".join(name for name, theirs, own in pairs if theirs != own)
            raise BadFileError(f"{source}: made with another version of {changed}")
        raise BadFileError(f"{source}: made with {' + '.join(self.names)}, not {' + '.join(ours.names)}")
