"""Moments that have a time zone."""

from datetime import datetime, timezone
from typing import Annotated, TypeAlias


class Aware:
    """Marks a `datetime` as one with a fixed offset from UTC."""

    def hold(self, value: datetime) -> datetime:
        return fixed_offset(value) if isinstance(value, datetime) and value.tzinfo else value


AwareDatetime: TypeAlias = Annotated[datetime, Aware()]
"""A TIMESTAMP WITH TIME ZONE. A field or a routine's parameter gives what it is given a fixed offset."""


def fixed_offset(moment: datetime) -> AwareDatetime:
    """The same moment and local time, with the offset that its zone has then in place of the zone."""
    offset = moment.utcoffset()
    if offset is None:
        raise TypeError(f"{moment} has no time zone")
    return moment.replace(tzinfo=timezone(offset), fold=0)
