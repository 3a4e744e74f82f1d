format: 2
game: one-night
players: [Cleo, Dev, Zoë]
winners: [Cleo, Zoë]
played: 2026-12-25 20:00
setup:
  players: [Cleo, Dev, Zoë]
  roles: [werewolf, werewolf, seer, robber, troublemaker, villager]
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
