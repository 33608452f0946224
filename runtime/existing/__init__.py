"""Tables and routines that a database has and a program does not own."""
