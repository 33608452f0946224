"""Texture mapping in SQL: what the host's painter does for `frame`, done here for `frame_pixels`."""
