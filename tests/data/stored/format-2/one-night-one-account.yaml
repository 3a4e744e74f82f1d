format: 2
game: one-night
players: [Ada, Ben, Cleo, Dev, Eli]
deck: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager]
night:
  Eli:
    was: seer
    look: [center-1, center-2]
    saw: [villager, werewolf]
untold: [Ada, Ben, Cleo, Dev]
revealed: {Ada: villager, Ben: robber, Cleo: werewolf, Dev: troublemaker, Eli: seer}
votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Cleo, Eli: Ben}
rules: {lone_wolf: false, lone_minion: survives, any_deck: false}
played: 2026-12-25 20:00
setup:
  players: [Ada, Ben, Cleo, Dev, Eli]
  roles: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager]
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
