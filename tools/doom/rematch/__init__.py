"""Plays random demos with random patches here and in Chocolate Doom, and compares them."""
