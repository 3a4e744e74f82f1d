"""The search that plays every night that could fit a record.

A night is first played with only the players who move cards, which shows where each turned-up card was dealt. It is
then replayed with those faces, for as long as each replay reveals something new. A face is guessed only where the night
cannot continue without it, so one night here stands for all those that differ only in cards that nobody saw.
"""

from collections.abc import Iterator, Mapping, Sequence

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Answer, Decision
from narrator.games.one_night.engine.legal_moves import NONE
from narrator.games.one_night.engine.night import FACE, UNTOLD, Night
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.model.effects import COPY
from narrator.games.one_night.model.move import Move
from narrator.games.one_night.model.steps import Target
from narrator.games.one_night.model.table import Table
from narrator.games.one_night.referee.audit import accounts, passed_cards
from narrator.games.one_night.referee.audit.clues import Basis, Clues, Source, WrongTryError, refusal
from narrator.games.one_night.referee.audit.facts import Facts
from narrator.games.one_night.referee.record import Record

# The search is limited by counting steps, not by time, so that every computer gives the same answer.
_MOST_STEPS = 8000  # a step is one answer
_STEPS_TO_START, _STEPS_TO_REPLAY = 3, 15  # the rough cost of starting and of replaying a night, in steps
_LONG_NIGHT = 2  # how many times more each step costs in a night with marks or drawn instructions
_MOST_WAYS = 10_000  # give up if the numbers of choices on the way to one night multiply to more than this

_Chosen = Mapping[tuple[str, str], str]  # the answers being tried for untold players, by player and decision
_Tries = list[tuple[str, Clues]]  # answers to a decision, each with the clues that hold if it is given
_Progress = tuple[int, int, int]  # how far a night got before it failed: replay number, check number, event count


class GaveUpError(Exception):
    """There are too many nights to try them all."""


