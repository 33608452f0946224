"""The pipeline takes a module from anywhere, runs just the steps that it is asked to, and checks each."""

import subprocess
import sys

import attrs
import pytest

from doomc.codegen import ir, pipeline
from doomc.codegen.diagnostics import InternalCompilerError
from doomc.codegen.frontend.python.lowering import lower_program
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.scalars import INT32, INT64
from doomc.codegen.manifest import Manifest, Routine, Table, ValueType
from doomc.codegen.passes.environment import each_function
from doomc.codegen.pipeline import PASSES, STAGES, STEPS, Always, ForEach, compile_module
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from tests.codegen import modules
from tests.codegen.modules import RESULT, N

SOURCE = """
@table
class Box(Row):
    size: i32 = 0
def double(n: int) -> int:
    return n * 2
def twice(change: Callable[[int], int], n: int) -> int:
    return change(change(n))
@cold
def grow(box: Box, n: int) -> None:
    box.size += min(n, 10)
@routine
def pack(count: i32) -> int:
    box = Box()
    for n in range(count):
        grow(box, twice(double, n))
    return box.size
"""


@pytest.fixture
def shop(write_program):
    program = load_program(write_program(SOURCE))
    return lower_program(program), manifest_of(program)


@pytest.mark.parametrize("optimise", [False, True], ids=["O0", "optimised"])
def test_a_module_that_was_built_by_hand_is_compiled_loaded_and_called(database, optimise):
    squares = modules.table("square", area=INT64)
    side, area = ir.Var("side", INT32), ir.Var("area", INT64)
    record = modules.function(
        "record_squares",
        ir.Assign(side, ir.ZERO),
        ir.Loop(
            "sides",
            (
                ir.If(op(O.GE, side, N), (ir.Break("sides"),)),
                ir.Assign(side, op(O.NARROW, op(O.ADD, side, 1), INT32.low, INT32.high)),
                ir.Call((area,), "square", (side,)),
                ir.Insert(squares, (("id", side), ("area", area))),
            ),
        ),
        ir.Pick(ir.Query(squares), ((op(O.SUM, squares.column("area")), RESULT),)),
        ir.Return((RESULT,)),
    )
    square = modules.giving("square", op(O.MUL, N, N))
    module = modules.module("geometry", record, square, entries=["record_squares"], tables=[squares])
    number = ValueType.of(INT64)
    manifest = Manifest(
        "geometry",
        {"Square": Table("Square", "square", {"id": ValueType.of(INT32), "area": number})},
        routines={"record_squares": Routine("record_squares", "function", {"n": number}, number)},
    )
    build = compile_module(module, manifest, optimise)
    deploy(database, build)
    engine = FirebirdEngine(build, database)
    assert engine.call("record_squares", 3) == 14
    assert engine.rows("Square") == [{"id": 1, "area": 1}, {"id": 2, "area": 4}, {"id": 3, "area": 9}]


def test_the_pipeline_imports_no_front_end():
    code = "import sys, doomc.codegen.pipeline, doomc.codegen.ir.linker; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    others = ("doomc.codegen.frontend", "doomc.dsl", "doomc.game", "doomc.runtime")
    assert [name for name in imported.stdout.split() if name.startswith(others)] == []


def steps_called_by(compile_it):
    """Python's profiler also sees a pass that another step calls behind the pipeline's back."""
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_name))
    try:
        compile_it()
    finally:
        sys.setprofile(None)
    return called.intersection(STAGES)


def test_O0_runs_every_required_step_and_no_pass(shop):
    required = {item.step.__name__ for item in STEPS if isinstance(item, Always)}
    assert steps_called_by(lambda: compile_module(*shop, optimise=False)) == required


@pytest.mark.parametrize("name", sorted(PASSES))
def test_without_leaves_out_only_the_pass_that_it_names(shop, database, name):
    assert steps_called_by(lambda: compile_module(*shop, without=[name])) & PASSES == PASSES - {name}
    assert modules.loaded(database, *shop, without=[name])("pack(5)") == 0 + 4 + 8 + 10 + 10


@pytest.mark.parametrize("name", ["magic", "guard_recursion"])
def test_only_a_pass_can_be_left_out(shop, name):
    with pytest.raises(ValueError, match=f"no pass {name}"):
        compile_module(*shop, without=[name])


@each_function
def jump_to_nowhere(function, _):
    return function.with_body((ir.Break("nowhere"), *function.body))


def with_a_faulty_step():
    """The pipeline with it in each place in turn."""
    for n, item in enumerate(STEPS):
        yield [*STEPS[: n + 1], Always(jump_to_nowhere), *STEPS[n + 1 :]]
        if isinstance(item, ForEach):
            yield [*STEPS[:n], attrs.evolve(item, steps=[jump_to_nowhere, *item.steps]), *STEPS[n + 1 :]]


def test_a_faulty_step_is_named_wherever_it_comes(shop, monkeypatch):
    for steps in with_a_faulty_step():
        monkeypatch.setattr(pipeline, "STEPS", steps)
        with pytest.raises(InternalCompilerError, match="after jump_to_nowhere: break nowhere is outside it"):
            compile_module(*shop)


def test_a_front_end_s_faulty_module_is_refused():
    module = modules.module("shop", modules.calling("price", "missing"), entries=["price"])
    with pytest.raises(InternalCompilerError, match="after frontend: missing is called but not defined"):
        compile_module(module, modules.manifest_for(module), optimise=False)


def test_an_observer_is_shown_every_step_in_order(shop):
    seen = []
    compile_module(*shop, observe=lambda stage, _: seen.append(stage))
    assert tuple(dict.fromkeys(seen)) == STAGES
