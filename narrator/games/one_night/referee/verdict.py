"""The verdict on a record, with its reasons. It states only what follows from the record."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from narrator.engine.messages import Message, RoleName, RuleError, Value
from narrator.engine.reports import Block, Part
from narrator.games.one_night.boxes.teams import OWN, RECRUITS
from narrator.games.one_night.engine.game_state import decide
from narrator.games.one_night.engine.roles_at_dawn import Dawn
from narrator.games.one_night.model.effects import ARTIFACT, EFFECTS
from narrator.games.one_night.model.role import Aim
from narrator.games.one_night.referee.audit import Audit, audit
from narrator.games.one_night.referee.night_report import NightReport, report_night
from narrator.games.one_night.referee.record import GAME, Record
from narrator.games.one_night.referee.record_checks import (
    check_cards,
    check_changes,
    check_marks,
    check_seats,
    check_sights,
    check_votes,
)
from narrator.games.one_night.referee.record_writer import record_data


class UnsettledError(RuleError):
    """The record does not say what a card became."""


class Verdict:
    """The judgment of one record. Creating it raises RuleError if the record breaks a rule or cannot be true.

    A `lenient` verdict trusts the turned-up cards, and keeps other problems in `doubts` and `conflicts` instead of
    raising. It audits the night only when the audit is first used.
    """

    game = GAME

    def __init__(self, record: Record, lenient: bool = False) -> None:
        self.record, self.players = record, record.players
        self._lenient = lenient and len(record.revealed) == len(record.players)
        self.doubts: tuple[Message, ...] = ()  # problems with the cards that this verdict let pass
        check_votes(record)
        check_cards(record)
        check_marks(record)
        check_seats(record)
        try:
            check_changes(record)
        except RuleError as error:
            if not self._lenient:
                raise
            self.doubts = error.reasons
        if not self._lenient:
            _ = self._audited
        try:
            check_sights(record)
        except RuleError as error:  # a table that is waiting gets its verdict, and can take the answer back
            self.doubts = self.doubts or error.reasons

        self._assumed: list[Message] = []
        cards = {player: self._card(player) for player in self.players}
        self.faces = {player: face for player, (face, _) in cards.items()}
        self._counts_as = {player: role for player, (_, role) in cards.items()}
        given = (account.did[ARTIFACT.verb] for account in record.night.values() if ARTIFACT.verb in account.did)
        self.artifacts = {places[0]: places[1] for places in given} | dict(record.artifacts)
        self._marks, through = self._all_marks(), {player: self._through(player) for player in self.players}
        dawn = Dawn(
            self._counts_as, self.artifacts, self._marks, self._recruits(), through, record.drawn, record.answers
        )
        self._stages = decide(record.roles, record.rules, self._in_play, dawn, record.votes)
        at_dawn, tally, self.result = self._stages
        self.final = {player: at_dawn.role(player).id for player in self.players}  # the role that each counts as
        teams = {player: at_dawn.of[player].team for player in self.players}
        # Scores and JSON count all the roles that have goals of their own as one team.
        self.teams = {player: (OWN if team.aim is Aim.OWN else team).id for player, team in teams.items()}
        self.dead, self.winners = tally.dead, self.result.winners
        self.death_remarks = at_dawn.remarks | tally.remarks

    @cached_property
    def _audited(self) -> tuple[Audit | None, tuple[Message, ...]]:
        if not self.record.has_night:
            return None, ()
        try:
            return audit(self.record), ()
        except RuleError as error:
            if not self._lenient:
                raise
            return None, error.reasons

    @property
    def audit(self) -> Audit | None:
        return self._audited[0]

    @property
    def conflicts(self) -> tuple[Message, ...]:
        """The reasons why the accounts cannot all be true."""
        return self._audited[1]

    def _card(self, player: str) -> tuple[str, str]:
        """Return the face that a player holds, and the role that it counts as."""
        record, about = self.record, ("revealed", player)
        shown = record.revealed.get(player)
        if shown and (shown.became or not record.roles[shown.face].changes):
            return shown.face, shown.became or shown.face
        facts = self.audit and self.audit.facts
        face = shown.face if shown else facts and facts.at_dawn[player]
        if not face:
            raise RuleError(Message("refusal.card-unknown", player=player, untold=record.untold), about=("untold",))
        if counts_as := facts and facts.counts_as[player]:
            return face, counts_as
        which = {"player": player, "role": RoleName(face), "id": face}
        events = facts.events.values() if facts else ()
        one_changed = any(event.values.get("became") and event.values["dealt"] == face for event in events)
        if not shown or record.roles[face].copies or one_changed:
            key = "refusal.what-did-it-become" if record.roles[face].copies else "refusal.did-it-change"
            raise UnsettledError(Message(key, **which), about=about)
        if facts:  # the record has no `as` for this card, though the night could have changed it
            self._assumed.append(Message("note.taken-as-unchanged", **which))
        return face, face

    @cached_property
    def _in_play(self) -> set[str]:
        """The cards that are known to be in play.

        Of a stated center, only the teams of the later boxes are included, since hidden cards change no verdict.
        """
        record = self.record
        hidden = (card for card in record.center if record.roles[card].team.lines)
        return {*record.deck, *self.faces.values(), *hidden}

    def _through(self, player: str) -> str:
        """Return the copier who saw the face that a player's card counts as, if that can affect its team."""
        record, face = self.record, self.faces[player]
        shown, role = record.revealed.get(player), record.roles[self._counts_as[player]]
        if role.draw and role.draw.key not in record.drawn and any(option.joins for option in role.draw.options):
            self._assumed.append(Message("note.not-asked", player=player, role=role.name, key=role.draw.key))
        if not (role.answers and record.roles[face].copies):
            return ""
        return (shown and shown.via) or (self.audit and self.audit.facts.through[player]) or face

    def _all_marks(self) -> Mapping[str, str]:
        record = self.record
        if record.marks is not None:
            return record.marks
        by_card = any(record.roles[face].handles_marks for face in record.faces)
        if not by_card and not any(EFFECTS[verb].on_marks for verb in record.verbs):
            return {}
        found = self.audit.facts.marks if self.audit else dict.fromkeys(self.players)
        self._assume_or_refuse([player for player, mark in found.items() if mark is None], "marks", "marks")
        return {player: mark for player, mark in found.items() if mark}

    def _recruits(self) -> Sequence[str]:
        record = self.record
        if record.recruits is not None:
            return record.recruits
        by_draw = any(step.effect.recruits for option in record.drawn.values() for step in option.steps)
        is_in_play = by_draw or any(record.roles[face].recruits for face in record.faces)
        # A recruiter may be an unseen card.
        may_lie_unseen = bool(record.drawn and record.has_night and not record.cards)
        if not is_in_play and not may_lie_unseen:
            return ()
        found = self.audit.facts.recruited if self.audit else dict.fromkeys(self.players)
        if is_in_play:
            self._assume_or_refuse(
                [player for player, recruited in found.items() if recruited is None], "recruits", RECRUITS
            )
        elif None in found.values():
            self._assumed.append(Message("note.no-recruits", key=RECRUITS))
        return [player for player, recruited in found.items() if recruited]

    def _assume_or_refuse(self, unknown: list[str], what: str, key: str) -> None:
        """Handle players whose marks or recruiting are unknown.

        If the record has only turned-up cards, assume that there were none and say so. If it has a night, which should
        have settled them, refuse it.
        """
        if unknown and self.audit:
            raise RuleError(Message(f"refusal.{what}-unknown", key=key), about=("night",))
        if unknown:
            self._assumed.append(Message(f"note.no-{what}", key=key))

    def title(self, player: str) -> Value:
        """Name the player's final role, together with their card's face if that differs."""
        role, face = RoleName(self.final[player]), RoleName(self.faces[player])
        return role if role == face else Message("verdict.changed-card", role=role, face=face)

    def voters(self, player: str) -> list[str]:
        return [voter for voter in self.players if self.record.votes[voter] == player]

    @cached_property
    def reasons(self) -> list[Message]:
        reasons = []
        for player, face in self.faces.items():
            if (role := self._counts_as[player]) != face:
                reasons.append(Message("reason.counts-as", player=player, face=RoleName(face), role=RoleName(role)))
        rulings = dict.fromkeys((*self._night_rulings(), *(r for stage in self._stages for r in stage.rulings)))
        reasons += [self.result.worded(reason) for stage in self._stages for reason in stage.reasons]
        reasons += [Message("reason.ruling", ruling=Message(f"ruling.{ruling}")) for ruling in rulings]
        return [*reasons, *self._assumed] + [Message("note.doubt", why=why) for why in self.doubts]

    def _night_rulings(self) -> Iterator[str]:
        if not self.audit:
            return
        facts = self.audit.facts
        yield from (event.values["ruling"] for event in facts.events.values() if event.kind == "ruling")
        for player, face in self.faces.items():
            role, origin = self.record.roles[face], facts.origins[player]
            if role.copies and origin and origin not in self.players:
                yield "never-copied"
            elif not role.copies and self._counts_as[player] != face and origin not in (None, player):
                yield "change-travels"

    @cached_property
    def night_report(self) -> NightReport:
        """The report on the night, which is empty if the night is not known."""
        return report_night(self.record, self.audit) if self.audit else NightReport()

    def parts(self) -> list[Part]:
        return [Part(player, role, self.teams[player]) for player, role in self.final.items()]

    def summary(self) -> list[Block]:
        """Report who died, who won and why."""
        rows: list[tuple[Value, ...]] = [
            tuple(Message(f"column.{c}") for c in ("player", "counts-as", "result", "votes"))
        ]
        for seat, player in enumerate(self.players, 1):
            result = Message("verdict.wins" if player in self.winners else "verdict.loses")
            result = Message("verdict.and-dead", result=result) if player in self.dead else result
            voters = self.voters(player)
            votes = Message("verdict.votes", count=len(voters), voters=voters) if voters else 0
            rows.append((Message("seat", number=seat, player=player), self.title(player), result, votes))
        totals = [Message("verdict.the-dead", players=self.dead), Message("verdict.the-winners", players=self.winners)]
        return [Block(rows=rows), Block(Message("heading.why"), self.reasons), Block(lines=totals)]

    def night(self) -> list[Block]:
        if self.conflicts:
            return [Block(Message("heading.conflicts"), [Message("full-stop", text=why) for why in self.conflicts])]
        if not self.audit:
            return []
        lines = [*self.night_report.story, *self.night_report.notes] or [Message("story.nobody-woke")]
        columns = tuple(Message(f"column.{column}") for column in ("place", "dealt", "at-dawn"))
        return [
            Block(Message("heading.the-night"), lines),
            Block(Message("heading.the-cards"), rows=[columns, *self.night_report.journeys]),
        ]

    def report(self) -> list[Block]:
        return [*self.summary(), *self.night()]

    def public_report(self) -> list[Block]:
        return self.report()

    def as_json(self) -> dict[str, object]:
        notes = [*(Message("note.conflict", why=why) for why in self.conflicts), *self.night_report.notes]
        outcome: dict[str, object] = {"final": self.final, "teams": self.teams, "dead": self.dead}
        outcome |= {"winners": self.winners, "reasons": self.reasons}
        return outcome | ({"notes": notes} if notes else {})

    def as_record(self) -> dict[str, object]:
        return record_data(self.record)
