"""What is shown of a deck before a game: what to lay out, and how each side wins."""

from collections import Counter
from collections.abc import Iterator

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes import USUAL_ARTIFACTS
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.deck.spare_marks import FIRST, spare_marks
from narrator.games.one_night.engine.goals import team_text
from narrator.games.one_night.model.role import Aim
from narrator.games.one_night.model.steps import CENTER_CARDS
from narrator.games.one_night.model.tokens import CLARITY, Token


def layout(deck: DeckData) -> Iterator[tuple[Message, Value]]:
    """Yield a heading and a text for each thing to lay out, apart from the shuffled cards."""
    tokens = [Message("layout.card-tokens")]
    tokens += filter(None, (effect.tokens(deck.cards_in_play.most_users(effect.verb)) for effect in deck.effects))
    if names := [Message(f"artifact.{token.id}") for token in deck.artifacts_given]:
        is_usual = deck.artifacts == USUAL_ARTIFACTS
        tokens.append(Message("layout.artifacts" if is_usual else "layout.these-artifacts", artifacts=names))
    yield Message("layout.tokens"), Message("layout.parts", items=tokens)
    yield Message("layout.deal"), Message("layout.how-to-deal", players=deck.players, center=CENTER_CARDS)
    if deck.extra:
        key = "layout.one-more" if deck.extra in (*deck.cards, deck.plain_extra) else "layout.another"
        yield Message("layout.extra"), Message(key, role=RoleName(deck.extra))
    if deck.reserve:
        yield Message("layout.reserve"), Message("layout.in-reserve", role=RoleName(deck.reserve))
    if deck.marks:
        yield Message("layout.marks"), Message("layout.parts", items=list(_marks(deck)))
    if any(option.numbered for draw in deck.possible_draws.values() for option in draw.options):
        yield Message("layout.seats"), Message("layout.seat-numbers", players=deck.players)
    if asked := [role.name for role in deck.present if role.may_answer]:
        yield Message("layout.answers"), Message("layout.answer-here", roles=asked)


def _marks(deck: DeckData) -> Iterator[Message]:
    yield Message("layout.first-marks", mark=CLARITY.as_mark)

    def listed(counts: Counter[Token]) -> list[Message]:
        return [Message("layout.mark-count", mark=m.as_mark, count=counts[m]) for m in deck.marks if counts[m]]

    if spares := spare_marks(deck):
        yield Message("layout.spare-marks", marks=listed(sum(spares.values(), Counter[Token]())))
        for user in (user for user in spares if user != FIRST):
            yield Message("layout.own-spares", role=RoleName(user), marks=listed(spares[user]))
        yield Message("layout.exchange-marks")


def guide(deck: DeckData) -> Iterator[Message]:
    """Yield the sentences that tell a newcomer how each side wins."""
    hunters = team_text("team", TEAMS[0].id, deck.enemy_teams)
    yield Message("guide.hunt", team=hunters, creatures=[team.creatures() for team in deck.enemy_teams])
    for team in deck.enemy_teams:
        yield Message("guide.survive", team=team.name, creature=team.creatures())
        for role in (role for role in deck.in_play if role.team.id == team.id and not role.creature):
            aim = Message(f"aim.{deck.rules[team.helper_rule]}") if team.helper_rule else ""
            key = "guide.lone-helper" if aim else "guide.helper"
            yield Message(key, role=role.name, team=team.name, creature=team.creatures(), aim=aim)
    yield from [Message("guide.epic")] * deck.may_be_epic
    for role in (role for role in deck.in_play if role.team.aim is Aim.DIE):
        plain = built_in(deck.roles, role.team.plain).name
        yield Message("guide.follow" if role.follows else "guide.die", role=role.name, plain=plain)
    for role in deck.in_play:
        if role.goal or role.may_answer or role.hostage_of or (role.rival and deck.has_rivals):
            yield Message("guide.role", role=role.name, summary=role.summary)
    yield Message("guide.card")
    yield from (Message(f"guide.mark.{mark.id}") for mark in deck.marks if mark.makes or mark.charm)
    if deck.artifacts_given and deck.artifacts == USUAL_ARTIFACTS:
        yield Message("guide.artifacts")
    elif deck.artifacts_given:
        each = [Message(f"guide.artifact.{token.id}") for token in deck.artifacts_given]
        yield Message("guide.these-artifacts", artifacts=each)
    yield Message("guide.vote")
