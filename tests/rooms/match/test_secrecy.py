"""What a phone is sent does not change when the other players' secrets do.

Each test plays one game twice through the real routes, with the same public course and different secrets, and compares
every message that one phone gets, in order: its socket's, and the answers to its own requests.
"""

import random
import secrets
from collections import Counter
from contextlib import closing, contextmanager
from itertools import count

import pytest

from narrator import games
from narrator.rooms.common import limits
from narrator.wording import built_in
from tests.rooms.going_round import Round
from tests.rooms.local_server import NAMES, LocalServer
from tests.support.examples import examples

ROLES = ["werewolf", "madman", "fortune-teller", "incompetent-fortune-teller", "knight", "medium", "villager"]
CARDS = [*ROLES, "werewolf", "villager", "villager"]  # those of village-10


class WatchedRoom:
    """A room, and everything that the server has sent to one of its phones."""

    def __init__(self, table, watched):
        server = table.server
        self.table, self.server, self.watched = table, server, watched
        self.socket = server.socket(watched)
        self.sent = self.socket.received
        server.client.event_hooks["response"] = [self._keep]

    def _keep(self, response):
        if response.request.headers["authorization"] == f"Bearer {self.server.tokens[self.watched]}":
            self.sent.append(response.json())

    @property
    def view(self):
        return next(message["view"] for message in reversed(self.sent) if "view" in message)

    @property
    def session(self):
        return self.server.room.match.session

    def do(self, player, action, /, **details):
        self.server.do(player, action, **details)
        self.server.run_tasks()

    def choose(self, player, value, lean_first=False):
        name = self.session.question(player).name
        if lean_first:
            self.do(player, "lean", name=name, value=value)
        self.do(player, "answer", **{"for": player}, name=name, value=value)

    def play_until_phase(self, phase):
        self.play_until(lambda: self.view["phase"] == phase)

    def play_until(self, condition):
        """Let time pass a second at a time, so that a phase that ended early would show in the messages' clocks."""
        for _ in range(1000):
            if condition():
                return
            self.server.play(1)
            self.socket.send("here")
        raise AssertionError(f"the game stayed in {self.view['phase']}")


@pytest.fixture
def room(tmp_path, monkeypatch):
    """Return a context manager for a WatchedRoom, whose number and audio addresses are the same every time."""
    folders = count()
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 3600)  # heartbeats go by the real clock

    @contextmanager
    def room(players, watched, preset, with_phones=None):
        keys = count()
        monkeypatch.setattr(secrets, "randbelow", lambda _: 0)
        monkeypatch.setattr(secrets, "token_hex", lambda _: f"{next(keys):024x}")
        with closing(LocalServer(tmp_path / str(next(folders)))) as server:
            table = Round(server, players, players if with_phones is None else with_phones, preset)
            yield WatchedRoom(table, watched)

    return room


def test_the_answers_to_a_phones_requests_are_watched_too(room):
    with room(NAMES[:5], "Ben", "starter-5") as watched:
        assert watched.server.get("Ben").json() in watched.sent
        assert watched.server.send("Ben", "start").json() in watched.sent


def rig(monkeypatch, dealt):
    """Make the next game of Village deal these cards."""
    faces = [role.removeprefix("incompetent-") for role in dealt.values()]
    incompetent = [player for player, role in dealt.items() if role.startswith("incompetent")]

    class Rigged(random.Random):
        def sample(self, population, k):
            if sorted(population) == sorted(faces):
                return faces
            return incompetent if k == 1 and incompetent[0] in population else super().sample(population, k)

        def getrandbits(self, k):
            return 7 if k == 32 else super().getrandbits(k)

    monkeypatch.setattr(random, "SystemRandom", Rigged)


def title(role):
    """Return the name on this role's card. An incompetent player is not told that they are."""
    return built_in.english().roles[role.removeprefix("incompetent-")].bare[0]


def sample(roles, *first):
    """Return as many of these roles as this run tries, beginning with those in `first`."""
    return list(dict.fromkeys((*first, *roles)))[: examples(len(set(roles)))]


def twin_deals(chance, me, role):
    """Return two different deals, in both of which `me` holds this role and, as a werewolf, has the same pack."""
    rest = CARDS.copy()
    rest.remove(role)
    fixed = {me: role}
    if role == "werewolf":
        rest.remove(role)
        fixed[chance.choice([name for name in NAMES if name != me])] = role

    def deal():
        cards = iter(chance.sample(rest, len(rest)))
        return {name: fixed.get(name) or next(cards) for name in NAMES}

    first = deal()
    while (second := deal()) == first:
        pass
    return first, second


