"""The scale of the volume settings."""

LOUDEST, USUAL_VOLUME = 15, 8
