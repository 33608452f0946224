"""The monsters that are heard walking."""

from doomc.dsl import routine

from ..names import sfx
from ..schema import Mobj
from ..sound import play
from .chase import chase


@routine(name="A_Hoof")
def hoof(actor: Mobj) -> None:
    play(actor, sfx.HOOF)
    chase(actor)


@routine(name="A_Metal")
def metal(actor: Mobj) -> None:
    play(actor, sfx.METAL)
    chase(actor)


@routine(name="A_BabyMetal")
def baby_metal(actor: Mobj) -> None:
    play(actor, sfx.BSPWLK)
    chase(actor)
