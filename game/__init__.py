"""Programs written in the doomc language."""
