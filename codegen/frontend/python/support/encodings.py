"""Bytes as text, and integers as bytes."""

import binascii
import string

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def b64encode(s: bytes) -> bytes:
    text = ""
    for at in range(0, len(s), 3):
        size = min(len(s) - at, 3)
        three = s[at : at + 3] + b"\0\0"
        bits = three[0] << 16 | three[1] << 8 | three[2]
        four = _DIGITS[bits >> 18] + _DIGITS[bits >> 12 & 63] + _DIGITS[bits >> 6 & 63] + _DIGITS[bits & 63]
        text += four[: size + 1].ljust(4, "=")
    return text.encode()


def urlsafe_b64encode(s: bytes) -> bytes:
    return b64encode(s).decode("ascii").replace("+", "-").replace("/", "_").encode()


def ascii_bytes(text: str) -> bytes:
    if not text.isascii():
        raise ValueError("string argument should contain only ASCII characters")
    return text.encode()


def b64decode(s: bytes) -> bytes:
    data, bits, count, padding = b"", 0, 0, 0
    for byte in s:
        digit = _DIGITS.find(chr(byte))
        if digit < 0:
            padding += byte == ord("=")
        elif padding:
            # Versions of Python differ over what follows padding.
            raise OverflowError("base64 goes on after its padding")
        else:
            bits, count = (bits << 6 | digit) & 0xFFF, (count + 1) % 4
            if count != 1:
                data += bytes([bits >> -2 * count % 8 & 255])
    if count == 1 or (count and count + padding < 4):
        raise binascii.Error("Incorrect padding")
    return data


def urlsafe_b64decode(s: bytes) -> bytes:
    return b64decode(bytes([{45: 43, 95: 47}.get(byte, byte) for byte in s]))


def character_at(data: bytes, at: int) -> tuple[int, int]:
    """The code point that begins here in UTF-8, or -1 for bytes that are none; and where it ends."""
    first = data[at]
    if first < 0x80:
        return first, at + 1
    if not 0xC2 <= first <= 0xF4:
        return -1, at + 1
    size = 2 if first < 0xE0 else 3 if first < 0xF0 else 4
    low = 0xA0 if first == 0xE0 else 0x90 if first == 0xF0 else 0x80
    high = 0x9F if first == 0xED else 0x8F if first == 0xF4 else 0xBF
    code = first & 0x7F >> size
    for position in range(at + 1, at + size):
        if position == len(data) or not low <= data[position] <= high:
            return -1, position
        code, low, high = code << 6 | data[position] & 63, 0x80, 0xBF
    return code, at + size


def from_utf8(data: bytes, instead: str | None) -> str | None:
    """`instead` stands for what is not UTF-8. With none, there is no result either."""
    text, at = "", 0
    while at < len(data):
        code, at = character_at(data, at)
        if code >= 0:
            text += chr(code)
        elif instead is None:
            return None
        else:
            text += instead
    return text


def _is_little(byteorder: str) -> bool:
    if byteorder not in ("little", "big"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return byteorder == "little"


def to_bytes(number: int, /, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
    is_little = _is_little(byteorder)
    if length < 0:
        raise ValueError("length argument must be non-negative")
    data, rest, byte = b"", number, 0
    for _ in range(length):
        byte, rest = rest & 255, rest >> 8
        data = data + bytes([byte]) if is_little else bytes([byte]) + data
    if rest != (-1 if signed and byte >= 128 else 0):
        raise OverflowError("int too big to convert")
    return data


def from_bytes(data: bytes, /, byteorder: str = "big", *, signed: bool = False) -> int:
    is_little, number = _is_little(byteorder), 0
    for at in range(len(data)):
        byte = data[len(data) - 1 - at if is_little else at]
        number = number * 256 + (byte - 256 if signed and at == 0 and byte >= 128 else byte)
    return number


def crc32(data: bytes, value: int = 0, /) -> int:
    remainder = ~value & 0xFFFFFFFF
    for byte in data:
        remainder ^= byte
        for _ in range(8):
            remainder = remainder >> 1 ^ (0xEDB88320 if remainder & 1 else 0)
    return remainder ^ 0xFFFFFFFF
