"""The screen before and between rounds, on which the cards, the players and the settings are changed."""

from collections.abc import Callable, Sequence

from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet
from narrator.terminal.device.computer import Computer
from narrator.terminal.lobby.editor import Editor, LobbyOptions, Purpose
from narrator.terminal.stage.presenter import Presenter
from narrator.userdata.scores import Score

__all__ = ["GoBack", "Purpose", "edit"]


class GoBack(Exception):
    """The host wants to go back and correct who won the last round."""


def edit(
    computer: Computer,
    role_set: RoleSet,
    *,
    notes: Sequence[str] = (),
    score: Sequence[Score] = (),
    last_table: Callable[[], RoleSet | None] | None = None,
    purpose: Purpose = Purpose.PLAY,
    arrangement: Arrangement | None = None,
    may_go_back: bool = False,
    presenter: Presenter | None = None,
    topics: Callable[[RoleSet], tuple[str, ...]] | None = None,
) -> RoleSet | None:
    """Run the lobby, and return a playable set, or None if the host quits.

    If nothing was changed, the result is `role_set` itself. The lobby takes over the terminal, so no other full screen
    may be open. `arrangement` decides what it says about dealing. With a `presenter` that is running, the lobby makes
    the game's speech in advance, with a lesson on the `topics` of the set as it stands, and can say the players' names.
    """
    from narrator.terminal.lobby import application

    arrangement = arrangement or Arrangement()
    options = LobbyOptions(purpose, notes, score, last_table, arrangement, may_go_back, presenter, topics)
    result = application.run(computer, editor := Editor(role_set, options))
    if editor.goes_back:
        raise GoBack
    return result
