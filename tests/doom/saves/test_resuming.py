"""A loaded game is the game that was saved."""

import random
import subprocess
import sys

import pytest

from doomc.runtime.build import open_engine
from doomc.runtime.doom import saves
from doomc.runtime.doom.session import Session
from doomc.runtime.doom.trace import Tracer
from doomc.runtime.python_engine import PythonEngine
from tests.doom.saves.cases import open_case
from tests.doom.saves.resume import traced

SMALL = ["flow-exit", "flow-gibbed", "flow-text-map06", "lab-stairs-busy", "net-coop-blocked-start"]


def everything(engine):
    """Every table and state, whether or not a save holds it, but for caches and what the host loads."""
    program = engine.program
    skipped = (".schema.info", ".render")
    names = {
        name
        for name, cls in (program.tables | program.states).items()
        if not any(module in cls.__module__ for module in skipped)
    }
    snapshot = engine.snapshot(names)
    found = snapshot.tables | {name: [fields] for name, fields in snapshot.states.items()}
    for entry in (*program.module("host.saving").CACHES, "Level.loads"):
        name, _, field = entry.partition(".")
        found[name] = [row | {field: None} for row in found[name]] if field else []
    return found, snapshot.last_ids


@pytest.mark.parametrize("name", SMALL)
def test_loading_in_any_order_brings_back_every_table(program, name):
    files, demo = open_case(name)
    played, other = Session(PythonEngine(program), files), Session(PythonEngine(program), files)
    kept = [
        (saves.Save.of(played).to_bytes(program), everything(played.engine), saves.checksum(played.engine))
        for tic in played.play_demo(demo)
        if tic % 23 == 0
    ]
    random.Random(name).shuffle(kept)
    for data, tables, checksum in kept:
        saves.restore(other, saves.Save.from_bytes(program, files, data, name).state)
        assert everything(other.engine) == tables
        assert saves.checksum(other.engine) == checksum
        assert other.settings == played.settings


@pytest.mark.parametrize(
    ("name", "saver", "loader", "every", "further"),
    [
        ("flow-exit", "python", "firebird", 23, 30),
        pytest.param("iwad-freedoom2-demo3", "firebird", "firebird", 401, 60, marks=pytest.mark.slow),
    ],
)
def test_a_new_process_plays_on_with_the_same_trace(program, tmp_path, name, saver, loader, every, further):
    files, demo = open_case(name)
    with open_engine(program, saver) as engine:
        session, digests = Session(engine, files), []
        tracer = Tracer(engine)
        for tic in session.play_demo(demo):
            digests.append(traced(tracer, tic) if tic % every <= further else None)
            if tic % every == 0:
                saves.save(session, tmp_path / f"{tic}.save")
                tracer = Tracer(engine)
    tics = list(reversed(range(0, len(demo) + 1, every)))
    paths = [tmp_path / f"{tic}.save" for tic in tics]
    command = [sys.executable, "-m", "tests.doom.saves.resume", name, loader, str(further), *paths]
    lines = subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=600
    ).stdout.splitlines()
    assert [line.split() for line in lines] == [digests[tic : tic + further + 1] for tic in tics]


def test_the_checksum_is_the_same_on_both_engines_and_for_each_player(program):
    files, demo = open_case("net-coop-blocked-start")
    played = Session(PythonEngine(program), files)
    checksums = [saves.checksum(played.engine) for _ in played.play_demo(demo)]
    assert len(set(checksums)) == len(checksums)
    state = saves.capture(played.engine, played.settings)
    with open_engine(program, "firebird") as engine:
        session = Session(engine, files)
        saves.restore(session, state, console_player=played.settings.players[-1])
        assert engine.state("Game")["console_player"] == session.settings.console_player != 0
        assert saves.checksum(engine) == checksums[-1]
        thing = engine.rows("Mobj", removed=False)[-1]
        engine.update("Mobj", thing["id"], y=thing["y"] + 1)
        assert saves.checksum(engine) != checksums[-1]


def test_the_automap_is_saved(program):
    files, demo = open_case("flow-exit")
    session = Session(PythonEngine(program), files, graphics=True)
    session.start_demo(demo)
    session.engine.call("frame")
    seen, state = session.engine.call("seen_lines"), saves.capture(session.engine, session.settings)
    session.start_demo(demo)
    assert seen and not session.engine.call("seen_lines")
    saves.restore(session, state)
    assert session.engine.call("seen_lines") == seen
