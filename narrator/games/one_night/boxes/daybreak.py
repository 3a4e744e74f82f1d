"""The roles and artifacts of Daybreak."""

from functools import partial

from narrator.games.nicknames import known_as
from narrator.games.one_night.boxes.teams import VILLAGE, WEREWOLVES
from narrator.games.one_night.model.effects import ARTIFACT, INVESTIGATE, LOOK, REVEAL, SHIELD, SHIFT, SWAP
from narrator.games.one_night.model.role import LOOK_TIME, MOVE_TIME, Copied, Extra, Power, Role
from narrator.games.one_night.model.steps import Target, may, must, up_to
from narrator.games.one_night.model.tokens import Token

role = partial(Role, box="daybreak", team=VILLAGE)

ROLES = (
    role(
        "sentinel",
        order=20,
        pause=LOOK_TIME,
        steps=(may(SHIELD, Target.OTHER),),
        copied=Copied.AT_ONCE,
        after_dusk=True,
        nicknames=("sent",),
    ),
    role(
        "alpha-wolf",
        order=50,
        pause=MOVE_TIME,
        team=WEREWOLVES,
        creature=True,
        steps=(must(SWAP, (Target.EXTRA, Target.OUTSIDER)),),
        copied=Copied.AT_ONCE,
        extra=Extra("center_wolf"),
        lessons=("goal",),
        nicknames=known_as("alpha, alpha-werewolf, alpha-ww, aw"),
    ),
    role(
        "mystic-wolf",
        order=60,
        pause=LOOK_TIME,
        team=WEREWOLVES,
        creature=True,
        steps=(may(LOOK, Target.OTHER),),
        copied=Copied.AT_ONCE,
        nicknames=known_as("mystic, mystic-werewolf, mystic-ww, mw, m-wolf"),
    ),
    role(
        "apprentice-seer",
        order=120,
        pause=LOOK_TIME,
        steps=(may(LOOK, Target.CENTER),),
        copied=Copied.AT_ONCE,
        nicknames=known_as("app-seer, appr-seer, seer-apprentice"),
    ),
    role(
        "paranormal-investigator",
        order=130,
        pause=MOVE_TIME,
        steps=(up_to(2, INVESTIGATE, Target.OTHER),),
        copied=Copied.AT_ONCE,
        lessons=("change",),
        nicknames=known_as("pi, investigator, paranormal"),
    ),
    role(
        "witch",
        order=150,
        pause=MOVE_TIME,
        steps=(may(LOOK, Target.CENTER), must(SWAP, (Target.SEEN, Target.PLAYER))),
        copied=Copied.AT_ONCE,
    ),
    role(
        "village-idiot",
        order=170,
        pause=1.5 * MOVE_TIME,
        steps=(may(SHIFT, Target.DIRECTION),),
        copied=Copied.AT_ONCE,
        nicknames=known_as("idiot, vi, v-idiot"),
    ),
    role(
        "revealer",
        order=230,
        pause=LOOK_TIME,
        steps=(may(REVEAL, Target.OTHER),),
        copied=Copied.OWN_CALL,
        nicknames=("rev",),
    ),
    role(
        "curator",
        order=240,
        pause=LOOK_TIME,
        steps=(may(ARTIFACT, (Target.PLAYER, Target.TOKEN)),),
        copied=Copied.OWN_CALL,
    ),
    role("bodyguard", power=Power.PROTECTS, lessons=("vote", "power"), nicknames=known_as("bg, guard")),
    role(
        "dream-wolf",
        team=WEREWOLVES,
        creature=True,
        dreams=True,
        nicknames=known_as("dream, dream-werewolf, dream-ww, dw, d-wolf, sleepy-wolf"),
    ),
)

ARTIFACTS = (
    Token("claw", makes="werewolf"),
    Token("brand", makes="villager"),
    Token("cudgel", makes="tanner"),
    Token("void"),
    Token("mask"),
    Token("shroud"),
)
