"""Generated DOOM worlds and input, for differential testing."""
