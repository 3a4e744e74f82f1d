# Vampire for ten regulars, with both Assassins.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 10  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  copycat: 1
  vampire: 1
  master: 1
  count: 1
  diseased: 1
  cupid: 1
  instigator: 1
  priest: 1
  assassin: 1
  apprentice-assassin: 1
  marksman: 1
  pickpocket: 1
  gremlin: 1

discussion: 8m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   vampire: 6s
