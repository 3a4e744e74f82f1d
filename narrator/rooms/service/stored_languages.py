"""Finding the language file of a stored room again. It may have moved, changed or broken since the room was saved."""

from collections.abc import Callable
from pathlib import Path

from narrator.engine.flow import Data
from narrator.engine.messages import Message, Value
from narrator.rooms.common import languages, own_languages
from narrator.rooms.common.own_languages import Own, is_a_lost_folder
from narrator.text import inert, shortened
from narrator.userdata import language_copies
from narrator.wording import built_in

_FROM_THE_START = {"steered": (), "position": 0, "paused": True}


class StoredLanguages:
    """Mends one stored room's data in place. `notices` has what its phones should be told, which names no path."""

    def __init__(self, number: str, tell_host: Callable[[Value], None]) -> None:
        self._number, self._tell_host = number, tell_host
        self.notices: dict[str, dict[str, Value]] = {}

    def mend(self, room: Data) -> None:
        if room["settings"]["language"] not in built_in.codes():
            self._mend_settings(room["settings"])
        match = room["match"] or {}
        if "session" in match and match["session"]["setup"]["language"] not in built_in.codes():
            self._mend_game(match["session"]["setup"], match["narration"])

    def _mend_settings(self, settings: Data) -> None:
        source = settings["language"]
        if (own := own_languages.at(source)) and not own.is_left_over:
            return
        if newer := _named_anew(source):
            settings["language"] = newer.language.source
            self._tell_host(Message("host.language.newer", room=self._number, path=shortened(newer.origin)))
        elif not (own or self._offer_copy(source)):
            settings["language"] = self._replacement(source)

    def _offer_copy(self, source: str) -> bool:
        if (copy := language_copies.opened(source)) is None:
            return False
        if not copy.is_up_to_date:
            self._tell_host(Message("host.language.copy", path=shortened(copy.origin)))
        if is_a_lost_folder(copy.voice):
            self._tell_host(Message("host.language.no-recordings", folder=shortened(copy.voice)))
            copy = copy._replace(voice="")
        own_languages.offer(*copy, is_left_over=True)
        return True

    def _mend_game(self, setup: Data, narration: Data) -> None:
        """A game keeps its own copy. If its sound must change all the same, its stored time no longer marks a place."""
        source = setup["language"]
        if not (own_languages.at(source) or language_copies.opened(source)):
            setup["language"] = self._replacement(source)
        elif not is_a_lost_folder(setup.get("voice", "")):
            return
        setup.pop("voice", None)
        narration |= _FROM_THE_START
        self.notices["narration-restarts"] = {}

    def _replacement(self, source: str) -> str:
        name = newer.name if (newer := _named_anew(source)) else languages.usual_narration()
        values: dict[str, Value] = {"file": inert(Path(source).name), "language": languages.speaking(name).name}
        self._tell_host(Message("host.language.lost", room=self._number, **values))
        self.notices["language-lost"] = values
        return languages.spoken()[name]


def _named_anew(source: str) -> Own | None:
    """Return the file of the same name that the host has named this time, if there is one."""
    named = (own for own in own_languages.every() if not own.is_left_over)
    return next((own for own in named if Path(own.origin).name == Path(source).name), None)
