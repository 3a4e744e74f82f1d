"""A Village game with one computer in the middle of the table. Every step is saved before the next is shown."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from narrator.engine import cues
from narrator.engine.cues import Countdown, Kind, Purpose, Script, Section, Wait
from narrator.errors import NarratorError, RuleError
from narrator.files import saved_games
from narrator.games.village import script, story
from narrator.games.village.game import Close, Game, Phase, Pick, act, deal
from narrator.games.village.roles import ROLES, Call, VillageDeck, face
from narrator.games.village.script import Mode
from narrator.games.village.view import view
from narrator.session.progress import Progress, Step
from narrator.sound.samples import RATE
from narrator.terminal import narration, screen
from narrator.terminal import village_screens as parts
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import BLANK, DIM, Row, Screen
from narrator.terminal.stage import Stage

_UNDO_KEYS = ("u", "\x7f", "\b")
_HANDOVER = 1.0  # seconds for which Enter is ignored, so that a double tap cannot show the next player's secret

Keys = tuple[tuple[str, str], ...]


class VillageTable:
    def __init__(self, stage: Stage, deck: VillageDeck, progress: Progress) -> None:
        self._stage, self._deck, self._progress = stage, deck, progress
        self._pacing, self._mode = stage.role_set.pacing, progress.night
        stage.may_go_silent = self._mode is not Mode.CALLS
        stage.announcer.introduce(self.game.players)
        stage.announcer.prepare(script.every_section(deck, self._pacing, self._mode))

    @property
    def game(self) -> Game:
        return self._progress.game

    def play(self, resumed: bool, notices: Sequence[str]) -> None:
        stage, progress = self._stage, self._progress
        with stage.running(), stage.full_screen():
            real, layout = progress.step is Step.CARDS, self._deck.layout()
            if resumed:
                narration.welcome(stage, layout[:1], "Press Enter to go on with the saved game.", notices)
            else:
                ready = "when everyone has a card" if real else "and the computer will deal"
                narration.welcome(stage, layout if real else layout[:1], f"Press Enter {ready}.", notices)
                self._save()
                self._say(script.opening(self._pacing, "cards" if real else "round"))
            while self.game.phase is not Phase.OVER:
                if progress.step is Step.CARDS:
                    self._take_cards()
                elif progress.step is Step.DEAL:
                    self._show_roles()
                elif self.game.at_night:
                    self._night()
                else:
                    self._day()
            self._end()

    def _save(self, game: Game | None = None) -> None:
        self._progress.game = game or self.game
        try:
            saved_games.save(self._progress.name, self.game, self._stage.role_set, self._progress.pending())
            self._stage.status = ""
        except NarratorError as error:
            self._stage.status = f"Not saved: {error}"

    def _next_step(self, game: Game, step: Step = Step.PLAY) -> None:
        progress = self._progress
        progress.step, progress.done, progress.cards, progress.left = step, [], {}, None
        self._save(game)

    def _screen(self, rows: Sequence[Row], keys: Keys = (), secret_of: str = "") -> Screen:
        game = self.game
        names = {Phase.FIRST_NIGHT: "First night", Phase.NIGHT: f"Night {game.day}", Phase.OVER: "The end"}
        when = names.get(game.phase, f"Day {game.day}") if self._progress.step is Step.PLAY else "The deal"
        return Screen(narration.title(self._stage, when), tuple(rows), keys, secret_of)

    def _public(self) -> Screen:
        stage = self._stage
        talking = narration.section_now(stage).kind is Kind.DISCUSSION
        rows = narration.countdown(stage) if talking else [narration.spoken(stage)]
        return self._screen([*rows, BLANK, *parts.roll(self.game)], narration.control_keys(stage))

    def _narrate(self, sections: Script) -> Iterator[None]:
        stage = self._stage
        stage.play(sections)
        for key in stage.keys(self._public):
            if key in narration.CONTROLS:
                stage.steer(narration.CONTROLS[key])
            if stage.player.finished:
                return
            yield

    def _say(self, *sections: Section) -> None:
        for _ in self._narrate(sections):
            pass

    def _go_round(self, turn: Callable[[str], None]) -> None:
        """Each living player in seat order has the computer to themselves."""
        for player in self.game.living:
            if player not in self._progress.done:
                self._hand_over(player)
                turn(player)
                self._progress.done.append(player)
                self._save()

    def _hand_over(self, player: str) -> None:
        stage, night = self._stage, self._progress.step is Step.PLAY
        stage.play((script.turn(self.game.players.index(player), night),))
        rows = [BLANK, BLANK, screen.headline(f"Pass the computer to {player}"), BLANK]
        cover = self._screen(
            [*rows, screen.headline("Press Enter when nobody else can see.", "")], (("Enter", "show"),)
        )
        next(key for key in stage.keys(lambda: cover) if key == ENTER and stage.player.position >= _HANDOVER * RATE)
        least = Wait(script.turn_time(self._pacing), Purpose.ACT)
        stage.play((cues.announcement("turn", least, night=night),), frame=False)

    def _hold(self, player: str, rows: Sequence[Row]) -> None:
        """The end of a turn, which lasts the same least time whatever it held."""
        stage = self._stage

        def draw() -> Screen:
            keys = (("Enter", "hide, and pass it on"),) if stage.player.finished else ()
            return self._screen([narration.pause_bar(stage), *rows], keys, player)

        next(key for key in stage.keys(draw) if key == ENTER and stage.player.finished)

    def _choose(
        self, player: str, rows: Callable[[str | None], list[Row]], choice_for: Callable[[str], str | None]
    ) -> str:
        marked = None

        def draw() -> Screen:
            keys = (("key", "choose"), *([("Enter", "confirm")] if marked else []))
            return self._screen([narration.pause_bar(self._stage), *rows(marked)], keys, player)

        keys = self._stage.keys(draw)
        while (key := next(keys)) != ENTER or marked is None:
            marked = choice_for(key) if key in tuple(parts.SEAT_KEYS) else marked
        return marked

    def _take_cards(self) -> None:
        cards, faces = self._progress.cards, self._deck.faces
        names = {role.name: role.id for role in ROLES.values() if role.id in faces}

        def turn(player: str) -> None:
            def rows(marked: str | None) -> list[Row]:
                return [
                    screen.text(f"{player}, which card do you hold?"),
                    BLANK,
                    *parts.seat_list([*names], parts.by_name(names), marked),
                ]

            cards[player] = names[self._choose(player, rows, lambda key: parts.seat_for(key, [*names]))]
            self._hold(player, [BLANK, screen.headline("Thank you.")])

        self._go_round(turn)
        if Counter(cards.values()) == faces:
            self._next_step(deal(self._deck, self.game.players, random.SystemRandom(), cards), Step.DEAL)
            self._say(script.notice("cards-fit"))
        else:
            self._next_step(self.game, Step.CARDS)
            self._say(script.notice("cards-again"))

    def _show_roles(self) -> None:
        self._go_round(lambda player: self._hold(player, parts.card(view(self.game, player), self._mode is Mode.CALLS)))
        self._next_step(self.game)

    def _night(self) -> None:
        game, begun = self.game, bool(self._progress.done or self.game.picks)
        if game.days and not begun:
            self._say(self._news())
        today = [screen.text(line) for line in story.public_story(game)[-2:]]
        rows = [*today, BLANK, *parts.roll(game), BLANK, screen.text("Put the computer in the middle.", DIM)]
        narration.wait_for_enter(self._stage, self._screen(rows, (("Enter", "let night fall"),)))
        if self._mode is Mode.CALLS:
            self._call_roles()
        else:
            if not begun:
                self._say(script.nightfall(self._mode, self._pacing))
            self._go_round(self._night_turn)
        self._next_step(act(self.game, Close()))

    def _night_turn(self, player: str) -> None:
        def allowed(key: str) -> str | None:
            target = parts.seat_for(key, self.game.players)
            return target if target in self.game.choices(player) else None

        if not (seen := view(self.game, player)).picked:
            target = self._choose(player, lambda marked: parts.choosing(seen, self.game, marked), allowed)
            self._save(act(self.game, Pick(player, target)))
        self._hold(player, parts.answer(view(self.game, player)))

    def _holders(self, call: Call) -> list[str]:
        game = self.game
        return [p for p in game.living if face(game.dealt[p]) == call.role and game.numbers.get(p, 0) == call.number]

    def _call_roles(self) -> None:
        """One timeline for the whole night, which no answer can shorten."""
        stage, done = self._stage, self._progress.done
        calls = {call.name: call for call in script.night_calls(self._deck, self.game.phase is Phase.FIRST_NIGHT)}
        sections = (
            script.role_call(c, self._deck, self._pacing, Mode.CALLS) for c in calls.values() if c.name not in done
        )
        stage.play((script.nightfall(Mode.CALLS, self._pacing), *sections), eyes_shut=True)

        refusals: dict[Call, str] = {}

        def moment() -> tuple[Call | None, Purpose]:
            span = stage.player.timeline.span_at(stage.player.position)
            call = calls.get(stage.player.timeline.sections[span.section].name)
            return call, span.cue.purpose if isinstance(span.cue, Wait) else Purpose.GAP

        def draw() -> Screen:
            call, purpose = moment()
            rows = [narration.spoken(stage, 2), narration.pause_bar(stage)]
            if call is None or purpose is Purpose.GAP:
                return self._screen(rows, (), "nobody")
            seen = next((view(self.game, holder) for holder in self._holders(call)), None)
            choosing = bool(ROLES[call.role].task) and purpose is Purpose.ACT
            rows += (
                parts.called(ROLES[call.role].task, seen, self.game, refusals.get(call, ""))
                if choosing
                else parts.answer(seen)
            )
            return self._screen(rows, (), call.name)

        for key in stage.keys(draw):
            call, purpose = moment()
            if call and purpose is Purpose.ACT and (target := parts.seat_for(key, self.game.players)):
                refusals[call] = self._answer(call, target)
            past = list(calls)[: list(calls).index(call.name)] if call else []
            if len(past) > len(done):
                done[:] = past
                self._save()
            if stage.player.finished:
                return

    def _answer(self, call: Call, target: str) -> str:
        """Werewolves who are awake together choose as one. Returns why the choice was refused, if it was."""
        game = self.game
        try:
            for holder in self._holders(call):
                game = act(game, Pick(holder, target)) if game.task(holder) else game
        except RuleError as error:
            return f"{error}."
        self._save(game)
        return ""

    def _news(self) -> Section:
        had_night = bool(self.game.days or self._deck.divines_first)
        return script.news(self.game, eyes_shut=had_night and self._mode is Mode.CALLS)

    def _day(self) -> None:
        game, progress = self.game, self._progress
        if game.phase is Phase.RUNOFF:
            sections: Script = (script.vote(self._pacing, self._mode, game.seats(game.tied)),)
        elif progress.left is None:
            sections = (self._news(), *script.discussion(self._pacing), script.vote(self._pacing, self._mode))
        else:
            rest = Countdown(progress.left, max(progress.left, self._pacing.discussion))
            talk = [Section("discussion", Kind.DISCUSSION, (rest,))] if progress.left else []
            sections = (*talk, script.vote(self._pacing, self._mode))
        for _ in () if game.picks or "count" in progress.done else self._narrate(sections):
            if narration.counting_down(self._stage) or narration.section_now(self._stage).kind is Kind.VOTE:
                left = float(round(narration.time_left(self._stage) or 0))
                if left != progress.left:
                    progress.left = left
                    self._save()
        progress.done[:] = ["count"]
        self._save()
        self._take_votes()
        self._next_step(act(self.game, Close()))

    def _take_votes(self) -> None:
        def voter() -> str | None:
            return next((player for player in self.game.living if player not in self.game.picks), None)

        def draw() -> Screen:
            keys = (("seat's key", "vote"), ("s", "skip")) if voter() else (("Enter", "confirm"),)
            return self._screen(parts.ballot(self.game, voter()), (*keys, ("u", "undo")))

        for key in self._stage.keys(draw):
            player, target = voter(), parts.seat_for(key, self.game.players)
            if key in _UNDO_KEYS:
                self._save(replace(self.game, picks=dict(list(self.game.picks.items())[:-1])))
            elif player is None and key == ENTER:
                return
            elif player and (target or key == "s"):
                try:
                    self._save(act(self.game, Pick(player, target)))
                except RuleError as error:
                    self._stage.status = str(error)

    def _end(self) -> None:
        game = self.game
        self._stage.play((self._news(), script.result(game)))

        def draw() -> Screen:
            told = narration.section_now(self._stage).name == "end"
            rows = [narration.spoken(self._stage, 2), *(parts.ending(game) if told else [])]
            return self._screen(rows, (("Enter", "read the story"),) if told else ())

        next(key for key in self._stage.keys(draw) if key == ENTER and narration.section_now(self._stage).name == "end")
