"""The music that is playing. Scores are synthesised on a thread, well ahead, so no frame can delay them."""

from __future__ import annotations

import contextlib
import io
import threading
from collections.abc import Iterator
from itertools import islice
from typing import Protocol

import pygame

from ..files import GameFiles
from .device import BUFFER_FRAMES, LOUDEST, MUSIC_CHANNEL, USUAL_VOLUME
from .instruments import read_instruments
from .scores import read_score
from .synthesiser import STEP_FRAMES, perform

# One passage plays while the next waits in the channel's queue. Whole buffers join with no seam.
PASSAGE_FRAMES = 64 * BUFFER_FRAMES
# A passage is made in short bursts, as the emulator keeps other threads waiting while it runs.
BURST_STEPS, REST_SECONDS = 16, 0.015
POLL_SECONDS = 0.1

RECORDING_MAGICS = (b"OggS", b"fLaC", b"ID3", b"\xff\xfb", b"\xff\xfa", b"\xff\xf3")
RECORDING_GAIN = 0.5  # Recordings are mastered louder than the chip plays.


class _Playback(Protocol):
    def adjust(self, gain: float, paused: bool) -> None: ...

    def stop(self) -> None: ...


class Music:
    """`track` is the name of the one last asked for. One that can't be played is silence."""

    def __init__(self, files: GameFiles) -> None:
        self.track = ""
        self.is_paused = False
        self._files = files
        self._gain = USUAL_VOLUME / LOUDEST
        self._playback: _Playback | None = None

    def play(self, track: str, *, looping: bool) -> None:
        """S_ChangeMusic: a track that is playing already goes on."""
        if track == self.track:
            return
        self.stop()
        self.track = track
        wads = self._files.wads
        lump, bank = wads.find("D_" + self._files.changes.music_names.get(track, track)), wads.find("GENMIDI")
        if lump is None:
            return
        if lump.data.startswith(RECORDING_MAGICS) or lump.data[8:12] == b"WAVE":
            with contextlib.suppress(pygame.error):
                self._playback = _Recording(lump.data, self._gain, looping)
        elif bank:
            self._playback = _Performance(_steps(lump.data, bank.data, looping), self._gain)

    def set_paused(self, paused: bool) -> None:
        if paused != self.is_paused:
            self.is_paused = paused
            self._adjust()

    def set_volume(self, volume: int) -> None:
        self._gain = volume / LOUDEST
        self._adjust()

    def stop(self) -> None:
        if self._playback:
            self._playback.stop()
        self.track, self.is_paused, self._playback = "", False, None

    def _adjust(self) -> None:
        if self._playback:
            self._playback.adjust(self._gain, self.is_paused)


def _steps(lump: bytes, bank: bytes, looping: bool) -> Iterator[bytes]:
    """Being a generator, it reads the score on the thread that plays it."""
    score, instruments = read_score(lump), read_instruments(bank)
    if score and score.events and instruments:
        yield from perform(score, instruments, looping=looping)


class _Performance:
    """Once stopped, its thread leaves the device alone, so nobody need wait for it to end."""

    def __init__(self, steps: Iterator[bytes], gain: float) -> None:
        self._steps = steps
        self._gain = gain
        self._paused = False
        self._channel = pygame.mixer.Channel(MUSIC_CHANNEL)
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        threading.Thread(target=self._feed, name="music", daemon=True).start()

    def adjust(self, gain: float, paused: bool) -> None:
        with self._lock:
            self._gain, self._paused = gain, paused
            self._channel.set_volume(gain)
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
        rest = 0.0  # Nothing plays until the first passage is made.
        while passage := self._next_passage(rest):
            while not self._offer(passage):
                if self._stopped.wait(POLL_SECONDS):
                    return
            rest = REST_SECONDS

    def _next_passage(self, rest: float) -> bytes:
        bursts = []
        for _ in range(PASSAGE_FRAMES // STEP_FRAMES // BURST_STEPS):
            bursts.append(b"".join(islice(self._steps, BURST_STEPS)))
            if self._stopped.wait(rest):
                return b""
        return b"".join(bursts)

    def _offer(self, passage: bytes) -> bool:
        """Whether the channel took it."""
        with self._lock:
            if self._stopped.is_set() or self._paused or self._channel.get_queue():
                return False
            self._channel.set_volume(self._gain)
            self._channel.queue(pygame.mixer.Sound(buffer=passage))
            return True


class _Recording:
    """Ogg Vorbis, FLAC, MP3 or WAV, which SDL streams by itself."""

    def __init__(self, lump: bytes, gain: float, looping: bool) -> None:
        pygame.mixer.music.load(io.BytesIO(lump))
        pygame.mixer.music.set_volume(gain * RECORDING_GAIN)
        pygame.mixer.music.play(-1 if looping else 0)

    def adjust(self, gain: float, paused: bool) -> None:
        pygame.mixer.music.set_volume(gain * RECORDING_GAIN)
        if paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()

    def stop(self) -> None:
        pygame.mixer.music.stop()
        pygame.mixer.music.unload()
