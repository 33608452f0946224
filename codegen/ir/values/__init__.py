"""What the IR knows about particular kinds of value."""
