# The base game, Daybreak and bonus roles, for ten regulars.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

players: 10  # or their names, clockwise: [Ada, Ben, ...]

roles:  # a card for each player, and three for the center
  doppelganger: 1
  werewolf: 1
  alpha-wolf: 1
  dream-wolf: 1
  minion: 1
  apprentice-tanner: 1
  thing: 1
  seer: 1
  robber: 1
  witch: 1
  curator: 1
  tanner: 1
  hunter: 1

discussion: 10m
style: full  # brief leaves out the explanations
ambience: night  # or rain, fire, none, or an audio file

# Time to act. Without these lines, each role gets a time that suits it.
# pauses:
#   default: 8s
#   werewolf: 6s
