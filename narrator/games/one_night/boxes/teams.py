"""The teams, and the settings under `rules`."""

from narrator.engine.roles import OpenRule, Setting
from narrator.games.one_night.definitions import Aim, Team
from narrator.games.one_night.effects import PEEK
from narrator.games.one_night.steps import Target, may

VILLAGE = Team("village", Aim.HUNT, plain="villager", nicknames=("villagers",))
WEREWOLVES = Team(
    "werewolves",
    Aim.SURVIVE,
    plain="werewolf",
    nicknames=("werewolf",),
    lone_rule="lone_wolf",
    lone_step=may(PEEK, Target.CENTER),
    helper_rule="lone_minion",
    opening=("opening.goal",),
    ending=("outcome.winners", "outcome.no-werewolf"),
)
TANNER = Team("tanner", Aim.DIE, plain="tanner")
AS_COPIED = Team("as-copied", Aim.NONE)  # no player is on it at dawn

TEAMS = (VILLAGE, WEREWOLVES, TANNER)  # the first is that of a house role, and of a card that never copied

ANY_DECK = "any_deck"
OPEN_RULES = (
    OpenRule(Setting("lone_wolf", False), printed=False),  # the box offers the look as an option
    OpenRule(Setting("lone_minion", "survives", ("survives", "another_dies")), printed="another_dies"),
)
SETTINGS = (*(rule.setting for rule in OPEN_RULES), Setting(ANY_DECK, False))