@pytest.mark.parametrize("me", ["Ada", "Eli"], ids=["the Game Master", "a player"])
@pytest.mark.sampled
@pytest.mark.parametrize("role", sample(ROLES, "fortune-teller"))
def test_village(room, monkeypatch, role, me):
    chance = random.Random(f"{role} {me}")
    deals = twin_deals(chance, me, role)
    innocent = [name for name in NAMES if name != me and all(dealt[name] != "werewolf" for dealt in deals)]
    divined, executed, victim = chance.sample(innocent, 3)

    def play(dealt):
        def night(living, attacked):
            watched.play_until_phase("night")
            wolves = [player for player in living if dealt[player] == "werewolf"]
            for player in living:
                if attacked and player in wolves:
                    target = attacked
                elif player == me:
                    target = divined
                elif chance.random() < 0.3:
                    continue
                else:
                    target = chance.choice([other for other in living if other not in (player, attacked)])
                watched.choose(player, target, lean_first=True)

        def vote(living, choice):
            watched.play_until_phase("vote")
            for player in living:
                target = choice(player)
                watched.choose(player, "skip" if target == player else target)

        rig(monkeypatch, dealt)
        with room(NAMES, me, "village-10") as watched:
            watched.do("Ada", "start")
            assert watched.view["me"]["title"] == title(role)
            for player in NAMES:
                watched.do(player, "ready")
            night(NAMES, None)
            vote(NAMES, lambda player: executed)
            living = [player for player in NAMES if player != executed]
            watched.play_until_phase("dusk")
            for player in living:
                watched.do(player, "ready")
            night(living, victim)
            living.remove(victim)
            # A ballot is secret until it closes, and this one waits for its last voter.
            vote(living[:-1], lambda player: divined if player == me else chance.choice(living))
            assert [player["name"] for player in watched.view["players"] if not player["alive"]] == [
                name for name in NAMES if name in (executed, victim)
            ]
            return watched.sent

    first, second = (play(dealt) for dealt in deals)
    assert len(first) > 30
    assert first == second


TWENTY = [*NAMES, *(f"{name} 2" for name in NAMES)]
EVERY_ROLE = [role for role in games.get("village").roles if role != "villager"] + ["mason"]
PLAIN = ("little-girl", "medium", "fortune-teller", "madman")  # these may die without changing the game
PACK = ("werewolf", "white-werewolf", "wolf-cub")
STAGED = ("thief", "cupid", "wild-child", *PACK, "knight", "witch", "mason", *PLAIN)
KNOWN_TO = {role: [other for other in PACK if other != role] for role in (*PACK, "minion")} | {"mason": ["mason"]}


