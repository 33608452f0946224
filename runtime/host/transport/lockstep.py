"""One player's copy of a network game: it sends their moves, and applies what the relay decides."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from doomc.dsl import i16
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.doom.session import Command, DoomSession, Settings

from .. import saves
from .errors import ProtocolError
from .lead import Lead
from .messages import CHECK_EVERY, COARSE_TURN, COLOURS, Departure, Move, Reason, Start, Tic
from .peer import Peer

RESCUE = "rescue"
"""The slot for a game whose connection was lost."""
DESCRIPTION = "Net game"
_FASTEST = 127
_DEPARTURES = {
    Reason.LEFT: "has left the game",
    Reason.LOST: "has lost the connection",
    Reason.SILENT: "fell silent, and was dropped",
    Reason.BROKE_PROTOCOL: "broke the protocol, and was dropped",
    Reason.OUT_OF_STEP: "is out of step, and was dropped",
}


def save_path(game: DoomGame, slot: int | str) -> Path:
    """Any player can make all the others save, so network games have slots of their own."""
    return saves.slot_path(game, 0).with_name(f"net-{slot}.save")


class Lockstep:
    """It is done once the player `is_alone`, as the others or the connection are gone.

    `news` is for the player to be told. `out_of_step` is the first tic at which a checksum differed, and
    `keep_evidence` is called when that is learnt, at the same tic by everyone.
    """

    def __init__(self, session: DoomSession, peer: Peer, start: Start) -> None:
        self.session, self.peer, self.start = session, peer, start
        self.tics = 0
        self.news: deque[str] = deque()
        self.is_alone = False
        self.was_cut_off = False
        self.out_of_step: int | None = None
        self.keep_evidence: Callable[[], None] = lambda: None
        self._bits = session.game.program.module("names.bt")
        self._lead = Lead()
        self._turn_owed = 0
        self._wanted_save: int | None = None
        self._descriptions: dict[int, str] = {}
        self._saved_at = -CHECK_EVERY

    def begin(self) -> None:
        """Start the game. Raises `BadFileError` if the host's save or map won't do."""
        session, start, player = self.session, self.start, self.peer.player
        if start.save:
            state = saves.Save.from_bytes(session.game, start.save, "the host's save").state
            if not set(start.players) <= set(state.settings.players):
                raise ProtocolError("the host broke the protocol: its save lacks a player")
            session.restore(state.seen_by(player))
            for absent in sorted(set(state.settings.players) - set(start.players)):
                session.drop(absent)
        else:
            session.start(Settings(**start.rules._asdict(), players=start.players, console_player=player))
        session.edits.forbid()
        self.peer.report(session.checksum())
        session.engine.commit()

    def offer(self, beats: int, make_command: Callable[[], Command]) -> None:
        """Send the moves that are due for so many beats of the clock."""
        self.peer.poll()
        for _ in range(min(self._lead.moves_due(beats), self.peer.room)):
            forward, side, turn, buttons = self._with_request(make_command())
            self.peer.move(Move(_limited(forward), _limited(side), self._rounded(turn), buttons))

    def next_commands(self) -> list[Command] | None:
        """Those of the next tic, if it has come. Whoever left before it is taken out of the game first."""
        events = self.peer.events
        while events and not self.is_alone:
            event = events.popleft()
            if isinstance(event, Tic):
                self._lead.note(event.spare)
                return [Command(*move) for move in event.moves]
            self._part_with(event)
        if self.peer.ended and not self.is_alone:
            self._cut_off(f"Lost the host at tic {self.tics}: {self.peer.ended}")
        return None

    def after_tic(self, commands: Sequence[Command]) -> None:
        self.tics += 1
        if self.tics % CHECK_EVERY == 0:
            self.peer.report(self.session.checksum())
        bits = self._bits
        for command in commands:
            if command.buttons & (bits.SPECIAL | bits.SPECIAL_MASK) == bits.SPECIAL | bits.SAVE:
                slot = (command.buttons & bits.SLOT_MASK) >> bits.SLOT_SHIFT
                # At most one a second, or a player could keep the others' disks busy.
                if slot < saves.SLOTS and self.tics >= self._saved_at + CHECK_EVERY:
                    self._saved_at = self.tics
                    if self._save(slot, self._descriptions.pop(slot, DESCRIPTION)):
                        self.news.append(f"Saved in network slot {slot}")

    def request_save(self, slot: int, description: str = DESCRIPTION) -> None:
        """Every player saves, after the tic that carries the request."""
        self._wanted_save, self._descriptions[slot] = slot, description

    def _with_request(self, command: Command) -> Command:
        slot, self._wanted_save = self._wanted_save, None
        if slot is None:
            return command
        return command._replace(buttons=self._bits.SPECIAL | self._bits.SAVE | slot << self._bits.SLOT_SHIFT)

    def _rounded(self, turn: int) -> int:
        """When anyone records a demo, all turn as coarsely as it must. The rest waits for later tics."""
        step = COARSE_TURN if self.start.coarse_turns else 1
        wanted = turn + self._turn_owed
        rounded = (wanted + step // 2) // step * step
        self._turn_owed = wanted - rounded
        return i16(rounded)

    def _part_with(self, departure: Departure) -> None:
        player, reason, checked = departure
        if reason is Reason.OUT_OF_STEP and self.out_of_step is None:
            self.out_of_step = checked
            self.keep_evidence()
        news = f"{COLOURS[player]} {_DEPARTURES[reason]} at tic {self.tics}"
        if player == self.peer.player:
            self._cut_off(f"{news}: that is you")
        else:
            self.news.append(news)
            self.session.drop(player)
            if len(self.session.settings.players) == 1:
                self._go_alone()

    def _cut_off(self, news: str) -> None:
        self.was_cut_off = True
        if self._save(RESCUE, DESCRIPTION):
            news += f". To host the game from there, add: --host --loadgame {RESCUE}"
        self.news.append(news)
        for player in self.session.settings.players:
            if player != self.peer.player:
                self.session.drop(player)
        self._go_alone()

    def _go_alone(self) -> None:
        self.is_alone = True
        self.peer.close()

    def _save(self, slot: int | str, description: str) -> bool:
        try:
            saves.save(self.session, save_path(self.session.game, slot), description)
        except OSError as error:
            self.news.append(f"The game was not saved: {error.strerror}")
            return False
        return True


def _limited(speed: int) -> int:
    return max(-_FASTEST, min(speed, _FASTEST))
