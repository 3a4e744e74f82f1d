format: 2
game: village
players: [P0, P1, P2, P3]
dealt: {P0: elder, P1: werewolf, P2: cursed, P3: wild-child}
rules: {first_day_divination: true, random_white: true, madman_knows_wolves: true, first_night_kill: true, reveal_roles: true, sheriff: true, guard_twice: false, self_guard: true, seer_sees_role: false, wolves_win: parity}
first_night: {P1: P2}
days:
- left: [P2, P3]
played: 2027-01-02 14:08
setup:
  game: village
  players: [P0, P1, P2, P3]
  roles: [elder, wild-child, cursed, werewolf]
  rules: {first_day_divination: 'True', random_white: 'True', madman_knows_wolves: 'True', first_night_kill: 'True', reveal_roles: 'True', guard_twice: 'False', self_guard: 'True', sheriff: 'True', seer_sees_role: 'False', wolves_win: parity}
  custom_roles: {}
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
