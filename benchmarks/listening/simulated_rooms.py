"""Simulating what a player hears from a small speaker on a table, in several rooms."""

from typing import NamedTuple

import numpy as np

from narrator.sound.samples import decibels
from narrator.sound.timing import RATE, frames

FIRST_ECHO = 0.003  # seconds after the direct sound
LOWEST_NOISE = 100  # Hz; rumble below this would count as noise and mask nothing


class Room(NamedTuple):
    band: tuple[int, int]  # the speaker's range in Hz, falling 24 dB an octave outside it
    drive: float  # of a tanh curve at the line's peak. 1 gives 7% harmonic distortion for a tone that loud
    reverberation: float  # seconds for the echo to fall 60 dB
    direct_to_reverberant: float  # dB
    signal_to_noise: float  # dB, while the words last

    def play(self, samples, speech, seed):
        """Return `samples` as they reach the ear. `speech` is the slice that holds the words."""
        random = np.random.default_rng(seed)
        sound = _convolve(self._speaker(samples), self._impulse_response(random))
        noise = _pink_noise(len(sound), random)
        sound += noise * _rms(sound[speech]) / _rms(noise) * decibels(-self.signal_to_noise)
        return (sound * _rms(samples) / _rms(sound)).astype(np.float32)

    def _speaker(self, samples):
        distorted = np.tanh(self.drive * samples / np.abs(samples).max())
        hertz = np.fft.rfftfreq(len(samples), 1 / RATE).clip(min=1)
        gain = 1 / np.sqrt((1 + (self.band[0] / hertz) ** 8) * (1 + (hertz / self.band[1]) ** 8))
        return np.fft.irfft(np.fft.rfft(distorted) * gain, len(samples))

    def _impulse_response(self, random):
        """Return the room's response to a click: the direct sound, then noise that dies away."""
        seconds = np.arange(frames(self.reverberation)) / RATE
        response = random.standard_normal(len(seconds)) * decibels(-60) ** (seconds / self.reverberation)
        response[: frames(FIRST_ECHO)] = 0
        response *= decibels(-self.direct_to_reverberant) / np.linalg.norm(response)
        response[0] = 1
        return response


# The voice and its words are tuned in this room. Keep the others for reporting.
LIVING_ROOM = Room((300, 6000), 1.0, 0.5, -3, 15)
OTHERS = {
    "kitchen": Room((450, 7000), 1.5, 0.6, -2, 18),  # a phone, among hard surfaces
    "hall": Room((150, 8000), 0.5, 0.9, 0, 20),  # a Bluetooth speaker, with a long echo
    "porch": Room((350, 6000), 1.0, 0.25, 3, 8),  # a laptop, with traffic
    "den": Room((250, 5000), 1.0, 0.4, -6, 15),  # a laptop, from the far end of the table
}


def _convolve(samples, response):
    size = len(samples) + len(response)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[: len(samples)]


def _pink_noise(count, random):
    hertz = np.fft.rfftfreq(count, 1 / RATE).clip(min=1)
    return np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * (hertz >= LOWEST_NOISE) / np.sqrt(hertz), count)


def _rms(samples):
    return np.sqrt(np.mean(samples**2))
