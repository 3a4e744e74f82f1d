# Worked One Night games. `record` is a file for `narrator judge`; `expect` is part of its --json answer.
# The answers are model-labelled from the rules.

- name: A werewolf is voted out
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: seer, Cleo: villager}
    center: [werewolf, robber, troublemaker]
    night:
      Ada: {peek: center-2}
      Ben:
        look: [Ada]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada}
    rules: {lone_wolf: true}
  expect:
    final: {Ada: werewolf, Ben: seer, Cleo: villager}
    dead: [Ada]
    winners: [Ben, Cleo]

- name: A villager is voted out
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: seer, Cleo: villager}
    center: [werewolf, robber, troublemaker]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
  expect:
    final: {Ada: werewolf, Ben: seer, Cleo: villager}
    dead: [Ben]
    winners: [Ada]

- name: One vote each, both werewolves in the centre
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: robber, Ben: seer, Cleo: troublemaker, Dev: hunter, Eli: insomniac}
    center: [tanner, werewolf, werewolf]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Dev, Dev: Eli, Eli: Ada}
  expect:
    final: {Ada: robber, Ben: seer, Cleo: troublemaker, Dev: hunter, Eli: insomniac}
    dead: []
    winners: [Ada, Ben, Cleo, Dev, Eli]

- name: No werewolf seated, yet somebody dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: villager, Ben: seer, Cleo: mason, Dev: mason}
    center: [werewolf, werewolf, robber]
    votes: {Ada: Dev, Ben: Dev, Cleo: Ada, Dev: Cleo}
  expect:
    final: {Ada: villager, Ben: seer, Cleo: mason, Dev: mason}
    dead: [Dev]
    winners: []

- name: Tie between two Masons
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: werewolf, Ben: werewolf, Cleo: mason, Dev: mason, Eli: seer}
    center: [robber, troublemaker, villager]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Ada, Eli: Dev}
  expect:
    final: {Ada: werewolf, Ben: werewolf, Cleo: mason, Dev: mason, Eli: seer}
    dead: [Cleo, Dev]
    winners: [Ada, Ben]

- name: Two votes out of six are enough
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: werewolf, Ben: villager, Cleo: villager, Dev: villager, Eli: seer, Fay: robber}
    center: [werewolf, troublemaker, drunk]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Eli, Eli: Fay, Fay: Cleo}
  expect:
    final: {Ada: werewolf, Ben: villager, Cleo: villager, Dev: villager, Eli: seer, Fay: robber}
    dead: [Ada]
    winners: [Ben, Cleo, Dev, Eli, Fay]

- name: Two pairs point at each other
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: villager, Cleo: seer, Dev: villager}
    center: [werewolf, robber, troublemaker]
    votes: {Ada: Ben, Ben: Ada, Cleo: Dev, Dev: Cleo}
  expect:
    final: {Ada: werewolf, Ben: villager, Cleo: seer, Dev: villager}
    dead: []
    winners: [Ada]

- name: Robber steals the werewolf card
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: robber, Ben: werewolf, Cleo: villager}
    center: [werewolf, seer, troublemaker]
    night:
      Ada:
        swap: [Ada, Ben]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    final: {Ada: werewolf, Ben: robber, Cleo: villager}
    dead: [Ben]
    winners: [Ada]

- name: Robber acts, then the Troublemaker moves the loot
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: robber, Ben: werewolf, Cleo: troublemaker, Dev: villager}
    center: [werewolf, seer, villager]
    night:
      Ada:
        swap: [Ada, Ben]
      Cleo:
        swap: [Ada, Dev]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: villager, Ben: robber, Cleo: troublemaker, Dev: werewolf}
    dead: [Ada]
    winners: [Dev]

- name: Drunk picks up the second werewolf
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: villager, Cleo: drunk}
    center: [werewolf, mason, mason]
    night:
      Cleo:
        swap: [Cleo, center-1]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    final: {Ada: werewolf, Ben: villager, Cleo: werewolf}
    dead: [Ben]
    winners: [Ada, Cleo]

