# The base game with extra roles, for eight.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 8  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  copycat: 1
  werewolf: 2
  seer: 1
  robber: 1
  troublemaker: 1
  aura-seer: 1
  squire: 1
  beholder: 1
  cursed: 1
  prince: 1

discussion: 7m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
