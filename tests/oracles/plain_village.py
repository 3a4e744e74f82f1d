"""A second reading of Village's rules. `Game(seed)` plays a random legal game: see its `record` and `answer()`."""

import random
from collections import Counter
from contextlib import suppress

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lea", "Max", "Nia"]
WOLVES = ["werewolf", "white-werewolf"]
TELLERS = ["fortune-teller", "incompetent-fortune-teller"]
BASE = ["villager", "madman", "knight", "medium", *TELLERS]
CLASSICS = ["witch", "hunter", "cupid", "thief", "little-girl", "mason", "lycan", "elder", "village-idiot", "cursed"]
CLASSICS += ["wild-child", "tanner"]
ROLES = {*WOLVES, *BASE, *CLASSICS}
TEAMS = {"werewolf": "werewolves", "madman": "werewolves", "tanner": "tanner", "white-werewolf": "white-werewolf"}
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
    """The game is won, or the record stops here."""


class Game:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.players = NAMES[: self.random.randint(4, 14)]
        self.record = {"game": "village", "players": self.players, "days": []}
        self.deal()
        self.choose_rules()
        self.alive = list(self.players)
        self.dead, self.lovers, self.learned = [], [], {}
        self.winner = self.sheriff = self.model = self.spared = None
        self.potions, self.elder_hurt, self.last_guard, self.attack_nights = {"heal", "poison"}, False, {}, 0
        with suppress(Over):
            self.play()

    def chance(self, odds):
        return self.random.random() < odds

    def pick(self, options, odds=0.9):
        return self.random.choice(options) if options and self.chance(odds) else None

    def living(self, *roles):
        return [player for player in self.alive if self.role[player] in roles]

    def others(self, player):
        return [other for other in self.alive if other != player]

    def team(self, player):
        return TEAMS.get(self.role[player], "village")

    def camp(self, player):
        return "werewolves" if self.role[player] in [*WOLVES, "lycan"] else "village"

    def crossed(self):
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
        pool = BASE + self.random.sample(BASE, 2) + [role for role in CLASSICS if role not in [*cards, "thief"]]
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
        rules["wolves_win"] = "last" if self.cards.count("knight") < 2 and self.chance(0.4) else "parity"
        rules["random_white"] &= rules["first_day_divination"]
        rules["seer_sees_role"] &= not rules["random_white"] and TELLERS[1] not in self.cards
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
        if chosen in self.living("village-idiot") and not self.spared:
            self.spared, chosen = chosen, None
        self.settle({chosen} - {None}, executed=chosen)
        return chosen

    def vote(self, day, key, candidates):
        """Hold one ballot, and give those with the most votes, or nobody if it does not stand."""
        voters = self.others(self.spared)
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
        for thief in self.living("thief"):
            if card := self.pick([1, 2], 0.8):
                taken[thief] = f"spare-{card}"
            elif set(self.spare) <= set(WOLVES):
                card = 1
                if self.chance(0.5):
                    taken[thief] = "spare-1"
            if card:
                self.role[thief] = self.spare[card - 1]
        for cupid in self.living("cupid"):
            if self.chance(0.95):
                self.lovers = choices[cupid] = self.random.sample(self.players, 2)
        for child in self.living("wild-child"):
            if model := self.pick(self.others(child)):
                self.model = choices[child] = model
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
        if executed:
            for medium in self.living("medium"):
                self.learned.setdefault(medium, []).append({"about": executed, "camp": self.camp(executed)})
        self.divine(choices)
        return self.attack(choices)

    def divine(self, choices, white=False):
        for teller in self.living(*TELLERS):
            real = self.role[teller] == "fortune-teller"
            options = [other for other in self.others(teller) if not (white and real) or self.camp(other) == "village"]
            if target := self.pick(options):
                choices[teller] = target
                entry = {"about": target, "camp": self.camp(target) if real else "village"}
                if self.rules["seer_sees_role"]:
                    entry["role"] = "werewolf" if self.role[target] == "lycan" else self.role[target]
                self.learned.setdefault(teller, []).append(entry)

    def attack(self, choices):
        """Play the pack, the Knights and the Witch, and give those who die at dawn."""
        self.attack_nights += 1
        pack, wanted, victims = self.living(*WOLVES), [], set()
        for wolf in pack:
            if target := self.pick([player for player in self.alive if player not in pack]):
                choices[wolf] = target
                wanted.append(target)
        attacked = max(wanted, key=wanted.count, default=None)  # on a tie, max keeps the earliest seat's
        for white in self.living("white-werewolf"):
            if self.attack_nights % 2 == 0 and (target := self.pick(self.living("werewolf"), 0.6)):
                choices[white] = {"attack": choices[white], "kill": target} if white in choices else {"kill": target}
                victims.add(target)
        guards = {}
        for knight in self.living("knight"):
            options = self.alive if self.rules["self_guard"] else self.others(knight)
            last = self.last_guard.get(knight)
            if last == knight or not self.rules["guard_twice"]:
                options = [player for player in options if player != last]
            if target := attacked if attacked in options and self.chance(0.2) else self.pick(options):
                guards[knight] = choices[knight] = target
        self.last_guard = guards
        saved = attacked in guards.values()
        for witch in self.living("witch"):
            used = {}
            if attacked and "heal" in self.potions and self.chance(0.35):
                used["heal"] = saved = True
            options = [player for player in self.others(witch) if player != attacked]
            if "poison" in self.potions and (target := self.pick(options, 0.35)):
                used["poison"] = target
                victims.add(target)
            if used:
                choices[witch] = used
                self.potions -= set(used)
        if attacked and not saved:
            if self.role[attacked] == "cursed":
                self.role[attacked] = "werewolf"
            elif self.role[attacked] == "elder" and not self.elder_hurt:
                self.elder_hurt = True
            else:
                victims.add(attacked)
        return victims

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
        for hunter in [player for player in fallen if self.role[player] == "hunter"]:
            if self.alive:
                self.may_stop(0.08)
                target = self.record.setdefault("shots", {})[hunter] = self.random.choice(self.alive)
                fallen = kill({target})
        if self.model in fallen:
            for child in self.living("wild-child"):
                self.role[child] = "werewolf"
        self.count_win(executed)
        if self.sheriff in fallen:
            self.may_stop(0.08)
            heir = self.record.setdefault("heirs", {})[self.sheriff] = self.random.choice(self.alive)
            self.sheriff = heir

    def count_win(self, executed=None):
        pack, white = self.living(*WOLVES), self.living("white-werewolf")
        couple = bool(self.crossed()) and set(self.lovers) <= set(self.alive)
        if self.rules["wolves_win"] == "parity":
            overrun = 2 * len(pack) >= len(self.alive)
        else:
            overrun = self.alive == self.living(*WOLVES, "madman")
        endings = {
            "tanner": executed and self.role[executed] == "tanner",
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
