"""The roles and the teams. Apart from `house_rules.py`, no other code of Village names one."""

from dataclasses import replace

from narrator.games import nicknames
from narrator.games.nicknames import known_as
from narrator.games.village.model import goals
from narrator.games.village.model.house_rules import (
    ATTACK_OWN,
    KNOWS_THE_PACK,
    MATCHMAKER_WINS,
    PACK_WINS,
    REVENGE,
    SEES_VICTIM,
)
from narrator.games.village.model.powers import attacks, charms, first_night, potions, readings
from narrator.games.village.model.role import Role, Roles
from narrator.games.village.model.traits import ALWAYS, Team, Turns

VILLAGE = Team("village", "village.village-wins", nicknames=("villagers",), declared="village.village-declared")
WEREWOLVES = Team(
    "werewolves",
    "village.werewolves-win",
    plain="werewolf",
    nicknames=("werewolf",),
    setting=PACK_WINS,
    declared="village.werewolves-declared",
)
TANNER = Team("tanner", "village.tanner-wins", solo=True)
WHITE = Team("white-werewolf", "village.white-werewolf-wins", solo=True)
PIPER = Team("pied-piper", "village.pied-piper-wins", solo=True)
COUPLE = Team("lovers", "village.lovers-win")
NO_TEAM = Team("nobody", "village.nobody-wins")

# The teams that a house role may be on. The first is the default, and a check shows it for any non-creature.
TEAMS = (VILLAGE, WEREWOLVES, TANNER)

# Each team's goal. The first team whose goal is met wins.
ENDINGS: dict[Team, goals.Goal] = {
    TANNER: goals.one_is_executed,
    NO_TEAM: goals.nobody_is_alive,
    COUPLE: goals.crossed_lovers_are_the_last_alive,
    PIPER: goals.one_has_charmed_the_rest,
    WHITE: goals.one_is_the_last_alive,
    VILLAGE: goals.no_creature_is_left,
    WEREWOLVES: goals.its_creatures_prevail,
}

