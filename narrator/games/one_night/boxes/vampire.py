"""The roles, marks and artifacts of Vampire."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes.teams import AS_COPIED, OWN, VAMPIRES, VILLAGE
from narrator.games.one_night.model.effects import BITE, COPY, LOOK, MARK, PICK, READ, SWAP, TAKE, TRADE
from narrator.games.one_night.model.role import GLANCE, LOOK_TIME, MOVE_TIME, Copied, Gathering, Goal, Power, Role
from narrator.games.one_night.model.steps import Target, may, must, together, up_to
from narrator.games.one_night.model.tokens import CLARITY, Charm, Token

_BITTEN, _BAT = Token("vampire", makes="vampire"), Token("bat")
_FEAR, _DISEASE = Token("fear", charm=Charm.FEAR), Token("disease", charm=Charm.DISEASE)
_LOVE, _TRAITOR = Token("love", charm=Charm.LOVE), Token("traitor", charm=Charm.TREASON)
_DOOMED = Token("assassin", charm=Charm.DOOM)
MARKS = (CLARITY, _BITTEN, _FEAR, _BAT, _DISEASE, _LOVE, _TRAITOR, _DOOMED)

role = partial(Role, box="vampire", team=VILLAGE)
at_dusk = partial(role, dusk=True, pause=LOOK_TIME, copied=Copied.OWN_CALL)
vampire = partial(
    role, team=VAMPIRES, creature=True, pack_steps=(together(must(BITE.of(_BITTEN), Target.OUTSIDER)),), dusk=True
)

ROLES = (
    role(
        "copycat",
        order=10,
        pause=LOOK_TIME,
        team=AS_COPIED,
        steps=(must(COPY, Target.CENTER),),
        lessons=("change", "too-late"),
        nicknames=("cc",),
    ),
    vampire("vampire", order=31, pause=MOVE_TIME, copied=Copied.WITH, nicknames=("vamp",)),
    vampire(
        "count",
        order=31.1,
        pause=LOOK_TIME,
        steps=(must(MARK.of(_FEAR), Target.FRESH),),
        copied=Copied.OWN_CALL,
    ),
    at_dusk(
        "renfield",
        order=31.2,
        team=VAMPIRES,
        watches=("vampire",),
        sign=True,
        steps=(must(TAKE.of(_BAT), Target.SELF),),
        needs=VAMPIRES,
        lessons=("goal", "power"),
    ),
    at_dusk(
        "diseased",
        order=31.3,
        steps=(must(MARK.of(_DISEASE), Target.NEIGHBOR),),
        copied=Copied.AT_ONCE,
        power=Power.INFECTS,
        lessons=("vote", "power"),
    ),
    at_dusk(
        "cupid", order=31.4, pause=MOVE_TIME, steps=(up_to(2, MARK.of(_LOVE), Target.PLAYER),), copied=Copied.AT_ONCE
    ),
    at_dusk("instigator", order=31.5, steps=(may(MARK.of(_TRAITOR), Target.PLAYER),), copied=Copied.AT_ONCE),
    at_dusk(
        "priest",
        order=31.6,
        pause=MOVE_TIME,
        steps=(must(TAKE.of(CLARITY), Target.SELF), may(MARK.of(CLARITY), Target.OTHER)),
    ),
    at_dusk(
        "assassin",
        order=31.7,
        team=OWN,
        goal=Goal.DOOM,
        steps=(must(MARK.of(_DOOMED), Target.PLAYER),),
        lessons=("goal", "power"),
    ),
    at_dusk(
        "apprentice-assassin",
        order=31.8,
        team=OWN,
        goal=Goal.DOOM,
        follows="assassin",
        greets="assassin",
        steps=(must(MARK.of(_DOOMED), Target.PLAYER)._replace(if_alone=True),),
        lessons=("goal", "power"),
        nicknames=known_as("app-assassin, appr-assassin, assassin-apprentice"),
    ),
    role(
        "marksman",
        order=131,
        pause=MOVE_TIME,
        steps=(may(LOOK, Target.OTHER), may(READ, Target.UNSEEN)),
        copied=Copied.OWN_CALL,
    ),
    role(
        "pickpocket",
        order=151,
        pause=MOVE_TIME,
        steps=(may(PICK, (Target.SELF, Target.OTHER)),),
        copied=Copied.OWN_CALL,
    ),
    role(
        "gremlin",
        order=181,
        pause=MOVE_TIME,
        steps=(
            may(SWAP, (Target.PLAYER, Target.PLAYER)),
            may(TRADE, (Target.PLAYER, Target.PLAYER))._replace(unless=SWAP.verb),
        ),
        copied=Copied.OWN_CALL,
    ),
    vampire("master", power=Power.GUARDED, lessons=("vote", "power"), nicknames=("master-vampire",)),
)

GATHERINGS = (
    Gathering(role("marks", order=32, pause=LOOK_TIME), lambda role: role.dusk),
    Gathering(role("lovers", order=32.1, pause=GLANCE), lambda role: _LOVE in role.marks, Charm.LOVE),
)

ARTIFACTS = (
    Token("bow", makes="hunter"),
    Token("cloak", makes="prince"),
    Token("sword", makes="bodyguard"),
    Token("mist", makes="vampire"),
    Token("dagger", charm=Charm.TREASON),
)
