# The classic game for nine: two werewolves; Seer, Witch, Hunter.
# To make it your own, copy this file, change it, and run: narrator play my-set.yaml

game: village
players: 9  # or their names, clockwise: [Ada, Ben, ...]

roles:  # one for each player
  werewolf: 2
  seer: 1
  witch: 1
  hunter: 1
  villager: 4

called:  # the name of a role that you may add
  knight: doctor

discussion: 2m

rules:
  first_night_kill: true  # the werewolves attack before day one
  reveal_roles: true  # each death is announced with the player's role
  sheriff: false  # true: the village elects a Sheriff, whose vote counts twice
