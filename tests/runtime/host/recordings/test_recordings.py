"""Recordings as files, the library that holds them, and the builds that they keep."""

import json
import os
import random
import shutil
import zlib
from itertools import islice

import attrs
import pytest

from doomc.runtime.doom.commands import INPUTS, Command, Settings
from doomc.runtime.doom.files import BadFileError
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.recordings import recording_of_demo
from doomc.runtime.host.protocol import Edit
from doomc.runtime.host.recordings import library
from doomc.runtime.host.recordings.log import LogWriter, read_log
from doomc.runtime.host.recordings.recording import Extras, Recording
from doomc.runtime.host.recordings.sources import GameSource
from doomc.runtime.host.recordings.timeline import Timeline
from tools.doom.recorder import Player
from tools.doom.sample_demos import open_case


def state_of(session):
    return session.capture()


@pytest.fixture(scope="module")
def eventful(program):
    """Edits, a player who leaves, a load and a new game; and the state after each tic."""
    files, demo = open_case("net-coop-blocked-start")
    player = Player(program, files).play(demo, 0)
    session = player.session
    states = [state_of(session)]
    for tic, commands in enumerate(islice(demo, 130), 1):
        if tic == 90:
            session.restore(states[40])
            player.begin(is_load=True)
        elif tic == 110:
            session.start(Settings(skill=5))
            player.begin()
        else:
            leavers = session.settings.players[-1:] if tic == 70 else ()
            edits = [Edit("players.health", 0, 42)] if tic in (20, 21, 111) else ()
            player.tic(commands[: len(session.settings.players) - len(leavers)], edits, leavers)
        states.append(state_of(session))
    return player, states


@pytest.fixture
def path(eventful, tmp_path):
    return eventful[0].write(tmp_path / "game.doomrec")


@pytest.mark.parametrize("with_snapshots", [True, False])
def test_every_tic_is_reached_in_any_order(eventful, program, path, with_snapshots):
    player, states = eventful
    recording = read_log(path).decode(INPUTS)
    session = doom_session(program, player.session.files)
    timeline = Timeline(session, recording if with_snapshots else recording.inputs_only())
    for tic in [*random.Random(0).sample(range(len(states)), 25), 89, 90, 109, 110, 111, 0]:
        timeline.seek(tic)
        assert state_of(session) == states[tic], tic
    assert not timeline.strayed


def test_a_file_that_is_cut_anywhere_is_good_up_to_there(eventful, path, tmp_path):
    whole, origin = eventful[0].recording, read_log(path).origin
    growing, cut = whole.up_to(0), tmp_path / "cut.doomrec"
    writer = LogWriter(cut, origin, growing)
    for last in range(0, whole.last + 1, 10):
        for field in attrs.fields(Recording):
            setattr(growing, field.name, getattr(whole.up_to(last), field.name))
        writer.catch_up()
        assert read_log(cut).decode(INPUTS).commands == growing.commands
    writer.close()
    data, lengths = cut.read_bytes(), set()
    for size in range(data.index(b"GAME") + 300, len(data), 197):
        cut.write_bytes(data[:size])
        found = read_log(cut).decode(INPUTS)
        assert found.commands == whole.commands[: found.last + 1]
        lengths.add(found.last)
    assert len(lengths) > 3


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"", "not a doomc recording"),
        (lambda data: data[:2000], "ends before its first tic"),
        (lambda data: data.replace(b"recording 1", b"recording 2", 1), "newer doomc"),
        (lambda data: data.replace(b"players.health", b"players.wealth"), "fails its checksum"),
        (lambda data: data + data[data.index(b"GAME") :], "out of order"),
    ],
)
def test_a_bad_file_is_refused(doomc, path, damage, reason):
    path.write_bytes(damage(path.read_bytes()))
    assert doomc("query", path, "--at", 0, "SELECT * FROM players").refused(reason)


def test_other_wads_are_refused(doomc, path):
    assert doomc("query", path, "--iwad", "freedoom2.wad", "--at", 0, "SELECT 1").refused("made with")


def test_pruning_spares_the_newest_the_open_and_the_kept(doomc, path):
    folder, size = library.automatic_folder(), path.stat().st_size
    folder.mkdir(parents=True)
    found = read_log(path)
    being_written = LogWriter(folder / "open.doomrec", found.origin, found.decode(INPUTS))
    being_written.catch_up()
    for age, name in enumerate(["newest", "new", "old", "open", "oldest"]):
        if name != "open":
            shutil.copy(path, folder / f"{name}.doomrec")
        os.utime(folder / f"{name}.doomrec", (1e9 - age, 1e9 - age))
    assert doomc("recordings", "keep", "oldest", "best").status == 0
    assert doomc("recordings", "keep", "last", "best").refused("File exists")
    assert doomc("recordings", "keep", "missing").refused("not a recording")

    def listed():
        rows = json.loads(doomc("recordings", "list", "--format", "json").out)
        return [(row["name"], row["kept"], row["tics"]) for row in rows]

    library.prune(2 * size)
    assert listed() == [
        ("open", False, 130),
        ("new", False, 130),
        ("newest", False, 130),
        ("best", True, 130),
    ]
    being_written.close()
    library.prune(0)
    assert listed() == [("newest", False, 130), ("best", True, 130)]
    assert library.find("last") == folder / "newest.doomrec"


@pytest.mark.parametrize("turn", [0, 77])
def test_a_game_is_exported_as_a_demo(doomc, program, tmp_path, turn):
    files, demo = open_case("flow-exit")
    player = Player(program, files).play(demo, 30)
    player.tic([Command(turn=turn)])
    player.tic([Command()], [Edit("iddqd")])
    path = player.write(tmp_path / "a.doomrec")
    assert doomc("recordings", "export", path, "a.lmp").refused("changes the game at tic 32")
    assert doomc("recordings", "export", path, "a.lmp", "--at", 31).status == 0
    assert doomc("recordings", "export", path, "a.lmp", "--at", 31).refused("File exists")
    exported = files.demo(tmp_path / "a.lmp")
    assert exported.longtics == bool(turn)
    assert recording_of_demo(exported, files, "").commands == player.recording.commands[:32]


@pytest.mark.parametrize("name", ["0/doom/../../x.py", "/tmp/x.py", "0/doom/x.so", "0//x.py"])
def test_a_kept_source_stays_in_its_folder(name):
    packed = zlib.compress(json.dumps({"roots": ["0/doom"], "texts": {"0/doom/a.py": "", name: ""}}).encode())
    with pytest.raises(BadFileError, match="not those of a game"):
        GameSource.unpack(packed, "a recording")


def test_a_recording_in_which_the_consoles_player_leaves_is_refused(doomc, eventful, tmp_path):
    found = read_log(eventful[0].write(tmp_path / "good.doomrec"))
    recording = found.decode(INPUTS)
    recording.extras[70] = Extras(leavers=[0])
    LogWriter(tmp_path / "bad.doomrec", found.origin, recording).close()
    assert doomc("replay", "bad", "--engine", "python").refused("damaged: the player who made it leaves")
