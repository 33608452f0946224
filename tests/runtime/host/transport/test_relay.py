"""The door, the lobby and the order of tics, over real sockets, with no game behind them."""

import contextlib
import random
import socket
import threading
import time
from typing import get_args

import pytest

from doomc.runtime.host.transport import messages, relay, wire
from doomc.runtime.host.transport.address import Address
from doomc.runtime.host.transport.door import new_code, proof
from doomc.runtime.host.transport.errors import NetworkError, ProtocolError
from doomc.runtime.host.transport.lead import WINDOW, Lead
from doomc.runtime.host.transport.link import HEADER, framed
from doomc.runtime.host.transport.messages import (
    CHECK_EVERY,
    LOOKAHEAD,
    Chat,
    Checksum,
    Departure,
    Greeting,
    Hello,
    Identity,
    Lobby,
    Move,
    Reason,
    Rules,
    Say,
    Start,
    Tic,
    WadFile,
    Waiting,
)
from doomc.runtime.host.transport.peer import Peer
from doomc.runtime.host.transport.relay import Relay

CODE = "K7QM-2XRD"
IWAD, PWAD = WadFile("doom2.wad", b"i" * 32), WadFile("maps.wad", b"p" * 32)
GAME = Identity(b"b" * 32, (IWAD, PWAD), b"d" * 32, "doom2")
RULES = Rules(1, 1, 3, 0, False, False, False, 0)
STILL = Move(0, 0, 0, 0)
PATIENCE = 60


class Party:
    """A relay, and its players by number."""

    def __init__(self, stack, size, timeout=PATIENCE):
        self._stack = stack
        self.news = []
        start = Start(tuple(range(size)), RULES, timeout)
        self.relay = stack.enter_context(Relay(Address.parse(":0"), CODE, GAME, start, 0, self.news.append))
        self.peers = [stack.enter_context(Peer(self.relay.host_link))]
        self.tics = 0

    def join(self, code=CODE, game=GAME, **more):
        self.peers.append(self._stack.enter_context(Peer.join(self.relay.address, code, game, **more)))

    def start(self, guests):
        for _ in range(guests):
            self.join()
        starts = [peer.await_start() for peer in self.peers]
        for peer in self.peers:
            peer.report(0)
        return starts

    def play(self, tics, players, checksums=None):
        """Returns what each of these players was told. A player's moves are marked with their number."""
        heard = {player: [] for player in players}
        for _ in range(tics):
            for player in players:
                self.peers[player].move(Move(player, 0, self.tics, 0))
            self.tics += 1
            for player in players:
                peer = self.peers[player]
                until(peer, lambda peer=peer: peer.tics_ready or peer.ended)
                while peer.events:
                    event = peer.events.popleft()
                    heard[player].append(event.moves if isinstance(event, Tic) else event)
                if self.tics % CHECK_EVERY == 0:
                    peer.report((checksums or {}).get(player, 0))
        return heard

    def stranger(self):
        return self._stack.enter_context(socket.create_connection(self.relay.address, PATIENCE))


@pytest.fixture
def party():
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **more: Party(stack, *arguments, **more)


def until(peer, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        peer.poll(0.05)


def send_until_hung_up(connection, data):
    connection.settimeout(PATIENCE)
    with contextlib.suppress(ConnectionError):
        connection.sendall(data)
        while connection.recv(1 << 16):
            pass


def departures(heard):
    return [event for event in heard if isinstance(event, Departure)]


def test_everyone_gets_the_same_tics(party):
    game = party(4)
    assert {start.players for start in game.start(3)} == {(0, 1, 2, 3)}
    heard = game.play(80, range(4))
    expected = [tuple(Move(player, 0, tic, 0) for player in range(4)) for tic in range(80)]
    assert list(heard.values()) == [expected] * 4


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (
            {"wads": (WadFile("tnt.wad", b"t" * 32), PWAD)},
            "IWAD differs: the host has doom2.wad, the guest tnt",
        ),
        ({"wads": (IWAD,)}, "PWADs differ: the host has maps.wad, the guest none$"),
        ({"wads": (IWAD, PWAD._replace(digest=b"q" * 32))}, "the host has another version of maps.wad$"),
        ({"edition": "tnt"}, "plays as doom2 for the host, and as tnt for the guest"),
        ({"patches": b"e" * 32}, "DeHackEd patches differ"),
        ({"build": b"c" * 32}, "builds differ: the host has 62626262, the guest 63636363"),
    ],
)
def test_another_game_is_refused_with_what_differs(party, change, complaint):
    game = party(2)
    with pytest.raises(NetworkError, match=complaint) as refusal:
        game.join(game=GAME._replace(**change))
    assert game.news == [str(refusal.value).replace("the host refused", "Refused 127.0.0.1")]
    game.join(game=GAME._replace(wads=(IWAD._replace(name="renamed.wad"), PWAD)))


