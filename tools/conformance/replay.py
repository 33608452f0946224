"""Plays one case on one engine, in a worker process."""

import difflib
import hashlib
import resource
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from attrs import Factory, define, frozen

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.demos.statdump import statdump
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.files import GameFiles
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.interface import DoomEngine
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.firebird import FirebirdEngine

from .cases import Case, Frame
from .traces import TraceComparison

TICS_PER_REPORT = 50
NOT_IN_PLAYER_TRACES = {"mobj", "sector", "line", "sounds"}
MOST_STATDUMP_LINES = 20


@frozen
class Options:
    source: Path
    judge: Path
    pictures: Path
    modes: tuple[str, ...]
    optimise: bool
    trace_speedruns: bool


@define
class Outcome:
    case: Case
    engine: str
    tics: int = 0
    frames: int = 0
    seconds: float = 0
    faults: list[str] = Factory(list)
    notes: list[str] = Factory(list)


def run_case(case: Case, kind: str, options: Options, advance: Callable[[int], None]) -> Outcome:
    outcome = Outcome(case, kind)
    started = time.perf_counter()
    try:
        with open_engine(load_program(options.source), kind, optimise=options.optimise) as engine:
            _replay(engine, outcome, options, advance)
    except Exception:
        outcome.faults += [f"raised after tic {outcome.tics}:", *traceback.format_exc(-4).splitlines()]
    advance(case.tics - outcome.tics + outcome.tics % TICS_PER_REPORT)
    outcome.seconds = time.perf_counter() - started
    return outcome


def _replay(engine: Engine, outcome: Outcome, options: Options, advance: Callable[[int], None]) -> None:
    case = outcome.case
    files = case.load()
    is_speedrun = case.statdump is not None
    traced = options.trace_speedruns or not is_speedrun
    session = doom_session(engine.program, files, engine)
    tracer = Tracer(session.typed, players_only=is_speedrun)
    comparison = TraceComparison(options.judge, case.trace, NOT_IN_PLAYER_TRACES if is_speedrun else set())
    frames = FrameChecker(session.typed, files, outcome, options) if case.frames and options.modes else None
    footprints = []
    for tic in session.play_demo(files.demo(case.demo)):
        outcome.tics = tic
        if tic and tic % TICS_PER_REPORT == 0:
            advance(TICS_PER_REPORT)
        if traced and (found := comparison.differences(tic, tracer.record(tic))):
            outcome.faults += found
            return
        if frames:
            frames.check(tic)
        if is_speedrun and tic and tic % (case.tics // 4) == 0:
            footprints.append(_footprint(engine))
    if traced:
        outcome.faults += comparison.leftover()
    if case.statdump:
        expected, ours = case.statdump.read_text().splitlines(True), statdump(session.typed).splitlines(True)
        changes = difflib.unified_diff(expected, ours, "expected.txt", "ours", n=4)
        outcome.faults += [line.rstrip() for line in changes][:MOST_STATDUMP_LINES]
        outcome.notes.append(f"after each quarter: {'; '.join(footprints)}")


def _footprint(engine: Engine) -> str:
    # Not the peak, which is that of compiling and would hide a slow growth.
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    memory = f"memory {pages * resource.getpagesize() >> 20} MiB"
    if not isinstance(engine, FirebirdEngine):
        return memory
    return f"{memory}, database {Path(engine.database.location).stat().st_size >> 20} MiB"


class FrameChecker:
    def __init__(self, engine: DoomEngine, files: GameFiles, outcome: Outcome, options: Options) -> None:
        # Imported here so that traces can be checked without the play extra.
        from doomc.runtime.doom.graphics.renderer import Renderer

        self.renderer = Renderer(engine, files)
        self.files = files
        self.outcome = outcome
        self.options = options

    def check(self, tic: int) -> None:
        for frame in self.outcome.case.frames:
            if frame.tic == tic:
                for mode in self.options.modes:
                    self._check(frame, mode)

    def _check(self, frame: Frame, mode: str) -> None:
        from doomc.runtime.doom.frames import palettes
        from doomc.runtime.host import images

        renderer, outcome = self.renderer, self.outcome
        renderer.mode, renderer.screenblocks, renderer.detail = mode, frame.screenblocks, frame.detail
        pixels = renderer.draw(self.files.demo(outcome.case.demo).console_player)
        if hashlib.sha256(pixels.tobytes()).hexdigest() == frame.digest:
            outcome.frames += 1
            return
        expected = images.read_png(frame.path)
        self.options.pictures.mkdir(parents=True, exist_ok=True)
        picture = self.options.pictures / f"{frame.path.stem}-{outcome.engine}-{mode}.png"
        images.save_difference(picture, expected, pixels, palettes(self.files)[0])
        outcome.faults.append(
            f"tic {frame.tic}, {mode}: {(expected != pixels).sum()} pixels differ: {picture}"
        )
