"""Video, audio and input behind one interface, which `interface` declares. It knows no game."""
