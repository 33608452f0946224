"""Writing demos, and what is made from playing them: traces and scores."""
