"""DEMO, which is a recording or one of the game's own demos, and the options that choose who replays it."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ..engines import built
from ..options import Function, chosen_mods, given
from ..terminal import UsageProblem, progress, warn
from .options import GameChoice

if TYPE_CHECKING:
    from doomc.runtime.host.protocol import C, S
    from doomc.runtime.host.recordings.opening import Replayable, ReplayOpener
    from doomc.runtime.host.recordings.timeline import Timeline


class BuildChoice(NamedTuple):
    """Which game replays a recording. With none of these, and no mod, the recording decides."""

    source: Path | None = None
    current: bool = False
    trust: bool = False


def trust_options(command: Function) -> Function:
    """Add --current and --trust, which reach the command with its `source` as one `build: BuildChoice`."""

    @click.option("--current", is_flag=True, help="Replay a recording with this game, not the one it keeps.")
    @click.option(
        "--trust", is_flag=True, help="Run the game or the mods that someone else's recording keeps."
    )
    @functools.wraps(command)
    def gather(source: Path | None, current: bool, trust: bool, **rest: Any) -> Any:
        return command(build=BuildChoice(source, current, trust), **rest)

    return gather


def warning(text: str) -> None:
    warn(f"doomc: warning: {text}")


def replay_opener(game: GameChoice, build: BuildChoice, engine: str = "firebird") -> ReplayOpener:
    from doomc.runtime import games
    from doomc.runtime.host.recordings.opening import ReplayChoice, ReplayOpener

    files = game._asdict() if game.given else None
    choice = ReplayChoice(build.source, chosen_mods(), files, build.current, build.trust)
    return ReplayOpener(games, choice, warning, progress, built if engine == "firebird" else None)


def open_demo(
    name: str, game: GameChoice, build: BuildChoice, timer: int = 0, engine: str = "firebird"
) -> Replayable:
    """`timer` is for an .lmp file. A recording has its own."""
    from doomc.runtime.doom.recordings import with_timer

    return replay_opener(game, build, engine).open(
        name, functools.partial(with_timer, timer) if timer else None
    )


def refuse_doom_options(game_name: str, *names: str) -> None:
    """Those of these options that are given must have DOOM as their game."""
    if game_name != "doom" and (used := given(*names)):
        raise UsageProblem(f"--{used[0]} is for DOOM, not for {game_name}")


def warn_of_straying(timeline: Timeline[C, S]) -> None:
    if timeline.strayed:
        warning(
            f"at tic {min(timeline.strayed)} the replay's checksum is not the recording's: the game was"
            " changed in a way that was not recorded, or this doomc plays it differently. The replay goes on"
            " from the recording's snapshots, so the tics just before each may differ from what was seen"
        )
