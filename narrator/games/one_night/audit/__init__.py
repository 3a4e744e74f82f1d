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
        return Audit(Facts.stated(record, setup, clues.faces), whole=False)
    if not rough_setup.blurs and not rough_setup.hidden_shields:
        return Audit(rough, whole=True)
    try:
        return Audit(Search(record, setup, tries_the_untold=True).facts(clues), whole=True)
    except GaveUpError:
        return Audit(rough, whole=False)
    except RuleError as error:  # its reason holds for just one of the things that the untold could have done
        raise _whatever_they_did(record, setup, clues) from error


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
