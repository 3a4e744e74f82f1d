format: 2
game: one-night
players: [Ada, Ben, Cleo]
deck: [werewolf, nostradamus, seer, villager, villager, villager]
answers: {nostradamus: werewolves}
night:
  Ada: {was: nostradamus}
  Ben: {was: villager}
  Cleo: {was: villager}
revealed: {Ada: nostradamus, Ben: villager, Cleo: villager}
votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
rules: {lone_wolf: false, lone_minion: survives, any_deck: false, ripples: true}
played: 2027-01-02 13:38
setup:
  players: [Ada, Ben, Cleo]
  roles: [werewolf, nostradamus, seer, villager, villager, villager]
  game: one-night
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
