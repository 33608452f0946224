"""Lambdas, inner functions, and whatever else is called without being a top-level function.

PSQL has no closures. So the compiler follows which one a name means, and writes out its body at each call.
"""
