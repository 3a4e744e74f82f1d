# English: every role's name, spoken line and shown text. To add a language, translate a copy of this file.
# docs/languages.md explains the blanks, plurals, genders and cases.
#
# A change to a line needs a new recording: see docs/extending.md.

name: English
code: en          # picks the plural rule and the system voice
phonemes: en-us   # the eSpeak voice that spells words out for Kokoro
voice: af_heart   # its usual voice

# The words that a role set may use for a number of cards or players, with the number's own name first.
numbers:
  0: none, no, false
  1: one, a, an, yes, true
  2: two, both, pair of, a pair of
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve

# The words that people write round their cards, by kind. A word that ends in * may have any ending. A list's title,
# heading or remark is set aside only if these words show it to be harmless: see docs/languages.md.
vocabulary:
  # Round a role's name, as in "the plain Villager card"
  article: the
  plain: town, village, sane, regular, vanilla, plain, simple, normal, basic, ordinary, standard, common
  card: card, cards, copy of, copies of
  office: sheriff, captain
  # Roles' names that a French set may have as misspellings of an older role's
  slip: sorcerer, sorcerers, sorceress, sorceresses
  everyday:
    were, min, thing, things, count, sent, rob, dream, dreams, trouble, tan, alpha, guard, guards, innocent, master,
    leader, possessed, aura, cursed, medium, vi, pi, doc, grub, brother, brothers, sister, sisters, town, wendy
  # In titles and totals
  title:
    role, roles, card, cards, set, setup, set up, deck, list, lineup, line up, night, tonight, today, evening, weekend,
    we, my, our, this, here, round, session, party, table, version, v, week, played, try, club, birthday, option, ages,
    age, room, season, episode, level, daybreak
  game: game, games
  date:
    am, pm, st, nd, rd, th, at, o'clock, monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed,
    thu, fri, sat, sun, january, february, march, april, may, june, july, august, september, october, november,
    december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, halloween, christmas
  players: player, players, p, people, person, persons, ppl, man, of us, friends, kids, guests, seats, pax
  cards: card, cards, role, roles
  total: total, totals, sum, in total, in all, altogether, total cards, that's, makes
  for: for, we are, we're, we have, table of, group of, game of, party of
  center:
    center, centre, middle, in the center, in the centre, in the middle, center cards, centre cards, cards in the
    center, cards in the centre, cards in the middle
  game.one-night: one night, onuw, onuv, onua
  game.village: village game, game village, game of village, mafia game, game of mafia, miller's hollow, millers hollow
  hint.village:
    village, classic, mafia, traditional, ultimate werewolf, moderator, moderated, nights, multi-night, day and night,
    night and day
  setting:
    players, names, discussion, pause, pauses, style, ambience, ambience volume, volume, rustles, voice, speed,
    language, timer, music, english, spanish, french, german, lone wolf, lone minion, any deck, ripples, center wolf,
    artifacts, sheriff, reveal, first night kill, random white, moderator
  time-unit: s, sec, secs, second, seconds, m, mins, minute, minutes, min, hour, hours
  greeting:
    have fun, enjoy, thanks, thank you, cheers, good luck, see you, see you there, hi, hello, hey, everyone, all, sent
    from my, iphone, ipad, phone, android
  # In headings, and in a table's header
  team: team, teams, side, sides, faction, aligned
  heading:
    village, town, good, evil, bad, guys, goodies, baddies, neutral, neutrals, other, others, solo, independent,
    independents, third, party, own, heroes, hero, super, special, specials, power, pack, center, centre, middle, base,
    base game, original, core, box, set, expansion, daybreak, bonus, onuw, ones, folk, folks, people, monsters,
    creatures
  column.role: role, roles, card, cards, name, names, character, characters
  column.count: count, qty, quantity, number, no, amount, copies, how many, in play, use, used, include
  column.order: order, wake order, priority
  column.remark:
    team, side, alignment, box, expansion, description, ability, power, notes, note, comment, comments, remark*
  small: a, an, of, from, on, his, her, their
  # Grounds to think that a remark only describes a role
  does:
    look*, see, sees, seeing, peek*, view*, check*, inspect*, investigat*, learn*, know*, find*, discover*, reveal*,
    flip*, turns, show*, wake*, awake*, sleep*, asleep, open*, swap, swaps, swapping, switch, switches, trade, trades,
    exchange, exchanges, steal*, rob, robs, takes, take a card, move, moves, shift*, shuffle*, mix*, mess*, rotate*,
    copies, copy another, mimic*, become*, convert*, change, changes, win, wins, winning, lose, loses, dies, to die,
    must die, can't die, cannot die, dying, death, eat, eats, attack*, shoot*, shot, poison*, heal*, save, saves,
    protect*, guard, guards, shield*, defend*, survive*, point*, help, helps, assist*, serve, serves, support*, works,
    hide*, lie, lies, bluff*, trick*, deceive*, pretend*, cause*, chaos, picks, gives, places, puts, mark, marks, tap,
    taps, link*, love*, hunt, hunts, tries, wants to, hates his job, forget*, has no idea, does nothing, no ability, no
    action, no power, no powers, no night action, no special, ability, abilities, action, powers, powerless, acts,
    appears, counts as, try to, try not to, information, info, stir*, makes trouble, nothing special, do anything,
    helper, sides with, is on, isn't a, is not a, plays for, plays with, plays as, accuse*, lynch*, blend*, sabotag*,
    sacrific*, spies, spy, sniff*, bite, bites, devour*, revive*, resurrect*, potion*, recogni*, identif*, meet, meets,
    team up, teams up, immune, drinks, stumble*, vote, votes, voting, if voted, when voted, get voted, be voted, being
    voted, chooses, choose a, choose one, choose two, guessing, power, kill, kills, killed, killing
  praise:
    easy, fun, funny, simple, great, favourite, favorite, best, classic, useful, important, essential, powerful, strong,
    tricky, beginners, beginner, ordinary, regular, plain, normal, basic, vanilla, bad guy, bad guys, good guy, good
    guys, always, must have, a must, required, recommended, cool, nice, good, awesome, advanced
  subject:
    he, she, they, it, you, his, her, their, your, its, a, an, no, not, any, anyone, someone, nobody, everyone, all,
    both, one, alone, only, there is no, there are no, there is only
  and: and, plus
  or: or
  goes-on: but, then, so, even, just, only, unseen, secretly, once per game
  # Signs that a title, heading or remark may change the deck
  not: not, no, never, without, except, don't, doesn't, isn't, aren't, won't, dont, minus
  if: if, unless, when, once, until, in case
  out:
    ban, banned, skip*, unused, remov*, exclud*, instead, maybe, perhaps, possibly, probably, sometimes, alternat*,
    extra, extras, spare, spares, reserve*, backup*, bench*, out, drop*, cut, avoid*, omit*, leave, left, lost, missing,
    ideas, idea, wish*, tbd, tbc, add, adding, added, optional*, options, each, i own, we own, pick from, choose from,
    to choose, to pick
  change:
    or the, or a, or not, either, too, also, plus, more, another, off, use, using, both, twice, double, duplicate, pair,
    random*, cancel*, sick, away, late, absent
  talk:
    we, i, us, let's, tonight, today, tomorrow, now, yet, this time, next, last time, later, week, again, the box, other
    box, at home, left out, optional, maybe, unused, removed, banned, skip, skipped, not used, not using, not playing,
    not in, players only, more players, rounds, games, group, night off, voted off
  replace: swap, switch, trade, exchange, replace*, change, swapped, switched, instead
  moves: swap*, trade*, move, moves, exchange*, takes, choose*
  # In a list of players: words that are nobody's name, and remarks that only say who someone is
  nobody: tbd, tba, etc, others, more, someone, somebody, anyone, unknown
  person:
    host, me, new, guest, friend, mum, mom, dad, brother, sister, son, daughter, wife, husband, partner, cousin, uncle,
    aunt, jr, sr, junior, senior, big, little, tall, young, old

# Singular / plural, each with its article. The brackets hold the bare name.
roles:
  alien: the [Alien] / the [Aliens]
  alpha-wolf: the [Alpha Wolf] / the [Alpha Wolves]
  annoying-lad: the [Annoying Lad] / the [Annoying Lads]
  apprentice-assassin: the [Apprentice Assassin] / the [Apprentice Assassins]
  apprentice-seer: the [Apprentice Seer] / the [Apprentice Seers]
  apprentice-tanner: the [Apprentice Tanner] / the [Apprentice Tanners]
  assassin: the [Assassin] / the [Assassins]
  aura-seer: the [Aura Seer] / the [Aura Seers]
  bear-tamer: the [Bear Tamer] / the [Bear Tamers]
  beholder: the [Beholder] / the [Beholders]
  blob: the [Blob] / the [Blobs]
  body-snatcher: the [Body Snatcher] / the [Body Snatchers]
  bodyguard: the [Bodyguard] / the [Bodyguards]
  copycat: the [Copycat] / the [Copycats]
  count: the [Count] / the [Counts]
  cow: the [Cow] / the [Cows]
  cupid: "[Cupid] / the [Cupids]"
  curator: the [Curator] / the [Curators]
  cursed: the [Cursed] / the [Cursed]
  defender-er: the [Defender-er] / the [Defender-ers]
  detector: the [Detector] / the [Detectors]
  diseased: the [Diseased] / the [Diseased]
  doppelganger: the [Doppelganger] / the [Doppelgangers]
  dr-peeker: "[Dr. Peeker] / the [Dr. Peekers]"
  dream-wolf: the [Dream Wolf] / the [Dream Wolves]
  drunk: the [Drunk] / the [Drunks]
  elder: the [Elder] / the [Elders]
  empath: the [Empath] / the [Empaths]
  evilometer: the [Evilometer] / the [Evilometers]
  exposer: the [Exposer] / the [Exposers]
  family-man: the [Family Man] / the [Family Men]
  flipper: the [Flipper] / the [Flippers]
  fortune-teller: the [Fortune Teller] / the [Fortune Tellers]
  fox: the [Fox] / the [Foxes]
  gremlin: the [Gremlin] / the [Gremlins]
  groob: "[Groob] / the [Groobs]"
  henchman: the [Henchman] / the [Henchmen]
  hunter: the [Hunter] / the [Hunters]
  incompetent-fortune-teller: the [Incompetent Fortune Teller] / the [Incompetent Fortune Tellers]
  innocent-bystander: the [Innocent Bystander] / the [Innocent Bystanders]
  insomniac: the [Insomniac] / the [Insomniacs]
  instigator: the [Instigator] / the [Instigators]
  intern: the [Intern] / the [Interns]
  knight: the brave [Knight] / the brave [Knights]  # or it is heard as "the night"
  leader: the [Leader] / the [Leaders]
  little-girl: the [Little Girl] / the [Little Girls]
  lycan: the [Lycan] / the [Lycans]
  mad-scientist: the [Mad Scientist] / the [Mad Scientists]
  madman: the [Madman] / the [Madmen]
  marksman: the [Marksman] / the [Marksmen]
  mason: the [Mason] / the [Masons]
  master: the [Master] / the [Masters]
  mayor: the [Mayor] / the [Mayors]
  medium: the [Medium] / the [Mediums]
  minion: the [Minion] / the [Minions]
  mirror-man: "[Mirror Man] / the [Mirror Men]"
  mortician: the [Mortician] / the [Morticians]
  mystic-wolf: the [Mystic Wolf] / the [Mystic Wolves]
  nostradamus: "[Nostradamus] / the [Nostradamuses]"
  oracle: the [Oracle] / the [Oracles]
  paranormal-investigator: the [Paranormal Investigator] / the [Paranormal Investigators]
  pickpocket: the [Pickpocket] / the [Pickpockets]
  pied-piper: the [Pied Piper] / the [Pied Pipers]
  priest: the [Priest] / the [Priests]
  prince: the [Prince] / the [Princes]
  psychic: the [Psychic] / the [Psychics]
  rapscallion: the [Rapscallion] / the [Rapscallions]
  rascal: the [Rascal] / the [Rascals]
  renfield: "[Renfield] / the [Renfields]"
  revealer: the [Revealer] / the [Revealers]
  ricochet-rhino: the [Ricochet Rhino] / the [Ricochet Rhinos]
  robber: the [Robber] / the [Robbers]
  role-retriever: the [Role Retriever] / the [Role Retrievers]
  scapegoat: the [Scapegoat] / the [Scapegoats]
  seer: the [Seer] / the [Seers]
  self-awareness-girl: the [Self-Awareness Girl] / the [Self-Awareness Girls]
  sentinel: the [Sentinel] / the [Sentinels]
  sorcerer: the [Sorcerer] / the [Sorcerers]
  sponge: the [Sponge] / the [Sponges]
  squire: the [Squire] / the [Squires]
  switcheroo: "[Switcheroo] / the [Switcheroos]"
  synthetic: the [Synthetic] / the [Synthetics]
  tanner: the [Tanner] / the [Tanners]
  temptress: the [Temptress] / the [Temptresses]
  thief: the [Thief] / the [Thieves]
  thing: the [Thing] / the [Things]
  tough-guy: the [Tough Guy] / the [Tough Guys]
  troublemaker: the [Troublemaker] / the [Troublemakers]
  vampire: the [Vampire] / the [Vampires]
  village-idiot: the [Village Idiot] / the [Village Idiots]
  villager: the [Villager] / the [Villagers]
  voodoo-lou: "[Voodoo Lou] / the [Voodoo Lous]"
  werewolf: the [Werewolf] / the [Werewolves]
  white-werewolf: the [White Werewolf] / the [White Werewolves]
  wild-child: the [Wild Child] / the [Wild Children]
  windy-wendy: "[Windy Wendy] / the [Windy Wendys]"
  witch: the [Witch] / the [Witches]
  wolf-cub: the [Wolf Cub] / the [Wolf Cubs]
  zerb: "[Zerb] / the [Zerbs]"

# Other names that tables know Village's roles by, as ROLE.ALIAS. A role that has none here keeps its usual name.
aliases:
  fortune-teller.cop: the [Cop] / the [Cops]
  fortune-teller.detective: the [Detective] / the [Detectives]
  fortune-teller.seer: the [Seer] / the [Seers]
  incompetent-fortune-teller.cop: the [Incompetent Cop] / the [Incompetent Cops]
  incompetent-fortune-teller.detective: the [Incompetent Detective] / the [Incompetent Detectives]
  incompetent-fortune-teller.seer: the [Incompetent Seer] / the [Incompetent Seers]
  knight.bodyguard: {name: "the [Bodyguard] / the [Bodyguards]", also: BG}
  knight.defender: the [Defender] / the [Defenders]
  knight.doctor: {name: "the [Doctor] / the [Doctors]", also: Doc}
  knight.guard: the [Guard] / the [Guards]
  knight.guardian-angel: the [Guardian Angel] / the [Guardian Angels]
  knight.healer: the [Healer] / the [Healers]
  knight.medic: the [Medic] / the [Medics]
  knight.protector: the [Protector] / the [Protectors]
  madman.possessed: the [Possessed] / the [Possessed]
  madman.traitor: the [Traitor] / the [Traitors]
  mason.brother: the [Brother] / the [Brothers]
  mason.sister: the [Sister] / the [Sisters]
  medium.coroner: the [Coroner] / the [Coroners]
  medium.undertaker: the [Undertaker] / the [Undertakers]
  pied-piper.piper: the [Piper] / the [Pipers]
  sorcerer.sorceress: the [Sorceress] / the [Sorceresses]
  tanner.jester: the [Jester] / the [Jesters]

# Respellings for the voice alone. eSpeak, which every engine here leans on, gets these wrong.
pronounce:
  apprentice seer: apprentice, Seer  # or the two run into one word
  aura seer: aura. Seer
  aura seers: aura. Seers
  close: cloze
  copied: coppeed  # or it is heard as "cop it"
  cupid: cue-pid  # or it is heard as "keep it"
  defender-er: defender, er  # or the last "er" is lost
  dr.: doctor  # or its full stop ends the sentence
  empath: em-path
  evilometer: evil-oh-meter  # or "evil" is lost
  evilometers: evil-oh-meters
  exposer: ex poser  # or it is heard as "exposure"
  exposers: ex posers
  henchman: hench-man  # or it is the same as "henchmen"
  minion: minyan
  minions: minyans
  next, the diseased: next, the Diseased one  # or its last sound is lost
  nostradamus: nostra-dahmus
  nostradamuses: nostra-dahmus's
  now cupid: now, Cue-pid  # a name with no "the" runs into the word before it
  now groob: now, Groob
  now mirror man: now, Mirror Man
  now renfield: now, Renfield
  now switcheroo: now, Switcher-oo
  now the diseased: now the Diseased one
  now the flipper: now, the Flipper
  now voodoo lou: now, Voodoo, Lou
  pickpocket: pick-pocket
  rapscallion: rap-scallion
  rapscallions: rap-scallions
  ricochet rhino: ricochet, Rhino  # or it is heard as "right now"
  switcheroo: switcher-oo
  switcheroos: switcher-ooze
  temptress: temtress  # or it is heard as "temp dress"
  vampire: vam-pire
  vampires: vam-pires
  windy: winnd-ee  # or it is heard as "Wendy"

