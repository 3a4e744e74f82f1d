"""The definitions: the only Village code that names a role or a team."""

from narrator.engine.roles import Setting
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
    Role("medium", pause=5, team=VILLAGE, power=HearTheExecuted(), nicknames=("coroner", "undertaker")),
    Role(
        "werewolf",
        pause=15,
        team=WEREWOLVES,
        power=Attack(),
        creature=True,
        nicknames=("wolf", "ww", "were", "wearwolf", "mafia", "mafioso", "goon", "mafia-goon", "maf", "scum"),
    ),
    Role(
        "knight",
        pause=10,
        team=VILLAGE,
        power=Guard(),
        nicknames=(
            "doctor",
            "bodyguard",
            "guard",
            "defender",
            "doc",
            "medic",
            "healer",
            "protector",
            "guardian",
            "guardian-angel",
            "bg",
        ),
    ),
    Role(
        "fortune-teller",
        pause=10,
        team=VILLAGE,
        power=Divine(),
        nicknames=("seer", "ft", "cop", "detective", "investigator", "diviner"),
    ),
    Role(
        "incompetent-fortune-teller",
        team=VILLAGE,
        power=Divine(blind=True),
        shown_as="fortune-teller",
        nicknames=("ift", "incompetent", "incompetent-ft", "incompetent-seer"),
    ),
    Role("madman", team=WEREWOLVES, told_the_pack_if="madman_knows_wolves", nicknames=("possessed", "traitor")),
    Role(
        "villager",
        team=VILLAGE,
        nicknames=(
            "vill",
            "vil",
            "villy",
            "townie",
            "townsperson",
            "vanilla",
            "vanilla-townie",
            "vt",
            "citizen",
            "civilian",
            "innocent",
            "peasant",
            "town",
            "townsfolk",
            "vanillager",
        ),
    ),
)
ROLES: Roles = {role.id: role for role in _ALL}

FIRST_READING, RANDOM_WHITE = "first_day_divination", "random_white"
SETTINGS = (Setting(FIRST_READING, True), Setting(RANDOM_WHITE, False), Setting("madman_knows_wolves", False))