def test_a_wrong_code_learns_nothing_of_the_game(party):
    game = party(2)
    with pytest.raises(NetworkError, match=r"refused: the code is wrong$"):
        game.join(new_code(), GAME._replace(wads=(PWAD,)))
    game.join("k7qm 2xrd")
    with pytest.raises(NetworkError, match="has already started"):
        game.join()


def test_a_guest_may_choose_a_colour_and_give_it_up(party):
    game = party(3)
    with pytest.raises(NetworkError, match="take indigo or brown"):
        game.join(wishes=[0])
    game.join(wishes=[2])
    game.peers.pop().close()
    while "Brown has left" not in game.news:
        time.sleep(0.01)
    game.join(wishes=[2], records=True)
    starts = game.start(1)
    assert [peer.player for peer in game.peers] == [0, 2, 1]
    assert all(start.coarse_turns for start in starts)


GARBAGE = {
    "noise": random.Random(1).randbytes(100_000),
    "a web request": b"GET / HTTP/1.1\r\n\r\n",
    "oversized": HEADER.pack(1, 2**32 - 1),
    "cut short": HEADER.pack(5, 2) + b"ab",
    "out of range": HEADER.pack(5, 5) + b"\xff" * 5,
    "escape codes": HEADER.pack(8, 7) + b"\x01\x00\x03\x1b[2J",
    "out of place": framed(Departure(0, Reason.LEFT)),
    "a flood of moves": framed(STILL) * 100_000,
    "a flood of checksums": framed(Checksum(0)) * 100_000,
    "a flood of chat": framed(Say((), "hey")) * 100_000,
}


def test_garbage_at_the_door_ends_only_that_connection(party):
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
    send_until_hung_up(game.peers[1]._link.socket, GARBAGE[kind])
    heard = game.play(2, [0, 2])
    assert heard[0] == heard[2]
    assert heard[0][0] == Departure(1, Reason.BROKE_PROTOCOL)
    assert [move.forward for move in heard[0][-1]] == [0, 2]


def test_idle_connections_do_not_block_the_door(party, monkeypatch):
    game = party(2)
    idle = [game.stranger() for _ in range(2 * relay.MOST_AT_THE_DOOR)]
    game.start(1)
    monkeypatch.setattr(relay, "DOOR_SECONDS", 0)
    send_until_hung_up(idle[-1], b"")
    assert len(game.play(1, [0, 1])[0]) == 1


def test_a_silent_player_is_waited_for_and_then_dropped(party):
    game = party(3, timeout=2)
    game.start(2)
    game.play(5, range(3))
    for player in (0, 1):
        game.peers[player].move(STILL)
    until(game.peers[0], lambda: game.peers[0].late or game.peers[0].events)
    for peer in game.peers:
        until(peer, lambda peer=peer: peer.events)
        assert peer.events[0] == Departure(2, Reason.SILENT)


def test_the_others_play_on_when_the_host_quits(party):
    game = party(3)
    game.start(2)
    game.play(5, range(3))
    game.peers[0].close()
    heard = game.play(5, [1, 2])
    assert heard[1] == heard[2]
    assert (heard[1][0], len(heard[1])) == (Departure(0, Reason.LEFT), 6)


@pytest.mark.parametrize(
    ("checksums", "dropped"), [((1, 2), [1]), ((1, 2, 2), [0]), ((1, 2, 1, 2), [1, 3]), ((7, 7, 7), [])]
)
def test_the_minority_is_out_of_step(party, checksums, dropped):
    game = party(len(checksums))
    game.start(len(checksums) - 1)
    game.play(CHECK_EVERY, range(len(checksums)), dict(enumerate(checksums)))
    for heard in game.play(1, [each for each in range(len(checksums)) if each not in dropped]).values():
        assert departures(heard) == [Departure(each, Reason.OUT_OF_STEP, CHECK_EVERY) for each in dropped]


def test_a_player_who_sends_no_checksums_is_dropped(party):
    game = party(2)
    game.start(1)
    game.peers[1].report = lambda _: None
    game.play(CHECK_EVERY + LOOKAHEAD, [0, 1])
    game.peers[1].move(STILL)
    assert departures(game.play(1, [0])[0]) == [Departure(1, Reason.BROKE_PROTOCOL)]


