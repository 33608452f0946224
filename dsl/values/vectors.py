"""A vector of three `f32`s. Its methods are ordinary DSL, compiled like any other record's."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

from .floats import f32


class _Components(NamedTuple):
    x: f32
    y: f32
    z: f32


class Vec3(_Components):
    """It takes any three numbers, and rounds them. As a tuple, it can be compared, indexed and unpacked."""

    __slots__ = ()

    def __new__(cls, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Self:
        return tuple.__new__(cls, (f32(x), f32(y), f32(z)))

    @classmethod
    def _make(cls, iterable: Iterable[float]) -> Self:  # type: ignore[override]
        """`_replace` calls this, and must round too."""
        return cls(*iterable)

    def __add__(self, other: Vec3) -> Vec3:  # type: ignore[override]
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __neg__(self) -> Vec3:
        return Vec3(-self.x, -self.y, -self.z)

    def __mul__(self, scalar: float) -> Vec3:  # type: ignore[override]
        """Each product is rounded once, whether the scalar is an `f32` or a `float`."""
        factor = float(scalar)
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, scalar: float) -> Vec3:
        divisor = float(scalar)
        return Vec3(self.x / divisor, self.y / divisor, self.z / divisor)

    def dot(self, other: Vec3) -> f32:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        return Vec3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> f32:
        return f32(math.sqrt(self.x * self.x + self.y * self.y + self.z * self.z))

    def normalised(self) -> Vec3:
        """Multiplied by one over its length. A vector whose length is zero stays as it is."""
        length = self.length()
        return self * (1 / length) if length else self

    def with_axis(self, axis: int, value: float) -> Vec3:
        """A copy with one component replaced: what `v[axis] = value` does in C."""
        place = (0, 1, 2)[axis]
        new = f32(value)
        return Vec3(
            new if place == 0 else self.x, new if place == 1 else self.y, new if place == 2 else self.z
        )
