"""Network play: every player runs the whole game, and a relay at the host puts their commands in order."""
