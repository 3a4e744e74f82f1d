"""The keys that work in any scene that the host runs: undo, someone going home, and a moderator's look at the roles."""

from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import ENTER
from narrator.terminal.device.screen import BLANK, BOLD, ENTER_KEY, Key, Screen, key
from narrator.terminal.stage import seat_keys
from narrator.terminal.stage.dealt_game import Frame


class Moved(Exception):
    """The game is in another scene than the one that was being played."""


def keys(frame: Frame, may_undo: bool = True) -> list[Key]:
    session = frame.session
    offered = [key("u", "undo")] if may_undo and session.dealt.taken_back() else []
    offered += [] if session.is_decided else [key("h", "go-home")]
    if not session.scene.night and session.dealt.overview():
        offered.append(key("m", "hide-roles" if frame.shows_roles else "show-roles"))
    return offered


def press(frame: Frame, pressed: str) -> None:
    """Raises Moved."""
    session, step = frame.session, frame.session.step
    if not pressed or pressed not in dict(keys(frame)):
        return
    if pressed == "m":
        frame.shows_roles = not frame.shows_roles
    elif pressed == "h":
        _go_home(frame)
    elif _may_go_back(frame):
        session.go_back()
    frame.save()
    if session.step != step:
        raise Moved


def _may_go_back(frame: Frame) -> bool:
    if (doubt := frame.session.doubt_about_going_back()) is None:
        return True
    rows = [screen.text(frame.words(frame.session.dealt.board().news or "", ".spaces"), height=2), BLANK]
    shown = frame.screen([*rows, screen.text(frame.words(doubt), BOLD)], [key("y", "undo"), key("n", "keep")])
    return next(pressed for pressed in frame.stage.keys(lambda: shown) if pressed not in ("", "u")) == "y"


def _go_home(frame: Frame) -> None:
    words, number, marked = frame.words, seat_keys.Number(), None
    numbered = enumerate(frame.session.dealt.board().seats, 1)
    seats = {str(n): seat for n, seat in numbered if seat.alive or seat.may_return}

    def draw() -> Screen:
        labels = {
            n: words.text("screen.comes-back", player=s.name) if s.may_return else s.name for n, s in seats.items()
        }
        items = [seat_keys.item(n, labels[n], seat is marked) for n, seat in seats.items()]
        rows = [screen.text(words.text("screen.who-goes-home"), BOLD), BLANK, *screen.columns(items, 10)]
        offered = [seat_keys.range_key(len(frame.players)), key(ENTER_KEY, "confirm" if marked else "cancel")]
        return frame.screen(rows, [*offered, *[key("u", "cancel")] * bool(marked)])

    for pressed in frame.stage.keys(draw):
        if pressed in (ENTER, "u", "h"):
            break
        if pressed:
            marked = seats.get(number.press(pressed, len(frame.players)) or number.digits)
    if marked and pressed == ENTER:
        (frame.session.bring_back if marked.may_return else frame.session.leave)(marked.name)
