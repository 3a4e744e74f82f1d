"""The odds of a role set, and suggestions for a new deck.

Both are slow, so they are generators (`Work`) that a screen can run a little at a time.
"""

import random
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from narrator.engine.cues import Script
from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.odds import Chart, Odds, Share, Suggestion, Wish, Work
from narrator.formats.role_set import RoleSet
from narrator.sound.timing import RATE
from narrator.speech.announcer import KOKORO_PACE, Announcer
from narrator.system.reporter import Reporter
from narrator.text import clock

if TYPE_CHECKING:
    from narrator.userdata.history import Summary

_T = TypeVar("_T")


class Job(Generic[_T]):
    """A slow calculation that is run in slices, with its progress from 0 to 1."""

    def __init__(self, work: Work[_T]) -> None:
        self._work = work
        self.progress, self.is_done = 0.0, False
        self._result: _T
        self._error: RuleError | None = None

    def run(self, seconds: float) -> None:
        """Run the calculation for about `seconds`, and for at least one step."""
        until = time.perf_counter() + seconds
        try:
            while not self.is_done:
                self.progress = min(1.0, max(self.progress, next(self._work)))
                if time.perf_counter() >= until:
                    return
        except StopIteration as over:
            self._result, self.is_done = over.value, True
        except RuleError as error:
            self._error, self.is_done = error, True

    @property
    def result(self) -> _T:
        """The result, once `is_done` is true. Reading it raises RuleError if the request could not be met."""
        if self._error:
            raise self._error
        return self._result


def finished(work: Work[_T], reporter: Reporter, label: Value) -> _T:
    """Run `work` to its end while reporting progress, and return its result."""
    job = Job(work)
    for percent in reporter.track(range(1, 101), 100, label):
        while not job.is_done and (job.progress < percent / 100 or percent == 100):
            job.run(0.01)
    return job.result


def night_seconds(role_set: RoleSet, night: Script = ()) -> int:
    """Estimate the length of a night, or else of the usual one, with the recorded voice and to five seconds."""
    sections = (section for section in night or role_set.deck.night(role_set.pacing) if section.night)
    return 5 * round(Announcer(role_set, None, KOKORO_PACE).timeline(sections).length / RATE / 5)


def _past_games(role_set: RoleSet) -> "Work[list[Summary]]":
    """Find the user's finished games that were played with the same cards."""
    from narrator.userdata import history

    found, wanted = [], (role_set.game.id, sorted(role_set.deck.cards))
    with closing(history.newest_first(Reporter())) as games:
        for game in games:
            if game.winners is not None and (game.game, list(game.cards)) == wanted:
                found.append(game)
            yield 1.0
    return found


def odds(role_set: RoleSet, seed: int | None = None) -> Work[Odds]:
    """Work out the deck's odds. Add the night's length for a refereed game, or else the user's own results."""
    from narrator.userdata import scores

    charts, notes, data = yield from role_set.deck.odds(random.Random(seed))
    if role_set.game.is_refereed:
        seconds = night_seconds(role_set)
        return Odds(charts, [Message("odds.night", time=clock(seconds)), *notes], {**data, "night_seconds": seconds})
    games = yield from _past_games(role_set)
    won = {score.name: score.wins for score in scores.by_team(games)}
    own = [Share(Message("odds.own-wins", team=Message(f"team.{t}"), count=n), n / len(games)) for t, n in won.items()]
    charts = [*charts, *([Chart(Message("odds.own", count=len(games)), own)] if games else ())]
    notes = [*notes, *[Message("odds.no-own")] * (not games)]
    return Odds(charts, notes, {**data, "saved": {"games": len(games), "wins": won}})


class SuggestedDeck(NamedTuple):
    """The cards of a suggested deck, and a sentence that says why it is a good one."""

    cards: tuple[str, ...]
    why: Message


def suggest(role_set: RoleSet, wish: Wish, seed: int | None = None, may_add_a_box: bool = False) -> Work[SuggestedDeck]:
    """Suggest other cards for a role set, keeping its rules and house roles. Its own cards need not be playable.

    Pass `may_add_a_box` if the wish's boxes are only a guess. One more is then used if they cannot make a deck.
    """
    game, deck = role_set.game, role_set.deck
    if not game.fewest_players <= wish.players <= game.most_players:
        limits = {"fewest": game.fewest_players, "most": game.most_players}
        raise RuleError(Message("suggest.players", game=game.title, count=wish.players, **limits))
    others = [box for box in sold_boxes(role_set) if may_add_a_box and box not in wish.boxes]
    wishes = [wish, *(wish._replace(boxes=[*wish.boxes, box]) for box in others)]
    cards, merits, flaw = yield from _first_met(role_set, wishes, random.Random(seed))
    if game.is_refereed:
        fresh = replace(role_set, deck=game.deck(cards, deck.rules, deck.all_roles, deck.extras()))
        merits = [*merits, Message("suggest.night", time=clock(night_seconds(fresh)))]
    why = Message("suggest.but", merits=merits, flaw=flaw) if flaw else merits
    return SuggestedDeck(cards, Message("sentence", text=why))


def _first_met(role_set: RoleSet, wishes: Sequence[Wish], chance: random.Random) -> Work[Suggestion]:
    """Suggest a deck for the first wish that can be met. If none can, give the reason for the first."""
    refusals = []
    for wish in wishes:
        try:
            return (yield from role_set.game.suggest(role_set.deck.all_roles, role_set.deck.rules, wish, chance))
        except RuleError as error:
            refusals.append(error)
    raise refusals[0]


def sold_boxes(role_set: RoleSet) -> list[str]:
    """Return the game's boxes, without the one that stands for house roles."""
    game = role_set.game
    return [box for box in game.boxes() if any(game.picker(role).get("box") == box for role in game.roles.values())]


def likely_boxes(role_set: RoleSet, lacking: Iterable[str] | None, other_cards: Iterable[str] = ()) -> list[str]:
    """Return the boxes that the host probably owns.

    `lacking` holds the boxes that they said they do not own. If it is None, assume that they own the first box, and any
    box that the deck's cards come from, or `other_cards` that they have had in it or have asked for.
    """
    sold, roles = sold_boxes(role_set), role_set.deck.all_roles
    if lacking is not None:
        return [box for box in sold if box not in set(lacking)]
    cards = roles.keys() & {*role_set.deck.cards, *other_cards}
    in_use = {role_set.game.picker(roles[card]).get("box") for card in cards}
    return [box for box in sold if box == sold[0] or box in in_use]
