"""The faces that the search knows so far and how it knows them, and the checks of a night against the evidence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message, RoleName, RuleError
from narrator.games.one_night.boxes import MARKS
from narrator.games.one_night.boxes.teams import RECRUITER, RECRUITS
from narrator.games.one_night.engine.known_cards import Sight
from narrator.games.one_night.engine.night import Night
from narrator.games.one_night.model.cards_in_play import Faces
from narrator.games.one_night.model.effects import ARTIFACT, COPY, LOOK
from narrator.games.one_night.model.steps import CENTER, EXTRA
from narrator.games.one_night.model.tokens import CLARITY
from narrator.games.one_night.referee import event_messages
from narrator.games.one_night.referee.record import Account, Record

_MOST_NAMED = 3  # the most candidate roles that a conflict lists by name


class Basis(Enum):
    """How firmly a face is known."""

    CERTAIN = auto()  # it was dealt, turned up, or is the only card left
    SAID = auto()
    TRIED = auto()  # it is one of several faces that the search tries in turn


class Source(NamedTuple):
    """Where the knowledge of one face comes from."""

    basis: Basis
    speaker: str = ""  # the player whose account it rests on
    others: tuple[str, ...] = ()  # all the faces that the search tries for this card
    saying: Message | None = None  # the relevant part of the account, if it is not the whole


class WrongTryError(Exception):
    """A guessed face contradicts the evidence. Another guess has the right face, so there is no conflict to report."""


class Clues(NamedTuple):
    """The known faces, each with its source. The `with_` methods add evidence, and raise if it does not fit."""

    record: Record
    faces: Faces  # by card
    sources: Mapping[str, Source]

    @classmethod
    def stated(cls, record: Record, laid_out: Faces) -> "Clues":
        """Return the clues that the record states directly about the deal."""
        faces = {**laid_out, **record.dealt, **dict(zip(CENTER, record.center, strict=False))}
        if record.extra:
            faces.setdefault(EXTRA, record.extra)
        clues = cls(record, faces, dict.fromkeys(faces, Source(Basis.CERTAIN)))
        for player, account in record.night.items():
            if account.was and player not in faces:
                clues = clues.knowing(player, account.was, Source(Basis.SAID, player))
            elif account.was and account.was != faces[player]:
                raise refusal(record, player, Message("objection.dealt", player=player, role=RoleName(faces[player])))
        return clues

    def knowing(self, card: str, face: str, source: Source) -> "Clues":
        return Clues(self.record, {**self.faces, card: face}, {**self.sources, card: source})

    def misplaced(self, night: Night) -> list[str]:
        """List the players who, after this night, would not hold the card that they turned up."""
        shown = self.record.revealed.items()
        return [player for player, card in shown if self.faces.get(night.table.at[player], card.face) != card.face]

    def with_turned_up(self, night: Night) -> "Clues":
        if players := self.misplaced(night):
            raise RuleError(*(self._wrong_card(night, player) for player in players), about=("revealed", players[0]))
        clues = self
        for player, shown in self.record.revealed.items():
            card = night.table.at[player]
            if not clues.allows(night, card, shown.face):
                holds = Message("conflict.holds", player=player, role=RoleName(shown.face))
                raise RuleError(
                    clues._used_up(night, holds, shown.face, "conflict.none-left"), about=("revealed", player)
                )
            if card not in clues.faces or clues.sources[card].basis is Basis.TRIED:
                clues = clues.knowing(card, shown.face, Source(Basis.CERTAIN))
        return clues

    def with_sights(self, night: Night, speakers: Sequence[str]) -> Iterator["Clues"]:
        """Yield the clues for each consistent way of matching these players' `saw` to what they looked at."""
        if not speakers:
            yield self
            return
        player, account = speakers[0], self.record.account(speakers[0])
        error: Exception | None = None
        fitting = []
        for sights in _readings(self.record, player, account, night.sights.get(player, ())):
            try:
                clues = self
                for sight, face in zip(sights, account.saw, strict=False):
                    clues = clues.with_sight(night, player, sight, face) if face else clues
                fitting.append(clues)
            except (RuleError, WrongTryError) as raised:
                error = error or raised
        found = False
        for clues in fitting:
            try:
                for whole in clues.with_sights(night, speakers[1:]):
                    found = True
                    yield whole
            except (RuleError, WrongTryError) as raised:
                error = raised
        if error and not found:
            raise error

    def with_the_rest(self, night: Night) -> "Clues":
        """Add the face of each card for which the deck leaves only one possibility."""
        clues = self
        for card in dict.fromkeys((*night.table.at, *night.table.at.values())):
            if card not in clues.faces:
                faces = night.setup.cards_in_play.possible(card, clues.faces, night.table)
                if not faces:
                    raise RuleError(Message("conflict.deck-runs-out"), about=("deck",))
                if len(faces) == 1:
                    clues = clues.knowing(card, faces[0], Source(Basis.CERTAIN))
        return clues

    def check_changes(self, night: Night) -> None:
        """Check the night against what the turned-up cards are said to have become, and against the artifacts."""
        record, table = self.record, night.table
        for player, shown in record.revealed.items():
            card = table.at[player]
            if shown.became and (counts_as := night.counts_as(card)) not in (None, shown.became):
                said = record.account(card).says_anything
                cause = event_messages.claim(record, card) if said else Message("conflict.unused")
                roles = {"face": shown.face, "said": shown.became, "truth": counts_as or ""}
                names = {key: RoleName(role) for key, role in roles.items()}
                raise RuleError(
                    Message("conflict.became", player=player, cause=cause, **names), about=("revealed", player)
                )
        givers = sum(night.could_act_as(player, lambda role: role.uses(ARTIFACT.verb)) for player in record.untold)
        unexplained = [player for player in record.artifacts if player not in table.artifacts][givers:]
        unexplained += [p for p, artifact in table.artifacts.items() if record.artifacts.get(p, artifact) != artifact]
        if unexplained:
            player = unexplained[0]
            artifact = Message(f"artifact.{record.artifacts[player]}")
            raise RuleError(Message("conflict.artifact", player=player, artifact=artifact), about=("artifacts", player))

    def check_marks_and_recruits(self, night: Night) -> None:
        """Check the night against the stated marks and recruits.

        A mark that cannot affect the verdict may be omitted.
        """
        marks, recruits = self.record.marks, self.record.recruits
        for player in night.players:
            if marks is not None and (truth := night.table.mark_of(player)):
                said = MARKS[marks.get(player, CLARITY.id)]
                if said != truth and (player in marks or truth.affects_verdict):
                    key = "conflict.mark" if player in marks else "conflict.mark-not-shown"
                    why = Message(key, player=player, said=said.as_mark, truth=truth.as_mark)
                    raise RuleError(why, about=("marks", player))
            if recruits is None or night.table.is_recruited(player) in (None, player in recruits):
                continue
            role = night.roles.get(night.counts_as(night.table.at[player]) or "")
            # Otherwise being recruited changes nothing.
            if role and not (role.creature and role.team.id == RECRUITER.id):
                key = "conflict.not-recruited" if player in recruits else "conflict.recruited"
                raise RuleError(Message(key, player=player), about=(RECRUITS,))

    def allows(self, night: Night, card: str, face: str) -> bool:
        return face in night.setup.cards_in_play.possible(card, self.faces, night.table)

    def _claims(self, speakers: Iterable[str]) -> list[Message]:
        record = self.record
        return [
            event_messages.claim(record, p) for p in dict.fromkeys(speakers) if p and record.account(p).says_anything
        ]

    def _wrong_card(self, night: Night, player: str) -> Message:
        card, held = night.table.at[player], self.record.revealed[player].face
        source = self.sources[card]
        if held in source.others:
            raise WrongTryError
        likely = [face for face in source.others if face in night.setup.cards_in_play.kinds] or [self.faces[card]]
        expected = [Message("role.named", role=RoleName(face)) for face in likely]
        clash = Message(
            "conflict.would-hold",
            player=player,
            expected=expected if len(expected) <= _MOST_NAMED else Message("conflict.an-able-card"),
            held=RoleName(held),
        )
        said = [source.saying] if source.saying else self._claims([source.speaker])
        if claims := list(dict.fromkeys((*said, *self._claims(night.table.movers_of(card))))):
            return Message("conflict.but-then", claims=claims, clash=clash)
        return Message("conflict.unmoved", player=player, clash=clash)

    def with_sight(self, night: Night, player: str, sight: Sight, face: str) -> "Clues":
        verb = COPY.verb if sight.verb == COPY.verb else LOOK.verb
        saying = Message(
            "claim.sight", player=player, deed=event_messages.deed(verb, (sight.place,), player), face=RoleName(face)
        )
        if sight.card in self.faces and self.faces[sight.card] != face:
            raise RuleError(self._wrong_sight(player, sight, face, saying), about=("night", player))
        if not self.allows(night, sight.card, face):
            elsewhere = sight.place in CENTER and not any(self.faces.get(card) == face for card in sight.center)
            key = "conflict.not-in-the-center" if elsewhere and sight.card != EXTRA else "conflict.not-there"
            raise RuleError(self._used_up(night, saying, face, key), about=("night", player))
        if sight.card in self.faces and self.sources[sight.card].basis is not Basis.TRIED:
            return self
        return self.knowing(sight.card, face, Source(Basis.SAID, player, saying=saying))

    def _wrong_sight(self, player: str, sight: Sight, face: str, saying: Message) -> Message:
        source = self.sources[sight.card]
        if face in source.others:
            raise WrongTryError
        moves = self._claims(mover for mover in sight.movers if mover != player)
        if source.basis is Basis.CERTAIN or (source.speaker == player and not source.saying):
            truth = RoleName(self.faces[sight.card])
            return Message(
                "conflict.it-was-if" if moves else "conflict.it-was", saying=saying, role=truth, claims=moves
            )
        against = [source.saying] if source.saying else self._claims([source.speaker])
        return Message("conflict.word-against-word", saying=saying, claims=list(dict.fromkeys((*against, *moves))))

    def _used_up(self, night: Night, saying: Message, face: str, key: str) -> Message:
        """Explain a conflict in which every card with this face is known to be somewhere else."""
        cards = [card for card, known in self.faces.items() if known == face]
        holders = [
            player for player, card in night.table.at.items() if card in cards and player in self.record.revealed
        ]
        grounds = [Message("conflict.holds", player=player, role=RoleName(face)) for player in holders]
        for card in cards:
            source = self.sources[card]
            grounds += [source.saying] if source.saying else self._claims([source.speaker])
            grounds += self._claims(night.table.movers_of(card))
        conflict = Message(key, saying=saying, role=RoleName(face))
        return (
            Message("conflict.since", conflict=conflict, grounds=list(dict.fromkeys(grounds))) if grounds else conflict
        )