@pytest.mark.sampled
@pytest.mark.parametrize("role", sample(EVERY_ROLE, "werewolf", "witch"))
@pytest.mark.slow
def test_village_with_every_role_in_every_round(room, monkeypatch, role):
    """In one game the Thief takes a card and the Witch spends her healing; in the other the Knight saves the victim."""
    chance, (me, victim, executed, *others) = random.Random(role), TWENTY[4:] + TWENTY[:4]
    plain = [each for each in PLAIN if each != role and (role, each) != ("apprentice-seer", "fortune-teller")]
    roles = [each for each in EVERY_ROLE if each != "bear-tamer" or each == role]  # a growl depends on the seats
    in_play = sorted(roles, key=lambda each: each not in (role, *STAGED))[: len(TWENTY)]  # as many as fit

    def deal(twin):
        fixed = {me: role, victim: plain[0], executed: plain[1 + twin]} | dict(
            zip(others, KNOWN_TO.get(role, ()), strict=False)
        )
        fixed |= {others[-1]: "knight"} if role == "bear-tamer" else {}  # his other neighbor
        rest = list((Counter(in_play) - Counter(fixed.values())).elements())
        cards = iter(chance.sample(rest, len(rest)))
        return {name: fixed.get(name) or next(cards) for name in TWENTY} | {
            "spare-1": "villager",
            "spare-2": "villager",
        }

    def play(twin):
        dealt = deal(twin)
        heals = twin == 0 or role in ("witch", "knight")
        lovers = chance.sample(others, 2) if role != "cupid" else others[-2:]
        real = {
            ("thief", "spare"): "spare-1" if twin == 0 or role == "thief" else "skip",
            ("cupid", "0"): lovers[0],
            ("cupid", "second"): lovers[1],
            ("wild-child", "0"): victim,
            ("werewolf", "0"): victim,
            ("white-werewolf", "0"): victim,
            ("wolf-cub", "0"): victim,
            ("knight", "0"): executed if heals else victim,
            ("witch", "who"): victim if heals else "skip",
            ("witch", "late"): "skip",
        }

        def night(first):
            watched.play_until_phase("night")
            while watched.view["phase"] == "night":
                step = watched.view["step"]
                for player in TWENTY:
                    while question := watched.session.question(player):
                        value = real.get((dealt[player], question.name.split("-")[-1])) if first else None
                        acts = dealt[player] in (*PACK, "witch", "pied-piper") or player == me
                        listed = [choice.value for choice in question.shown]
                        if value is None and player == me:
                            value = "skip" if "skip" in listed else victim if victim in listed else listed[0]
                            value = value if first or role not in KNOWN_TO or role in ("mason", "minion") else None
                        elif value is None and not acts and chance.random() < 0.5:
                            value = chance.choice(listed)
                        if value is None:
                            break
                        watched.choose(player, value, lean_first=True)
                watched.play_until(lambda step=step: watched.view["step"] != step)

        rig(monkeypatch, dealt)
        with room(TWENTY, me, "classic-20") as watched:
            watched.do("Ada", "cards", cards=[*in_play, "villager", "villager"])
            watched.do("Ada", "settings", changes={"rules": {"reveal_roles": False}, "discussion": "0"})
            watched.do("Ada", "start")
            assert watched.view["me"]["title"] == {"Knight": "Doctor", "Fortune Teller": "Seer"}.get(
                title(role), title(role)
            )
            watched.do("Ada", "go-on")
            night(first=True)
            watched.play_until_phase("vote")
            for player in TWENTY:
                watched.choose(player, "skip" if player == executed else executed)
            watched.play_until_phase("dusk")
            watched.do("Ada", "go-on")
            night(first=False)
            assert [player["name"] for player in watched.view["players"] if not player["alive"]] == [executed]
            return watched.sent

    first, second = (play(twin) for twin in (0, 1))
    assert {tuple(message["view"]["round"]) for message in first if "round" in message.get("view", ())} == {
        (1, 3), (2, 3), (3, 3), (1, 2), (2, 2),
    }  # fmt: skip
    assert first == second


@pytest.mark.parametrize("phone", ["Ada", "Eli"], ids=["the phone that goes round", "a player's own"])
@pytest.mark.sampled
@pytest.mark.parametrize("role", sample(["werewolf", "fortune-teller"]))
def test_village_with_a_phone_that_goes_round(room, monkeypatch, role, phone):
    """Only a turn's `me` may differ, and not that of one player whose own secrets are the same in both games."""
    chance, me = random.Random(f"{role} {phone}"), "Dev" if phone == "Ada" else phone
    deals = twin_deals(chance, me, role)
    innocent = [name for name in NAMES if name != me and all(dealt[name] != "werewolf" for dealt in deals)]
    divined, executed, victim = chance.sample(innocent, 3)

    def play(dealt):
        def choose(player, offer):
            if dealt[player] == "werewolf" or player == me:
                return victim if dealt[player] == "werewolf" else divined
            return chance.choice([value for value, _ in offer["options"] if value != victim])

        rig(monkeypatch, dealt)
        with room(NAMES, phone, "village-10", with_phones=["Eli"]) as watched:
            table = watched.table.start().play_until("vote", choose)
            table.vote_out(executed)
            table.play_until("night").play_until("vote", choose)
            watched.server.run_tasks()
            assert set(watched.view["fates"]) == {executed, victim}
        for view in (message["view"] for message in watched.sent if "view" in message):
            if (turn := view.get("turn")) and turn["open"] and turn["player"] != me:
                assert view.pop("me")["title"] == title(dealt[turn["player"]])
        return watched.sent

    first, second = (play(dealt) for dealt in deals)
    assert len(first) > 30
    assert first == second


NEWER = ["wolf-cub", "fortune-teller", "fox", "apprentice-seer", "pied-piper", "witch", "sorcerer", "werewolf"]


