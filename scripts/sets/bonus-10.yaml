# Bonus roles and the base game for ten regulars, with the Body Snatcher.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 10  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  werewolf: 2
  body-snatcher: 1
  squire: 1
  thing: 1
  seer: 1
  nostradamus: 1
  robber: 1
  troublemaker: 1
  aura-seer: 1
  beholder: 1
  ricochet-rhino: 1
  prince: 1

discussion: 8m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
