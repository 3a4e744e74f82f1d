# French. Model-written: no native speaker has reviewed it. en.yaml explains the format.
# The narrator says "vous" to one player and to several.

name: Français
code: fr
phonemes: fr-fr
voice: ff_siwis

roles:
  alien: l'[Extraterrestre] / les [Extraterrestres]
  alpha-wolf: le [Loup Alpha] / les [Loups Alpha]
  annoying-lad: le [Casse-Pieds] / les [Casse-Pieds]
  apprentice-assassin: l'[Apprentie Assassin] / les [Apprenties Assassins]
  apprentice-seer: l'[Apprentie Voyante] / les [Apprenties Voyantes]
  apprentice-tanner: l'[Apprenti Tanneur] / les [Apprentis Tanneurs]
  assassin: l'[Assassin] / les [Assassins]
  aura-seer: la [Voyante des Auras] / les [Voyantes des Auras]
  beholder: l'[Observateur] / les [Observateurs]
  blob: le [Blob] / les [Blobs]
  body-snatcher: le [Profanateur] / les [Profanateurs]
  bodyguard: le [Garde du Corps] / les [Gardes du Corps]
  copycat: l'[Imitateur] / les [Imitateurs]
  count: le [Comte] / les [Comtes]
  cow: la [Vache] / les [Vaches]
  cupid: "[Cupidon] / les [Cupidons]"
  curator: le [Conservateur] / les [Conservateurs]
  cursed: le [Maudit] / les [Maudits]
  defender-er: le [Défenseur] / les [Défenseurs]
  detector: le [Détecteur] / les [Détecteurs]
  diseased: la [Pestiférée] / les [Pestiférées]
  doppelganger: le [Sosie] / les [Sosies]
  dr-peeker: "[Docteur Fouineur] / les [Docteurs Fouineurs]"
  dream-wolf: le [Loup Rêveur] / les [Loups Rêveurs]
  drunk: l'[Ivrogne] / les [Ivrognes]
  empath: l'[Empathe] / les [Empathes]
  evilometer: le [Méchantomètre] / les [Méchantomètres]
  exposer: le [Dénonciateur] / les [Dénonciateurs]
  family-man: le [Père de Famille] / les [Pères de Famille]
  flipper: le [Retourneur] / les [Retourneurs]
  fortune-teller: le [Devin] / les [Devins]
  gremlin: le [Diablotin] / les [Diablotins]
  groob: "[Groob] / les [Groob]"
  henchman: l'[Homme de Main] / les [Hommes de Main]
  hunter: le [Chasseur] / les [Chasseurs]
  incompetent-fortune-teller: le [Devin Incompétent] / les [Devins Incompétents]
  innocent-bystander: le [Passant Innocent] / les [Passants Innocents]
  insomniac: l'[Insomniaque] / les [Insomniaques]
  instigator: la [Conspiratrice] / les [Conspiratrices]
  intern: le [Stagiaire] / les [Stagiaires]
  knight: le [Chevalier] / les [Chevaliers]
  leader: le [Chef] / les [Chefs]
  mad-scientist: le [Savant Fou] / les [Savants Fous]
  madman: le [Fou] / les [Fous]
  marksman: le [Tireur d'Élite] / les [Tireurs d'Élite]
  mason: le [Franc-Maçon] / les [Francs-Maçons]
  master: le [Maître] / les [Maîtres]
  medium: le [Médium] / les [Médiums]
  minion: le [Sbire] / les [Sbires]
  mirror-man: "[Monsieur Miroir] / les [Messieurs Miroir]"
  mortician: le [Croque-Mort] / les [Croque-Morts]
  mystic-wolf: le [Loup Mystique] / les [Loups Mystiques]
  nostradamus: "[Nostradamus] / les [Nostradamus]"
  oracle: l'[Oracle] / les [Oracles]
  paranormal-investigator: l'[Enquêteur Paranormal] / les [Enquêteurs Paranormaux]
  pickpocket: le [Pickpocket] / les [Pickpockets]
  priest: le [Prêtre] / les [Prêtres]
  prince: le [Prince] / les [Princes]
  psychic: le [Mentaliste] / les [Mentalistes]
  rapscallion: la [Fripouille] / les [Fripouilles]
  rascal: le [Garnement] / les [Garnements]
  renfield: "[Renfield] / les [Renfield]"
  revealer: le [Révélateur] / les [Révélateurs]
  ricochet-rhino: le [Rhino Ricochet] / les [Rhinos Ricochet]
  robber: le [Voleur] / les [Voleurs]
  role-retriever: le [Récupérateur] / les [Récupérateurs]
  seer: la [Voyante] / les [Voyantes]
  self-awareness-girl: la [Fille Lucide] / les [Filles Lucides]
  sentinel: la [Sentinelle] / les [Sentinelles]
  sponge: l'[Éponge] / les [Éponges]
  squire: l'[Écuyer] / les [Écuyers]
  switcheroo: "[Passe-Passe] / les [Passe-Passe]"
  synthetic: le [Synthétique] / les [Synthétiques]
  tanner: le [Tanneur] / les [Tanneurs]
  temptress: la [Tentatrice] / les [Tentatrices]
  thing: la [Chose] / les [Choses]
  troublemaker: la [Noiseuse] / les [Noiseuses]
  vampire: le [Vampire] / les [Vampires]
  village-idiot: l'[Idiot du Village] / les [Idiots du Village]
  villager: le [Villageois] / les [Villageois]
  voodoo-lou: "[Vaudou Lou] / les [Vaudou Lou]"
  werewolf: le [Loup-Garou] / les [Loups-Garous]
  windy-wendy: "[Wendy la Tornade] / les [Wendy la Tornade]"
  witch: la [Sorcière] / les [Sorcières]
  zerb: "[Zerb] / les [Zerb]"

