"""A list as JSON, which is how SQL has one whose items can't be packed. Any other may be given so too."""

from __future__ import annotations

import json
from collections.abc import Mapping
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any
from uuid import UUID

from . import codec
from .value_types import ValueType

_FROM_TEXT: dict[str, Any] = {
    "float": float,
    "decimal": Decimal,
    "decfloat": Decimal,
    "bytes": bytes.fromhex,
    "uuid": UUID,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "timestamp": datetime.fromisoformat,
}


def to_text(kind: ValueType, value: Any) -> str:
    """Plain data as JSON. Raises as `codec.encode` does."""
    match kind.kind:
        case "optional" | "none" if value is None:
            return "null"
        case "optional" | "row" if "" in kind.items:
            return to_text(kind.inner, value)
        case "list":
            return f"[{','.join(to_text(kind.inner, each) for each in value)}]"
        case "row" | "tuple" | "record":
            items = [to_text(*pair) for pair in zip(kind.items.values(), value, strict=True)]
            if kind.kind != "record":
                return f"[{','.join(items)}]"
            members = zip(map(json.dumps, kind.field_names), items, strict=True)
            return f"{{{','.join(map(':'.join, members))}}}"
    [part] = codec.encode(kind, value)
    if isinstance(part, Decimal):
        return str(part)
    if isinstance(part, bytes | date | time):
        part = (
            str(value) if kind.kind == "uuid" else part.hex() if isinstance(part, bytes) else part.isoformat()
        )
    return json.dumps(part, ensure_ascii=False)


def from_text(kind: ValueType, text: str, function_names: Mapping[int, str]) -> Any:
    """Plain data, from JSON that a routine has written."""

    def plain(kind: ValueType, data: Any) -> Any:
        match kind.kind:
            case _ if data is None:
                return None
            case "optional" | "row" if "" in kind.items:
                return plain(kind.inner, data)
            case "list":
                return [plain(kind.inner, each) for each in data]
            case "row" | "tuple" | "record":
                return tuple(
                    map(plain, kind.items.values(), data.values() if kind.kind == "record" else data)
                )
            case name if name in _FROM_TEXT:
                return _FROM_TEXT[name](data)
        return codec.decode(
            kind, iter([data if isinstance(data, bool) or kind.is_text else int(data)]), function_names
        )

    # Numbers stay as text until their types are known, so that none is rounded and -0 keeps its minus.
    return plain(kind, json.loads(text, parse_float=str, parse_int=str))
