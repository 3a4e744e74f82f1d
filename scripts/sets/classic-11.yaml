# The classic game for eleven: three werewolves; Seer, Witch, Hunter, Cupid, Doctor.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

game: village
players: 11  # or their names, clockwise: [Ada, Ben, ...]

roles:  # one for each player
  werewolf: 3
  seer: 1
  witch: 1
  hunter: 1
  cupid: 1
  doctor: 1
  villager: 3

discussion: 3m

rules:
  first_night_kill: true  # the werewolves attack before day one
  reveal_roles: true  # each death is announced with the player's role
  sheriff: false  # true: the village elects a Sheriff, whose vote counts twice
