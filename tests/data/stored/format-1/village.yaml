format: 1
game: village
players: [Ada, Ben, Cleo, Dev, Eli]
dealt: {Ada: werewolf, Ben: fortune-teller, Cleo: incompetent-fortune-teller, Dev: knight, Eli: villager}
rules: {first_day_divination: true, random_white: false, madman_knows_wolves: false}
first_night: {Ben: Ada}
days: []
played: 2026-12-25 06:56
setup:
  game: village
  players: [Ada, Ben, Cleo, Dev, Eli]
  roles: [werewolf, fortune-teller, incompetent-fortune-teller, knight, villager]
  discussion: 2m
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
pending:
  night: calls
  step: play
  done: [count]
  numbers: {Ben: 2, Cleo: 1}
  tied_votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ben, Eli: skip}
  picks: {Ada: Ben, Ben: skip}
