"""When the model is downloaded, and when the host is asked first."""

from collections.abc import Sequence
from contextlib import suppress

from narrator.engine.messages import Message
from narrator.speech.engines.model_files import megabytes
from narrator.speech.errors import EngineError
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter
from narrator.userdata import declined_download
from narrator.wording.language import Phrase


def download_for(voice: Voice, phrases: Sequence[Phrase], reporter: Reporter, ask_again: bool = False) -> bool:
    """Download the model if these phrases need it and the host agrees, and return whether the host was asked.

    Choosing a voice or a language counts as agreeing. A no is remembered, and stands unless `ask_again` is set.
    After a failure the voice does without its engine.
    """
    if not (size := voice.download_size(phrases)):
        return False
    if voice.is_chosen:
        with suppress(EngineError):  # the voice gives it as the reason when it falls back, or refuses
            voice.download()
        return False
    if declined_download.was_declined() and not ask_again:
        return False
    agreed = reporter.confirm(Message("voice.ask-download", size=megabytes(size)))
    if agreed:
        try:
            voice.download()
        except EngineError as error:
            reporter.notice(str(error))
    elif agreed is not None:
        declined_download.remember()
        if not ask_again:  # or else the promise not to ask would be broken by the next name that is heard
            reporter.notice(Message("voice.declined"))
    return agreed is not None
