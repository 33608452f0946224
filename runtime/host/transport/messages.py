"""All that a player and the relay say to each other. docs/network.md gives the order."""

from __future__ import annotations

from enum import IntEnum
from typing import Annotated, NamedTuple

from ..saves.file import SAVE_BYTES
from .wire import Between

NAME = "doomc"
VERSION = 1

COLOURS = ("Green", "Indigo", "Brown", "Red")
LOOKAHEAD = 16
"""How many moves a player may send beyond the last tic that they have run."""
CHECK_EVERY = 35
COARSE_TURN = 256
"""A demo holds only multiples of this."""
CHAT_BYTES = 80
MOST_WADS = 64
NAME_BYTES = 64
REFUSAL_BYTES = 1024
LONGEST_TIMEOUT = 3600

Byte = Annotated[int, Between(0, 255)]
Word = Annotated[int, Between(0, 2**32 - 1)]
Player = Annotated[int, Between(0, len(COLOURS) - 1)]
Players = Annotated[tuple[Player, ...], Between(0, len(COLOURS))]
Digest = Annotated[bytes, Between(32, 32)]
Speed = Annotated[int, Between(-127, 127)]  # In a demo, -128 would read as its end.
Words = Annotated[str, Between(1, CHAT_BYTES)]


class Greeting(NamedTuple):
    """Every version starts with this, laid out as here."""

    name: Annotated[str, Between(len(NAME), len(NAME))]
    version: Word
    challenge: Digest


class WadFile(NamedTuple):
    name: Annotated[str, Between(0, NAME_BYTES)]
    digest: Digest


class Identity(NamedTuple):
    """All that must be the same for two games to keep in step."""

    build: Digest
    wads: Annotated[tuple[WadFile, ...], Between(1, MOST_WADS)]
    patches: Digest
    edition: Annotated[str, Between(0, NAME_BYTES)]


class Hello(NamedTuple):
    """`wishes` are the players that the guest would be; none means any."""

    proof: Digest
    identity: Identity
    wishes: Players
    records: bool


class Refusal(NamedTuple):
    reason: Annotated[str, Between(1, REFUSAL_BYTES)]


class Lobby(NamedTuple):
    """Sent when someone comes or goes, and every second."""

    you: Player
    missing: Player


class Rules(NamedTuple):
    episode: Annotated[int, Between(0, 9)]
    map: Annotated[int, Between(0, 99)]
    skill: Annotated[int, Between(1, 5)]
    deathmatch: Annotated[int, Between(0, 2)]
    fast: bool
    respawn: bool
    no_monsters: bool
    timer: Byte


class Start(NamedTuple):
    """A `save` that is not empty takes the place of the rules."""

    players: Players
    rules: Rules
    timeout: Annotated[int, Between(1, LONGEST_TIMEOUT)]
    coarse_turns: bool = False
    save: Annotated[bytes, Between(0, SAVE_BYTES)] = b""


class Move(NamedTuple):
    """A player's command for the next tic that they have not yet sent one for."""

    forward: Speed
    side: Speed
    turn: Annotated[int, Between(-32768, 32767)]
    buttons: Byte


class Tic(NamedTuple):
    """A move for each player in the game. `spare` counts the receiver's moves that wait at the relay."""

    moves: Annotated[tuple[Move, ...], Between(1, len(COLOURS))]
    spare: Annotated[int, Between(0, LOOKAHEAD)]


class Checksum(NamedTuple):
    """Of the state at the start, and after every CHECK_EVERY tics."""

    value: Word


class Say(NamedTuple):
    to: Players
    text: Words


class Chat(NamedTuple):
    sender: Player
    text: Words


class Waiting(NamedTuple):
    """Sent every second in which no tic could be made."""

    players: Players


class Reason(IntEnum):
    LEFT = 0
    LOST = 1
    SILENT = 2
    BROKE_PROTOCOL = 3
    OUT_OF_STEP = 4


class Departure(NamedTuple):
    """The player is gone before the next `Tic`. With OUT_OF_STEP, `checked` is the tic that differed."""

    player: Player
    reason: Reason
    checked: Word = 0


class Goodbye(NamedTuple):
    pass


Message = (
    Greeting
    | Hello
    | Refusal
    | Lobby
    | Start
    | Move
    | Tic
    | Checksum
    | Say
    | Chat
    | Waiting
    | Departure
    | Goodbye
)
"""On the wire, a message's kind is its place in this list."""
