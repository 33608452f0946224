"""Iterators that are asked for one item at a time: by `zip`, by `next`, or because a local keeps them."""
