"""Puts the players' moves into tics. It alone decides what each tic holds, and who has left before it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

import attrs

from .errors import ProtocolError
from .messages import (
    CHECKSUM_INTERVAL,
    LOOKAHEAD,
    Chat,
    Checksum,
    Disconnect,
    Goodbye,
    Message,
    Move,
    Reason,
    Say,
    Start,
    Tic,
    Waiting,
)
from .rate_limit import TokenBucket
from .rules import NetworkRules

LOADING_SECONDS = 120
"""The timeout for the first tic is at least this, as players are still loading the game."""
CHAT_BURST, CHATS_PER_SECOND = 20, 2


@attrs.define
class _Player:
    moves: deque[Move] = attrs.Factory(deque)
    checksums: deque[int] = attrs.Factory(deque)
    chat_limit: TokenBucket = attrs.Factory(lambda: TokenBucket(CHAT_BURST, CHATS_PER_SECOND))


class Sequencer:
    """The relay's logic once a game has started, without its sockets.

    How much a player may send depends on how many tics have been made, so nobody can flood it.
    """

    def __init__(self, start: Start, rules: NetworkRules, send: Callable[[int, Message], None]) -> None:
        self.players = {number: _Player() for number in start.players}
        self._start, self._rules, self._send = start, rules, send
        self._tics = 0
        self._comparisons = 0
        self._seconds_waited = 0

    def receive(self, number: int, message: Message) -> None:
        """Raises `ProtocolError` if that player may not send this now."""
        player = self.players[number]
        next_checksum_tic = (self._comparisons + len(player.checksums)) * CHECKSUM_INTERVAL
        match message:
            case Move(command):
                if len(player.moves) >= LOOKAHEAD:
                    raise ProtocolError("too many moves")
                if self._tics + len(player.moves) >= next_checksum_tic + LOOKAHEAD:
                    raise ProtocolError("a checksum is missing")
                self._rules.check_command(command, self._start.records_demo)
                player.moves.append(message)
            case Checksum(value):
                if next_checksum_tic > self._tics:
                    raise ProtocolError("too many checksums")
                player.checksums.append(value)
            case Say(to, text):
                if not player.chat_limit.take():
                    raise ProtocolError("too much chat")
                for listener in self.players.keys() & set(to) - {number}:
                    self._send(listener, Chat(number, text))
            case Goodbye():
                self._remove(Disconnect(number, Reason.QUIT))
            case _:
                raise ProtocolError(f"{type(message).__name__} is out of place")
        self._advance()

    def drop(self, number: int, reason: Reason) -> None:
        self._remove(Disconnect(number, reason))
        self._advance()

    def second_passed(self) -> None:
        """Timeouts count these calls, not the clock, so that a stall of the relay itself drops nobody."""
        self._seconds_waited += 1
        late = tuple(number for number, player in self.players.items() if not player.moves)
        timeout = self._start.timeout if self._tics else max(self._start.timeout, LOADING_SECONDS)
        if self._seconds_waited > timeout:
            for number in late:
                self._remove(Disconnect(number, Reason.TIMED_OUT))
            self._advance()
        elif self._seconds_waited > 1:
            for number in self.players:
                self._send(number, Waiting(late))

    def _advance(self) -> None:
        while self.players and all(player.checksums for player in self.players.values()):
            self._compare_checksums()
        while self.players and all(player.moves for player in self.players.values()):
            moves = tuple(player.moves.popleft() for player in self.players.values())
            self._tics += 1
            self._seconds_waited = 0
            for number, player in self.players.items():
                self._send(number, Tic(moves, len(player.moves)))

    def _compare_checksums(self) -> None:
        """Drop those who differ from the majority. In a tie, the lowest-numbered player's side stays."""
        reported = {number: player.checksums.popleft() for number, player in self.players.items()}
        values = list(reported.values())
        majority = max(values, key=values.count)
        for number, value in reported.items():
            if value != majority:
                self._remove(Disconnect(number, Reason.DESYNC, self._comparisons * CHECKSUM_INTERVAL))
        self._comparisons += 1

    def _remove(self, disconnect: Disconnect) -> None:
        for number in self.players:
            self._send(number, disconnect)
        del self.players[disconnect.player]
