"""What a lobby can offer: the ready-made sets and the host's own, each game's roles and rules, and the pages' texts."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from narrator import games
from narrator.engine.cues import Style
from narrator.engine.flow import Data
from narrator.engine.messages import Message, Value
from narrator.engine.roles import BaseRole, Setting
from narrator.formats import presets, role_set_edits
from narrator.formats.role_set import BEDS, NO_AMBIENCE, RoleSet
from narrator.formats.role_set_reader import ready_made
from narrator.games.base import Game
from narrator.parsing.fields import LONGEST_LINE
from narrator.parsing.player_names import LONGEST_NAME
from narrator.rooms.common import languages, limits, own_languages
from narrator.userdata import owned_boxes
from narrator.wording.aliases import alias_key
from narrator.wording.language import Language
from narrator.wording.words import Words

SPEEDS = [twentieths / 20 for twentieths in range(15, 31)]  # 0.75 to 1.5; few, as each in use takes memory
VOLUMES = list(range(25, 201, 25))  # of the background sound, in percent


def choices() -> dict[str, list[str]]:
    """Return the values that a browser may give to these settings.

    Any other is refused, since a role set could name a file with these keys.
    """
    return {"style": list(Style), "ambience": [*BEDS, NO_AMBIENCE], "language": list(languages.spoken())}


def described(game: Game[Any], role: BaseRole) -> Data:
    """Return what a page needs in order to show a role."""
    return {"name": role.name, "summary": role.summary, "pairs": False, **game.picker(role)}


def _title(name: str) -> Message:
    """Return a ready-made set's name for people to read. Sets that differ only in their size share one."""
    return Message(f"set-title.{re.sub(r'-[0-9]+$', '', name)}")


class Catalogue:
    """The role sets that rooms can choose from: the host's own, and the ready-made ones.

    `spoken` lists the languages to offer for the narration, if that is not all of them.
    """

    def __init__(self, own: Sequence[RoleSet] = (), spoken: Sequence[str] = ()) -> None:
        self._spoken = spoken
        self.own: dict[str, RoleSet] = {}
        self._views: dict[str, Data] = {}
        for role_set in own:
            name, number = role_set.title, 1
            while name in self.own:  # two files in different folders can have the same name
                name, number = f"{role_set.title} {number + 1}", number + 1
            self.own[name] = role_set

    @property
    def spoken(self) -> list[str]:
        return list(self._spoken or languages.spoken())

    def get(self, name: str) -> RoleSet | None:
        """Return the role set with this name, if any. The host's own is preferred to a ready-made one."""
        return self.own.get(name) or (ready_made(name) if name in presets.presets() else None)

    def notices(self) -> Iterator[Value]:
        """Yield the warnings about the host's own sets, including any of their settings that rooms ignore."""
        for name, role_set in self.own.items():
            yield from role_set.warnings
            source, sound = role_set.source, role_set.sound
            voice = own_languages.voice_of(role_set)
            file = own_languages.standing_for(role_set.language.source, voice)
            unusual = {
                "ambience": source["ambience"] not in choices()["ambience"],
                "voice": voice != (file.voice if file else ""),
                "speed": sound.speed not in SPEEDS,
            }
            if unused := [key for key, differs in unusual.items() if differs]:
                yield Message("host.unused", name=name, keys=list(unused))

    def view(self, language: str) -> Data:
        """Return what `/api/catalogue` sends in this language."""
        if language not in self._views:
            self._views[language] = self._make_view(languages.language(language))
        return self._views[language]

    def _make_view(self, language: Language) -> Data:
        every, words = games.every(), language.words
        starters = {name for game in every for name in presets.starters(game).values()}
        sets = {name: presets.outline(name) for name in presets.presets()}
        sets |= {name: presets.Outline(own.game.id, own.deck.players) for name, own in self.own.items()}
        offered = {
            "games": {game.id: game.title for game in every},
            "about": {
                game.id: {"note": Message(f"game.{game.id}.note"), "realCards": game.is_refereed} for game in every
            },
            "roles": {game.id: {role.id: described(game, role) for role in game.roles.values()} for game in every},
            "boxes": {game.id: [(box, Message(f"box.{box.lower()}")) for box in game.boxes()] for game in every},
            "unowned": sorted(owned_boxes.unowned()),
            "unownedSaid": owned_boxes.unowned_if_said() is not None,
            "rules": {game.id: [_rule(setting, words) for setting in game.settings] for game in every},
            "house": {game.id: _for_house_roles(game) for game in every},
            "aliases": {game.id: _aliases(game, language) for game in every},
            "longestName": limits.LONGEST_NAME,
            "longestSpelling": limits.LONGEST_SPELLING,
            "longestRoleName": LONGEST_NAME,
            "longestLine": LONGEST_LINE,
            "presets": [
                {
                    "name": name,
                    "title": name if name in self.own else _title(name),
                    "game": outline.game,
                    "players": outline.players,
                    "starter": name in starters and name not in self.own,
                    "own": name in self.own,
                    "about": "" if name in self.own else Message(f"preset.{name}"),
                }
                for name, outline in sets.items()
            ],
            "choices": {"ambience": choices()["ambience"]},
            "speeds": SPEEDS,
            "volumes": VOLUMES,
            "languages": languages.titles(self.spoken),
            "language": language.code,
            "pageLanguages": {code: languages.language(code).name for code in languages.offered()},
            "texts": {key: text for key, text in words.texts.items() if key.startswith("page.")},
        }
        catalogue: Data = words.throughout(offered)
        return catalogue


def _for_house_roles(game: Game[Any]) -> Data:
    """Return what a house role can be like, and the teams that it can join."""
    teams = [
        {
            "id": team.id,
            "name": Message("capital", text=Message(f"team.{team.id}")),
            "creature": team.creature and Message("room.is-creature", team=Message(f"team.{team.id}")),
        }
        for team in game.teams
    ]
    return {"models": [(role.id, role.name) for role in role_set_edits.models_of(game)], "teams": teams}


def _aliases(game: Game[Any], language: Language) -> Data:
    """Return the other names that each role can be called by in this language, as (alias, name)."""
    found: dict[str, dict[str, str]] = {}
    for role in game.roles.values():
        for alias in role.aliases:
            if noun := language.aliases.get(alias_key(role.id, alias)):
                found.setdefault(role.id, {})[alias] = noun.bare[0]
    return {role: list(names.items()) for role, names in found.items()}


def _rule(setting: Setting, words: Words) -> Data:
    key = f"rule.{setting.key}"
    options = [(choice, Message(f"{key}.{choice}")) for choice in setting.choices]
    note = words.texts.get(f"room.{key}.note", "")
    return {"key": setting.key, "label": Message(f"{key}.label"), "choices": options, "note": note}
