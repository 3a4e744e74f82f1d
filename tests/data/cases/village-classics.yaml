# Worked Village games with the classic roles. `record` is a file for `narrator judge`; `expect` is part of its --json answer.
# The answers are model-labelled from the rules in docs/village.md.

- name: 'The Witch heals once, and the next attack kills'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: witch, Cleo: villager, Dev: villager, Eli: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Cleo, Ben: {heal: true}}
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Cleo}
  expect:
    dead: [Cleo]
    winner: null
    winners: []

- name: The Witch heals herself and poisons the last werewolf
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: witch, Cleo: villager, Dev: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Ben, Ben: {heal: true, poison: Ada}}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev]

- name: 'No guard stops poison, and the dead of one night are in seat order'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: witch, Cleo: knight, Dev: villager, Eli: villager, Fay: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip, Fay: skip}
      night: {Ada: Fay, Ben: {poison: Dev}, Cleo: Dev}
  expect:
    dead: [Dev, Fay]
    winner: null
    winners: []

- name: The Witch may poison on a night when the pack chose nobody
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: witch, Cleo: villager, Dev: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ben: {poison: Ada}}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev]

- name: The executed Hunter shoots before equal numbers are counted
  record:
    game: village
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: hunter, Cleo: villager}
    shots: {Ben: Ada}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    dead: [Ada, Ben]
    winner: village
    winners: [Ben, Cleo]

- name: A record that stops before the shot is still being played
  record:
    game: village
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: hunter, Cleo: villager}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    dead: [Ben]
    winner: null
    winners: []

- name: 'A poisoned Hunter shoots, and his target is among the night''s dead'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: werewolf, Ben: witch, Cleo: hunter, Dev: villager, Eli: villager, Fay: villager, Gus: villager}
    shots: {Cleo: Dev}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip, Fay: skip, Gus: skip}
      night: {Ada: Eli, Ben: {poison: Cleo}}
  expect:
    dead: [Cleo, Dev, Eli]
    winner: null
    winners: []

- name: 'The Hunter and the last werewolf kill each other, and nobody wins'
  record:
    game: village
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: hunter, Cleo: villager}
    rules: {wolves_win: last}
    shots: {Ben: Ada}
    days:
    - votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada}
      night: {Ada: Ben}
  expect:
    dead: [Cleo, Ada, Ben]
    winner: nobody
    winners: []

- name: A lover follows the executed one
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: cupid, Cleo: villager, Dev: villager, Eli: villager, Fay: villager}
    first_night: {Ben: [Cleo, Dev]}
    days:
    - votes: {Ada: Dev, Ben: Dev, Cleo: skip, Dev: Ada, Eli: Dev, Fay: Dev}
  expect:
    dead: [Cleo, Dev]
    winner: null
    winners: []

- name: 'Lovers of one team win with it, Cupid being one of them'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: cupid, Cleo: villager, Dev: villager}
    first_night: {Ben: [Ben, Cleo]}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev]

- name: Crossed lovers are the last two
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: cupid, Cleo: villager, Dev: villager}
    first_night: {Ben: [Ada, Ben]}
    days:
    - votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
      night: {Ada: Dev}
  expect:
    dead: [Cleo, Dev]
    winner: lovers
    winners: [Ada, Ben]

- name: Living crossed lovers keep the werewolves from winning on equal numbers
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: werewolf, Cleo: cupid, Dev: villager, Eli: villager}
    first_night: {Cleo: [Ada, Cleo]}
    days:
    - votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
  expect:
    dead: [Dev]
    winner: null
    winners: []

- name: A crossed lover does not share the village's win
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: cupid, Cleo: villager, Dev: villager, Eli: villager}
    first_night: {Ben: [Ada, Cleo]}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: skip, Dev: Ada, Eli: Ada}
  expect:
    dead: [Ada, Cleo]
    winner: village
    winners: [Ben, Dev, Eli]

