"""Narrating a night that is played with real cards, and then the discussion and the vote."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.engine.cues import Kind, Section, takes_an_answer
from narrator.engine.questions import Question
from narrator.session.session import Session
from narrator.speech.announcer import SPARES
from narrator.terminal.device import screen
from narrator.terminal.device.screen import BLANK, BOLD, DIM, MARKED, Row, Screen
from narrator.terminal.stage import narration
from narrator.terminal.stage.presenter import Presenter
from narrator.text import clock

_CALL_LINES = 11


def follow(presenter: Presenter, session: Session, until_the_vote: bool) -> None:
    """Narrate a round to its end. With `until_the_vote`, return after the vote, while the closing lines play on."""
    presenter.play(session.script(), eyes_shut=True, needs=(*whatever_is_answered(session), SPARES))
    while session.scene.asks:
        _follow_part(presenter, session, until_the_vote)
        session.go_on()
        presenter.play(session.script(), eyes_shut=True)
    _follow_part(presenter, session, until_the_vote)
    session.advance(())


def whatever_is_answered(session: Session) -> Iterator[Section]:
    """Yield the sections of a round, with those that follow each answer to each of its questions."""
    yield from session.script()
    while question := session.scene.asks:
        asked = session
        for choice in question.choices:
            session = asked.copy()
            session.revise([question.player], choice.value)
            session.go_on()
            yield from session.script()


def _follow_part(presenter: Presenter, session: Session, until_the_vote: bool) -> None:
    script, question = session.scene.whole, session.scene.asks
    vote = next((number for number, section in enumerate(script) if section.kind is Kind.VOTE), len(script))
    answers = {choice.key: choice.value for choice in question.choices} if question else {}

    def draw() -> Screen:
        cue = presenter.player.timeline.span_at(presenter.player.position).cue
        return (
            _draw_question(presenter, session, question)
            if question and takes_an_answer(cue)
            else _draw(presenter, script)
        )

    for pressed in presenter.keys(draw):
        if pressed in narration.CONTROLS:
            presenter.steer(narration.CONTROLS[pressed])
        elif question and pressed in answers and narration.section_now(presenter).name == question.name:
            session.revise([question.player], answers[pressed])
        if presenter.player.finished or (until_the_vote and _section_index(presenter, script) > vote):
            break
    if not presenter.terminal:
        presenter.print_lines()


def _draw_question(presenter: Presenter, session: Session, question: Question) -> Screen:
    """Draw a question that a role answers by key.

    It is shown only during the role's pause, so that no later screen reveals whether anyone answered.
    """
    words, given = presenter.words, session.flow.answers.get(question.player, {}).get(question.name)
    rows = [BLANK, screen.text(words(question.prompt), BOLD), narration.pause_bar(presenter), BLANK]
    for choice in question.choices:
        is_given = choice.value == given
        rows.append(screen.text(f"{'>' if is_given else ' '} {choice.key}  {words(choice.label)} ", MARKED * is_given))
    rows += [BLANK, screen.text(words.text("screen.reply-how"), DIM)]
    title = narration.title(presenter, presenter.role_set.language.heading(narration.section_now(presenter)))
    return Screen(title, tuple(rows), narration.control_keys(presenter), secret_of=question.name)


def _section_index(presenter: Presenter, script: Sequence[Section]) -> int:
    """Return the index in `script` of the section that is playing. Keys such as "next" change the timeline's own."""
    now = narration.section_now(presenter)
    return next(number for number, section in enumerate(script) if (section.name, section.kind) == (now.name, now.kind))


def _draw(presenter: Presenter, script: Sequence[Section]) -> Screen:
    section, words = narration.section_now(presenter), presenter.words
    shown = Screen(
        narration.title(presenter, presenter.role_set.language.heading(section)), (), narration.control_keys(presenter)
    )
    if section.kind is Kind.DISCUSSION:
        return replace(shown, rows=(BLANK, *narration.countdown(presenter)))
    if section.kind is Kind.VOTE:
        return replace(shown, rows=(narration.spoken(presenter),))
    left = narration.time_left(presenter)
    timer = () if left is None else (screen.text(f"  {words.text('screen.discussion', time=clock(left))}", DIM),)
    return replace(
        shown,
        rows=(narration.spoken(presenter), narration.pause_bar(presenter), BLANK, *_calls(presenter, script), *timer),
    )


def _calls(presenter: Presenter, script: Sequence[Section]) -> list[Row]:
    """List the night's calls, dimming those that are over and marking the current one."""
    at, items = _section_index(presenter, script), []
    for number, section in enumerate(script):
        if section.kind is Kind.CALL:
            heading = presenter.role_set.language.heading(section)
            items.append((f"> {heading} ", MARKED) if number == at else (f"  {heading}", DIM if number < at else ""))
    done = sum(section.kind is Kind.CALL for section in script[:at])
    first = max(0, min(done - _CALL_LINES, len(items) - 3 * _CALL_LINES))
    return screen.columns(items[first : first + 3 * _CALL_LINES], _CALL_LINES)
