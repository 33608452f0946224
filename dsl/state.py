"""A program's global state: a class with one instance."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar, overload

import attrs

from .annotations import holder_of, is_list
from .hooks import attach_methods
from .store import STATES, Declaration, Store, copy_mutable_defaults

S = TypeVar("S")


@attrs.frozen
class _ListField:
    """Assignment copies the items into the field's existing list, because in SQL lists are never shared."""

    name: str

    def __set__(self, instance: object, items: Any) -> None:
        vars(instance)[self.name][:] = items


@attrs.frozen
class _HeldField:
    """Assignment converts the value as the field's SQL column would."""

    name: str
    hold: Callable[[Any], Any]

    def __set__(self, instance: object, value: Any) -> None:
        vars(instance)[self.name] = self.hold(value)


@overload
def state(cls: type[S], /) -> type[S]: ...
@overload
def state(*, scratch: bool = False) -> Callable[[type[S]], type[S]]: ...
def state(cls: type[S] | None = None, /, *, scratch: bool = False) -> type[S] | Callable[[type[S]], type[S]]:
    """Declare global state. Calling the class gives its one instance.

    It is kept as a table of one row. Scratch state is not kept: it has its defaults at the start
    of each call from the host.
    """

    def declare(cls: type[Any]) -> type[Any]:
        cls = attrs.define(
            cls,
            slots=False,
            eq=False,
            init=False,
            kw_only=True,
            on_setattr=attrs.setters.NO_OP,
            field_transformer=copy_mutable_defaults,
        )
        namespace = vars(sys.modules[cls.__module__])
        for field in attrs.fields(cls):
            if is_list(field.type, namespace):
                setattr(cls, field.name, _ListField(field.name))
            elif hold := holder_of(field.type, namespace):
                setattr(cls, field.name, _HeldField(field.name, hold))
        instance = object.__new__(cls)
        type.__setattr__(cls, "__new__", lambda _: instance)
        STATES[cls] = Declaration(cls, scratch, instance=instance)
        Store.current._bind(cls)
        attach_methods(cls)
        return cls

    return declare if cls is None else declare(cls)
