"""Reads type annotations at run time, for the parts of the language that behave according to them."""

import inspect
import re
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any

from .values.decimals import Numeric
from .values.floats import Single
from .values.text import Char
from .values.zones import Aware

if sys.version_info >= (3, 14):
    import annotationlib

_LIST = re.compile(r"(ForwardRef\(')?(typing\.)?(Annotated\[)?(list\[|bytearray|<class 'bytearray)")
_DEEPEST_ALIAS = 50


def own_annotations(owner: Any) -> dict[str, Any]:
    """The annotations of a class or function, without its bases'. They may be forward references."""
    if sys.version_info >= (3, 14):
        return annotationlib.get_annotations(owner, format=annotationlib.Format.FORWARDREF)
    return inspect.get_annotations(owner)


def unaliased(hint: Any) -> Any:
    """What a name from a `type` statement stands for. Anything else is left alone."""
    for _ in range(_DEEPEST_ALIAS):
        alias = typing.get_origin(hint) or hint
        if type(alias).__name__ != "TypeAliasType":
            break
        given = dict(zip(alias.__type_params__, typing.get_args(hint), strict=False))
        hint = alias.__value__
        if isinstance(hint, typing.TypeVar):
            hint = given.get(hint, hint)
        elif given and (wanted := getattr(hint, "__parameters__", ())):
            hint = hint[tuple(given.get(each, each) for each in wanted)]
    return hint


def evaluated(annotation: object, namespace: Mapping[str, Any]) -> Any:
    """An annotation as an object, without its `| None`. It is None if it names what is not defined yet."""
    holder = types.SimpleNamespace(__annotations__={"it": annotation})
    try:
        hint = unaliased(typing.get_type_hints(holder, {}, namespace, include_extras=True)["it"])
        if typing.get_origin(hint) in (typing.Union, types.UnionType):
            return unaliased(next(arm for arm in typing.get_args(hint) if arm is not type(None)))
    except (NameError, TypeError, AttributeError, SyntaxError):
        return None
    return hint


def is_list(annotation: object, namespace: Mapping[str, Any]) -> bool:
    """Whether a field is a list or a bytearray.

    It is matched as text, because a list of rows may name a class that is not defined yet.
    """
    hint = evaluated(annotation, namespace)
    if typing.get_origin(hint) is typing.Annotated:
        hint = evaluated(hint.__origin__, namespace)
    return _LIST.match(str(annotation if hint is None else hint)) is not None


def holder_of(annotation: object, namespace: Mapping[str, Any]) -> Callable[[Any], Any] | None:
    """The conversion that a SQL column of this type applies to a stored value, or None if it has none."""
    hint = evaluated(annotation, namespace)
    if hint is float or hint is Single:
        return lambda value: hint(value) if isinstance(value, int | float) else value
    if typing.get_origin(hint) is not typing.Annotated:
        return None
    for note in reversed(hint.__metadata__):
        if isinstance(note, Numeric | Char | Aware):
            hold: Callable[[Any], Any] = note.hold
            return lambda value: None if value is None else hold(value)
    return holder_of(hint.__origin__, namespace)
