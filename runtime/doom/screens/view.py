"""The player's view. Frames are drawn on other connections, so they arrive after they are asked for."""

from __future__ import annotations

import time
from functools import partial
from typing import NamedTuple

from doomc.runtime.host.frame_queue import FrameQueue
from doomc.runtime.host.play.pacing import Meter

from ..graphics.painter import Pixels
from ..graphics.renderer import Detail, Renderer, RenderMode
from ..play.preferences import Preferences
from ..session import DoomSession


class Frame(NamedTuple):
    pixels: Pixels
    screenblocks: int


class View:
    """Close it before the session's engine.

    `player` is whose eyes it is seen through, or None for the console player's.
    """

    def __init__(self, session: DoomSession, preferences: Preferences) -> None:
        self.has_news = False
        self.player: int | None = None
        self.meter = Meter()
        self.pending = 0
        self._latest: Frame | None = None
        self._preferences = preferences
        self._asked_for: tuple[object, ...] | None = None
        self._session = session
        self._tools: tuple[Renderer, FrameQueue] | None = None

    def prepare(self) -> tuple[Renderer, FrameQueue]:
        """The first call takes most of a second, which the title need not wait for."""
        if self._tools is None:
            engine = self._session.engine
            renderer = Renderer(
                self._session.typed, self._session.files, self._preferences.render, shimmer=True
            )
            engine.commit()
            self._tools = renderer, FrameQueue(renderer, exact=False)
        return self._tools

    def has_room(self, tic: int) -> bool:
        """Whether this tic's frame can be started without waiting for another."""
        return not (self.pending and self._queue.would_wait(tic))

    def outdate(self) -> None:
        """The game has changed."""
        self._asked_for = None

    def discard(self) -> None:
        """The game has changed so much that no frame of before may be shown."""
        self.finish()
        self._latest, self._asked_for, self.has_news = None, None, False

    def take(self) -> Frame:
        """The last frame to arrive. If there is none, this waits for one."""
        if self._latest is None:
            self.request()
            self.finish()
        assert self._latest is not None
        self.has_news = False
        return self._latest

    def request(self) -> None:
        """Start on a frame of the game as it stands, unless that has been done."""
        if self._asked_for != self._wanted:
            renderer, queue = self.prepare()
            self._asked_for = renderer.mode, renderer.detail, renderer.screenblocks, _ = self._wanted
            self.pending += 1
            queue.put(partial(self._arrive, renderer.screenblocks, time.monotonic()), self.player)

    def wait(self, seconds: float) -> bool:
        """Whether the next frame arrived in that time."""
        return self.pending > 0 and self._queue.deliver_within(seconds)

    def finish(self) -> None:
        """Wait for all that were asked for."""
        if self.pending:
            self._queue.drain()

    def close(self) -> None:
        if self._tools:
            self._queue.close()

    @property
    def _queue(self) -> FrameQueue:
        return self.prepare()[1]

    @property
    def _wanted(self) -> tuple[RenderMode, Detail, int, int | None]:
        return self._preferences.render, self._preferences.detail, self._preferences.screenblocks, self.player

    def _arrive(self, screenblocks: int, asked_at: float, pixels: Pixels) -> None:
        self._latest, self.has_news = Frame(pixels, screenblocks), True
        self.pending -= 1
        self.meter.add(asked_at, time.monotonic())
