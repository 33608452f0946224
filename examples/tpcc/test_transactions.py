"""Run with pytest. The test calls the routines in CPython, and then in a temporary Firebird database."""

from datetime import datetime
from decimal import Decimal

import pytest
from tables import Customer, District, Item, Stock, Warehouse
from tpcc import UnknownItemError, Wanted, delivery, new_order, order_status, payment, stock_level

pytestmark = pytest.mark.doomc

NOW = datetime(2025, 1, 2, 12)
NOTHING = Decimal(0)


def open_warehouse():
    warehouse = Warehouse(number=1, name="W", tax=Decimal("0.1"), year_to_date=NOTHING)
    district = District(
        warehouse=warehouse, number=1, name="D", tax=Decimal("0.1"), year_to_date=NOTHING, next_order=1
    )
    counts = {"sold": 0, "orders": 0, "remote_orders": 0}
    for number in (1, 2):
        item = Item(number=number, name="Nut", price=Decimal("2.50") * number)
        Stock(warehouse=warehouse, item=item, quantity=14, first_label="a", other_label="b", **counts)
    account = {"balance": NOTHING, "paid": NOTHING, "payments": 0, "deliveries": 0, "notes": "new"}
    for number, first_name in enumerate(("Cy", "Al", "Bo"), start=1):
        names = {"first_name": first_name, "last_name": "Lee"}
        Customer(district=district, number=number, credit="BC", discount=Decimal("0.5"), **names, **account)
    return district


def test_an_order_is_placed_delivered_and_paid_for():
    district = open_warehouse()
    assert new_order(1, 1, 3, [Wanted(1, 1, 4), Wanted(2, 1, 5)], NOW) == Decimal("21.00")
    assert stock_level(1, 1, 20) == 1  # The other item has been restocked.
    assert [delivery(1, 7, NOW), delivery(1, 7, NOW)] == [1, 0]
    assert [(line.item, line.delivered_at) for line in order_status(1, 1, None, "Lee")] == [
        (1, NOW),
        (2, NOW),
    ]
    assert payment(1, 1, None, "Lee", Decimal(30), NOW) == Decimal(5)
    assert Customer.get(district, 3).notes == "3 1 1 30.00 new"
    with pytest.raises(UnknownItemError):
        new_order(1, 1, 1, [Wanted(9, 1, 1)], NOW)
