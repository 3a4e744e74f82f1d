# A role set for werewolf-narrator. Try it with `narrator check FILE`, then `narrator play FILE`.

game: one-night
players: [Ben, Cleo, Dev, Zoë]  # a number, or names in clockwise order

roles:
  werewolf: 2  # Sees the other werewolves. By the lone wolf rule, one alone may look at a center card.
  seer: 1  # May look at another player's card, or at two center cards.
  grave-digger: 1  # A house role.
  burglar: 1  # May swap his card with another player's, and look at the new one.
  villager: 2  # Sleeps all night, and has only wits to go on.

discussion: 4m30s
style: brief  # full explains everything; brief only calls the roles; quick is names only
ambience: rain  # night, rain, fire, none, or an audio file
language: en

# Time to act. A call that is not named here gets the default, or a time that suits it.
pauses:
  grave-digger: 6s
  seer: 12s

rules:
  lone_wolf: true  # a werewolf who is alone may look at a center card
  lone_minion: survives  # how a Minion with no werewolf wins: survives, or another_dies
  any_deck: false  # play a deck that would be refused, such as one with a lone Mason
  ripples: true  # with an alien in the deck, one night in four ends with a ripple

speed: '1.1'
custom_roles:
  burglar:
    like: robber
  Grave Digger:
    team: village
    after: seer
    says: Dig, digger!
    pause: 6s
pronounce:
  Zoë: Zoey
