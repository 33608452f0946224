"""What the reference itself needs to know of annotations."""

import types
import typing
from collections.abc import Callable, Mapping
from typing import Any

from .decimals import Numeric
from .text import Char


def evaluated(annotation: object, namespace: Mapping[str, Any]) -> Any:
    """An annotation as an object, without its `| None`. It is None if it names what is not defined yet."""
    holder = types.SimpleNamespace(__annotations__={"it": annotation})
    try:
        hint = typing.get_type_hints(holder, {}, namespace, include_extras=True)["it"]
    except (NameError, TypeError, AttributeError, SyntaxError):
        return None
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        return next(arm for arm in typing.get_args(hint) if arm is not type(None))
    return hint


def holder_of(annotation: object, namespace: Mapping[str, Any]) -> Callable[[Any], Any] | None:
    """What SQL's type does to a value that is put in it, if it does anything."""
    for note in getattr(evaluated(annotation, namespace), "__metadata__", ()):
        if isinstance(note, Numeric | Char):
            hold: Callable[[Any], Any] = note.hold
            return lambda value: None if value is None else hold(value)
    return None
