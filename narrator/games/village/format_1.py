"""Naming the answers of a game stored in format 1, where a room and a saved game each had a form of its own."""

from narrator.engine.flow import Data
from narrator.engine.questions import READY
from narrator.games.village import stretch
from narrator.games.village.replaying import voted
from narrator.games.village.state import Village
from narrator.games.village.terms import SKIP, Ballot


def pending(village: Village, stored: Data) -> Data:
    """`village` is the game as its record has it."""
    tied_votes = {player: target or SKIP for player, target in stored.get("tied_votes", {}).items()}
    village = voted(village, Ballot(tied_votes)) if tied_votes else village
    name = f"{village.phase}-{village.day}"
    answers = {player: {name: target or SKIP} for player, target in stored.get("picks", {}).items()}
    if "phase" in stored:  # a room's
        answers |= {player: {READY: READY} for player in stored["ready"]}
        drafts = {
            player: {player: {name: target}} for player, target in stored["leaning"].items() if player not in answers
        }
        return {"scene": stored["phase"], "tied_votes": tied_votes, "answers": answers, "drafts": drafts}

    done = stored.get("done", [])
    for player, card in stored.get("cards", {}).items():
        answers[player] = {stretch.CARD: card}
    scene = {"cards": stretch.CARDS, "deal": stretch.ROLES}.get(stored.get("step", ""))
    if scene is None and village.at_night:
        scene = stretch.NIGHT if done or answers or not village.days else stretch.DUSK
    elif scene is None:
        scene = stretch.VOTE if answers or "count" in done else stretch.DAY
    kept: Data = {key: stored[key] for key in ("night", "numbers", "left") if key in stored}
    if scene == stretch.NIGHT and stored.get("night") == "calls":
        kept["heard"] = done
    elif scene != stretch.VOTE:
        answers |= {player: {**answers.get(player, {}), READY: READY} for player in done if player in village.players}
    return {**kept, "scene": scene, "tied_votes": tied_votes, "answers": answers}
