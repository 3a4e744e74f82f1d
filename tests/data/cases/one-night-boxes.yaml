# Worked One Night games with the Vampire, Alien, Super Villains and bonus roles.
# `record` is a file for `narrator judge`; `expect` is part of its --json answer.
# The answers are model-labelled from the rules.

- name: The bitten player dies as a vampire
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: villager, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: The bitten player wins with the vampires
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: villager, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: A vampire's vote saves the Master, and the runner-up dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: master, Ben: villager, Cleo: seer, Dev: villager, Eli: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada, Eli: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: No vampire points at the Master
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: master, Ben: villager, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Dev, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Cleo, Dev]

- name: Fear keeps the Drunk from swapping
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: count, Ben: villager, Cleo: drunk, Dev: seer}
    center: [tanner, troublemaker, robber]
    night:
      Ada: {bite: Ben, mark: Cleo}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: Renfield dies and the vampires still win
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: vampire, Ben: renfield, Cleo: villager, Dev: seer, Eli: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Dev, Ben: Eli, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Ben, Cleo]

- name: The Bat replaces the bite
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: renfield, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Dev, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Ben]

- name: Renfield with no vampire is on the village team
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: renfield, Ben: werewolf, Cleo: seer, Dev: villager}
    center: [vampire, troublemaker, robber]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: Pointing at the Diseased or at Disease loses
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: diseased, Ben: villager, Cleo: werewolf, Dev: seer, Eli: villager, Fay: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Ben}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Cleo, Eli: Ada, Fay: Ben}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben, Dev]

- name: A werewolf dies of love
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: cupid, Ben: werewolf, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada:
        mark: [Ben, Cleo]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Ben, Cleo]
    winners: [Ada, Cleo, Dev]

- name: Love kills the Prince
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: cupid, Ben: prince, Cleo: werewolf, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada:
        mark: [Ben, Dev]
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    dead: [Ben, Dev]
    winners: [Cleo]

- name: Two Cupids make one ring of lovers
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: doppelganger, Ben: cupid, Cleo: werewolf, Dev: villager, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada:
        copy: Ben
        mark: [Ada, Cleo]
      Ben:
        mark: [Dev, Eli]
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
  expect:
    dead: [Ada, Cleo, Dev, Eli]
    winners: [Ada, Ben, Dev, Eli]

- name: A Traitor wins when a teammate dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: instigator, Ben: villager, Cleo: werewolf, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Ben}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    dead: [Dev]
    winners: [Ben, Cleo]

- name: A Traitor does not share his team's win
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: instigator, Ben: villager, Cleo: werewolf, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Ben}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Dev]

- name: The Traitor mark does nothing to a lone werewolf
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: instigator, Ben: villager, Cleo: werewolf, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Cleo}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    dead: [Dev]
    winners: [Cleo]

- name: The Priest undoes the bite
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: priest, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
      Ben: {mark: Cleo}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada]

- name: The Assassin wins beside the village
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: assassin, Ben: werewolf, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Ben}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: The Assassin dies and his apprentice wins
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: assassin, Ben: apprentice-assassin, Cleo: werewolf, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Dev}
    votes: {Ada: Dev, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ben, Cleo]

- name: With no Assassin the apprentice gives the mark
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: apprentice-assassin, Ben: werewolf, Cleo: villager, Dev: seer}
    center: [assassin, troublemaker, robber]
    night:
      Ada: {mark: Cleo}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: An Assassin with no mark in play is on the village team
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: drunk, Ben: werewolf, Cleo: seer, Dev: villager}
    center: [assassin, troublemaker, robber]
    night:
      Ada:
        swap: [Ada, center-1]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: The Pickpocket steals the bite
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: pickpocket, Cleo: villager, Dev: marksman}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
      Ben: {trade: Cleo}
      Dev:
        look: [Ada]
        read: Cleo
    votes: {Ada: Dev, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: The Gremlin moves the Assassin mark
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: assassin, Ben: gremlin, Cleo: werewolf, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Dev}
      Ben:
        trade: [Dev, Cleo]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben, Dev]

- name: A bitten Tanner dies as a vampire
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: vampire, Ben: tanner, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Ben}
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: A vampire's vote turns the Cursed
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: vampire, Ben: cursed, Cleo: villager, Dev: seer, Eli: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Ben, Ben: Ada, Cleo: Dev, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ben]
    winners: [Dev, Eli]

