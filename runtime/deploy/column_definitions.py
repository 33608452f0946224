"""The columns of a program's tables, from the definitions that a build has and a load records."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from doomc.codegen.manifest.value_types import ValueType
from doomc.codegen.psql.naming import public

from .catalogue import quoted, stored

_DEFINITION = re.compile(r'("(?:[^"]|"")*"|\S+) (.*?)(?: DEFAULT (.*?))?( NOT NULL)?')
_TYPE = re.compile(r"([A-Z_ ]+8?)(?:\((\d+)(?:, (\d+))?\).*)?")


class Column(NamedTuple):
    name: str
    type: str
    default: str | None = None
    required: bool = False

    @property
    def sql(self) -> str:
        default = "" if self.default is None else f" DEFAULT {self.default}"
        return f"{quoted(self.name)} {self.type}{default}{' NOT NULL' if self.required else ''}"

    @property
    def shape(self) -> tuple[str, int, int]:
        """Its type's name, its length or digits, and its scale."""
        found = _TYPE.fullmatch(self.type)
        assert found is not None
        return found[1], int(found[2] or 0), int(found[3] or 0)

    def widens_to(self, new: Column) -> bool:
        """Whether ALTER TYPE can make this change, which rewrites no row."""
        (was, size, scale), (kind, new_size, new_scale) = self.shape, new.shape
        if was == kind:
            return size <= new_size and scale == new_scale
        if (was, kind) == ("INTEGER", "NUMERIC"):
            return new_size - new_scale >= len(str(2**31))
        return (was, kind) in (("INTEGER", "BIGINT"), ("DATE", "TIMESTAMP"))


def columns_of(definitions: Sequence[str]) -> dict[str, Column]:
    matches = filter(None, map(_DEFINITION.fullmatch, definitions))
    return {stored(each[1]): Column(stored(each[1]), each[2], each[3], bool(each[4])) for each in matches}


def column_name(path: str) -> str:
    """That of a field's name and suffix."""
    return stored(public(path))


def column_names(field: str, kind: ValueType) -> list[str]:
    return [column_name(field + suffix) for suffix, _ in kind.parts]