- name: 'Lovers tied in a runoff must skip, so it does not stand'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: cupid, Cleo: villager, Dev: villager, Eli: villager, Fay: villager}
    first_night: {Ben: [Cleo, Dev]}
    days:
    - votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: skip, Eli: Dev, Fay: Dev}
      runoff: {Ada: Cleo, Ben: Cleo, Cleo: skip, Dev: skip, Eli: Dev, Fay: skip}
  expect:
    dead: []
    winner: null
    winners: []

- name: The Thief takes the Witch and has her poison
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: thief, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    spare: [witch, villager]
    first_night: {Ada: spare-1}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: {poison: Ben}, Ben: Cleo}
  expect:
    dead: [Ben, Cleo]
    winner: village
    winners: [Ada, Cleo, Dev, Eli]

- name: A Thief who must take a card and does not choose takes the first
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: thief, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager, Fay: villager, Gus: villager}
    spare: [werewolf, white-werewolf]
    first_night: {}
    days:
    - votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo, Eli: Cleo, Fay: Cleo, Gus: Cleo}
      night: {Ada: Dev, Ben: Dev}
    - votes: {Ada: Eli, Ben: Eli, Eli: Ada, Fay: Eli, Gus: Eli}
  expect:
    dead: [Cleo, Dev, Eli]
    winner: werewolves
    winners: [Ada, Ben]

- name: The Thief takes Cupid and acts that same night
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: thief, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager, Fay: villager}
    spare: [villager, cupid]
    first_night: {Ada: {take: spare-2, then: [Cleo, Dev]}}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip, Fay: skip}
      night: {Ben: Cleo}
  expect:
    dead: [Cleo, Dev]
    winner: null
    winners: []

- name: A Thief who takes a Werewolf attacks and reads as one that same night
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: thief, Ben: werewolf, Cleo: fortune-teller, Dev: villager, Eli: villager, Fay: villager, Gus: villager}
    spare: [werewolf, villager]
    rules: {first_night_kill: true}
    first_night: {Ada: {take: spare-1, then: Dev}, Ben: Eli, Cleo: Ada}
    days: []
  expect:
    dead: [Dev]
    winner: null
    winners: []
    learned: {Cleo: [{about: Ada, camp: werewolves}]}

- name: 'The Little Girl can be guarded, and she and the Masons win with the village'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: little-girl, Cleo: mason, Dev: mason, Eli: knight}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Ben, Eli: Ben}
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada, Eli: Ada}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev, Eli]

- name: The Lycan reads as a werewolf and wins with the village
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: lycan, Cleo: fortune-teller, Dev: medium, Eli: villager, Fay: villager}
    first_night: {Cleo: Ben}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben, Fay: Ben}
      night: {Ada: Eli, Cleo: Ada}
    - votes: {Ada: Cleo, Cleo: Ada, Dev: Ada, Fay: Ada}
  expect:
    dead: [Ben, Eli, Ada]
    winner: village
    winners: [Ben, Cleo, Dev, Eli, Fay]
    learned: {Cleo: [{about: Ben, camp: werewolves}, {about: Ada, camp: werewolves}], Dev: [{about: Ben, camp: werewolves}]}

- name: 'A guarded attack does not count against the Elder, who dies of the second that lands'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: elder, Cleo: knight, Dev: villager, Eli: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Ben, Cleo: Ben}
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Ben, Cleo: Dev}
    - votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
      night: {Ada: Ben, Cleo: Eli}
  expect:
    dead: [Dev, Ben]
    winner: null
    winners: []

- name: 'Poison kills the Elder at once, and the Hunter keeps his shot'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: elder, Cleo: witch, Dev: hunter, Eli: villager, Fay: villager}
    shots: {Dev: Ada}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip, Fay: skip}
      night: {Ada: Dev, Cleo: {poison: Ben}}
  expect:
    dead: [Ada, Ben, Dev]
    winner: village
    winners: [Ben, Cleo, Dev, Eli, Fay]

