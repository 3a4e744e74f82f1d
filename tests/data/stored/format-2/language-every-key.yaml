# Every role, line and text of the release, with its blanks and without its words.
code: qaa
roles:
  alien: '[x] / [x]'
  alpha-wolf: '[x] / [x]'
  annoying-lad: '[x] / [x]'
  apprentice-assassin: '[x] / [x]'
  apprentice-seer: '[x] / [x]'
  apprentice-tanner: '[x] / [x]'
  assassin: '[x] / [x]'
  aura-seer: '[x] / [x]'
  beholder: '[x] / [x]'
  blob: '[x] / [x]'
  body-snatcher: '[x] / [x]'
  bodyguard: '[x] / [x]'
  copycat: '[x] / [x]'
  count: '[x] / [x]'
  cow: '[x] / [x]'
  cupid: '[x] / [x]'
  curator: '[x] / [x]'
  cursed: '[x] / [x]'
  defender-er: '[x] / [x]'
  detector: '[x] / [x]'
  diseased: '[x] / [x]'
  doppelganger: '[x] / [x]'
  dr-peeker: '[x] / [x]'
  dream-wolf: '[x] / [x]'
  drunk: '[x] / [x]'
  elder: '[x] / [x]'
  empath: '[x] / [x]'
  evilometer: '[x] / [x]'
  exposer: '[x] / [x]'
  family-man: '[x] / [x]'
  flipper: '[x] / [x]'
  fortune-teller: '[x] / [x]'
  gremlin: '[x] / [x]'
  groob: '[x] / [x]'
  henchman: '[x] / [x]'
  hunter: '[x] / [x]'
  incompetent-fortune-teller: '[x] / [x]'
  innocent-bystander: '[x] / [x]'
  insomniac: '[x] / [x]'
  instigator: '[x] / [x]'
  intern: '[x] / [x]'
  knight: '[x] / [x]'
  leader: '[x] / [x]'
  little-girl: '[x] / [x]'
  lycan: '[x] / [x]'
  mad-scientist: '[x] / [x]'
  madman: '[x] / [x]'
  marksman: '[x] / [x]'
  mason: '[x] / [x]'
  master: '[x] / [x]'
  medium: '[x] / [x]'
  minion: '[x] / [x]'
  mirror-man: '[x] / [x]'
  mortician: '[x] / [x]'
  mystic-wolf: '[x] / [x]'
  nostradamus: '[x] / [x]'
  oracle: '[x] / [x]'
  paranormal-investigator: '[x] / [x]'
  pickpocket: '[x] / [x]'
  priest: '[x] / [x]'
  prince: '[x] / [x]'
  psychic: '[x] / [x]'
  rapscallion: '[x] / [x]'
  rascal: '[x] / [x]'
  renfield: '[x] / [x]'
  revealer: '[x] / [x]'
  ricochet-rhino: '[x] / [x]'
  robber: '[x] / [x]'
  role-retriever: '[x] / [x]'
  seer: '[x] / [x]'
  self-awareness-girl: '[x] / [x]'
  sentinel: '[x] / [x]'
  sponge: '[x] / [x]'
  squire: '[x] / [x]'
  switcheroo: '[x] / [x]'
  synthetic: '[x] / [x]'
  tanner: '[x] / [x]'
  temptress: '[x] / [x]'
  thief: '[x] / [x]'
  thing: '[x] / [x]'
  troublemaker: '[x] / [x]'
  vampire: '[x] / [x]'
  village-idiot: '[x] / [x]'
  villager: '[x] / [x]'
  voodoo-lou: '[x] / [x]'
  werewolf: '[x] / [x]'
  white-werewolf: '[x] / [x]'
  wild-child: '[x] / [x]'
  windy-wendy: '[x] / [x]'
  witch: '[x] / [x]'
  zerb: '[x] / [x]'
lines:
  any.wake: '{the_role}'
  any.wake-numbered: '{ordinal} {role}'
  any.wake-if-copied: '{the_role}'
  any.sleep: '{role}'
  any.thumb: '{role}'
  any.join: '{the_role}'
  list.and: '{the_role}'
  list.or: '{the_role}'
  thumbs.active: x
  thumbs.down: x
  repeat: x
  resume: x
  test: x
  seat: '{number}'
  ordinal.1: x
  ordinal.2: x
  ordinal.3: x
  ordinal.4: x
  time.hour: x
  time.hours: '{number}'
  time.minute: x
  time.minutes: '{number}'
  time.second: x
  time.seconds: '{number}'
  discussion.length: '{time}'
  warning.half: x
  warning.minute: x
  warning.thirty: x
  warning.ten: x
  vote.count: x
  opening.welcome: x
  opening.deck: '{roles}'
  opening.house: x
  opening.center: x
  opening.goal: x
  alpha-wolf.goal: x
  minion.goal: x
  squire.goal: x
  tanner.goal: x
  apprentice-tanner.goal: x
  opening.look: x
  opening.calls: x
  nightfall: x
  copycat.explain: x
  copycat.copied: x
  sentinel.explain: x
  sentinel.copied: x
  shield.rule: x
  shield.reminder: x
  doppelganger.explain: x
  doppelganger.act-now: '{roles}'
  doppelganger.done: x
  doppelganger.later: x
  werewolf.join: x
  werewolf.kin: '{roles}'
  werewolf.explain: x
  werewolf.lone: x
  werewolf.lone-awake: x
  dream-wolf.copied: x
  alpha-wolf.explain: x
  alpha-wolf.copied: x
  mystic-wolf.explain: x
  mystic-wolf.copied: x
  minion.explain: x
  apprentice-tanner.explain: x
  mason.explain: x
  thing.explain: x
  thing.copied: x
  seer.explain: x
  seer.copied: x
  apprentice-seer.explain: x
  apprentice-seer.copied: x
  paranormal-investigator.explain: x
  paranormal-investigator.unseen: x
  paranormal-investigator.copied: x
  robber.explain: x
  robber.copied: x
  witch.explain: x
  witch.copied: x
  troublemaker.explain: x
  troublemaker.copied: x
  village-idiot.explain: x
  village-idiot.copied: x
  aura-seer.explain: x
  drunk.explain: x
  drunk.copied: x
  insomniac.explain: x
  squire.explain: x
  beholder.explain: x
  revealer.explain: x
  curator.explain: x
  nudge: x
  dawn.wake: x
  dawn.warning: x
  dawn.revealed: x
  dawn.artifact: x
  dawn.artifact-explain: x
  hunter.vote: x
  bodyguard.vote: x
  cursed.vote: x
  prince.vote: x
  discussion.explain: x
  vote.call: x
  outcome.reveal: x
  copycat.change: x
  doppelganger.change: x
  paranormal-investigator.change: x
  outcome.artifacts: x
  outcome.deaths: x
  outcome.winners: x
  outcome.no-werewolf: x
  outcome.helper-survives: '{the_role}'
  outcome.helper-another-dies: '{the_role}'
  tanner.power: x
  apprentice-tanner.power: x
  hunter.power: x
  bodyguard.power: x
  cursed.power: x
  prince.power: x
  verdict.dead: '{players}'
  verdict.nobody-died: x
  verdict.village: x
  verdict.village-at-peace: x
  verdict.werewolves: x
  verdict.tanner: x
  verdict.apprentice: x
  verdict.helper: x
  verdict.nobody-won: x
  verdict.winners: '{players}'
  vampires.opening.welcome: x
  aliens.opening.welcome: x
  villains.opening.welcome: x
  mixed.opening.welcome: x
  vampires.opening.goal: x
  aliens.opening.goal: x
  villains.opening.goal: x
  mixed.opening.goal: x
  opening.epic: x
  opening.marks: x
  opening.seats: x
  opening.rivals: x
  renfield.goal: x
  assassin.goal: x
  apprentice-assassin.goal: x
  temptress.goal: x
  intern.goal: x
  mad-scientist.goal: x
  synthetic.goal: x
  nostradamus.goal: x
  family-man.goal: x
  blob.goal: x
  mortician.goal: x
  any.listen: '{the_role}'
  any.join-listening: '{the_role}'
  hands.down: x
  answer.how: x
  oracle.look: x
  oracle.swap: x
  oracle.parity: x
  oracle.join-werewolves: x
  oracle.join-vampires: x
  oracle.join-aliens: x
  oracle.join-villains: x
  oracle.said-odd: x
  oracle.said-even: x
  oracle.said-no: x
  oracle.joined-werewolves: x
  oracle.joined-vampires: x
  oracle.joined-aliens: x
  oracle.joined-villains: x
  oracle.copied: x
  oracle.too-late: x
  mirror-man.explain: x
  copycat.too-late: x
  mirror-man.copied: x
  vampire.join: x
  vampire.kin: '{roles}'
  vampire.explain: x
  count.explain: x
  renfield.sign: x
  renfield.explain: x
  diseased.explain: x
  diseased.copied: x
  cupid.explain: x
  cupid.copied: x
  instigator.explain: x
  instigator.copied: x
  priest.explain: x
  assassin.explain: x
  apprentice-assassin.greet: x
  apprentice-assassin.explain: x
  apprentice-assassin.part: x
  gathering.marks-wake: x
  gathering.marks-sleep: x
  mark.clarity-means: x
  mark.vampire-means: x
  mark.fear-means: x
  mark.fear-signs: x
  dream-wolf.afraid: x
  mark.bat-means: x
  mark.disease-means: x
  mark.love-means: x
  mark.traitor-means: x
  mark.assassin-means: x
  gathering.lovers-wake: x
  gathering.lovers-sleep: x
  doppelganger.marks: x
  alien.join: x
  alien.kin: '{roles}'
  alien.explain: x
  alien.tap-fist: x
  alien.stare: x
  alien.look-player: x
  alien.look-center: x
  alien.pass-clockwise: x
  alien.pass-counterclockwise: x
  alien.convert: x
  cow.fist: x
  cow.copied: x
  groob.join: x
  groob-and-zerb.wake: x
  groob-and-zerb.sleep: x
  groob.explain: x
  body-snatcher.explain: x
  henchman.join: x
  villain.wake: x
  villain.sleep: x
  henchman.kin: '{roles}'
  henchman.explain: x
  henchman.tap-fist: x
  evilometer.fist: x
  evilometer.copied: x
  temptress.explain: x
  temptress.copied: x
  dr-peeker.explain: x
  dr-peeker.copied: x
  rapscallion.explain: x
  rapscallion.copied: x
  leader.rivals: x
  leader.explain: x
  intern.explain: x
  annoying-lad.explain: x
  annoying-lad.copied: x
  mixed.paranormal-investigator.explain: x
  mixed.paranormal-investigator.copied: x
  marksman.explain: x
  nostradamus.explain: x
  nostradamus.ask: x
  nostradamus.joined-village: x
  nostradamus.joined-werewolves: x
  nostradamus.joined-vampires: x
  nostradamus.joined-aliens: x
  nostradamus.joined-villains: x
  nostradamus.joined-tanner: x
  nostradamus.copy-joined-village: x
  nostradamus.copy-joined-werewolves: x
  nostradamus.copy-joined-vampires: x
  nostradamus.copy-joined-aliens: x
  nostradamus.copy-joined-villains: x
  nostradamus.copy-joined-tanner: x
  nostradamus.told-village: x
  nostradamus.told-werewolves: x
  nostradamus.told-vampires: x
  nostradamus.told-aliens: x
  nostradamus.told-villains: x
  nostradamus.told-tanner: x
  psychic.neighbor: x
  psychic.odd: x
  psychic.even: x
  psychic.center: x
  psychic.two-center: x
  detector.explain: x
  detector.copied: x
  pickpocket.explain: x
  role-retriever.explain: x
  role-retriever.copied: x
  voodoo-lou.explain: x
  voodoo-lou.copied: x
  gremlin.explain: x
  rascal.others: x
  rascal.neighbors: x
  rascal.rob: x
  rascal.give: x
  switcheroo.explain: x
  switcheroo.copied: x
  self-awareness-girl.explain: x
  family-man.each-1: x
  family-man.each-2: x
  family-man.each-3: x
  family-man.explain: x
  mixed.revealer.explain: x
  exposer.1: x
  exposer.2: x
  exposer.3: x
  flipper.explain: x
  innocent-bystander.shy: x
  thumbs.looked: x
  thumbs.moved: x
  thumbs.slept: x
  empath.explain: x
  blob.alone: x
  blob.left-1: x
  blob.left-2: x
  blob.left-3: x
  blob.left-4: x
  blob.right-1: x
  blob.right-2: x
  blob.right-3: x
  blob.right-4: x
  blob.explain: x
  mortician.none: x
  mortician.one: x
  mortician.both: x
  gathering.ripple-wake: x
  gathering.ripple-sleep: x
  ripple.hurry: x
  ripple.silent: '{players}'
  ripple.turn-away: '{players}'
  ripple.own-card: '{players}'
  ripple.both-hands: '{players}'
  ripple.meddle: '{players}'
  dawn.marks: x
  dawn.converted: x
  artifact.claw-means: x
  artifact.brand-means: x
  artifact.cudgel-means: x
  artifact.void-means: x
  artifact.mask-means: x
  artifact.shroud-means: x
  artifact.bow-means: x
  artifact.cloak-means: x
  artifact.sword-means: x
  artifact.mist-means: x
  artifact.dagger-means: x
  artifact.alien-artifact-means: x
  diseased.vote: x
  leader.vote: x
  master.vote: x
  mixed.cursed.vote: x
  ricochet-rhino.vote: x
  windy-wendy.vote: x
  defender-er.vote: x
  sponge.vote: x
  vampires.discussion.explain: x
  aliens.discussion.explain: x
  villains.discussion.explain: x
  mixed.discussion.explain: x
  mirror-man.change: x
  mixed.paranormal-investigator.change: x
  body-snatcher.change: x
  outcome.converted: x
  outcome.marks: x
  outcome.bitten: x
  outcome.keeps-power: x
  outcome.any-artifacts: x
  mixed.cursed.power: x
  windy-wendy.power: x
  master.power: x
  defender-er.power: x
  sponge.power: x
  outcome.epic-deaths: x
  ricochet-rhino.power: x
  outcome.love: x
  vampires.outcome.winners: x
  aliens.outcome.winners: x
  villains.outcome.winners: x
  mixed.outcome.winners: x
  outcome.epic-winners: x
  vampires.outcome.no-werewolf: x
  aliens.outcome.no-werewolf: x
  villains.outcome.no-werewolf: x
  mixed.outcome.no-werewolf: x
  mixed.tanner.power: x
  mixed.apprentice-tanner.power: x
  oracle.power: x
  renfield.power: x
  assassin.power: x
  apprentice-assassin.power: x
  leader.power: x
  mad-scientist.power: x
  intern.power: x
  synthetic.power: x
  nostradamus.power: x
  family-man.power: x
  blob.power: x
  mortician.power: x
  outcome.rivals: x
  outcome.peacemaker: x
  outcome.treason: x
  diseased.power: x
  verdict.marked: '{players}'
  verdict.recruited: '{players}'
  verdict.guarded: x
  verdict.counts-twice: x
  verdict.epic: x
  verdict.second-place: x
  verdict.deflected: x
  verdict.love: x
  vampires.verdict.village: x
  aliens.verdict.village: x
  villains.verdict.village: x
  mixed.verdict.village: x
  vampires.verdict.village-at-peace: x
  aliens.verdict.village-at-peace: x
  villains.verdict.village-at-peace: x
  mixed.verdict.village-at-peace: x
  verdict.vampires: x
  verdict.aliens: x
  verdict.villains: x
  verdict.captured: x
  verdict.assassin: x
  verdict.apprentice-assassin: x
  verdict.groob: x
  verdict.zerb: x
  verdict.leader: x
  verdict.synthetic: x
  verdict.mad-scientist: x
  verdict.intern: x
  verdict.blob: x
  verdict.family-man: x
  verdict.mortician: x
  verdict.not-alive: x
  verdict.treason-won: '{players}'
  verdict.treason-lost: '{players}'
  verdict.infected: '{players}'
  village.welcome: x
  village.goal: x
  village.goal-last: x
  village.white-werewolf.lesson: x
  village.hunter.lesson: x
  village.elder.lesson: x
  village.village-idiot.lesson: x
  village.lycan.lesson: x
  village.tanner.lesson: x
  village.deal-round: x
  village.deal-cards: x
  village.deal-hand: x
  village.deal-phones: x
  village.cards-again: x
  village.cards-fit: x
  village.deal-again: x
  village.turn: '{players}'
  village.dusk: x
  village.night-round: x
  village.night-phones: x
  village.again-round: x
  village.again-phones: x
  village.dummy: x
  village.how-calls: x
  village.how-hand: x
  village.how-moderator: x
  village.night-calls: x
  village.show: '{roles}'
  village.wait-for-a-tap: x
  village.kin: '{roles}'
  village.thief.explain: x
  village.cupid.explain: x
  village.tap-calls: x
  village.tap-hand: x
  village.lovers.wake: x
  village.lovers.explain: x
  village.lovers.sleep: x
  village.cursed.change: x
  village.wild-child.explain: x
  village.wild-child.change: x
  village.mason.meet: x
  village.medium.explain: x
  village.werewolf.explain: x
  village.werewolf.meet: x
  village.little-girl.peek: x
  village.white-werewolf.explain: x
  village.white-werewolf.idle: x
  village.first-knight.wake: x
  village.second-knight.wake: x
  village.third-knight.wake: x
  village.fourth-knight.wake: x
  village.knight.explain: x
  village.knight.explain-self: x
  village.witch.explain: x
  village.fortune-teller.explain: x
  village.fortune-teller.white: x
  village.fortune-teller.drawn: x
  village.fortune-teller.explain-role: x
  village.morning: x
  village.killed: '{players}'
  village.killed-too: '{players}'
  village.revealed: '{roles}'
  village.grief: '{players}'
  village.hunter.shoots: '{players}'
  village.shot: '{players}'
  village.all-alive: x
  village.election: x
  village.election-explain: x
  village.elect-hands: x
  village.elect-phones: x
  village.by-lot: x
  village.sheriff: '{players}'
  village.heir: x
  village.discuss: x
  village.vote-explain: x
  village.vote: x
  village.vote-phones: x
  village.runoff: '{players}'
  village.defence: '{players}'
  village.runoff-now: '{players}'
  village.executed: '{players}'
  village.village-idiot.spared: x
  village.last-words: x
  village.too-few: x
  village.tied-again: x
  village.spared: x
  village.village-wins: x
  village.werewolves-win: x
  village.werewolves-win-last: x
  village.tanner-wins: x
  village.white-werewolf-wins: x
  village.lovers-win: x
  village.nobody-wins: x
