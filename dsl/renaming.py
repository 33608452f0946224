"""Former names and types, by which a load finds and converts what an earlier version stored."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from .store import STATES, TABLES

T = TypeVar("T")


@attrs.frozen
class FormerNames:
    """Those of a class, and of each of its fields."""

    own: tuple[str, ...] = ()
    fields: dict[str, tuple[str, ...]] = attrs.Factory(dict)


_FORMER: dict[type[Any], FormerNames] = {}
_CONVERSIONS: dict[type[Any], dict[str, tuple[Callable[[Any], Any], ...]]] = {}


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


def converted(**fields: Callable[[Any], Any]) -> Callable[[type[T]], type[T]]:
    """Give fields of a table or state a function from their old values to their new: `@converted(n=parse)`.

    A load runs each function once on a database's rows. A later conversion of a field goes above this one.
    """
    if not fields or not all(
        inspect.isfunction(each) and each.__name__.isidentifier() for each in fields.values()
    ):
        raise TypeError("@converted takes functions that are defined with def: @converted(field=function)")

    def declare(cls: type[T]) -> type[T]:
        if (cls not in TABLES and cls not in STATES) or hasattr(cls, "_binding"):
            raise TypeError(f"@converted goes above the @table or @state of {cls.__name__}")
        known = _CONVERSIONS.setdefault(cls, {})
        for field, function in fields.items():
            if field not in attrs.fields_dict(cls) or field == "id":  # type: ignore[arg-type]
                raise TypeError(f"{cls.__name__} has no field {field!r} that can be converted")
            if any(each.__name__ == function.__name__ for each in known.get(field, ())):
                raise TypeError(f"{cls.__name__}.{field} has two conversions called {function.__name__}")
            known[field] = (*known.get(field, ()), function)
        return cls

    return declare


def conversions_of(cls: type[Any]) -> dict[str, tuple[Callable[[Any], Any], ...]]:
    """By field, the earliest first."""
    return _CONVERSIONS.get(cls, {})
