"""Plays a score on the OPL chip, sharing out its voices among the notes."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator, Sequence

import attrs

from doomc.runtime.platform.interface import SAMPLE_RATE

from .instruments import DRUM_KEYS, MELODIC, Instrument, Tone
from .opl import Chip, Speakers, Voice
from .scores import BEND_CENTRE, DRUM_CHANNEL, Event, Kind, Score

STEP_FRAMES = 256  # Events fall on this grid, which is finer than MUS's own.
MOST_EVENTS_A_STEP = 128  # The rest wait, so that no score can take much of the processor.
FADE_SECONDS = 2
SHORTEST_LOOP_SECONDS = 0.1
HEADROOM_DECIBELS = 9

# GENMIDI's tones are made for a scale in which this note is 440 Hz, an octave above MIDI's.
_NOTE_OF_440_HZ, _NOTES = 57, 96
_DATA_ENTRY, _VOLUME, _PAN, _EXPRESSION, _PEDAL, _PARAMETER_LOW, _PARAMETER_HIGH = 6, 7, 10, 11, 64, 100, 101
_UNREGISTERED_PARAMETER = (98, 99)
_ALL_SOUND_OFF, _RESET_CONTROLS, _ALL_NOTES_OFF = 120, 121, 123
_FIRST_CONTROLS = {_EXPRESSION: 127, _PEDAL: 0, _PARAMETER_LOW: 127, _PARAMETER_HIGH: 127}
_LEFT_UP_TO, _RIGHT_FROM = 48, 96
_WIDEST_BEND = 24


@attrs.define(eq=False)
class _Channel:
    program: int = 0
    bend: float = 0.0
    bend_semitones: int = 2
    controls: dict[int, int] = attrs.Factory(lambda: {_VOLUME: 100, _PAN: 64, **_FIRST_CONTROLS})

    @property
    def has_pedal_down(self) -> bool:
        return self.controls[_PEDAL] >= 64


@attrs.define(eq=False)
class _Note:
    voice: Voice
    tone: Tone
    channel: _Channel
    key: int
    velocity: int
    is_second_tone: bool
    is_held: bool = True  # If not, only the pedal keeps it.

    def mix(self) -> None:
        controls = self.channel.controls
        share = self.velocity * controls[_VOLUME] * controls[_EXPRESSION] / 127**3
        decibels_down = HEADROOM_DECIBELS - 40 * math.log10(share) if share else math.inf
        pan = controls[_PAN]
        side = (
            Speakers.LEFT if pan <= _LEFT_UP_TO else Speakers.RIGHT if pan >= _RIGHT_FROM else Speakers.BOTH
        )
        self.voice.mix(decibels_down, side)

    def sound(self) -> None:
        note = (self.key if self.tone.note is None else self.tone.note) + self.tone.transposition
        if not 0 <= note < _NOTES:  # The nearest octave that the chip can play.
            note = note % 12 + (0 if note < 0 else _NOTES - 12)
        pitch = note + self.tone.detuning + self.channel.bend * self.channel.bend_semitones
        self.voice.sound(440 * 2 ** ((pitch - _NOTE_OF_440_HZ) / 12))


class Synthesiser:
    def __init__(self, instruments: Sequence[Instrument]) -> None:
        self.chip = Chip()
        self._instruments = instruments
        self._free = deque(self.chip.voices)  # The one freed longest ago is first, so notes can fade.
        self._notes: list[_Note] = []  # The oldest comes first.
        self._channels = [_Channel() for _ in range(16)]

    def reset(self) -> None:
        self._release(self._notes)
        self._channels = [_Channel() for _ in self._channels]

    def apply(self, event: Event) -> None:
        channel = self._channels[event.channel]
        if event.kind is Kind.NOTE and event.value:
            self._press(event)
        elif event.kind is Kind.NOTE:
            self._let_go(channel, event.number)
        elif event.kind is Kind.CONTROL:
            self._control(channel, event.number, event.value)
        elif event.kind is Kind.PROGRAM:
            channel.program = event.number
        else:
            channel.bend = event.value / BEND_CENTRE
            for note in self._notes_of(channel):
                note.sound()

    def _notes_of(self, channel: _Channel) -> list[_Note]:
        return [note for note in self._notes if note.channel is channel]

    def _press(self, event: Event) -> None:
        channel, key = self._channels[event.channel], event.number
        if event.channel != DRUM_CHANNEL:
            instrument = self._instruments[channel.program]
        elif key in DRUM_KEYS:
            instrument = self._instruments[MELODIC + DRUM_KEYS.index(key)]
        else:
            return
        for index, tone in enumerate(instrument):
            if not self._free and index:
                return
            if not self._free:
                self._release([max(self._notes, key=lambda note: (not note.is_held, note.is_second_tone))])
            note = _Note(self._free.popleft(), tone, channel, key, event.value, is_second_tone=index > 0)
            self._notes.append(note)
            note.voice.load(tone)
            note.mix()
            note.sound()

    def _let_go(self, channel: _Channel, key: int | None) -> None:
        """Let go of one key or, with None, of all."""
        notes = [note for note in self._notes_of(channel) if key in (None, note.key)]
        for note in notes:
            note.is_held = False
        if not channel.has_pedal_down:
            self._release(notes)

    def _release(self, notes: list[_Note]) -> None:
        for note in list(notes):
            note.voice.release()
            self._notes.remove(note)
            self._free.append(note.voice)

    def _control(self, channel: _Channel, number: int, value: int) -> None:
        controls = channel.controls
        controls[number] = value
        if number in (_VOLUME, _EXPRESSION, _PAN):
            for note in self._notes_of(channel):
                note.mix()
        elif number == _PEDAL and not channel.has_pedal_down:
            self._release([note for note in self._notes_of(channel) if not note.is_held])
        elif number == _DATA_ENTRY and controls[_PARAMETER_LOW] == controls[_PARAMETER_HIGH] == 0:
            channel.bend_semitones = min(value, _WIDEST_BEND)
        elif number in _UNREGISTERED_PARAMETER:
            controls[_PARAMETER_LOW] = controls[_PARAMETER_HIGH] = 127
        elif number == _RESET_CONTROLS:
            channel.bend = 0.0
            for control, first in _FIRST_CONTROLS.items():
                self._control(channel, control, first)
        elif number == _ALL_SOUND_OFF:
            self._release(self._notes_of(channel))
        elif number >= _ALL_NOTES_OFF:
            self._let_go(channel, None)


def perform(score: Score, instruments: Sequence[Instrument], *, looping: bool) -> Iterator[bytes]:
    """The music, STEP_FRAMES at a time."""
    synthesiser, step_seconds = Synthesiser(instruments), STEP_FRAMES / SAMPLE_RATE
    now = 0.0
    while True:
        waiting = deque(score.events)
        while waiting or now < score.seconds:
            for _ in range(MOST_EVENTS_A_STEP):
                if not waiting or waiting[0].seconds > now:
                    break
                synthesiser.apply(waiting.popleft())
            yield synthesiser.chip.render(STEP_FRAMES)
            now += step_seconds
        synthesiser.reset()
        if not looping or score.seconds < SHORTEST_LOOP_SECONDS:
            break
        now = 0.0
    for _ in range(FADE_SECONDS * SAMPLE_RATE // STEP_FRAMES):
        yield synthesiser.chip.render(STEP_FRAMES)