- name: The spared Idiot gives the Medium nothing and no longer counts as a voter
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: werewolf, Ben: village-idiot, Cleo: medium, Dev: villager, Eli: villager, Fay: villager, Gus: villager}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben, Fay: Ben, Gus: Ben}
      night: {Ada: Gus}
    - votes: {Ada: skip, Cleo: Ada, Dev: Ada, Eli: Ada, Fay: skip}
  expect:
    dead: [Gus, Ada]
    winner: village
    winners: [Ben, Cleo, Dev, Eli, Fay, Gus]
    learned: {}

- name: The Idiot dies the second time he is executed
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: village-idiot, Cleo: villager, Dev: villager, Eli: villager}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben}
      night: {Ada: Cleo}
    - votes: {Ada: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Cleo, Ben]
    winner: null
    winners: []

- name: The attacked Cursed counts as a Werewolf at dawn
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: cursed, Cleo: villager, Dev: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Ben}
  expect:
    dead: []
    winner: werewolves
    winners: [Ada, Ben]

- name: A guarded Cursed stays with the village
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: cursed, Cleo: knight, Dev: villager}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Ben, Cleo: Ben}
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev]

- name: 'The Wild Child''s model is the last werewolf, so he takes over that night'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: wild-child, Cleo: villager, Dev: villager, Eli: villager}
    first_night: {Ben: Ada}
    days:
    - votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada, Eli: Ada}
      night: {Ben: Cleo}
    - votes: {Ben: Dev, Dev: Ben, Eli: Dev}
  expect:
    dead: [Ada, Cleo, Dev]
    winner: werewolves
    winners: [Ada, Ben]

- name: A Wild Child who dies with his model does not change
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: wild-child, Cleo: witch, Dev: villager, Eli: villager, Fay: villager}
    first_night: {Ben: Dev}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip, Fay: skip}
      night: {Ada: Dev, Cleo: {poison: Ben}}
    - votes: {Ada: Cleo, Cleo: Ada, Eli: Ada, Fay: Ada}
  expect:
    dead: [Ben, Dev, Ada]
    winner: village
    winners: [Ben, Cleo, Dev, Eli, Fay]

- name: 'The White Werewolf plays past equal numbers, kills on the second night and wins alone'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: white-werewolf, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    days:
    - votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo, Eli: Cleo}
      night: {Ada: Dev, Ben: Dev}
    - votes: {Ada: skip, Ben: skip, Eli: skip}
      night: {Ada: {attack: Eli, kill: Ben}, Ben: Eli}
  expect:
    dead: [Cleo, Dev, Ben, Eli]
    winner: white-werewolf
    winners: [Ada]

- name: 'With nobody left to attack, nights still count towards the White Werewolf''s kill'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: white-werewolf, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    rules: {first_night_kill: true}
    first_night: {Ada: Cleo, Ben: Cleo}
    days:
    - votes: {Ada: Dev, Ben: Dev, Dev: Ada, Eli: Dev}
      night: {Ada: Eli, Ben: Eli}
    - votes: {Ada: Ben, Ben: Ada}
      runoff: {Ada: Ben, Ben: Ada}
      night: {}
    - votes: {Ada: skip, Ben: skip}
      night: {Ada: {kill: Ben}}
  expect:
    dead: [Cleo, Dev, Eli, Ben]
    winner: white-werewolf
    winners: [Ada]

- name: The dead White Werewolf does not win with the pack
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: white-werewolf, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    days:
    - votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada, Eli: Ada}
      night: {Ben: Cleo}
    - votes: {Ben: Dev, Dev: Ben, Eli: Dev}
  expect:
    dead: [Ada, Cleo, Dev]
    winner: werewolves
    winners: [Ben]

- name: 'The executed Tanner wins alone, whether or not roles are revealed'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: tanner, Cleo: villager, Dev: villager}
    rules: {reveal_roles: true}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winner: tanner
    winners: [Ben]

- name: 'The Tanner reads as village, and loses if he is attacked'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: tanner, Cleo: fortune-teller, Dev: villager, Eli: villager}
    first_night: {Cleo: Ben}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip, Eli: skip}
      night: {Ada: Ben, Cleo: Dev}
    - votes: {Ada: Cleo, Cleo: Ada, Dev: Ada, Eli: Ada}
  expect:
    dead: [Ben, Ada]
    winner: village
    winners: [Cleo, Dev, Eli]
    learned: {Cleo: [{about: Ben, camp: village}, {about: Dev, camp: village}]}

