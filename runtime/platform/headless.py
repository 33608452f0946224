"""A platform with no devices. Its caller sends the input, and reads the pictures and the sound."""

from __future__ import annotations

import queue
from collections.abc import Iterator

import numpy as np
import numpy.typing as npt

from .events import Event
from .interface import FRAME_BYTES, Clip, WindowMode
from .picture import Picture, Size

Samples = npt.NDArray[np.int16]


class HeadlessPlatform:
    """`window` and `audio` are those that it opened last."""

    window: HeadlessWindow
    audio: HeadlessAudio

    def open_window(self, title: str, first: Picture, size: Size | None = None) -> HeadlessWindow:
        self.window = HeadlessWindow(title, first)
        return self.window

    def open_audio(self) -> HeadlessAudio:
        self.audio = HeadlessAudio()
        return self.audio


class HeadlessWindow:
    """`picture` is the one that was shown last."""

    def __init__(self, title: str, first: Picture) -> None:
        self.title = title
        self.picture = first
        self.mode = WindowMode()
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()

    def send(self, event: Event) -> None:
        """Any thread may call this."""
        self._events.put(event)

    def events(self) -> list[Event]:
        return [self._events.get() for _ in range(self._events.qsize())]

    def set_mode(self, mode: WindowMode) -> None:
        self.mode = mode

    def set_title(self, title: str) -> None:
        self.title = title

    def show(self, picture: Picture) -> None:
        self.picture = picture._replace(pixels=picture.pixels.copy())

    def close(self) -> None:
        """The last picture can still be read."""


class HeadlessAudio:
    """Its time passes only in `listen`, so what is heard does not depend on the machine's speed."""

    def __init__(self) -> None:
        self._channels: list[_Voice] = []
        self._track = _Voice()

    def open_channel(self) -> _Voice:
        self._channels.append(_Voice())
        return self._channels[-1]

    def play_stream(self, pieces: Iterator[bytes], volume: float) -> _Voice:
        self._track = _Voice(pieces, volume)
        return self._track

    def play_file(self, data: bytes, volume: float, *, looping: bool) -> None:
        """It has no decoders."""

    def listen(self, frames: int) -> Samples:
        """Mix the next frames, as rows of a left and a right sample."""
        mixed = np.zeros((frames, 2))
        for voice in (*self._channels, self._track):
            heard = voice.take(frames)
            mixed[: len(heard)] += heard
        return np.array(mixed.round().clip(-32768, 32767), np.int16)

    def close(self) -> None:
        for voice in (*self._channels, self._track):
            voice.stop()


class _Voice:
    """A channel or a track."""

    def __init__(self, pieces: Iterator[bytes] | None = None, volume: float = 1.0) -> None:
        self._pieces = pieces or iter(())
        self._waiting = bytearray()
        self._volumes = (volume, volume)
        self._is_paused = False

    @property
    def is_playing(self) -> bool:
        return bool(self._waiting)

    def play(self, clip: Clip, left: float, right: float) -> None:
        self._waiting = bytearray(clip.frames)
        self.set_volume(left, right)

    def set_volume(self, left: float, right: float) -> None:
        self._volumes = (left, right)

    def adjust(self, volume: float, paused: bool) -> None:
        self._volumes, self._is_paused = (volume, volume), paused

    def stop(self) -> None:
        self._pieces, self._waiting = iter(()), bytearray()

    def take(self, frames: int) -> npt.NDArray[np.float64]:
        """The next frames at their volume: fewer if it ends first."""
        size = 0 if self._is_paused else frames * FRAME_BYTES
        while len(self._waiting) < size and (piece := next(self._pieces, b"")):
            self._waiting += piece
        taken = self._waiting[:size]
        del self._waiting[:size]
        return np.frombuffer(taken, np.int16).reshape(-1, 2).astype(np.float64) * self._volumes
