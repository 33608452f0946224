"""A relay and its clients on loopback, with no game behind them."""

import contextlib
import socket
import time

import pytest

from doomc.runtime.host.transport.address import Address
from doomc.runtime.host.transport.client import Client
from doomc.runtime.host.transport.messages import CHECKSUM_INTERVAL, DataFile, Identity, Move, Start, Tic
from doomc.runtime.host.transport.relay import Relay
from doomc.runtime.host.transport.rules import NetworkRules


class TwoBytes:
    """As much of an input format as the relay needs. No command starts with 255."""

    max_players = 4
    command_size = 2

    def unpack(self, data):
        if data[0] == 255:
            raise ValueError("no such command")
        return [data]


CODE = "K7QM-2XRD"
BASE, MAPS = DataFile("base.pak", b"i" * 32), DataFile("maps.pak", b"p" * 32)
GAME = Identity("race", b"b" * 32, (BASE, MAPS), b"d" * 32, "")
RULES = NetworkRules(TwoBytes())
SETTINGS = b"{}"
TIMEOUT = 60


class Party:
    """A relay, and its clients in the order in which they joined."""

    def __init__(self, stack, size, timeout=TIMEOUT, rules=RULES, identity=GAME):
        self._stack, self._rules, self._identity = stack, rules, identity
        self.log = []
        start = Start(tuple(range(size)), SETTINGS, timeout)
        self.relay = stack.enter_context(
            Relay(Address.parse(":0"), CODE, identity, rules, start, 0, self.log.append)
        )
        self.clients = [stack.enter_context(Client(self.relay.host_connection, rules))]
        self.tics = 0

    def join(self, code=CODE, game=None, **more):
        client = Client.join(self.relay.address, code, game or self._identity, self._rules, **more)
        self.clients.append(self._stack.enter_context(client))

    def start(self, guests):
        for _ in range(guests):
            self.join()
        starts = [client.await_start() for client in self.clients]
        for client in self.clients:
            client.send_checksum(0)
        return starts

    def play(self, tics, players, checksums=None):
        """Returns what each of these players was told. A player's moves are marked with their number."""
        heard = {player: [] for player in players}
        for _ in range(tics):
            for player in players:
                self.clients[player].send_move(Move(bytes([player, self.tics])))
            self.tics += 1
            for player in players:
                client = self.clients[player]
                until(client, lambda client=client: client.tics_ready or client.error)
                while client.events:
                    event = client.events.popleft()
                    heard[player].append(event.moves if isinstance(event, Tic) else event)
                if self.tics % CHECKSUM_INTERVAL == 0:
                    client.send_checksum((checksums or {}).get(player, 0))
        return heard

    def stranger(self):
        return self._stack.enter_context(socket.create_connection(self.relay.address, TIMEOUT))


@pytest.fixture
def party():
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **more: Party(stack, *arguments, **more)


def until(client, condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        client.poll(0.05)