lines:
  # General lines. One role can have its own instead, such as seer.wake or doppelganger-minion.wake.
  # A name at the very start of a line is the word most often missed, so these lead up to it.
  any.wake: Now {the_role}. Open your eyes.
  any.wake-numbered: Now the {ordinal} {role}. Open your eyes.
  any.wake-if-copied: This is only for a Doppelganger who copied {the_role}. Open your eyes.
  any.sleep: Good night to {the_role}. Close your eyes.  # with no "the", the Robber is heard as Robert
  any.thumb: And you, {role}, keep your eyes shut and hold up a thumb.
  any.join: If you copied {the_role}, wake up when that role is called.
  list.and: and {the_role}
  list.or: or {the_role}
  thumbs.active: Everyone else, keep your eyes shut. If you have looked at or moved a card tonight, hold up a thumb.
  thumbs.down: Put your thumbs down now.
  repeat: Once more. If you have already acted, do not act again.
  resume: Sorry for the break. Everyone, close your eyes.
  getting-ready: One moment, please. Keep your eyes open.
  test: This is your narrator. If you can hear me, we are ready to play.

  seat: Player {number}
  ordinal.1: first
  ordinal.2: second
  ordinal.3: third
  ordinal.4: fourth
  time.hour: 1 hour
  time.hours: "{number} hours"
  time.minute: 1 minute
  time.minutes: "{number} minutes"
  time.second: 1 second
  time.seconds: "{number} seconds"

  discussion.length: You can talk now. You have {time}.
  warning.half: Half of your time is gone.
  warning.minute: You have one minute left.
  warning.thirty: You have thirty seconds left.
  warning.ten: You have ten seconds left.
  vote.count: One. Two. Three. Vote now!

  # One Night
  opening.welcome: Welcome to the village. Werewolves may be hiding among you, and you have one night to find them.
  opening.deck: The roles in this game are {roles}.
  opening.house: Your host will explain any house roles.
  opening.center: Some of the cards are in the center, so not every role is at the table.
  opening.goal: The village wins by voting out a werewolf. The werewolves win if they all survive the vote.
  alpha-wolf.goal: The Alpha Wolf brings an extra werewolf card, which lies apart as the fourth center card.
  minion.goal: The Minion is not a werewolf, but wins when the werewolves do.
  squire.goal: The Squire is not a werewolf, but wins when the werewolves do.
  tanner.goal: The Tanner is on nobody's side, and wins only by dying.
  apprentice-tanner.goal: The Apprentice Tanner wins if the Tanner dies. If no player is the Tanner, the apprentice must die instead.
  opening.look: Look at your card in secret, and remember it. Then lay it face down, where everyone can reach it.
  opening.calls: When I call the role that you were dealt, act quietly, and leave the table as tidy as you found it. If I never call it, just keep your eyes shut.
  nightfall: Darkness is falling. Everyone, close your eyes.

  copycat.explain: Look at one center card. That is your role from now on, so act when I call it.
  copycat.copied: If you copied the Copycat, do nothing more tonight. You become whatever the Copycat became.
  sentinel.explain: You may put the shield on another player's card.
  sentinel.copied: The Sentinel may shield another player's card.
  shield.rule: Everyone, remember that a shielded card must be left alone all night, even by its owner.
  shield.reminder: But if the shield is on your own card, do nothing.
  doppelganger.explain: Look at another player's card. That is your role now.
  doppelganger.act-now: Act now if you copied {roles}.
  doppelganger.done: Apart from that, keep your eyes shut until morning.
  doppelganger.later: Apart from that, wake only when I call the Doppelganger.
  werewolf.join: If you copied any kind of werewolf, wake up with the werewolves.
  werewolf.kin: That includes {roles}.
  werewolf.explain: "{You are the only werewolf awake tonight.|Look around, and see who else is in your pack.}"
  werewolf.lone: If you are the only werewolf, you may look at one center card.
  werewolf.lone-awake: If you are alone and see no thumb, you may look at one center card.
  dream-wolf.copied: But if you copied the Dream Wolf, stay asleep, and only show your thumb when asked.
  alpha-wolf.explain: Without looking, swap the fourth center card with the card of a player outside your pack.
  alpha-wolf.copied: The Alpha Wolf swaps the fourth center card with the card of a player who is not a werewolf, without looking.
  mystic-wolf.explain: You may look at one other player's card.
  mystic-wolf.copied: The Mystic Wolf may look at one other player's card.
  minion.explain: Any thumb that you see belongs to a werewolf. Remember who they are.
  apprentice-tanner.explain: If you see a thumb, that player is the Tanner.
  mason.explain: "{You have no partner tonight.|Look for each other. If you are alone, the other Mason card is in the center.}"
  thing.explain: You may reach over and tap one of your neighbors on the shoulder.
  thing.copied: The Thing may tap a neighbor on the shoulder.
  seer.explain: You may see one other player's card, or else two cards from the center.
  seer.copied: The Seer may look at one other player's card, or at two center cards.
  apprentice-seer.explain: You may look at one card in the center.
  apprentice-seer.copied: The Apprentice Seer may look at one center card.
  paranormal-investigator.explain: You may look at two other players' cards, one at a time. If you find a werewolf or the Tanner, stop. You have become one too.
  paranormal-investigator.unseen: Even then, do nothing when I speak to the werewolves later.
  paranormal-investigator.copied: The Paranormal Investigator may look at two players' cards, but stops at a werewolf or Tanner, and becomes one.
  robber.explain: You may trade cards with another player. If you do, look at the card that you took.
  robber.copied: The Robber may swap cards with another player, and then looks at the new card.
  witch.explain: You may look at one center card. If you do, you must swap it with any player's card, even your own.
  witch.copied: The Witch may look at a center card, and must then swap it with any player's card.
  troublemaker.explain: You may swap the cards of two other players. Do not look at them.
  troublemaker.copied: The Troublemaker may swap two other players' cards, without looking.
  village-idiot.explain: You may move all the other players' cards one seat to the left, or one seat to the right. Your own card stays.
  village-idiot.copied: The Village Idiot may move all the other players' cards one seat around the table.
  aura-seer.explain: Each thumb belongs to a player who has been busy tonight.
  drunk.explain: You must trade your card for one in the center. Do not look at it.
  drunk.copied: The Drunk must trade cards with the center, without looking.
  insomniac.explain: Look at your own card, and see whether it has changed.
  squire.explain: Any thumb that you see belongs to a werewolf. You may look at their cards.
  beholder.explain: You may look at the card of anyone who is showing a thumb.
  revealer.explain: You may turn another player's card face up. If it is a werewolf or the Tanner, turn it back down.
  curator.explain: You may take an artifact, without looking, and put it face down on any player's card that has none.

  nudge: Everyone, keep your eyes shut. Give your card a little nudge, and anything that lies beside it. And you, host, nudge everything in the middle of the table.
  dawn.wake: The sun is up. Everyone, open your eyes.
  dawn.warning: Your card may have changed in the night, but do not look at it. The card in front of you now decides your team.
  dawn.revealed: If a card is face up, leave it that way.
  dawn.artifact: If there is an artifact on your card, look at the artifact in secret.
  dawn.artifact-explain: The claw makes you a werewolf, and the brand is for a villager. The cudgel makes you a Tanner, who wins only by dying. If you have the mask, do not speak. If you have the shroud, face away. The void does nothing.
  hunter.vote: When you vote, remember the Hunter. If the Hunter dies, so does the player that the Hunter points at.
  bodyguard.vote: In the vote, the Bodyguard points to protect. That player cannot die.
  cursed.vote: Take care with the Cursed, who turns into a werewolf if a werewolf points at them in the vote.
  prince.vote: Pointing at the Prince is a wasted vote, because the Prince cannot die.
  discussion.explain: Try to find the werewolves. You may say anything, true or not.
  vote.call: Time is up. On the count of three, point at one other player.
  outcome.reveal: Keep pointing, and turn your cards face up.
  copycat.change: Whoever holds the Copycat card counts as the role that it copied, or as a villager if it never did.
  doppelganger.change: Whoever holds the Doppelganger card counts as the role that it copied, or as a villager if it never did.
  paranormal-investigator.change: If the Paranormal Investigator found a werewolf or the Tanner, the Investigator's card now counts as one too.
  outcome.artifacts: Show any artifact too. The claw, the brand and the cudgel replace the role on the card. The void, the mask and the shroud change nothing.
  outcome.deaths: Whoever has the most votes dies. If there is a tie, they all die. If nobody has more than one vote, nobody dies.
  outcome.winners: If a werewolf died, the village wins. If every werewolf survived, the werewolves win.
  outcome.no-werewolf: If no player is a werewolf, the village wins only if nobody died.
  outcome.helper-survives: If none of you is a werewolf, {the_role} wins by staying alive.
  outcome.helper-another-dies: If none of you is a werewolf, {the_role} wins if someone else dies.
  tanner.power: But if the Tanner died, the Tanner wins, and the werewolves and their helpers lose.
  apprentice-tanner.power: The Apprentice Tanner wins if the Tanner died. With no Tanner at the table, the apprentice wins by dying instead, and then the werewolves lose.
  hunter.power: If the Hunter died, so does the player that the Hunter is pointing at.
  bodyguard.power: The player that the Bodyguard is pointing at cannot die, so leave out any votes for that player.
  cursed.power: If a werewolf is pointing at the Cursed, the Cursed is a werewolf too.
  prince.power: The Prince cannot die, so leave out any votes for the Prince.

  verdict.dead: "{One of you has died, and it is|The dead are} {players}."
  verdict.nobody-died: Nobody has died.
  verdict.village: A werewolf is dead, so the village wins.
  verdict.village-at-peace: None of you is a werewolf, and you spared everyone, so the village wins.
  verdict.werewolves: Every werewolf survived, so the werewolves win.
  verdict.tanner: The Tanner wanted to die, and so the Tanner wins.
  verdict.apprentice: The Apprentice Tanner wins.
  verdict.helper: None of you is a werewolf, and yet their side has a winner.
  verdict.nobody-won: This time, nobody wins.
  verdict.winners: "{The winner is|The winners are} {players}."

  # One Night: Vampire, Alien, Super Villains and the later bonus roles
  # A key that begins with vampires, aliens or villains is for a deck with that kind of creature alone, and one that
  # begins with mixed is for any other deck that the line without it would not suit.
  vampires.opening.welcome: Welcome to the village below the old castle. Vampires may be hiding among you, and you have one night to find them.
  aliens.opening.welcome: Welcome to the village, where something has fallen from the sky. Aliens may be hiding among you, and you have one night to find them.
  villains.opening.welcome: Welcome to the city, heroes. Super villains may be hiding among you, and you have one night to unmask them.
  mixed.opening.welcome: Welcome to the village. More than one kind of enemy may be hiding among you, and you have one night to find them.
  vampires.opening.goal: The vampires are the enemy. The village wins by voting one of them out. The vampires win if they all survive the vote.
  aliens.opening.goal: The aliens are the enemy. The village wins by voting one of them out. The aliens win if they all survive the vote.
  villains.opening.goal: The heroes are the city's team. The city wins by voting out a villain. The villains win if they all survive the vote.
  mixed.opening.goal: The village wins by voting out an enemy. Each kind of enemy is a team of its own, and wins if all of that kind survive the vote.
  opening.epic: If three or more of those teams have a player, it is an epic battle. Then second place in the vote can die too. The village must kill two kinds of enemy, and each enemy needs the death of another kind.
  opening.marks: Each of you also has a mark, face down beside your card. The spare marks lie face down in the middle, each in its own place. To give a mark, exchange it. Put the old one where the new one lay, face down and without looking, so that the spares always look the same.
  opening.seats: The seats are numbered clockwise, from one. Make sure that you know your number.
  opening.rivals: If Groob and Zerb are both at the table, they are rivals. Each wins only by surviving while the other dies.
  renfield.goal: Renfield is not a vampire, but wins when the vampires do.
  assassin.goal: The Assassin marks a player, and wins only if the holder of that mark dies.
  apprentice-assassin.goal: The Apprentice Assassin wins if the Assassin dies. With no Assassin at the table, she takes over the job.
  temptress.goal: The Temptress brings an extra Henchman card, which lies apart, in the reserve.
  intern.goal: The Intern wins if the Mad Scientist dies. If no player is the Mad Scientist, the Intern must die instead.
  mad-scientist.goal: The Mad Scientist is on nobody's side, and wins only by dying.
  synthetic.goal: The Synthetic wakes with the aliens, but is not one of them, and wins only by dying.
  nostradamus.goal: Nostradamus chooses a team in the night, and wins with it, but only if he survives.
  family-man.goal: The Family Man wins if he and the neighbors in his family all survive.
  blob.goal: The Blob wins if it and the neighbors who are part of it all survive.
  mortician.goal: The Mortician wins if one of his two neighbors dies.

  any.listen: Now {the_role}. Keep your eyes shut, and listen.
  any.join-listening: If you copied {the_role}, stay asleep, and listen when that role is called.
  hands.down: Put your hands down now.
  answer.how: Answer on my screen, with a key or a tap. Leave the device where it is.
  answer.unlock: Everyone, close your eyes. My screen is locked. If this device is yours, open your eyes, unlock it, and put it back.
  answer.unlocked: Thank you. Close your eyes again.
  oracle.look: Tonight, you may look at one center card.
  oracle.swap: Tonight, you may trade your card for one in the center. Do not look at it.
  oracle.neighbor: Tonight, you may look at the card of one of your two neighbors.
  oracle.two-center: Tonight, you may look at two center cards.
  oracle.report: Tonight, you may look at one center card.
  oracle.ask: Here is your question. Was that card an enemy? You may tell the truth, or not.
  oracle.parity: Here is your question. Is the number of your seat odd, or even?
  oracle.join-werewolves: Here is your question. Will you help the werewolves, and win only with them?
  oracle.join-vampires: Here is your question. Will you help the vampires, and win only with them?
  oracle.join-aliens: Here is your question. Will you help the aliens, and win only with them?
  oracle.join-villains: Here is your question. Will you help the villains, and win only with them?
  oracle.said-odd: Listen, everyone. The Oracle says that her seat has an odd number.
  oracle.said-even: Listen, everyone. The Oracle says that her seat has an even number.
  oracle.said-enemy: Listen, everyone. The Oracle says that she saw an enemy in the center.
  oracle.said-harmless: Listen, everyone. The Oracle says that the card she saw was harmless.
  oracle.said-no: Listen, everyone. The Oracle stays with the village.
  oracle.joined-werewolves: Listen, everyone. The Oracle has sided with the werewolves.
  oracle.joined-vampires: Listen, everyone. The Oracle has sided with the vampires.
  oracle.joined-aliens: Listen, everyone. The Oracle has sided with the aliens.
  oracle.joined-villains: Listen, everyone. The Oracle has sided with the villains.
  oracle.copied: If you copied the Oracle, do nothing more tonight. You are on the Oracle's team.
  oracle.too-late: But if you see the Oracle, do nothing more. You are with the village, whatever she said.
  mirror-man.explain: Look at one center card. That is your role from now on, so act when I call it.
  copycat.too-late: But if you see the Copycat, you are just a villager.
  mirror-man.copied: If you copied Mirror Man, do nothing more tonight. You become whatever he became.

  vampire.join: If you copied any kind of vampire, wake up with the vampires.
  vampire.kin: That includes {roles}.
  vampire.explain: "{You must bite one other player, by giving them the Mark of the Vampire.|Look for each other. Then agree on one sleeping player to bite, and give them the Mark of the Vampire.} The old mark goes where the new one lay."
  count.explain: You must give the Mark of Fear to one player. Do not choose a vampire, or the player that they have just bitten. The old mark goes where the new one lay.
  renfield.sign: "{And you, Vampire|And you, Vampires}, keep your eyes shut, and point at the player who was bitten."
  renfield.explain: Anyone who is pointing is a vampire. Now replace your own mark with the Mark of the Bat. The old mark goes where the new one lay.
  diseased.explain: You must give the Mark of Disease to one of your two neighbors. The old mark goes where the new one lay.
  diseased.copied: The Diseased must give the Mark of Disease to a neighbor.
  cupid.explain: You may give the Mark of Love to one or two players. You may be one of them. Each old mark goes where the new one lay.
  cupid.copied: Cupid may give the Mark of Love to one or two players.
  instigator.explain: You may give the Mark of the Traitor to any player, even yourself. The old mark goes where the new one lay.
  instigator.copied: The Instigator may give the Mark of the Traitor to any player.
  priest.explain: Replace your own mark with a Mark of Clarity. You may give one to another player too. Each old mark goes where the new one lay.
  assassin.explain: You must give the Mark of the Assassin to one player. The old mark goes where the new one lay.
  apprentice-assassin.greet: And you, Assassin, open your eyes again.
  apprentice-assassin.explain: Apprentice, if you see no Assassin, you must give the Mark of the Assassin to one player. The old mark goes where the new one lay.
  apprentice-assassin.part: And you, Assassin, close your eyes.
  gathering.marks-wake: Now everyone. Open your eyes, and look at your own mark in secret.
  gathering.marks-sleep: Put your mark back, face down. Everyone, close your eyes.
  mark.clarity-means: The Mark of Clarity does nothing.
  mark.vampire-means: The Mark of the Vampire makes you a vampire, but you still act as your own role tonight.
  mark.fear-means: If you have the Mark of Fear, stay asleep when your role is called.
  mark.fear-signs: Only show a thumb or a fist if I ask for it.
  dream-wolf.afraid: But if the Dream Wolf has that mark, no thumb is shown when the werewolves wake.
  mark.bat-means: The Mark of the Bat does nothing.
  mark.disease-means: With the Mark of Disease, anyone who votes for you loses.
  mark.love-means: With the Mark of Love, you die if another lover does.
  mark.traitor-means: With the Mark of the Traitor, you win only if someone else on your team dies.
  mark.assassin-means: With the Mark of the Assassin, your death is what the Assassin wants.
  gathering.lovers-wake: Now the lovers. If you have the Mark of Love, open your eyes, and look for each other.
  gathering.lovers-sleep: Good night to the lovers. Close your eyes.
  doppelganger.marks: You still wake up to look at your mark, with everyone else.
  doppelganger.spares: If you give a mark by yourself tonight, take it from the spares that lie apart for you, and put the old mark in its place.

  alien.join: If you copied any kind of alien, even a synthetic one, wake up with the aliens.
  alien.kin: That includes {roles}.
  alien.explain: "{You are the only alien awake tonight.|Look around, and see who else has landed.}"
  alien.tap-fist: "{Now, Alien, if that fist is right next to you, tap it.|Now, Aliens, if that fist is right next to one of you, tap it.}"
  alien.stare: Tonight, just watch, and touch nothing.
  alien.look-player: "{Tonight, you may look at one other player's card.|Tonight, each of you may look at one other player's card.}"
  alien.look-center: "{Tonight, you may look at one center card.|Tonight, each of you may look at one center card.}"
  alien.look-neighbor: Tonight, {you|each of you} may look at the card of one of your two neighbors.
  alien.look-odd: Tonight, {you|each of you} may look at the card of one other player whose seat has an odd number.
  alien.look-even: Tonight, {you|each of you} may look at the card of one other player whose seat has an even number.
  alien.tap: Tonight, {you|each of you} may reach over and tap one of your neighbors on the shoulder.
  alien.pass-clockwise: Tonight, if you are not alone, pass your card to the next alien on your left. Do not look at the card that you get.
  alien.pass-counterclockwise: Tonight, if you are not alone, pass your card to the next alien on your right. Do not look at the card that you get.
  alien.convert: Everyone else, keep your eyes shut and hold out a fist. {The Alien may tap one fist.|Together, the aliens may tap one fist.} That player is an alien from now on, but stays asleep.
  cow.fist: And you, Cow, keep your eyes shut and hold out a fist.
  cow.copied: If you copied the Cow, hold out a fist when the Cow does.
  groob.join: If you copied Groob or Zerb, wake up when those two are called as well.
  groob-and-zerb.wake: Now Groob and Zerb open their eyes, if they are here.  # a vowel after each name lets its last sound be heard
  groob-and-zerb.sleep: Good night to you both. Close your eyes.
  groob.explain: Look for each other. If you are both here, you are rivals.
  body-snatcher.explain: You must trade cards with a player who did not wake with you, and was not made an alien. Look at the card that you took. Both of those cards are aliens now.

  henchman.join: If you copied any of the villains, wake up with the villains.
  villain.wake: Now the {villain|villains}. Open your eyes.
  villain.sleep: Good night to the {villain|villains}. Close your eyes.
  henchman.kin: That includes {roles}.
  henchman.explain: "{You are the only villain awake tonight.|Look around, and see who else is in on the plot.}"
  henchman.tap-fist: "{Now, villain, if that fist is right next to you, tap it.|Now, villains, if that fist is right next to one of you, tap it.}"
  evilometer.fist: And you, Evilometer, keep your eyes shut and hold out a fist.
  evilometer.copied: If you copied the Evilometer, hold out a fist when the Evilometer does.
  temptress.explain: Without looking, swap the card in the reserve with the card of a player who is not a villain.
  temptress.copied: The Temptress swaps the card in the reserve with a non-villain's, without looking.
  dr-peeker.explain: You may look at one other player's card.
  dr-peeker.copied: Dr. Peeker may look at one other player's card.
  rapscallion.explain: You may look at one card in the center.
  rapscallion.copied: The Rapscallion may look at one center card.

  leader.rivals: And you, Groob and Zerb, also point at each other, if you met tonight.
  leader.explain: Each thumb that you see belongs to a player who woke as an alien.
  intern.explain: If you see a thumb, that player is the Mad Scientist.
  annoying-lad.explain: You must reach over and tap one of your neighbors on the shoulder.
  annoying-lad.copied: The Annoying Lad must tap a neighbor on the shoulder.
  mixed.paranormal-investigator.explain: You may look at two other players' cards, one at a time. If you find an enemy or the Tanner, stop. You have become one too.
  mixed.paranormal-investigator.copied: The Paranormal Investigator may look at two players' cards, but stops at an enemy or a Tanner, and becomes one.
  marksman.explain: You may look at one other player's card, and at the mark of a different player.
  nostradamus.explain: You may look at up to three other players' cards.
  nostradamus.ask: On which team is the last card that you saw? That will be your team. If you have none to name, choose the village.
  nostradamus.joined-village: Listen, everyone. Nostradamus has sided with the village.
  nostradamus.joined-werewolves: Listen, everyone. Nostradamus has sided with the werewolves.
  nostradamus.joined-vampires: Listen, everyone. Nostradamus has sided with the vampires.
  nostradamus.joined-aliens: Listen, everyone. Nostradamus has sided with the aliens.
  nostradamus.joined-villains: Listen, everyone. Nostradamus has sided with the villains.
  nostradamus.joined-tanner: Listen, everyone. Nostradamus has sided with the Tanner.
  nostradamus.joined-blob: Listen, everyone. Nostradamus has sided with the Blob.
  nostradamus.joined-family-man: Listen, everyone. Nostradamus has sided with the Family Man.
  nostradamus.joined-mortician: Listen, everyone. Nostradamus has sided with the Mortician.
  nostradamus.copy-joined-village: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the village.
  nostradamus.copy-joined-werewolves: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the werewolves.
  nostradamus.copy-joined-vampires: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the vampires.
  nostradamus.copy-joined-aliens: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the aliens.
  nostradamus.copy-joined-villains: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the villains.
  nostradamus.copy-joined-tanner: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the Tanner.
  nostradamus.copy-joined-blob: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the Blob.
  nostradamus.copy-joined-family-man: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the Family Man.
  nostradamus.copy-joined-mortician: Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the Mortician.
  nostradamus.told-village: Whatever you saw, you join the village.
  nostradamus.told-werewolves: Whatever you saw, you join the werewolves.
  nostradamus.told-vampires: Whatever you saw, you join the vampires.
  nostradamus.told-aliens: Whatever you saw, you join the aliens.
  nostradamus.told-villains: Whatever you saw, you join the villains.
  nostradamus.told-tanner: Whatever you saw, you join the Tanner.
  nostradamus.told-blob: Whatever you saw, you join the Blob.
  nostradamus.told-family-man: Whatever you saw, you join the Family Man.
  nostradamus.told-mortician: Whatever you saw, you join the Mortician.
  psychic.neighbor: Tonight, you may look at the card of one of your two neighbors.
  psychic.odd: Tonight, you may look at the card of one other player whose seat has an odd number.
  psychic.even: Tonight, you may look at the card of one other player whose seat has an even number.
  psychic.center: Tonight, you may look at one center card.
  psychic.two-center: Tonight, you may look at two center cards.
  psychic.player: Tonight, you may look at one other player's card.
  psychic.neighbors: Tonight, you may look at the cards of both of your neighbors.
  psychic.one-of-each: Tonight, you may look at one other player's card, and at one center card.
  detector.explain: You may see one other player's card, or else two cards from the center.
  detector.copied: The Detector may look at one other player's card, or at two center cards.
  pickpocket.explain: You may swap marks with another player. If you do, look at the mark that you took.
  role-retriever.explain: You may trade cards with another player. If you do, look at the card that you took.
  role-retriever.copied: The Role Retriever may swap cards with another player, and then looks at the new card.
  voodoo-lou.explain: You may look at one center card. If you do, you must swap it with any player's card, even your own.
  voodoo-lou.copied: Voodoo Lou may look at a center card, and must then swap it with any player's card.
  gremlin.explain: You may swap the cards of any two players, or swap their marks instead. You may be one of the two. Do not look.
  rascal.others: Tonight, you may swap the cards of two other players. Do not look at them.
  rascal.neighbors: Tonight, you may swap the cards of your two neighbors. Do not look at them.
  rascal.rob: Tonight, you may trade cards with another player. Do not look at the card that you took.
  rascal.give: Tonight, you may swap a center card with another player's card. Do not look at them.
  rascal.odd: Tonight, you may swap the cards of two other players whose seats have odd numbers. Do not look at them.
  rascal.even: Tonight, you may swap the cards of two other players whose seats have even numbers. Do not look at them.
  rascal.center: Tonight, you may trade your card for one in the center. Do not look at it.
  rascal.steal: Tonight, you may trade cards with another player. If you do, look at the card that you took.
  rascal.shift: Tonight, you may move all the other players' cards one seat to the left, or one seat to the right. Your own card stays.
  switcheroo.explain: You may swap the cards of two other players. Do not look at them.
  switcheroo.copied: Switcheroo may swap two other players' cards, without looking.
  self-awareness-girl.explain: Look at your own card, and see whether it has changed.
  family-man.each-1: Your family is the one player on each side of you.
  family-man.each-2: Your family is the two players on each side of you.
  family-man.each-3: Your family is the three players on each side of you.
  family-man.explain: Keep them alive, and yourself too.
  mixed.revealer.explain: You may turn another player's card face up. If it is an enemy or the Tanner, turn it back down.
  exposer.1: Tonight, you may turn one center card face up.
  exposer.2: Tonight, you may turn exactly two center cards face up, or none.
  exposer.3: Tonight, you may turn exactly three center cards face up, or none.
  exposer.up-to-2: Tonight, you may turn one or two center cards face up.
  exposer.look-first: Tonight, you may look at one center card. Then you may turn any one center card face up.
  flipper.explain: You may turn another player's card face up. Leave it up only if it is on the village team.
  innocent-bystander.shy: The Innocent Bystander goes back down too.
  thumbs.looked: Everyone else, keep your eyes shut. If you have looked at a card tonight, hold up a thumb.
  thumbs.moved: Everyone else, keep your eyes shut. If you have moved a card tonight, hold up a thumb.
  thumbs.slept: Everyone else, keep your eyes shut. If your role has not woken you tonight, hold up a thumb.
  thumbs.center: Everyone else, keep your eyes shut. If you have looked at or moved a center card tonight, hold up a thumb.
  empath.explain: Remember whose thumbs you see.
  blob.alone: Tonight, no other player is part of you.
  blob.left-1: The next player on your left is part of you.
  blob.left-2: The next two players on your left are part of you.
  blob.left-3: The next three players on your left are part of you.
  blob.left-4: The next four players on your left are part of you.
  blob.right-1: The next player on your right is part of you.
  blob.right-2: The next two players on your right are part of you.
  blob.right-3: The next three players on your right are part of you.
  blob.right-4: The next four players on your right are part of you.
  blob.explain: Keep every part of you alive.
  mortician.none: Tonight, you may not look at any card.
  mortician.one: Tonight, you may look at the card of one of your two neighbors.
  mortician.both: Tonight, you may look at the cards of both of your neighbors.
  mortician.own: Tonight, look at your own card, and see whether it has changed.
  mortician.center: Tonight, you may look at one center card.
  gathering.ripple-wake: There is a ripple in the night. Everyone, keep your eyes shut, and listen.
  gathering.ripple-sleep: The ripple has passed. Close your eyes.
  ripple.hurry: In the morning, you will have no more than one minute to talk.
  ripple.silent: One of you may not speak until the vote is over. Not a word, {players}.
  ripple.turn-away: One of you must face away from the table until the vote. I choose {players}.
  ripple.own-card: One of you may wake up now, and look at their own card. I choose {players}.
  ripple.both-hands: One of you votes with both hands, and that vote counts twice. The honor goes to {players}.
  ripple.meddle: One of you may wake up now, and swap the cards of two other players, without looking. I choose {players}.
  ripple.whisper: One of you may only whisper until the vote is over. I choose {players}.
  ripple.yes-or-no: One of you may say only yes or no until the vote is over. I choose {players}.
  ripple.center-card: One of you may wake up now, and look at one center card. I choose {players}.
  ripple.neighbors: One of you may wake up now, and swap the cards of their two neighbors, without looking. I choose {players}.

  dawn.marks: Your mark counts too, and it may have changed as well. Leave it face down.
  dawn.converted: But if you were made an alien in the night, you stay one, whatever your card.
  artifact.claw-means: The claw makes you a werewolf.
  artifact.brand-means: The brand makes you a villager.
  artifact.cudgel-means: The cudgel makes you a Tanner, who wins only by dying.
  artifact.void-means: The void does nothing.
  artifact.mask-means: With the mask, do not speak.
  artifact.shroud-means: With the shroud, face away.
  artifact.bow-means: The bow makes you a Hunter. If you die, so does the player that you point at.
  artifact.cloak-means: The cloak makes you a Prince, who cannot be voted out.
  artifact.sword-means: The sword makes you a Bodyguard. The player that you point at cannot be voted out.
  artifact.mist-means: The mist makes you a vampire.
  artifact.dagger-means: The dagger makes you a traitor, who wins only if someone else on your team dies.
  artifact.alien-artifact-means: The alien artifact makes you an alien.
  diseased.vote: Take care whom you point at. If it is the Diseased, or a player with the Mark of Disease, you lose.
  leader.vote: If every alien points at the Leader, they capture him, and win.
  master.vote: Remember the Master, who cannot die if another vampire points at him.
  mixed.cursed.vote: Take care with the Cursed, who turns into a werewolf or a vampire if one of them points at the Cursed in the vote.
  ricochet-rhino.vote: Votes bounce off the Ricochet Rhino. If he is voted out, the player that he points at dies instead.
  windy-wendy.vote: Take care with Windy Wendy, who turns into a villain if a villain points at her in the vote.
  defender-er.vote: When you vote, remember the Defender-er. She points to protect, and the player she picks cannot die.
  sponge.vote: Pointing at the Sponge is a wasted vote, because the Sponge cannot die.
  vampires.discussion.explain: Try to find the vampires. You may say anything, true or not.
  aliens.discussion.explain: Try to find the aliens. You may say anything, true or not.
  villains.discussion.explain: The city is counting on its heroes. Try to find the villains. You may say anything, true or not.
  mixed.discussion.explain: Try to find your enemies. You may say anything, true or not.

  mirror-man.change: Whoever holds the Mirror Man card counts as the role that it copied, or as a villager if it never did.
  mixed.paranormal-investigator.change: If the Paranormal Investigator found an enemy or the Tanner, the Investigator's card now counts as one too.
  body-snatcher.change: Whoever holds the card that the Body Snatcher took is an alien.
  outcome.converted: A player whom the aliens converted is an alien, whatever their card. If that is you, say so now.
  outcome.marks: Turn your marks face up too.
  outcome.bitten: Whoever has the Mark of the Vampire is a vampire, whatever their card.
  outcome.keeps-power: A player who changed sides like this still has their card's power in the vote.
  outcome.any-artifacts: Show any artifact too. One that makes you another role overrules everything else.
  mixed.cursed.power: If a werewolf is pointing at the Cursed, the Cursed is a werewolf too. If not, but a vampire is, the Cursed is a vampire.
  windy-wendy.power: If a villain is pointing at the hero Windy Wendy, she is a villain too.
  master.power: If another vampire is pointing at the Master, he cannot die, so leave out any votes for him.
  defender-er.power: Remember the Defender-er. The player that she is pointing at cannot die, so leave out any votes for that player.
  sponge.power: The Sponge cannot die, so leave out any votes for the Sponge.
  outcome.epic-deaths: Now count the teams at the table, which are the village and each kind of enemy. With three or more, it is an epic battle. Then, if only one player was voted out, whoever has the next most votes dies too.
  ricochet-rhino.power: If the Ricochet Rhino was voted out, he lives, and the player that he is pointing at dies instead.
  outcome.love: If a player with the Mark of Love died, so does everyone else who has that mark.
  vampires.outcome.winners: If a vampire died, the village wins. If every vampire survived, the vampires win.
  aliens.outcome.winners: If an alien died, the village wins. If every alien survived, the aliens win.
  villains.outcome.winners: If a villain died, the city wins. If every villain survived, the villains win.
  mixed.outcome.winners: If an enemy died, the village wins. Each kind of enemy wins if all of that kind survived.
  outcome.epic-winners: But in an epic battle, the village needs enemies of two kinds to die. And each kind of enemy also needs one of another kind to die.
  vampires.outcome.no-werewolf: If no player is a vampire, the village wins only if nobody died.
  aliens.outcome.no-werewolf: If no player is an alien, the village wins only if nobody died.
  villains.outcome.no-werewolf: If no player is a villain, the city wins only if nobody died.
  mixed.outcome.no-werewolf: If no player is an enemy, the village wins only if nobody died.
  mixed.tanner.power: But if the Tanner died, the Tanner wins, and nobody on an enemy's team does.
  mixed.apprentice-tanner.power: The Apprentice Tanner wins if the Tanner died. With no Tanner at the table, the apprentice wins by dying instead, and then no enemy wins.
  oracle.power: If the Oracle took a side, whoever holds her card wins with it. With none of that kind at the table, the card is back with the village.
  renfield.power: Renfield wins with the vampires, even if he died. With no vampire at the table, he is on the village team.
  assassin.power: The Assassin wins if a player with the Mark of the Assassin died. If nobody has that mark, he is on the village team.
  apprentice-assassin.power: The Apprentice Assassin wins if the Assassin died, or with no Assassin at the table, if the marked player did. If nobody has the mark, she is on the village team.
  leader.power: If every alien, and everyone who sided with them, is pointing at the Leader, he is captured. Then the aliens win, even if one of them died, and the village loses.
  mad-scientist.power: If the Mad Scientist died, he wins, and no team does.
  intern.power: The Intern wins if the Mad Scientist died. With no Mad Scientist at the table, the Intern wins by dying instead, and then no team wins.
  synthetic.power: If the Synthetic died, the Synthetic wins, and both the aliens and the village lose.
  nostradamus.power: Whoever holds Nostradamus wins with the team that was announced, but only if they survived. If it is an enemy's team, with none of that kind at the table, they lose.
  family-man.power: Whoever holds the Family Man wins if they survived, and so did the family around their seat.
  blob.power: Whoever holds the Blob wins if they survived, and so did every part of the Blob around their seat.
  mortician.power: Whoever holds the Mortician wins if one of their two neighbors died.
  outcome.rivals: If Groob and Zerb are both at the table, they do not win with the aliens. Each wins by surviving while the other died.
  outcome.peacemaker: In that case, the Leader does not win with the village. He wins only if both of them survive.
  outcome.treason: A traitor who has a teammate wins only if a teammate died, whatever became of the team.
  diseased.power: Last of all, anyone who is pointing at the Diseased, or at a player with the Mark of Disease, loses.

  verdict.marked: "{There is a new vampire|There are new vampires} among you. The bite has turned {players}."
  verdict.recruited: "{There is a new alien|There are new aliens} among you. The aliens have won over {players}."
  verdict.guarded: A vampire pointed at the Master, so he cannot be voted out.
  verdict.counts-twice: One vote was cast with both hands, and counts twice.
  verdict.epic: Three or more teams are at the table, so this is an epic battle.
  verdict.second-place: That means that second place in the vote is out too.
  verdict.deflected: The vote bounces off the Ricochet Rhino, and hits the player that he points at.
  verdict.love: One lover has died, and the Mark of Love takes the rest.
  vampires.verdict.village: A vampire is dead, so the village wins.
  aliens.verdict.village: An alien is dead, so the village wins.
  villains.verdict.village: The heroes have brought down a villain, so the city wins.
  mixed.verdict.village: Enemies of two kinds are dead, so the village wins.
  vampires.verdict.village-at-peace: There is no vampire among you, and you spared everyone, so the village wins.
  aliens.verdict.village-at-peace: There is no alien among you, and you spared everyone, so the village wins.
  villains.verdict.village-at-peace: There is no villain among you, and you spared everyone, so the city wins.
  mixed.verdict.village-at-peace: There is no enemy among you, and you spared everyone, so the village wins.
  verdict.vampires: Every vampire survived, so the vampires win.
  verdict.aliens: Every alien survived, so the aliens win.
  verdict.villains: Every villain survived, so the villains win.
  verdict.captured: The aliens all pointed at the Leader and captured him, so the aliens win.
  verdict.assassin: The marked player is dead, so the Assassin wins.
  verdict.apprentice-assassin: The Apprentice Assassin got the death that she wanted, and wins.
  verdict.groob: Groob has outlived Zerb, so Groob wins.
  verdict.zerb: Zerb has outlived Groob, so Zerb wins.
  verdict.leader: Groob and Zerb both survived, so the Leader wins.
  verdict.synthetic: The Synthetic wanted to die, and so wins, while the aliens and the village lose.
  verdict.mad-scientist: The Mad Scientist wanted to die, and so wins, while every team loses.
  verdict.intern: The Intern wins.
  verdict.blob: Every part of the Blob survived, so the Blob wins.
  verdict.family-man: The whole family survived, so the Family Man wins.
  verdict.mortician: A neighbor of the Mortician is dead, so the Mortician wins.
  verdict.not-alive: But Nostradamus had to survive, and so he loses.
  verdict.treason-won: A teammate has died, so treason pays off for {players}.
  verdict.treason-lost: No teammate has died, so treason ends in defeat for {players}.
  verdict.infected: Whoever pointed at the disease has caught it, so there is no victory for {players}.

  # The lesson on what is new. It also says lines from above, such as seer.copied, tanner.goal and hunter.vote.
  lesson.new: Before we begin, here is what is new.
  lesson.cards-move: Cards may move in the night. The card that you hold in the morning decides your team.
  lesson.village: Here is who wins with the village.
  lesson.werewolves: Here is who counts as a werewolf. The werewolves wake up together, and win if they all survive the vote.
  lesson.vampires: Here is who counts as a vampire. The vampires wake up together, and give their mark to one player. They win if they all survive the vote.
  lesson.aliens: Here is who counts as an alien. The aliens wake up together, and I tell them what to do. They win if they all survive the vote.
  lesson.villains: Here is who counts as a villain. The villains wake up together, and win if they all survive the vote.
  lesson.others: Here is who wins in a different way.
  lesson.house: "Your host will explain this house role: {roles}."
  lesson.house-alike: One of your house roles plays in the same way.
  oracle.lesson: The Oracle gets a new task or question each night. If she agrees to help an enemy, she wins with that team instead.
  copycat.lesson: The Copycat looks at one center card, becomes that role, and wins as it does.
  mirror-man.lesson: There is Mirror Man, who looks at one center card, becomes that role, and wins as it does.
  doppelganger.lesson: The Doppelganger looks at another player's card, becomes that role, and wins as it does. I will say when she acts.
  vampire.lesson: The ordinary Vampire has no other power.
  count.lesson: The Count gives the Mark of Fear to a player who is not a vampire, and was not just bitten.
  renfield.lesson: He sees the vampires point at their victim, and takes the Mark of the Bat.
  priest.lesson: The Priest takes a Mark of Clarity, and may give one to another player. It replaces the mark that they had.
  assassin.lesson: If nobody has that mark at the end, he wins with the village instead.
  apprentice-assassin.lesson: At night, the two of them see each other.
  alien.lesson: The ordinary Alien has no other power.
  groob.lesson: One of the aliens is called Groob.
  zerb.lesson: One of the aliens is called Zerb.
  body-snatcher.lesson: The Body Snatcher trades cards with a player who is not an alien, and looks at the new card. Both of those cards are aliens now.
  henchman.lesson: The Henchman has no other power.
  werewolf.lesson: The ordinary Werewolf has no other power.
  minion.lesson: The Minion sees who they are, but stays hidden from them.
  apprentice-tanner.lesson: At night, the apprentice sees who the Tanner is.
  leader.lesson: The Leader sees who the aliens are.
  intern.lesson: At night, the Intern sees who the Mad Scientist is.
  mason.lesson: Each Mason wakes, and looks for the other one.
  marksman.lesson: The Marksman may look at one other player's card, and at the mark of a different player.
  nostradamus.lesson: He may look at up to three players' cards, and the last one decides his team.
  psychic.lesson: The Psychic may look at a card or two. I will say which.
  pickpocket.lesson: The Pickpocket may swap marks with another player, and then looks at the new mark.
  aura-seer.lesson: The Aura Seer learns who has looked at a card, or moved one.
  gremlin.lesson: The Gremlin may swap the cards of any two players, or else their marks, without looking.
  rascal.lesson: The Rascal may move some cards. I will say which.
  insomniac.lesson: The Insomniac wakes late, and looks at her own card again.
  self-awareness-girl.lesson: The Self-Awareness Girl wakes late, and looks at her own card again.
  squire.lesson: The Squire sees who they are, and may look at their cards.
  family-man.lesson: In the night, I will say which neighbors those are.
  beholder.lesson: The Beholder sees who the Seer and the Apprentice Seer are, and may look at their cards.
  revealer.lesson: The Revealer may turn another player's card face up. It stays up, unless it is an enemy or the Tanner.
  exposer.lesson: The Exposer may turn center cards face up. I will say how many.
  flipper.lesson: The Flipper may turn another player's card face up. It stays up only if it is on the village team.
  empath.lesson: The Empath learns who has looked at a card, who has moved one, or who has slept. I will say which.
  curator.lesson: The Curator may put an artifact on any player's card, without looking. That player looks at it in the morning.
  blob.lesson: In the night, I will say which neighbors those are.
  mortician.lesson: On some nights, I let him look at their cards.
  villager.lesson: The Villager sleeps all night, and has no power.
  dream-wolf.lesson: But the Dream Wolf stays asleep, and only shows the pack a thumb.
  cow.lesson: The Cow stays asleep, and holds out a fist. An alien who sits next to her must tap it.
  evilometer.lesson: The Evilometer stays asleep, and holds out a fist. A villain who sits next to her must tap it.
  innocent-bystander.lesson: The Innocent Bystander sleeps all night, and has no power.

  # Village
  village.welcome: Welcome to the village. Werewolves are hiding among you, and every night they will attack.
  village.goal: Each day, you may vote to execute one player. The village wins when all the werewolves are gone. The werewolves win when they are as many as the rest.
  village.goal-last: Each day, you may vote to execute one player. The village wins when all the werewolves are gone. The werewolves win when only their side is left.
  village.white-werewolf.lesson: Beware the White Werewolf, who hunts with the pack, but wins only as the last one alive.
  village.wolf-cub.lesson: One of the pack is the Wolf Cub. In the night after the Cub dies, the pack attacks two players.
  village.hunter.lesson: If the Hunter dies, the Hunter shoots one player.
  village.elder.lesson: It takes two attacks to kill the Elder.
  village.elder.lesson-changed: It takes two attacks to kill the Elder. But if you execute, poison or shoot the Elder, the village loses all its powers.
  village.tough-guy.lesson: An attack does not kill the Tough Guy at once. He dies one night later, and gets no warning.
  village.diseased.lesson: If an attack kills the Diseased, the pack falls sick. On the next night, its attack fails.
  village.village-idiot.lesson: If you vote out the Village Idiot, that player is spared once, but never votes again.
  village.prince.lesson: If you vote out the Prince, that player is spared once, and still has a vote.
  village.mayor.lesson: Before a vote, the Mayor may show that card to everyone. From then on, the Mayor's vote counts twice.
  village.mayor.lesson-majority: Before a vote, the Mayor may show that card to everyone. By your rules, it gives no second vote.
  village.scapegoat.lesson: If the first vote of a day is tied, the Scapegoat takes the blame, and is executed.
  village.scapegoat.lesson-majority: By your rules, no vote is ever tied. So the Scapegoat plays like any villager.
  village.lycan.lesson: One of you may be the Lycan, who sides with the village, but seems a werewolf to anyone who checks.
  village.tanner.lesson: If you execute the Tanner, the Tanner wins alone.
  village.apprentice-seer.lesson: Once no Fortune Teller is left, the Apprentice Seer takes over.
  village.fox.lesson: Each night, the Fox may sniff at three players who sit side by side, and learns whether any of them is a werewolf. If none is, that power is gone.
  village.bear-tamer.lesson: Each morning, a bear will growl if a werewolf sits next to the Bear Tamer. Only living players count.
  village.sorcerer.lesson: The Sorcerer helps the werewolves, but they do not know each other. Each night, she searches for the Fortune Teller.
  village.pied-piper.lesson: Each night, the Pied Piper charms up to two players. He wins alone once everyone else alive is charmed.
  village.lesson.werewolves: Here is who wins with the werewolves.
  village.lesson.sheriff: After the first night, you will elect a Sheriff, whose vote counts twice.
  village.lesson.sheriff-majority: After the first night, you will elect a Sheriff.
  village.thief.lesson: At the start, the Thief may take one of two spare cards, and then plays and wins as that role.
  village.cupid.lesson: On the first night, Cupid makes two players lovers. If one dies, so does the other. If their sides differ, they win only as the last two alive.
  village.cupid.lesson-changed: On the first night, Cupid makes two players lovers. If one dies, so does the other. If their sides differ, they win only as the last two alive. In that case, Cupid wins with them.
  village.cursed.lesson: An attack does not kill the Cursed, who becomes a werewolf instead.
  village.wild-child.lesson: On the first night, the Wild Child chooses a model. If that player dies, the child becomes a werewolf.
  village.mason.lesson: The Masons know each other.
  village.medium.lesson: After an execution, the Medium learns whether that player was a werewolf.
  village.werewolf.lesson: Each Werewolf knows the pack. At night, they choose one player to attack.
  village.werewolf.lesson-changed: Each Werewolf knows the pack. At night, they choose one player to attack. It may even be one of their own.
  village.knight.lesson: Each night, the brave Knight guards one player from the attack.
  village.witch.lesson: At night, the Witch learns who was attacked. Once in the game, she may heal that player. And once, she may poison another.
  village.witch.lesson-changed: At night, the Witch is not told who was attacked. Once in the game, she may guess, and heal one player. And once, she may poison someone.
  village.fortune-teller.lesson: Each night, the Fortune Teller learns whether one player is a werewolf.
  village.incompetent-fortune-teller.lesson: The Incompetent Fortune Teller believes that the gift is real, but is always told that a player is not a werewolf.
  village.little-girl.lesson: The Little Girl has no power, unless I invite her to peek at the pack.
  village.madman.lesson: The Madman is not a werewolf, and does not look like one. The pack does not know who it is.
  village.minion.lesson: At the start, the Minion learns who the werewolves are. They do not know the Minion, who looks like any villager.
  village.villager.lesson: The Villager has no power at night, but has a vote by day.
  village.deal-round: Pass the computer around, and look at your role in secret.
  village.deal-cards: Look at your card in secret. Then pass the computer around, and tell it which card you hold.
  village.deal-hand: Look at your card in secret, and remember it.
  village.spares-stay: Put the two spare cards out of sight. No card moves during the game, even if the Thief chooses it.
  village.deal-phones: Hold down the card on your phone to see your role, and then confirm.
  village.cards-again: Those cards do not match the deck. Check your card, and we will go around again.
  village.cards-fit: The cards match. Go around once more, to learn what your role knows.
  village.deal-again: No player holds a werewolf. Shuffle, deal again, and we will go around once more.
  village.turn: The next turn goes to {players}.
  village.dusk: The sun is setting. Pick up your phones, and get ready for the night.
  village.night-round: Darkness is falling. Pass the computer around, and make your choice in secret.
  village.night-phones: Darkness is falling. Choose a player on your phone, and confirm.
  village.again-round: The night is not over. Pass the computer around once more.
  village.again-phones: The night goes on. Hold your card, and choose again.
  village.dummy: Everyone chooses, even with no power, so that nobody stands out.
  village.how-calls: When I call your role, choose a player by typing their number. Any answer will appear on the screen.
  village.how-hand: When I call your role, choose by pointing. The moderator will nod for yes, and shake their head for no.
  village.how-moderator: When I call your role, choose by pointing. The moderator will nod for yes, and shake their head for no.
  village.night-calls: Darkness is falling. Everyone, close your eyes.
  village.show: Keep your eyes shut, and hold up a thumb if your card is {roles}.
  village.wait-for-a-tap: From now on, wake up for that name only if the moderator taps your shoulder.
  village.kin: That includes {roles}.
  village.thief.explain: You may take one of the two spare cards, and play that role from now on. If both are werewolves, you must.
  village.cupid.explain: Choose two players to be lovers. You may be one of them.
  village.tap-calls: Now quietly tap each lover on the shoulder.
  village.tap-hand: The moderator will now tap both of the lovers on the shoulder.
  village.lovers.wake: Now the lovers. If you felt a tap, open your eyes, and look for each other.
  village.lovers.explain: If one of you dies, so does the other. Never vote for each other. If your sides differ, you win only as the last two alive.
  village.lovers.sleep: Good night to the lovers. Close your eyes.
  village.cursed.change: You will now learn whether an attack has made you a werewolf. If so, wake with the pack.
  village.wild-child.explain: Choose another player as your model. If they die, you become a werewolf.
  village.wild-child.change: You will now learn whether you have become a werewolf. If so, wake with the pack.
  village.mason.meet: Look around, and remember each other.
  village.medium.explain: If someone was executed today, you will now learn whether they were a werewolf.
  village.werewolf.explain: "{Choose one player to attack.|Agree on one player to attack.}"
  village.werewolf.explain-two: "{Choose one player to attack.|Agree on one player to attack.} If the Wolf Cub has just died, choose a second player as well."
  village.werewolf.meet: "{Let the moderator see who you are.|Look around, and remember your pack.} Nobody is attacked tonight."
  village.little-girl.peek: And the Little Girl may peek, at her own risk.
  village.white-werewolf.explain: On every second night of attacks, you may also kill another werewolf.
  village.white-werewolf.idle: Tonight, you must leave the pack in peace.
  village.first-knight.wake: Now the first brave Knight. Open your eyes.
  village.second-knight.wake: Now the second brave Knight. Open your eyes.
  village.third-knight.wake: Now the third brave Knight. Open your eyes.
  village.fourth-knight.wake: Now the fourth brave Knight. Open your eyes.
  village.knight.explain: Choose one other player to guard tonight.
  village.knight.explain-self: Choose one player to guard tonight. It may be yourself, but not twice in a row.
  village.witch.explain: You will learn who was attacked. Once in the game, you may heal that player. And once, you may poison another.
  village.witch.explain-two: You will learn who was attacked. Once in the game, you may heal one victim. And once, you may poison someone else.
  village.witch.explain-blind: You are not told who was attacked. Once in the game, you may guess, and heal one player. And once, you may poison someone.
  village.fortune-teller.explain: Choose one other player, and learn whether they are a werewolf.
  village.fortune-teller.white: The moderator will point at a player who is not a werewolf.
  village.fortune-teller.drawn: The screen will show you a player who is not a werewolf.
  village.fortune-teller.explain-role: Choose one other player, and learn their role.
  village.apprentice-seer.explain: You will learn whether you are now the Fortune Teller. If so, choose one other player, and learn whether they are a werewolf.
  village.apprentice-seer.white: If you are now the Fortune Teller, the moderator will point at a player who is not a werewolf.
  village.apprentice-seer.drawn: If you are now the Fortune Teller, the screen will show you a player who is not a werewolf.
  village.apprentice-seer.explain-role: You will learn whether you are now the Fortune Teller. If so, choose one other player, and learn their role.
  village.fox.explain: If you still have your power, you may choose any player. You will learn whether that player, or either neighbor, is a werewolf.
  village.sorcerer.explain: Choose one other player, and learn whether they are the Fortune Teller.
  village.pied-piper.explain: Choose up to two other players who are not yet charmed.
  village.charmed.tap-calls: Now quietly touch the head of each player you have just charmed.
  village.charmed.tap-hand: The moderator will now touch the head of each player you have just charmed.
  village.charmed.wake: Now the charmed players. If you felt a touch on your head, tonight or before, open your eyes.
  village.charmed.explain: Look around, and see who else is charmed.
  village.charmed.sleep: Good night to the charmed players. Close your eyes.
  village.morning: The sun is up, and a new day begins.
  village.killed: There is sad news this morning. In the night, we lost {players}.
  village.killed-too: And that is not all. We have also lost {players}.
  village.revealed: That player was {roles}.
  village.grief: But someone loved them, and cannot go on alone. A broken heart has killed {players}.
  village.left: One of you has gone home, so the game goes on without {players}.
  village.hunter.shoots: But the Hunter has one last shot, and must use it. Choose your target, {players}.
  village.shot: A shot rings out, and it kills {players}.
  village.by-hand: The moderator has sad news. We have lost {players}.
  village.revived: The moderator has good news. One of the dead is alive again. Welcome back, {players}.
  village.pardoned: But the moderator steps in, and that player stays alive.
  village.all-alive: Everyone survived the night.
  village.growl: Listen, everyone. The bear is growling!
  village.no-growl: This morning, the bear is quiet.
  village.growl-hand: Now listen for the bear. The moderator will growl if a werewolf sits next to the Bear Tamer.
  village.election: The village needs a Sheriff.
  village.election-explain: The Sheriff's vote counts twice. You may choose anyone, even yourself.
  village.election-explain-majority: You may choose anyone, even yourself.
  village.elect-hands: Talk it over, and then point at your choice.
  village.elect-phones: Talk it over, and then choose on your phone.
  village.by-lot: The vote did not decide, so lots were drawn.
  village.sheriff: Please welcome your new Sheriff, {players}.
  village.heir: The Sheriff is dead, and must now pass the badge to a living player.
  village.discuss: Try to find the werewolves. The dead must stay silent.
  village.speech: The next turn to speak goes to {players}.
  village.speech-unnamed: The next player may speak now.
  village.time-is-up: Your time is up.
  village.mayor.shown: Listen, everyone. A card has been shown, and the Mayor is {players}.
  village.mayor.not-shown: Listen, everyone. Someone has claimed to be the Mayor, and that is false. The claim came from {players}.
  village.second-vote: That card gives a second vote.
  village.nominate: It is time to accuse. Name a player, or support a name that you have heard.
  village.nominate-phones: It is time to accuse. Name a player on your phone, or skip.
  village.nominate-explain: You can vote only for a player whom at least two of you have accused.
  village.no-nominees: Nobody was accused by two of you.
  village.nominee: Let us hear the defense of {players}.
  village.nominee-unnamed: The next of the accused may speak now.
  village.nominees: Today, you can vote only for {players}.
  village.vote-explain: The vote counts only if more than half of you choose someone.
  village.vote-explain-plurality: The player with the most votes is voted out, even if most of you skip.
  village.vote-explain-majority: The vote counts only if more than half of you choose the same player.
  village.tie-nobody: After a tie, you do not vote again.
  village.tie-sheriff: If you have a Sheriff, then the Sheriff settles a tie.
  village.vote: On the count of three, point at a player, or fold your arms to skip.
  village.vote-phones: It is time to vote. Choose a player on your phone, or skip.
  village.runoff: The vote is tied. Now vote again, and choose between {players}.
  village.defence: The vote is tied. Before you vote again, let us hear from {players}.
  village.runoff-now: Now vote again, and choose between {players}.
  village.defence-unnamed: The vote is tied. Those who are tied may speak in their defense.
  village.runoff-unnamed: Now vote again, and choose between those who are tied.
  village.settle: The vote is tied. The Sheriff must choose between {players}.
  village.settled: The Sheriff has decided, and the village will execute {players}.
  village.scapegoat.blamed: The vote is tied, so the Scapegoat takes the blame. The village will execute {players}.
  village.executed: The village has made its choice, and will execute {players}.
  village.village-idiot.spared: But that is the Village Idiot, who is spared, and may never vote again.
  village.prince.spared: But that is the Prince, who is spared this one time. Nobody is executed today.
  village.last-words: Let us hear the last words of the condemned.
  village.too-few: Too few of you voted for a player.
  village.too-few-plurality: All of you have skipped the vote.
  village.too-few-majority: Too few of you chose the same player.
  village.tied: The vote is tied.
  village.tied-again: The vote is tied again.
  village.spared: Nobody is executed today.
  village.village-wins: The last werewolf is dead. The village wins!
  village.werewolves-win: The werewolves are now as many as the rest. The werewolves win!
  village.werewolves-win-last: Nobody is left to stand against them. The werewolves win!
  village.tanner-wins: You have executed the Tanner, who wanted just that. The Tanner wins!
  village.white-werewolf-wins: Only one is left alive. The White Werewolf wins!
  village.pied-piper-wins: Everyone is dancing to the same tune. The Pied Piper wins!
  village.lovers-win: Only two are left, and they are in love. The lovers win!
  village.nobody-wins: Nobody is left alive, so nobody wins.
  village.eyes-open: Everyone, you may open your eyes.
  village.ended-by-hand: The moderator has ended the game.
  village.village-declared: The village wins!
  village.werewolves-declared: The werewolves win!
  village.no-winner: This time, nobody wins.