- name: Insomniac finds a werewolf card
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: insomniac, Ben: werewolf, Cleo: troublemaker, Dev: villager}
    center: [werewolf, seer, robber]
    night:
      Cleo:
        swap: [Ada, Ben]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: werewolf, Ben: insomniac, Cleo: troublemaker, Dev: villager}
    dead: [Ada]
    winners: [Ben, Cleo, Dev]

- name: Hunter shoots a werewolf
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: mason, Cleo: mason, Dev: hunter}
    center: [werewolf, seer, robber]
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    final: {Ada: werewolf, Ben: mason, Cleo: mason, Dev: hunter}
    dead: [Ada, Dev]
    winners: [Ben, Cleo, Dev]

- name: Hunter shoots a Mason
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: werewolf, Ben: mason, Cleo: mason, Dev: hunter}
    center: [werewolf, seer, robber]
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ben}
  expect:
    final: {Ada: werewolf, Ben: mason, Cleo: mason, Dev: hunter}
    dead: [Ben, Dev]
    winners: [Ada]

- name: One Hunter shoots another
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: hunter, Cleo: werewolf, Dev: villager, Eli: villager}
    center: [werewolf, seer, robber]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada, Dev: Ada, Eli: Ada}
  expect:
    final: {Ada: hunter, Ben: hunter, Cleo: werewolf, Dev: villager, Eli: villager}
    dead: [Ada, Ben, Cleo]
    winners: [Ada, Ben, Dev, Eli]

- name: A living Hunter does not shoot
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: hunter, Ben: werewolf, Cleo: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
  expect:
    final: {Ada: hunter, Ben: werewolf, Cleo: villager}
    dead: []
    winners: [Ben]

- name: Tanner dies alone
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: tanner, Ben: werewolf, Cleo: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada}
  expect:
    final: {Ada: tanner, Ben: werewolf, Cleo: villager}
    dead: [Ada]
    winners: [Ada]

- name: Tanner and a werewolf die together
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: tanner, Ben: werewolf, Cleo: villager, Dev: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ada}
  expect:
    final: {Ada: tanner, Ben: werewolf, Cleo: villager, Dev: villager}
    dead: [Ada, Ben]
    winners: [Ada, Cleo, Dev]

- name: Tanner dies with no werewolf seated
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: seer, Ben: villager, Cleo: mason, Dev: mason, Eli: tanner}
    center: [werewolf, werewolf, robber]
    votes: {Ada: Eli, Ben: Eli, Cleo: Ada, Dev: Eli, Eli: Ada}
  expect:
    final: {Ada: seer, Ben: villager, Cleo: mason, Dev: mason, Eli: tanner}
    dead: [Eli]
    winners: [Eli]

- name: The former Tanner gets himself killed
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: tanner, Ben: troublemaker, Cleo: werewolf, Dev: villager}
    center: [werewolf, seer, robber]
    night:
      Ben:
        swap: [Ada, Dev]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: villager, Ben: troublemaker, Cleo: werewolf, Dev: tanner}
    dead: [Ada]
    winners: [Cleo]

- name: Minion dies, the werewolf lives
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: werewolf, Ben: minion, Cleo: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
  expect:
    final: {Ada: werewolf, Ben: minion, Cleo: villager}
    dead: [Ben]
    winners: [Ada, Ben]

- name: No werewolf seated, nobody dies (another_dies)
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: minion, Ben: villager, Cleo: villager}
    center: [werewolf, werewolf, villager]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
    rules: {lone_minion: another_dies}
  expect:
    final: {Ada: minion, Ben: villager, Cleo: villager}
    dead: []
    winners: [Ben, Cleo]

- name: No werewolf seated, nobody dies
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: minion, Ben: villager, Cleo: villager}
    center: [werewolf, werewolf, villager]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
  expect:
    final: {Ada: minion, Ben: villager, Cleo: villager}
    dead: []
    winners: [Ada, Ben, Cleo]

- name: No werewolf seated, a villager dies
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: minion, Ben: villager, Cleo: villager}
    center: [werewolf, werewolf, villager]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
  expect:
    final: {Ada: minion, Ben: villager, Cleo: villager}
    dead: [Ben]
    winners: [Ada]