@pytest.mark.sampled
@pytest.mark.parametrize("executed", sample(["wolf-cub", "fortune-teller", "fox", "pied-piper"]))
def test_what_an_onlooker_sees_of_a_turn_is_the_same_for_every_role(room, monkeypatch, executed):
    """The same taps give the same buttons, waits and refusals, whoever holds which card and whichever one is dead."""

    def play(dead):
        cards = [*NEWER, "diseased", "tough-guy"]
        cards.remove(dead)
        dealt = dict(zip(NAMES, [*random.Random(dead).sample(cards, len(cards)), dead], strict=True))

        def choose(player, offer):
            shown.append([watched.server.refusal("Ada", "ready", **{"for": player}), watched.table.view["turn"]])
            return offer["options"][0][0]

        rig(monkeypatch, dealt)
        with room(NAMES, "Ada", "village-10", with_phones=()) as watched:
            watched.do("Ada", "cards", cards=list(dealt.values()))
            shown = []
            table = watched.table.start().play_until("vote", choose)
            assert watched.server.village.dealt == dealt
            table.vote_out(NAMES[-1])
            table.play_until("night")
            while table.view["phase"] == "night":
                view = table.view
                shown.append(view | {"me": view["me"] and [view["me"]["offer"], view["me"]["confirmed"]]})
                table.step(choose)
            return shown

    first, second = play(executed), play("tough-guy")
    assert len(first) > 100
    assert first == second


def test_entering_a_vote_on_the_phone_that_goes_round_does_not_show_the_lovers(room, monkeypatch):
    dealt = dict(zip(NAMES, ["cupid", "werewolf", "fortune-teller", "villager", "villager"], strict=False))

    def play(lovers):
        def choose(player, offer):
            return lovers.pop() if player == "Ada" and lovers else offer["options"][-1][0]

        rig(monkeypatch, dealt)
        with room(NAMES[:5], "Ada", "village-5", with_phones=()) as watched:
            for card in {*dealt.values(), *watched.view["deck"]}:
                if change := list(dealt.values()).count(card) - watched.view["deck"].get(card, 0):
                    watched.do("Ada", "count", role=card, change=change)
            table, shown = watched.table.start().play_until("vote", choose), []
            assert watched.server.village.lovers
            for _ in dealt:
                shown.append(table.view)
                table.enter("skip")
            return shown

    assert play(["Ben", "Cleo"]) == play(["Dev", "Eli"])


def test_a_players_phone_in_a_moderated_room(room, monkeypatch):
    rig(monkeypatch, {})  # so that the delays are drawn alike

    def play(holders, victim):
        with room(NAMES[:7], "Ben", "classic-6") as watched:
            watched.do("Ada", "moderate", on=True)
            watched.do("Ada", "settings", changes={"rules": {"first_night_kill": False}})
            watched.do("Ada", "start")
            answers = iter([*holders, victim])
            while watched.view["phase"] != "day":
                step = watched.view["step"]
                while question := watched.session.next_question():
                    value = "ready" if question.kind == "ready" else next(answers)
                    watched.do("Ada", "key", **{"for": "", "name": question.name, "value": value})
                watched.play_until(lambda step=step: watched.view["step"] != step)
            return watched.sent

    first, second = play(["Ben", "Cleo", "Dev"], "Cleo"), play(["Gus", "Ben", "Eli"], "Fay")
    assert len(first) > 8 and "desk" not in str(first)
    assert first == second


@pytest.mark.parametrize("me", ["Ada", "Ben"], ids=["the Game Master", "a player"])
def test_one_night(room, me):
    def play(votes, cards):
        with room(NAMES[:4], me, "starter-4") as watched:
            watched.do("Ada", "start")
            watched.play_until_phase("votes")
            for phase, answers in (("votes", {"Ada": "Ben", "Ben": "Ada", **votes}), ("cards", cards)):
                watched.play_until_phase(phase)
                for player, value in answers.items():
                    watched.server.answer(player, player, value)
                    watched.server.run_tasks()
            return watched.sent

    first = play({"Cleo": "Ada", "Dev": "Ada"}, {"Cleo": "seer", "Dev": "werewolf"})
    second = play({"Cleo": "Dev", "Dev": "Ben"}, {"Cleo": "robber", "Dev": "villager"})
    assert len(first) > 8
    assert first == second
