"""16.16 fixed-point arithmetic. These are ordinary DSL functions, compiled like any other."""

from .integers import Fixed, cdiv

FRACBITS = 16
FRACUNIT = 1 << FRACBITS
_LOWEST = -(1 << 31)
_HIGHEST = (1 << 31) - 1


def fixed_mul(a: Fixed, b: Fixed) -> Fixed:
    """The product, rounded down and wrapped to 32 bits."""
    return Fixed(a * b >> FRACBITS)


def fixed_div(a: Fixed, b: Fixed) -> Fixed:
    """The quotient, rounded toward zero. From 16,384.0 up, and for a zero divisor, it saturates."""
    if abs(a) >> 14 >= abs(b):
        return _LOWEST if (a < 0) != (b < 0) else _HIGHEST
    return Fixed(cdiv(a << FRACBITS, b))
