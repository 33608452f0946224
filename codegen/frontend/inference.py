"""The type of a local that has no annotation: one that holds every value that it is given."""

from __future__ import annotations

from .. import types
from . import decimals
from .conversions import widen


def wider_local(held: types.Type, given: types.Type, *, is_again: bool) -> types.Type | None:
    """The type that a local needs to take this value too, if that is a new one."""
    wider = _joined(held, given, is_again=is_again)
    return None if repr(wider) == repr(held) else wider


def _joined(held: types.Type, given: types.Type, *, is_again: bool) -> types.Type:
    if given == types.NOTHING and held != given:
        return types.Optional(types.without_none(held))
    if held == types.NOTHING:
        return held if given == held else types.Optional(widen(types.without_none(given)))
    old, new = types.without_none(held), types.without_none(given)
    match old, new:
        case types.Tuple(items, cls), types.Tuple(others, other_cls) if len(items) == len(others) and (
            cls is not other_cls or cls is None
        ):
            if types.is_tuple(old) and types.is_tuple(new):
                pairs = zip(map(widen, items), others, strict=True)
                old = types.Tuple(tuple(_joined(*pair, is_again=is_again) for pair in pairs))
        case _:
            old = decimals.wider_local(old, new, is_again=is_again) or old
    may_be_none = isinstance(held, types.Optional) or isinstance(given, types.Optional)
    return types.Optional(old) if may_be_none else old
