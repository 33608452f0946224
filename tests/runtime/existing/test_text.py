"""Python's meaning of text under any default collation, in any character set, and with padded keys."""

import pytest

from doomc.runtime.engines.python import PythonEngine

METHODS = """
    @table(indexes=["token"])
    class Session(Row):
        token: Annotated[str, MaxLen(8)]

    @routine
    def compare(a: str, b: str) -> tuple[bool, bool, bool, bool, int, int, bool, bool]:
        return a == b, a != "secret", a < b, b in a, a.find(b), a.count("a"), a.startswith(b), a in ("AA",)

    @routine
    def change(a: str, b: str) -> tuple[str, str, str, str, str, str]:
        return a.replace("a", "-"), a.strip("a"), a.strip("ae"), a.removesuffix(b), a.split("a")[0], a.title()

    @routine
    def classify(a: str, b: str) -> tuple[str, str, bool, bool, str]:
        return a.upper(), a.lower(), a.isupper(), a.islower(), " ".join(a.split())

    @routine
    def sessions(a: str, b: str) -> tuple[int, int]:
        Session(token=a)
        return len(Session.where(token=b)), len({each.token for each in Session.all()})
"""
PAIRS = [
    ("secret", "SECRET"),
    ("Aa", "a"),
    ("aA", "AA"),
    ("é", "e"),
    ("ÉaE", "é"),
    ("σΣ ß", "SS"),
    ("aa", "é" * 5000),
]


@pytest.mark.parametrize("collation", ["UNICODE_CI_AI", "UNICODE"])
def test_the_default_collation_changes_nothing(site, collation):
    site.sql(f"ALTER CHARACTER SET UTF8 SET DEFAULT COLLATION {collation}")
    site.load(METHODS)
    python = PythonEngine(site.engine.program)
    for pair in PAIRS:
        for routine in site.engine.program.routines:
            assert site.call(routine, *pair) == python.call(routine, *pair), (routine, pair[0])


def test_a_padded_key_from_sql_names_its_row(site, optimise):
    site.sql("""
        CREATE TABLE tool (code CHAR(8) NOT NULL PRIMARY KEY, weight INTEGER NOT NULL)^
        CREATE TABLE loan (tool CHAR(8) NOT NULL REFERENCES tool, day_ VARCHAR(4) NOT NULL COLLATE UNICODE_CI,
          days INTEGER NOT NULL, PRIMARY KEY (tool, day_))^
        INSERT INTO tool VALUES ('SAW', 3)^ INSERT INTO loan VALUES ('SAW', 'mon', 5)""")
    source = """
        @routine
        def days_out(tool: Tool) -> int:
            return sum(loan.days for loan in Loan.where(tool=tool)) * tool.weight

        @routine
        def known(code: Annotated[str, Char(8)]) -> bool:
            return Tool.find(code) is not None

        class Kind(enum.StrEnum):
            SAW = "SAW"
            HAMMER = "HAMMER"

        @routine
        def is_saw(kind: Kind) -> bool:
            return kind is Kind.SAW

        @routine
        def day_of(loan: Loan | None) -> str:
            return "-" if loan is None else f"{loan.tool.code}|{loan.day}|{loan.days}"
    """
    site.load(source, optimise, site.reflected())
    assert site.sql("SELECT days_out(code), known(code), is_saw(code) FROM tool") == [(15, True, True)]
    wider = "CAST(code AS CHAR(12))"
    assert site.sql(f"SELECT days_out({wider}), known({wider}), is_saw({wider}) FROM tool") == [
        (15, True, True)
    ]
    assert site.sql("SELECT day_of(tool, 'MON '), day_of(NULL, NULL) FROM loan") == [("SAW|mon|5", "-")]


