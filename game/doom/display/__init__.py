"""What the host draws beside the view, or in its place. Routines named `host_` are private to doomc."""
