"""What a game in a room adds to each browser's view."""

from collections.abc import Collection

from narrator.engine.flow import Data, DealtFlow
from narrator.engine.questions import Question
from narrator.engine.scenes import Manner, Until
from narrator.engine.state import NARRATOR
from narrator.rooms.common import languages
from narrator.rooms.lobby.members import Phone
from narrator.rooms.match import moderator_actions, tally
from narrator.rooms.match.match import Match
from narrator.wording.words import Words


def public(match: Match, present: Collection[str], language: str) -> Data:
    """Return the fields that every seat is sent."""
    session = match.session
    waiting = session.waiting_for(present)
    seen: Data = {"phase": session.scene.name, "waiting": waiting, "gone": match.gone, "moderator": match.moderator}
    if match.goes_round:
        seen |= {"goesRound": True, "manner": session.scene.manner.name.lower()}
    return seen | match.public.in_language(session, language)


def sound(match: Match, language: str, narrates: bool) -> Data:
    """Return the fields about the narration. Only the device that `narrates` gets the audio and a call's question."""
    session, narration = match.session, match.narration
    to_play: Data = {"audio": None}
    if narrates:
        bed = None if session.is_decided else match.bed.address
        to_play = {"audio": narration.track.address, "take": narration.take, "bed": bed}
        if (question := session.scene.asks) and (pause := narration.time_to_answer):
            words = languages.words(language, session.role_set)
            to_play["asks"] = _shown(match, question, NARRATOR, words) | {"pause": pause}
    lines = narration.track.lines_in(languages.language(language, session.role_set), match.announcer)
    seen = narration.view() | to_play | {"lines": lines, "lessonEnd": narration.lesson_end}
    return {"paused": narration.paused, "unheard": narration.unheard, "narration": seen}


def own(match: Match, phone: Phone, words: Words) -> Data:
    """Return the fields that are for this phone alone."""
    seen: Data = {"controls": list(match.controls) if phone.is_master else []}
    if phone.is_master and match.may_take_back:
        seen["mayTakeBack"] = True
    if match.goes_round:
        seen |= words.throughout(_going_round(match, phone))
        return seen
    return seen | _for_its_owner(match, phone.owner, phone.is_master, words)


def _going_round(match: Match, phone: Phone) -> Data:
    """Return a phone's fields as messages, in a game in which the Game Master's goes round.

    That phone may be in anyone's hand, so it gets a player's secrets only while their turn is open, even its owner's.
    """
    session, turn = match.session, match.turn_on(phone)
    seen: Data = {"me": None, "questions": {}}
    if turn:
        seen["turn"] = {"player": turn.player, "open": turn.is_open, "until": turn.until}
    if turn and turn.is_open:
        seen |= session.dealt.own_view(turn.player, session.leanings())
    elif not phone.is_master:
        seen |= session.dealt.own_view(phone.owner, session.leanings())
    elif session.scene.manner is Manner.KEYED:
        seen["tally"] = tally.view(session)
    return seen


def _for_its_owner(match: Match, player: str, is_master: bool, words: Words) -> Data:
    session = match.session
    players, after_the_vote = session.flow.players, match.is_after_the_vote
    # A secret choice is not among the questions: it is in `me.offer`, which lists the same options for every role.
    is_public = after_the_vote or (session.scene.until is Until.DECIDED and not match.moderator)
    asked = [name for name in players if is_public and (is_master or name == player)]
    questions = (
        match.interviews.question(session, player, name) if after_the_vote else session.question(name) for name in asked
    )
    private = session.flow.own_view(player, session.leanings()) if isinstance(session.flow, DealtFlow) else {}
    seen = {
        **words.throughout(private),
        "questions": {question.player: _shown(match, question, player, words) for question in questions if question},
    }
    if player == match.moderator:
        seen["desk"] = words.throughout(moderator_actions.view(session))
    if after_the_vote:
        seen["given"] = {name: given for name in asked if (given := _given(match, name, player, words))}
        seen["correcting"] = [name for name in asked if (player, name) in session.corrections]
        seen["resultStands"] = session.standing is not None
    return seen


def _given(match: Match, player: str, viewer: str, words: Words) -> list[Data]:
    """Return the answers about a player that the viewer may see: all of their own, and those that they entered."""
    session, typists = match.session, match.typists.get(player, {})
    if viewer != player and viewer not in typists.values():
        return []
    return [
        {"phase": scene, "prompt": words(question.prompt), "label": words(choice.label)}
        for scene, question, choice in match.interviews.replies(session, viewer, player)
        if viewer in (player, typists.get(scene))
    ]


def _shown(match: Match, question: Question, typist: str, words: Words) -> Data:
    return {
        "name": question.name,
        "prompt": words(question.prompt),
        "options": [(choice.value, words(choice.label)) for choice in question.choices],
        "after": len(match.session.draft(typist, question.player)) if match.is_after_the_vote else 0,
    }
