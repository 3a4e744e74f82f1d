"""Getting an engine's clip of a phrase, from the recordings, from the cache or by synthesis."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from narrator.engine.messages import Message
from narrator.sound.samples import Samples
from narrator.sound.timing import Clip
from narrator.speech import paced_clips
from narrator.speech.clarity import clarified
from narrator.speech.clips import cache
from narrator.speech.clips.lazy import LazyClip, make_ahead
from narrator.speech.engines.base import Engine, Progress
from narrator.speech.errors import EngineError, NotDownloadedError, SoundlessError
from narrator.system.reporter import Reporter
from narrator.text import quoted
from narrator.wording.language import Phrase


class Synthesiser:
    """One engine, with the clips that it has made before.

    `split` turns a phrase into the sentences that the engine is given. Each is stretched by `stretch`, and the pauses
    between them suit `speed`. A missing model is downloaded unasked only if `may_download` is set.
    """

    def __init__(
        self,
        engine: Engine,
        split: Callable[[str], list[str]],
        reporter: Reporter,
        speed: float,
        stretch: float = 1.0,
        may_download: bool = False,
    ) -> None:
        self.engine, self._sentences, self._reporter = engine, split, reporter
        self._speed, self._stretch, self._may_download = speed, stretch, may_download
        self._download_error: EngineError | None = None

    def has_made(self, phrases: Iterable[Phrase]) -> bool:
        """Check whether all these phrases are recorded or cached. This loads nothing."""
        texts = (text for phrase in phrases for text in self._sentences(phrase.text))
        return all(cache.has(self.engine.identity, text) for text in texts)

    def download(self, progress: Progress | None = None) -> None:
        """Download the model, or raise EngineError. Without `progress`, the reporter shows how far it has got."""
        try:
            with self._reporter.progress(Message("progress.download")) as shown:
                self.engine.download(progress or shown)
        except EngineError as error:
            self._download_error = error
            raise

    def making(self, phrases: Sequence[Phrase], ready: dict[Phrase, Clip], blocking: bool) -> Iterator[None]:
        """Put each phrase's clip into `ready` as soon as it is whole, and yield after each synthesised sentence.

        Only for a caller that is `blocking` does this show its progress, or download a model.
        """
        texts = {phrase: self._sentences(phrase.text) for phrase in phrases}
        wanted = list(dict.fromkeys(text for parts in texts.values() for text in parts))
        clips = {text: self._stretched(clip) for text, clip in cache.stored(self.engine.identity, wanted).items()}

        def keep_whole_phrases() -> None:
            whole = [phrase for phrase, parts in texts.items() if all(text in clips for text in parts)]
            ready.update(
                made := {phrase: self._joined([clips[text] for text in texts.pop(phrase)]) for phrase in whole}
            )
            make_ahead(made.values())

        keep_whole_phrases()
        for text, clip in self._synthesised([text for text in wanted if text not in clips], blocking):
            clips[text] = self._stretched(clip)
            keep_whole_phrases()
            yield

    def _stretched(self, clip: Clip) -> Clip:
        return LazyClip(
            paced_clips.length_at_speed(len(clip), self._stretch), lambda: paced_clips.at_speed(clip[:], self._stretch)
        )

    def _joined(self, sentences: Sequence[Clip]) -> Clip:
        length = paced_clips.joined_length(list(map(len, sentences)), self._speed)
        return LazyClip(length, lambda: paced_clips.joined([sentence[:] for sentence in sentences], self._speed))

    def _synthesised(self, texts: Sequence[str], blocking: bool) -> Iterator[tuple[str, Samples]]:
        """Yield each text with a new clip of it, which is also cached."""
        if not texts:
            return
        spoken = self._spoken(texts, may_download=blocking and self._may_download)
        spoken = self._reporter.track(spoken, len(texts), Message("progress.voice")) if blocking else spoken
        for samples, text in zip(spoken, texts, strict=True):
            if not len(clip := clarified(samples)):
                raise SoundlessError(Message("voice.soundless", typed=quoted(text)))
            cache.store(self.engine.identity, text, clip)
            yield text, clip

    def _spoken(self, texts: Sequence[str], may_download: bool) -> Iterator[Samples]:
        """Yield the engine's clips, after downloading its model if that is missing, allowed and has not just failed."""
        try:
            yield from self.engine.synthesise(texts)
        except NotDownloadedError:
            if self._download_error:
                raise self._download_error from None
            if not may_download:
                raise
            self.download()
            yield from self.engine.synthesise(texts)
