"""The functions of `urllib.parse`, `html` and `posixpath` that work on text alone."""

import string

from . import encodings

_UNRESERVED = string.ascii_letters + string.digits + "_.-~"


def escape(s: str, quote: bool = True) -> str:
    s = s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return s.replace('"', "&quot;").replace("'", "&#x27;") if quote else s


def quote(string: str, safe: str = "/") -> str:
    kept = _UNRESERVED + safe
    return "".join(chr(n) if n < 128 and chr(n) in kept else f"%{n:02X}" for n in string.encode())


def quote_plus(string: str, safe: str = "") -> str:
    return quote(string, safe + " ").replace(" ", "+")


def unquote(string: str) -> str:
    text, data, at = "", b"", 0
    while at < len(string):
        pair = string[at + 1 : at + 3]
        if string[at] == "%" and len(pair) == 2 and not pair.strip("0123456789abcdefABCDEF"):
            data, at = data + bytes([int(pair, 16)]), at + 3
        else:
            text, data, at = text + (encodings.from_utf8(data, "\ufffd") or "") + string[at], b"", at + 1
    return text + (encodings.from_utf8(data, "\ufffd") or "")


def unquote_plus(string: str) -> str:
    return unquote(string.replace("+", " "))


def basename(p: str) -> str:
    return p.rpartition("/")[2]


def dirname(p: str) -> str:
    head = p[: p.rfind("/") + 1]
    return head.rstrip("/") or head


def split(p: str) -> tuple[str, str]:
    return dirname(p), basename(p)


def splitext(p: str) -> tuple[str, str]:
    if "." not in basename(p).lstrip("."):
        return p, ""
    dot = p.rfind(".")
    return p[:dot], p[dot:]
