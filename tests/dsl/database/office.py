"""A program that uses a session in every way, and the database that it expects."""

from typing import Annotated

from doomc.dsl import (
    ExistingRow,
    MaxLen,
    current_role,
    current_user,
    existing_exception,
    existing_sequence,
    existing_table,
    i16,
    named_exception,
    post_event,
    routine,
    sequence,
    session_variable,
    transaction_variable,
)

SCHEMA = """
CREATE SEQUENCE staff_no START WITH 500 INCREMENT BY 2^
CREATE EXCEPTION e_pay 'pay is out of range'^
CREATE TABLE staff (id BIGINT PRIMARY KEY, pay SMALLINT NOT NULL, hired_by VARCHAR(63) NOT NULL)^
CREATE TRIGGER staff_pay FOR staff BEFORE INSERT OR UPDATE AS BEGIN
  IF (NEW.pay > 100 AND RDB$GET_CONTEXT('USER_TRANSACTION', 'REASON') IS NULL) THEN
    EXCEPTION e_pay 'refusal ' || NEXT VALUE FOR staff_no;
END"""

staff_no = existing_sequence("STAFF_NO", start=500, increment=2)
letters = sequence("LETTER_NO", start=10)
branch = session_variable("BRANCH")
reason = transaction_variable("REASON")


@existing_exception("E_PAY")
class PayError(Exception):
    pass


@named_exception("E_NOT_ALLOWED", "it's not allowed")
class NotAllowedError(Exception):
    pass


@existing_table("STAFF")
class Staff(ExistingRow):
    id: int
    pay: i16
    hired_by: Annotated[str, MaxLen(63)]


@routine
def hire(pay: i16) -> str:
    post_event("hiring")
    letter = next(letters)
    if current_role() == "GUEST":
        reason.set("refused")
        raise NotAllowedError
    if pay < 0:
        raise PayError(f"{pay} is negative")
    try:
        member = Staff(id=next(staff_no), pay=pay, hired_by=current_user())
    except PayError as error:
        return str(error)
    post_event(f"hired at {branch.get()}")
    return f"{member.id} in letter {letter}"
