# An epic battle for ten: the village, werewolves, a vampire and aliens.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 10  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  oracle: 1
  vampire: 1
  priest: 1
  alien: 2
  cow: 1
  werewolf: 2
  seer: 1
  marksman: 1
  robber: 1
  troublemaker: 1
  hunter: 1

discussion: 8m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
