"""All that is drawn around and instead of the view."""
