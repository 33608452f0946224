"""A program's manifest: its tables, routines and types as plain data, whatever language it was written in.

A front end makes one beside its IR module. Engines, saves, deployment and comparisons read it, and so
need none of the program's source.

Values cross between a host and a program as *plain data*: a row as its id, an enum as its value, a function
as its name, a record as a tuple, and a bytearray or packed records as bytes. `unpack` reads those.
The id of a row of an existing table is its key: one value, or a tuple of several.
"""

from .checks import checked
from .codec import decode, encode, pack, unpack
from .model import (
    Existing,
    ExistingColumn,
    Fields,
    Manifest,
    NamedException,
    Routine,
    Sequence,
    Table,
    Trigger,
)
from .value_types import ValueType

__all__ = [
    "Existing",
    "ExistingColumn",
    "Fields",
    "Manifest",
    "NamedException",
    "Routine",
    "Sequence",
    "Table",
    "Trigger",
    "ValueType",
    "checked",
    "decode",
    "encode",
    "pack",
    "unpack",
]
