"""A night that is called aloud: each role picks by key. It is one timeline, which no answer can shorten."""

from narrator.engine.cues import Kind, Purpose, Wait
from narrator.engine.messages import Message, RuleError
from narrator.terminal import narration, screen, turns
from narrator.terminal.frame import Frame
from narrator.terminal.screen import BLANK, DIM, Row, Screen
from narrator.terminal.seat_keys import by_name, seat_for, seat_list


def call_roles(frame: Frame) -> None:
    stage, session = frame.stage, frame.session
    order = [section.name for section in session.scene.script if section.kind is Kind.CALL]
    refusals: dict[str, Message | None] = {}
    stage.play(session.script(), eyes_shut=True)

    def moment() -> tuple[str, Purpose]:
        """The call that is being made, if any, and what its present wait is for."""
        section, cue = narration.section_now(stage), stage.player.timeline.span_at(stage.player.position).cue
        return section.name if section.kind is Kind.CALL else "", cue.purpose if isinstance(cue, Wait) else Purpose.GAP

    def draw() -> Screen:
        call, purpose = moment()
        rows = [narration.spoken(stage, 2), narration.pause_bar(stage)]
        if not call or purpose is Purpose.GAP:
            return frame.screen(rows, secret_of="nobody")
        return frame.screen([*rows, *_called(frame, call, purpose, refusals.get(call))], secret_of=call)

    for key in stage.keys(draw):
        call, purpose = moment()
        if call and purpose is Purpose.ACT and (target := seat_for(key, frame.players)):
            refusals[call] = _answer(frame, call, target)
        if call and len(past := order[: order.index(call)]) > len(session.heard):
            session.heard = past
            frame.save()
        if stage.player.finished:
            return


def _called(frame: Frame, call: str, purpose: Purpose, refusal: Message | None) -> list[Row]:
    """If nobody alive answers to the call there is no hand, and the screen is laid out the same."""
    flow, words = frame.session.flow, frame.words
    prompt, answering = flow.called(call)
    hand = flow.hand(answering[0]) if answering else None
    if prompt is None or purpose is not Purpose.ACT:
        return turns.result(hand, words, missed=bool(prompt and hand))
    return [
        screen.text(words(prompt)),
        screen.text(words(hand.known, ".spaces") if hand and hand.known else "", DIM, height=2),
        *seat_list(frame.players, by_name(frame.living), hand.pick if hand else None),
        BLANK,
        screen.headline(words((hand and hand.result) or refusal or "")),
    ]


def _answer(frame: Frame, call: str, target: str) -> Message | None:
    """Those who are awake together choose as one. Returns why the choice was refused, if it was."""
    prompt, answering = frame.session.flow.called(call)
    try:
        frame.session.revise(answering if prompt else (), target)
    except RuleError as error:
        return Message("full-stop", text=error.reasons[0])
    frame.save()
    return None
