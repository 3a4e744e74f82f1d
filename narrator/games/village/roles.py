"""The definitions: the only Village code that names a role or a team."""

from narrator.engine.roles import Setting
from narrator.games import nicknames
from narrator.games.nicknames import known_as
from narrator.games.village import goals
from narrator.games.village.definitions import Role, Roles, Team
from narrator.games.village.powers import Attack, Divine, Guard, HearTheExecuted

VILLAGE = Team("village", goals.no_creature_is_left, "village.village-wins", nicknames=("villagers",))
WEREWOLVES = Team(
    "werewolves",
    goals.its_creatures_match_the_rest,
    "village.werewolves-win",
    plain="werewolf",
    nicknames=("werewolf",),
)

# The first whose goal is met wins. The first of all is that of a house role, and the camp of whoever is no creature.
TEAMS = (VILLAGE, WEREWOLVES)

_ALL = (
    Role("medium", pause=5, team=VILLAGE, power=HearTheExecuted(), nicknames=known_as("coroner, undertaker")),
    Role(
        "werewolf",
        pause=15,
        team=WEREWOLVES,
        power=Attack(),
        creature=True,
        nicknames=nicknames.WEREWOLF,
    ),
    Role(
        "knight",
        pause=10,
        team=VILLAGE,
        power=Guard(),
        nicknames=known_as("doctor, bodyguard, guard, defender, doc, medic, healer, protector, guardian-angel, bg"),
    ),
    Role(
        "fortune-teller",
        pause=10,
        team=VILLAGE,
        power=Divine(),
        nicknames=known_as("seer, ft, cop, detective, investigator, diviner"),
    ),
    Role(
        "incompetent-fortune-teller",
        team=VILLAGE,
        power=Divine(blind=True),
        shown_as="fortune-teller",
        nicknames=known_as("ift, incompetent, incompetent-ft, incompetent-seer"),
    ),
    Role("madman", team=WEREWOLVES, told_the_pack_if="madman_knows_wolves", nicknames=known_as("possessed, traitor")),
    Role("villager", team=VILLAGE, nicknames=nicknames.VILLAGER),
)
ROLES: Roles = {role.id: role for role in _ALL}

FIRST_READING, RANDOM_WHITE = "first_day_divination", "random_white"
SETTINGS = (Setting(FIRST_READING, True), Setting(RANDOM_WHITE, False), Setting("madman_knows_wolves", False))
