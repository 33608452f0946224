"""What a player can change while playing. No rule of a game depends on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeVar

import attrs

from ..input.bindings import Bindings

V = TypeVar("V")

OFF_OR_ON = (False, True)
_WINDOW_SIDES = range(16385)
_CHOICES = "choices"


def setting(default: V, choices: Sequence[object]) -> V:
    """Declares a field that the settings file keeps, and that a menu can step through."""
    return attrs.field(default=default, metadata={_CHOICES: choices})


@attrs.define(kw_only=True)
class Preferences:
    """Those of every game. A game adds its own in a subclass."""

    bindings: Bindings
    scaling: Literal["crisp", "smooth"] = setting("crisp", ("crisp", "smooth"))
    timing: bool = setting(False, OFF_OR_ON)
    fullscreen: bool = setting(False, OFF_OR_ON)
    window_width: int = setting(0, _WINDOW_SIDES)  # 0 leaves the size to the platform.
    window_height: int = setting(0, _WINDOW_SIDES)
    stick_dead_zone: int = setting(25, range(5, 65, 5))  # In percent of a stick's travel.

    @classmethod
    def choices(cls) -> dict[str, Sequence[object]]:
        """The values that each setting may take."""
        return {field.name: field.metadata[_CHOICES] for field in attrs.fields(cls) if field.metadata}

    def step(self, name: str, steps: int = 1, *, wrap: bool = True) -> None:
        """Move a setting along its choices."""
        choices = self.choices()[name]
        place = choices.index(getattr(self, name)) + steps
        setattr(self, name, choices[place % len(choices) if wrap else max(0, min(place, len(choices) - 1))])


P = TypeVar("P", bound=Preferences)
