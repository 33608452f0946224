"""A game being played in an engine: commands go in, and what the host shows and plays comes out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from doomc.runtime.engine import Engine

from .files import BadFileError, Demo, Edition, GameFiles
from .loader import load_game, load_map


class Command(NamedTuple):
    """What a player does in one tic. `turn` is in 65,536ths of a circle, to the left."""

    forward: int = 0
    side: int = 0
    turn: int = 0
    buttons: int = 0


@attrs.frozen
class Settings:
    """How a game starts. Skills run from 1 to 5; `deathmatch` is 2 for altdeath."""

    episode: int = 1
    map: int = 1
    skill: int = 3
    players: tuple[int, ...] = (0,)
    deathmatch: int = 0
    fast: bool = False
    respawn: bool = False
    no_monsters: bool = False
    console_player: int = 0


@attrs.frozen
class Status:
    """The console player's state. Positions are raw 16.16, and the angle is of 2**32 to a circle."""

    phase: str
    episode: int
    map: int
    leveltime: int
    loads: int
    paused: bool
    sound_count: int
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


class Session:
    """Plays a game's files in an engine, loading each map when it is first needed."""

    def __init__(
        self, engine: Engine, files: GameFiles, *, graphics: bool = False, load: bool = True
    ) -> None:
        self.engine = engine
        self.files = files
        self.settings = Settings()
        if load:
            load_game(engine, files, graphics=graphics)

    def start(self, settings: Settings) -> None:
        """Start a game. Raises `BadFileError` if the files lack its map."""
        name = self.files.map_name(settings.episode, settings.map)
        if name not in self.files.wads.map_names:
            raise BadFileError(f"the game has no map {name}")
        self._call_loading_maps(
            "new_game",
            settings.episode,
            settings.map,
            settings.skill,
            sum(1 << player for player in settings.players),
            settings.deathmatch,
            settings.fast,
            settings.respawn,
            settings.no_monsters,
            settings.console_player,
        )
        self.settings = settings

    def start_demo(self, demo: Demo) -> None:
        """Start the game that a demo's header describes, with its map brought into range as in vanilla."""
        episode, number = max(demo.episode, 1), max(demo.map, 1)
        if self.files.edition.episodic:
            last_episode = {Edition.SHAREWARE: 1, Edition.REGISTERED: 3}.get(self.files.edition, episode)
            episode, number = min(episode, last_episode), min(number, 9)
        settings = Settings(
            episode=episode,
            map=number,
            skill=demo.skill + 1,
            players=tuple(player for player, present in enumerate(demo.in_game) if present),
            deathmatch=demo.deathmatch,
            fast=bool(demo.fast),
            respawn=bool(demo.respawn),
            no_monsters=bool(demo.nomonsters),
            console_player=demo.console_player,
        )
        self.start(settings)

    def tic(self, commands: Sequence[Sequence[int]]) -> None:
        """Run one tic, given a command for each player in the game. The caller commits."""
        by_player = dict(zip(self.settings.players, commands, strict=True))
        own = by_player.pop(self.settings.console_player)
        for player, command in by_player.items():
            if any(command):
                self.engine.call("command", player, *command)
        self._call_loading_maps("tic", *own)

    def play_demo(self, demo: Demo) -> Iterator[int]:
        """Start a demo and yield 0; then run and commit each tic, and yield its number."""
        self.start_demo(demo)
        self.engine.commit()
        yield 0
        for number, commands in enumerate(demo, 1):
            self.tic(commands)
            self.engine.commit()
            yield number

    def status(self) -> Status:
        module = self.engine.program.module
        fields = dict(
            zip(module("host.display").Status._fields, self.engine.call("host_status"), strict=True)
        )
        fields["phase"] = module("schema").Phase(fields["phase"]).name.lower()
        fields["ready_weapon"] = module("views").WEAPON_NAMES[fields["ready_weapon"]]
        if not fields.pop("attacked"):
            fields["attacker"] = None
        return Status(**fields)

    def sounds(self) -> list[Sound]:
        """The sounds that the last tic started. `Status.sound_count` says whether there are any."""
        names = self.engine.program.module("names.sfx").NAMES
        return [
            Sound(names[row["sound"]], row["origin"], row["x"], row["y"]) for row in self.engine.rows("Sound")
        ]

    def intermission(self) -> Tally:
        next_map, entering, *figures = self.engine.call("host_tally")
        return Tally(next_map, "entering" if entering else "counting", *figures)

    def finale(self) -> Finale:
        """The text screen being shown. When an episode's picture follows its text is up to the host."""
        episode, number, cast_call, tics = self.engine.call("host_finale")
        stage = "cast" if cast_call else "text"
        if self.files.edition.episodic:
            episode = min(max(episode, 1), len(_EPISODE_FLATS))
            return Finale(f"E{episode}TEXT", _EPISODE_FLATS[episode - 1], stage, tics)
        number = number if number in _STORY_FLATS else 30
        text = f"{_STORY_LETTERS.get(self.files.edition, 'C')}{list(_STORY_FLATS).index(number) + 1}TEXT"
        return Finale(text, _STORY_FLATS[number], stage, tics)

    def _call_loading_maps(self, routine: str, *arguments: Any) -> None:
        missing = self.engine.call(routine, *arguments)
        if missing is not None:
            load_map(self.engine, self.files, missing)
            self.engine.call(routine, *arguments)
