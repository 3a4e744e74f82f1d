# Village for six: the Madman lies for the werewolf.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

game: village
players: 6  # or their names, clockwise: [Ada, Ben, ...]

roles:  # one for each player
  werewolf: 1
  madman: 1
  fortune-teller: 1
  knight: 1
  villager: 2

discussion: 90s

rules:
  first_day_divination: true  # fortune tellers divine once before day one
  random_white: false  # true: they are told of a random player who reads as village
  madman_knows_wolves: false
