"""Music: reading scores, their pitch and level on the chip, the choice of track, and what the device gets."""

import io
import random
import struct
import time
import wave
from itertools import islice

import attrs
import mido
import numpy as np
import pygame
import pytest

from doomc.runtime.doom.display import Sound
from doomc.runtime.doom.sound.instruments import read_instruments
from doomc.runtime.doom.sound.scores import Event, Kind, Score, read_score
from doomc.runtime.doom.sound.synthesiser import STEP_FRAMES, Synthesiser, perform
from doomc.runtime.platform.interface import SAMPLE_RATE as RATE
from doomc.runtime.platform.sdl.audio import PASSAGE_FRAMES, STREAM_CHANNEL
from tests.runtime.doom.screens.stage import PAUSE, UNIT, Stage, program, small_game, with_lumps

# A silent modulator, and a carrier that holds a sine wave and lets it go at once.
SINE = bytes([0x21, 0xF0, 0x0F, 0, 0, 63, 0, 0x21, 0xF0, 0x0F, 0, 0, 0, 0]) + struct.pack("<h", -12)
ONE_TONE, FIXED, TWO_TONES = (struct.pack("<HBB", flags, 192, 57) + SINE * 2 for flags in (0, 1, 4))
SINES = b"#OPL_II#" + ONE_TONE + TWO_TONES + ONE_TONE * 126 + FIXED * 47
A4 = 69


def note(key, velocity=127, seconds=0.0, channel=0):
    return Event(seconds, channel, Kind.NOTE, key, velocity)


def control(number, value, seconds=0.0):
    return Event(seconds, 0, Kind.CONTROL, number, value)


def mus(*body):
    return struct.pack("<4s5H2x", b"MUS\x1a", len(body), 16, 1, 0, 0) + bytes(body)


def midi(*tracks):
    file = io.BytesIO()
    mido.MidiFile(tracks=[mido.MidiTrack(track) for track in tracks], ticks_per_beat=100).save(file=file)
    return file.getvalue()


def rendered(score, seconds=1.0, bank=SINES, looping=False):
    score = Score(score, seconds) if isinstance(score, list) else score
    steps = perform(score, read_instruments(bank), looping=looping)
    data = b"".join(islice(steps, round(seconds * RATE / STEP_FRAMES)))
    return np.frombuffer(data, np.int16).reshape(-1, 2)


def spectrum(frames):
    """By hertz."""
    mono = frames.sum(axis=1) - frames.sum(axis=1).mean()
    return np.abs(np.fft.rfft(mono * np.hanning(len(mono)), RATE))


def pitch(frames):
    return spectrum(frames).argmax()


def decibels(frames):
    return 20 * np.log10(max(frames.std(), 0.01) / 32768)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.02)


def test_mus_is_read_as_midi_events():
    lump = mus(0x40, 0, 30, 0x40, 3, 200, 0x90, 0x80 | 60, 99, 0x81, 0x0C, 0x1F, 35, 0x19, 1, 0x20, 192, 0x50,
               0x30, 11, 0x80, 60, 70, 0x60, 0x10, 1)  # fmt: skip
    assert read_score(lump) == Score(
        [
            Event(0, 0, Kind.PROGRAM, 30, 0),
            control(7, 127),
            note(60, 99),
            note(35, seconds=1, channel=9),
            note(1, seconds=1, channel=15),
            Event(1, 0, Kind.BEND, 0, 4096),
            control(123, 0, seconds=1),
            note(60, 0, seconds=1),
        ],
        1.5,
    )


def test_midi_tracks_share_their_tempo_and_play_up_to_any_damage():
    tempo = [mido.UnknownMetaMessage(0x59, (99, 9)), mido.MetaMessage("set_tempo", tempo=250_000, time=100)]
    tune = [mido.Message("note_on", note=A4, time=100), mido.Message("note_off", note=A4, time=200)]
    lump, expected = midi(tempo, tune), Score([note(A4, 64, 0.5), note(A4, 0, 1.0)], 1.0)
    assert read_score(lump) == expected
    assert read_score(b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + lump) == expected
    assert read_score(lump + b"MTrk\0\0\1\0\0\x90\x40") == expected
    size_at = lump.rindex(b"MTrk") + 4
    endless = lump[:size_at] + b"\x0f" + lump[size_at + 1 : -4] + b"\xff" * 900_000
    for damaged in (lump[:-2], lump[:-3] + b"\xf4\0\0", endless):
        assert read_score(damaged) == expected
    assert read_score(lump[:12] + bytes([256 - 25, 4]) + lump[14:]).seconds == 3


@pytest.mark.parametrize("key", [33, 45, 60, 69, 81, 100])
def test_a_note_is_in_tune(key):
    assert pitch(rendered([note(key)])) == pytest.approx(440 * 2 ** ((key - A4) / 12), rel=0.003, abs=1)


