"""Front ends: each turns one language into an IR module."""
