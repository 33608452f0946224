"""Which of DOOM's tables and states are compared, and how often."""

from doomc.codegen.frontend.python.program.loading import Program

# Written only while a game or a map is loaded.
SCENERY = frozenset(
    {"State", "MobjInfo", "WeaponInfo", "AmmoInfo", "ParTime", "Texture", "Flat", "Map", "Chunk"}
    | {"Vertex", "Seg", "Subsector", "Node", "Cell", "Fork", "BlockLine", "Border", "Reject", "MapThing"}
)


def is_renderer(program: Program, declared: object) -> bool:
    return declared.__module__.startswith(f"{program.modules[0].__name__}.render.")


def simulation_names(program: Program) -> set[str]:
    """Every table and state but the renderer's, which depend on the frames that were drawn."""
    return {name for name, cls in (program.tables | program.states).items() if not is_renderer(program, cls)}
