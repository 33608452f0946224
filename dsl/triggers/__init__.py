"""Triggers: functions that the database runs for each row that any client writes.

`declaring` has the decorators. The rest does in CPython what Firebird does with the compiled triggers.
"""
