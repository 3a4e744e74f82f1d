"""Serves a narration as a WAV file.

The file is never written: each range that a browser asks for is mixed on demand.
"""

import asyncio
import re
import struct
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from narrator.rooms.match.audio_track import AudioTrack
from narrator.sound.samples import RATE, frames, pcm16

_HEADER = struct.Struct("<4sI4s4sIHHIIHH4sI")
_MIXING = ThreadPoolExecutor(1)  # downloads take turns: with a thread each, they would crowd out the phones' taps


def _bytes(track: AudioTrack, first: int, start: int, end: int) -> Iterator[bytes]:
    """Yield the bytes from `start` to `end` of a WAV file that begins at the track's frame `first`."""
    size = 2 * (track.timeline.length - first)
    header = _HEADER.pack(b"RIFF", size + 36, b"WAVE", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16, b"data", size)
    yield header[start:end]
    start, end = max(0, start - len(header)), max(0, end - len(header))
    at = start // 2 * 2
    for block in track.mixer.blocks(first + start // 2, first + (end + 1) // 2):
        yield pcm16(block).astype("<i2").tobytes()[max(0, start - at) : end - at]
        at += 2 * len(block)


async def _mixed(blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (block := await asyncio.get_running_loop().run_in_executor(_MIXING, next, blocks, None)) is not None:
        yield block


def response(track: AudioTrack, request: Request) -> Response:
    """Answer a request for a track, or for a range of its bytes.

    With `?from=MILLISECONDS` the file begins at that time, so a page need not seek, which can stall WebKit.
    """
    skipped, wanted = request.query_params.get("from", ""), request.headers.get("range", "")
    first = min(frames(int(skipped) / 1000), track.timeline.length) if re.fullmatch("[0-9]{1,9}", skipped) else 0
    size = _HEADER.size + 2 * (track.timeline.length - first)
    start, end, status, headers = 0, size, HTTPStatus.OK, {"Accept-Ranges": "bytes"}
    if (found := re.fullmatch(r"bytes=([0-9]{0,12})-([0-9]{0,12})", wanted)) and (found[1] or found[2]):
        start = int(found[1]) if found[1] else max(0, size - int(found[2]))
        end = min(size, int(found[2]) + 1) if found[1] and found[2] else size
        if start >= end:
            return Response(status_code=416, headers={"Content-Range": f"bytes */{size}"})
        status, headers["Content-Range"] = HTTPStatus.PARTIAL_CONTENT, f"bytes {start}-{end - 1}/{size}"
    headers["Content-Length"] = str(end - start)
    body = () if request.method == "HEAD" else _mixed(_bytes(track, first, start, end))
    return StreamingResponse(body, status, headers, "audio/wav")
