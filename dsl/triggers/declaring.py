"""The decorators that make a function a trigger."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, overload

import attrs

from ..existing import ExistingRow
from ..routines import EXPORTS, view_updater
from ..store import TABLES
from ..tables import Row
from .cascades import cascading_parents
from .firing import EVENTS, Event, Firing, Trigger, When

F = TypeVar("F", bound=Callable[..., None])
R = TypeVar("R")

FIRST_POSITION = 1_000
"""Most triggers that are written by hand have a low position, and so run before the program's."""
_LAST_POSITION = 32_767


@attrs.frozen
class _Decorator:
    when: When
    event: Event

    def __call__(
        self, table: type[Row], /, *, name: str | None = None, position: int | None = None
    ) -> Callable[[F], F]:
        """Run a function for each row, with the row's `old` values, its `new` ones, or both.

        `name` is the trigger's in SQL. A table's triggers run in order of `position`, and by default in the
        order of their declaration. For several events, put several of these on one function.
        """
        self._check_table(table)
        least = 0 if issubclass(table, ExistingRow) else 1  # The compiler's own triggers have position 0.
        if position is not None and not (type(position) is int and least <= position <= _LAST_POSITION):
            raise ValueError(f"the position of a trigger on {table.__name__} is {least} to {_LAST_POSITION}")
        if not isinstance(name, str | None):
            raise TypeError(f"the name of a trigger is a str, not {name!r}")

        def declare(function: F) -> F:
            if not inspect.isfunction(function) or inspect.isgeneratorfunction(function):
                raise TypeError(f"{self} goes on a plain function")
            if function in EXPORTS:
                raise TypeError(f"{function.__name__} is a routine: call it from a function that has {self}")
            trigger = self._trigger_of(function, table)
            trigger.events = tuple(each for each in EVENTS if each in (*trigger.events, self.event))
            trigger.name = trigger.name if name is None else name
            trigger.position = trigger.position if position is None else position
            Firing.of(table).add(trigger)
            for parent in cascading_parents(table) if self.event != "insert" else ():
                Firing.of(parent).cascades = True
            return function

        return declare

    def __str__(self) -> str:
        return f"@{self.when}_{self.event}"

    def _check_table(self, table: Any) -> None:
        if not (isinstance(table, type) and table in TABLES):
            raise TypeError(f"{self} takes the class of a table, as in {self}(Employee)")
        name, binding = table.__name__, getattr(table, "_binding", None)
        if TABLES[table].scratch:
            raise TypeError(f"{name} is scratch, so it can't have triggers: use @after_write")
        if TABLES[table].skips_equal_writes and self.event == "update":
            raise TypeError(f"a trigger must see each write: take skip_equal_writes off {name}")
        if binding and binding.is_view:
            raise TypeError(f"{name} is a view: put the trigger on the table beneath it")
        for field, column in binding.columns.items() if binding and self.event == "update" else ():
            if column.on_update != "refuse":
                raise TypeError(
                    f"{self} can't follow the on_update rule of {name}.{field}: "
                    "declare that column by its own type, and not as a reference"
                )

    def _trigger_of(self, function: Callable[..., None], table: type[Row]) -> Trigger:
        trigger = TRIGGERS.get(function)
        if trigger is None:
            position = FIRST_POSITION + len(Firing.of(table).triggers)
            trigger = Trigger(function, table, self.when, _parameters(function), function.__name__, position)
            TRIGGERS[function] = trigger
        if (trigger.table, trigger.when) != (table, self.when):
            raise TypeError(
                f"a trigger has one table, and runs either before or after: "
                f"write a second function that calls {function.__name__}"
            )
        return trigger


TRIGGERS: dict[Callable[..., None], Trigger] = {}


def trigger_of(value: object) -> Trigger | None:
    return TRIGGERS.get(value) if inspect.isfunction(value) else None


def _parameters(function: Callable[..., None]) -> tuple[str, ...]:
    parameters = inspect.signature(function).parameters
    names = tuple(parameters)
    is_plain = all(each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters.values())
    is_swapped = len(names) == 2 and (names[0] == "new" or names[1] == "old")
    if len(names) > 2 or is_swapped or not is_plain:
        raise TypeError(f"the trigger {function.__name__} must take (old, new), (old), (new) or nothing")
    return names


before_insert = _Decorator("before", "insert")
before_update = _Decorator("before", "update")
before_delete = _Decorator("before", "delete")
after_insert = _Decorator("after", "insert")
after_update = _Decorator("after", "update")
after_delete = _Decorator("after", "delete")

_Handler = Callable[[R, R], None]


@overload
def on_update(target: Callable[[], Iterator[R]], /) -> Callable[[_Handler[R]], _Handler[R]]: ...
@overload
def on_update(target: type[Row], /) -> Callable[[F], F]: ...
def on_update(target: Any, /) -> Any:
    """Call a function with the old and the new value of each row that is updated.

    That is what lets SQL update a view. On a table, it is `@before_update`.
    """
    if isinstance(target, type) and target in TABLES:
        return before_update(target)
    return view_updater(target, sys._getframe(1).f_globals["__name__"])
