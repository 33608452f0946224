"""The handshake, the lobby and the order of tics, over real sockets, with no game behind them."""

import contextlib
import random
import socket
import threading
import time
from typing import get_args

import pytest

from doomc.runtime.host.transport import messages, relay, wire
from doomc.runtime.host.transport.address import Address
from doomc.runtime.host.transport.client import Client
from doomc.runtime.host.transport.connection import HEADER, framed
from doomc.runtime.host.transport.errors import NetworkError, ProtocolError
from doomc.runtime.host.transport.handshake import new_code, proof
from doomc.runtime.host.transport.messages import (
    CHECKSUM_INTERVAL,
    LOOKAHEAD,
    Chat,
    Checksum,
    DataFile,
    Disconnect,
    Greeting,
    Hello,
    Lobby,
    Move,
    Reason,
    Say,
    Start,
    Tic,
    Waiting,
)
from doomc.runtime.host.transport.time_sync import WINDOW, TimeSync
from tests.runtime.host.transport.party import BASE, CODE, GAME, MAPS, RULES, SETTINGS, TIMEOUT, party, until

__all__ = ["party"]

STILL = Move(bytes(2))


def send_until_hung_up(connection, data):
    connection.settimeout(TIMEOUT)
    with contextlib.suppress(ConnectionError):
        connection.sendall(data)
        while connection.recv(1 << 16):
            pass


def disconnects(heard):
    return [event for event in heard if isinstance(event, Disconnect)]


def test_everyone_gets_the_same_tics(party):
    game = party(4)
    assert {start.players for start in game.start(3)} == {(0, 1, 2, 3)}
    heard = game.play(80, range(4))
    expected = [tuple(Move(bytes([player, tic])) for player in range(4)) for tic in range(80)]
    assert list(heard.values()) == [expected] * 4


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"game": "chess", "files": ()}, "refused: the games differ: the host plays race, the guest chess$"),
        ({"files": (BASE,)}, r"files differ: the host has base.pak \+ maps.pak, the guest base.pak$"),
        ({"files": (BASE, MAPS._replace(digest=b"q" * 32))}, "the host has another version of maps.pak$"),
        ({"edition": "deluxe"}, "the rules differ$"),
        ({"rules": b"e" * 32}, "the rules differ$"),
        ({"build": b"c" * 32}, "builds differ: the host has 62626262, the guest 63636363"),
    ],
)
def test_another_game_is_refused_with_what_differs(party, change, complaint):
    game = party(2)
    with pytest.raises(NetworkError, match=complaint) as refusal:
        game.join(game=GAME._replace(**change))
    assert game.log == [str(refusal.value).replace("the host refused", "Refused 127.0.0.1")]
    game.join(game=GAME._replace(files=(DataFile("renamed.pak", BASE.digest), MAPS)))


def test_a_wrong_code_learns_nothing_of_the_game(party):
    game = party(2)
    with pytest.raises(NetworkError, match=r"refused: the code is wrong$"):
        game.join(new_code(), GAME._replace(files=(MAPS,)))
    game.join("k7qm 2xrd")
    with pytest.raises(NetworkError, match="has already started"):
        game.join()


def test_a_guest_may_choose_a_player_and_give_it_up(party):
    game = party(3)
    with pytest.raises(NetworkError, match="that player is not free: take player 2 or player 3"):
        game.join(wanted_players=[0])
    game.join(wanted_players=[2])
    game.clients.pop().close()
    while "Player 3 has left" not in game.log:
        time.sleep(0.01)
    game.join(wanted_players=[2], records_demo=True)
    starts = game.start(1)
    assert [client.player for client in game.clients] == [0, 2, 1]
    assert all(start.records_demo for start in starts)


