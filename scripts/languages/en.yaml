# English: every role's name and every spoken line of both games. To add a language, translate a copy of this file.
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
