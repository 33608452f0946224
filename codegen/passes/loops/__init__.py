"""Passes that make a loop do more in each round."""
