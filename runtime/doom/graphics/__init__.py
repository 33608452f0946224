"""The WADs' pictures, and painting a frame with them."""
