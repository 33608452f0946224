"""The program that these tests load, and change."""

FIRST = """
class Size(enum.Enum):
    SMALL = 1
    MEDIUM = 2
    LARGE = 3
@table
class Shelf(Row):
    width: i32 = 0
@table(indexes=["price"])
class Item(Row):
    price: i32
    size: Size = Size(2)
    name: Annotated[str, MaxLen(10)] = "thing"
    marks: list[i16] = [-4]
    shelf: Shelf | None = None
@state
class Till:
    total: i32 = 0
    spare: i32 = 7
till = Till()
class Line(NamedTuple):
    id: i32
    price: i32
@view
def stock() -> Iterator[Line]:
    for item in Item.all():
        yield Line(item.id, item.price)
@on_update(stock)
def reprice(old: Line, new: Line) -> None:
    Item.get(old.id).price = new.price
@routine
def sell(price: i32) -> int:
    till.total += Item(price=price).price
    return till.total
@routine
def priced(price: i32) -> int:
    return len(Item.where(price=price))
@routine
def old(n: int) -> int:
    return n + 1
"""


def changed(*pairs, source=FIRST):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


GROWN = changed(
    *("    size:", '    note: str | None = "new"\n    size:'),
    *('["price"]', '["price", "note"]'),
    *("    spare:", "    bonus: i32 = 100\n    spare:"),
    *("return till.total", "Receipt()\n    return till.total + till.bonus + Clock().now"),
    *(
        "till = ",
        "@table\nclass Receipt(Row):\n    n: i32 = 0\n@state\nclass Clock:\n    now: i32 = 1000\ntill = ",
    ),
)
"""With something new of every kind that has to be committed before the routines."""
