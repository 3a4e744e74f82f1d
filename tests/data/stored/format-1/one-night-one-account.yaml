format: 1
game: one-night
players: [Ada, Ben, Cleo, Dev, Eli]
deck: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager]
night:
  Eli:
    was: seer
    look: [center-1, center-2]
    saw: [villager, werewolf]
revealed: {Ada: villager, Ben: robber, Cleo: werewolf, Dev: troublemaker, Eli: seer}
votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Cleo, Eli: Ben}
rules: {lone_wolf: true, lone_minion: survives, any_deck: true}
played: 2026-12-25 10:24
setup:
  style: brief
  ambience: night
  language: en
  game: one-night
  roles: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager]
  rules: {lone_wolf: 'True', lone_minion: survives, any_deck: 'True'}
  discussion: 5m
  pauses: {}
  players: [Ada, Ben, Cleo, Dev, Eli]
  voice: af_heart
