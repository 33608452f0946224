"""doomc replay"""

from __future__ import annotations

import contextlib
import itertools
import time
from pathlib import Path
from typing import Any

import click

from . import options
from .engines import game_session
from .options import PATH, GameChoice
from .recorders import Pictures, check_writable
from .terminal import UsageProblem, progress, say, warn, working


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
@options.source_option
def replay(
    demo: str,
    game: GameChoice,
    engine: str,
    tics: int | None,
    trace: Path | None,
    statdump: Path | None,
    source: Path | None,
    **drawing: Any,
) -> None:
    """Run a demo with no window, as fast as it goes.

    DEMO is an .lmp file, or a lump such as DEMO1.
    """
    from doomc.runtime.doom.statdump import statdump as statistics
    from doomc.runtime.doom.trace import HEADER, Tracer

    files = game.load()
    recording = files.demo(demo)
    last = len(recording) if tics is None else min(tics, len(recording))
    check_writable(trace, statdump)
    pictures = Pictures(files, last, **drawing)
    with game_session(options.load_doom(source), files, engine) as session, contextlib.ExitStack() as outputs:
        outputs.enter_context(pictures.attached(session))
        with working("Loading the level"):
            numbers = session.play_demo(recording)
            first = next(numbers)
        tracer = Tracer(session.engine)
        traced = outputs.enter_context(trace.open("w", encoding="ascii")) if trace else None
        if traced:
            traced.write(HEADER)
        started = time.perf_counter()
        with progress("Replaying", last + 1) as advance:
            for tic in itertools.islice(itertools.chain([first], numbers), last + 1):
                if traced:
                    traced.write(tracer.record(tic))
                pictures.record(tic)
                advance()
            pictures.finish()
        seconds = time.perf_counter() - started
        if statdump:
            statdump.write_text(statistics(session.engine), encoding="ascii")
    drawn = f", {pictures.drawn} frames" if pictures.drawn else ""
    say(f"{last} tics{drawn} in {seconds:.1f} s: {last / seconds:.1f} tics a second ({engine})")
    for tic in pictures.missed:
        warn(f"doomc: tic {tic} is between levels, and has no view")
    if pictures.missed:
        raise UsageProblem("not every tic of --at was drawn")
