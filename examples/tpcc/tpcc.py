"""TPC-C's five transactions, on the database of schema.sql. by_hand.sql has the same in PSQL."""

from collections.abc import Iterator
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from tables import (
    Customer,
    District,
    History,
    Item,
    Money,
    Name,
    Order,
    OrderLine,
    Stock,
    Undelivered,
    Warehouse,
)

from doomc.dsl import i16, i32, routine

CENT = Decimal("0.01")


class UnknownItemError(Exception):
    pass


class Wanted(NamedTuple):
    item: i32
    supplier: i32
    quantity: i16


class StatusLine(NamedTuple):
    order_number: i32
    item: i32
    quantity: i16
    amount: Money
    delivered_at: datetime | None


@routine
def new_order(w: i32, d: i16, c: i32, lines: list[Wanted], now: datetime) -> Money:
    """Gives the order's total, with its discount and taxes."""
    warehouse = Warehouse.get(w)
    district = District.get(warehouse, d)
    number = district.next_order
    district.next_order += 1
    customer = Customer.get(district, c)
    order = Order(
        warehouse=w,
        district=d,
        number=number,
        customer=c,
        entered_at=now,
        line_count=len(lines),
        all_local=int(all(line.supplier == w for line in lines)),
    )
    Undelivered(order=order)
    total = Decimal(0)
    for n, line in enumerate(lines, start=1):
        item = Item.find(line.item)
        if item is None:
            raise UnknownItemError(f"there is no item {line.item}")
        stock = Stock.get(Warehouse.get(line.supplier), item)
        left = stock.quantity - line.quantity
        stock.quantity = left if left >= 10 else left + 91
        stock.sold += line.quantity
        stock.orders += 1
        stock.remote_orders += int(line.supplier != w)
        amount = line.quantity * item.price
        label = stock.first_label if d == 1 else stock.other_label
        OrderLine(order=order, number=n, stock=stock, quantity=line.quantity, amount=amount, label=label)
        total += amount
    total_due = total * (1 - customer.discount) * (1 + warehouse.tax + district.tax)
    return total_due.quantize(CENT, ROUND_HALF_UP)


def find_customer(district: District, number: i32 | None, last_name: Name) -> Customer:
    """By number, or else the middle one of those who have this last name."""
    if number is not None:
        return Customer.get(district, number)
    namesakes = sorted(Customer.where(district=district, last_name=last_name), key=lambda c: c.first_name)
    return namesakes[(len(namesakes) - 1) // 2]


@routine
def payment(w: i32, d: i16, c: i32 | None, last_name: Name, amount: Money, now: datetime) -> Money:
    """Gives the customer's balance."""
    warehouse = Warehouse.get(w)
    warehouse.year_to_date += amount
    district = District.get(warehouse, d)
    district.year_to_date += amount
    customer = find_customer(district, c, last_name)
    customer.balance -= amount
    customer.paid += amount
    customer.payments += 1
    if customer.credit == "BC":
        customer.notes = f"{customer.number} {d} {w} {amount} {customer.notes}"[:500]
    note = f"{warehouse.name}    {district.name}"
    History(customer=customer, district=district, paid_at=now, amount=amount, note=note)
    return customer.balance


@routine
def order_status(w: i32, d: i16, c: i32 | None, last_name: Name) -> Iterator[StatusLine]:
    """The lines of a customer's latest order."""
    customer = find_customer(District.get(Warehouse.get(w), d), c, last_name)
    order = max(Order.where(warehouse=w, district=d, customer=customer.number), key=lambda o: o.number)
    for line in order.lines:
        yield StatusLine(order.number, line.stock.item.number, line.quantity, line.amount, line.delivered_at)


@routine
def delivery(w: i32, carrier: i16, now: datetime) -> int:
    """Delivers each district's oldest order, and gives how many there were."""
    delivered = 0
    for district in District.where(warehouse=Warehouse.get(w)):
        waiting = (
            u for u in Undelivered.all() if u.order.warehouse == w and u.order.district == district.number
        )
        oldest = next(waiting, None)
        if oldest is None:
            continue
        order = oldest.order
        oldest.delete()
        order.carrier = carrier
        total = Decimal(0)
        for line in order.lines:
            line.delivered_at = now
            total += line.amount
        customer = Customer.get(district, order.customer)
        customer.balance += total
        customer.deliveries += 1
        delivered += 1
    return delivered


@routine
def stock_level(w: i32, d: i16, threshold: i16) -> int:
    """How many of the items in a district's last 20 orders are running low."""
    warehouse = Warehouse.get(w)
    end = District.get(warehouse, d).next_order
    recent = [
        line.stock.item
        for line in OrderLine.all()
        if line.order.warehouse == w and line.order.district == d and end - 20 <= line.order.number < end
    ]
    return len({item for item in recent if Stock.get(warehouse, item).quantity < threshold})
