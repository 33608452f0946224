"""Aiming, and attacks that arrive at once."""

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, cdiv, fixed_div, fixed_mul, i32, state

from ..maths import cosine, sine
from ..names import mf, ml, mt, st
from ..randomness import spread
from ..schema import Line, Mobj, game
from ..specials import triggers
from .clock import shorten_state
from .damage import hurt
from .lifecycle import set_state, spawn
from .opening import find_opening, opening
from .traversal import Intercepts, intercepts, path

MELEE_RANGE = 64 * FRACUNIT
AIM_RANGE = 1024 * FRACUNIT
MISSILE_RANGE = 2048 * FRACUNIT
_VIEW_SLOPE = 100 * FRACUNIT // 160
_AIM_ASIDE = 1 << 26


@state
class Attack:
    """Vanilla bug: the last attack's range outlives it, and decides the look of a homing missile's puffs."""

    range: Fixed = 0


@state(scratch=True)
class Aim:
    target: Mobj | None = None
    z: Fixed = 0


attack = Attack()
aimed = Aim()


def _line_of_fire(shooter: Mobj, angle: Angle, distance: Fixed) -> Intercepts:
    attack.range = distance
    aimed.z = Fixed(shooter.z + (shooter.height >> 1) + 8 * FRACUNIT)
    x = Fixed(shooter.x + (distance >> FRACBITS) * cosine(angle))
    y = Fixed(shooter.y + (distance >> FRACBITS) * sine(angle))
    return intercepts(shooter.x, shooter.y, x, y, True)


def _slope_to(z: int, fraction: Fixed) -> Fixed:
    return fixed_div(Fixed(z - aimed.z), fixed_mul(attack.range, fraction))


def _floor_steps(line: Line) -> bool:
    back = line.back
    return back is None or back.floor_height != line.front.floor_height


def _ceiling_steps(line: Line) -> bool:
    back = line.back
    return back is None or back.ceiling_height != line.front.ceiling_height


def aim(shooter: Mobj, angle: Angle, distance: Fixed) -> Fixed:
    """P_AimLineAttack: the slope to the first thing in view along an angle, which becomes `aimed.target`."""
    aimed.target = None
    top, bottom = _VIEW_SLOPE, -_VIEW_SLOPE
    for hit in _line_of_fire(shooter, angle, distance):
        if hit.is_line:
            line = hit.line
            if not line.flags & ml.TWOSIDED:
                break
            find_opening(line)
            if opening.bottom >= opening.top:
                break
            if _floor_steps(line):
                bottom = max(bottom, _slope_to(opening.bottom, hit.fraction))
            if _ceiling_steps(line):
                top = min(top, _slope_to(opening.top, hit.fraction))
            if top <= bottom:
                break
        else:
            mo = hit.thing
            if mo is shooter or not mo.flags & mf.SHOOTABLE:
                continue
            head, feet = _slope_to(mo.z + mo.height, hit.fraction), _slope_to(mo.z, hit.fraction)
            if head >= bottom and feet <= top:
                aimed.target = mo
                return cdiv(min(head, top) + max(feet, bottom), 2)
    return 0


def auto_aim(shooter: Mobj) -> tuple[Angle, Fixed]:
    """P_BulletSlope: the angle and slope to a target ahead, or a little to the left, or to the right."""
    for aside in (0, _AIM_ASIDE, -_AIM_ASIDE):
        angle = Angle(shooter.angle + aside)
        slope = aim(shooter, angle, AIM_RANGE)
        if aimed.target is not None:
            return angle, slope
    return shooter.angle, 0


def shoot(shooter: Mobj, angle: Angle, distance: Fixed, slope: Fixed, damage: i32) -> None:
    """P_LineAttack."""
    for hit in _line_of_fire(shooter, angle, distance):
        if hit.is_line:
            line = hit.line
            if line.special:
                triggers.shoot_line(line, shooter)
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
    find_opening(line)
    if _floor_steps(line) and _slope_to(opening.bottom, fraction) > slope:
        return True
    return _ceiling_steps(line) and _slope_to(opening.top, fraction) < slope


def _point_before(fraction: Fixed, gap: Fixed, slope: Fixed) -> tuple[Fixed, Fixed, Fixed]:
    fraction -= fixed_div(gap, attack.range)
    return (
        Fixed(path.x + fixed_mul(path.dx, fraction)),
        Fixed(path.y + fixed_mul(path.dy, fraction)),
        Fixed(aimed.z + fixed_mul(slope, fixed_mul(fraction, attack.range))),
    )


def _is_sky(line: Line, z: Fixed) -> bool:
    """Vanilla bug: between two skies even a lower wall swallows the shot."""
    if line.front.ceiling_pic != game.sky_flat:
        return False
    back = line.back
    return z > line.front.ceiling_height or (back is not None and back.ceiling_pic == game.sky_flat)


def _spawn_splash(x: Fixed, y: Fixed, z: Fixed, kind: int, rise: Fixed) -> Mobj:
    splash = spawn(x, y, Fixed(z + (spread() << 10)), kind)
    splash.momz = rise
    shorten_state(splash, 3)
    return splash


def spawn_puff(x: Fixed, y: Fixed, z: Fixed) -> None:
    """P_SpawnPuff. A fist strikes no spark."""
    puff = _spawn_splash(x, y, z, mt.PUFF, FRACUNIT)
    if attack.range == MELEE_RANGE:
        set_state(puff, st.PUFF3)


def _spawn_blood(x: Fixed, y: Fixed, z: Fixed, damage: i32) -> None:
    """P_SpawnBlood."""
    blood = _spawn_splash(x, y, z, mt.BLOOD, 2 * FRACUNIT)
    if damage <= 12:
        set_state(blood, st.BLOOD2 if damage >= 9 else st.BLOOD3)
