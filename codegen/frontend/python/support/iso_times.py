"""`fromisoformat` for times, in the forms that every version of Python reads alike."""

from datetime import date, datetime, time


def time_of(text: str) -> time:
    """HH[:MM[:SS[.ffffff]]], with its colons or with none."""
    clock, point, fraction = text.replace(",", ".").partition(".")
    digits = clock.replace(":", "")
    is_plain = not (digits + fraction).strip("0123456789")
    with_colons = ":".join([digits[at : at + 2] for at in range(0, len(digits), 2)])
    is_regular = is_plain and len(digits) in (2, 4, 6) and clock in (digits, with_colons)
    if is_regular and (not point or (fraction and len(digits) == 6)) and not clock.startswith("24"):
        hour, minute, second = int(digits[:2]), int(digits[2:4] or "0"), int(digits[4:] or "0")
        return time(hour, minute, second, int(fraction[:6].ljust(6, "0")))
    has_zone = "Z" in text or "+" in text or "-" in text
    is_unusual = is_regular or (is_plain and len(digits) > 6) or (len(digits) >= 6 and fraction[:6].isdigit())
    if len(digits) >= 2 and not digits[:2].strip("0123456789") and (has_zone or is_unusual or "\0" in text):
        raise OverflowError(f"{text!r} does not fit a time with no zone, as HH:MM:SS.ffffff")
    raise ValueError(f"Invalid isoformat string: {text!r}")


def datetime_of(text: str) -> datetime:
    """A date, and then perhaps any one character and a time."""
    size = 10 if text[4:5] == "-" else 8
    if "W" in text[4:6] and not text[:4].strip("0123456789"):
        raise OverflowError(f"{text!r} does not fit a datetime, as YYYY-MM-DD HH:MM:SS")
    day = date.fromisoformat(text[:size])
    return datetime.combine(day, time_of(text[size + 1 :]) if len(text) > size else time())
