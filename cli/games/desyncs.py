"""doomc diff --demo: DOOM tic by tic against Firebird, a trace, an edited game or another recording."""

from __future__ import annotations

import contextlib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..engines import started_engine
from ..options import GameChoice, choose_map, load_doom
from ..terminal import Fault, UsageProblem, progress, say, working
from .demos import BuildChoice, Replayable, open_demo

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.recordings import DoomRecording
    from doomc.runtime.doom.worlds.lockstep import Lockstep
    from doomc.runtime.host.desyncs.sides import PlayedSide, Side

RANDOM_TICS = 175
RANDOM_SKILL = 4


class Comparison(NamedTuple):
    game: GameChoice
    build: BuildChoice
    tics: int | None
    debug: bool


def compare_engines(how: Comparison, demo: str) -> None:
    program, files, recording, *_ = open_demo(demo, how.game, how.build)
    _in_lockstep(program, files, [recording.inputs_only().up_to(how.tics or recording.last)], how.debug)


def compare_engines_at_random(how: Comparison, warp: str | None, seed: int) -> None:
    from doomc.runtime.doom.worlds.lockstep import random_recording

    program, files = load_doom(how.build.source), how.game.load()
    recordings = [
        random_recording(files, *level, RANDOM_SKILL, seed, how.tics or RANDOM_TICS)
        for level in _levels(files, warp)
    ]
    _in_lockstep(program, files, recordings, how.debug)


def hunt(how: Comparison, demo: str, against: str, ignored: Sequence[str], *, is_trace: bool) -> None:
    from doomc.runtime.host.desyncs.report import Report
    from doomc.runtime.host.desyncs.sides import Hunt, PlayedSide
    from doomc.runtime.host.desyncs.traces import KINDS

    if unknown := [name for name in ignored if name.partition(".")[0] not in KINDS]:
        raise UsageProblem(
            f"--ignore {unknown[0]}: give one of {', '.join(KINDS)}, or a field like mobj.tics"
        )
    own = open_demo(demo, how.game, how.build)
    with working("Loading the game"):
        expected, tested = _sides(how, demo, own, against, is_trace)
    if isinstance(expected, PlayedSide):
        viewers = {
            side.timeline.recording.beginnings[0].settings.console_player for side in (expected, tested)
        }
        # Each player hears some sounds alone, and starts a level with only their own view unset.
        ignored = [*ignored, "sounds", "player.viewz"] if len(viewers) > 1 else ignored
    count = 1 + min(how.tics or own.recording.last, own.recording.last)
    search = Hunt(expected, tested, ignored)
    with progress(demo, count) as advance:
        for _ in itertools.islice(search.run(), count if count <= own.recording.last else None):
            advance()
    if search.desync is None:
        rest = f", and then {search.ended} ends" if search.ended else ""
        say(f"ok {demo}: {search.equal - 1:,} tics equal in {expected.name} and {tested.name}{rest}")
        return
    say(f"DIFFERENT at tic {search.desync.tic} of {demo}")
    report = Report((expected, tested), search.desync)
    say("\n".join(report.lines()))
    if how.debug:
        report.debug()
    raise Fault(f"{expected.name} and {tested.name} differ at tic {search.desync.tic}")


def _sides(
    how: Comparison, demo: str, own: Replayable, against: str, is_trace: bool
) -> tuple[Side, PlayedSide]:
    from doomc.codegen.frontend.python.program.loading import load_program
    from doomc.runtime.host.desyncs import traces
    from doomc.runtime.host.desyncs.sides import PlayedSide, TraceSide

    program, files, recording, *_ = own
    path = Path(against)
    if is_trace or traces.is_trace(path):
        return TraceSide("the trace", path), PlayedSide("doomc", program, files, recording)
    if path.is_dir() or path.suffix == ".py":
        root = path / "doom" if (path / "doom" / "__init__.py").is_file() else path
        is_game = (root / "flow").is_dir()
        edited = load_doom(root) if is_game else load_program(program.root, (*program.mods, root))
        inputs = recording.inputs_only()
        return (
            PlayedSide("the original", program, files, inputs),
            PlayedSide("the copy" if is_game else "the mod", edited, files, inputs),
        )
    other = open_demo(against, how.game, how.build)
    names = (demo, against) if demo != against else ("the first", "the second")
    return PlayedSide(names[0], program, files, recording), PlayedSide(names[1], *other[:3])


def _levels(files: GameFiles, warp: str | None) -> list[tuple[int, int]]:
    if warp is not None:
        return [choose_map(files, warp)]
    levels = []
    for name in files.wads.map_names:
        # A WAD may hold maps that this game can't start on.
        with contextlib.suppress(UsageProblem):
            levels.append(choose_map(files, name))
    return levels


def _in_lockstep(
    program: Program, files: GameFiles, recordings: Sequence[DoomRecording], debug: bool
) -> None:
    from doomc.runtime.differential.compare import DifferenceError
    from doomc.runtime.doom.worlds.lockstep import Lockstep

    with started_engine(program, "firebird") as engine:
        with working("Loading the game"):
            lockstep = Lockstep(program, engine, "Firebird", files)
        for recording in recordings:
            try:
                with progress(recording.name, recording.last + 1) as advance:
                    for _ in lockstep.play(recording):
                        advance()
            except DifferenceError as difference:
                say("\n  ".join([f"DIFFERENT {recording.name}", *difference.lines]))
                _explain(lockstep, difference.lines[0], debug)
                raise Fault(f"Python and Firebird differ in {recording.name}") from difference
            say(f"ok {recording.name}: {recording.last:,} tics equal")


def _explain(lockstep: Lockstep, difference: str, debug: bool) -> None:
    """What the reference did in the tic that a line such as "tic 9: Mobj[3].x: ..." speaks of."""
    from doomc.runtime.host.desyncs.autopsy import Autopsy, Watched
    from doomc.runtime.host.desyncs.report import draw_lines, write_lines

    found = re.match(r"tic (\d+): ((\w+)(?:\[(-?\d+)\])?\.(\w+))?", difference)
    assert found is not None
    autopsy = Autopsy(lockstep.reference, int(found[1]))
    watched = Watched(found[3], int(found[4]) if found[4] else None, found[5]) if found[2] else None
    findings = autopsy.examine(watched)
    say("\n".join(draw_lines("Python", autopsy.program, findings.draws)))
    if watched:
        say("\n".join(write_lines("Python", found[2], findings)))
    if debug:
        autopsy.debug(findings.writes[0].step if findings.writes else 1)
