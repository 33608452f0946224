"""Games kept as their inputs, so that any tic of one can be reached again."""
