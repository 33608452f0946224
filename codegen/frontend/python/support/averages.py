"""The averages of `statistics`. Python works them out exactly, and rounds once."""

import math
from statistics import StatisticsError


def _count(size: int) -> int:
    if size == 0:
        raise StatisticsError("an average needs at least one data point")
    return size


def fmean(data: list[float]) -> float:
    return math.fsum(data) / _count(len(data))


def as_floats(data: list[int]) -> list[float]:
    if any(abs(each) > 2**53 for each in data):
        raise OverflowError("an int is too large for a float to hold it exactly")
    return [float(each) for each in data]


def mean_of_floats(data: list[float]) -> float:
    """A guess, what it is out by, and what that is out by. The last only decides a near tie."""
    guess, n = fmean(data), len(data)
    if 0 < abs(guess) < 1e-280:
        raise OverflowError("this mean is too near to zero")
    rest = data + [-guess] * n
    step = math.fsum(rest) / n
    left = math.fsum(rest + [-step] * n)
    return math.fsum([guess, step, left / n or left]) + 0.0


def mean_of_integers(data: list[int]) -> float:
    total, n = sum(data), _count(len(data))
    if total % n == 0:
        return total // n
    return total / n


def median_of_floats(data: list[float]) -> float:
    middle, ordered = _count(len(data)) // 2, sorted(data)
    return ordered[middle] if len(data) % 2 else (ordered[middle - 1] + ordered[middle]) / 2


def median_of_integers(data: list[int]) -> float:
    middle, ordered = _count(len(data)) // 2, sorted(data)
    if len(data) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def _halves(x: float) -> tuple[float, float]:
    """Two floats of 26 bits, whose products are therefore exact."""
    scaled = x * 134217729.0
    high = scaled - (scaled - x)
    return high, x - high


def _product(left: list[float], right: list[float]) -> list[float]:
    """Each list stands for the exact sum of its items."""
    return [a * b for x in left for a in _halves(x) for y in right for b in _halves(y)]


def _shortened(terms: list[float]) -> list[float]:
    parts: list[float] = []
    while part := math.fsum(terms + [-each for each in parts]):
        parts.append(part)
    return parts


def _deviation(data: list[float], divisor: float) -> float:
    """The root of (n * sum of squares - square of sum) / divisor."""
    if any(x and not 1e-60 < abs(x) < 1e60 for x in data):
        raise OverflowError("a deviation takes numbers from 1e-60 to 1e60")
    total = _shortened(data)
    squares = _shortened([a * b for x in data for a in _halves(x) for b in _halves(x)])
    spread = _shortened(_product(squares, [float(len(data))]) + _product(total, [-each for each in total]))
    if not spread:
        return 0.0
    guess = math.sqrt(spread[0] / divisor)
    step = math.fsum(spread + _product(_product([guess], [guess]), [-divisor])) / (2.0 * divisor * guess)
    low, high = guess + (step - abs(step) * 1e-9), guess + (step + abs(step) * 1e-9)
    if low == high:
        return low
    middle = [low, (high - low) / 2.0]
    beyond = math.fsum(spread + _product(_product(middle, middle), [-divisor]))
    return high if beyond > 0 else low if beyond < 0 else math.fsum(middle)


def stdev(data: list[float]) -> float:
    if len(data) < 2:
        raise StatisticsError("stdev requires at least two data points")
    return _deviation(data, float(len(data) * (len(data) - 1)))


def pstdev(data: list[float]) -> float:
    return _deviation(data, float(_count(len(data)) ** 2))
