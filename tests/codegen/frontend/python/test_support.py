"""The support routines, run by CPython, against the library functions that they stand for.

They are Python, so thousands of inputs cost little. The text cases run them in Firebird.
"""

import base64
import csv
import html
import json
import posixpath
import random
import re
import statistics
import struct
import textwrap
import uuid
import zlib
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import partial
from urllib import parse

import pytest

from doomc.codegen.frontend.python.core.refusals import RefusalError
from doomc.codegen.frontend.python.standard.regex_programs import program_of
from doomc.codegen.frontend.python.support import (
    addresses,
    averages,
    csv_rows,
    durations,
    encodings,
    iso_times,
    lines,
    matching,
    numerals,
    quoting,
    wrapping,
)

ATOMS = ["a", "b", "c", "A", ".", r"\w", r"\s", "[ab]", "[^a]", "é", r"\n"]
ANCHORS = ["^", "$", r"\b", r"\B", r"\A", r"\Z", r"\1", "(?<=a)", "(?<!b.)"]
REPEATS = ["", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{0,2}?", "{2,}"]


def random_pattern(rng, depth=2):
    def item():
        if rng.random() < 0.12:
            return rng.choice(ANCHORS)
        if depth and rng.random() < 0.35:
            opening = rng.choice(["(", "(", "(?:", "(?=", "(?!", "(?i:"])
            return f"{opening}{random_pattern(rng, depth - 1)}){rng.choice(REPEATS)}"
        return rng.choice(ATOMS) + rng.choice(REPEATS)

    return "|".join("".join(item() for _ in range(rng.randint(0, 3))) for _ in range(rng.choice([1, 1, 2])))


def spans_of(found):
    marks = [-1 if mark == matching.UNSET else mark for (mark,) in struct.iter_unpack(">H", found)]
    return tuple(zip(marks[::2], marks[1::2], strict=True))


def test_the_matcher_finds_what_re_finds():
    rng, compared = random.Random(0), 0
    for _ in range(1500):
        try:
            pattern = re.compile(random_pattern(rng), rng.choice([0, 0, re.M | re.S, re.I | re.A]))
            program = program_of(pattern)
        except (re.error, RefusalError):
            continue
        compared += 1
        for _ in range(6):
            text = "".join(rng.choices("aaabbcAÉé \n", k=rng.randint(0, 7)))
            found = list(map(spans_of, matching.matches(program.code, text, pattern.groups, 0)))
            assert found == [each.regs for each in pattern.finditer(text)], (pattern, text)
            assert all(spans[group][0] >= 0 for spans in found for group in program.certain)
            whole = matching.search(program.code, 0, text, 0, 0, len(text), pattern.groups)
            assert spans_of(whole) == getattr(pattern.fullmatch(text), "regs", ()), (pattern, text)
    assert compared > 700


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))
    except (ValueError, ArithmeticError, csv.Error) as error:
        return type(error)


def finite(text):
    if not Decimal(text).is_finite():
        raise OverflowError
    return Decimal(text)


NUMERALS = [*"00019_+-.eE \n\x1c\xa0\u0661\u00b2xbf", "0x", "0b", "0o", "nan", "inf", "inity", "s"]
TEXT = [*"ab '\"\\\n\r\t\b\f\x00\x1c\x7f\x85\xa0é\u2028😀\U000e0001"]
ESCAPES = [*"a+ /%~é<&'\"", "%C3", "%a9", "%F0%9F", "%2", "%ED%A0", "%80", "%41"]
PAIRS = {
    "Decimal": (NUMERALS, lambda text: Decimal(numerals.plain_decimal(text)), finite),
    "UUID": (
        [*NUMERALS, "urn:", "{", *["0123456789abcDEF0123456789abcd"] * 9],
        lambda text: uuid.UUID(numerals.uuid_digits(text)),
        uuid.UUID,
    ),
    "fromhex": (NUMERALS, numerals.bytes_from_hex, bytes.fromhex),
    "repr": (TEXT, quoting.python_literal, repr),
    "dumps": (TEXT, lambda text: quoting.json_literal(text, True), json.dumps),
    "splitlines": (TEXT, lambda text: list(lines.lines(text, False)), str.splitlines),
    "split": (TEXT, lambda text: list(lines.words(text, 1)), lambda text: text.split(None, 1)),
    "swapcase": ("aAΣßİǅ .'", wrapping.swapcase, str.swapcase),
    "crc32": (
        TEXT,
        lambda text: encodings.crc32(text.encode(), -5),
        lambda text: zlib.crc32(text.encode(), -5),
    ),
    "csv": (
        [*'a,"\r\n| ', '""', "b,"],
        lambda text: list(csv_rows.reader(text.split("|"))),
        lambda text: list(csv.reader(text.split("|"))),
    ),
    "escape": (ESCAPES, addresses.escape, html.escape),
    "expandtabs": (TEXT, lambda text: wrapping.expandtabs(text, 3), lambda text: text.expandtabs(3)),
    **{
        name: (ESCAPES, getattr(addresses, name), getattr(parse, name))
        for name in ("quote", "quote_plus", "unquote", "unquote_plus")
    },
    **{name: ("a./", getattr(addresses, name), getattr(posixpath, name)) for name in ("split", "splitext")},
    **{
        f"int {base}": (
            NUMERALS,
            lambda s, b=base: numerals.integer_in_base(s, b),
            lambda s, b=base: int(s, b),
        )
        for base in (0, 2, 16, 36)
    },
}


