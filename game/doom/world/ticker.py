"""One tic of a level."""

from ..maths import MAXINT
from ..names import mf
from ..player.control import run_player
from ..schema import EVERY_TIC, Machine, Mobj, Mode, Player, Thinker, game, level
from ..specials import ceilings, doors, floors, lifts, lights
from ..specials.switches import release_buttons
from .clock import schedule, turn
from .lifecycle import set_state
from .physics import move_horizontally, move_vertically
from .population import await_respawn, respawn_item
from .sweep import SWEEP_INTERVAL, sweep


def run_level() -> None:
    """P_Ticker."""
    for player in Player.all():
        run_player(player)
    _run_thinkers()
    turn.counted = MAXINT
    release_buttons()
    if game.mode is Mode.ALTDEATH:
        respawn_item()
    turn.counted = 0
    level.time += 1
    if level.time % SWEEP_INTERVAL == 0:
        sweep()


def _run_thinkers() -> None:
    """P_RunThinkers: give a turn to each thing and sector thinker that is due, oldest first.

    The next is looked up afresh each time, since a turn can make later ones due in the same tic.
    """
    last_serial = 0
    last_thinker = 0
    thinker = _next_thinker(last_thinker, last_serial)
    while True:
        mo = next((mo for mo in Mobj.where(due=level.time) if mo.id > last_serial), None)
        if thinker is not None and (mo is None or thinker.after < mo.id):
            last_thinker = thinker.id
            last_serial = turn.counted = thinker.after
            _run_thinker(thinker)
        elif mo is not None:
            last_serial = mo.id
            turn.thinkers_changed = False
            _run_thing(mo)
            if not turn.thinkers_changed:
                continue
        else:
            return
        thinker = _next_thinker(last_thinker, last_serial)


def _next_thinker(last: int, last_serial: int) -> Thinker | None:
    timed = next((each for each in Thinker.where(due=level.time) if each.id > last), None)
    busy = next(
        (each for each in Thinker.where(due=EVERY_TIC) if each.id > last and each.after >= last_serial), None
    )
    return timed if busy is None or (timed is not None and timed.id < busy.id) else busy


def _run_thinker(thinker: Thinker) -> None:
    match thinker.machine:
        case Machine.DOOR:
            doors.run_door(thinker)
        case Machine.LIFT:
            lifts.run_lift(thinker)
        case Machine.FLOOR:
            floors.run_floor(thinker)
        case Machine.CEILING:
            ceilings.run_ceiling(thinker)
        case Machine.FIRE:
            lights.run_fire(thinker)
        case Machine.FLASH:
            lights.run_flash(thinker)
        case Machine.STROBE:
            lights.run_strobe(thinker)
        case Machine.GLOW:
            lights.run_glow(thinker)


def _run_thing(mo: Mobj) -> None:
    """P_MobjThinker."""
    turn.running = mo.id
    turn.counted = mo.id - 1
    if mo.momx or mo.momy or mo.flags & mf.SKULLFLY:
        move_horizontally(mo)
    if (mo.z != mo.floorz or mo.momz) and not mo.removed:
        move_vertically(mo)
    turn.counted = mo.id
    if not mo.removed:
        if mo.state_ends == level.time:
            set_state(mo, mo.next_state)
        elif game.respawn and mo.state_ends < level.time - 1 and mo.flags & mf.COUNTKILL:
            await_respawn(mo)
    turn.running = 0
    schedule(mo)
