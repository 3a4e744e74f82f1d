"""What the making of speech adds to each browser's view. None of it depends on a secret."""

from narrator.engine.flow import Data
from narrator.rooms.lobby.members import Seat
from narrator.rooms.lobby.settings import has_own_lines
from narrator.rooms.match import audio_track
from narrator.rooms.room.room import Room
from narrator.speech import names
from narrator.speech.engines.model_files import megabytes
from narrator.wording.grammar import ENGLISH


def download(room: Room) -> Data:
    """Return the lobby's field about a model that is not on the host's computer, if there is one."""
    if (model := room.speech.download) is None:
        return {}
    role_set = room.settings.draft_set
    reason = "language" if role_set.language.source != ENGLISH else "lines" if has_own_lines(role_set) else "names"
    size = megabytes(model.size)
    return {"download": {"state": model.state, "reason": reason, "megabytes": size, "share": model.share}}


def spoken_names(room: Room, viewer: Seat) -> Data:
    """Return the names that a player may hear and respell in the lobby, unless the voice can say none."""
    sounds, language, players = room.speech.names, room.settings.draft_set.language, room.lineup.players
    if room.speech.by_number and not any(sounds.get(seat.name) for seat in players):
        return {}

    def shown(name: str) -> Data:
        spelling, sound = room.seating.spellings.get(name, names.spelling(language, name)), sounds.get(name)
        return {
            "name": name,
            "spelling": "" if spelling == name else spelling,
            "audio": sound and audio_track.address(sound.key),
            "silent": name in sounds and not sound,
        }

    return {"spokenNames": [shown(seat.name) for seat in players if room.is_master(viewer) or seat == viewer]}


def preparing(room: Room) -> Data:
    """Return how far a game's speech has got, for as long as its night may have to wait for that."""
    if not room.match or not room.match.narration.is_opening:
        return {}
    return {"preparing": {"share": room.match.narration.share_made, "waiting": room.match.narration.is_waiting}}
