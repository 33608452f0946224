"""Queries and writes, as sqlglot trees."""
