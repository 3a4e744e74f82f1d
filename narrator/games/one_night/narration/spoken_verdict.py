"""The verdict as it is said aloud."""

from collections.abc import Iterable, Sequence

from narrator.engine import cues
from narrator.engine.cues import Say, Section
from narrator.games.one_night.boxes import FIRST_ROLES
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine.goals import Side, creature_teams, line_prefix, own_side
from narrator.games.one_night.engine.roles_at_dawn import Remark
from narrator.games.one_night.model.role import Aim
from narrator.games.one_night.referee.verdict import Verdict


def _naming(key: str, players: Sequence[str], among: Sequence[str]) -> Say:
    return Say(f"verdict.{key}", seats=tuple(map(among.index, players)), many=len(players) > 1)


def _won(side: Side) -> Say:
    if side.role and side.role.title and side.role.like:  # a house role uses its model's line, with its own name
        return Say(f"verdict.{side.role.id}", f"verdict.{side.key}")
    return Say(f"{side.lines}verdict.{side.key}")


def verdict(verdict: Verdict) -> Section:
    players = verdict.players

    def remarked(remarks: Iterable[tuple[Remark, Sequence[str]]]) -> list[Say]:
        return [_naming(remark, named, players) for remark, named in remarks]

    lines = remarked(verdict.death_remarks.items())
    lines.append(_naming("dead", verdict.dead, players) if verdict.dead else Say("verdict.nobody-died"))
    lines += [*map(_won, verdict.result.sides), *remarked(verdict.result.remarks.items())]
    lines.append(_naming("winners", verdict.winners, players) if verdict.winners else Say("verdict.nobody-won"))
    return cues.announcement("verdict", *lines)


def every_verdict(deck: DeckData) -> Section:
    """Return a section with every line that a verdict on this deck could say."""
    is_plain = not deck.lines and not deck.charms and all(r.kind in ("", *FIRST_ROLES) for r in deck.in_play)
    keys, seats = ("dead", "winners", *(() if is_plain else Remark)), tuple(range(deck.players))
    naming = (Say(f"verdict.{key}", seats=seats, many=many) for key in keys for many in (False, True))
    feared = [*creature_teams(deck.roles, deck.all_cards), *deck.enemy_teams]
    sides = [Side(TEAMS[0].id, lines=lines) for lines in (*(team.lines for team in feared), deck.lines)]
    sides += [Side(team.id) for team in TEAMS if team in feared or team.aim is Aim.DIE]
    sides += [Side(f"{TEAMS[0].id}-at-peace", lines=line_prefix(teams)) for teams in (*zip(feared), deck.enemy_teams)]
    sides += [own_side(r) for r in deck.in_play if r.death_goal or r.goal or r.rival or r.hostage_of]
    sides += [Side("apprentice"), *(Side("captured") for role in deck.in_play if role.hostage_of)]
    sides += [Side("helper") for role in deck.in_play if role.team.helper_rule and not role.creature]
    won = dict.fromkeys(map(_won, sides))
    nobody = Say("verdict.nobody-died"), Say("verdict.nobody-won")
    return cues.announcement("verdict", *naming, *cues.every_name(deck.players), *won, *nobody)
