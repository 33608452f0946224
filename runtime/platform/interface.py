"""What a platform provides: a window, which also reports input, and an audio device."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import attrs

from .events import Event
from .picture import Picture, Size

# All audio is frames of two signed 16-bit samples, left then right.
SAMPLE_RATE = 44100
FRAME_BYTES = 4


class WindowMode(NamedTuple):
    fullscreen: bool = False
    smooth: bool = False
    """Blend the pixels when scaling."""
    captures_mouse: bool = False
    """Hide the pointer, and report `MouseMoved` in place of `PointerMoved`."""
    expects_text: bool = False
    """The user is typing, so the system's input method may have the keys first."""


class Window(Protocol):
    def events(self) -> list[Event]:
        """Those since the last call. It does not wait."""

    def set_mode(self, mode: WindowMode) -> None:
        """Called for every frame, so it is cheap when nothing changes."""

    def set_title(self, title: str) -> None: ...

    def show(self, picture: Picture) -> None:
        """Scale it to fit, keeping its shape. The caller may then reuse its pixels."""

    def close(self) -> None: ...


@attrs.frozen(eq=False)
class Clip:
    """A short sound. A device prepares each clip once, so keep it to play it again."""

    frames: bytes

    @property
    def seconds(self) -> float:
        return len(self.frames) / FRAME_BYTES / SAMPLE_RATE


class Channel(Protocol):
    """Plays one clip at a time. Volumes run from 0 to 1."""

    @property
    def is_playing(self) -> bool: ...

    def play(self, clip: Clip, left: float, right: float) -> None: ...

    def set_volume(self, left: float, right: float) -> None: ...

    def stop(self) -> None: ...


class Track(Protocol):
    """Music that is playing."""

    def adjust(self, volume: float, paused: bool) -> None: ...

    def stop(self) -> None: ...


class AudioDevice(Protocol):
    """Mixes its channels with one track. Stop a track before starting the next."""

    def open_channel(self) -> Channel: ...

    def play_stream(self, pieces: Iterator[bytes], volume: float) -> Track:
        """Play frames that are made as they are needed, perhaps on another thread."""

    def play_file(self, data: bytes, volume: float, *, looping: bool) -> Track | None:
        """Play Ogg Vorbis, FLAC, MP3 or WAV. None if this device can't decode it."""

    def close(self) -> None: ...


class Platform(Protocol):
    def open_window(self, title: str, first: Picture, size: Size | None = None) -> Window:
        """A window for pictures shaped like `first`. With no `size`, the platform chooses one."""

    def open_audio(self) -> AudioDevice | None:
        """None if there is no device."""
