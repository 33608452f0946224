"""A generated program, and its source."""

from typing import NamedTuple

from tools.fuzz.upgrades.kinds import BLOB_SIZE, NO_DEFAULT, to_plain

HEADING = """\
import datetime as dt
import enum
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import *

@table
class Left(Row):
    id: i32

@table
class Right(Row):
    id: i32
"""
ENUMS = ("Enum", "IntEnum", "StrEnum", "IntFlag")


class Version(NamedTuple):
    """It has the table Item and the state Shared."""

    fields: tuple
    state: tuple
    functions: tuple
    indexes: tuple = ()
    is_concurrent: bool = True
    renames: int = 0
    """How often Item has been given another name."""
    is_checked: bool = False
    """Whether its indexed fields are also under a check, which always holds."""

    @property
    def table(self):
        return _table_name(self.renames)


def _table_name(renames):
    return f"Item{renames or ''}"


def source_of(version):
    writer = _Writer()
    item, state = writer.fields(version.fields), writer.fields(version.state)
    copied = ", ".join(
        f"{each.name}=item.{each.name}{'.copy()' if each.kind.what == 'list' else ''}"
        for each in version.fields
    )
    name = version.table
    holds = " or ".join([*(f"self.{each} == self.{each}" for each in version.indexes), "self.id > 0"])
    check = (
        f"    @check\n    def holds(self) -> bool:\n        return {holds}\n" if version.is_checked else ""
    )
    parts = [
        HEADING,
        *(f"@routine\ndef {name}(n: i32) -> i32:\n    return n\n" for name in version.functions),
        *writer.classes,
        *(f'@formerly("{_table_name(n)}")' for n in reversed(range(version.renames))),
        f"@table(indexes={list(version.indexes)}, concurrent={version.is_concurrent})",
        f"class {name}(Row):\n{item}{check}",
        f"@state\nclass Shared:\n{state}\nshared = Shared()\n",
        f"@routine\ndef duplicate(item: {name}) -> {name}:\n    return {name}({copied})\n",
    ]
    return "\n".join(parts)


class _Writer:
    def __init__(self):
        self.classes, self._names = [], {}

    def fields(self, fields):
        lines = (
            f"    {name}: {self.annotation(kind)}"
            + ("" if default is NO_DEFAULT else f" = {self.constant(default, kind)}")
            for name, kind, default in fields
        )
        return "\n".join(lines) + "\n"

    def annotation(self, kind):
        match kind.what:
            case "decimal":
                return f"Annotated[Decimal, Numeric({kind.size}, {kind.scale})]"
            case "str" | "bytes" if kind.size == BLOB_SIZE:
                return "TextBlob" if kind.what == "str" else "Blob"
            case "str" | "bytes":
                return f"Annotated[{kind.what}, MaxLen({kind.size})]"
            case "list":
                return f"Annotated[list[{self.annotation(kind.inner)}], MaxLen({kind.size})]"
            case "optional":
                return f"{self.annotation(kind.inner)} | None"
            case "tuple":
                return f"tuple[{', '.join(self.annotation(item.kind) for item in kind.items)}]"
            case "row":
                return kind.table
            case "function":
                return "Callable[[i32], i32]"
            case what if what == "record" or what in ENUMS:
                return self._class(kind)
        return kind.what

    def _class(self, kind):
        if kind not in self._names:
            if kind.what == "record":
                base, body = "NamedTuple", self.fields(kind.items)
            else:
                base, body = (
                    f"enum.{kind.what}",
                    "".join(f"    {name} = {value!r}\n" for name, value in kind.members),
                )
            self._names[kind] = f"Type{len(self._names)}"
            self.classes.append(f"class {self._names[kind]}({base}):\n{body}")
        return self._names[kind]

    def constant(self, value, kind):
        if value is None or kind.what == "optional":
            return "None" if value is None else self.constant(value, kind.inner)
        match kind.what:
            case "record" | "tuple":
                pairs = zip(value.content, kind.items, strict=True)
                items = "".join(f"{self.constant(each, item.kind)}, " for (_, each), item in pairs)
                return f"{self._class(kind) if kind.what == 'record' else ''}({items})"
            case "list":
                return f"[{', '.join(self.constant(each, kind.inner) for each in value.content)}]"
            case "function":
                return value.content
            case what if what in ENUMS:
                return f"{self._class(kind)}({to_plain(value, kind)!r})"
        return repr(to_plain(value, kind)).replace("datetime.", "dt.", kind.what != "str")
