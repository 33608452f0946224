"""Facts about the IR that passes consult."""
