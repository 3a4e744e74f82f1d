"""The game itself: a game and an action give the next game."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from narrator.errors import RuleError
from narrator.games.village.roles import (
    INCOMPETENT,
    KNIGHT,
    ROLES,
    TELLER,
    VILLAGE,
    WEREWOLF,
    WEREWOLVES,
    Rules,
    VillageDeck,
    face,
)
from narrator.text import listed

Picks = Mapping[str, str | None]  # whom each player chose; None is a skip


class Phase(StrEnum):
    FIRST_NIGHT = "first-night"
    VOTE = "vote"
    RUNOFF = "runoff"
    NIGHT = "night"
    OVER = "over"


@dataclass(frozen=True)
class Pick:
    """A vote, or a choice at night. A player with no power makes one too, and it does nothing."""

    player: str
    target: str | None


@dataclass(frozen=True)
class Close:
    """Ends the phase. Whoever has not picked skips."""


@dataclass(frozen=True)
class Day:
    votes: Picks
    runoff: Picks | None = None
    executed: str | None = None
    night: Picks | None = None  # None until the night is over
    attacked: str | None = None
    killed: str | None = None


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]
    dealt: Mapping[str, str]
    rules: Rules
    phase: Phase
    numbers: Mapping[str, int] = field(default_factory=dict)  # that tell the holders of one card apart, when called
    first_night: Picks = field(default_factory=dict)
    days: tuple[Day, ...] = ()
    picks: Picks = field(default_factory=dict)  # so far, in this phase

    @property
    def deck(self) -> VillageDeck:
        return VillageDeck(tuple(sorted(self.dealt.values())), self.rules)

    @property
    def dead(self) -> list[str]:
        """In order of death."""
        return [player for day in self.days for player in (day.executed, day.killed) if player]

    @property
    def living(self) -> list[str]:
        dead = self.dead
        return [player for player in self.players if player not in dead]

    @property
    def werewolves(self) -> list[str]:
        return [player for player in self.players if self.dealt[player] == WEREWOLF]

    @property
    def at_night(self) -> bool:
        return self.phase in (Phase.FIRST_NIGHT, Phase.NIGHT)

    @property
    def day(self) -> int:
        """From 1. A night has the number of the day before it."""
        return len(self.days) + (self.phase is Phase.VOTE)

    @property
    def tied(self) -> list[str]:
        return leaders(self.days[-1].votes, self.living) if self.phase is Phase.RUNOFF else []

    @property
    def winner(self) -> str | None:
        living = self.living
        werewolves = sum(self.dealt[player] == WEREWOLF for player in living)
        return VILLAGE if not werewolves else WEREWOLVES if 2 * werewolves >= len(living) else None

    @property
    def winners(self) -> list[str]:
        winner = self.winner
        return [player for player in self.players if ROLES[self.dealt[player]].team == winner]

    def seats(self, players: Sequence[str]) -> tuple[int, ...]:
        return tuple(map(self.players.index, players))

    def task(self, player: str) -> str:
        """What this player's pick does tonight; nothing, for a dummy pick."""
        task = ROLES[self.dealt[player]].task
        return task if self.phase is Phase.NIGHT or (self.phase is Phase.FIRST_NIGHT and task == "divine") else ""

    def choices(self, player: str) -> list[str]:
        """Whom this player may pick now."""
        living = self.living
        if player not in living or self.phase is Phase.OVER:
            return []
        barred = self.werewolves if self.task(player) == "attack" else [player]
        return [other for other in self.tied or living if other not in barred]


def leaders(votes: Picks, living: Sequence[str]) -> list[str]:
    """Who has the most votes, if the vote stands."""
    tally = Counter(target for target in votes.values() if target)
    if 2 * tally.total() <= len(living):
        return []
    return [player for player in living if tally[player] == max(tally.values())]


def begin(players: Sequence[str], dealt: Mapping[str, str], rules: Rules) -> Game:
    first = Phase.FIRST_NIGHT if VillageDeck(tuple(dealt.values()), rules).divines_first else Phase.VOTE
    return Game(tuple(players), {player: dealt[player] for player in players}, rules, first)


