"""A thing's flags in words, for queries."""

from typing import Annotated

from doomc.dsl import MaxLen, i32, routine

from .data import names, numbers

_NAMES = names("flags")
_BITS = numbers("flags", "value")


@routine
def flag_names(flags: i32) -> Annotated[str, MaxLen(400)]:
    """SELECT type, flag_names(flags) FROM mobjs"""
    text: Annotated[str, MaxLen(400)] = ""
    for index in range(len(_BITS)):
        if flags & _BITS[index]:
            text += (" " if text else "") + _NAMES[index]
    return text
