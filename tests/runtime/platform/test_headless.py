"""The platform with no devices."""

import numpy as np

from doomc.runtime.platform.events import Press, Release
from doomc.runtime.platform.headless import HeadlessPlatform
from doomc.runtime.platform.interface import Clip
from doomc.runtime.platform.picture import Picture


def frames(*levels):
    return np.repeat(np.array(levels, np.int16), 2).tobytes()


def test_events_come_once_and_a_shown_picture_is_kept():
    pixels = np.zeros((2, 3), np.uint8)
    picture = Picture(pixels, np.full((256, 3), 7, np.uint8))
    window = HeadlessPlatform().open_window("test", picture)
    window.send(Press("w"))
    window.send(Release("w"))
    assert (window.events(), window.events()) == ([Press("w"), Release("w")], [])
    window.show(picture)
    pixels[:] = 1
    assert not window.picture.pixels.any() and window.picture.rgb.shape == (2, 3, 3)


def test_channels_and_a_track_are_mixed_and_clipped():
    audio = HeadlessPlatform().open_audio()
    channel = audio.open_channel()
    channel.play(Clip(frames(100, 200, 30000)), 1.0, 0.5)
    audio.play_stream(iter([frames(10), frames(20, 30000, 40)]), 1.0)
    assert audio.listen(2).tolist() == [[110, 60], [220, 120]] and channel.is_playing
    assert audio.listen(3).tolist() == [[32767, 32767], [40, 40], [0, 0]] and not channel.is_playing


def test_a_track_is_paused_turned_down_and_stopped():
    audio = HeadlessPlatform().open_audio()
    track = audio.play_stream(iter([frames(100, 200, 300)]), 1.0)
    track.adjust(1.0, paused=True)
    assert not audio.listen(9).any()
    track.adjust(0.5, paused=False)
    assert audio.listen(1).tolist() == [[50, 50]]
    track.stop()
    assert not audio.listen(9).any()
