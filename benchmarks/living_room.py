"""Simulating what a player hears from a small speaker on the table of a living room."""

import numpy as np

from narrator.sound.samples import RATE, decibels, frames

BAND = (300, 6000)  # Hz, falling 24 dB an octave outside it
DRIVE = 1.0  # of a tanh curve at the line's peak: 7% harmonic distortion for a tone that loud
REVERBERATION = 0.5  # seconds for the echo to fall 60 dB
DIRECT_TO_REVERBERANT = -3  # dB, a little over a metre away in a room of 50 cubic metres
FIRST_ECHO = 0.003  # seconds after the direct sound
SIGNAL_TO_NOISE = 15  # dB, while the words last
LOWEST_NOISE = 100  # Hz; rumble below this would count as noise and mask nothing


def play(samples, speech, seed):
    """Return `samples` as they reach the ear. `speech` is the slice that holds the words."""
    random = np.random.default_rng(seed)
    sound = _convolve(_small_speaker(samples), _impulse_response(random))
    noise = _pink_noise(len(sound), random)
    sound += noise * _rms(sound[speech]) / _rms(noise) * decibels(-SIGNAL_TO_NOISE)
    return (sound * _rms(samples) / _rms(sound)).astype(np.float32)


def _small_speaker(samples):
    peak = np.abs(samples).max()
    distorted = np.tanh(DRIVE * samples / peak)
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE).clip(min=1)
    gain = 1 / np.sqrt((1 + (BAND[0] / hertz) ** 8) * (1 + (hertz / BAND[1]) ** 8))
    return np.fft.irfft(np.fft.rfft(distorted) * gain, len(samples))


def _impulse_response(random):
    """Return the room's response to a click: the direct sound, then noise that dies away."""
    seconds = np.arange(frames(REVERBERATION)) / RATE
    response = random.standard_normal(len(seconds)) * decibels(-60) ** (seconds / REVERBERATION)
    response[: frames(FIRST_ECHO)] = 0
    response *= decibels(-DIRECT_TO_REVERBERANT) / np.linalg.norm(response)
    response[0] = 1
    return response


def _convolve(samples, response):
    size = len(samples) + len(response)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[: len(samples)]


def _pink_noise(count, random):
    hertz = np.fft.rfftfreq(count, 1 / RATE).clip(min=1)
    return np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * (hertz >= LOWEST_NOISE) / np.sqrt(hertz), count)


def _rms(samples):
    return np.sqrt(np.mean(samples**2))
