"""The bonus roles, which do not come in a box of their own."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes import alien, daybreak
from narrator.games.one_night.boxes.teams import (
    ALIENS,
    FAMILY_MAN,
    OWN,
    TANNER,
    TEAMS,
    VAMPIRES,
    VILLAGE,
    VILLAINS,
    WEREWOLVES,
)
from narrator.games.one_night.model.effects import LOOK, SNATCH, TAP
from narrator.games.one_night.model.role import (
    ACTIVE,
    GLANCE,
    IN_CENTER,
    LISTEN,
    LOOKED,
    MOVE_TIME,
    MOVED,
    SLEPT,
    Copied,
    Draw,
    Goal,
    Option,
    Power,
    Role,
    twin,
)
from narrator.games.one_night.model.steps import Target, may, must, up_to

_EMPATH = (
    *(Option(habit, watches=(habit,)) for habit in (LOOKED, MOVED, SLEPT)),
    *(alien.spare(habit, watches=(habit,)) for habit in (ACTIVE, IN_CENTER)),
)

role = partial(Role, box="bonus", team=VILLAGE)

FIRST_ROLES = (
    role(
        "apprentice-tanner",
        order=80,
        pause=GLANCE,
        team=TANNER,
        follows="tanner",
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
    role("cursed", turns_for=(WEREWOLVES.id, VAMPIRES.id), lessons=("vote", "power")),
    role("prince", power=Power.IMMUNE, lessons=("vote", "power")),
)

ROLES = (
    *FIRST_ROLES,
    role(
        "body-snatcher",
        order=33.2,
        pause=MOVE_TIME,
        team=ALIENS,
        creature=True,
        pack_draw=alien.PACK_DRAW,
        steps=(must(SNATCH, (Target.SELF, Target.FRESH)),),
        copied=Copied.OWN_CALL,
        lessons=("change",),
        nicknames=("snatcher",),
    ),
    role(
        "nostradamus",
        order=132,
        pause=MOVE_TIME,
        steps=(up_to(3, LOOK, Target.OTHER),),
        answers=tuple(team.id for team in TEAMS if team is not OWN),
        must_live=True,
        loyal=True,
        copied=Copied.OWN_CALL,
        lessons=("goal", "power"),
    ),
    role(
        "family-man",
        order=211,
        pause=LISTEN,
        team=FAMILY_MAN,
        goal=Goal.SHELTER,
        family=(3, 7, 10),
        listens=True,
        copied=Copied.WITH,
        lessons=("goal", "power"),
    ),
    role(
        "empath",
        order=233,
        pause=GLANCE,
        draw=Draw("empath", _EMPATH),
        copied=Copied.OWN_CALL,
    ),
    role("ricochet-rhino", power=Power.DEFLECTS, lessons=("vote", "power"), nicknames=("rhino",)),
    role("windy-wendy", turns_for=(VILLAINS.id,), lessons=("vote", "power"), nicknames=("wendy",)),
    twin("defender-er", "bodyguard", daybreak.ROLES, box="bonus", nicknames=("defender",)),
    twin("sponge", "prince", FIRST_ROLES, box="bonus"),
)
