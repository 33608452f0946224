"""The tables and the function of schema.sql: what `doomc reflect` writes, with names and helpers added."""

from __future__ import annotations

import enum
from datetime import date
from decimal import Decimal
from typing import Annotated

from doomc.dsl import ExistingRow, MaxLen, Numeric, column, existing_routine, existing_table, i16, i32

Money = Annotated[Decimal, Numeric(12, 2)]
Rate = Annotated[Decimal, Numeric(5, 4)]
Label = Annotated[str, MaxLen(40)]


class Status(enum.StrEnum):
    OPEN = "O"
    INVOICED = "I"
    CANCELLED = "X"


@existing_table("CUSTOMERS", key="number", triggers=False, utf8=True)
class Customer(ExistingRow):
    number: i32 = column("CUST_NO", generated=True)
    name: Label
    discount: Rate | None = None
    terms_days: i16 = 30


@existing_table("PRODUCTS", key="sku", triggers=False, utf8=True)
class Product(ExistingRow):
    sku: Annotated[str, MaxLen(12)]
    name: Label
    category: i16
    price: Money
    vat_rate: Rate = column('"VAT Rate"', default=Decimal("0.2"))
    stock: i32 = 0


@existing_table("INVOICES", key="number", triggers=False)
class Invoice(ExistingRow):
    number: i32 = column("INVOICE_NO")
    customer: Customer = column("CUST_NO")
    due_on: date
    net: Money
    vat: Money
    paid: Money = Decimal(0)

    @property
    def owed(self) -> Money:
        return self.net + self.vat - self.paid


@existing_table("ORDERS", key="number", triggers=False, utf8=True)
class Order(ExistingRow):
    number: i32 = column("ORDER_NO", generated=True)
    customer: Customer = column("CUST_NO")
    ordered_on: date
    status: Status = Status.OPEN
    invoice: Invoice | None = column("INVOICE_NO", default=None)

    @property
    def lines(self) -> list[Line]:
        return Line.where(order=self)


@existing_table("ORDER_LINES", key=("order", "number"), triggers=False, utf8=True)
class Line(ExistingRow):
    order: Order = column("ORDER_NO", on_delete="cascade")
    number: i16 = column("LINE_NO")
    product: Product = column("SKU")
    quantity: i32
    unit_price: Money

    @property
    def amount(self) -> Money:
        return self.quantity * self.unit_price


@existing_table("INVOICE_COUNTERS", key="fiscal_year", triggers=False)
class InvoiceCounter(ExistingRow):
    fiscal_year: i16
    last_no: i32


@existing_routine("NEXT_INVOICE_NO")
def next_invoice_no(fiscal_year: i16) -> i32:
    counter = InvoiceCounter.find(fiscal_year) or InvoiceCounter(fiscal_year=fiscal_year, last_no=0)
    counter.last_no += 1
    return fiscal_year * 100_000 + counter.last_no
