"""Line and sector specials: what starts them, and the machines that they start."""
