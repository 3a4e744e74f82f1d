"""What follows from a record's deal, accounts and turned-up cards: forwards and backwards are one search.

`search` plays every night that could fit through the engine, `clues` holds each against the evidence, and `facts` keeps
what they all agree on.
"""

from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.games.one_night.audit.clues import Clues
from narrator.games.one_night.audit.facts import Facts
from narrator.games.one_night.audit.search import GaveUpError, Search
from narrator.games.one_night.checks import check_claims
from narrator.games.one_night.record import Record
from narrator.games.one_night.setup import Setup
from narrator.games.one_night.steps import CENTER, CENTER_CARDS
from narrator.games.one_night.stock import Stock


class Audit(NamedTuple):
    facts: Facts
    whole: bool  # False if there were too many nights to try them all. The facts are true even so
    left_out: tuple[str, ...] = ()  # house roles that had to be taken not to be in play, or nothing could be told


def setup_of(record: Record) -> Setup:
    if record.deck or record.dealt:
        cards = record.deck or (*record.dealt.values(), *record.center)
        stock = Stock(record.roles, cards, extra=record.extra)
        extra = len(cards) > len(record.players) + CENTER_CARDS
    else:  # the center may hold anything, a role that brings an extra card too
        stock = Stock(record.roles, (card.face for card in record.revealed.values()), unseen=len(CENTER))
        extra = True
    return Setup.of(record.players, record.rules, stock, extra, record.untold)


def audit(record: Record) -> Audit:
    """Raises RuleError only if no night at all fits the record."""
    check_claims(record)
    setup = setup_of(record)
    clues = Clues.stated(record)

    # The quick way never tries what the untold did, and forgets whatever they could have changed.
    rough_setup = setup.blurred(clues.faces)
    try:
        rough = Search(record, rough_setup, tries_the_untold=False).facts(clues)
    except GaveUpError:
        return _without_unnamed_house_roles(record) or Audit(Facts.stated(record, setup, clues.faces), whole=False)
    if not rough_setup.blurs and not rough_setup.hidden_shields:
        return Audit(rough, whole=True)
    try:
        return Audit(Search(record, setup, tries_the_untold=True).facts(clues), whole=True)
    except GaveUpError:
        return Audit(rough, whole=False)
    except RuleError as error:  # its reason holds for just one of the things that the untold could have done
        raise _whatever_they_did(record, setup, clues) from error


def _without_unnamed_house_roles(record: Record) -> Audit | None:
    """With no deck, a house role could lie unseen in the center, and can do nearly anything that an account says."""
    named = {*record.center, *(face for card in record.revealed.values() for face in card), record.extra}
    named |= {face for account in record.night.values() for face in (account.was, *account.saw)}
    unnamed = tuple(role.id for role in record.roles.values() if role.title and role.id not in named)
    if record.deck or record.dealt or not unnamed:
        return None
    try:
        roles = {role.id: role for role in record.roles.values() if role.id not in unnamed}
        return audit(record._replace(roles=roles))._replace(left_out=unnamed)
    except RuleError:  # then one of them may be in play after all
        return None


def _whatever_they_did(record: Record, setup: Setup, clues: Clues) -> RuleError:
    """Explains a conflict by the night in which the untold did nothing, if that one has it too."""
    try:
        Search(record, setup, tries_the_untold=False).facts(clues)
    except RuleError as error:
        reasons = (Message("conflict.unexplained", why=why, players=record.untold) for why in error.reasons)
        return RuleError(*reasons, about=error.about)
    except GaveUpError:
        pass
    return RuleError(Message("conflict.whatever-they-did", players=record.untold), about=("night",))
