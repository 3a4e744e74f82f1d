"""What the narrator says when a role is about to be asked a question, and the device that shows it is locked.

The table is asked to unlock it while every role is asleep, and is given a fixed time. It is never left to the role,
because a wait for that would tell whether the role was dealt.
"""

from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.cues import UNLOCK, UNLOCKED, Cue, Say, Script, Wait, takes_an_answer
from narrator.sound.timeline import Timeline

UNLOCKING = "unlocking"  # the name under which a room stores this change, among the narration's controls
_REQUEST = (Wait(0.5), UNLOCK, Wait(8.0), UNLOCKED, Wait(2.0, closing=True))


def with_unlocking(script: Script, timeline: Timeline, position: int) -> tuple[Timeline, int]:
    """Put the request just before the lines that ask the question, and return the new timeline and position.

    They are unchanged if the question is showing or over, or if the table still has time to act on a request.
    """
    pause = next((span for span in reversed(timeline.spans) if takes_an_answer(span.cue)), None)
    ahead = [span.cue for span in timeline.spans if span.start > position]
    if pause is None or position >= pause.start or UNLOCKED in ahead:
        return timeline, position
    sections, playing = list(timeline.sections), timeline.span_at(position)
    call = sections[pause.section]
    whole = next(section.cues for section in script if (section.name, section.kind) == (call.name, call.kind))
    end = next(index for index, cue in enumerate(whole) if takes_an_answer(cue))
    waking_and_asking = dict.fromkeys((whole[0], *whole[_first_line_before(whole, end) : end]))
    rest = (*_REQUEST, *waking_and_asking, *call.cues[pause.index :])
    start = _first_line_before(call.cues, pause.index)
    if playing.section == pause.section and (playing.index >= start or UNLOCKED in call.cues):
        return timeline.rebuilt((replace(call, cues=rest), *sections[pause.section + 1 :]), position), 0
    sections[pause.section] = replace(call, cues=(*call.cues[:start], *rest))
    return timeline.rebuilt(sections, 0), position


def _first_line_before(cues: Sequence[Cue], end: int) -> int:
    """Return the index at which the lines begin that lead up to `end` with no wait between them."""
    return next((index for index in range(end, 0, -1) if not isinstance(cues[index - 1], Say)), 0)
