"""The events by which one player is told a secret. Each has the night from which it is known."""

from typing import TYPE_CHECKING

from narrator.engine.messages import Message
from narrator.engine.state import Event
from narrator.games.village.model.role import face, leader

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village

AT_THE_DEAL = -1  # in place of a night


def told(village: "Village", player: str, text: Message, **facts: str | bool) -> Event:
    """Something that a player alone learns tonight. It stays on their card unless it is `passing`.

    Any `about`, `camp` and `role` go into the verdict's `learned`.
    """
    return Event("told", {"night": village.night, "player": player, "text": text, **facts}, (player,))


def _company(village: "Village", player: str, night: int) -> list[Event]:
    """Whom a player knows for what they are."""
    role = village.role(player)
    if group := leader(village.roles, role):
        players = village.group(group)
    elif night <= 0 and village.rules.get(role.told_the_pack_if):
        players = [other for other in village.players if village.role(other).pack is role.team]
    else:
        return []
    return [Event("company", {"night": night, "players": players}, (player,))]


def of_the_deal(village: "Village", player: str) -> list[Event]:
    role = face(village.roles, village.dealt[player]).id
    deal = Event("deal", {"night": AT_THE_DEAL, "player": player, "role": role}, (player,))
    return [deal, *_company(village, player, AT_THE_DEAL)]


def of_a_new_role(village: "Village", player: str) -> list[Event]:
    """For its holder, and for all who know him by it."""
    role, night = face(village.roles, village.role(player).id), village.night
    events = [
        Event("new-role", {"night": night, "player": player, "role": role.id}, (player,)),
        told(village, player, Message("village.told.new-role", role=role.name), passing=True),
    ]
    known_as = (leader(village.roles, role) or role).name
    for other in village.living:
        if (company := _company(village, other, night)) and player in company[0].values["players"]:
            events += company
            if other != player:
                joined = Message("village.told.joined", player=player, role=known_as)
                events.append(told(village, other, joined, passing=True))
    return events
