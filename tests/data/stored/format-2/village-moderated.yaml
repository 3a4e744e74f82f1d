format: 2
game: village
players: [Ada, Ben, Cleo, Dev, Eli, Fay]
dealt: {Ada: thief, Ben: hunter, Cleo: cupid, Dev: werewolf, Eli: villager, Fay: villager}
spare: [witch, villager]
rules: {first_day_divination: true, random_white: false, madman_knows_wolves: false, first_night_kill: true, reveal_roles: false, sheriff: true, guard_twice: true, self_guard: false, seer_sees_role: false, wolves_win: parity}
days: []
played: 2026-12-29 05:26
setup:
  game: village
  players: [Ada, Ben, Cleo, Dev, Eli, Fay]
  roles: [werewolf, thief, witch, hunter, cupid, villager, villager, villager]
  rules: {first_night_kill: 'True', sheriff: 'True'}
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
pending:
  night: moderator
  scene: night
  after: night
  seed: 2798570523
  part: 5
  earlier:
    Ada: {first-night-0-spare: spare-1}
    Cleo: {first-night-0: Ben, first-night-0-second: Eli}
    Dev: {first-night-0: Fay}
  cards: placing
  held: {Ada: thief, Ben: hunter, Cleo: cupid, Dev: werewolf}
  answers:
    ? ''
    : {heal: skip}
