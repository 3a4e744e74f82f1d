"""From a record to a verdict that explains itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from narrator.engine import cues
from narrator.engine.cues import Say, Section
from narrator.errors import RuleError
from narrator.games.one_night.backwards import reconstruct
from narrator.games.one_night.evidence import check_deck, check_outcome, counts_as
from narrator.games.one_night.night import Night
from narrator.games.one_night.powers import CENTER
from narrator.games.one_night.record import Card, Record
from narrator.games.one_night.roles import ARTIFACTS, COPIERS, INVESTIGATOR
from narrator.games.one_night.vote import Vote

_SIDES = ("village", "village-at-peace", "werewolves", "tanner", "apprentice", "helper", "nobody-won")


@dataclass(frozen=True)
class Verdict:
    record: Record
    final: Mapping[str, str]  # the role that each player counts as
    dead: tuple[str, ...]
    winners: tuple[str, ...]
    reasons: tuple[str, ...]
    sides: tuple[str, ...]
    cards: Mapping[str, Card]  # that each player holds
    story: tuple[str, ...]  # empty when the night is not known
    journeys: tuple[tuple[str, str, str], ...]  # for each place: its card at dusk, and at dawn

    def as_json(self) -> dict[str, object]:
        lists = {"dead": self.dead, "winners": self.winners, "reasons": self.reasons}
        return {"final": dict(self.final)} | {key: list(value) for key, value in lists.items()}

    def counts_as(self, player: str) -> str:
        """`Werewolf`, or `Werewolf (Doppelganger card)`."""
        role, face = (self.record.roles[role].name for role in (self.final[player], self.cards[player].face))
        return role if role == face else f"{role} ({face} card)"

    def voters(self, player: str) -> list[str]:
        return [voter for voter in self.record.players if self.record.votes[voter] == player]

    def announcement(self) -> Section:
        def naming(key: str, players: tuple[str, ...]) -> Say:
            return Say(key, seats=tuple(map(self.record.players.index, players)), many=len(players) > 1)

        return cues.announcement(
            "verdict",
            naming("verdict.dead", self.dead) if self.dead else Say("verdict.nobody-died"),
            *(Say(f"verdict.{side}") for side in self.sides or ("nobody-won",)),
            *([naming("verdict.winners", self.winners)] if self.winners else []),
        )


def every_announcement(players: int) -> Section:
    """All that a verdict could say, so that it can be made ready beforehand."""
    seats = tuple(range(players))
    naming = (Say(f"verdict.{key}", seats=seats, many=many) for key in ("dead", "winners") for many in (False, True))
    return cues.announcement("verdict", *naming, *(Say(f"verdict.{key}") for key in ("nobody-died", *_SIDES)))


def judge(record: Record) -> Verdict:
    """Raises RuleError if the record breaks a rule or cannot be true."""
    _check_votes(record)
    night = _night(record)
    cards = {player: night.card(player) if night else record.revealed[player] for player in record.players}
    artifacts = night.artifacts if night else record.artifacts

    final = {player: counts_as(card) for player, card in cards.items()}
    reasons = [
        f"{player} holds {record.the(card.face)}, which counts as {record.the(final[player])}."
        for player, card in cards.items()
        if final[player] != card.face
    ]
    for player in record.players:
        if role := ARTIFACTS.get(artifacts.get(player, "")):
            final[player] = role
            reasons.append(f"{player} has the {artifacts[player]}, and so counts as {record.the(role)}.")

    vote = Vote(record, final)
    rulings = dict.fromkeys((*(_rulings(night) if night else ()), *vote.rulings))
    reasons += [*vote.reasons, *(f"Tables differ on this, and we rule that {ruling}." for ruling in rulings)]
    story, journeys = (night.story, _journeys(night)) if night else ((), ())
    return Verdict(
        record, vote.final, tuple(vote.dead), tuple(vote.winners), tuple(reasons), tuple(vote.sides), cards,
        tuple(story), tuple(journeys),
    )  # fmt: skip


def _check_votes(record: Record) -> None:
    for player in record.players:
        if record.votes.get(player, player) == player:
            wrong = "votes for themselves" if player in record.votes else "has no vote"
            raise RuleError(f"{player} {wrong}: everyone points at one other player", about=("votes", player))


def _night(record: Record) -> Night | None:
    if record.dealt:
        deal = {**record.dealt, **dict(zip(CENTER, record.center, strict=False))}
        check_deck(record, deal, "is dealt to")
        night = Night(record, deal).play()
        check_outcome(night)
        return night
    check_deck(record, {player: card.face for player, card in record.revealed.items()}, "is turned up by")
    if any(record.night.values()):
        check_deck(record, {player: action.was for player, action in record.night.items()}, "is claimed by")
        return reconstruct(record)
    for player, card in record.revealed.items():
        if card.face in COPIERS and not card.became:
            raise RuleError(
                f"what did {player}'s {record.roles[card.face].name} become? Write `{card.face} as werewolf` or the "
                f"like, or `{card.face} as villager` if it never copied",
                about=("revealed", player),
            )
    return None


def _rulings(night: Night) -> Iterator[str]:
    yield from night.rulings
    for player in night.record.players:
        card = night.card(player)
        if card.face in COPIERS and not card.became:
            yield "a Doppelganger or Copycat card that never copied counts as a Villager"
        elif card.face == INVESTIGATOR and card.became and night.table.origin[player] != player:
            yield "what the Paranormal Investigator became travels with the card"


def _journeys(night: Night) -> Iterator[tuple[str, str, str]]:
    for place, origin in night.table.origin.items():
        at_dawn = (night.named(origin) or "?") + ("" if origin == place else f", from {origin}")
        yield place, night.named(place) or "?", at_dawn