# Where a style words a line differently. A language may leave these out.
styles:
  full:
    doppelganger.act-now: If it is one of these roles, act now.
  quick:
    any.wake: Now {the_role}. Wake up.
    any.sleep: Close your eyes.
    thumbs.down: Thumbs down.
    hands.down: Hands down.
    villain.sleep: Close your eyes.
    groob-and-zerb.sleep: Close your eyes.
    gathering.marks-sleep: Put your mark back, face down. Close your eyes.
    gathering.lovers-sleep: Close your eyes.
    village.lovers.sleep: Close your eyes.
    village.charmed.sleep: Close your eyes.
    nightfall: Everyone, close your eyes.
    nudge: Eyes shut, everyone. Nudge your card, and anything beside it. Host, nudge everything in the middle.
    dawn.wake: Everyone, open your eyes.
    discussion.length: You have {time}.
    vote.call: Time is up. Get ready to point.

# Other ways to say a line, by theme. A game draws them from its seed. A language may leave these out.
wordings:
  # For every deck. These take turns with the line itself.
  any:
    nightfall:
      - The last lamp goes out. Everyone, close your eyes.
      - The moon is rising. Everyone, close your eyes.
      - It is late, and the streets are empty. Everyone, close your eyes.
      - The doors are locked, and the night begins. Everyone, close your eyes.
    dawn.wake:
      - The birds are singing. Everyone, open your eyes.
      - The night is over at last. Everyone, open your eyes.
      - The sky is turning pale. Everyone, open your eyes.
      - A new day is here. Everyone, open your eyes.
    any.wake:
      - Next, {the_role}. Open your eyes.
      - Now {the_role}. Wake up, and open your eyes.
    villain.wake:
      - Next, the {villain|villains}. Open your eyes.
      - Now the {villain|villains}. Wake up, and open your eyes.
    any.sleep:
      - Time to go back to sleep. Close your eyes.
      - That is all for now. Close your eyes.
    villain.sleep:
      - The plot is set. Close your eyes.
      - Now act innocent. Close your eyes.
    gathering.ripple-wake:
      - The clocks have stopped, and a ripple is coming. Everyone, keep your eyes shut, and listen.
      - The air is shaking, and here comes a ripple. Everyone, keep your eyes shut, and listen.
    village.night-round:
      - The moon rises over the village. Pass the computer around, and make your choice in secret.
      - A mist creeps out of the forest. Pass the computer around, and make your choice in secret.
    village.night-phones:
      - The moon rises over the village. Choose a player on your phone, and confirm.
      - A mist creeps out of the forest. Choose a player on your phone, and confirm.
    village.night-calls:
      - The moon rises over the village. Everyone, close your eyes.
      - A mist creeps out of the forest. Everyone, close your eyes.
    village.morning:
      - The rooster crows, and the village wakes up.
      - The sky turns pale, and the shutters open one by one.
    village.killed:
      - But one door stays shut. Death has come for {players}.
      - Then a cry goes up. Someone has found the body of {players}.
    village.killed-too:
      - And there is more bad news. Death has also taken {players}.
    village.all-alive:
      - There is good news this morning. Nobody has died.
      - You count your neighbors, and nobody is missing.
    village.executed:
      - The village has spoken, and the gallows are waiting for {players}.
  # The others take the place of the line. These are for a night that begins with marks.
  dusk:
    nightfall:
      - Dusk is falling, and the shadows grow long. Everyone, close your eyes.
      - It is dusk, and the bats are out. Everyone, close your eyes.
      - The sun goes down, and dusk begins. Everyone, close your eyes.
      - A cold mist comes in with the dusk. Everyone, close your eyes.
      - It is dusk, the hour when marks are given. Everyone, close your eyes.
    any.sleep:
      - That is all for now. Close your eyes.
      - Now go back into the shadows. Close your eyes.
      - Not a sound, now. Close your eyes.
    gathering.marks-sleep:
      - Put your mark back, face down. Dusk is over, and night is falling. Everyone, close your eyes.
      - Put your mark back, face down. The last light is gone, and night has come. Everyone, close your eyes.
      - Put your mark back, face down. Now the real night begins. Everyone, close your eyes.
  # These three are for a deck with that kind of creature alone.
  vampires:
    dawn.wake:
      - The sun is up, and the coffins are shut. Everyone, open your eyes.
      - Morning comes, and the bats fly home. Everyone, open your eyes.
      - It is morning, and some of you look very pale. Everyone, open your eyes.
  aliens:
    nightfall:
      - Night falls, and one of the stars is moving. Everyone, close your eyes.
      - A green light hangs over the fields. Everyone, close your eyes.
      - The radio crackles, and the lights go out. Everyone, close your eyes.
      - Something is humming above the clouds. Everyone, close your eyes.
      - A huge round shadow covers the moon. Everyone, close your eyes.
    any.sleep:
      - Good night to {the_role}. Close your eyes.
      - The signal is fading. Close your eyes.
      - That is the end of the message. Close your eyes.
    dawn.wake:
      - It is morning, and there are circles in the corn. Everyone, open your eyes.
      - The sun is up, and the strange lights are gone. Everyone, open your eyes.
      - Good morning, people of Earth. Everyone, open your eyes.
  villains:
    nightfall:
      - Night falls on the city. Everyone, close your eyes.
      - The power fails, and the whole city goes dark. Everyone, close your eyes.
      - It is late, and even heroes must sleep. Everyone, close your eyes.
      - An evil laugh rings out over the city. Everyone, close your eyes.
      - The heroes hang up their capes for the night. Everyone, close your eyes.
    any.sleep:
      - Good night to {the_role}. Close your eyes.
      - Now go back to your hideout. Close your eyes.
      - Keep your secret safe. Close your eyes.
    dawn.wake:
      - The sun rises over the city. Everyone, open your eyes.
      - It is morning, and the city needs its heroes. Everyone, open your eyes.
      - An alarm rings, and the heroes jump out of bed. Everyone, open your eyes.
    lesson.village:
      - Here is who wins with the city.
    assassin.lesson:
      - If nobody has that mark at the end, he wins with the city instead.
    flipper.lesson:
      - The Flipper may turn another player's card face up. It stays up only if it is on the city's team.
    flipper.explain:
      - You may turn another player's card face up. Leave it up only if it is on the city's team.
    mirror-man.change:
      - Whoever holds the Mirror Man card counts as the role that it copied, or as an ordinary hero if it never did.
    copycat.change:
      - Whoever holds the Copycat card counts as the role that it copied, or as an ordinary hero if it never did.
    doppelganger.change:
      - Whoever holds the Doppelganger card counts as the role that it copied, or as an ordinary hero if it never did.
    copycat.too-late:
      - But if you see the Copycat, you are just an ordinary hero.
    oracle.said-no:
      - Listen, everyone. The Oracle stays with the city.
    oracle.too-late:
      - But if you see the Oracle, do nothing more. You are with the city, whatever she said.
    oracle.power:
      - If the Oracle took a side, whoever holds her card wins with it. With none of that kind at the table, the card is back with the city.
    nostradamus.ask:
      - On which team is the last card that you saw? That will be your team. If you have none to name, choose the city.
    nostradamus.joined-village:
      - Listen, everyone. Nostradamus has sided with the city.
    nostradamus.copy-joined-village:
      - Listen, everyone. If the Doppelganger copied Nostradamus, she has sided with the city.
    nostradamus.told-village:
      - Whatever you saw, you join the city.
    assassin.power:
      - The Assassin wins if a player with the Mark of the Assassin died. If nobody has that mark, he is on the city's team.
    apprentice-assassin.power:
      - The Apprentice Assassin wins if the Assassin died, or with no Assassin at the table, if the marked player did. If nobody has the mark, she is on the city's team.
    synthetic.power:
      - If the Synthetic died, the Synthetic wins, and both the aliens and the city lose.
    verdict.synthetic:
      - The Synthetic wanted to die, and so wins, while the aliens and the city lose.
  # Village, where players answer a moderator with gestures, and the dead may watch.
  moderator:
    resume:
      - Sorry for the break. If you are still alive, close your eyes.
    village.night-calls:
      - Darkness is falling. If you are still alive, close your eyes. The dead may watch, but must keep silent and give nothing away.
      - The moon rises over the village. If you are still alive, close your eyes. The dead may watch, but must keep silent and give nothing away.
      - A mist creeps out of the forest. If you are still alive, close your eyes. The dead may watch, but must keep silent and give nothing away.
    village.thief.explain:
      - The moderator will show you the two spare cards. Point at one to play that role from now on, or shake your head to stay as you are. If both are werewolves, you must take one.
    village.cupid.explain:
      - Point at two players, who will fall in love. You may be one of them.
    village.cursed.change:
      - The moderator will nod if an attack has made you a werewolf, and shake their head if not. If you see a nod, wake with the pack.
    village.wild-child.explain:
      - Point at another player, who will be your model. If they die, you become a werewolf.
    village.wild-child.change:
      - The moderator will nod if you have become a werewolf, and shake their head if not. If you see a nod, wake with the pack.
    village.medium.explain:
      - The moderator will nod if a werewolf was executed today, and shake their head if it was someone else. A shrug means that it was nobody.
    village.werewolf.explain:
      - "{Point at one player to attack.|Agree on one player to attack, and point at them together.}"
    village.werewolf.explain-two:
      - "{Point at one player to attack.|Agree on one player to attack, and point at them together.} Then point at a second player. The moderator will nod if the Wolf Cub has just died. Only then does the second attack count."
    village.white-werewolf.explain:
      - On every second night of attacks, you may also kill another werewolf. Point at one, or shake your head.
    village.knight.explain:
      - Point at one other player to guard tonight.
    village.knight.explain-self:
      - Point at one player to guard tonight. It may be yourself, but not twice in a row.
    village.witch.explain:
      - The moderator will point at the victim, if there is one. To heal them, give a thumbs up. To poison someone else, give a thumbs down, and point at that player. To do nothing, shake your head. Each potion works only once.
    village.witch.explain-two:
      - The moderator will point at each victim, if there are any. To heal one, give a thumbs up, and point at that player. To poison someone else, give a thumbs down, and point. To do nothing, shake your head. Each potion works only once.
    village.witch.explain-blind:
      - You are not told who was attacked. To heal someone, give a thumbs up, and point at that player. To poison someone, give a thumbs down, and point. To do nothing, shake your head. Each potion works only once.
    village.fortune-teller.explain:
      - Point at one other player. The moderator will nod if they are a werewolf, and shake their head if not.
    village.fortune-teller.explain-role:
      - Point at one other player. The moderator will act out their role, or show it in writing.
    village.apprentice-seer.explain:
      - The moderator will nod if you are now the Fortune Teller. If so, point at one other player. Another nod means that they are a werewolf.
    village.apprentice-seer.explain-role:
      - The moderator will nod if you are now the Fortune Teller. If so, point at one other player, and you will be shown their role.
    village.fox.explain:
      - If you still have your power, point at any player, or shake your head to pass. The moderator will nod if that player, or either neighbor, is a werewolf.
    village.sorcerer.explain:
      - Point at one other player. The moderator will nod if they are the Fortune Teller, and shake their head if not.
    village.pied-piper.explain:
      - Point at one or two other players who are not yet charmed, or shake your head to pass.
  # Village, where the computer calls the roles, and the dead must not see its screen.
  no-moderator:
    village.night-calls:
      - Darkness is falling. Everyone, living or dead, close your eyes.
      - The moon rises over the village. Everyone, living or dead, close your eyes.
      - A mist creeps out of the forest. Everyone, living or dead, close your eyes.
  # Village, where a phone goes round in place of the computer.
  one-phone:
    village.deal-round:
      - Pass the phone around, and look at your role in secret.
    village.night-round:
      - Darkness is falling. Pass the phone around, and make your choice in secret.
      - The moon rises over the village. Pass the phone around, and make your choice in secret.
      - A mist creeps out of the forest. Pass the phone around, and make your choice in secret.
    village.again-round:
      - The night is not over. Pass the phone around once more.
  # Village, for a role that wakes to see who the werewolves are.
  helper:
    any.wake:
      - Now {the_role}. Open your eyes, and look around. Any thumb that you see belongs to a werewolf.
  # Village. The line itself names nobody, so that one recording of it is enough.
  reveal:
    village.revealed:
      - So we say goodbye to {players}, who was {roles}.
      - And so ends the story of {players}, who turns out to be {roles}.
  # Village, for the defense and the last words.
  speech:
    discussion.length:
      - You have {time}.

