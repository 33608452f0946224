"""Monsters' behaviour. Each action is exported under its vanilla name, which states.csv refers to."""
