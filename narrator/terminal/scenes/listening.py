"""The scenes in which everyone listens: the news and the discussion, the wait for night, and the end of the game."""

import math
import random
from collections.abc import Iterator

from narrator.engine.cues import Kind
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import ENTER
from narrator.terminal.device.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, Row, Screen, key
from narrator.terminal.scenes import host_keys
from narrator.terminal.stage import narration
from narrator.terminal.stage.dealt_game import DealtGame
from narrator.text import clock

_ONE_COLUMN = 12  # the most players that are listed in one column
_UNDER_THE_CLOCK = 5  # the lines that are left for the players under the big clock
_SKIP_TURNS = "s"


def narrate(game: DealtGame, with_host_keys: bool = True) -> Iterator[None]:
    """Play the scene's script on the public screen, yielding at every tick."""
    presenter, times = game.presenter, game.speaking_times
    script = times.remaining(game.session.dealt.board().title, game.session.script())
    has_more_turns = _has_more_turns(game)

    def draw() -> Screen:
        leads_to_a_vote = any(section.kind is Kind.VOTE for section in script)
        keys = [each for each in narration.control_keys(presenter) if leads_to_a_vote or each != key("v", "vote-now")]
        keys += [key(_SKIP_TURNS, "skip-turns")] * (has_more_turns and not times.is_skipping)
        keys += host_keys.keys(game) if with_host_keys else ()
        talking = narration.section_now(presenter).kind is Kind.DISCUSSION
        if game.overview:
            left = game.words.text("screen.time-left", time=clock(math.ceil(narration.time_left(presenter) or 0)))
            return game.screen(
                [screen.text(left * talking, BOLD), narration.spoken(presenter, 2), *game.roster()], keys
            )
        rows = narration.countdown(presenter) if talking else [narration.spoken(presenter), BLANK]
        return game.screen([*rows, *game.alive_and_dead(_UNDER_THE_CLOCK if talking else 12)], keys)

    if script:
        presenter.play(script)
        for pressed in presenter.keys(draw):
            if pressed in narration.CONTROLS:
                presenter.steer(narration.CONTROLS[pressed])
            elif pressed == _SKIP_TURNS and has_more_turns:
                times.is_skipping = True
            elif with_host_keys:
                host_keys.press(game, pressed)
            if times.is_skipping and narration.section_now(presenter).kind is Kind.DISCUSSION:
                presenter.stop_speaking()  # only now, so that the news before a turn is heard
                break
            if presenter.player.finished:
                break
            yield
    times.is_skipping &= has_more_turns


def _has_more_turns(game: DealtGame) -> bool:
    """Check whether this scene is a turn to speak, and another such turn follows it."""
    scene = game.session.scene
    is_a_turn = any(section.kind is Kind.DISCUSSION for section in scene.script)
    return is_a_turn and game.session.flow.next(random.SystemRandom()).scene.name == scene.name


def listen(game: DealtGame) -> None:
    """Narrate a scene, and save the discussion's remaining time each second so that a resumed game continues it."""
    presenter, session, title = game.presenter, game.session, game.session.dealt.board().title
    for _ in narrate(game):
        if narration.counting_down(presenter) or narration.section_now(presenter).kind is Kind.VOTE:
            left = float(round(narration.time_left(presenter) or 0))
            if left != session.left:
                session.left = left
                game.speaking_times.note(title, session.scene.script, left)
                game.save()
    game.speaking_times.note(title, session.scene.script, 0)


def wait_for_night(game: DealtGame) -> None:
    words = game.words

    def draw() -> Screen:
        today = [screen.text(words(line)) for line in game.session.dealt.board().news]
        rows = [
            *today,
            BLANK,
            *game.alive_and_dead(),
            BLANK,
            screen.text(words.text("screen.computer-in-the-middle"), DIM),
        ]
        return game.screen(rows, [key(ENTER_KEY, "let-night-fall"), *host_keys.keys(game)])

    for pressed in game.presenter.keys(draw):
        if pressed == ENTER:
            return
        host_keys.press(game, pressed)


def end(game: DealtGame, is_an_evening: bool) -> bool:
    """Name the winners, and return whether the table plays on. Outside an evening, Enter quits and `a` begins one."""
    presenter, script = game.presenter, game.session.script()
    presenter.play(script)

    def has_named_the_winners() -> bool:
        return narration.section_now(presenter).name == script[-1].name

    def draw() -> Screen:
        if not has_named_the_winners():
            return game.screen([narration.spoken(presenter, 2)], host_keys.keys(game))
        alone = [key(ENTER_KEY, "story-and-quit"), key("a", "play-again")]
        keys = [*([key(ENTER_KEY, "read-the-story")] if is_an_evening else alone), *host_keys.keys(game)]
        said = [] if game.is_big else [narration.spoken(presenter, 2)]  # the list of roles needs the room
        return game.screen([*said, *_final_roles(game)], keys)

    keys = presenter.keys(draw)
    while (pressed := next(keys)) not in (ENTER, "a") or not has_named_the_winners():
        host_keys.press(game, pressed)
    return is_an_evening or pressed == "a"


def _final_roles(game: DealtGame) -> list[Row]:
    """List everyone's role, with a star beside each winner."""
    board, words = game.session.dealt.board(), game.presenter.words
    width = 7 if game.is_big else 10 if len(board.seats) > _ONE_COLUMN else 40
    roles = []
    for seat in board.seats:
        name = words.text("label", text=screen.short_name(words(seat.name), width))
        roles.append((f"{'*' if seat.won else ' '} {name} {words(seat.role)}", BOLD if seat.won else DIM))
    anyone = any(seat.won for seat in board.seats)
    headline = words.text("screen.starred" if anyone else "full-stop", text=board.note or "")
    return [screen.text(headline, ALERT), BLANK, *screen.columns(roles, 16 if game.is_big else _ONE_COLUMN)]
