from doomc.dsl import Row, i32, routine, table


@table
class Crate(Row):
    size: i32


@routine
def stock() -> Crate:
    return Crate(size=4)