- name: No werewolf seated, only the Minion dies
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: minion, Ben: villager, Cleo: villager}
    center: [werewolf, werewolf, villager]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada}
  expect:
    final: {Ada: minion, Ben: villager, Cleo: villager}
    dead: [Ada]
    winners: []

- name: No werewolf seated, Minion lives, Tanner dies
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: minion, Ben: tanner, Cleo: villager}
    center: [werewolf, werewolf, villager]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
  expect:
    final: {Ada: minion, Ben: tanner, Cleo: villager}
    dead: [Ben]
    winners: [Ben]

- name: Two Minions, no werewolf, a villager dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: minion, Cleo: villager, Dev: villager, Eli: villager}
    center: [werewolf, werewolf, seer]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Cleo, Eli: Cleo}
  expect:
    final: {Ada: minion, Ben: minion, Cleo: villager, Dev: villager, Eli: villager}
    dead: [Cleo]
    winners: [Ada, Ben]

- name: Two Minions, no werewolf, one Minion dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: minion, Cleo: villager, Dev: villager, Eli: villager}
    center: [werewolf, werewolf, seer]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    final: {Ada: minion, Ben: minion, Cleo: villager, Dev: villager, Eli: villager}
    dead: [Ben]
    winners: [Ada]

- name: Doppelganger-werewolf dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: doppelganger, Ben: werewolf, Cleo: seer, Dev: villager}
    center: [werewolf, robber, troublemaker]
    night:
      Ada: {copy: Ben}
      Cleo:
        look: [Ada]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: werewolf, Ben: werewolf, Cleo: seer, Dev: villager}
    dead: [Ada]
    winners: [Cleo, Dev]

- name: Robber takes a Doppelganger-werewolf card and dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: doppelganger, Ben: werewolf, Cleo: robber, Dev: villager}
    center: [werewolf, seer, troublemaker]
    night:
      Ada: {copy: Ben}
      Cleo:
        swap: [Cleo, Ada]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Cleo}
  expect:
    final: {Ada: robber, Ben: werewolf, Cleo: werewolf, Dev: villager}
    dead: [Cleo]
    winners: [Ada, Dev]

- name: Doppelganger-Robber steals the werewolf
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: doppelganger, Ben: robber, Cleo: werewolf}
    center: [villager, villager, villager]
    night:
      Ada:
        copy: Ben
        swap: [Ada, Cleo]
      Cleo: {peek: center-1}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada}
    rules: {lone_wolf: true}
  expect:
    final: {Ada: werewolf, Ben: robber, Cleo: robber}
    dead: [Cleo]
    winners: [Ada]

- name: Drunk draws a Doppelganger card that never copied
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: drunk, Ben: werewolf, Cleo: villager}
    center: [doppelganger, werewolf, seer]
    night:
      Ada:
        swap: [Ada, center-1]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    final: {Ada: villager, Ben: werewolf, Cleo: villager}
    dead: [Ben]
    winners: [Ada, Cleo]

- name: Doppelganger-Tanner dies, the Tanner lives
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: tanner, Cleo: werewolf, Dev: villager, Eli: villager}
    center: [werewolf, seer, robber]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada, Eli: Ada}
  expect:
    final: {Ada: tanner, Ben: tanner, Cleo: werewolf, Dev: villager, Eli: villager}
    dead: [Ada]
    winners: [Ada]

- name: Tanner dies, the Doppelganger-Tanner lives
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: tanner, Cleo: werewolf, Dev: villager, Eli: villager}
    center: [werewolf, seer, robber]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    final: {Ada: tanner, Ben: tanner, Cleo: werewolf, Dev: villager, Eli: villager}
    dead: [Ben]
    winners: [Ben]

- name: Doppelganger-Minion dies, the werewolf lives
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: doppelganger, Ben: minion, Cleo: werewolf, Dev: villager}
    center: [werewolf, seer, robber]
    night:
      Ada: {copy: Ben}
    votes: {Ada: Dev, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: minion, Ben: minion, Cleo: werewolf, Dev: villager}
    dead: [Ada]
    winners: [Ada, Ben, Cleo]

