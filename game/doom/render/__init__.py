"""The renderer. It decides all that is visible; docs/internals/rendering.md describes what it returns."""