def deal(
    deck: VillageDeck, players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None
) -> Game:
    """Deal at random, or take the real cards that the players hold. Those do not say who is incompetent."""
    cards = dict(held or zip(players, chance.sample(list(deck.faces.elements()), len(players)), strict=True))
    holders = {role: [player for player in players if cards[player] == role] for role in deck.faces}
    cards |= dict.fromkeys(chance.sample(holders.get(TELLER, []), deck.cards.count(INCOMPETENT)), INCOMPETENT)
    numbers: dict[str, int] = {}
    for role in dict.fromkeys(call.role for call in deck.calls() if call.number):
        numbers |= {player: n for n, player in enumerate(chance.sample(holders[role], len(holders[role])), 1)}
    game = replace(begin(players, cards, deck.rules), numbers=numbers)
    if deck.rules.random_white:
        whites = {teller: chance.choice(whites_for(game, teller)) for teller in holders.get(TELLER, [])}
        game = replace(game, first_night=whites)
    return game


def whites_for(game: Game, teller: str) -> list[str]:
    """Whom random white may name."""
    barred = [teller] if game.dealt[teller] == INCOMPETENT else [teller, *game.werewolves]
    return [player for player in game.players if player not in barred]


def act(game: Game, action: Pick | Close) -> Game:
    """Raises RuleError for an action that the rules forbid."""
    if game.phase is Phase.OVER:
        raise RuleError("the game is already over")
    if isinstance(action, Pick):
        _check(game, action)
        return replace(game, picks={**game.picks, action.player: action.target})
    return _close(game)


def _check(game: Game, pick: Pick) -> None:
    player, target = pick.player, pick.target
    if player not in game.living:
        raise RuleError(f"{player} is dead, and cannot {'act' if game.at_night else 'vote'}")
    if game.at_night and face(game.dealt[player]) == TELLER and game.picks.get(player):
        raise RuleError(f"{player} has already divined tonight")
    if target is None or target in game.choices(player):
        return
    verb = game.task(player) or ("choose" if game.at_night else "vote for")
    if target == player:
        raise RuleError(f"{player} cannot {verb} themselves: choose another living player")
    if target not in game.living:
        raise RuleError(f"{player} cannot {verb} {target}, who is dead")
    if game.tied:
        raise RuleError(f"{player} cannot vote for {target}: the runoff is between {listed(game.tied)}")
    raise RuleError(f"{player} cannot attack {target}, who is a Werewolf too")


def _close(game: Game) -> Game:
    living = game.living
    real = {player: game.picks[player] for player in living if game.picks.get(player) and game.task(player)}
    if game.phase is Phase.FIRST_NIGHT:
        return replace(game, first_night=real, phase=Phase.VOTE, picks={})
    if game.phase is Phase.NIGHT:
        attacks = Counter(real[wolf] for wolf in game.werewolves if wolf in real)
        attacked = max(attacks, key=attacks.__getitem__, default=None)  # of equals, the earliest seat's comes first
        guarded = [target for player, target in real.items() if game.dealt[player] == KNIGHT]
        night = replace(game.days[-1], night=real, attacked=attacked, killed=None if attacked in guarded else attacked)
        return _then(game, (*game.days[:-1], night), Phase.VOTE)

    votes = {player: game.picks.get(player) for player in living}
    top = leaders(votes, living)
    executed = top[0] if len(top) == 1 else None
    if game.phase is Phase.RUNOFF:
        return _then(game, (*game.days[:-1], replace(game.days[-1], runoff=votes, executed=executed)), Phase.NIGHT)
    return _then(game, (*game.days, Day(votes, executed=executed)), Phase.RUNOFF if len(top) > 1 else Phase.NIGHT)


def _then(game: Game, days: tuple[Day, ...], phase: Phase) -> Game:
    game = replace(game, days=days, phase=phase, picks={})
    return replace(game, phase=Phase.OVER) if game.winner else game
