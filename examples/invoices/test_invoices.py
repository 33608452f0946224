"""Run with pytest. Each test calls the routines in CPython, and then in a temporary Firebird database."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from invoices import OrderError, add_line, invoice_order, open_order
from shop import Customer, Product, Status

from doomc.runtime.testing import row

pytestmark = pytest.mark.doomc

DAY = date(2025, 1, 2)


def test_an_order_is_invoiced_once():
    tea = Product(sku="TEA", name="Tea", category=1, price=Decimal("5.25"), stock=9)
    order = open_order(Customer(name="Ann", discount=Decimal("0.1")), DAY)
    add_line(order, tea, 2)
    invoice = invoice_order(order, DAY)
    assert (invoice.owed, order.status, tea.stock) == (Decimal("11.35"), Status.INVOICED, 7)
    with pytest.raises(OrderError, match="is not open"):
        invoice_order(order, DAY)


@settings(max_examples=20)
@given(row(Customer, discount=None), row(Product, sku="X", stock=st.integers(0, 9)), st.integers(-1, 10))
def test_goods_are_either_in_stock_or_on_order(customer, product, quantity):
    stock, order = product.stock, open_order(customer, DAY)
    if 0 < quantity <= stock:
        add_line(order, product, quantity)
    else:
        with pytest.raises(OrderError):
            add_line(order, product, quantity)
    assert product.stock + sum(line.quantity for line in order.lines) == stock
