# English: every role's name, spoken line and shown text. To add a language, translate a copy of this file.
#
#   {role}, {players}, ...   a blank: keep those that a line has
#   {card|cards}             what is said to or of one player, and of several
#   {{ and }}                a brace
#
# A change to a line needs a new recording: see docs/extending.md.

name: English
code: en          # picks the system voice
phonemes: en-us   # the eSpeak voice that spells words out for Kokoro
voice: af_heart   # the Kokoro voice

# Singular / plural, each with its article. The brackets hold the bare name.
roles:
  alpha-wolf: the [Alpha Wolf] / the [Alpha Wolves]
  apprentice-seer: the [Apprentice Seer] / the [Apprentice Seers]
  apprentice-tanner: the [Apprentice Tanner] / the [Apprentice Tanners]
  aura-seer: the [Aura Seer] / the [Aura Seers]
  beholder: the [Beholder] / the [Beholders]
  bodyguard: the [Bodyguard] / the [Bodyguards]
  copycat: the [Copycat] / the [Copycats]
  curator: the [Curator] / the [Curators]
  cursed: the [Cursed] / the [Cursed]
  doppelganger: the [Doppelganger] / the [Doppelgangers]
  dream-wolf: the [Dream Wolf] / the [Dream Wolves]
  drunk: the [Drunk] / the [Drunks]
  fortune-teller: the [Fortune Teller] / the [Fortune Tellers]
  hunter: the [Hunter] / the [Hunters]
  incompetent-fortune-teller: the [Incompetent Fortune Teller] / the [Incompetent Fortune Tellers]
  insomniac: the [Insomniac] / the [Insomniacs]
  knight: the brave [Knight] / the brave [Knights]  # or it is heard as "the night"
  madman: the [Madman] / the [Madmen]
  mason: the [Mason] / the [Masons]
  medium: the [Medium] / the [Mediums]
  minion: the [Minion] / the [Minions]
  mystic-wolf: the [Mystic Wolf] / the [Mystic Wolves]
  paranormal-investigator: the [Paranormal Investigator] / the [Paranormal Investigators]
  prince: the [Prince] / the [Princes]
  revealer: the [Revealer] / the [Revealers]
  robber: the [Robber] / the [Robbers]
  seer: the [Seer] / the [Seers]
  sentinel: the [Sentinel] / the [Sentinels]
  squire: the [Squire] / the [Squires]
  tanner: the [Tanner] / the [Tanners]
  thing: the [Thing] / the [Things]
  troublemaker: the [Troublemaker] / the [Troublemakers]
  village-idiot: the [Village Idiot] / the [Village Idiots]
  villager: the [Villager] / the [Villagers]
  werewolf: the [Werewolf] / the [Werewolves]
  witch: the [Witch] / the [Witches]

# Respellings for the voice alone. eSpeak, which every engine here leans on, gets these wrong.
pronounce:
  close: cloze
  minion: minyan
  minions: minyans

