"""Random legal games with the base game, Daybreak, the Copycat and the first bonus roles.

This module has its own small reading of the night, which the one in `plain_night.py` is checked against.
"""

import random

WOLVES = ("werewolf", "alpha-wolf", "mystic-wolf", "dream-wolf")
ORDER = (
    "copycat", "sentinel", "doppelganger", "werewolf", "alpha-wolf", "mystic-wolf", "thing", "seer", "apprentice-seer",
    "paranormal-investigator", "robber", "witch", "troublemaker", "village-idiot", "drunk", "squire", "beholder",
    "revealer", "curator",
)  # fmt: skip
LATE = ("werewolf", "squire", "beholder", "revealer", "curator")  # a Doppelganger does not act as these roles at once
BOX = [
    *ORDER, "werewolf", "dream-wolf", "minion", "apprentice-tanner", "mason", "mason", "aura-seer", "insomniac",
    "villager", "villager", "tanner", "hunter", "bodyguard", "cursed", "prince",
]  # fmt: skip
ARTIFACTS = {"claw": "werewolf", "brand": "villager", "cudgel": "tanner", "void": None, "mask": None, "shroud": None}


class RandomBasicGame:
    """One random game. `cards` is the table at dawn, and `night` holds the players' accounts."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.players = [f"P{seat}" for seat in range(chance.randint(3, 10))]
        self.deck = chance.sample(BOX, len(self.players) + 3)
        self.deck += [chance.choice(["werewolf", "werewolf", "dream-wolf"])] * ("alpha-wolf" in self.deck)
        self.center = [f"center-{n + 1}" for n in range(len(self.deck) - len(self.players))]
        self.cards = {place: {"face": face} for place, face in zip(self.players + self.center, self.deck, strict=True)}
        self.own = dict(self.cards)
        self.acting = dict(zip(self.players, self.deck, strict=False))
        self.night = {player: {} for player in self.players}
        self.shields, self.artifacts, self.copied = set(), {}, {}
        for role in ORDER:
            for player in [
                p for p in self.players if self.acting[p] == role and (p not in self.copied or role in LATE)
            ]:
                self.act(player, role)
        self.votes = {player: chance.choice([p for p in self.players[:4] if p != player]) for player in self.players}

    def swap(self, player, first, second, written):
        self.cards[first], self.cards[second] = self.cards[second], self.cards[first]
        self.night[player]["swap"] = self.chance.choice([[first, second], [second, first], *written])

    def look(self, player, places):
        self.night[player]["look"] = places
        if self.chance.random() < 0.5:
            self.night[player]["saw"] = [self.cards[place]["face"] for place in places]

    def act(self, player, role):
        chance, action = self.chance, self.night[player]
        free = [p for p in self.players if p not in self.shields]
        others = [p for p in free if p != player]
        other, middle = chance.choice(others or [None]), chance.choice(self.center)
        pack = [p for p in self.players if self.acting[p] in WOLVES]
        if role in ("copycat", "doppelganger"):
            self.copy(player, middle if role == "copycat" else other)
        elif role == "alpha-wolf":
            if prey := [p for p in others if p not in ([self.copied[player]] if player in self.copied else pack)]:
                self.swap(player, "center-4", victim := chance.choice(prey), [victim])
        elif role == "drunk":
            if player in free:
                self.swap(player, player, middle, [middle])
        elif chance.random() < 0.15 or other is None:
            return
        elif role == "sentinel":
            self.shields.add(action.setdefault("shield", other))
        elif role == "werewolf" and pack == [player]:
            action["peek"] = middle
        elif role in ("mystic-wolf", "seer", "apprentice-seer"):
            seen = {"mystic-wolf": [other], "apprentice-seer": [middle]}
            self.look(player, seen.get(role) or chance.choice([[other], chance.sample(self.center, 2)]))
        elif role == "paranormal-investigator":
            places = []
            for place in chance.sample(others, min(2, len(others))):
                places.append(place)
                if (face := self.cards[place]["face"]) in (*WOLVES, "tanner"):
                    self.own[player]["as"] = "tanner" if face == "tanner" else "werewolf"
                    break
            self.look(player, places)
        elif role == "robber" and player in free:
            self.swap(player, player, other, [other])
        elif role == "witch":
            self.look(player, [middle])
            self.swap(player, middle, anyone := chance.choice(free), [anyone])
        elif role == "troublemaker" and len(others) > 1:
            self.swap(player, *chance.sample(others, 2), [])
        elif role == "village-idiot":
            action["shift"] = chance.choice(["clockwise", "counterclockwise"])
            step = 1 if action["shift"] == "clockwise" else -1
            self.cards |= {others[(n + step) % len(others)]: self.cards[p] for n, p in enumerate(others)}
        elif role in ("squire", "beholder"):
            watched = WOLVES if role == "squire" else ("seer", "apprentice-seer")
            if thumbs := [p for p in others if self.acting[p] in watched]:
                self.look(player, thumbs)
        elif role == "revealer":
            action["reveal"] = other
        elif role == "curator" and (bare := [p for p in free if p not in self.artifacts]):
            action["artifact"] = {
                chance.choice(bare): chance.choice([a for a in ARTIFACTS if a not in self.artifacts.values()])
            }
            self.artifacts |= action["artifact"]

    def copy(self, player, place):
        card, action = self.cards[place], self.night[player]
        action["copy"] = [action["copy"], place] if "copy" in action else place
        self.own[player]["as"] = card.get("as", card["face"])
        self.acting[player] = None if card["face"] == "copycat" else card["face"]
        if place in self.players:
            self.copied[player] = place
            if self.acting[player] in ORDER and self.acting[player] not in LATE:
                self.act(player, self.acting[player])

    def counts_as(self, player):
        card = self.cards[player]
        role = card.get("as", card["face"])
        return "villager" if role in ("copycat", "doppelganger") else role

    def final(self):
        """Return each player's role before the vote, which can still turn a Cursed."""
        return {p: ARTIFACTS.get(self.artifacts.get(p)) or self.counts_as(p) for p in self.players}

    def record(self, *parts):
        def shown(player):
            face = self.cards[player]["face"]
            return face if face == self.counts_as(player) else f"{face} as {self.counts_as(player)}"

        known = {
            "dealt": dict(zip(self.players, self.deck, strict=False)),
            "center": self.deck[len(self.players) :],
            "night": self.night,
            "revealed": {player: shown(player) for player in self.players},
            "artifacts": self.artifacts,
            "deck": sorted(self.deck),
        }
        return {"players": self.players, "votes": self.votes, "rules": {"lone_wolf": True}} | {
            p: known[p] for p in parts
        }