def test_mus_and_midi_sound_alike_on_the_wads_flute():
    bank = small_game(2).wads.lump("GENMIDI").data
    tune = [
        mido.Message("program_change", program=73),
        mido.Message("note_on", note=A4, velocity=100),
        mido.Message("note_off", note=A4, time=200),
    ]
    from_mus = rendered(read_score(mus(0x40, 0, 73, 0x90, 0x80 | A4, 100, 0x81, 0x0C, 0, A4)), bank=bank)
    assert np.array_equal(from_mus, rendered(read_score(midi(tune)), bank=bank))
    assert pitch(from_mus) == 440 and -40 < decibels(from_mus) < -25


def test_bends_drums_and_second_tones_have_their_pitches():
    bend = Event(0, 0, Kind.BEND, 0, -8192)
    assert pitch(rendered([note(A4), bend])) == 392
    assert pitch(rendered([control(101, 0), control(100, 0), control(6, 12), bend, note(A4)])) == 220
    assert pitch(rendered([note(36, channel=9)])) == 440
    assert decibels(rendered([note(34, channel=9)])) < -90
    both = spectrum(rendered([Event(0, 0, Kind.PROGRAM, 1, 0), note(A4)]))
    assert both[466] == pytest.approx(both[440], rel=0.1) == both.max()


def test_velocity_volume_and_pan_set_the_level():
    full = decibels(rendered([control(7, 127), note(A4)]))
    assert full == pytest.approx(-24, abs=0.5)
    for events in ([control(7, 127), note(A4, 64)], [note(A4), control(7, 64)]):
        assert decibels(rendered(events)) == pytest.approx(full - 12, abs=0.5)
    assert decibels(rendered([note(A4), control(11, 0)])) < full - 35
    left, right = (rendered([control(10, pan), note(A4)]).any(axis=0).tolist() for pan in (0, 127))
    assert (left, right) == ([True, False], [False, True])


@pytest.mark.parametrize(
    "events",
    [
        [note(A4, 0, 0.5)],
        [control(123, 0, 0.5)],
        [control(64, 127), note(A4, 0, 0.1), control(64, 0, 0.5)],
        [control(64, 127), note(A4, 0, 0.1), control(121, 0, 0.5)],
    ],
)
def test_a_note_ends_on_time(events):
    last = np.flatnonzero(np.abs(rendered([note(A4), *events])[:, 0]) > 100)[-1]
    assert last / RATE == pytest.approx(0.5, abs=0.01)


def test_the_oldest_note_gives_way_when_the_voices_run_out():
    heard = spectrum(rendered([note(key, 64) for key in range(A4, A4 + 19)]))
    assert heard[440] < heard[466] / 20 and heard[1242:1248].max() > heard[466] / 2


