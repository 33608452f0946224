from doomc.dsl import routine


@routine
def answer() -> int:
    return 42
