"""Naming the answers of a game stored in format 1, where a room and a saved game each had a form of its own."""

from narrator.engine.flow import Data
from narrator.engine.questions import READY
from narrator.games.village.formats.replay import voted
from narrator.games.village.model.basic_types import SKIP, Ballot
from narrator.games.village.model.state import Village
from narrator.games.village.scenes import scene_base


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
        answers[player] = {scene_base.CARD: card}
    scene = {"cards": scene_base.CARDS, "deal": scene_base.ROLES}.get(stored.get("step", ""))
    if scene is None and village.at_night:
        scene = scene_base.NIGHT if done or answers or not village.days else scene_base.DUSK
    elif scene is None:
        scene = scene_base.VOTE if answers or "count" in done else scene_base.DAY
    kept: Data = {key: stored[key] for key in ("night", "numbers", "left") if key in stored}
    if scene == scene_base.NIGHT and stored.get("night") == "calls":
        kept["heard"] = done
    elif scene != scene_base.VOTE:
        answers |= {player: {**answers.get(player, {}), READY: READY} for player in done if player in village.players}
    return {**kept, "scene": scene, "tied_votes": tied_votes, "answers": answers}
