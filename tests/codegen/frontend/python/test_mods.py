"""A mod replaces and adds functions, with one meaning in CPython and in Firebird."""

import sys
import textwrap

import pytest

from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import SourceNotFoundError, load_program
from doomc.runtime.engines.builds import open_engine

SHOP = {
    "__init__.py": "",
    "prices.py": """
        from collections.abc import Iterator
        from doomc.dsl import routine

        def tax(amount: int, rate: int = 10) -> int:
            return amount * rate // 100

        def free(amount: int, rate: int = 0) -> int:
            return 0

        @routine(name="Postage")
        def postage(weight: int) -> int:
            return weight + 1

        def coins(count: int) -> Iterator[int]:
            for n in range(count):
                yield n
    """,
    "till.py": """
        from collections.abc import Callable, Iterator
        from doomc.dsl import Row, routine, table
        from shop.prices import coins, free, postage, tax

        RULES = (free, tax)

        @table
        class Item(Row):
            price: int
            rule: Callable[[int, int], int] = tax

            def double(self) -> int:
                return self.price * 2

            @property
            def half(self) -> int:
                return self.price // 2

        @routine
        def ring(price: int, rule: int) -> tuple[int, int, int, int, int, int]:
            it = Item(price=price)
            return tax(price), RULES[rule](price, 1), it.rule(price, 2), postage(1), it.double(), it.half

        @routine
        def change(count: int) -> Iterator[int]:
            for coin in coins(count):
                yield coin
    """,
}
DEAR = """
    from collections.abc import Iterator
    from doomc.dsl import replaces, routine, state
    from shop import prices
    from shop.prices import coins, postage, tax
    from shop.till import Item

    usual_double = Item.double

    @state
    class Takings:
        calls: int = 0

    @replaces(tax)
    def dear_tax(amount: int, rate: int = 20) -> int:
        Takings().calls += 1
        return tax(amount, rate) + 1000

    @replaces(prices.postage)
    def dear_postage(grams: int) -> int:
        return postage(grams) * 7

    @replaces(coins)
    def more_coins(count: int) -> Iterator[int]:
        yield -1
        for coin in coins(count):
            yield coin

    @replaces(Item.double)
    def triple(item: Item) -> int:
        return usual_double(item) + item.price

    @replaces(Item.half)
    def third(item: Item) -> int:
        return item.price // 3

    @routine
    def taxed() -> int:
        return Takings().calls
"""
NEGATIVE = """
    from doomc.dsl import replaces
    from shop.prices import tax

    @replaces(tax)
    def negative_tax(amount: int, rate: int = 20) -> int:
        return -tax(amount, rate)
"""
UNMODDED = (30, 3, 6, 2, 600, 150)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text))
    return path


@pytest.fixture
def shop(tmp_path):
    for name, text in SHOP.items():
        write(tmp_path / "shop" / name, text)
    return tmp_path / "shop"


@pytest.fixture
def dear(tmp_path):
    """A folder with no __init__.py, and with a test that is no part of the mod."""
    write(tmp_path / "dear" / "test_dear.py", "raise AssertionError")
    return write(tmp_path / "dear" / "rules.py", DEAR).parent


@pytest.mark.parametrize(("kind", "optimise"), [("python", True), ("firebird", False), ("firebird", True)])
def test_a_replacement_runs_wherever_the_original_would(shop, dear, kind, optimise):
    with open_engine(load_program(shop, [dear]), kind, optimise=optimise) as engine:
        assert engine.call("ring", 300, 1) == (1060, 1003, 1006, 14, 900, 100)
        assert engine.call("Postage", 2) == 21
        assert engine.call("change", 2) == [-1, 0, 1]
        assert engine.call("taxed") == 3
        assert engine.rows("Item") == [{"id": 1, "price": 300, "rule": "tax"}]


@pytest.mark.parametrize("kind", ["python", "firebird"])
def test_a_later_mod_goes_over_an_earlier_one(shop, dear, tmp_path, kind):
    negative = write(tmp_path / "other" / "negative.py", NEGATIVE)
    for mods, expected in (([dear, negative], -1060), ([negative, dear], 940)):
        with open_engine(load_program(shop, mods), kind) as engine:
            assert engine.call("ring", 300, 0)[0] == expected


