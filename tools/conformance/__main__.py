"""The command behind `make conformance`."""

import os
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import click
from rich.console import Console

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.files import BadFileError
from doomc.runtime.engines.builds import open_engine
from tools import ROOT

from .cases import Case, ci_selection, speedruns, vanilla_cases
from .pool import run_all
from .replay import Options, Outcome

ENGINES = {"firebird": ("firebird",), "python": ("python",), "both": ("firebird", "python")}
MODES = {"none": (), "painter": ("painter",), "sql": ("sql",), "both": ("painter", "sql")}
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("patterns", nargs=-1)
@click.option("--group", "groups", multiple=True, help="Only this group of cases.csv; may be repeated.")
@click.option(
    "--engine", type=click.Choice(ENGINES), help="[default: both; firebird for --ci and --speedruns]"
)
@click.option("--frames", type=click.Choice(MODES), default="both", help="Ways of finishing frames to check.")
@click.option("--with-frames", is_flag=True, help="Only cases that have frames.")
@click.option("--ci", is_flag=True, help="A fixed selection from every group.")
@click.option("--speedruns", "run_speedruns", is_flag=True, help="The three speedruns' statdumps instead.")
@click.option("--trace-speedruns", is_flag=True, help="Also compare their players at every tic.")
@click.option("-O0", "unoptimised", is_flag=True, help="Compile without the optimiser.")
@click.option("-j", "--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("-v", "--verbose", is_flag=True, help="List the cases that pass too.")
@click.option("--shared", type=FOLDER, default=ROOT.parent / "shared", help="Holds vanilla/ and quickcheck/.")
@click.option("--source", type=FOLDER, default=ROOT / "game/doom", help="The game to check.")
@click.option("--pictures", type=FOLDER, default=ROOT / "build/conformance", help="For frames that differ.")
def main(patterns, groups, engine, frames, with_frames, ci, run_speedruns, trace_speedruns, **rest):
    """Replay vanilla's cases, comparing every tic and frame. PATTERNS are names, with * and ?."""
    shared = rest["shared"]
    cases = _read_cases(shared, run_speedruns)
    cases = _select(ci_selection(cases) if ci else cases, patterns, groups, with_frames)
    engines = ENGINES[engine or ("firebird" if ci or run_speedruns else "both")]
    options = Options(
        source=rest["source"],
        judge=shared / "vanilla/trace.py",
        pictures=rest["pictures"],
        modes=MODES[frames],
        optimise=not rest["unoptimised"],
        trace_speedruns=trace_speedruns,
    )
    console = Console(markup=False, highlight=False, soft_wrap=True)
    if "firebird" in engines:
        with console.status("Compiling"):  # once, and not in every worker
            open_engine(load_program(options.source), "firebird", optimise=options.optimise).close()
    runs = [(case, kind) for case in cases for kind in engines]
    if rest["jobs"] > 1:
        runs.sort(key=lambda run: -run[0].tics)  # so that no core is left alone with a long one
    outcomes = []
    for outcome in run_all(runs, options, min(rest["jobs"], len(runs)), console):
        outcomes.append(outcome)
        if outcome.faults or outcome.notes or rest["verbose"]:
            console.print(_report(outcome))
    for kind in engines:
        console.print(_summary(kind, [each for each in outcomes if each.engine == kind], options))
    sys.exit(any(outcome.faults for outcome in outcomes))


def _read_cases(shared: Path, run_speedruns: bool) -> list[Case]:
    try:
        cases = speedruns(shared / "quickcheck") if run_speedruns else vanilla_cases(shared / "vanilla")
        for case in cases:
            case.check_iwad()
    except (BadFileError, OSError) as error:
        click.echo(f"error: can't read the reference data: {error}", err=True)
        sys.exit(2)
    return cases


def _select(cases: list[Case], patterns, groups, with_frames: bool) -> list[Case]:
    cases = [c for c in cases if (c.group in groups or not groups) and (c.frames or not with_frames)]
    for pattern in patterns or ["*"]:
        if not any(fnmatchcase(case.name, pattern) for case in cases):
            raise click.UsageError(f"no selected case matches {pattern}")
    return [case for case in cases if any(fnmatchcase(case.name, pattern) for pattern in patterns or ["*"])]


def _report(outcome: Outcome) -> str:
    verdict = "FAIL" if outcome.faults else "ok"
    extent = f"{outcome.tics:,} of {outcome.case.tics:,} tics, {outcome.seconds:.1f} s"
    return "\n    ".join(
        [f"{verdict} {outcome.case.name} ({outcome.engine}, {extent})", *outcome.faults, *outcome.notes]
    )


def _summary(kind: str, outcomes: list[Outcome], options: Options) -> str:
    passed = [outcome for outcome in outcomes if not outcome.faults]
    frames = sum(len(outcome.case.frames) for outcome in outcomes) * len(options.modes)
    return (
        f"{kind}: {len(passed)} of {len(outcomes)} cases equal ({sum(each.tics for each in passed):,} tics), "
        f"{sum(each.frames for each in outcomes)} of {frames} pictures equal, "
        f"{sum(each.seconds for each in outcomes):.0f} s of work"
    )


if __name__ == "__main__":
    main(prog_name="python -m tools.conformance")
