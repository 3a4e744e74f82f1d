"""Reading the unfinished scene of a game stored in format 1, in which rooms and saved games had different forms."""

from narrator.engine.flow import Data
from narrator.engine.questions import READY
from narrator.games.village.formats.replay import voted
from narrator.games.village.model.basic_types import SKIP, Ballot
from narrator.games.village.model.state import Village
from narrator.games.village.scenes import deal, scene_state


def pending(village: Village, stored: Data) -> Data:
    """Convert a stored scene and its answers to the current format. `village` is the game that its record gives."""
    tied_votes = {player: target or SKIP for player, target in stored.get("tied_votes", {}).items()}
    village = voted(village, Ballot(tied_votes)) if tied_votes else village
    name = f"{village.phase}-{village.day}"
    answers = {player: {name: target or SKIP} for player, target in stored.get("picks", {}).items()}
    if "phase" in stored:  # only a room stored a phase
        answers |= {player: {READY: READY} for player in stored["ready"]}
        drafts = {
            player: {player: {name: target}} for player, target in stored["leaning"].items() if player not in answers
        }
        return {"scene": stored["phase"], "tied_votes": tied_votes, "answers": answers, "drafts": drafts}

    done = stored.get("done", [])
    for player, card in stored.get("cards", {}).items():
        answers[player] = {deal.CARD: card}
    scene = {"cards": scene_state.CARDS, "deal": scene_state.ROLES}.get(stored.get("step", ""))
    if scene is None and village.at_night:
        scene = scene_state.NIGHT if done or answers or not village.days else scene_state.DUSK
    elif scene is None:
        scene = scene_state.VOTE if answers or "count" in done else scene_state.DAY
    kept: Data = {key: stored[key] for key in ("night", "numbers", "left") if key in stored}
    if scene == scene_state.NIGHT and stored.get("night") == "calls":
        kept["heard"] = done
    elif scene != scene_state.VOTE:
        answers |= {player: {**answers.get(player, {}), READY: READY} for player in done if player in village.players}
    return {**kept, "scene": scene, "tied_votes": tied_votes, "answers": answers}