def test_chat_reaches_only_those_it_is_for_and_cannot_get_one_dropped(party):
    game = party(3)
    game.start(2)
    assert game.peers[0].say([2], "'); DROP TABLE mobj; -- größe\x1b")
    said = sum(game.peers[1].say([0, 1, 2], "é" * 100) for _ in range(500))
    assert 0 < said < 500
    assert not departures(game.play(1, range(3))[0])
    assert not game.peers[1].chats
    assert set(game.peers[0].chats) == {Chat(1, "é" * 40)}
    assert Chat(0, "'); DROP TABLE mobj; -- größe\\x1b") in game.peers[2].chats


@contextlib.contextmanager
def false_host(data):
    """Says this to the first caller, and holds on until they go."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def serve():
            with listener.accept()[0] as connection:
                send_until_hung_up(connection, data)

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield Address(*listener.getsockname())
        thread.join()


HELLO_THERE = framed(Greeting("doomc", messages.VERSION, bytes(32)))
STARTED = HELLO_THERE + framed(Lobby(1, 0)) + framed(Start((0, 1), RULES, PATIENCE))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"SSH-2.0-OpenSSH_9.2\r\n", "does not answer as a doomc host"),
        (framed(Greeting("doomc", 99, bytes(32))), "speaks version 99 of the protocol, and this doomc 1"),
        (
            HELLO_THERE + framed(Lobby(3, 0)) + framed(Start((0, 1), RULES, 5)),
            "did not start the game properly",
        ),
        (STARTED + framed(Tic((STILL, STILL), 0)), "Tic is out of place"),
        (STARTED + framed(Departure(2, Reason.LEFT)), "Departure is out of place"),
        (STARTED + HEADER.pack(4, 2**31), "too long"),
        (STARTED + framed(Waiting(())) * 100_000, "too many messages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_guest_hangs_up_on_a_bad_host(data, complaint):
    with (
        false_host(data) as address,
        pytest.raises(NetworkError, match=complaint),
        Peer.join(address, CODE, GAME) as peer,
    ):
        peer.await_start()
        until(peer, lambda: peer.ended)
        raise peer.ended


def test_the_code_is_never_sent_and_a_proof_works_once(party):
    game = party(2)
    stranger = game.stranger()
    hello = framed(Hello(proof(CODE, bytes(32)), GAME, (), False))
    assert b"K7QM" not in hello
    send_until_hung_up(stranger, hello)
    assert game.news == ["Refused 127.0.0.1: the code is wrong"]


def test_any_bytes_decode_to_what_encodes_back_or_are_refused():
    rng = random.Random(9)
    samples = [Hello(bytes(32), GAME, (1, 2), True), Start((0, 3), RULES, 5, save=b"abc"), Say((1,), "größe")]
    samples += [Tic((Move(-127, 127, -32768, 255), STILL), 3), Departure(3, Reason.OUT_OF_STEP, 70)]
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


def test_only_a_lasting_lead_is_given_up():
    lead = Lead()
    for spare in [5, 9] * WINDOW:
        lead.note(spare)
    assert [lead.moves_due(2) for _ in range(4)] == [0, 0, 1, 2]
    for spare in [0] + [9] * (WINDOW - 1):
        lead.note(spare)
    assert lead.moves_due(2) == 2


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("", "127.0.0.1:5029"),
        ("7000", "127.0.0.1:7000"),
        (":7000", "127.0.0.1:7000"),
        ("games.example", "games.example:5029"),
        ("192.0.2.1:7000", "192.0.2.1:7000"),
        ("::1", "[::1]:5029"),
        ("[::1]:7000", "[::1]:7000"),
    ],
)
def test_addresses(text, spelt):
    assert str(Address.parse(text)) == spelt


@pytest.mark.parametrize("text", ["a b", "host:", "host:port", "host:65536", "[nonsense]", "a:1:2", "²"])
def test_what_is_not_an_address(text):
    with pytest.raises(NetworkError, match="is not an address"):
        Address.parse(text)


def test_a_taken_port_and_an_absent_host_are_explained():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = Address(*taken.getsockname())
        with pytest.raises(NetworkError, match="no game is being hosted"):
            address.connect()
        with pytest.raises(NetworkError, match=r"can't listen on .*: Address already in use$"):
            address.listen()


def test_guests_are_never_told_to_call_every_interface():
    found = Address("0.0.0.0", 7000).for_guests()
    assert found
    assert all(each.port == 7000 and each.host != "0.0.0.0" for each in found)
