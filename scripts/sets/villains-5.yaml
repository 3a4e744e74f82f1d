# A first Super Villains game for five.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 5  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  dr-peeker: 1
  rapscallion: 1
  evilometer: 1
  detector: 1
  role-retriever: 1
  switcheroo: 1
  self-awareness-girl: 1
  innocent-bystander: 1

discussion: 5m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   villain: 6s
