"""doomc replay"""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .. import options
from ..engines import built, game_session
from ..options import PATH, GameChoice
from ..terminal import UsageProblem, progress, say, warn, working
from .demos import BuildChoice, open_demo, trust_options, warn_of_straying
from .network import timer_option
from .recorders import Pictures, check_writable

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.session import DoomSession


def _tic_numbers(_context: click.Context, _option: click.Parameter, text: str | None) -> frozenset[int]:
    words = text.split(",") if text is not None else []
    if not all(word.strip().isdecimal() and len(word) < 20 for word in words):
        raise click.BadParameter("give numbers of tics, such as 1,35,70.")
    return frozenset(map(int, words))


@click.command()
@click.argument("demo")
@options.game_options
@options.engine_option
@click.option("--tics", type=click.IntRange(0), metavar="N", help="Stop after this tic.")
@click.option("--loadgame", type=PATH, metavar="FILE", help="Go on from this save of the demo's game.")
@click.option("--trace", type=PATH, metavar="FILE", help="Write the state after every tic.")
@click.option(
    "--statdump", type=PATH, metavar="FILE", help="Write each level's totals, as Chocolate Doom does."
)
@click.option(
    "--render",
    type=click.Choice(["none", "painter", "sql"]),
    default="none",
    help="Draw every tic's frame: texels looked up by the host, or by SQL too.",
)
@click.option("--frames", type=PATH, metavar="DIR", help="Draw only the tics of --at, to DIR/TIC.png.")
@click.option("--at", metavar="TIC,TIC...", callback=_tic_numbers, help="The tics for --frames.")
@click.option("--video", type=PATH, metavar="FILE", help="Write every frame to a .gif, .png or .webp.")
@options.screenblocks_option(11)
@options.detail_option
@click.option("--db", metavar="DB", help="Replay in this file or host/port:path, and leave the game in it.")
@click.option("--replace", is_flag=True, help="End the game that --db holds.")
@timer_option
@options.source_option
@trust_options
def replay(
    demo: str,
    game: GameChoice,
    engine: str,
    tics: int | None,
    trace: Path | None,
    statdump: Path | None,
    loadgame: Path | None,
    db: str | None,
    replace: bool,
    timer: int,
    build: BuildChoice,
    **drawing: Any,
) -> None:
    """Run a demo with no window, as fast as it goes.

    DEMO is an .lmp file, a lump such as DEMO1, or a recording.
    """
    from doomc.runtime.doom.demos.statdump import statdump as statistics
    from doomc.runtime.doom.demos.trace import HEADER, Tracer
    from doomc.runtime.host.recordings.timeline import Timeline

    if db and engine == "python":
        raise UsageProblem("--db and --engine python don't go together")
    if replace and not db:
        raise UsageProblem("--replace goes with --db")
    program, files, recording, *_ = open_demo(demo, game, build, timer)
    last = recording.last if tics is None else min(tics, recording.last)
    check_writable(trace, statdump)
    pictures = Pictures(files, last, **drawing)
    with _session(program, files, engine, db, replace) as session, contextlib.ExitStack() as outputs:
        outputs.enter_context(pictures.attached(session))
        with working("Loading the level"):
            timeline = Timeline(session, recording.up_to(last), None)
            if loadgame:
                timeline.resume(loadgame)
            numbers = timeline.play()
            first = next(numbers)
        tracer = Tracer(session.typed)
        traced = outputs.enter_context(trace.open("w", encoding="ascii")) if trace else None
        if traced:
            traced.write(HEADER)
        started = time.perf_counter()
        with progress("Replaying", last + 1 - first) as advance:
            for tic in itertools.chain([first], numbers):
                if traced:
                    traced.write(tracer.record(tic, afresh=tic in recording.beginnings))
                pictures.record(tic)
                if tic + 1 in recording.snapshots:
                    pictures.finish()  # No frame may be under way if that snapshot is loaded.
                advance()
            pictures.finish()
        seconds = time.perf_counter() - started
        if statdump:
            statdump.write_text(statistics(session.typed), encoding="ascii")
    drawn = f", {pictures.drawn} frames" if pictures.drawn else ""
    count = last - first
    say(f"{count} tics{drawn} in {seconds:.1f} s: {count / seconds:.1f} tics a second ({engine})")
    warn_of_straying(timeline)
    for tic in pictures.missed:
        warn(f"doomc: tic {tic} is between levels, and has no view")
    if pictures.missed:
        raise UsageProblem("not every tic of --at was drawn")


@contextlib.contextmanager
def _session(
    program: Program, files: GameFiles, engine: str, db: str | None, replace: bool
) -> Iterator[DoomSession]:
    """A database that is named is loaded as for play, which can then resume its game."""
    with contextlib.ExitStack() as stack:
        if db is None:
            session = stack.enter_context(game_session(program, files, engine))
        else:
            from doomc.runtime.doom.game import DoomGame
            from doomc.runtime.host.database import open_session

            build = built(program)
            with working("Loading the game into Firebird"):
                game = DoomGame(program, files)
                opened = stack.enter_context(open_session(game, build, db, replace=replace))
                session = game.attach(opened.engine)
        yield session
