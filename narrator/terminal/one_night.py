"""A One Night game at the table, round after round."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.cues import Kind, Script
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.one_night.referee import every_announcement
from narrator.games.one_night.script import script as one_night_script
from narrator.terminal import narration, prompts, refereeing, screen
from narrator.terminal.screen import BLANK, DIM, Screen
from narrator.terminal.stage import Stage
from narrator.text import clock

_AGAIN = "a"


class OneNightTable:
    def __init__(self, stage: Stage, deck: OneNightDeck, track: bool) -> None:
        self._stage, self._deck, self._track = stage, deck, track
        self._calls = stage.role_set.calls()
        self._script = one_night_script(deck, stage.role_set.pacing, refereed=track)
        if track:
            stage.announcer.introduce(stage.role_set.players)
        stage.announcer.prepare((*self._script, *([every_announcement(deck.players)] if track else [])))

    def play(self, notices: Sequence[str]) -> None:
        stage, script = self._stage, self._script
        with stage.running():
            if stage.terminal:
                with stage.full_screen():
                    looked = "" if script[0].kind is Kind.LESSON else " and has looked at it"
                    narration.welcome(
                        stage, self._deck.layout(), f"Press Enter when everyone has a card{looked}.", notices
                    )
            while self._round(script):
                script = self._script[1:] if self._script[0].kind is Kind.LESSON else self._script

    def _round(self, script: Script) -> bool:
        """Whether the table wants another."""
        stage = self._stage
        stage.play(script, eyes_shut=True)
        with stage.full_screen():
            for key in stage.keys(self._draw):
                if key in narration.CONTROLS:
                    stage.steer(narration.CONTROLS[key])
                if key == _AGAIN and self._offers_another():
                    return True
                if stage.player.finished and not self._offers_another():
                    break
        if not stage.terminal:
            stage.print_lines()
        if not self._track:
            return False
        refereeing.referee(stage, self._deck)
        return bool(stage.terminal and prompts.confirm("Another round with the same cards? Deal and look first."))

    def _offers_another(self) -> bool:
        stage = self._stage
        voted = stage.player.finished or narration.section_now(stage).name == "outcome"
        return voted and stage.terminal is not None and not self._track

    def _draw(self) -> Screen:
        stage = self._stage
        section = narration.section_now(stage)
        shown = Screen(narration.title(stage, stage.role_set.heading(section)), (), narration.control_keys(stage))
        if self._offers_another():
            again = screen.text("For another round: shuffle, deal, look at your cards, and press a.", DIM)
            keys = () if stage.player.finished else shown.keys
            return replace(shown, rows=(narration.spoken(stage), BLANK, again), keys=((_AGAIN, "another round"), *keys))
        if section.kind is Kind.DISCUSSION:
            return replace(shown, rows=(BLANK, *narration.countdown(stage)))
        if section.kind is Kind.VOTE:
            return replace(shown, rows=(narration.spoken(stage),))
        calls = narration.call_list(stage, self._calls, over=section.name in ("nudge", "dawn"))
        left = narration.time_left(stage)
        timer = () if left is None else (screen.text(f"  Discussion, {clock(left)}", DIM),)
        return replace(shown, rows=(narration.spoken(stage), narration.pause_bar(stage), BLANK, *calls, *timer))
