"""The types of numbers and text."""
