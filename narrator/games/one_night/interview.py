"""The questions that build a record: what a verdict needs, and then each player's account of the night."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from narrator.engine.questions import Ask, Option, Question, numbered, seats
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.one_night.powers import CENTER, DIRECTIONS, PEEK, Form, Step, Target
from narrator.games.one_night.record import Action, Card, Record, card_at
from narrator.games.one_night.roles import ARTIFACTS, COPIERS, INVESTIGATOR, Role

_NONE = ""
_NOBODY = Option(_NONE, "Nobody", "0", ("none",))
_ALIASES = {INVESTIGATOR: ("pi",), "werewolf": ("wolf",)}
_PROMPTS = {
    "copy": "Which card did {} copy?",
    "peek": "Which card did {} look at as a lone wolf?",
    "look": "Which card did {} look at?",
    "swap": "Which card did {} swap?",
    "shield": "Whose card did {} shield?",
    "reveal": "Whose card did {} turn up?",
    "artifact": "Whose card did {} put an artifact on?",
    "tap": "Whom did {} tap?",
}


@dataclass(frozen=True)
class Interview:
    deck: OneNightDeck
    players: tuple[str, ...]

    def record(self, votes: Mapping[str, str], cards: Mapping[str, Card], artifacts: Mapping[str, str]) -> Record:
        deck = self.deck
        return Record(
            self.players,
            votes,
            revealed=cards,
            artifacts=artifacts,
            rules=deck.rules,
            roles=deck.roles,
            deck=deck.all_cards,
        )

    def outcome(self, ask: Ask) -> Record:
        """All that a verdict needs: two answers for each player, and a few more for cards that can change."""
        votes = {player: self.vote(ask, player) for player in self.players}
        cards: dict[str, Card] = {}
        for player in self.players:
            cards[player] = self.card(ask, player, [card.face for card in cards.values()])
        artifacts: dict[str, str] = {}
        for _ in range(self._most_artifacts):
            bare = [player for player in self.players if player not in artifacts]
            prompt = "Who else has an artifact?" if artifacts else "Who has an artifact?"
            if not (holder := ask(Question(prompt, (*seats(self.players, bare), _NOBODY)))):
                break
            artifacts[holder] = self._artifact(ask, holder, artifacts.values())
        return self.record(votes, cards, artifacts)

    @property
    def _most_artifacts(self) -> int:
        cards = self.deck.cards
        most = cards.count("curator") + cards.count("doppelganger") if "curator" in cards else 0
        return min(most, len(ARTIFACTS), len(self.players))

    def vote(self, ask: Ask, player: str) -> str:
        others = [other for other in self.players if other != player]
        return ask(Question(f"Whom did {player} point at?", seats(self.players, others)))

    def _roles(self, roles: Iterable[str]) -> tuple[Option, ...]:
        """Each role keeps one number all game, however many are left."""
        wanted = set(roles)
        order = dict.fromkeys((*(role.id for role in self.deck.present), "werewolf", "tanner", "villager"))
        options = numbered({role: self.deck.roles[role].name for role in order})
        return tuple(replace(o, aliases=_ALIASES.get(o.value, ())) for o in options if o.value in wanted)

    def card(self, ask: Ask, player: str, taken: Sequence[str] = ()) -> Card:
        left = Counter(self.deck.all_cards) - Counter(taken)
        face = ask(Question(f"Which card did {player} turn up?", self._roles(left)))
        changes = ["werewolf"] * self.deck.has_werewolf + ["tanner"] * any(role.tanner for role in self.deck.present)
        if face == INVESTIGATOR:
            became = ask(Question("What did the Paranormal Investigator end up as?", self._roles((face, *changes))))
            return Card(face, became)  # even unchanged, so that no account of the night can change it
        if face in COPIERS:
            could_be = {*self.deck.all_cards, "villager", *(changes if INVESTIGATOR in self.deck else ())}
            prompt = f"What did the {self.deck.roles[face].name} become? (Villager, if it never copied)"
            return Card(face, ask(Question(prompt, self._roles(could_be - set(COPIERS)))))
        return Card(face)

    def _artifact(self, ask: Ask, holder: str, taken: Iterable[str] = (), optional: bool = False) -> str:
        names = {artifact: artifact.title() for artifact in ARTIFACTS}
        options = [option for option in numbered(names) if option.value not in taken]
        none = [replace(_NOBODY, label="None")] * optional
        return ask(Question(f"Which artifact is on {holder}'s card?", (*options, *none)))

    def own_artifact(self, ask: Ask, player: str) -> str:
        return self._artifact(ask, player, optional=True) if self._most_artifacts else _NONE

    def night(self, ask: Ask, player: str, artifacts: Mapping[str, str]) -> Action:
        """One player's account. `artifacts` are those found at the end, so only their placing is asked."""
        was = ask(Question(f"Which card was {player} dealt?", self._roles(self.deck.cards)))
        role: Role | None = self.deck.roles[was]
        did: dict[str, tuple[str, ...]] = {}
        while role and role.id in COPIERS:
            did["copy"] = did.get("copy", ()) + self._places(ask, player, role.steps[0], ())
            others = (Counter(self.deck.all_cards) - Counter((was, role.id)[: len(did["copy"])])).keys()
            seen = ask(Question(f"Which role did {player} see there?", self._roles(others)))
            acts = seen not in COPIERS or (role.id, seen) == ("copycat", "doppelganger")
            role = self.deck.roles[seen] if acts else None

        lone = role and role.werewolf and role.id != "dream-wolf" and self.deck.rules.lone_wolf
        for step in (*([PEEK] if lone else []), *(role.steps if role else ())):
            if step.verb == "shift":
                ways = numbered({way: way.title() for way in DIRECTIONS})
                way = ask(
                    Question(f"Which way did {player} move the cards?", (*ways, replace(_NOBODY, label="Neither")))
                )
                did |= {"shift": (way,)} if way else {}
            elif step.verb == "artifact":
                holder = ask(
                    Question(_PROMPTS["artifact"].format(player), (*seats(self.players, [*artifacts]), _NOBODY))
                )
                did |= {"artifact": (holder,)} if holder else {}
            elif places := self._places(ask, player, step, did.get("look", ())):
                did[step.verb] = places
        artifact = artifacts[did["artifact"][0]] if "artifact" in did else None
        return Action(did, self._sights(ask, player, did.get("look", ())), artifact, was)

    def _sights(self, ask: Ask, player: str, places: Sequence[str]) -> tuple[str, ...]:
        """Every face, or none."""
        options = (*self._roles(self.deck.all_cards), replace(_NOBODY, label="Not saying"))
        faces = []
        for place in places:
            if not (face := ask(Question(f"What did {player} see on {card_at(place)}?", options))):
                return ()
            faces.append(face)
        return tuple(faces)

    def _places(self, ask: Ask, player: str, step: Step, seen: Sequence[str]) -> tuple[str, ...]:
        """Ask for one place after another, for as long as some form of the step goes on."""
        center = CENTER[: len(self.deck.all_cards) - len(self.players)]
        forms: list[Form] = [
            form for form in step.forms if form != (Target.SELF,) and (seen or Target.SEEN not in form)
        ]
        chosen: list[str] = []
        asked = False
        while longer := [form for form in forms if len(form) > len(chosen)]:
            targets = [form[len(chosen)] for form in longer]
            if implied := targets[0].implied(player, seen):
                chosen.append(implied)
                continue
            fitting = [
                place
                for place in (*self.players, *center)
                if place not in chosen and any(target.admits(place, player, self.players) for target in targets)
            ]
            options = [*seats(self.players, fitting)]
            options += [Option(p, card_at(p).capitalize(), f"c{p[-1]}", (p,)) for p in fitting if p in center]
            may_decline = not step.must or ("sentinel" in self.deck and Target.SELF in step.forms[0])
            if len(longer) < len(forms) or (may_decline and not asked):
                options.append(replace(_NOBODY, label="No more" if asked else "None"))
            prompt = "And which other card?" if asked else _PROMPTS[step.verb].format(player)
            if step.verb == "swap" and chosen and not asked:
                prompt = f"Which card did {player} swap {card_at(chosen[0], player, 'their own')} with?"
            if not (place := ask(Question(prompt, tuple(options)))):
                return tuple(chosen) if asked else ()
            forms = [form for form in longer if form[len(chosen)].admits(place, player, self.players)]
            chosen.append(place)
            asked = True
        return tuple(chosen)