@pytest.mark.parametrize("character_set", ["WIN1252", "ISO8859_1", "UTF8"])
def test_text_that_a_column_cannot_hold_is_not_found_and_others_are_found_by_index(site, character_set):
    site.sql(f"""
        CREATE TABLE cust (id INTEGER PRIMARY KEY, name VARCHAR(20) CHARACTER SET {character_set})^
        CREATE INDEX cust_name ON cust (name)^
        INSERT INTO cust VALUES (1, 'Müller')^ INSERT INTO cust VALUES (2, 'Müller ')^
        INSERT INTO cust (id) VALUES (3)""")
    source = """
        @routine
        def by_name(name: str | None) -> int:
            return sum(each.id for each in Cust.all() if each.name == name)
    """
    site.load(source, classes=site.reflected())
    names = ["Müller", "Müller ", None, "MÜLLER", "Łukasz", "x" * 5000, "Müller" + " " * 30]
    assert [site.call("by_name", each) for each in names] == [1, 2, 3, 0, 0, 0, 0]
    assert site.sql("""
        SELECT r.mon$record_seq_reads FROM mon$table_stats t
        JOIN mon$record_stats r ON r.mon$stat_id = t.mon$record_stat_id
        JOIN mon$attachments a ON a.mon$stat_id = t.mon$stat_id
        WHERE t.mon$table_name = 'CUST' AND a.mon$attachment_id = CURRENT_CONNECTION""")[0][0] < len(names)


NONE = """
    CREATE TABLE cust (id INTEGER PRIMARY KEY, name VARCHAR(10) CHARACTER SET NONE)^
    INSERT INTO cust VALUES (1, x'4dfc6c6c6572')^
    CREATE FUNCTION twice (s VARCHAR(10) CHARACTER SET NONE) RETURNS VARCHAR(30) CHARACTER SET NONE
      AS BEGIN RETURN s || s || OCTET_LENGTH(s); END^
    CREATE PROCEDURE names (start_ VARCHAR(10) CHARACTER SET NONE) RETURNS (s VARCHAR(10) CHARACTER SET NONE)
      AS BEGIN FOR SELECT name FROM cust WHERE name STARTING :start_ ORDER BY id INTO s DO SUSPEND; END"""
USES = """
    @existing_routine("twice", encoding="WIN1252")
    def twice(s: str) -> str:
        return s * 2

    @existing_routine("names", encoding="WIN1252")
    def names(start: str) -> Iterator[str]:
        yield start

    @routine
    def add(name: str) -> str:
        before = len(Cust.where(name=name))
        Cust(id=2, name=name)
        return f"{before} {twice(name)} " + ",".join(each for each in names(name[:2]))
"""


def test_character_set_none_is_read_and_written_in_its_declared_encoding(site, optimise):
    site.sql(NONE)
    site.load(USES, optimise, site.reflected("WIN1252"))
    assert site.call("add", "Łukasz") == "OverflowError"
    assert site.call("add", "Müller") == "1 MüllerMüller6 Müller,Müller"
    assert site.sql("SELECT DISTINCT CAST(name AS VARBINARY(10)) FROM cust") == [(b"M\xfcller",)]


def test_an_existing_routine_never_gets_an_argument_without_its_last_blanks_or_zeros(site, optimise):
    site.sql("""
        CREATE FUNCTION size_of (s VARCHAR(3) CHARACTER SET UTF8, b VARBINARY(2)) RETURNS INTEGER
          AS BEGIN RETURN COALESCE(CHAR_LENGTH(s), 9) * 10 + OCTET_LENGTH(b); END^
        CREATE PROCEDURE sizes (n INTEGER, s VARCHAR(3) CHARACTER SET NONE) RETURNS (size INTEGER)
          AS BEGIN size = OCTET_LENGTH(s); SUSPEND; END""")
    source = """
        @existing_routine("size_of")
        def size_of(s: str | None, b: bytes) -> int:
            return (9 if s is None else len(s)) * 10 + len(b)

        @existing_routine("sizes", encoding="UTF8")
        def sizes(n: i32, s: str) -> Iterator[int]:
            yield len(s.encode())

        @routine
        def both(s: str | None, b: bytes) -> int:
            return size_of(s, b) + size_of(None, b"") - 90

        @routine
        def encoded(s: str) -> int:
            return sum(size for size in sizes(0, s))
    """
    site.load(source, optimise, "")
    assert [site.call("both", s, b"a\0") for s in ("é  ", None, "é   ")] == [32, 92, "OverflowError"]
    assert site.call("both", "", b"a\0\0") == "OverflowError"
    assert [site.call("encoded", s) for s in ("é ", "é  ")] == [3, "OverflowError"]


def test_character_set_none_needs_an_encoding_that_its_rows_are_in(site):
    site.sql(NONE)
    refusal = site.refusal(USES.replace(', encoding="WIN1252"', ""), site.reflected())
    assert refusal.count("is in CHARACTER SET NONE") == 5
    assert "is not text in UTF8" in site.refusal(USES, site.reflected("UTF8"))
    assert "KLINGON, which is not one of" in site.refusal(USES, site.reflected("KLINGON"))
