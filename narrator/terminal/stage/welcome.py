"""The screen before a game: what to lay out, and how to deal."""

from collections.abc import Sequence

from narrator.engine.cues import Kind
from narrator.engine.messages import Message
from narrator.engine.scenes import Mode
from narrator.session.session import Session
from narrator.terminal.device import screen
from narrator.terminal.device.screen import ALERT, BLANK, BOLD, ENTER_KEY, Screen, key
from narrator.terminal.stage import big_table, narration, seat_keys, ways
from narrator.terminal.stage.presenter import Presenter


def notes(presenter: Presenter, notices: Sequence[str]) -> list[str]:
    """Return what the players should read before the game: the warnings, and whether seats go by number."""
    numbers = [presenter.words.text("welcome.numbers")] if presenter.announcer.says_numbers else []
    return [*(presenter.words.text("capital", text=notice) for notice in notices), *numbers]


def show(presenter: Presenter, session: Session, resumed: bool, notices: Sequence[str]) -> None:
    """Show the welcome screen until Enter is pressed."""
    role_set, words, layout = presenter.role_set, presenter.words, presenter.role_set.deck.layout()
    real_cards = role_set.game.is_refereed or session.arrangement.real_cards
    if resumed:
        instruction = "welcome.resume"
    elif not real_cards:
        instruction = (
            "welcome.deals-for-moderator" if session.arrangement.mode is Mode.MODERATOR else "welcome.computer-deals"
        )
    else:
        instruction = "welcome.dealt" if session.scene.script[0].kind is Kind.LESSON else "welcome.dealt-and-seen"
    shown_rows = [layout[0], *ways.layout_notes(layout, session.arrangement.mode, real_cards)]
    rows = [screen.labelled(label, text, words) for label, text in shown_rows]
    if big_table.is_big(role_set.names):
        seats = [seat_keys.Item(str(seat), name) for seat, name in enumerate(role_set.names, 1)]
        rows += [screen.labelled(Message("welcome.seats"), "", words), *seat_keys.grid(seats, 8)]
    elif role_set.names:
        rows.append(screen.labelled(Message("welcome.seats"), screen.seated(role_set.names, role_set.names), words))
    warnings = (screen.text(note, ALERT) for note in notes(presenter, notices))
    shown = (*rows, BLANK, screen.text(words.text(instruction), BOLD), BLANK, *warnings)
    if not resumed and (advice := ways.moderator_advice(role_set, session.arrangement)):
        shown = (screen.text(words.text("welcome.advice", advice=advice), ALERT), *shown)
    narration.wait_for_enter(
        presenter, Screen(narration.title(presenter, role_set.title), shown, (key(ENTER_KEY, "start"),))
    )
