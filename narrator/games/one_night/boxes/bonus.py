"""The roles that come in no box of their own."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes.teams import AS_COPIED, TANNER, VILLAGE, WEREWOLVES
from narrator.games.one_night.definitions import ACTIVE, GLANCE, LOOK_TIME, MOVE_TIME, Copied, Power, Role
from narrator.games.one_night.effects import COPY, LOOK, TAP
from narrator.games.one_night.steps import Target, may, must, up_to

role = partial(Role, box="extra", team=VILLAGE)

ROLES = (
    role(
        "copycat",
        order=10,
        pause=LOOK_TIME,
        team=AS_COPIED,
        steps=(must(COPY, Target.CENTER),),
        lessons=("change",),
        nicknames=("cc",),
    ),
    role(
        "apprentice-tanner",
        order=80,
        pause=GLANCE,
        team=TANNER,
        follows=True,
        watches=("tanner",),
        copied=Copied.OWN_CALL,
        lessons=("goal", "power"),
        nicknames=known_as("app-tanner, appr-tanner, tanner-apprentice"),
    ),
    role(
        "thing",
        order=100,
        pause=GLANCE,
        steps=(may(TAP, Target.NEIGHBOR),),
        copied=Copied.AT_ONCE,
        nicknames=("thing-that-goes-bump-in-the-night",),
    ),
    role("aura-seer", order=180, pause=GLANCE, watches=(ACTIVE,), copied=Copied.OWN_CALL, nicknames=("aura",)),
    role(
        "squire",
        order=210,
        pause=MOVE_TIME,
        team=WEREWOLVES,
        watches=("werewolf",),
        steps=(up_to(8, LOOK, Target.WATCHED),),
        copied=Copied.OWN_CALL,
        lessons=("goal",),
    ),
    role(
        "beholder",
        order=220,
        pause=MOVE_TIME,
        watches=("seer", "apprentice-seer"),
        steps=(up_to(4, LOOK, Target.WATCHED),),
        copied=Copied.OWN_CALL,
    ),
    role("cursed", turns_for=(WEREWOLVES.id,), lessons=("vote", "power")),
    role("prince", power=Power.IMMUNE, lessons=("vote", "power")),
)
