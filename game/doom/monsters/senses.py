"""Noticing players, and judging when to attack."""

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, routine, u8

from ..maths import ANG90, ANG270, approx_distance, point_to_angle
from ..names import mf, mt, sfx, st
from ..randomness import random, sub_random
from ..schema import MAXPLAYERS, Mobj, Player, Sector, game
from ..sound import start_global_sound, start_sound
from ..world.hitscan import MELEE_RANGE
from ..world.lifecycle import set_state
from ..world.sight import can_see, has_line_of_sight, is_rejected

_NEXT_PRESENT = tuple(
    next((n % MAXPLAYERS for n in range(index, index + MAXPLAYERS) if present >> n % MAXPLAYERS & 1), 0)
    for present in range(1 << MAXPLAYERS)
    for index in range(MAXPLAYERS)
)


def distance_between(mo: Mobj, other: Mobj) -> Fixed:
    return approx_distance(other.x - mo.x, other.y - mo.y)


def _next_present(index: int) -> u8:
    """The first player in the game whose number is `index` or later, wrapping round."""
    return _NEXT_PRESENT[game.present % (1 << MAXPLAYERS) * MAXPLAYERS + index % MAXPLAYERS]


def look_for_players(actor: Mobj, all_around: bool) -> bool:
    """P_LookForPlayers: try the next two players in turn, and target the first one seen."""
    stop = (actor.lastlook - 1) % MAXPLAYERS
    index = _next_present(actor.lastlook)
    found = False
    for _ in range(2):
        if index == stop:
            break
        player = Player.get(index)
        if player.health > 0 and _sees(actor, player.mo, all_around):
            actor.target = player.mo
            found = True
            break
        index = _next_present(index + 1)
        if index == player.id:
            break  # With one player, the second try would repeat the first.
    actor.lastlook = index
    return found


def _sees(actor: Mobj, other: Mobj, all_around: bool) -> bool:
    return not is_rejected(actor.sector, other.sector) and _is_in_view(actor, other, all_around)


def _is_in_view(actor: Mobj, other: Mobj, all_around: bool) -> bool:
    if not all_around:
        bearing = Angle(point_to_angle(actor.x, actor.y, other.x, other.y) - actor.angle)
        if ANG90 < bearing < ANG270 and distance_between(actor, other) > MELEE_RANGE:
            return False
    return has_line_of_sight(actor, other)


def start_monster_sound(actor: Mobj, sound: int) -> None:
    """Start a sight or death sound. The spider mastermind and the cyberdemon are at full volume."""
    if actor.type == mt.SPIDER or actor.type == mt.CYBORG:
        start_global_sound(sound)
    else:
        start_sound(actor, sound)


@routine(name="A_Look")
def look(actor: Mobj) -> None:
    """A_Look: stand still until a player is heard or seen. The ticker skips it where `is_unaware`."""
    actor.threshold = 0
    alerted = False
    heard = actor.sector.sound_target
    if heard is not None and heard.flags & mf.SHOOTABLE:
        actor.target = heard
        alerted = not actor.flags & mf.AMBUSH or can_see(actor, heard)
    if alerted or look_for_players(actor, False):
        _see_you(actor)


def is_unaware(actor: Mobj, player_sector: Sector) -> bool:
    """Whether A_Look is sure to change nothing, in a game whose only player is in that sector."""
    return (
        actor.threshold == 0
        and actor.lastlook == 0
        and is_rejected(actor.sector, player_sector)
        and actor.sector.sound_target is None
    )


def _see_you(actor: Mobj) -> None:
    """The `seeyou` part of A_Look: play the sight sound, and start chasing."""
    sound = actor.info.seesound
    if sfx.POSIT1 <= sound <= sfx.POSIT3:
        sound = sfx.POSIT1 + random() % 3
    elif sfx.BGSIT1 <= sound <= sfx.BGSIT2:
        sound = sfx.BGSIT1 + random() % 2
    start_monster_sound(actor, sound)
    set_state(actor, actor.info.seestate)


@routine(name="A_FaceTarget")
def face_target(actor: Mobj) -> None:
    """A_FaceTarget: turn to the target, with a random error if it is invisible."""
    target = actor.target
    if target is None:
        return
    actor.flags &= ~mf.AMBUSH
    actor.angle = point_to_angle(actor.x, actor.y, target.x, target.y)
    if target.flags & mf.SHADOW:
        actor.angle = Angle(actor.angle + (sub_random() << 21))


def check_melee_range(actor: Mobj, target: Mobj) -> bool:
    """P_CheckMeleeRange."""
    reach = MELEE_RANGE - 20 * FRACUNIT + target.info.radius
    return distance_between(actor, target) < reach and can_see(actor, target)


def check_missile_range(actor: Mobj, target: Mobj) -> bool:
    """P_CheckMissileRange: whether to fire now. The nearer the target, the likelier that is."""
    if (actor.reactiontime and not actor.flags & mf.JUSTHIT) or not can_see(actor, target):
        return False
    if actor.flags & mf.JUSTHIT:
        actor.flags &= ~mf.JUSTHIT
        return True
    allowance = 192 * FRACUNIT if actor.info.meleestate == st.NULL else 64 * FRACUNIT
    distance = Fixed(distance_between(actor, target) - allowance) >> FRACBITS
    match actor.type:
        case mt.VILE if distance > 14 * 64:
            return False
        case mt.UNDEAD if distance < 196:
            return False
        case mt.UNDEAD | mt.SPIDER | mt.SKULL:
            distance >>= 1
        case mt.CYBORG:
            distance = min(distance >> 1, 160)
    return random() >= min(distance, 200)
