"""Linux's own LAME library, which comes with most desktops and with ffmpeg.

lameenc cannot be required on Linux. It has no source package, and no marker tells the systems for which it has a wheel
from Alpine, or from a 32-bit system on a 64-bit kernel.
"""

import ctypes
import weakref
from typing import Any

_LIBRARY = "libmp3lame.so.0"
_SPARE_BYTES = 7200  # what LAME may write besides 1.25 bytes for each sample


class SystemLame:
    """An encoder of 16-bit mono samples, used like lameenc's. Creating one raises ImportError without the library."""

    def __init__(self, rate: int, kilobits: int, quality: int) -> None:
        try:
            self._lame = ctypes.CDLL(_LIBRARY)
        except OSError as error:
            raise ImportError(_LIBRARY) from error
        self._lame.lame_init.restype = ctypes.c_void_p
        self._state = ctypes.c_void_p(self._lame.lame_init())
        weakref.finalize(self, self._lame.lame_close, self._state)
        settings = {"num_channels": 1, "in_samplerate": rate, "out_samplerate": rate, "brate": kilobits}
        for name, value in (settings | {"quality": quality, "bWriteVbrTag": 0}).items():
            self._call(f"set_{name}", value)
        self._call("init_params")

    def encode(self, samples: bytes) -> bytes:
        output = ctypes.create_string_buffer(len(samples) + _SPARE_BYTES)
        size = self._call("encode_buffer", samples, samples, len(samples) // 2, output, len(output))
        return output.raw[:size]

    def flush(self) -> bytes:
        output = ctypes.create_string_buffer(_SPARE_BYTES)
        size = self._call("encode_flush", output, len(output))
        return output.raw[:size]

    def _call(self, function: str, *arguments: Any) -> int:
        if (result := int(self._lame[f"lame_{function}"](self._state, *arguments))) < 0:
            raise OSError(f"lame_{function}: {result}")
        return result
