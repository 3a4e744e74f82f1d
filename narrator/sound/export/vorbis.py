"""Encoding Ogg Vorbis. libsndfile makes each run's packets, and they are put into the pages of one stream."""

import io
import random
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO, Self

import soundfile
from mutagen.ogg import OggPage

from narrator.sound.export.formats import Tags
from narrator.sound.export.runs import Packet, Run, encoded
from narrator.sound.samples import Samples
from narrator.sound.timing import RATE

_HEADERS = 3  # the packets that open every stream: the format, the tags and the codebooks
_SHORT, _LONG = 512, 1024  # the two sizes of block that libvorbis uses at our sample rate
_FIRST_LONG = 640  # the middle of a run's first long block, which follows two short ones
_PAGE_PACKETS = 32  # about two thirds of a second, which is how closely a player can seek without decoding


def write_vorbis(file: BinaryIO, blocks: Iterable[Samples], tags: Tags) -> None:
    serial = random.getrandbits(31)
    for sequence, page in enumerate(_pages(encoded(blocks, partial(_VorbisRun, tags=tags)))):
        page.serial, page.sequence, page.first = serial, sequence, sequence == 0
        file.write(page.write())


def _pages(runs: Iterable["_VorbisRun"]) -> Iterator[OggPage]:
    for run in runs:
        if run.start == 0:
            yield from OggPage.from_packets(run.headers[:1])
            yield from OggPage.from_packets(run.headers[1:])
        for at in range(0, len(run.packets), _PAGE_PACKETS):
            page, packets = OggPage(), run.packets[at : at + _PAGE_PACKETS]
            page.packets, page.last = (
                [packet.data for packet in packets],
                run.is_closed and packets[-1] is run.packets[-1],
            )
            page.position = run.end if page.last else packets[-1].position  # the last tells a player where to stop
            yield page


def _block_size(packet: Packet) -> int:
    return _LONG if packet.data[0] & 2 else _SHORT


class _Output(io.BytesIO):
    def close(self) -> None:
        """Stay open. A run that is dropped writes its last page when it is collected, which may be after this."""


class _VorbisRun(Run):
    """A packet's position is the middle of its block. Blocks are short at a sudden sound, and otherwise long."""

    LEAD = RATE * 3 // 2  # libsndfile holds back up to a page
    STEP = _LONG // 2

    def __init__(self, start: int, tags: Tags) -> None:
        super().__init__(start)
        self.headers: list[bytes] = []
        self.is_closed = False
        self._unfinished = b""  # the start of a packet that goes on in the next page
        self._output, self._read = _Output(), 0
        self._sound = soundfile.SoundFile(self._output, "w", RATE, 1, "VORBIS", format="OGG")
        for name, text in tags._asdict().items():
            if text:
                setattr(self._sound, name, text)

    def _encode(self, samples: Samples) -> None:
        if self.start and not self._sound.frames:  # a click, which is never heard, makes every run open alike
            samples = samples.copy()
            samples[0] = 0.5
        self._sound.write(samples)
        self._collect()

    def close(self) -> None:
        self._sound.close()
        self._collect()
        self.is_closed = True

    def _collect(self) -> None:
        """Take the packets out of the pages that libsndfile has written since the last call."""
        end = self._output.tell()
        self._output.seek(self._read)
        while self._output.tell() < end:
            page = OggPage(self._output)
            page.packets[0] = self._unfinished + page.packets[0]
            self._unfinished = b"" if page.complete else page.packets.pop()
            for data in page.packets:
                self._add(data)
        self._read = end

    def _add(self, data: bytes) -> None:
        if len(self.headers) < _HEADERS:
            self.headers.append(data)
            return
        packet = Packet(self.start, data)
        if self.packets:
            before = self.packets[-1]
            packet = Packet(before.position + (_block_size(before) + _block_size(packet)) // 4, data)
        self.packets.append(packet)

    @property
    def phase(self) -> int:
        # In a steady sound all blocks are long, and nothing would bring two runs into step later.
        long = (packet.position for packet in reversed(self.packets) if _block_size(packet) == _LONG)
        return next(long, _FIRST_LONG) - _FIRST_LONG

    def _link(self, index: int, later: Self, later_index: int) -> bool:
        """Check that both runs have blocks of the same size here and just before, so that their windows match."""
        pairs = zip(self.packets[index - 1 : index + 1], later.packets[later_index - 1 : later_index + 1], strict=True)
        return all(_block_size(ours) == _block_size(theirs) for ours, theirs in pairs)
