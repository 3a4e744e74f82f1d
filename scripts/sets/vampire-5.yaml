# A first Vampire game for five: the bite, love, and marks that change hands.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 5  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  vampire: 1
  master: 1
  diseased: 1
  cupid: 1
  priest: 1
  marksman: 1
  pickpocket: 1
  gremlin: 1

discussion: 5m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   vampire: 6s
