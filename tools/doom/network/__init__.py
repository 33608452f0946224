"""Network games between real processes."""
