"""A second reading of Village's rules, which shares no code with the product.

`Game(seed)` plays a random legal game. Its `record` is what a host would write down, and `answer()` is the verdict that
`narrator.judge` should give for it.

To add a role, add a line to ROLES. If its ability is new, also play that ability in `Game`. To add a house rule, add it
to DEFAULTS, and read it from `self.rules` where it applies.
"""

import random
from collections import Counter
from contextlib import suppress
from typing import NamedTuple


class Role(NamedTuple):
    ability: str = ""
    team: str = "village"
    common: bool = False  # a deck may have a second card of it


NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lea", "Max", "Nia"]
ROLES = {
    "werewolf": Role("attack", "werewolves"),
    "white-werewolf": Role("betray", "white-werewolf"),
    "villager": Role(common=True),
    "madman": Role(team="werewolves", common=True),
    "knight": Role("guard", common=True),
    "medium": Role("hear", common=True),
    "fortune-teller": Role("divine", common=True),
    "incompetent-fortune-teller": Role("divine blindly", common=True),
    "witch": Role("potions"),
    "hunter": Role("shoot"),
    "cupid": Role("make lovers"),
    "thief": Role("take"),
    "little-girl": Role(),
    "mason": Role(),
    "lycan": Role("seem a werewolf"),
    "elder": Role("survive an attack"),
    "village-idiot": Role("survive a vote"),
    "cursed": Role("turn when attacked"),
    "wild-child": Role("choose a model"),
    "tanner": Role(team="tanner"),
}
PACK = ("attack", "betray")  # the abilities of the werewolves
WOLVES = [name for name, role in ROLES.items() if role.ability in PACK]
COMMON = [name for name, role in ROLES.items() if role.common]
RARE = [name for name in ROLES if name not in WOLVES + COMMON]
DEFAULTS = {
    "first_day_divination": True,
    "random_white": False,
    "madman_knows_wolves": False,
    "first_night_kill": False,
    "reveal_roles": False,
    "sheriff": False,
    "guard_twice": True,
    "self_guard": False,
    "seer_sees_role": False,
    "wolves_win": "parity",
}


class Over(Exception):
    """Raised when the game is won, or to make a record that stops before the end."""


