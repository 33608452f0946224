"""Random schemas, and random routines over their reflected classes, compared in CPython and Firebird."""
