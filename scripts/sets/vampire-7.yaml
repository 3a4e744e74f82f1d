# Vampire for seven, with Fear, a Traitor, and Renfield to serve the vampires.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 7  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  copycat: 1
  vampire: 1
  count: 1
  renfield: 1
  cupid: 1
  instigator: 1
  priest: 1
  marksman: 1
  pickpocket: 1
  gremlin: 1

discussion: 6m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   vampire: 6s
