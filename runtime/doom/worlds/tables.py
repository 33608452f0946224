"""Which of DOOM's tables and states are compared, and how often."""

from doomc.codegen.frontend.python.program.loading import Program

from ..interface import Doom, interface_of


def is_renderer(doom: Doom, declared: object) -> bool:
    """Whether a table, state or routine is one of the renderer's."""
    return declared.__module__.startswith(f"{doom.RENDERER_PACKAGE}.")


def simulation_names(program: Program) -> set[str]:
    """Every table and state but the renderer's, which depend on the frames that were drawn."""
    doom = interface_of(program)
    return {name for name, cls in (program.tables | program.states).items() if not is_renderer(doom, cls)}


def static_names(doom: Doom) -> set[str]:
    """The tables that are written only while a game or a map is loaded."""
    return {table.__name__ for table in doom.STATIC_TABLES}
