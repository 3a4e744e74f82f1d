format: 2
game: village
players: [P0, P1, P2, P3, P4]
dealt: {P0: werewolf, P1: little-girl, P2: knight, P3: cursed, P4: cupid}
rules: {first_day_divination: true, random_white: false, madman_knows_wolves: false, first_night_kill: true, reveal_roles: false, sheriff: false, guard_twice: false, self_guard: false, seer_sees_role: false, wolves_win: parity}
first_night:
  P0: P1
  P4: [P2, P0]
days:
- left: [P2, P3]
played: 2027-01-02 14:06
setup:
  game: village
  players: [P0, P1, P2, P3, P4]
  roles: [knight, cupid, little-girl, cursed, werewolf]
  rules: {first_day_divination: 'True', random_white: 'False', madman_knows_wolves: 'False', first_night_kill: 'True', reveal_roles: 'False', guard_twice: 'False', self_guard: 'False', sheriff: 'False', seer_sees_role: 'False', wolves_win: parity}
  custom_roles: {}
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
