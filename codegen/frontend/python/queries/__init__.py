"""Lowers reads and writes of tables, and comprehensions that one query can answer."""
