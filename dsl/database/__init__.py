"""What Firebird offers a routine besides tables, each with its meaning in CPython."""
