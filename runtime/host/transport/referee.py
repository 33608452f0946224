"""The relay's part in a game under way. It alone decides what each tic holds, and who has left before it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

import attrs

from .errors import ProtocolError
from .link import Allowance
from .messages import (
    CHECK_EVERY,
    COARSE_TURN,
    LOOKAHEAD,
    Chat,
    Checksum,
    Departure,
    Goodbye,
    Message,
    Move,
    Reason,
    Say,
    Start,
    Tic,
    Waiting,
)

LOADING_SECONDS = 120
"""How long the first tic may be waited for, at least."""
CHAT_BURST, CHATS_A_SECOND = 20, 2


@attrs.define
class _Player:
    moves: deque[Move] = attrs.field(factory=deque)
    checksums: deque[int] = attrs.field(factory=deque)
    chats: Allowance = attrs.field(factory=lambda: Allowance(CHAT_BURST, CHATS_A_SECOND))


class Referee:
    """Has no sockets. What a player may send is bounded by the tics made, so none can flood it."""

    def __init__(self, start: Start, send: Callable[[int, Message], None]) -> None:
        self.players = {number: _Player() for number in start.players}
        self._start = start
        self._send = send
        self._tics = 0
        self._comparisons = 0
        self._seconds_waited = 0

    def hear(self, number: int, message: Message) -> None:
        """Raises `ProtocolError` for what that player may not send now."""
        player = self.players[number]
        checks = self._comparisons + len(player.checksums)
        match message:
            case Move():
                if len(player.moves) >= LOOKAHEAD:
                    raise ProtocolError("too many moves")
                if self._tics + len(player.moves) >= checks * CHECK_EVERY + LOOKAHEAD:
                    raise ProtocolError("a checksum is missing")
                if self._start.coarse_turns and message.turn % COARSE_TURN:
                    raise ProtocolError("a turn is too fine for a demo")
                player.moves.append(message)
            case Checksum(value):
                if checks * CHECK_EVERY > self._tics:
                    raise ProtocolError("too many checksums")
                player.checksums.append(value)
            case Say(to, text):
                if not player.chats.take():
                    raise ProtocolError("too much chat")
                for listener in self.players.keys() & set(to) - {number}:
                    self._send(listener, Chat(number, text))
            case Goodbye():
                self._dismiss(Departure(number, Reason.LEFT))
            case _:
                raise ProtocolError(f"{type(message).__name__} is out of place")
        self._advance()

    def drop(self, number: int, reason: Reason) -> None:
        self._dismiss(Departure(number, reason))
        self._advance()

    def second_passed(self) -> None:
        """Waiting is counted in these calls, so a stall of the relay itself is held against nobody."""
        self._seconds_waited += 1
        late = tuple(number for number, player in self.players.items() if not player.moves)
        if self._seconds_waited > max(self._start.timeout, 0 if self._tics else LOADING_SECONDS):
            for number in late:
                self._dismiss(Departure(number, Reason.SILENT))
            self._advance()
        elif self._seconds_waited > 1:
            for number in self.players:
                self._send(number, Waiting(late))

    def _advance(self) -> None:
        while self.players and all(player.checksums for player in self.players.values()):
            self._compare()
        while self.players and all(player.moves for player in self.players.values()):
            moves = tuple(player.moves.popleft() for player in self.players.values())
            self._tics += 1
            self._seconds_waited = 0
            for number, player in self.players.items():
                self._send(number, Tic(moves, len(player.moves)))

    def _compare(self) -> None:
        """The majority is right or, in a tie, the side with the first player."""
        reported = {number: player.checksums.popleft() for number, player in self.players.items()}
        values = list(reported.values())
        right = max(values, key=values.count)
        for number, value in reported.items():
            if value != right:
                self._dismiss(Departure(number, Reason.OUT_OF_STEP, self._comparisons * CHECK_EVERY))
        self._comparisons += 1

    def _dismiss(self, departure: Departure) -> None:
        for number in self.players:
            self._send(number, departure)
        del self.players[departure.player]
