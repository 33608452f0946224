"""The types of fields, parameters and results, and the SQL values that hold them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal, cast

import attrs

from ..ir import scalars
from ..ir.scalars import Scalar
from .packing import Layout
from .slots import Slot

PRESENT = "_present"
"""The suffix of the column that tells an optional record from None."""

TypeKind = Literal[
    "int",
    "bool",
    "float",
    "decimal",
    "str",
    "bytes",
    "blob",
    "text_blob",
    "packed",
    "date",
    "timestamp",
    "aware",
    "time",
    "decfloat",
    "uuid",
    "timedelta",
    "enum",
    "flag",
    "function",
    "row",
    "optional",
    "list",
    "tuple",
    "record",
    "state",
    "none",
    "unknown",  # Only in deployment: a type that an earlier load did not record.
]
COMPOUND_KINDS = ("record", "tuple", "state")


@attrs.frozen
class ValueType:
    """Two types are equal if the same stored values mean the same in both."""

    kind: TypeKind
    name: str = attrs.field(default="", eq=False)
    """As the source spells it. For a row, this is the name of its table in the manifest."""
    part: Scalar | None = None
    """The SQL value that holds it, unless it is held as the parts of its items."""
    items: Mapping[str, ValueType] = attrs.field(factory=dict, hash=False)
    """A tuple's items, a record's fields or a row's key, in order, each by the suffix of its columns.

    A list, packed records or an optional has one item, with no suffix.
    """
    members: Mapping[str, int | str] = attrs.field(factory=dict, hash=False)
    """The stored value of each member of an enum or a flag, or of each function of this type."""
    unit: str = ""
    """What an integer measures, such as `Fixed`."""
    table: str = ""
    """The table of a row, by its name in the database."""
    is_char: bool = False
    """Text that is held without its trailing blanks."""
    is_exact: bool = attrs.field(default=False, eq=False)
    """Bytes that a packed record holds only at their full length."""
    is_strict: bool = attrs.field(default=False, eq=False)
    """A flag that allows only the bits of its members."""
    default: tuple[object, ...] | None = attrs.field(default=None, eq=False)
    """Where this is the type of a field that has a constant default, the parts of that default."""
    former_names: tuple[str, ...] = attrs.field(default=(), eq=False)
    """Where this is the type of a field, what that field has been called."""
    former_tables: Mapping[str, str] = attrs.field(factory=dict, eq=False)
    """For a row, each `name` and `table` that it has had."""
    _order: tuple[str, ...] = attrs.field(init=False, repr=False)

    @_order.default
    def _order_of_items(self) -> tuple[str, ...]:
        """Dictionaries are equal in any order, but a list packs its items' parts in this one."""
        return tuple(self.items)

    @classmethod
    def of(cls, part: Scalar, name: str = "") -> ValueType:
        """The type whose values are just those of one SQL value."""
        kind = cast(TypeKind, part.kind.value)
        required = cls(kind, name or kind, part.or_null(False))
        return required.or_none() if part.nullable else required

    def or_none(self) -> ValueType:
        return ValueType("optional", f"{self.name} | None", items={"": self})

    @property
    def inner(self) -> ValueType:
        """What a list, packed records or an optional holds."""
        return self.items[""]

    @property
    def required(self) -> ValueType:
        """The same without None."""
        return self.inner if self.kind == "optional" else self

    @property
    def scalar(self) -> Scalar:
        """The `part` of a type that has one."""
        assert self.part is not None
        return self.part

    @property
    def is_text(self) -> bool:
        """Whether SQL has it as text. A list is then JSON, and otherwise packed."""
        return self.scalar.kind is scalars.Kind.STR

    @property
    def is_single(self) -> bool:
        """Whether this is `f32`."""
        return self.part == scalars.SINGLE

    @property
    def field_names(self) -> tuple[str, ...]:
        """Those of a record."""
        return tuple(suffix[1:] for suffix in self.items)

    @property
    def limit(self) -> int:
        """The greatest length of text, bytes or a list."""
        return (
            self.scalar.high // self.item_width
            if self.kind == "list" and not self.is_text
            else self.scalar.high
        )

    @property
    def has_presence_flag(self) -> bool:
        """Whether it needs a part to tell it from None, because its other parts may all be NULL."""
        return self.kind == "optional" and self.inner.kind in COMPOUND_KINDS

    @cached_property
    def parts(self) -> list[tuple[str, Scalar]]:
        """The SQL values that hold it, each with the suffix of its column. None is NULL in all of them."""
        if self.part:
            return [("", self.part)]
        parts = [(label + end, part) for label, item in self.items.items() for end, part in item.parts]
        if self.kind != "optional":
            return parts
        if self.has_presence_flag:
            parts.insert(0, (PRESENT, scalars.BOOL))
        return [(suffix, part.or_null()) for suffix, part in parts]

    @property
    def scalars(self) -> list[Scalar]:
        return [part for _, part in self.parts]

    @property
    def leaves(self) -> list[ValueType]:
        """The type of each part, where those are not packed in a list, and none is a presence flag."""
        return [self] if self.part else [leaf for item in self.items.values() for leaf in item.leaves]

    @cached_property
    def slots(self) -> list[Slot]:
        """How a list packs each part of an item."""
        return list(filter(None, map(Slot.of, self.inner.scalars)))

    @cached_property
    def item_width(self) -> int:
        """The bytes that a list takes for each item."""
        return sum(slot.width + slot.room for slot in self.slots)

    @cached_property
    def layout(self) -> Layout:
        """That of each of some packed records."""
        return Layout.of(self.inner)

    @property
    def bits(self) -> int:
        """All those that a flag's members have."""
        bits = 0
        for value in self.members.values():
            bits |= int(value)
        return bits

    def walk(self) -> Iterator[ValueType]:
        """This type, and all those within it."""
        yield self
        for item in self.items.values():
            yield from item.walk()
