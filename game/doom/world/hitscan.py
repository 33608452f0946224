"""Hitscan attacks, and aiming."""

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, cdiv, fixed_div, fixed_mul, i32, state

from ..maths import cosine, sine
from ..names import mf, ml, mt, st
from ..randomness import sub_random
from ..schema import Line, Mobj, game
from ..specials import triggers
from .clock import randomise_tics
from .damage import hurt
from .lifecycle import set_state, spawn
from .opening import line_opening, opening
from .traversal import Intercepts, path_traverse, trace

MELEE_RANGE = 64 * FRACUNIT
AIM_RANGE = 1024 * FRACUNIT
MISSILE_RANGE = 2048 * FRACUNIT
_VIEW_SLOPE = 100 * FRACUNIT // 160
_AUTOAIM_ANGLE = 1 << 26


@state
class Attack:
    """Vanilla's attackrange. It outlives the attack, and decides the look of a homing missile's puffs."""

    range: Fixed = 0


@state(scratch=True)
class Aim:
    """Vanilla's linetarget and shootz."""

    target: Mobj | None = None
    z: Fixed = 0


attack = Attack()
aimed = Aim()


def _line_of_fire(shooter: Mobj, angle: Angle, distance: Fixed) -> Intercepts:
    attack.range = distance
    aimed.z = Fixed(shooter.z + (shooter.height >> 1) + 8 * FRACUNIT)
    x = Fixed(shooter.x + (distance >> FRACBITS) * cosine(angle))
    y = Fixed(shooter.y + (distance >> FRACBITS) * sine(angle))
    return path_traverse(shooter.x, shooter.y, x, y, True)


def _slope_to(z: int, fraction: Fixed) -> Fixed:
    return fixed_div(Fixed(z - aimed.z), fixed_mul(attack.range, fraction))


def _floors_differ(line: Line) -> bool:
    back = line.back
    return back is None or back.floor_height != line.front.floor_height


def _ceilings_differ(line: Line) -> bool:
    back = line.back
    return back is None or back.ceiling_height != line.front.ceiling_height


def aim_line_attack(shooter: Mobj, angle: Angle, distance: Fixed) -> Fixed:
    """P_AimLineAttack, PTR_AimTraverse: the slope to the first shootable thing, which is `aimed.target`."""
    aimed.target = None
    top_slope, bottom_slope = _VIEW_SLOPE, -_VIEW_SLOPE
    for hit in _line_of_fire(shooter, angle, distance):
        if hit.is_line:
            line = hit.line
            if not line.flags & ml.TWOSIDED:
                break
            line_opening(line)
            if opening.bottom >= opening.top:
                break
            if _floors_differ(line):
                bottom_slope = max(bottom_slope, _slope_to(opening.bottom, hit.fraction))
            if _ceilings_differ(line):
                top_slope = min(top_slope, _slope_to(opening.top, hit.fraction))
            if top_slope <= bottom_slope:
                break
        else:
            mo = hit.thing
            if mo is shooter or not mo.flags & mf.SHOOTABLE:
                continue
            thing_top, thing_bottom = _slope_to(mo.z + mo.height, hit.fraction), _slope_to(mo.z, hit.fraction)
            if thing_top >= bottom_slope and thing_bottom <= top_slope:
                aimed.target = mo
                return cdiv(min(thing_top, top_slope) + max(thing_bottom, bottom_slope), 2)
    return 0


def bullet_slope(shooter: Mobj) -> tuple[Angle, Fixed]:
    """P_BulletSlope: the angle and slope to a target ahead, or a little to the left, or to the right."""
    for offset in (0, _AUTOAIM_ANGLE, -_AUTOAIM_ANGLE):
        angle = Angle(shooter.angle + offset)
        slope = aim_line_attack(shooter, angle, AIM_RANGE)
        if aimed.target is not None:
            return angle, slope
    return shooter.angle, 0


def line_attack(shooter: Mobj, angle: Angle, distance: Fixed, slope: Fixed, damage: i32) -> None:
    """P_LineAttack, PTR_ShootTraverse."""
    for hit in _line_of_fire(shooter, angle, distance):
        if hit.is_line:
            line = hit.line
            if line.special:
                triggers.shoot_special_line(line, shooter)
            if _stops_shot(line, hit.fraction, slope):
                x, y, z = _point_before(hit.fraction, 4 * FRACUNIT, slope)
                if not _is_sky(line, z):
                    spawn_puff(x, y, z)
                return
        else:
            mo = hit.thing
            if mo is shooter or not mo.flags & mf.SHOOTABLE:
                continue
            if _slope_to(mo.z, hit.fraction) <= slope <= _slope_to(mo.z + mo.height, hit.fraction):
                x, y, z = _point_before(hit.fraction, 10 * FRACUNIT, slope)
                if mo.flags & mf.NOBLOOD:
                    spawn_puff(x, y, z)
                else:
                    _spawn_blood(x, y, z, damage)
                hurt(mo, shooter, shooter, damage)
                return


def _stops_shot(line: Line, fraction: Fixed, slope: Fixed) -> bool:
    if not line.flags & ml.TWOSIDED:
        return True
    line_opening(line)
    if _floors_differ(line) and _slope_to(opening.bottom, fraction) > slope:
        return True
    return _ceilings_differ(line) and _slope_to(opening.top, fraction) < slope


def _point_before(fraction: Fixed, gap: Fixed, slope: Fixed) -> tuple[Fixed, Fixed, Fixed]:
    """The point on the line of fire that is `gap` short of an intercept."""
    fraction -= fixed_div(gap, attack.range)
    return (
        Fixed(trace.x + fixed_mul(trace.dx, fraction)),
        Fixed(trace.y + fixed_mul(trace.dy, fraction)),
        Fixed(aimed.z + fixed_mul(slope, fixed_mul(fraction, attack.range))),
    )


def _is_sky(line: Line, z: Fixed) -> bool:
    """Whether a shot hits the sky. Vanilla bug: between two sky sectors, a lower wall counts as sky too."""
    if line.front.ceiling_pic != game.sky_flat:
        return False
    back = line.back
    return z > line.front.ceiling_height or (back is not None and back.ceiling_pic == game.sky_flat)


def _spawn_impact(x: Fixed, y: Fixed, z: Fixed, kind: int, rise: Fixed) -> Mobj:
    impact = spawn(x, y, Fixed(z + (sub_random() << 10)), kind)
    impact.momz = rise
    randomise_tics(impact, 3)
    return impact


def spawn_puff(x: Fixed, y: Fixed, z: Fixed) -> None:
    """P_SpawnPuff. A punch's puff skips the spark."""
    puff = _spawn_impact(x, y, z, mt.PUFF, FRACUNIT)
    if attack.range == MELEE_RANGE:
        set_state(puff, st.PUFF3)


def _spawn_blood(x: Fixed, y: Fixed, z: Fixed, damage: i32) -> None:
    """P_SpawnBlood."""
    blood = _spawn_impact(x, y, z, mt.BLOOD, 2 * FRACUNIT)
    if damage <= 12:
        set_state(blood, st.BLOOD2 if damage >= 9 else st.BLOOD3)
