"""Stored values keep their meaning through a change of type, or the load is refused."""

from datetime import datetime
from decimal import Decimal

import pytest

from doomc.runtime.deploy import DeployError, is_loaded
from tests.runtime.deploy.shop import changed
from tools.fuzz.upgrades.trial import refusals_are_few, run

IMPORTS = "from datetime import date, datetime, timedelta\nfrom decimal import Decimal\n"
STATUS = "class S(enum.Enum):\n    NEW = enum.auto()\n    SENT = enum.auto()\n"
GROWN_STATUS = changed("    SENT", "    LOST = enum.auto()\n    SENT", source=STATUS)
CARE = "class C(enum.IntFlag):\n    COLD = 1\n    DRY = 2\n    BOTH = 3\n"
POINT = "class P(NamedTuple):\n    x: i32\n    y: i32\n"
SWAPPED = "class P(NamedTuple):\n    y: i32\n    x: i32\n"
RULES = "@routine\ndef half(n: i32) -> i32:\n    return n // 2\n"
MONEY = "Annotated[Decimal, Numeric({}, {})]".format


def program(classes, annotation, holder="table"):
    heading = "@table\nclass T(Row)" if holder == "table" else "@state\nclass T"
    return f"{IMPORTS}{classes}{heading}:\n    f: {annotation}\n"


def stored(site, classes, annotation, value):
    site.load(program(classes, annotation))
    site.engine.insert("T", [{"f": value}])
    site.engine.commit()


KEPT = {
    "a new member": (STATUS, "S", 2, GROWN_STATUS, "S", 3),
    "members of a list": (STATUS, "list[S]", [2, 1], GROWN_STATUS, "list[S]", [3, 1]),
    "members become text": (STATUS, "S | None", 2, STATUS.replace(".Enum", ".StrEnum"), "S", "sent"),
    "an alias": (STATUS, "S", 2, "class S(enum.Enum):\n    GONE = 7\n    SENT = 7\n", "S", 7),
    "flags": (CARE, "C", 3, changed("= 1", "= 8", "= 3", "= 10", source=CARE), "C", 10),
    "a list's scale": ("", f"list[{MONEY(12, 2)}]", [Decimal("1.25")], "", f"list[{MONEY(12, 3)}]", [1.25]),
    "a scale": ("", MONEY(12, 2), Decimal("1.20"), "", MONEY(4, 1), Decimal("1.2")),
    "i32 to Decimal": ("", "i32", 2**31 - 1, "", MONEY(12, 2), 2**31 - 1),
    "a narrower column": ("", "int", -5, "", "i8", -5),
    "a shorter text": ("", "str", "é ", "", "Annotated[str, MaxLen(2)]", "é "),
    "a record made optional": (POINT, "P", (1, 2), POINT, "P | None", (1, 2)),
    "a record's order": (POINT, "list[P]", [(1, 2)], SWAPPED, "list[P]", [(2, 1)]),
    "a record's new field": (
        POINT,
        "P | None",
        (1, 2),
        POINT + "    z: float = 0.1\n",
        "P | None",
        (1, 2, 0.1),
    ),
    "a tuple given names": ("", "tuple[i32, i32]", (1, 2), POINT, "P", (1, 2)),
    "a list's dates": (
        "",
        "list[date]",
        [datetime(2024, 2, 29).date()],
        "",
        "list[datetime]",
        [datetime(2024, 2, 29)],
    ),
}


@pytest.mark.parametrize("case", KEPT)
def test_a_value_is_converted(site, case):
    *old, classes, annotation, value = KEPT[case]
    stored(site, *old)
    site.load(program(classes, annotation))
    assert site.engine.rows("T") == [{"id": 1, "f": value}]


