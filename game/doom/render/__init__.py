"""The renderer. It decides all that is visible; docs/rendering.md describes what it returns."""