- name: Village Idiot rotates around a shield
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: village-idiot, Ben: sentinel, Cleo: werewolf, Dev: seer, Eli: tanner}
    center: [villager, villager, villager]
    night:
      Ben: {shield: Cleo}
      Ada: {shift: clockwise}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Cleo, Eli: Cleo}
  expect:
    final: {Ada: village-idiot, Ben: tanner, Cleo: werewolf, Dev: sentinel, Eli: seer}
    dead: [Cleo]
    winners: [Ada, Dev, Eli]

- name: A shielded Drunk keeps his card
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: sentinel, Ben: drunk, Cleo: villager}
    center: [werewolf, werewolf, seer]
    night:
      Ada: {shield: Ben}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
  expect:
    final: {Ada: sentinel, Ben: drunk, Cleo: villager}
    dead: []
    winners: [Ada, Ben, Cleo]

- name: Alpha Wolf turns the last villager
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: alpha-wolf, Ben: mystic-wolf, Cleo: seer}
    center: [villager, villager, villager, werewolf]
    night:
      Ada:
        swap: [center-4, Cleo]
      Ben:
        look: [Cleo]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada}
  expect:
    final: {Ada: alpha-wolf, Ben: mystic-wolf, Cleo: werewolf}
    dead: [Cleo]
    winners: []

- name: Alpha Wolf undealt, Drunk takes the fourth centre card
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: drunk, Ben: seer, Cleo: villager}
    center: [alpha-wolf, werewolf, robber, werewolf]
    night:
      Ada:
        swap: [Ada, center-4]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ada}
  expect:
    final: {Ada: werewolf, Ben: seer, Cleo: villager}
    dead: []
    winners: [Ada]

- name: Dream Wolf dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: dream-wolf, Ben: werewolf, Cleo: seer, Dev: villager}
    center: [robber, troublemaker, villager]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: dream-wolf, Ben: werewolf, Cleo: seer, Dev: villager}
    dead: [Ada]
    winners: [Cleo, Dev]

- name: P.I. turns werewolf and dies
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: paranormal-investigator, Ben: villager, Cleo: werewolf}
    center: [villager, villager, seer]
    night:
      Ada:
        look: [Ben, Cleo]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada}
  expect:
    final: {Ada: werewolf, Ben: villager, Cleo: werewolf}
    dead: [Ada]
    winners: [Ben]

- name: P.I. sees a Doppelganger-werewolf and the Minion
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: werewolf, Cleo: paranormal-investigator, Dev: minion, Eli: villager}
    center: [werewolf, seer, robber]
    night:
      Ada: {copy: Ben}
      Cleo:
        look: [Ada, Dev]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    final: {Ada: werewolf, Ben: werewolf, Cleo: paranormal-investigator, Dev: minion, Eli: villager}
    dead: [Ben]
    winners: [Cleo, Eli]

- name: Witch gives herself the werewolf
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: witch, Ben: seer, Cleo: villager, Dev: villager}
    center: [werewolf, werewolf, robber]
    night:
      Ada:
        look: [center-1]
        swap: [center-1, Ada]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben, Dev: Ben}
  expect:
    final: {Ada: werewolf, Ben: seer, Cleo: villager, Dev: villager}
    dead: [Ben]
    winners: [Ada]

- name: The Claw makes the only werewolf
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: curator, Ben: villager, Cleo: seer}
    center: [werewolf, werewolf, robber]
    night:
      Ada:
        artifact: {Ben: claw}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    final: {Ada: curator, Ben: werewolf, Cleo: seer}
    dead: [Ben]
    winners: [Ada, Cleo]

- name: The Cudgel disarms the Hunter
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: curator, Ben: hunter, Cleo: werewolf, Dev: villager}
    center: [werewolf, seer, robber]
    night:
      Ada:
        artifact: {Ben: cudgel}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben, Dev: Ben}
  expect:
    final: {Ada: curator, Ben: tanner, Cleo: werewolf, Dev: villager}
    dead: [Ben]
    winners: [Ben]