- name: The Mist makes a Prince a vampire who can die
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: curator, Ben: prince, Cleo: seer, Dev: villager}
    center: [vampire, troublemaker, robber]
    night:
      Ada:
        artifact: {Ben: mist}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: Epic battle, one vote is enough for second place
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: vampire, Ben: werewolf, Cleo: villager, Dev: seer, Eli: villager, Fay: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben, Fay: Ben}
  expect:
    dead: [Ada, Ben]
    winners: [Dev, Eli, Fay]

- name: Epic battle, one kind is not enough for the village
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: vampire, Ben: werewolf, Cleo: villager, Dev: seer, Eli: villager, Fay: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Ben, Ben: Dev, Cleo: Ben, Dev: Ben, Eli: Ben, Fay: Dev}
  expect:
    dead: [Ben, Dev]
    winners: [Ada, Cleo]

- name: Epic battle, a tie at the top and no creature dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: vampire, Ben: werewolf, Cleo: villager, Dev: seer, Eli: villager, Fay: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Dev, Ben: Dev, Cleo: Eli, Dev: Ada, Eli: Ben, Fay: Eli}
  expect:
    dead: [Dev, Eli]
    winners: []

- name: Epic battle, one vote each
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: vampire, Ben: werewolf, Cleo: villager, Dev: seer, Eli: villager, Fay: villager}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Ben, Ben: Cleo, Cleo: Dev, Dev: Eli, Eli: Fay, Fay: Ada}
  expect:
    dead: []
    winners: []

- name: A Minion does not make an epic battle
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: vampire, Ben: minion, Cleo: villager, Dev: seer, Eli: villager}
    center: [werewolf, troublemaker, robber]
    night:
      Ada: {bite: Cleo}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
  expect:
    dead: [Dev]
    winners: [Ada, Ben, Cleo]

- name: The Cow's tap does not make her an alien
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: alien, Ben: cow, Cleo: psychic, Dev: empath}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare, psychic: neighbor, empath: looked}
    night:
      Cleo:
        look: [Ben]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada]

- name: Conversion stays with the player, not the card
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: alien, Ben: villager, Cleo: robber, Dev: seer}
    center: [troublemaker, apprentice-seer, witch]
    drawn: {alien: convert}
    night:
      Ada: {convert: Ben}
      Cleo:
        swap: [Cleo, Ben]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: The Synthetic passes cards with the aliens
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: alien, Ben: synthetic, Cleo: villager, Dev: groob, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: pass-clockwise}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Dev}
  expect:
    dead: [Dev]
    winners: [Dev]

- name: The Synthetic is no creature, and does not stop the werewolves
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: synthetic, Ben: werewolf, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ada, Ben]

- name: Zerb dies, so Groob and the village win
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: groob, Ben: zerb, Cleo: alien, Dev: villager, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Dev, Eli]

- name: Groob and Zerb both live, so the Leader wins
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: groob, Ben: zerb, Cleo: alien, Dev: leader, Eli: villager}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    votes: {Ada: Eli, Ben: Eli, Cleo: Eli, Dev: Eli, Eli: Ada}
  expect:
    dead: [Eli]
    winners: [Cleo, Dev]

- name: The Leader is captured though an alien dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: alien, Ben: alien, Cleo: leader, Dev: villager, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Ada, Eli: Ada}
  expect:
    dead: [Ada]
    winners: [Ada, Ben]

- name: The Body Snatcher's victim is an alien
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: body-snatcher, Ben: villager, Cleo: seer, Dev: exposer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare, exposer: 2}
    night:
      Ada: {swap: Ben}
      Dev:
        reveal: [center-1, center-2]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: A snatched Hunter is an alien and still shoots
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: body-snatcher, Ben: hunter, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    night:
      Ada: {swap: Ben}
    votes: {Ada: Cleo, Ben: Dev, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada, Cleo]
    winners: [Cleo, Dev]

- name: The Oracle joins the werewolves as a helper
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: oracle, Ben: werewolf, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {oracle: join-werewolves}
    answers: {oracle: 'yes'}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ada, Ben]

- name: The Oracle swaps into the Tanner
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: oracle, Ben: alien, Cleo: villager, Dev: seer}
    center: [tanner, troublemaker, robber]
    drawn: {oracle: swap, alien: stare}
    night:
      Ada: {swap: center-1}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ada]