REFUSED = {
    "a unit of time": ("", "int", 3600, "", "timedelta", "changes from int to timedelta"),
    "a fixed point": ("", "i32", 5, "", "Fixed", "changes from i32 to Fixed"),
    "a unit in a list": ("", "list[u32]", [5], "", "list[Angle]", "changes from u32 to Angle"),
    "a renamed member": (
        STATUS,
        "S",
        2,
        STATUS.replace("SENT", "GONE"),
        "S",
        "holds SENT, which S no longer",
    ),
    "a lost flag": (CARE, "C", 3, "class C(enum.IntFlag):\n    COLD = 1\n    WET = 2\n", "C", "holds DRY"),
    "a rounding": ("", MONEY(12, 2), Decimal("1.25"), "", MONEY(12, 1), "does not allow"),
    "a renamed part": (POINT, "list[P]", [(1, 2)], POINT.replace("y:", "z:"), "list[P]", "loses the field y"),
    "a longer tuple": ("", "tuple[i32 | None]", (None,), "", "tuple[i32, i32] = (1, 2)", "changes from"),
    "a longer list": ("", "list[u8]", [1, 2], "", "Annotated[list[u8], MaxLen(1)]", "does not allow"),
    "a lost function": (RULES, "Callable[[i32], i32]", "half", "", "Callable[[i32], i32]", "names half"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_value_that_has_no_like_stops_the_load(site, case):
    *old, classes, annotation, cause = REFUSED[case]
    stored(site, *old)
    before = site.schema(), site.sql("SELECT * FROM t")
    with pytest.raises(DeployError, match=cause):
        site.load(program(classes, annotation))
    assert (site.schema(), site.sql("SELECT * FROM t")) == before


def test_a_state_is_converted_and_its_default_is_not_data(site):
    site.load(program(STATUS, "S = S.SENT\n    wait: int = 5", "state"))
    site.load(program(GROWN_STATUS, "S = S.NEW\n    wait: timedelta = timedelta(1)", "state"))
    assert site.sql("SELECT f, wait FROM t") == [(3, 86_400_000_000)]


@pytest.mark.parametrize("text", ["A", "a "])
def test_a_state_that_only_compares_equal_to_its_default_is_data(site, text):
    site.sql("ALTER CHARACTER SET UTF8 SET DEFAULT COLLATION UNICODE_CI")
    site.database.reconnect()
    site.load(program("", "i32 = 0\n    word: str = 'a'", "state"))
    site.sql(f"UPDATE t SET word = '{text}'")
    with pytest.raises(DeployError, match="would lose data"):
        site.load(program("", "i32 = 0", "state"))
    site.sql("UPDATE t SET word = 'a'")
    site.load(program("", "i32 = 0", "state"))


def test_a_function_that_is_defined_but_no_longer_compiled_is_missed(site):
    calls = "@routine\ndef run(t: T) -> i32:\n    return t.f(8)\n"
    rules = "def half(n: i32) -> i32:\n    return n // 2\ndef same(n: i32) -> i32:\n    return n\n"
    stored(site, rules, f"Callable[[i32], i32] = half\n{calls}", "half")
    with pytest.raises(DeployError, match="names half"):
        site.load(program(rules, f"Callable[[i32], i32] = same\n{calls}"))
    site.load(program(rules, f"Callable[[i32], i32] = same\n{calls}"), data_loss=True)
    assert site.call("run", 1) == 8


def test_more_rows_than_are_read_at_once_are_all_converted(site):
    site.load(program("", "list[i16]"))
    site.engine.insert("T", [{"f": [n]} for n in range(2100)])
    site.load(program("", "list[i32]"))
    assert [row["f"] for row in site.engine.rows("T")] == [[n] for n in range(2100)]


def test_a_replaced_column_keeps_its_place_its_index_its_grants_and_its_comment(site):
    source = program("", "int\n    g: i32 = 7").replace("@table", '@table(indexes=["f"])')
    site.load(source)
    site.sql("INSERT INTO t (f) VALUES (5)", "GRANT UPDATE (f) ON t TO clerk")
    site.sql("COMMENT ON COLUMN t.f IS 'Zoë''s'")
    site.load(changed("f: int", "f: i32", source=source))
    assert site.sql("SELECT * FROM t WHERE f = 5 PLAN (t INDEX (t$f))") == [(1, 5, 7)]
    assert ("Zoë's",) in site.sql(
        "SELECT rdb$description FROM rdb$relation_fields WHERE rdb$field_name = 'F'"
    )
    assert site.sql("SELECT TRIM(rdb$field_name) FROM rdb$user_privileges WHERE rdb$user = 'CLERK'") == [
        ("F",)
    ]


def test_an_integer_becomes_a_decimal_under_a_view_of_others_but_not_under_their_key(site):
    stored(site, "", "i32", 7)
    site.sql("CREATE VIEW theirs AS SELECT f FROM t", "ALTER TABLE t ADD CONSTRAINT once UNIQUE (f)")
    with pytest.raises(DeployError, match="can't be loaded: the constraint once"):
        site.load(program("", MONEY(12, 2)))
    site.sql("ALTER TABLE t DROP CONSTRAINT once")
    site.load(program("", MONEY(12, 2)))
    assert site.sql("UPDATE t SET f = f + 0.25", "SELECT f FROM theirs") == [(Decimal("7.25"),)]


def test_code_of_others_that_has_the_old_numbers_stops_a_conversion(site):
    stored(site, STATUS, "S", 2)
    site.sql("CREATE VIEW sent AS SELECT id FROM t WHERE f = 2", "CREATE INDEX theirs ON t (f)")
    with pytest.raises(DeployError, match=r"loaded: the view sent, .* t\.f, whose values are converted"):
        site.load(program(GROWN_STATUS, "S"))


@pytest.mark.parametrize("gone", ["", "    g: i32 | None = None\n"], ids=["a helper", "a column"])
def test_a_field_widens_while_something_that_its_routine_used_is_dropped(site, gone):
    add = '@routine\ndef add(n: int) -> T:\n    return T(f=f"item {n}"G)\n'
    site.load(
        program("", f"Annotated[str, MaxLen(20)]\n{gone}{add}").replace("G)", ", g=None)" if gone else ")")
    )
    site.call("add", 1)
    if not gone:
        site.sql("CREATE VIEW theirs AS SELECT f FROM t")
    wider = program("", f"Annotated[str, MaxLen(60)]\n{add}").replace("G)", ")")
    site.load(wider)
    site.call("add", -(2**63))
    assert site.sql("SELECT f FROM t ORDER BY id") == [("item 1",), (f"item {-(2**63)}",)]
    assert site.load(wider) == []


def test_a_program_with_the_same_sql_and_other_meanings_is_not_the_one_loaded(site):
    site.load(program(STATUS, "S"))
    assert is_loaded(site.database, site.build(program(STATUS, "S")))
    assert not is_loaded(site.database, site.build(program(STATUS.replace("NEW", "OLD"), "S")))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("S", "S", "other members of S"), ("int", "timedelta", "timedelta, and not int"), ("int", "S", None)],
)
def test_the_rows_of_an_existing_table_are_not_given_another_meaning(site, old, new, cause):
    site.sql(
        "CREATE TABLE theirs (id INTEGER PRIMARY KEY, f BIGINT NOT NULL)", "INSERT INTO theirs VALUES (1, 2)"
    )
    source = (
        '{0}{1}@existing_table("THEIRS")\nclass T(ExistingRow):\n    id: i32\n    f: {2}\n'
        "@routine\ndef look(t: T) -> {2}:\n    return t.f\n"
    )
    site.load(source.format(IMPORTS, STATUS, old))
    if cause:
        with pytest.raises(DeployError, match=f"theirs.f would now be read as {cause}"):
            site.load(source.format(IMPORTS, GROWN_STATUS, new))
    site.load(source.format(IMPORTS, GROWN_STATUS, new), trust_types=bool(cause))
    assert site.load(source.format(IMPORTS, GROWN_STATUS, new)) == []


