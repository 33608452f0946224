"""Exact numbers with a declared scale."""

import decimal

import attrs

CONTEXT = decimal.Context(prec=80, rounding=decimal.ROUND_HALF_EVEN)
"""Routines run in this. Firebird holds 38 digits, so no sum or product that it can hold is ever rounded."""


@attrs.frozen
class Numeric:
    """The digits of a `Decimal`, and how many follow the point: `Annotated[Decimal, Numeric(12, 2)]`."""

    precision: int
    scale: int = 0

    def hold(self, value: decimal.Decimal | int) -> decimal.Decimal:
        """A value as a column gives it back: with all its places, no minus on a zero, and no rounding."""
        padded = decimal.Decimal(value).quantize(decimal.Decimal(1).scaleb(-self.scale), context=CONTEXT)
        return CONTEXT.plus(padded if padded == value else value)
