"""Games are recorded as they are played, and can be rewound and taken over."""

from itertools import islice

import pytest

from doomc.runtime.doom.commands import INPUTS, Settings
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.recordings import recording_of_demo
from doomc.runtime.engines.builds import cached_build
from doomc.runtime.host.database import open_session
from doomc.runtime.host.play.drivers import Driver, NewGame
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.host.play.history import SNAPSHOT_SECONDS
from doomc.runtime.host.play.replay import Replay
from doomc.runtime.host.protocol import Edit
from doomc.runtime.host.recordings import library
from doomc.runtime.host.recordings.log import read_log
from doomc.runtime.host.recordings.timeline import Timeline
from tests.runtime.doom.play.rig import Rig, loaded, playback
from tools.conformance.collect import DATA

WAD, DEMO = DATA / "wads/lab-monster-archvile.wad", DATA / "demos/lab-monster-archvile.lmp"


class Witness(Extension):
    """The game's checksum at each tic of what is being played."""

    def __init__(self, rig, history):
        self.rig, self.history, self.seen = rig, history, {}

    def began(self):
        self.seen[self.history.now.tic] = self.rig.session.checksum()

    def after_tic(self, commands):
        self.began()


def recorded(rig, demo_path=None):
    history = rig.record(demo_path)
    witness = Witness(rig, history)
    rig.loop.add(witness)
    return history, witness.seen


def replayed(rig, recording):
    """From its inputs alone, in a store of its own."""
    session = doom_session(rig.session.game.program, rig.files)
    return {tic: session.checksum() for tic in Timeline(session, recording.inputs_only()).play()}


def demo_file(rig, path):
    return recording_of_demo(rig.files.demo(path), rig.files, path.name)


def run(rig, keys, tics):
    for key in keys.split():
        rig.post(key)
    for _ in range(0, tics, 20):
        rig.step(tics=20)
    for key in keys.split():
        rig.post(key, 0)


@pytest.fixture
def rig(start, freedoom2):
    return start(freedoom2, WAD, driver=NewGame(Settings()))


@pytest.fixture
def firebird_rig(dummy_drivers, freedoom2):
    python = loaded(freedoom2, (WAD,))
    with open_session(python.game, cached_build(python.game.program)) as session:
        yield Rig(session, NewGame(Settings()))


@pytest.mark.parametrize("kind", ["rig", pytest.param("firebird_rig", marks=pytest.mark.slow)])
def test_a_rewound_and_branched_game_replays_identically(request, kind, tmp_path):
    rig = request.getfixturevalue(kind)
    history, seen = recorded(rig, tmp_path / "run.lmp")
    run(rig, "w left left-ctrl", 160)
    trunk = dict(seen)
    for keys, tic in [
        ("left-bracket " * 2, 90),
        ("semicolon", 89),
        ("right-bracket", 124),
        ("apostrophe", 125),
    ]:
        rig.step(keys)
        assert (history.now.tic, rig.status.tic) == (tic, tic)
        assert rig.session.checksum() == trunk[tic]
    rig.step("backslash", tics=3)
    assert (rig.status.tic, rig.session.checksum()) == (128, trunk[128])
    rig.step("backspace", tics=0)
    run(rig, "s right", 60)
    rig.loop.close()

    assert len(seen) == 189 and seen[128] == trunk[128] and seen[160] != trunk[160]
    first, second = (read_log(path).decode(INPUTS) for path in library.listed(library.automatic_folder()))
    assert replayed(rig, first) == replayed(rig, demo_file(rig, tmp_path / "run.lmp")) == trunk
    assert replayed(rig, second) == replayed(rig, demo_file(rig, tmp_path / "run-2.lmp")) == seen
    assert not rig.files.demo(tmp_path / "run-2.lmp").longtics
    taken = {tic: snapshot.checksum for tic, snapshot in first.snapshots.items()}
    assert max(taken) >= SNAPSHOT_SECONDS * 35 and taken.items() <= trunk.items()


def test_taking_over_at_the_end_goes_on_with_the_same_recording(rig):
    history, seen = recorded(rig)
    run(rig, "w", 40)
    rig.step("left-bracket right-bracket right-bracket backspace", tics=5)
    rig.step("backslash")
    rig.step("apostrophe", tics=5)
    assert history.now.tic == 46 and rig.loop.is_held
    rig.loop.close()
    [path] = library.listed(library.automatic_folder())
    assert replayed(rig, read_log(path).decode(INPUTS)) == seen
    assert not list(library.kept_folder().glob("*.*"))


def test_a_demo_is_taken_over_and_the_branch_is_a_demo(start, freedoom2):
    demo = loaded(freedoom2, (WAD,)).files.demo(DEMO)
    rig = start(freedoom2, WAD, driver=playback(loaded(freedoom2, (WAD,)).files, DEMO))
    history, seen = recorded(rig)
    run(rig, "", 60)
    assert not library.listed(library.automatic_folder())
    rig.step("left-bracket backspace", tics=0)
    run(rig, "a", 40)
    rig.loop.close()
    [path] = library.kept_folder().glob("branch-*.lmp")
    assert list(islice(rig.files.demo(path), 25)) == list(islice(demo, 25))
    assert replayed(rig, demo_file(rig, path)) == seen
    assert any(str(path) in note for note in history.notes)


def test_edits_loads_and_new_games_are_recorded_and_watched(rig, start, freedoom2, tmp_path):
    history, seen = recorded(rig, tmp_path / "run.lmp")
    run(rig, "w", 20)
    state = rig.session.capture()
    rig.session.edits.add([Edit("players.health", 0, 42)])
    run(rig, "left", 20)
    rig.session.restore(state)
    rig.loop.drive(Driver())
    run(rig, "d", 20)
    rig.ui.new_game(1, 5)
    run(rig, "w", 20)
    kept = history.keep()
    rig.loop.close()
    recording = read_log(kept).decode(INPUTS)
    assert {tic: each.is_load for tic, each in recording.beginnings.items()} == {
        0: False,
        41: True,
        62: False,
    }
    assert replayed(rig, recording) == seen
    assert len(rig.files.demo(tmp_path / "run.lmp")) == 20
    assert any("an edit changes the game at tic 21" in note for note in history.notes)

    watcher = start(freedoom2, WAD, driver=Replay(recording))
    _, watched = recorded(watcher)
    run(watcher, "", 200)
    assert watcher.loop.is_held and watched == {tic: seen[tic] for tic in seen.keys() - {41, 62}}


def test_a_branch_that_no_demo_can_hold_is_kept_as_a_recording(rig):
    _, seen = recorded(rig)
    rig.session.edits.add([Edit("iddqd")])
    run(rig, "w", 40)
    rig.step("left-bracket backspace", tics=0)
    run(rig, "a", 40)
    rig.loop.close()
    [path] = library.kept_folder().glob("*.*")
    assert replayed(rig, read_log(path).decode(INPUTS)) == seen


def test_a_game_goes_on_when_it_cannot_be_recorded(rig):
    history, seen = recorded(rig)
    library.kept_folder().write_text("a file in the folder's place")
    run(rig, "w", 80)
    rig.step("left-bracket")
    assert rig.session.checksum() == seen[45]
    rig.loop.close()
    assert len(history.notes) == 1 and "could not be recorded" in history.notes[0]
