"""A DOOM mod with a bug, for docs/games/recordings.md to hunt: imps appear that can't be hurt and never move.

doomc play --mod examples/phantom
"""

from doomc.dsl import Fixed, replaces
from doomc.game.doom.schema import Mobj
from doomc.game.doom.world.lifecycle import spawn


@replaces(spawn)
def spawn_and_show(x: Fixed, y: Fixed, z: Fixed, kind: int) -> Mobj:
    thing = spawn(x, y, z, kind)
    thing.shown_in = thing.sector
    return thing
