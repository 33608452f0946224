"""What the host shows and plays beside the view, as an engine reports it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from doomc.codegen.program import Program
from doomc.runtime.engine import Engine

from .files import Edition, GameFiles


@attrs.frozen
class Status:
    """A player's state after a tic, with that tic's sounds.

    Positions are raw 16.16, and the angle is of 2**32 to a circle. `body` is the serial of the player's
    thing. `places` has those of the followed things that still exist, by serial.
    """

    phase: str
    episode: int
    map: int
    leveltime: int
    loads: int
    paused: bool
    tic: int
    skill: int
    netgame: bool
    deathmatch: bool
    player: int
    body: int
    x: int
    y: int
    angle: int
    health: int
    armor: int
    ammo: int | None
    ammos: tuple[int, ...]
    max_ammos: tuple[int, ...]
    ready_weapon: str
    weapons: int
    cards: int
    dead: bool
    attack_down: bool
    attacker: tuple[int, int] | None
    damage_count: int
    bonus_count: int
    strength: int
    iron_feet: int
    invulnerability: int
    god_mode: bool
    message: str
    kills: int
    items: int
    secrets: int
    total_kills: int
    total_items: int
    total_secrets: int
    frags: int
    sounds: tuple[Sound, ...]
    places: dict[int, tuple[int, int]]


class Sound(NamedTuple):
    """`origin` is a thing's serial, 0 for everywhere, or negative for a sector."""

    name: str
    origin: int
    x: int
    y: int


class Tally(NamedTuple):
    """The intermission's percentages and seconds, as far as they are counted; -1 is not shown yet."""

    next_map: int
    stage: str
    kills: int
    items: int
    secrets: int
    time: int
    par: int


class Finale(NamedTuple):
    """A text by its name in a BEX [STRINGS] block, the flat behind it, and the tics spent in the stage."""

    text: str
    flat: str
    stage: str
    tics: int


_EPISODE_FLATS = ("FLOOR4_8", "SFLR6_1", "MFLR8_4", "MFLR8_3")
_STORY_FLATS = {6: "SLIME16", 11: "RROCK14", 20: "RROCK07", 30: "RROCK17", 15: "RROCK13", 31: "RROCK19"}
_STORY_LETTERS = {Edition.TNT: "T", Edition.PLUTONIA: "P"}


def read_status(engine: Engine, player: int | None = None, followed: Sequence[int] = ()) -> Status:
    """In one call. By default of the console's player; `followed` is up to eight things' serials."""
    return decode_status(engine.program, engine.call("host_status", player, list(followed)))


def decode_status(program: Program, record: Sequence[Any]) -> Status:
    """From the plain data of the game's own Status record."""
    module = program.module
    fields = dict(zip(module("host.display").Status._fields, record, strict=True))
    fields["phase"] = module("schema").Phase(fields["phase"]).name.lower()
    fields["ready_weapon"] = module("views").WEAPON_NAMES[fields["ready_weapon"]]
    if not fields.pop("attacked"):
        fields["attacker"] = None
    names = module("names.sfx").NAMES
    fields["sounds"] = tuple(Sound(names[number], *source) for number, *source in _rows(fields["sounds"]))
    fields["places"] = {serial: (x, y) for serial, x, y in _rows(fields["places"])}
    return Status(**fields)


def _rows(text: bytes) -> list[list[int]]:
    return [[int(word) for word in row.split()] for row in text.split(b";")[:-1]]


def read_tally(engine: Engine) -> Tally:
    next_map, entering, *figures = engine.call("host_tally")
    return Tally(next_map, "entering" if entering else "counting", *figures)


def read_finale(engine: Engine, files: GameFiles) -> Finale:
    """The text screen being shown. When an episode's picture follows its text is up to the host."""
    episode, number, cast_call, tics = engine.call("host_finale")
    stage = "cast" if cast_call else "text"
    if files.edition.episodic:
        episode = min(max(episode, 1), len(_EPISODE_FLATS))
        return Finale(f"E{episode}TEXT", _EPISODE_FLATS[episode - 1], stage, tics)
    number = number if number in _STORY_FLATS else 30
    text = f"{_STORY_LETTERS.get(files.edition, 'C')}{list(_STORY_FLATS).index(number) + 1}TEXT"
    return Finale(text, _STORY_FLATS[number], stage, tics)
