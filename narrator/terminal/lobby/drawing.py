"""Laying out a view on a screen of any size: the title, a part that scrolls, the status and the keys."""

from narrator.terminal.device.screen import ACCENT, BOLD, DIM, shortened
from narrator.terminal.lobby import lines
from narrator.terminal.lobby.editor import Editor
from narrator.terminal.lobby.lines import Line
from narrator.terminal.lobby.views import Views
from narrator.text import inert

_LEAST_BODY = 3


def draw(editor: Editor, columns: int, height: int) -> list[Line]:
    width = max(10, columns - 2)
    views, role_set, words = Views(editor, width), editor.state.draft.role_set, editor.state.draft.words
    view, status = views.current(), views.status()
    title: Line = [(shortened(inert(f"{words(role_set.game.title)}  ·  {words(view.title)}"), width), ACCENT)]
    keys = lines.packed(([(words(key), BOLD), (f" {words(meaning)}", DIM)] for key, meaning in view.keys), width)

    room = height - len((title, *view.head, *status, *keys)) - 2  # 2 for the horizontal lines
    foot = view.foot[: max(1, room - _LEAST_BODY)]
    room = max(1, room - len(foot))
    last = max(0, len(view.body) - room)
    if view.focus is None:
        top = editor.scrolled = min(editor.scrolled, last)
    else:
        top = max(0, min(view.focus - room // 2, last))

    def rule(more: str) -> Line:
        label = f" {more} {words.text('lobby.more')} " if more else ""
        return [("──", DIM), (label, BOLD), ("─" * (width - 2 - len(label)), DIM)]

    body = lines.padded(view.body[top : top + room], room)
    above, below = rule("↑" if top else ""), rule("↓" if top < last else "")
    return [[(" ", ""), *line] for line in (title, above, *view.head, *body, below, *foot, *status, *keys)][-height:]