GARBAGE = {
    "noise": random.Random(1).randbytes(100_000),
    "a web request": b"GET / HTTP/1.1\r\n\r\n",
    "oversized": HEADER.pack(1, 2**32 - 1),
    "cut short": HEADER.pack(5, 2) + b"\x02a",
    "out of range": HEADER.pack(5, 5) + b"\xff" * 5,
    "a command that is too long": framed(Move(bytes(4))),
    "a command that the game refuses": framed(Move(b"\xff\0")),
    "escape codes": HEADER.pack(8, 7) + b"\x01\x00\x03\x1b[2J",
    "out of place": framed(Disconnect(0, Reason.QUIT)),
    "a flood of moves": framed(STILL) * 100_000,
    "a flood of checksums": framed(Checksum(0)) * 100_000,
    "a flood of chat": framed(Say((), "hey")) * 100_000,
}


def test_garbage_before_the_handshake_ends_only_that_connection(party):
    game = party(2)
    for data in GARBAGE.values():
        send_until_hung_up(game.stranger(), data)
    game.start(1)
    assert len(game.play(3, [0, 1])[1]) == 3


@pytest.mark.parametrize("kind", GARBAGE)
def test_garbage_from_a_player_ends_only_that_connection(party, kind):
    game = party(3)
    game.start(2)
    game.play(2, range(3))
    send_until_hung_up(game.clients[1]._connection.socket, GARBAGE[kind])
    heard = game.play(2, [0, 2])
    assert heard[0] == heard[2]
    assert heard[0][0] == Disconnect(1, Reason.PROTOCOL_ERROR)
    assert [move.command[0] for move in heard[0][-1]] == [0, 2]


def test_idle_connections_do_not_keep_guests_out(party, monkeypatch):
    game = party(2)
    idle = [game.stranger() for _ in range(2 * relay.MAX_HANDSHAKES)]
    game.start(1)
    monkeypatch.setattr(relay, "HANDSHAKE_SECONDS", 0)
    send_until_hung_up(idle[-1], b"")
    assert len(game.play(1, [0, 1])[0]) == 1


def test_a_silent_player_is_waited_for_and_then_dropped(party):
    game = party(3, timeout=2)
    game.start(2)
    game.play(5, range(3))
    for player in (0, 1):
        game.clients[player].send_move(STILL)
    until(game.clients[0], lambda: game.clients[0].late or game.clients[0].events)
    for client in game.clients:
        until(client, lambda client=client: client.events)
        assert client.events[0] == Disconnect(2, Reason.TIMED_OUT)


def test_the_others_play_on_when_the_host_quits(party):
    game = party(3)
    game.start(2)
    game.play(5, range(3))
    game.clients[0].close()
    heard = game.play(5, [1, 2])
    assert heard[1] == heard[2]
    assert (heard[1][0], len(heard[1])) == (Disconnect(0, Reason.QUIT), 6)


@pytest.mark.parametrize(
    ("checksums", "dropped"), [((1, 2), [1]), ((1, 2, 2), [0]), ((1, 2, 1, 2), [1, 3]), ((7, 7, 7), [])]
)
def test_the_minority_is_dropped_for_a_desync(party, checksums, dropped):
    game = party(len(checksums))
    game.start(len(checksums) - 1)
    game.play(CHECKSUM_INTERVAL, range(len(checksums)), dict(enumerate(checksums)))
    for heard in game.play(1, [each for each in range(len(checksums)) if each not in dropped]).values():
        assert disconnects(heard) == [Disconnect(each, Reason.DESYNC, CHECKSUM_INTERVAL) for each in dropped]


def test_a_player_who_sends_no_checksums_is_dropped(party):
    game = party(2)
    game.start(1)
    game.clients[1].send_checksum = lambda _: None
    game.play(CHECKSUM_INTERVAL + LOOKAHEAD, [0, 1])
    game.clients[1].send_move(STILL)
    assert disconnects(game.play(1, [0])[0]) == [Disconnect(1, Reason.PROTOCOL_ERROR)]


def test_chat_reaches_only_those_it_is_for_and_cannot_get_one_dropped(party):
    game = party(3)
    game.start(2)
    assert game.clients[0].send_chat([2], "'); DROP TABLE mobj; -- größe\x1b")
    said = sum(game.clients[1].send_chat([0, 1, 2], "é" * 100) for _ in range(500))
    assert 0 < said < 500
    assert not disconnects(game.play(1, range(3))[0])
    assert not game.clients[1].chats
    assert set(game.clients[0].chats) == {Chat(1, "é" * 40)}
    assert Chat(0, "'); DROP TABLE mobj; -- größe\\x1b") in game.clients[2].chats


