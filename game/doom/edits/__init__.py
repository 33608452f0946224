"""Changes from outside the game: updates of the views, routines such as `spawn`, and cheats.

The modules here validate a request and queue it as an edit; those in apply/ carry it out in the next
tic. So an edit can be recorded and replayed, and the client holds no lock that the game needs.
"""
