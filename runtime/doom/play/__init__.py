"""Playing in a window: input, the screens around the view, sound, and the loop that times them."""
