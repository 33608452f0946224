"""Sound effects on eight channels, as vanilla chooses and places them."""

from __future__ import annotations

import contextlib
import math
import os
import struct
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from doomc.dsl import FRACUNIT
from doomc.runtime.engine import Engine

from ..display import Sound, Status
from ..files import GameFiles

CHANNELS = 8
MIXER_RATE = 44100
MIXER_BUFFER = 1024
LOUDNESS = 64 / 127  # Vanilla's default setting, which leaves room for eight at once.
FULL_WITHIN, SILENT_BEYOND = 200, 1200
BOSS_MAP, BOSS_MAP_FLOOR = 8, 15 / 64
STEREO_SWING = 96 / 128

DMX_HEADER = struct.Struct("<HHI")
DMX_FORMAT, DMX_PADDING = 3, 16
LOWEST_RATE, LONGEST_SECONDS = 1000, 60


class Playing(NamedTuple):
    sound: Sound
    priority: int  # Lower is more important.


def open_audio() -> bool:
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    try:
        with _stderr_silenced():  # With no device, ALSA prints a dozen lines.
            pygame.mixer.init(MIXER_RATE, -16, 2, MIXER_BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


def decode(lump: bytes) -> npt.NDArray[np.int16] | None:
    """A DMX sound as samples at the mixer's rate, or None if the lump is something else."""
    if len(lump) < DMX_HEADER.size:
        return None
    kind, rate, length = DMX_HEADER.unpack_from(lump)
    data = lump[DMX_HEADER.size :][:length][DMX_PADDING:-DMX_PADDING][: rate * LONGEST_SECONDS]
    if kind != DMX_FORMAT or rate < LOWEST_RATE or len(data) < 2:
        return None
    samples = (np.frombuffer(data, np.uint8) - 128.0) * 256
    moments = np.arange(len(samples) * MIXER_RATE // rate) * (rate / MIXER_RATE)
    return np.array(np.interp(moments, np.arange(len(samples)), samples), np.int16)


def levels(listener: Status, x: int, y: int) -> tuple[float, float]:
    """How loud a sound from there is in the left and the right ear, from 0 to 1 (S_AdjustSoundParams)."""
    east, north = (x - listener.x) / FRACUNIT, (y - listener.y) / FRACUNIT
    distance = abs(east) + abs(north) - min(abs(east), abs(north)) / 2
    volume = max(0.0, min(1.0, (SILENT_BEYOND - distance) / (SILENT_BEYOND - FULL_WITHIN)))
    if listener.map == BOSS_MAP:
        volume = BOSS_MAP_FLOOR + (1 - BOSS_MAP_FLOOR) * volume
    bearing = math.atan2(north, east) - listener.angle * math.tau / 2**32
    leftward = STEREO_SWING * math.sin(bearing) if distance else 0.0
    return volume * LOUDNESS * (1 + leftward), volume * LOUDNESS * (1 - leftward)


class Mixer:
    """Audio must be open."""

    def __init__(self, engine: Engine, files: GameFiles) -> None:
        self.playing: dict[int, Playing] = {}
        self._engine = engine
        self._files = files
        self._table = {row["name"]: row for row in engine.program.module("data").read_table("sounds")}
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._samples = cache(self._load)

    def tic(self, listener: Status, started: Iterable[Sound]) -> None:
        for number, (sound, priority) in list(self.playing.items()):
            self.playing[number] = Playing(sound := self._followed(sound), priority)
            volumes = _levels_of(sound, listener)
            if self._channels[number].get_busy() and any(volumes):
                self._channels[number].set_volume(*volumes)
            else:
                self._stop(number)
        for sound in started:
            self._start(self._followed(sound), listener)

    def stop_all(self) -> None:
        for number in list(self.playing):
            self._stop(number)

    def _followed(self, sound: Sound) -> Sound:
        """The sound, at the place its thing has now reached."""
        for thing in self._engine.rows("Mobj", id=sound.origin) if sound.origin > 0 else ():
            return sound._replace(x=thing["x"], y=thing["y"])
        return sound

    def _start(self, sound: Sound, listener: Status) -> None:
        volumes, samples = _levels_of(sound, listener), self._samples(sound.name)
        if samples is None or not any(volumes):
            return
        row = self._table[sound.name]
        priority = self._files.changes.sounds.get(int(row["index"]), {}).get("priority", int(row["priority"]))
        # An origin makes one sound at a time. Otherwise take a free channel, or a lesser sound's.
        choices = [
            *(number for number, each in self.playing.items() if each.sound.origin == sound.origin),
            *(number for number in range(CHANNELS) if number not in self.playing),
            *(number for number, each in sorted(self.playing.items()) if each.priority >= priority),
        ]
        if choices:
            self.playing[choices[0]] = Playing(sound, priority)
            self._channels[choices[0]].play(samples)
            self._channels[choices[0]].set_volume(*volumes)

    def _stop(self, number: int) -> None:
        self._channels[number].stop()
        del self.playing[number]

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._table:
            return None
        name = self._table[name]["link"] or name
        lump = self._files.wads.find("DS" + self._files.changes.sound_names.get(name, name).upper())
        samples = decode(lump.data) if lump else None
        return None if samples is None else pygame.mixer.Sound(buffer=samples.repeat(2).tobytes())


def _levels_of(sound: Sound, listener: Status) -> tuple[float, float]:
    return levels(listener, sound.x, sound.y) if sound.origin else (LOUDNESS, LOUDNESS)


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
