"""doomc bench"""

from __future__ import annotations

import json
import statistics
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from doomc.runtime.console.formats import write_table

from ..engines import started_engine
from ..terminal import UsageProblem, progress, say, working
from . import options

if TYPE_CHECKING:
    from doomc.runtime.doom.benchmark.suite import Configuration, Report
    from doomc.runtime.engines.base import Engine
    from doomc.runtime.profiling.timings import Figures

_QUICK_TICS, _QUICK_EVERY = 700, 5


class _Terminal:
    working = staticmethod(working)
    counting = staticmethod(progress)


@click.command()
@click.option(
    "--tics",
    type=click.IntRange(1),
    metavar="N",
    help="Only N tics of each demo or crowd, and N changes of map.",
)
@click.option(
    "--quick", is_flag=True, help="Take about two minutes: fewer tics and frames, and no baselines."
)
@click.option("--every", type=click.IntRange(1), metavar="N", help="Draw only every Nth frame.")
@click.option("--baselines/--no-baselines", default=True, help="Time -O0, CPython and chocolate-doom too.")
@click.option("--without", metavar="PASS", multiple=True, help="Leave a pass out, to see what it is worth.")
@click.option("--stress", is_flag=True, help="Time crowds and changes of map instead of the demos.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@options.source_option
def bench(
    tics: int | None,
    quick: bool,
    every: int | None,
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
    from doomc.runtime.doom.benchmark.suite import Benchmark

    if unknown := sorted(set(without) - PASSES):
        raise UsageProblem(f"there is no pass {unknown[0]}: choose from {', '.join(sorted(PASSES))}")
    program = options.load_doom(source)

    def open_engine(configuration: Configuration) -> Engine:
        return started_engine(program, configuration.engine, optimise=configuration.optimise, without=without)

    if quick and not stress:
        tics, every, baselines = tics or _QUICK_TICS, every or _QUICK_EVERY, False
    benchmark = Benchmark(program, open_engine, _Terminal(), tics)
    report = benchmark.stress() if stress else benchmark.demos(frame_every=every or 1, baselines=baselines)
    if as_json:
        _print_json(report)
    else:
        _print_table(report)


def _print_table(report: Report) -> None:
    results, lookups, chocolate = report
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


def _print_json(report: Report) -> None:
    results, lookups, chocolate = report

    def described(each: Figures) -> dict[str, object]:
        return {"samples": each.samples, "ms": each.ms._asdict(), "L": each.lookups._asdict()}

    runs = {name: {part: described(each) for part, each in parts.items()} for name, parts in results.items()}
    lookup = {"lookup_us": statistics.fmean(lookups), "lookup_range_us": [min(lookups), max(lookups)]}
    say(json.dumps(lookup | {"runs": runs, "chocolate_doom_ms": chocolate}, indent=2))