def test_the_program_without_the_mod_is_left_alone(shop, dear):
    imported = sys.modules.get("shop")
    before, _, after = load_program(shop), load_program(shop, [dear]), load_program(shop)
    assert open_engine(before, "python").call("ring", 300, 1) == UNMODDED
    assert open_engine(after, "firebird").call("ring", 300, 1) == UNMODDED
    assert "taxed" not in after.routines
    assert sys.modules.get("shop") is imported


def test_an_edit_of_a_mod_is_noticed_at_once(shop, tmp_path):
    for sign in "-+":
        mod = write(tmp_path / "mod" / "sign.py", NEGATIVE.replace("-tax", f"{sign}tax"))
        with open_engine(load_program(shop, [mod.parent]), "python") as engine:
            assert engine.call("ring", 300, 0)[0] == int(f"{sign}60")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("-> int", "-> bool", "write (amount: int, rate: int=10) -> int"),
        ("rate: int = 20", "rate: int", "does not take and return what tax does"),
        ("amount: int, ", "", "does not take and return what tax does"),
        ("-tax(", "-prices.tax(", "prices.tax would call the replacement again"),
        ("@replaces(tax)", "@replaces(cdiv)", "cdiv is not a function of the program"),
        ("@replaces(tax)", "@replaces(3)", "takes a function, a method or a property, not 3"),
        ("import tax", "import toll", "cannot import name 'toll'"),
        ("    @replaces", NEGATIVE.replace("negative_", "first_") + "    @replaces", "already replaced tax"),
    ],
)
def test_a_mistake_is_refused_at_the_mods_line(shop, tmp_path, old, new, words):
    imports = "    from doomc.dsl import cdiv\n    from shop import prices\n"
    mod = write(tmp_path / "other" / "bad.py", imports + NEGATIVE.replace(old, new))
    for _ in range(2):
        with pytest.raises(CompileError) as refusal:
            load_program(shop, [mod])
        assert words in str(refusal.value)
        assert "_doomc_source" not in str(refusal.value)
        assert refusal.value.diagnostics[0].span.file == str(mod)


def test_a_mod_must_exist_and_be_given_once(shop, dear, tmp_path):
    with pytest.raises(SourceNotFoundError, match="does not exist"):
        load_program(shop, [tmp_path / "none"])
    with pytest.raises(SourceNotFoundError, match="given twice"):
        load_program(shop, [dear, dear])


def test_a_table_that_only_a_neighbours_function_names_is_the_programs(tmp_path):
    table = "@table\nclass {}(Row):\n    n: int = 0\n"
    helpers = f"from doomc.dsl import *\n{table.format('Used')}{table.format('Unused')}"
    write(tmp_path / "note_taker.py", helpers + "def note() -> int:\n    return Used().id")
    main = "import note_taker\nfrom doomc.dsl import routine\n@routine\ndef f() -> int:\n"
    program = load_program(write(tmp_path / "main.py", main + "    return note_taker.note()"))
    assert list(program.tables) == ["Used"]


BARRELS = """
    from doomc.dsl import Row, i32, routine, table

    @table
    class Barrel(Row):
        speed: i32 = 0
        pushes: i32 = 0

        @property
        def pace(self) -> i32:
            return self.speed

        @pace.setter
        def pace(self, pace: i32) -> None:
            self.speed = pace

    @routine
    def push(barrel: Barrel) -> i32:
        barrel.pace += 3
        return barrel.pace
"""
SLIPPERY = """
    from doomc.dsl import after_write, i32, replaces
    from barrels import Barrel

    @replaces(Barrel.pace.fset)
    def slide(barrel: Barrel, pace: i32) -> None:
        barrel.speed = 2 * pace

    @after_write(Barrel, "speed")
    def count(barrel: Barrel) -> None:
        barrel.pushes += 1
"""


@pytest.mark.parametrize("kind", ["python", "firebird"])
def test_a_mod_may_replace_a_setter_and_add_a_hook_which_the_host_does_not_run(tmp_path, kind):
    barrels, mod = write(tmp_path / "barrels.py", BARRELS), write(tmp_path / "mod" / "slippery.py", SLIPPERY)
    for mods, speed, pushes in (([mod], 10, 1), ([], 5, 0)):
        with open_engine(load_program(barrels, mods), kind) as engine:
            engine.insert("Barrel", [{"speed": 1}])
            engine.update("Barrel", 1, speed=2)
            assert engine.call("push", 1) == speed
            assert engine.rows("Barrel") == [{"id": 1, "speed": speed, "pushes": pushes}]
