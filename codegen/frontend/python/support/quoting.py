"""Text as a literal of Python or of JSON."""

_PLAIN = "".join(character for character in map(chr, range(32, 127)) if character not in "\\\"'")
_NAMED = "\n\r\t\b\f"
_NAMES = "nrtbf"


def python_literal(text: str) -> str:
    """`repr(text)`."""
    quote = '"' if "'" in text and '"' not in text else "'"
    if not text.strip(_PLAIN):
        return quote + text + quote
    shown = quote
    for character in text:
        code = ord(character)
        if character == quote or character == "\\":
            shown += "\\" + character
        elif character in _NAMED[:3]:
            shown += "\\" + _NAMES[_NAMED.find(character)]
        elif 32 <= code < 127 or character.isprintable():
            shown += character
        else:
            shown += (
                f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
            )
    return shown + quote


def json_literal(text: str, ensure_ascii: bool) -> str:
    """`json.dumps(text)`."""
    if not text.strip(_PLAIN):
        return '"' + text + '"'
    shown = '"'
    for character in text:
        code = ord(character)
        if character in '"\\':
            shown += "\\" + character
        elif character in _NAMED:
            shown += "\\" + _NAMES[_NAMED.find(character)]
        elif code >= 32 and (code < 127 or not ensure_ascii):
            shown += character
        elif code < 0x10000:
            shown += f"\\u{code:04x}"
        else:
            shown += f"\\u{0xD7C0 + (code >> 10):04x}\\u{0xDC00 + (code & 0x3FF):04x}"
    return shown + '"'
