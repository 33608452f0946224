"""For code from outside the game, which reads the rows of things directly."""

from doomc.dsl import routine

from ..schema import Mobj
from ..world.clock import schedule, wake


@routine
def host_wake_things() -> None:
    """Bring the rows of idling things up to date. This does not change how the game plays."""
    for mo in Mobj.all():
        wake(mo)
        schedule(mo)
