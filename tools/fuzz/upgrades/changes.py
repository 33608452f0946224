"""Random programs, values and changes."""

from datetime import date, datetime, timedelta
from fractions import Fraction

from tools.fuzz.upgrades.kinds import (
    BLOB_SIZE,
    NO_DEFAULT,
    RANGES,
    SIMPLE,
    Field,
    Kind,
    Value,
    around,
    tag_of,
)
from tools.fuzz.upgrades.programs import ENUMS, Version

FIELDS = ("a", "b", "c", "d", "e", "value", "order", "größe")
PARTS = ("x", "y", "z", "w")
MEMBERS = ("NEW", "PAID", "SENT", "LOST", "HELD", "GONE")
FUNCTIONS = ("keep", "twice", "thrice", "halve")
"""The first is in every version."""
TEXTS = ("", "a", "A", "a ", "é", "it's", "ß€", "𝄞𝄞", "long text")
INDEXABLE = (*RANGES, *ENUMS, "decimal", "str", "date", "datetime")


class Dice:
    def __init__(self, random):
        self.random = random

    def chance(self, odds):
        return self.random.random() < odds

    def version(self):
        fields = tuple(self.field(name) for name in self.random.sample(FIELDS, 4))
        state = tuple(self.field(name, is_state=True) for name in self.random.sample(FIELDS, 2))
        return self._indexed(Version(fields, state, FUNCTIONS[:3], is_concurrent=self.chance(0.5)))

    def _indexed(self, version):
        names = [
            each.name
            for each in version.fields
            if each.kind.what in INDEXABLE and each.kind.size != BLOB_SIZE
        ]
        kept = (name for name in names if self.chance(0.9 if name in version.indexes else 0.2))
        return version._replace(indexes=tuple(kept))

    def field(self, name, kind=None, *, is_state=False):
        kind = kind or self.kind()
        if is_state and _needs_row(kind):
            kind = around("optional", Kind("row", table="Left"))
        return self._defaulted(Field(name, kind), 1 if is_state else 0.75)

    def _defaulted(self, field, odds):
        if _needs_row(field.kind) or not self.chance(odds):
            return field._replace(default=NO_DEFAULT)
        return field._replace(default=self.value(field.kind, FUNCTIONS[:1], has_rows=False))

    def kind(self, depth=0, *, is_packed=False):
        roll = self.random.random()
        if depth == 0 and roll < 0.22:
            return around("list", self.kind(1, is_packed=True), self.random.randint(2, 5))
        if depth < 3 and 0.22 <= roll < 0.4:
            names = self.random.sample(PARTS, self.random.randint(1, 3))
            items = [Field(name, self.kind(depth + 1, is_packed=is_packed)) for name in names]
            kind = _compound(self.random.choice(("record", "record", "tuple")), items)
        else:
            kind = self._leaf(is_packed)
        return _optional(kind, is_packed) if self.chance(0.25) else kind

    def _leaf(self, is_packed):
        choices = ["integer", "enum", "decimal"] * 3 + ["str", "str", "row", "function", *SIMPLE]
        match what := self.random.choice(choices if is_packed else [*choices, "float", "bytes"]):
            case "integer":
                return Kind(self.random.choice(list(RANGES)))
            case "enum":
                return self._enum(self.random.choice(ENUMS), self.random.sample(MEMBERS, 3))
            case "decimal":
                return self._decimal(is_packed)
            case "str" | "bytes":
                return Kind(what, self.random.choice((2, 4, 9, 70, *[BLOB_SIZE] * (not is_packed))))
            case "row":
                return Kind(what, table=self.random.choice(("Left", "Right")))
        return Kind(what)

    def _decimal(self, is_packed):
        digits = self.random.choice((4, 9, 12, 18) if is_packed else (4, 9, 12, 18, 30))
        return Kind("decimal", digits, self.random.randint(0, 3))

    def _enum(self, what, names):
        numbers = range(1, len(names) + 1)
        if what == "IntFlag":
            values = [1 << bit for bit in self.random.sample(range(self.random.choice((6, 12))), len(names))]
        elif what == "StrEnum":
            values = self.random.sample(("n", "N", "p", "pp", "sent", "é", "held"), len(names))
        elif self.chance(0.7):
            values = numbers
        else:
            values = self.random.sample((-3, 0, 1, 2, 3, 7, 300, 2**40), len(names))
        return Kind(what, members=tuple(zip(names, values, strict=True)))

    def value(self, kind, functions, *, has_rows=True):
        random = self.random
        match kind.what:
            case "optional":
                is_none = self.chance(0.25) or (not has_rows and _needs_row(kind.inner))
                return None if is_none else self.value(kind.inner, functions, has_rows=has_rows)
            case "record" | "tuple":
                content = tuple(
                    (each.name, self.value(each.kind, functions, has_rows=has_rows)) for each in kind.items
                )
            case "list":
                length = random.randint(0, kind.size) if has_rows or not _needs_row(kind.inner) else 0
                content = tuple(self.value(kind.inner, functions, has_rows=has_rows) for _ in range(length))
            case what if what in RANGES:
                content = Fraction(
                    random.choice(RANGES[what]) if self.chance(0.08) else random.randint(0, 99)
                )
            case "decimal":
                units = random.choice((1, -1)) * (
                    10**kind.size - 1 if self.chance(0.05) else random.randint(0, 9)
                )
                content = Fraction(units, 10**kind.scale if abs(units) > 9 or self.chance(0.4) else 1)
            case "float":
                content = Fraction(random.choice((0.0, 2.0, -7.0, 0.5, 0.1, 1 / 3, 1e300)))
            case "str":
                content = random.choice(TEXTS)[: kind.size]
            case "bytes":
                content = random.choice((b"", b"\0", b"a\0", b"\xff \0z"))[: kind.size]
            case "IntFlag":
                content = frozenset(name for name, _ in kind.members if self.chance(0.5))
            case what if what in ENUMS:
                content = random.choice(kind.members)[0]
            case what:
                content = random.choice(
                    {
                        "row": (1, 2, 77),
                        "function": functions,
                        "bool": (True, False),
                        "date": (date.min, date(2024, 2, 29), date.max),
                        "datetime": (datetime(2024, 2, 29), datetime(1999, 12, 31, 23, 59, 59, 999900)),
                        "timedelta": (timedelta(0), timedelta(hours=1), timedelta(microseconds=-5)),
                    }[what]
                )
        return Value(tag_of(kind), content)

    def changed(self, version):
        for _ in range(self.random.choice((1, 1, 2, 3))):
            roll = self.random.random()
            if roll < 0.7:
                version = version._replace(fields=self._changed_fields(version.fields, is_state=False))
            elif roll < 0.88:
                version = version._replace(state=self._changed_fields(version.state, is_state=True))
            elif roll < 0.95:
                version = version._replace(is_concurrent=not version.is_concurrent)
            else:
                others = (name for name in FUNCTIONS[1:] if self.chance(0.6))
                version = version._replace(functions=(FUNCTIONS[0], *others))
        return self._indexed(version)

    def _changed_fields(self, fields, *, is_state):
        fields, roll = list(fields), self.random.random()
        place = self.random.randrange(len(fields))
        if roll < 0.1 and (free := [name for name in FIELDS if name not in {each.name for each in fields}]):
            fields.insert(place, self.field(self.random.choice(free), is_state=is_state))
        elif roll < 0.15 and len(fields) > 1:
            del fields[place]
        else:
            name, kind, _ = fields[place]
            fields[place] = self.field(name, self._changed_kind(kind, 0, False), is_state=is_state)
        return tuple(fields)

    def _changed_kind(self, kind, depth, is_packed):
        random, roll = self.random, self.random.random()
        if roll < 0.05:
            return self.kind(depth, is_packed=is_packed)
        if kind.what == "optional":
            inner = kind.inner if roll < 0.2 else self._changed_kind(kind.inner, depth or 1, is_packed)
            return inner if roll < 0.2 else _optional(inner, is_packed)
        if roll < 0.17 and kind.what != "list":
            return _optional(kind, is_packed)
        match kind.what:
            case "list" if roll < 0.25:
                return kind._replace(size=max(1, kind.size + random.choice((-1, 1, 4))))
            case "list":
                return around("list", self._changed_kind(kind.inner, 1, True), kind.size)
            case "record" | "tuple":
                return self._changed_items(kind, depth, is_packed)
            case what if what in (*RANGES, "decimal", "float"):
                if self.chance(0.5):
                    return self._decimal(is_packed)
                return Kind(
                    random.choice([*RANGES, "i32", "int", "int", "timedelta" if is_packed else "float"])
                )
            case "str" | "bytes":
                return kind._replace(
                    size=random.choice((2, 4, 9, 70, 100, *[BLOB_SIZE] * 2 * (not is_packed)))
                )
            case what if what in ENUMS:
                names = [name for name, _ in kind.members if self.chance(0.95)]
                names += [name for name in MEMBERS if name not in names][
                    : random.randint(0 if names else 1, 1)
                ]
                random.shuffle(names)
                return self._enum(random.choice(ENUMS) if self.chance(0.25) else what, names)
            case "date" | "datetime":
                return Kind("datetime" if kind.what == "date" else "date")
            case "row":
                return kind._replace(table=random.choice(("Left", "Right")))
        return self._leaf(is_packed) if self.chance(0.3) else _optional(kind, is_packed)

    def _changed_items(self, kind, depth, is_packed):
        items, roll, what = list(kind.items), self.random.random(), kind.what
        place = self.random.randrange(len(items))
        if what == "tuple":
            items = [each._replace(name=name) for each, name in zip(items, PARTS, strict=False)]
        if roll < 0.1:
            what = "tuple" if what == "record" else "record"
        elif roll < 0.35:
            self.random.shuffle(items)
        elif roll < 0.55 and (free := [name for name in PARTS if name not in {each.name for each in items}]):
            items.append(self._defaulted(Field(free[0], self.kind(3, is_packed=is_packed)), 0.85))
        elif roll < 0.62 and len(items) > 1:
            del items[place]
        else:
            items[place] = Field(
                items[place].name, self._changed_kind(items[place].kind, depth + 1, is_packed)
            )
        return _compound(what, items)


def _compound(what, items):
    if what == "tuple":
        return Kind(what, items=tuple(Field(str(n), each.kind) for n, each in enumerate(items)))
    last = max((n for n, each in enumerate(items) if each.default is NO_DEFAULT), default=0)
    # In a NamedTuple, the fields with defaults come last.
    return Kind(
        what,
        items=tuple(each._replace(default=NO_DEFAULT) if n < last else each for n, each in enumerate(items)),
    )


def _optional(kind, is_packed):
    """Where the language allows it: a list has no room for None beside a 64-bit integer."""
    is_refused = kind.what in ("optional", "list") or (is_packed and _has_64_bits(kind))
    return kind if is_refused else around("optional", kind)


def _has_64_bits(kind):
    return kind.what in ("int", "timedelta") or any(_has_64_bits(each.kind) for each in kind.items)


def _needs_row(kind):
    """Whether no constant has this type."""
    is_compound = kind.what in ("record", "tuple")
    return kind.what == "row" or (is_compound and any(_needs_row(each.kind) for each in kind.items))