# What is read on a screen. A language may leave out any of it, or all.
texts:
  role.the: the {role}
  role.named: "{role.the}"
  role.the.cupid: "{role}"
  role.the.dr-peeker: "{role}"
  role.the.groob: "{role}"
  role.the.mirror-man: "{role}"
  role.the.nostradamus: "{role}"
  role.the.renfield: "{role}"
  role.the.switcheroo: "{role}"
  role.the.voodoo-lou: "{role}"
  role.the.windy-wendy: "{role}"
  role.the.zerb: "{role}"
  word.a: a {word}
  word.an: an {word}
  list.and: "{most} and {last}"
  list.or: "{most} or {last}"
  list.spaces: "{items.spaces}"
  label: "{text}:"
  list.nobody: nobody
  capital: "{text.capital}"
  lower: "{text.lower}"
  sentence: "{text.capital}."
  full-stop: "{text}."
  seat: "{number} {player}"
  unnamed: Player {number}
  setting: "{key}"
  place.center: center-{number}
  place.reserve: reserve
  ordinal.first: FIRST
  ordinal.second: SECOND
  ordinal.third: THIRD
  ordinal.fourth: FOURTH

  game.one-night: One Night
  game.one-night.note: One night, with your own cards. One phone is enough.
  game.village: Village
  game.village.note: Several nights. The program deals the roles. One phone is enough.
  box.base: Base game
  box.daybreak: Daybreak
  box.vampire: Vampire
  box.alien: Alien
  box.villains: Super Villains
  box.bonus: Bonus roles
  box.house: House roles

  team.village: village
  villains.team.village: city
  team.werewolves: werewolves
  team.werewolves.creature: "{count:werewolf|werewolves}"
  team.vampires: vampires
  team.vampires.creature: "{count:vampire|vampires}"
  team.aliens: aliens
  team.aliens.creature: "{count:alien|aliens}"
  team.villains: villains
  team.villains.creature: "{count:villain|villains}"
  team.own: their own
  team.tanner: tanner
  team.pied-piper: Pied Piper
  team.white-werewolf: White Werewolf
  team.lovers: lovers
  team.nobody: nobody
  team.as-copied: as copied

  # One Night's roles
  copycat.summary: Looks at one center card and becomes that role, waking when it is called.
  sentinel.summary: May shield another player's card, so that nobody can look at it or move it.
  doppelganger.summary: Looks at another player's card and becomes that role.
  werewolf.summary: Sees the other werewolves. By the lone wolf rule, one alone may look at a center card.
  alpha-wolf.summary: A werewolf who swaps the fourth center card, unseen, with a non-werewolf's.
  mystic-wolf.summary: A werewolf who may look at another player's card.
  minion.summary: Sees who the werewolves are and wins with them. They do not know him.
  apprentice-tanner.summary: Sees who the Tanner is, and wins if a Tanner dies.
  mason.summary: Sees the other Mason.
  thing.summary: May tap a neighbor on the shoulder.
  seer.summary: May look at another player's card, or at two center cards.
  apprentice-seer.summary: May look at one center card.
  paranormal-investigator.summary: May look at up to two other players' cards, but stops at a werewolf or Tanner and becomes one.
  robber.summary: May swap his card with another player's, and look at the new one.
  witch.summary: May look at a center card, and must then swap it with any player's.
  troublemaker.summary: May swap two other players' cards, unseen.
  village-idiot.summary: May move every other player's card one seat round the table.
  aura-seer.summary: Sees who has looked at or moved a card so far.
  drunk.summary: Must swap his card with a center card, unseen.
  insomniac.summary: Looks at her own card, to see whether it has changed.
  squire.summary: Sees who the werewolves are, may look at their cards, and wins with them.
  beholder.summary: Sees who the Seer and the Apprentice Seer are, and may look at their cards.
  revealer.summary: May turn another player's card face up. A werewolf or Tanner goes back down.
  curator.summary: May put an artifact, drawn blind, on any player's card.
  villager.summary: Sleeps all night, and has only wits to go on.
  tanner.summary: Wins only by dying, which also stops the werewolves winning.
  hunter.summary: If he dies, so does the player he points at.
  bodyguard.summary: The player he points at cannot die.
  dream-wolf.summary: A werewolf who stays asleep, and only shows the others a thumb.
  cursed.summary: Becomes a Werewolf if a werewolf points at him.
  prince.summary: Cannot die. Votes against him are dropped.
  vampire.summary: Sees the other vampires. Together they give one other player the Mark of the Vampire.
  master.summary: A vampire who cannot die if another vampire points at him.
  count.summary: A vampire who gives a non-vampire the Mark of Fear, which keeps that player asleep.
  renfield.summary: Sees the vampires and their victim, takes the Mark of the Bat, and wins with them.
  diseased.summary: Gives a neighbor the Mark of Disease. Whoever points at either of them loses.
  cupid.summary: May give one or two players the Mark of Love. If one lover dies, all do.
  instigator.summary: May give any player the Mark of the Traitor, who wins only if a teammate dies.
  priest.summary: Takes the Mark of Clarity, and may give it to one other player.
  assassin.summary: Gives a player the Mark of the Assassin, and wins if its holder dies.
  apprentice-assassin.summary: Sees the Assassin, and wins if he dies. With no Assassin, she does his job.
  marksman.summary: May look at another player's card, and at a different player's mark.
  pickpocket.summary: May swap his mark with another player's, and look at the new one.
  gremlin.summary: May swap the cards, or else the marks, of any two players, unseen.
  oracle.summary: Gets a drawn task or a question, such as whether she will side with the creatures.
  alien.summary: Sees the other aliens, and follows a drawn instruction with them.
  synthetic.summary: Wakes with the aliens, but wins only by dying, which beats them and the village.
  cow.summary: Holds out a fist, which an alien beside her must tap.
  groob.summary: An alien. If Zerb is at the table too, wins only by outliving Zerb.
  zerb.summary: An alien. If Groob is at the table too, wins only by outliving Groob.
  leader.summary: Sees who the aliens are. If they all point at him, they win. If Groob and Zerb are both at the table, he wins only if both live.
  psychic.summary: May look at a card or two, as the drawn instruction says.
  rascal.summary: May swap or move cards, as the drawn instruction says.
  exposer.summary: May turn a drawn number of center cards face up.
  blob.summary: Is told which neighbors are part of it, and wins if they and it survive.
  mortician.summary: May look at a card or two as drawn, and wins if a neighbor dies.
  body-snatcher.summary: An alien who swaps his card with a non-alien's and looks. Both cards are now aliens.
  nostradamus.summary: May look at up to three cards, names the last one's team, and wins with it if he lives.
  empath.summary: Sees who has looked at a card, moved one, or slept, as drawn.
  family-man.summary: Wins if he and the nearest players on both sides survive.
  ricochet-rhino.summary: If he is voted out, he lives, and the player he points at dies.
  windy-wendy.summary: Becomes a Henchman if a villain points at her.
  defender-er.summary: The player she points at cannot die.
  sponge.summary: Cannot die. Votes against it are dropped.
  mirror-man.summary: Looks at one center card and becomes that role, waking when it is called.
  henchman.summary: A villain, who sees the other villains.
  temptress.summary: A villain who swaps the reserve's Henchman, unseen, with a non-villain's card.
  dr-peeker.summary: A villain who may look at another player's card.
  rapscallion.summary: A villain who may look at one center card.
  evilometer.summary: Holds out a fist, which a villain beside it must tap.
  mad-scientist.summary: Wins only by dying, which stops every team winning.
  intern.summary: Sees who the Mad Scientist is, and wins if he dies.
  annoying-lad.summary: Must tap a neighbor on the shoulder.
  detector.summary: May look at another player's card, or at two center cards.
  role-retriever.summary: May swap his card with another player's, and look at the new one.
  voodoo-lou.summary: May look at a center card, and must then swap it with any player's.
  switcheroo.summary: May swap two other players' cards, unseen.
  self-awareness-girl.summary: Looks at her own card, to see whether it has changed.
  flipper.summary: May turn another player's card face up. Only a card of the Flipper's own team stays up, and not the Bystander.
  innocent-bystander.summary: Sleeps all night, and has only wits to go on.
  house.summary: A house role.
  village.house-call.summary: A house role. It is called when the night is played with eyes shut, and only a moderator can apply what it does.
  artifact.claw: claw
  artifact.brand: brand
  artifact.cudgel: cudgel
  artifact.void: void
  artifact.mask: mask
  artifact.shroud: shroud
  artifact.bow: bow
  artifact.cloak: cloak
  artifact.sword: sword
  artifact.mist: mist
  artifact.dagger: dagger
  artifact.alien-artifact: alien artifact
  mark.clarity: the Mark of Clarity
  mark.vampire: the Mark of the Vampire
  mark.fear: the Mark of Fear
  mark.bat: the Mark of the Bat
  mark.disease: the Mark of Disease
  mark.love: the Mark of Love
  mark.traitor: the Mark of the Traitor
  mark.assassin: the Mark of the Assassin
  mark.unknown: an unknown mark

  # Village's roles, and its teams
  village.medium.summary: Each night, learns whether the player executed that day was a Werewolf.
  village.werewolf.summary: Knows the other Werewolves. Each night, they attack one player.
  village.werewolf.summary-changed: Knows the other Werewolves. Each night, they attack one player, who may be one of them.
  village.wolf-cub.summary: Is a Werewolf. In the night after he dies, the pack attacks two players.
  village.knight.summary: Each night, guards one other player from the attack.
  village.fortune-teller.summary: Each night, learns whether one other player is a Werewolf.
  village.incompetent-fortune-teller.summary: Believes he is the Fortune Teller, but is always told that a player is not a Werewolf.
  village.apprentice-seer.summary: Becomes the Fortune Teller when a night begins with no real one alive.
  village.fox.summary: Each night, may learn whether a player or either neighbor is a Werewolf. A no ends this power.
  village.bear-tamer.summary: Each morning, his bear growls for all to hear if a living neighbor is a Werewolf.
  village.sorcerer.summary: Wins with the Werewolves, but is not one. Each night, learns whether a player is a real Fortune Teller.
  village.minion.summary: Knows the Werewolves, who do not know him, and wins with them. He is not a Werewolf, even to a Fortune Teller.
  village.pied-piper.summary: Each night, charms up to two players. Wins alone once all the other living players are charmed.
  village.madman.summary: Wins with the Werewolves, who do not know him. He is not a Werewolf, even to a Fortune Teller.
  village.villager.summary: Has no power at night, and a vote by day.
  village.thief.summary: Before the first night, may take one of the two spare cards, and must if both are Werewolves.
  village.cupid.summary: On the first night, makes two players lovers. If one dies, so does the other.
  village.cupid.summary-changed: On the first night, makes two players lovers, who die together. Also wins if they win as a pair.
  village.cursed.summary: Becomes a Werewolf, instead of dying, if the pack's attack reaches him.
  village.wild-child.summary: On the first night, chooses a model. Becomes a Werewolf if that player dies.
  village.mason.summary: Knows the other Masons.
  village.white-werewolf.summary: Attacks with the pack, and every second night may kill one of them. Wins only as the last one alive.
  village.witch.summary: Learns who was attacked. Can heal that player once in the game, and poison another once.
  village.witch.summary-changed: Is not told who was attacked. Can heal a player once in the game, and poison one once.
  village.hunter.summary: When he dies, he must shoot a player.
  village.little-girl.summary: May peek at the Werewolves when roles are called to the computer. Otherwise a Villager.
  village.elder.summary: Survives the first attack that reaches him.
  village.elder.summary-changed: Survives the first attack that reaches him. If he is executed, poisoned or shot, the village loses its powers.
  village.tough-guy.summary: If an attack reaches him, he is not told, and dies one night later.
  village.diseased.summary: If an attack kills her, the pack's attack fails in the next night.
  village.village-idiot.summary: Is spared the first time that he would be executed, but never votes again.
  village.prince.summary: Is named and spared the first time that he would be executed, and keeps his vote.
  village.mayor.summary: May show his card before a vote. His vote then counts twice.
  village.mayor.summary-majority: May show his card before a vote. By your rules, it gives no second vote.
  village.scapegoat.summary: Is executed if the first vote of a day is tied.
  village.scapegoat.summary-majority: Would be executed after a tie, but by your rules no vote is tied.
  village.lycan.summary: Is no Werewolf, but seems one to a Fortune Teller or Medium.
  village.tanner.summary: Wins only by being executed, which ends the game.
  village.team.village.goal: The village wins when no Werewolf is left.
  village.team.village.headline: The village wins
  village.team.village.result: "No Werewolf is left, so the village wins: {players}."
  village.team.village.reading: "{player} is not a Werewolf."
  village.team.village.reading.signal: "Shake your head: {player} is not a Werewolf."
  village.team.village.executed: "{player}, who was executed, was not a Werewolf."
  village.team.village.executed.signal: "Shake your head: {player}, who was executed, was not a Werewolf."
  village.team.village.found: finds no Werewolf
  village.team.village.wrongly-found: is wrongly told that this is no Werewolf
  village.team.werewolves.goal: The werewolves win when they are as many as all the other living players.
  village.team.werewolves.goal-last: The werewolves win when only their side is left alive.
  village.team.werewolves.headline: The werewolves win
  village.team.werewolves.result: "The Werewolves are as many as the rest, so the werewolves win: {players}."
  village.team.werewolves.result-last: "Only their side is left, so the werewolves win: {players}."
  village.team.werewolves.reading: "{player} is a Werewolf."
  village.team.werewolves.reading.signal: "Nod: {player} is a Werewolf."
  village.team.werewolves.executed: "{player}, who was executed, was a Werewolf."
  village.team.werewolves.executed.signal: "Nod: {player}, who was executed, was a Werewolf."
  village.team.werewolves.found: finds a Werewolf
  village.team.werewolves.wrongly-found: is wrongly told that this is a Werewolf
  village.team.werewolves.pack: "Your pack: {players}."
  village.team.werewolves.alone: You are the only Werewolf.
  village.team.werewolves.creatures: "Werewolves: {players}."
  village.team.tanner.goal: The Tanner wins alone if he is executed.
  village.team.tanner.headline: The Tanner wins
  village.team.tanner.result: "The Tanner was executed, and so wins alone: {players}."
  village.team.white-werewolf.goal: The White Werewolf wins as the last one alive. While he lives, the other werewolves cannot win.
  village.team.white-werewolf.headline: The White Werewolf wins
  village.team.white-werewolf.result: "The White Werewolf is the last one alive, and so wins: {players}."
  village.team.pied-piper.goal: The Pied Piper wins alone if he is alive and all the other living players are charmed.
  village.team.pied-piper.headline: The Pied Piper wins
  village.team.pied-piper.result: "Everyone else alive is charmed, so the Pied Piper wins alone: {players}."
  village.team.lovers.goal: Lovers on different sides win only as the last two alive. While they live, the werewolves cannot win.
  village.team.lovers.headline: The lovers win
  village.team.lovers.result: "Only the lovers are alive, and their sides differ, so they win together: {players}."
  village.team.lovers.result-shared: "Only the lovers are alive, and their sides differ, so they win together: {players}. So does {player}, {role.the}."
  village.team.nobody.headline: Nobody wins
  village.team.nobody.result: Nobody is left alive, so nobody wins.

  # The settings under `rules`: a comment for a file, and a label for a page
  rule.lone_wolf: a werewolf who is alone may look at a center card
  rule.lone_wolf.label: A lone wolf may look at a center card
  rule.lone_minion: "how a Minion with no werewolf wins: survives, or another_dies"
  rule.lone_minion.label: A lone Minion wins by
  rule.lone_minion.survives: Surviving
  rule.lone_minion.another_dies: Another's death
  rule.any_deck: play a deck that would be refused, such as one with a lone Mason
  rule.any_deck.label: Allow any deck
  rule.ripples: with an alien in the deck, one night in four ends with a ripple
  rule.ripples.label: Ripples, in games with aliens
  rule.first_day_divination: fortune tellers check one player before day one
  rule.first_day_divination.label: Fortune Tellers check a player before day one
  rule.random_white: that first check names a random player who is not a Werewolf
  rule.random_white.label: The first check names a random innocent player
  rule.madman_knows_wolves: the Madman is told who the Werewolves are
  rule.madman_knows_wolves.label: The Madman knows the werewolves
  rule.first_night_kill: the first night is a whole night, with an attack
  rule.first_night_kill.label: The werewolves attack on the first night
  rule.reveal_roles: each death is announced with the player's role
  rule.reveal_roles.label: Reveal the roles of the dead
  rule.sheriff: the village elects a Sheriff, whose vote counts twice
  rule.sheriff.label: Elect a Sheriff, whose vote counts twice
  rule.vote: quorum, when more than half choose someone; plurality, when anyone does; or majority, when more than half choose the same player
  rule.vote.label: A vote counts when
  rule.vote.quorum: More than half vote
  rule.vote.plurality: Anyone votes
  rule.vote.majority: More than half agree
  rule.tie: runoff, for a second vote; nobody, for no execution; or sheriff, for the Sheriff's choice
  rule.tie.label: After a tied vote
  rule.tie.runoff: A runoff
  rule.tie.nobody: Nobody is executed
  rule.tie.sheriff: The Sheriff chooses
  rule.nominations: only a player who was named and seconded can be voted for
  rule.nominations.label: Nominate and second before the vote
  rule.guard_twice: the Knight may guard the same player two nights running
  rule.guard_twice.label: The Knight may guard the same player twice running
  rule.self_guard: the Knight may guard himself, but not two nights running
  rule.self_guard.label: The Knight may guard himself
  rule.seer_sees_role: fortune tellers learn the player's role too
  rule.seer_sees_role.label: Fortune Tellers learn the exact role
  rule.wolves_attack_own: the pack may attack any living player, even one of its own
  rule.wolves_attack_own.label: The werewolves may attack their own
  rule.witch_sees_victim: the Witch is told who was attacked
  rule.witch_sees_victim.label: The Witch is told who was attacked
  rule.elder_revenge: if the Elder is executed, poisoned or shot, the village loses its powers
  rule.elder_revenge.label: A village that kills the Elder loses its powers
  rule.cupid_wins: Cupid, dead or alive, also wins when the lovers win as a pair
  rule.cupid_wins.label: Cupid wins with the lovers
  rule.wolves_win: parity, when they are as many as the rest; or last, when only their side is left
  rule.wolves_win.label: The werewolves win when
  rule.wolves_win.parity: As many as the rest
  rule.wolves_win.last: No other side is left

  roles.one-night-waking: One Night, in wake order
  roles.one-night-sleeping: One Night, with no call of their own
  roles.in-game: "{role}, in {game}"
  roles.team: Team
  roles.nicknames: Also written
  roles.does: Does
  roles.in-the-box: In the box
  roles.copies: "{count} ({box})"
  roles.wakes: Wakes
  roles.wakes-when: "{when}, with {pause} to act"
  roles.first: first
  roles.after: after {role.the}
  roles.never: never
  roles.with-the-pack: with the {team}
  roles.copied-at-once: acts at once, in her own call
  roles.copied-with: wakes with this role
  roles.copied-own-call: has a call of her own, {call}

  # How each side wins
  guide.hunt: The {team} wins if {creatures.or.a} is voted out. If no player is one, it wins only if nobody dies.
  guide.survive: The {team} win if no {creature} is voted out.
  guide.helper: "{role.the.capital} wins with the {team}."
  guide.lone-helper: "{role.the.capital} wins with the {team}. If no player is a {creature}, it wins by {aim}."
  guide.die: "{role.the.capital} wins only by dying."
  guide.follow: "{role.the.capital} wins if {plain.the} dies, or by dying if no player is {plain.the}."
  guide.card: Cards can move in the night. You are on the side of the card that lies in front of you at the end.
  guide.artifacts: An artifact on your card overrules it. The claw makes you a Werewolf, the brand a Villager and the cudgel a Tanner. With the mask you may not speak, with the shroud you must face away, and the void does nothing.
  guide.these-artifacts: "An artifact may lie on your card: {artifacts.semicolons}."
  guide.artifact.claw: the claw makes you a Werewolf
  guide.artifact.brand: the brand makes you a Villager
  guide.artifact.cudgel: the cudgel makes you a Tanner
  guide.artifact.void: the void does nothing
  guide.artifact.mask: with the mask you may not speak
  guide.artifact.shroud: with the shroud you must face away
  guide.artifact.bow: the bow makes you a Hunter
  guide.artifact.cloak: the cloak makes you a Prince
  guide.artifact.sword: the sword makes you a Bodyguard
  guide.artifact.mist: the mist makes you a Vampire
  guide.artifact.dagger: with the dagger you win only if a teammate dies
  guide.artifact.alien-artifact: the alien artifact makes you an Alien
  guide.mark.vampire: The Mark of the Vampire makes you a vampire, whatever your card.
  guide.mark.fear: With the Mark of Fear you sleep through your role's call.
  guide.mark.disease: Whoever points at the Diseased, or at the Mark of Disease, loses.
  guide.mark.love: If one holder of the Mark of Love dies, all do.
  guide.mark.traitor: With the Mark of the Traitor you win only if a teammate dies, unless you have none.
  guide.mark.assassin: The Assassin wants the holder of the Mark of the Assassin dead.
  guide.epic: With three or more teams at the table, it is an epic battle, and second place in the vote dies too. The village must kill two kinds of creature, and each kind must survive and see another kind die.
  guide.role: "{role}: {summary}"
  guide.vote: After the discussion, everyone points at one player. Whoever has the most votes dies, if that is two or more. All who tie die.
  village.guide.dead: Your card says which side you are on. You win with it even if you die.
  village.guide.day: By day, talk and work out who to suspect. Anyone may lie, and nobody may show their card.
  village.guide.day-shows: By day, talk and work out who to suspect. Anyone may lie, and only {role.the} may show their card.
  village.guide.nominations: Then each of you may accuse a player. Only those who are accused by two or more can be voted for.
  village.guide.vote: Then vote to execute one player, or skip. More than half of the living must choose someone, or nobody is executed. A tie gets one more vote, the runoff.
  village.guide.vote-quorum: Vote to execute one player, or skip. More than half of the voters must choose someone, or nobody is executed.
  village.guide.vote-plurality: Vote to execute one player, or skip. The most votes decide, however many of you skip.
  village.guide.vote-majority: Vote to execute one player, or skip. More than half of the voters must choose the same player, or nobody is executed.
  village.guide.tie-runoff: A tie gets one more vote, the runoff.
  village.guide.tie-nobody: After a tie, nobody is executed.
  village.guide.tie-sheriff: After a tie, the Sheriff chooses among the tied. With no Sheriff, there is one more vote, the runoff.
  village.guide.blame: But while {role.the} is alive, a tie executes that player instead.
  village.guide.night: At night everyone chooses a player, so that nobody stands out. Your card says what your choice does.
  village.guide.sheriff: After the first night you elect a Sheriff, whose vote counts twice. A Sheriff who dies names the next.
  village.guide.sheriff-majority: After the first night you elect a Sheriff, whose vote counts once towards a majority. A Sheriff who dies names the next.
  village.advice.floor: It is {player}'s turn to speak. Everyone else listens.
  village.advice.nominate: Accuse a player, or skip. Everyone sees your choice. Only those who are accused by two or more can be voted for.
  village.advice.elect: Who should be the Sheriff? You may choose yourself. A tie is drawn by lot.

  # Decks
  deck.too-few: "{count} {count:card is|cards are} too few: the smallest game has 3 players and 6 cards"
  deck.too-many: "{count} cards make {players} players, and the most is {most}: take cards out"
  deck.pairs: "{role.plural} come in pairs: add a {id} or take one out"
  deck.no-mover: "nothing can move {role.the}'s card: add {movers.or}"
  deck.no-creature: "there is no {creatures.or}: add one"
  deck.such-as: "{fault}, such as {names.the.or}"
  deck.needs: "{role.the} has nothing to do without {creature.a}: add one, or take {role.the} out"
  deck.no-partner: "{role.the} is at their best with {partner.the}, who is not in the deck"
  deck.never-turns: "with no {creatures.or} in the deck, nothing can turn {role.the}"
  deck.nobody-to-serve: "with no {creature} in the deck, {role.the} has nobody to look for"
  deck.no-marks: "no role here gives a mark, so {role.the} will find only Clarity"
  deck.reserve-listed: "take out 1 card (if it is the reserve's {role}, that one is not listed under `roles`)"
  deck.wrong-extra: "{role.the} cannot be the extra center card: name a {creature}"
  deck.extra-listed: "take out 1 card (if it is {role.the}'s extra center card, leave that {creature} out of `roles` and name it under `{key}`)"
  deck.idle-extra: "{key} does nothing without {roles.the.or}: add that card, or take {key} out"
  deck.stand-ins: "{count} {role} cards, but the box holds {in_box}: you will need stand-ins"
  deck.waivable: "{fault}, or play it anyway with rules: {{{setting}: true}}"
  deck.rule-needs: "{rule} needs {needed}: turn that on, or {rule} off"
  deck.size: "Village takes {fewest} to {most} players with one role each, not {count}: change the roles"
  deck.won-at-once: "the {team} would win at once: use fewer {team} than other players"
  deck.would-know: "{role.the} would know what he is: add a real {real} too"
  deck.too-many-to-call: "at most {most} {role} cards can be called apart: take some out"
  deck.size-with-spares: "two cards are left over for the Thief, so these are for {count}, and Village takes {fewest} to {most} players: change the roles"
  deck.half-or-more: "the {team} could be half of the players: take one out, or add other cards"
  deck.rules-clash: "{rule} cannot go with {other}: turn one off"
  deck.rule-gives-away: "{rule} would give {role.the} away: turn it off, or take him out"
  deck.only-one: "a game can have only one card with the rules of {role.the}: take the others out"
  deck.too-few-copies: "there must be at least {fewest} {role.plural}: add one, or take {role.the} out"
  deck.too-many-copies: "a game can have at most {most} {role} {most:card|cards}: take the rest out, or make each a house role, as in `custom_roles: {{Other {role}: {{like: {id}}}}}`"
  phone.deck.too-many-copies: "a game can have at most {most} {role} {most:card|cards}: take the rest out"
  deck.called-too-soon: "{role.the} must hear whom {other.the} attacked: put the call after that one"
  deck.endless: "with {rule} like that, two {role.plural} could guard each other for ever: keep one, or change it"
  layout.cards: "{count} cards"
  layout.roles: "{count} roles"
  layout.copies: "{role} x{count}"
  layout.list: "{items.commas}"
  layout.parts: "{items.semicolons}"
  layout.tokens: Tokens
  layout.card-tokens: one for each card, beside the center cards
  layout.shields: "{count} shield {count:token|tokens}"
  layout.artifacts: the artifact tokens, shuffled face down
  layout.these-artifacts: "these artifact tokens, shuffled face down: {artifacts}"
  layout.reserve: Reserve
  layout.in-reserve: "{role.a} that is not shuffled in, face down in the middle, but apart from the center cards"
  layout.marks: Marks
  layout.first-marks: "{mark} face down beside each player's card"
  layout.spare-marks: face down in the middle, each in its own place that everyone knows, {marks}
  layout.own-spares: of these, lay {marks} apart for {role.the} alone
  layout.exchange-marks: to give a mark, exchange it, and put the old one, unseen and face down, where the new one lay
  layout.mark-count: "{mark} ({count})"
  layout.seats: Seat numbers
  layout.seat-numbers: 1 to {players}, clockwise, so that each player knows theirs
  layout.answers: Answers
  layout.answer-here: keep the narrating device awake and within everyone's reach, since {roles.the} may have to answer on it
  layout.deal: Deal
  layout.how-to-deal: shuffle, then one card face down to each of the {players} players and {center} to the center
  layout.one-each: one role each, and none left over
  layout.two-spare: one role each, and two left over, face down. Deal again if no player has a Werewolf
  layout.note: Note
  layout.peeks: "{role.the} can peek only with --night calls, and is otherwise a Villager"
  layout.caution: Take care
  layout.house-call: only a moderator can apply the night's action of {roles.the}. If the computer goes round, or on phones, there is no such call
  layout.extra: Extra card
  layout.one-more: one more {role}, not shuffled in, face down as a fourth center card
  layout.another: "{role.the}, not shuffled in, face down as a fourth center card"
  layout.real-cards: Real cards
  layout.disguise: "{role.the} holds an ordinary {face} card"

  # Odds and suggestions
  odds.title: "{game} for {players}: {cards}"
  odds.percent: "{number}%"
  odds.under: under 1%
  odds.over: over 99%
  odds.exact: "{percent}"
  odds.estimate: "{percent} ± {margin}"
  odds.deal: The deal, exactly
  odds.no-creature: no {creatures.or} is dealt
  odds.lone: only one is dealt
  odds.nights: The players, in {games} nights of random legal actions
  odds.changed: change team
  odds.learned: learn something
  odds.night: The night takes about {time}.
  odds.no-win-rate: There is no win rate, since talk decides that, and talk cannot be simulated.
  odds.random: Wins if every choice is drawn by lot
  odds.informed: Wins if players act on what they know and hear
  odds.a-model: These are a model's estimates, from {games} games each. The margins cover chance alone, and not how your table plays.
  odds.house-powers: The model knows nothing of your own rules for {roles.the}.
  odds.own: Wins in your own {count} saved {count:game|games} with these cards
  odds.own-wins: "{team}: {count}"
  odds.no-own: You have no saved game with these cards yet.
  odds.lopsided: "this deck is lopsided: by a rough estimate, a model gives about {shares}. {advice}"
  odds.one-card: "{role.a}"
  odds.cards: "{count} {role.plural}"
  odds.swaps: Swap {out} for {new} to make it more even
  odds.no-swap: "No swap was found that helps: try other rules, or have a deck suggested"
  odds.too-few: "this deck is lopsided: no {creature} is dealt in {percent} of games. Swap {out.a} for another {creature}"
  odds.too-many: "this deck is lopsided: in {percent} of games, most of the players are dealt a card of the {team}. Swap {out.a} for a card of the village"
  suggest.creature: "{creatures.or.a} is dealt in {percent} of games"
  suggest.changed: about {percent} of players change team
  suggest.busy: no role is idle
  suggest.night: the night takes about {time}
  suggest.wins: "{percent} to the {team}"
  suggest.wins-nobody: "{percent} to nobody"
  suggest.even: "it is near even: a model of sensible play gives about {shares}"
  suggest.uneven: "it is the most even that was found: a model of sensible play gives about {shares}"
  suggest.players: "{game} takes {fewest} to {most} players, not {count}: change the players"
  suggest.too-many-kept: "{count} cards are to be kept, and {players} players need only {cards}: keep fewer"
  suggest.too-few-cards: "{players} players need {cards} cards, and these boxes have {count}: add a box"
  suggest.no-creature: "these boxes have too few creatures: add one that has more, such as base"
  suggest.none: "no playable deck was found with the cards that are kept, because {why}"
  suggest.too-many-players: "these boxes seat {most}: for {players}, add {boxes.or}"
  suggest.but: "{merits}; but {flaw}"
  suggest.no-fit: "the cards did not come to the right number: keep fewer"

  heading.call: "{role}"
  heading.mimic-call: "{mimic}-{role}"
  heading.numbered-call: "{role} {number}"
  heading.opening: Opening
  heading.lesson: What is new
  heading.nightfall: Nightfall
  dusk.heading.nightfall: Dusk
  heading.nudge: Nudge
  heading.marks: Marks
  heading.lovers: Lovers
  heading.growl: The bear
  heading.charmed: The charmed
  heading.villain: Villains
  heading.groob-and-zerb: Groob and Zerb
  heading.ripple: Ripple
  heading.answer: The answer
  heading.dawn: Dawn
  heading.discussion: Discussion
  heading.vote: Vote
  heading.election: Election
  heading.nominations: Nominations
  heading.interjection: A card is shown
  heading.outcome: Outcome
  heading.why: Why
  heading.the-night: The night
  heading.the-cards: The cards
  heading.the-story: The story
  heading.so-far: So far
  heading.conflicts: "That cannot all be true:"
  history.game: "{game}: {count} {count:game|games}"
  history.unfinished: unfinished
  history.unnamed: Unnamed seats are not ranked. Give the players' names to keep score.
  history.folder: The records are in {folder}
  history.unreadable: "the games in {folder} are left out: {why}. Check the folder's permissions"
  history.none: No games yet. `narrator play` and `narrator judge` save each one whose winners are known.
  history.none-tonight: No games tonight. `narrator play` and `narrator judge` save each one whose winners are known.
  history.damaged: "a damaged game is left out: {why}"
  history.more-damaged: and {count} {count:more damaged game|more damaged games}
  column.played: Played
  column.name: Name
  column.winners: Winners
  column.team: Team
  column.wins: Wins
  column.games: Games
  column.player: Player
  column.counts-as: Counts as
  column.result: Result
  column.votes: Votes
  column.place: Place
  column.dealt: Dealt
  column.at-dawn: At dawn
  column.role: Role
  column.fate: Fate

  # One Night: the referee's questions
  ask.ready: Ready
  ask.vote: Whom did {player} point at?
  ask.card: Which card did {player} turn up?
  ask.became: What did {role.the} become? ({plain}, if it never copied)
  ask.ended-as: What did {role.the} end up as?
  ask.who-has-one: Who has an artifact?
  ask.who-else-has-one: Who else has an artifact?
  ask.which-artifact: Which artifact is on {player}'s card?
  ask.was: Which card was {player} dealt?
  ask.copy: Which card did {player} copy?
  ask.copied-face: Which role did {player} see there?
  ask.peek: Which card did {player} look at as a lone wolf?
  ask.look: Which card did {player} look at?
  ask.swap: Which card did {player} swap?
  ask.swap-with: Which card did {player} swap {card} with?
  ask.shield: Whose card did {player} shield?
  ask.reveal: Whose card did {player} turn up?
  ask.artifact: Whose card did {player} put an artifact on?
  ask.shift: Which way did {player} move the cards?
  ask.tap: Whom did {player} tap?
  ask.another: And which other card?
  ask.another-player: And who else?
  ask.bite: Whom did the vampires bite?
  ask.mark: To whom did {player} give {mark}?
  ask.read: Whose mark did {player} look at?
  ask.pick: With whom did {player} trade marks?
  ask.trade: Whose mark did {player} swap?
  ask.convert: Whom did the aliens convert?
  ask.meddle: Whose card did {player} swap in the ripple?
  ask.via: Who looked at {role.the}'s card, and copied it first?
  ask.which-mark: Which mark did {player} turn up?
  ask.who-has-mark: Who has {mark}?
  ask.who-else-has-mark: Who else has {mark}?
  ask.who-convert: Whom did the aliens convert?
  ask.who-else-convert: Whom else did the aliens convert?
  ask.who-snatch: Who now holds a card that the Body Snatcher traded?
  ask.who-else-snatch: Who else holds a card that a Body Snatcher traded?
  ask.either: "{ways.or.capital}?"
  ask.own-convert: did the aliens convert {player}
  ask.own-snatch: does {player} hold a card that the Body Snatcher traded
  ask.reply-join: Will you side with the {team}?
  ask.reply-parity: Is the number of your seat odd or even?
  ask.reply-report: Was the card that you saw an enemy?
  ask.reply-team: On which team is the last card that you saw?
  ask.replied: What did {role.the} answer?
  ask.replied-by-copy: What did {mimic.the} answer as {role.the}?
  ask.drawn.oracle: What was the Oracle told?
  ask.drawn.alien: What were the aliens told?
  ask.drawn.psychic: What could the Psychic look at?
  ask.drawn.rascal: What could the Rascal swap?
  ask.drawn.exposer: How many cards could the Exposer turn up?
  ask.drawn.empath: Who showed the Empath a thumb?
  ask.drawn.blob: Which neighbors were part of the Blob?
  ask.drawn.mortician: Whose cards could the Mortician look at?
  ask.drawn.ripple: Was there a ripple?
  ask.drawn-seat: Whom did it name?
  drawn.join: Asked to side with the {team}
  drawn.reach: "{left} to the left and {right} to the right"
  drawn.oracle.look: Look at a center card
  drawn.oracle.swap: Swap with a center card
  drawn.oracle.parity: Asked odd or even
  drawn.oracle.neighbor: Look at a neighbor's card
  drawn.oracle.two-center: Look at two center cards
  drawn.oracle.report: Look at a center card and report
  drawn.alien.stare: Only stare
  drawn.alien.look-player: Look at a player's card
  drawn.alien.look-center: Look at a center card
  drawn.alien.pass-clockwise: Pass cards to the left
  drawn.alien.pass-counterclockwise: Pass cards to the right
  drawn.alien.convert: Convert a player
  drawn.alien.look-neighbor: Look at a neighbor's card
  drawn.alien.look-odd: Look at an odd seat's card
  drawn.alien.look-even: Look at an even seat's card
  drawn.alien.tap: Tap a neighbor
  drawn.psychic.neighbor: A neighbor's card
  drawn.psychic.odd: An odd seat's card
  drawn.psychic.even: An even seat's card
  drawn.psychic.center: One center card
  drawn.psychic.two-center: Two center cards
  drawn.psychic.player: Any other player's card
  drawn.psychic.neighbors: Both neighbors' cards
  drawn.psychic.one-of-each: A player's card and a center card
  drawn.rascal.others: Two other players' cards
  drawn.rascal.neighbors: The neighbors' cards
  drawn.rascal.rob: His own card and another player's
  drawn.rascal.give: A center card and a player's
  drawn.rascal.odd: Two odd seats' cards
  drawn.rascal.even: Two even seats' cards
  drawn.rascal.center: His own card and a center card
  drawn.rascal.steal: His own and another's, then look
  drawn.rascal.shift: All the others, by one seat
  drawn.exposer.1: One
  drawn.exposer.2: Two
  drawn.exposer.3: Three
  drawn.exposer.up-to-2: One or two
  drawn.exposer.look-first: One, after looking at one
  drawn.empath.looked: Those who had looked at a card
  drawn.empath.moved: Those who had moved a card
  drawn.empath.slept: Those who had slept
  drawn.empath.active: Those who had looked at or moved a card
  drawn.empath.center: Those who had touched a center card
  drawn.mortician.none: Nobody's
  drawn.mortician.one: One neighbor's
  drawn.mortician.both: Both neighbors'
  drawn.mortician.own: His own
  drawn.mortician.center: One center card
  drawn.ripple.hurry: One minute to talk
  drawn.ripple.silent: A player may not speak
  drawn.ripple.turn-away: A player faces away
  drawn.ripple.own-card: A player looks at their own card
  drawn.ripple.both-hands: A player votes twice
  drawn.ripple.meddle: A player swaps two cards
  drawn.ripple.whisper: A player may only whisper
  drawn.ripple.yes-or-no: A player says only yes or no
  drawn.ripple.center-card: A player looks at a center card
  drawn.ripple.neighbors: A player swaps their neighbors' cards
  answer.yes: "Yes"
  answer.no: "No"
  answer.odd: Odd
  answer.even: Even
  answer.enemy: An enemy
  answer.harmless: Harmless
  answer.village: Village
  villains.answer.village: City
  answer.werewolves: Werewolves
  answer.vampires: Vampires
  answer.aliens: Aliens
  answer.villains: Villains
  answer.tanner: Tanner
  answer.blob: Blob
  answer.family-man: Family Man
  answer.mortician: Mortician
  choice.another-mark: None of these
  ask.saw: What did {player} see on {card}?
  choice.none: None
  choice.nobody: Nobody
  choice.neither: Neither
  choice.no-more: No more
  choice.not-saying: Not saying
  card.center: center card {number}
  card.reserve: the card in the reserve
  card.of: "{player}'s card"
  card.my-own: my own card
  card.their-own: their own card
  card.their-own-bare: their own
  card.unknown: an unknown card
  direction.clockwise: clockwise
  direction.counterclockwise: counterclockwise

  # One Night: the verdict
  verdict.changed-card: "{role} ({face} card)"
  verdict.moved-card: "{face}, from {place}"
  verdict.unknown: "?"
  verdict.wins: wins
  verdict.loses: loses
  verdict.and-dead: "{result}, dead"
  verdict.votes: "{count} ({voters.commas})"
  verdict.the-dead: "Dead: {players}"
  verdict.the-winners: "Winners: {players}"
  reason.counts-as: "{player} holds {face.the}, which counts as {role.the}."
  reason.artifact: "{player} has the {artifact}, and so counts as {role.the}."
  reason.marked: "{player} has {mark}, and so is {creature.a}."
  reason.recruited: "{player} was converted or holds a snatched card, and so is {creature.a}."
  reason.answered: "{player} is {role.the}, whose answer puts them on the {team} team."
  reason.copied-too-late: "{player} copied {role.the} after her call, and so is on the {team} team."
  reason.nobody-to-serve: No player is {creature.a}, so {player}, {role.the}, is on the {team} team.
  reason.nobody-to-win-with: No player is {creature.a}, so {player}, {role.the}, has nobody to win with, and loses.
  reason.nobody-to-kill: Nobody has the Mark of the Assassin, so {player}, {role.the}, is on the {team} team.
  reason.rivals: "{players} are rivals, and do not share the {team}' win."
  reason.peacemaker: With both rivals at the table, {player}, {role.the}, is not on the {team} team, and wins only if {players} both live.
  reason.turned: "{player}, {role.the}, becomes a {plain} because the {creature} {biter} points at them."
  reason.protects: "{player}, {role.the}, protects {ward}"
  reason.immune: "{player} is {role.the}"
  reason.guarded: "{player} is {role.the} and the {creature} {guard} points at them"
  reason.counts-twice: "{player} votes with both hands, so {target} gets two votes for it."
  reason.epic: "This is an epic battle, between the {teams}."
  reason.most-votes: "{players} {players:is|are} voted out with {count} votes."
  reason.second-place: "In an epic battle second place is voted out too: {players}, with {count} {count:vote|votes}."
  reason.deflected: "{player}, {role.the}, lives, and the ricochet kills {target}."
  reason.deflection-fails: "{player}, {role.the}, lives. The ricochet hits {target}, but {why}."
  reason.died-of-love: "{player} has the Mark of Love, so whoever else has it dies too: {players}. Nothing protects a lover."
  reason.dropped: "{why}, so {player} cannot die: {count} {count:vote|votes} dropped."
  reason.nobody-dies: Nobody has two votes or more, so nobody dies.
  reason.voted-out: "{players} dies with {count} votes."
  reason.tied: "{players} tie with {count} votes each, and die."
  reason.shot: "{player}, {role.the}, shoots {target}, who dies too."
  reason.shot-fails: "{player}, {role.the}, shoots at {target}, but {why}."
  reason.died-to-win: "{role.the.capital} wins by dying: {players}."
  reason.follower-wins: "{role.the.capital} wins with them: {players}."
  reason.follower-died: No player is a {role}, so dying wins for {players}, the apprentice.
  reason.caught: The {creature} {players} died, so the {team} wins.
  reason.caught-by-nobody: The {creature} {players} died, so the {prey} lose, and no player is on the {team}'s team.
  reason.none-caught: No {creatures.or} died, so the {team} loses.
  reason.spoiled: "{role.the.capital} died, so the {team} lose too."
  reason.survived: No {creature} died, so the {team}' team wins.
  reason.fell: The {creature} {players} died, so the {prey} lose.
  reason.hunt-spoiled: "{role.the.capital} died, so the {team} loses."
  reason.hunt-lost-hostage: "{players} was captured, so the {team} loses."
  reason.captured: The {team} all point at {player}, {role.the}, and so they win.
  reason.captured-by-rivals: The {team} all point at {player}, {role.the}, but as rivals they win nothing by it.
  reason.epic-caught: Creatures of two kinds died, so the {team} wins.
  reason.epic-not-caught: In an epic battle creatures of two kinds must die, so the {team} loses.
  reason.epic-survived: No {creature} died and a creature of another kind did, so the {team}' team wins.
  reason.epic-no-kill: In an epic battle a creature of another kind must die, so the {team} lose.
  reason.believer: "{player} sided with the {team} team, and wins with it."
  reason.believer-lost: "{player} sided with the {team} team, and loses because nobody else on it won."
  reason.alive-lost: "{player}, {role.the}, had to survive, and loses."
  reason.rival-won: "{player}, {role.the}, outlives {players}, and wins."
  reason.rival-lost: "{player}, {role.the}, needed {players.or} to die, and loses."
  reason.peace-won: "{players} survive, so {player}, {role.the}, wins."
  reason.peace-lost: "{players} died, so {player}, {role.the}, loses."
  reason.captive-won: "{players} survive, so {player}, {role.the}, wins. Being captured does not change that."
  reason.master-won: "{player}, {role.the}, wanted {players} dead, and wins."
  reason.master-lost: "{player}, {role.the}, needed {players.or} to die, and loses."
  reason.doom-won: "{players} died with the Mark of the Assassin, so {player}, {role.the}, wins."
  reason.doom-lost: "{players} survived with the Mark of the Assassin, so {player}, {role.the}, loses."
  reason.mourn-won: "{player}, {role.the}, wins because the {players:neighbor|neighbors} {players} died."
  reason.mourn-lost: "{player}, {role.the}, needed {players.or} to die, and loses."
  reason.shelter-won: "{player}, {role.the}, needed {players} to survive, and wins."
  reason.shelter-lost: "{player}, {role.the}, needed {players} to survive, and loses."
  reason.bloodless-won: Nobody died, so {player}, {role.the}, wins.
  reason.treason-won: "{player} is a traitor, and wins because the {players:teammate|teammates} {players} died."
  reason.treason-lost: "{player} is a traitor, and no teammate died, so {player} loses after all."
  reason.treason-idle: "{player} is a traitor with no teammate, which changes nothing."
  reason.infected: "{player} points at {target}, who carries the disease, and so loses after all."
  reason.innocent-died: No player is {creatures.or.a} and yet someone died, so the {team} loses.
  reason.at-peace: No player is {creatures.or.a} and nobody died, so the {team} wins.
  reason.helpers-spoiled: "{role.the.capital} died, so there is no win for {players} either."
  reason.helper-wins: With no {creature} to serve, {player}, {role.the}, wins by {aim}.
  reason.helper-loses: With no {creature} to serve, {player}, {role.the}, could win only by {aim}, and loses.
  reason.helper-caught: Many tables give this game to the {team}, since it killed only {role.the}. We do not.
  reason.other-rule: Your table can change this. The setting "{setting}" is "{rule}". With "{other}", {changes}.
  reason.would-win: "{player} would win"
  reason.would-lose: "{player} would lose"
  reason.nobody-wins: Nobody wins.
  reason.declared: The table said who won, without the referee.
  reason.ruling: Tables differ on this, and we rule that {ruling}.
  aim.survives: staying alive
  aim.another_dies: another player's death
  ruling.copier-acts: a Copycat who sees the Doppelganger acts as her
  ruling.copied-a-copier: whoever copies a card that has itself copied becomes what it became, and never acts
  ruling.never-copied: a Doppelganger or Copycat card that never copied counts as a Villager
  ruling.change-travels: what the Paranormal Investigator became travels with the card
  ruling.not-alone: beside the Dream Wolf, a werewolf is not alone
  ruling.turning-chains: a Cursed who has turned can turn another
  ruling.shot-fails: the Hunter cannot kill a player who cannot die
  ruling.shots-chain: a Hunter who is shot shoots too
  ruling.follower-spoils: with no Tanner, the Apprentice Tanner's death has a Tanner's effect
  ruling.helpers-spoiled: a Tanner's death also beats a Minion or Squire who has no werewolf
  ruling.copier-was-called: whoever copies a copier in the center too late for its call is a Villager
  ruling.copiers-in-order: in a call that they share, the Copycat acts before Mirror Man
  ruling.fear: the Mark of Fear stops every later action, even one that is compulsory
  ruling.same-draw: a Doppelganger follows the instruction that was drawn for the role that she copied
  ruling.same-targets: a Doppelganger who copied the Count chooses among the same players as he does
  ruling.any-creature-alarms: any creature's face has a werewolf's effect on the Paranormal Investigator and the Revealer
  ruling.counts-as-its-pack: the Synthetic's face counts as an alien's for the Paranormal Investigator and the Revealer
  ruling.artifact-stays: an artifact stays with its player when a ripple moves the card
  ruling.shares-the-answer: a Doppelganger who copied the Oracle is on the Oracle's team
  ruling.recruit-keeps-power: a converted or snatched player keeps their power in the vote
  ruling.turning-order: a vampire's vote turns the Cursed too, but only if no werewolf's does
  ruling.helpers-fall-back: the Oracle is on the village team when there is no creature to serve
  ruling.believer: Nostradamus wins with the Blob, the Family Man or the Mortician if he lives and a player of that role wins
  ruling.epic-needs-two: with no more than one vote each, nobody dies even in an epic battle
  ruling.second-place-deflects: the Ricochet Rhino deflects from second place too
  ruling.deflection-fails: a ricochet cannot kill a player who cannot die
  ruling.deflects-once: there is no second ricochet
  ruling.any-spoiler: a Tanner's or a Mad Scientist's death beats every kind of creature, and its helpers
  ruling.capture-beats-death: a capture wins for the aliens even if one of them died, but not for rival Groob and Zerb
  ruling.capture-spoiled: a capture does not win if a Tanner, a Mad Scientist or the Synthetic died
  ruling.apprentice-takes-over: with no Assassin at the end, the Apprentice Assassin is judged as one
  ruling.treason: a traitor wins only by the death of another player of their own team
  note.untold: "{players} {players:has|have} not said what they did, so only what is certain is told."
  note.false-account: "{players}'s account does not fit the rest, so the night is told without it. The verdict stands."
  note.false-accounts: What {players} say cannot all be true, so the night is told without their accounts. The verdict stands.
  note.gave-up: There are too many possible nights to try them all, so a fact or a conflict may have been missed. Each further account helps.
  note.gave-up-without-deck: There are too many possible nights to try them all, so a fact or a conflict may have been missed. List the cards in play under `deck`.
  note.left-out: There are too many possible nights to try them all. This one holds only if {roles.the} {roles:was|were} not in play. List the cards in play under `deck`.
  note.taken-as-unchanged: "{player}'s {role} card is taken to be unchanged, since nothing says otherwise. If it changed, write `{id} as ROLE` under `revealed`."
  note.no-marks: No marks are given, so each one that the record does not show is taken to be Clarity. List the others under `{key}`.
  note.no-recruits: Nobody else is taken to be converted or to hold a snatched card. List any who are under `{key}`.
  note.not-asked: "{player}, {role.the}, is taken not to have been asked to change sides. If she was, add `{key}` under `drawn` and `answers`."
  note.doubt: "This game was accepted as it is, although {why}."
  note.conflict: "The accounts cannot all be true: {why}."

  # One Night: the story of the night. An event's text may have endings for what came of it, or is not known
  story.actor: "{player}, {role.the},"
  story.actor-now: "{player}, now {role.the},"
  story.pack: The {creature} {players} see each other.
  story.pack-of-one: "{players} is the only {creature} to wake."
  story.dreamers: "{players}, dreaming, {players:shows|show} the pack a thumb."
  story.thumbs: "{actor} sees a thumb from {players}."
  story.meet: "{actor} sees {players}."
  story.idle: "{actor} wakes and touches nothing."
  story.copy: "{actor} looks at {cards}, sees {faces}, and becomes what that card counts as."
  story.copy-unseen: "{actor} looks at {cards}, sees an unknown card, and becomes that role."
  story.copy-became: "{actor} looks at {cards}, sees {faces}, and becomes {became.the}."
  story.copy-copier: "{actor} looks at {cards}, sees {faces}, and will act as her."
  story.look: "{actor} looks at {cards} and sees {faces}."
  story.look-unseen: "{actor} looks at {cards}."
  story.look-became: "{actor} looks at {cards} and sees {faces}, and so becomes {became.a}."
  story.swap: "{actor} swaps {cards}."
  story.rob: "{actor} robs {players} and now holds {faces}."
  story.rob-unseen: "{actor} robs {players}."
  story.shift: "{actor} moves the other players' cards one seat {direction}."
  story.shield: "{actor} shields {cards}."
  story.reveal: "{actor} turns up {cards}, which is {faces}."
  story.reveal-unseen: "{actor} turns up {cards}."
  story.reveal-back: "{actor} turns up {cards}, which is {faces}, and turns it back down."
  story.reveal-again: "{actor} chooses {cards}, and finds it face up already."
  story.artifact: "{actor} puts the {artifact} on {cards}."
  story.tap: "{actor} taps {players}."
  story.copy-again: "{actor} looks at {cards}, sees {faces}, and will copy again in that call."
  story.themselves: themselves
  story.afraid: "{actor} has the Mark of Fear, and sleeps on."
  story.bite: The vampires give {mark} to {players}.
  story.mark: "{actor} gives {mark} to {targets}."
  story.take: "{actor} takes {mark}."
  story.signs: "{actor} sees {players} pointing."
  story.gathering: "{players} {players:wakes alone|see each other}, with {mark}."
  story.read: "{actor} looks at {players}'s mark, and sees {mark}."
  story.pick: "{actor} trades marks with {players}, and now has {mark}."
  story.trade: "{actor} swaps the marks of {targets}."
  story.tapped: "{actor} is tapped by {players}."
  story.pass: "{players} pass their cards on, {direction}."
  story.convert: The aliens convert {players}.
  story.snatch: "{actor} snatches {players}'s card and now holds {faces}."
  story.snatch-unseen: "{actor} snatches {players}'s card."
  story.expose: "{actor} turns up {cards}, showing {faces}."
  story.expose-unseen: "{actor} turns up {cards}."
  story.nobody-woke: Nobody woke.

  # One Night: accounts, and why they cannot be true
  claim: '{player} says "I {deeds}"'
  claim.sight: '{player} says "I {deed} and saw {face.the}"'
  claim.was: was {role.the}
  claim.saw: saw {faces}
  claim.copy: copied {cards}
  claim.peek: looked at {cards} as a lone wolf
  claim.look: looked at {cards}
  claim.swap: swapped {cards}
  claim.swap-with: swapped with {card}
  claim.rob: robbed {player}
  claim.shield: shielded {cards}
  claim.reveal: turned up {cards}
  claim.artifact: put an artifact on {cards}
  claim.shift: moved the cards {direction}
  claim.tap: tapped {players}
  claim.bite: bit {players}
  claim.mark: marked {players}
  claim.read: looked at {players}'s mark
  claim.trade: swapped the marks of {players}
  claim.trade-with: traded marks with {player}
  claim.convert: converted {players}
  claim.meddle: swapped {cards} in the ripple
  objection.cannot: "{role.the} cannot do that. The rule: {rule}"
  objection.nobody-can: no role can do that
  objection.no-card-can: no card that is left in the deck can do that
  objection.dealt: "{player} was dealt {role.the}"
  objection.no-extra-card: there is a fourth center card only with {roles.the.or}
  objection.shielded: "{card} is shielded, and a shielded card cannot be touched"
  objection.ally: "{role.the} must choose a player who is not known to be {creature.a}, and {player} is one"
  objection.victim: "{role.the} must choose someone whom the {team} have not just chosen, and they chose {player}"
  objection.must-agree: they choose together, and {claim}
  objection.afraid: "{player} had the Mark of Fear, and could not act"
  objection.no-thumb: "{role.the} may look only where a thumb is shown, and {player} showed none"
  objection.looking-ended: "{card} was {face.the}, which ends {role.the}'s looking"
  objection.has-artifact: "{card} already has an artifact"
  objection.artifact-taken: there is only one {artifact}, and it is already on another card
  objection.copied-a-copier: whoever copies a card that has itself copied does not act
  objection.copied-twice: only a copier who sees one that is called later copies twice, and that is {role.the}
  objection.rule-off: "the lone wolf's look is off. If you played it, add rules: {{{setting}: true}}"
  objection.not-alone: only a {creature} who wakes alone may look, and the pack is {players}
  objection.saw-count: that shows {shown} {shown:card|cards}, and `saw` lists {listed}
  conflict.but: "{claim}, but {why}"
  conflict.but-then: "{claims}, but then {clash}"
  conflict.unmoved: nobody says that they moved {player}'s card, but then {clash}
  conflict.would-hold: "{player} would hold {expected.or}, and {player} holds {held.the}"
  conflict.an-able-card: a card that can do that
  conflict.must: "{player} acts as {role.the}, but no `{verb}` is given for {player}. The rule: {rule}"
  conflict.must-together: "{player} acts as {role.the}, but no `{verb}` is given for {player} or for any who woke with them. The rule: {rule}"
  conflict.mark: "{player} is said to have {said}, but the night leaves {player} {truth}"
  conflict.mark-not-shown: "the night leaves {player} {truth}, but {player} is not said to have it"
  conflict.too-many-marks: "{players} {players:has|have} {mark}, but these cards can give out {count} at most"
  conflict.recruited: "the night leaves {player} converted or with a snatched card, but {player} is not listed so"
  conflict.not-recruited: "{player} is listed as converted or snatched, but the night leaves {player} neither"
  conflict.no-recruits: "{players} cannot have been converted or snatched with these cards and draws"
  conflict.it-was: "{saying}, but it was {role.the} then"
  conflict.it-was-if: "{saying}, but it was {role.the} then, if {claims}"
  conflict.word-against-word: "{saying}, but {claims}"
  conflict.not-in-the-center: "{saying}, but {role.the} was not in the center"
  conflict.not-there: "{saying}, but {role.the} was not there"
  conflict.none-left: "{saying}, but the deck has no such card left"
  conflict.since: "{conflict}, since {grounds}"
  conflict.holds: "{player} holds {role.the}"
  conflict.became: "{player}'s {face} is said to count as {said.the}, but {cause}, which makes it {truth.the}"
  conflict.unused: nobody says that they used it
  conflict.cannot-become: "{player}'s {face} cannot have become {role.the} in this deck"
  conflict.never-there: "{player}'s {face} cannot have become {role.the}, because the turned-up cards leave no such card where it could look"
  conflict.artifact: "{player} has the {artifact}, but nobody says that they put it there"
  conflict.same-artifact: "{players} have the same artifact, and there is only one of each"
  conflict.too-many-artifacts: "{players} {players:has an artifact|have artifacts}, but this deck can give out {count} at most"
  conflict.dealt-to: "{role.the} is dealt to {places}, but the deck has {count}"
  conflict.turned-up-by: "{role.the} is turned up by {places}, but the deck has {count}"
  conflict.claimed-by: "{role.the} is claimed by {places}, but the deck has {count}"
  conflict.none: none
  conflict.deck-runs-out: by these accounts, no card of the deck is left that could lie in the center
  conflict.no-night: no night fits all of these accounts and cards
  conflict.at-best: "no way of reading the accounts fits. On the reading that comes nearest, {why}"
  conflict.unexplained: "{why}, if {players} did nothing. Nothing else that they could have done fits either"
  conflict.whatever-they-did: no night fits these accounts and cards, whatever {players} did
  refusal.own-vote: "{player} votes for themselves: everyone points at one other player"
  refusal.no-vote: "{player} has no vote: everyone points at one other player"
  refusal.card-unknown: "which card {player} holds at dawn depends on what the untold did ({untold.commas}): add the cards under `revealed`, or tell more of the night"
  refusal.what-did-it-become: what did {player}'s {role} become? Write `{id} as werewolf` or the like under `revealed`, or `{id} as villager` if it never copied
  refusal.did-it-change: the night does not show what {player}'s {role} card counts as. Write `{id} as ROLE` under `revealed`
  refusal.marks-unknown: "this night does not settle who has which mark: add those that were turned up under `{key}`, or `{key}: []` if all are Clarity"
  refusal.recruits-unknown: "this night does not settle who was converted or holds a snatched card: list them under `{key}`, or write `{key}: []`"
  refusal.no-answer: "{player} is {role.the}, whose team depends on an answer: add `answers: {{{call}: ...}}` with {answers.or}"
  refusal.no-reach: "{player} is {role.the}, and the verdict needs its parts: add `drawn: {{{key}: {{clockwise: N, counterclockwise: M}}}}`"
  refusal.not-the-seat: "{player} says `{verb}`, but no ripple gave that to {player}'s seat: check `ripple` under `drawn`, or take it out"
  refusal.meddles-wrongly: "the ripple does not let {player} swap those cards: name two that it allows under `{verb}`"
  refusal.not-due: that is not being asked now
  refusal.no-such-choice: that is not one of the choices
  refusal.final: you have already chosen tonight
  refusal.nothing-to-undo: there is nothing to undo
  refusal.damaged: "the game's unfinished step is damaged: undo any change to this file, or start a new game"

  # Village
  village.task.none.prompt: Choose any player. It is only for show.
  village.task.none.any-answer: Choose any answer. It is only for show.
  village.task.none.later: Your real choice comes later tonight. For now choose any player, only for show.
  village.task.none.then-told: Choose anything, only for show. Then you will be told something.
  village.task.none.verb: choose
  village.task.vote.verb: vote for
  village.task.shot.verb: shoot
  village.task.heir.verb: pass the badge to
  village.task.take.prompt: Choose the card that you take.
  village.task.take.keys: Press 1 or 2 to take that card, or s for neither. The last key counts.
  village.task.take.ask: Which card is pointed at, if any?
  village.task.take.verb: take a card
  village.task.take.done: You take the card, and are now {role.the}.
  village.task.take.told: "{player}, {role.the}, takes the card of {target.the}."
  village.task.love.prompt: Choose the first of two lovers. You may be one.
  village.task.love.ask: Who is the first lover?
  village.task.love.verb: make a lover of
  village.task.love.act: choose lovers
  village.task.love.told: "{player}, {role.the}, makes {target} lovers."
  village.task.love-too.prompt: Choose the second lover.
  village.task.love-too.keys: Type the seats of the two lovers, one after the other. The last two count.
  village.task.love-too.ask: Who is the second lover?
  village.task.love-too.verb: make a lover of
  village.task.model.prompt: Choose your model.
  village.task.model.ask: Who is chosen as the model?
  village.task.model.verb: look up to
  village.task.model.told: "{player}, {role.the}, takes {target} as a model."
  village.task.attack.prompt: Choose a player to attack.
  village.task.attack.not-yet: Nobody is attacked on the first night. Choose any player, only for show.
  village.task.attack.ask: Who is attacked?
  village.task.attack.verb: attack
  village.task.attack.told: "{player}, {role.the}, chooses {target}."
  village.task.attack-too.prompt: Choose a second player to attack.
  village.task.attack-too.keys: Type the seat to attack. The last counts, or the last two after the Cub's death.
  village.task.attack-too.ask: Who is attacked as well?
  village.task.attack-too.verb: attack
  village.task.kill.prompt: You may also kill another Werewolf. Choose one, or nobody.
  village.task.kill.keys: Type the seat of a Werewolf to kill, or s for nobody. The last counts.
  village.task.kill.ask: Which Werewolf is killed, if any?
  village.task.kill.verb: kill
  village.task.kill.told: "{player}, {role.the}, turns on {target}."
  village.task.guard.prompt: Choose a player to guard.
  village.task.guard.not-yet: Nobody needs a guard on the first night. Choose any player, only for show.
  village.task.guard.ask: Who is guarded?
  village.task.guard.verb: guard
  village.task.guard.told: "{player}, {role.the}, guards {target}."
  village.task.heal.prompt: Do you heal tonight's victim?
  village.task.heal.ask: Is the victim healed (thumbs up)?
  village.task.heal.prompt-by-name: Choose a player to heal, or nobody.
  village.task.heal.ask-by-name: Who is healed (thumbs up), if anyone?
  village.task.heal.keys: "To heal: y and a seat, or n. To poison: a seat alone, or s for nobody."
  village.task.heal.verb: heal
  village.task.heal.potion: the healing
  village.task.heal.done: You use the healing.
  village.task.heal.told: "{player}, {role.the}, heals {target}."
  village.task.poison.prompt: Choose a player to poison, or nobody.
  village.task.poison.keys: Press y to heal, or n. Type a seat to poison, or s for nobody.
  village.task.poison.ask: Who is poisoned (thumbs down), if anyone?
  village.task.poison.verb: poison
  village.task.poison.potion: the poison
  village.task.poison.told: "{player}, {role.the}, poisons {target}."
  village.task.divine.prompt: Choose a player, and learn whether they are a Werewolf.
  village.task.divine.not-yet: Nobody is checked on the first night. Choose any player, only for show.
  village.task.divine.drawn: Your first check is drawn by lot. Choose any player, only for show.
  village.task.divine.role-prompt: Choose a player, and learn their role.
  village.task.divine.ask: Who is checked?
  village.task.divine.verb: check
  village.task.divine.told: "{player}, {role.the}, checks {target} and {result}."
  village.task.sniff.prompt: Choose a player to sniff at with both neighbors, or nobody.
  village.task.sniff.not-yet: You do not sniff on the first night. Choose any player, only for show.
  village.task.sniff.keys: Type the seat of the player to sniff at, or s for nobody. The first counts.
  village.task.sniff.ask: Who is sniffed at, if anyone?
  village.task.sniff.verb: sniff
  village.task.sniff.yes: There is a Werewolf among {players}.
  village.task.sniff.yes.signal: "Nod: there is a Werewolf among {players}."
  village.task.sniff.no: There is no Werewolf among {players}, so your power is gone.
  village.task.sniff.no.signal: "Shake your head: there is no Werewolf among {players}."
  village.task.sniff.told: "{player}, {role.the}, sniffs at {target} and both neighbors, and {result}."
  village.task.sniff.found: smells a Werewolf
  village.task.sniff.found-none: smells no Werewolf, which ends that power
  village.task.seek.prompt: Choose a player, and learn whether they are a real Fortune Teller.
  village.task.seek.not-yet: You test nobody on the first night. Choose any player, only for show.
  village.task.seek.ask: Who is tested?
  village.task.seek.verb: test
  village.task.seek.yes: "{player} is {role.a}."
  village.task.seek.yes.signal: "Nod: {player} is {role.a}."
  village.task.seek.no: "{player} is not {role.a}."
  village.task.seek.no.signal: "Shake your head: {player} is not {role.a}."
  village.task.seek.told: "{player}, {role.the}, tests {target} and {result}."
  village.task.seek.found: finds {role.a}
  village.task.seek.found-none: does not find {role.a}
  village.task.charm.prompt: Choose the first player to charm, or nobody.
  village.task.charm.ask: Who is charmed first, if anyone?
  village.task.charm.verb: charm
  village.task.charm.told: "{player}, {role.the}, charms {target}."
  village.task.charm-too.prompt: Choose a second player to charm, or nobody.
  village.task.charm-too.keys: Type the seats of two players to charm, or s for nobody. The last two count.
  village.task.charm-too.ask: Who else is charmed, if anyone?
  village.task.charm-too.verb: charm
  village.task.charm-too.told: "{player}, {role.the}, charms {target}."
  village.told.spares: Card 1 is {first.the}, and card 2 is {second.the}.
  village.told.spares.signal: "Show the two cards: 1 is {first.the}, and 2 is {second.the}."
  village.told.must-take: Both are Werewolves, so you must take one.
  village.told.must-take.signal: One must be taken.
  village.told.new-role: You are now {role.the}.
  village.told.joined: "{player} is now {role.a} too."
  village.told.lover: "You and {player} are lovers. You die together, and may not vote for each other. If your sides differ, you win only as the last two alive."
  village.told.made-lovers: You made {players} lovers, so they die together. You stay on your own side, even if they win as a pair.
  village.told.made-lovers-changed: You made {players} lovers, so they die together. You also win if they win as a pair.
  village.told.no-lovers: You named only one player, so there are no lovers.
  village.told.drawn: "By a house rule, your first check was drawn by lot. {player} is not a Werewolf."
  village.told.lovers: "{players} are lovers."
  village.told.awake: "Awake: {players}."
  village.told.changed: You have become a Werewolf. Wake with the pack.
  village.told.changed.signal: "Nod: they have become a Werewolf."
  village.told.unchanged: You have not changed.
  village.told.unchanged.signal: "Shake your head: they have not changed."
  village.told.promoted: You are now {role.the}.
  village.told.promoted.signal: "Nod: they are now {role.the}."
  village.told.power-gone: Your power is gone.
  village.told.power-gone.signal: "Shrug: their power is gone."
  village.told.charmed: "You are charmed. So far, {players} {players:is|are} charmed."
  village.told.guarded: You cannot guard {player} again tonight.
  village.told.guarded.signal: "{player} cannot be guarded again tonight."
  village.told.one-victim: The pack attacks only one player tonight.
  village.told.one-victim.signal: "Have them point at two players. Then shake your head: only the first counts."
  village.told.two-victims: The Wolf Cub is dead, so the pack attacks two players tonight.
  village.told.two-victims.signal: "Have them point at two players. Then nod: both attacks count."
  village.told.attacked: "{player} was attacked tonight."
  village.told.attacked.signal: Point at {player}, who was attacked.
  village.told.you-attacked: You were attacked tonight.
  village.told.you-attacked.signal: "Point at {player}, who was attacked, and is the one awake."
  village.told.no-attack: Nobody was attacked tonight.
  village.told.no-attack.signal: "Shake your head: nobody was attacked."
  village.told.role: "{player} is {role.the}."
  village.told.role.signal: Mime, or show in writing, that {player} is {role.the}.
  village.told.nothing: There is nothing to learn tonight.
  village.told.nothing.signal: "Shrug: there is nothing to learn."
  village.told.house: Do what your table has agreed. The computer applies none of it.
  village.told.house.signal: Watch what they do, and answer them. Enter any kill, save or change of role by hand.
  village.signal.tap: "Walk round the table, and tap {players} on the shoulder: this call is theirs."
  village.signal.tap-nobody: Nobody wakes. Walk round the table all the same, and wait as long as a choice takes.
  village.signal.drawn: Point at {player}, who is to be taken for no Werewolf.
  village.signal.lovers: Walk round the table, and tap {players} on the shoulder.
  village.signal.walk: There are no lovers. Walk round the table all the same.
  village.signal.charmed: Before you go on, walk round the table, and touch {players} on the head.
  village.signal.none-charmed: Before you go on, walk round the table, even if nobody is charmed.
  village.signal.waits: The narrator will wait a while, so that the table cannot tell.
  village.signal.nobody: Nobody wakes. The narrator will wait a while, so that the table cannot tell.
  village.signal.quiet-night: The night is over.
  village.fact.lovers: "Lovers: {players}."
  village.fact.charmed: "{players} {players:is|are} charmed."
  village.fact.power-gone: "{player} has no power left."
  village.fact.potions: "{player} has {potions}."
  village.fact.no-potions: "{player} has no potion left."
  village.fact.model: "{player}'s model is {model}."
  village.fact.scarred: "{player} has survived one attack."
  village.fact.wounded: "{player} is wounded, and dies at the next dawn."
  village.fact.sick: "The pack is sick: its attack fails tonight."
  village.fact.enraged: The pack attacks two players tonight.
  village.fact.avenged: The village has lost its powers.
  village.fact.spare: "Spare: {roles.commas}."
  village.by-hand.ask: What do you want to do by hand?
  village.by-hand.kill: Kill a player
  village.by-hand.save: Save or revive a player
  village.by-hand.change: Change a role
  village.by-hand.end: End the game
  village.by-hand.kill.ask: Who is killed?
  village.by-hand.save.ask: Who is saved?
  village.by-hand.change.ask: Whose role changes?
  village.by-hand.change.ask-role: Which role does {player} get?
  village.by-hand.end.ask: Who wins?
  village.by-hand.kill.sure: Kill {player} now? Everyone is told.
  village.by-hand.kill-at-dawn.sure: Kill {player}? It is announced at dawn like any other death, and no guard or potion stops it.
  village.by-hand.save.sure: Save {player} from being executed today? Nobody is told unless the vote falls on them.
  village.by-hand.save-at-dawn.sure: Save {player} from every death tonight? Nobody is told.
  village.by-hand.revive.sure: Bring {player} back to life now? Everyone is told. Whatever followed from the death stands.
  village.by-hand.revive-at-dawn.sure: Bring {player} back to life at dawn? Everyone is told then. Whatever followed from the death stands.
  village.by-hand.change.sure: Make {player} {role.the} now? Nothing is announced, so tell them in secret.
  village.by-hand.change-at-dawn.sure: Make {player} {role.the} from dawn? Nothing is announced, so tell them in secret.
  village.by-hand.end.sure: "{headline}. End the game now, and show every role?"
  village.by-hand.ends-the-game: That ends the game.
  village.by-hand.kill-at-dawn.fact: You kill {player} tonight.
  village.by-hand.save.fact: "{player} cannot be executed today."
  village.by-hand.save-at-dawn.fact: "{player} cannot die tonight."
  village.by-hand.revive-at-dawn.fact: "{player} comes back at dawn."
  village.by-hand.change-at-dawn.fact: "{player} is {role.the} from dawn."
  village.by-hand.kill.verb: kill {target}
  village.by-hand.save.verb: save {target}
  village.by-hand.change.verb: change the role of {target}
  village.by-hand.end.verb: end the game ({target})
  village.tag.sheriff: Sheriff
  village.tag.no-vote: no vote
  village.tag.gone: gone home
  village.entry.for: → {target} ({number})
  village.entry.for/short: → {number}
  village.entry.skip: → skip
  village.entry.hands: ← {count} {count:hand|hands}
  village.entry.hands/short: ← {count}
  village.entry.hands-and-sheriff: ← {count} {count:hand|hands}, +1 for the Sheriff
  village.entry.hands-and-sheriff/short: ← {count} +1
  village.entry.hands-with: ← {count} {count:hand|hands}, with {players}
  village.entry.hands-with/short: ← {count} +
  village.entry.nominee: ← is nominated
  village.entry.settle: ← is out
  village.entry.vote: ← is out
  village.entry.election: ← is elected
  village.entry.shot: ← is shot
  village.entry.heir: ← is the heir
  village.way.each: Each vote
  village.way.totals: Totals
  village.way.vote: Only who is out
  village.way.election: Only who won
  village.once: "{role} (once {earlier.commas})"
  village.ask.card: "{player}, which card do you hold?"
  village.ask.skip: Skip
  village.ask.nobody: Nobody
  village.ask.nobody-else: Nobody else
  village.ask.yes: "Yes"
  village.ask.no: "No"
  village.ask.neither: Neither
  village.ask.spare-card: Card {number}
  village.ask.spare: Look at the two cards that are left over. What is card {number}?
  village.ask.all-have-looked: Go on when everyone has looked at their card. Night will then fall.
  village.ask.holder: Who was dealt {role.the}?
  village.ask.holder-of: Who was dealt a {role} card? ({number} of {count})
  village.ask.go-on: Go on when that is done.
  village.ask.for-show: This choice does nothing tonight. Enter any answer, so that the table cannot tell.
  village.ask.whom-to-heal: Now type the seat of the player to heal.
  village.ask.dawn: Go on to wake the village, and to announce any deaths.
  village.ask.nightfall: Go on when the table is ready for the night.
  village.ask.shot: Whom does {player} shoot?
  village.ask.heir: Whom does {player} name as the next Sheriff?
  village.ask.settle: The vote is tied. Whom does the Sheriff, {player}, choose to execute?
  village.ask.name-one: Whom does {player} accuse?
  village.ask.nominee: Who was named, and seconded by another player?
  village.ask.nominee-else: Who else was named and seconded?
  village.ask.sure-nominees: Is this right? The vote is on {players}.
  village.ask.sure-no-nominees: Is this right? Nobody is nominated, so there is no vote today.
  village.ask.vote-result-or-tie: Who is voted out? For a tie, switch to "{way}".
  village.ask.vote-result: Who is voted out?
  village.ask.election-result: Who is elected Sheriff?
  village.ask.who-first: Name a player who got votes.
  village.ask.who-else: Who else got votes?
  village.ask.hands: How many pointed at {player}?
  village.ask.hands-with-sheriff: How many pointed at {player}? Count the Sheriff once.
  village.ask.hands-once: How many pointed at {player}? Count every hand once.
  village.ask.sheriffs-vote: Whom did the Sheriff, {player}, point at?
  village.ask.sure-out: Is this right? {players} is voted out.
  village.ask.sure-elected: Is this right? {players} is elected.
  village.ask.sure-tied: Is this right? {players} are tied.
  village.ask.sure-nobody: Is this right? Nobody is voted out.
  village.ask.by-first-key: Type the seat of the player to {verb}. The first counts.
  village.ask.by-last-key: Type the seat of the player to {verb}. The last counts.
  village.card.team: You win with the {team}.
  village.card.solo: You are on nobody's side.
  village.card.team-in-love: You win with the {team} only if {player} is on that side too.
  village.card.solo-in-love: As a lover, you win with {player} if you are the last two alive.
  village.card.fellows: "The other {role.plural}: {players}."
  village.card.no-fellows: No other player is {role.a}.
  village.card.model: Your model is {player}.
  village.card.potions: You still have {potions}.
  village.card.no-potions: You have used both potions.
  village.card.cannot: You cannot {verb} tonight. Choose anything, only for show.
  village.card.you-decide: You are the last of the pack to choose, so you decide for all.
  village.card.other-decides: "{player} chooses last, and decides for the pack. Yours is a suggestion."
  village.card.ally-suggests: "{player} suggests {target}."
  village.card.number: Wake when the {ordinal} {role} is called.
  village.card.ally-chose: "{player} chose {target}."
  village.card.ally-leans: "{player} has tapped {target}, but has not confirmed."
  village.card.does-nothing: You cannot {verb} {target}, so that choice does nothing.
  village.card.void-vote: A vote for {player}, your lover, cannot count. It would be listed as a skip.
  village.card.you-chose: You chose to {verb} {target}.
  village.card.split: If you differ, the most chosen counts, and in a tie the earliest seat's choice.
  village.card.out: "{player} (dead)"
  village.card.gone: "{player} (gone home)"
  village.card.tonight: "Tonight: {result}"
  village.title.deal: The deal
  village.title.night: Night {day}
  village.title.vote: Day {day}
  village.title.runoff: Day {day}
  village.title.settle: Day {day}
  village.title.speech: "Day {day}: {player} speaks"
  village.title.election: "Day {day}: the election"
  village.title.shot: Day {day}
  village.title.heir: Day {day}
  village.title.over: The end
  village.whole-night: The whole night
  village.each-round: Each round of the night
  village.pause.turn: Each secret turn
  village.pause.defence: Defense before a runoff
  village.pause.nominee: Defense of each nominee
  village.pause.speech: Each player's turn to speak
  village.pause.last-words: Last words
  village.runoff-between: The runoff is between {tied}.
  village.fate.alive: alive
  village.fate.executed: executed on day {day}
  village.fate.killed: killed in night {night}
  village.fate.shot: shot on day {day}
  village.fate.grief: lost to grief on day {day}
  village.fate.by-hand: killed by the moderator on day {day}
  village.fate.left: gone home, and counted out on day {day}
  village.story.ballot: "Day {day} votes: {votes.semicolons}."
  village.story.runoff: "Runoff: {votes.semicolons}."
  village.story.votes-for: "{count} for {target} ({voters.commas})"
  village.story.election: "Election: {votes.semicolons}."
  village.story.twice: "{player} twice"
  village.story.thrice: "{player} three times"
  village.story.total-for: "{count} for {target}"
  village.story.counted-twice: "{player}'s vote for {target} counted twice"
  village.story.counted-thrice: "{player}'s vote for {target} counted three times"
  village.story.no-hands: none
  village.story.skips: "{count} {count:skip|skips} ({voters.commas})"
  village.story.absent: "{count} did not vote ({voters.commas})"
  village.story.tied: "{players} are tied."
  village.story.vote-again: So the runoff is off, and the vote is held again.
  village.story.tied-again: "{players} are tied again."
  village.story.too-few: "Too few voted for a player: {chose} of {living}. It takes more than half."
  village.story.too-few-plurality: Nobody voted for a player.
  village.story.too-few-majority: No player was chosen by more than half of the {living} voters.
  village.story.named-by: "{players} {players:accuses|accuse} {target}."
  village.story.nominated: "{players} {players:is|are} nominated."
  village.story.no-nominees: Nobody is named and seconded.
  village.story.settled: "{tied} are tied, and the Sheriff, {player}, chooses {target}."
  village.story.blamed: "{tied} are tied, so {player}, {role.the}, takes the blame."
  village.story.shown-as: "{player} shows their card, and is {role.the}."
  village.story.false-claim: "{player} claims to be {role.the}, and is not."
  village.story.left: "{player} went home."
  village.story.executed: "{player} is executed."
  village.story.spared: Nobody is executed.
  village.story.executed-on: "Day {day}: {player} is executed."
  village.story.spared-on: "Day {day}: the village chooses to execute nobody."
  village.story.spared-as: "{player} is voted out, but is {role.the}, and so is spared and loses their vote."
  village.story.spared-once-as: "{player} is voted out, but is {role.the}, and so is spared this once."
  village.story.named-as: "{player}, {role.the}, has one last shot."
  village.story.shot: "{player} shoots {target}."
  village.story.grief: "{player} dies of grief."
  village.story.revealed: "{player} was {role.the}."
  village.story.elected: "{player} is elected Sheriff."
  village.story.by-lot: The vote does not decide, and {player} is drawn as Sheriff.
  village.story.heir: "{player} names {target} as the next Sheriff."
  village.story.died: "{players} died in the night."
  village.story.all-alive: Nobody died in the night.
  village.story.night: "Night {night}: {deeds.spaces}"
  village.story.learned: "{player}, {role.the}, learns about {target} and {result}."
  village.story.killed: "{player} is killed."
  village.story.saved: "{player} is attacked, and saved by the guard."
  village.story.healed: "{player} is attacked, and healed."
  village.story.endured: "{player} is attacked, and survives it this once."
  village.story.wounded: "{player} is attacked, and is mortally wounded."
  village.story.succumbed: "{player} dies of last night's wound."
  village.story.sickens: "{player} is killed, and the pack falls sick."
  village.story.attack-fails: The pack is sick, so its attack on {player} fails.
  village.story.avenged: "{player} was {role.the}, so the village loses its powers."
  village.story.powerless: "{player}, {role.the}, chooses in vain."
  village.story.turned: "{player} is attacked, and becomes a Werewolf."
  village.story.away: "{player} goes home, so the night does nothing to them."
  village.story.poisoned: "{player} dies of the poison."
  village.story.betrayed: "{player} is killed by one of the pack."
  village.story.killed-by-hand: The moderator kills {player}.
  village.story.saved-by-hand: The moderator keeps {player} from any harm.
  village.story.pardoned: "{player} is voted out, but the moderator saves them."
  village.story.revived: The moderator brings {player} back to life.
  village.story.role-given: The moderator makes {player} {role.the}.
  village.story.ended-by-hand: The moderator ends the game.
  village.story.declared: "{headline}, by the moderator's decision: {players}."
  village.story.declared-nobody: "{headline}, by the moderator's decision."
  village.story.bereaved: "{player}, {role.the}, has lost their model {model}, and becomes a Werewolf."
  village.story.promoted: "{player}, {card.the}, becomes {role.the}."
  village.story.growl: The bear growls.
  village.story.no-growl: The bear is quiet.
  village.story.sees: sees {role.the}
  village.story.spare: The spare cards are {roles.the}.
  village.story.no-attack: Nobody is attacked.
  village.story.goes-on: The game goes on, with {players} alive.
  village.story.nothing-yet: Nothing has happened yet.
  village.story.no-vote-yet: Nobody has voted yet.
  village.story.secrets-kept: "Its secrets are not shown. Go on with: narrator play --resume"
  village.when.first-night: night {night}
  village.when.day: day {day}
  village.when.night: night {night}, after day {day}
  village.when.election: the election
  village.when.by-hand-night: night {day}
  village.when.by-hand-day: day {day}
  village.when.by-hand-evening: the evening of day {day}
  village.refusal.when: "{when}: {why}"
  village.refusal.dead-acts: "{player} is dead, and cannot act"
  village.refusal.dead-votes: "{player} is dead, and cannot vote"
  village.refusal.dead-leaves: "{players} {players:was|were} already out: take that name out of `left`"
  village.refusal.self: "{player} cannot {verb} themselves: choose another living player"
  village.refusal.dead-target: "{player} cannot {verb} {target}, who is dead"
  village.refusal.not-tied: "{player} cannot vote for {target}: the runoff is between {tied}"
  village.refusal.ally: "{player} cannot {verb} {target}, who is a {role} too"
  village.refusal.one-victim: "{player} can name only one victim: the pack attacks two only in the night after the Wolf Cub's death"
  village.refusal.two-victims: "{player} must choose two different players to attack"
  village.refusal.already-won: "the {team} had already won: take this out, or correct an earlier day"
  village.refusal.no-runoff: "{tied} are tied, and the runoff is missing: add `runoff` with its votes"
  village.refusal.no-tie: "there was no tie, so there was no runoff: take it out, or correct the votes"
  village.refusal.tie-stands: "{tied} are tied, and by the rules nobody is then executed: take out what follows the votes"
  village.refusal.blamed: "the tie executes {player}, {role.the}: take out what follows the votes"
  village.refusal.no-settle: "the Sheriff, {player}, has to settle the tie, with no runoff: add `settled: NAME`"
  village.refusal.settle-tied: "{player} cannot choose {target}: the tie is between {tied}"
  village.refusal.nothing-to-settle: "no Sheriff had a tie to settle, so none chose {target}: take `settled` out"
  village.refusal.not-nominated: "{player} cannot vote for {target}, who was not nominated"
  village.refusal.no-nominee: "{target} was not nominated, and cannot be voted for"
  village.refusal.no-nominations: "nobody is nominated, since {rule} is off: add `rules: {{{rule}: true}}`"
  village.refusal.no-card-to-show: "no player is {role.the}: take `{key}` out"
  village.refusal.out-shows: "{player} is out of the game, and cannot show their card: take `{key}` out"
  village.refusal.no-first-reading: "{player} checks a player, but {setting} is off: turn it on"
  village.refusal.no-reader: "{player} is {role.the}, and has nothing to do before day one: take that choice out"
  village.refusal.not-white: "{setting} names another player who seems innocent, so not {target} to {player}"
  village.refusal.lover: "{player} cannot vote for {target}, their lover. If it was a show of hands, add `open: true` to that day"
  village.refusal.no-vote: "{player} was spared once, and has no vote"
  village.refusal.two-lovers: "{player} must choose two different players as lovers"
  village.refusal.not-of-the-pack: "{player} can kill only another Werewolf, and {target} is none"
  village.refusal.self-twice: "{player} cannot guard themselves two nights running"
  village.refusal.guard-twice: "{player} cannot guard {target} two nights running, since {rule} is off"
  village.refusal.spent: "{player} has already used {potion}"
  village.refusal.nobody-to-heal: nobody was attacked, so {player} has nobody to heal
  village.refusal.not-attacked: "{player} can heal only the player who was attacked, and that is not {target}"
  village.refusal.heal-whom: "say whom {player} heals, as in `{{heal: NAME}}`"
  village.refusal.attacked: "{player} cannot poison {target}, who was attacked"
  village.refusal.no-power: "{player} is {role.the}, and cannot {verb}"
  village.refusal.not-tonight: "{player} cannot {verb} on this night"
  village.refusal.not-promoted: "{player} has not become {role.the}, and so checks nobody"
  village.refusal.power-gone: "{player} has lost that power, after smelling no Werewolf"
  village.refusal.charmed: "{player} cannot charm {target}, who is charmed already"
  village.refusal.every-second-night: "{player} can {verb} only on the second night with an attack, the fourth, and so on"
  village.refusal.gone-votes: "{player} has gone home, and cannot vote"
  village.refusal.is-out: "{target} is out of the game, and cannot be chosen"
  village.refusal.which-power: "say what {player} does to {target}, as in `{{{task}: {target}}}`"
  village.refusal.placed: "{player} already has a card: {role.the}"
  village.refusal.no-such-card: the deck has no other {role} card
  village.refusal.counted: "{target} has been counted already: undo to change that"
  village.refusal.no-hands: "no hand was counted for {target}: undo to add one"
  village.refusal.hands-left: at most {count} {count:hand is|hands are} left to count
  village.refusal.deal-again: no player holds a Werewolf, so the cards must be dealt again
  village.refusal.no-spares: "a game with a Thief has two cards left over: list them, as in `spare: [witch, villager]`"
  village.refusal.spares: "only a game with a Thief has cards left over: take `spare` out"
  village.refusal.no-shot: "{player} has to shoot first: add `shots: {{{player}: NAME}}`"
  village.refusal.no-heir: "{player} has to name an heir first: add `heirs: {{{player}: NAME}}`"
  village.refusal.no-election: "a Sheriff is elected first: add `sheriff: NAME`"
  village.refusal.no-sheriff: "there is no Sheriff, since {rule} is off: add `rules: {{{rule}: true}}`"
  village.refusal.has-no-shot: "{player} has not died as a Hunter, and so has no shot: take it out of `shots`"
  village.refusal.shot-is-lost: "{player} has lost the shot by {rule}: take it out of `shots`"
  village.refusal.has-no-heir: "{player} has not died as the Sheriff, and so has no heir: take it out of `heirs`"
  village.refusal.dead-already: "{player} is already dead"
  village.refusal.no-return: "{player} has shot or named an heir, and cannot come back to life"
  village.refusal.no-danger: "{player} is alive, and the vote is over: put the save under `day` or `night`"
  village.refusal.not-by-hand-now: "a shot, an heir or the election must come before the moderator does that to {player}: add it"
  village.refusal.not-in-the-set: "{player} cannot become {role.the}, a role that this game does not have"
  village.refusal.empty-team: no player is on the team that is to win ({team})
  village.refusal.over-before: "the game was over, so the moderator cannot {deed}: take this out, or correct an earlier day"
  village.refusal.not-reached: "the record stops earlier, so the moderator cannot {deed}: add the votes and nights before it"
  village.refusal.not-elected: "{target} did not have the most votes: the Sheriff is {top.or}"
  village.refusal.no-candidate: "{target} could not be voted for: it is between {among}"
  village.refusal.too-many-hands: "the totals come to {count}, and only {voters} may vote: count the Sheriff once"
  village.refusal.too-few-hands: "more players are named as voting for {target} than the total has: correct one of them"
  village.refusal.other-result: "by these votes {chosen} is voted out: correct them, or `executed`"
  village.refusal.no-result: "by these votes nobody is voted out, so not {target}: correct them, or `executed`"

  # The terminal
  welcome.seats: Seats, clockwise
  welcome.dealt: Press Enter when everyone has a card.
  welcome.dealt-and-seen: Press Enter when everyone has a card and has looked at it.
  welcome.computer-deals: Press Enter and the computer will deal.
  welcome.deals-for-moderator: Press Enter and the computer will deal. It goes round once, and then to the moderator, who does not play. For real cards, use --deal cards.
  welcome.numbers: This voice has no recording of your names, so it says the seat numbers that are shown beside them.
  welcome.resume: Press Enter to go on with the saved game.
  welcome.advice: "{advice} For a moderator, quit and add --night moderator."
  way.round: The computer goes round
  way.round.hint: Everyone plays, with eyes open. Each player takes the computer in turn, and chooses in secret.
  way.calls: Roles are called aloud
  way.calls.hint: Everyone plays, with eyes shut. Whoever is called presses a key, so all must be able to reach the keyboard.
  way.moderator: A moderator runs the game
  way.moderator.hint: One more person, who is not among the players, sits at the computer and enters whom they point at. With real cards, the players never touch the computer.
  way.timed: "{way}, about {time} a night"
  way.advised: "{way} (best for this table)"
  way.times: The times are for an ordinary night with everyone alive.
  way.computer-deals: the computer deals
  way.real-cards: you deal real cards
  way.deals-for-moderator: Press Enter and the computer will deal. It goes round once, and then to the moderator, who does not play.
  way.advice: "A moderator spares {players} players entering their cards. A night takes about {moderator} with one, {calls} with roles called aloud, and {round} if the computer goes round."
  way.needs-sound: Calling the roles aloud needs sound, since everyone's eyes are shut. Choose another way of playing.
  screen.alive: Alive
  screen.dead: Dead
  screen.discussion: Discussion, {time}
  screen.time-left: "{time} left"
  screen.reply-how: Press its number. The last key counts.
  screen.after-the-vote: After the vote
  screen.enter-for: "Press Enter for: {meaning}"
  screen.who-won: Who won?
  screen.who-won-how: Type their seats, such as 1 3 4, or their names, or 0 for nobody.
  screen.not-a-seat: "Not yet: each must be a seat from 1 to {count}, or the start of one name."
  screen.a-side: Press Enter, and then say who was on that side.
  screen.that-side: Who ended the game on that side?
  screen.that-side-how: "Type their seats or their names. To have the referee work it out, press {key}."
  screen.final-score: Final score (wins/games)
  screen.final-score-of: "Final score in {game} (wins/games)"
  screen.really-quit: Quit in the middle of the night? Press y if so. The game goes on meanwhile.
  screen.really-vote: End the night and vote now? Press y if so. The game goes on meanwhile.
  screen.another-round: "For another round: shuffle, deal, look at your cards, and press {key}."
  screen.computer-in-the-middle: Put the computer in the middle.
  screen.pass-to: Pass the computer to {player}
  screen.when-alone: Press Enter when nobody else can see.
  screen.you-are: "{player}, you are {role.the}"
  screen.you-are-and-may: "{player}, you are {role.the}. {prompt}"
  screen.thanks: Thank you.
  screen.too-late: Time ran out before you chose.
  screen.nothing-to-learn: There is nothing to learn in this turn.
  screen.is-this-right: Is this right?
  screen.noted: That is all for this turn.
  screen.more-digits: "Typed: {number}. Press Enter, or another digit."
  screen.tagged: "{player}: {tags.commas}"
  screen.out: out
  screen.players: "{count} {count:player|players}"
  screen.more: Page {page} of {pages}. Press Tab for the next.
  screen.the-moderator: the moderator
  screen.starred: "{text}. The winners have a star."
  screen.who-goes-home: Who is going home? They are out, and nothing follows from it.
  screen.who-claims: Who says that they are {role.the}, and shows their card?
  screen.claim-sure: "{player}, confirm this yourself. Everyone will hear whether you are {role.the}, even if you are not."
  screen.comes-back: "{player}, back again"
  screen.undo-this: Go back to {what}, and enter it again?
  screen.undone.vote: the vote
  screen.undone.nominations: the nominations
  screen.undone.settle: the Sheriff's choice
  screen.undone.election: the election
  screen.undone.shot: the shot
  screen.undone.heir: the naming of the heir
  screen.undone.cards: the deal
  screen.undone.over: the end
  screen.wait-for-the-call: Wait until eyes are shut.
  screen.undo-the-night: Go back into the night? Everyone will be told to close their eyes.
  screen.undo-by-hand: Take back the last thing that you did by hand?
  screen.paused: Paused
  screen.made-once: Each sentence is made only once, so the next game starts sooner.
  screen.paused-status: PAUSED
  screen.resume-alone: Resume only when {player} alone can see the screen.
  keyname.enter: Enter
  keyname.space: space
  keyname.then-enter: "{key} Enter"
  keyname.any: any key
  key.start: start
  key.pause: pause
  key.resume: resume
  key.quit: quit
  key.repeat: repeat
  key.next: next
  key.thirty-seconds: 30 s
  key.vote-now: vote now
  key.skip-turns: skip all turns
  key.another-round: another round
  key.full-referee: full referee
  key.try-again: try again
  key.without-sound: go on without sound
  key.show: show
  key.hide: hide, and pass it on
  key.choose: choose
  key.confirm: confirm
  key.skip: skip
  key.undo: undo
  key.keep: keep it
  key.cancel: cancel
  key.go-on: go on
  key.go-home: someone goes home
  key.claim: "{role} shows card"
  key.by-hand: by hand
  key.go-back: back
  key.show-roles: show roles
  key.hide-roles: hide roles
  key.let-night-fall: let night fall
  key.read-the-story: read the story
  key.story-and-quit: read the story and quit
  key.play-again: read it and play again
  sound.read-aloud: "{why}, so read the lines aloud, or make a file to play elsewhere with `narrator render -o night.mp3`"
  sound.only-shown: "{why}, so the verdict will only be shown"
  sound.lost: The speaker has gone, so the game is paused. Reconnect it, then press any key.
  sound.lost-press-enter: The speaker has gone, so the game is paused. Reconnect it, then press Enter.
  sound.lost-for-good: "the speaker has gone: reconnect it and start again"
  sound.cannot-loop: "{path} is silent or too short to loop: choose another file for the ambience"
  sound.no-ffmpeg: "cannot read {path} as audio: save it as WAV, FLAC, Ogg or MP3, or install ffmpeg for M4A and other formats"
  sound.not-audio: "cannot read {path} as audio: save it as WAV, FLAC, Ogg or MP3"
  sound.several-match: "--device: several speakers match {typed}: use {choices.or}"
  sound.none-matches: "--device: no speaker is called {typed}: use {choices.or}"
  sound.no-speaker: no speaker was found
  sound.default-speaker: the default speaker
  sound.simpleaudio-crashes: "simpleaudio crashes on Python 3.12 and newer: leave out --output, or use Python 3.11"
  sound.simpleaudio-device: "simpleaudio cannot choose a speaker: leave out --device or --output"
  sound.no-simpleaudio: "simpleaudio is not installed: pip install simpleaudio"
  typing.how: Answer with a number or the first letters of a name. Type u to undo.
  typing.how-by-key: Press a number, or type a name's first letters and Enter. Press u to undo, or Ctrl-D to stop.
  typing.unclear: "{typed} could be {choices.or}: type more of it"
  typing.no-choice: "{typed} is not one of the choices: type a number, or a name's first letters"
  typing.yes-or-no: type y or n
  typing.or-undo: "{keys}, or u to undo"
  typing.replay: Replay the night from what everyone says they did?
  typing.whose-account: Whose account should change?
  typing.keep-the-verdict: "Nobody: keep the verdict and stop"
  typing.left-unfinished: The replay was left unfinished. The verdict stands.
  typing.another-round: Another round?
  typing.ended: "the answers ended before the questions did: run this in a terminal, and answer them all"
  lobby.own-set: custom set
  lobby.yes: "Yes"
  lobby.no: "No"
  lobby.more: more
  lobby.unnamed: "{players} players. Press p to name them, or for more or fewer"
  lobby.pacing: "{time}. Narration: {style}"
  lobby.score: Tonight (wins/games)
  lobby.score.entry: "{player} {wins}/{games}"
  lobby.ready: "{cards} cards make a game for {players} players."
  lobby.too-many: "{players} {players:player needs|players need} {wanted} cards, not {cards}: take {by} out, or add {by:a player|players}."
  lobby.too-few: "{players} {players:player needs|players need} {wanted} cards, not {cards}: put {by} more in."
  lobby.waivable: "{fault.capital}. To play it anyway, press t and turn on {setting}."
  lobby.not-yet: "Not yet. {why}"
  lobby.write-it: Press Enter to keep this set.
  lobby.quit-unsaved: Your changes are not saved. Quit anyway?
  lobby.undone: The last change is undone.
  lobby.too-soon: That key came too soon, and was ignored. Press it again.
  lobby.paste-where: To paste a list, first press p for players or c for cards.
  lobby.no-starter: "There are no ready-made cards for {players}. Type {nearest}, which is the nearest, and then change the cards."
  lobby.starter-loaded: "These are the ready-made cards for {players} players."
  lobby.last-table-loaded: These are the last table's players and cards.
  lobby.no-last-table: There is no earlier game to take the players and cards from.
  lobby.cards: Cards
  lobby.cards.find: Find
  lobby.cards.how: type a few letters of a name, then press space
  lobby.cards.no-match: "No card matches '{typed}'."
  lobby.cards.pasted: The cards are now those that you pasted.
  lobby.set-aside: "The cards are now those that you pasted. Set aside: {words.commas}."
  lobby.question: A question about what you entered
  lobby.cards.hidden: "Not listed: {boxes}. Typing a name still finds its card."
  lobby.boxes: Your boxes
  lobby.boxes.how: Tick the boxes that you own. Only their cards are listed, tonight and from now on.
  lobby.boxes.entry: "{box} ({count} roles)"
  lobby.boxes.last-one: Tick another box before you untick this one.
  lobby.boxes.not-kept: "This holds for now, but could not be remembered: {why}"
  lobby.sets: Ready-made sets
  lobby.sets.size: "{players} players"
  lobby.sets.loaded: "These are the cards and rules of {name}."
  lobby.way: Way of playing
  lobby.way.advice: "{advice} Press w to choose."
  lobby.story: The story
  lobby.order: Wake order
  lobby.order.how: The roles are called in this order. To move one, press space and then the arrows.
  lobby.order.moving: Move this call with the arrows, and then press space.
  lobby.order.none: None of these cards is called at night.
  lobby.house.how: "A house role is one of your own: a known role under another name, or a new one with a call of its own."
  lobby.house.new: New house role…
  lobby.house.name: Name
  lobby.house.name.hint: Type what the role is called.
  lobby.house.like: Plays like
  lobby.house.like.hint: It gets that role's power and team. With no other role, your table applies what it does.
  lobby.house.like.none: No other role
  lobby.house.team: Team
  lobby.house.team.hint: Whom it wins with. One that counts as a werewolf, say, wakes with them and is hunted like them.
  lobby.house.team.creature: "{team.capital} (counts as: {role})"
  lobby.house.after: Called after
  lobby.house.after.hint: The role whose call comes just before its own.
  lobby.house.after.none: (it has no call of its own)
  lobby.house.after.usual: (the role that it plays like)
  lobby.house.before: "(just before: {role})"
  lobby.house.says: The narrator says
  lobby.house.says.hint: Type the words that wake it and tell it what to do, or leave this empty for the usual call.
  lobby.house.no-match: "No choice matches '{typed}'."
  lobby.house.never-said: This role is never called, so those words would not be said. Choose after whom it is called.
  lobby.house.added: "One card is put in: {name}."
  lobby.house.removed: "Removed, with its cards: {name}."
  lobby.players.add: Add
  lobby.players.rename: New name
  lobby.players.how: Type a name, or several with commas. They sit after the marked player.
  lobby.players.none: "Nobody has a name yet. Type the names clockwise, with commas between them, and press Enter. Or type a number of players, to get the ready-made cards for that many."
  lobby.players.moving: "Moving {player}"
  lobby.players.left: "{player} has left the table."
  lobby.players.not-a-name: Type a name, not a number.
  lobby.respell: How a name is said
  lobby.respell.name: Name
  lobby.respell.said-as: Said as
  lobby.respell.new: New spelling
  lobby.respell.how: If that sounded wrong, type the name the way it sounds, and press Enter. Screens keep showing the real name.
  lobby.respell.unsayable: The voice cannot say this. Type the name the way it sounds, or everyone will be called by seat number.
  lobby.respell.no-model: The natural voice is not on this computer, so everyone will be called by seat number.
  lobby.respell.no-recording: Your folder has no recording of this name, so everyone will be called by seat number.
  lobby.settings: Times and rules
  lobby.settings.discussion: Discussion
  lobby.settings.discussion.hint: How long the table talks before the vote. Type a time like 4m or 2m30s.
  lobby.settings.style: Narration
  lobby.settings.usual: "{time} (usual)"
  lobby.settings.varies: each role's own
  lobby.settings.printed: "{question} By the box: {answer}."
  lobby.settings.extra: "The card that {role.the} brings to the center. It is not one of those that you tick."
  lobby.settings.in-use: Whether your table plays with this one.
  lobby.style.full: full
  lobby.style.full.hint: Full explains the game and each role. There are also brief and quick.
  lobby.style.brief: brief
  lobby.style.brief.hint: Brief calls the roles, without the explanations.
  lobby.style.quick: quick
  lobby.style.quick.hint: Quick says only the roles' names, with short pauses.
  lobby.pause.default: Pause for every role
  lobby.pause.default.hint: The time to act, for each role that is not given its own below.
  lobby.pause.between: Pause between roles
  lobby.pause.between.hint: The silence after one role closes its eyes, before the next is called.
  lobby.pause.call: "Pause: {call}"
  lobby.pause.call.hint: The time to act. Type a time like 8s.
  lobby.pause.turn.hint: When the computer goes round, everyone holds it for at least this long, so that nobody can tell who has a power.
  lobby.pause.night.hint: This counts only when the set is played on phones.
  lobby.pause.other.hint: Type a time like 30s. With 0 it is left out.
  lobby.save: Save this set
  lobby.save.name: File name
  lobby.save.how: "Type a name, or just press Enter for {name}."
  lobby.save.exists: "{path} exists. Write over it?"
  lobby.save.done: "Saved as {path}. Play it with: {command}"
  lobby.keyname.escape: Esc
  lobby.keyname.delete: Del
  lobby.keyname.tab: Tab
  lobby.key.cards: cards
  lobby.key.odds: odds
  lobby.key.suggest: suggest
  lobby.key.keep: keep it in suggestions
  lobby.key.let-go: let it go
  lobby.odds: Odds
  lobby.odds.not-yet: there are no odds yet, because {fault}
  lobby.odds.working: Simulating games {bar}
  lobby.suggesting: Trying decks {bar}
  lobby.key.boxes: boxes
  lobby.key.sets: sets
  lobby.key.tick: tick
  lobby.key.players: players
  lobby.key.settings: times and rules
  lobby.key.house-roles: house roles
  lobby.key.wake-order: wake order
  lobby.key.pick-up: pick up
  lobby.key.put-down: put down
  lobby.key.find: find
  lobby.key.way: way of playing
  lobby.key.who-deals: who deals
  lobby.key.game: "play {game}"
  lobby.key.scroll: scroll
  lobby.key.starter: ready-made cards for {players}
  lobby.key.last-table: last table
  lobby.key.who-won: back to who won
  lobby.key.save: save
  lobby.key.go-on: go on
  lobby.key.stay: stay
  lobby.key.done: done
  lobby.key.clear: clear
  lobby.key.cancel: cancel
  lobby.key.how-many: how many
  lobby.key.put-in: put in
  lobby.key.take-out: take out
  lobby.key.take-one-out: take one out
  lobby.key.copies: one more or fewer
  lobby.key.move: move
  lobby.key.add: add
  lobby.key.remove: remove
  lobby.key.rename: rename
  lobby.key.hear: hear it
  lobby.key.change-seat: change seat
  lobby.key.sit: sit here
  lobby.key.change: change
  lobby.key.type-time: type a time
  lobby.key.usual: usual
  lobby.key.overwrite: write over it
  lobby.key.other-name: choose another name
  lobby.ask.lone_wolf: May a werewolf who wakes alone (a lone wolf) look at one center card?
  lobby.ask.lone_wolf.false: "No"
  lobby.ask.lone_wolf.true: Yes, which the box offers as an option
  lobby.ask.lone_minion: "If no player is a werewolf, how does {roles.the.or} win?"
  lobby.ask.lone_minion.survives: By staying alive
  lobby.ask.lone_minion.another_dies: Only if another player dies
  lobby.ask.printed: "{answer} (the box's rule)"
  lobby.ask.which: "Type a number, or press Enter for {number}:"
  lobby.ask.numbers: "type {numbers.or}"
  saving.saved-as: Saved as {path}
  saving.not-saved: "Not saved: {why}"
  saving.resume-earlier: "To go on from the last step that could be written: narrator play --resume"
  saving.resume: "The game is saved. Go on with: narrator play --resume"
  render.one-draw: "a file holds one draw only, so it gives the same instructions each time. Render it again for another, or with --seed {seed} for this one. A record of its game needs to know the draw: {draw}"
  render.told-team: "{call}'s team"
  render.round: round {number}
  render.round-draw: "round {number}, with --seed {seed}, has this draw, which a record of its game needs: {draw}"
  render.rounds-range: "--rounds is the number of files to write: give one from 1 to {most}"
  render.no-rounds: "--rounds is for One Night: the files of {game} serve for every game, so leave it out"
  teach.not-in-the-deck: "this deck has no {roles.or}: choose from {choices}, or add the {roles:card|cards} to the deck"
  teach.no-role: "no role is named: choose from {choices}"
  teach.resumed: "--teach is for the start of a game: leave it out, or --resume"
  teach.unrecorded: "Your recordings lack the lesson on what is new, so it is left out. `narrator recording-list` lists its lines."
  render.where: "say where to write it, as in: narrator render -o night.mp3"
  render.wrote: Wrote {path}
  render.not-ours: "{path} is in the way, and is not as an earlier render left it: move it, or write somewhere else"
  render.not-vtt: "subtitles are written as WebVTT: end the name {name} with .vtt"
  render.no-format: "cannot tell the format of {name}: end the name with {choices.or}"

  # On a phone, each of these stands in for the text of the same key, which names things as a file does
  phone.setting: '"{label}"'
  phone.place.center: Center {number}
  phone.deck.pairs: "{role.plural} come in pairs: add a {role} or take one out"
  phone.deck.no-mover: "nothing can move {role.the}'s card: add {names.the.or}"
  phone.deck.needs: "{role.the} has nothing to do without {creature.a}: add {names.the.or}, or take {role.the} out"
  phone.suggest.no-creature: "your boxes have too few creatures: tick another box as yours"
  phone.suggest.too-few-cards: "{players} players need {cards} cards, and your boxes have {count}: tick another box as yours"
  phone.suggest.too-many-players: "your boxes seat {most}: for {players}, tick the {titles.or} box as yours"
  phone.deck.would-know: "{role.the} would know what he is: add a real {face} too"
  phone.deck.rule-needs: "{rule} needs {needed}"
  phone.layout.peeks: "{role.the} cannot peek in a game on phones, and is a Villager"
  phone.reason.other-rule: The host can change this, with the setting "{setting}". If the way to win were {aim}, {changes}.

  # Rooms: what the server says
  room.faults: "{faults.spaces}"
  room.waivable: "{fault.capital}, or tick {setting} under Settings."
  room.too-few-cards: The cards are for {count} {count:player|players}, and the room has {seated}. Add cards.
  room.too-many-names: The cards are for {count} {count:player|players}, and Seats has {seated} {seated:name|names}. Add cards, or remove names.
  room.unrecorded: This app has no recording of {line}. Choose other cards or a ready-made set, or have the app built with this set.
  room.notice.warning: "{text}"
  room.notice.set-aside: "Not read as cards: {words.commas}."
  room.notice.not-seated: No seat was made for {names}. Players join from a phone, or are added by name.
  room.replaces-names: Use the players in this list? That removes {names}.
  room.too-few-players: The cards are for {count} {count:player|players}, and the room has {seated}. Wait for more, or take cards out.
  room.too-many-cards: A game takes at most {most} players, so that is too many cards.
  room.rule.lone_wolf.note: The box offers this as an option, so its basic game has it off.
  room.rule.lone_minion.note: The box's rule is "Another's death".
  room.no-such-role: This game has no such role.
  room.no-such-set: There is no such ready-made set.
  room.no-such-setting: A game here cannot have that setting.
  room.no-such-room: There is no room with that number. Ask the Game Master.
  room.is-creature: "Counts as one of the {team}"
  room.list.artifacts: Artifacts
  room.no-such-seat: Nobody in this room has that name.
  room.no-such-player: Nobody in this game has that name.
  room.no-such-choice: That is not one of the choices.
  room.no-such-visitor: That request has been settled already.
  room.no-such-device: No device in this room has that name.
  room.no-seat: You have no seat in a room any more. The room may have closed.
  room.not-seated: Only a player with a seat can do that.
  room.not-the-narrator: Only the device that plays the narration can answer that.
  room.too-many-rooms: This device has created {most} rooms, which is the most. Leave one, or use one of them.
  room.door-full: Too many are waiting at this room's door. Ask the Game Master.
  room.seat-in-use: "{name} is in this room on another device. If that is someone else, add an initial. If it is you, close the page there, and try again in a few seconds."
  room.master-is-here: The Game Master is here, and can hand the role on.
  room.moderator-is-here: The moderator is here, and can move the screen to another phone.
  room.moderator-needs-phone: "{name} has no phone that is in the room. Wake it, or choose another."
  room.wrong-code: That is not the code that the host computer shows.
  room.too-many-codes: Too many wrong codes. Wait a minute.
  room.speaker-name: Speaker {number}
  room.notice.seat-moved: "{name}'s seat has moved to another device. {agreed} agreed."
  room.notice.came-back: "{name} is back. {agreed} agreed."
  room.notice.seat-moved-by-host: "{name}'s seat has moved to another device, with a code from the host computer."
  room.notice.screen-moved: The moderator's screen, with every secret, has moved to {name}'s phone.
  room.notice.table-changed: The table has changed. Check the seats and the cards, and then start.
  room.notice.not-started: The game could not be started. {why.spaces}
  room.notice.language-lost: The language file {file} is gone, so the narrator now speaks {language}.
  room.notice.narration-restarts: The voice has changed, so this part of the game will be narrated from its start. If you have already acted in it, do not act again.
  room.notice.new-master: "{name} is now the Game Master."
  room.notice.left: "{name} has gone home, and is out of the game."
  room.notice.dead-left: "{name} has gone home."
  room.notice.removed: "{name} was taken out of the game by the Game Master."
  room.notice.card-stays: "{name} has gone home. Their card stays in play, and the Game Master answers for it."
  room.notice.reopened: "{name} is correcting an answer for {player}. It was: {was.commas}."
  room.notice.stopped: "{name} stopped the game."
  room.notice.taken-back: "{name} took back the last result, so it is decided again."
  room.farewell.left: You have left the room.
  room.farewell.removed: The Game Master removed you from the room.
  room.farewell.turned-away: The Game Master did not let you in.
  room.farewell.seat-moved: Your seat has moved to another device, so this one is signed out.
  room.farewell.seat-is-back: That seat is in use again, so your request was dropped.
  room.farewell.seat-gone: That seat is no longer in the room, so your request was dropped.
  room.farewell.asked-again: Another device has asked under your name, so this one's request was dropped.
  room.too-many-tries: Too many wrong room numbers. Wait a minute.
  room.server-full: "This server is full: it holds {most} rooms."
  room.full: "This room is full: it takes {most} players."
  room.bad-name: Give a name of 1 to {most} characters.
  room.bad-spelling: Type the name the way it sounds, in up to {most} characters.
  room.reserved-name: That word has a meaning in the game. Choose another name.
  room.name-taken: That name is in this room already. If this is someone else, add an initial.
  room.master-only: Only the Game Master can do that.
  room.master-needs-phone: The Game Master needs a phone.
  room.not-now: That cannot be done at this point of the game.
  room.repeated: That has already been done.
  room.stale: The game has moved on since that tap.
  room.paused: The game is paused. Wait for the Game Master.
  room.dead: The dead can only watch.
  room.not-the-moderator: Only the moderator can do that.
  room.too-soon: Wait a moment, and tap again.
  room.already-confirmed: You have already confirmed.
  room.already-answered: That question has already been answered.
  room.someone-else: Choose someone else.
  room.narration-over: That narration is over.
  room.no-voice: The host computer has no voice for some of these lines. Its terminal says what to install.
  room.voice-not-ready: The voice is still being prepared. The night can begin once it is ready.
  room.cannot-save: The host cannot save the game. Its disk may be full.
  room.bad-field: The request has no proper `{key}`. Reload the page.
  room.not-json: The request is not a JSON object. Reload the page.
  room.too-large: A message may have {most} bytes.
  room.other-site: Requests from other sites are refused. Open the address that the host shows.

  # Rooms: the pages. These have only plain blanks and {count:one|many}
  page.app.title: Werewolf Narrator
  page.app.language: Language
  page.alone.short-name: Werewolf
  page.alone.too-old: This browser is too old for the app, or is set to forbid what it needs. Update it, or try another. An iPhone needs iOS 16.4 or newer, with Lockdown Mode off.
  page.alone.needs-https: The app works only from an address that begins with https, or from localhost. Put its folder on such a host, and open it there.
  page.alone.broken-download: A part of the app did not download. Check the network, and open the app again if it does not go on. Nothing is lost.
  page.alone.lacks-speech: These cards need recordings that are not on this phone yet. Connect to a network, and they will come.
  page.alone.elsewhere: The app is open in another tab, and only one can have the game.
  page.alone.no-store: This browser lets the app store nothing, so a game could be lost. Free some space on the phone, or leave private browsing.
  page.alone.unsaved: The phone is full, so the last step was not saved, and did not count. Free some space, and do it again.
  page.alone.not-kept: This browser has no room for the whole app, so it needs a network. Free some space, or leave private browsing.
  page.alone.stopped: The app has stopped. Your game is saved.
  page.alone.failed: "That did not work, because of a fault in the app: {why}"
  page.alone.reopen: Open it again
  page.alone.reopened: The app was opened again, and nothing is lost.
  page.alone.fetching: Downloading the app…
  page.alone.starting: Getting ready…
  page.alone.offline-ready: Ready for flight mode ✓
  page.alone.offline-soon: "Getting ready for flight mode: {percent}%"
  page.alone.offline-not: "Not ready for flight mode: see below"
  page.alone.update: Change to the newer version now
  page.alone.licences: Licences
  page.alone.games: Saved games
  page.alone.games-how: Each is exported as a file that the narrator on a computer can judge.
  page.alone.export: Export
  page.alone.export-game: Export the game of {when}
  page.alone.table: Table
  page.alone.add-name: A player's name
  page.alone.by-number: Names are optional. The screen shows them, but the voice says seat numbers, such as Player 3.
  page.alone.goes-round: The app deals the cards, and this phone goes round the table.
  page.alone.turn-it-up: Turn the sound up.
  page.alone.deal-first: Deal the cards, and turn the sound up.
  page.alone.house-roles: The voice on a phone cannot learn new words. It can call only the house roles that this app was built with.
  page.alone.paused: The game is paused. Tap Resume first.
  page.alone.name-taken: That name is at the table already. If this is someone else, add an initial.
  page.alone.full: The table is full.
  page.alone.confirm-gone: Has {name} gone home? That cannot be taken back.
  page.alone.confirm-leave: Leave this result? It stays under Saved games, but can no longer be read or corrected here.
  page.paste.title: Paste a list
  page.paste.label: A list of cards, such as 2 werewolves, seer, robber
  page.paste.use: Use these cards
  page.paste.name: The list
  page.list.separator: ","
  page.error.no-answer: The host did not answer. Check the Wi-Fi, and try again.
  page.error.reconnecting: Reconnecting…
  page.error.too-old: This browser is too old for the game. Update it, or borrow a phone. An iPhone needs iOS 15.5 or newer.
  page.error.no-scripts: This game needs JavaScript.
  page.home.tagline: Nobody has to sit out and read the script.
  page.home.create: Create room
  page.home.enter: Enter room
  page.home.room-number: Room number
  page.home.your-name: Your name
  page.home.back: Back
  page.home.had-a-seat: Lost your seat? Enter the same name, and the table can give it back.
  page.home.only-sound: Use this device only as a speaker
  page.invitation.title: Room {room}
  page.invitation.already: You are in room {room} as {name}. Switching gives up that seat, and any game in it.
  page.invitation.switch: Switch to room {room}
  page.invitation.stay: Stay in room {room}
  page.ask.yes: "Yes"
  page.ask.no: Cancel
  page.guide.open: How to win
  page.guide.close: Close
  page.door.room: Room {room}
  page.door.asking: Asking for {name}'s seat
  page.door.show-this: Show this number to the table.
  page.door.owed-master: "{name} must agree."
  page.door.owed-both: "{name} and one other player must agree."
  page.door.owed-others: "{count} more {count:player|players} must agree."
  page.door.after-the-game: No other player has a phone to agree with, so this waits until the game is over.
  page.door.needs-host-code: Too few phones are here to agree, so it can use a code from the host computer.
  page.door.late: A game is being played
  page.door.next-game: The table can see that you are here, {name}. You get a seat as soon as the game ends.
  page.door.ask-for-the-sound: Ask {name} to choose {device} under "Sound plays on". Keep this page open.
  page.door.has-the-sound: The narration plays here. Turn it up, and keep this page open.
  page.door.leave: Leave
  page.door.request: "A device that shows {code} asks for {name}'s seat."
  page.door.agree: Agree
  page.door.turn-away: Refuse
  page.door.confirm-agree: Can you see {name} holding a device that shows {code}? It will get that seat, and its card.
  page.door.confirm-moderator: Can you see the moderator holding a device that shows {code}? It will get {name}'s seat, and every secret.
  page.succession.title: The Game Master is away
  page.succession.how: "{name} can come back by entering the same name on any device. Or choose a new Game Master: {count} of you must choose the same one."
  page.succession.how-with-code: "{name} can come back by entering the same name on any device. Or you can become the Game Master."
  page.succession.votes: "For {name}: {names}"
  page.new-moderator.title: The moderator's phone is away
  page.new-moderator.how: "The moderator can enter the room as {name} on any other device. Or lend them a player's phone: {count} of you must choose the same one."
  page.new-moderator.how-with-code: The moderator can enter the room as {name} on any other device. Or lend them this phone.
  page.new-moderator.how-back: "The moderator's screen is on {name}'s phone. Move it back to {moderator}'s, or to another: {count} of you must choose the same one."
  page.new-moderator.how-back-with-code: The moderator's screen is on {name}'s phone. To move it back, ask for the code on {moderator}'s phone.
  page.new-moderator.move: Move the moderator's screen to another phone
  page.new-moderator.confirm: Move the moderator's screen to {name}'s phone? It shows every secret, so nobody who is still playing may hold it.
  page.new-moderator.cover: This phone has the moderator's screen
  page.new-moderator.hand-it-over: It shows every secret. Hand it to the moderator.
  page.new-moderator.uncover: I am the moderator
  page.new-moderator.confirm-uncover: Show every secret on this phone?
  page.host-code.why: Too few phones are here to agree. Wake any that are locked, or use a code from the host computer.
  page.host-code.ask: Show the code on the host computer
  page.host-code.type-it: Look at the host computer, in the window with the QR code, and type the code that it shows.
  page.host-code.label: Code
  page.host-code.send: Confirm
  page.status.away: "Away: {names}"
  page.status.at-the-door: "At the door: {names}"
  page.sound.title: Sound
  page.sound.label: Sound plays on
  page.sound.this-device: This device
  page.sound.where: "Sound plays on: {name}"
  page.sound.away: "The device that has the sound ({name}) is away."
  page.sound.how-to-add: To use a laptop, enter this room on it and choose "Use this device only as a speaker".
  page.home.credit: "Unofficial. One Night Ultimate Werewolf is published by Bezier Games. Voices: Kokoro-82M and Piper."
  page.room.finding-seat: Finding your seat…
  page.room.preparing: Preparing the voice…
  page.room.leave: Leave room
  page.room.confirm-leave-last: This is the only phone in the room. If it leaves, the game ends for everyone. Leave?
  page.room.confirm-leave: Leave this room?
  page.room.confirm-go-home: Leave this room? You will be out of this game for good.
  page.room.confirm-leave-alive: Leave this room? You will be out of this game. The table can give your seat back until you miss a vote, a dawn or a shot. After that, or if your leaving ends the game, it is final.
  page.room.confirm-leave-card: Leave this room? Your card stays in play, and the Game Master answers for it.
  page.room.put-away: OK
  page.room.unsaved: The host computer cannot save, so the game is waiting. Free some space on its disk.
  page.room.elsewhere: This seat is open in too many other tabs.
  page.room.use-here: Use this tab
  page.seats.master: Game Master
  page.seats.moderator: moderator
  page.seats.you: you
  page.seats.no-phone: no phone
  page.seats.move-up: Move {name} up
  page.seats.move-down: Move {name} down
  page.seats.away: away
  page.seats.gone: gone home
  page.seats.at-the-door: at the door
  page.seats.speaker: only a speaker
  page.seats.confirm-send-home: Has {name} gone home? They will be out of this game for good. Someone who has only lost their phone can ask for the seat back.
  page.seats.confirm-keep-card: Has {name} gone home? Their card stays in play, and you answer for it. Someone who has only lost their phone can ask for the seat back.
  page.seats.another-master: Choose another Game Master
  page.seats.hand-over: Make {name} Game Master
  page.seats.confirm-hand-over: Make {name} the Game Master?
  page.seats.remove: Remove {name}
  page.seats.confirm-remove: Remove {name} from the room?
  page.seats.numbered: "{name} ({seat})"
  page.seats.unnamed: Player {number}
  page.deck.several: "{role} ×{count}"
  page.lobby.room: Room
  page.lobby.qr-code: QR code for room {room}
  page.lobby.seats: Seats, clockwise
  page.lobby.goes-round: This phone will go round, for those who have none.
  page.lobby.no-phone: Player with no phone
  page.lobby.add: Add
  page.lobby.by-number: This voice has no recording of your names, so it calls you by seat number.
  page.voice.for-names: Names will be said in the natural voice once the host computer has downloaded it. Until then, you are called by seat number.
  page.voice.for-lines: This set's own lines and your names will be said in the natural voice once the host computer has downloaded it.
  page.voice.for-language: The natural voice for this language is not on the host computer. Until it is, the computer's own voice speaks.
  page.voice.size: Download it now? It is {megabytes} MB, and is needed only once.
  page.voice.download: Download
  page.voice.decline: No, thanks
  page.voice.retry: Try again
  page.voice.downloading: Downloading the voice ({megabytes} MB). You can start without it.
  page.voice.failed: The voice could not be downloaded. Check that the host computer is online. You can start without it.
  page.voice.after-all: Download the natural voice ({megabytes} MB)
  page.voice.names: How names are said
  page.voice.own-name: How your name is said
  page.voice.how: Tap ▶ to hear a name. If it is wrong, type it the way it sounds. Screens keep the real name.
  page.voice.spelling: How to say {name}
  page.voice.hear: Hear {name}
  page.voice.silent: The voice cannot say this. Type the name the way it sounds.
  page.voice.eyes-open: Keep your eyes open
  page.lobby.game: Game
  page.lobby.moderate: I will moderate, with real cards
  page.lobby.moderate-how: You do not play, and this phone alone has the secrets. Nobody else needs one.
  page.lobby.presets: Ready-made set
  page.lobby.choose: Your own cards
  page.lobby.preset: "{name} (for {count})"
  page.lobby.cards: Cards for {count} {count:player|players}
  page.lobby.guest-cards: "{game}: cards for {count} {count:player|players}"
  page.lobby.one-fewer: One fewer {role}
  page.lobby.one-more: One more {role}
  page.lobby.tile: "{role}: {count}"
  page.lobby.explain: Say what each role does
  page.lobby.box-in-use: "{box}: {count} {count:card|cards} in"
  page.lobby.boxes: Which boxes do you own?
  page.lobby.boxes-how: Only those that are lit are listed above. This phone remembers them.
  page.lobby.layout-heading: "{heading}:"
  page.lobby.turn-it-up: The narration plays on this device, so turn it up.
  page.lobby.turn-that-up: Turn that device up, and keep its page open.
  page.lobby.deal-first: Before you start, deal the cards and let everyone look at theirs.
  page.lobby.lay-out: What to lay out
  page.lobby.confirm-replace: Replace the cards that you chose with {name}?
  page.lobby.empty-seats: "{count} {count:seat is|seats are} empty, and you will answer for {count:it|them} as {names}. If nobody sits there, take {count:a card|cards} out."
  page.lobby.waiting: Waiting for {name} to start.
  page.lobby.start: Start game
  page.advice.suggest: Suggest a deck for {count}
  page.advice.odds: Odds
  page.advice.undo: Undo
  page.advice.wishes: What a suggestion must keep
  page.advice.players: Players
  page.advice.keep: Tap the cards that you insist on.
  page.advice.boxes: The rest come from the boxes that you own. Until you have said which, that is the base game and those in use.
  page.advice.trying: Trying decks
  page.advice.fair: By a quick estimate, these cards are not lopsided.
  page.advice.simulating: Simulating games
  page.advice.no-game: There are no odds until the cards make a game.
  page.settings.title: Settings
  page.settings.discussion: Discussion
  page.settings.style: Narration
  page.settings.style-full: Explain everything
  page.settings.style-brief: Brief
  page.settings.style-quick: Quick (names only)
  page.settings.speed: Speed of the voice
  page.settings.times: "{speed}×"
  page.settings.ambience: Background
  page.settings.pauses: Pauses
  page.settings.every-role: Every role
  page.settings.save: Save as YAML
  page.settings.volume: Background volume
  page.settings.percent: "{percent}%"
  page.settings.rustles: Card sounds that hide the real ones
  page.settings.names: What the roles are called
  page.settings.name-for: "Name: {role}"
  page.settings.open: Open a saved set
  page.settings.too-large: "{name} is too large for a role set. Check that it is the right file."
  page.settings.confirm-open: "Replace the cards and settings with those in {name}?"
  page.order.title: Wake order
  page.order.earlier: "Call earlier: {name}"
  page.order.later: "Call later: {name}"
  page.order.usual: Back to the usual order
  page.order.too-few: These cards have fewer than two calls.
  page.house.title: House roles
  page.house.how: A house role is one that you make up, or a usual role under a name of your own.
  page.house.add: Add a house role
  page.house.change: "Change {name}"
  page.house.remove: "Delete {name}"
  page.house.confirm-remove: "Delete {name}, and take its cards out?"
  page.house.name: Name of the role
  page.house.like: Plays like
  page.house.like-none: No other role
  page.house.team: Team
  page.house.called: Its call
  page.house.never: No call of its own
  page.house.as-model: As the role that it plays like
  page.house.before: "Before: {role}"
  page.house.after: "After: {role}"
  page.house.says: What the narrator says to wake it
  page.house.says-example: "{name}, wake up."
  page.house.keep: Keep this role
  page.house.unfinished: Keep or cancel the house role first.
  page.settings.language: Spoken language
  page.ambience.night: Night
  page.ambience.rain: Rain
  page.ambience.fire: Fire
  page.ambience.none: None
  page.game.header: "{name} · Player {seat} · Room {room}"
  page.game.header-no-seat: "{name} · Room {room}"
  page.game.pause: Pause
  page.game.paused: Paused
  page.game.unheard: "The narration is not playing on its device ({name})."
  page.game.unheard-here: The narration is not playing on this device.
  page.game.wait-for-resume: "{name} can resume."
  page.game.wake-or-move: Tap that device, or move the sound under Room, below.
  page.game.move-the-sound: That device is away. To use a different one, look under Room, below.
  page.game.restarted: The host computer was restarted, and nothing is lost.
  page.game.away-player: "{name} (away)"
  page.game.resume: Resume
  page.game.resume-here: Resume with the sound here
  page.game.sound-on: Tap to turn the sound on
  page.game.next-game: You will be in the next game.
  page.game.waiting: Waiting for {names}
  page.game.cards: Cards in this game
  page.game.room: Room
  page.game.stop: Stop this game
  page.game.confirm-stop: Stop this game for everyone?
  page.controls.label: Narration
  page.controls.repeat: Repeat
  page.controls.next: Next
  page.controls.skip-lesson: Skip the lesson
  page.controls.shorter: "−30 s"
  page.controls.longer: "+30 s"
  page.controls.vote: Vote now
  page.controls.end-turn: End turn
  page.controls.confirm-next: Skip the rest of this call ({role})?
  page.controls.confirm-skip: Skip this part of the narration?
  page.controls.confirm-vote: End the discussion, and vote now?
  page.end.confirm: Leave this result? It stays in the host's history, but can no longer be read or corrected here.
  page.end.table-changed: The cards no longer fit the table, so change the settings first.
  page.end.won: Won
  page.end.lost: Lost
  page.end.rematch: Rematch
  page.end.next-round: Next round
  page.end.deal-first: Deal first, and let everyone look.
  page.end.change-settings: Change settings
  page.end.master-can-rematch: The Game Master can start a rematch.
  page.score.title: Tonight's wins
  page.score.wins: "{wins} of {games}"
  page.who-won.title: Who won?
  page.who-won.referee: Referee
  page.who-won.advice: Turn up your cards, and tick the winners.
  page.who-won.when-ready: Talk for as long as you like. Then vote, turn up your cards, and tick the winners.
  page.who-won.awaited: The others are answering the referee, and need you too. Tap Referee to join in.
  page.who-won.confirm: Confirm {count} {count:winner|winners}
  page.who-won.nobody: Nobody won
  page.who-won.correct: Correct who won
  page.who-won.take-back: Ask the referee instead
  page.who-won.confirm-take-back: Let the referee decide? This result stands until then.
  page.who-won.keep: Keep the earlier result
  page.who-won.skip-to-next: Skip to next round
  page.who-won.skip-to-settings: Skip to settings
  page.who-won.confirm-skip: End this round without a result?
  page.one-night.lesson: Before the night
  page.one-night.lesson-advice: Look at your card in secret, lay it face down, and listen.
  page.one-night.night-advice: Put your phone down, and keep your eyes shut until the role that you were dealt is called.
  page.one-night.dawn-advice: Open your eyes. Do not look at any card, not even your own.
  page.one-night.discussion-advice: Talk, and work out who holds which card now. Yours may have moved. Anyone may lie.
  page.one-night.vote-advice: On the count of three, point at one other player, and keep pointing.
  page.one-night.night: Night
  page.one-night.dawn: Dawn
  page.one-night.discussion: Discussion
  page.one-night.vote: Vote
  page.one-night.reply: Tap your answer. The last tap counts.
  page.answers.back: Back
  page.answers.tell: Tell what you did
  page.answers.not-heard: "Not heard from: {names}"
  page.answers.for-another: Answer for someone else
  page.answers.correct: Correct what someone did at night
  page.answers.correct-vote: Correct a vote
  page.answers.correct-card: Correct a card
  page.answers.entered: What was entered
  page.answers.just-entered: "✓ {prompt} {label}"
  page.answers.change: Change
  page.answers.change-for: Change the answer for {name}
  page.answers.ask-to-reopen: To change an earlier answer, ask {name}.
  page.answers.conflict: "{fault}."
  page.votes.title: The votes
  page.votes.or-declared: If the Game Master just says who won, you need not answer.
  page.votes.keep-pointing: Keep pointing until every vote is in.
  page.votes.when-ready: Talk for as long as you like. Then count to three, all point at one other player, and enter the votes.
  page.cards.advice: Turn up the card that lies in front of you now, and enter it.
  page.votes.change: Change my vote
  page.cards.title: Turn up your cards
  page.cards.conflict: These cards cannot all be right. Check them, and change the one that is wrong.
  page.cards.shown: "{name}: {role}"
  page.cards.change: Change my card
  page.verdict.winners: "{names} {count:wins|win}"
  page.verdict.no-winner: Nobody wins
  page.verdict.dead: "{role}, dead"
  page.verdict.with-votes: "{role}. {count:Vote|Votes} from {names}"
  page.verdict.dead-with-votes: "{role}, dead. {count:Vote|Votes} from {names}"
  page.verdict.why: Why
  page.verdict.night: The night
  page.verdict.untold: Say what you did, and the night is told here.
  page.verdict.what-does-not-fit: What does not fit
  page.verdict.place: Place
  page.verdict.dealt: Dealt
  page.verdict.at-dawn: At dawn
  page.verdict.change: Change what I did
  page.village.your-role: Your role
  page.village.you-are: "Your role: {role}."
  page.village.for-everyone: "The rest is the same for everyone."
  page.village.hold: Hold to see your card
  page.village.toggle: Read out your card
  page.village.confirm: Confirm
  page.village.confirmed: Confirmed
  page.village.go-on: Go on without them
  page.village.players: Players
  page.village.roster: The village
  page.village.dead-player: "{name} (dead)"
  page.village.log: What has happened
  page.village.gone-player: "{name} (gone home)"
  page.village.you-are-dead: You are dead
  page.village.your-fate: You were {fate}. Watch, but keep silent. You still win if your side does.
  page.village.read-your-card: Hold the card below, where nobody else can read it. When you know your role, confirm.
  page.village.wait-for-the-rest: The game goes on when everyone is ready.
  page.village.get-ready: The night is timed, so keep your phone awake. Tap below when you are ready.
  page.village.talk: Talk, and work out who to suspect. Anyone may lie, but show nobody your card. The vote comes next.
  page.village.voted-for: You voted for {name}. You can change that until everyone has voted.
  page.village.skipped: You skipped. You can change that until everyone has voted.
  page.village.what-a-runoff-is: A runoff is one more vote, between those who tied. If they tie again, nobody is executed.
  page.village.confirm-go-on: Go on without {names}? They stay in the game.
  page.village.confirm-close-vote: Close the vote now? {names} will not have voted.
  page.village.dusk: Dusk
  page.village.ready: Ready for the night
  page.village.hold-before-choice: Hold your card to see what your choice does. Then tap one.
  page.village.hold-after-choice: Hold your card to see whether you learned anything. Dawn comes when the time is up.
  page.village.marked: "Marked: {name}. Hold your card to see what that would do."
  page.village.confirm-to-count: It counts only once you confirm, and then it is final.
  page.village.day: Day {day}
  page.village.vote: Vote
  page.village.runoff: Runoff
  page.village.whom-to-execute: Whom should the village execute? Skip is a vote for nobody. If half or more of you skip, nobody is executed.
  page.village.fate: "{role}, {fate}"
  page.village.story: The story
  page.village.round: Round {number} of {count}.
  page.village.choice: Choice {number} of {count}.
  page.village.hold-for-more: Hold your card to see whether you learned anything. Keep your phone awake, as another round follows.
  page.village.no-vote: You were spared once, so you have no vote.
  page.village.election: Election
  page.village.nominations: Nominations
  page.village.settle: The Sheriff decides
  page.village.claim: Show everyone the {role} card
  page.village.claim-for: A player shows the {role} card
  page.village.confirm-claim: Everyone will hear whether {name} holds the {role} card, even if the answer is no. Go ahead?
  page.village.whom-to-elect: Who should be the Sheriff, whose vote counts twice? You may choose yourself. A tie is drawn by lot.
  page.village.shot: The last shot
  page.village.heir: The next Sheriff
  page.village.for-another: Answer for {name} only if they cannot.
  page.village.listen: Listen to those who have the floor.
  page.village.take-back: Take back the last result
  page.village.confirm-take-back: Take back the last vote, shot or heir, so that it is decided again? Everyone will be told.
  page.turn.pass-to: Pass the phone to {name}
  page.turn.yours: It is your turn
  page.turn.when-alone: Tap only when nobody else can see the screen.
  page.turn.open: I am {name}
  page.turn.read-your-card: Hold the card below, where nobody else can read it. Remember your role.
  page.turn.read-the-result: Hold your card to see whether you learned anything. Then end your turn.
  page.turn.end: End my turn
  page.turn.end-in: Wait {seconds} s
  page.turn.entered-there: This is done in the open, and entered on {name}'s phone.
  page.moderator.undo: Undo
  page.moderator.repeat: Say again
  page.moderator.go-on: Go on
  page.moderator.roles: Everyone's role
  page.moderator.entered: Entered so far
  page.moderator.unknown: not known yet
  page.moderator.going-home: Someone is going home
  page.moderator.confirm-home: Is {name} going home? They are out, and nothing follows from it.
  page.moderator.bring-back: "{name} is back"
  page.moderator.by-hand: "By hand: kill, save, change or end"
  page.moderator.back: Back
  page.moderator.cancel: Cancel
  page.moderator.eyes-shut: Put your phone down, and close your eyes.
  page.moderator.may-watch: You are dead, so you may watch. Keep silent, and give nothing away.
  page.moderator.wait: Wait until eyes are shut.
  page.moderator.watching: "{name} is the moderator, and your card is the real one in front of you."
  page.moderator.lent: You still moderate, on {name}'s phone. To bring the screen back here, open “{room}” on that phone, then “{move}”, and tap your name.

  # What the host reads: refusals of files and options, and what the commands print
  where.line: "{source}, line {line}"
  where.said: "{where}: {what}"
  what.the: the {what}
  what.section: the {what} section
  what.rule: "{name} rule"
  what.line-called: the line {key}
  what.text-called: the text {key}
  what.pause-for: the pause for {call}
  what.key-in: a key in {section}
  what.value-in: "{key} in {section}"
  what.players-name: a player's name
  what.custom-name: a custom role's name
  what.list: a list
  what.that: that
  what.action: action
  what.ambience: ambience
  what.answer: answer
  what.artifact: artifact
  what.box: box
  what.call: call
  what.count: count
  what.custom-role-key: custom role key
  what.direction: direction
  what.discussion: discussion
  what.draw: draw
  what.game: game
  what.key: key
  what.key-of-a-choice: key of a choice
  what.key-of-a-day: key of a day
  what.key-of-an-intervention: key of a moderator's entry
  what.language: language
  what.line: line
  what.mark: mark
  what.pause: pause
  what.player: player
  what.question: question
  what.role: role
  what.role-set: role set
  what.spare-card: spare card
  what.speed: speed
  what.style: style
  what.team: team
  what.text: text
  what.total: total
  what.voice: voice
  cause.missing: No such file or directory
  cause.forbidden: Permission denied
  cause.full: No space left on device
  cause.read-only: Read-only file system
  cause.no-folder: Not a directory
  cause.folder: it is a folder
  cause.bad-name: no file can have that name
  cause.bad-character: its name has a character that no file's can
  cause.damaged: it is damaged
  file.too-deep: "nested more than {most} levels deep: check the brackets"
  file.huge-number: "a number has thousands of digits: give a smaller one"
  file.unreadable: "cannot read {path}: {why}. Check the file's name"
  file.too-large: "{path} is larger than {most} KB: check that it is the right file"
  file.word-processor: "{path} is a word processor's document: save it as plain text"
  file.not-text: "{path} is not a text file: save it as plain text, in UTF-8"
  file.not-yaml: "{path} is not YAML ({why}): save it as plain text"
  file.empty: "{path} is empty: fill it in. If it is a role set, `narrator new` writes one to start from"
  file.second-document: "a second document starts here: keep one in each file"
  file.syntax.unfinished: "close its brackets and quotes, or if it is a setting, write it as `name: value`"
  file.syntax.colon: put quotes round the text after the first colon
  file.syntax.comma: "put a comma between every two items here, and close all brackets and quotes"
  file.syntax.no-key: "write a setting as `name: value`, or put # before a note"
  file.syntax.indent: "indent it, and the line above it, like the lines that they belong with, under a heading that has no #"
  file.syntax.tabs: "indent it like the lines that it belongs with, and use spaces instead of tabs throughout the file"
  file.syntax: "cannot make sense of '{line}': {advice}"
  file.no-anchor: "*{anchor} refers to nothing above it: put quotes round it"
  file.too-many-values: "more than {most} values, counting aliases: make the file smaller"
  file.too-much: "more than {most} KB, counting aliases: make the file smaller"
  read.no-value: "{what} is nothing: give one value"
  read.not-one-value: "{what} is a list or a mapping: give one value (text that has a colon or starts with a brace needs quotes)"
  read.unknown: "no {what} called {typed}: {advice}"
  read.did-you-mean: did you mean {name}?
  read.use: use {choices.or}
  read.more-faults: "there are more faults: mend these first"
  read.too-long: "{what} has {count} characters: shorten it to {most} or fewer"
  read.not-a-mapping: "{what} is {found}: write it as `name: value` lines, with a space after each colon"
  read.twice: "{typed} is given twice: keep one"
  read.not-a-list: "{what} is a mapping: write a list, such as [a, b]"
  read.not-a-switch: "{what} is {typed}: write true or false"
  read.not-a-number: "{what} is {typed}: give a number from {least} to {most}"
  read.not-whole: "{what} is {typed}: give a whole number from {least} to {most}"
  read.not-a-time: "{what} is {typed}, which is not a time: write it like 10s, 2m or 1:30"
  read.time-too-long: "{what} is {typed}, which is too long: the most is {most}"
  read.milliseconds: "{what} is {typed}, which is milliseconds: write {number}m for minutes, or {number}s for seconds"
  read.alias.unknown: "{role} cannot be called {typed}: use {choices.or}, or make a house role that is `like` it"
  read.alias.none: "{role} has no other name: to call it {typed}, make a house role that is `like` it"
  read.alias.two: "{first} and {second} are one role here, so both get the first name: to tell them apart, make one a house role that is `like` the other"
  read.alias.house: "{typed} is also a name of {role.the}, but in this set it means your house role: rename that role if you want both"
  read.role.taken-for: "{typed} is read as {role}"
  read.role.taken-for-in-this-game: "{typed} is read as {role}, but it is also a role of the other game: to play that one, set `game`"
  read.role.other-game: "no role called {typed} in this game: `narrator roles` lists each game's"
  read.role.commas: put a comma between roles
  read.role.listed: "`narrator roles` lists them"
  read.role.office: "{typed} is elected, and has no card: take it out, and in Village add `rules: {{sheriff: true}}`"
  read.cards.too-many: "more than {cards} cards: the most is {players} players, so take some out"
  read.cards.one: "{typed} is read as one card: put a number before it for more"
  read.cards.twice: "{typed} is given twice: keep one, with the whole count"
  read.cards.count: "the count is {typed}: give a whole number from 0 to {most}"
  read.doubt.remark: "cannot tell what {words} means for {typed}: write just the card and its count, or take it out if it is not in play"
  read.doubt.cards: "cannot tell which cards {typed} means: write just those that are in play, each with its count"
  read.doubt.columns: "cannot tell what the columns {typed} hold: keep just the roles and their counts, under the headings Role and Count"
  read.doubt.marked: "cannot tell from its signs whether {typed} is in play: write it like the other cards, or take it out"
  read.doubt.copy: "{typed} may be one card or several: take out the # and its number, or write `{example}`"
  read.doubt.blank: "the count of {typed} is blank: give 1, or 0 to leave it out"
  read.doubt.plural: "{typed} does not say how many: put a number before it, as in `{example}`, or a colon after it if it is a heading"
  read.doubt.either: "{typed} may be one card or both: keep one, or put a comma between them"
  read.doubt.heading: "cannot tell what the heading {typed} says about the cards: take it out, with any cards that are not in play"
  read.doubt.heading-or-card: "{typed} may be cards, or a heading for the cards below it: write it like them, or take it out"
  read.doubt.line: "cannot tell what {typed} means: put a card among the roles, write a setting with its key and a colon, as in `discussion: 4m`, or put # before a note"
  read.doubt.game: "{typed} names another game than {game}: correct one of them"
  read.doubt.player: "cannot tell whether {typed} is playing: write `{name}` like the other names, or take it out. A name in double quotes is kept as it is"
  read.doubt.nobody: "{typed} does not name one player: write each player's name, or take it out. A name in double quotes is kept as it is"
  read.total.deck: "{typed} does not fit: there {cards:is|are} {cards} {cards:card|cards}, which in {game} is for {players} {players:player|players}. Correct the cards or the number"
  read.title.absent: "{typed} is read as a title, but it names a role that is not among the cards: add that card to the list, or change the title"
  read.total.cards: "{typed} does not fit: there {cards:is|are} {cards} {cards:card|cards}. Correct the cards or the number"
  read.ask.count: "The list says {typed}. How many {role} cards is that?"
  read.ask.leave-out: "{typed} is not understood, or does not fit the cards. Go on without it?"
  read.ask.playing: "The list says {typed}. Is {player} playing?"
  read.ask.one-player: "Is {typed} one player?"
  read.ask.this-game: "These cards look like a deck for {game}. Use them for {usual} all the same?"
  read.players.long-name: "the name {typed} is too long: keep it to {most} characters"
  read.players.reserved: "{typed} means something else in a record: choose another name"
  read.players.too-many: "more than {most} players: split the table"
  read.players.number: "{typed} is {why}"
  read.players.joined: "these are read as {count} players: if there are more, put a comma between every two names"
  read.players.miscounted: "this says {stated} players, and names {count}: correct the number or the names"
  read.players.same-name: "two players are called {typed}: add an initial to one"
  order.fixed: "{typed} cannot be moved by itself: take it out of `order`, and move the role that it goes with"
  order.no-call: "{typed} has no call of its own: take it out of `order`"
  order.idle: "`order` names {calls}, which these cards do not call"
  order.dusk: "{role.the} acts after everyone has looked at their mark, and so cannot change places with a call of the dusk"
  order.copies: "{role.the} must have copied a card before {other.the} is called: keep those two calls in their usual order"
  order.pack: "{role.the} must know what happened in the call of {other.the}: keep those two calls in their usual order"
  order.takes: "{role.the} may take another card, and so must be called before {other.the}"
  order.turns: "{role.the} may have turned into {other.a}, and must be told so before that call"
  order.after-attack: "{role.the} acts on whom {other.the} attacked, and so must be called later"
  order.name-it: "{why}: add {role.the} to `order`"
  read.house.too-many: "more than {most} custom roles: take out those not in play"
  read.house.no-name: a house role needs a name
  phone.read.house.no-call: "{role} plays like a role with no call of its own, so it cannot be given one"
  phone.set.empty-list: keep at least one of them
  read.house.bad-name: "{typed} cannot name a role: use 1 to {most} letters"
  read.house.name-taken: "the name {typed} is taken: choose another"
  read.house.both-sides: "{role} has both `after` and `before`: keep one"
  read.house.no-call: "{role} has no call of its own: take out `{side}`, or make it `like` a role that has"
  read.house.never-called: "{role} is never called: add `after:` or `before:` a role, or take out `says`"
  read.house.own-team: "{role} has all the rules of {model}, its team too: take out `{key}`"
  read.house.no-model: "no house role can be like {model}: choose another, or rename it under `lines`"
  read.house.wrong-team: "{role} is a {creature} on the team '{team}': write `team: {right}`"
  read.house.sleeping-anchor: "{role} is never called: name a role that wakes"
  read.house.circle: "the order of {roles} goes in a circle: put one after a built-in role"
  record.too-few-players: "a record needs 3 or more players: write `players: [Ada, Ben, Cleo]`"
  record.player-twice: "{player} is in {key} twice: keep one"
  record.players-absent: "{key} has nothing for {players}: add an entry for every player"
  record.not-one: "this is not the record of a game: run `narrator judge` with no file, and it will ask"
  record.too-new: "this version reads formats 1 to {most}, not {typed}: upgrade werewolf-narrator"
  record.center: "the center has {count} {count:card|cards}: list three as they were dealt, and with {bringers.or}, {extras.or.a} as the fourth"
  record.wrong-extra: "{card} cannot be the extra center card: name {extras.or.a}"
  record.winners-alone: "`{key}` is the table's own word, and stands alone: take it out to have the game refereed, or take out {keys}"
  record.deck-size: "the deck has {count} cards: list all {wanted}, or leave `deck` out"
  record.no-votes: "there are no votes: add whom each player pointed at, as `votes: {{Ada: Ben, ...}}`"
  record.no-cards: "there are no cards: add `revealed`, or `dealt` with `center`"
  record.no-center: "`dealt` needs the center cards too: add `center`, with a list of three"
  record.two-extras: "the fourth card is {card}, and {extra} is named for it too: keep one"
  record.votes-for-nobody: "{player} votes for nobody, but everyone points at one other player: to spare everyone, all point one seat round the circle, so that nobody has two votes"
  record.cannot-become: "{typed} cannot be: write `as` only for what {roles.or} can become in the night"
  record.same-artifact: "there is only one {artifact}: check which artifact {player} has"
  record.untold-and-told: "{player} is untold, and has an account under `night`: keep one"
  record.saw-too-many: "`saw` has more than {most} cards: list only those that were seen"
  record.cannot-be-drawn: "{typed} cannot be drawn for {key} at this table: use {choices.or}"
  record.with-a-seat: "{why}, with a seat from 1 to {most}"
  record.no-draw: "the night needs what was drawn for {key}: add `drawn: {{{key}: ...}}` with {choices.or}"
  record.idle-draw: "nothing is drawn for {key} with these cards and rules: take it out, or check those"
  record.idle-answer: "these cards have no call for {name}: take its answer out, or check the cards"
  record.not-asked: "{name} was asked nothing: take the answer out, or put the question under `drawn`"
  record.no-roles: "there are no roles: add `dealt`, with each player's role"
  record.spares: "spare has {count} {count:card|cards}: list the two that were left over"
  record.intervention: "give one of `night`, `day` and `evening` with its number, and one of `kill`, `save`, `change` (with `to`) and `end`, as in `{{night: 2, kill: Ada}}`"
  record.list-of-names: "{player} lists {count} {count:player|players}: a list is for two lovers, two victims or two who are charmed"
  record.spare-names: use spare-1 or spare-2
  set.take-out: take out {count} {count:card|cards}
  set.put-in: add {count} {count:card|cards}
  set.misfit: "{players} {players:player needs|players need} {wanted} cards, and there are {cards}: {advice}, or change the players"
  set.one-name: "{typed} is read as one name: put a comma between every two names"
  set.none-of-that-size: "no ready-made set for {count} players: use {fewest} to {most}, or give --roles"
  set.no-starter: "no starter set for {count} players: name another, such as {name}, or give --roles"
  set.not-one: "this is not a role set: start with a line such as `roles: [werewolf, seer, ...]`"
  set.other-games-rules: "these are {game} rules: add `game: {id}`"
  set.stray: "{typed} stands alone: indent it under `roles:` or `pauses:`"
  set.stray-rule: "{typed} stands alone: indent it under `rules:`"
  set.no-roles: "there are no roles: add a line such as `roles: [werewolf, werewolf, seer, ...]`"
  set.either-game: "these {cards} cards may be for either game. For {game} with {players} players, add `game: {id}`. For {usual}, where {players} players need {wanted} cards, add `game: {usual_id}`"
  set.start-other-game: "to play these cards as {game}, quit, and start again with --game {id}"
  set.empty-list: "{key} is empty: list some of {choices}, or leave it out"
  set.no-call: "{typed} has no call, and so no pause: take it out"
  set.calls: use default, between, or a role that wakes
  set.idle-pause: this deck has no call for {calls.or}, so that pause does nothing
  set.no-unit: "the discussion is {typed}, with no unit: write {number}m for minutes, or {number}s"
  set.seconds-or-minutes: "the discussion is {typed}, which may be seconds or minutes: write {number}m for minutes, or {number}s"
  set.voices: see `narrator voices`, or give a folder of recordings
  set.beds: use {choices.or}, or an audio file's path
  set.volume: "ambience_volume is in percent: write {percent}, or 0 for none"
  set.piper-form: "write piper: and one of Piper's names, as in piper:en_US-ljspeech-medium"
  set.find: check the file's name and folder, or see `narrator presets`
  set.one-of: did you mean {names.or}?
  set.not-found: "no file or ready-made set called {typed}: {advice}"
  set.not-ready-made: "{name} is a file of yours: `narrator presets` lists the ready-made sets"
  language.choices: use {choices.or}, or the path of a language file
  language.keys: "`narrator script --keys` lists them"
  language.texts: the English file has them all
  language.no-blanks: take it out
  language.no-such-blank: "{what} has no blank {{{blank}}}: {advice}, or write {{{{{blank}}}}} for braces"
  language.bad-form: "{typed} cannot name a form: choose another word, such as dative"
  language.bad-pattern: "{form} has no place for the name: write each gender like `m: dem [] / den []`"
  language.bad-name: "cannot read the name of {role}: write it like `the [Seer] / the [Seers]`"
  language.no-code: "the language has no code: add one, such as `code: de`"
  language.no-such-form: "no form called {forms.or}: check its spelling, or add it under `forms`"
  language.gaps: "{count} names and lines stay in English, such as {key}"
  saving.in-use: "the game {name} is being played in another window: go on there, or quit it"
  saving.no-folder: "cannot save in {folder}: {why}. Make that a folder that you can write to"
  saving.waiting: "{why}. Nothing is lost: the history catches up as soon as it can be written"
  saving.title: saved game
  saving.finished: "{path} is not an unfinished game: `narrator history` lists those"
  saving.none: "there is no unfinished game to resume: start one with `narrator play village-7`"
  saving.not-found: "there is no saved game {path}: run `narrator play --resume` alone for the last one"
  progress.history: Reading the saved games
  progress.odds: Simulating games
  progress.suggest: Trying decks
  progress.voice: Preparing the voice
  progress.download: Downloading the voice
  progress.recordings: Making the recordings in {language}
  comment.title: A role set for werewolf-narrator. Try it with `narrator check FILE`, then `narrator play FILE`.
  comment.players: a number, or names in clockwise order
  comment.style: full explains everything; brief only calls the roles; quick is names only
  comment.ambience: night, rain, fire, none, or an audio file
  comment.pauses: Time to act. A call that is not named here gets the default, or a time that suits it.
  write.long-name: "cannot write {path}: its name has more than {most} characters. Choose another"
  write.bad-name: "cannot write {path}: {why}. Choose another name"
  write.no-folder: "there is no folder {folder}: create it, or choose another place for {name}"
  write.is-folder: "{path} is a folder: give a file name"
  write.not-a-file: "{path} is not an ordinary file: give another name"
  write.is-source: "{path} is one of the files that this is made from: give another name"
  write.failed: "cannot write {path}: {why}. Check the disk's free space and the folder's permissions"
  write.cannot-make-folder: "cannot make the folder {folder}: {why}. Choose another"

  # The ready-made sets. Each begins with the same words
  preset.alien-10: The whole Alien box, for ten.
  preset.alien-11: The whole Alien box and the Seer, for eleven.
  preset.alien-12: The whole Alien box, the Seer and the Robber, for twelve.
  preset.alien-4: A first Alien game for four, with no ripples.
  preset.alien-7: "Alien for seven: Groob and Zerb are rivals, and the Leader knows it."
  preset.bonus-10: Bonus roles and the base game for ten regulars, with the Body Snatcher.
  preset.bonus-5: A first game with bonus roles, for five, beside the base game.
  preset.bonus-7: "Bonus roles and the base game for seven: Nostradamus picks a side."
  preset.classic-10: "The classic game for ten: two werewolves; Seer, Witch, Hunter, Cupid."
  preset.classic-11: "The classic game for eleven: three werewolves; Seer, Witch, Hunter, Cupid, Doctor."
  preset.classic-12: "The classic game for twelve: three werewolves; Seer, Witch, Hunter, Cupid, Doctor."
  preset.classic-13: "The classic game for thirteen: three werewolves; Seer, Witch, Hunter, Cupid, Doctor."
  preset.classic-14: "The classic game for fourteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-15: "The classic game for fifteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-16: "The classic game for sixteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-17: "The classic game for seventeen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-18: "The classic game for eighteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-19: "The classic game for nineteen: four werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons."
  preset.classic-20: "The classic game for twenty: five werewolves; Seer, Witch, Hunter, Cupid, Doctor, Masons, Elder."
  preset.classic-6: "The classic game for six: one werewolf; Seer, Hunter."
  preset.classic-7: "The classic game for seven: two werewolves; Seer, Witch, Hunter, Doctor."
  preset.classic-8: "The classic game for eight: two werewolves; Seer, Witch, Hunter."
  preset.classic-9: "The classic game for nine: two werewolves; Seer, Witch, Hunter."
  preset.daybreak-3: A first Daybreak game for three.
  preset.daybreak-5: Daybreak for five, with the shield and the fourth center card.
  preset.daybreak-8: All eleven Daybreak roles, for eight.
  preset.double-trouble: The Doppelganger, with plenty to copy.
  preset.epic-battle: "An epic battle for ten: the village, werewolves, a vampire and aliens."
  preset.full-moon: Every role in the base box that wakes, for a table of ten.
  preset.grudges: The Tanner and the Hunter make every vote a risk.
  preset.lone-wolf: One werewolf, a Minion to cover for him, and a look at the center.
  preset.millers-hollow-10: Miller's Hollow for 10, with the Witch.
  preset.millers-hollow-11: "Miller's Hollow for 11: three werewolves."
  preset.millers-hollow-12: Miller's Hollow for 12, with the Little Girl.
  preset.millers-hollow-13: "Miller's Hollow for 13: three werewolves."
  preset.millers-hollow-14: "Miller's Hollow for 14: three werewolves."
  preset.millers-hollow-15: "Miller's Hollow for 15: three werewolves."
  preset.millers-hollow-16: Miller's Hollow for 16, with the Thief.
  preset.millers-hollow-17: "Miller's Hollow for 17: four werewolves."
  preset.millers-hollow-18: "Miller's Hollow for 18: four werewolves."
  preset.millers-hollow-8: Miller's Hollow for 8, with the Hunter.
  preset.millers-hollow-9: Miller's Hollow for 9, with Cupid.
  preset.mixed-10: The base game, Daybreak and bonus roles, for ten regulars.
  preset.mixed-6: The base game and Daybreak together, for six.
  preset.mixed-8: The base game with extra roles, for eight.
  preset.musical-chairs: Hardly a card stays where it was dealt.
  preset.starter-10: "For ten: two Masons vouch for each other."
  preset.starter-3: The first game for three.
  preset.starter-4: The first game for four.
  preset.starter-5: The first game for five.
  preset.starter-6: "For six: the Insomniac checks her card last."
  preset.starter-7: "For seven: the Minion joins the werewolves."
  preset.starter-8: "For eight: the Tanner wants to be voted out."
  preset.starter-9: "For nine: the Drunk does not know his own card."
  preset.ultimate-10: Ultimate Werewolf for 10, with the Lycan.
  preset.ultimate-11: Ultimate Werewolf for 11, with the Minion.
  preset.ultimate-12: Ultimate Werewolf for 12, with the Wolf Cub.
  preset.ultimate-13: Ultimate Werewolf for 13, with the Prince.
  preset.ultimate-14: "Ultimate Werewolf for 14: three werewolves."
  preset.ultimate-15: "Ultimate Werewolf for 15: three werewolves."
  preset.ultimate-16: Ultimate Werewolf for 16, with the Apprentice Seer.
  preset.ultimate-17: Ultimate Werewolf for 17, with the Tough Guy.
  preset.ultimate-18: Ultimate Werewolf for 18, with Cupid.
  preset.ultimate-19: "Ultimate Werewolf for 19: four werewolves."
  preset.ultimate-20: "Ultimate Werewolf for 20: four werewolves."
  preset.ultimate-21: Ultimate Werewolf for 21, with the Masons.
  preset.ultimate-22: "Ultimate Werewolf for 22: four werewolves."
  preset.ultimate-23: Ultimate Werewolf for 23, with the Diseased.
  preset.ultimate-24: "Ultimate Werewolf for 24: four werewolves."
  preset.ultimate-25: "Ultimate Werewolf for 25: four werewolves."
  preset.ultimate-26: "Ultimate Werewolf for 26: four werewolves."
  preset.ultimate-27: "Ultimate Werewolf for 27: four werewolves."
  preset.ultimate-28: "Ultimate Werewolf for 28: four werewolves."
  preset.ultimate-29: "Ultimate Werewolf for 29: four werewolves."
  preset.ultimate-30: "Ultimate Werewolf for 30: four werewolves."
  preset.ultimate-8: Ultimate Werewolf for 8, with the Bodyguard.
  preset.ultimate-9: Ultimate Werewolf for 9, with the Sorcerer.
  preset.vampire-10: Vampire for ten regulars, with both Assassins.
  preset.vampire-5: "A first Vampire game for five: the bite, love, and marks that change hands."
  preset.vampire-7: Vampire for seven, with Fear, a Traitor, and Renfield to serve the vampires.
  preset.village-10: "Village for ten: one of two fortune tellers is always told village."
  preset.village-11: "Village for eleven: two fortune tellers, and the Madman."
  preset.village-12: "Village for twelve: three werewolves."
  preset.village-13: "Village for thirteen: three werewolves."
  preset.village-14: "Village for fourteen: three werewolves."
  preset.village-15: "Village for fifteen: three werewolves."
  preset.village-16: "Village for sixteen: three werewolves."
  preset.village-17: "Village for seventeen: three werewolves."
  preset.village-18: "Village for eighteen: three werewolves."
  preset.village-19: "Village for nineteen: three werewolves."
  preset.village-20: "Village for twenty: three werewolves."
  preset.village-4: The smallest good Village.
  preset.village-5: "Village for five: the Knight can stop an attack."
  preset.village-6: "Village for six: the Madman lies for the werewolf."
  preset.village-7: "Village for seven: two werewolves, and the Medium."
  preset.village-8: Village for eight.
  preset.village-9: Village for nine, with the Madman.
  preset.villains-10: Super Villains for ten regulars.
  preset.villains-5: A first Super Villains game for five.
  preset.villains-7: Super Villains for seven, with the Temptress and the Mad Scientist.
  set-title.alien: Alien
  set-title.bonus: Bonus roles
  set-title.classic: Classic
  set-title.daybreak: Daybreak
  set-title.double-trouble: Double trouble
  set-title.epic-battle: Epic battle
  set-title.full-moon: Full moon
  set-title.grudges: Grudges
  set-title.lone-wolf: Lone wolf
  set-title.millers-hollow: Miller's Hollow
  set-title.mixed: Mixed boxes
  set-title.musical-chairs: Musical chairs
  set-title.starter: Starter
  set-title.ultimate: Ultimate Werewolf
  set-title.vampire: Vampire
  set-title.village: Village
  set-title.villains: Super Villains
  fault.error: "Error: {why}"
  fault.warning: "Warning: {why}"
  fault.unforeseen: "{kind}: {why}. Try `narrator doctor`, or set NARRATOR_DEBUG=1 for the details"
  fault.no-output: "cannot write the output: {why}. Send it somewhere else"
  option.pause: "--pause: {typed} names no role: write seer=12s, or default=8s"
  option.boxes-for-village: "--boxes is for One Night: {game} needs no cards, so leave it out"
  option.players: "{typed} is no number: give digits, or names with commas"
  option.no-box: "no box is named: give some of {boxes}"
  option.volume: "--volume is in percent: give a number such as 50, not {typed}"
  option.only-village: "--night and --deal are for Village: leave them out, or play a set such as village-7"
  option.fixed: "a saved game keeps its {key}: leave out --{key}, or --resume"
  option.no-numbers: "nobody was told their number for the calls in this game: leave out --night"
  option.by-day: "a moderator can take over or step down only by day: leave out --night until the morning"
  option.needs-sound: "--night calls needs sound, since everyone's eyes are shut: use a speaker, or --night round"
  option.needs-terminal: "{game} shows secrets on screen and reads keys: run it in a terminal, or use `narrator host`"
  # --help. A command's own text for an option, such as help.play.silent, comes before one under help.option
  help.usage: "Usage:"
  help.options: "Options:"
  help.commands: "Commands:"
  help.one-example: "Example:"
  help.examples: "Examples:"
  help.required: required
  help.value.options: OPTIONS
  help.value.command: COMMAND
  help.value.args: ARGS
  help.value.setup: SETUP
  help.value.record: RECORD
  help.value.file: FILE
  help.value.dir: DIR
  help.value.name: NAME
  help.value.role: ROLE
  help.value.game: GAME
  help.value.time: TIME
  help.value.style: STYLE
  help.value.voice: VOICE
  help.value.sound: SOUND
  help.value.percent: PERCENT
  help.value.code: CODE
  help.value.address: ADDRESS
  help.option.help: Show this message and exit.
  help.option.version: Show the version and exit.
  help.option.language: en, es, fr, de, or a language file. NARRATOR_LANGUAGE sets the default.
  help.option.game: one-night or village.
  help.option.players: How many, or their names with commas. Alone, it picks a starter set.
  help.option.roles: The cards, with commas.
  help.option.pause: Time to act, as in seer=12s or default=8s. Repeatable.
  help.option.discussion: Its length, as in 5m or 90s. 0 ends the narration at dawn.
  help.option.style: full, brief for regulars, or quick for names only.
  help.option.voice: See `narrator voices`.
  help.option.speed: Of the speech, from 0.75 to 1.5; with Kokoro or Piper, 0.5 to 2.
  help.option.ambience: "The background sound: night, rain, fire, none, or a file."
  help.option.ambience-volume: Of the background sound, from 0 to 200.
  help.option.rustles: Card sounds that hide the real ones.
  help.option.seed: The same number gives the same random instructions, wordings and sounds.
  help.option.teach: Explain just these roles before the night.
  help.option.device: "The speaker, by name or number: see `narrator doctor`."
  help.option.json: Print JSON.
  help.setup: SETUP is a role set's file, or a name from `narrator presets`.
  help.narrator: Narrates and referees werewolf games played round a real table.
  help.play: Narrate a game aloud.
  help.play.silent: Show the lines without sound.
  help.play.track: "One Night: work out who won, after the vote."
  help.play.night: "Village: pass the computer round, call the roles to it, or have a moderator at it."
  help.play.deal: "Village: who deals. The default is computer."
  help.play.resume: "Village: go on with the last unfinished game, or the one given as SETUP."
  help.play.volume: Of all the sound, from 0 to 100. The default is 100.
  help.play.output: The library that plays the sound.
  help.render: Write the narration to an audio file.
  help.render.output: Ending in {endings.or}.
  help.render.subtitles: Also write subtitles, one for each line.
  help.render.clips: Also write a numbered file for each call, and a playlist.
  help.render.rounds: "One Night: a numbered file for each round, with its own random instructions."
  help.script: Print what will be said, with the pauses.
  help.script.keys: List the keys that `lines` can replace, each with its present words.
  help.check: Say whether a role set is playable, and what to lay out.
  help.recording-list: List the lines to record in your own voice, with file names.
  help.recording-list.output: Write the list here.
  help.judge: Decide a game from its record, or by asking.
  help.judge.more: RECORD is a game's file, or a name from `narrator history`.
  help.judge.set: The role set that was played.
  help.judge.silent: When asking, do not speak the verdict.
  help.history: List past games, and the wins of each player, team and role.
  help.history.tonight: Only the games of the last twelve hours.
  help.history.game: Only one-night, or only village.
  help.new: Write a role set by answering a few questions.
  help.new.game: The game. Without it, you are asked.
  help.suggest: Print a fresh role set, and why it is a good one.
  help.suggest.players: How many, or their names with commas.
  help.suggest.boxes: "One Night: the boxes that you own, of base, daybreak, vampire, alien, villains and bonus."
  help.suggest.keep: Cards that it must have.
  help.suggest.seed: The same number gives the same role set.
  help.odds: Say what to expect of a deck.
  help.odds.seed: The same number gives the same answer.
  help.roles: List the roles of both games, or explain one.
  help.presets: List the ready-made role sets, or print one to copy.
  help.voices: List the voices and what each needs, or download one.
  help.voices.download: Fetch the language's voice, or this one, so that games need no network.
  help.doctor: Play a test line, and check the speaker, voices and cache.
  help.host: Serve both games to phones on the same Wi-Fi.
  help.host.more: Rooms offer each SETUP, a role set's file, beside the ready-made sets.
  help.host.bind: The address to listen on. The default is all of them.
  help.host.port: The default is 8000.
  help.web-app: Write a site that runs on one phone alone.
  help.web-app.more: It plays both games offline, and offers each SETUP, a role set's file. This needs npm.
  help.web-app.output: The folder to write it to.
  help.web-app.language: es, fr, de or a language file, to speak it as well as English. Repeatable.
  help.example.play: a five-player game, aloud
  help.example.track: the starter set for seven, refereed
  help.example.new: write your own role set
  help.example.suggest: have one made up for you
  help.example.render: the narration as an audio file
  help.example.village: Village, at this computer
  help.example.host: either game, from everyone's phone
  help.example.web-app: a site that runs on one phone alone
  help.example.story: one game's whole story
  help.example.asking: asks who pointed at whom, and the cards
  help.example.asking-with-set: the same, knowing the players and the deck
  help.example.rounds: six files, numbered from 01 to 06
  help.example.village-files: a file each for the first night, a night and a day
  # Mistakes in a command line
  usage.try: Try '{command}' for help.
  usage.no-command: No such command {typed}.
  usage.no-option: No such option {typed}.
  usage.did-you-mean: Did you mean {names.or}?
  usage.missing-command: Missing command.
  usage.missing-option: Missing option
  usage.takes-no-value: "{option} takes no value: leave out the = and what follows it."
  usage.needs-value: "{option} needs a value after it."
  usage.extra: Did not expect {typed}. If a value has spaces, put it in quotes.
  usage.invalid: "Invalid value for {option}: {why}"
  usage.not-a-choice: "{typed} is not one of the choices. Use {choices.or}."
  usage.not-whole: "{typed} is not a whole number."
  usage.not-a-number: "{typed} is not a number. Write one such as 50 or 12.5."
  usage.out-of-range: "{typed} is not between {least} and {most}."
  usage.unreadable: you are not allowed to read {typed}.
  usage.old-bash: Completion needs Bash 4.4 or newer.
  usage.no-bash: Completion needs Bash 4.4 or newer, and no Bash was found.
  # What the commands print
  host.open: "Open {address} on every phone, on the same Wi-Fi:"
  host.others: If that does not open, try {addresses.or}
  host.stop: Ctrl-C stops the server. Its rooms are kept.
  web-app.no-npm: Building the app needs {name}, which is not installed. Install Node.js, which brings npm, and run this again.
  web-app.downloading: Downloading {name}, which is kept for the next time.
  web-app.not-downloaded: "{name} could not be downloaded. Check the network, and run this again. The download said:"
  web-app.wrong-hash: The download of {name} is not the expected file, so it was not used. Run this again, or check which mirror npm and pip are set to use.
  web-app.not-compiled: "Node.js could not run Pyodide, which needs version 18 or newer. Update it, and run this again. It said:"
  web-app.not-ours: "{folder} has a file {name} that this command did not write. Choose another folder, or move that file."
  web-app.bad-code: "{path}: a browser cannot use {typed} as a language's code. Write one such as `code: nl` or `code: pt-BR`"
  web-app.written: Wrote the app to {folder} ({size} MB). Put that folder on any HTTPS host, and open its address on a phone.
  host.unused: "{name}: rooms do not use its {keys}, only the built-in ones. `narrator play` does"
  host.language.newer: room {room} had another version of its language file. Its next game speaks {path} as it is now
  host.language.copy: "{path} has moved or changed, so the rooms that spoke it go on with a copy of it as it was. New games get a newer version if you name it with --language"
  host.language.no-recordings: the recordings in {folder} are gone, so the rooms that used them get the language's usual voice. Put them back and run `narrator host` again to have them
  host.language.lost: room {room} has lost its copy of {file}, and now speaks {language}. To offer that file again, name it with --language
  host.trouble: "room {room} is in trouble: {why}"
  host.damaged-room: "room {room} cannot be opened, and is left as it is: {why}"
  host.port-in-use: "port {port} is in use: choose another, as in --port {other}"
  host.port-closed: "port {port} is not open to you: choose another, as in --port {other}"
  host.rebuilt: "{path} was damaged, and has been rebuilt. The damaged file is kept as {name}"
  host.rebuilt-without: "{path} was damaged, and has been rebuilt without {count} {count:room|rooms} that could not be read. The damaged file is kept as {name}"
  host.bad-address: "--bind: {typed} is not an address of this computer: leave it out"
  host.cannot-save: "rooms cannot be saved ({why}): free some disk space"
  host.games-waiting: games are waiting safely in {folder}. Make {games} a folder that you can write to, and they move there by themselves
  host.code.seat: "in room {room}, a device that shows {asker} asks for {name}'s seat. If the table agrees, type this code on it: {code}"
  host.code.moderator: "in room {room}, {asker}'s phone asks for the moderator's screen from {name}, with every secret. If the table agrees, type this code on it: {code}"
  host.code.master: "in room {room}, {asker} asks to be Game Master in place of {name}. If the table agrees, type this code on that phone: {code}"
  host.twice: "another `narrator host` is running: use that one, or stop it first"
  host.cannot-open: "cannot open {path} ({why}): move it away, or set NARRATOR_HOME"
  host.too-new: "{path} was written by a newer version: upgrade werewolf-narrator. If there is none, the file is damaged: move it away"
  host.run-again: "{notice}. Run `narrator host` again to go on"
  judge.last-time: "Last time: {players}, with {cards}."
  judge.as-played: "{game} is refereed as it is played: run `narrator play` with this set, or give a record"
  judge.the-same: The same players and cards?
  new.cards: "Your cards:"
  new.game: "Which game? 1 One Night (Enter), or 2 Village, of several nights:"
  new.nothing: Nothing was written.
  new.save-as: Save it as? [{name}]
  new.wrote: "Wrote {path}. Play it with: {command}"
  new.discussion: How long to discuss? [{time}]
  new.explain: Should the narrator explain the game and each role?
  new.answer: your answer
  new.offer: "A set for {players}:"
  new.type: "Type {count} cards, as in `2 werewolves, seer, ...`; another set's name; or ? for every role:"
  new.enter-or-type: "Press Enter for this set, or type {count} cards, as in `2 werewolves, seer, ...`; another set's name; or ? for every role:"
  new.how-many: give a number from 3 to {most}, or that many names with commas between them
  new.who: "Who is playing? Give names clockwise, with commas, or a number:"
  check.playable: "{name} is playable: {game} for {players} players."
  check.players: Players
  check.calls: Calls
  check.no-calls: none
  check.night: Night
  check.about: about {time}
  check.aloud: about {time}, with roles called aloud
  check.warning: Warning
  check.ignored: Set aside
  script.talk: "[{time} to talk]"
  script.warning: "[{time} left] {line}"
  script.act: "[{time} to act]"
  script.read: "[{time} for the result]"
  script.pause: "[{time}]"
  script.wrote-list: "Wrote {path}: {count} lines. Record each, then play with --voice FOLDER"
  part.first-night: first night
  part.night: night
  part.day: day
  part.growl: the bear's growl
  part.speech: turn to speak
  part.nominee: a nominee's defense
  part.vote: vote
  part.defence: defense and runoff
  part.last-words: last words
  voices.installed: "{engine}'s voices (installed)"
  voices.absent: "{engine}'s voices (to use them, {how})"
  voices.any-of-pipers: piper:NAME, from huggingface.co/{repository}
  voices.in.other: Other languages
  voices.in.en-us: American English
  voices.in.en-gb: British English
  voices.in.es: Spanish
  voices.in.fr: French
  voices.in.hi: Hindi
  voices.in.it: Italian
  voices.in.pt-br: Brazilian Portuguese
  voices.in.de: German
  voices.recorded: "the default: recorded; names and your own lines need its download"
  voices.system: the operating system's; `narrator doctor` tries it
  voices.folder: your own recordings; `narrator recording-list` says what to record
  voices.downloaded: Downloaded
  voices.all: all of them
  voices.none: "none yet: use `narrator voices --download VOICE`"
  voices.fetching: "{name} needs a download of about {size} MB."
  voices.fetched: "{name} is downloaded, and needs no network from here on."
  voices.there-already: "{name} is already on this computer, and needs no network."
  doctor.ok: ok
  doctor.fault: FAULT
  doctor.absent: absent
  doctor.recorded: Recorded voice
  doctor.speaker: Speaker
  doctor.system: System voice
  doctor.natural: Natural voice
  doctor.cache: Cache
  doctor.games: Saved games
  doctor.works: works
  doctor.clips-missing: "{count} {count:clip|clips} missing or damaged: install werewolf-narrator again"
  doctor.clips-there: all {count} clips are there
  doctor.no-speaker: "{why}: connect one, or `narrator render -o night.mp3` and play that elsewhere"
  doctor.speaker-lost: "{speaker} stopped taking sound: reconnect it, or choose another with --device"
  doctor.played: "played a test line on {speaker}. If you heard nothing, turn it up or choose another:"
  doctor.no-kokoro: needed for players' names, your own lines, other voices and languages, and extreme speeds. To have it, {how}
  doctor.has-kokoro: installed; {count} {count:voice|voices} downloaded
  doctor.no-piper: "needed only for German and the piper: voices. To have it, {how}"
  doctor.has-piper: installed; {count} {count:voice|voices} downloaded
  doctor.needs-engine: "{name} needs {engine}"
  doctor.to-download: "{name} is not downloaded yet: `narrator voices --download {name}` fetches its {size} MB"
  doctor.unwritable: "cannot write in {folder}: {why}. Set NARRATOR_HOME to another folder"
  doctor.cached: "{count} {count:clip|clips}, {size} MB, in {folder} (safe to delete)"
  doctor.saved: "{count} in {folder}"
  voice.unreadable-folder: "cannot read the folder {folder}: {why}. Check its permissions"
  voice.silent-file: "{path} is silent: record it again"
  voice.install: install the program again, with the same `pip install` command
  voice.install-on-intel: use Python 3.13 or older, which it needs on this Mac, and {how}
  voice.install-on-older: use Python 3.14 or older, which it needs, and {how}
  voice.no-build: use a 64-bit Python on Windows, macOS or Linux, since there is no build for this one
  voice.old-system: use macOS 13 or newer, Windows, or a Linux with glibc 2.28 or newer, since there is no build for this system
  voice.cannot-load: "cannot load {library} ({why}): {advice}"
  voice.reinstall: install the program again, adding `--force-reinstall` to your `pip install` command
  voice.install-visual-c: install Microsoft's Visual C++ Redistributable, or else install the program again, adding `--force-reinstall` to your `pip install` command
  voice.connect: connect to the internet for the first use
  voice.connect-or-folder: connect to the internet, or set NARRATOR_VOICES to a folder that holds {name}.bin
  voice.natural: for the natural voice, {how}
  voice.no-phonemes: "eSpeak cannot read '{dialect}': check the language's `phonemes`"
  voice.connect-or-piper-folder: connect to the internet, or set NARRATOR_VOICES to a folder that holds {name}.onnx and its .onnx.json
  voice.not-pipers: "huggingface.co/{repository} has no voice called {name}: see `narrator voices`"
  voice.cannot-say: "{name} cannot say {typed} ({why}): use another voice"
  voice.other-alphabet: "{name} does not read eSpeak's phonemes: use another voice"
  voice.crashed: "the speech engine stopped ({why}): close other programs to free memory, or use another voice"
  voice.hung: "the speech engine gave no answer in {seconds} s: use another voice"
  voice.not-downloaded: "the voice {name} is not downloaded yet: run `narrator voices --download {name}`"
  voice.cannot-download: "cannot download {name} of {repository} from huggingface.co: {advice}"
  voice.cannot-store: "cannot keep the download in {folder}: {why}. Make room there, or set HF_HOME to another folder"
  voice.damaged: "cannot load {path}: delete it, and it will be downloaded again"
  voice.own-damaged: "cannot load {path}: replace it with a good copy, or use another voice"
  voice.bad-folder: "eSpeak cannot work in {folder}: install in a folder with a short path and no accents"
  voice.rename: "{old} to {new}"
  voice.misnamed: "{folder} seems to have {count} {count:misnamed file|misnamed files}: rename {renames}"
  voice.strays: "in {folder}, no line has the name {names}: compare with `narrator recording-list`"
  voice.more: "{count} more"
  voice.add-to-system: add a voice in the system's speech settings
  voice.install-espeak: install the espeak-ng package
  voice.system-silent: "the system voice wrote no sound: {advice}"
  voice.system-hung: "the system voice gave no answer in {seconds} s: use another voice"
  voice.system-lacks: "the system has no voice for the language '{language}': {advice}"
  voice.system-broken: "the system voice does not work: {advice}"
  voice.needs-engine: "the voice {name} needs {engine}: {how}, or use --voice system"
  voice.speed-needs-engine: "speeds from {slowest} to {fastest} need nothing, but {speed} needs {engine}: {how}, or use --voice system"
  voice.fills-in: "{folder} has no recording for {count} {count:line|lines}, such as {examples}: another voice fills in. `narrator recording-list` names the files"
  voice.unrecorded: "{count} {count:line|lines} with no recording, such as {line}"
  voice.nothing-speaks: "nothing can speak {lines}: {why}; {first}"
  voice.system-speaks: the system voice speaks {lines}; {first}
  voice.only-shown: "nothing can speak {lines}, so the narrator pauses there: read the screen aloud; {first}"
  voice.ask-download: "To say your names and your own lines in its natural voice, the narrator needs one download of {size} MB. Download it now?"
  voice.declined: "you will not be asked again. If you change your mind, run `narrator voices --download`"
  voice.soundless: "the voice made no sound for {typed}: respell it under `pronounce`"
