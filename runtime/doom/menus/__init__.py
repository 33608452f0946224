"""The menus, drawn with the WADs' pictures and worked by keys, the mouse or a gamepad."""
