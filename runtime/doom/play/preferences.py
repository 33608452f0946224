"""What the player can change while playing, none of which the game's rules depend on."""

from __future__ import annotations

import attrs

from ..renderer import Detail, RenderMode
from .bindings import Shortcut

SMALLEST_VIEW, LARGEST_VIEW = 3, 11
GAMMA_LEVELS = 5


@attrs.define
class Preferences:
    render: RenderMode = "painter"
    screenblocks: int = 10
    detail: Detail = "high"
    gamma: int = 0
    messages: bool = True
    always_run: bool = False

    def change(self, shortcut: Shortcut) -> str:
        """Do what a key asks, and return what to tell the player."""
        match shortcut:
            case Shortcut.SMALLER_VIEW:
                self.screenblocks = max(self.screenblocks - 1, SMALLEST_VIEW)
            case Shortcut.LARGER_VIEW:
                self.screenblocks = min(self.screenblocks + 1, LARGEST_VIEW)
            case Shortcut.DETAIL:
                self.detail = "low" if self.detail == "high" else "high"
                return f"Detail: {self.detail}"
            case Shortcut.GAMMA:
                self.gamma = (self.gamma + 1) % GAMMA_LEVELS
                return f"Brightness: {self.gamma}"
            case Shortcut.MESSAGES:
                self.messages = not self.messages
                return f"Messages: {'shown' if self.messages else 'hidden'}"
            case Shortcut.ALWAYS_RUN:
                self.always_run = not self.always_run
                return f"Always run: {'yes' if self.always_run else 'no'}"
            case Shortcut.RENDER_MODE:
                self.render = "sql" if self.render == "painter" else "painter"
                return "Every pixel from SQL" if self.render == "sql" else "Columns and spans from SQL"
        return ""