class Search:
    def __init__(self, record: Record, setup: NightSetup, tries_the_untold: bool) -> None:
        self._record, self._setup, self._tries_the_untold = record, setup, tries_the_untold
        self._dealt = Table(setup.places)
        self._steps = 0
        roles = (record.roles[kind] for kind in setup.cards_in_play.kinds)
        self._most_steps = _MOST_STEPS // (_LONG_NIGHT if any(r.handles_marks or r.draws for r in roles) else 1)
        self._furthest: tuple[_Progress, RuleError] | None = None  # the failure that got furthest, and how far
        self._failures_differ = False
        self._stirring = [kind for kind in setup.cards_in_play.kinds if record.roles[kind].stirs]
        self._able: dict[tuple[str, int], tuple[str, ...]] = {}

    def facts(self, clues: Clues) -> Facts:
        """Return what all fitting nights agree on.

        Raise RuleError if none fits, or GaveUpError if there are too many.
        """
        facts = None
        for night in self._nights(clues, {}, 0, 1):
            facts = facts.shared_with(Facts.of(night)) if facts else Facts.of(night)
        if facts:
            return facts
        if self._furthest is None:
            raise RuleError(Message("conflict.no-night"), about=("night",))
        _, error = self._furthest
        if self._failures_differ:
            raise RuleError(*(Message("conflict.at-best", why=why) for why in error.reasons), about=error.about)
        raise error

    def _spend(self, steps: int, ways: int) -> None:
        self._steps += steps
        if self._steps > self._most_steps or ways > _MOST_WAYS:
            raise GaveUpError

    def _fail(self, error: RuleError, progress: _Progress) -> None:
        if self._furthest and error.reasons != self._furthest[1].reasons:
            self._failures_differ = True
        if self._furthest is None or self._furthest[0] < progress:
            self._furthest = progress, error

    def _nights(self, clues: Clues, chosen: _Chosen, replay: int, ways: int) -> Iterator[Night]:
        deals = self._guessed_deals(clues, replay)
        for deal in deals:
            self._spend(_STEPS_TO_REPLAY if replay else _STEPS_TO_START, ways * len(deals))
            start = Night(self._setup, deal.faces)
            for night, tried, answered in self._endings(start, deal, chosen, replay, ways * len(deals)):
                for settled in self._fitting_clues(night, tried, deal, replay):
                    if night.lost_ring and not replay:
                        self._spend(len(night.lost_ring.unknown), 1)
                        for unpassed in passed_cards.before_the_passing(night, night.lost_ring, settled):
                            yield from self._nights(unpassed, answered, 1, 1)
                    elif self._is_final(settled, deal, replay):
                        yield night
                    else:
                        yield from self._nights(settled, answered, replay + 1, 1)

    def _is_final(self, settled: Clues, deal: Clues, replay: int) -> bool:
        """Return whether the night was played with every player, and revealed no new face."""
        return settled.faces == deal.faces and bool(replay or self._record.dealt)

    def _guessed_deals(self, clues: Clues, replay: int) -> list[Clues]:
        """List the ways to guess a card for each player who must be woken and whose card is unknown."""
        record, deals = self._record, [clues]
        for player in (player for player in record.players if player not in clues.faces):
            if accounts.stirs(record, player) or (replay and self._is_worth_guessing(player)):
                faces = self._able_roles(player, 0)
                deals = [each for deal in deals for each in self._guess_card(deal, player, faces)]
                if not deals:
                    why = Message("objection.nobody-can" if not faces else "objection.no-card-can")
                    self._fail(refusal(record, player, why), (replay, 0, 0))
                    break
            elif player in record.untold and self._tries_the_untold and not replay:
                deals = [each for deal in deals for each in (deal, *self._guess_card(deal, player, self._stirring))]
            if len(deals) * _STEPS_TO_START > self._most_steps:
                raise GaveUpError
        return deals

    def _is_worth_guessing(self, player: str) -> bool:
        """Return whether to guess the card of a player whose dealt card nobody turned up.

        With a known deck that is cheap, because the card is one of the few that ended in the center.
        """
        has_few_faces = not self._setup.cards_in_play.unseen and not self._setup.blurs
        return self._record.account(player).says_anything or (has_few_faces and player not in self._record.untold)

    def _guess_card(self, clues: Clues, player: str, faces: Sequence[str]) -> list[Clues]:
        possible = self._setup.cards_in_play.possible(player, clues.faces, self._dealt)
        source = Source(Basis.TRIED, player, tuple(faces))
        return [clues.knowing(player, face, source) for face in faces if face in possible]

    def _able_roles(self, player: str, copies_made: int) -> tuple[str, ...]:
        """Return the roles that could do what the player says, starting with those known to be in play.

        The order matters because a conflict is explained by the first guess that gets furthest.
        """
        if (player, copies_made) not in self._able:
            roles = accounts.able_roles(self._record, player, copies_made)
            self._able[player, copies_made] = tuple(
                sorted(roles, key=lambda r: r not in self._setup.cards_in_play.cards)
            )
        return self._able[player, copies_made]

    def _endings(
        self, night: Night, clues: Clues, chosen: _Chosen, replay: int, ways: int
    ) -> Iterator[tuple[Night, Clues, _Chosen]]:
        """Yield each way to play a night to its end, with the faces and answers that were guessed for it."""
        decision, move = night.decision, night.move
        if decision is None or move is None:
            yield night, clues, chosen
            return
        try:
            if decision.kind == FACE:
                tries = self._tried_faces(night, move, decision, clues, replay)
            else:
                tries = self._tried_places(night, move, decision, clues, chosen)
        except WrongTryError:
            return
        except RuleError as error:
            self._fail(error, (replay, 0, len(night.events)))
            return
        is_chosen = decision.kind != FACE and decision.player in self._record.untold
        for value, known in tries:
            self._spend(1, ways * len(tries))
            after, _ = night.apply(Answer(decision.player, decision.name, value))
            answered = {**chosen, (decision.player, decision.name): value} if is_chosen else chosen
            yield from self._endings(after, known, answered, replay, ways * len(tries))

    def _tried_faces(self, night: Night, move: Move, decision: Decision, clues: Clues, replay: int) -> _Tries:
        card = night.table.at[move.places[-1]]
        if card in clues.faces:  # the player has said what it was
            return [(clues.faces[card], clues)]
        if not (faces := self._faces_to_try(night, move, replay)):
            return [(UNTOLD, clues)]
        source = Source(Basis.TRIED, move.player, faces)
        if tries := [(face, clues.knowing(card, face, source)) for face in faces if face in decision.options]:
            return tries
        raise refusal(self._record, move.player, Message("objection.no-card-can"))

    def _tried_places(self, night: Night, move: Move, decision: Decision, clues: Clues, chosen: _Chosen) -> _Tries:
        player, name, _, options = decision
        if player in self._record.untold:
            before = chosen.get((player, name))
            places = self._places_to_try(move, options) if before is None else [before]
            return [(place, clues) for place in places if place in (*options, UNTOLD)]
        places = list(accounts.answers(self._record, night, move, options))
        if places[0] != NONE and (face := accounts.copied_face(self._record, night, move)):
            clues = clues.with_sight(night, player, night.sight(move.step.verb, places[0]), face)
        return [(place, clues) for place in places]

    def _faces_to_try(self, night: Night, move: Move, replay: int) -> tuple[str, ...]:
        """Return the faces to guess for a card, or none if the night can wait for the turned-up cards to reveal it."""
        player, copying = move.player, move.step.effect.copies
        if player in self._record.untold or (replay and not copying):
            return tuple(self._setup.cards_in_play.kinds)
        if not copying or not (replay or accounts.stirs(self._record, player, but_for_copying=True)):
            return ()
        if faces := self._able_roles(player, len(night.done.get((player, COPY.verb), ())) + 1):
            return faces
        raise refusal(self._record, player, Message("objection.nobody-can"))

    def _places_to_try(self, move: Move, options: tuple[str, ...]) -> list[str]:
        """List the answers to try for an untold player. A step that cannot affect where the cards end up is skipped."""
        step = move.step
        if step.automatic and step.effect.on_marks:
            return list(options)
        looks_to_move = any(Target.SEEN in other.targets for other in move.role.steps)
        if not self._tries_the_untold or not (step.effect.stirs or looks_to_move):
            return [UNTOLD]
        if move.begun and step.effect.either_order and len(set(move.forms[0])) == 1:
            first = self._setup.places.index(move.places[0])  # the other order is the same swap
            return [place for place in options if place == NONE or self._setup.places.index(place) > first]
        return list(options)

    def _fitting_clues(self, night: Night, clues: Clues, deal: Clues, replay: int) -> list[Clues]:
        """Check a finished night against the evidence, and return the clues for each way in which it fits."""
        record, stage = self._record, 1
        if self._tries_the_untold and clues.misplaced(night):
            return []  # most nights fail here, and their reasons are never shown, so skip building them
        followed = [player for player in record.night if night.is_followed(player)]
        try:
            for player in followed:
                accounts.check_all_was_done(record, night, player)
            stage = 2
            clues = clues.with_turned_up(night)
            if self._tries_the_untold and self._missed_a_mover(clues, deal):
                return []
            stage = 3
            speakers = [player for player in followed if record.account(player).saw]
            settled = [each.with_the_rest(night) for each in clues.with_sights(night, speakers)]
            stage = 4
            if any(self._is_final(each, deal, replay) for each in settled):
                clues.check_changes(night)
                clues.check_marks_and_recruits(night)
        except WrongTryError:
            return []
        except RuleError as error:
            self._fail(error, (replay, stage, 0))
            return []
        return [each for each in settled if not (self._tries_the_untold and self._missed_a_mover(each, deal))]

    def _missed_a_mover(self, clues: Clues, deal: Clues) -> bool:
        """Return whether an untold player who was left asleep turns out to affect the cards.

        Another guess covers that.
        """
        return any(p not in deal.faces and clues.faces.get(p) in self._stirring for p in self._record.untold)
