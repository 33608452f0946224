"""A game being played in an engine: commands go in, and what the host shows and plays comes out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from doomc.runtime.engines.base import Call, Engine

from .display import Status, decode_status, read_status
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
    """How a game starts. Skills run from 1 to 5; `deathmatch` is 2 for altdeath; `timer` is in minutes."""

    episode: int = 1
    map: int = 1
    skill: int = 3
    players: tuple[int, ...] = (0,)
    deathmatch: int = 0
    fast: bool = False
    respawn: bool = False
    no_monsters: bool = False
    console_player: int = 0
    timer: int = 0


def demo_settings(demo: Demo, files: GameFiles) -> Settings:
    """The game that a demo's header describes, with its map brought into range as in vanilla."""
    episode, number = max(demo.episode, 1), max(demo.map, 1)
    if files.edition.episodic:
        last_episode = {Edition.SHAREWARE: 1, Edition.REGISTERED: 3}.get(files.edition, episode)
        episode, number = min(episode, last_episode), min(number, 9)
    return Settings(
        episode=episode,
        map=number,
        skill=demo.skill + 1,
        players=tuple(player for player, present in enumerate(demo.in_game) if present),
        deathmatch=demo.deathmatch,
        fast=bool(demo.fast),
        respawn=bool(demo.respawn),
        no_monsters=bool(demo.nomonsters),
        console_player=demo.console_player,
        timer=demo.timer,
    )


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
            settings.timer,
        )
        self.settings = settings

    def start_demo(self, demo: Demo) -> None:
        self.start(demo_settings(demo, self.files))

    def tic(self, commands: Sequence[Sequence[int]], *questions: Call) -> list[Any]:
        """Run one tic, given a command for each player in the game. The caller commits.

        Returns the answers to `questions`, which are asked after it: on a server, in the same round trip.
        """
        by_player = dict(zip(self.settings.players, commands, strict=True))
        own = by_player.pop(self.settings.console_player)
        calls: list[Call] = []
        for player, (forward, side, turn, buttons) in by_player.items():
            if forward or side or turn or buttons:
                calls.append(("command", player, forward, side, turn, buttons))
        calls += [("tic", *own), *questions]
        missing, *answers = self.engine.call_together(*calls)[-1 - len(questions) :]
        if missing is not None:
            load_map(self.engine, self.files, missing)
            _, *answers = self.engine.call_together(*calls)[-1 - len(questions) :]
        return answers

    def tic_and_status(self, commands: Sequence[Sequence[int]], followed: Sequence[int] = ()) -> Status:
        """`tic`, and then the console player's `status`."""
        [record] = self.tic(commands, ("host_status", None, list(followed)))
        return decode_status(self.engine.program, record)

    def drop(self, player: int) -> None:
        """Between tics, take a player other than the console's out of the game."""
        self.engine.call("leave_game", player)
        staying = tuple(each for each in self.settings.players if each != player)
        self.settings = attrs.evolve(self.settings, players=staying)

    def play_demo(self, demo: Demo) -> Iterator[int]:
        """Start a demo and yield 0; then run and commit each tic, and yield its number."""
        self.start_demo(demo)
        self.engine.commit()
        yield 0
        for number, commands in enumerate(demo, 1):
            self.tic(commands)
            self.engine.commit()
            yield number

    def status(self, player: int | None = None, followed: Sequence[int] = ()) -> Status:
        return read_status(self.engine, player, followed)

    def _call_loading_maps(self, routine: str, *arguments: Any) -> None:
        missing = self.engine.call(routine, *arguments)
        if missing is not None:
            load_map(self.engine, self.files, missing)
            self.engine.call(routine, *arguments)
