"""Rewrites of the whole module, after lowering, that give it Python's meaning. They run at -O0 too."""