def refusal(record: Record, player: str, why: Message) -> RuleError:
    """Return the error that quotes a player's account and says why it cannot be true."""
    return RuleError(
        Message("conflict.but", claim=event_messages.claim(record, player), why=why), about=("night", player)
    )


def _readings(record: Record, player: str, account: Account, sights: Sequence[Sight]) -> list[Sequence[Sight]]:
    """List the ways to match the faces in an account's `saw` to the player's sights.

    The faces may be those of every sight. If the account has a `look`, they may instead be those of the looks, the
    copies and looks, or the copies. If it has none, they may be those of the last sights or of the first.
    """
    count = len(account.saw)
    if count == len(sights):
        return [sights]
    if LOOK.verb not in account.did:
        if account.saw[-1] is None and count - 1 <= len(sights):  # it names the first faces, and no more
            return [sights]
        if count < len(sights):
            return [sights[-count:], sights[:count]]
    else:
        for verbs in ((LOOK.verb,), (COPY.verb, LOOK.verb), (COPY.verb,)):
            if len(meant := [sight for sight in sights if sight.verb in verbs]) == count:
                return [meant]
        sights = [sight for sight in sights if sight.verb == LOOK.verb]
    raise refusal(record, player, Message("objection.saw-count", shown=len(sights), listed=count))
