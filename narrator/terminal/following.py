"""Following a night that is played with real cards, through the discussion to the vote."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.cues import Kind, Section
from narrator.engine.flow import Until
from narrator.session.session import Session
from narrator.terminal import narration, screen
from narrator.terminal.screen import BLANK, DIM, MARKED, Row, Screen, key
from narrator.terminal.stage import Stage
from narrator.text import clock

_AGAIN = "a"
_CALL_LINES = 11


def follow(stage: Stage, session: Session) -> bool:
    """Returns whether the table asked for another round, which it is offered if no scene comes after this one."""
    script = session.script()
    vote = next((number for number, section in enumerate(script) if section.kind is Kind.VOTE), len(script))
    is_last = session.scene.until is Until.SETTLED

    def offers_another() -> bool:
        voted = stage.player.finished or _place(stage, script) > vote
        return voted and is_last and stage.terminal is not None

    stage.play(script, eyes_shut=True)
    for pressed in stage.keys(lambda: _draw(stage, script, offers_another())):
        if pressed in narration.CONTROLS:
            stage.steer(narration.CONTROLS[pressed])
        if pressed == _AGAIN and offers_another():
            return True
        if stage.player.finished and not offers_another():
            break
    if not stage.terminal:
        stage.print_lines()
    session.advance(())
    return False


def _place(stage: Stage, script: Sequence[Section]) -> int:
    """Of the section that is playing, in the script as it was before any key changed it."""
    now = narration.section_now(stage)
    return next(number for number, section in enumerate(script) if (section.name, section.kind) == (now.name, now.kind))


def _draw(stage: Stage, script: Sequence[Section], offers_another: bool) -> Screen:
    section, words = narration.section_now(stage), stage.words
    shown = Screen(narration.title(stage, stage.role_set.language.heading(section)), (), narration.control_keys(stage))
    if offers_another:
        again = screen.text(words.text("screen.another-round", key=_AGAIN), DIM)
        keys = () if stage.player.finished else shown.keys
        return replace(shown, rows=(narration.spoken(stage), BLANK, again), keys=(key(_AGAIN, "another-round"), *keys))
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
