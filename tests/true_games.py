"""One Night games that the engine played, as their players would tell them to the referee."""

from narrator.engine.state import random_play


def told_truthfully(role_set, chance):
    """The finished game, and by player, the true answer to every question that could be asked about it."""
    deck, players = role_set.deck, role_set.players
    steps = list(random_play(deck.start(players, chance), chance))
    game = steps[-1][1]
    night, answers = game.night, {player: {} for player in (*players, "")}
    for answer, _ in steps:
        answers[answer.player][answer.name] = answer.value
    for player in players:
        card = night.table.at[player]
        answers[player] |= {"was": night.faces[player], "card": night.faces[card], "became": night.counts_as(card)}
        answers[player]["artifact"] = night.table.artifacts.get(player, "")
        for verb, name in (("copy", "copy-{}-face"), ("look", "saw-{}")):
            sights = [sight for sight in night.sights.get(player, ()) if sight.verb == verb]
            answers[player] |= {name.format(n): night.faces[sight.card] for n, sight in enumerate(sights, 1)}
    for number, (holder, artifact) in enumerate(night.table.artifacts.items(), 1):
        answers[""] |= {f"holder-{number}": holder, f"holder-{number}-has": artifact}
    return game, answers
