"""The player's view. Frames are drawn on other connections, so they arrive after they are asked for."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ..frame_queue import FrameQueue
from ..painter import Pixels
from ..renderer import Renderer
from ..session import Session
from .preferences import Preferences


class Frame(NamedTuple):
    pixels: Pixels
    screenblocks: int


class View:
    """`latest` is the last frame to arrive. Close the view before the session's engine."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self.latest: Frame | None = None
        self._preferences = preferences
        self._renderer = Renderer(session.engine, session.files, preferences.render, shimmer=True)
        session.engine.commit()
        self._queue = FrameQueue(self._renderer)

    def request(self) -> bool:
        """Start on a frame of the game as it stands. Returns whether one arrived meanwhile."""
        renderer, wanted, before = self._renderer, self._preferences, self.latest
        renderer.mode, renderer.detail = wanted.render, wanted.detail
        renderer.screenblocks = wanted.screenblocks
        self._queue.put(partial(self._arrive, wanted.screenblocks))
        return self.latest is not before

    def wait(self, seconds: float) -> bool:
        """Whether the next frame arrived in that time."""
        return self._queue.deliver_within(seconds)

    def finish(self) -> None:
        """Wait for all that were asked for."""
        self._queue.drain()

    def close(self) -> None:
        self._queue.close()

    def _arrive(self, screenblocks: int, pixels: Pixels) -> None:
        self.latest = Frame(pixels, screenblocks)
