"""The host for DOOM: files, loading, painting and the window."""
