"""`@replaces`, which marks a mod's functions. The replacement happens when the mod is loaded."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

REPLACES: dict[Callable[..., Any], Callable[..., Any]] = {}
"""What each function marked `@replaces` is to replace."""


def replaces(original: F | property, /) -> Callable[[F], F]:
    """In a mod: run this function wherever the program would run `original`.

    Within the mod, the imported name still refers to the original, so the replacement can call it.
    """
    target = original.fget if isinstance(original, property) else original
    if not hasattr(target, "__code__"):
        raise TypeError(f"@replaces takes a function, a method or a property, not {original!r}")

    def mark(function: F) -> F:
        assert target is not None
        if function in REPLACES:
            raise TypeError(f"{function.__name__} can replace only one function")
        REPLACES[function] = target
        return function

    return mark
