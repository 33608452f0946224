"""A `timedelta` from floats, divided, and as text."""

from datetime import timedelta


def microseconds_in(count: float, unit: int) -> tuple[int, float]:
    """The whole ones, and the fraction that is left."""
    whole = int(count)
    rest = (count - float(whole)) * float(unit)
    return whole * unit + int(rest), rest - float(int(rest))


def rounded(whole: int, fraction: float) -> int:
    """Their sum, with a half going to the even side."""
    nearest, odd = round(fraction), whole & 1
    return whole + (round(fraction + odd) - odd if abs(nearest - fraction) == 0.5 else nearest)


def text_of(length: timedelta) -> str:
    days = f"{length.days} day{'' if abs(length.days) == 1 else 's'}, " if length.days else ""
    fraction = f".{length.microseconds:06d}" if length.microseconds else ""
    return (
        f"{days}{length.seconds // 3600}:{length.seconds // 60 % 60:02d}:{length.seconds % 60:02d}{fraction}"
    )


def divided(length: int, divisor: int) -> int:
    """To the nearest microsecond, with a half going to the even side."""
    whole, rest = divmod(length, divisor)
    beyond = abs(rest) - abs(divisor - rest)
    return whole + (beyond > 0 or (beyond == 0 and whole % 2 == 1))
