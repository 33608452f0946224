"""Text from WADs, patches, saves and recordings can't command the terminal."""

import re
import shutil

import attrs
import pytest

from doomc.runtime.doom.files.wad import pack_wad, parse_wad
from doomc.runtime.host import saves
from doomc.runtime.host.protocol import Edit
from doomc.runtime.host.recordings import library
from doomc.runtime.host.recordings.recording import Extras
from tools.conformance.collect import DATA
from tools.doom.recorder import Player
from tools.doom.sample_demos import arguments, open_case

CLEAR = "\x1b[2J\x9b"
DEMO, *GAME = arguments("flow-exit")
IN_PYTHON = ["--engine", "python", "--tics", 3]


def is_spelled_out(outcome):
    printed = outcome.out + outcome.err
    return r"\x1b[2J" in printed and not re.search(r"[\0-\t\x0b-\x1f\x7f-\x9f]", printed)


@pytest.fixture
def player(program):
    files, demo = open_case("flow-exit")
    return Player(program, files).play(demo, 2)


def renamed(identity):
    return attrs.evolve(identity, files=("0",), names=(CLEAR,))


def test_a_name_in_a_wad(doomc, tmp_path):
    lumps = {
        each.name: bytes(each.data)
        for each in parse_wad((DATA / "wads/flow-exit.wad").read_bytes(), "").lumps
    }
    lumps["SECTORS"] = lumps["SECTORS"][:4] + CLEAR.encode("latin-1").ljust(8, b"\0") + lumps["SECTORS"][12:]
    (tmp_path / "a.wad").write_bytes(pack_wad(b"PWAD", lumps))
    assert is_spelled_out(doomc("replay", DEMO, "--iwad", "freedoom2.wad", "--file", "a.wad", *IN_PYTHON))


def test_a_line_of_a_patch_and_the_name_of_a_file(doomc, tmp_path):
    (tmp_path / "a.deh").write_text(f"Thing 1\n{CLEAR} = 1\n")
    assert is_spelled_out(doomc("replay", DEMO, *GAME, "--deh", "a.deh", *IN_PYTHON))
    shutil.copy(DATA / "wads/flow-exit.wad", tmp_path / f"{CLEAR}.wad")
    assert is_spelled_out(doomc("doctor", "--iwad", "freedoom2.wad", "--file", f"{CLEAR}.wad"))


def test_the_wads_that_a_save_names(doomc, player, program, tmp_path):
    save = saves.Save.of(player.session)
    header = attrs.evolve(save.header, identity=renamed(save.header.identity))
    (tmp_path / "a.save").write_bytes(attrs.evolve(save, header=header).to_bytes(player.session.game))
    assert is_spelled_out(doomc("replay", DEMO, *GAME, "--loadgame", "a.save", *IN_PYTHON))


def test_the_wads_that_a_recording_names(doomc, player, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = library.kept_folder() / "a.doomrec"
    player.write(path, lambda origin: attrs.evolve(origin, identity=renamed(origin.identity)))
    assert is_spelled_out(doomc("recordings"))
    assert is_spelled_out(doomc("replay", "a", *IN_PYTHON))
    player.write(tmp_path / "b.doomrec", lambda origin: attrs.evolve(origin, files={"iwad": CLEAR}))
    assert is_spelled_out(doomc("replay", "b.doomrec", *IN_PYTHON))


def test_an_edit_in_a_recording(doomc, player, tmp_path):
    player.recording.extras[1] = Extras([Edit(f"lines.{CLEAR}")], [])
    assert is_spelled_out(doomc("replay", player.write(tmp_path / "a.doomrec"), *IN_PYTHON))
