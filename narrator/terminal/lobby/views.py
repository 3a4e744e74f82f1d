"""The content of the lobby's main view and of its pages. `rule_views.py` has those about how a game is played."""

from itertools import zip_longest

from rich.cells import cell_len

from narrator.engine.messages import Message
from narrator.engine.scenes import Arrangement, Mode
from narrator.terminal.device.screen import ACCENT, ALERT, BOLD, DIM, ENTER_KEY, MARKED, SPACE_KEY, Key
from narrator.terminal.lobby import lines
from narrator.terminal.lobby.adviser import SUGGEST
from narrator.terminal.lobby.editor import Purpose
from narrator.terminal.lobby.lines import Line
from narrator.terminal.lobby.pages import boxes
from narrator.terminal.lobby.pages.asking import Asking
from narrator.terminal.lobby.pages.boxes import Boxes
from narrator.terminal.lobby.pages.cards import KEEP, Card, Cards
from narrator.terminal.lobby.pages.house_roles import HouseRoleForm, HouseRoles
from narrator.terminal.lobby.pages.odds import ODDS, OddsPage
from narrator.terminal.lobby.pages.players import Players
from narrator.terminal.lobby.pages.respelling import Respelling
from narrator.terminal.lobby.pages.saving import Saving
from narrator.terminal.lobby.pages.sets import Sets
from narrator.terminal.lobby.pages.settings import Settings
from narrator.terminal.lobby.pages.story import Story
from narrator.terminal.lobby.pages.wake_order import WakeOrder
from narrator.terminal.lobby.pages.way import Way
from narrator.terminal.lobby.rehearsal import Hearing
from narrator.terminal.lobby.rule_views import RuleViews
from narrator.terminal.lobby.view import BACK, CANCEL, CLEAR, DELETE_KEY, ESCAPE_KEY, GOOD, View, ViewMaker
from narrator.terminal.prompts import charts, reports
from narrator.terminal.stage import big_table, ways
from narrator.text import duration, inert

_HEARINGS = {
    Hearing.MAKING: "progress.voice",
    Hearing.SAID: "lobby.respell.how",
    Hearing.UNSAYABLE: "lobby.respell.unsayable",
    Hearing.NO_MODEL: "lobby.respell.no-model",
    Hearing.NO_RECORDING: "lobby.respell.no-recording",
}
_TICK_WIDTH, _GAP, _MOST_COLUMNS = len(">[x] "), 1, 6


