format: 2
game: village
players: [Ada, Ben, Cleo, Dev, Zoë]
dealt: {Ada: fortune-teller, Ben: villager, Cleo: villager, Dev: knight, Zoë: werewolf}
rules: {first_day_divination: true, random_white: false, madman_knows_wolves: false, first_night_kill: false, reveal_roles: false, sheriff: false, guard_twice: true, self_guard: false, seer_sees_role: false, wolves_win: parity}
first_night: {Ada: Zoë}
days:
- votes: {Ada: skip, Ben: Cleo, Cleo: Dev, Dev: Ben, Zoë: Ada}
  runoff: {Ada: Dev, Ben: Cleo, Cleo: Dev, Dev: Ada, Zoë: Ada}
played: 2026-12-25 20:00
setup:
  game: village
  players: [Ada, Ben, Cleo, Dev, Zoë]
  roles: [werewolf, fortune-teller, knight, villager, villager]
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
pending:
  night: phones
  scene: night
  after: dusk
  seed: 2601030205
  answers:
    Ada: {night-1: Dev}
