"""The rules that only a netgame has: the timer, and players who leave."""

from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.game import doom
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host import saves
from tools.conformance.collect import DATA

MINUTE = 60 * 35


@pytest.fixture(scope="module", params=["python", "firebird"])
def session(request, freedoom2):
    with open_engine(load_program(Path(doom.__file__)), request.param) as engine:
        yield doom_session(
            engine.program, load_game(freedoom2, [DATA / "wads/net-coop-blocked-start.wad"]), engine
        )


def play(session, tics, command=Command()):  # noqa: B008
    for _ in range(tics):
        session.tic([command] * len(session.settings.players))


def end_level(session):
    pending = session.engine.program.module("schema").Pending.COMPLETE_LEVEL
    session.engine.set_state("Game", pending=pending.value)
    play(session, 1)


def press_on(session):
    for tic in range(200):
        play(session, 1, Command(buttons=2 * (tic % 2)))
        if session.status().phase == "level":
            return
    raise AssertionError("the next level did not start")


@pytest.mark.parametrize(("mode", "phase"), [(0, "level"), (1, "intermission"), (2, "intermission")])
def test_the_timer_ends_only_a_deathmatch_level(session, mode, phase):
    session.start(Settings(players=(0, 1), deathmatch=mode, timer=1, no_monsters=True))
    session.engine.set_state("Level", time=MINUTE - 2)
    play(session, 2)
    assert session.status().phase == "level"
    play(session, 1)
    assert session.status().phase == phase


def test_a_body_stays_until_the_level_ends(session):
    session.start(Settings(players=(0, 1, 2), no_monsters=True))
    play(session, 2)
    body = session.status(1).body
    session.drop(1)
    before = session.engine.rows("Player", id=1)[0]
    play(session, 20, Command(turn=256))
    assert [row[0] for row in session.engine.call("players")] == [0, 2]
    assert not session.engine.rows("Mobj", id=body)[0]["removed"]
    # The weapon was still coming up, and has stopped.
    assert session.engine.rows("Player", id=1)[0] == before
    assert session.engine.rows("Psprite", id=2)[0]["sy"] > session.engine.rows("Psprite", id=0)[0]["sy"]

    end_level(session)
    assert [row["player"] for row in session.engine.rows("Result")] == [0, 2]
    press_on(session)
    assert {row["player"] for row in session.engine.rows("Mobj")} == {None, 0, 2}


def test_the_last_player_is_still_in_a_netgame(session):
    session.start(Settings(players=(0, 1), no_monsters=True))
    end_level(session)
    session.drop(1)
    press_on(session)
    assert session.status().netgame
    session.start(Settings())
    assert not session.status().netgame


def test_a_save_keeps_who_has_left(session):
    session.start(Settings(players=(0, 1, 3), deathmatch=1, timer=5, no_monsters=True))
    play(session, 3)
    session.drop(1)
    data = saves.Save.of(session).to_bytes(session.game)
    play(session, 10, Command(forward=50))
    expected = session.checksum()

    session.start(Settings())
    session.restore(saves.Save.from_bytes(session.game, data, "it").state.seen_by(3))
    assert (session.settings.players, session.settings.timer) == ((0, 3), 5)
    play(session, 10, Command(forward=50))
    assert session.checksum() == expected


@pytest.mark.parametrize("player", [-1, 0, 2, 3, 64])
def test_only_another_player_in_the_game_can_leave(session, player):
    session.start(Settings(players=(0, 1, 2), no_monsters=True))
    session.drop(2)
    with pytest.raises(ProgramError, match="not one of the other players"):
        session.drop(player)
