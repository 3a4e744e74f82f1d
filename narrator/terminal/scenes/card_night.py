"""Following a night that is played with real cards, through the discussion to the vote."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.cues import Kind, Section, takes_an_answer
from narrator.engine.questions import Question
from narrator.session.session import Session
from narrator.terminal.device import screen
from narrator.terminal.device.screen import BLANK, BOLD, DIM, MARKED, Row, Screen
from narrator.terminal.stage import narration
from narrator.terminal.stage.presenter import Stage
from narrator.text import clock

_CALL_LINES = 11


def follow(stage: Stage, session: Session, until_the_vote: bool) -> None:
    """To the end of the narration, or else leaving what comes after the vote still to be heard."""
    while session.scene.asks:
        _follow_part(stage, session, until_the_vote)
        session.go_on()
    _follow_part(stage, session, until_the_vote)
    session.advance(())


def _follow_part(stage: Stage, session: Session, until_the_vote: bool) -> None:
    script, question = session.scene.whole, session.scene.asks
    vote = next((number for number, section in enumerate(script) if section.kind is Kind.VOTE), len(script))
    answers = {choice.key: choice.value for choice in question.choices} if question else {}

    def draw() -> Screen:
        cue = stage.player.timeline.span_at(stage.player.position).cue
        return _draw_question(stage, session, question) if question and takes_an_answer(cue) else _draw(stage, script)

    stage.play(session.script(), eyes_shut=True)
    for pressed in stage.keys(draw):
        if pressed in narration.CONTROLS:
            stage.steer(narration.CONTROLS[pressed])
        elif question and pressed in answers and narration.section_now(stage).name == question.name:
            session.revise([question.player], answers[pressed])
        if stage.player.finished or (until_the_vote and _place(stage, script) > vote):
            break
    if not stage.terminal:
        stage.print_lines()


def _draw_question(stage: Stage, session: Session, question: Question) -> Screen:
    """Only during its pause, so that no later screen shows whether anyone answered."""
    words, given = stage.words, session.flow.answers.get(question.player, {}).get(question.name)
    rows = [BLANK, screen.text(words(question.prompt), BOLD), narration.pause_bar(stage), BLANK]
    for choice in question.choices:
        is_given = choice.value == given
        rows.append(screen.text(f"{'>' if is_given else ' '} {choice.key}  {words(choice.label)} ", MARKED * is_given))
    rows += [BLANK, screen.text(words.text("screen.reply-how"), DIM)]
    title = narration.title(stage, stage.role_set.language.heading(narration.section_now(stage)))
    return Screen(title, tuple(rows), narration.control_keys(stage), secret_of=question.name)


def _place(stage: Stage, script: Sequence[Section]) -> int:
    """Of the section that is playing, in the script as it was before any key changed it."""
    now = narration.section_now(stage)
    return next(number for number, section in enumerate(script) if (section.name, section.kind) == (now.name, now.kind))


def _draw(stage: Stage, script: Sequence[Section]) -> Screen:
    section, words = narration.section_now(stage), stage.words
    shown = Screen(narration.title(stage, stage.role_set.language.heading(section)), (), narration.control_keys(stage))
    if section.kind is Kind.DISCUSSION:
        return replace(shown, rows=(BLANK, *narration.countdown(stage)))
    if section.kind is Kind.VOTE:
        return replace(shown, rows=(narration.spoken(stage),))
    left = narration.time_left(stage)
    timer = () if left is None else (screen.text(f"  {words.text('screen.discussion', time=clock(left))}", DIM),)
    return replace(
        shown, rows=(narration.spoken(stage), narration.pause_bar(stage), BLANK, *_calls(stage, script), *timer)
    )


def _calls(stage: Stage, script: Sequence[Section]) -> list[Row]:
    """The night's calls, with those that are done dimmed and the present one marked."""
    at, items = _place(stage, script), []
    for number, section in enumerate(script):
        if section.kind is Kind.CALL:
            heading = stage.role_set.language.heading(section)
            items.append((f"> {heading} ", MARKED) if number == at else (f"  {heading}", DIM if number < at else ""))
    done = sum(section.kind is Kind.CALL for section in script[:at])
    first = max(0, min(done - _CALL_LINES, len(items) - 3 * _CALL_LINES))
    return screen.columns(items[first : first + 3 * _CALL_LINES], _CALL_LINES)
