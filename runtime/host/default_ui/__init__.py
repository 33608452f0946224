"""The presentation of a game that only declares a `GameInterface`, and has no host code of its own."""
