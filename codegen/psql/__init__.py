"""The back end: from the IR to Firebird 5 PSQL."""
