"""Functions of integers. None overflows on the way to a result that fits."""

import math
from decimal import Decimal

from doomc.dsl import cmod

_GREATEST_ROOT = math.isqrt(2**63 - 1)


def power(base: int, exponent: int) -> int:
    """The exponent is not negative."""
    result = base if exponent & 1 else 1
    while exponent > 1:
        exponent >>= 1
        base *= base
        if exponent & 1:
            result *= base
    return result


def decimal_power(base: Decimal, exponent: int) -> Decimal:
    """The same steps."""
    result = base if exponent & 1 else Decimal(1)
    while exponent > 1:
        exponent >>= 1
        base *= base
        if exponent & 1:
            result *= base
    return result


def product_modulo(a: int, b: int, modulus: int) -> int:
    """A Decimal's 38 digits hold the product of any two integers. Neither is negative."""
    return int(Decimal(a) * b % modulus)


def power_modulo(base: int, exponent: int, modulus: int) -> int | None:
    """`pow(base, exponent, modulus)`, or None if that needs an inverse that there isn't."""
    size = abs(modulus)
    base %= size
    if exponent < 0:
        inverse = inverse_modulo(base, size)
        if inverse is None:
            return None
        base, exponent = inverse, -exponent
    result = 1 % size
    while exponent:
        if exponent & 1:
            result = product_modulo(result, base, size)
        base = product_modulo(base, base, size)
        exponent >>= 1
    return result % modulus


def inverse_modulo(number: int, modulus: int) -> int | None:
    """By the extended algorithm of Euclid."""
    a, b, factor, next_factor = number, modulus, 1, 0
    while b:
        factor, next_factor = next_factor, factor - a // b * next_factor
        a, b = b, a % b
    return factor % modulus if a == 1 else None


def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, cmod(a, b)
    return abs(a)


def lcm(a: int, b: int) -> int:
    return abs(a // gcd(a, b) * b) if a and b else 0


def isqrt(n: int) -> int:
    """A float's root is at most one away."""
    root = min(int(math.sqrt(abs(float(n)))), _GREATEST_ROOT)
    if root * root > n:
        return root - 1
    return root + 1 if n - root * root > 2 * root else root


def comb(n: int, k: int) -> int:
    if k > n:
        return 0
    result = 1
    for taken in range(1, min(k, n - k) + 1):
        common = gcd(result, taken)
        result = result // common * ((n - taken + 1) // (taken // common))
    return result


def perm(n: int, k: int) -> int:
    if k > n:
        return 0
    result = 1
    for taken in range(k):
        result *= n - taken
    return result
