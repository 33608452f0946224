"""Comparing on a user's own database: its tables, rows, triggers, constraints, collations and routines.

The work is done in a private copy. Firebird can't use a table before its creation is committed, and a
rollback undoes neither a sequence nor an autonomous transaction. A copy also locks none of the user's rows.
"""
