"""Running the lobby as a prompt_toolkit application, which passes keys to the editor and draws it."""

import asyncio
from contextlib import closing, nullcontext
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from narrator import games
from narrator.engine.messages import Message
from narrator.formats.role_set import RoleSet
from narrator.system.responsive import import_all, short_pauses
from narrator.terminal.device.computer import Computer
from narrator.terminal.device.screen import ACCENT, ALERT
from narrator.terminal.lobby.drawing import draw
from narrator.terminal.lobby.editor import Editor
from narrator.terminal.lobby.pages import base
from narrator.terminal.lobby.view import GOOD
from narrator.wording.grammar import plural_rule

_AUTO_REPEAT = 0.12  # seconds: longer than the gap between the repeats of a held key
_SLICE = 0.005  # seconds of background work between checks for a key
_IDLE = 0.05  # seconds between checks for new work
_FRAME = 0.1  # seconds between two frames that only show how the work is going
_DOUBLE_TAP = 0.6  # seconds to ignore Enter after a round, so that a double tap does not start the next
_TOO_SOON = Message("lobby.too-soon")
_STYLES = {ACCENT: "ansicyan", ALERT: "bold ansiyellow", GOOD: "ansigreen"}
_KEYS: dict[str, str] = {
    Keys.ControlM: base.ENTER, Keys.ControlJ: base.ENTER, Keys.Escape: base.ESCAPE, Keys.ControlH: base.BACKSPACE,
    Keys.Delete: base.DELETE, Keys.Up: base.UP, Keys.Down: base.DOWN, Keys.Left: base.LEFT, Keys.Right: base.RIGHT,
    Keys.ControlI: base.TAB,
}  # fmt: skip


def run(computer: Computer, editor: Editor) -> RoleSet | None:
    presenter = editor.options.presenter
    while not editor.is_over:
        if errand := editor.errand:
            errand()
        with presenter.reporter.held() if presenter else nullcontext(), closing(computer.open_input()) as keyboard:
            clear_typeahead(keyboard)
            try:
                _Lobby(computer, editor, keyboard).run()
            except EOFError:  # the terminal has gone
                raise KeyboardInterrupt from None
    return editor.result


class _Lobby:
    def __init__(self, computer: Computer, editor: Editor, keyboard: Input) -> None:
        self._editor, self._clock = editor, computer.clock
        if computer.has_dropped_keys:
            editor.state.news, computer.has_dropped_keys = _TOO_SOON, False
        self._last_enter: float | None = None  # None until the first frame
        self._starting: asyncio.TimerHandle | None = None
        self._has_news, self._drawn_at = False, 0.0  # whether work has been done since the last frame, and its time
        bindings = KeyBindings()
        bindings.add(Keys.Any, eager=True)(self._on_key)
        self._app: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._text, show_cursor=False))),
            key_bindings=bindings,
            full_screen=True,
            after_render=self._on_frame,
            input=keyboard,
            output=computer.open_output(),
        )
        self._app.ttimeoutlen = 0.01  # seconds to wait after Esc, in case it begins an arrow key's sequence

    def run(self) -> None:
        def raise_errors() -> None:
            asyncio.get_running_loop().set_exception_handler(self._on_error)
            self._work()

        with short_pauses(), asyncio.Runner(loop_factory=self._clock.new_event_loop) as runner:
            runner.run(self._app.run_async(pre_run=raise_errors, set_exception_handler=False, handle_sigint=False))

    def _work(self) -> None:
        """Do a slice of background work, unless a frame is due, which may be the answer to a key."""
        if not (is_busy := self._app.invalidated):
            is_busy = self._editor.work(_SLICE)
            self._has_news |= is_busy
        if self._has_news and (not is_busy or self._clock.now() > self._drawn_at + _FRAME):
            self._app.invalidate()
        if not self._editor.is_over:
            asyncio.get_running_loop().call_later(0.001 if is_busy else _IDLE, self._work)

    def _text(self) -> StyleAndTextTuples:
        self._has_news, self._drawn_at = False, self._clock.now()
        size = self._app.output.get_size()
        text: StyleAndTextTuples = []
        for line in draw(self._editor, size.columns, size.rows):
            text += [*((_STYLES.get(style, style), words) for words, style in line), ("", "\n")]
        return text[:-1]

    def _on_frame(self, _: object) -> None:
        """Discard the keys that were typed before the first frame, since they were not meant for the lobby."""
        if self._last_enter is None:
            while self._app.input.read_keys():
                self._say_ignored()
            is_between_rounds = not self._editor.options.arrangement.lesson
            self._last_enter = self._clock.now() + _DOUBLE_TAP * is_between_rounds
            asyncio.get_running_loop().call_soon(self._load_ahead)

    def _load_ahead(self) -> None:
        """Load what a later key would have to wait for, while the host takes a first look."""
        import_all(games)
        plural_rule(self._editor.state.draft.words.code)

    def _on_error(self, _: object, context: dict[str, Any]) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    def _on_key(self, event: KeyPressEvent) -> None:
        pressed = event.key_sequence[0].key
        if self._starting:
            self._starting.cancel()
        if pressed == Keys.ControlC:
            self._app.exit(exception=KeyboardInterrupt)
        elif pressed == Keys.BracketedPaste:
            self._editor.paste(event.data)
        elif (key := _KEYS.get(pressed)) == base.ENTER:
            self._on_enter()
        elif key or (not isinstance(pressed, Keys) and pressed.isprintable()):
            self._press(key or pressed)

    def _on_enter(self) -> None:
        """Handle Enter. It starts a round only if no other Enter comes just before it, and no key just after.

        The wait afterwards is needed because the first repeat of a held key looks like a new press until the second
        comes.
        """
        before, self._last_enter = self._last_enter or 0.0, self._clock.now()
        if not self._editor.would_start(base.ENTER):
            self._press(base.ENTER)
        elif self._last_enter - before > _AUTO_REPEAT:
            self._starting = asyncio.get_running_loop().call_later(_AUTO_REPEAT, self._press, base.ENTER)
        else:
            self._say_ignored()

    def _say_ignored(self) -> None:
        self._editor.state.news = _TOO_SOON
        self._app.invalidate()

    def _press(self, key: str) -> None:
        self._editor.press(key)
        if self._editor.is_over or self._editor.errand:
            self._app.exit()
        self._app.invalidate()
