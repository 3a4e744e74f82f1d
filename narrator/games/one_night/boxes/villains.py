"""The roles of Super Villains, from second-hand accounts. Most of its heroes are twins of earlier roles."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes import base, bonus, daybreak, vampire
from narrator.games.one_night.boxes.teams import OWN, VILLAGE, VILLAINS
from narrator.games.one_night.model.effects import FLIP, LOOK, SWAP, TAP
from narrator.games.one_night.model.role import GLANCE, LOOK_TIME, MOVE_TIME, Copied, Goal, Role, Spoils, twin
from narrator.games.one_night.model.steps import Target, may, must

role = partial(Role, box="villains", team=VILLAGE)
hero = partial(twin, among=(*base.ROLES, *daybreak.ROLES, *vampire.ROLES, *bonus.ROLES), box="villains")
villain = partial(role, team=VILLAINS, creature=True, pause=LOOK_TIME, copied=Copied.AT_ONCE)
schemer = partial(role, team=OWN, goal=Goal.DIE, spoils=Spoils.EVERY_TEAM, lessons=("goal", "power"))

ROLES = (
    hero("mirror-man", "copycat", order=11, lessons=("change",)),
    villain(
        "henchman", order=34, call="villain", copied=Copied.WITH, nicknames=known_as("henchmen, henchman-7, villain")
    ),
    villain(
        "temptress",
        order=34.1,
        pause=MOVE_TIME,
        steps=(must(SWAP, (Target.RESERVE, Target.OUTSIDER)),),
        lessons=("goal",),
    ),
    villain("dr-peeker", order=34.2, steps=(may(LOOK, Target.OTHER),), nicknames=known_as("peeker, doctor-peeker")),
    villain("rapscallion", order=34.3, steps=(may(LOOK, Target.CENTER),)),
    schemer(
        "intern", order=82, pause=GLANCE, follows="mad-scientist", watches=("mad-scientist",), copied=Copied.OWN_CALL
    ),
    hero("annoying-lad", "thing", order=101, steps=(must(TAP, Target.NEIGHBOR),)),
    hero("detector", "seer", order=134),
    hero("role-retriever", "robber", order=152, nicknames=("retriever",)),
    hero("voodoo-lou", "witch", order=153, nicknames=("voodoo",)),
    hero("switcheroo", "troublemaker", order=183),
    hero("self-awareness-girl", "insomniac", order=201, nicknames=("self-awareness",)),
    role("flipper", order=232, pause=LOOK_TIME, steps=(may(FLIP, Target.OTHER),), copied=Copied.OWN_CALL),
    role("evilometer", senses=VILLAINS, needs=VILLAINS, lessons=("copied",)),
    schemer("mad-scientist", nicknames=("scientist",)),
    hero("innocent-bystander", "villager", shy=True, nicknames=("bystander",)),
)
