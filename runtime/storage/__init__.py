"""doomc's own files: the cache, and writes that survive a crash."""
