"""What the host shows and plays beside the view, as an engine reports it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine


@attrs.frozen
class Status:
    """A player's state after a tic, with that tic's sounds.

    Positions are raw 16.16, and the angle is of 2**32 to a circle. `body` is the serial of the player's
    thing. `places` has those of the followed things by serial, or None for one that is gone. `scene` is
    empty, or in a finale "text", "picture", "bunny" or "cast". `music` is a track's name, such as "e1m1".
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
    pending_weapon: str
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
    edited: bool
    scene: str
    music: str
    sounds: tuple[Sound, ...]
    places: dict[int, tuple[int, int] | None]


class Sound(NamedTuple):
    """`origin` is a thing's serial, 0 for everywhere, or negative for a sector."""

    name: str
    origin: int
    x: int
    y: int


class Score(NamedTuple):
    """A player's percentages and frags, as far as they are counted; -1 is a percentage not shown yet."""

    kills: int
    items: int
    secrets: int
    frags: int
    victims: tuple[int, ...]


class Tally(NamedTuple):
    """The intermission. `tics_entering` and the seconds are -1 before their turn; `scores` is by player."""

    next_map: int
    tics: int
    tics_entering: int
    pointer_is_lit: bool
    did_secret: bool
    shows_frags: bool
    time: int
    par: int
    scores: dict[int, Score]

    @property
    def is_entering(self) -> bool:
        return self.tics_entering >= 0


class Ending(NamedTuple):
    """How far the finale has come. `Status.scene` says which of the fields count."""

    chapter: int
    letters: int
    scrolled: int
    bullet_holes: int
    cast_member: int
    sprite: int
    frame: int


def read_status(engine: Engine, player: int | None = None, followed: Sequence[int] = ()) -> Status:
    """In one call. By default of the console's player; `followed` is up to eight things' serials."""
    return decode_status(engine.program, engine.call("host_status", player, list(followed)))


def decode_status(program: Program, record: Sequence[Any]) -> Status:
    """From the plain data of the game's own Status record."""
    module = program.module
    fields = dict(zip(module("host.display").Status._fields, record, strict=True))
    fields["phase"] = module("schema").Phase(fields["phase"]).name.lower()
    for weapon in ("ready_weapon", "pending_weapon"):
        fields[weapon] = module("views").WEAPON_NAMES[fields[weapon]]
    if not fields.pop("attacked"):
        fields["attacker"] = None
    scene = module("flow.finale").Scene(fields["scene"]).name.lower()
    fields["scene"] = scene if fields["phase"] == "finale" else ""
    fields["music"] = module("music").TRACKS[fields["music"]]
    names = module("names.sfx").NAMES
    fields["sounds"] = tuple(Sound(names[number], *source) for number, *source in _rows(fields["sounds"]))
    fields["places"] = {serial: tuple(place) or None for serial, *place in _rows(fields["places"])}
    return Status(**fields)


def _rows(text: bytes) -> list[list[int]]:
    return [[int(word) for word in row.split()] for row in text.split(b";")[:-1]]


def read_tally(engine: Engine) -> Tally:
    *common, scores = engine.call("host_tally")
    by_player = {player: Score._make(score) for player, score in enumerate(scores) if score}
    return Tally._make([*common, by_player])


def read_ending(engine: Engine) -> Ending:
    return Ending._make(engine.call("host_finale"))
