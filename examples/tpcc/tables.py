"""The tables of schema.sql: what `doomc reflect` writes, with plainer names."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Annotated

from doomc.dsl import Char, ExistingRow, MaxLen, Numeric, column, existing_table, i16, i32

Money = Annotated[Decimal, Numeric(12, 2)]
Amount = Annotated[Decimal, Numeric(6, 2)]
Rate = Annotated[Decimal, Numeric(4, 4)]
Name = Annotated[str, MaxLen(16)]


@existing_table("WAREHOUSE", key="number", triggers=False, utf8=True)
class Warehouse(ExistingRow):
    number: i32 = column("W_ID")
    name: Annotated[str, MaxLen(10)] = column("W_NAME")
    tax: Rate = column("W_TAX")
    year_to_date: Money = column("W_YTD")


@existing_table("DISTRICT", key=("warehouse", "number"), triggers=False, utf8=True)
class District(ExistingRow):
    warehouse: Warehouse = column("D_W_ID")
    number: i16 = column("D_ID")
    name: Annotated[str, MaxLen(10)] = column("D_NAME")
    tax: Rate = column("D_TAX")
    year_to_date: Money = column("D_YTD")
    next_order: i32 = column("D_NEXT_O_ID")


@existing_table("CUSTOMER", key=("district", "number"), triggers=False, utf8=True)
class Customer(ExistingRow):
    district: District = column("C_W_ID", "C_D_ID")
    number: i32 = column("C_ID")
    first_name: Name = column("C_FIRST")
    last_name: Name = column("C_LAST")
    credit: Annotated[str, Char(2)] = column("C_CREDIT")
    discount: Rate = column("C_DISCOUNT")
    balance: Money = column("C_BALANCE")
    paid: Money = column("C_YTD_PAYMENT")
    payments: i32 = column("C_PAYMENT_CNT")
    deliveries: i32 = column("C_DELIVERY_CNT")
    notes: Annotated[str, MaxLen(500)] = column("C_DATA")


@existing_table("HISTORY", key="position", triggers=False, utf8=True)
class History(ExistingRow):
    position: int = column("RDB$DB_KEY", generated=True)
    customer: Customer = column("H_C_W_ID", "H_C_D_ID", "H_C_ID")
    district: District = column("H_W_ID", "H_D_ID")
    paid_at: datetime = column("H_DATE")
    amount: Amount = column("H_AMOUNT")
    note: Annotated[str, MaxLen(24)] = column("H_DATA")


@existing_table("ITEM", key="number", triggers=False, utf8=True)
class Item(ExistingRow):
    number: i32 = column("I_ID")
    name: Annotated[str, MaxLen(24)] = column("I_NAME")
    price: Annotated[Decimal, Numeric(5, 2)] = column("I_PRICE")


@existing_table("STOCK", key=("warehouse", "item"), triggers=False, utf8=True)
class Stock(ExistingRow):
    warehouse: Warehouse = column("S_W_ID")
    item: Item = column("S_I_ID")
    quantity: i16 = column("S_QUANTITY")
    first_label: Annotated[str, Char(24)] = column("S_DIST_01")
    other_label: Annotated[str, Char(24)] = column("S_DIST_02")
    sold: i32 = column("S_YTD")
    orders: i32 = column("S_ORDER_CNT")
    remote_orders: i32 = column("S_REMOTE_CNT")


# A column belongs to one field, so an order has its customer's number and not a reference.
@existing_table("ORDERS", key=("warehouse", "district", "number"), triggers=False)
class Order(ExistingRow):
    warehouse: i32 = column("O_W_ID")
    district: i16 = column("O_D_ID")
    number: i32 = column("O_ID")
    customer: i32 = column("O_C_ID")
    entered_at: datetime = column("O_ENTRY_D")
    carrier: i16 | None = column("O_CARRIER_ID", default=None)
    line_count: i16 = column("O_OL_CNT")
    all_local: i16 = column("O_ALL_LOCAL")

    @property
    def lines(self) -> list[OrderLine]:
        return OrderLine.where(order=self)


@existing_table("NEW_ORDER", key="order", triggers=False)
class Undelivered(ExistingRow):
    order: Order = column("NO_W_ID", "NO_D_ID", "NO_O_ID")


@existing_table("ORDER_LINE", key=("order", "number"), triggers=False, utf8=True)
class OrderLine(ExistingRow):
    order: Order = column("OL_W_ID", "OL_D_ID", "OL_O_ID")
    number: i16 = column("OL_NUMBER")
    stock: Stock = column("OL_SUPPLY_W_ID", "OL_I_ID")
    delivered_at: datetime | None = column("OL_DELIVERY_D", default=None)
    quantity: i16 = column("OL_QUANTITY")
    amount: Amount = column("OL_AMOUNT")
    label: Annotated[str, Char(24)] = column("OL_DIST_INFO")
