"""doomc explain"""

from __future__ import annotations

from pathlib import Path

import click

from .. import options
from ..engines import started_engine
from ..terminal import UsageProblem, say, working


@click.command()
@click.argument("function")
@click.option("--source", type=options.PATH, metavar="SOURCE", help="The program. DOOM by default.")
@options.mod_option
@click.option("--after", metavar="STEP", help="Show only the IR, each time that this step has run.")
@click.option("--without", metavar="PASS", multiple=True, help="Leave a pass out; may be repeated.")
@options.optimise_option
def explain(
    function: str, source: Path | None, after: str | None, without: tuple[str, ...], unoptimised: bool
) -> None:
    """Show what the compiler made of a function.

    That is its Python, what was inlined, where each value lives, its SQL, and Firebird's plans.
    FUNCTION is its name in Python or in SQL.
    """
    from doomc.codegen.compiler import compile_program
    from doomc.codegen.explanation import Explainer
    from doomc.codegen.pipeline import PASSES, STAGES
    from doomc.runtime.profiling.query_plans import plans_of

    for name in without:
        if name not in PASSES:
            problem = f"{name} can't be left out" if name in STAGES else f"there is no pass {name}"
            raise UsageProblem(f"{problem}: choose from {', '.join(sorted(PASSES))}")
    if after and after not in STAGES:
        raise UsageProblem(f"there is no pass {after}: choose from {', '.join(STAGES)}")
    program = options.load_source(source)
    explainer = Explainer(function)
    with working(f"Compiling {program.name}"):
        build = compile_program(program, not unoptimised, without=without, observe=explainer.observe)
    if not explainer.found:
        close = explainer.close_names()
        hint = f": try {', '.join(close)}" if close else ""
        raise UsageProblem(f"no routine reaches a function called {function}{hint}")
    if after:
        say("\n\n".join(explainer.ir_after(after)) or f"{after} did not run on {function}")
        return
    for explanation in explainer.explain(build):
        with started_engine(program, "firebird", optimise=not unoptimised, without=without) as engine:
            plans = plans_of(engine, explanation.sql)
        sections = {
            "Python": explanation.python,
            "Inlined into it": ", ".join(explanation.inlined),
            "It is inlined into": ", ".join(explanation.inlined_into),
            "Where its values live": "\n".join(
                f"{place}: {', '.join(names)}" for place, names in explanation.homes.items()
            ),
            f"SQL, in {explanation.routine}": "\n".join(map(_shortened, explanation.sql)),
            "Indexes that it does not use": "\n".join(explanation.scans),
            "Plans": "\n".join(f"{query}\n    {plan}" for query, plan in plans.items()),
        }
        for heading, text in sections.items():
            if text:
                say(f"== {heading}\n{text.rstrip()}\n")


def _shortened(line: str) -> str:
    """A constant table would fill the screen."""
    return line if len(line) < 1_000 else f"{line[:200]} ... {line[-200:]}"
