format: 1
game: one-night
players: [Ada, Ben, Cleo]
deck: [curator, werewolf, seer, robber, villager, villager]
revealed: {Ada: curator, Ben: seer, Cleo: werewolf}
artifacts: {Ben: claw, Cleo: brand}
votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
rules: {lone_wolf: true, lone_minion: survives, any_deck: true}
played: 2026-12-25 10:24
setup:
  style: brief
  ambience: night
  language: en
  game: one-night
  roles: [curator, werewolf, seer, robber, villager, villager]
  rules: {lone_wolf: 'True', lone_minion: survives, any_deck: 'True'}
  discussion: 5m
  pauses: {}
  players: [Ada, Ben, Cleo]
  voice: af_heart
