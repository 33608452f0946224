"""Long checks and measurements of DOOM."""
