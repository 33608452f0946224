"""A game whose database is on a Firebird server, with other clients about."""

import re
import shutil

import pytest

from doomc.cli.main import run
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.engines.builds import cached_build
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host.database import open_session
from doomc.runtime.host.play.drivers import NewGame
from doomc.runtime.host.play.locks import LockWatcher
from tests.runtime.doom.play.rig import Rig
from tools.doom.network.processes import Player
from tools.doom.network.proxy import Proxy
from tools.doom.network.server_replay import compare_replays, replay

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def loaded(freedoom2, tmp_path_factory):
    """A database with the game in it, for each test to copy."""
    program, files = load_program(DOOM_SOURCE), load_game(freedoom2)
    build, path = cached_build(program), tmp_path_factory.mktemp("loaded") / "doom.fdb"
    with open_session(DoomGame(program, files), build) as session:
        session.engine.database.close()
        shutil.copyfile(session.engine.database.location, path)
    return program, build, files, path


@pytest.fixture
def path(loaded, tmp_path):
    return shutil.copyfile(loaded[-1], tmp_path / "doom.fdb")


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as opened:
        yield opened


@pytest.fixture
def rig(loaded, path, proxy, dummy_drivers):
    program, build, files, _ = loaded
    database = Database.open(f"127.0.0.1/{proxy.port}:{path}")
    with FirebirdEngine(build, database) as engine:
        rig = Rig(DoomGame(program, files).attach(engine), NewGame(Settings()))
        rig.loop.add(LockWatcher(rig.loop))
        yield rig
        rig.loop.close()


def play(rig, tics):
    """Each with its frame."""
    for _ in range(tics):
        rig.step(tics=1)
        rig.ui.view.finish()


def test_a_tic_is_one_round_trip_and_a_frame_another(rig, proxy):
    rig.post("w")
    play(rig, 3)
    before = proxy.round_trips, rig.status.tic, rig.step(tics=0)
    play(rig, 20)
    assert (proxy.round_trips - before[0], rig.status.tic - before[1]) == (40, 20)
    assert (rig.step(tics=0) != before[2]).any()


def test_other_clients_watch_and_update_without_stopping_it(rig, server, path, isql):
    location = server.location(path)
    play(rig, 2)
    with Database.open(location) as idler, Database.open(location) as meddler:
        assert idler.execute("SELECT health FROM players") == [(100,)]
        idler.execute("UPDATE players SET health = 42")
        idler.execute("UPDATE mobjs SET health = 1 WHERE type <> 'MT_PLAYER'")
        idler.execute("SELECT * FROM frame")
        rig.post("left")
        play(rig, 12)
        assert (rig.status.tic, rig.status.health) == (14, 100)

        assert re.search(r"\b100\b", isql(location, "SELECT health FROM players;"))
        isql(location, "UPDATE players SET ammo0 = 7; COMMIT;")
        idler.commit()
        play(rig, 1)
        assert (rig.status.health, rig.status.ammo) == (42, 7)

        meddler.execute("UPDATE player SET health = 1")  # A private table, so this does take a lock.
        play(rig, 2)
        assert (rig.status.tic, rig.message[:26]) == (15, "Waiting for another client")
        meddler.rollback()
        play(rig, 1)
        assert (rig.status.tic, rig.status.health) == (16, 42)


def test_a_lost_connection_is_one_line_and_the_game_resumes(server, path, proxy, freedoom2, tmp_path):
    def stored():
        with Database.open(server.location(path)) as database:
            return database.execute("SELECT tic, map, skill FROM game")[0]

    def start(location, *arguments, tics=0):
        common = ["--iwad", freedoom2, "--db", location, "--nosound", "--screenblocks", 3]
        return Player(tmp_path, [*common, *arguments], tics=tics, use_from=10**6, window=True)

    with start(f"127.0.0.1/{proxy.port}:{path}", "--warp", 2, "--skill", 1) as player:
        player.expect("bot: tic 35")
        heard = len(player.said)
        proxy.cut()
        assert player.finish() == 1
        [line] = [
            line for line in player.said[heard:].splitlines() if not line.startswith(("bot", "Recorded"))
        ]
        assert re.fullmatch(r"doomc: lost the connection to 127.0.0.1/\S+; .* add --resume", line)
    tic, *game = stored()
    assert tic >= 35
    with start(server.location(path), "--resume", tics=5) as player:
        assert player.finish() == 0
    assert stored() == (tic + 5, *game)


def test_only_a_game_of_the_same_wads_is_resumed(server, path, freedoom1, freedoom2, dummy_drivers, capsys):
    resume = ["play", "--db", server.location(path), "--resume", "--iwad"]
    assert run([*resume, str(freedoom2)]) == 2
    assert "has no game to resume" in capsys.readouterr().err
    with Database.open(server.location(path)) as database:
        database.execute("UPDATE game SET phase = 1")
        database.commit()
    assert run([*resume, str(freedoom1)]) == 2
    assert "is of other WADs" in capsys.readouterr().err


def test_a_replay_gives_the_same_trace_and_frames_as_embedded(server, path, tmp_path):
    compare_replays(server.location(path), tmp_path, 60)


def test_queued_frames_are_those_of_their_own_tics(server, path, tmp_path):
    videos = [tmp_path / "embedded.png", tmp_path / "server.png"]
    replay("--tics", 12, "--video", videos[0])
    replay("--tics", 12, "--video", videos[1], "--db", server.location(path))
    assert videos[0].read_bytes() == videos[1].read_bytes()
