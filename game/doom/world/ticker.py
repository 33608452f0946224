"""One tic of a level."""

from doomc.dsl import i32, state

from ..flow.exits import exit_level
from ..maths import MAXINT
from ..monsters.senses import look
from ..names import mf
from ..player.control import run_player
from ..schema import EVERY_TIC, NEVER, Machine, Mobj, Mode, Player, Thinker, game, level
from ..specials import ceilings, doors, floors, lifts, lights
from ..specials.switches import release_buttons
from .clock import begin_turns, end_turn, turn, watch_of
from .lifecycle import set_state
from .physics import move_horizontally, move_vertically
from .population import await_respawn, respawn_item
from .sweep import SWEEP_INTERVAL, sweep


@state(scratch=True)
class Heads:
    """The next thing that is due, and the next that keeps watch."""

    due: Mobj | None = None
    watcher: Mobj | None = None


heads = Heads()


def run_level() -> None:
    """P_Ticker."""
    begin_turns()
    for player in Player.all():
        if game.has(player.id):
            run_player(player)
    _run_thinkers()
    turn.counted = MAXINT
    release_buttons()
    if game.mode is Mode.ALTDEATH:
        respawn_item()
    turn.counted = 0
    level.time += 1
    if level.time == game.time_limit:
        exit_level()
    if level.time % SWEEP_INTERVAL == 0:
        sweep()


def _run_thinkers() -> None:
    """P_RunThinkers: give a turn to each thing and sector thinker that is due, oldest first.

    There are two queues of each. A turn can make later ones due in the same tic, so after each turn
    the head of every queue that it may have changed is looked up afresh.
    """
    timed = _next_timed(0)
    steady = _next_steady(0, 0)
    last_thinker = 0
    turn.things_changed = True
    while True:
        thinker = timed if steady is None or (timed is not None and timed.id < steady.id) else steady
        after = MAXINT if thinker is None else thinker.after
        turn.thinkers_changed = False
        _run_things(after)
        if not turn.thinkers_changed:
            if thinker is None:
                return
            last_thinker = thinker.id
            turn.counted = after
            _run_thinker(thinker)
        if turn.thinkers_changed or thinker is timed:
            timed = _next_timed(last_thinker)
        if turn.thinkers_changed or thinker is steady:
            steady = _next_steady(last_thinker, turn.counted)


def _run_things(last_serial: i32) -> None:
    """Give things their turns up to this serial, or until one of them changes the thinkers."""
    while not turn.thinkers_changed:
        if turn.things_changed:
            turn.things_changed = False
            heads.due = _next_thing(level.time)
            heads.watcher = _next_thing(watch_of(level.time))
        due, watcher = heads.due, heads.watcher
        if watcher is not None and watcher.id <= last_serial and (due is None or watcher.id < due.id):
            _keep_watch(watcher)
            heads.watcher = _next_thing(watch_of(level.time))
        elif due is not None and due.id <= last_serial:
            _run_thing(due)
            heads.due = _next_thing(level.time)
        else:
            return


def _next_thing(due: i32) -> Mobj | None:
    return next((mo for mo in Mobj.where(due=due) if mo.id > turn.counted), None)


def _next_timed(last: int) -> Thinker | None:
    return next((each for each in Thinker.where(due=level.time) if each.id > last), None)


def _next_steady(last: int, last_serial: int) -> Thinker | None:
    """A mover that is resumed after its turn has passed waits for the next tic."""
    return next(
        (each for each in Thinker.where(due=EVERY_TIC) if each.id > last and each.after >= last_serial), None
    )


def _run_thinker(thinker: Thinker) -> None:
    match thinker.machine:
        case Machine.GLOW:
            lights.run_glow(thinker)
        case Machine.STROBE:
            lights.run_strobe(thinker)
        case Machine.FLASH:
            lights.run_flash(thinker)
        case Machine.FIRE:
            lights.run_fire(thinker)
        case _:
            _run_mover(thinker)


def _run_mover(mover: Thinker) -> None:
    match mover.machine:
        case Machine.DOOR:
            doors.run_door(mover)
        case Machine.LIFT:
            lifts.run_lift(mover)
        case Machine.FLOOR:
            floors.run_floor(mover)
        case _:
            ceilings.run_ceiling(mover)


def _run_thing(mo: Mobj) -> None:
    """P_MobjThinker."""
    mo.due = NEVER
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
    end_turn(mo)


def _keep_watch(mo: Mobj) -> None:
    """A sleeping monster's turn. Unless it notices a player, nothing is written."""
    turn.counted = mo.id
    look(mo)
