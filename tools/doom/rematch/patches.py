"""Random DeHackEd patches, of the kinds that people make."""

from doomc.game.doom.data import read_table
from doomc.game.doom.names import mf, mt, st

FRAME = {name: number for number, name in enumerate(st.NAMES)}
STATES, THINGS, WEAPONS = (read_table(name) for name in ("states", "mobjinfo", "weaponinfo"))
MONSTERS = [n for n, row in enumerate(THINGS) if row["seestate"] != "S_NULL" and mt.PLAYER < n <= mt.WOLFSS]
PLACED = [n for n, row in enumerate(THINGS) if row["doomednum"] != "-1" and row["name"] != "MT_BOSSSPIT"]
MISSILES = [n for n, row in enumerate(THINGS) if int(row["flags"]) & mf.MISSILE and n != mt.SPAWNSHOT]
THING_STATES = range(FRAME["S_POSS_STND"], len(STATES))
MONSTER_STATES = range(FRAME["S_POSS_STND"], FRAME["S_KEENSTND"])
ACTING_STATES = [n for n in MONSTER_STATES if STATES[n]["action"]]
FLAGS = (
    *(mf.SOLID, mf.SHOOTABLE, mf.NOSECTOR, mf.AMBUSH, mf.SPAWNCEILING, mf.NOGRAVITY, mf.DROPOFF, mf.NOCLIP),
    *(mf.FLOAT, mf.TELEPORT, mf.DROPPED, mf.SHADOW, mf.NOBLOOD, mf.COUNTKILL, mf.COUNTITEM),
)
WEAPON_FIELDS = {
    "Deselect frame": "upstate",
    "Select frame": "downstate",
    "Bobbing frame": "readystate",
    "Shooting frame": "atkstate",
    "Firing frame": "flashstate",
}


def random_patch(chance, changes):
    """The player is made tough and well armed, so that much happens. Then come so many random changes."""
    weapon = chance.choice(WEAPONS)
    blocks = [
        f"Misc 0\nInitial Health = {chance.choice((100, 400, 3000))}\nInitial Bullets = 2000",
        "\n".join(["Weapon 1", *(f"{name} = {FRAME[weapon[key]]}" for name, key in WEAPON_FIELDS.items())]),
        *_exchanges(chance, chance.choice(([], MONSTERS, chance.sample(PLACED, changes)))),
        *(chance.choice(CHANGES)(chance) for _ in range(changes)),
    ]
    return (
        "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n" + "\n\n".join(blocks) + "\n"
    )


def _exchanges(chance, things):
    """These things take one another's places in the maps."""
    for thing, other in zip(things, chance.sample(things, len(things)), strict=True):
        yield f"Thing {thing + 1}\nID # = {THINGS[other]['doomednum']}"


def _flip_flag(chance):
    thing = chance.choice(chance.choice((MONSTERS, PLACED, MISSILES)))
    return f"Thing {thing + 1}\nBits = {int(THINGS[thing]['flags']) ^ chance.choice(FLAGS)}"


def _change_figure(chance):
    name, value = chance.choice(
        [
            ("Hit points", chance.randint(1, 60)),
            ("Speed", chance.randint(1, 25)),
            ("Width", chance.randint(1, 50) << 16),
            ("Height", chance.randint(1, 100) << 16),
            ("Mass", chance.randint(5, 200)),
            ("Pain chance", chance.randint(0, 256)),
            ("Reaction time", chance.randint(0, 40)),
        ]
    )
    return f"Thing {chance.choice(MONSTERS) + 1}\n{name} = {value}"


def _change_duration(chance):
    return f"Frame {chance.choice(THING_STATES)}\nDuration = {chance.choice((-1, 0, 1, 2, 3, 7, 10, 25))}"


def _change_next(chance):
    state = chance.choice(THING_STATES)
    return f"Frame {state}\nNext frame = {min(state + chance.randint(-3, 4), len(STATES) - 1)}"


def _change_action(chance):
    return f"Pointer 0 (Frame {chance.choice(ACTING_STATES)})\nCodep Frame = {chance.choice(ACTING_STATES)}"


def _borrow_states(chance):
    name, key = chance.choice(
        [
            ("Far attack frame", "missilestate"),
            ("Close attack frame", "meleestate"),
            ("Death frame", "deathstate"),
        ]
    )
    borrower, lender = chance.sample(MONSTERS, 2)
    return f"Thing {borrower + 1}\n{name} = {FRAME[THINGS[lender][key]]}"


def _end_levels_by_dying(_chance):
    return f"Pointer 0 (Frame {FRAME['S_PLAY_DIE3']})\nCodep Frame = {FRAME['S_BRAIN_DIE4']}"


CHANGES = (
    *(_flip_flag, _change_figure, _change_duration, _change_next, _change_action) * 5,
    *(_borrow_states, _borrow_states, _end_levels_by_dying),
)
