# Daybreak for five, with the shield and the fourth center card.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 5  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  sentinel: 1
  alpha-wolf: 1
  mystic-wolf: 1
  apprentice-seer: 1
  paranormal-investigator: 1
  witch: 1
  revealer: 1
  bodyguard: 1

discussion: 5m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
