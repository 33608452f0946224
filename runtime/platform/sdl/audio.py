"""SDL's mixer as an audio device. A stream is made on a thread, well ahead, so no frame can delay it."""

from __future__ import annotations

import contextlib
import io
import os
import threading
from collections.abc import Iterator
from weakref import WeakKeyDictionary

import pygame

from ..interface import FRAME_BYTES, SAMPLE_RATE, Clip, Track

BUFFER_FRAMES = 1024
STREAM_CHANNEL = 0
# One passage of a stream plays while the next waits in the queue. Whole buffers join with no click.
PASSAGE_FRAMES = 64 * BUFFER_FRAMES
# A passage is made in short bursts with rests between, because a synthesiser may hold the GIL.
BURST_FRAMES, REST_SECONDS = 4 * BUFFER_FRAMES, 0.015
POLL_SECONDS = 0.1


def open_audio() -> SdlAudio | None:
    """None if there is no device."""
    try:
        with _stderr_silenced():  # With no device, ALSA prints a dozen lines.
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The latter, if pygame was built without its mixer.
        return None
    return SdlAudio()


class SdlAudio:
    def __init__(self) -> None:
        self._sounds: WeakKeyDictionary[Clip, pygame.mixer.Sound] = WeakKeyDictionary()
        self._track: Track | None = None
        self._is_open = True
        pygame.mixer.set_num_channels(STREAM_CHANNEL + 1)
        pygame.register_quit(self.close)  # A stream's thread must not outlive the mixer.

    def open_channel(self) -> _Channel:
        number = pygame.mixer.get_num_channels()
        pygame.mixer.set_num_channels(number + 1)
        return _Channel(pygame.mixer.Channel(number), self._sounds)

    def play_stream(self, pieces: Iterator[bytes], volume: float) -> Track:
        self._track = _Stream(pieces, volume)
        return self._track

    def play_file(self, data: bytes, volume: float, *, looping: bool) -> Track | None:
        try:
            self._track = _File(data, volume, looping)
        except pygame.error:
            return None
        return self._track

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            if self._track:
                self._track.stop()
            self._sounds.clear()
            pygame.mixer.quit()


class _Channel:
    def __init__(
        self, channel: pygame.mixer.Channel, sounds: WeakKeyDictionary[Clip, pygame.mixer.Sound]
    ) -> None:
        self._channel = channel
        self._sounds = sounds

    @property
    def is_playing(self) -> bool:
        return self._channel.get_busy()

    def play(self, clip: Clip, left: float, right: float) -> None:
        if clip not in self._sounds:
            self._sounds[clip] = pygame.mixer.Sound(buffer=clip.frames)
        sound = self._sounds[clip]
        # Starting a channel resets its volume, so the sound is muted until that is set again.
        sound.set_volume(0)
        self._channel.play(sound)
        self._channel.set_volume(left, right)
        sound.set_volume(1)

    def set_volume(self, left: float, right: float) -> None:
        self._channel.set_volume(left, right)

    def stop(self) -> None:
        self._channel.stop()


class _Stream:
    """Once it is stopped, its thread leaves the mixer alone, so nobody need wait for the thread to end."""

    def __init__(self, pieces: Iterator[bytes], volume: float) -> None:
        self._pieces = pieces
        self._made = bytearray()
        self._volume = volume
        self._is_paused = False
        self._channel = pygame.mixer.Channel(STREAM_CHANNEL)
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        threading.Thread(target=self._feed, name="music", daemon=True).start()

    def adjust(self, volume: float, paused: bool) -> None:
        with self._lock:
            self._volume, self._is_paused = volume, paused
            self._channel.set_volume(volume)
            if paused:
                self._channel.pause()
            else:
                self._channel.unpause()

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            self._channel.stop()
            self._channel.stop()  # The first only moves on to what was queued.

    def _feed(self) -> None:
        rest = 0.0  # Nothing plays until the first passage is made, so that one is hurried.
        while passage := self._next_passage(rest):
            while not self._try_to_queue(passage):
                if self._stopped.wait(POLL_SECONDS):
                    return
            rest = REST_SECONDS

    def _next_passage(self, rest: float) -> bytes:
        """Empty once the stream has ended or is stopped."""
        for frames in range(BURST_FRAMES, PASSAGE_FRAMES + 1, BURST_FRAMES):
            while len(self._made) < frames * FRAME_BYTES and (piece := next(self._pieces, b"")):
                self._made += piece
            if self._stopped.wait(rest):
                return b""
        passage = bytes(self._made[: PASSAGE_FRAMES * FRAME_BYTES])
        del self._made[: len(passage)]
        return passage

    def _try_to_queue(self, passage: bytes) -> bool:
        with self._lock:
            if self._stopped.is_set() or self._is_paused or self._channel.get_queue():
                return False
            self._channel.set_volume(self._volume)
            self._channel.queue(pygame.mixer.Sound(buffer=passage))
            return True


class _File:
    """SDL decodes and streams it by itself."""

    def __init__(self, data: bytes, volume: float, looping: bool) -> None:
        pygame.mixer.music.load(io.BytesIO(data))
        pygame.mixer.music.set_volume(volume)
        pygame.mixer.music.play(-1 if looping else 0)

    def adjust(self, volume: float, paused: bool) -> None:
        pygame.mixer.music.set_volume(volume)
        if paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()

    def stop(self) -> None:
        pygame.mixer.music.stop()
        pygame.mixer.music.unload()


@contextlib.contextmanager
def _stderr_silenced() -> Iterator[None]:
    usual, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(usual, 2)
        os.close(usual)
        os.close(nowhere)
