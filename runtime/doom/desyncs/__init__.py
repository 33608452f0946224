"""What is DOOM's own in hunting a desync: traces, and who drew random numbers."""
