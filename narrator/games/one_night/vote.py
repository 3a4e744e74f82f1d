"""Who dies and who wins, once it is known what each player counts as."""

from collections import Counter
from collections.abc import Mapping

from narrator.games.one_night.record import Record
from narrator.games.one_night.roles import Role, Team
from narrator.text import counted, listed


class Vote:
    def __init__(self, record: Record, final: Mapping[str, str]) -> None:
        self._record = record
        self.final = dict(final)
        self.reasons: list[str] = []
        self.rulings: list[str] = []  # the open points of the rules that applied
        self.sides: list[str] = []  # that won, as the ends of their lines' keys
        self._curse()
        self.dead = self._deaths()
        self.winners = self._winners()

    def _role(self, player: str) -> Role:
        return self._record.roles[self.final[player]]

    def _who_is(self, role: str) -> list[str]:
        return [player for player in self._record.players if self.final[player] == role]

    def _curse(self) -> None:
        biters = [player for player in self._record.players if self._role(player).werewolf]
        born = len(biters)
        for number, biter in enumerate(biters):  # the list grows as the curse spreads
            if self.final[victim := self._record.votes[biter]] == "cursed":
                self.final[victim] = "werewolf"
                biters.append(victim)
                self.reasons.append(
                    f"{victim}, the Cursed, becomes a Werewolf because the werewolf {biter} points at them."
                )
                if number >= born:
                    self.rulings.append("a Cursed who has turned can turn another")

    def _deaths(self) -> list[str]:
        votes = self._record.votes
        safe = {votes[guard]: f"{guard}, the Bodyguard, protects {votes[guard]}" for guard in self._who_is("bodyguard")}
        safe |= {prince: f"{prince} is the Prince" for prince in self._who_is("prince")}
        tally = Counter(votes.values())
        for player in (player for player in self._record.players if player in safe and player in tally):
            self.reasons.append(
                f"{safe[player]}, so {player} cannot die: {counted(tally.pop(player), 'vote')} dropped."
            )

        most = max(tally.values(), default=0)
        dead = [player for player in self._record.players if tally[player] == most >= 2]
        if not dead:
            self.reasons.append("Nobody has two votes or more, so nobody dies.")
        else:
            how = f"dies with {most} votes" if len(dead) == 1 else f"tie with {most} votes each, and die"
            self.reasons.append(f"{listed(dead)} {how}.")

        voted_out = len(dead)
        for number, hunter in enumerate(dead):  # the list grows as shots chain
            if self.final[hunter] != "hunter" or (target := votes[hunter]) in dead:
                continue
            if target in safe:
                self.reasons.append(f"{hunter}, the Hunter, shoots at {target}, but {safe[target]}.")
                self.rulings.append("the Hunter cannot kill a player who cannot die")
            else:
                dead.append(target)
                self.reasons.append(f"{hunter}, the Hunter, shoots {target}, who dies too.")
                if number >= voted_out:
                    self.rulings.append("a Hunter who is shot shoots too")
        return [player for player in self._record.players if player in dead]

    def _win(self, side: str, players: list[str], reason: str) -> list[str]:
        if players:
            self.sides.append(side)
            self.reasons.append(reason)
        return players

    def _winners(self) -> list[str]:
        players = self._record.players
        pack = [player for player in players if self._role(player).werewolf]
        dead_wolves = [player for player in pack if player in self.dead]
        village = [player for player in players if self._role(player).team is Team.VILLAGE]
        wolves_team = [player for player in players if self._role(player).team is Team.WEREWOLVES]

        winners = self._tanners()
        tanner_died = bool(winners)
        if dead_wolves:
            died = (
                f"The werewolf {dead_wolves[0]}" if len(dead_wolves) == 1 else f"The werewolves {listed(dead_wolves)}"
            )
            winners += self._win("village", village, f"{died} died, so the village wins.")
            if not village:
                self.reasons.append(f"{died} died, so the werewolves lose, and no player is on the village's team.")
        elif pack and tanner_died:
            self.reasons.append("No werewolf died, so the village loses; a Tanner died, so the werewolves lose too.")
        elif pack:
            winners += self._win("werewolves", wolves_team, "No werewolf died, so the werewolves' team wins.")
        else:
            if self.dead:
                self.reasons.append("No player is a werewolf and yet someone died, so the village loses.")
            else:
                reason = "No player is a werewolf and nobody died, so the village wins."
                winners += self._win("village-at-peace", village, reason)
            winners += self._helpers(wolves_team, tanner_died)
        if not winners:
            self.reasons.append("Nobody wins.")
        return [player for player in players if player in winners]

    def _tanners(self) -> list[str]:
        tanners = [player for player in self._record.players if self._role(player).tanner]
        apprentices = self._who_is("apprentice-tanner")
        if not tanners:
            dead = [player for player in apprentices if player in self.dead]
            if dead:
                self.rulings.append("with no Tanner, the Apprentice Tanner's death has a Tanner's effect")
            return self._win(
                "apprentice", dead, f"No player is a Tanner, so dying wins for {listed(dead)}, the apprentice."
            )
        if not (dead := [player for player in tanners if player in self.dead]):
            return []
        self._win("tanner", dead, f"The Tanner wins by dying: {listed(dead)}.")
        return dead + self._win(
            "apprentice", apprentices, f"The Apprentice Tanner wins with them: {listed(apprentices)}."
        )

    def _helpers(self, helpers: list[str], tanner_died: bool) -> list[str]:
        """The Minion and his like, when no player is a werewolf."""
        by_rule = {
            "survives": [player for player in helpers if player not in self.dead],
            "another_dies": [player for player in helpers if set(self.dead) - {player}],
        }
        if tanner_died:
            if any(by_rule.values()):
                self.reasons.append(f"A Tanner died, so there is no win for {listed(helpers)} either.")
                self.rulings.append("a Tanner's death also beats a Minion or Squire who has no werewolf")
            return []
        rule = self._record.rules.lone_minion
        winners = by_rule.pop(rule)
        aim = "staying alive" if rule == "survives" else "another player's death"
        for player in helpers:
            outcome = f"wins by {aim}" if player in winners else f"could win only by {aim}, and loses"
            self.reasons.append(f"With no werewolf to serve, {player}, the {self._role(player).name}, {outcome}.")
        self.sides += ["helper"] if winners else []
        other_rule, other_winners = by_rule.popitem()
        if differ := [player for player in helpers if (player in winners) != (player in other_winners)]:
            changes = listed(f"{player} would {'lose' if player in winners else 'win'}" for player in differ)
            self.reasons.append(f"This is the setting lone_minion: {rule}. With lone_minion: {other_rule}, {changes}.")
        return winners
