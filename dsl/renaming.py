"""Former names, by which a load finds the rows and values that were stored before a rename."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

T = TypeVar("T")


@attrs.frozen
class FormerNames:
    """Those of a class, and of each of its fields."""

    own: tuple[str, ...] = ()
    fields: dict[str, tuple[str, ...]] = attrs.Factory(dict)


_FORMER: dict[type[Any], FormerNames] = {}


def formerly(name: str | None = None, /, **fields: str) -> Callable[[type[T]], type[T]]:
    """Say what a table or state was called, or fields of it or of a record: `@formerly("Old", new="old")`.

    It goes above the class's other decorators. Use it once more for each later rename.
    """
    given = [*fields.values(), *([] if name is None else [name])]
    if not given or not all(isinstance(each, str) and each.isidentifier() for each in given):
        raise TypeError('@formerly takes names: @formerly("OldClass") or @formerly(new_field="old_field")')

    def declare(cls: type[T]) -> type[T]:
        declared = [field.name for field in attrs.fields(cls)] if attrs.has(cls) else []
        declared += [*getattr(cls, "_fields", ()), *getattr(cls, "__dataclass_fields__", ())]
        if hasattr(cls, "_binding"):
            raise TypeError(
                f"{cls.__name__} is an existing table, so give the database's names with column()"
            )
        if not (declared or attrs.has(cls)):
            raise TypeError(f"@formerly goes above the @table or @state of {cls.__name__}, or on a record")
        known = former_names(cls)
        taken = {each.upper() for each in ("id", *declared, *sum(known.fields.values(), ()))}
        for field, was in fields.items():
            if field not in declared or field == "id":
                raise TypeError(f"{cls.__name__} has no field {field!r} that can be renamed")
            if was.upper() in taken:
                raise TypeError(
                    f"the name {was!r} is still in use in {cls.__name__}, so no field has left it"
                )
            taken.add(was.upper())
        added = {field: (was, *known.fields.get(field, ())) for field, was in fields.items()}
        _FORMER[cls] = FormerNames((name, *known.own) if name else known.own, known.fields | added)
        return cls

    return declare


def former_names(cls: type[Any]) -> FormerNames:
    return _FORMER.get(cls) or FormerNames()
