"""DOOM's part in the host's loop. `presentation` joins its controls, screens, menus and sound."""
