"""Input for a headless window."""

from doomc.runtime.platform.events import Press, Release, Tilt
from doomc.runtime.platform.inputs import PAD_AXES

_TEXTS = {"enter": "\r", "escape": "\x1b", "backspace": "\b", "tab": "\t", "space": " "}


def event_of(name, level=1.0, **more):
    """An input going down or, with a level of 0, up. A stick may go part of the way."""
    if name in PAD_AXES:
        return Tilt(name, level)
    if not level:
        return Release(name)
    text = name if len(name) == 1 else _TEXTS.get(name, "")
    return Press(name, **{"text": text, "symbol": text if text.isprintable() else ""} | more)


def tap(window, names):
    for name in names.split():
        window.send(event_of(name))
        window.send(event_of(name, 0))
