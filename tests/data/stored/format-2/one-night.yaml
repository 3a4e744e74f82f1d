format: 2
game: one-night
players: [Ada, Ben, Cleo, Dev]
deck: [alpha-wolf, doppelganger, seer, burglar, villager, villager, villager, dream-wolf]
center_wolf: dream-wolf
night:
  Ada:
    was: alpha-wolf
    swap: [center-4, Ben]
  Cleo:
    was: burglar
    swap: [Cleo, Ben]
  Dev:
    was: doppelganger
    copy: Ben
    look: [Ada]
    saw: [seer, '?']
untold: [Ben]
revealed: {Ada: alpha-wolf, Ben: burglar, Cleo: dream-wolf, Dev: doppelganger as seer}
votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Cleo}
rules: {lone_wolf: false, lone_minion: survives, any_deck: false}
custom_roles: &id001
  burglar: {like: robber}
played: 2026-12-25 20:00
setup:
  players: [Ada, Ben, Cleo, Dev]
  roles: [alpha-wolf, doppelganger, seer, burglar, villager, villager, villager]
  center_wolf: dream-wolf
  custom_roles: *id001
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
