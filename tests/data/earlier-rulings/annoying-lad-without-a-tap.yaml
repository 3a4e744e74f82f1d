format: 2
game: one-night
players: [Ada, Ben, Cleo]
deck: [henchman, annoying-lad, detector, villager, villager, villager]
night:
  Ada: {was: annoying-lad}
  Ben: {was: henchman}
  Cleo: {was: villager}
revealed: {Ada: annoying-lad, Ben: henchman, Cleo: villager}
votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
rules: {lone_wolf: false, lone_minion: survives, any_deck: false, ripples: true}
played: 2027-01-02 13:38
setup:
  players: [Ada, Ben, Cleo]
  roles: [henchman, annoying-lad, detector, villager, villager, villager]
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
