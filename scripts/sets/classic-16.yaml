# The classic game for sixteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

game: village
players: 16  # or their names, clockwise: [Ada, Ben, ...]

roles:  # one for each player
  werewolf: 4
  seer: 1
  witch: 1
  hunter: 1
  cupid: 1
  doctor: 1
  mason: 2
  villager: 5

discussion: 4m

rules:
  first_night_kill: true  # the werewolves attack before day one
  reveal_roles: true  # each death is announced with the player's role
  sheriff: false  # true: the village elects a Sheriff, whose vote counts twice