lines:
  # General lines. One role can have its own instead, such as seer.wake or doppelganger-minion.wake.
  # A name at the very start of a line is the word most often missed, so these lead up to it.
  any.wake: Now {the_role}. Open your eyes.
  any.wake-numbered: Now the {ordinal} {role}. Open your eyes.
  any.wake-if-copied: Now the Doppelganger. Open your eyes only if you copied {the_role}.
  any.sleep: That is all for {the_role}. Close your eyes.
  any.thumb: And you, {role}, keep your eyes shut and hold up a thumb.
  any.join: If you copied {the_role}, wake up when that role is called.
  thumbs.active: Everyone else, keep your eyes shut. If you have looked at or moved a card tonight, hold up a thumb.
  thumbs.down: Put your thumbs down now.
  repeat: Once more. If you have already acted, do not act again.
  resume: Sorry for the break. Everyone, close your eyes.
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

  discussion.length: "Here is your time to talk: {time}."
  warning.half: Half of your time is gone.
  warning.minute: You have one minute left.
  warning.thirty: You have thirty seconds left.
  warning.ten: Ten seconds. Make up your minds.
  vote.count: One. Two. Three. Vote now!

  # One Night
  opening.welcome: Welcome to the village. Werewolves may be hiding among you, and you have one night to find them.
  opening.goal: The village wins by voting out a werewolf. The werewolves win if they all survive the vote.
  minion.goal: The Minion is not a werewolf, but wins when the werewolves do.
  squire.goal: The Squire is not a werewolf, but wins when the werewolves do.
  tanner.goal: The Tanner is on nobody's side, and wins only by being voted out.
  apprentice-tanner.goal: The Apprentice Tanner wins if the Tanner dies. If no player is the Tanner, the apprentice must die instead.
  opening.look: Look at your card in secret, and remember it. Then lay it face down, where everyone can reach it.
  opening.calls: When I call the role that you were dealt, act quietly. If I never call it, just keep your eyes shut.
  nightfall: Darkness is falling. Everyone, close your eyes.

  copycat.explain: Look at one center card. That is your role from now on, so act when I call it.
  copycat.copied: If you copied the Copycat, do nothing more tonight. You become whatever the Copycat became.
  sentinel.explain: You may put the shield on another player's card.
  sentinel.copied: The Sentinel shields another player's card.
  shield.rule: Everyone, remember that a shielded card cannot be looked at or moved, even by its owner.
  shield.reminder: Leave any shielded card alone, even your own.
  doppelganger.explain: Look at another player's card, and put it back. That is your role from now on.
  doppelganger.act-now: "If you copied one of these roles, take its action now: {roles}."
  doppelganger.done: If you copied one of those, keep your eyes shut when I call it later.
  doppelganger.later: For any other role, keep your eyes shut until I call the Doppelganger again.
  werewolf.join: If you copied any werewolf, wake up with the werewolves.
  werewolf.kin: "That also means: {roles}."
  werewolf.explain: "{You are the only werewolf awake tonight.|Look around, and see who else is in your pack.}"
  werewolf.lone: If you are the only werewolf, you may look at one center card.
  werewolf.lone-awake: If you are alone and see no thumb, you may look at one center card.
  dream-wolf.copied: But if you copied the Dream Wolf, stay asleep, and only show your thumb when asked.
  alpha-wolf.explain: Without looking, swap the fourth center card with the card of a player outside your pack.
  alpha-wolf.copied: The Alpha Wolf swaps the fourth center card with the card of a player outside the pack, without looking.
  mystic-wolf.explain: You may look at one other player's card.
  mystic-wolf.copied: The Mystic Wolf looks at one other player's card.
  minion.explain: Any thumb that you see belongs to a werewolf. Remember who they are.
  apprentice-tanner.explain: If you see a thumb, that player is the Tanner.
  mason.explain: "{You have no partner tonight.|Look for each other. If you are alone, the other Mason card is in the center.}"
  thing.explain: You may reach over and tap one of your neighbors on the shoulder.
  thing.copied: The Thing taps a neighbor on the shoulder.
  seer.explain: You may see one other player's card, or else two cards from the center.
  seer.copied: The Seer looks at one other player's card, or at two center cards.
  apprentice-seer.explain: You may look at one card in the center.
  apprentice-seer.copied: The Apprentice Seer looks at one center card.
  paranormal-investigator.explain: You may look at two other players' cards, one at a time. If you find a werewolf or the Tanner, stop. You have become one too.
  paranormal-investigator.unseen: Even then, do nothing when I speak to the werewolves later.
  paranormal-investigator.copied: The Paranormal Investigator looks at two other players' cards, but stops at a werewolf or the Tanner, and becomes one.
  robber.explain: You may trade cards with another player. If you do, look at the card that you took.
  robber.copied: The Robber swaps cards with another player, and looks at the new card.
  witch.explain: You may look at one center card. If you do, you must swap it with any player's card, even your own.
  witch.copied: The Witch looks at a center card, and swaps it with any player's card.
  troublemaker.explain: You may swap the cards of two other players. Do not look at them.
  troublemaker.copied: The Troublemaker swaps two other players' cards, without looking.
  village-idiot.explain: You may move all the other players' cards one seat to the left, or one seat to the right. Your own card stays.
  village-idiot.copied: The Village Idiot moves all the other players' cards one seat around the table.
  aura-seer.explain: Each thumb belongs to a player who has been busy tonight.
  drunk.explain: You must trade your card for one in the center. Do not look at it.
  drunk.copied: The Drunk must trade cards with the center, without looking.
  insomniac.explain: Look at your own card, and see whether it has changed.
  squire.explain: Any thumb that you see belongs to a werewolf. You may look at their cards.
  beholder.explain: You may look at the card of anyone who is showing a thumb.
  revealer.explain: You may turn another player's card face up. If it is a werewolf or the Tanner, turn it back down.
  curator.explain: You may take an artifact, without looking, and put it face down on any player's card that has none.

  nudge: Everyone, keep your eyes shut. Reach out and give your card a little nudge, so that every card has moved.
  dawn.wake: The sun is up. Everyone, open your eyes.
  dawn.warning: Your card may have changed in the night, but do not look at it. The card in front of you now decides your team.
  dawn.revealed: If a card is face up, leave it that way.
  dawn.artifact: If there is an artifact on your card, look at the artifact in secret.
  dawn.artifact-explain: The claw makes you a werewolf. The brand makes you a villager. The cudgel makes you a Tanner. With the mask, do not speak. With the shroud, face away.
  discussion.explain: Work out who the werewolves are. You may say anything, true or not.
  vote.call: Time is up. On the count of three, point at one other player.
  outcome.reveal: Keep pointing, and turn your cards face up.
  copycat.change: Whoever holds the Copycat card counts as the role that it copied, or as a villager if it never did.
  doppelganger.change: Whoever holds the Doppelganger card counts as the role that it copied, or as a villager if it never did.
  paranormal-investigator.change: If the Paranormal Investigator found a werewolf or the Tanner, whoever holds that investigator's card counts as one.
  outcome.deaths: Whoever has the most votes dies. If there is a tie, they all die. If nobody has more than one vote, nobody dies.
  outcome.winners: If a werewolf died, the village wins. If every werewolf survived, the werewolves win.
  outcome.no-werewolf: If no player is a werewolf, the village wins only if nobody died.
  outcome.helper-survives: With no werewolf at the table, their helper wins by staying alive.
  outcome.helper-another-dies: With no werewolf at the table, their helper wins if someone else died.
  tanner.power: If the Tanner died, the Tanner wins, and the werewolves do not.
  hunter.power: If the Hunter died, so does the player that the Hunter is pointing at.
  bodyguard.power: The player chosen by the Bodyguard cannot die, so leave out those votes.
  cursed.power: If a werewolf is pointing at the Cursed, the Cursed is a werewolf too.
  prince.power: The Prince cannot die, so leave out any votes for the Prince.

  verdict.dead: "{This player has died|These players have died}: {players}."
  verdict.nobody-died: Nobody has died.
  verdict.village: A werewolf is dead, so the village wins.
  verdict.village-at-peace: There is no werewolf among you, and you spared everyone, so the village wins.
  verdict.werewolves: Every werewolf survived, so the werewolves win.
  verdict.tanner: The Tanner wanted to die, and so the Tanner wins.
  verdict.apprentice: The Apprentice Tanner wins.
  verdict.helper: There is no werewolf among you, but their helper wins.
  verdict.nobody-won: This time, nobody wins.
  verdict.winners: "{Here is the winner|Here are the winners}: {players}."

  # Village
  village.welcome: Welcome to the village. Werewolves are hiding among you, and every night they will attack.
  village.goal: Each day, you may vote to execute one player. The village wins when no werewolf is left. The werewolves win when they are as many as the rest.
  village.deal-round: Pass the computer around, and look at your role in secret.
  village.deal-cards: Look at your card in secret. Then pass the computer around, and tell it which card you hold.
  village.deal-hand: Look at your card in secret, and remember it.
  village.deal-phones: Hold down the card on your phone to see your role, and then confirm.
  village.cards-again: Those cards do not match the deck. Check your card, and we will go around again.
  village.cards-fit: The cards match. Go around once more, to learn what your role knows.
  village.turn: "The next turn goes to: {players}."
  village.dusk: The sun is setting. Pick up your phones, and get ready for the night.
  village.night-round: Darkness is falling. Pass the computer around, and make your choice in secret.
  village.night-phones: Darkness is falling. Choose a player on your phone, and confirm.
  village.dummy: Everyone chooses, even with no power, so that nobody stands out.
  village.how-calls: When I call your role, choose a player by pressing their key. Any answer will appear on the screen.
  village.how-hand: When I call your role, choose a player by pointing. The moderator will signal any answer.
  village.night-calls: Darkness is falling. Everyone, living or dead, close your eyes.
  village.medium.explain: If someone was executed today, you will now learn whether they were a werewolf.
  village.werewolf.explain: "{Choose one player to attack.|Agree on one player to attack.}"
  village.werewolf.meet: "{Let the moderator see who you are.|Look around, and remember your pack.} Nobody is attacked tonight."
  village.first-knight.wake: Now the first brave Knight. Open your eyes.
  village.second-knight.wake: Now the second brave Knight. Open your eyes.
  village.third-knight.wake: Now the third brave Knight. Open your eyes.
  village.fourth-knight.wake: Now the fourth brave Knight. Open your eyes.
  village.knight.explain: Choose one other player to guard tonight.
  village.fortune-teller.explain: Choose one other player, and learn whether they are a werewolf.
  village.fortune-teller.white: The moderator will point at a player who is not a werewolf.
  village.morning: The sun is up, and a new day begins.
  village.killed: "One of you did not survive the night: {players}."
  village.all-alive: Everyone survived the night.
  village.discuss: Work out who the werewolves are. The dead must stay silent.
  village.vote-explain: The vote counts only if more than half of you choose someone.
  village.vote: On the count of three, point at a player, or fold your arms to skip.
  village.vote-phones: It is time to vote. Choose a player on your phone, or skip.
  village.runoff: "The vote is tied. Vote again, between these players: {players}."
  village.executed: "The village has decided to execute: {players}."
  village.spared: Nobody is executed today.
  village.village-wins: The last werewolf is dead. The village wins!
  village.werewolves-win: The werewolves are now as many as the rest. The werewolves win!

