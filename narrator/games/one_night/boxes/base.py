"""The roles of the base game."""

from functools import partial

from narrator.games.one_night.boxes.teams import AS_COPIED, TANNER, VILLAGE, WEREWOLVES
from narrator.games.one_night.definitions import GLANCE, MOVE_TIME, Copied, Power, Role
from narrator.games.one_night.effects import COPY, LOOK, ROB, SWAP
from narrator.games.one_night.steps import Target, may, must

role = partial(Role, box="base", team=VILLAGE)

ROLES = (
    role(
        "doppelganger",
        order=30,
        pause=2 * MOVE_TIME,
        team=AS_COPIED,
        steps=(must(COPY, Target.OTHER),),
        lessons=("change",),
        nicknames=("doppel", "doppelgaenger"),
    ),
    role(
        "werewolf",
        order=40,
        pause=GLANCE,
        team=WEREWOLVES,
        creature=True,
        copied=Copied.WITH,
        in_box=2,
        nicknames=("werewolves", "wolf", "wolves", "werewolfs", "warewolf"),
    ),
    role(
        "minion", order=70, pause=GLANCE, team=WEREWOLVES, watches=("werewolf",), copied=Copied.NEXT, lessons=("goal",)
    ),
    role("mason", order=90, pause=GLANCE, meets=True, copied=Copied.WITH, in_box=2),
    role(
        "seer",
        order=110,
        pause=MOVE_TIME,
        steps=(may(LOOK, Target.OTHER, (Target.CENTER, Target.CENTER)),),
        copied=Copied.AT_ONCE,
    ),
    role("robber", order=140, pause=MOVE_TIME, steps=(may(ROB, (Target.SELF, Target.OTHER)),), copied=Copied.AT_ONCE),
    role(
        "troublemaker",
        order=160,
        pause=MOVE_TIME,
        steps=(may(SWAP, (Target.OTHER, Target.OTHER)),),
        copied=Copied.AT_ONCE,
    ),
    role("drunk", order=190, pause=MOVE_TIME, steps=(must(SWAP, (Target.SELF, Target.CENTER)),), copied=Copied.AT_ONCE),
    role(
        "insomniac", order=200, pause=GLANCE, steps=(must(LOOK, Target.SELF),), copied=Copied.OWN_CALL, needs_mover=True
    ),
    role("villager", in_box=3),
    role("tanner", team=TANNER, lessons=("goal", "power")),
    role("hunter", power=Power.SHOOTS, lessons=("power",)),
)
