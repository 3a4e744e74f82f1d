"""The computer goes round the table. A private screen is built from one player's hand alone."""

from collections.abc import Sequence

from narrator.engine import cues
from narrator.engine.cues import Purpose, Wait
from narrator.engine.flow import Hand
from narrator.engine.questions import READY, Question
from narrator.terminal import narration, screen
from narrator.terminal.frame import Frame
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import BLANK, BOLD, DIM, ENTER_KEY, SOME_KEY, Row, Screen, key
from narrator.terminal.seat_keys import SEAT_KEYS, by_name, seat_for, seat_list
from narrator.wording.words import Words


def go_round(frame: Frame) -> None:
    """Each living player in seat order has the computer to themselves."""
    session = frame.session
    for _ in () if session.flow.answers else frame.narrate(session.script()):
        pass
    while first := session.next_question():
        player = first.player
        _hand_over(frame, player)
        while question := session.question(player):
            session.answer(player, _hold(frame, player) if question.kind == READY else _choose(frame, question))
            frame.save()


def _hand_over(frame: Frame, player: str) -> None:
    """Enter is offered only once it has been let go, so that neither holding nor tapping it shows the next secret."""
    stage, scene, words = frame.stage, frame.session.scene, frame.words
    stage.play((cues.turn(frame.players.index(player), scene.night),))
    rows = [BLANK, BLANK, screen.headline(words.text("screen.pass-to", player=stage.announcer.labelled(player))), BLANK]
    waiting = frame.screen(rows)
    offer = frame.screen([*rows, screen.headline(words.text("screen.when-alone"), "")], [key(ENTER_KEY, "show")])
    shown = waiting

    def draw() -> Screen:
        nonlocal shown
        shown = offer if stage.enter_is_up else waiting
        return shown

    next(pressed for pressed in stage.keys(draw) if pressed == ENTER and shown is offer)
    stage.play((cues.announcement("turn", Wait(scene.turn_time, Purpose.ACT), night=scene.night),), frame=False)


def _hold(frame: Frame, player: str) -> str:
    """The end of a turn, which lasts the same least time whatever it held."""
    stage, words, hand = frame.stage, frame.words, frame.session.flow.hand(player)
    if hand is None:
        rows = [BLANK, screen.headline(words.text("screen.thanks"))]
    else:
        rows = result(hand, words) if frame.session.scene.night else _card(player, hand, words)

    def draw() -> Screen:
        keys = [key(ENTER_KEY, "hide")] if stage.player.finished else []
        return frame.screen([narration.pause_bar(stage), *rows], keys, player)

    next(pressed for pressed in stage.keys(draw) if pressed == ENTER and stage.player.finished)
    return READY


def _card(player: str, hand: Hand, words: Words) -> list[Row]:
    title = screen.headline(words.text("screen.you-are", player=player, role=hand.role))
    return [BLANK, title, BLANK, *(screen.headline(words(line), "") for line in (*hand.about, *hand.known))]


def result(hand: Hand | None, words: Words, missed: bool = False) -> list[Row]:
    """What a player chose tonight, and learned."""
    chosen = words.text("screen.too-late") if missed else ""
    if hand and hand.pick:
        chosen = words.text("screen.you-chose", player=hand.pick)
    found = words(hand.result) if hand and hand.result else words.text("screen.nothing-to-learn")
    return [BLANK, screen.headline(chosen, ""), BLANK, screen.headline(found)]


def _choose(frame: Frame, question: Question) -> str:
    player, words, hand = question.player, frame.words, frame.session.flow.hand(question.player)
    legal = {choice.value: words(choice.label) for choice in question.choices}
    among: Sequence[str]
    if hand is None:
        head, among, labels = [screen.text(words(question.prompt))], list(legal), legal
    else:  # laid out alike for every role, so the list has even those whom this one may not choose
        asked = words.text("screen.you-are-and-may", player=player, role=hand.role, prompt=question.prompt)
        head = [
            screen.text(asked, BOLD),
            screen.text(words([*hand.known, *hand.tonight] or "", ".spaces"), DIM, height=3),
        ]
        among, labels = frame.players, by_name(other for other in frame.living if other != player)
    marked = None

    def draw() -> Screen:
        keys = [key(SOME_KEY, "choose"), *([key(ENTER_KEY, "confirm")] if marked else [])]
        return frame.screen(
            [narration.pause_bar(frame.stage), *head, BLANK, *seat_list(among, labels, marked)], keys, player
        )

    keys = frame.stage.keys(draw)
    while (pressed := next(keys)) != ENTER or marked is None:
        if pressed in tuple(SEAT_KEYS):
            marked = value if (value := seat_for(pressed, among)) in legal else None
    return marked
