"""Analyses that refuse a program whose meaning in Python could not be kept."""
