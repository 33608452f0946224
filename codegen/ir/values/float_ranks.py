"""Numbers the finite floats in order, so that one can be packed as an integer is.

0.0 has the rank 0, -0.0 has -1, and each further float is one more or less. So the rank of a positive float
is its IEEE 754 bits, and that of a negative one is -1 less the rank of its size.
"""

from __future__ import annotations

import math
import struct
from typing import NamedTuple

from ..scalars import FLOAT, SINGLE, Scalar, integer


class Precision(NamedTuple):
    scalar: Scalar
    fraction_bits: int
    as_float: struct.Struct
    as_bits: struct.Struct

    @property
    def bias(self) -> int:
        """The greatest exponent, which is also added to each."""
        return self.scalar.high - 1

    @property
    def ranks(self) -> Scalar:
        infinity = 2 * self.bias + 1 << self.fraction_bits
        return integer(-infinity, infinity - 1)

    def rank(self, number: float) -> int:
        """An infinity or a NaN is outside `ranks`."""
        bits: int = self.as_bits.unpack(self.as_float.pack(abs(number)))[0]
        return -1 - bits if math.copysign(1, number) < 0 else bits

    def float_of(self, rank: int) -> float:
        if not self.ranks.low <= rank <= self.ranks.high:
            raise ValueError(f"no float has the rank {rank}")
        size: float = self.as_float.unpack(self.as_bits.pack(max(rank, -1 - rank)))[0]
        return -size if rank < 0 else size


_SINGLE = Precision(SINGLE, 23, struct.Struct("<f"), struct.Struct("<i"))
_DOUBLE = Precision(FLOAT, 52, struct.Struct("<d"), struct.Struct("<q"))


def precision(is_single: object) -> Precision:
    return _SINGLE if is_single else _DOUBLE
