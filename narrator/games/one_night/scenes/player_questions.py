"""The questions that build a record: each player's vote and card, and then their account of the night."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from narrator.engine.messages import Message, RoleName
from narrator.engine.questions import Choice, Question, numbered, seats
from narrator.engine.roles import built_in
from narrator.engine.state import Answer, Decision
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine.call_order import asking_call
from narrator.games.one_night.engine.game_state import ballot
from narrator.games.one_night.engine.legal_moves import NONE
from narrator.games.one_night.engine.night import FACE, UNTOLD, Night
from narrator.games.one_night.model.effects import ARTIFACT, COPY, EFFECTS, LOOK, effect_of
from narrator.games.one_night.model.move import Move
from narrator.games.one_night.model.place_names import card_at
from narrator.games.one_night.model.role import Role
from narrator.games.one_night.model.steps import CENTER, DIRECTIONS, EXTRA, OTHER_DIRECTIONS, SIDES, Target
from narrator.games.one_night.referee.record import Account, Card
from narrator.games.one_night.referee.record_checks import could_become
from narrator.games.one_night.scenes.question_runner import Ask, none

CARD, BECAME, VIA, WAS = "card", "became", "via", "was"  # the names of answers


class PlayerQuestions:
    def __init__(self, deck: DeckData, players: tuple[str, ...]) -> None:
        self._deck, self._players = deck, players
        teams = (team for team in (*TEAMS[1:], TEAMS[0]) if team.plain and (team in deck.enemy_teams or not team.lines))
        plain = [built_in(deck.roles, team.plain).id for team in teams]
        plain += [built_in(deck.roles, role.alarm.plain).id for role in deck.in_play if role.alarm]
        in_order = dict.fromkeys(
            (*(role.id for role in deck.in_play if role.id in deck.cards), *plain, *deck.all_cards)
        )
        choices = numbered((role, RoleName(role)) for role in in_order)
        self._numbered_roles = [choice._replace(aliases=deck.roles[choice.value].nicknames) for choice in choices]

    def _roles(self, roles: Collection[str]) -> tuple[Choice, ...]:
        """Return the choices for these roles. Each role keeps the same number all game, however many are left."""
        return tuple(choice for choice in self._numbered_roles if choice.value in roles)

    def vote(self, ask: Ask, player: str) -> str:
        _, name, kind, options = ballot(self._players, player)
        return ask(Question(player, name, kind, Message("ask.vote", player=player), seats(self._players, options)))

    def card(self, ask: Ask, player: str, taken: Iterable[str] = ()) -> Card:
        deck = self._deck
        left = Counter(deck.all_cards) - Counter(taken)
        face = deck.roles[ask(Question(player, CARD, CARD, Message("ask.card", player=player), self._roles(left)))]
        if not face.changes:
            return Card(face.id)
        # Ask even if the card did not change, so that no later account of the night can alter the verdict.
        plain = built_in(deck.roles, TEAMS[0].plain).name
        prompt = Message("ask.became" if face.copies else "ask.ended-as", role=face.name, plain=plain)
        could = self._roles(could_become(face, deck.roles, deck.all_cards))
        became = deck.roles[ask(Question(player, BECAME, BECAME, prompt, could))]
        return Card(face.id, became.id, self._via(ask, player, face, became))

    def _via(self, ask: Ask, player: str, face: Role, became: Role) -> str | None:
        """Ask which copier saw the face, if that decides whose answer applies to the card."""
        deck = self._deck
        if not (became.answers if deck.drawn else became.may_answer):
            return None
        copiers = [role for role in deck.present if role.copies]
        others = (role for role in copiers if role.mimics != face.mimics)
        calls = {asking_call(deck.roles, became, copier) for copier in (*others, face)}
        offered = [copier.id for copier in copiers] if len(calls) > 1 else [face.id]
        via = ask(Question(player, VIA, VIA, Message("ask.via", role=became.name), self._roles(offered)))
        return None if via == face.id else via

    def account(self, ask: Ask, player: str, artifacts: Mapping[str, str], may_pass: bool) -> Account | None:
        """Ask for a player's account by playing a night in which only they act. Return None if they decline.

        The `artifacts` were found at dawn, so the player is asked only where they placed one.
        """
        deck = self._deck
        choices = (*self._roles(deck.cards), *([none("choice.not-saying")] if may_pass else []))
        if not (was := ask(Question(player, WAS, WAS, Message("ask.was", player=player), choices))):
            return None
        setup = deck.setup(self._players, [other for other in self._players if other != player])
        faces = {player: was, **setup.laid_out} | ({EXTRA: deck.extra} if deck.extra else {})
        night = Night(setup.blurred(faces), faces)
        looks: list[tuple[Night, Move, str]] = []
        while (decision := night.decision) and (move := night.move):
            value = self._decide(ask, night, move, decision, artifacts) if move.player == player else UNTOLD
            if decision.kind == LOOK.verb and value not in (NONE, UNTOLD):
                looks.append((night, move, value))
            night, _ = night.apply(Answer(move.player, decision.name, value))

        did = {verb: night.done[player, verb] for verb in EFFECTS if (player, verb) in night.done}
        copied = [night.faces[sight.card] for sight in night.sights.get(player, ()) if sight.verb == COPY.verb]
        looked = self._sights(ask, player, looks)
        # Add a placeholder after a copied face, or that face could be read as the player's next sight.
        saw = (*copied, *(looked or [None])) if copied or any(looked) else ()
        return Account(did, saw, was)

    def _decide(self, ask: Ask, night: Night, move: Move, decision: Decision, artifacts: Mapping[str, str]) -> str:
        """Return the answer to one of the night's decisions, asking the player if necessary."""
        player, name, kind, options = decision
        step = move.step
        if kind == FACE:
            if not step.effect.copies:
                return UNTOLD  # this face is asked for later, with the other sights, and is optional
            return ask(Question(player, name, kind, Message("ask.copied-face", player=player), self._roles(options)))
        if step.automatic:
            return UNTOLD
        if step.effect is ARTIFACT:
            if move.begun:
                return artifacts[move.places[0]]
            options = tuple(place for place in options if place in (*artifacts, NONE))

        choices = list(self._places(options, step.targets))
        if NONE in options and not (step.must and step.together and choices):
            choices.append(none("choice.no-more" if move.begun else step.effect.declined))
        if move.begun:
            prompt = Message("ask.another-player" if step.effect.on_marks else "ask.another")
        elif step.effect.on_marks:
            mark = step.effect.mark
            prompt = Message(f"ask.{step.effect.kind}", player=player, mark=mark.as_mark if mark else "")
        elif implied := step.implied(player, night.seen(player)):
            prompt = Message("ask.swap-with", player=player, card=card_at(implied[0], player, "card.their-own-bare"))
        else:
            prompt = Message(f"ask.{step.verb}", player=player)
        return ask(Question(player, name, kind, prompt, tuple(choices)))

    def _places(self, options: Sequence[str], targets: set[Target]) -> tuple[Choice, ...]:
        if Target.DIRECTION in targets:
            ways = numbered((way, Message("capital", text=Message(f"direction.{way}"))) for way in DIRECTIONS)
            return tuple(way._replace(aliases=names) for way, names in zip(ways, OTHER_DIRECTIONS, strict=True))
        sides = dict(zip(CENTER, SIDES, strict=False))
        center = (
            Choice(place, Message("capital", text=card_at(place)), f"c{number}", (place, *sides.get(place, ())))
            for number, place in enumerate(CENTER, 1)
            if place in options
        )
        return (*seats(self._players, options), *center)

    def _sights(self, ask: Ask, player: str, looks: Sequence[tuple[Night, Move, str]]) -> list[str | None]:
        """Ask for the face of each card that the player looked at, until they decline to say."""
        said: dict[str, str] = {}
        for number, (night, move, place) in enumerate(looks, 1):
            card, cards_in_play = night.table.at[place], night.setup.cards_in_play
            faces = cards_in_play.possible(card, {**night.faces, **said}, night.table)
            if number < len(looks):
                faces = [face for face in faces if not effect_of(move.step).ends_at(night.roles[face])]
            prompt = Message("ask.saw", player=player, card=card_at(place))
            choices = (*self._roles(faces), none("choice.not-saying"))
            if not (face := ask(Question(player, f"saw-{number}", FACE, prompt, choices))):
                break
            said[card] = face
        return [*said.values(), *[None] * (len(looks) - len(said))]