_ONE = (1, 1)
_SEERS = known_as("seer, detective, cop")
# The roles that have a `pause` are called in this order.
_ALL = (
    Role("thief", pause=15, team=VILLAGE, powers=(first_night.Take(),), copies=_ONE, only_one=True),
    Role(
        "cupid",
        pause=15,
        team=VILLAGE,
        powers=(first_night.FirstLover(), first_night.SecondLover()),
        copies=_ONE,
        only_one=True,
        setting=MATCHMAKER_WINS,
        nicknames=known_as("amor, matchmaker"),
    ),
    Role("cursed", pause=5, team=VILLAGE, turns=Turns.ATTACKED, turns_into="werewolf", copies=_ONE),
    Role(
        "wild-child",
        pause=10,
        team=VILLAGE,
        powers=(first_night.Model(),),
        turns=Turns.MODEL_DIES,
        turns_into="werewolf",
        copies=_ONE,
    ),
    Role(
        "mason",
        pause=6,
        team=VILLAGE,
        meets=True,
        copies=(2, 3),
        nicknames=known_as("freemason, sister, brother"),
        aliases=known_as("sister, brother"),
    ),
    Role(
        "medium",
        pause=5,
        team=VILLAGE,
        powers=(readings.HearTheExecuted(),),
        nicknames=known_as("coroner, undertaker"),
        aliases=known_as("coroner, undertaker"),
    ),
    Role(
        "werewolf",
        pause=15,
        team=WEREWOLVES,
        powers=(attacks.Attack(),),
        pack=WEREWOLVES,
        setting=ATTACK_OWN,
        nicknames=nicknames.WEREWOLF,
    ),
    Role(
        "wolf-cub", team=WEREWOLVES, powers=(attacks.Attack(),), pack=WEREWOLVES, enrages=True, taught=True, copies=_ONE
    ),
    Role(
        "white-werewolf",
        pause=10,
        team=WHITE,
        powers=(attacks.Attack(), attacks.Betray()),
        pack=WEREWOLVES,
        taught=True,
        copies=_ONE,
        nicknames=known_as("white-wolf"),
        aliases=known_as("loup-garou-blanc, hombre-lobo-albino, lobo-albino"),
    ),
    Role(
        "knight",
        pause=10,
        team=VILLAGE,
        powers=(attacks.Guard(),),
        nicknames=known_as("doctor, bodyguard, guard, defender, doc, medic, healer, protector, guardian-angel, bg"),
        aliases=known_as("defender, healer, doctor, bodyguard, protector, guard, medic, guardian-angel"),
    ),
    Role("witch", pause=20, team=VILLAGE, powers=(potions.Heal(), potions.Poison()), setting=SEES_VICTIM, copies=_ONE),
    Role(
        "fortune-teller",
        pause=10,
        team=VILLAGE,
        powers=(readings.Divine(),),
        nicknames=known_as("seer, ft, cop, detective, investigator, diviner"),
        aliases=_SEERS,
    ),
    Role(
        "incompetent-fortune-teller",
        team=VILLAGE,
        powers=(readings.Divine(blind=True),),
        shown_as="fortune-teller",
        nicknames=known_as("ift, incompetent, incompetent-ft, incompetent-seer"),
        aliases=_SEERS,
    ),
    Role(
        "apprentice-seer",
        pause=12,
        team=VILLAGE,
        powers=(readings.DivineOncePromoted(),),
        turns=Turns.NONE_IS_LEFT,
        turns_into="fortune-teller",
        taught=True,
        copies=_ONE,
    ),
    Role("fox", pause=10, team=VILLAGE, powers=(readings.Sniff(),), copies=_ONE),
    Role(
        "sorcerer",
        pause=10,
        team=WEREWOLVES,
        powers=(readings.Seek("fortune-teller", fact="seer"),),
        taught=True,
        copies=_ONE,
        nicknames=known_as("sorceress"),
        aliases=known_as("sorceress"),
    ),
    Role(
        "pied-piper",
        pause=15,
        team=PIPER,
        powers=(charms.Charm(), charms.SecondCharm()),
        taught=True,
        copies=_ONE,
        only_one=True,
        nicknames=known_as("piper"),
        aliases=known_as("piper"),
    ),
    Role("bear-tamer", team=VILLAGE, growls=True, taught=True, copies=_ONE),
    Role("hunter", team=VILLAGE, shoots=True, taught=True, copies=_ONE),
    Role("little-girl", team=VILLAGE, peeks=True, copies=_ONE, aliases=known_as("nina-pequena, blinzelmadchen")),
    Role(
        "elder",
        team=VILLAGE,
        tough=True,
        avenged_if=REVENGE,
        taught=True,
        setting=REVENGE,
        copies=_ONE,
        aliases=known_as("der-alte"),
    ),
    Role("tough-guy", team=VILLAGE, lingers=True, taught=True, copies=_ONE),
    Role("diseased", team=VILLAGE, sickens=True, taught=True, copies=_ONE, aliases=known_as("aussatzige")),
    Role(
        "village-idiot",
        team=VILLAGE,
        spared_once=True,
        taught=True,
        copies=_ONE,
        nicknames=known_as("idiot"),
        aliases=known_as("tonto-de-la-aldea, dorfdepp"),
    ),
    Role("prince", team=VILLAGE, spared_once=True, keeps_vote=True, taught=True, copies=_ONE),
    Role("mayor", team=VILLAGE, shows_card=True, taught=True, copies=_ONE, only_one=True),
    Role("scapegoat", team=VILLAGE, takes_the_blame=True, taught=True, copies=_ONE, only_one=True),
    Role("lycan", team=VILLAGE, reads_as="werewolf", taught=True, copies=_ONE),
    Role("tanner", team=TANNER, taught=True, copies=_ONE, nicknames=known_as("jester"), aliases=known_as("jester")),
    Role(
        "madman",
        team=WEREWOLVES,
        told_the_pack_if=KNOWS_THE_PACK,
        nicknames=known_as("possessed, traitor"),
        aliases=known_as("possessed, traitor"),
    ),
    Role("minion", team=WEREWOLVES, told_the_pack_if=ALWAYS, copies=_ONE),
    Role("villager", team=VILLAGE, nicknames=nicknames.VILLAGER),
)
# The roles of the first release. Never add to them: any other role gives way to what users' files already mean.
_FIRST = known_as(
    "thief, cupid, cursed, wild-child, mason, medium, werewolf, white-werewolf, knight, witch, fortune-teller, "
    "incompetent-fortune-teller, hunter, little-girl, elder, village-idiot, lycan, tanner, madman, villager"
)
ROLES: Roles = {role.id: replace(role, gives_way=role.id not in _FIRST) for role in _ALL}

# The roles that `suggest` builds decks from. Each side's most important role comes first.
PLAIN = "villager"
HELP_THE_PACK = ("werewolf", "madman")
HELP_THE_VILLAGE = ("fortune-teller", "knight", "witch", "hunter", "medium")
OPTIONAL_ROLES = (
    *("cupid", "mason", "elder", "village-idiot", "lycan", "cursed", "wild-child", "madman", "tanner"),
    *("apprentice-seer", "fox", "bear-tamer", "sorcerer", "minion", "pied-piper", "tough-guy", "diseased", "wolf-cub"),
    *("prince", "mayor", "scapegoat"),
)
