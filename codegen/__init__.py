"""The compiler: typed Python in, Firebird PSQL out. It knows no game."""
