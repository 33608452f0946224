"""A user's project on disk: its first files, the folder of its SQL, and watching it for edits."""