@contextlib.contextmanager
def fake_host(data):
    """Sends the data to the first guest, and keeps the connection until they close it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def serve():
            with listener.accept()[0] as connection:
                send_until_hung_up(connection, data)

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield Address(*listener.getsockname())
        thread.join()


GREETING = framed(Greeting("doomc", messages.VERSION, bytes(32)))
STARTED = GREETING + framed(Lobby(1, 0)) + framed(Start((0, 1), SETTINGS, TIMEOUT))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"SSH-2.0-OpenSSH_9.2\r\n", "does not answer as a doomc host"),
        (framed(Greeting("doomc", 99, bytes(32))), "speaks version 99 of the protocol, and this doomc 2"),
        (
            GREETING + framed(Lobby(3, 0)) + framed(Start((0, 1), SETTINGS, 5)),
            "did not start the game properly",
        ),
        (STARTED + framed(Tic((STILL, STILL), 0)), "Tic is out of place"),
        (STARTED + framed(Disconnect(2, Reason.QUIT)), "Disconnect is out of place"),
        (GREETING + framed(Lobby(4, 0)), "did not start the game properly"),
        (GREETING + framed(Lobby(1, 0)) + framed(Start((1, 4), SETTINGS, 5)), "did not start the game"),
        (STARTED + framed(Chat(4, "hello")), "Chat is out of place"),
        (STARTED + framed(Waiting((4,))), "Waiting is out of place"),
        (STARTED + HEADER.pack(4, 2**31), "too long"),
        (STARTED + framed(Waiting(())) * 100_000, "too many messages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_guest_hangs_up_on_a_bad_host(data, complaint):
    with (
        fake_host(data) as address,
        pytest.raises(NetworkError, match=complaint),
        Client.join(address, CODE, GAME, RULES) as client,
    ):
        client.await_start()
        until(client, lambda: client.error)
        raise client.error


def test_a_guest_hangs_up_on_a_command_that_the_game_refuses():
    data = STARTED + framed(Tic((Move(b"\xff\0"), STILL), 0))
    with fake_host(data) as address, Client.join(address, CODE, GAME, RULES) as client:
        client.await_start()
        client.send_move(STILL)
        until(client, lambda: client.error)
    assert (str(client.error), client.tics_ready) == ("no such command", 0)


def test_the_code_is_never_sent_and_a_proof_works_once(party):
    game = party(2)
    stranger = game.stranger()
    hello = framed(Hello(proof(CODE, bytes(32)), GAME, (), False))
    assert b"K7QM" not in hello
    send_until_hung_up(stranger, hello)
    assert game.log == ["Refused 127.0.0.1: the code is wrong"]


def test_any_bytes_decode_to_what_encodes_back_or_are_refused():
    rng = random.Random(9)
    samples = [
        Hello(bytes(32), GAME, (1, 2), True),
        Start((0, 3), SETTINGS, 5, save=b"abc"),
        Say((1,), "größe"),
    ]
    samples += [Tic((Move(b"\xff\0", 5), STILL), 3), Disconnect(3, Reason.DESYNC, 70)]
    accepted = 0
    for _ in range(5000):
        sample = rng.choice(samples)
        data = bytearray(wire.encode(type(sample), sample))
        assert wire.decode(type(sample), bytes(data)) == sample
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        kind = rng.choice([type(sample), rng.choice(get_args(messages.Message))])
        with contextlib.suppress(ProtocolError):
            assert wire.encode(kind, wire.decode(kind, bytes(data))) == data
            accepted += 1
    assert 500 < accepted < 4500


def test_only_moves_that_stay_queued_are_skipped():
    time_sync = TimeSync()
    for queued in [5, 9] * WINDOW:
        time_sync.record(queued)
    assert [time_sync.moves_due(2) for _ in range(4)] == [0, 0, 1, 2]
    for queued in [0] + [9] * (WINDOW - 1):
        time_sync.record(queued)
    assert time_sync.moves_due(2) == 2
