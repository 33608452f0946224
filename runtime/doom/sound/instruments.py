"""The GENMIDI lump: how an OPL chip imitates General MIDI's instruments and drums."""

from __future__ import annotations

import struct
from typing import NamedTuple

MELODIC = 128
DRUM_KEYS = range(35, 82)

_MAGIC = b"#OPL_II#"
_RECORD = struct.Struct("<HBB16s16s")
_TONE = struct.Struct("<6sB6sxh")
_FIXED_PITCH, _TWO_TONES = 1, 4
_IN_TUNE, _STEPS_A_SEMITONE = 128, 64
_UNPITCHED_DRUM_NOTE = 60


class Operator(NamedTuple):
    """The values of its registers."""

    character: int
    attack_decay: int
    sustain_release: int
    waveform: int
    key_scale: int
    attenuation: int


class Tone(NamedTuple):
    """What one of the chip's voices plays. `note`, if there is one, is played whatever the key."""

    modulator: Operator
    carrier: Operator
    feedback: int
    note: int | None
    transposition: int
    detuning: float

    @property
    def is_additive(self) -> bool:
        """Whether the modulator is heard beside the carrier, and does not bend it."""
        return bool(self.feedback & 1)


Instrument = tuple[Tone, ...]


def read_instruments(lump: bytes) -> list[Instrument] | None:
    """The melodic ones, and then the drums. None if the lump is something else, or is cut short."""
    size = (MELODIC + len(DRUM_KEYS)) * _RECORD.size
    records = lump[len(_MAGIC) :][:size]
    if not lump.startswith(_MAGIC) or len(records) < size:
        return None
    return [_instrument(number, *fields) for number, fields in enumerate(_RECORD.iter_unpack(records))]


def _instrument(number: int, flags: int, tuning: int, fixed_note: int, *packed: bytes) -> Instrument:
    is_fixed = flags & _FIXED_PITCH
    note = fixed_note if is_fixed else _UNPITCHED_DRUM_NOTE if number >= MELODIC else None
    tones = []
    for index, data in enumerate(packed if flags & _TWO_TONES else packed[:1]):
        modulator, feedback, carrier, transposition = _TONE.unpack(data)
        detuning = (tuning - _IN_TUNE) / _STEPS_A_SEMITONE if index else 0.0
        operators = Operator(*modulator), Operator(*carrier)
        tones.append(Tone(*operators, feedback & 15, note, 0 if is_fixed else transposition, detuning))
    return tuple(tones)
