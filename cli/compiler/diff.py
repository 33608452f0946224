"""doomc diff: Python against Firebird."""

from __future__ import annotations

import contextlib
import difflib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from ..engines import built, started_engine
from ..games.demos import BuildChoice, trust_options
from ..games.desyncs import RANDOM_TICS, Comparison, compare_engines, compare_engines_at_random, hunt
from ..options import GameChoice, chosen_mods, game_options, load_source, source_argument, warp_option
from ..terminal import Fault, UsageProblem, progress, say, working

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.differential.cpython.reference import CPythonReference
    from doomc.runtime.differential.examples import Subject, Suite
    from doomc.runtime.differential.harness import Comparer
    from doomc.runtime.engines.base import Engine

ENGINES = {"Firebird -O0": False, "Firebird": True}
ROWS = 200
COUNT = click.IntRange(1)


@click.command()
@source_argument
@click.option(
    "--function", "functions", multiple=True, metavar="F", help="Only this routine; may be repeated."
)
@click.option("--seed", type=int, default=0, metavar="N", help="Chooses the examples. 0 by default.")
@click.option("--examples", type=COUNT, metavar="N", help="How many to try for each routine.")
@click.option("--db", metavar="DB", help="Compare on this database's own schema and rows. It is not changed.")
@click.option("--rows", type=COUNT, metavar="N", help=f"With --db: sample larger tables. {ROWS} by default.")
@click.option("--demo", metavar="DEMO", help="Compare tic by tic through a demo, or through `random` input.")
@click.option(
    "--tics", type=COUNT, metavar="N", help=f"Stop a demo here. {RANDOM_TICS} a map for random input."
)
@click.option(
    "--against",
    metavar="OTHER",
    help="In place of Firebird: an edited copy of game/, a mod, a trace, or another recording.",
)
@click.option("--trace", metavar="FILE", help="In place of Firebird: this trace.")
@click.option("--ignore", default="", metavar="KIND,KIND.FIELD...", help="Leave these of a trace uncompared.")
@click.option("--pdb", "debug", is_flag=True, help="Stop the Python reference where the difference arises.")
@warp_option
@game_options
@trust_options
def diff(
    build: BuildChoice,
    functions: tuple[str, ...],
    seed: int,
    examples: int | None,
    db: str | None,
    rows: int | None,
    demo: str | None,
    tics: int | None,
    against: str | None,
    trace: str | None,
    ignore: str,
    debug: bool,
    warp: str | None,
    game: GameChoice,
) -> None:
    """Check that Firebird gives what Python gives, or hunt a desync.

    Each routine is tried on generated arguments and tables, at -O0 and optimised. With --db the
    tables are those of a private copy of that database, and each call is rolled back. With --demo,
    DOOM is played on both instead; `--demo random` plays every map, or the one given by --warp.

    \b
    doomc diff shop.py --db shop.fdb
    doomc diff --demo DEMO1 --trace vanilla.txt
    doomc diff --demo DEMO1 --against edited/game --pdb
    doomc diff --demo host.doomrec --against guest.doomrec
    """
    is_random = demo is not None and demo.lower() == "random"
    how, other = Comparison(game, build, tics, debug), trace or against
    if warp is not None and not is_random:
        raise UsageProblem("--warp goes with --demo random")
    if (trace and against) or (other and is_random):
        raise UsageProblem("give only one of --trace, --against and --demo random")
    if ignore and not other:
        raise UsageProblem("--ignore goes with --trace or --against")
    if rows and db is None:
        raise UsageProblem("--rows goes with --db")
    if demo is None:
        if game.given or tics:
            raise UsageProblem("--tics and the game's files go with --demo")
        if other or debug or build.current or build.trust:
            raise UsageProblem("--trace, --against, --pdb, --current and --trust go with --demo")
        if db is not None and build.source is None and not chosen_mods():
            _require_doom(db)
        _compare_routines(load_source(build.source), functions, seed, examples, db, rows or ROWS)
    elif functions or examples or db is not None:
        raise UsageProblem("--function, --examples and --db don't go with --demo")
    elif other:
        hunt(how, demo, other, ignore.replace(",", " ").split(), is_trace=trace is not None)
    elif is_random:
        compare_engines_at_random(how, warp, seed)
    else:
        compare_engines(how, demo)


def _require_doom(db: str) -> None:
    from doomc.runtime.firebird import Database

    with Database.open(db) as database:
        if not database.execute("SELECT 1 FROM rdb$exceptions WHERE rdb$exception_name = 'DOOM$ERROR'"):
            raise UsageProblem(f"say what to compare on {db}: a Python file or package as SOURCE")


