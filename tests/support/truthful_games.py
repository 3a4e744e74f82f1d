"""One Night games that the engine played, as their players would tell them to the referee."""

from collections import defaultdict

from narrator.engine.state import random_play


def told_truthfully(role_set, chance, flow=None):
    """Play a random game. Return it, with each player's true answer to every question that the referee could ask.

    With `flow`, the game uses the draws and the answers that were heard in that flow's night.
    """
    start = (flow or role_set).deck.start(role_set.players, chance)
    steps, players = list(random_play(start._replace(answers=flow.said) if flow else start, chance)), role_set.players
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
    for (player, verb), places in night.done.items():
        if verb in ("bite", "convert"):  # which one player chose for the whole pack
            answers[player][f"{verb}-1"] = places[0]
    _add_tokens(answers, night)
    _add_draws(answers[""], game)
    return game, answers


def _add_tokens(answers, night):
    table, found = night.table, defaultdict(list)
    for player in night.players:
        mark, card = table.mark_of(player), table.at[player]
        answers[player]["via"] = table.through.get(card)
        answers[player]["own-mark"] = mark.id if mark.affects_verdict else ""
        answers[player]["own-recruiting"] = "yes" if table.is_recruited(player) else "no"
        found[mark.id].append(player)
        if player in table.converted or (card in table.snatched and not night.roles[night.counts_as(card)].recruits):
            found["convert" if player in table.converted else "snatch"].append(player)
    for what, players in found.items():
        answers[""] |= {f"holder-{what}-{number}": player for number, player in enumerate(players, 1)}


def _add_draws(answers, game):
    answers |= {f"holder-{call}-said": answer for call, answer in game.answers.items()}
    for key, option in game.night.setup.drawn.items():
        for prefix in ("holder", "drawn"):
            answers |= {f"{prefix}-{key}": option.id, f"{prefix}-{key}-seat": game.night.players[option.seat - 1]}
