# Bonus roles and the base game for seven: Nostradamus picks a side.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 7  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  werewolf: 2
  seer: 1
  nostradamus: 1
  robber: 1
  troublemaker: 1
  family-man: 1
  empath: 1
  defender-er: 1
  cursed: 1

discussion: 6m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
