"""Getting a game's speech made in time, without making the host wait for it."""

from collections.abc import Iterator
from itertools import chain, takewhile

from narrator.engine import cues
from narrator.engine.cues import Kind, Script, announcement, says
from narrator.engine.lessons import LESSON, without_opening
from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet, next_seed
from narrator.speech.announcer import SPARES, Announcer
from narrator.speech.background import Background
from narrator.speech.download_policy import download_for
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter

GETTING_READY = announcement("getting-ready", cues.GETTING_READY)


def next_round(arrangement: Arrangement) -> Arrangement:
    """Return the arrangement for another round with the same cards. It has no lesson, and wordings of its own."""
    return arrangement._replace(lesson=False, topics=(), seed=next_seed(arrangement.seed))


def repertoire(announcer: Announcer, role_set: RoleSet, arrangement: Arrangement) -> Script:
    """Tell the announcer whom it may have to name, and return all that the game could say, the most urgent first."""
    announcer.expect(role_set.players)
    every, last = role_set.repertoire(arrangement), verdicts(role_set, arrangement)
    taught = tuple(section for section in every if section.name == LESSON)
    rest = (*(section for section in every if section not in (*taught, *last)), SPARES, *last)
    if arrangement.lesson and not taught:
        return rest
    unplayed = list(takewhile(lambda section: section.kind is Kind.LESSON, rest))  # Village has one for each deal
    return (*taught, *(kept for opening in unplayed for kept in without_opening((opening,))), *rest[len(unplayed) :])


def verdicts(role_set: RoleSet, arrangement: Arrangement) -> Script:
    """Return all that the referee could say, if the game has one."""
    judged = arrangement._replace(narrated=False, topics=())
    return role_set.repertoire(judged) if role_set.game.is_refereed else ()


def lessons_last(sections: Script) -> Script:
    return tuple(sorted(sections, key=lambda section: section.kind is Kind.LESSON))


def is_slow(announcer: Announcer, sections: Script) -> bool:
    """Check whether a neural engine has to make some of these sections, and has its model."""
    return announcer.needs_model(sections) and not announcer.download_size(sections)


class SpeechSupply:
    """Prepares clips: at once if that is quick, and otherwise in the background."""

    def __init__(self, reporter: Reporter) -> None:
        self.background = Background()
        self.upcoming: Script = ()  # the next round's speech, which is made whenever nothing else is needed
        self._reporter = reporter
        self._has_asked = False

    def offer_download(self, announcer: Announcer, sections: Script) -> None:
        """Download the model if these sections need it, asking at most once in a run. No full screen may be open."""
        if isinstance(voice := announcer.voice, Voice) and (voice.is_chosen or not self._has_asked):
            self._has_asked |= download_for(voice, announcer.phrases(sections), self._reporter)

    def start(self, announcer: Announcer, sections: Script) -> None:
        """Prepare these sections in their order, in place of any that are still to be made."""
        if is_slow(announcer, sections):
            self.background.wish(chain(opening_first(announcer, sections), announcer.preparing(self.upcoming)))
        else:
            self.finish(announcer, sections)

    def finish(self, announcer: Announcer, sections: Script) -> None:
        """Prepare these sections before returning, and drop any others but the next round's."""
        self.background.cancel()
        if announcer.readiness((*sections, SPARES)) < 1:
            self.background.wait()
            announcer.prepare(sections)
        if is_slow(announcer, self.upcoming):
            self.background.wish(announcer.preparing(with_getting_ready(self.upcoming)))


def opening_first(announcer: Announcer, sections: Script) -> Iterator[None]:
    """Prepare these sections step by step, beginning with the first sentence that the table will hear."""
    ordered = with_getting_ready(sections)
    yield from announcer.preparing_first_sentence(next(says(ordered)))
    yield from announcer.preparing(ordered)


def with_getting_ready(sections: Script) -> Script:
    """Add the line that asks the table to wait. It comes first, unless a lesson gives the table something to hear."""
    first = sections[0]
    opening = (announcement(first.name, *first.cues[:1]),) if first.kind is Kind.LESSON else ()
    return (*opening, GETTING_READY, *sections)
