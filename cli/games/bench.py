"""doomc bench"""

from __future__ import annotations

import json
import statistics
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from .. import options
from ..engines import started_engine
from ..formats import write_table
from ..terminal import UsageProblem, progress, say, working

if TYPE_CHECKING:
    from doomc.runtime.doom.demos.benchmark import Figures, Timings
    from doomc.runtime.engines.base import Engine

    Results = dict[str, dict[str, Figures]]

IWADS = ("freedoom1.wad", "freedoom2.wad")
DEMOS = ("DEMO1", "DEMO2", "DEMO3", "DEMO4")


class Contender(NamedTuple):
    """The baselines are slow, so they draw fewer frames."""

    engine: str
    optimise: bool
    frame_every: int
    pixels_every: int


CONTENDERS = {
    "optimised": Contender("firebird", True, 1, 35),
    "-O0": Contender("firebird", False, 100, 0),
    "python": Contender("python", True, 100, 0),
}


@click.command()
@click.option(
    "--tics",
    type=click.IntRange(1),
    metavar="N",
    help="Only N tics of each demo or crowd, and N changes of map.",
)
@click.option("--every", type=click.IntRange(1), default=1, metavar="N", help="Draw only every Nth frame.")
@click.option("--baselines/--no-baselines", default=True, help="Time -O0, CPython and chocolate-doom too.")
@click.option("--without", metavar="PASS", multiple=True, help="Leave a pass out, to see what it is worth.")
@click.option("--stress", is_flag=True, help="Time crowds and changes of map instead of the demos.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@options.source_option
def bench(
    tics: int | None,
    every: int,
    baselines: bool,
    without: tuple[str, ...],
    stress: bool,
    as_json: bool,
    source: Path | None,
) -> None:
    """Time Freedoom's eight demos, in milliseconds and in lookups (L).

    Run it on a machine that is otherwise idle.
    """
    from doomc.codegen.pipeline import PASSES
    from doomc.runtime.doom.demos import benchmark
    from doomc.runtime.doom.files import find_iwad

    if unknown := sorted(set(without) - PASSES):
        raise UsageProblem(f"there is no pass {unknown[0]}: choose from {', '.join(sorted(PASSES))}")
    program, iwads = options.load_doom(source), [find_iwad(name) for name in IWADS]
    report = _print_json if as_json else _print_table
    results = {}
    with benchmark.open_yardstick() as yardstick:
        for name, contender in CONTENDERS.items():
            if name == "optimised":
                contender = contender._replace(
                    frame_every=every, pixels_every=max(every, contender.pixels_every)
                )
            elif stress or not baselines:
                continue
            timings = benchmark.Timings(yardstick)
            with started_engine(
                program, contender.engine, optimise=contender.optimise, without=without
            ) as engine:
                if stress:
                    _run_stress(engine, iwads, tics, timings)
                else:
                    _run(engine, name, contender, iwads, tics, timings)
            results[name] = timings.figures()
    demos = [(iwad, demo) for iwad in iwads for demo in DEMOS if baselines and not stress]
    native = [ms for each in demos if (ms := benchmark.chocolate_milliseconds(*each))]
    report([each * 1e6 for each in yardstick.measures], results, statistics.fmean(native) if native else None)


def _run(
    engine: Engine, name: str, contender: Contender, iwads: list[Path], tics: int | None, timings: Timings
) -> None:
    from doomc.runtime.doom.demos.benchmark import time_demo
    from doomc.runtime.doom.files import load_game
    from doomc.runtime.doom.game import doom_session

    for iwad in iwads:
        with working(f"Loading {iwad.name}"):
            session = doom_session(engine.program, load_game(iwad), engine)
        for demo in DEMOS:
            length = len(session.files.demo(demo))
            with progress(f"{name}: {iwad.name} {demo}", min(length, tics or length)) as advance:
                frames = {"frame_every": contender.frame_every, "pixels_every": contender.pixels_every}
                time_demo(session, demo, timings, tics=tics, advance=advance, **frames)


def _run_stress(engine: Engine, iwads: list[Path], tics: int | None, timings: Timings) -> None:
    from doomc.runtime.doom.demos.stress import CROWDS, TICS, time_crowd, time_map_changes

    for crowd in CROWDS:
        with working(f"Playing with {crowd}"):
            time_crowd(engine, iwads[-1], crowd, timings, tics or TICS)
    with working("Starting every map"):
        for iwad in iwads:
            time_map_changes(engine, iwad, timings, tics)


def _print_table(lookups: list[float], results: Results, chocolate: float | None) -> None:
    rows = [
        (name, part, each.samples, *(round(ms, 2) for ms in each.ms), *map(round, each.lookups))
        for name, parts in results.items()
        for part, each in parts.items()
    ]
    write_table(
        ("", "", "samples", "mean ms", "p99 ms", "worst ms", "mean L", "p99 L", "worst L"), rows, sys.stdout
    )
    lookup = statistics.fmean(lookups)
    say(f"\n1 L = {lookup:.2f} microseconds, and ranged from {min(lookups):.2f} to {max(lookups):.2f}")
    if chocolate is not None:
        say(f"chocolate-doom: {chocolate:.2f} ms ({chocolate * 1000 / lookup:.0f} L) for a tic and its frame")


def _print_json(lookups: list[float], results: Results, chocolate: float | None) -> None:
    def described(each: Figures) -> dict[str, object]:
        return {"samples": each.samples, "ms": each.ms._asdict(), "L": each.lookups._asdict()}

    runs = {name: {part: described(each) for part, each in parts.items()} for name, parts in results.items()}
    lookup = {"lookup_us": statistics.fmean(lookups), "lookup_range_us": [min(lookups), max(lookups)]}
    say(json.dumps(lookup | {"runs": runs, "chocolate_doom_ms": chocolate}, indent=2))
