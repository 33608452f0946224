"""The host's server: it keeps the door and the lobby, and carries the referee's messages.

It has a thread of its own, so it goes on while the host's game loads a level, or after the host has quit.
"""

from __future__ import annotations

import contextlib
import hmac
import secrets
import selectors
import socket
import threading
import time
from collections.abc import Callable
from typing import Self

import attrs

from .address import Address
from .door import clipped, differences, proof
from .errors import NetworkError, ProtocolError
from .link import Allowance, Link
from .messages import (
    COLOURS,
    NAME,
    REFUSAL_BYTES,
    VERSION,
    Goodbye,
    Greeting,
    Hello,
    Identity,
    Lobby,
    Message,
    Reason,
    Refusal,
    Start,
)
from .referee import Referee

DOOR_SECONDS = 15
MOST_AT_THE_DOOR = 32
BACKLOG_BYTES = 1 << 20
_PARTING_SECONDS = 2
_POLL_SECONDS = 0.1


@attrs.define(eq=False)
class _Caller:
    """`player` is None until the caller has been let in."""

    link: Link
    origin: str
    challenge: bytes = attrs.field(factory=lambda: secrets.token_bytes(32))
    seconds_at_door: int = 0
    player: int | None = None
    records: bool = False


class Relay:
    """Listens at once, and starts the game when it has all of `start.players`.

    `host_link` is for the host's own player. `notify` is given news of callers, on the relay's thread.
    """

    def __init__(
        self,
        address: Address,
        code: str,
        identity: Identity,
        start: Start,
        host: int,
        notify: Callable[[str], None],
    ) -> None:
        self._listener = address.listen()
        self._listener.setblocking(False)
        self.address = Address(*self._listener.getsockname()[:2])
        self._code, self._identity, self._start, self._notify = code, identity, start, notify
        self._notices = Allowance(burst=20, per_second=0.2)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._callers: list[_Caller] = []
        self._dismissed: list[Link] = []
        self._referee: Referee | None = None
        self._stopping = False
        ours, theirs = socket.socketpair()
        self.host_link = Link(theirs)
        self._add(_Caller(Link(ours), "the host", player=host))
        self._thread = threading.Thread(target=self._serve, name="relay", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def playing(self) -> list[int]:
        """Who is in the game, once it has started."""
        return list(self._referee.players) if self._referee and self._thread.is_alive() else []

    def close(self) -> None:
        """First gives a last player the time to hear that the others have left."""
        self.host_link.close()
        if 0 < len(self.playing) <= 2:
            self._thread.join(_PARTING_SECONDS)
        self._stopping = True
        self._thread.join()

    def _serve(self) -> None:
        with contextlib.ExitStack() as stack:
            stack.callback(self._close_all)
            next_second = time.monotonic()
            while not self._stopping and (self._referee is None or self._referee.players):
                for key, _ in self._selector.select(_POLL_SECONDS):
                    if key.data is None:
                        self._accept()
                    elif key.data in self._callers:
                        self._read(key.data)
                if time.monotonic() >= next_second:
                    next_second = time.monotonic() + 1
                    self._second_passed()
                self._tidy()

    def _accept(self) -> None:
        try:
            connection, (origin, *_) = self._listener.accept()
        except OSError:  # The caller has gone already.
            return
        strangers = [caller for caller in self._callers if caller.player is None]
        if len(strangers) >= MOST_AT_THE_DOOR:
            # The oldest from the busiest address, so that nobody can block the door.
            origins = [caller.origin for caller in strangers]
            self._hang_up(max(strangers, key=lambda caller: origins.count(caller.origin)))
        caller = _Caller(Link(connection), origin)
        self._add(caller)
        caller.link.send(Greeting(NAME, VERSION, caller.challenge))

    def _read(self, caller: _Caller) -> None:
        try:
            for message in caller.link.receive():
                if caller.player is None and isinstance(message, Hello):
                    self._answer(caller, message)
                elif caller.player is not None and self._referee:
                    if caller.player in self._referee.players:
                        self._referee.hear(caller.player, message)
                elif isinstance(message, Goodbye):
                    self._hang_up(caller)
                else:
                    raise ProtocolError(f"{type(message).__name__} is out of place")
                if caller not in self._callers:
                    return
        except ProtocolError as error:
            self._tell(f"Hung up on {caller.origin}: {error}")
            self._hang_up(caller, Reason.BROKE_PROTOCOL)
        except NetworkError:
            self._hang_up(caller)

    def _answer(self, caller: _Caller, hello: Hello) -> None:
        free = [each for each in self._start.players if each not in self._seated()]
        suitable = [each for each in free if each in hello.wishes or not hello.wishes]
        if not hmac.compare_digest(hello.proof, proof(self._code, caller.challenge)):
            objection = "the code is wrong"
        elif self._referee:
            objection = "the game has already started"
        elif not suitable:
            objection = f"that colour is not free: take {' or '.join(COLOURS[each].lower() for each in free)}"
        else:
            objection = "; ".join(differences(self._identity, hello.identity))
        if objection:
            self._tell(f"Refused {caller.origin}: {objection}")
            caller.link.send(Refusal(clipped(objection, REFUSAL_BYTES)))
            self._hang_up(caller)
            return
        caller.player, caller.records = suitable[0], hello.records
        self._tell(f"{COLOURS[caller.player]} has joined from {caller.origin}")
        self._announce_lobby()
        if len(free) == 1:
            self._begin()

    def _begin(self) -> None:
        coarse = self._start.coarse_turns or any(caller.records for caller in self._callers)
        start = self._start._replace(coarse_turns=coarse)
        self._referee = Referee(start, self._send)
        for player in start.players:
            self._send(player, start)

    def _second_passed(self) -> None:
        for caller in list(self._callers):
            caller.seconds_at_door += caller.player is None
            if caller.seconds_at_door > DOOR_SECONDS:
                self._hang_up(caller)
        if self._referee:
            self._referee.second_passed()
        else:
            self._announce_lobby()

    def _tidy(self) -> None:
        """Part with those whom the referee has dismissed, and send on what could not be sent at once."""
        for player, caller in self._seated().items():
            caller.link.flush()
            if self._referee and player not in self._referee.players:
                self._forget(caller)
                caller.link.stop_sending()
                self._dismissed.append(caller.link)
            elif caller.link.backlog > BACKLOG_BYTES + len(self._start.save):
                self._hang_up(caller, Reason.SILENT)
            else:
                events = selectors.EVENT_READ | selectors.EVENT_WRITE * bool(caller.link.backlog)
                self._selector.modify(caller.link.socket, events, caller)

    def _hang_up(self, caller: _Caller, reason: Reason = Reason.LOST) -> None:
        if self._referee and caller.player is not None and caller.player in self._referee.players:
            self._referee.drop(caller.player, reason)
        self._forget(caller)
        caller.link.close()
        if caller.player is not None and not self._referee:
            self._tell(f"{COLOURS[caller.player]} has left")
            self._announce_lobby()

    def _announce_lobby(self) -> None:
        seated = self._seated()
        for player, caller in seated.items():
            caller.link.send(Lobby(player, len(self._start.players) - len(seated)))

    def _send(self, player: int, message: Message) -> None:
        self._seated()[player].link.send(message)

    def _seated(self) -> dict[int, _Caller]:
        return {caller.player: caller for caller in self._callers if caller.player is not None}

    def _tell(self, news: str) -> None:
        """Strangers must not be able to flood the terminal either."""
        if self._notices.take():
            self._notify(news)

    def _add(self, caller: _Caller) -> None:
        self._callers.append(caller)
        self._selector.register(caller.link.socket, selectors.EVENT_READ, caller)

    def _forget(self, caller: _Caller) -> None:
        self._callers.remove(caller)
        self._selector.unregister(caller.link.socket)

    def _close_all(self) -> None:
        for link in (*self._dismissed, *(caller.link for caller in self._callers)):
            link.close()
        self._selector.close()
        self._listener.close()
