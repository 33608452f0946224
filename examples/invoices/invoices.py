"""Orders and invoices, on the database of schema.sql. by_hand.sql has the same routines in PSQL."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, NamedTuple

from shop import Customer, Invoice, Label, Line, Money, Order, Product, Status, next_invoice_no

from doomc.dsl import Numeric, group_by, i16, i32, routine

CENT = Decimal("0.01")


class OrderError(Exception):
    """The order can't be changed in this way."""


class InvoiceLine(NamedTuple):
    line_no: i16
    product: Label
    quantity: i32
    amount: Money


class Debt(NamedTuple):
    invoice: Invoice
    customer: Label
    days_late: i32
    owed: Money


class Turnover(NamedTuple):
    customer: Label
    total: Money


@routine
def open_order(customer: Customer, day: date) -> Order:
    return Order(customer=customer, ordered_on=day)


@routine
def add_line(order: Order, product: Product, quantity: i32) -> i16:
    """Reserves the goods at today's price, less the customer's discount, and gives the line's number."""
    if order.status is not Status.OPEN:
        raise OrderError(f"order {order.number} is not open")
    if not 0 < quantity <= product.stock:
        raise OrderError(f"{quantity} of {product.sku} are wanted, and {product.stock} are in stock")
    price = product.price * (1 - (order.customer.discount or 0))
    product.stock -= quantity
    number = max((line.number for line in order.lines), default=0) + 1
    Line(
        order=order,
        number=number,
        product=product,
        quantity=quantity,
        unit_price=price.quantize(CENT, ROUND_HALF_UP),
    )
    return number


@routine
def invoice_order(order: Order, day: date) -> Invoice:
    if order.status is not Status.OPEN:
        raise OrderError(f"order {order.number} is not open")
    customer, due_on = order.customer, day + timedelta(days=order.customer.terms_days)
    net = sum(line.amount for line in order.lines)
    vat = sum((line.amount * line.product.vat_rate).quantize(CENT, ROUND_HALF_UP) for line in order.lines)
    if not net:
        raise OrderError(f"order {order.number} is empty")
    invoice = Invoice(number=next_invoice_no(day.year), customer=customer, due_on=due_on, net=net, vat=vat)
    order.status = Status.INVOICED
    order.invoice = invoice
    return invoice


@routine
def pay(invoice: Invoice, amount: Money) -> Money:
    """Gives what is still owed."""
    invoice.paid += amount
    return invoice.owed


@routine
def reprice(category: i16, percent: Annotated[Decimal, Numeric(5, 2)]) -> int:
    """Gives the number of products that were changed."""
    changed = 0
    for product in Product.where(category=category):
        product.price = (product.price * (1 + percent / 100)).quantize(CENT, ROUND_HALF_UP)
        changed += 1
    return changed


@routine
def cancel_empty_orders(before: date) -> None:
    for order in Order.where(status=Status.OPEN):
        if order.ordered_on < before and not order.lines:
            order.status = Status.CANCELLED


@routine
def invoice_lines(invoice: Invoice) -> Iterator[InvoiceLine]:
    yield from [
        InvoiceLine(line.number, line.product.name, line.quantity, line.amount)
        for order in Order.where(invoice=invoice)
        for line in order.lines
    ]


@routine
def overdue(today: date) -> Iterator[Debt]:
    """The longest overdue first."""
    late = [invoice for invoice in Invoice.all() if invoice.due_on < today and invoice.owed > 0]
    for invoice in sorted(late, key=lambda each: each.due_on):
        yield Debt(invoice, invoice.customer.name, (today - invoice.due_on).days, invoice.owed)


@routine
def best_customers(since: date, count: i16) -> Iterator[Turnover]:
    lines = [line for line in Line.all() if line.order.ordered_on >= since]
    totals = [
        Turnover(customer.name, sum(line.amount for line in bought))
        for customer, bought in group_by(lines, key=lambda line: line.order.customer)
    ]
    yield from sorted(totals, key=lambda each: each.total, reverse=True)[:count]
