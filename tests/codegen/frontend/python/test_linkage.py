"""An engine that is written in Python, linked with game code from elsewhere."""

import attrs
import pytest

from doomc.codegen import ir
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.lowering import Linkage, lower_program
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.function_values import build_dispatcher
from doomc.codegen.ir.linker import link
from tests.codegen import modules
from tests.codegen.modules import RESULT, UNARY, N
from tools.fuzz.casefile import PRELUDE

ENGINE = """
@state(scratch=True)
class Frame:
    bonus: int = 0
frame = Frame()
@table
class Entity(Row):
    health: int
    think: Callable[[int], int]
def spawn_monster(health: int) -> int:
    raise NotImplementedError
def use(callback: Callable[[int], int]) -> int:
    raise NotImplementedError
def create(health: int, think: Callable[[int], int]) -> int:
    return Entity(health=health, think=think).id
def heal(health: int) -> int:
    return health + 1
@routine
def new_level(health: int) -> int:
    frame.bonus = 1000
    Entity(health=health, think=heal)
    return spawn_monster(health) + use(heal)
@routine
def tic() -> int:
    for entity in Entity.all():
        entity.health = entity.think(entity.health)
    return sum(each.health for each in Entity.all())
"""


def lowered(path, imports=(), exports=()):
    program = load_program(path)
    names = vars(program.modules[0])
    linkage = Linkage([names[each] for each in imports], [names[each] for each in exports])
    return lower_program(program, linkage), manifest_of(program)


def game_code(engine):
    """It calls the engine, reads its scratch state, gives it a function value and calls one of its own."""
    bleed, callback = ir.function_code("bleed"), ir.Var("callback", ir.FUNCTION_CODE)
    bonus = engine.globals["frame.bonus"]
    spawn = modules.function(
        "spawn_monster",
        ir.Call((RESULT,), "create", (op(O.ADD, N, bonus.var), ir.const(bleed))),
        ir.Return((RESULT,)),
    )
    use = modules.function(
        "use", ir.Call((RESULT,), "dispatch", (callback, ir.const(40))), ir.Return((RESULT,))
    )
    return modules.module(
        "progs",
        spawn,
        attrs.evolve(use, parameters=(callback,)),
        modules.giving("bleed", op(O.SUB, N, 10)),
        build_dispatcher("dispatch", UNARY, {}),
        variables=[bonus],
        exports=["spawn_monster", "use", "frame.bonus"],
        imports={"create": engine.functions["create"].prototype},
        dispatchers={"dispatch": {}},
        function_values={bleed: "bleed"},
    )


@pytest.mark.parametrize("optimise", [False, True], ids=["O0", "optimised"])
def test_calls_and_function_values_go_both_ways(write_program, database, optimise):
    engine, manifest = lowered(write_program(ENGINE), ["spawn_monster", "use"], ["create", "Frame"])
    sql = modules.loaded(database, link([engine, game_code(engine)]), manifest, optimise=optimise)
    assert sql("new_level(50)") == 2 + 41
    assert [sql("tic()"), sql("tic()")] == [51 + 1040, 52 + 1030]


def test_two_programs_share_a_table_and_the_numbering_of_its_rows(tmp_path, database):
    shared = PRELUDE + "DENSE_IDS = True\n@table\nclass Box(Row):\n    size: int\n"
    (tmp_path / "shop.py").write_text(
        shared + "def pack(size: int) -> int:\n    raise NotImplementedError\n"
        "@routine\ndef sell() -> int:\n    return Box(size=1).id * 10 + pack(2)\n"
    )
    (tmp_path / "depot.py").write_text(
        shared + "@table\nclass Log(Row):\n    size: int\n"
        "def pack(size: int) -> int:\n    Log(size=size)\n    return Box(size=size).id\n"
    )
    shop, manifest = lowered(tmp_path / "shop.py", imports=["pack"])
    depot, other = lowered(tmp_path / "depot.py", exports=["pack"])
    linked = link([shop, depot])
    assert [table.name for table in linked.tables] == ["box", "log", "shop$ids"]
    sql = modules.loaded(database, linked, manifest.merged(other))
    assert [sql("sell()"), sql("sell()"), sql("(SELECT MAX(id) FROM log)")] == [12, 34, 2]


def test_two_programs_share_an_existing_table(tmp_path, database):
    database.execute("CREATE TABLE item (code VARCHAR(8) NOT NULL PRIMARY KEY, stock INTEGER NOT NULL)")
    database.commit()
    database.execute("INSERT INTO item VALUES ('nut', 5)")
    database.commit()
    shared = PRELUDE + (
        '@existing_table("ITEM", key="code")\n'
        "class Item(ExistingRow):\n    code: Annotated[str, MaxLen(8)]\n    stock: i32\n"
    )
    (tmp_path / "shop.py").write_text(
        shared + "def restock(item: Item) -> None: ...\n"
        "@routine\ndef reorder(item: Item) -> int:\n"
        "    before = item.stock\n    restock(item)\n    return before * 100 + item.stock\n"
    )
    (tmp_path / "depot.py").write_text(shared + "def restock(item: Item) -> None:\n    item.stock += 10\n")
    shop, manifest = lowered(tmp_path / "shop.py", imports=["restock"])
    depot, other = lowered(tmp_path / "depot.py", exports=["restock"])
    linked = link([shop, depot])
    assert [table.binding.written for table in linked.existing] == [{"stock"}]
    assert modules.loaded(database, linked, manifest.merged(other))("reorder('nut ')") == 515


REFUSED = {
    "can't catch what a function of another module raises": """
        def outside() -> None: ...
        def helper() -> None:
            outside()
        @routine
        def run() -> None:
            try:
                helper()
            except ValueError:
                pass
    """,
    "can't catch": """
        def outside() -> None: ...
        @routine
        def run(callback: Callable[[], None]) -> None:
            try:
                callback()
            except ValueError:
                pass
    """,
    "outside may change the list that is passed to it": """
        @state
        class Shelf:
            items: list[i32] = []
        def outside(items: list[i32]) -> None: ...
        @routine
        def run() -> None:
            outside(Shelf().items)
    """,
    "outside is called across modules, so it can't take or give a Decimal": """
        def outside(price: Annotated[Decimal, Numeric(9, 2)]) -> None: ...
        @routine
        def run() -> None:
            outside(Decimal("1.50"))
    """,
    "run may call another module, whose writes can't be checked": """
        def outside() -> None: ...
        @routine
        @keeps_derived()
        def run() -> None:
            outside()
    """,
    "outside can't be imported": """
        def outside() -> Iterator[int]:
            yield 1
    """,
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_would_lose_its_meaning_across_modules_is_refused(write_program, message):
    with pytest.raises(CompileError) as raised:
        lowered(write_program(REFUSED[message]), imports=["outside"])
    [diagnostic] = raised.value.diagnostics
    assert message in diagnostic.message
