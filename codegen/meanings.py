"""What the values stored in a field mean, in a form that outlives the classes that declared them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import attrs

from .ir import scalars
from .ir.scalars import Kind, Scalar
from .slots import Slot

PRESENT = "_present"
_COMPOUND = ("record", "tuple")


@attrs.frozen
class Meaning:
    """`kind` is optional, record, tuple, list, row, enum, flag, function, or a simple type such as int."""

    kind: str
    name: str = attrs.field(default="", eq=False)
    """The type as the source spells it."""
    part: Scalar | None = None
    """The SQL value that holds it, if it is not made of its items' parts."""
    unit: str = ""
    """That of an integer; the table of a row; `Char` for text with no trailing blanks."""
    members: Mapping[str, int | str] = attrs.field(factory=dict, hash=False)
    """The stored value of each member of an enum, or of each function that can be called."""
    items: Mapping[str, Meaning] = attrs.field(factory=dict, hash=False)
    """By the suffix of their columns, in order. A list or an optional has one, with no suffix."""
    default: tuple[Any, ...] | None = attrs.field(default=None, eq=False)
    """The parts of a field's default. A load does not record them."""
    _order: tuple[str, ...] = attrs.field(init=False, repr=False)

    @_order.default
    def _order_of_items(self) -> tuple[str, ...]:
        """Dictionaries are equal in any order, but a list packs its items' parts in this one."""
        return tuple(self.items)

    @property
    def inner(self) -> Meaning:
        return self.items[""]

    @property
    def has_flag(self) -> bool:
        """Whether it has a part of its own that tells it from None."""
        return self.kind == "optional" and self.inner.kind in _COMPOUND

    def parts(self) -> list[tuple[str, Scalar]]:
        """As `layout.parts_of`."""
        if self.part:
            return [("", self.part)]
        parts = [(label + end, part) for label, item in self.items.items() for end, part in item.parts()]
        if self.kind != "optional":
            return parts
        flag = [(PRESENT, scalars.BOOL)] if self.has_flag else []
        return [(suffix, part.or_null()) for suffix, part in flag + parts]

    @cached_property
    def slots(self) -> list[Slot]:
        """Those of each item of a list."""
        return list(filter(None, (Slot.of(part) for _, part in self.inner.parts())))

    def walk(self) -> Iterator[Meaning]:
        yield self
        for item in self.items.values():
            yield from item.walk()

    def to_json(self) -> dict[str, Any]:
        fields = {
            "kind": self.kind,
            "name": self.name,
            "part": self.part and [self.part.kind.value, self.part.low, self.part.high],
            "unit": self.unit,
            "members": self.members,
            "items": [[label, item.to_json()] for label, item in self.items.items()],
        }
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Meaning:
        part = data.get("part")
        return cls(
            data["kind"],
            data.get("name", ""),
            part and Scalar(Kind(part[0]), int(part[1]), int(part[2])),
            data.get("unit", ""),
            dict(data.get("members", {})),
            {label: cls.from_json(item) for label, item in data.get("items", ())},
        )
