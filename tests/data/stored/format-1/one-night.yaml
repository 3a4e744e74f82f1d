format: 1
game: one-night
players: [Ada, Ben, Cleo]
deck: [werewolf, werewolf, seer, robber, troublemaker, villager]
night:
  Ada:
    was: robber
    swap: [Ada, Ben]
  Ben: {was: werewolf}
  Cleo:
    was: seer
    look: [center-1, center-2]
revealed: {Ada: werewolf, Ben: robber, Cleo: seer}
votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
rules: {lone_wolf: false, lone_minion: survives, any_deck: false}
played: 2026-12-25 06:56
setup:
  players: [Ada, Ben, Cleo]
  roles: [werewolf, werewolf, seer, robber, troublemaker, villager]
  discussion: 5m
  style: full
  ambience: night
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
