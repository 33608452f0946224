"""`math.fsum`, by Shewchuk's method."""


def fsum(numbers: list[float]) -> float:
    """The partial sums do not overlap, grow in size, and add up to the exact total so far."""
    partials: list[float] = []
    for x in numbers:
        kept = 0
        for n in range(len(partials)):
            y = partials[n]
            if abs(x) < abs(y):
                x, y = y, x
            high = x + y
            if low := y - (high - x):
                partials[kept] = low
                kept += 1
            x = high
        del partials[kept:]
        if x:
            partials.append(x)
    total, low = 0.0, 0.0
    while partials and not low:
        x, y = total, partials.pop()
        total = x + y
        low = y - (total - x)
    # What is left decides a seeming tie.
    if partials and (low < 0) == (partials[-1] < 0) and total + 2 * low - total == 2 * low:
        return total + 2 * low
    return total
