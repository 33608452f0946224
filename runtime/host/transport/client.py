"""A player's end of the connection to the relay: the handshake, the lobby, and then the stream of tics."""

from __future__ import annotations

import contextlib
import selectors
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Self

from ..saves.file import SAVE_BYTES
from .address import Address
from .connection import MESSAGE_BYTES, Connection
from .errors import NetworkError, ProtocolError
from .handshake import proof
from .messages import (
    CHAT_BYTES,
    LOOKAHEAD,
    NAME,
    VERSION,
    Chat,
    Checksum,
    Disconnect,
    Goodbye,
    Greeting,
    Hello,
    Identity,
    Lobby,
    Message,
    Move,
    Refusal,
    Say,
    Start,
    Tic,
    Waiting,
)
from .rate_limit import TokenBucket
from .rules import NetworkRules
from .sequencer import CHAT_BURST, CHATS_PER_SECOND
from .wire import truncated

LOBBY_TIMEOUT_SECONDS = 30
_HEARTBEAT_SECONDS = 2
# For messages other than tics. Tics need no limit, as each must answer one of our moves.
_MESSAGE_BURST, _MESSAGES_PER_SECOND = 4000, 20


class Client:
    """It does not trust the relay, and checks all that it receives. It is not thread-safe."""

    def __init__(self, connection: Connection, rules: NetworkRules) -> None:
        self.rules = rules
        self.player = 0
        self.events: deque[Tic | Disconnect] = deque()
        """What has arrived and is still to be applied to the game, in order."""
        self.chats: deque[Chat] = deque(maxlen=CHAT_BURST)
        self.late: tuple[int, ...] = ()
        """The players that the relay is waiting for."""
        self.error: NetworkError | None = None
        """Why the connection has ended, once it has."""
        self._connection = connection
        self._selector = selectors.DefaultSelector()
        self._selector.register(connection.socket, selectors.EVENT_READ)
        self._inbox: deque[Message] = deque()
        self._timeout = LOBBY_TIMEOUT_SECONDS
        self._present: set[int] = set()
        self._records_demo = False
        self._moves_in_flight = 0
        self._message_limit = TokenBucket(_MESSAGE_BURST, _MESSAGES_PER_SECOND)
        # Half the relay's limit, so that no delay in the network can make an honest player exceed that.
        self._chat_limit = TokenBucket(CHAT_BURST // 2, CHATS_PER_SECOND / 2)

    @classmethod
    def join(
        cls,
        address: Address,
        code: str,
        identity: Identity,
        rules: NetworkRules,
        wanted_players: Sequence[int] = (),
        records_demo: bool = False,
    ) -> Self:
        """Connect and enter the lobby. Raises `NetworkError`, with the reason if the host refuses."""
        client = cls(Connection(address.connect()), rules)
        try:
            challenge = client._read_greeting(address).challenge
            hello = Hello(proof(code, challenge), identity, tuple(wanted_players), records_demo)
            client._connection.send(hello)
            client._connection.max_message_bytes = SAVE_BYTES + MESSAGE_BYTES
            answer = client._next_in_lobby()
            if isinstance(answer, Refusal):
                raise NetworkError(f"the host refused: {answer.reason}")
            client._inbox.appendleft(answer)
        except BaseException:
            client.close()
            raise
        return client

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def await_start(self, on_change: Callable[[Lobby], None] = lambda _: None) -> Start:
        """Wait in the lobby until everyone has joined. Raises `NetworkError`."""
        self._connection.max_message_bytes = SAVE_BYTES + MESSAGE_BYTES
        lobby = None
        while isinstance(message := self._next_in_lobby(), Lobby) and self._are_players(message.you):
            if message != lobby:
                lobby = message
                on_change(lobby)
        if not (
            isinstance(message, Start)
            and lobby is not None
            and lobby.you in message.players
            and self._are_players(*message.players)
            and list(message.players) == sorted(set(message.players))
        ):
            raise ProtocolError("the host broke the protocol: it did not start the game properly")
        self.player, self._present = lobby.you, set(message.players)
        self._records_demo = message.records_demo
        self._timeout = message.timeout + _HEARTBEAT_SECONDS
        self._connection.max_message_bytes = MESSAGE_BYTES
        return message

    @property
    def tics_ready(self) -> int:
        return sum(isinstance(event, Tic) for event in self.events)

    @property
    def is_host_silent(self) -> bool:
        """Whether even the relay's heartbeat is overdue."""
        return time.monotonic() - self._connection.received_at > _HEARTBEAT_SECONDS + 1

    @property
    def moves_allowed(self) -> int:
        """How many more moves may be sent before another tic is taken from `events`."""
        return 0 if self.error else LOOKAHEAD - self._moves_in_flight - self.tics_ready

    def send_move(self, move: Move) -> None:
        self._moves_in_flight += 1
        self._connection.send(move)

    def send_checksum(self, checksum: int) -> None:
        self._connection.send(Checksum(checksum))

    def send_chat(self, to: Sequence[int], text: str) -> bool:
        """Returns False, and sends nothing, if the player has been chatting too fast."""
        if not self._chat_limit.take():
            return False
        self._connection.send(Say(tuple(to), truncated(text, CHAT_BYTES)))
        return True

    def poll(self, seconds: float = 0) -> None:
        """Handle what has arrived, waiting that long if nothing has. A failure sets `error`."""
        if self.error:
            return
        try:
            try:
                self._fill_inbox(0 if self._inbox else seconds)
            finally:  # What came before a failure still counts.
                while self._inbox:
                    self._handle(self._inbox.popleft())
        except NetworkError as error:
            self.error = error
            self._connection.close()

    def close(self) -> None:
        self._connection.send(Goodbye())
        self._connection.stop_sending()
        with contextlib.suppress(NetworkError):
            for _ in self._connection.receive():
                pass  # Unread data would turn the close into a reset.
        self._selector.close()
        self._connection.close()
        self.error = self.error or NetworkError("the connection was closed")

    def _are_players(self, *numbers: int) -> bool:
        return all(number < self.rules.max_players for number in numbers)

    def _read_greeting(self, address: Address) -> Greeting:
        try:
            greeting = self._next()
        except NetworkError as error:
            raise NetworkError(f"{address} does not answer as a doomc host: {error}") from None
        if not isinstance(greeting, Greeting) or greeting.name != NAME:
            raise NetworkError(f"{address} does not answer as a doomc host")
        if greeting.version != VERSION:
            raise NetworkError(
                f"the host speaks version {greeting.version} of the protocol, and this doomc {VERSION}"
            )
        return greeting

    def _next_in_lobby(self) -> Message:
        try:
            return self._next()
        except NetworkError as error:
            raise NetworkError(f"lost the host before the game began: {error}") from None

    def _next(self) -> Message:
        while not self._inbox:
            self._fill_inbox(_HEARTBEAT_SECONDS)
        return self._inbox.popleft()

    def _fill_inbox(self, seconds: float) -> None:
        """It reads before it checks the timeout, so that a stall at this end is not blamed on the host."""
        self._connection.flush()
        self._selector.select(seconds)
        for message in self._connection.receive():
            if not (isinstance(message, Tic) or self._message_limit.take()):
                raise ProtocolError("too many messages")
            self._inbox.append(message)
        if time.monotonic() - self._connection.received_at > self._timeout:
            raise NetworkError(f"nothing has come for {self._timeout} seconds")

    def _handle(self, message: Message) -> None:
        match message:
            case Tic(moves) if self._moves_in_flight and len(moves) == len(self._present):
                for move in moves:
                    self.rules.check_command(move.command, self._records_demo)
                self._moves_in_flight -= 1
                self.late = ()
                self.events.append(message)
            case Disconnect(player) if player in self._present:
                self._present.remove(player)
                self.events.append(message)
            case Chat(sender) if self._are_players(sender):
                self.chats.append(message)
            case Waiting(players) if self._are_players(*players):
                self.late = players
            case _:
                raise ProtocolError(f"{type(message).__name__} is out of place")