@contextlib.contextmanager
def _harness(
    reference: CPythonReference, db: str | None, rows: int, seed: int
) -> Iterator[tuple[Comparer, Suite]]:
    from doomc.codegen.frontend.python.manifests import manifest_of
    from doomc.runtime.differential.harness import Harness
    from doomc.runtime.differential.own_database.engines import engines_on_copies
    from doomc.runtime.differential.own_database.harness import DatabaseHarness
    from doomc.runtime.differential.strategies import suite_for
    from doomc.runtime.doom.game import is_doom

    program = reference.program
    with contextlib.ExitStack() as stack:
        engines: Mapping[str, Engine]
        if db is None:
            engines = {
                name: stack.enter_context(started_engine(program, "firebird", optimise=optimise))
                for name, optimise in ENGINES.items()
            }
        else:
            builds = {name: built(program, optimise) for name, optimise in ENGINES.items()}
            copies = engines_on_copies(builds, db, rows=None if is_doom(program) else rows, seed=seed)
            with working(f"Copying {db}"):
                engines, sampled = stack.enter_context(copies)
            for table, (kept, count) in sampled.items():
                say(f"Using {kept:,} of the {count:,} rows of {table}")
            if not is_doom(program):
                harness = DatabaseHarness(reference, engines)
                yield harness, harness.suite()
                return
        suite = _doom_suite(program) if is_doom(program) else suite_for(manifest_of(program))
        yield Harness(reference, engines, suite.backdrop), suite


def _compare_routines(
    program: Program, functions: Sequence[str], seed: int, examples: int | None, db: str | None, rows: int
) -> None:
    from hypothesis.configuration import set_hypothesis_home_dir

    from doomc.runtime.differential.compare import DifferenceError
    from doomc.runtime.differential.cpython.reference import CPythonReference
    from doomc.runtime.differential.report import coverage_text, never_run_lines, verdict_lines
    from doomc.runtime.firebird import cache_folder

    set_hypothesis_home_dir(cache_folder() / "hypothesis")
    names = _routine_names(program, functions)
    reference = CPythonReference(program)
    with _harness(reference, db, rows, seed) as (harness, suite):
        subjects = _subjects(suite, names)
        failed = []
        with progress("Comparing routines", len(subjects)) as advance:
            for subject in subjects:
                verdict = harness.check(subject, seed, examples)
                say("\n".join(verdict_lines(verdict, reference.branches)))
                failed += [] if verdict.passed else [subject.name]
                advance()
        try:
            harness.check_backdrop()
        except DifferenceError as difference:
            say("\n  ".join(["DIFFERENT in tables that no routine should change", *difference.lines]))
            failed.append("the constant tables")
    groups = {} if names else suite.groups
    for label, members in (groups | {"routines tried": tuple(each.name for each in subjects)}).items():
        if (branches := reference.branches.of(members)).total:
            say(f"Coverage of the {label}: {coverage_text(branches)}")
    unrun = reference.branches.never_run(each.name for each in subjects if each.name not in failed)
    for line in never_run_lines(unrun):
        say(line)
    if failed:
        raise Fault(f"not shown equal, with seed {seed}: {', '.join(failed)}")
    count = sum(len(stretch) for stretches in unrun.values() for stretch in stretches)
    reserve = f", except that {count:,} line{'s' * (count > 1)} never ran" if count else ""
    tried = f"{len(subjects)} of {len(program.routines)} routines"
    say(f"Python and Firebird agree on {tried}, with seed {seed}{reserve}.")


def _routine_names(program: Program, functions: Sequence[str]) -> list[str]:
    """A routine may be given by its name in SQL, in any case, or by its name in Python."""
    if not program.routines:
        raise UsageProblem(f"{program.root} has no @routine to compare")
    known = {routine.__name__.lower(): name for name, routine in program.routines.items()}
    known |= {name.lower(): name for name in program.routines}
    for function in functions:
        if function.lower() not in known:
            close = difflib.get_close_matches(function.lower(), known, 1)
            hint = f"did you mean {known[close[0]]}?" if close else "only a @routine can be compared"
            raise UsageProblem(f"{program.name} has no routine {function}; {hint}")
    return [known[function.lower()] for function in functions]


def _doom_suite(program: Program) -> Suite:
    from doomc.runtime.doom.worlds.suite import doom_suite

    return doom_suite(program)


def _subjects(suite: Suite, names: Sequence[str]) -> list[Subject]:
    subjects = {subject.name: subject for subject in suite.subjects}
    if missing := [name for name in names if name not in subjects]:
        raise UsageProblem(f"{missing[0]} needs a game's graphics; compare frames with doomc replay --frames")
    return [subjects[name] for name in dict.fromkeys(names or subjects)]
