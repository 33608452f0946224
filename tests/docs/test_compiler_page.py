"""The code in docs/internals/compiler.md runs, and gives what the page says."""

import re

import pytest

from doomc.cli.main import run
from doomc.codegen import pipeline
from tests.codegen import test_cases as runner
from tests.codegen.conftest import write_program
from tools import ROOT
from tools.fuzz.casefile import parse_cases
from tools.sabotage import SABOTAGES, UNDONE_FIXES, sabotaged

__all__ = ["write_program"]

PAGE = ROOT / "docs/internals/compiler.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), flags=re.S)


def test_the_routine_goes_through_the_stages_as_shown(write_program, capsys):
    def explained(*options):
        assert run(["explain", "halve", "--source", source, *options]) == 0
        return capsys.readouterr().out

    source = str(write_program(blocks("python")[0]))
    assert [explained("--after", stage) for stage in ("frontend", "optimiser")] == blocks("text")[:2]
    assert blocks("sql")[0] in explained()


def test_the_pass_makes_its_cases_pass(monkeypatch, tmp_path_factory):
    monkeypatch.delenv("DOOMC_REFRESH", raising=False)
    fires, near_miss = parse_cases(PAGE, blocks("text")[2])
    with pytest.raises(AssertionError):
        runner.test_the_optimised_code_is_as_stated(fires, tmp_path_factory.mktemp("before"))
    package = "doomc.codegen.passes.scalar"
    module = {"__name__": f"{package}.cancel_xor", "__package__": package}
    exec(blocks("python")[1], module)
    at = pipeline.STEPS.index(pipeline.remove_unused_functions)
    monkeypatch.setattr(pipeline, "STEPS", [*pipeline.STEPS[:at], module["cancel_xor"], *pipeline.STEPS[at:]])
    runner.test_the_optimised_code_is_as_stated(fires, tmp_path_factory.mktemp("after"))
    for case in (fires, near_miss):
        runner.test_python_and_firebird_give_the_stated_results(case, True, tmp_path_factory.mktemp("run"))


def test_the_five_miscompilations_still_fit_their_passes():
    assert len({sabotage.file for sabotage in SABOTAGES}) == 5
    for sabotage in (*SABOTAGES, *UNDONE_FIXES):
        compile(sabotaged(sabotage), sabotage.file, "exec")
