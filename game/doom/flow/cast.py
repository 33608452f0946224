"""The cast call: each monster walks on the spot and attacks, until a press of fire or use kills it."""

from doomc.dsl import i32, state

from ..names import mt, sfx, st
from ..schema import MobjInfo, State
from ..sound import play_everywhere
from .intermission import newly_pressed

ORDER = (
    mt.POSSESSED, mt.SHOTGUY, mt.CHAINGUY, mt.TROOP, mt.SERGEANT, mt.SKULL, mt.HEAD, mt.KNIGHT, mt.BRUISER,
    mt.BABY, mt.PAIN, mt.UNDEAD, mt.FATSO, mt.VILE, mt.SPIDER, mt.CYBORG, mt.PLAYER,
)  # fmt: skip

# No action runs here, so the attacks' sounds go with their states.
_STATES_THAT_SOUND = {
    "dshtgn": "PLAY_ATK1",
    "pistol": "POSS_ATK2",
    "shotgn": "SPOS_ATK2 CPOS_ATK2 CPOS_ATK3 CPOS_ATK4 SPID_ATK2 SPID_ATK3",
    "vilatk": "VILE_ATK2",
    "skeswg": "SKEL_FIST2",
    "skepch": "SKEL_FIST4",
    "skeatk": "SKEL_MISS2",
    "firsht": "FATT_ATK2 FATT_ATK5 FATT_ATK8 BOSS_ATK2 BOS2_ATK2 HEAD_ATK2",
    "claw": "TROO_ATK3",
    "sgtatk": "SARG_ATK2",
    "sklatk": "SKULL_ATK2 PAIN_ATK3",
    "plasma": "BSPI_ATK2",
    "rlaunc": "CYBER_ATK2 CYBER_ATK4 CYBER_ATK6",
}
_SOUNDS = {
    st.NAMES.index(f"S_{name}"): sfx.NAMES.index(sound)
    for sound, states in _STATES_THAT_SOUND.items()
    for name in states.split()
}
_ATTACK_FRAME, _LAST_ATTACK_FRAME = 12, 24
_CORPSE_TICS = 15


@state
class Cast:
    member: i32 = 0  # An index into ORDER.
    pose: i32 = 0  # The id of a State.
    tics: i32 = 0
    frames: i32 = 0
    dying: bool = False
    attacking: bool = False
    melee_next: bool = False


cast = Cast()


def start_cast() -> None:
    """F_StartCast."""
    newly_pressed()  # The press that ended the text kills nobody.
    cast.member = 0
    cast.dying = False
    cast.melee_next = False
    _walk()
    _hold_pose()


def run_cast() -> None:
    """F_CastResponder, F_CastTicker."""
    if newly_pressed() and not cast.dying:
        _die()
    cast.tics -= 1
    if cast.tics > 0:
        return
    pose = State.get(cast.pose)
    if pose.tics == -1 or pose.next == st.NULL:
        _call_next()
    elif pose.id == st.PLAY_ATK1:
        _walk()
    else:
        cast.pose = pose.next
        cast.frames += 1
        play_everywhere(_SOUNDS.get(cast.pose, sfx.NONE))
    if cast.frames == _ATTACK_FRAME:
        _attack()
    if cast.attacking and (cast.frames == _LAST_ATTACK_FRAME or cast.pose == _actor().seestate):
        _walk()
    _hold_pose()


def _actor() -> MobjInfo:
    return MobjInfo.get(ORDER[cast.member])


def _hold_pose() -> None:
    tics = State.get(cast.pose).tics
    cast.tics = _CORPSE_TICS if tics == -1 else tics


def _call_next() -> None:
    cast.member = (cast.member + 1) % len(ORDER)
    cast.dying = False
    play_everywhere(_actor().seesound)
    _walk()


def _walk() -> None:
    cast.pose = _actor().seestate
    cast.frames = 0
    cast.attacking = False


def _attack() -> None:
    """One that has both kinds of attack takes them in turn."""
    actor = _actor()
    in_melee = actor.meleestate != st.NULL and (cast.melee_next or actor.missilestate == st.NULL)
    cast.pose = actor.meleestate if in_melee else actor.missilestate
    cast.attacking = True
    cast.melee_next = not cast.melee_next


def _die() -> None:
    cast.pose = _actor().deathstate
    cast.frames = 0
    cast.dying = True
    cast.attacking = False
    play_everywhere(_actor().deathsound)
    _hold_pose()
