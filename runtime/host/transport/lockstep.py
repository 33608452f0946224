"""One player's copy of a network game: it sends their commands, and applies what the relay decides."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Generic

from .. import saves
from ..protocol import C, Game, S, Session
from .client import Client
from .errors import ProtocolError
from .messages import CHECKSUM_INTERVAL, NO_SAVE, Disconnect, Move, Reason, Start, Tic
from .time_sync import TimeSync

RESCUE = "rescue"
"""The slot in which a game is saved when its connection is lost."""
DESCRIPTION = "Net game"
_DISCONNECTS = {
    Reason.QUIT: "has left the game",
    Reason.CONNECTION_LOST: "has lost the connection",
    Reason.TIMED_OUT: "fell silent, and was dropped",
    Reason.PROTOCOL_ERROR: "broke the protocol, and was dropped",
    Reason.DESYNC: "is out of step, and was dropped",
}


def save_path(game: Game[C, S], slot: int | str) -> Path:
    """Any player can make all the others save, so network games have slots of their own."""
    return saves.slot_path(game, 0).with_name(f"net-{slot}.save")


def encode_settings(settings: S) -> bytes:
    return json.dumps(settings.to_json()).encode()


class Lockstep(Generic[C, S]):
    """Call `begin`. Then, until `is_alone`: `send_moves`, `next_commands`, run that tic, and `after_tic`."""

    def __init__(self, session: Session[C, S], client: Client, start: Start) -> None:
        self.session, self.client, self.start = session, client, start
        self.tics = 0
        self.notices: deque[str] = deque()
        """What the player has yet to be told."""
        self.is_alone = False
        """The other players or the connection are gone, so this is now a game of one."""
        self.was_cut_off = False
        self.desync_tic: int | None = None
        """The first tic at which anyone's checksum differed."""
        self.on_desync: Callable[[], None] = lambda: None
        """Every player calls it at the same tic, before anyone is dropped for the first desync."""
        self._inputs = session.game.inputs
        self._filter = client.rules.command_filter(start.records_demo)
        self._time_sync = TimeSync()
        self._own_save_request = NO_SAVE
        self._save_requests: list[int] = []
        self._descriptions: dict[int, str] = {}
        self._next_save_tic = 0

    def begin(self) -> None:
        """Start the game. Raises `BadFileError` or `ProtocolError` if the host's save or settings are bad."""
        if self.start.save:
            self._restore_hosts_save()
        else:
            self.session.start(self._hosts_settings().with_players(self.start.players, self.client.player))
        if self.session.edits is not None:
            self.session.edits.forbid()
        self.client.send_checksum(self.session.checksum())
        self.session.engine.commit()

    def send_moves(self, tics_due: int, next_command: Callable[[], C]) -> None:
        """Send the local player's commands for the tics that the clock says are due."""
        self.client.poll()
        for _ in range(min(self._time_sync.moves_due(tics_due), self.client.moves_allowed)):
            command = self._filter(self._inputs.pack(next_command()))
            self.client.send_move(Move(command, self._own_save_request))
            self._own_save_request = NO_SAVE

    def next_commands(self) -> list[C] | None:
        """Those of the next tic, if it has arrived. Whoever left before it is first taken out of the game."""
        events = self.client.events
        while events and not self.is_alone:
            event = events.popleft()
            if isinstance(event, Tic):
                self._time_sync.record(event.queued)
                self._save_requests = [move.save_slot for move in event.moves if move.save_slot != NO_SAVE]
                return self._inputs.unpack(b"".join(move.command for move in event.moves))
            self._disconnect(event)
        if self.client.error and not self.is_alone:
            self._cut_off(f"Lost the host at tic {self.tics}: {self.client.error}")
        return None

    def after_tic(self) -> None:
        self.tics += 1
        if self.tics % CHECKSUM_INTERVAL == 0:
            self.client.send_checksum(self.session.checksum())
        # At most one save a second, or a player could keep the others' disks busy.
        if self._save_requests and self.tics >= self._next_save_tic:
            self._next_save_tic = self.tics + self._inputs.tic_rate
            slot = self._save_requests[0]
            if self._save(slot, self._descriptions.pop(slot, DESCRIPTION)):
                self.notices.append(f"Saved in network slot {slot}")

    def request_save(self, slot: int, description: str = DESCRIPTION) -> None:
        """Have every player save, after the tic that carries the request."""
        self._own_save_request, self._descriptions[slot] = slot, description

    def _hosts_settings(self) -> S:
        try:
            return self._inputs.settings_from_json(json.loads(self.start.settings))
        except (ValueError, RecursionError) as error:
            raise ProtocolError(f"the host broke the protocol: {error}") from None

    def _restore_hosts_save(self) -> None:
        state = saves.Save.from_bytes(self.session.game, self.start.save, "the host's save").state
        saved_players, players = set(state.settings.players), set(self.start.players)
        if not players <= saved_players:
            raise ProtocolError("the host broke the protocol: its save lacks a player")
        self.session.restore(state.seen_by(self.client.player))
        for absent in sorted(saved_players - players):
            self.session.drop(absent)

    def _disconnect(self, disconnect: Disconnect) -> None:
        player, reason, desync_tic = disconnect
        if reason is Reason.DESYNC and self.desync_tic is None:
            self.desync_tic = desync_tic
            self.on_desync()
        notice = f"{self.client.rules.player_name(player)} {_DISCONNECTS[reason]} at tic {self.tics}"
        if player == self.client.player:
            self._cut_off(f"{notice}: that is you")
            return
        self.notices.append(notice)
        self.session.drop(player)
        if len(self.session.settings.players) == 1:
            self._continue_alone()

    def _cut_off(self, notice: str) -> None:
        self.was_cut_off = True
        if self._save(RESCUE, DESCRIPTION):
            notice += f". To host the game from there, add: --host --loadgame {RESCUE}"
        self.notices.append(notice)
        for player in self.session.settings.players:
            if player != self.client.player:
                self.session.drop(player)
        self._continue_alone()

    def _continue_alone(self) -> None:
        self.is_alone = True
        self.client.close()

    def _save(self, slot: int | str, description: str) -> bool:
        try:
            saves.save(self.session, save_path(self.session.game, slot), description)
        except OSError as error:
            self.notices.append(f"The game was not saved: {error.strerror}")
            return False
        return True
