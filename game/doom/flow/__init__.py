"""The course of a game: setting up levels, and what comes between them."""
