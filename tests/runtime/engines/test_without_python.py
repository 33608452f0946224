"""A program that has no Python source: its IR and its manifest are written out, as a front end would."""

import json
import subprocess
import sys

import attrs
import pytest

from doomc.codegen import ir
from doomc.codegen.diagnostics import InternalCompilerError
from doomc.codegen.frontend.python.lowering import lower_program
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.linker import link
from doomc.codegen.manifest import Manifest, Routine, Table, ValueType
from doomc.codegen.pipeline import compile_module
from doomc.runtime.deploy import deploy, is_loaded
from doomc.runtime.differential.harness import Harness
from doomc.runtime.differential.reference import Reference
from doomc.runtime.differential.strategies import suite_for
from doomc.runtime.engines.base import ProgramError, Snapshot
from doomc.runtime.engines.empty_databases import open_temporary_database
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import DatabaseError

NAME, SMALL, COLOUR = scalars.string(ir.Kind.STR, 0, 8), scalars.integer(0, 100), scalars.integer(1, 5)
I32 = ValueType.of(scalars.INT32)


def zoo_module(portion=1):
    animal = ir.Table(
        "animal",
        {"id": scalars.INT32, "name": NAME, "colour": COLOUR, "fed": scalars.INT32},
        defaults={"fed": ir.ZERO},
        concurrent=True,
    )
    store = ir.Table("store", {"id": scalars.INT32, "meals": scalars.INT32}, defaults={"meals": ir.ZERO})
    meals = ir.Var("store.meals", scalars.INT32, is_global=True)
    row, fed = ir.Var("row", scalars.INT32), ir.Var("fed", scalars.INT32)
    name, colour, amount = ir.Var("name", NAME), ir.Var("colour", COLOUR), ir.Var("amount", SMALL)
    adopt = (
        ir.NextId(row, animal),
        ir.Insert(animal, (("id", row), ("name", name), ("colour", colour), ("fed", ir.ZERO))),
        ir.Return((row,)),
    )
    feed = (
        ir.If(op(O.EQ, amount, 0), (ir.Raise("ValueError", ir.const("nothing to eat")),)),
        ir.Load(animal, row, (("fed", fed),)),
        ir.Store(animal, row, (("fed", op(O.MUL, amount, portion)),)),
        ir.Assign(meals, op(O.ADD, op(O.BIT_AND, meals, 255), 1)),
        ir.Return((fed,)),
    )
    return ir.Module(
        "zoo",
        (animal, store),
        {meals.name: ir.Global(meals, ir.ZERO, (store, "meals"))},
        {
            "adopt": ir.Function("adopt", (name, colour), (scalars.INT32,), adopt),
            "feed": ir.Function("feed", (row, amount), (scalars.INT32,), feed),
        },
        tuple(ir.Entry(each, each, "function", ("result",)) for each in ("adopt", "feed")),
    )


def zoo_manifest(**colours):
    colour = ValueType("enum", "Colour", COLOUR, members=colours or {"GREY": 1, "BROWN": 5})
    animal = ValueType("row", "Animal", items={"": I32}, table="ANIMAL")
    name, count = ValueType.of(NAME), attrs.evolve(I32, default=(0,))
    fields = {"id": I32, "name": name, "colour": colour, "fed": count}
    return Manifest(
        "zoo",
        tables={"Animal": Table("Animal", "animal", fields, numbering="sequence")},
        states={"Store": Table("Store", "store", {"meals": count})},
        routines={
            "adopt": Routine("adopt", "function", {"name": name, "colour": colour}, animal),
            "feed": Routine("feed", "function", {"row": animal, "amount": ValueType.of(SMALL)}, I32),
        },
    )


def temporary_engine(module, optimise=True):
    build = compile_module(module, zoo_manifest(), optimise)
    return FirebirdEngine(build, open_temporary_database(build))


