"""Reads and writes the text of a float. What is written is a size: the caller adds the sign."""

import enum
from typing import Annotated

from doomc.dsl import MaxLen

from .digits import MOST_DIGITS, ZERO, Digits, Number, exactly, nearest_float, rounded, shortest

MOST_PLACES = 400
Text = Annotated[str, MaxLen(2 * MOST_PLACES + 20)]

_GREATEST_EXPONENT = 10**5
"""A greater one means the same, whatever digits a str can put before it."""


class _Part(enum.Enum):
    WHOLE = 0
    FRACTION = 1
    EXPONENT = 2


def positional(number: Number, least_places: int) -> Text:
    point = number.point if number.digits else 0
    whole = number.digits[:point] + "0" * (point - len(number.digits)) if point > 0 else "0"
    fraction = number.digits[point:] if point > 0 else "0" * -point + number.digits
    fraction += "0" * (least_places - len(fraction))
    return f"{whole}.{fraction}" if fraction else whole


def scientific(number: Number, least_places: int) -> Text:
    exponent = number.point - 1 if number.digits else 0
    return f"{positional(Number(1, number.digits), least_places)}e{exponent:+03d}"


def shortest_text(size: float) -> Text:
    """`repr`."""
    number = shortest(size)
    return scientific(number, 0) if size and not -4 < number.point <= 16 else positional(number, 1)


def fixed_text(size: float, places: int) -> Text:
    """The format `f`."""
    number = exactly(size)
    return positional(rounded(number, number.point + places), places)


def scientific_text(size: float, places: int) -> Text:
    """The format `e`."""
    return scientific(rounded(exactly(size), places + 1), places)


def general_text(size: float, count: int, least_places: int) -> Text:
    """The format `g` or, with at least one place, a format that has a precision and no type."""
    number = rounded(exactly(size), count)
    is_plain = -4 < (number.point if size else 1) <= count - least_places
    return positional(number, least_places) if is_plain else scientific(number, 0)


def spells(text: str, word: Annotated[str, MaxLen(8)]) -> bool:
    """Whether the text is this word of small ASCII letters, in any case."""
    return len(text) == len(word) and all(ord(text[n]) | 32 == ord(word[n]) for n in range(len(word)))


def read_float(text: str) -> float | None:
    """`float(text)` for text with no spaces at its ends, or None if that is no number."""
    is_negative = text.startswith("-")
    if is_negative or text.startswith("+"):
        text = text[1:]
    if (number := read_number(text)) is not None:
        size = nearest_float(number)
        return -size if is_negative else size
    if spells(text, "inf") or spells(text, "infinity") or spells(text, "nan"):
        raise OverflowError("an infinity or a NaN does not fit a float")
    return None


def read_number(text: str) -> Number | None:
    digits: Digits = ""
    part, point, exponent, exponent_sign = _Part.WHOLE, 0, 0, 1
    has_digits, previous = False, 0
    for character in text:
        code = ord(character)
        if code > 127 and character.isdecimal():
            code = ord("0") + int(character)
        if ord("0") <= code <= ord("9"):
            digit, has_digits = code - ord("0"), True
            if part is _Part.EXPONENT:
                exponent = min(10 * exponent + digit, _GREATEST_EXPONENT)
            elif digit or digits:
                point += int(part is _Part.WHOLE)
                # Of the digits beyond the most, all that matters is whether any is not zero.
                if len(digits) < MOST_DIGITS or (digit and len(digits) == MOST_DIGITS):
                    digits += str(digit)
            elif part is _Part.FRACTION:
                point -= 1
        elif previous == ord("_"):
            return None
        elif code == ord(".") and part is _Part.WHOLE:
            part = _Part.FRACTION
        elif code | 32 == ord("e") and has_digits and part is not _Part.EXPONENT:
            part, has_digits = _Part.EXPONENT, False
        elif code in (ord("+"), ord("-")) and previous | 32 == ord("e"):
            exponent_sign = -1 if code == ord("-") else 1
        elif code != ord("_") or not ord("0") <= previous <= ord("9"):
            return None
        previous = code
    if not has_digits or previous == ord("_"):
        return None
    return Number(point + exponent_sign * exponent, digits.rstrip("0")) if digits else ZERO
