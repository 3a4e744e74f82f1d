# The base game and Daybreak together, for six.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 6  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  sentinel: 1
  werewolf: 1
  mystic-wolf: 1
  seer: 1
  robber: 1
  witch: 1
  troublemaker: 1
  insomniac: 1
  tanner: 1

discussion: 5m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

rules:
  lone_wolf: true  # a werewolf who is alone may look at a center card

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
