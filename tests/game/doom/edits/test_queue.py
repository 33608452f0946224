"""The edit queue: when edits apply, replaying them, and other clients."""

import pytest

from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.host.protocol import Edit

ARMOUR = "SELECT armorpoints FROM players"
MEDDLING = (
    "UPDATE mobjs SET health = 1, x = x + 655360 WHERE BIN_AND(flags, 4194304) <> 0",
    "SELECT spawn('MT_TROOP', x + 6553600, y), damage(id, 7), teleport(id, x, y + 65536) FROM mobjs "
    "WHERE type = 'MT_PLAYER'",
    "UPDATE sectors SET floorheight = floorheight - 65536 WHERE id < 9",
    "UPDATE lines SET textureoffset = 65536",
    "EXECUTE PROCEDURE idkfa",
)


def test_an_edit_waits_for_the_next_tic_and_is_reported_by_that_one_alone(game):
    game.run("UPDATE players SET armorpoints = 77", tics=0)
    assert game.value(ARMOUR) == 0
    assert not game.session.status().edited
    game.run()
    assert game.value(ARMOUR) == 77
    assert game.session.status().edited
    assert game.session.edits.applied() == [Edit("players.armorpoints", 0, 77)]
    game.run()
    assert not game.session.status().edited
    assert game.engine.rows("Edit") == []


def test_applied_edits_replay_on_the_reference(game, program):
    game.run(*MEDDLING)
    edits = game.session.edits.applied()
    game.run(tics=20)
    replay = doom_session(program, game.session.files)
    replay.start(Settings())
    replay.edits.add(edits)
    for _ in range(21):
        replay.tic([Command()])
    assert len(edits) > 30
    for view in ("mobjs", "players", "sectors", "lines"):
        assert replay.engine.call(view) == game.engine.call(view)


def test_edits_for_an_earlier_level_are_dropped(game):
    game.run("UPDATE players SET armorpoints = 77", tics=0)
    game.session.start(Settings())
    game.run()
    assert game.value(ARMOUR) == 0
    assert game.session.edits.applied() == []


def test_discard_edits_drops_those_before_it(game):
    game.run(
        "UPDATE players SET armorpoints = 77",
        "EXECUTE PROCEDURE discard_edits",
        "UPDATE players SET cards = 1",
    )
    assert game.row("SELECT armorpoints, cards FROM players") == (0, 1)


def test_a_network_game_refuses_edits_until_another_is_started(game):
    game.run("UPDATE players SET armorpoints = 77", tics=0)
    game.session.edits.forbid()
    with pytest.raises(DatabaseError, match="network game"):
        game.run("UPDATE players SET armorpoints = 78")
    game.run()
    assert game.value(ARMOUR) == 0
    game.session.start(Settings())
    game.run("UPDATE players SET armorpoints = 79")
    assert game.value(ARMOUR) == 79


def test_a_tic_that_an_edit_fails_changes_nothing_and_can_be_run_without_it(game):
    edits = [Edit("players.armorpoints", 0, 77), Edit("mobjs.state", game.body, 30000)]
    game.session.edits.add(edits)
    before = game.session.checksum()
    with pytest.raises(ProgramError):
        game.run()
    assert game.session.checksum() == before
    assert game.session.edits.drop_waiting() == edits
    game.run()
    assert game.value(ARMOUR) == 0


def test_clients_with_open_transactions_hold_up_neither_the_game_nor_each_other(game):
    location = game.database.location
    with Database.open(location) as first, Database.open(location) as second:
        for database in (first, second, game.database):
            database.begin(wait=False)
        for statement in (*MEDDLING, "EXECUTE PROCEDURE discard_edits"):
            first.execute(statement)
            second.execute(statement)
        game.run(*MEDDLING, tics=3)
        game.session.start(Settings())
        game.run()
        assert game.value(ARMOUR) == 0


def test_an_edit_takes_effect_when_its_client_commits(game):
    with Database.open(game.database.location) as client:
        client.execute("UPDATE players SET armorpoints = 77")
        game.run()
        assert game.value(ARMOUR) == 0
        client.commit()
        game.database.rollback()
        game.run()
        assert game.value(ARMOUR) == 77
        game.database.rollback()
        client.execute("DELETE FROM edit")
        client.commit()
