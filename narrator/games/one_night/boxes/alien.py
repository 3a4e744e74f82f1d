"""The roles of Alien, and their drawn instructions. The publisher prints none, so the instructions are our own."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes.teams import ALIENS, BLOB, MORTICIAN, OWN, RIPPLES, TEAMS, VILLAGE
from narrator.games.one_night.model.effects import CONVERT, EXPOSE, LOOK, MEDDLE, ROB, SHIFT, SWAP, TAP, Pass
from narrator.games.one_night.model.role import (
    GLANCE,
    LISTEN,
    LOOK_TIME,
    MOVE_TIME,
    NO,
    YES,
    Aim,
    Copied,
    Draw,
    Gathering,
    Goal,
    Option,
    Role,
    Spoils,
)
from narrator.games.one_night.model.steps import DIRECTIONS, Step, Target, may, must, together, up_to
from narrator.games.one_night.model.tokens import Token

spare = partial(Option, spare=True)

_ORACLE = (
    Option("look", (may(LOOK, Target.CENTER),)),
    Option("swap", (may(SWAP, (Target.SELF, Target.CENTER)),)),
    Option("parity", answers=("odd", "even"), numbered=True),
    *(Option(f"join-{team.id}", answers=(YES, NO), joins=team) for team in TEAMS if team.aim is Aim.SURVIVE),
    spare("neighbor", (may(LOOK, Target.NEIGHBOR),)),
    spare("two-center", (may(LOOK, (Target.CENTER, Target.CENTER)),)),
    spare("report", (may(LOOK, Target.CENTER),), answers=("enemy", "harmless")),
)
_ALIEN = (
    Option("stare"),
    Option("look-player", (may(LOOK, Target.OTHER),)),
    Option("look-center", (may(LOOK, Target.CENTER),)),
    *(Option(f"pass-{way}", (Step(Pass(way), forms=()),)) for way in DIRECTIONS),
    Option("convert", (together(may(CONVERT, Target.OUTSIDER)),)),
    spare("look-neighbor", (may(LOOK, Target.NEIGHBOR),)),
    spare("look-odd", (may(LOOK, Target.ODD),), numbered=True),
    spare("look-even", (may(LOOK, Target.EVEN),), numbered=True, players=range(4, 1000)),
    spare("tap", (may(TAP, Target.NEIGHBOR),)),
)
_PSYCHIC = (
    Option("neighbor", (may(LOOK, Target.NEIGHBOR),)),
    Option("odd", (may(LOOK, Target.ODD),), numbered=True),
    Option("even", (may(LOOK, Target.EVEN),), numbered=True),
    Option("center", (may(LOOK, Target.CENTER),)),
    Option("two-center", (may(LOOK, (Target.CENTER, Target.CENTER)),)),
    spare("player", (may(LOOK, Target.OTHER),)),
    spare("neighbors", (up_to(2, LOOK, Target.NEIGHBOR),)),
    spare("one-of-each", (Step(LOOK, ((Target.OTHER, Target.CENTER), (Target.CENTER, Target.OTHER)), may_stop=True),)),
)
_RASCAL = (
    Option("others", (may(SWAP, (Target.OTHER, Target.OTHER)),)),
    Option("neighbors", (may(SWAP, (Target.NEIGHBOR, Target.NEIGHBOR)),)),
    Option("rob", (may(SWAP, (Target.SELF, Target.OTHER)),)),
    Option("give", (may(SWAP, (Target.CENTER, Target.OTHER)),)),
    spare("odd", (may(SWAP, (Target.ODD, Target.ODD)),), numbered=True, players=range(5, 1000)),
    spare("even", (may(SWAP, (Target.EVEN, Target.EVEN)),), numbered=True, players=range(6, 1000)),
    spare("center", (may(SWAP, (Target.SELF, Target.CENTER)),)),
    spare("steal", (may(ROB, (Target.SELF, Target.OTHER)),)),
    spare("shift", (may(SHIFT, Target.DIRECTION),)),
)
_EXPOSER = (
    *(Option(str(cards), (may(EXPOSE, (Target.CENTER,) * cards),)) for cards in (1, 2, 3)),
    spare("up-to-2", (up_to(2, EXPOSE, Target.CENTER),)),
    spare("look-first", (may(LOOK, Target.CENTER), may(EXPOSE, Target.CENTER))),
)
_BLOB = tuple(
    Option(f"{left}-{size - left}", reach=(left, size - left), players=players)
    for size, players in enumerate((range(4), range(4, 6), range(6, 8), range(8, 10), range(10, 1000)))
    for left in range(size + 1)
)
_MORTICIAN = (
    Option("none"),
    Option("one", (may(LOOK, Target.NEIGHBOR),)),
    Option("both", (up_to(2, LOOK, Target.NEIGHBOR),)),
    spare("own", (must(LOOK, Target.SELF),)),
    spare("center", (may(LOOK, Target.CENTER),)),
)
for_a_seat = partial(Option, seated=True, numbered=True)
_RIPPLE = (
    Option("hurry", talk=60),
    for_a_seat("silent"),
    for_a_seat("turn-away"),
    for_a_seat("own-card", wakes=True),
    for_a_seat("both-hands", votes=2),
    for_a_seat("meddle", (may(MEDDLE, (Target.OTHER, Target.OTHER)),), wakes=True),
    for_a_seat("whisper", spare=True),
    for_a_seat("yes-or-no", spare=True),
    for_a_seat("center-card", wakes=True, spare=True),
    for_a_seat("neighbors", (may(MEDDLE, (Target.NEIGHBOR, Target.NEIGHBOR)),), wakes=True, spare=True),
)

role = partial(Role, box="alien", team=VILLAGE, seats=12)
drawn = partial(role, pause=MOVE_TIME, copied=Copied.OWN_CALL)
PACK_DRAW = Draw("alien", _ALIEN)
alien = partial(role, team=ALIENS, creature=True, pack_draw=PACK_DRAW)

ROLES = (
    role("oracle", order=5, pause=MOVE_TIME, draw=Draw("oracle", _ORACLE), lessons=("copied", "too-late")),
    alien("alien", order=33, pause=MOVE_TIME, copied=Copied.WITH, in_box=2),
    alien(
        "groob",
        order=33.1,
        pause=GLANCE,
        call="groob-and-zerb",
        rival="zerb",
        copied=Copied.WITH,
        nicknames=("grub",),
    ),
    role(
        "leader",
        order=81,
        pause=LOOK_TIME,
        watches=("alien",),
        copied=Copied.OWN_CALL,
        hostage_of=ALIENS,
        needs=ALIENS,
        lessons=("vote", "power"),
    ),
    drawn("psychic", order=133, draw=Draw("psychic", _PSYCHIC)),
    drawn("rascal", order=182, draw=Draw("rascal", _RASCAL)),
    drawn("exposer", order=231, draw=Draw("exposer", _EXPOSER)),
    role(
        "blob",
        order=241,
        pause=LISTEN,
        team=BLOB,
        goal=Goal.SHELTER,
        listens=True,
        draw=Draw("blob", _BLOB),
        copied=Copied.WITH,
        lessons=("goal", "power"),
    ),
    drawn(
        "mortician",
        order=242,
        team=MORTICIAN,
        goal=Goal.MOURN,
        draw=Draw("mortician", _MORTICIAN),
        lessons=("goal", "power"),
    ),
    alien("zerb", rival="groob"),
    role(
        "synthetic",
        team=OWN,
        goal=Goal.DIE,
        spoils=Spoils.ITS_PACK,
        runs_with=ALIENS,
        pack_draw=PACK_DRAW,
        lessons=("goal", "power"),
        nicknames=known_as("synth, synthetic-alien"),
    ),
    role("cow", senses=ALIENS, needs=ALIENS, lessons=("copied",)),
)

GATHERINGS = (
    Gathering(
        role("ripple", order=250, pause=MOVE_TIME, draw=Draw("ripple", _RIPPLE, one_in=4, rule=RIPPLES)),
        lambda role: role.creature and role.team.id == ALIENS.id,
    ),
)

ARTIFACTS = (Token("alien-artifact", makes="alien"),)
