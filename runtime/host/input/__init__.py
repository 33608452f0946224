"""From a window's events to commands and hotkeys."""
