"""An emulated OPL3 chip, as eighteen voices of two operators each."""

from __future__ import annotations

from enum import IntFlag

import pyopl

from doomc.runtime.platform.interface import FRAME_BYTES, SAMPLE_RATE

from .instruments import Operator, Tone

VOICES = 18
DECIBELS_A_STEP, SILENT = 0.75, 63
MOST_FRAMES = 512  # The emulator makes no more in one call.

_CLOCK = 49716
_VOICES_A_BANK, _BANK = 9, 0x100
_CARRIER = 3
_OPL3_MODE, _KEYBOARD_SPLIT = 0x105, 0x08
_CHARACTER, _LEVEL, _ATTACK_DECAY, _SUSTAIN_RELEASE, _WAVEFORM = 0x20, 0x40, 0x60, 0x80, 0xE0
_FREQUENCY, _OCTAVE, _FEEDBACK = 0xA0, 0xB0, 0xC0
_KEY_DOWN = 0x20
_HIGHEST_OCTAVE, _HIGHEST_NUMBER = 7, 1023


class Speakers(IntFlag):
    LEFT = 0x10
    RIGHT = 0x20
    BOTH = LEFT | RIGHT


class Chip:
    def __init__(self) -> None:
        self._emulator = pyopl.opl(SAMPLE_RATE, sampleSize=2, channels=2)
        self._emulator.writeReg(_OPL3_MODE, 1)
        self._emulator.writeReg(_KEYBOARD_SPLIT, 0x40)
        self.voices = [Voice(self._emulator, number) for number in range(VOICES)]

    def render(self, frames: int) -> bytes:
        """`frames` may be from 2 to MOST_FRAMES."""
        buffer = bytearray(frames * FRAME_BYTES)
        self._emulator.getSamples(buffer)
        return bytes(buffer)


class Voice:
    def __init__(self, emulator: pyopl.opl, number: int) -> None:
        bank, index = divmod(number, _VOICES_A_BANK)
        self._write = emulator.writeReg
        self._channel = bank * _BANK + index
        self._modulator = bank * _BANK + index // 3 * 8 + index % 3
        self._tone: Tone | None = None
        self._octave_bits = 0

    def load(self, tone: Tone) -> None:
        if tone is not self._tone:
            self._tone = tone
            self._load_operator(self._modulator + _CARRIER, tone.carrier)
            self._load_operator(self._modulator, tone.modulator)

    def mix(self, decibels_down: float, speakers: Speakers) -> None:
        tone = self._tone
        assert tone is not None, "the voice has no tone"
        steps = round(min(decibels_down / DECIBELS_A_STEP, SILENT))
        own = tone.modulator.attenuation & SILENT
        self._set_level(self._modulator + _CARRIER, tone.carrier, steps)
        self._set_level(self._modulator, tone.modulator, max(own, steps) if tone.is_additive else own)
        self._write(_FEEDBACK + self._channel, tone.feedback | speakers.value)

    def sound(self, hertz: float) -> None:
        """Press the key, or change the pitch of one that is down."""
        number = round(hertz * 2**20 / _CLOCK)
        octave = min(max(number.bit_length() - _HIGHEST_NUMBER.bit_length(), 0), _HIGHEST_OCTAVE)
        number = min(round(number / 2**octave), _HIGHEST_NUMBER)
        self._octave_bits = octave << 2 | number >> 8
        self._write(_FREQUENCY + self._channel, number & 255)
        self._write(_OCTAVE + self._channel, self._octave_bits | _KEY_DOWN)

    def release(self) -> None:
        self._write(_OCTAVE + self._channel, self._octave_bits)

    def _load_operator(self, slot: int, operator: Operator) -> None:
        self._write(_CHARACTER + slot, operator.character)
        self._write(_ATTACK_DECAY + slot, operator.attack_decay)
        self._write(_SUSTAIN_RELEASE + slot, operator.sustain_release)
        self._write(_WAVEFORM + slot, operator.waveform)

    def _set_level(self, slot: int, operator: Operator, steps: int) -> None:
        self._write(_LEVEL + slot, operator.key_scale & ~SILENT | steps)