@pytest.mark.parametrize("name", PAIRS)
def test_text_is_read_and_written_as_python_does(name):
    alphabet, ours, pythons = PAIRS[name]
    rng = random.Random(0)
    for _ in range(10_000):
        text = "".join(rng.choices(alphabet, k=rng.randint(0, 5)))
        assert outcome(ours, text) == outcome(pythons, text), text


def test_an_iso_time_is_pythons_or_else_an_overflow():
    pieces = [*["12", "03", ":", ":59"] * 3, "24", "1", ".", ",5", "1234567", "Z", "+", "-01", " ", "x", "é"]
    days = ["2024-02-29", "2024-02-29T", "20240229 ", "2023-02-29 ", "2024-W09-4 ", "2024-2-1", "2024", ""]
    rng, read = random.Random(0), 0
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 5)))
        moment = rng.choice(days) + text
        for given, ours, pythons in (
            (text, iso_times.time_of, time.fromisoformat),
            (moment, iso_times.datetime_of, datetime.fromisoformat),
        ):
            assert outcome(ours, given) in (outcome(pythons, given), OverflowError), given
            read += isinstance(outcome(ours, given), str)
    assert read > 2_000


def test_bytes_are_encoded_and_decoded_as_python_does():
    rng = random.Random(0)
    edges = b"\x00a\x7f\x80\x8f\x90\x9f\xa0\xbf\xc1\xc2\xdf\xe0\xed\xef\xf0\xf4\xf5\xff"
    for _ in range(5_000):
        data = bytes(rng.choices(edges, k=rng.randint(0, 6)))
        assert encodings.from_utf8(data, "\ufffd") == data.decode(errors="replace")
        assert encodings.urlsafe_b64encode(data) == base64.urlsafe_b64encode(data)
        assert encodings.urlsafe_b64decode(base64.urlsafe_b64encode(data)) == data
        text = bytes(rng.choices(b"Az9/+== \xff", k=rng.randint(0, 9)))
        assert outcome(encodings.b64decode, text) in (outcome(base64.b64decode, text), OverflowError), text
        order, signed, length = rng.choice(["big", "little"]), rng.random() < 0.5, rng.randint(1, 5)
        number = int.from_bytes(data, order, signed=signed)
        assert encodings.from_bytes(data, order, signed=signed) == number
        ours, pythons = (partial(each, signed=signed) for each in (encodings.to_bytes, int.to_bytes))
        assert outcome(ours, number, length, order) == outcome(pythons, number, length, order)


def test_text_is_wrapped_as_python_does():
    rng = random.Random(0)
    pieces = [*"  -\t\n\xa0.", "a", "to", "well-", "--", "lengthy"]
    for _ in range(5_000):
        text, width = "".join(rng.choices(pieces, k=rng.randint(0, 12))), rng.randint(0, 12)
        assert outcome(wrapping.wrap, text, width) == outcome(textwrap.wrap, text, width), (text, width)
        ours, pythons = (
            partial(each.shorten, placeholder=" ..."[width % 3 :]) for each in (wrapping, textwrap)
        )
        assert outcome(ours, text, width) == outcome(pythons, text, width), (text, width)


def test_a_mean_and_a_deviation_are_rounded_once():
    rng = random.Random(0)
    numbers = [1.0, 1 + 2**-52, 1 + 2**-51, 2.0, 0.1, -0.3, 1e-200, -1e-200, 3e17, 0.0, -0.0, 2**-53]
    for _ in range(5_000):
        data = [rng.choice([*numbers, rng.random()]) for _ in range(rng.randint(0, 6))]
        assert outcome(averages.mean_of_floats, data) == outcome(statistics.mean, data), data
        data = [each * 1e160 if abs(each) == 1e-200 else each for each in data]
        assert outcome(averages.stdev, data) == outcome(statistics.stdev, data), data
        assert outcome(averages.pstdev, data) == outcome(statistics.pstdev, data), data


def test_a_timedelta_is_rounded_and_shown_as_python_does():
    rng = random.Random(0)
    for _ in range(5_000):
        count = rng.choice([rng.uniform(-9, 9), rng.randint(-99, 99) / 2])
        unit, micro = rng.choice(["microseconds", "seconds", "hours", "days"]), timedelta(microseconds=1)
        length = timedelta(**{unit: count})
        assert (
            durations.rounded(*durations.microseconds_in(count, timedelta(**{unit: 1}) // micro))
            == length // micro
        )
        divisor = rng.choice([2, -2, 3, -4, 7])
        assert durations.divided(length // micro, divisor) == length / divisor // micro
        assert durations.text_of(length) == str(length)
