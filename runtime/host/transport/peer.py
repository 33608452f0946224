"""A player's end of the connection: through the door and the lobby, and then in lockstep."""

from __future__ import annotations

import contextlib
import selectors
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Self

from ..saves.file import SAVE_BYTES
from .address import Address
from .door import clipped, proof
from .errors import NetworkError, ProtocolError
from .link import SMALL_MESSAGE, Allowance, Link
from .messages import (
    CHAT_BYTES,
    LOOKAHEAD,
    NAME,
    VERSION,
    Chat,
    Checksum,
    Departure,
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
from .referee import CHAT_BURST, CHATS_A_SECOND

LOBBY_SILENCE_SECONDS = 30
_HEARTBEAT_SECONDS = 2
_NEWS_BURST, _NEWS_A_SECOND = 4000, 20


class Peer:
    """For one thread. `events` are the tics and departures to apply, in order; `chats` are those unread.

    `ended` is why the connection is over, once it is. `late` is who the relay is waiting for.
    """

    def __init__(self, link: Link) -> None:
        self.player = 0
        self.events: deque[Tic | Departure] = deque()
        self.chats: deque[Chat] = deque(maxlen=CHAT_BURST)
        self.late: tuple[int, ...] = ()
        self.ended: NetworkError | None = None
        self._link = link
        self._selector = selectors.DefaultSelector()
        self._selector.register(link.socket, selectors.EVENT_READ)
        self._inbox: deque[Message] = deque()
        self._timeout = LOBBY_SILENCE_SECONDS
        self._present: set[int] = set()
        self._unanswered = 0
        self._news = Allowance(_NEWS_BURST, _NEWS_A_SECOND)
        self._chat = Allowance(CHAT_BURST // 2, CHATS_A_SECOND / 2)  # Well inside what the referee allows.

    @classmethod
    def join(
        cls,
        address: Address,
        code: str,
        identity: Identity,
        wishes: Sequence[int] = (),
        records: bool = False,
    ) -> Self:
        """Get as far as the lobby. Raises `NetworkError`, with the host's reason if it refuses."""
        peer = cls(Link(address.connect()))
        try:
            greeting = peer._greeting(address)
            peer._link.send(Hello(proof(code, greeting.challenge), identity, tuple(wishes), records))
            peer._link.largest = SAVE_BYTES + SMALL_MESSAGE
            answer = peer._next_before_the_game()
            if isinstance(answer, Refusal):
                raise NetworkError(f"the host refused: {answer.reason}")
            peer._inbox.appendleft(answer)
        except BaseException:
            peer.close()
            raise
        return peer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def await_start(self, notify: Callable[[Lobby], None] = lambda _: None) -> Start:
        """Wait until all have joined. `notify` hears of each change in the lobby. Raises `NetworkError`."""
        self._link.largest = SAVE_BYTES + SMALL_MESSAGE
        lobby = None
        while isinstance(message := self._next_before_the_game(), Lobby):
            if message != lobby:
                notify(lobby := message)
        if not (
            isinstance(message, Start)
            and lobby is not None
            and lobby.you in message.players
            and list(message.players) == sorted(set(message.players))
        ):
            raise ProtocolError("the host broke the protocol: it did not start the game properly")
        self.player, self._present = lobby.you, set(message.players)
        self._timeout = message.timeout + _HEARTBEAT_SECONDS
        self._link.largest = SMALL_MESSAGE
        return message

    @property
    def tics_ready(self) -> int:
        return sum(isinstance(event, Tic) for event in self.events)

    @property
    def is_quiet(self) -> bool:
        """Whether even the relay's heartbeat is overdue."""
        return time.monotonic() - self._link.heard_at > _HEARTBEAT_SECONDS + 1

    @property
    def room(self) -> int:
        """How many more moves may be sent before another tic is taken from `events`."""
        return 0 if self.ended else LOOKAHEAD - self._unanswered - self.tics_ready

    def move(self, move: Move) -> None:
        self._unanswered += 1
        self._link.send(move)

    def report(self, checksum: int) -> None:
        self._link.send(Checksum(checksum))

    def say(self, to: Sequence[int], text: str) -> bool:
        """False if too much has been said of late."""
        allowed = self._chat.take()
        if allowed:
            self._link.send(Say(tuple(to), clipped(text, CHAT_BYTES)))
        return allowed

    def poll(self, seconds: float = 0) -> None:
        """Take in what has arrived, waiting that long for anything."""
        if self.ended:
            return
        try:
            try:
                self._fill(0 if self._inbox else seconds)
            finally:
                while self._inbox:
                    self._hear(self._inbox.popleft())
        except NetworkError as error:
            self.ended = error
            self._link.close()

    def close(self) -> None:
        self._link.send(Goodbye())
        self._link.stop_sending()
        with contextlib.suppress(NetworkError):  # Unread data would turn the close into a reset.
            deque(self._link.receive(), maxlen=0)
        self._selector.close()
        self._link.close()
        self.ended = self.ended or NetworkError("the connection was closed")

    def _greeting(self, address: Address) -> Greeting:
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

    def _next_before_the_game(self) -> Message:
        try:
            return self._next()
        except NetworkError as error:
            raise NetworkError(f"lost the host before the game began: {error}") from None

    def _next(self) -> Message:
        while not self._inbox:
            self._fill(_HEARTBEAT_SECONDS)
        return self._inbox.popleft()

    def _fill(self, seconds: float) -> None:
        """Reads before it looks at the clock, so that a stall at this end is not taken for silence."""
        self._link.flush()
        self._selector.select(seconds)
        for message in self._link.receive():
            if not (isinstance(message, Tic) or self._news.take()):
                raise ProtocolError("too many messages")
            self._inbox.append(message)
        if time.monotonic() - self._link.heard_at > self._timeout:
            raise NetworkError(f"nothing has come for {self._timeout} seconds")

    def _hear(self, message: Message) -> None:
        match message:
            case Tic(moves) if self._unanswered and len(moves) == len(self._present):
                self._unanswered -= 1
                self.late = ()
                self.events.append(message)
            case Departure(player) if player in self._present:
                self._present.remove(player)
                self.events.append(message)
            case Chat():
                self.chats.append(message)
            case Waiting(players):
                self.late = players
            case _:
                raise ProtocolError(f"{type(message).__name__} is out of place")
