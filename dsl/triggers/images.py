"""A trigger's `old` and `new`: the values of a row, with the properties and methods of its class."""

from __future__ import annotations

import copy
import functools
import sys
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from ..annotations import holder_of
from ..existing import ExistingRow
from ..store import RowValues

Fields = dict[str, Any]
MUTABLE = (list, bytearray)


class Image(RowValues):
    """`_amends` is the event, if this is the new row of a trigger that runs before the write."""

    __slots__ = ()
    _fields: Fields
    _amends: str
    _table: type[Any]

    def _row(self) -> Any:
        return self._table._data.reference(self._id())

    def _id(self) -> Any:
        if issubclass(self._table, ExistingRow):
            return self._table._id_among(self._fields)
        return self._fields["id"]

    def __eq__(self, other: object) -> bool:
        return bool(self._row() is (other._row() if isinstance(other, Image) else other))

    def __hash__(self) -> int:
        return hash(self._row())

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)


def image_of(table: type[Any], fields: Fields, amends: str = "") -> Image:
    """Assigning to it changes `fields`."""
    image: Any = object.__new__(_image_class(table))  # type: ignore[arg-type]  # mypy takes a class to be unhashable.
    image._fields, image._amends, image._home = fields, amends, None
    result: Image = image
    return result


def can_amend(table: type[Any], field: str, event: str) -> bool:
    """Whether a trigger that runs before this event may assign to a field of its new row."""
    if not issubclass(table, ExistingRow):
        return field != "id"
    return event == "insert" or field not in table._binding.key


@functools.cache
def _image_class(table: type[Any]) -> type[Image]:
    members = {"id": property(Image._id), **{name: _field(name) for name in attrs.fields_dict(table)}}
    return type(table.__name__, (Image, table), {"__slots__": ("_fields", "_amends"), **members})


def _field(name: str) -> property:
    def read(image: Image) -> Any:
        return _copied(image._fields[name])

    def assign(image: Image, value: object) -> None:
        if not image._amends:
            raise AttributeError("only the new row of a trigger that runs before the write can be changed")
        if not can_amend(image._table, name, image._amends):
            raise AttributeError(f"{name} is part of the key of {image._table.__name__}")
        image._fields.update(held(image._table, {name: value}))

    return property(read, assign)


def _copied(value: Any) -> Any:
    return copy.copy(value) if isinstance(value, MUTABLE) else value


def fields_of(row: Any) -> Fields:
    """A copy of a row's fields. One of the program's own has `id` among them."""
    fields = {name: _copied(getattr(row, name)) for name in attrs.fields_dict(row._table)}
    return fields if isinstance(row, ExistingRow) else {"id": row.id} | fields


def held(table: type[Any], fields: Mapping[str, Any]) -> Fields:
    """Values as their columns would hold them."""
    holders = _holders(table)  # type: ignore[arg-type]
    return {
        name: value._row() if isinstance(value, Image) else holders.get(name, _copied)(value)
        for name, value in fields.items()
    }


@functools.cache
def _holders(table: type[Any]) -> dict[str, Callable[[Any], Any]]:
    if issubclass(table, ExistingRow):
        return table._holders
    namespace = vars(sys.modules[table.__module__])
    return {each.name: hold for each in attrs.fields(table) if (hold := holder_of(each.type, namespace))}
