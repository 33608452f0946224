"""DEMO, which is an .lmp file, a lump or a recording, and the build of the game that replays it."""

from __future__ import annotations

import functools
import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import attrs
import click

from .. import options
from ..options import Function, GameChoice
from ..terminal import UsageProblem, warn

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.recordings import DoomRecording
    from doomc.runtime.host.protocol import C, S
    from doomc.runtime.host.recordings.log import Origin, RecordingFile
    from doomc.runtime.host.recordings.timeline import Timeline


class BuildChoice(NamedTuple):
    """Which game replays a recording. With none of these, and no mod, the one that it keeps."""

    source: Path | None = None
    current: bool = False
    trust: bool = False


class Replayable(NamedTuple):
    """`digest` identifies the recording's contents, and `game` is what gave the `files`."""

    program: Program
    files: GameFiles
    recording: DoomRecording
    digest: str
    game: GameChoice


def trust_options(command: Function) -> Function:
    """Add --current and --trust, which reach the command with its `source` as one `build: BuildChoice`."""

    @click.option("--current", is_flag=True, help="Replay a recording with this game, not the one it keeps.")
    @click.option("--trust", is_flag=True, help="Run the game that someone else's recording keeps.")
    @functools.wraps(command)
    def gather(source: Path | None, current: bool, trust: bool, **rest: Any) -> Any:
        return command(build=BuildChoice(source, current, trust), **rest)

    return gather


def open_demo(name: str, game: GameChoice, build: BuildChoice, timer: int = 0) -> Replayable:
    """`timer` is for an .lmp file. A recording has its own."""
    from doomc.runtime.doom.recordings import recording_of_demo
    from doomc.runtime.host.recordings import library

    path = library.find(name)
    if path is not None:
        return _open_recording(path, game, build)
    files = game.load()
    demo = attrs.evolve(files.demo(name), timer=timer)
    recording = recording_of_demo(demo, files, name)
    digest = hashlib.sha256(ascii(demo).encode() + demo.body).hexdigest()
    return Replayable(options.load_doom(build.source), files, recording, digest, game)


def read_recording(path: Path) -> RecordingFile:
    from doomc.runtime.host.recordings.log import read_log

    found = read_log(path)
    if found.is_cut:
        warn(f"doomc: warning: {found.name} is cut short, after tic {found.last}")
    return found


def origin_of(program: Program, files: GameFiles, game: GameChoice) -> Origin:
    """For a recording of the game about to be played, whose source is hereby trusted."""
    from doomc.runtime.doom.game import DoomGame, WadChoice
    from doomc.runtime.host.recordings import log

    return log.origin_of(DoomGame(program, files, WadChoice(*game)))


def warn_of_straying(timeline: Timeline[C, S]) -> None:
    if timeline.strayed:
        tic = min(timeline.strayed)
        warn(
            f"doomc: warning: by tic {tic} the game as played had changed in a way that was not recorded;"
            " the tics just before each such snapshot may differ from what was seen"
        )


def _open_recording(path: Path, game: GameChoice, build: BuildChoice) -> Replayable:
    from doomc.codegen.frontend.python.program.loading import load_program
    from doomc.runtime.doom.saves import identity_of
    from doomc.runtime.doom.session import INPUTS
    from doomc.runtime.host.recordings.sources import GameSource

    found = read_recording(path)
    name = found.name
    game = game if game.given else _recorded_game(found.origin, name)
    files = game.load()
    found.origin.identity.require(identity_of(files), name)
    kept = GameSource.unpack(found.origin.source, name)
    program = options.load_doom(build.source)
    if GameSource.of(program) != kept:
        if build.source or build.current or options.chosen_mods():
            return Replayable(
                program, files, found.decode(INPUTS).inputs_only(), f"inputs of {found.digest}", game
            )
        root, *mods = kept.unpacked()
        if not (build.trust or kept.is_trusted):
            raise UsageProblem(
                f"{name} keeps a build of the game that has not been played here. It is Python, and would run"
                f" with your rights; you can read it in {root.parents[1]}\n"
                "Add --trust to run it, or --current to replay the inputs with your own game."
            )
        program = load_program(root, mods)
    return Replayable(program, files, found.decode(INPUTS), found.digest, game)


def _recorded_game(origin: Origin, name: str) -> GameChoice:
    """Each file where it was or, failing that, wherever a file of its name is looked for."""
    from doomc.runtime.doom.files.iwads import locate
    from doomc.runtime.host.errors import printable

    def find(recorded: Any) -> str:
        path = Path(printable(str(recorded)))
        for place in (path, Path(name).parent / path.name, locate(path.name, path.suffix)):
            if place and os.path.isfile(place):  # noqa: PTH113 (Path's raises for a name that is too long)
                return str(place)
        raise UsageProblem(f"{name} was played with {path}; give its files with --iwad, --file and --deh")

    def find_all(key: str) -> tuple[str, ...]:
        listed = origin.files.get(key)
        return tuple(map(find, listed)) if isinstance(listed, list) else ()

    nodehlump = bool(origin.files.get("nodehlump"))
    return GameChoice(find(origin.files.get("iwad")), find_all("files"), find_all("deh"), nodehlump)
