"""The monsters that are heard walking."""

from doomc.dsl import routine

from ..names import sfx
from ..schema import Mobj
from ..sound import start_sound
from .chase import chase


@routine(name="A_Hoof")
def hoof(actor: Mobj) -> None:
    """A_Hoof: A_Chase, with the cyberdemon's hoof."""
    start_sound(actor, sfx.HOOF)
    chase(actor)


@routine(name="A_Metal")
def metal(actor: Mobj) -> None:
    """A_Metal: A_Chase, with the metal step of the cyberdemon or the spider mastermind."""
    start_sound(actor, sfx.METAL)
    chase(actor)


@routine(name="A_BabyMetal")
def baby_metal(actor: Mobj) -> None:
    """A_BabyMetal: A_Chase, with the arachnotron's step."""
    start_sound(actor, sfx.BSPWLK)
    chase(actor)
