# The whole Alien box, the Seer and the Robber, for twelve.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 12  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  oracle: 1
  alien: 2
  synthetic: 1
  groob: 1
  zerb: 1
  cow: 1
  leader: 1
  seer: 1
  robber: 1
  psychic: 1
  rascal: 1
  exposer: 1
  blob: 1
  mortician: 1

discussion: 9m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   alien: 6s
