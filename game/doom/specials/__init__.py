"""Line and sector specials: their triggers, and the doors, lifts, floors and lights that they start."""
