# Super Villains for ten regulars.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 10  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  mirror-man: 1
  temptress: 1
  dr-peeker: 1
  rapscallion: 1
  evilometer: 1
  intern: 1
  mad-scientist: 1
  annoying-lad: 1
  detector: 1
  role-retriever: 1
  voodoo-lou: 1
  switcheroo: 1
  flipper: 1

discussion: 8m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   villain: 6s
