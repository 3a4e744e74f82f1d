# A first Alien game for four, with no ripples.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 4  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  oracle: 1
  alien: 2
  cow: 1
  psychic: 1
  rascal: 1
  exposer: 1

rules:
  ripples: false  # true lets one night in four end with a surprise

discussion: 4m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   alien: 6s
