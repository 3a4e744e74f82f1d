"""Turning a player's account into answers to the night's decisions."""

from narrator.engine.messages import Message, RuleError
from narrator.games.one_night.engine import legal_moves
from narrator.games.one_night.engine.night import Night
from narrator.games.one_night.model.effects import COPY, EFFECTS, LOOK, MEDDLE, TAP
from narrator.games.one_night.model.move import Move
from narrator.games.one_night.model.role import Role
from narrator.games.one_night.referee import event_messages
from narrator.games.one_night.referee.audit.clues import refusal
from narrator.games.one_night.referee.record import Record


def _as_a_role(record: Record, player: str) -> dict[str, tuple[str, ...]]:
    """Return the actions in a player's account, without those that they got from their seat."""
    return {verb: places for verb, places in record.account(player).did.items() if verb != MEDDLE.verb}


def stirs(record: Record, player: str, but_for_copying: bool = False) -> bool:
    """Return whether the actions in a player's account can affect where the cards end up."""
    effects = (EFFECTS[verb] for verb in _as_a_role(record, player))
    return any(effect.stirs and not (but_for_copying and effect.copies) for effect in effects)


def able_roles(record: Record, player: str, copies_made: int = 0) -> list[str]:
    """List the roles that could do what is left of a player's account after `copies_made` copies, ignoring the deal."""
    did = _as_a_role(record, player)
    if copying := did.pop(COPY.verb, ())[copies_made:]:
        did = {COPY.verb: copying[:1]}

    def can(role: Role) -> bool:
        lone = [role.team.lone_step] if role.creature and role.team.lone_step else []
        steps = {step.verb: step for step in (*role.pack_steps, *role.steps, *lone)}
        seen = did.get(LOOK.verb, ())
        return all(verb in steps and steps[verb].fit(did[verb], player, record.players, seen) for verb in did)

    return [role.id for role in record.roles.values() if can(role)]


def answers(record: Record, night: Night, move: Move, options: tuple[str, ...]) -> tuple[str, ...]:
    """Return the account's answer to a decision, or every option for a step that accounts do not mention."""
    player, step = _speaker(record, move), move.step
    said = record.account(player).did.get(step.verb, ())[len(night.done.get((player, step.verb), ())) :]
    said = said[:1] if step.effect.copies else said
    if not said:
        if step.automatic or (step.effect is TAP and legal_moves.NONE not in options):  # a tap changes no result
            return options
        if legal_moves.NONE not in options:
            key = "conflict.must-together" if move.party else "conflict.must"
            why = Message(key, player=player, role=move.role.name, verb=step.verb, rule=move.role.summary)
            raise RuleError(why, about=("night", player))
        return (legal_moves.NONE,)

    if (pairs := step.fit(said, player, night.players, night.seen(player))) is None:
        raise _forbidden(record, player, move.role)
    places = tuple(place for _, place in pairs)
    if not move.begun:
        for count, (target, place) in enumerate(pairs):
            if objection := legal_moves.objection(night, move._replace(places=places[:count]), target, place):
                raise refusal(record, player, objection)
    taken = len(move.places if move.begun else step.implied(player, night.seen(player)) or ())
    answer = places[taken] if taken < len(places) else legal_moves.NONE
    if answer not in options:
        raise _forbidden(record, player, move.role)
    return (answer,)


def _speaker(record: Record, move: Move) -> str:
    """Return the player whose account holds this move. Any member of a pack may report a step that it took together."""
    verb = move.step.verb
    speakers = [member for member in move.party if verb in record.account(member).did] or [move.player]
    for other in speakers[1:]:
        if record.account(other).did[verb] != record.account(speakers[0]).did[verb]:
            raise refusal(
                record, other, Message("objection.must-agree", claim=event_messages.claim(record, speakers[0]))
            )
    return speakers[0]


def copied_face(record: Record, night: Night, move: Move) -> str | None:
    """Return the face that the player says this move copied, or None if their `saw` is ambiguous."""
    did, saw, _ = record.account(move.player)
    copies, looks = len(did.get(COPY.verb, ())), len(did.get(LOOK.verb, ()))
    if not move.step.effect.copies or len(saw) < copies + looks:
        return None
    kinds = (record.roles[kind] for kind in night.setup.cards_in_play.kinds)
    may_see_more = len(did) > 1 or any(step.automatic for role in kinds for step in role.steps)
    if looks or saw[-1] is None or not may_see_more:
        return saw[len(night.done.get((move.player, COPY.verb), ()))]
    return None


def check_all_was_done(record: Record, night: Night, player: str) -> None:
    """Raise RuleError if the player's account has an action that the night gave them no chance to take."""
    role = night.role_of(player)
    for verb, places in record.account(player).did.items():
        if len(night.done.get((player, verb), ())) >= len(places):
            continue
        if player in night.afraid:
            raise refusal(record, player, Message("objection.afraid", player=player))
        if role is None:
            raise refusal(record, player, Message("objection.copied-a-copier"))
        if verb == COPY.verb and (player, verb) in night.done:
            raise refusal(record, player, Message("objection.copied-twice", role=role.name))
        team = role.team
        if not (role.creature and team.lone_step and verb == team.lone_step.verb):
            raise _forbidden(record, player, role)
        if not record.rules[team.lone_rule]:
            raise refusal(record, player, Message("objection.rule-off", setting=team.lone_rule))
        raise refusal(
            record, player, Message("objection.not-alone", creature=team.creatures(), players=night.pack(team))
        )


def _forbidden(record: Record, player: str, role: Role) -> RuleError:
    return refusal(record, player, Message("objection.cannot", role=role.name, rule=role.summary))
