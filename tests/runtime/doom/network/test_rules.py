"""DOOM's part in the handshake, and the commands that it lets through."""

import pytest

from doomc.runtime.doom.commands import INPUTS, Command
from doomc.runtime.doom.files import Edition
from doomc.runtime.doom.network import DoomNetworkRules
from doomc.runtime.host.transport.errors import NetworkError
from doomc.runtime.host.transport.messages import DataFile, Disconnect, Identity, Move, Reason
from tests.runtime.host.transport.party import party, until

__all__ = ["party"]

RULES = DoomNetworkRules(Edition("doom2"))
IWAD, PWAD = DataFile("doom2.wad", b"i" * 32), DataFile("maps.wad", b"p" * 32)
GAME = Identity("doom", b"b" * 32, (IWAD, PWAD), b"d" * 32, "doom2")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (
            {"files": (DataFile("tnt.wad", b"t" * 32), PWAD), "edition": "tnt", "rules": b"e" * 32},
            "IWAD differs: the host has doom2.wad, the guest tnt.wad$",
        ),
        ({"files": (IWAD,)}, "PWADs differ: the host has maps.wad, the guest none$"),
        ({"files": (IWAD, PWAD._replace(digest=b"q" * 32))}, "the host has another version of maps.wad$"),
        ({"edition": "tnt"}, "plays as doom2 for the host, and as tnt for the guest"),
        ({"rules": b"e" * 32}, "DeHackEd patches differ"),
    ],
)
def test_other_wads_are_refused_in_dooms_words(party, change, complaint):
    game = party(2, rules=RULES, identity=GAME)
    with pytest.raises(NetworkError, match=complaint):
        game.join(game=GAME._replace(**change))
    game.join(game=GAME._replace(files=(IWAD._replace(name="renamed.wad"), PWAD)))


def test_players_go_by_their_colours(party):
    game = party(3, rules=RULES, identity=GAME)
    with pytest.raises(NetworkError, match="that colour is not free: take indigo or brown"):
        game.join(wanted_players=[0])
    game.join(wanted_players=[2])
    assert game.log[-1] == "Brown has joined from 127.0.0.1"


@pytest.mark.parametrize(
    ("command", "records_demo", "is_allowed"),
    [
        (Command(-127, 127, 100, 255), False, True),
        (Command(turn=-512), True, True),
        (Command(turn=100), True, False),
        (Command(forward=-128), False, False),
        (Command(side=-128), False, False),
    ],
)
def test_a_player_is_dropped_for_a_command_that_would_spoil_a_demo(party, command, records_demo, is_allowed):
    game = party(2, rules=RULES, identity=GAME)
    game.join(records_demo=records_demo)
    game.start(0)
    host, guest = game.clients
    moves = Move(INPUTS.pack(Command())), Move(INPUTS.pack(command))
    host.send_move(moves[0])
    guest.send_move(moves[1])
    until(host, lambda: host.events)
    if is_allowed:
        assert host.events[0].moves == moves
    else:
        assert host.events[0] == Disconnect(1, Reason.PROTOCOL_ERROR)
