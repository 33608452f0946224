"""DOOM's routines as subjects for the differential harness."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from hypothesis import strategies as st

from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl import FRACUNIT
from doomc.runtime.differential.examples import NOTHING_STORED, Call, Example, Subject, Suite
from doomc.runtime.differential.strategies import Values

from . import twists as t
from .edits import EDIT_CALLERS
from .inputs import random_commands
from .stage import GAMES, Stage
from .tables import is_renderer

Script = Sequence[tuple[float, t.Twist]]
"""Twists in order, each with its chance."""
Caller = Callable[[Stage, Random], list[Call]]

GENE_BYTES = 2
SECONDS = 30.0
CORE_EXAMPLES = {"P_CheckPosition": 250, "P_TryMove": 100, "P_Move": 100, "A_Chase": 250, "tic": 150}
LEAST_EXAMPLES = 12
BUSY_ACTION_EXAMPLES = 50
BUSY_ACTIONS = (
    *("A_Look", "A_BossDeath", "A_VileChase", "A_Tracer", "A_WeaponReady", "A_ReFire", "A_CheckReload"),
    *("A_Lower", "A_Saw", "A_Scream", "A_VileAttack", "A_PainAttack", "A_SpawnFly"),
)
TICS = 24
PAUSE = 0x81


def doom_suite(program: Program) -> Suite:
    stage = Stage(program)
    subjects = [
        _subject(stage, name)
        for name, routine in program.routines.items()
        if not is_renderer(program, routine)
    ]
    actions = tuple(name for name in program.routines if name.startswith("A_"))
    return Suite(tuple(subjects), stage.backdrop, {"action functions": actions})


def _subject(stage: Stage, name: str) -> Subject:
    routine = stage.program.routines[name]
    parameters = list(types.signature_of(routine)[0].values())
    tables = [kind.cls.__name__ for kind in parameters if isinstance(kind, types.Ref)]
    if inspect.unwrap(routine).__module__.endswith((".maths", ".fixed")):
        calls = st.lists(Values(manifest_of(stage.program)).call(name, {}), min_size=1, max_size=8).map(tuple)
        return Subject(name, calls.map(partial(Example, NOTHING_STORED)))
    caller: Caller
    if name in CALLERS:
        caller = CALLERS[name]
    elif name in ("P_CheckPosition", "P_TryMove"):
        caller = partial(_moves, name)
    elif tables in (["Mobj"], ["Player", "Psprite"]) and len(tables) == len(parameters):
        caller = partial(_actions, name, tables != ["Mobj"])
    else:
        # The host's routines and the views: any arguments, on the worlds of whole tics.
        call = Values(manifest_of(stage.program)).call(name, {"Mobj": [1], "Player": [0]})
        worlds = _examples(stage, _script(stage, "tic", False), lambda *_: [])
        examples = st.builds(lambda world, call: Example(world.world, (call,), world.story), worlds, call)
        return Subject(name, examples, LEAST_EXAMPLES, seconds=SECONDS)
    count = CORE_EXAMPLES.get(name, BUSY_ACTION_EXAMPLES if name in BUSY_ACTIONS else LEAST_EXAMPLES)
    script = _script(stage, "tic" if name in CALLERS else name, "Player" in tables)
    return Subject(name, _examples(stage, script, caller), count, may_overflow=False, seconds=SECONDS)


def _script(stage: Stage, name: str, is_weapon: bool) -> Script:
    mt, mf = stage.mt, stage.mf
    monsters, missiles = stage.kinds_with(mf.COUNTKILL), stage.kinds_with(mf.MISSILE)
    movers = [*monsters, *missiles, *[mt["PLAYER"], mt["SKULL"]] * 6]
    casts = {
        "P_CheckPosition": movers,
        "P_TryMove": movers,
        "tic": movers,
        "P_Move": [*monsters, *[mt["HEAD"]] * 5],
    }
    kinds = [mt["PLAYER"]] if is_weapon else casts.get(name) or stage.performers.get(name, monsters)
    rough: Script = [(0.5, t.terrain), (0.5, t.specials), (0.3, t.barriers), (0.3, t.flag(*t.ACTOR_FLAGS))]
    crowded: Script = [(0.6, t.bystander), (0.3, t.bystander), (0.4, t.motion), (0.15, t.flag("SKULLFLY"))]
    skulls: Script = [(0.15, t.throng(mt["SKULL"], 21))]
    extras: dict[str, Script] = {
        "P_CheckPosition": [*rough, *crowded, (0.25, t.kin), (0.08, t.tripwires)],
        "P_TryMove": [*rough, *crowded],
        "P_Move": [*rough, (0.5, t.terrain), (0.3, t.motion)],
        "A_Chase": [*rough, (0.2, t.flag("JUSTATTACKED")), (0.3, t.bystander)],
        "A_Look": [(0.5, t.noise), (0.4, t.flag("AMBUSH")), (0.3, t.turn)],
        "A_VileChase": [(0.8, t.corpse), (0.5, t.corpse)],
        "A_BossDeath": [(0.9, t.boss_map), (0.2, t.bystander)],
        "A_KeenDie": [(0.5, t.throng(mt["KEEN"], 1))],
        "A_BrainAwake": [(0.7, t.awake_brain)],
        "A_BrainSpit": [(0.8, t.awake_brain), (0.7, t.difficulty)],
        "A_PainAttack": skulls,
        "A_PainDie": skulls,
        "A_Tracer": [(0.5, t.turn), (0.5, t.motion)],
        "A_Lower": [(0.4, t.casualty)],
        "tic": [
            *rough,
            *crowded,
            (0.3, t.corpse),
            (0.8, t.arsenal),
            (0.3, t.noise),
            (0.7, t.activity),
            (0.15, t.ending),
            (0.4, t.head_start),
        ],
    }
    return [
        *((0.5, t.clock), (0.3, t.difficulty), (1, t.cast(kinds)), (0.2, t.terrain), (0.85, t.enemy)),
        *((0.6, t.mood), (0.15, t.turn), (0.15, t.casualty), (0.1, t.forgetfulness), (0.15, t.bystander)),
        *([(0.95, t.arsenal), (0.8, t.weapon_height), (0.1, t.boss_map)] if is_weapon else []),
        *extras.get(name, ()),
        (1, t.luck),
    ]


def _examples(stage: Stage, script: Script, caller: Caller) -> st.SearchStrategy[Example]:
    """Hypothesis draws a gene for each twist, which seeds it. Shrinking zeroes genes, which drops twists.

    One draw of bytes is uniform. Separate draws would make most examples near copies of the last.
    """

    def build(genome: bytes) -> Example:
        genes = [int.from_bytes(genome[at : at + GENE_BYTES]) for at in range(0, len(genome), GENE_BYTES)]
        game_gene, call_gene, *twist_genes = genes
        game = list(GAMES)[game_gene % len(GAMES)]
        stage.open(game)
        story = [game]
        for gene, (chance, twist) in zip(twist_genes, script, strict=True):
            if gene >= (1 - chance) * (1 << 8 * GENE_BYTES):
                story.append(twist(stage, Random(gene)))
        calls = caller(stage, Random(call_gene))
        # The smaller the gene, the fewer the calls.
        count = 1 + (len(calls) * call_gene >> 8 * GENE_BYTES)
        return Example(stage.world(), tuple(calls[:count]), tuple(story))

    size = GENE_BYTES * (len(script) + 2)
    return st.binary(min_size=size, max_size=size).map(build)


def _actions(name: str, is_weapon: bool, stage: Stage, rng: Random) -> list[Call]:
    arguments = (stage.player.id, stage.player.weapon_sprite.id) if is_weapon else (stage.actor.id,)
    return [Call(name, arguments)] * (8 if name in CORE_EXAMPLES else 2)


def _moves(name: str, stage: Stage, rng: Random) -> list[Call]:
    actor = stage.actor
    spots = [t.ahead(actor, rng, distance, 1) for distance in (0, 8, 20, 40)]
    spots += [(mo.x + FRACUNIT, mo.y) for mo in stage.schema.Mobj.all()[-2:]]
    spots += [t.somewhere(rng), (rng.choice((-200, -190, 1100)) * FRACUNIT, actor.y)]
    rng.shuffle(spots)
    return [Call(name, (actor.id, x, y)) for x, y in spots]


def _tics(stage: Stage, rng: Random) -> list[Call]:
    commands = random_commands(rng)
    return [Call("tic", (0, 0, 0, PAUSE) if rng.random() < 0.01 else next(commands)[:]) for _ in range(TICS)]


def _commands(stage: Stage, rng: Random) -> list[Call]:
    others = [player.id for player in stage.schema.Player.all()[1:]] or [1]
    commands = [Call("command", (rng.choice(others), *next(random_commands(rng)))) for _ in range(2)]
    return [*commands, *_tics(stage, rng)]


def _new_game(stage: Stage, rng: Random) -> list[Call]:
    players = rng.randrange(1, 16, 2)
    options = [rng.random() < 0.5 for _ in ("fast", "respawn", "no monsters")]
    start = Call("new_game", (1, 1, rng.randint(1, 5), players, rng.randrange(3), *options, 0))
    return [start, *_tics(stage, rng)]


def _leave_game(stage: Stage, rng: Random) -> list[Call]:
    others = [player.id for player in stage.schema.Player.all()[1:]]
    gathering = [] if others else [Call("new_game", (1, 1, 3, 0b11, 0, False, False, False, 0))]
    return [*gathering, Call("leave_game", (rng.choice(others or [1]),)), *_tics(stage, rng)[:4]]


CALLERS: dict[str, Caller] = {
    "tic": _tics,
    "command": _commands,
    "new_game": _new_game,
    "leave_game": _leave_game,
    **EDIT_CALLERS,
}
