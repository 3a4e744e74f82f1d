# Village for nineteen: three werewolves.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

game: village
players: 19  # or their names, clockwise: [Ada, Ben, ...]

roles:  # one for each player
  werewolf: 3
  madman: 1
  fortune-teller: 1
  knight: 1
  medium: 1
  mason: 2
  villager: 10

discussion: 3m

rules:
  first_day_divination: true  # fortune tellers divine once before day one
  random_white: false  # true: they are told of a random player who reads as village
  madman_knows_wolves: false