class Views(ViewMaker):
    def current(self) -> View:
        rules = RuleViews(self._editor, self._width)
        match page := self._editor.page:
            case Cards():
                return self._cards(page)
            case Boxes():
                return self._boxes(page)
            case Sets():
                return self._sets(page)
            case Players():
                return self._players(page)
            case Respelling():
                return self._respelling(page)
            case Settings():
                return rules.settings(page)
            case Way():
                return rules.way(page)
            case WakeOrder():
                return rules.wake_order(page)
            case HouseRoles():
                return rules.house_roles(page)
            case HouseRoleForm():
                return rules.house_role(page)
            case Story():
                return self._story(page)
            case OddsPage():
                return self._odds(page)
            case Saving():
                return self._saving(page)
            case Asking():
                return self._asking(page)
        return self._main_view()

    def status(self) -> list[Line]:
        """Return the lines that say what the last key did, and whether the cards make a game."""
        state, draft = self._editor.state, self._draft
        if state.refusals:
            faults = Message("capital", text=state.refusals[0])
            is_start = self._editor.page is None and draft.faults()
            return self._text(Message("lobby.not-yet", why=faults) if is_start else faults, ALERT)
        if isinstance(self._editor.page, Asking | Story):
            return []
        if (progress := self._editor.adviser.progress) is not None:
            return self._text(Message("lobby.suggesting", bar=charts.bar(progress)), ACCENT)
        shown = self._text(state.news, GOOD) if state.news else []
        if faults_now := draft.faults()[:2]:
            return shown + [line for fault in faults_now for line in self._text(fault, ALERT)]
        if self._editor.page:
            ready = Message("lobby.ready", cards=len(draft.deck.cards), players=draft.deck.players)
            warnings = (piece for each in self._warnings()[:2] for piece in lines.prose(self._words(each), ALERT))
            return shown + lines.flowed([*lines.prose(self._words(ready), GOOD), *warnings], self._width)
        return shown + ([] if self._editor.quitting else self._text(self._instruction(), BOLD))

    def _warnings(self) -> list[Message]:
        lopsided = self._editor.adviser.warning
        return [*([Message("sentence", text=lopsided)] if lopsided else []), *self._draft.warnings()]

    def _deck(self) -> list[Line]:
        label, cards = self._draft.layout[0]
        return self._labelled(label, lines.listing(self._words(cards).split(", ")) if self._draft.deck.cards else [])

    @property
    def _has_real_cards(self) -> bool:
        return self._draft.role_set.game.is_refereed or self._draft.real_cards

    def _instruction(self) -> Message:
        options = self._editor.options
        if options.purpose is Purpose.WRITE:
            return Message("lobby.write-it")
        if not self._has_real_cards:
            return Message(
                "way.deals-for-moderator" if self._draft.mode is Mode.MODERATOR else "welcome.computer-deals"
            )
        is_taught = options.arrangement.lesson and self._draft.role_set.pacing.full
        return Message("welcome.dealt" if is_taught else "welcome.dealt-and-seen")

    def _main_view(self) -> View:
        editor, draft, words = self._editor, self._draft, self._words
        notes = (*(Message("capital", text=note) for note in editor.notes), *self._warnings())
        body = [line for note in notes for line in self._text(note, ALERT)]
        if not draft.spare and (
            advice := ways.moderator_advice(draft.role_set, Arrangement(draft.mode, draft.real_cards))
        ):
            body += self._text(Message("lobby.way.advice", advice=advice), ALERT)
        score, seats = self._score_and_seats()
        is_big = big_table.is_big(draft.names)  # its lists of players come last, or they would hide the rest
        body += self._deck() if is_big else score + self._deck()
        for label, text in () if draft.faults() else ways.layout_notes(draft.layout, draft.mode, self._has_real_cards):
            body += self._labelled(label, lines.prose(words(text)))
        if "w" in editor.commands():
            night = Message(f"way.{draft.mode}")
            if not draft.faults():
                night = Message("way.timed", way=night, time=draft.night_lengths[draft.mode])
            body += self._labelled(Message("lobby.way"), lines.prose(words(night)))
        if draft.role_set.moved_calls():
            body += self._labelled(Message("lobby.order"), lines.listing([words(r.name) for r in draft.deck.called()]))
        pacing = draft.role_set.pacing
        told = words.text(
            "lobby.pacing", time=duration(pacing.discussion), style=Message(f"lobby.style.{pacing.style}")
        )
        timing = self._labelled(Message("lobby.settings.discussion"), lines.prose(told))
        body += timing + score + seats if is_big else seats + timing
        if editor.quitting:
            keys: list[Key] = [("y", Message("key.quit")), ("n", Message("lobby.key.stay"))]
            return View(draft.role_set.title, keys, body, foot=self._text(Message("lobby.quit-unsaved"), ALERT))
        start = Message("key.start" if editor.options.purpose is Purpose.PLAY else "lobby.key.go-on")
        keys = [(ENTER_KEY, start), *((letter, label) for letter, (label, _) in editor.commands().items())]
        return View(draft.role_set.title, keys, body)

    def _score_and_seats(self) -> tuple[list[Line], list[Line]]:
        draft, words = self._draft, self._words
        wins = [
            words.text("lobby.score.entry", player=each.name, wins=each.wins, games=each.games)
            for each in self._editor.options.score.get(draft.role_set.game.id, ())
        ]
        seats = [f"{name} ({seat})" for seat, name in enumerate(draft.names, 1)]
        unnamed = lines.prose(words.text("lobby.unnamed", players=max(0, draft.deck.players)))
        score = self._labelled(Message("lobby.score"), lines.listing(wins)) if wins else []
        return score, self._labelled(Message("welcome.seats"), lines.listing(seats) or unnamed)

    def _cards(self, page: Cards) -> View:
        page.columns, widths = self._columns(page)
        body: list[Line] = []
        focus, box = 0, None
        for row in page.rows(page.columns):
            if row[0].box != box:
                box = row[0].box
                body += self._text(boxes.title(box) if box else self._draft.role_set.game.title, ACCENT)
            focus = len(body) if page.at in row else focus
            cells = (self._cell(page, card, width) for card, width in zip(row, widths, strict=False))
            body.append([piece for cell in cells for piece in cell])
        if not page.typed and (hidden := page.hidden_boxes()):
            body += self._text(Message("lobby.cards.hidden", boxes=list(map(boxes.title, hidden))), DIM)
        find, how = Message("lobby.cards.find"), lines.prose(self._words.text("lobby.cards.how"), DIM)
        head = self._field(find, page.typed) if page.typed else self._labelled(find, [("_", BOLD), *how])
        about = [(f"{page.at.name}:", BOLD), *lines.prose(self._words(page.at.role.summary))]
        foot = lines.flowed(about, self._width) if page.shown else []
        body = body or self._text(Message("lobby.cards.no-match", typed=page.typed), ALERT)
        count = page.copies(page.at)
        tick = "put-in" if not count else "take-out" if count <= page.at.step else "take-one-out"
        keys: list[Key] = [
            (ENTER_KEY if page.space_continues_name() else SPACE_KEY, Message(f"lobby.key.{tick}")),
            ("+/-", Message("lobby.key.copies")),
            ("←↑↓→", Message("lobby.key.move")),
            *[(Message("lobby.keyname.tab"), Message("lobby.key.boxes"))] * page.has_boxes,
            (SUGGEST, Message("lobby.key.suggest")),
            (KEEP, Message("lobby.key.let-go" if page.at.role.id in page.state.pinned else "lobby.key.keep")),
            (ODDS, Message("lobby.key.odds")),
            CLEAR if page.typed else BACK,
        ]
        return View(Message("lobby.cards"), keys, body, focus, head, [*lines.padded(foot, 2), *self._deck()])

    def _columns(self, page: Cards) -> tuple[int, list[int]]:
        """Return the most columns that fit without cutting a name short, and their widths."""
        for count in range(_MOST_COLUMNS, 0, -1):
            sizes = ([_TICK_WIDTH + cell_len(card.name) + _GAP for card in row] for row in page.rows(count))
            widths = [max(column) for column in zip_longest(*sizes, fillvalue=0)]
            if sum(widths) - _GAP <= self._width:
                break
        return count, widths

    def _cell(self, page: Cards, card: Card, width: int) -> Line:
        count, is_here = page.copies(card), card == page.at
        copies = " " if not count else "x" if count == 1 else count
        tick = f"[{copies}]{KEEP * (card.role.id in page.state.pinned)}".ljust(len("[x] "))
        text = f"{'>' if is_here else ' '}{tick}{inert(card.name)}"
        return [(text, MARKED if is_here else GOOD if count else ""), (" " * (width - cell_len(text)), "")]

    def _odds(self, page: OddsPage) -> View:
        body = self._text(Message("lobby.odds.working", bar=charts.bar(page.job.progress)), ACCENT)
        if page.job.is_done:
            body = []
            for heading, rows in charts.rows(page.job.result, self._words):
                body += self._text(heading, BOLD)
                body += (
                    [(f"  {inert(label)}  ", ""), (bar, ACCENT), (f"  {figure}", "")] for label, bar, figure in rows
                )
            body += self._text(Message("list.spaces", items=page.job.result.notes), DIM)
        return View(Message("lobby.odds"), [BACK], body, head=self._deck())

    def _story(self, page: Story) -> View:
        body: list[Line] = [[(inert(line), "")] for line in reports.report(page.blocks, self._words).splitlines()]
        return View(
            Message("lobby.story"), [("↑↓", Message("lobby.key.scroll")), (ENTER_KEY, Message("lobby.key.go-on"))], body
        )

    def _boxes(self, page: Boxes) -> View:
        body: list[Line] = []
        for number, (box, size) in enumerate(page.sizes.items()):
            is_here, is_owned = number == page.at, box not in page.state.unowned
            entry = self._words.text("lobby.boxes.entry", box=boxes.title(box), count=size)
            text = f"{'>' if is_here else ' '}[{'x' if is_owned else ' '}] {entry}"
            body.append([(text, MARKED if is_here else GOOD if is_owned else "")])
        keys: list[Key] = [(SPACE_KEY, Message("lobby.key.tick")), ("↑↓", Message("lobby.key.move")), BACK]
        return View(Message("lobby.boxes"), keys, body, page.at, self._text(Message("lobby.boxes.how")))

    def _sets(self, page: Sets) -> View:
        body: list[Line] = []
        column = max(len(role_set.title) for role_set in page.sets)
        for number, role_set in enumerate(page.sets):
            size, is_here = self._words.text("lobby.sets.size", players=role_set.deck.players), number == page.at
            body.append([(f"{'>' if is_here else ' '} {role_set.title:{column}}  {size}", MARKED if is_here else "")])
        chosen = page.sets[page.at]
        cards = chosen.translated(page.state.draft.role_set.plain_language).words(chosen.deck.counted())
        foot = [*self._text(Message(f"preset.{chosen.title}")), *self._text(cards)]
        keys: list[Key] = [(ENTER_KEY, Message("key.confirm")), ("↑↓", Message("key.choose")), CANCEL]
        return View(Message("lobby.sets"), keys, body, page.at, foot=lines.padded(foot, 4))

    def _players(self, page: Players) -> View:
        body: list[Line] = [
            [(f"{'>' if seat == page.at else ' '}{seat + 1:>2}  {name}", MARKED if seat == page.at else "")]
            for seat, name in enumerate(page.names)
        ]
        keys: list[Key] = [BACK]
        head = self._field(Message("lobby.players.rename" if page.renaming else "lobby.players.add"), page.typed)
        if page.renaming:
            keys = [(ENTER_KEY, Message("key.confirm")), CANCEL]
        elif page.moving:
            head = self._text(Message("lobby.players.moving", player=page.names[page.at]), BOLD)
            keys = [("↑↓", Message("lobby.key.change-seat")), (SPACE_KEY, Message("lobby.key.sit"))]
        elif page.typed:
            keys = [(ENTER_KEY, Message("lobby.key.add")), CLEAR]
        elif page.names:
            keys = [
                ("↑↓", Message("key.choose")),
                (SPACE_KEY, Message("lobby.key.change-seat")),
                ("-", Message("lobby.key.remove")),
                ("→", Message("lobby.key.rename")),
                *[(Message("lobby.keyname.tab"), Message("lobby.key.hear"))] * (page.rehearsal is not None),
                BACK,
            ]
        if page.names:
            head += self._text(Message("lobby.players.how"), DIM)
        else:
            body = self._text(Message("lobby.players.none"))
        return View(Message("welcome.seats"), keys, body, page.at, head)

    def _respelling(self, page: Respelling) -> View:
        hearing, is_respelled = page.rehearsal.hearing, page.spelling != page.name
        told = Message(_HEARINGS[hearing])
        body = [
            *self._labelled(Message("lobby.respell.name"), lines.prose(page.name, BOLD)),
            *self._labelled(Message("lobby.respell.said-as"), lines.prose(page.spelling, BOLD))[:3],
            *self._field(Message("lobby.respell.new"), page.typed),
            [],
            *self._text(told, "" if hearing in (Hearing.MAKING, Hearing.SAID) else ALERT),
        ]
        usual = [(DELETE_KEY, Message("lobby.key.usual"))] * is_respelled
        keys = [(ENTER_KEY, Message("lobby.key.hear")), *usual, CLEAR if page.typed else (ESCAPE_KEY, BACK[1])]
        return View(Message("lobby.respell"), keys, body)

    def _asking(self, page: Asking) -> View:
        yes, no = (self._words.text(key) for key in ("lobby.yes", "lobby.no"))
        keys: list[Key] = [(word[0].lower(), word.lower()) for word in (yes, no)]
        keys = [("0-9", Message("lobby.key.how-many"))] if page.question.wants_count else keys
        return View(Message("lobby.question"), [*keys, CANCEL], self._text(page.question.text, BOLD))

    def _saving(self, page: Saving) -> View:
        if page.existing_file:
            keys: list[Key] = [("y", Message("lobby.key.overwrite")), ("n", Message("lobby.key.other-name"))]
            body = self._text(Message("lobby.save.exists", path=str(page.existing_file)), ALERT)
        else:
            keys = [(ENTER_KEY, Message("lobby.key.save")), CLEAR if page.typed else CANCEL]
            body = self._field(Message("lobby.save.name"), page.typed)
            body += self._text(Message("lobby.save.how", name=page.offered), DIM)
        return View(Message("lobby.save"), keys, body)
