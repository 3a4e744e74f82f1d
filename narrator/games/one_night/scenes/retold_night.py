"""The night as it can be retold from the players' accounts, when some of them may be false."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache

from narrator.engine.messages import Message
from narrator.engine.reports import Block
from narrator.games.one_night.referee.night_report import NightReport
from narrator.games.one_night.referee.record import Account, Record
from narrator.games.one_night.referee.verdict import Verdict

_UNTOLD = "note.untold"

_Told = tuple[str, tuple[tuple[str, tuple[str, ...]], ...], tuple[str | None, ...], str | None]  # a player's account


class Retellings:
    """The verdicts on one game with different accounts of its night.

    The latest are kept, since each takes a search, and a new account calls for many of the same ones again.
    """

    def __init__(self, record: Record) -> None:
        @lru_cache(maxsize=4 * len(record.players))
        def judged(told: tuple[_Told, ...]) -> Verdict:
            night = {player: Account(dict(did), saw, was) for player, did, saw, was in told}
            untold = tuple(player for player in record.players if player not in night)
            return Verdict(record._replace(night=night, untold=untold), lenient=True)

        self._judged = judged

    def verdict(self, night: Mapping[str, Account]) -> Verdict:
        """Return the verdict with just these accounts. Every other player may have done anything."""
        return self._judged(tuple((player, tuple(did.items()), saw, was) for player, (did, saw, was) in night.items()))


class RetoldNight:
    """The story that follows from a verdict's accounts, leaving out those that could be the cause of a conflict."""

    def __init__(self, verdict: Verdict, retellings: Retellings) -> None:
        self._verdict, self._record, self._retellings = verdict, verdict.record, retellings

    def _without(self, players: Collection[str]) -> Verdict:
        """Return the verdict as it would be had these players not told their night."""
        night = {player: account for player, account in self._record.night.items() if player not in players}
        return self._retellings.verdict(night) if players else self._verdict

    def _fits_without(self, players: Collection[str]) -> bool:
        return not self._without(players).conflicts

    def _culprits(self, left_out: Collection[str]) -> list[str]:
        """List the players who, by withdrawing just their own account, would end the conflict among the rest."""
        return [p for p in self._record.night if p not in left_out and self._fits_without((*left_out, p))]

    @cached_property
    def doubted(self) -> list[str]:
        """The players whose accounts are left out. Where it is one word against another, that is both of them."""
        told = self._record.night
        if not self._verdict.conflicts:
            return []
        if culprits := self._culprits(()):
            return culprits
        impossible = [player for player in told if not self._fits_without(set(told) - {player})]
        if self._fits_without(impossible):
            return impossible
        culprits = self._culprits(impossible)
        return [player for player in told if not culprits or player in (*impossible, *culprits)]

    @property
    def doubt(self) -> Message | None:
        """One sentence that says whose accounts are left out, or None if they all fit."""
        if not self.doubted:
            return None
        return Message("note.false-account" if len(self.doubted) == 1 else "note.false-accounts", players=self.doubted)

    @property
    def conflicts(self) -> Sequence[Message]:
        """The reasons why the accounts do not fit. They quote only the doubted accounts, if those are enough."""
        if not self.doubted:
            return ()
        return self._without(set(self._record.night) - set(self.doubted)).conflicts or self._verdict.conflicts

    @cached_property
    def report(self) -> NightReport:
        story, notes, journeys = self._without(self.doubted).night_report
        if self.doubted:  # they have spoken, so they are not listed with those who have yet to
            silent = [Message(_UNTOLD, players=self._record.untold)] if journeys and self._record.untold else []
            notes = [*silent, *(note for note in notes if note.key != _UNTOLD)]
        elif journeys and not (story or notes):
            story = [Message("story.nobody-woke")]
        return NightReport(story, notes, journeys)

    def blocks(self) -> list[Block]:
        """Report the night for a terminal."""
        if self.doubt is None:
            return self._verdict.night()
        story, notes, journeys = self.report
        cards = self._without(self.doubted).night()[-1:] if journeys else []
        return [Block(Message("heading.the-night"), [self.doubt, *story, *notes]), *cards]