class Game:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.players = NAMES[: self.random.randint(4, 14)]
        self.record = {"game": "village", "players": self.players, "days": []}
        self.deal()
        self.choose_rules()
        self.alive = list(self.players)
        self.dead, self.lovers, self.learned = [], [], {}
        self.winner = self.sheriff = None
        self.models, self.spared, self.hurt, self.spent = {}, [], [], set()
        self.last_guard, self.attack_nights = {}, 0
        self.untold = {}  # the old role of each player who has become a Werewolf since the last night began
        self.gone, self.is_latest = [], self.chance(0.7)  # a record with no `rulings` has the first edition's
        if self.is_latest:
            self.record["rulings"] = 2
        with suppress(Over):
            self.play()

    def chance(self, odds):
        return self.random.random() < odds

    def pick(self, options, odds=0.9):
        return self.random.choice(options) if options and self.chance(odds) else None

    def ability(self, player):
        return ROLES[self.role[player]].ability

    def living(self, *abilities):
        return [player for player in self.alive if self.ability(player) in abilities]

    def others(self, player):
        return [other for other in self.alive if other != player]

    def team(self, player):
        return ROLES[self.role[player]].team

    def camp(self, player):
        return "werewolves" if self.ability(player) in [*PACK, "seem a werewolf"] else "village"

    def crossed(self):
        if self.is_latest and set(self.lovers) & set(self.gone):
            return []
        return self.lovers if len({self.team(lover) for lover in self.lovers}) == 2 else []

    def may_stop(self, odds):
        if self.chance(odds):
            raise Over

    def deal(self):
        seats = len(self.players)
        cards = ["werewolf"] * self.random.randint(1, min(4, (seats - 1) // 2))
        if self.chance(0.35):
            cards[0] = "white-werewolf"
        cards += [role for role in ("thief", "cupid", "hunter", "witch") if self.chance(0.4)][: seats - len(cards)]
        size = seats + 2 * ("thief" in cards)
        pool = COMMON + self.random.sample(COMMON, 2) + [role for role in RARE if role not in [*cards, "thief"]]
        for role in self.random.sample(pool, len(pool)):
            more = [role] * (self.random.randint(2, 3) if role == "mason" else 1)
            if len(cards) + len(more) <= size:
                cards += more
        self.random.shuffle(cards)
        while not set(cards[:seats]) & set(WOLVES):
            self.random.shuffle(cards)
        self.cards, self.spare = cards, cards[seats:]
        self.role = dict(zip(self.players, cards, strict=False))
        self.record["dealt"] = dict(self.role)
        if self.spare:
            self.record["spare"] = self.spare

    def choose_rules(self):
        rules = {key: value != self.chance(0.35) for key, value in DEFAULTS.items()}
        abilities = [ROLES[card].ability for card in self.cards]
        rules["wolves_win"] = "last" if abilities.count("guard") < 2 and self.chance(0.4) else "parity"
        rules["random_white"] &= rules["first_day_divination"]
        rules["seer_sees_role"] &= not rules["random_white"] and "divine blindly" not in abilities
        self.rules = rules
        self.record["rules"] = {key: value for key, value in rules.items() if value != DEFAULTS[key]}

    def play(self):
        self.first_night()
        if self.rules["sheriff"]:
            self.may_stop(0.03)
            self.sheriff = self.record["sheriff"] = self.random.choice(self.alive)
        while True:
            self.may_stop(0.02)
            day = {}
            self.record["days"].append(day)
            if self.chance(0.06):
                self.go_home(day)
            executed = self.execute(day)
            self.may_stop(0.02)
            day["night"] = {}
            self.settle(self.night(day["night"], executed))

    def go_home(self, day):
        gone = self.random.sample(self.alive, self.random.choice([1, 1, 2]))
        day["left"] = [player for player in self.alive if player in gone]
        self.alive = [player for player in self.alive if player not in gone]
        self.dead += day["left"]
        self.gone += gone
        if self.is_latest:
            self.role |= {player: role for player, role in self.untold.items() if player in gone}
        self.count_win()

    def execute(self, day):
        if self.chance(0.15):
            chosen = self.pick(self.alive, 0.8)
            day["executed"] = chosen or "nobody"
        else:
            if self.chance(0.15):
                day["open"] = True
            top = self.vote(day, "votes", self.alive)
            if len(top) > 1:
                top = self.vote(day, "runoff", top)
            chosen = top[0] if len(top) == 1 else None
        if chosen in self.living("survive a vote") and chosen not in self.spared:
            self.spared, chosen = [*self.spared, chosen], None
        self.settle({chosen} - {None}, executed=chosen)
        return chosen

    def vote(self, day, key, candidates):
        """Hold one ballot, and return the players with the most votes, or an empty list if too few voted."""
        voters = [player for player in self.alive if player not in self.spared]
        keen = 0.5 if self.chance(0.15) else 0.92
        votes, totals, cast = {}, Counter(), 0
        for voter in voters:
            barred = self.lovers if voter in self.lovers and not day.get("open") else [voter]
            if target := self.pick([player for player in candidates if player not in barred], keen):
                votes[voter] = target
                totals[target] += 2 if voter == self.sheriff else 1
                cast += 1
            elif self.chance(0.6):
                votes[voter] = "skip"
        day[key] = votes
        if 2 * cast <= len(voters):
            return []
        return [player for player in candidates if totals[player] == max(totals.values())]

    def first_night(self):
        choices = self.record["first_night"] = {}
        taken = {}
        for thief in self.living("take"):
            if card := self.pick([1, 2], 0.8):
                taken[thief] = f"spare-{card}"
            elif set(self.spare) <= set(WOLVES):
                card = 1
                if self.chance(0.5):
                    taken[thief] = "spare-1"
            if card:
                self.role[thief] = self.spare[card - 1]
        for cupid in self.living("make lovers"):
            if self.chance(0.95):
                self.lovers = choices[cupid] = self.random.sample(self.players, 2)
        for child in self.living("choose a model"):
            if model := self.pick(self.others(child)):
                self.models[child] = choices[child] = model
        if self.rules["first_day_divination"]:
            self.divine(choices, white=self.rules["random_white"])
        victims = self.attack(choices) if self.rules["first_night_kill"] else set()
        for player, card in self.record["dealt"].items():
            if card == "thief" and player in choices:
                choices[player] = {"take": taken.get(player, "spare-1"), "then": choices[player]}
            elif player in taken:
                choices[player] = taken[player]
        self.settle(victims)

    def night(self, choices, executed):
        self.untold = {}
        if executed:
            for medium in self.living("hear"):
                self.learned.setdefault(medium, []).append({"about": executed, "camp": self.camp(executed)})
        self.divine(choices)
        return self.attack(choices)

    def divine(self, choices, white=False):
        for teller in self.living("divine", "divine blindly"):
            real = self.ability(teller) == "divine"
            options = [other for other in self.others(teller) if not (white and real) or self.camp(other) == "village"]
            if target := self.pick(options):
                choices[teller] = target
                entry = {"about": target, "camp": self.camp(target) if real else "village"}
                if self.rules["seer_sees_role"]:
                    entry["role"] = "werewolf" if self.ability(target) == "seem a werewolf" else self.role[target]
                self.learned.setdefault(teller, []).append(entry)

    def attack(self, choices):
        """Play the pack, the Knights and the Witch, and return the players who die at dawn."""
        self.attack_nights += 1
        pack, wanted, victims = self.living(*PACK), [], set()
        for wolf in pack:
            if target := self.pick([player for player in self.alive if player not in pack]):
                choices[wolf] = target
                wanted.append(target)
        attacked = max(wanted, key=wanted.count, default=None)  # on a tie, max keeps the earliest seat's
        for white in self.living("betray"):
            if self.attack_nights % 2 == 0 and (target := self.pick(self.living("attack"), 0.6)):
                choices[white] = {"attack": choices[white], "kill": target} if white in choices else {"kill": target}
                victims.add(target)
        guards = {}
        for knight in self.living("guard"):
            options = self.alive if self.rules["self_guard"] else self.others(knight)
            last = self.last_guard.get(knight)
            if last == knight or not self.rules["guard_twice"]:
                options = [player for player in options if player != last]
            if target := attacked if attacked in options and self.chance(0.2) else self.pick(options):
                guards[knight] = choices[knight] = target
        self.last_guard = guards
        saved = attacked in guards.values()
        for witch in self.living("potions"):
            used = {}
            if attacked and (witch, "heal") not in self.spent and self.chance(0.35):
                used["heal"] = saved = True
            options = [player for player in self.others(witch) if player != attacked]
            if (witch, "poison") not in self.spent and (target := self.pick(options, 0.35)):
                used["poison"] = target
                victims.add(target)
            if used:
                choices[witch] = used
                self.spent |= {(witch, potion) for potion in used}
        if attacked and not saved:
            if self.ability(attacked) == "turn when attacked":
                grieves = attacked in self.lovers and victims & set(self.lovers) - {attacked}
                if self.is_latest or not grieves:
                    self.turn(attacked)
            elif self.ability(attacked) == "survive an attack" and attacked not in self.hurt:
                self.hurt.append(attacked)
            else:
                victims.add(attacked)
        return victims

    def turn(self, player):
        self.untold[player], self.role[player] = self.role[player], "werewolf"

    def settle(self, victims, executed=None):
        """Kill the victims, and play out what follows: lovers, the shot, the Wild Child, a win, the heir."""
        before, earlier = self.alive, self.dead

        def kill(players):
            if players & set(self.lovers):
                players = players | set(self.lovers)
            self.alive = [player for player in self.alive if player not in players]
            fallen = [player for player in before if player not in self.alive]
            self.dead = earlier + fallen
            return fallen

        fallen = kill(victims)
        for hunter in [player for player in fallen if self.ability(player) == "shoot"]:
            if self.alive:
                self.may_stop(0.08)
                target = self.record.setdefault("shots", {})[hunter] = self.random.choice(self.alive)
                fallen = kill({target})
        for child in self.living("choose a model"):
            if self.models.get(child) in fallen:
                self.turn(child)
        self.count_win(executed)
        if self.sheriff in fallen:
            self.may_stop(0.08)
            heir = self.record.setdefault("heirs", {})[self.sheriff] = self.random.choice(self.alive)
            self.sheriff = heir

    def count_win(self, executed=None):
        pack, white = self.living(*PACK), self.living("betray")
        couple = bool(self.crossed()) and set(self.lovers) <= set(self.alive)
        if self.rules["wolves_win"] == "parity":
            overrun = 2 * len(pack) >= len(self.alive)
        else:
            overrun = all(self.team(player) == "werewolves" for player in self.alive)
        endings = {
            "tanner": executed and self.team(executed) == "tanner",
            "nobody": not self.alive,
            "lovers": couple and len(self.alive) == 2,
            "white-werewolf": white == self.alive,
            "village": not pack,
            "werewolves": overrun and not white and not couple,
        }
        self.winner = next((winner for winner, holds in endings.items() if holds), None)
        if self.winner:
            raise Over

    def answer(self):
        barred = [] if self.winner == "tanner" else self.crossed()
        winners = [player for player in self.players if self.team(player) == self.winner and player not in barred]
        if self.winner == "lovers":
            winners = self.alive
        return {"dead": self.dead, "winner": self.winner, "winners": winners, "learned": self.learned}
