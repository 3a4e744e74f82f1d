"""A game is paused when its speaker is unplugged, and for no other change to the audio devices."""

from types import SimpleNamespace

import miniaudio
import pytest

from narrator.sound import speakers
from narrator.sound.samples import silence
from tests.support.environment import wait_until


class CountingPlayer:
    """A stand-in for the player that counts how often it is read."""

    reads = 0

    def read(self, count):
        self.reads += 1
        return silence(1)[:count]


@pytest.mark.platform
def test_the_stream_goes_on_when_the_system_restarts_the_device(monkeypatch):
    monkeypatch.setattr(speakers, "_backends", lambda: [miniaudio.Backend.NULL])
    speaker, player = speakers.Miniaudio(None), CountingPlayer()
    speaker.start(player)
    try:
        wait_until(lambda: player.reads, "the first samples")
        miniaudio.lib.ma_device_stop(speaker._device._device)  # as its WASAPI code does for a new default
        before = player.reads
        miniaudio.lib.ma_device_start(speaker._device._device)
        wait_until(lambda: player.reads > before, "more samples", 20)
        assert not speaker.lost
    finally:
        speaker.close()


@pytest.mark.parametrize(
    ("chosen", "lists", "gone"),
    [
        (None, "Lm L L L", False),  # a monitor is unplugged
        (None, "L lB lB lB", False),  # a speaker is connected, and becomes the default
        (None, "Lb lB B B B", False),  # the former default is unplugged
        (None, "L ? L ? ? ? L", False),
        (None, "L - L - L", False),
        (None, "lB L L", True),
        (None, "L lB L ? L", True),
        (None, "L - -", True),
        ("b", "Lb b b b", False),
        ("b", "Lb L L", True),
    ],
)
def test_only_the_speaker_in_use_is_missed(chosen, lists, gone):
    """Each word is one listing of devices, a letter each. A capital is the default, `-` is none, `?` is a failure."""

    def listing(word):
        return {letter.lower(): SimpleNamespace(is_default=letter.isupper()) for letter in word.strip("-")}

    assert speakers._goes(chosen, (None if word == "?" else listing(word) for word in lists.split())) is gone


def test_a_real_sound_server_tells_which_speaker_is_in_use(speaker, monkeypatch):
    def plug_in(name):
        return speaker.control(
            "load-module", "module-null-sink", f"sink_name={name}", f"sink_properties=device.description={name}"
        )

    def watched():
        count = len(asked)
        wait_until(lambda: len(asked) > count + 3 or output._unplugged, "the list to be read")

    asked, playbacks = [], speakers._playbacks
    monkeypatch.setattr(speakers, "_playbacks", lambda backends: asked.append(1) or playbacks(backends))
    monitor, box = plug_in("Monitor"), plug_in("Boombox")
    speaker.control("set-default-sink", "Boombox")
    output = speakers.Miniaudio(None)
    output.start(CountingPlayer())
    try:
        watched()
        speaker.control("unload-module", monitor)
        watched()
        assert not output._unplugged
        speaker.control("unload-module", box)
        wait_until(lambda: output._unplugged, "the speaker to be missed")
        assert output.lost
    finally:
        output.close()
