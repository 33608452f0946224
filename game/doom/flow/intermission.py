"""The scores between levels. The host draws them; their timing is part of the game."""

from enum import IntEnum

from doomc.dsl import Row, cdiv, i32, state, table, u8

from ..names import bt, sfx
from ..schema import TICRATE, ParTime, Phase, Player, game, level, rules
from ..schema.things import Four
from ..sound import play_everywhere

_ENTERING_TICS = 4 * TICRATE
_LEAVING_TICS = 10
MAX_SHOWN_FRAGS = 99


class Stage(IntEnum):
    """In order. Each game counts up only some of the figures."""

    KILLS = 0
    ITEMS = 1
    SECRETS = 2
    TIME = 3
    FRAGS = 4
    FRAG_TABLE = 5
    COUNTED = 6
    ENTERING = 7
    LEAVING = 8


@state
class Intermission:
    stage: Stage = Stage.KILLS
    pause: i32 = 0  # Tics before the stage begins; or, once the figures are counted, before it ends.
    counter: i32 = 0  # A figure being counted shows as the lesser of this and itself.
    tics: i32 = 0
    par: i32 = 0


intermission = Intermission()


@table(concurrent=False)
class Result(Row):
    """How one player did on one level of this game."""

    ended_at: i32
    episode: i32
    map: i32
    tics: i32
    par: i32
    player: u8
    kills: i32
    items: i32
    secrets: i32
    frags: Four
    total_kills: i32
    total_items: i32
    total_secrets: i32


def par_time() -> ParTime | None:
    if rules.commercial:
        return ParTime.find(game.map)
    if game.episode == 4:
        return ParTime.find(game.map + 1)  # Vanilla bug: the episode has no row, and runs on into DOOM II's.
    return ParTime.find(100 * game.episode + game.map)


def start_intermission() -> None:
    """WI_Start."""
    game.phase = Phase.INTERMISSION
    intermission.tics = 0
    par = par_time()
    intermission.par = 0 if par is None else par.seconds
    _begin(Stage.FRAG_TABLE if game.deathmatch else Stage.KILLS, TICRATE)
    for player in Player.all():
        Result(
            ended_at=game.tic,
            episode=game.episode,
            map=game.map,
            tics=level.time,
            par=intermission.par,
            player=player.id,
            kills=player.kill_count,
            items=player.item_count,
            secrets=player.secret_count,
            frags=player.frags.copy(),
            total_kills=level.total_kills,
            total_items=level.total_items,
            total_secrets=level.total_secrets,
        )


def _begin(stage: Stage, pause: int) -> None:
    intermission.stage = stage
    intermission.pause = pause
    intermission.counter = 0 if game.netgame or game.deathmatch else -1


def frag_score(player: Player) -> int:
    """WI_fragSum: other players killed, less suicides."""
    score = 0
    for other in Player.all():
        score += -player.frags[other.id] if other is player else player.frags[other.id]
    return score


def figure(player: Player, stage: Stage) -> int:
    """The number that a stage counts up to for a player."""
    match stage:
        case Stage.KILLS:
            return cdiv(player.kill_count * 100, max(level.total_kills, 1))
        case Stage.ITEMS:
            return cdiv(player.item_count * 100, max(level.total_items, 1))
        case Stage.SECRETS:
            return cdiv(player.secret_count * 100, max(level.total_secrets, 1))
        case Stage.TIME:
            return max(level.time // TICRATE, intermission.par)
        case Stage.FRAGS:
            return frag_score(player)
        case _:
            most = 0
            for frags in player.frags:
                most = max(most, frags)
            return most + 1  # The table stops a tic after its last change.


def newly_pressed() -> bool:
    """WI_checkForAccelerate: whether anyone has newly pressed fire or use."""
    pressed = False
    for player in Player.all():
        attack, use = player.buttons & bt.ATTACK != 0, player.buttons & bt.USE != 0
        if (attack and not player.attack_down) or (use and not player.use_down):
            pressed = True
        player.attack_down = attack
        player.use_down = use
    return pressed


def run_intermission() -> bool:
    """WI_Ticker. True when it is over."""
    intermission.tics += 1
    pressed = newly_pressed()
    if intermission.stage is Stage.LEAVING:
        intermission.pause -= 1
        return intermission.pause == 0
    if intermission.stage is Stage.ENTERING:
        intermission.pause -= 1
        if pressed or intermission.pause == 0:
            _begin(Stage.LEAVING, _LEAVING_TICS)
    elif pressed and intermission.stage is Stage.COUNTED and not intermission.pause:
        play_everywhere(sfx.SLOP if game.deathmatch else sfx.SGCOCK)
        if rules.commercial:
            _begin(Stage.LEAVING, _LEAVING_TICS)
        else:
            _begin(Stage.ENTERING, _ENTERING_TICS)
    elif pressed:
        play_everywhere(sfx.BAREXP)
        _begin(Stage.COUNTED, 0)
    elif intermission.pause:
        intermission.pause -= 1
    elif intermission.stage is not Stage.COUNTED:
        _count(intermission.stage)
    return False


def _count(stage: Stage) -> None:
    if intermission.tics & 3 == 0:
        play_everywhere(sfx.PISTOL)
    if stage is Stage.TIME:
        intermission.counter += 3
    elif stage is Stage.FRAG_TABLE:
        # Vanilla bug: with over 99 frags the table never stops by itself.
        intermission.counter = min(intermission.counter, MAX_SHOWN_FRAGS) + 1
    else:
        intermission.counter += 1 if stage is Stage.FRAGS else 2
    if all(intermission.counter >= figure(player, stage) for player in Player.all()):
        play_everywhere(sfx.PLDETH if stage is Stage.FRAGS else sfx.BAREXP)
        _begin(_after(stage), TICRATE)


def _after(stage: Stage) -> Stage:
    if stage is Stage.KILLS:
        return Stage.ITEMS
    if stage is Stage.ITEMS:
        return Stage.SECRETS
    if stage is not Stage.SECRETS:
        return Stage.COUNTED
    if not game.netgame:
        return Stage.TIME
    return Stage.FRAGS if counts_frags() else Stage.COUNTED


def counts_frags() -> bool:
    """Whether a co-operative game's scores have a column for them."""
    return sum(frag_score(player) for player in Player.all()) != 0


def tics_entering() -> int:
    """For how long the next map has been announced, or -1."""
    if intermission.stage is Stage.ENTERING:
        return _ENTERING_TICS - intermission.pause
    return _ENTERING_TICS if intermission.stage is Stage.LEAVING else -1


def pointer_is_lit() -> bool:
    """The arrow at the next map blinks, and then stays on."""
    return intermission.stage is Stage.LEAVING or intermission.pause & 31 < 20
