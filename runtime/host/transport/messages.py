"""The messages between a player and the relay, each with the limits of its fields.

    relay                           player
    Greeting              ->
                          <-        Hello
    Refusal, or Lobby...  ->
    Start                 ->
                          <-        Checksum, then Move..., with a Checksum every CHECKSUM_INTERVAL tics
    Tic, Disconnect...    ->
                          <-        Goodbye

A game's commands and settings travel as bytes, in the game's own `InputFormat`.
"""

from __future__ import annotations

from enum import IntEnum
from typing import Annotated, NamedTuple

from ..saves.file import SAVE_BYTES, SLOTS
from .wire import Between

NAME = "doomc"
VERSION = 2

LOOKAHEAD = 16
"""How many moves a player may send beyond the last tic that they have run."""
CHECKSUM_INTERVAL = 35
"""In tics."""
MAX_PLAYERS = 64
MAX_FILES = 64
MAX_TIMEOUT = 3600
COMMAND_BYTES = 100
SETTINGS_BYTES = 4096
CHAT_BYTES = 80
NAME_BYTES = 64
REFUSAL_BYTES = 1024
NO_SAVE = -1

Word = Annotated[int, Between(0, 2**32 - 1)]
Player = Annotated[int, Between(0, MAX_PLAYERS - 1)]
Players = Annotated[tuple[Player, ...], Between(0, MAX_PLAYERS)]
Digest = Annotated[bytes, Between(32, 32)]
Name = Annotated[str, Between(0, NAME_BYTES)]
ChatText = Annotated[str, Between(1, CHAT_BYTES)]


class Greeting(NamedTuple):
    """Every version of the protocol starts with this, laid out as here."""

    name: Annotated[str, Between(len(NAME), len(NAME))]
    version: Word
    challenge: Digest


class DataFile(NamedTuple):
    """Files are compared by digest. The name is for messages."""

    name: Name
    digest: Digest


class Identity(NamedTuple):
    """All that must be the same for two games to stay in sync. See `GameIdentity` and `NetworkRules`."""

    game: Name
    build: Digest
    files: Annotated[tuple[DataFile, ...], Between(0, MAX_FILES)]
    rules: Digest
    edition: Name


class Hello(NamedTuple):
    """`wanted_players` are those that the guest is willing to be; none means any."""

    proof: Digest
    identity: Identity
    wanted_players: Players
    records_demo: bool


class Refusal(NamedTuple):
    reason: Annotated[str, Between(1, REFUSAL_BYTES)]


class Lobby(NamedTuple):
    """Sent when someone joins or leaves, and every second."""

    you: Player
    missing: Player


class Start(NamedTuple):
    """`settings` are JSON. A `save` that is not empty is played instead of a new game."""

    players: Players
    settings: Annotated[bytes, Between(0, SETTINGS_BYTES)]
    timeout: Annotated[int, Between(1, MAX_TIMEOUT)]
    records_demo: bool = False
    """Whether any player does. A game may then limit everyone's commands to what a demo can hold."""
    save: Annotated[bytes, Between(0, SAVE_BYTES)] = b""


class Move(NamedTuple):
    """A player's input for the first tic that they have not yet sent one for."""

    command: Annotated[bytes, Between(0, COMMAND_BYTES)]
    save_slot: Annotated[int, Between(NO_SAVE, SLOTS - 1)] = NO_SAVE
    """Asks every player to save after this tic."""


class Tic(NamedTuple):
    """A move for each player in the game. `queued` counts the receiver's moves that wait at the relay."""

    moves: Annotated[tuple[Move, ...], Between(1, MAX_PLAYERS)]
    queued: Annotated[int, Between(0, LOOKAHEAD)]


class Checksum(NamedTuple):
    """Of the state at the start, and after every CHECKSUM_INTERVAL tics."""

    value: Word


class Say(NamedTuple):
    to: Players
    text: ChatText


class Chat(NamedTuple):
    sender: Player
    text: ChatText


class Waiting(NamedTuple):
    """The players whose moves are late. Sent for every second in which no tic could be made."""

    players: Players


class Reason(IntEnum):
    QUIT = 0
    CONNECTION_LOST = 1
    TIMED_OUT = 2
    PROTOCOL_ERROR = 3
    DESYNC = 4


class Disconnect(NamedTuple):
    """The player leaves the game before the next `Tic`."""

    player: Player
    reason: Reason
    desync_tic: Word = 0
    """With DESYNC, the tic whose checksum differed."""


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
    | Disconnect
    | Goodbye
)
"""On the wire, a message's kind is its index in this list."""
