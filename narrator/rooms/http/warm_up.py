"""Loading what the rooms will need while the players get their phones out, so that no tap waits for it."""

from narrator import games
from narrator.formats import presets
from narrator.formats.role_set_reader import ready_made
from narrator.parsing.role_names import RoleNames
from narrator.rooms.common import languages
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.system.responsive import import_all


def warm_up(catalogue: Catalogue) -> None:
    import_all(games)
    for game in games.every():
        RoleNames(game.roles).find("nobody")  # a name that is not known is looked for in every language
    role_sets = list(map(ready_made, presets.largest_of_each_series()))
    for code in languages.offered():
        catalogue.view(code)
        for role_set in role_sets:
            languages.words(code, role_set).throughout(role_set.deck.guide())
