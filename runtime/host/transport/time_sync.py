"""Keeps a player's input delay as short as the network allows.

During a stall, as when someone loads a level, the others send as many moves ahead as they may. If that
queue were never drained, each of their key presses would wait behind it for the rest of the game.
"""

WINDOW = 35
"""In tics. It is longer than the lookahead, so each window shows the effect of the last correction."""


class TimeSync:
    def __init__(self) -> None:
        self._queue_lengths: list[int] = []
        self._surplus = 0

    def record(self, queued: int) -> None:
        """Note how many of our moves were still queued at the relay when it made a tic."""
        self._queue_lengths.append(queued)
        if len(self._queue_lengths) == WINDOW:
            # The queue never fell below this, despite jitter, so skipping that many moves delays nobody.
            self._surplus = min(self._queue_lengths)
            self._queue_lengths.clear()

    def moves_due(self, tics_due: int) -> int:
        """How many moves to send when the clock says that so many tics are due."""
        skipped = min(tics_due, self._surplus)
        self._surplus -= skipped
        return tics_due - skipped
