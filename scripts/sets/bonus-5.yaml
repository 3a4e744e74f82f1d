# A first game with bonus roles, for five, beside the base game.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 5  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  werewolf: 2
  seer: 1
  robber: 1
  troublemaker: 1
  empath: 1
  ricochet-rhino: 1
  sponge: 1

discussion: 5m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
