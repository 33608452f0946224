"""Expressions, as sqlglot trees."""
