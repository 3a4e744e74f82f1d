# Super Villains for seven, with the Temptress and the Mad Scientist.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 7  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  temptress: 1
  dr-peeker: 1
  evilometer: 1
  detector: 1
  role-retriever: 1
  voodoo-lou: 1
  switcheroo: 1
  self-awareness-girl: 1
  flipper: 1
  mad-scientist: 1

discussion: 6m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   villain: 6s
