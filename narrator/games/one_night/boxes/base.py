"""The roles of the base game."""

from functools import partial

from narrator.games import nicknames
from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes.teams import AS_COPIED, TANNER, VILLAGE, WEREWOLVES
from narrator.games.one_night.model.effects import COPY, LOOK, ROB, SWAP
from narrator.games.one_night.model.role import GLANCE, MOVE_TIME, Copied, Power, Role
from narrator.games.one_night.model.steps import Target, may, must

role = partial(Role, box="base", team=VILLAGE)

ROLES = (
    role(
        "doppelganger",
        order=30,
        pause=2 * MOVE_TIME,
        team=AS_COPIED,
        steps=(must(COPY, Target.OTHER),),
        lessons=("change",),
        nicknames=known_as("doppel, doppelgaenger, dopple, dopp, dop, doppy, dg"),
    ),
    role(
        "werewolf",
        order=40,
        pause=GLANCE,
        team=WEREWOLVES,
        creature=True,
        copied=Copied.WITH,
        in_box=2,
        nicknames=nicknames.WEREWOLF,
    ),
    role(
        "minion",
        order=70,
        pause=GLANCE,
        team=WEREWOLVES,
        watches=("werewolf",),
        copied=Copied.NEXT,
        lessons=("goal",),
        nicknames=("min",),
    ),
    role("mason", order=90, pause=GLANCE, meets=True, copied=Copied.WITH, in_box=2, nicknames=("freemason",)),
    role(
        "seer",
        order=110,
        pause=MOVE_TIME,
        steps=(may(LOOK, Target.OTHER, (Target.CENTER, Target.CENTER)),),
        copied=Copied.AT_ONCE,
        nicknames=("fortune-teller",),
    ),
    role(
        "robber",
        order=140,
        pause=MOVE_TIME,
        steps=(may(ROB, (Target.SELF, Target.OTHER)),),
        copied=Copied.AT_ONCE,
        nicknames=known_as("rob, thief"),
    ),
    role(
        "troublemaker",
        order=160,
        pause=MOVE_TIME,
        steps=(may(SWAP, (Target.OTHER, Target.OTHER)),),
        copied=Copied.AT_ONCE,
        nicknames=known_as("tm, trouble, troub, tmaker"),
    ),
    role(
        "drunk",
        order=190,
        pause=MOVE_TIME,
        steps=(must(SWAP, (Target.SELF, Target.CENTER)),),
        copied=Copied.AT_ONCE,
        nicknames=("drunkard",),
    ),
    role(
        "insomniac",
        order=200,
        pause=GLANCE,
        steps=(must(LOOK, Target.SELF),),
        copied=Copied.OWN_CALL,
        needs_mover=True,
        nicknames=known_as("insom, insomnia, inso"),
    ),
    role("villager", in_box=3, nicknames=nicknames.VILLAGER),
    role("tanner", team=TANNER, lessons=("goal", "power"), nicknames=known_as("tan, jester")),
    role("hunter", power=Power.SHOOTS, lessons=("vote", "power")),
)
