"""Keeps a player's moves from running further ahead than they need to.

After a stall, as when someone loads a level, the others have sent all the moves that they may. Left
so, each of their key presses would wait behind those for the rest of the game.
"""

WINDOW = 35
"""In tics. It is longer than the lookahead, so a window shows the effect of the last correction."""


class Lead:
    def __init__(self) -> None:
        self._spares: list[int] = []
        self._surplus = 0

    def note(self, spare: int) -> None:
        """How many of our moves were waiting at the relay when it made a tic."""
        self._spares.append(spare)
        if len(self._spares) == WINDOW:
            # So many were never needed, whatever the jitter, and leaving them out holds up nobody.
            self._surplus = min(self._spares)
            self._spares.clear()

    def moves_due(self, beats: int) -> int:
        """How many moves to make for so many beats of the clock."""
        skipped = min(beats, self._surplus)
        self._surplus -= skipped
        return beats - skipped