- name: Nostradamus lives and wins with the aliens
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: nostradamus, Ben: alien, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    answers: {nostradamus: aliens}
    night:
      Ada:
        look: [Cleo, Ben]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: Nostradamus dies, and his team wins without him
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: nostradamus, Ben: alien, Cleo: villager, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare}
    answers: {nostradamus: aliens}
    night:
      Ada:
        look: [Ben]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ben]

- name: A neighbor outside the Blob may die
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: blob, Ben: villager, Cleo: alien, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn:
      alien: stare
      blob: {clockwise: 1, counterclockwise: 0}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    dead: [Dev]
    winners: [Ada, Cleo]

- name: The Blob is counted from where the Rascal put it
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: blob, Ben: alien, Cleo: rascal, Dev: villager, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn:
      alien: stare
      rascal: others
      blob: {clockwise: 1, counterclockwise: 0}
    night:
      Cleo:
        swap: [Ada, Dev]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev, Eli]

- name: The Mortician's neighbor dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: mortician, Ben: villager, Cleo: alien, Dev: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {alien: stare, mortician: both}
    night:
      Ada:
        look: [Dev, Ben]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo]

- name: A vote with both hands is enough
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: alien, Ben: villager, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    drawn:
      alien: stare
      ripple: {both-hands: 3}
    votes: {Ada: Ben, Ben: Dev, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Ada]
    winners: [Ben, Cleo, Dev]

- name: A ripple moves the alien card
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: alien, Ben: villager, Cleo: seer, Dev: villager}
    center: [troublemaker, robber, apprentice-seer]
    drawn:
      alien: stare
      ripple: {meddle: 3}
    night:
      Cleo:
        meddle: [Ada, Ben]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: The Temptress's new Henchman dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: temptress, Ben: innocent-bystander, Cleo: detector, Dev: evilometer}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {swap: Ben}
      Cleo:
        look: [Ben]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: No villain dies
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    dealt: {Ada: dr-peeker, Ben: rapscallion, Cleo: henchman, Dev: annoying-lad, Eli: flipper, Fay: self-awareness-girl}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada:
        look: [Fay]
      Ben:
        look: [center-2]
      Dev: {tap: Eli}
      Eli: {reveal: Fay}
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada, Eli: Ada, Fay: Ben}
  expect:
    dead: [Dev]
    winners: [Ada, Ben, Cleo]

- name: The Mad Scientist's death stops the village too
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: mad-scientist, Ben: intern, Cleo: henchman, Dev: detector}
    center: [troublemaker, robber, apprentice-seer]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Cleo}
  expect:
    dead: [Ada, Cleo]
    winners: [Ada, Ben]

- name: The Intern dies with no Mad Scientist
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: intern, Ben: henchman, Cleo: detector, Dev: innocent-bystander}
    center: [mad-scientist, troublemaker, robber]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Ada]

- name: Mirror Man acts as the Role Retriever, before Switcheroo
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: mirror-man, Ben: henchman, Cleo: switcheroo, Dev: innocent-bystander}
    center: [role-retriever, troublemaker, robber]
    night:
      Ada:
        copy: center-1
        swap: [Ada, Ben]
      Cleo:
        swap: [Ada, Dev]
    votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
  expect:
    dead: [Dev]
    winners: [Ada, Ben, Cleo]

- name: Voodoo Lou hands out the Henchman
  record:
    players: [Ada, Ben, Cleo]
    dealt: {Ada: voodoo-lou, Ben: detector, Cleo: innocent-bystander}
    center: [henchman, troublemaker, robber]
    night:
      Ada:
        look: [center-1]
        swap: [center-1, Ben]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada}
  expect:
    dead: [Cleo]
    winners: [Ben]

- name: The Rhino's target dies in his place
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: ricochet-rhino, Ben: henchman, Cleo: detector, Dev: innocent-bystander}
    center: [troublemaker, robber, apprentice-seer]
    votes: {Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ben]
    winners: [Ada, Cleo, Dev]

- name: A villain's vote turns Windy Wendy, who dies
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: windy-wendy, Ben: henchman, Cleo: detector, Dev: innocent-bystander}
    center: [troublemaker, robber, apprentice-seer]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ada, Dev: Ada}
  expect:
    dead: [Ada]
    winners: [Cleo, Dev]

