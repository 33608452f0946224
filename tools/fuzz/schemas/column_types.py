"""The types that a random column may have, each with values to store and to look for."""

from datetime import date, datetime
from decimal import Decimal

import attrs

ENCODING = "WIN1252"
"""That of the columns in CHARACTER SET NONE."""
_WORDS = ["nut", "Bolt", "ZIP", "éa", "Ü2", "b", "q x", "7"]
_TWINS = ["NUT", "bolt", "zip", "ea", "ÉA", "B", ""]
"""Each differs from a word, or from a blank, only in what some collation ignores."""
_CHARACTER_SETS = [
    ("UTF8", None),
    ("UTF8", "UTF8"),
    ("UTF8", "UNICODE"),
    ("UTF8", "UNICODE_CI"),
    ("UTF8", "UNICODE_CI_AI"),
    ("WIN1252", None),
    ("WIN1252", "WIN_PTBR"),
    ("ISO8859_1", "DE_DE"),
    ("ASCII", None),
    ("NONE", None),
]
_CASE_BLIND = ("UNICODE_CI", "UNICODE_CI_AI", "WIN_PTBR")


@attrs.frozen
class ColumnType:
    """`distinct` values differ under any collation. `values` may be stored, and `probes` only looked for."""

    sql: str
    annotation: str
    distinct: list
    values: list
    probes: list
    collation: str | None = None
    is_case_blind: bool = False
    partners: tuple[str, ...] = ()
    """Other types that a foreign key to this one may have."""

    @property
    def is_text(self):
        return self.annotation == "str"

    @property
    def is_number(self):
        return self.sql in ("SMALLINT", "INTEGER", "BIGINT")

    def spelling(self, value, random):
        """Something that the database takes for this value."""
        if isinstance(value, bytes):
            return value + b"\0" * random.randrange(2)
        if not isinstance(value, str):
            return value
        return (
            value.swapcase() if self.is_case_blind and random.random() < 0.5 else value
        ) + " " * random.randrange(2)

    def literal(self, value):
        if value is None:
            return "NULL"
        if isinstance(value, str) and "SET NONE" in self.sql:
            value = value.encode("cp1252")
        if isinstance(value, bytes):
            return f"x'{value.hex()}'"
        return f"'{value}'" if isinstance(value, str | date) else str(value)


def _plain(sql, annotation, values, *others, partners=()):
    return ColumnType(sql, annotation, values, values, [*values, *others], partners=partners)


INTEGER = _plain("INTEGER", "i16", [1, 2, 3, 5, 8, 13, 0, -4], 77, partners=("SMALLINT", "NUMERIC(9, 1)"))
_OTHERS = [
    INTEGER,
    attrs.evolve(INTEGER, sql="SMALLINT", partners=("INTEGER", "DOUBLE PRECISION")),
    attrs.evolve(INTEGER, sql="BIGINT", partners=("NUMERIC(18, 2)",)),
    _plain(
        "NUMERIC(9, 2)",
        "Annotated[Decimal, Numeric(9, 2)]",
        [Decimal(each) for each in ("1.25", "0.00", "-3.50", "20.00", "0.01", "7.10", "7.11", "9.99")],
        Decimal("1.26"),
        partners=("NUMERIC(9, 3)",),
    ),
    _plain("DATE", "date", [date(2024, month, 9) for month in range(1, 9)], date(1999, 1, 1)),
    _plain(
        "VARBINARY(4)", "bytes", [b"a", b"A", b"\xff", b"ab", b"a ", b"\0a", b"z", b"\1"], b"a\0", b"x" * 3000
    ),
]
_MOMENTS = [datetime.fromisoformat(f"2024-03-09 {each}") for each in ("10:00+01:00", "09:00Z", "08:00-03:30")]
AWARE = _plain("TIMESTAMP WITH TIME ZONE", "AwareDatetime", _MOMENTS)
BOOLEAN = _plain("BOOLEAN", "bool", [True, False])


def text(random, default_collation, *, may_be_blob):
    character_set, collation = random.choice(_CHARACTER_SETS)
    shape = random.choice(["VARCHAR(6)", "VARCHAR(6)", "CHAR(6)", *["BLOB SUB_TYPE TEXT"] * may_be_blob])
    collation = None if "BLOB" in shape else collation
    in_force = collation or (default_collation if character_set == "UTF8" else None)

    def storable(words):
        return [each for each in words if each.isascii() or character_set != "ASCII"]

    values = storable([*_WORDS, *_TWINS, *([] if shape == "CHAR(6)" else ["nut ", " "])])
    return ColumnType(
        f"{shape} CHARACTER SET {character_set}",
        "str",
        storable(_WORDS),
        values,
        [*values, "nut ", "Łuk", "nut" + " " * 9, "x" * 3000],
        collation,
        in_force in _CASE_BLIND,
        tuple(f"{each} CHARACTER SET {character_set}" for each in ("VARCHAR(9)", "CHAR(7)")),
    )


def for_key(random, default_collation):
    return (
        text(random, default_collation, may_be_blob=False)
        if random.random() < 0.6
        else random.choice(_OTHERS)
    )


def for_value(random, default_collation):
    if random.random() < 0.6:
        return text(random, default_collation, may_be_blob=True)
    return random.choice([*_OTHERS, AWARE, BOOLEAN])