@pytest.mark.parametrize("holders", [("table", "state"), ("state", "table")])
def test_the_rows_of_a_table_are_not_taken_for_a_state_nor_the_reverse(site, holders):
    site.load(program("", "i32 = 0", holders[0]))
    site.sql("UPDATE OR INSERT INTO t (id, f) VALUES (1, 5)")
    with pytest.raises(DeployError, match="has to be made anew"):
        site.load(program("", "i32 = 0", holders[1]))


def test_random_upgrades_keep_every_meaning(tmp_path):
    *_, outcomes = run(tmp_path, seed=0, count=60)
    assert refusals_are_few(outcomes)
    assert min(outcomes[each] for each in ("converted", "kept", "refused", "permitted")) > 0


def test_a_float_becomes_an_f32_only_if_no_value_would_change(site):
    source = "@table\nclass Body(Row):\n    mass: {} = 0.5\n"
    site.load(source.format("float"))
    site.engine.insert("Body", [{"mass": each} for each in (-0.0, 2.0**-149, 0.1)])
    site.engine.commit()
    with pytest.raises(DeployError, match="has values that its new type does not allow"):
        site.load(source.format("f32"))
    site.sql("UPDATE body SET mass = CAST(mass AS FLOAT)")
    for kind in ("f32", "float"):
        site.load(source.format(kind))
        assert repr(site.sql("SELECT mass FROM body ORDER BY id")) == repr(
            [(-0.0,), (2.0**-149,), (0.10000000149011612,)]
        )


def test_a_list_keeps_its_numbers_between_integers_and_floats(site):
    source = "@table\nclass Track(Row):\n    times: list[{}] = []\n"
    site.load(source.format("i32"))
    site.engine.insert("Track", [{"times": [0, -3, 2**24]}])
    site.engine.commit()
    for kind in ("f32", "float"):
        site.load(source.format(kind))
        assert repr(site.engine.rows("Track")[0]["times"]) == "[0.0, -3.0, 16777216.0]"
    site.engine.insert("Track", [{"times": [0.1]}])
    site.engine.commit()
    with pytest.raises(DeployError, match="has values that its new type does not allow"):
        site.load(source.format("f32"))
