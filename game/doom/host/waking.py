"""For code from outside the game, which reads the rows of things directly."""

from doomc.dsl import routine

from ..schema import Mobj
from ..world.clock import schedule, wake


@routine
def host_wake_things() -> None:
    """Bring the row of every thing that idles up to date. Play goes on the same."""
    for mo in Mobj.all():
        wake(mo)
        schedule(mo)
