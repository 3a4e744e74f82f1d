"""The teams, and the settings under `rules`."""

from narrator.engine.roles import OpenRule, Setting
from narrator.games.one_night.model.effects import PEEK
from narrator.games.one_night.model.role import Aim, Team
from narrator.games.one_night.model.steps import Target, may

VILLAGE = Team("village", Aim.HUNT, plain="villager", nicknames=("villagers",))
WEREWOLVES = Team(
    "werewolves",
    Aim.SURVIVE,
    plain="werewolf",
    nicknames=("werewolf",),
    lone_rule="lone_wolf",
    lone_step=may(PEEK, Target.CENTER),
    helper_rule="lone_minion",
)
VAMPIRES = Team("vampires", Aim.SURVIVE, plain="vampire", nicknames=("vampire",), lines="vampires.")
ALIENS = Team("aliens", Aim.SURVIVE, plain="alien", nicknames=("alien",), lines="aliens.")
VILLAINS = Team("villains", Aim.SURVIVE, plain="henchman", nicknames=("villain",), lines="villains.", renames=True)
TANNER = Team("tanner", Aim.DIE, plain="tanner")
BLOB = Team("blob", Aim.OWN, of_one_role=True)
FAMILY_MAN = Team("family-man", Aim.OWN, of_one_role=True)
MORTICIAN = Team("mortician", Aim.OWN, of_one_role=True)
OWN = Team("own", Aim.OWN)  # for the players who are on no team, and so have no teammate
AS_COPIED = Team("as-copied", Aim.NONE)  # no player is on it at dawn

# The first is the default team: that of a house role, of a copier that never copied, and of a player left with no side.
# In the vote, the teams turn their victims in this order.
TEAMS = (VILLAGE, WEREWOLVES, VAMPIRES, ALIENS, VILLAINS, TANNER, BLOB, FAMILY_MAN, MORTICIAN, OWN)
RECRUITER = ALIENS  # a recruit counts as this team's plain creature
RECRUITS = "aliens"  # the key under which a record lists the recruits

NO_CREATURE = "outcome.no-werewolf"  # the key of the line that says who wins when no player is a creature

ANY_DECK, RIPPLES = "any_deck", "ripples"
OPEN_RULES = (
    OpenRule(Setting("lone_wolf", False), printed=False),  # the printed rules make this look optional
    OpenRule(Setting("lone_minion", "survives", ("survives", "another_dies")), printed="another_dies"),
)
SETTINGS = (*(rule.setting for rule in OPEN_RULES), Setting(ANY_DECK, False), Setting(RIPPLES, True))
