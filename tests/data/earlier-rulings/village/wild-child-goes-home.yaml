format: 2
game: village
players: [P0, P1, P2, P3, P4, P5, P6]
dealt: {P0: villager, P1: elder, P2: cupid, P3: wild-child, P4: villager, P5: werewolf, P6: cursed}
rules: {first_day_divination: true, random_white: false, madman_knows_wolves: false, first_night_kill: true, reveal_roles: false, sheriff: false, guard_twice: true, self_guard: false, seer_sees_role: true, wolves_win: parity}
first_night:
  P2: [P4, P2]
  P3: P0
  P5: P0
days:
- left: [P3, P5]
played: 2027-01-02 14:06
setup:
  game: village
  players: [P0, P1, P2, P3, P4, P5, P6]
  roles: [cupid, cursed, wild-child, elder, villager, villager, werewolf]
  rules: {first_day_divination: 'True', random_white: 'False', madman_knows_wolves: 'False', first_night_kill: 'True', reveal_roles: 'False', guard_twice: 'True', self_guard: 'False', sheriff: 'False', seer_sees_role: 'True', wolves_win: parity}
  custom_roles: {}
  pauses: {}
  language: en
  voice: af_heart
  ambience: night
