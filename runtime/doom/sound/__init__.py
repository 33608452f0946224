"""Sound effects and music. `audio` joins the two."""
