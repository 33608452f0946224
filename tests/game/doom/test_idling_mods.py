"""A mod reads and writes things as if each took every turn, and one that can't tell keeps the game quick."""

import textwrap
from itertools import islice

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl import FRACUNIT
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.games import DOOM_SOURCE
from tools import ROOT
from tools.conformance.collect import DATA
from tools.conformance.digests import tic_digests
from tools.doom.sample_demos import open_case

IMPORTS = """
from doomc.dsl import FRACUNIT, replaces
from doomc.game.doom.monsters.senses import look
from doomc.game.doom.schema import Mobj, level
from doomc.game.doom.world import clock, physics
from doomc.game.doom.world.ticker import run_level
"""
PROBE = """
    @replaces(run_level)
    def run_and_look() -> None:
        run_level()
        assert not any(mo.frame != clock.pose_of(mo).frame for mo in Mobj.all())
"""
TREMOR = """
    def toss(mo: Mobj) -> None:
        mo.momz = 8 * FRACUNIT

    @replaces(run_level)
    def shake_and_run() -> None:
        for mo in Mobj.all():
            if level.time == 30 and mo.player is None:
                toss(mo)
        run_level()
"""


def modded(folder, source):
    (folder / "mod.py").write_text(IMPORTS + textwrap.dedent(source))
    return load_program(DOOM_SOURCE, [folder / "mod.py"])


@pytest.mark.parametrize("name", ["lab-barrels", "lab-stairs-busy", "lab-monster-archvile"])
def test_frames_are_never_stale_and_the_game_is_vanillas(tmp_path, name, freedoom_0_12_1):
    files, demo = open_case(name)
    session = doom_session(modded(tmp_path, PROBE), files)
    tracer = Tracer(session.typed)
    lines = [line for tic in session.play_demo(demo) for line in tracer.record(tic).splitlines()]
    assert list(tic_digests(lines)) == (DATA / f"digests/{name}.digests").read_text().split()


def test_nor_are_they_in_a_game_that_was_saved_without_the_mod(tmp_path, freedoom2):
    files = load_game(freedoom2)
    plain = doom_session(load_program(DOOM_SOURCE), files)
    session = doom_session(modded(tmp_path, PROBE), files)
    list(islice(plain.play_demo(files.demo("DEMO1")), 25))
    session.restore(plain.capture())
    for _ in range(25):
        session.tic([Command()])
        plain.tic([Command()])
    assert session.checksum() == plain.checksum()


@pytest.mark.parametrize(
    "kind", ["python", pytest.param("firebird", marks=[pytest.mark.slow, pytest.mark.long])]
)
def test_a_thing_at_rest_moves_once_it_is_given_momentum(tmp_path, kind):
    with open_engine(modded(tmp_path, TREMOR), kind) as engine:
        session = doom_session(engine.program, open_case("lab-barrels")[0], engine)
        session.start(Settings())
        for _ in range(31):
            session.tic([Command()])
        things = engine.rows("Mobj", player=None, removed=False)
    assert {each["z"] - each["floorz"] for each in things} == {8 * FRACUNIT}


@pytest.mark.parametrize(
    ("body", "takes_every_turn"),
    [
        ("actor.health += 1", False),
        ("actor.health += actor.momz + actor.flags", False),
        ("actor.flags &= ~512", True),
        ("actor.z += FRACUNIT", True),
        ("actor.health += sum(mo.state for mo in Mobj.all())", True),
        ("physics.z_movement(actor)", True),
    ],
)
def test_things_idle_unless_the_mod_could_tell(tmp_path, body, takes_every_turn):
    source = f"@replaces(look)\ndef look_too(actor: Mobj) -> None:\n    {body}\n    look(actor)\n"
    assert modded(tmp_path, source).module("world.clock").EVERY_TURN is takes_every_turn
    assert not load_program(DOOM_SOURCE).module("world.clock").EVERY_TURN


def test_the_example_lets_them_idle():
    vampire = ROOT / "examples" / "vampire"
    assert not load_program(DOOM_SOURCE, [vampire]).module("world.clock").EVERY_TURN
