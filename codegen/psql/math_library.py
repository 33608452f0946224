"""The functions that Firebird and CPython both take from the C library.

They agree to the bit where the two have the same library. A load checks that they do.
"""

SQL_NAMES = {
    **{name: name.upper() for name in ("sin", "cos", "tan", "asin", "acos", "atan", "atan2")},
    **{name: name.upper() for name in ("sinh", "cosh", "tanh", "exp", "log10")},
    "log": "LN",
    "pow": "POWER",
}
"""By their names in `math`."""