- name: Bodyguard passes death to the runner-up
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: bodyguard, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Cleo}
  expect:
    final: {Ada: bodyguard, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    dead: [Ben]
    winners: [Ada, Cleo, Dev, Eli]

- name: Hunter shoots the protected player
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: bodyguard, Ben: hunter, Cleo: werewolf, Dev: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Ben}
  expect:
    final: {Ada: bodyguard, Ben: hunter, Cleo: werewolf, Dev: villager}
    dead: [Ben]
    winners: [Cleo]

- name: Prince leads the vote
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: prince, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ada, Eli: Ada}
  expect:
    final: {Ada: prince, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}
    dead: [Ben]
    winners: [Ada, Cleo, Dev, Eli]

- name: Hunter shoots the Prince
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: hunter, Ben: prince, Cleo: werewolf, Dev: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: hunter, Ben: prince, Cleo: werewolf, Dev: villager}
    dead: [Ada]
    winners: [Cleo]

- name: A werewolf votes for the Cursed, who dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: cursed, Ben: werewolf, Cleo: villager, Dev: villager}
    center: [werewolf, seer, robber]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: werewolf, Ben: werewolf, Cleo: villager, Dev: villager}
    dead: [Ada]
    winners: [Cleo, Dev]

- name: Tanner dies, his apprentice shares the win
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: apprentice-tanner, Ben: tanner, Cleo: werewolf, Dev: villager}
    center: [villager, villager, seer]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben, Dev: Ben}
  expect:
    final: {Ada: apprentice-tanner, Ben: tanner, Cleo: werewolf, Dev: villager}
    dead: [Ben]
    winners: [Ada, Ben]

- name: No Tanner seated, the apprentice dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: apprentice-tanner, Ben: werewolf, Cleo: villager, Dev: villager}
    center: [tanner, villager, seer]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    final: {Ada: apprentice-tanner, Ben: werewolf, Cleo: villager, Dev: villager}
    dead: [Ada]
    winners: [Ada]

- name: Squire with no werewolf seated
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: squire, Ben: villager, Cleo: seer}
    center: [werewolf, werewolf, robber]
    votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
  expect:
    final: {Ada: squire, Ben: villager, Cleo: seer}
    dead: [Ben]
    winners: [Ada]

- name: Doppelganger copies a Copycat-werewolf
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: doppelganger, Ben: copycat, Cleo: villager}
    center: [werewolf, villager, villager]
    night:
      Ben: {copy: center-1, peek: center-2}
      Ada: {copy: Ben}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada}
    rules: {lone_wolf: true}
  expect:
    final: {Ada: werewolf, Ben: werewolf, Cleo: villager}
    dead: [Cleo]
    winners: [Ada, Ben]

- name: Drunk draws an unused Copycat
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: drunk, Ben: werewolf, Cleo: villager}
    center: [copycat, werewolf, seer]
    night:
      Ada:
        swap: [Ada, center-1]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben}
  expect:
    final: {Ada: villager, Ben: werewolf, Cleo: villager}
    dead: [Ben]
    winners: [Ada, Cleo]

- name: Five roles that only look or tap leave every card where it was
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: thing, Ben: apprentice-seer, Cleo: aura-seer, Dev: beholder, Eli: revealer, Fay: werewolf}
    center: [werewolf, seer, villager]
    night:
      Ada: {tap: Fay}
      Ben: {look: center-2, saw: seer}
      Dev: {look: Ben, saw: apprentice-seer}
      Eli: {reveal: Fay, saw: werewolf}
    votes: {Ada: Fay, Ben: Fay, Cleo: Ben, Dev: Fay, Eli: Fay, Fay: Ben}
  expect:
    final: {Ada: thing, Ben: apprentice-seer, Cleo: aura-seer, Dev: beholder, Eli: revealer, Fay: werewolf}
    dead: [Fay]
    winners: [Ada, Ben, Cleo, Dev, Eli]
