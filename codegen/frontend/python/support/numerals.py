"""Numbers to and from text, with CPython's syntax."""

from decimal import InvalidOperation

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_NUMBER = 200


def _in_ascii(text: str) -> str:
    """Python reads the digits of every script. No other character outside ASCII is part of a number."""
    if text.isascii():
        return text
    plain = ""
    for character in text:
        if character.isascii():
            plain += character
        elif character.isdecimal():
            plain += str(int(character))
        else:
            plain += " " if character.isspace() else "?"
    return plain


def _unsigned(text: str) -> str:
    return text[1:] if text.startswith(("+", "-")) else text


def _are_digits(text: str) -> bool:
    return text.strip("0123456789") == ""


def plain_decimal(text: str) -> str:
    """What `Decimal(text)` reads, as Firebird reads it."""
    text = _in_ascii(text.strip()).replace("_", "").lower()
    number = _unsigned(text)
    is_nan = number.startswith(("nan", "snan")) and _are_digits(number.partition("nan")[2])
    if is_nan or number in ("inf", "infinity"):
        raise OverflowError("a Decimal outgrew its type: " + text)
    coefficient, e, exponent = number.partition("e")
    whole, _, places = coefficient.partition(".")
    size = _unsigned(exponent)
    if not (whole or places) or not _are_digits(whole + places + size) or (e and not size):
        raise InvalidOperation("this text is not a number")
    digits = (whole + places).lstrip("0") or "0"
    if len(digits) > _LONGEST_NUMBER or len(size.lstrip("0")) > 4:
        raise OverflowError("a Decimal outgrew its type: " + text)
    sign = "-" if text.startswith("-") else ""
    return f"{sign}{digits}e{(int(exponent) if e else 0) - len(places)}"


def _digits_in_base(text: str, base: int) -> str:
    """What `int(text, base)` reads, in lower case, with its minus but with no prefix or underscores."""
    text = _in_ascii(text).strip(" \t\n\r\v\f").lower()
    digits = _unsigned(text)
    if digits.startswith("0x" if base == 16 else "0o" if base == 8 else "0b") and base in (2, 8, 16):
        digits = digits[2:].removeprefix("_")
    is_spaced_well = not (digits.startswith("_") or digits.endswith("_") or "__" in digits)
    digits = digits.replace("_", "")
    if not digits or not is_spaced_well or digits.strip(_DIGITS[:base]):
        raise ValueError(f"invalid literal for int() with base {base:d}")
    return "-" + digits if text.startswith("-") else digits


def integer_in_base(text: str, base: int) -> int:
    """`int(text, base)`."""
    if base == 0:
        number = _unsigned(_in_ascii(text).strip()).lower()
        base = 16 if number[:2] == "0x" else 8 if number[:2] == "0o" else 2 if number[:2] == "0b" else 10
        if base == 10 and number.startswith("0") and number.strip("0_"):
            raise ValueError("invalid literal for int() with base 0")
    if not 2 <= base <= 36:
        raise ValueError("int() base must be >= 2 and <= 36, or 0")
    digits = _digits_in_base(text, base)
    sign = -1 if digits.startswith("-") else 1
    value = 0
    for digit in _unsigned(digits):
        value = value * base + sign * _DIGITS.find(digit)
    return value


def uuid_digits(text: str) -> str:
    """The 32 hexadecimal digits of `UUID(text)`."""
    text = text.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
    if len(text) != 32:
        raise ValueError("badly formed hexadecimal UUID string")
    return _digits_in_base(text, 16).zfill(32)


def bytes_from_hex(text: str) -> bytes:
    """`bytes.fromhex(text)`."""
    data = b""
    while text := text.lstrip(" \t\n\r\v\f"):
        pair = text[:2]
        if len(pair) < 2 or pair.strip("0123456789abcdefABCDEF"):
            raise ValueError("non-hexadecimal number found in fromhex() arg")
        data, text = data + bytes([integer_in_base(pair, 16)]), text[2:]
    return data
