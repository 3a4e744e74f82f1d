"""What one player knows. A view is built from nothing, so a secret is in it only if it was put there."""

from collections.abc import Mapping
from dataclasses import dataclass

from narrator.games.village.game import Game, Phase, Picks
from narrator.games.village.roles import MADMAN, MEDIUM, ORDINALS, ROLES, TELLER, VILLAGE, WEREWOLF, WEREWOLVES, face
from narrator.text import listed

_PROMPTS = {
    "attack": "Choose a player to attack.",
    "guard": "Choose a player to guard.",
    "divine": "Choose a player to divine.",
    "": "Choose any player. It does nothing.",
}


@dataclass(frozen=True)
class Finding:
    about: str
    camp: str

    def __str__(self) -> str:
        return f"{self.about} {'is a Werewolf' if self.camp == WEREWOLVES else 'reads as village'}."


@dataclass(frozen=True)
class View:
    player: str
    role: str  # the card that they were shown
    number: int  # under which they are called, or 0
    werewolves: tuple[str, ...]  # if they know them
    learned: tuple[Finding, ...]
    tonight: Finding | None
    task: str
    choices: tuple[str, ...]
    picked: bool
    pick: str | None
    pack_picks: Mapping[str, str]  # the other Werewolves' choices tonight

    @property
    def pack_news(self) -> list[str]:
        return [f"{wolf} chose {target}." for wolf, target in self.pack_picks.items()]

    @property
    def prompt(self) -> str:
        return _PROMPTS[self.task]

    def knowledge(self, called: bool = False) -> list[str]:
        """What stands under the player's card. `called` adds the number that they answer to."""
        role = ROLES[self.role]
        lines = [role.summary, f"You win with the {role.team}."]
        if called and self.number:
            lines.append(f"Wake when the {ORDINALS[self.number - 1].upper()} {role.name} is called.")
        if others := [wolf for wolf in self.werewolves if wolf != self.player]:
            lines.append(f"{'Your pack' if self.role == WEREWOLF else 'Werewolves'}: {listed(others)}.")
        elif self.role == WEREWOLF:
            lines.append("You are the only Werewolf.")
        return lines + [str(finding) for finding in self.learned]


def _camp(game: Game, player: str) -> str:
    return WEREWOLVES if game.dealt[player] == WEREWOLF else VILLAGE


def _finding(game: Game, player: str, picks: Picks, executed: str | None) -> Finding | None:
    role = game.dealt[player]
    if role == MEDIUM and executed:
        return Finding(executed, _camp(game, executed))
    if face(role) == TELLER and (target := picks.get(player)):
        return Finding(target, _camp(game, target) if role == TELLER else VILLAGE)
    return None


def learned(game: Game, player: str) -> list[Finding]:
    """From the nights that are over."""
    found = [_finding(game, player, game.first_night, None)]
    for day in game.days:
        if day.executed == player or day.night is None:
            break
        found.append(_finding(game, player, day.night, day.executed))
        if day.killed == player:
            break
    return [finding for finding in found if finding]


def view(game: Game, player: str) -> View:
    role, task = face(game.dealt[player]), game.task(player)
    awake = game.at_night and player in game.living
    knows_wolves = role == WEREWOLF or (role == MADMAN and game.rules.madman_knows_wolves)
    executed = game.days[-1].executed if game.phase is Phase.NIGHT else None
    pack = [wolf for wolf in game.werewolves if wolf != player] if awake and task == "attack" else []
    return View(
        player=player,
        role=role,
        number=game.numbers.get(player, 0),
        werewolves=tuple(game.werewolves) if knows_wolves else (),
        learned=tuple(learned(game, player)),
        tonight=_finding(game, player, game.picks, executed) if awake else None,
        task=task if awake else "",
        choices=tuple(game.choices(player)),
        picked=player in game.picks,
        pick=game.picks.get(player),
        pack_picks={wolf: target for wolf in pack if (target := game.picks.get(wolf))},
    )