pronounce:
  loups alpha: loup alpha  # no liaison
  # eSpeak takes these for English.
  empathe: ampate
  empathes: ampates
  groob: groube
  renfield: rènefilde
  # Before a feminine noun, "un" is "une".
  21 minutes: vingt et une minutes
  31 minutes: trente et une minutes
  41 minutes: quarante et une minutes
  51 minutes: cinquante et une minutes
  21 secondes: vingt et une secondes
  31 secondes: trente et une secondes
  41 secondes: quarante et une secondes
  51 secondes: cinquante et une secondes

lines:
  any.wake: J'appelle {the_role}. Ouvrez les yeux.
  any.wake-numbered: J'appelle le {ordinal} {role}. Ouvrez les yeux.
  any.wake-if-copied: Ceci ne concerne que le Sosie qui a copié {the_role}. Ouvrez les yeux.
  any.sleep: C'est terminé pour {the_role}. Fermez les yeux.
  any.thumb: Et vous, {the_role}, gardez les yeux fermés et levez le pouce.
  any.join: Si vous avez copié {the_role}, ouvrez les yeux quand j'appellerai ce rôle.
  list.and: et {the_role}
  list.or: ou {the_role}
  thumbs.active: Les autres, gardez les yeux fermés. Si vous avez regardé ou déplacé une carte cette nuit, levez le pouce.
  thumbs.down: Vous pouvez baisser le pouce.
  repeat: Je répète. Si vous avez déjà agi, ne recommencez pas.
  resume: Pardon pour cette interruption. Tout le monde ferme les yeux.
  test: Ici votre narratrice. Si vous m'entendez, nous pouvons jouer.

  seat: Joueur {number}
  ordinal.1: premier
  ordinal.2: deuxième
  ordinal.3: troisième
  ordinal.4: quatrième
  time.hour: une heure
  time.hours: "{number} heures"
  time.minute: une minute
  time.minutes: "{number} minutes"
  time.second: une seconde
  time.seconds: "{number} secondes"

  discussion.length: Le vote aura lieu dans {time}.
  warning.half: La moitié du temps est écoulée.
  warning.minute: Il vous reste une minute.
  warning.thirty: Il vous reste trente secondes.
  warning.ten: Dix secondes. Faites votre choix.
  vote.count: Un. Deux. Trois. Votez maintenant !

  # One Night
  opening.welcome: Bienvenue au village. Des loups-garous se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  opening.deck: Les rôles de cette partie sont {roles}.
  opening.house: Votre hôte vous expliquera les rôles maison.
  opening.center: Certaines cartes restent au centre, donc tous les rôles ne sont pas à table.
  opening.goal: Le village gagne en éliminant un loup-garou. Les loups-garous gagnent si aucun d'eux ne meurt.
  alpha-wolf.goal: Le Loup Alpha apporte une carte de loup en plus, posée à part comme quatrième carte du centre.
  minion.goal: Le Sbire n'est pas un loup-garou, mais il gagne avec eux.
  squire.goal: L'Écuyer n'est pas un loup-garou, mais il gagne avec eux.
  tanner.goal: Le Tanneur n'est dans aucun camp, et ne gagne que s'il meurt.
  apprentice-tanner.goal: L'Apprenti Tanneur gagne si le Tanneur meurt. Si personne n'est le Tanneur, c'est l'apprenti qui doit mourir.
  opening.look: Regardez votre carte en secret, et retenez-la. Puis posez-la face cachée, à la portée de tous.
  opening.calls: Quand j'appelle le rôle que vous avez reçu, agissez en silence. Si je ne l'appelle pas, gardez les yeux fermés.
  nightfall: La nuit tombe. Tout le monde ferme les yeux.

  copycat.explain: Regardez une carte du centre. C'est désormais votre rôle, alors agissez quand je l'appellerai.
  copycat.copied: Si vous avez copié l'Imitateur, ne faites plus rien cette nuit. Vous devenez ce qu'il est devenu.
  sentinel.explain: Vous pouvez poser le bouclier sur la carte d'un autre joueur.
  sentinel.copied: La Sentinelle peut poser un bouclier sur la carte d'un autre joueur.
  shield.rule: Retenez bien que personne ne peut toucher à une carte sous un bouclier, pas même son propriétaire.
  shield.reminder: Mais si le bouclier est sur votre propre carte, ne faites rien.
  doppelganger.explain: Regardez la carte d'un autre joueur. C'est désormais votre rôle.
  doppelganger.act-now: Agissez maintenant si vous avez copié {roles}.
  doppelganger.done: À part cela, gardez les yeux fermés jusqu'au matin.
  doppelganger.later: À part cela, ne vous réveillez que si j'appelle le Sosie.
  werewolf.join: Si vous avez copié un loup, ouvrez les yeux avec les loups-garous.
  werewolf.kin: Cela vaut aussi pour {roles}.
  werewolf.explain: "{Vous êtes le seul loup-garou éveillé cette nuit.|Regardez autour de vous, et voyez qui fait partie de la meute.}"
  werewolf.lone: Si vous êtes le seul loup-garou, vous pouvez regarder une carte du centre.
  werewolf.lone-awake: Si vous ne voyez ni autre loup ni pouce levé, vous pouvez regarder une carte du centre.
  dream-wolf.copied: Mais si vous avez copié le Loup Rêveur, continuez à dormir, et levez seulement le pouce quand je le demande.
  alpha-wolf.explain: Sans regarder, échangez la quatrième carte du centre avec celle d'un joueur qui n'est pas dans la meute.
  alpha-wolf.copied: Le Loup Alpha échange, sans regarder, la quatrième carte du centre avec celle d'un joueur qui n'est pas dans la meute.
  mystic-wolf.explain: Vous pouvez regarder la carte d'un autre joueur.
  mystic-wolf.copied: Le Loup Mystique peut regarder la carte d'un autre joueur.
  minion.explain: Chaque pouce levé est celui d'un loup-garou. Retenez bien qui ils sont.
  apprentice-tanner.explain: Si vous voyez un pouce levé, ce joueur est le Tanneur.
  mason.explain: "{Vous n'avez pas de partenaire cette nuit.|Cherchez-vous du regard. Si vous ne voyez personne, l'autre carte de Franc-Maçon est au centre.}"
  thing.explain: Vous pouvez toucher l'épaule d'un de vos voisins.
  thing.copied: La Chose peut toucher l'épaule d'un voisin.
  seer.explain: Vous pouvez regarder la carte d'un autre joueur, ou bien deux cartes du centre.
  seer.copied: La Voyante peut regarder la carte d'un autre joueur, ou deux cartes du centre.
  apprentice-seer.explain: Vous pouvez regarder une carte du centre.
  apprentice-seer.copied: L'Apprentie Voyante peut regarder une carte du centre.
  paranormal-investigator.explain: Vous pouvez regarder les cartes de deux autres joueurs, l'une après l'autre. Si vous trouvez un loup ou le Tanneur, arrêtez-vous. Vous en devenez un aussi.
  paranormal-investigator.unseen: Même dans ce cas, ne faites rien quand je parlerai aux loups-garous.
  paranormal-investigator.copied: L'Enquêteur Paranormal peut regarder les cartes de deux autres joueurs, mais s'il voit un loup ou le Tanneur, il s'arrête et en devient un.
  robber.explain: Vous pouvez échanger votre carte avec celle d'un autre joueur. Dans ce cas, regardez votre nouvelle carte.
  robber.copied: Le Voleur peut échanger sa carte avec celle d'un autre joueur, puis regarde sa nouvelle carte.
  witch.explain: Vous pouvez regarder une carte du centre. Dans ce cas, vous devez l'échanger avec la carte d'un joueur, même la vôtre.
  witch.copied: La Sorcière peut regarder une carte du centre, et doit alors l'échanger avec la carte d'un joueur.
  troublemaker.explain: Vous pouvez échanger les cartes de deux autres joueurs, sans les regarder.
  troublemaker.copied: La Noiseuse peut échanger les cartes de deux autres joueurs, sans les regarder.
  village-idiot.explain: Vous pouvez décaler les cartes de tous les autres joueurs d'une place vers la gauche, ou d'une place vers la droite. La vôtre ne bouge pas.
  village-idiot.copied: L'Idiot du Village peut décaler d'une place les cartes de tous les autres joueurs.
  aura-seer.explain: Chaque pouce levé est celui d'un joueur qui a été actif cette nuit.
  drunk.explain: Vous devez échanger votre carte avec une carte du centre, sans la regarder.
  drunk.copied: L'Ivrogne doit échanger sa carte avec une carte du centre, sans la regarder.
  insomniac.explain: Regardez votre propre carte, pour savoir si elle a changé.
  squire.explain: Chaque pouce levé est celui d'un loup-garou. Vous pouvez regarder leurs cartes.
  beholder.explain: Vous pouvez regarder la carte de chaque joueur qui lève le pouce.
  revealer.explain: Vous pouvez retourner la carte d'un autre joueur. Si c'est un loup ou le Tanneur, remettez-la face cachée.
  curator.explain: Vous pouvez prendre un artefact, sans le regarder, et le poser face cachée sur la carte d'un joueur qui n'en a pas.

  nudge: Tout le monde garde les yeux fermés. Tendez la main et bougez un peu votre carte, pour que toutes les cartes aient bougé.
  dawn.wake: Le soleil se lève. Tout le monde ouvre les yeux.
  dawn.warning: Votre carte a peut-être changé pendant la nuit, mais ne la regardez pas. C'est la carte devant vous qui décide maintenant de votre camp.
  dawn.revealed: Si une carte est face visible, laissez-la ainsi.
  dawn.artifact: S'il y a un artefact sur votre carte, regardez cet artefact en secret.
  dawn.artifact-explain: La griffe fait de vous un loup-garou, et la marque un villageois. Le gourdin fait de vous un Tanneur, qui ne gagne qu'en mourant. Avec le masque, ne parlez pas. Avec le linceul, tournez le dos. Le néant ne fait rien.
  hunter.vote: En votant, pensez au Chasseur. S'il meurt, le joueur qu'il désigne meurt aussi.
  bodyguard.vote: Pendant le vote, le Garde du Corps désigne pour protéger. Le joueur qu'il désigne ne peut pas mourir.
  cursed.vote: Attention au Maudit, qui devient un loup-garou si un loup le désigne pendant le vote.
  prince.vote: Désigner le Prince, c'est perdre sa voix, car le Prince ne peut pas mourir.
  discussion.explain: Trouvez qui sont les loups-garous. Vous pouvez tout dire, que ce soit vrai ou non.
  vote.call: Le temps est écoulé. Je compte jusqu'à trois, et vous désignez un autre joueur.
  outcome.reveal: Gardez le doigt tendu, et retournez vos cartes.
  copycat.change: Qui tient la carte de l'Imitateur compte comme le rôle qu'elle a copié, ou comme un villageois si elle n'a rien copié.
  doppelganger.change: Qui tient la carte du Sosie compte comme le rôle qu'elle a copié, ou comme un villageois si elle n'a rien copié.
  paranormal-investigator.change: Si l'Enquêteur Paranormal a trouvé un loup ou le Tanneur, qui tient la carte de l'enquêteur en devient un.
  outcome.artifacts: Montrez aussi les artefacts. La griffe, la marque et le gourdin remplacent le rôle de la carte. Le néant, le masque et le linceul ne changent rien.
  outcome.deaths: Le joueur qui a le plus de voix meurt. En cas d'égalité, ils meurent tous. Si personne n'a plus d'une voix, personne ne meurt.
  outcome.winners: Si un loup-garou est mort, le village gagne. Si tous les loups-garous ont survécu, ils gagnent.
  outcome.no-werewolf: Si aucun joueur n'est un loup-garou, le village ne gagne que si personne n'est mort.
  outcome.helper-survives: S'il n'y a aucun loup à table, {the_role} gagne en restant en vie.
  outcome.helper-another-dies: S'il n'y a aucun loup à table, {the_role} gagne si quelqu'un d'autre est mort.
  tanner.power: Mais si le Tanneur est mort, il gagne, et tout le camp des loups perd.
  apprentice-tanner.power: L'Apprenti Tanneur gagne si le Tanneur est mort. Si personne n'est le Tanneur, il gagne en mourant lui-même, et les loups perdent.
  hunter.power: Si le Chasseur est mort, le joueur qu'il désigne meurt aussi.
  bodyguard.power: Le joueur désigné par le Garde du Corps ne peut pas mourir, alors ne comptez pas ces voix.
  cursed.power: Si un loup-garou désigne le Maudit, le Maudit devient un loup-garou.
  prince.power: Le Prince ne peut pas mourir, alors ne comptez pas les voix contre lui.

  verdict.dead: "{Cette personne est morte|Ces personnes sont mortes} : {players}."
  verdict.nobody-died: Personne n'est mort.
  verdict.village: Un loup-garou est mort, donc le village gagne.
  verdict.village-at-peace: Il n'y avait aucun loup-garou, et vous avez épargné tout le monde, donc le village gagne.
  verdict.werewolves: Tous les loups-garous ont survécu, donc ils gagnent.
  verdict.tanner: Le Tanneur voulait mourir, donc il gagne.
  verdict.apprentice: L'Apprenti Tanneur a gagné.
  verdict.helper: Il n'y avait aucun loup-garou, et pourtant quelqu'un de leur camp gagne.
  verdict.nobody-won: Cette fois, personne ne gagne.
  verdict.winners: "Voici {la personne qui a gagné|les personnes qui ont gagné} : {players}."

  # Village
  village.welcome: Bienvenue au village. Des loups-garous se cachent parmi vous, et ils attaqueront chaque nuit.
  village.goal: Chaque jour, vous pouvez voter pour exécuter un joueur. Le village gagne quand il ne reste aucun loup. Les loups gagnent quand ils sont aussi nombreux que les autres.
  village.deal-round: Faites passer l'ordinateur, et regardez votre rôle en secret.
  village.deal-cards: Regardez votre carte en secret. Puis faites passer l'ordinateur, et indiquez votre carte.
  village.deal-hand: Regardez votre carte en secret, et retenez-la.
  village.deal-phones: Gardez le doigt sur la carte de votre téléphone pour voir votre rôle, puis confirmez.
  village.cards-again: Ces cartes ne correspondent pas au paquet. Vérifiez votre carte, et nous refaisons un tour.
  village.cards-fit: Les cartes correspondent. Faites encore un tour, pour apprendre ce que sait votre rôle.
  village.turn: "Le prochain tour est pour : {players}."
  village.dusk: Le soleil se couche. Prenez votre téléphone, et préparez-vous pour la nuit.
  village.night-round: La nuit tombe. Faites passer l'ordinateur, et choisissez en secret.
  village.night-phones: La nuit tombe. Choisissez un joueur sur votre téléphone, puis confirmez.
  village.dummy: Tout le monde choisit, même sans pouvoir, pour que personne ne se fasse remarquer.
  village.how-calls: Quand j'appelle votre rôle, choisissez un joueur en appuyant sur sa touche. S'il y a une réponse, elle apparaîtra à l'écran.
  village.how-hand: Quand j'appelle votre rôle, montrez un joueur du doigt. S'il y a une réponse, le meneur de jeu vous fera signe.
  village.night-calls: La nuit tombe. Vivants ou morts, fermez tous les yeux.
  village.medium.explain: Si quelqu'un a été exécuté aujourd'hui, vous allez savoir si c'était un loup-garou.
  village.werewolf.explain: "{Choisissez un joueur à attaquer.|Choisissez ensemble un joueur à attaquer.}"
  village.werewolf.meet: "{Montrez-vous au meneur de jeu.|Regardez autour de vous, et retenez votre meute.} Personne n'est attaqué cette nuit."
  village.first-knight.wake: J'appelle le premier Chevalier. Ouvrez les yeux.
  village.second-knight.wake: J'appelle le deuxième Chevalier. Ouvrez les yeux.
  village.third-knight.wake: J'appelle le troisième Chevalier. Ouvrez les yeux.
  village.fourth-knight.wake: J'appelle le quatrième Chevalier. Ouvrez les yeux.
  village.knight.explain: Choisissez un autre joueur à protéger cette nuit.
  village.fortune-teller.explain: Choisissez un autre joueur, et vous saurez si c'est un loup-garou.
  village.fortune-teller.white: Le meneur de jeu va désigner un joueur qui n'est pas un loup-garou.
  village.morning: Le soleil se lève, et une nouvelle journée commence.
  village.killed: "Quelqu'un n'a pas survécu à la nuit : {players}."
  village.all-alive: Tout le monde a survécu à la nuit.
  village.discuss: Trouvez qui sont les loups-garous. Les morts doivent garder le silence.
  village.vote-explain: Le vote ne compte que si plus de la moitié d'entre vous désigne quelqu'un.
  village.vote: Je compte jusqu'à trois. Désignez un joueur, ou croisez les bras pour vous abstenir.
  village.vote-phones: C'est l'heure du vote. Choisissez un joueur sur votre téléphone, ou abstenez-vous.
  village.runoff: "Il y a égalité. Votez à nouveau, entre ces personnes : {players}."
  village.executed: "Le village a décidé d'exécuter : {players}."
  village.spared: Personne n'est exécuté aujourd'hui.
  village.village-wins: Le dernier loup-garou est mort. Le village gagne !
  village.werewolves-win: Les loups-garous sont maintenant aussi nombreux que les autres. Les loups-garous gagnent !

styles:
  full:
    doppelganger.act-now: Si c'est un de ces rôles, agissez maintenant.
  quick:
    any.sleep: Fermez les yeux.
    thumbs.down: Baissez les pouces.
    nightfall: Tout le monde ferme les yeux.
    nudge: Sans ouvrir les yeux, déplacez un peu votre carte.
    dawn.wake: Tout le monde ouvre les yeux.
    vote.call: Le temps est écoulé. Préparez-vous à voter.
