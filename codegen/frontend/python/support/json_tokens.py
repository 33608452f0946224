"""Reads JSON a token at a time. Each function takes a position, and gives the one after what it has read."""

from doomc.dsl import i32

from .quoting import json_literal

_ESCAPES = '"\\/bfnrt'
_ESCAPED = '"\\/\b\f\n\r\t'


def malformed(text: str, at: i32, wanted: str) -> None:
    found = json_literal(text[at : at + 20], True) if at < len(text) else "the end"
    raise ValueError(f"malformed JSON list: expected {wanted} at character {at + 1:d}, found {found}")


def after_spaces(text: str, at: i32) -> i32:
    while (character := text[at : at + 1]) and character in " \t\n\r":
        at += 1
    return at


def after(text: str, at: i32, mark: str) -> i32:
    if text[at : at + len(mark)] != mark:
        malformed(text, at, mark)
    return after_spaces(text, at + len(mark))


def opening(text: str, at: i32, brackets: str) -> tuple[bool, i32]:
    """Also gives whether an item follows."""
    at = after(text, at, brackets[0])
    return (False, after_spaces(text, at + 1)) if text[at : at + 1] == brackets[1] else (True, at)


def comma_or(text: str, at: i32, closing: str) -> tuple[bool, i32]:
    """Also gives whether another item follows."""
    mark = text[at : at + 1]
    if mark != "," and mark != closing:
        malformed(text, at, f", or {closing}")
    return mark == ",", after_spaces(text, at + 1)


def boolean(text: str, at: i32) -> tuple[bool, i32]:
    is_true = text[at : at + 4] == "true"
    if not is_true and text[at : at + 5] != "false":
        malformed(text, at, "true or false")
    return is_true, after_spaces(text, at + (4 if is_true else 5))


def _is_digits(text: str) -> bool:
    return text != "" and text.strip("0123456789") == ""


def number(text: str, at: i32, is_integer: bool) -> tuple[str, i32]:
    end = at
    while (character := text[end : end + 1]) and character in "0123456789+-.eE":
        end += 1
    whole = text[at:end].removeprefix("-")
    is_number = True
    if not is_integer:
        coefficient, e, exponent = whole.lower().partition("e")
        whole, point, places = coefficient.partition(".")
        exponent = exponent[1:] if exponent.startswith(("+", "-")) else exponent
        is_number = (not point or _is_digits(places)) and (not e or _is_digits(exponent))
    if not is_number or not _is_digits(whole) or (whole[0] == "0" and whole != "0"):
        malformed(text, at, "an integer" if is_integer else "a number")
    return text[at:end], after_spaces(text, end)


def _code_unit(text: str, at: i32) -> i32:
    digits = text[at + 2 : at + 6].lower()
    if text[at : at + 2] != "\\u" or len(digits) < 4 or digits.strip("0123456789abcdef"):
        malformed(text, at, "an escape such as \\n or \\u00e9")
    return int(digits, 16)


def string(text: str, at: i32) -> tuple[str, i32]:
    if text[at : at + 1] != '"':
        malformed(text, at, "a string in double quotes")
    read = ""
    at += 1
    while (character := text[at : at + 1]) != '"':
        if character < " ":
            malformed(text, at, 'a closing "')
        if character != "\\":
            read, at = read + character, at + 1
        elif (escape := text[at + 1 : at + 2]) and escape in _ESCAPES:
            read, at = read + _ESCAPED[_ESCAPES.find(escape)], at + 2
        else:
            code, at = _code_unit(text, at), at + 6
            if 0xD800 <= code < 0xDC00 and 0xDC00 <= _code_unit(text, at) < 0xE000:
                code, at = ((code - 0xD7C0) << 10) + _code_unit(text, at) - 0xDC00, at + 6
            if 0xD800 <= code < 0xE000:
                malformed(text, at - 6, "a whole surrogate pair")
            read += chr(code)
    return read, after_spaces(text, at + 1)