# What is read on a screen. A language may leave out any of it, or all.
#
#   {name}                    a blank: use any of those that the English text has
#   {count:vote|votes}        by whether a number is 1, or a list has one item
#   {role.the}, {role.plural} forms of a role's name
#   {list.or}                 a list joined by "or" and not "and"; also .commas, .semicolons and .spaces
#   {text.capital}            with a capital letter
texts:
  role.the: the {role}
  list.and: "{most} and {last}"
  list.or: "{most} or {last}"
  list.nobody: nobody
  capital: "{text.capital}"
  sentence: "{text.capital}."
  full-stop: "{text}."
  seat: "{number} {player}"
  ordinal.first: FIRST
  ordinal.second: SECOND
  ordinal.third: THIRD
  ordinal.fourth: FOURTH

  game.one-night: One Night
  game.one-night.note: One night, with your own cards. One phone is enough.
  game.village: Village
  game.village.note: Several nights. The phones deal the roles.
  box.base: Base game
  box.daybreak: Daybreak
  box.extra: Extra roles
  box.house: House roles

  team.village: village
  team.werewolves: werewolves
  team.werewolves.creature: "{count:werewolf|werewolves}"
  team.tanner: tanner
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
  house.summary: A house role.
  artifact.claw: claw
  artifact.brand: brand
  artifact.cudgel: cudgel
  artifact.void: void
  artifact.mask: mask
  artifact.shroud: shroud

  # Village's roles, and its teams
  village.medium.summary: Each night, learns whether the player executed that day was a Werewolf.
  village.werewolf.summary: Knows the other Werewolves. Each night, they attack one player.
  village.knight.summary: Each night, guards one other player from the attack.
  village.fortune-teller.summary: Each night, learns whether one other player is a Werewolf.
  village.incompetent-fortune-teller.summary: Believes he is the Fortune Teller, but is always told village.
  village.madman.summary: Wins with the Werewolves, who do not know him. Reads as village.
  village.villager.summary: Has no power at night, and a vote by day.
  village.team.village.headline: The village wins
  village.team.village.result: "No Werewolf is left, so the village wins: {players}."
  village.team.village.reading: "{player} reads as village."
  village.team.village.found: is told village
  village.team.village.wrongly-found: is wrongly told village
  village.team.werewolves.headline: The werewolves win
  village.team.werewolves.result: "The Werewolves are as many as the rest, so the werewolves win: {players}."
  village.team.werewolves.reading: "{player} is a Werewolf."
  village.team.werewolves.found: finds a Werewolf
  village.team.werewolves.pack: "Your pack: {players}."
  village.team.werewolves.alone: You are the only Werewolf.
  village.team.werewolves.creatures: "Werewolves: {players}."

  # The settings under `rules`: a comment for a file, and a label for a page
  rule.lone_wolf: a werewolf who is alone may look at a center card
  rule.lone_wolf.label: A lone wolf may look at a center card
  rule.lone_minion: "how a Minion with no werewolf wins: survives, or another_dies"
  rule.lone_minion.label: A lone Minion wins by
  rule.lone_minion.survives: Surviving
  rule.lone_minion.another_dies: Another's death
  rule.any_deck: play a deck that would be refused, such as one with a lone Mason
  rule.any_deck.label: Allow any deck, such as one with a lone Mason
  rule.first_day_divination: fortune tellers divine once before day one
  rule.first_day_divination.label: First-day divination
  rule.random_white: that first divination names a random player who reads as village
  rule.random_white.label: "Random white: that divination names a random player who reads as village"
  rule.madman_knows_wolves: the Madman is told who the Werewolves are
  rule.madman_knows_wolves.label: The Madman knows the werewolves

  roles.one-night-waking: One Night, in wake order
  roles.one-night-sleeping: One Night, never called
  roles.in-game: "{role}, in {game}"
  roles.team: Team
  roles.does: Does
  roles.in-the-box: In the box
  roles.copies: "{count} ({box})"
  roles.wakes: Wakes
  roles.wakes-when: "{when}, with {pause} to act"
  roles.first: first
  roles.after: after {role.the}
  roles.never: never
  roles.copied-at-once: acts at once, in her own call
  roles.copied-with: wakes with this role
  roles.copied-own-call: has a call of her own, {call}

  # Decks
  deck.too-few: "{count} {count:card|cards} are too few: the smallest game has 3 players and 6 cards"
  deck.too-many: "{count} cards make {players} players, and the most is {most}: take cards out"
  deck.pairs: "{role.plural} come in pairs: add a {id} or take one out"
  deck.no-mover: "nothing can move {role.the}'s card: add {movers.or}"
  deck.no-creature: "there is no {creatures.or}: add one"
  deck.wrong-extra: "{role.the} cannot be the extra center card: name a {creature}"
  deck.idle-extra: "{key} does nothing without {roles.the.or}: add that card, or take {key} out"
  deck.stand-ins: "{count} {role} cards, but the box holds {in_box}: you will need stand-ins"
  deck.waivable: "{fault}, or play it anyway with rules: {{{setting}: true}}"
  deck.rule-needs: "{rule} needs {needed}: turn that on, or {rule} off"
  deck.size: "Village takes {fewest} to {most} players with one role each, not {count}: change the roles"
  deck.won-at-once: "the {team} would win at once: use fewer {team} than other players"
  deck.would-know: "{role.the} would know what he is: add a real {real} too"
  deck.too-many-to-call: "at most {most} {role} cards can be called apart: take some out"
  layout.cards: "{count} cards"
  layout.roles: "{count} roles"
  layout.copies: "{role} x{count}"
  layout.list: "{items.commas}"
  layout.parts: "{items.semicolons}"
  layout.tokens: Tokens
  layout.card-tokens: one for each card, beside the center cards
  layout.shields: "{count} shield {count:token|tokens}"
  layout.artifacts: the artifact tokens, shuffled face down
  layout.deal: Deal
  layout.how-to-deal: shuffle, then one card face down to each of the {players} players and {center} to the center
  layout.one-each: one role each, and none left over
  layout.extra: Extra card
  layout.one-more: one more {role}, not shuffled in, face down as a fourth center card
  layout.another: "{role.the}, not shuffled in, face down as a fourth center card"
  layout.real-cards: Real cards
  layout.disguise: "{role.the} holds an ordinary {face} card"

  heading.call: "{role}"
  heading.mimic-call: "{mimic}-{role}"
  heading.numbered-call: "{role} {number}"
  heading.opening: Opening
  heading.nightfall: Nightfall
  heading.nudge: Nudge
  heading.dawn: Dawn
  heading.discussion: Discussion
  heading.vote: Vote
  heading.outcome: Outcome
  heading.why: Why
  heading.the-night: The night
  heading.the-cards: The cards
  heading.the-story: The story
  heading.so-far: So far
  heading.conflicts: "That cannot all be true:"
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
  ask.saw: What did {player} see on {card}?
  choice.none: None
  choice.nobody: Nobody
  choice.neither: Neither
  choice.no-more: No more
  choice.not-saying: Not saying
  card.center: center card {number}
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
  reason.turned: "{player}, {role.the}, becomes a {plain} because the {creature} {biter} points at them."
  reason.protects: "{player}, {role.the}, protects {ward}"
  reason.immune: "{player} is {role.the}"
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
  reason.innocent-died: No player is a {creatures.or} and yet someone died, so the {team} loses.
  reason.at-peace: No player is a {creatures.or} and nobody died, so the {team} wins.
  reason.helpers-spoiled: "{role.the.capital} died, so there is no win for {players} either."
  reason.helper-wins: With no {creature} to serve, {player}, {role.the}, wins by {aim}.
  reason.helper-loses: With no {creature} to serve, {player}, {role.the}, could win only by {aim}, and loses.
  reason.helpers-lose: With no {creature} to serve, {players} {players:loses|lose}.
  reason.helper-caught: Many tables give this game to the {team}, since it killed only {role.the}. We do not.
  reason.other-rule: "This is the setting {setting}: {rule}. With {setting}: {other}, {changes}."
  reason.would-win: "{player} would win"
  reason.would-lose: "{player} would lose"
  reason.nobody-wins: Nobody wins.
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
  note.untold: "{players} {players:has|have} not said what they did, so only what is certain is told."
  note.gave-up: There are too many possible nights to try them all, so a fact or a conflict may have been missed. Each further account helps.
  note.gave-up-without-deck: There are too many possible nights to try them all, so a fact or a conflict may have been missed. List the cards in play under `deck`.
  note.left-out: There are too many possible nights to try them all. This one holds only if {roles.the} {roles:was|were} not in play. List the cards in play under `deck`.
  note.taken-as-unchanged: "{player}'s {role} card is taken to be unchanged, since nothing says otherwise. If it changed, write `{id} as ROLE` under `revealed`."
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
  story.look-became: "{actor} looks at {cards} and sees {faces}, and so becomes a {became}."
  story.swap: "{actor} swaps {cards}."
  story.rob: "{actor} robs {players} and now holds {faces}."
  story.rob-unseen: "{actor} robs {players}."
  story.shift: "{actor} moves the other players' cards one seat {direction}."
  story.shield: "{actor} shields {cards}."
  story.reveal: "{actor} turns up {cards}, which is {faces}."
  story.reveal-unseen: "{actor} turns up {cards}."
  story.reveal-back: "{actor} turns up {cards}, which is {faces}, and turns it back down."
  story.artifact: "{actor} puts the {artifact} on {cards}."
  story.tap: "{actor} taps {players}."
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
  objection.cannot: "{role.the} cannot do that. The rule: {rule}"
  objection.nobody-can: no role can do that
  objection.no-card-can: no card that is left in the deck can do that
  objection.dealt: "{player} was dealt {role.the}"
  objection.no-extra-card: there is a fourth center card only with {roles.the.or}
  objection.shielded: "{card} is shielded, and a shielded card cannot be touched"
  objection.face-up: "{card} is face up already"
  objection.ally: "{role.the} must choose a player who is not known to be a {creature}, and {player} is one"
  objection.no-thumb: "{role.the} may look only where a thumb is shown, and {player} showed none"
  objection.looking-ended: "{card} was {face.the}, which ends {role.the}'s looking"
  objection.has-artifact: "{card} already has an artifact"
  objection.artifact-taken: there is only one {artifact}, and it is already on another card
  objection.copied-a-copier: whoever copies a card that has itself copied does not act
  objection.copied-twice: only a Copycat who sees the Doppelganger copies twice, and that is {role.the}
  objection.rule-off: "the lone wolf's look is off. If you played it, add rules: {{{setting}: true}}"
  objection.not-alone: only a {creature} who wakes alone may look, and the pack is {players}
  objection.saw-count: that shows {shown} {shown:card|cards}, and `saw` lists {listed}
  conflict.but: "{claim}, but {why}"
  conflict.but-then: "{claims}, but then {clash}"
  conflict.unmoved: nobody says that they moved {player}'s card, but then {clash}
  conflict.would-hold: "{player} would hold {expected.or}, and {player} holds {held.the}"
  conflict.an-able-card: a card that can do that
  conflict.must: "{player} acts as {role.the}, but no `{verb}` is given for {player}. The rule: {rule}"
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
  refusal.not-due: that is not being asked now
  refusal.no-such-choice: that is not one of the choices
  refusal.final: you have already chosen tonight
  refusal.damaged: "the game's unfinished step is damaged: undo any change to this file, or start a new game"

  # Village
  village.task.none.prompt: Choose any player. It does nothing.
  village.task.none.verb: choose
  village.task.vote.verb: vote for
  village.task.attack.prompt: Choose a player to attack.
  village.task.attack.verb: attack
  village.task.attack.told: "{player}, {role.the}, chooses {target}."
  village.task.guard.prompt: Choose a player to guard.
  village.task.guard.verb: guard
  village.task.guard.told: "{player}, {role.the}, guards {target}."
  village.task.divine.prompt: Choose a player to divine.
  village.task.divine.verb: divine
  village.task.divine.told: "{player}, {role.the}, divines {target} and {result}."
  village.ask.card: "{player}, which card do you hold?"
  village.ask.skip: Skip
  village.ask.by-first-key: Press the key of the player to {verb}. The first key counts.
  village.ask.by-last-key: Press the key of the player to {verb}. The last key counts.
  village.card.team: You win with the {team}.
  village.card.number: Wake when the {ordinal} {role} is called.
  village.card.ally-chose: "{player} chose {target}."
  village.card.tonight: "Tonight: {result}"
  village.title.deal: The deal
  village.title.first-night: First night
  village.title.night: Night {day}
  village.title.vote: Day {day}
  village.title.runoff: Day {day}
  village.title.over: The end
  village.whole-night: The whole night
  village.runoff-between: The runoff is between {tied}.
  village.won-by: Won by the {team}, shown in bold.
  village.fate.alive: alive
  village.fate.executed: executed on day {day}
  village.fate.killed: killed in night {night}
  village.story.ballot: "Day {day} votes: {votes.semicolons}."
  village.story.runoff: "Runoff: {votes.semicolons}."
  village.story.votes-for: "{count} for {target} ({voters.commas})"
  village.story.skips: "{count} {count:skip|skips} ({voters.commas})"
  village.story.executed: "{player} is executed."
  village.story.spared: Nobody is executed.
  village.story.died: "{players} died in the night."
  village.story.all-alive: Nobody died in the night.
  village.story.first-night: "First night: {deed}"
  village.story.night: "Night {night}: {deeds.spaces}"
  village.story.killed: "{player} is killed."
  village.story.saved: "{player} is attacked, and saved by the guard."
  village.story.no-attack: Nobody is attacked.
  village.story.goes-on: The game goes on, with {players} alive.
  village.story.nothing-yet: Nothing has happened yet.
  village.story.no-vote-yet: Nobody has voted yet.
  village.story.secrets-kept: "Its secrets are not shown. Go on with: narrator play --resume"
  village.when.first-night: the first night
  village.when.day: day {day}
  village.when.night: the night of day {day}
  village.refusal.when: "{when}: {why}"
  village.refusal.dead-acts: "{player} is dead, and cannot act"
  village.refusal.dead-votes: "{player} is dead, and cannot vote"
  village.refusal.self: "{player} cannot {verb} themselves: choose another living player"
  village.refusal.dead-target: "{player} cannot {verb} {target}, who is dead"
  village.refusal.not-tied: "{player} cannot vote for {target}: the runoff is between {tied}"
  village.refusal.ally: "{player} cannot {verb} {target}, who is a {role} too"
  village.refusal.already-won: "the {team} had already won: take this out, or correct an earlier day"
  village.refusal.no-runoff: "{tied} are tied, and the runoff is missing: add `runoff` with its votes"
  village.refusal.no-tie: "there was no tie, so there was no runoff: take it out, or correct the votes"
  village.refusal.no-first-reading: "{player} divines, but {setting} is off: turn it on"
  village.refusal.no-reader: "{player} is no fortune teller, and nobody else acts before day one"
  village.refusal.not-white: "{setting} names another player who reads as village, so not {target} to {player}"

  # The terminal
  welcome.seats: Seats, clockwise
  welcome.dealt: Press Enter when everyone has a card.
  welcome.dealt-and-seen: Press Enter when everyone has a card and has looked at it.
  welcome.computer-deals: Press Enter and the computer will deal.
  welcome.resume: Press Enter to go on with the saved game.
  screen.alive: Alive
  screen.dead: Dead
  screen.discussion: Discussion, {time}
  screen.time-left: "{time} left"
  screen.another-round: "For another round: shuffle, deal, look at your cards, and press {key}."
  screen.computer-in-the-middle: Put the computer in the middle.
  screen.pass-to: Pass the computer to {player}
  screen.when-alone: Press Enter when nobody else can see.
  screen.you-are: "{player}, you are {role.the}"
  screen.you-are-and-may: "{player}, you are {role.the}. {prompt}"
  screen.thanks: Thank you.
  screen.you-chose: You chose {player}.
  screen.too-late: Time ran out before you chose.
  screen.nothing-to-learn: Nothing to learn tonight.
  screen.is-this-right: Is this right?
  screen.paused: Paused
  screen.paused-status: PAUSED
  screen.resume-alone: Resume only when {player} alone can see the screen.
  keyname.enter: Enter
  keyname.space: space
  keyname.any: any key
  keyname.some: key
  keyname.seat: seat's key
  key.start: start
  key.pause: pause
  key.resume: resume
  key.quit: quit
  key.repeat: repeat
  key.next: next
  key.thirty-seconds: 30 s
  key.vote-now: vote now
  key.another-round: another round
  key.try-again: try again
  key.without-sound: go on without sound
  key.show: show
  key.hide: hide, and pass it on
  key.choose: choose
  key.confirm: confirm
  key.vote: vote
  key.skip: skip
  key.undo: undo
  key.let-night-fall: let night fall
  key.read-the-story: read the story
  sound.read-aloud: "{why}, so read the lines aloud, or make a file to play elsewhere with `narrator render -o night.mp3`"
  sound.only-shown: "{why}, so the verdict will only be shown"
  sound.lost: The speaker has gone, so the game is paused. Reconnect it, then press any key.
  sound.lost-press-enter: The speaker has gone, so the game is paused. Reconnect it, then press Enter.
  sound.lost-for-good: "the speaker has gone: reconnect it and start again"
  typing.how: Answer with a number or the first letters of a name. Type u to undo.
  typing.unclear: "{typed} could be {choices.or}: type more of it"
  typing.no-choice: "{typed} is not one of the choices: type a number, or a name's first letters"
  typing.yes-or-no: type y or n
  typing.or-undo: "{keys}, or u to undo"
  typing.replay: Replay the night from what everyone says they did?
  typing.whose-account: Whose account should change?
  typing.keep-the-verdict: "Nobody: keep the verdict and stop"
  typing.left-unfinished: The replay was left unfinished. The verdict stands.
  typing.another-round: Another round with the same cards? Deal and look first.
  saving.saved-as: Saved as {path}
  saving.failed: "The game was not saved: {why}"
  saving.not-saved: "Not saved: {why}"
  saving.resume: "The game is saved. Go on with: narrator play --resume"

  # Rooms: what the server says
  room.faults: "{faults.spaces}"
  room.too-few-cards: The cards are for {count} {count:player|players}, and the room has {seated}. Add cards.
  room.too-few-players: The cards are for {count} {count:player|players}, and the room has {seated}. Wait for more, or take cards out.
  room.needs-phones: "{game} needs a phone for {players}."
  room.too-many-cards: A room takes at most {most} players, so that is too many cards.
  room.no-such-role: This game has no such role.
  room.no-such-set: There is no such ready-made set.
  room.no-such-setting: A room cannot have that setting.
  room.no-such-room: There is no room with that number. Ask the Game Master.
  room.no-such-seat: Nobody in this room has that name.
  room.no-such-player: Nobody in this game has that name.
  room.no-such-choice: That is not one of the choices.
  room.no-seat: You have no seat in a room any more.
  room.too-many-tries: Too many wrong room numbers. Wait a minute.
  room.server-full: "This server is full: it holds {most} rooms."
  room.full: "This room is full: it takes {most} players."
  room.mid-game: This room is in the middle of a game. Try again when it ends.
  room.bad-name: Give a name of 1 to {most} characters.
  room.reserved-name: That word has a meaning in the game. Choose another name.
  room.name-taken: Someone in this room has that name. Add an initial.
  room.master-only: Only the Game Master can do that.
  room.master-needs-phone: The Game Master needs a phone.
  room.not-now: That cannot be done at this point of the game.
  room.repeated: That has already been done.
  room.stale: The game has moved on since that tap.
  room.paused: The game is paused. Wait for the Game Master.
  room.dead: The dead can only watch.
  room.already-confirmed: You have already confirmed.
  room.already-answered: That question has already been answered.
  room.someone-else: Choose someone else.
  room.narration-over: That narration is over.
  room.no-voice: The host computer has no voice for some of these lines. Its terminal says what to install.
  room.cannot-save: The host cannot save the game. Its disk may be full.
  room.bad-field: The request has no proper `{key}`. Reload the page.
  room.not-json: The request is not a JSON object. Reload the page.
  room.too-large: A message may have {most} bytes.
  room.other-site: Requests from other sites are refused. Open the address that the host shows.

  # Rooms: the pages. These have only plain blanks and {count:one|many}
  page.app.title: Werewolf Narrator
  page.list.separator: ","
  page.error.no-answer: The host did not answer. Check the Wi-Fi, and try again.
  page.error.no-seat: You are no longer in a room.
  page.error.reconnecting: Reconnecting…
  page.home.tagline: Nobody has to sit out and read the script.
  page.home.create: Create room
  page.home.enter: Enter room
  page.home.room-number: Room number
  page.home.your-name: Your name
  page.home.back: Back
  page.home.credit: "Unofficial. One Night Ultimate Werewolf is published by Bezier Games. Voice: Kokoro-82M."
  page.room.finding-seat: Finding your seat…
  page.room.preparing: Preparing the voice…
  page.room.leave: Leave room
  page.room.confirm-leave: Leave this room?
  page.seats.master: Game Master
  page.seats.you: you
  page.seats.no-phone: no phone
  page.seats.move-up: Move {name} up
  page.seats.hand-over: Make {name} Game Master
  page.seats.confirm-hand-over: Make {name} the Game Master?
  page.seats.remove: Remove {name}
  page.seats.confirm-remove: Remove {name} from the room?
  page.deck.several: "{role} ×{count}"
  page.lobby.room: Room
  page.lobby.qr-code: QR code for room {room}
  page.lobby.seats: Seats, clockwise
  page.lobby.no-phone: Player with no phone
  page.lobby.add: Add
  page.lobby.game: Game
  page.lobby.presets: Ready-made set
  page.lobby.choose: Choose…
  page.lobby.preset: "{name} ({count} players)"
  page.lobby.cards: Cards for {count} {count:player|players}
  page.lobby.guest-cards: "{game}: cards for {count} {count:player|players}"
  page.lobby.one-fewer: One fewer {role}
  page.lobby.one-more: One more {role}
  page.lobby.tile: "{role}: {count}"
  page.lobby.layout-heading: "{heading}:"
  page.lobby.turn-it-up: The narration plays on this device, so turn it up.
  page.lobby.waiting: Waiting for {name} to start.
  page.lobby.start: Start game
  page.settings.title: Settings
  page.settings.discussion: Discussion
  page.settings.style: Narration
  page.settings.style-full: Explain everything
  page.settings.style-brief: Brief
  page.settings.ambience: Background
  page.settings.language: Language
  page.settings.pauses: Pauses
  page.settings.every-role: Every role
  page.settings.save: Save as YAML
  page.ambience.night: Night
  page.ambience.rain: Rain
  page.ambience.fire: Fire
  page.ambience.none: None
  page.game.header: "{name} · Player {seat} · Room {room}"
  page.game.header-no-seat: "{name} · Room {room}"
  page.game.pause: Pause
  page.game.paused: Paused
  page.game.resume: Resume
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
  page.controls.shorter: "−30 s"
  page.controls.longer: "+30 s"
  page.controls.vote: Vote now
  page.end.won: Won
  page.end.lost: Lost
  page.end.rematch: Rematch
  page.end.change-settings: Change settings
  page.end.master-can-rematch: The Game Master can start a rematch.
  page.one-night.night: Night
  page.one-night.dawn: Dawn
  page.one-night.discussion: Discussion
  page.one-night.vote: Vote
  page.answers.back: Back
  page.answers.tell: Tell what you did
  page.answers.not-heard: "Not heard from: {names}"
  page.answers.for-another: Answer for someone else
  page.answers.correct: Correct an answer
  page.answers.correct-vote: Correct a vote
  page.answers.correct-card: Correct a card
  page.answers.conflict: "{fault}."
  page.votes.title: The votes
  page.votes.keep-pointing: Keep pointing until every vote is in.
  page.votes.change: Change my vote
  page.cards.title: Turn up your cards
  page.cards.conflict: These cards cannot all be right.
  page.cards.shown: "{name}: {role}"
  page.cards.change: Change my card
  page.verdict.winners: "{names} {count:wins|win}"
  page.verdict.no-winner: Nobody wins
  page.verdict.dead: "{role}, dead"
  page.verdict.with-votes: "{role}. Votes from {names}"
  page.verdict.dead-with-votes: "{role}, dead. Votes from {names}"
  page.verdict.why: Why
  page.verdict.night: The night
  page.verdict.untold: Say what you did, and the night is told here.
  page.verdict.place: Place
  page.verdict.dealt: Dealt
  page.verdict.at-dawn: At dawn
  page.verdict.conflict-so-far: The accounts so far do not add up. The verdict stands.
  page.verdict.conflict: The accounts cannot all be true. The verdict stands.
  page.verdict.change: Change what I did
  page.village.your-role: Your role
  page.village.hold: Hold to see your card
  page.village.confirm: Confirm
  page.village.confirmed: Confirmed
  page.village.go-on: Go on without them
  page.village.players: Players
  page.village.roster: The village
  page.village.dead-player: "{name} (dead)"
  page.village.log: What has happened
  page.village.watching: You are dead. You can watch, but keep silent.
  page.village.dusk: Dusk
  page.village.ready: Ready for the night
  page.village.first-night: First night
  page.village.night: Night {day}
  page.village.hold-before-choice: Hold your card to see what your choice does.
  page.village.hold-after-choice: Hold your card to see whether you learned anything.
  page.village.confirm-to-count: A choice counts only once it is confirmed.
  page.village.day: Day {day}
  page.village.vote: Vote
  page.village.runoff: Runoff
  page.village.whom-to-execute: Whom should the village execute?
  page.village.skip: Skip
  page.village.fate: "{role}, {fate}"
  page.village.story: The story
