"""Changes a table that is already there, so that its rows keep their meaning under their new types."""
