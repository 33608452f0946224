"""The averages of `statistics`. Python works them out exactly, and rounds once."""

import math
from statistics import StatisticsError


def _count(size: int) -> int:
    if size == 0:
        raise StatisticsError("an average needs at least one data point")
    return size


def fmean(data: list[float]) -> float:
    return math.fsum(data) / _count(len(data))


def fmean_of_integers(data: list[int]) -> float:
    return fmean([float(each) for each in data])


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