def test_a_score_loops_or_ends():
    score = Score([note(A4), note(A4, 0, 0.25)], 0.5)
    again, once = (
        rendered(score, looping=looping)[RATE * 6 // 10 : RATE * 7 // 10] for looping in (True, False)
    )
    assert decibels(again) > -30 and decibels(once) < -80
    assert len(rendered(score, seconds=9)) == pytest.approx(2.5 * RATE, rel=0.01)
    assert len(rendered(Score([note(A4)] * 500, 0), seconds=9, looping=True)) < 2.1 * RATE


@pytest.mark.parametrize(("phase", "track"), [(1, "D_E1M1"), (1, "D_E3M5"), (2, "D_RUNNIN")])
def test_freedooms_music_is_heard_and_does_not_clip(phase, track):
    wads = small_game(phase).wads
    frames = rendered(read_score(wads.lump(track).data), seconds=15, bank=wads.lump("GENMIDI").data)
    assert -40 < decibels(frames) < -15 and np.abs(frames).max() < 30000


def test_damaged_lumps_raise_nothing():
    chance = random.Random(6)
    whole = small_game(1).wads.lump("D_INTROA").data
    synthesiser, played = Synthesiser(read_instruments(SINES[:8] + chance.randbytes(6300))), 0
    for _ in range(150):
        damaged = bytearray(whole if chance.random() < 0.8 else whole[: chance.randrange(1, len(whole))])
        for _ in range(chance.randrange(4)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        noise = [byte for byte in chance.randbytes(chance.randrange(300)) if byte >> 4 & 7 != 6]
        for score in filter(None, (read_score(bytes(damaged)), read_score(mus(*noise)))):
            for event in score.events:
                synthesiser.apply(event)
            played += bool(score.events) and any(synthesiser.chip.render(STEP_FRAMES))
    assert played > 150
    assert read_instruments(SINES[:-1]) is read_instruments(SINES[1:] + b"x") is read_score(b"") is None


@pytest.mark.parametrize(
    ("phase", "episode", "number", "track"),
    [(1, 1, 1, "e1m1"), (1, 3, 9, "e3m9"), (1, 4, 1, "e3m4"), (1, 4, 9, "e1m9"), (2, 1, 1, "runnin"),
     (2, 1, 32, "ultima")],
)  # fmt: skip
def test_each_level_has_its_track(phase, episode, number, track):
    stage = Stage(small_game(phase), episode=episode, map=number)
    assert stage.status.music == track
    assert stage.exit().status.music == {1: "inter", 2: "dm2int"}[phase]


@pytest.mark.parametrize(
    ("phase", "choices"),
    [(1, {23: "e2m3", 45: "introa", 46: None, 10: None}), (2, {7: "shawn", 35: "dm2int", 36: None, 0: None})],
)
def test_a_chosen_track_lasts_for_the_level(phase, choices):
    for digits, track in choices.items():
        stage = Stage(small_game(phase))
        own = stage.status.music
        assert own in ("e1m1", "runnin")
        assert program().module("music").choose_music(*divmod(digits, 10)) == bool(track)
        assert stage.play().status.music == (track or own)


class Tape:
    """What SDL's disk driver has been given to play."""

    def __init__(self, path):
        self._path = path

    def frames(self):
        data = self._path.read_bytes()
        return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2)

    def from_first_sound(self, count):
        wait_for(lambda: self.frames().any() and len(from_first_sound(self.frames())) >= count)
        return from_first_sound(self.frames())[:count]

    def next(self, count=4096):
        """Some frames that were mixed after this call began."""
        start = len(self.frames()) + 4096
        wait_for(lambda: len(self.frames()) >= start + count)
        return self.frames()[start : start + count]


def from_first_sound(frames):
    return frames[(np.abs(frames).max(axis=1) > 50).argmax() :]


@pytest.fixture
def tape(open_audio, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    return Tape(tmp_path / "heard.raw")


def drone(key):
    return mus(0x90, key, 0xFF, 0x7F, 0x60)


def test_music_plays_without_a_gap_while_the_game_stalls(tape, open_audio):
    audio = open_audio(with_lumps(small_game(2), ("GENMIDI", SINES), ("D_RUNNIN", drone(A4))))
    audio.set_volumes(8, 15)
    audio.tic(Stage(small_game(2)).status)
    count = 2 * PASSAGE_FRAMES + 9000
    expected = from_first_sound(rendered(read_score(drone(A4)), seconds=4))[:count]
    assert np.array_equal(tape.from_first_sound(count), expected)


def test_the_device_follows_volume_pause_and_track(tape, open_audio):
    lumps = [("GENMIDI", SINES), ("D_RUNNIN", drone(A4)), ("D_MINE", drone(81)), ("D_DM2TTL", drone(57))]
    files = with_lumps(small_game(2), *lumps, ("D_STALKS", b"junk"), music_names={"dm2int": "mine"})
    stage, audio = Stage(small_game(2)), open_audio(files)
    audio.play_title_music()
    assert pitch(tape.from_first_sound(4096)) == 220
    audio.tic(stage.status)
    wait_for(pygame.mixer.Channel(STREAM_CHANNEL).get_queue)
    usual = tape.next()
    audio.set_volumes(8, 4)
    assert pitch(usual) == 440 and decibels(tape.next()) == pytest.approx(decibels(usual) - 6, abs=0.3)
    audio.tic(stage.play(1, PAUSE).status)
    assert not tape.next().any()
    audio.tic(stage.play(1, PAUSE).status)
    assert pitch(tape.next()) == 440
    audio.tic(stage.exit().status)
    wait_for(pygame.mixer.Channel(STREAM_CHANNEL).get_busy)
    assert pitch(tape.next()) == 880
    audio.tic(attrs.evolve(stage.status, music="stalks"))
    assert not tape.next().any()


def test_a_recorded_track_is_played_as_it_is(tape, open_audio):
    file = io.BytesIO()
    with wave.open(file, "wb") as recording:
        recording.setparams((1, 2, 8000, 0, "NONE", ""))
        recording.writeframes((9000 * np.sin(np.arange(8000) * np.pi / 4)).astype("<i2").tobytes())
    stage = Stage(small_game(2))
    audio = open_audio(with_lumps(stage.files, ("D_RUNNIN", file.getvalue()), ("D_DM2INT", b"OggS and junk")))
    audio.tic(stage.status)
    assert pitch(tape.from_first_sound(4096)) == 1000
    audio.tic(stage.play(1, PAUSE).status)
    assert not tape.next().any()
    audio.tic(stage.play(1, PAUSE).exit().status)
    assert not tape.next().any()


def test_an_effect_reaches_the_nearer_ear(tape, open_audio):
    status = attrs.evolve(Stage(small_game(2)).play(20).status, angle=0)
    to_the_left = Sound("pistol", -1, status.x, status.y + 100 * UNIT)
    open_audio(small_game(2), music=False).tic(attrs.evolve(status, sounds=(to_the_left,)))
    left, right = tape.from_first_sound(4096).std(axis=0)
    assert left == pytest.approx(7 * right, rel=0.05)