@pytest.fixture
def zoo(database):
    # By way of JSON, so that nothing but plain data can be in it.
    manifest = Manifest.from_json(json.loads(json.dumps(zoo_manifest().to_json())))
    build = compile_module(zoo_module(), manifest)
    deploy(database, build)
    assert is_loaded(database, build)
    return FirebirdEngine(build, database)


def test_it_is_loaded_called_snapshotted_and_restored(zoo):
    otto = zoo.call("adopt", "Otto", 5)
    assert [zoo.call("feed", otto, amount) for amount in (7, 9)] == [0, 7]
    saved = zoo.snapshot()
    assert saved == Snapshot(
        {"Animal": [{"id": 1, "name": "Otto", "colour": 5, "fed": 9}]}, {"Store": {"meals": 2}}, {"Animal": 1}
    )

    zoo.insert("Animal", [{"name": f"mouse {n}", "colour": 1} for n in range(10)])
    assert zoo.call("feed", 11, 1) == 0
    zoo.delete("Animal", name="Otto")
    zoo.restore(saved)
    assert zoo.snapshot() == saved
    assert zoo.call("adopt", "Ida", 1) == 2
    with pytest.raises(ProgramError, match="ValueError: nothing to eat"):
        zoo.call("feed", otto, 0)


def test_it_is_linked_with_a_python_program(database, tmp_path):
    source = tmp_path / "gate.py"
    source.write_text("from doomc.dsl import routine\n@routine\ndef fee(n: int) -> int:\n    return 3 * n\n")
    program = load_program(source)
    module = link([zoo_module(), lower_program(program)])
    build = compile_module(module, zoo_manifest().merged(manifest_of(program)))
    deploy(database, build)
    engine = FirebirdEngine(build, database)
    assert engine.call_together(("adopt", "Otto", 5), ("fee", 2)) == [1, 6]


def test_its_manifest_decides_which_rows_sql_may_write(zoo):
    with pytest.raises(DatabaseError, match=r"animal\.colour is not a valid Colour"):
        zoo.database.execute("INSERT INTO animal (name, colour) VALUES ('Blob', 3)")


def test_a_new_manifest_converts_its_rows(zoo):
    zoo.call("adopt", "Otto", 5)
    zoo.commit()
    build = compile_module(zoo_module(), zoo_manifest(BROWN=2, GREY=5))
    assert not is_loaded(zoo.database, build)
    deploy(zoo.database, build)
    assert FirebirdEngine(build, zoo.database).rows("Animal")[0]["colour"] == 2


@pytest.mark.parametrize(("portion", "agrees"), [(1, True), (2, False)])
def test_it_is_compared_with_a_reference_of_its_own(portion, agrees):
    class Unoptimised(Reference):
        def new_engine(self):
            return plain

    with temporary_engine(zoo_module(), False) as plain, temporary_engine(zoo_module(portion)) as engine:
        [feed] = [each for each in suite_for(engine.manifest).subjects if each.name == "feed"]
        verdict = Harness(Unoptimised(), {"Firebird": engine}).check(feed, count=20)
    assert verdict.passed == agrees
    assert agrees or "Python has 1, Firebird has 2" in str(verdict.difference)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "farm"}, "the manifest is of farm"),
        (
            {"states": {"Store": Table("Store", "store", {"snacks": I32})}},
            "no table like the manifest's Store",
        ),
        (
            {"routines": {"adopt": Routine("adopt", "function", {}, I32)}},
            "no routine like the module's adopt",
        ),
    ],
)
def test_a_manifest_of_something_else_is_a_bug_in_its_front_end(change, message):
    with pytest.raises(InternalCompilerError, match=message):
        compile_module(zoo_module(), attrs.evolve(zoo_manifest(), **change))


def test_none_of_this_imports_a_front_end():
    modules = "deploy", "engines.firebird", "engines.empty_databases", "differential.harness"
    imports = ", ".join(f"doomc.runtime.{each}" for each in modules)
    code = f"import sys, {imports}; print([each for each in sys.modules if 'frontend' in each])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
