"""The arithmetic helpers, made callable from SQL. The game itself calls the plain functions."""

from doomc import dsl
from doomc.dsl import routine

from . import maths

fixed_mul = routine(dsl.fixed_mul)
fixed_div = routine(dsl.fixed_div)
sine = routine(maths.sine)
cosine = routine(maths.cosine)
point_to_angle = routine(maths.point_to_angle)
approx_distance = routine(maths.approx_distance)
point_on_side = routine(maths.point_on_side)