- name: Votes against the Sponge and the Defender-er's choice are dropped
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus, Hana]
    dealt: {Ada: sponge, Ben: defender-er, Cleo: henchman, Dev: detector, Eli: innocent-bystander, Fay: villager, Gus: villager, Hana: seer}
    center: [troublemaker, robber, apprentice-seer]
    votes: {Ada: Cleo, Ben: Dev, Cleo: Dev, Dev: Cleo, Eli: Ada, Fay: Ada, Gus: Ada, Hana: Dev}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben, Dev, Eli, Fay, Gus, Hana]

- name: At seven players the family reaches two seats
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay, Gus]
    dealt: {Ada: family-man, Ben: villager, Cleo: henchman, Dev: seer, Eli: villager, Fay: villager, Gus: detector}
    center: [troublemaker, robber, apprentice-seer]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ada, Dev: Cleo, Eli: Cleo, Fay: Cleo, Gus: Cleo}
  expect:
    dead: [Cleo]
    winners: [Ben, Dev, Eli, Fay, Gus]

- name: Revealed alone, a bitten Seer
  record:
    players: [Ada, Ben, Cleo, Dev]
    revealed: {Ada: vampire, Ben: seer, Cleo: villager, Dev: robber}
    marks: {Ben: vampire}
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: Revealed alone, a Hunter dies of love and shoots
  record:
    players: [Ada, Ben, Cleo, Dev]
    revealed: {Ada: cupid, Ben: werewolf, Cleo: hunter, Dev: villager}
    marks: {Cleo: love, Dev: love}
    votes: {Ada: Dev, Ben: Dev, Cleo: Ben, Dev: Ada}
  expect:
    dead: [Ben, Cleo, Dev]
    winners: [Ada, Cleo, Dev]

- name: Revealed alone, the Assassin mark and Disease
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    revealed: {Ada: assassin, Ben: diseased, Cleo: werewolf, Dev: villager, Eli: seer}
    marks: {Ada: disease, Cleo: assassin}
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Dev, Dev: Cleo, Eli: Ada}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben, Dev]

- name: Revealed alone, a converted Tanner
  record:
    players: [Ada, Ben, Cleo, Dev]
    revealed: {Ada: alien, Ben: tanner, Cleo: seer, Dev: villager}
    drawn: {alien: convert}
    aliens: [Ben]
    votes: {Ada: Cleo, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev]

- name: Revealed alone, a snatched Prince cannot die
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    revealed: {Ada: body-snatcher, Ben: prince, Cleo: villager, Dev: seer, Eli: villager}
    drawn: {alien: stare}
    aliens: [Ada, Ben]
    votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Cleo]
    winners: [Ada, Ben]

- name: Revealed alone, the bite beats conversion
  record:
    players: [Ada, Ben, Cleo, Dev, Eli, Fay]
    revealed: {Ada: vampire, Ben: alien, Cleo: seer, Dev: villager, Eli: villager, Fay: robber}
    drawn: {alien: convert}
    marks: {Cleo: vampire}
    aliens: [Cleo]
    votes: {Ada: Dev, Ben: Cleo, Cleo: Dev, Dev: Cleo, Eli: Cleo, Fay: Cleo}
  expect:
    dead: [Cleo, Dev]
    winners: [Ben]

- name: The aliens' helper must point at the Leader too
  record:
    players: [Ada, Ben, Cleo, Dev, Eli]
    dealt: {Ada: oracle, Ben: alien, Cleo: leader, Dev: villager, Eli: seer}
    center: [troublemaker, robber, apprentice-seer]
    drawn: {oracle: join-aliens, alien: stare}
    answers: {oracle: 'yes'}
    votes: {Ada: Dev, Ben: Cleo, Cleo: Ben, Dev: Ben, Eli: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo, Dev, Eli]

- name: A Traitor Tanner with an apprentice does not win by dying
  record:
    players: [Ada, Ben, Cleo, Dev]
    dealt: {Ada: instigator, Ben: tanner, Cleo: apprentice-tanner, Dev: werewolf}
    center: [troublemaker, robber, apprentice-seer]
    night:
      Ada: {mark: Ben}
    votes: {Ada: Ben, Ben: Ada, Cleo: Ben, Dev: Ben}
  expect:
    dead: [Ben]
    winners: [Cleo]
