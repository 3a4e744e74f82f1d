"""One Night Ultimate Werewolf: its roles, decks, narration and referee.

Nothing here does I/O or reads a clock, and all randomness comes from a generator or a seed that the caller passes in.

These words are used throughout the package:

- A place is where a card lies: in front of a player (named after them), in the center, or in the reserve.
- A card is identified by the place that it was dealt to. Its face is the role printed on it.
- A call is one turn of the night, in which the narrator wakes a role.
- A creature is a werewolf, vampire, alien or villain. A pack is a team's creatures, who wake together. A helper is on
  their team but is not a creature.
- The default team is the first of `TEAMS`, the village. A team's plain role is its ordinary one, such as the Villager.
- A copier becomes the role on a card that it looks at. A mimic is a copier that copies another player, as the
  Doppelganger does.
- A recruit is a player whom the aliens converted, or who holds a card that the Body Snatcher swapped.
- A believer is a player who is on a team only because of an answer in the night, as Nostradamus is.
- A draw picks one of several instructions for a call. It is made at random before the night, and is public.
- An account is what a player says they did at night. An untold player has given no account.
- A ruling is our decision on a point that the printed rules leave open.
"""