texts:
  role.the: '{role}'
  role.named: '{role}'
  role.the.cupid: '{role}'
  role.the.dr-peeker: '{role}'
  role.the.groob: '{role}'
  role.the.mirror-man: '{role}'
  role.the.nostradamus: '{role}'
  role.the.renfield: '{role}'
  role.the.switcheroo: '{role}'
  role.the.voodoo-lou: '{role}'
  role.the.windy-wendy: '{role}'
  role.the.zerb: '{role}'
  word.a: '{word}'
  word.an: '{word}'
  list.and: '{last} {most}'
  list.or: '{last} {most}'
  list.spaces: '{items}'
  label: '{text}'
  list.nobody: x
  capital: '{text}'
  lower: '{text}'
  sentence: '{text}'
  full-stop: '{text}'
  seat: '{number} {player}'
  unnamed: '{number}'
  setting: '{key}'
  place.center: '{number}'
  place.reserve: x
  ordinal.first: x
  ordinal.second: x
  ordinal.third: x
  ordinal.fourth: x
  game.one-night: x
  game.one-night.note: x
  game.village: x
  game.village.note: x
  box.base: x
  box.daybreak: x
  box.vampire: x
  box.alien: x
  box.villains: x
  box.bonus: x
  box.house: x
  team.village: x
  team.werewolves: x
  team.werewolves.creature: '{count}'
  team.vampires: x
  team.vampires.creature: '{count}'
  team.aliens: x
  team.aliens.creature: '{count}'
  team.villains: x
  team.villains.creature: '{count}'
  team.own: x
  team.tanner: x
  team.white-werewolf: x
  team.lovers: x
  team.nobody: x
  team.as-copied: x
  copycat.summary: x
  sentinel.summary: x
  doppelganger.summary: x
  werewolf.summary: x
  alpha-wolf.summary: x
  mystic-wolf.summary: x
  minion.summary: x
  apprentice-tanner.summary: x
  mason.summary: x
  thing.summary: x
  seer.summary: x
  apprentice-seer.summary: x
  paranormal-investigator.summary: x
  robber.summary: x
  witch.summary: x
  troublemaker.summary: x
  village-idiot.summary: x
  aura-seer.summary: x
  drunk.summary: x
  insomniac.summary: x
  squire.summary: x
  beholder.summary: x
  revealer.summary: x
  curator.summary: x
  villager.summary: x
  tanner.summary: x
  hunter.summary: x
  bodyguard.summary: x
  dream-wolf.summary: x
  cursed.summary: x
  prince.summary: x
  vampire.summary: x
  master.summary: x
  count.summary: x
  renfield.summary: x
  diseased.summary: x
  cupid.summary: x
  instigator.summary: x
  priest.summary: x
  assassin.summary: x
  apprentice-assassin.summary: x
  marksman.summary: x
  pickpocket.summary: x
  gremlin.summary: x
  oracle.summary: x
  alien.summary: x
  synthetic.summary: x
  cow.summary: x
  groob.summary: x
  zerb.summary: x
  leader.summary: x
  psychic.summary: x
  rascal.summary: x
  exposer.summary: x
  blob.summary: x
  mortician.summary: x
  body-snatcher.summary: x
  nostradamus.summary: x
  empath.summary: x
  family-man.summary: x
  ricochet-rhino.summary: x
  windy-wendy.summary: x
  defender-er.summary: x
  sponge.summary: x
  mirror-man.summary: x
  henchman.summary: x
  temptress.summary: x
  dr-peeker.summary: x
  rapscallion.summary: x
  evilometer.summary: x
  mad-scientist.summary: x
  intern.summary: x
  annoying-lad.summary: x
  detector.summary: x
  role-retriever.summary: x
  voodoo-lou.summary: x
  switcheroo.summary: x
  self-awareness-girl.summary: x
  flipper.summary: x
  innocent-bystander.summary: x
  house.summary: x
  artifact.claw: x
  artifact.brand: x
  artifact.cudgel: x
  artifact.void: x
  artifact.mask: x
  artifact.shroud: x
  artifact.bow: x
  artifact.cloak: x
  artifact.sword: x
  artifact.mist: x
  artifact.dagger: x
  artifact.alien-artifact: x
  mark.clarity: x
  mark.vampire: x
  mark.fear: x
  mark.bat: x
  mark.disease: x
  mark.love: x
  mark.traitor: x
  mark.assassin: x
  mark.unknown: x
  village.medium.summary: x
  village.werewolf.summary: x
  village.knight.summary: x
  village.fortune-teller.summary: x
  village.incompetent-fortune-teller.summary: x
  village.madman.summary: x
  village.villager.summary: x
  village.thief.summary: x
  village.cupid.summary: x
  village.cursed.summary: x
  village.wild-child.summary: x
  village.mason.summary: x
  village.white-werewolf.summary: x
  village.witch.summary: x
  village.hunter.summary: x
  village.little-girl.summary: x
  village.elder.summary: x
  village.village-idiot.summary: x
  village.lycan.summary: x
  village.tanner.summary: x
  village.team.village.goal: x
  village.team.village.headline: x
  village.team.village.result: '{players}'
  village.team.village.reading: '{player}'
  village.team.village.reading.signal: '{player}'
  village.team.village.executed: '{player}'
  village.team.village.executed.signal: '{player}'
  village.team.village.found: x
  village.team.village.wrongly-found: x
  village.team.werewolves.goal: x
  village.team.werewolves.goal-last: x
  village.team.werewolves.headline: x
  village.team.werewolves.result: '{players}'
  village.team.werewolves.result-last: '{players}'
  village.team.werewolves.reading: '{player}'
  village.team.werewolves.reading.signal: '{player}'
  village.team.werewolves.executed: '{player}'
  village.team.werewolves.executed.signal: '{player}'
  village.team.werewolves.found: x
  village.team.werewolves.wrongly-found: x
  village.team.werewolves.pack: '{players}'
  village.team.werewolves.alone: x
  village.team.werewolves.creatures: '{players}'
  village.team.tanner.goal: x
  village.team.tanner.headline: x
  village.team.tanner.result: '{players}'
  village.team.white-werewolf.goal: x
  village.team.white-werewolf.headline: x
  village.team.white-werewolf.result: '{players}'
  village.team.lovers.goal: x
  village.team.lovers.headline: x
  village.team.lovers.result: '{players}'
  village.team.nobody.headline: x
  village.team.nobody.result: x
  rule.lone_wolf: x
  rule.lone_wolf.label: x
  rule.lone_minion: x
  rule.lone_minion.label: x
  rule.lone_minion.survives: x
  rule.lone_minion.another_dies: x
  rule.any_deck: x
  rule.any_deck.label: x
  rule.ripples: x
  rule.ripples.label: x
  rule.first_day_divination: x
  rule.first_day_divination.label: x
  rule.random_white: x
  rule.random_white.label: x
  rule.madman_knows_wolves: x
  rule.madman_knows_wolves.label: x
  rule.first_night_kill: x
  rule.first_night_kill.label: x
  rule.reveal_roles: x
  rule.reveal_roles.label: x
  rule.sheriff: x
  rule.sheriff.label: x
  rule.guard_twice: x
  rule.guard_twice.label: x
  rule.self_guard: x
  rule.self_guard.label: x
  rule.seer_sees_role: x
  rule.seer_sees_role.label: x
  rule.wolves_win: x
  rule.wolves_win.label: x
  rule.wolves_win.parity: x
  rule.wolves_win.last: x
  roles.one-night-waking: x
  roles.one-night-sleeping: x
  roles.in-game: '{game} {role}'
  roles.team: x
  roles.nicknames: x
  roles.does: x
  roles.in-the-box: x
  roles.copies: '{box} {count}'
  roles.wakes: x
  roles.wakes-when: '{pause} {when}'
  roles.first: x
  roles.after: '{role}'
  roles.never: x
  roles.with-the-pack: '{team}'
  roles.copied-at-once: x
  roles.copied-with: x
  roles.copied-own-call: '{call}'
  guide.hunt: '{creatures} {team}'
  guide.survive: '{creature} {team}'
  guide.helper: '{role} {team}'
  guide.lone-helper: '{aim} {creature} {role} {team}'
  guide.die: '{role}'
  guide.follow: '{plain} {role}'
  guide.card: x
  guide.artifacts: x
  guide.these-artifacts: '{artifacts}'
  guide.artifact.claw: x
  guide.artifact.brand: x
  guide.artifact.cudgel: x
  guide.artifact.void: x
  guide.artifact.mask: x
  guide.artifact.shroud: x
  guide.artifact.bow: x
  guide.artifact.cloak: x
  guide.artifact.sword: x
  guide.artifact.mist: x
  guide.artifact.dagger: x
  guide.artifact.alien-artifact: x
  guide.mark.vampire: x
  guide.mark.fear: x
  guide.mark.disease: x
  guide.mark.love: x
  guide.mark.traitor: x
  guide.mark.assassin: x
  guide.epic: x
  guide.role: '{role} {summary}'
  guide.vote: x
  village.guide.dead: x
  village.guide.day: x
  village.guide.vote: x
  village.guide.night: x
  village.guide.sheriff: x
  deck.too-few: '{count}'
  deck.too-many: '{count} {most} {players}'
  deck.pairs: '{id} {role}'
  deck.no-mover: '{movers} {role}'
  deck.no-creature: '{creatures}'
  deck.needs: '{creature} {role}'
  deck.no-partner: '{partner} {role}'
  deck.never-turns: '{creatures} {role}'
  deck.nobody-to-serve: '{creature} {role}'
  deck.no-marks: '{role}'
  deck.reserve-listed: '{role}'
  deck.wrong-extra: '{creature} {role}'
  deck.extra-listed: '{creature} {key} {role}'
  deck.idle-extra: '{key} {roles}'
  deck.stand-ins: '{count} {in_box} {role}'
  deck.waivable: '{fault} {setting}'
  deck.rule-needs: '{needed} {rule}'
  deck.size: '{count} {fewest} {most}'
  deck.won-at-once: '{team}'
  deck.would-know: '{real} {role}'
  deck.too-many-to-call: '{most} {role}'
  deck.size-with-spares: '{count} {fewest} {most}'
  deck.half-or-more: '{team}'
  deck.rules-clash: '{other} {rule}'
  deck.rule-gives-away: '{role} {rule}'
  deck.only-one: '{role}'
  deck.too-few-copies: '{fewest} {role}'
  deck.too-many-copies: '{most} {role}'
  deck.called-too-soon: '{other} {role}'
  deck.endless: '{role} {rule}'
  layout.cards: '{count}'
  layout.roles: '{count}'
  layout.copies: '{count} {role}'
  layout.list: '{items}'
  layout.parts: '{items}'
  layout.tokens: x
  layout.card-tokens: x
  layout.shields: '{count}'
  layout.artifacts: x
  layout.these-artifacts: '{artifacts}'
  layout.reserve: x
  layout.in-reserve: '{role}'
  layout.marks: x
  layout.first-marks: '{mark}'
  layout.spare-marks: '{marks}'
  layout.mark-count: '{count} {mark}'
  layout.seats: x
  layout.seat-numbers: '{players}'
  layout.answers: x
  layout.answer-here: '{roles}'
  layout.deal: x
  layout.how-to-deal: '{center} {players}'
  layout.one-each: x
  layout.two-spare: x
  layout.note: x
  layout.peeks: '{role}'
  layout.extra: x
  layout.one-more: '{role}'
  layout.another: '{role}'
  layout.real-cards: x
  layout.disguise: '{face} {role}'
  odds.title: '{cards} {game} {players}'
  odds.percent: '{number}'
  odds.under: x
  odds.over: x
  odds.exact: '{percent}'
  odds.estimate: '{margin} {percent}'
  odds.deal: x
  odds.no-creature: '{creatures}'
  odds.lone: x
  odds.nights: '{games}'
  odds.changed: x
  odds.learned: x
  odds.night: '{time}'
  odds.no-win-rate: x
  odds.random: x
  odds.informed: x
  odds.a-model: '{games}'
  odds.own: '{count}'
  odds.own-wins: '{count} {team}'
  odds.no-own: x
  odds.lopsided: '{advice} {shares}'
  odds.one-card: '{role}'
  odds.cards: '{count} {role}'
  odds.swaps: '{new} {out}'
  odds.no-swap: x
  odds.too-few: '{creature} {out} {percent}'
  odds.too-many: '{out} {percent} {team}'
  suggest.creature: '{creatures} {percent}'
  suggest.changed: '{percent}'
  suggest.busy: x
  suggest.night: '{time}'
  suggest.wins: '{percent} {team}'
  suggest.wins-nobody: '{percent}'
  suggest.even: '{shares}'
  suggest.uneven: '{shares}'
  suggest.players: '{count} {fewest} {game} {most}'
  suggest.too-many-kept: '{cards} {count} {players}'
  suggest.too-few-cards: '{cards} {count} {players}'
  suggest.no-creature: x
  suggest.none: '{why}'
  suggest.too-many-players: '{boxes} {most} {players}'
  suggest.but: '{flaw} {merits}'
  suggest.no-fit: x
  heading.call: '{role}'
  heading.mimic-call: '{mimic} {role}'
  heading.numbered-call: '{number} {role}'
  heading.opening: x
  heading.nightfall: x
  heading.nudge: x
  heading.marks: x
  heading.lovers: x
  heading.villain: x
  heading.groob-and-zerb: x
  heading.ripple: x
  heading.answer: x
  heading.dawn: x
  heading.discussion: x
  heading.vote: x
  heading.election: x
  heading.outcome: x
  heading.why: x
  heading.the-night: x
  heading.the-cards: x
  heading.the-story: x
  heading.so-far: x
  heading.conflicts: x
  history.game: '{count} {game}'
  history.unfinished: x
  history.unnamed: x
  history.folder: '{folder}'
  history.none: x
  history.none-tonight: x
  history.damaged: '{why}'
  history.more-damaged: '{count}'
  column.played: x
  column.name: x
  column.winners: x
  column.team: x
  column.wins: x
  column.games: x
  column.player: x
  column.counts-as: x
  column.result: x
  column.votes: x
  column.place: x
  column.dealt: x
  column.at-dawn: x
  column.role: x
  column.fate: x
  ask.ready: x
  ask.vote: '{player}'
  ask.card: '{player}'
  ask.became: '{plain} {role}'
  ask.ended-as: '{role}'
  ask.who-has-one: x
  ask.who-else-has-one: x
  ask.which-artifact: '{player}'
  ask.was: '{player}'
  ask.copy: '{player}'
  ask.copied-face: '{player}'
  ask.peek: '{player}'
  ask.look: '{player}'
  ask.swap: '{player}'
  ask.swap-with: '{card} {player}'
  ask.shield: '{player}'
  ask.reveal: '{player}'
  ask.artifact: '{player}'
  ask.shift: '{player}'
  ask.tap: '{player}'
  ask.another: x
  ask.another-player: x
  ask.bite: x
  ask.mark: '{mark} {player}'
  ask.read: '{player}'
  ask.pick: '{player}'
  ask.trade: '{player}'
  ask.convert: x
  ask.meddle: '{player}'
  ask.via: '{role}'
  ask.which-mark: '{player}'
  ask.who-has-mark: '{mark}'
  ask.who-else-has-mark: '{mark}'
  ask.who-convert: x
  ask.who-else-convert: x
  ask.who-snatch: x
  ask.who-else-snatch: x
  ask.either: '{ways}'
  ask.own-convert: '{player}'
  ask.own-snatch: '{player}'
  ask.reply-join: '{team}'
  ask.reply-parity: x
  ask.reply-team: x
  ask.replied: '{role}'
  ask.replied-by-copy: '{mimic} {role}'
  ask.drawn.oracle: x
  ask.drawn.alien: x
  ask.drawn.psychic: x
  ask.drawn.rascal: x
  ask.drawn.exposer: x
  ask.drawn.empath: x
  ask.drawn.blob: x
  ask.drawn.mortician: x
  ask.drawn.ripple: x
  ask.drawn-seat: x
  drawn.join: '{team}'
  drawn.reach: '{left} {right}'
  drawn.oracle.look: x
  drawn.oracle.swap: x
  drawn.oracle.parity: x
  drawn.alien.stare: x
  drawn.alien.look-player: x
  drawn.alien.look-center: x
  drawn.alien.pass-clockwise: x
  drawn.alien.pass-counterclockwise: x
  drawn.alien.convert: x
  drawn.psychic.neighbor: x
  drawn.psychic.odd: x
  drawn.psychic.even: x
  drawn.psychic.center: x
  drawn.psychic.two-center: x
  drawn.rascal.others: x
  drawn.rascal.neighbors: x
  drawn.rascal.rob: x
  drawn.rascal.give: x
  drawn.exposer.1: x
  drawn.exposer.2: x
  drawn.exposer.3: x
  drawn.empath.looked: x
  drawn.empath.moved: x
  drawn.empath.slept: x
  drawn.mortician.none: x
  drawn.mortician.one: x
  drawn.mortician.both: x
  drawn.ripple.hurry: x
  drawn.ripple.silent: x
  drawn.ripple.turn-away: x
  drawn.ripple.own-card: x
  drawn.ripple.both-hands: x
  drawn.ripple.meddle: x
  answer.yes: x
  answer.no: x
  answer.odd: x
  answer.even: x
  answer.village: x
  answer.werewolves: x
  answer.vampires: x
  answer.aliens: x
  answer.villains: x
  answer.tanner: x
  choice.another-mark: x
  ask.saw: '{card} {player}'
  choice.none: x
  choice.nobody: x
  choice.neither: x
  choice.no-more: x
  choice.not-saying: x
  card.center: '{number}'
  card.reserve: x
  card.of: '{player}'
  card.my-own: x
  card.their-own: x
  card.their-own-bare: x
  card.unknown: x
  direction.clockwise: x
  direction.counterclockwise: x
  verdict.changed-card: '{face} {role}'
  verdict.moved-card: '{face} {place}'
  verdict.unknown: x
  verdict.wins: x
  verdict.loses: x
  verdict.and-dead: '{result}'
  verdict.votes: '{count} {voters}'
  verdict.the-dead: '{players}'
  verdict.the-winners: '{players}'
  reason.counts-as: '{face} {player} {role}'
  reason.artifact: '{artifact} {player} {role}'
  reason.marked: '{creature} {mark} {player}'
  reason.recruited: '{creature} {player}'
  reason.answered: '{player} {role} {team}'
  reason.copied-too-late: '{player} {role} {team}'
  reason.nobody-to-serve: '{creature} {player} {role} {team}'
  reason.nobody-to-kill: '{player} {role} {team}'
  reason.rivals: '{players} {team}'
  reason.turned: '{biter} {creature} {plain} {player} {role}'
  reason.protects: '{player} {role} {ward}'
  reason.immune: '{player} {role}'
  reason.guarded: '{creature} {guard} {player} {role}'
  reason.counts-twice: '{player} {target}'
  reason.epic: '{teams}'
  reason.most-votes: '{count} {players}'
  reason.second-place: '{count} {players}'
  reason.deflected: '{player} {role} {target}'
  reason.deflection-fails: '{player} {role} {target} {why}'
  reason.died-of-love: '{player} {players}'
  reason.dropped: '{count} {player} {why}'
  reason.nobody-dies: x
  reason.voted-out: '{count} {players}'
  reason.tied: '{count} {players}'
  reason.shot: '{player} {role} {target}'
  reason.shot-fails: '{player} {role} {target} {why}'
  reason.died-to-win: '{players} {role}'
  reason.follower-wins: '{players} {role}'
  reason.follower-died: '{players} {role}'
  reason.caught: '{creature} {players} {team}'
  reason.caught-by-nobody: '{creature} {players} {prey} {team}'
  reason.none-caught: '{creatures} {team}'
  reason.spoiled: '{role} {team}'
  reason.survived: '{creature} {team}'
  reason.fell: '{creature} {players} {prey}'
  reason.hunt-spoiled: '{role} {team}'
  reason.hunt-lost-hostage: '{players} {team}'
  reason.captured: '{player} {role} {team}'
  reason.captured-by-rivals: '{player} {role} {team}'
  reason.epic-caught: '{team}'
  reason.epic-not-caught: '{team}'
  reason.epic-survived: '{creature} {team}'
  reason.epic-no-kill: '{team}'
  reason.believer: '{player} {team}'
  reason.alive-lost: '{player} {role}'
  reason.rival-won: '{player} {players} {role}'
  reason.rival-lost: '{player} {players} {role}'
  reason.peace-won: '{player} {players} {role}'
  reason.peace-lost: '{player} {players} {role}'
  reason.master-won: '{player} {players} {role}'
  reason.master-lost: '{player} {players} {role}'
  reason.doom-won: '{player} {players} {role}'
  reason.doom-lost: '{player} {players} {role}'
  reason.mourn-won: '{player} {players} {role}'
  reason.mourn-lost: '{player} {players} {role}'
  reason.shelter-won: '{player} {players} {role}'
  reason.shelter-lost: '{player} {players} {role}'
  reason.bloodless-won: '{player} {role}'
  reason.treason-won: '{player} {players}'
  reason.treason-lost: '{player}'
  reason.treason-idle: '{player}'
  reason.infected: '{player} {target}'
  reason.innocent-died: '{creatures} {team}'
  reason.at-peace: '{creatures} {team}'
  reason.helpers-spoiled: '{players} {role}'
  reason.helper-wins: '{aim} {creature} {player} {role}'
  reason.helper-loses: '{aim} {creature} {player} {role}'
  reason.helper-caught: '{role} {team}'
  reason.other-rule: '{changes} {other} {rule} {setting}'
  reason.would-win: '{player}'
  reason.would-lose: '{player}'
  reason.nobody-wins: x
  reason.declared: x
  reason.ruling: '{ruling}'
  aim.survives: x
  aim.another_dies: x
  ruling.copier-acts: x
  ruling.copied-a-copier: x
  ruling.never-copied: x
  ruling.change-travels: x
  ruling.not-alone: x
  ruling.turning-chains: x
  ruling.shot-fails: x
  ruling.shots-chain: x
  ruling.follower-spoils: x
  ruling.helpers-spoiled: x
  ruling.copier-was-called: x
  ruling.copiers-in-order: x
  ruling.fear: x
  ruling.same-draw: x
  ruling.same-targets: x
  ruling.any-creature-alarms: x
  ruling.counts-as-its-pack: x
  ruling.artifact-stays: x
  ruling.shares-the-answer: x
  ruling.recruit-keeps-power: x
  ruling.turning-order: x
  ruling.helpers-fall-back: x
  ruling.epic-needs-two: x
  ruling.second-place-deflects: x
  ruling.deflection-fails: x
  ruling.deflects-once: x
  ruling.any-spoiler: x
  ruling.capture-beats-death: x
  ruling.capture-spoiled: x
  ruling.apprentice-takes-over: x
  ruling.treason: x
  note.untold: '{players}'
  note.gave-up: x
  note.gave-up-without-deck: x
  note.left-out: '{roles}'
  note.taken-as-unchanged: '{id} {player} {role}'
  note.no-marks: '{key}'
  note.no-recruits: '{key}'
  note.not-asked: '{key} {player} {role}'
  note.doubt: '{why}'
  note.conflict: '{why}'
  story.actor: '{player} {role}'
  story.actor-now: '{player} {role}'
  story.pack: '{creature} {players}'
  story.pack-of-one: '{creature} {players}'
  story.dreamers: '{players}'
  story.thumbs: '{actor} {players}'
  story.meet: '{actor} {players}'
  story.idle: '{actor}'
  story.copy: '{actor} {cards} {faces}'
  story.copy-unseen: '{actor} {cards}'
  story.copy-became: '{actor} {became} {cards} {faces}'
  story.copy-copier: '{actor} {cards} {faces}'
  story.look: '{actor} {cards} {faces}'
  story.look-unseen: '{actor} {cards}'
  story.look-became: '{actor} {became} {cards} {faces}'
  story.swap: '{actor} {cards}'
  story.rob: '{actor} {faces} {players}'
  story.rob-unseen: '{actor} {players}'
  story.shift: '{actor} {direction}'
  story.shield: '{actor} {cards}'
  story.reveal: '{actor} {cards} {faces}'
  story.reveal-unseen: '{actor} {cards}'
  story.reveal-back: '{actor} {cards} {faces}'
  story.artifact: '{actor} {artifact} {cards}'
  story.tap: '{actor} {players}'
  story.copy-again: '{actor} {cards} {faces}'
  story.themselves: x
  story.afraid: '{actor}'
  story.bite: '{mark} {players}'
  story.mark: '{actor} {mark} {targets}'
  story.take: '{actor} {mark}'
  story.signs: '{actor} {players}'
  story.gathering: '{mark} {players}'
  story.read: '{actor} {mark} {players}'
  story.pick: '{actor} {mark} {players}'
  story.trade: '{actor} {targets}'
  story.tapped: '{actor} {players}'
  story.pass: '{direction} {players}'
  story.convert: '{players}'
  story.snatch: '{actor} {faces} {players}'
  story.snatch-unseen: '{actor} {players}'
  story.expose: '{actor} {cards} {faces}'
  story.expose-unseen: '{actor} {cards}'
  story.nobody-woke: x
  claim: '{deeds} {player}'
  claim.sight: '{deed} {face} {player}'
  claim.was: '{role}'
  claim.saw: '{faces}'
  claim.copy: '{cards}'
  claim.peek: '{cards}'
  claim.look: '{cards}'
  claim.swap: '{cards}'
  claim.swap-with: '{card}'
  claim.rob: '{player}'
  claim.shield: '{cards}'
  claim.reveal: '{cards}'
  claim.artifact: '{cards}'
  claim.shift: '{direction}'
  claim.tap: '{players}'
  claim.bite: '{players}'
  claim.mark: '{players}'
  claim.read: '{players}'
  claim.trade: '{players}'
  claim.trade-with: '{player}'
  claim.convert: '{players}'
  claim.meddle: '{cards}'
  objection.cannot: '{role} {rule}'
  objection.nobody-can: x
  objection.no-card-can: x
  objection.dealt: '{player} {role}'
  objection.no-extra-card: '{roles}'
  objection.shielded: '{card}'
  objection.face-up: '{card}'
  objection.ally: '{creature} {player} {role}'
  objection.victim: '{player} {role} {team}'
  objection.must-agree: '{claim}'
  objection.afraid: '{player}'
  objection.no-thumb: '{player} {role}'
  objection.looking-ended: '{card} {face} {role}'
  objection.has-artifact: '{card}'
  objection.artifact-taken: '{artifact}'
  objection.copied-a-copier: x
  objection.copied-twice: '{role}'
  objection.rule-off: '{setting}'
  objection.not-alone: '{creature} {players}'
  objection.saw-count: '{listed} {shown}'
  conflict.but: '{claim} {why}'
  conflict.but-then: '{claims} {clash}'
  conflict.unmoved: '{clash} {player}'
  conflict.would-hold: '{expected} {held} {player}'
  conflict.an-able-card: x
  conflict.must: '{player} {role} {rule} {verb}'
  conflict.must-together: '{player} {role} {rule} {verb}'
  conflict.mark: '{player} {said} {truth}'
  conflict.too-many-marks: '{count} {mark} {players}'
  conflict.recruited: '{player}'
  conflict.not-recruited: '{player}'
  conflict.no-recruits: '{players}'
  conflict.it-was: '{role} {saying}'
  conflict.it-was-if: '{claims} {role} {saying}'
  conflict.word-against-word: '{claims} {saying}'
  conflict.not-in-the-center: '{role} {saying}'
  conflict.not-there: '{role} {saying}'
  conflict.none-left: '{saying}'
  conflict.since: '{conflict} {grounds}'
  conflict.holds: '{player} {role}'
  conflict.became: '{cause} {face} {player} {said} {truth}'
  conflict.unused: x
  conflict.cannot-become: '{face} {player} {role}'
  conflict.artifact: '{artifact} {player}'
  conflict.same-artifact: '{players}'
  conflict.too-many-artifacts: '{count} {players}'
  conflict.dealt-to: '{count} {places} {role}'
  conflict.turned-up-by: '{count} {places} {role}'
  conflict.claimed-by: '{count} {places} {role}'
  conflict.none: x
  conflict.deck-runs-out: x
  conflict.no-night: x
  conflict.at-best: '{why}'
  conflict.unexplained: '{players} {why}'
  conflict.whatever-they-did: '{players}'
  refusal.own-vote: '{player}'
  refusal.no-vote: '{player}'
  refusal.card-unknown: '{player} {untold}'
  refusal.what-did-it-become: '{id} {player} {role}'
  refusal.did-it-change: '{id} {player} {role}'
  refusal.marks-unknown: '{key}'
  refusal.recruits-unknown: '{key}'
  refusal.no-answer: '{answers} {call} {player} {role}'
  refusal.no-reach: '{key} {player} {role}'
  refusal.not-the-seat: '{player} {verb}'
  refusal.meddles-wrongly: '{player} {verb}'
  refusal.not-due: x
  refusal.no-such-choice: x
  refusal.final: x
  refusal.nothing-to-undo: x
  refusal.damaged: x
  village.task.none.prompt: x
  village.task.none.any-answer: x
  village.task.none.later: x
  village.task.none.then-told: x
  village.task.none.verb: x
  village.task.vote.verb: x
  village.task.shot.verb: x
  village.task.heir.verb: x
  village.task.take.prompt: x
  village.task.take.keys: x
  village.task.take.ask: x
  village.task.take.verb: x
  village.task.take.done: '{role}'
  village.task.take.told: '{player} {role} {target}'
  village.task.love.prompt: x
  village.task.love.ask: x
  village.task.love.verb: x
  village.task.love.act: x
  village.task.love.told: '{player} {role} {target}'
  village.task.love-too.prompt: x
  village.task.love-too.keys: x
  village.task.love-too.ask: x
  village.task.love-too.verb: x
  village.task.model.prompt: x
  village.task.model.ask: x
  village.task.model.verb: x
  village.task.model.told: '{player} {role} {target}'
  village.task.attack.prompt: x
  village.task.attack.not-yet: x
  village.task.attack.ask: x
  village.task.attack.verb: x
  village.task.attack.told: '{player} {role} {target}'
  village.task.kill.prompt: x
  village.task.kill.keys: x
  village.task.kill.ask: x
  village.task.kill.verb: x
  village.task.kill.told: '{player} {role} {target}'
  village.task.guard.prompt: x
  village.task.guard.not-yet: x
  village.task.guard.ask: x
  village.task.guard.verb: x
  village.task.guard.told: '{player} {role} {target}'
  village.task.heal.prompt: x
  village.task.heal.ask: x
  village.task.heal.verb: x
  village.task.heal.potion: x
  village.task.heal.done: x
  village.task.heal.told: '{player} {role} {target}'
  village.task.poison.prompt: x
  village.task.poison.keys: x
  village.task.poison.ask: x
  village.task.poison.verb: x
  village.task.poison.potion: x
  village.task.poison.told: '{player} {role} {target}'
  village.task.divine.prompt: x
  village.task.divine.role-prompt: x
  village.task.divine.ask: x
  village.task.divine.verb: x
  village.task.divine.told: '{player} {result} {role} {target}'
  village.told.spares: '{first} {second}'
  village.told.spares.signal: '{first} {second}'
  village.told.must-take: x
  village.told.must-take.signal: x
  village.told.new-role: '{role}'
  village.told.joined: '{player} {role}'
  village.told.lover: '{player}'
  village.told.lovers: '{players}'
  village.told.awake: '{players}'
  village.told.changed: x
  village.told.changed.signal: x
  village.told.unchanged: x
  village.told.unchanged.signal: x
  village.told.guarded: '{player}'
  village.told.guarded.signal: '{player}'
  village.told.attacked: '{player}'
  village.told.attacked.signal: '{player}'
  village.told.you-attacked: x
  village.told.you-attacked.signal: '{player}'
  village.told.no-attack: x
  village.told.no-attack.signal: x
  village.told.role: '{player} {role}'
  village.told.role.signal: '{player} {role}'
  village.told.nothing: x
  village.told.nothing.signal: x
  village.signal.tap: '{players}'
  village.signal.drawn: '{player}'
  village.signal.lovers: '{players}'
  village.signal.walk: x
  village.signal.nobody: x
  village.signal.quiet-night: x
  village.fact.lovers: '{players}'
  village.fact.potions: '{player} {potions}'
  village.fact.no-potions: '{player}'
  village.fact.model: '{model} {player}'
  village.fact.scarred: '{player}'
  village.fact.spare: '{roles}'
  village.tag.sheriff: x
  village.tag.no-vote: x
  village.tag.gone: x
  village.entry.for: '{number} {target}'
  village.entry.skip: x
  village.entry.hands: '{count}'
  village.entry.hands-and-sheriff: '{count}'
  village.entry.vote: x
  village.entry.election: x
  village.entry.shot: x
  village.entry.heir: x
  village.way.each: x
  village.way.totals: x
  village.way.vote: x
  village.way.election: x
  village.once: '{earlier} {role}'
  village.ask.card: '{player}'
  village.ask.skip: x
  village.ask.nobody: x
  village.ask.nobody-else: x
  village.ask.yes: x
  village.ask.no: x
  village.ask.neither: x
  village.ask.spare-card: '{number}'
  village.ask.spare: '{number}'
  village.ask.all-have-looked: x
  village.ask.holder: '{role}'
  village.ask.holder-of: '{count} {number} {role}'
  village.ask.go-on: x
  village.ask.dawn: x
  village.ask.nightfall: x
  village.ask.shot: '{player}'
  village.ask.heir: '{player}'
  village.ask.vote-result: x
  village.ask.election-result: x
  village.ask.who-first: x
  village.ask.who-else: x
  village.ask.hands: '{player}'
  village.ask.hands-with-sheriff: '{player}'
  village.ask.sheriffs-vote: '{player}'
  village.ask.sure-out: '{players}'
  village.ask.sure-elected: '{players}'
  village.ask.sure-tied: '{players}'
  village.ask.sure-nobody: x
  village.ask.by-first-key: '{verb}'
  village.ask.by-last-key: '{verb}'
  village.card.team: '{team}'
  village.card.solo: x
  village.card.fellows: '{players} {role}'
  village.card.no-fellows: '{role}'
  village.card.model: '{player}'
  village.card.potions: '{potions}'
  village.card.no-potions: x
  village.card.cannot: '{verb}'
  village.card.you-decide: x
  village.card.other-decides: '{player}'
  village.card.ally-suggests: '{player} {target}'
  village.card.number: '{ordinal} {role}'
  village.card.ally-chose: '{player} {target}'
  village.card.ally-leans: '{player} {target}'
  village.card.does-nothing: '{target} {verb}'
  village.card.you-chose: '{target} {verb}'
  village.card.split: x
  village.card.out: '{player}'
  village.card.tonight: '{result}'
  village.title.deal: x
  village.title.first-night: x
  village.title.night: '{day}'
  village.title.vote: '{day}'
  village.title.runoff: '{day}'
  village.title.election: '{day}'
  village.title.shot: '{day}'
  village.title.heir: '{day}'
  village.title.over: x
  village.whole-night: x
  village.each-round: x
  village.pause.defence: x
  village.pause.last-words: x
  village.runoff-between: '{tied}'
  village.fate.alive: x
  village.fate.executed: '{day}'
  village.fate.killed: '{night}'
  village.fate.killed-first: x
  village.fate.shot: '{day}'
  village.fate.grief: '{day}'
  village.fate.left: '{day}'
  village.story.ballot: '{day} {votes}'
  village.story.runoff: '{votes}'
  village.story.votes-for: '{count} {target} {voters}'
  village.story.election: '{votes}'
  village.story.twice: '{player}'
  village.story.total-for: '{count} {target}'
  village.story.counted-twice: '{player} {target}'
  village.story.no-hands: x
  village.story.skips: '{count} {voters}'
  village.story.absent: '{count} {voters}'
  village.story.tied: '{players}'
  village.story.vote-again: x
  village.story.tied-again: '{players}'
  village.story.too-few: '{chose} {living}'
  village.story.left: '{player}'
  village.story.executed: '{player}'
  village.story.spared: x
  village.story.executed-on: '{day} {player}'
  village.story.spared-on: '{day}'
  village.story.spared-as: '{player} {role}'
  village.story.named-as: '{player} {role}'
  village.story.shot: '{player} {target}'
  village.story.grief: '{player}'
  village.story.revealed: '{player} {role}'
  village.story.elected: '{player}'
  village.story.by-lot: '{player}'
  village.story.heir: '{player} {target}'
  village.story.died: '{players}'
  village.story.all-alive: x
  village.story.first-night: '{deed}'
  village.story.night: '{deeds} {night}'
  village.story.learned: '{player} {result} {role} {target}'
  village.story.killed: '{player}'
  village.story.saved: '{player}'
  village.story.healed: '{player}'
  village.story.endured: '{player}'
  village.story.turned: '{player}'
  village.story.poisoned: '{player}'
  village.story.betrayed: '{player}'
  village.story.bereaved: '{model} {player} {role}'
  village.story.sees: '{role}'
  village.story.spare: '{roles}'
  village.story.no-attack: x
  village.story.goes-on: '{players}'
  village.story.nothing-yet: x
  village.story.no-vote-yet: x
  village.story.secrets-kept: x
  village.when.first-night: x
  village.when.day: '{day}'
  village.when.night: '{day}'
  village.when.election: x
  village.refusal.when: '{when} {why}'
  village.refusal.dead-acts: '{player}'
  village.refusal.dead-votes: '{player}'
  village.refusal.dead-leaves: '{players}'
  village.refusal.self: '{player} {verb}'
  village.refusal.dead-target: '{player} {target} {verb}'
  village.refusal.not-tied: '{player} {target} {tied}'
  village.refusal.ally: '{player} {role} {target} {verb}'
  village.refusal.already-won: '{team}'
  village.refusal.no-runoff: '{tied}'
  village.refusal.no-tie: x
  village.refusal.no-first-reading: '{player} {setting}'
  village.refusal.no-reader: '{player} {role}'
  village.refusal.not-white: '{player} {setting} {target}'
  village.refusal.lover: '{player} {target}'
  village.refusal.choose-another: x
  village.refusal.no-vote: '{player}'
  village.refusal.two-lovers: '{player}'
  village.refusal.not-of-the-pack: '{player} {target}'
  village.refusal.self-twice: '{player}'
  village.refusal.guard-twice: '{player} {rule} {target}'
  village.refusal.spent: '{player} {potion}'
  village.refusal.nobody-to-heal: '{player}'
  village.refusal.not-attacked: '{player} {target}'
  village.refusal.attacked: '{player} {target}'
  village.refusal.no-power: '{player} {role} {verb}'
  village.refusal.not-tonight: '{player} {verb}'
  village.refusal.every-second-night: '{player} {verb}'
  village.refusal.gone-votes: '{player}'
  village.refusal.is-out: '{target}'
  village.refusal.which-power: '{player} {target} {task}'
  village.refusal.placed: '{player} {role}'
  village.refusal.no-such-card: '{role}'
  village.refusal.counted: '{target}'
  village.refusal.no-hands: '{target}'
  village.refusal.hands-left: '{count}'
  village.refusal.deal-again: x
  village.refusal.no-spares: x
  village.refusal.spares: x
  village.refusal.no-shot: '{player}'
  village.refusal.no-heir: '{player}'
  village.refusal.no-election: x
  village.refusal.no-sheriff: '{rule}'
  village.refusal.has-no-shot: '{player}'
  village.refusal.has-no-heir: '{player}'
  village.refusal.not-elected: '{target} {top}'
  village.refusal.no-candidate: '{among} {target}'
  village.refusal.too-many-hands: '{count} {voters}'
  village.refusal.too-few-hands: '{target}'
  village.refusal.other-result: '{chosen}'
  welcome.seats: x
  welcome.dealt: x
  welcome.dealt-and-seen: x
  welcome.computer-deals: x
  welcome.deals-for-moderator: x
  welcome.numbers: x
  welcome.resume: x
  screen.alive: x
  screen.dead: x
  screen.discussion: '{time}'
  screen.time-left: '{time}'
  screen.reply-how: x
  screen.after-the-vote: x
  screen.enter-for: '{meaning}'
  screen.who-won: x
  screen.who-won-how: x
  screen.not-a-seat: '{count}'
  screen.really-quit: x
  screen.really-vote: x
  screen.another-round: '{key}'
  screen.computer-in-the-middle: x
  screen.pass-to: '{player}'
  screen.when-alone: x
  screen.you-are: '{player} {role}'
  screen.you-are-and-may: '{player} {prompt} {role}'
  screen.thanks: x
  screen.too-late: x
  screen.nothing-to-learn: x
  screen.is-this-right: x
  screen.noted: x
  screen.more-digits: '{number}'
  screen.tagged: '{player} {tags}'
  screen.out: x
  screen.the-moderator: x
  screen.starred: '{text}'
  screen.who-goes-home: x
  screen.comes-back: '{player}'
  screen.undo-this: '{what}'
  screen.undone.vote: x
  screen.undone.election: x
  screen.undone.shot: x
  screen.undone.heir: x
  screen.undone.cards: x
  screen.undone.over: x
  screen.wait-for-the-call: x
  screen.undo-the-night: x
  screen.paused: x
  screen.paused-status: x
  screen.resume-alone: '{player}'
  keyname.enter: x
  keyname.space: x
  keyname.then-enter: '{key}'
  keyname.any: x
  key.start: x
  key.pause: x
  key.resume: x
  key.quit: x
  key.repeat: x
  key.next: x
  key.thirty-seconds: x
  key.vote-now: x
  key.another-round: x
  key.full-referee: x
  key.try-again: x
  key.without-sound: x
  key.show: x
  key.hide: x
  key.choose: x
  key.confirm: x
  key.skip: x
  key.undo: x
  key.keep: x
  key.cancel: x
  key.go-on: x
  key.go-home: x
  key.show-roles: x
  key.hide-roles: x
  key.let-night-fall: x
  key.read-the-story: x
  sound.read-aloud: '{why}'
  sound.only-shown: '{why}'
  sound.lost: x
  sound.lost-press-enter: x
  sound.lost-for-good: x
  sound.cannot-loop: '{path}'
  sound.no-ffmpeg: '{path}'
  sound.not-audio: '{path}'
  sound.several-match: '{choices} {typed}'
  sound.none-matches: '{choices} {typed}'
  sound.no-speaker: x
  sound.default-speaker: x
  sound.simpleaudio-crashes: x
  sound.simpleaudio-device: x
  sound.no-simpleaudio: x
  typing.how: x
  typing.how-by-key: x
  typing.unclear: '{choices} {typed}'
  typing.no-choice: '{typed}'
  typing.yes-or-no: x
  typing.or-undo: '{keys}'
  typing.replay: x
  typing.whose-account: x
  typing.keep-the-verdict: x
  typing.left-unfinished: x
  typing.another-round: x
  typing.ended: x
  lobby.own-set: x
  lobby.yes: x
  lobby.no: x
  lobby.more: x
  lobby.unnamed: '{players}'
  lobby.pacing: '{style} {time}'
  lobby.score: x
  lobby.score.entry: '{games} {player} {wins}'
  lobby.ready: '{cards} {players}'
  lobby.too-many: '{by} {cards} {players} {wanted}'
  lobby.too-few: '{by} {cards} {players} {wanted}'
  lobby.waivable: '{fault} {setting}'
  lobby.not-yet: '{why}'
  lobby.write-it: x
  lobby.quit-unsaved: x
  lobby.undone: x
  lobby.paste-where: x
  lobby.no-starter: '{nearest} {players}'
  lobby.starter-loaded: '{players}'
  lobby.last-table-loaded: x
  lobby.no-last-table: x
  lobby.cards: x
  lobby.cards.find: x
  lobby.cards.how: x
  lobby.cards.no-match: '{typed}'
  lobby.cards.pasted: x
  lobby.cards.hidden: '{boxes}'
  lobby.boxes: x
  lobby.boxes.how: x
  lobby.boxes.entry: '{box} {count}'
  lobby.boxes.last-one: x
  lobby.boxes.not-kept: '{why}'
  lobby.sets: x
  lobby.sets.size: '{players}'
  lobby.sets.loaded: '{name}'
  lobby.players.add: x
  lobby.players.rename: x
  lobby.players.how: x
  lobby.players.none: x
  lobby.players.moving: '{player}'
  lobby.players.left: '{player}'
  lobby.players.not-a-name: x
  lobby.settings: x
  lobby.settings.discussion: x
  lobby.settings.discussion.hint: x
  lobby.settings.style: x
  lobby.settings.usual: '{time}'
  lobby.settings.varies: x
  lobby.settings.printed: '{answer} {question}'
  lobby.settings.extra: '{role}'
  lobby.style.full: x
  lobby.style.full.hint: x
  lobby.style.brief: x
  lobby.style.brief.hint: x
  lobby.style.quick: x
  lobby.style.quick.hint: x
  lobby.pause.default: x
  lobby.pause.default.hint: x
  lobby.pause.between: x
  lobby.pause.between.hint: x
  lobby.pause.call: '{call}'
  lobby.pause.call.hint: x
  lobby.save: x
  lobby.save.name: x
  lobby.save.how: '{name}'
  lobby.save.exists: '{path}'
  lobby.save.done: '{command} {path}'
  lobby.keyname.escape: x
  lobby.keyname.delete: x
  lobby.keyname.tab: x
  lobby.key.cards: x
  lobby.key.odds: x
  lobby.key.suggest: x
  lobby.key.keep: x
  lobby.key.let-go: x
  lobby.odds: x
  lobby.odds.not-yet: '{fault}'
  lobby.odds.working: '{bar}'
  lobby.suggesting: '{bar}'
  lobby.key.boxes: x
  lobby.key.sets: x
  lobby.key.tick: x
  lobby.key.players: x
  lobby.key.settings: x
  lobby.key.starter: '{players}'
  lobby.key.last-table: x
  lobby.key.who-won: x
  lobby.key.save: x
  lobby.key.go-on: x
  lobby.key.stay: x
  lobby.key.done: x
  lobby.key.clear: x
  lobby.key.cancel: x
  lobby.key.put-in: x
  lobby.key.take-out: x
  lobby.key.take-one-out: x
  lobby.key.copies: x
  lobby.key.move: x
  lobby.key.add: x
  lobby.key.remove: x
  lobby.key.rename: x
  lobby.key.change-seat: x
  lobby.key.sit: x
  lobby.key.change: x
  lobby.key.type-time: x
  lobby.key.usual: x
  lobby.key.overwrite: x
  lobby.key.other-name: x
  lobby.ask.lone_wolf: x
  lobby.ask.lone_wolf.false: x
  lobby.ask.lone_wolf.true: x
  lobby.ask.lone_minion: '{roles}'
  lobby.ask.lone_minion.survives: x
  lobby.ask.lone_minion.another_dies: x
  lobby.ask.printed: '{answer}'
  lobby.ask.which: '{number}'
  lobby.ask.numbers: '{numbers}'
  saving.saved-as: '{path}'
  saving.failed: '{why}'
  saving.not-saved: '{why}'
  saving.resume-earlier: x
  saving.resume: x
  render.one-draw: '{draw} {seed}'
  render.where: x
  render.wrote: '{path}'
  render.not-vtt: '{name}'
  render.no-format: '{choices} {name}'
  phone.setting: '{label}'
  phone.place.center: '{number}'
  phone.deck.pairs: '{role}'
  phone.deck.no-mover: '{names} {role}'
  phone.deck.would-know: '{face} {role}'
  phone.deck.rule-needs: '{needed} {rule}'
  phone.layout.peeks: '{role}'
  phone.reason.other-rule: '{aim} {changes}'
  room.faults: '{faults}'
  room.waivable: '{fault} {setting}'
  room.too-few-cards: '{count} {seated}'
  room.too-few-players: '{count} {seated}'
  room.needs-phones: '{game} {players}'
  room.too-many-cards: '{most}'
  room.rule.lone_wolf.note: x
  room.rule.lone_minion.note: x
  room.no-such-role: x
  room.no-such-set: x
  room.no-such-setting: x
  room.no-such-room: x
  room.no-such-seat: x
  room.no-such-player: x
  room.no-such-choice: x
  room.no-such-visitor: x
  room.no-such-device: x
  room.no-seat: x
  room.not-seated: x
  room.not-the-narrator: x
  room.too-many-rooms: '{most}'
  room.door-full: x
  room.seat-in-use: '{name}'
  room.master-is-here: x
  room.speaker-name: '{number}'
  room.notice.seat-moved: '{agreed} {name}'
  room.notice.new-master: '{name}'
  room.notice.left: '{name}'
  room.notice.removed: '{name}'
  room.notice.reopened: '{name} {player} {was}'
  room.notice.stopped: '{name}'
  room.notice.taken-back: '{name}'
  room.farewell.left: x
  room.farewell.removed: x
  room.farewell.turned-away: x
  room.farewell.seat-moved: x
  room.farewell.seat-is-back: x
  room.farewell.seat-gone: x
  room.farewell.asked-again: x
  room.too-many-tries: x
  room.server-full: '{most}'
  room.full: '{most}'
  room.mid-game: x
  room.bad-name: '{most}'
  room.reserved-name: x
  room.name-taken: x
  room.master-only: x
  room.master-needs-phone: x
  room.not-now: x
  room.repeated: x
  room.stale: x
  room.paused: x
  room.dead: x
  room.not-the-moderator: x
  room.already-confirmed: x
  room.already-answered: x
  room.someone-else: x
  room.narration-over: x
  room.no-voice: x
  room.cannot-save: x
  room.bad-field: '{key}'
  room.not-json: x
  room.too-large: '{most}'
  room.other-site: x
  page.app.title: x
  page.app.language: x
  page.list.separator: x
  page.error.no-answer: x
  page.error.reconnecting: x
  page.error.too-old: x
  page.error.no-scripts: x
  page.home.tagline: x
  page.home.create: x
  page.home.enter: x
  page.home.room-number: x
  page.home.your-name: x
  page.home.back: x
  page.home.had-a-seat: x
  page.home.only-sound: x
  page.invitation.title: '{room}'
  page.invitation.already: '{name} {room}'
  page.invitation.switch: '{room}'
  page.invitation.stay: '{room}'
  page.ask.yes: x
  page.ask.no: x
  page.guide.open: x
  page.guide.close: x
  page.door.room: '{room}'
  page.door.asking: '{name}'
  page.door.show-this: x
  page.door.owed-master: '{name}'
  page.door.owed-both: '{name}'
  page.door.owed-others: '{count}'
  page.door.after-the-game: x
  page.door.nobody-can: x
  page.door.late: x
  page.door.next-game: '{name}'
  page.door.ask-for-the-sound: '{device} {name}'
  page.door.has-the-sound: x
  page.door.leave: x
  page.door.request: '{code} {name}'
  page.door.agree: x
  page.door.turn-away: x
  page.door.confirm-agree: '{code} {name}'
  page.succession.title: x
  page.succession.how: '{count} {name}'
  page.succession.votes: '{name} {names}'
  page.status.away: '{names}'
  page.status.at-the-door: '{names}'
  page.sound.title: x
  page.sound.label: x
  page.sound.this-device: x
  page.sound.where: '{name}'
  page.sound.away: '{name}'
  page.sound.how-to-add: x
  page.home.credit: x
  page.room.finding-seat: x
  page.room.preparing: x
  page.room.leave: x
  page.room.confirm-leave: x
  page.room.confirm-go-home: x
  page.room.put-away: x
  page.room.unsaved: x
  page.room.elsewhere: x
  page.room.use-here: x
  page.seats.master: x
  page.seats.moderator: x
  page.seats.you: x
  page.seats.no-phone: x
  page.seats.move-up: '{name}'
  page.seats.move-down: '{name}'
  page.seats.away: x
  page.seats.gone: x
  page.seats.at-the-door: x
  page.seats.speaker: x
  page.seats.confirm-send-home: '{name}'
  page.seats.another-master: x
  page.seats.hand-over: '{name}'
  page.seats.confirm-hand-over: '{name}'
  page.seats.remove: '{name}'
  page.seats.confirm-remove: '{name}'
  page.seats.numbered: '{name} {seat}'
  page.seats.unnamed: '{number}'
  page.deck.several: '{count} {role}'
  page.lobby.room: x
  page.lobby.qr-code: '{room}'
  page.lobby.seats: x
  page.lobby.no-phone: x
  page.lobby.add: x
  page.lobby.by-number: x
  page.lobby.game: x
  page.lobby.moderate: x
  page.lobby.moderate-how: x
  page.lobby.presets: x
  page.lobby.choose: x
  page.lobby.preset: '{count} {name}'
  page.lobby.cards: '{count}'
  page.lobby.guest-cards: '{count} {game}'
  page.lobby.one-fewer: '{role}'
  page.lobby.one-more: '{role}'
  page.lobby.tile: '{count} {role}'
  page.lobby.explain: x
  page.lobby.box-in-use: '{box} {count}'
  page.lobby.boxes: x
  page.lobby.boxes-how: x
  page.lobby.layout-heading: '{heading}'
  page.lobby.turn-it-up: x
  page.lobby.turn-that-up: x
  page.lobby.deal-first: x
  page.lobby.lay-out: x
  page.lobby.confirm-replace: '{name}'
  page.lobby.empty-seats: '{count} {names}'
  page.lobby.waiting: '{name}'
  page.lobby.start: x
  page.advice.suggest: '{count}'
  page.advice.odds: x
  page.advice.wishes: x
  page.advice.players: x
  page.advice.keep: x
  page.advice.boxes: x
  page.advice.trying: x
  page.advice.fair: x
  page.advice.simulating: x
  page.advice.no-game: x
  page.settings.title: x
  page.settings.discussion: x
  page.settings.style: x
  page.settings.style-full: x
  page.settings.style-brief: x
  page.settings.style-quick: x
  page.settings.speed: x
  page.settings.times: '{speed}'
  page.settings.ambience: x
  page.settings.pauses: x
  page.settings.every-role: x
  page.settings.save: x
  page.settings.language: x
  page.ambience.night: x
  page.ambience.rain: x
  page.ambience.fire: x
  page.ambience.none: x
  page.game.header: '{name} {room} {seat}'
  page.game.header-no-seat: '{name} {room}'
  page.game.pause: x
  page.game.paused: x
  page.game.unheard: '{name}'
  page.game.unheard-here: x
  page.game.wait-for-resume: '{name}'
  page.game.wake-or-move: x
  page.game.move-the-sound: x
  page.game.restarted: x
  page.game.away-player: '{name}'
  page.game.resume: x
  page.game.sound-on: x
  page.game.next-game: x
  page.game.waiting: '{names}'
  page.game.cards: x
  page.game.room: x
  page.game.stop: x
  page.game.confirm-stop: x
  page.controls.label: x
  page.controls.repeat: x
  page.controls.next: x
  page.controls.shorter: x
  page.controls.longer: x
  page.controls.vote: x
  page.controls.confirm-next: '{role}'
  page.controls.confirm-skip: x
  page.controls.confirm-vote: x
  page.end.confirm: x
  page.end.table-changed: x
  page.end.won: x
  page.end.lost: x
  page.end.rematch: x
  page.end.next-round: x
  page.end.deal-first: x
  page.end.change-settings: x
  page.end.master-can-rematch: x
  page.score.title: x
  page.score.wins: '{games} {wins}'
  page.who-won.title: x
  page.who-won.referee: x
  page.who-won.advice: x
  page.who-won.when-ready: x
  page.who-won.confirm: '{count}'
  page.who-won.nobody: x
  page.who-won.correct: x
  page.who-won.take-back: x
  page.who-won.confirm-take-back: x
  page.who-won.skip-to-next: x
  page.who-won.skip-to-settings: x
  page.who-won.confirm-skip: x
  page.one-night.lesson: x
  page.one-night.lesson-advice: x
  page.one-night.night-advice: x
  page.one-night.dawn-advice: x
  page.one-night.discussion-advice: x
  page.one-night.vote-advice: x
  page.one-night.night: x
  page.one-night.dawn: x
  page.one-night.discussion: x
  page.one-night.vote: x
  page.one-night.reply: x
  page.answers.back: x
  page.answers.tell: x
  page.answers.not-heard: '{names}'
  page.answers.for-another: x
  page.answers.correct: x
  page.answers.correct-vote: x
  page.answers.correct-card: x
  page.answers.entered: x
  page.answers.just-entered: '{label} {prompt}'
  page.answers.change: x
  page.answers.change-for: '{name}'
  page.answers.ask-to-reopen: '{name}'
  page.answers.conflict: '{fault}'
  page.votes.title: x
  page.votes.or-declared: x
  page.votes.keep-pointing: x
  page.votes.when-ready: x
  page.cards.advice: x
  page.votes.change: x
  page.cards.title: x
  page.cards.conflict: x
  page.cards.shown: '{name} {role}'
  page.cards.change: x
  page.verdict.winners: '{count} {names}'
  page.verdict.no-winner: x
  page.verdict.dead: '{role}'
  page.verdict.with-votes: '{count} {names} {role}'
  page.verdict.dead-with-votes: '{count} {names} {role}'
  page.verdict.why: x
  page.verdict.night: x
  page.verdict.untold: x
  page.verdict.place: x
  page.verdict.dealt: x
  page.verdict.at-dawn: x
  page.verdict.conflict-so-far: x
  page.verdict.conflict: x
  page.verdict.change: x
  page.village.your-role: x
  page.village.you-are: '{role}'
  page.village.for-everyone: x
  page.village.hold: x
  page.village.confirm: x
  page.village.confirmed: x
  page.village.go-on: x
  page.village.players: x
  page.village.roster: x
  page.village.dead-player: '{name}'
  page.village.log: x
  page.village.gone-player: '{name}'
  page.village.you-are-dead: x
  page.village.your-fate: '{fate}'
  page.village.read-your-card: x
  page.village.wait-for-the-rest: x
  page.village.get-ready: x
  page.village.talk: x
  page.village.voted-for: '{name}'
  page.village.skipped: x
  page.village.what-a-runoff-is: x
  page.village.confirm-go-on: '{names}'
  page.village.confirm-close-vote: '{names}'
  page.village.dusk: x
  page.village.ready: x
  page.village.first-night: x
  page.village.night: '{day}'
  page.village.hold-before-choice: x
  page.village.hold-after-choice: x
  page.village.marked: '{name}'
  page.village.confirm-to-count: x
  page.village.day: '{day}'
  page.village.vote: x
  page.village.runoff: x
  page.village.whom-to-execute: x
  page.village.fate: '{fate} {role}'
  page.village.story: x
  page.village.round: '{count} {number}'
  page.village.choice: '{count} {number}'
  page.village.hold-for-more: x
  page.village.no-vote: x
  page.village.election: x
  page.village.whom-to-elect: x
  page.village.shot: x
  page.village.heir: x
  page.village.for-another: '{name}'
  page.village.listen: x
  page.village.take-back: x
  page.village.confirm-take-back: x
  page.moderator.undo: x
  page.moderator.repeat: x
  page.moderator.go-on: x
  page.moderator.roles: x
  page.moderator.unknown: x
  page.moderator.going-home: x
  page.moderator.confirm-home: '{name}'
  page.moderator.bring-back: '{name}'
  page.moderator.eyes-shut: x
  page.moderator.wait: x
  page.moderator.watching: '{name}'
  where.line: '{line} {source}'
  where.said: '{what} {where}'
  what.the: '{what}'
  what.section: '{what}'
  what.rule: '{name}'
  what.line-called: '{key}'
  what.text-called: '{key}'
  what.pause-for: '{call}'
  what.key-in: '{section}'
  what.value-in: '{key} {section}'
  what.players-name: x
  what.custom-name: x
  what.list: x
  what.that: x
  what.action: x
  what.ambience: x
  what.answer: x
  what.artifact: x
  what.box: x
  what.call: x
  what.count: x
  what.custom-role-key: x
  what.direction: x
  what.discussion: x
  what.draw: x
  what.game: x
  what.key: x
  what.key-of-a-choice: x
  what.key-of-a-day: x
  what.language: x
  what.line: x
  what.mark: x
  what.pause: x
  what.player: x
  what.question: x
  what.role: x
  what.role-set: x
  what.spare-card: x
  what.speed: x
  what.style: x
  what.team: x
  what.text: x
  what.total: x
  what.voice: x
  cause.missing: x
  cause.forbidden: x
  cause.full: x
  cause.read-only: x
  cause.no-folder: x
  cause.folder: x
  cause.bad-name: x
  cause.bad-character: x
  cause.damaged: x
  file.too-deep: '{most}'
  file.huge-number: x
  file.unreadable: '{path} {why}'
  file.too-large: '{most} {path}'
  file.word-processor: '{path}'
  file.not-text: '{path}'
  file.not-yaml: '{path} {why}'
  file.empty: '{path}'
  file.second-document: x
  file.syntax.unfinished: x
  file.syntax.colon: x
  file.syntax.indent: x
  file.syntax: '{advice} {line}'
  file.no-anchor: '{anchor}'
  file.too-many-values: '{most}'
  file.too-much: '{most}'
  read.no-value: '{what}'
  read.not-one-value: '{what}'
  read.unknown: '{advice} {typed} {what}'
  read.did-you-mean: '{name}'
  read.use: '{choices}'
  read.more-faults: x
  read.too-long: '{count} {most} {what}'
  read.not-a-mapping: '{found} {what}'
  read.twice: '{typed}'
  read.not-a-list: '{what}'
  read.not-a-switch: '{typed} {what}'
  read.not-a-number: '{least} {most} {typed} {what}'
  read.not-a-time: '{typed} {what}'
  read.time-too-long: '{most} {typed} {what}'
  read.role.taken-for: '{role} {typed}'
  read.role.other-game: '{typed}'
  read.role.commas: x
  read.role.listed: x
  read.cards.too-many: '{cards} {players}'
  read.cards.one: '{typed}'
  read.cards.twice: '{typed}'
  read.cards.count: '{most} {typed}'
  read.players.long-name: '{most} {typed}'
  read.players.reserved: '{typed}'
  read.players.too-many: '{most}'
  read.players.number: '{typed} {why}'
  read.players.joined: '{count}'
  read.players.same-name: '{typed}'
  read.house.too-many: '{most}'
  read.house.bad-name: '{most} {typed}'
  read.house.name-taken: '{typed}'
  read.house.both-sides: '{role}'
  read.house.no-call: '{role} {side}'
  read.house.never-called: '{role}'
  read.house.own-team: '{key} {model} {role}'
  read.house.no-model: '{model}'
  read.house.wrong-team: '{creature} {right} {role} {team}'
  read.house.sleeping-anchor: '{role}'
  read.house.circle: '{roles}'
  record.too-few-players: x
  record.player-twice: '{key} {player}'
  record.players-absent: '{key} {players}'
  record.not-one: x
  record.too-new: '{most} {typed}'
  record.center: '{bringers} {count} {extras}'
  record.wrong-extra: '{card} {extras}'
  record.winners-alone: '{key} {keys}'
  record.deck-size: '{count} {wanted}'
  record.no-votes: x
  record.no-cards: x
  record.no-center: x
  record.two-extras: '{card} {extra}'
  record.votes-for-nobody: '{player}'
  record.cannot-become: '{roles} {typed}'
  record.same-artifact: '{artifact} {player}'
  record.untold-and-told: '{player}'
  record.saw-too-many: '{most}'
  record.cannot-be-drawn: '{choices} {key} {typed}'
  record.with-a-seat: '{most} {why}'
  record.no-draw: '{choices} {key}'
  record.idle-draw: '{key}'
  record.idle-answer: '{name}'
  record.not-asked: '{name}'
  record.no-roles: x
  record.spares: '{count}'
  record.whole-hands: '{count}'
  record.two-lovers: '{count}'
  record.spare-names: x
  set.take-out: '{count}'
  set.put-in: '{count}'
  set.misfit: '{advice} {cards} {players} {wanted}'
  set.none-of-that-size: '{count} {fewest} {most}'
  set.no-starter: '{count} {name}'
  set.not-one: x
  set.other-games-rules: '{game} {id}'
  set.stray: '{typed}'
  set.no-roles: x
  set.other-games-roles: '{game} {id}'
  set.empty-list: '{choices} {key}'
  set.no-call: '{typed}'
  set.calls: x
  set.idle-pause: '{calls}'
  set.no-unit: '{number} {typed}'
  set.voices: x
  set.beds: '{choices}'
  set.volume: '{percent}'
  set.piper-form: x
  set.find: x
  set.one-of: '{names}'
  set.not-found: '{advice} {typed}'
  set.not-ready-made: '{name}'
  language.choices: '{choices}'
  language.keys: x
  language.texts: x
  language.no-blanks: x
  language.no-such-blank: '{advice} {blank} {what}'
  language.bad-form: '{typed}'
  language.bad-pattern: '{form}'
  language.bad-name: '{role}'
  language.no-code: x
  language.no-such-form: '{forms}'
  language.gaps: '{count} {key}'
  saving.in-use: '{name}'
  saving.no-folder: '{folder} {why}'
  saving.cannot-remove: '{path} {why}'
  saving.title: x
  saving.finished: '{path}'
  saving.none: x
  saving.not-found: '{path}'
  progress.history: x
  progress.odds: x
  progress.suggest: x
  progress.voice: x
  comment.title: x
  comment.players: x
  comment.style: x
  comment.ambience: x
  comment.pauses: x
  write.long-name: '{most} {path}'
  write.bad-name: '{path} {why}'
  write.no-folder: '{folder} {name}'
  write.is-folder: '{path}'
  write.not-a-file: '{path}'
  write.failed: '{path} {why}'
  write.cannot-make-folder: '{folder} {why}'
  preset.alien-10: x
  preset.alien-11: x
  preset.alien-12: x
  preset.alien-4: x
  preset.alien-7: x
  preset.bonus-10: x
  preset.bonus-5: x
  preset.bonus-7: x
  preset.classic-10: x
  preset.classic-11: x
  preset.classic-12: x
  preset.classic-13: x
  preset.classic-14: x
  preset.classic-15: x
  preset.classic-16: x
  preset.classic-17: x
  preset.classic-18: x
  preset.classic-19: x
  preset.classic-20: x
  preset.classic-6: x
  preset.classic-7: x
  preset.classic-8: x
  preset.classic-9: x
  preset.daybreak-3: x
  preset.daybreak-5: x
  preset.daybreak-8: x
  preset.double-trouble: x
  preset.epic-battle: x
  preset.full-moon: x
  preset.grudges: x
  preset.lone-wolf: x
  preset.mixed-10: x
  preset.mixed-6: x
  preset.mixed-8: x
  preset.musical-chairs: x
  preset.starter-10: x
  preset.starter-3: x
  preset.starter-4: x
  preset.starter-5: x
  preset.starter-6: x
  preset.starter-7: x
  preset.starter-8: x
  preset.starter-9: x
  preset.vampire-10: x
  preset.vampire-5: x
  preset.vampire-7: x
  preset.village-10: x
  preset.village-11: x
  preset.village-12: x
  preset.village-13: x
  preset.village-14: x
  preset.village-15: x
  preset.village-16: x
  preset.village-17: x
  preset.village-18: x
  preset.village-19: x
  preset.village-20: x
  preset.village-4: x
  preset.village-5: x
  preset.village-6: x
  preset.village-7: x
  preset.village-8: x
  preset.village-9: x
  preset.villains-10: x
  preset.villains-5: x
  preset.villains-7: x
  fault.error: '{why}'
  fault.warning: '{why}'
  fault.unforeseen: '{kind} {why}'
  fault.no-output: '{why}'
  option.pause: '{typed}'
  option.boxes-for-village: '{game}'
  option.players: '{typed}'
  option.no-box: '{boxes}'
  option.volume: '{typed}'
  option.only-village: x
  option.fixed: '{key}'
  option.no-numbers: x
  option.by-day: x
  option.needs-sound: x
  option.needs-terminal: '{game}'
  host.open: '{address}'
  host.others: '{addresses}'
  host.stop: x
  host.unused: '{keys} {name}'
  host.trouble: '{room} {why}'
  host.damaged-room: '{room} {why}'
  host.port-in-use: '{other} {port}'
  host.port-closed: '{other} {port}'
  host.rebuilt: '{name} {path}'
  host.rebuilt-without: '{count} {name} {path}'
  host.bad-address: '{typed}'
  host.cannot-save: '{why}'
  host.twice: x
  host.cannot-open: '{path} {why}'
  host.too-new: '{path}'
  host.run-again: '{notice}'
  judge.last-time: '{cards} {players}'
  judge.as-played: '{game}'
  judge.the-same: x
  new.cards: x
  new.game: x
  new.nothing: x
  new.save-as: '{name}'
  new.wrote: '{command} {path}'
  new.discussion: '{time}'
  new.explain: x
  new.answer: x
  new.offer: '{players}'
  new.type: '{count}'
  new.enter-or-type: '{count}'
  new.how-many: '{most}'
  new.who: x
  check.playable: '{game} {name} {players}'
  check.players: x
  check.calls: x
  check.no-calls: x
  check.night: x
  check.about: '{time}'
  check.aloud: '{time}'
  check.warning: x
  script.talk: '{time}'
  script.warning: '{line} {time}'
  script.act: '{time}'
  script.read: '{time}'
  script.pause: '{time}'
  script.wrote-list: '{count} {path}'
  part.first-night: x
  part.night: x
  part.day: x
  voices.installed: '{engine}'
  voices.absent: '{engine} {how}'
  voices.any-of-pipers: '{repository}'
  voices.in.other: x
  voices.in.en-us: x
  voices.in.en-gb: x
  voices.in.es: x
  voices.in.fr: x
  voices.in.hi: x
  voices.in.it: x
  voices.in.pt-br: x
  voices.in.de: x
  voices.recorded: x
  voices.system: x
  voices.folder: x
  doctor.ok: x
  doctor.fault: x
  doctor.absent: x
  doctor.recorded: x
  doctor.speaker: x
  doctor.system: x
  doctor.cache: x
  doctor.games: x
  doctor.works: x
  doctor.clips-missing: '{count}'
  doctor.clips-there: '{count}'
  doctor.no-speaker: '{why}'
  doctor.speaker-lost: '{speaker}'
  doctor.played: '{speaker}'
  doctor.no-kokoro: '{how}'
  doctor.has-kokoro: x
  doctor.no-piper: '{how}'
  doctor.has-piper: x
  doctor.unwritable: '{folder} {why}'
  doctor.cached: '{count} {folder} {size}'
  doctor.saved: '{count} {folder}'
  voice.unreadable-folder: '{folder} {why}'
  voice.silent-file: '{path}'
  voice.install: x
  voice.install-on-intel: '{how}'
  voice.connect: x
  voice.connect-or-folder: '{name}'
  voice.not-kokoros: '{path}'
  voice.natural: '{how}'
  voice.no-phonemes: '{dialect}'
  voice.no-piper-on-arm: x
  voice.connect-or-piper-folder: '{name}'
  voice.not-pipers: '{name} {repository}'
  voice.cannot-say: '{name} {typed} {why}'
  voice.cannot-download: '{advice} {name} {repository}'
  voice.damaged: '{path}'
  voice.bad-folder: '{folder}'
  voice.rename: '{new} {old}'
  voice.misnamed: '{count} {folder} {renames}'
  voice.strays: '{folder} {names}'
  voice.more: '{count}'
  voice.add-to-system: x
  voice.install-espeak: x
  voice.system-silent: '{advice}'
  voice.system-hung: '{seconds}'
  voice.system-lacks: '{advice} {language}'
  voice.system-broken: '{advice}'
  voice.needs-engine: '{engine} {how} {name}'
  voice.speed-needs-engine: '{engine} {fastest} {how} {slowest} {speed}'
  voice.fills-in: '{count} {examples} {folder}'
  voice.unrecorded: '{count} {line}'
  voice.nothing-speaks: '{first} {lines} {why}'
  voice.system-speaks: '{first} {lines}'
  voice.soundless: '{typed}'
