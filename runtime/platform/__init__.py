"""Video, audio and input, behind one interface."""
