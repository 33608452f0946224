"""Playing any game in a window. Start with `launch`, which puts the parts together, and `loop`."""
