"""Exact numbers with a declared scale."""

import decimal

import attrs

CONTEXT = decimal.Context(prec=80, rounding=decimal.ROUND_HALF_EVEN)
"""The context that routines run in. It never rounds a sum or product that fits Firebird's 38 digits."""


@attrs.frozen
class Numeric:
    """The digits of a `Decimal`, and how many follow the point: `Annotated[Decimal, Numeric(12, 2)]`."""

    precision: int
    scale: int = 0

    def hold(self, value: decimal.Decimal | int) -> decimal.Decimal:
        """The value as a column returns it: padded to the scale, never rounded, and never negative zero."""
        padded = decimal.Decimal(value).quantize(decimal.Decimal(1).scaleb(-self.scale), context=CONTEXT)
        return CONTEXT.plus(padded if padded == value else value)
