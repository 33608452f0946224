"""Where a routine meets SQL: its entry, the checks of its arguments, and the forms of its lists."""
