"""The types of the operators on blobs."""

from __future__ import annotations

from ..expressions import Operator as O
from ..scalars import BLOB, BOOL, MAX32, MAX_BYTES, TEXT_BLOB, Kind, Scalar, integer, string

OPERATORS = frozenset(each for each in O if each.name.startswith("BLOB_")) | {
    O.TO_BLOB,
    O.SHORTEN,
    O.APPEND,
    O.SEAL,
}


def short(blob: Scalar) -> Scalar:
    """The longest string of the same sort."""
    return string(Kind.STR if blob.kind is Kind.TEXT_BLOB else Kind.BYTES, 0, MAX_BYTES)


def type_of(which: O, first: Scalar) -> Scalar:
    match which:
        case O.SHORTEN:
            return short(first)
        case O.BLOB_LEN:
            return integer(0, MAX32)
        case O.BLOB_FIND:
            return integer(-1, MAX32)
        case O.BLOB_ORDER:
            return integer(-1, 1)
        case O.BLOB_IS_UTF8:
            return BOOL
        case O.BLOB_COPY | O.BLOB_CLOSE:
            return first
        case O.TO_BLOB | O.BLOB_DECODE | O.BLOB_RECODE:
            return TEXT_BLOB
        case O.SEAL | O.BLOB_ENCODE:
            return BLOB
    return TEXT_BLOB if first.kind is Kind.TEXT_BLOB else BLOB
