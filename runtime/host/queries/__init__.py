"""Questions put to past tics of a recording."""
