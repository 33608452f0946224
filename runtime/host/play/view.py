"""The latest frame of the game. Frames are drawn on other connections, so each arrives a little later."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from doomc.runtime.platform.picture import Picture

from ..frame_queue import FrameQueue
from ..protocol import FrameSource
from .pacing import Meter

Options = TypeVar("Options", covariant=True)


class Frame(NamedTuple, Generic[Options]):
    picture: Picture
    options: Options
    """As they were when it was asked for."""


class View(Generic[Options]):
    """Close it before the session's engine.

    `options` gives whatever decides a frame beside the game, such as its size: a change asks for another.
    """

    def __init__(self, open_frames: Callable[[], FrameSource], options: Callable[[], Options]) -> None:
        self.player: int | None = None  # Whose eyes it is seen through, if not the console player's.
        self.has_new_frame = False
        self.pending = 0
        self.meter = Meter()
        self._open_frames = open_frames
        self._options = options
        self._queue: FrameQueue | None = None
        self._latest: Frame[Options] | None = None
        self._asked_for: tuple[Options, int | None] | None = None

    def prepare(self) -> FrameQueue:
        """The first call may load graphics, which a title screen need not wait for."""
        if self._queue is None:
            self._queue = FrameQueue(self._open_frames(), exact=False)
        return self._queue

    def has_room(self, tic: int) -> bool:
        """Whether this tic's frame can be started without waiting for another."""
        return not (self.pending and self.prepare().would_wait(tic))

    def invalidate(self) -> None:
        """The game has changed."""
        self._asked_for = None

    def discard(self) -> None:
        """The game has changed so much that no earlier frame may be shown."""
        self.finish()
        self._latest, self._asked_for, self.has_new_frame = None, None, False

    def take(self) -> Frame[Options]:
        """The last frame to arrive. If there is none, this waits for one."""
        if self._latest is None:
            self.request()
            self.finish()
        assert self._latest is not None
        self.has_new_frame = False
        return self._latest

    def request(self) -> None:
        """Start on a frame of the game as it stands, unless that has been done."""
        options = self._options()
        if self._asked_for != (options, self.player):
            queue = self.prepare()
            self._asked_for = options, self.player
            self.pending += 1
            queue.put(partial(self._arrive, partial(Frame, options=options), time.monotonic()), self.player)

    def wait(self, seconds: float) -> bool:
        """Whether the next frame arrived in that time."""
        return self.pending > 0 and self.prepare().deliver_within(seconds)

    def finish(self) -> None:
        """Wait for all the frames that were asked for."""
        if self.pending:
            self.prepare().drain()

    def close(self) -> None:
        if self._queue:
            self._queue.close()

    def _arrive(self, framed: Callable[[Picture], Frame[Options]], asked_at: float, picture: Picture) -> None:
        self._latest, self.has_new_frame = framed(picture), True
        self.pending -= 1
        self.meter.add(asked_at, time.monotonic())
