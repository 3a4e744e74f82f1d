"""The Game Master's actions in the lobby. Each returns the new lineup, and may change its seating in place."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from narrator.formats import presets
from narrator.rooms.common.refusals import Request, field, not_now, refused
from narrator.rooms.lobby import set_edits
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.lineup import Lineup
from narrator.rooms.lobby.settings import Settings
from narrator.text import quoted


def after(lineup: Lineup, action: str, request: Request, catalogue: Catalogue) -> Lineup:
    settings, seating = lineup.settings, lineup.seating
    if action == "preset":
        settings = from_preset(catalogue, field(request, "name", str), settings)
    elif action == "count":
        role = field(request, "role", str)
        if "from" in request and request["from"] != settings.data["roles"].get(role, 0):
            raise refused("repeated")  # it was tapped again before the first tap showed
        settings = settings.counted(role, field(request, "change", int))
    elif action == "cards":
        settings = settings.with_cards(list(map(str, field(request, "cards", list))))
    elif action == "settings":
        changes = field(request, "changes", dict)
        settings = _opened(lineup, field(changes, "file", dict)) if "file" in changes else settings
        settings = settings.changed({key: changes[key] for key in changes if key != "file"})
    elif action == "add":
        seating.add(field(request, "name", str), most=lineup.most_seats)
        return fitted(lineup, len(lineup.players) - 1, catalogue)
    elif action == "moderate":
        return replace(lineup, is_moderated=field(request, "on", bool))
    elif action == "move":
        seating.move(field(request, "name", str), field(request, "to", int))
    else:
        raise not_now()
    return replace(lineup, settings=settings)


def _opened(lineup: Lineup, sent: Request) -> Settings:
    """Read a file or a pasted list. The room is told of any doubt, and a phone alone takes its players' names."""
    file, seating = set_edits.from_file(sent, lineup.settings.draft_set), lineup.seating
    for warning in file.role_set.warnings:
        seating.add_notice("warning", text=warning)
    if ignored := file.role_set.ignored:
        seating.add_notice("set-aside", words=list(map(quoted, ignored)))
    settings = lineup.settings.opened(file)
    if seating.is_alone and file.names:
        _replace_names(lineup, file.names, is_confirmed=sent.get("replace") is True)
    elif unseated := [name for name in file.names if not seating.find_seat(name)]:
        seating.add_notice("not-seated", names=unseated)
    return settings


def _replace_names(lineup: Lineup, names: Sequence[str], is_confirmed: bool) -> None:
    seating, kept = lineup.seating, {name.casefold() for name in names}
    if not is_confirmed and (lost := [seat.name for seat in lineup.players if seat.name.casefold() not in kept]):
        raise refused("replaces-names", names=lost)
    seating.seats = (seating.seat(seating.master),)
    for name in names:
        seating.add(name, most=lineup.most_seats)


def fitted(lineup: Lineup, players_before: int, catalogue: Catalogue) -> Lineup:
    """Keep an unchanged starter set in step with the names that are typed for players with no phone."""
    settings, starters = lineup.settings, presets.starters(lineup.settings.draft_set.game)
    old, new = starters.get(players_before), starters.get(len(lineup.players))
    if not ((lineup.goes_round or lineup.seating.is_alone) and old and new):
        return lineup
    is_unchanged = settings.preset == old and settings.data == from_preset(catalogue, old, settings).data
    return replace(lineup, settings=from_preset(catalogue, new, settings)) if is_unchanged else lineup


def from_preset(catalogue: Catalogue, name: str, before: Settings | None) -> Settings:
    if (role_set := catalogue.get(name)) is None:
        raise refused("no-such-set", HTTPStatus.BAD_REQUEST)
    return Settings.of(name, role_set, before, is_own=name in catalogue.own)
