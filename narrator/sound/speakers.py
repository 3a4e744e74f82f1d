"""The speakers that play a `Player`: through miniaudio, through simpleaudio, or silently."""

import os
import sys
import threading
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from narrator.engine.messages import Message, Value
from narrator.errors import InputError, NarratorError
from narrator.sound.player import Player
from narrator.sound.samples import pcm16
from narrator.sound.timing import RATE, frames
from narrator.text import fold, plain, quoted

_PERIOD_MS, _PERIODS = 50, 4
_STALL_SECONDS, _START_SECONDS = 1.5, 6.0
_WATCH_SECONDS = 0.5


class NoSpeakerError(NarratorError):
    pass


class Speaker:
    """The base class of speakers. By itself it makes no sound, and only moves the player on as time passes."""

    name: Value = ""
    audible = False

    def __init__(self, pace: float = 1.0) -> None:
        self._pace = pace  # seconds of narration in each real second
        self._closed = threading.Event()

    @property
    def lost(self) -> bool:
        """Whether the device has been unplugged or has stopped playing."""
        return False

    def start(self, player: Player) -> None:
        threading.Thread(target=self._keep_time, args=(player,), daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _keep_time(self, player: Player) -> None:
        last = time.monotonic()
        while not self._closed.wait(0.02):
            last, before = time.monotonic(), last
            player.advance(frames(min(last - before, 0.5) * self._pace))  # time asleep does not count
            self._tick(player)

    def _tick(self, player: Player) -> None:
        """Do a subclass's own work, each time that the player has been moved on."""
        pass


@contextmanager
def _hushed() -> Iterator[None]:
    """Silence the process's standard error, to which ALSA and JACK write their complaints directly."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _backends() -> list[Any]:
    """Return miniaudio's backends, except the null one, which would play to nobody and report success."""
    import miniaudio

    return [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]


class _Playback(NamedTuple):
    id: Any
    is_default: bool


def _playbacks(backends: list[Any]) -> dict[str, _Playback] | None:
    """Return the speakers by name, or None if the system could not list them.

    miniaudio's own `get_playbacks` does not say which is the default, and fails altogether if one device hides its
    formats.
    """
    import miniaudio

    ffi = miniaudio.ffi
    try:
        system = miniaudio.Devices(backends)
    except miniaudio.MiniaudioError:
        return None
    found, count = ffi.new("ma_device_info**"), ffi.new("ma_uint32*")
    if miniaudio.lib.ma_context_get_devices(system._context, found, count, ffi.NULL, ffi.NULL):
        return None
    playbacks: dict[str, _Playback] = {}
    for info in (found[0][number] for number in range(count[0])):
        name = plain(ffi.string(info.name).decode(errors="replace"))
        if info.isDefault or name not in playbacks:
            playbacks[name] = _Playback(ffi.new("ma_device_id*", info.id), bool(info.isDefault))
    return playbacks


def devices() -> dict[str, Any]:
    """Return the speakers' ids by name."""
    with _hushed():
        return {name: playback.id for name, playback in (_playbacks(_backends()) or {}).items()}


def _goes(chosen: str | None, listings: Iterable[dict[str, _Playback] | None]) -> bool:
    """Read successive lists of speakers, and return True once the one in use is missing from two in a row.

    The speaker in use is `chosen`, or else the system's default. A list that could not be read is skipped.
    """
    in_use, missed = chosen, False
    for present in listings:
        if present is None:
            continue
        if in_use is None or in_use in present:
            in_use, missed = chosen or next((name for name in present if present[name].is_default), in_use), False
        elif missed:
            return True
        else:
            missed = True
    return False


def _choose(wanted: str) -> tuple[str, Any]:
    """Return the name and id of the speaker that `--device` means, by its number, its name or part of its name."""
    found = devices()
    if not found:
        raise NoSpeakerError(Message("sound.no-speaker"))
    names = list(found)
    matches = [name for number, name in enumerate(names, 1) if wanted in (name, str(number))]
    matches = matches or [name for name in names if fold(wanted) in fold(name)]
    if len(matches) != 1:
        typed, choices = quoted(plain(wanted)), [f"{number} ({name})" for number, name in enumerate(names, 1)]
        raise InputError(
            Message("sound.several-match" if matches else "sound.none-matches", typed=typed, choices=choices)
        )
    return matches[0], found[matches[0]]


class Miniaudio(Speaker):
    """A speaker that plays one continuous stream through miniaudio."""

    audible = True

    def __init__(self, device: str | None) -> None:
        import miniaudio

        super().__init__()
        self.name, device_id = _choose(device) if device else (Message("sound.default-speaker"), None)
        self._chosen = device is not None
        self._due = float("inf")  # the speaker counts as lost if it has asked for no samples by this time
        self._unplugged = False
        try:
            with _hushed():
                self._device = miniaudio.PlaybackDevice(
                    miniaudio.SampleFormat.FLOAT32, 1, RATE, _PERIOD_MS, device_id, _PERIODS, _backends(),
                    app_name="werewolf-narrator",
                )  # fmt: skip
        except miniaudio.MiniaudioError as error:
            raise NoSpeakerError(Message("sound.no-speaker")) from error
        self._device._stop_callback = self._stopped

    def _stopped(self, _device: object) -> None:
        """Give the device time to restart, as WASAPI does for a new default. miniaudio would drop the stream."""
        self._due = time.monotonic() + _START_SECONDS

    @property
    def lost(self) -> bool:
        return self._unplugged or time.monotonic() > self._due

    def start(self, player: Player) -> None:
        import miniaudio

        stream = self._stream(player)
        next(stream)
        self._due = time.monotonic() + _START_SECONDS
        try:
            self._device.start(stream)
        except miniaudio.MiniaudioError:
            self._unplugged = True
        threading.Thread(target=self._watch, daemon=True).start()

    def _stream(self, player: Player) -> Generator[bytes, int, None]:
        settled = time.monotonic() + _START_SECONDS
        count = yield b""
        while True:
            self._due = max(settled, time.monotonic() + _STALL_SECONDS)
            count = yield player.read(count).tobytes()

    def _watch(self) -> None:
        """Poll the list of speakers to notice when ours is unplugged.

        The stream does not show this, because a sound server just moves it to another speaker.
        """
        servers = {"PulseAudio": "PULSEAUDIO", "Core Audio": "COREAUDIO", "WASAPI": "WASAPI"}
        backends = [backend for backend in _backends() if backend.name == servers.get(self._device.backend)]

        def listings() -> Iterator[dict[str, _Playback] | None]:
            while backends and not self._closed.is_set():
                yield _playbacks(backends)
                self._closed.wait(_WATCH_SECONDS)

        if _goes(str(self.name) if self._chosen else None, listings()):
            self._unplugged = True

    def close(self) -> None:
        super().close()
        closing = threading.Thread(target=self._device.close, daemon=True)  # hangs if the sound server has died
        closing.start()
        closing.join(1.0)


class Simpleaudio(Speaker):
    """A speaker that plays through simpleaudio, which cannot stream.

    It is given long buffers that join between lines, and a new buffer whenever a key changes or pauses the narration.
    """

    name = Message("sound.default-speaker")
    audible = True

    def __init__(self, device: str | None) -> None:
        super().__init__()
        if sys.version_info >= (3, 12):
            raise InputError(Message("sound.simpleaudio-crashes"))
        if device:
            raise InputError(Message("sound.simpleaudio-device"))
        try:
            import simpleaudio
        except ImportError as error:
            raise InputError(Message("sound.no-simpleaudio")) from error
        self._library = simpleaudio
        self._playing: Any = None
        self._plan: object = None
        self._until = 0.0
        self._failed = False
        if not self._play(bytes(480)):
            raise NoSpeakerError(Message("sound.no-speaker"))

    @property
    def lost(self) -> bool:
        return self._failed

    def _play(self, data: object) -> bool:
        try:
            with _hushed():
                self._playing = self._library.play_buffer(data, 1, 2, RATE)
        except Exception:  # its error class is private
            return False
        return True

    def _tick(self, player: Player) -> None:
        plan = player.timeline, player.paused
        if plan == self._plan and time.monotonic() < self._until:
            return
        end = player.position + 30 * RATE
        if caption := player.timeline.caption_at(end + RATE // 2):
            end = max(end, caption.end + RATE // 10)
        if plan != self._plan:
            self._playing.stop()
        samples = player.peek(end - player.position)
        self._plan, self._until = plan, time.monotonic() + len(samples) / RATE
        self._failed = not self._play(pcm16(samples))

    def close(self) -> None:
        super().close()
        with suppress(Exception):
            self._library.stop_all()


OUTPUTS = {"miniaudio": Miniaudio, "simpleaudio": Simpleaudio}
