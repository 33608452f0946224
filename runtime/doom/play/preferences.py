"""What the player can change while playing, none of which the game's rules depend on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import attrs

from ..graphics.renderer import Detail, RenderMode
from ..input.bindings import Bindings

GAMMA_LEVELS = 5

Scaling = Literal["crisp", "smooth"]


CHOICES: dict[str, Sequence[object]] = {
    "render": ("painter", "sql"),
    "screenblocks": range(3, 12),
    "detail": ("high", "low"),
    "gamma": range(GAMMA_LEVELS),
    "scaling": ("crisp", "smooth"),
    **dict.fromkeys(("messages", "melt", "timing", "fullscreen"), (False, True)),
    **dict.fromkeys(("window_width", "window_height"), range(16385)),
    **dict.fromkeys(("sfx_volume", "music_volume"), range(16)),
    **dict.fromkeys(("always_run", "mouse_moves", "capture_mouse", "double_click_use"), (False, True)),
    "mouse_sensitivity": range(20),
    "stick_dead_zone": range(5, 65, 5),
}


@attrs.define
class Preferences:
    """A window's side of 0 leaves its size to us."""

    render: RenderMode = "painter"
    screenblocks: int = 10
    detail: Detail = "high"
    gamma: int = 0
    messages: bool = True
    melt: bool = True
    timing: bool = False
    fullscreen: bool = False
    scaling: Scaling = "crisp"
    window_width: int = 0
    window_height: int = 0
    sfx_volume: int = 8
    music_volume: int = 8
    always_run: bool = False
    mouse_sensitivity: int = 5
    mouse_moves: bool = False
    capture_mouse: bool = True
    double_click_use: bool = True
    stick_dead_zone: int = 25
    bindings: Bindings = attrs.Factory(Bindings)

    def step(self, name: str, steps: int = 1, *, wrap: bool = True) -> None:
        """Move a setting along its choices."""
        choices = CHOICES[name]
        place = choices.index(getattr(self, name)) + steps
        setattr(self, name, choices[place % len(choices) if wrap else max(0, min(place, len(choices) - 1))])
