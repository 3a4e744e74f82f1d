"""Upgrading the answers of a room stored in format 1, which kept them in question order and without names.

This module goes through the same questions to name each answer. A question with a single choice was not asked, and so
has no stored answer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from narrator.engine.flow import Data
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine.game_state import VOTE
from narrator.games.one_night.model.effects import ARTIFACT, LOOK, SHIFT
from narrator.games.one_night.model.role import Role
from narrator.games.one_night.model.steps import CENTER, Step
from narrator.games.one_night.referee.record_checks import could_become
from narrator.games.one_night.scenes.flow import CARDS, VERDICT, VOTES
from narrator.games.one_night.scenes.player_questions import BECAME, CARD, WAS
from narrator.games.one_night.scenes.token_questions import OWN_ARTIFACT


def pending(deck: DeckData, players: Sequence[str], match: Data) -> Data:
    """Convert a format-1 match to the `pending` part of a saved game."""
    answers: dict[str, dict[str, str]] = {player: {} for player in players}

    def named(scene: str, player: str, values: list[str]) -> dict[str, str]:
        artifacts = any(given.get(OWN_ARTIFACT) for given in answers.values())
        return _AnswerNamer(deck, players, player, values).named(scene, artifacts)

    for scene in (VOTES, CARDS, VERDICT):
        for player, values in match["answers"][scene].items():
            answers[player] |= named(scene, player, values)
    drafts = {
        typist: {player: named(match["phase"], player, values) for player, values in own.items() if values}
        for typist, own in match["drafts"].items()
    }
    return {"scene": match["phase"], "lenient": True, "answers": answers, "drafts": drafts}


class _AnswerNamer:
    def __init__(self, deck: DeckData, players: Sequence[str], player: str, values: list[str]) -> None:
        self._deck, self._players, self._player = deck, players, player
        self._values: Iterator[str] = iter(values)
        self._named: dict[str, str] = {}

    def named(self, scene: str, any_artifacts: bool) -> dict[str, str]:
        with suppress(StopIteration):  # a draft ends early
            if scene == VOTES:
                self._take(VOTE)
            elif scene == CARDS:
                self._card()
            else:
                self._account(any_artifacts)
        return self._named

    def _take(self, name: str, choices: Sequence[str] = ()) -> str:
        self._named[name] = value = choices[0] if len(choices) == 1 else next(self._values)
        return value

    def _card(self) -> None:
        deck = self._deck
        face = deck.roles[self._take(CARD, list(set(deck.all_cards)))]
        if face.changes:
            self._take(BECAME, list(could_become(face, deck.roles, deck.all_cards)))
        self._take(OWN_ARTIFACT)

    def _account(self, any_artifacts: bool) -> None:
        deck = self._deck
        role: Role | None = deck.roles[self._take(WAS, list(set(deck.cards)))]
        copiers: list[str] = []
        while role and role.copies:
            copiers.append(role.id)
            self._take(f"copy-{len(copiers)}")
            seen = deck.roles[self._take(f"copy-{len(copiers)}-face", list(Counter(deck.all_cards) - Counter(copiers)))]
            role = seen if not seen.copies or (seen.mimics and not role.mimics) else None
        if role is None:
            return
        team, looked = role.team, list[str]()
        alone = role.creature and not role.dreams and deck.rules.get(team.lone_rule)
        for step in (*([team.lone_step] if alone and team.lone_step else []), *role.steps):
            if step.effect is SHIFT or (step.effect is ARTIFACT and any_artifacts):
                self._take(f"{step.verb}-1")
            elif step.effect is not ARTIFACT and not step.automatic:
                places = self._places(step, looked)
                looked = places if step.verb == LOOK.verb else looked
        for number in range(1, len(looked) + 1):
            if not self._take(f"saw-{number}"):
                break

    def _places(self, step: Step, seen: Sequence[str]) -> list[str]:
        if (implied := step.implied(self._player, seen)) is None:
            return []
        everywhere = (*self._players, *CENTER[: len(self._deck.all_cards) - len(self._players)])
        chosen, forms = list(implied), list(step.forms)
        while forms := [form for form in forms if len(form) > len(chosen)]:
            at = len(chosen)
            fitting = [p for p in everywhere if any(form[at].admits(p, self._player, self._players) for form in forms)]
            choices = [place for place in fitting if place not in chosen]
            if step.may_stop or at == len(implied):
                choices.append("")
            if not (place := self._take(f"{step.verb}-{at - len(implied) + 1}", choices)):
                break
            forms = [form for form in forms if form[at].admits(place, self._player, self._players)]
            chosen.append(place)
        return chosen[len(implied) :]