- name: 'The Tanner wins though he is a lover, after his lover the Hunter has shot'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: tanner, Cleo: hunter, Dev: cupid, Eli: villager}
    first_night: {Dev: [Ben, Cleo]}
    shots: {Cleo: Ada}
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: skip, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ada, Ben, Cleo]
    winner: tanner
    winners: [Ben]

- name: With first_night_kill everyone acts before day one
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: knight, Cleo: witch, Dev: fortune-teller, Eli: villager, Fay: villager}
    rules: {first_night_kill: true}
    first_night: {Ada: Eli, Ben: Fay, Cleo: {poison: Fay}, Dev: Ada}
    days: []
  expect:
    dead: [Eli, Fay]
    winner: null
    winners: []
    learned: {Dev: [{about: Ada, camp: werewolves}]}

- name: 'The Sheriff''s vote counts twice, and then his heir''s does'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: werewolf, Ben: villager, Cleo: villager, Dev: villager, Eli: villager, Fay: villager, Gus: villager}
    rules: {sheriff: true}
    sheriff: Ben
    heirs: {Ben: Eli}
    days:
    - votes: {Ada: skip, Ben: Cleo, Cleo: Dev, Dev: Cleo, Eli: Dev, Fay: skip, Gus: skip}
      night: {Ada: Ben}
    - votes: {Ada: Fay, Dev: Fay, Eli: Ada, Fay: Ada, Gus: skip}
  expect:
    dead: [Cleo, Ben, Ada]
    winner: village
    winners: [Ben, Cleo, Dev, Eli, Fay, Gus]

- name: The Sheriff counts once in deciding whether a vote stands
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: villager, Cleo: villager, Dev: villager}
    rules: {sheriff: true}
    sheriff: Ben
    days:
    - votes: {Ada: skip, Ben: Ada, Cleo: Ada, Dev: skip}
  expect:
    dead: []
    winner: null
    winners: []

- name: No heir is named when the Sheriff's death ends the game
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: villager, Cleo: villager, Dev: villager}
    rules: {sheriff: true}
    sheriff: Ada
    days:
    - votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winner: village
    winners: [Ben, Cleo, Dev]

- name: 'The Knight guards himself, another, then himself again'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: knight, Cleo: villager, Dev: villager}
    rules: {self_guard: true, guard_twice: false}
    days:
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Ben, Ben: Ben}
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Cleo, Ben: Cleo}
    - votes: {Ada: skip, Ben: skip, Cleo: skip, Dev: skip}
      night: {Ada: Cleo, Ben: Ben}
  expect:
    dead: [Cleo]
    winner: null
    winners: []

- name: With seer_sees_role the Seer sees the Lycan as Werewolf and the Madman as Madman
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: werewolf, Ben: seer, Cleo: lycan, Dev: madman, Eli: medium, Fay: villager, Gus: doctor}
    rules: {seer_sees_role: true}
    first_night: {Ben: Cleo}
    days:
    - votes: {Ada: Fay, Ben: Fay, Cleo: Fay, Dev: Fay, Eli: Fay, Fay: Ada, Gus: Fay}
      night: {Ada: Eli, Ben: Dev, Gus: Eli}
  expect:
    dead: [Fay]
    winner: null
    winners: []
    learned: {Ben: [{about: Cleo, camp: werewolves, role: werewolf}, {about: Dev, camp: village, role: madman}], Eli: [{about: Fay, camp: village}]}

- name: 'With wolves_win last, play goes on until only werewolves and the Madman live'
  record:
    game: village
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: werewolf, Cleo: madman, Dev: villager, Eli: villager}
    rules: {wolves_win: last}
    days:
    - votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
      night: {Ada: Eli, Ben: Eli}
  expect:
    dead: [Dev, Eli]
    winner: werewolves
    winners: [Ada, Ben, Cleo]
