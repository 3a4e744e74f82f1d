"""A deck as data: the cards, which everyone knows, and the instructions that have been drawn for them."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

from narrator.engine.flow import Data
from narrator.engine.roles import OpenRule, Rules, built_in
from narrator.games.base import ExtraCard, Extras
from narrator.games.one_night.boxes import ARTIFACTS, ARTIFACTS_KEY, MARKS, USUAL_ARTIFACTS
from narrator.games.one_night.boxes.teams import OPEN_RULES
from narrator.games.one_night.engine import draws
from narrator.games.one_night.engine.call_order import Call, calls_for
from narrator.games.one_night.engine.draws import Drawn
from narrator.games.one_night.engine.game_state import GameState
from narrator.games.one_night.engine.goals import creature_teams, line_prefix
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.model.cards_in_play import CardsInPlay, plain_extra, reserve_of
from narrator.games.one_night.model.effects import ARTIFACT
from narrator.games.one_night.model.role import Draw, Option, Role, Roles, Team
from narrator.games.one_night.model.steps import CENTER_CARDS, EffectTraits, Target
from narrator.games.one_night.model.tokens import CLARITY, Charm, Token

DUSK = "dusk"  # the theme of a night that begins with marks


class DeckData:
    """The cards, rules and draws of one game. `OneNightDeck`, in `game.py`, offers it to the rest of the program."""

    def __init__(
        self,
        cards: tuple[str, ...],
        rules: Rules,
        roles: Roles,
        extras: Extras | None = None,
        drawn: Drawn | None = None,
        told: Mapping[str, str] | None = None,
        unspoken: Collection[str] = (),
    ) -> None:
        """Build a deck whose shuffled cards are `cards`.

        `told` holds the answers, by call, that an audio file announces because it cannot ask for them.
        `unspoken` holds the keys of the lines whose instructions are never drawn.
        """
        self.cards, self.rules, self._undrawn_roles, self.extras = cards, rules, roles, dict(extras or {})
        self.drawn, self.told, self._unspoken = drawn or {}, told or {}, unspoken
        self.roles = draws.all_with_instructions(roles, self.drawn)
        self.bringer = next((roles[card] for card in cards if roles[card].extra), None)
        self.plain_extra, self.reserve = plain_extra(roles, cards), reserve_of(roles, cards)
        chosen = self.extras.get(self.bringer.extra.key) if self.bringer and self.bringer.extra else None
        self.extra = str(chosen) if chosen else self.plain_extra
        self.all_cards = (*cards, *filter(None, (self.extra, self.reserve)))
        self.artifacts = tuple(self.extras.get(ARTIFACTS_KEY, USUAL_ARTIFACTS))
        self._setups: dict[tuple[str, ...], NightSetup] = {}  # by the players, since working out the calls is slow

    # What follows from the cards

    @property
    def players(self) -> int:
        return len(self.cards) - CENTER_CARDS

    @cached_property
    def acting_cards(self) -> tuple[str, ...]:
        """The cards that a player could act as.

        These include the extra center card if a role could copy it, either in the center or after it has been moved to
        a player.
        """
        roles = [role for role in self._undrawn_roles.values() if role.id in self.cards]
        before_a_mimic = roles[: max((at for at, role in enumerate(roles) if role.mimics), default=0)]
        leaves_early = any(
            step.effect.moves and Target.CENTER in step.targets for r in before_a_mimic for step in r.drawn_steps
        )
        is_copied = leaves_early or any(role.copies and not role.mimics for role in roles)
        return (*self.cards, self.extra) if self.extra and is_copied else self.cards

    @cached_property
    def present(self) -> list[Role]:
        """The roles that a player could act as, each once, in wake order."""
        return [role for role in self.roles.values() if role.id in self.acting_cards]

    @cached_property
    def in_play(self) -> list[Role]:
        """The roles that a player could hold at dawn, each once, in wake order."""
        return [role for role in self.roles.values() if role.id in self.all_cards]

    @cached_property
    def effects(self) -> list[EffectTraits]:
        return list(dict.fromkeys(step.effect for role in self.present for step in (*role.pack_steps, *role.steps)))

    @cached_property
    def marks(self) -> list[Token]:
        """The marks that a player could hold."""
        given = {CLARITY, *(mark for role in self.present for mark in role.marks)}
        return [mark for mark in MARKS.values() if mark in given and any(role.handles_marks for role in self.present)]

    @cached_property
    def artifacts_given(self) -> list[Token]:
        return [ARTIFACTS[artifact] for artifact in self.artifacts] if ARTIFACT in self.effects else []

    @cached_property
    def charms(self) -> set[Charm]:
        return {token.charm for token in (*self.marks, *self.artifacts_given) if token.charm}

    @cached_property
    def possible_roles(self) -> list[Role]:
        """The roles that a player could count as at dawn: those of the cards, then those that an artifact makes."""
        made = (built_in(self.roles, token.makes) for token in self.artifacts_given if token.makes)
        return [*self.in_play, *(role for role in made if role.id not in self.all_cards)]

    @cached_property
    def enemy_teams(self) -> list[Team]:
        """The teams of creatures that the village is told to look for."""
        return creature_teams(self.roles, [role.id for role in self.possible_roles])

    @property
    def lines(self) -> str:
        """The prefix of the keys of the lines that teach a game against this deck's creatures."""
        return line_prefix(self.enemy_teams)

    @cached_property
    def themes(self) -> list[str]:
        """The themes whose wordings suit this deck, the most fitting first."""
        has_dusk = any(call.wakes_everyone for call in self.calls)
        return [DUSK] * has_dusk + [team.id for team in self.enemy_teams if len(self.enemy_teams) == 1]

    @property
    def may_be_epic(self) -> bool:
        """Whether several teams have creatures, so that the game could be an epic battle."""
        return len({role.team.id for role in self.possible_roles if role.creature}) > 1

    @property
    def has_rivals(self) -> bool:
        return any(role.rival == other.kind for role in self.in_play if role.rival for other in self.in_play)

    @cached_property
    def calls(self) -> list[Call]:
        return calls_for(self.roles, self.acting_cards, self.drawn)

    @cached_property
    def cards_in_play(self) -> CardsInPlay:
        return CardsInPlay(self.roles, self.all_cards, extra=self.extra)

    def setup(self, players: Sequence[str], untold: Sequence[str] = ()) -> NightSetup:
        if (seated := tuple(players)) not in self._setups:
            setup = NightSetup.of(seated, self.rules, self.cards_in_play, self.extra is not None, self.drawn)
            self._setups[seated] = setup._replace(artifacts=self.artifacts)
        return self._setups[seated]._replace(untold=frozenset(untold))

    # Draws and answers

    @cached_property
    def possible_draws(self) -> dict[str, Draw]:
        return draws.draws_for(self._undrawn_roles, self.all_cards, self.rules)

    @property
    def numbers_seats(self) -> bool:
        """Whether some draw could need the players to know their seats' numbers."""
        return any(option.numbered for draw in self.possible_draws.values() for option in draw.options)

    def options(self, key: str) -> list[Option]:
        draw = self.possible_draws[key]
        suitable = draws.options_for(draw, self.roles, self.all_cards, self.players)
        return [option for option in suitable if draw.line(option) not in self._unspoken]

    def spoken_by(self, has_line: Callable[[str], bool]) -> "DeckData":
        """Return this deck without the instructions that would break into a user's voice or language."""
        unspoken = {key for draw in self.possible_draws.values() for key in draws.unspoken(draw, has_line)}
        return (
            DeckData(self.cards, self.rules, self._undrawn_roles, self.extras, unspoken=unspoken) if unspoken else self
        )

    def with_drawn(self, drawn: Drawn, told: Mapping[str, str] | None = None) -> "DeckData":
        if not (drawn or told or self.drawn):
            return self
        return DeckData(self.cards, self.rules, self._undrawn_roles, self.extras, drawn, told, self._unspoken)

    def drawing(self, seed: int, for_a_file: bool = False) -> "DeckData":
        """Return this deck with the draws for a seed. An audio file cannot ask, so its answers are drawn too."""
        drawn = draws.make_draws(self._suited_draws, seed, self.players, asking=not for_a_file)
        deck = self.with_drawn(drawn)
        if not for_a_file:
            return deck
        told = {call.name: deck.any_answer(call, random.Random(f"{seed} {call.name}")) for call in deck.asking}
        return self.with_drawn(drawn, told)

    @cached_property
    def _suited_draws(self) -> list[Draw]:
        return [draw._replace(options=tuple(self.options(key))) for key, draw in self.possible_draws.items()]

    def draws(self) -> Data:
        return draws.as_data(self.drawn)

    @cached_property
    def sample(self) -> "DeckData":
        """This deck, with sample draws that are good enough for an estimate if none have been made yet."""
        if self.drawn:
            return self
        return self.with_drawn({key: self.options(key)[0] for key, d in self.possible_draws.items() if d.one_in == 1})

    @property
    def asking(self) -> list[Call]:
        """The calls that ask a question whose answer is not fixed in advance."""
        return [call for call in self.calls if call.role.answers and call.name not in self.told]

    def _likely_answers(self, call: Call) -> list[str]:
        """List a call's answers, repeating the likelier ones. A player who names a team names another card's team."""
        role = call.role
        if role.draw:
            return list(role.answers)
        others = [self.roles[card].team.id for card in self.all_cards if card != role.id]
        return [team if team in role.answers else role.team.id for team in others] or [role.team.id]

    def answers_to(self, call: Call) -> list[str]:
        return [answer for answer in call.role.answers if answer in (*self._likely_answers(call), call.role.team.id)]

    def any_answer(self, call: Call, chance: random.Random) -> str:
        """Pick a plausible answer to a call at random. Every answer can come up, so none proves that it was given."""
        likely = self._likely_answers(call)
        return chance.choice([*likely, *(answer for answer in self.answers_to(call) if answer not in likely)])

    # What a role set can choose

    def extra_cards(self) -> list[ExtraCard]:
        if not (bringer := self.bringer) or not bringer.extra or not self.extra:
            return []
        kin = tuple(role.id for role in self.roles.values() if role.creature and role.team.id == bringer.team.id)
        return [ExtraCard(bringer.extra.key, bringer.name, self.extra, kin)]

    def idle_extras(self) -> list[str]:
        """List the keys of the role set's extra settings that have no effect with these cards."""
        return [key for key in self.extras if not (self.artifacts_given if key == ARTIFACTS_KEY else self.extra)]

    def open_rules(self) -> list[OpenRule]:
        """List the settings on which tables differ and that matter to this deck, each with the roles it affects."""
        bearing = [(role.team.lone_rule, role) for role in self.present if role.creature and not role.dreams]
        bearing += [(role.team.helper_rule, role) for role in self.in_play if not role.creature]
        return [
            rule._replace(roles=roles)
            for rule in OPEN_RULES
            if (roles := tuple(role.name for key, role in bearing if key == rule.setting.key))
        ]

    # Playing

    def start(self, players: Sequence[str], chance: random.Random) -> GameState:
        """Deal a game for the engine to play, making any draws that are missing."""
        deck = self if self.drawn or not self.possible_draws else self.drawing(chance.getrandbits(32))
        answers = {call.name: deck.any_answer(call, chance) for call in deck.asking}
        return GameState.dealt(deck.setup(players), self.cards, self.all_cards[len(self.cards) :], answers, chance)
