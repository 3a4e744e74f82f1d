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
  dr-peeker: le [Docteur Fouineur] / les [Docteurs Fouineurs]
  dream-wolf: le [Loup Rêveur] / les [Loups Rêveurs]
  drunk: l'[Ivrogne] / les [Ivrognes]
  elder: l'[Ancien] / les [Anciens]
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
  little-girl: la [Petite Fille] / les [Petites Filles]
  lycan: la [Lycanthrope] / les [Lycanthropes]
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
  thief: le [Voleur] / les [Voleurs]
  thing: la [Chose] / les [Choses]
  troublemaker: la [Noiseuse] / les [Noiseuses]
  vampire: le [Vampire] / les [Vampires]
  village-idiot: l'[Idiot du Village] / les [Idiots du Village]
  villager: le [Villageois] / les [Villageois]
  voodoo-lou: le [Baron Vaudou] / les [Barons Vaudous]  # "Lou" would be heard as "loup"
  werewolf: le [Loup-Garou] / les [Loups-Garous]
  white-werewolf: le [Loup Blanc] / les [Loups Blancs]
  wild-child: l'[Enfant Sauvage] / les [Enfants Sauvages]
  windy-wendy: "[Wendy la Tornade] / les [Wendy la Tornade]"
  witch: la [Sorcière] / les [Sorcières]
  zerb: "[Zerb] / les [Zerb]"

pronounce:
  loups alpha: loup alpha  # no liaison
  tous ceux: tou ceux  # the s is silent
  # eSpeak takes these for English.
  dos: dô
  empathe: ampate
  empathes: ampates
  groob: groube
  renfield: rènefilde
  wendy: ouènedi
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
  dawn.artifact-explain: La griffe fait de vous un loup-garou, et le sceau un villageois. Le gourdin fait de vous un Tanneur, qui ne gagne qu'en mourant. Avec le masque, ne parlez pas. Avec le linceul, tournez le dos. Le néant ne fait rien.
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
  outcome.artifacts: Montrez aussi les artefacts. La griffe, le sceau et le gourdin remplacent le rôle de la carte. Le néant, le masque et le linceul ne changent rien.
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

  # One Night: Vampire, Alien, Super Villains and the later bonus roles
  vampires.opening.welcome: Bienvenue au village. Des vampires se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  aliens.opening.welcome: Bienvenue au village. Des extraterrestres se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  villains.opening.welcome: Bienvenue au village. Des super-vilains se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  mixed.opening.welcome: Bienvenue au village. Plusieurs sortes d'ennemis se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  vampires.opening.goal: Le village gagne en éliminant un vampire. Les vampires gagnent si aucun d'eux ne meurt.
  aliens.opening.goal: Le village gagne en éliminant un extraterrestre. Les extraterrestres gagnent si aucun d'eux ne meurt.
  villains.opening.goal: Le village gagne en éliminant un super-vilain. Les super-vilains gagnent si aucun d'eux ne meurt.
  mixed.opening.goal: Le village gagne en éliminant un ennemi. Les ennemis d'une même sorte forment un camp, et gagnent si aucun d'eux ne meurt.
  opening.epic: Si au moins trois de ces camps ont un joueur, c'est une bataille épique. Le deuxième du vote peut alors mourir aussi. Le village doit éliminer deux sortes d'ennemis, et chaque ennemi a besoin de la mort d'une autre sorte.
  opening.marks: Chacun a aussi une marque, face cachée à côté de sa carte. Pour donner une nouvelle marque à quelqu'un, retirez l'ancienne, sans la regarder.
  opening.seats: Les places sont numérotées à partir de un, dans le sens des aiguilles d'une montre. Retenez bien votre numéro.
  opening.rivals: Si Groob et Zerb sont tous les deux à table, ils sont rivaux. Chacun ne gagne que s'il survit et que l'autre meurt.
  renfield.goal: Renfield n'est pas un vampire, mais il gagne avec eux.
  assassin.goal: L'Assassin marque un joueur, et ne gagne que si le porteur de cette marque meurt.
  apprentice-assassin.goal: L'Apprentie Assassin gagne si l'Assassin meurt. Si personne n'est l'Assassin, elle reprend le contrat.
  temptress.goal: La Tentatrice apporte une carte d'Homme de Main supplémentaire, posée à part, dans la réserve.
  intern.goal: Le Stagiaire gagne si le Savant Fou meurt. Si personne n'est le Savant Fou, c'est le Stagiaire qui doit mourir.
  mad-scientist.goal: Le Savant Fou n'est dans aucun camp, et ne gagne que s'il meurt.
  synthetic.goal: Le Synthétique se réveille avec les extraterrestres, mais il n'est pas des leurs, et ne gagne que s'il meurt.
  nostradamus.goal: Nostradamus choisit un camp pendant la nuit, et gagne avec ce camp, à condition de survivre.
  family-man.goal: Le Père de Famille gagne s'il survit, ainsi que tous les voisins qui forment sa famille.
  blob.goal: Le Blob gagne s'il survit, ainsi que tous les voisins qui font partie de lui.
  mortician.goal: Le Croque-Mort gagne si l'un de ses deux voisins meurt.

  any.listen: J'ai un message pour {the_role}. Gardez les yeux fermés, et écoutez.
  any.join-listening: Si vous avez copié {the_role}, écoutez sans ouvrir les yeux quand je parlerai à ce rôle.
  hands.down: Vous pouvez baisser la main.
  answer.how: Répondez sur mon écran, avec le clavier ou du bout du doigt.
  oracle.look: Cette nuit, vous pouvez regarder une carte du centre.
  oracle.swap: Cette nuit, vous pouvez échanger votre carte avec une carte du centre, sans la regarder.
  oracle.parity: J'ai une question pour vous. Le numéro de votre place est-il pair, ou impair ?
  oracle.join-werewolves: J'ai une question pour vous. Voulez-vous aider les loups-garous, et ne gagner qu'avec eux ?
  oracle.join-vampires: J'ai une question pour vous. Voulez-vous aider les vampires, et ne gagner qu'avec eux ?
  oracle.join-aliens: J'ai une question pour vous. Voulez-vous aider les extraterrestres, et ne gagner qu'avec eux ?
  oracle.join-villains: J'ai une question pour vous. Voulez-vous aider les super-vilains, et ne gagner qu'avec eux ?
  oracle.said-odd: Écoutez bien, tout le monde. L'Oracle dit que sa place porte un numéro impair.
  oracle.said-even: Écoutez bien, tout le monde. L'Oracle dit que sa place porte un numéro pair.
  oracle.said-no: Écoutez bien, tout le monde. L'Oracle reste dans le camp du village.
  oracle.joined-werewolves: Écoutez bien, tout le monde. L'Oracle a choisi le camp des loups-garous.
  oracle.joined-vampires: Écoutez bien, tout le monde. L'Oracle a choisi le camp des vampires.
  oracle.joined-aliens: Écoutez bien, tout le monde. L'Oracle a choisi le camp des extraterrestres.
  oracle.joined-villains: Écoutez bien, tout le monde. L'Oracle a choisi le camp des super-vilains.
  oracle.copied: Si vous avez copié l'Oracle, ne faites plus rien cette nuit. Vous êtes dans son camp.
  oracle.too-late: Mais si vous voyez l'Oracle, ne faites plus rien. Vous êtes avec le village, quoi qu'il ait répondu.
  mirror-man.explain: Regardez une carte du centre. C'est désormais votre rôle, alors agissez quand je l'appellerai.
  copycat.too-late: Mais si vous voyez l'Imitateur, vous êtes un simple villageois.
  mirror-man.copied: Si vous avez copié Monsieur Miroir, ne faites plus rien cette nuit. Vous devenez ce qu'il est devenu.

  vampire.join: Si vous avez copié un vampire, quel qu'il soit, ouvrez les yeux avec les vampires.
  vampire.kin: Cela vaut aussi pour {roles}.
  vampire.explain: "{Vous devez donner la Marque du Vampire à un autre joueur.|Cherchez-vous du regard. Puis choisissez ensemble un joueur endormi, et donnez-lui la Marque du Vampire.}"
  count.explain: Vous devez donner la Marque de la Peur à un joueur. Ne choisissez ni un vampire, ni le joueur qui vient d'être mordu.
  renfield.sign: Et vous, {le Vampire|les Vampires}, gardez les yeux fermés, et montrez du doigt le joueur mordu.
  renfield.explain: Chaque doigt tendu est celui d'un vampire. Maintenant, remplacez votre marque par la Marque de la Chauve-Souris.
  diseased.explain: Vous devez donner la Marque de la Peste à l'un de vos deux voisins.
  diseased.copied: La Pestiférée doit donner la Marque de la Peste à un voisin.
  cupid.explain: Vous pouvez donner la Marque de l'Amour à un ou deux joueurs. Vous pouvez en faire partie.
  cupid.copied: Cupidon peut donner la Marque de l'Amour à un ou deux joueurs.
  instigator.explain: Vous pouvez donner la Marque du Traître à n'importe quel joueur, y compris vous-même.
  instigator.copied: La Conspiratrice peut donner la Marque du Traître à n'importe quel joueur.
  priest.explain: Remplacez votre marque par une Marque de la Clarté. Vous pouvez aussi en donner une à un autre joueur.
  assassin.explain: Vous devez donner la Marque de l'Assassin à un joueur.
  apprentice-assassin.greet: Et vous, l'Assassin, ouvrez les yeux à nouveau.
  apprentice-assassin.explain: "{Apprentie|Apprenties}, si vous ne voyez aucun Assassin, vous devez donner la Marque de l'Assassin à un joueur."
  apprentice-assassin.part: Et vous, l'Assassin, fermez les yeux.
  gathering.marks-wake: J'appelle tout le monde. Ouvrez les yeux, et regardez votre propre marque en secret.
  gathering.marks-sleep: Reposez votre marque, face cachée. Tout le monde ferme les yeux.
  mark.clarity-means: La Marque de la Clarté ne fait rien.
  mark.vampire-means: La Marque du Vampire fait de vous un vampire, mais cette nuit, vous jouez toujours votre propre rôle.
  mark.fear-means: Avec la Marque de la Peur, continuez à dormir quand j'appelle votre rôle.
  mark.fear-signs: Montrez seulement le pouce ou le poing si je le demande.
  dream-wolf.afraid: Mais avec cette marque, le Loup Rêveur ne lève pas le pouce quand les loups-garous se réveillent.
  mark.bat-means: La Marque de la Chauve-Souris ne fait rien.
  mark.disease-means: Avec la Marque de la Peste, vous faites perdre ceux qui votent contre vous.
  mark.love-means: Avec la Marque de l'Amour, vous mourez si un autre amoureux meurt.
  mark.traitor-means: Avec la Marque du Traître, vous ne gagnez que si un autre joueur de votre camp meurt.
  mark.assassin-means: Avec la Marque de l'Assassin, c'est votre mort que veut l'Assassin.
  gathering.lovers-wake: J'appelle les amoureux. Si vous avez la Marque de l'Amour, ouvrez les yeux, et cherchez-vous du regard.
  gathering.lovers-sleep: C'est terminé pour les amoureux. Fermez les yeux.
  doppelganger.marks: Vous vous réveillerez tout de même pour regarder votre marque, comme tout le monde.

  alien.join: Si vous avez copié un extraterrestre, même synthétique, ouvrez les yeux avec les extraterrestres.
  alien.kin: Cela vaut aussi pour {roles}.
  alien.explain: "{Vous êtes le seul extraterrestre éveillé cette nuit.|Regardez autour de vous, et voyez qui d'autre a atterri.}"
  alien.tap-fist: "{À vous, l'Extraterrestre. Si ce poing est juste à côté de vous, touchez-le.|À vous, les Extraterrestres. Si l'un de vous est juste à côté de ce poing, qu'il le touche.}"
  alien.stare: Cette nuit, contentez-vous d'observer.
  alien.look-player: Cette nuit, {vous pouvez|chacun de vous peut} regarder la carte d'un autre joueur.
  alien.look-center: Cette nuit, {vous pouvez|chacun de vous peut} regarder une carte du centre.
  alien.pass-clockwise: Cette nuit, si vous êtes plusieurs, passez votre carte au prochain extraterrestre sur votre gauche. Ne regardez pas la carte que vous recevez.
  alien.pass-counterclockwise: Cette nuit, si vous êtes plusieurs, passez votre carte au prochain extraterrestre sur votre droite. Ne regardez pas la carte que vous recevez.
  alien.convert: Les autres, gardez les yeux fermés et tendez le poing. {L'Extraterrestre peut toucher un poing.|Les extraterrestres peuvent choisir ensemble un poing, et le toucher.} Ce joueur devient un extraterrestre, mais il continue à dormir.
  cow.fist: Et vous, la Vache, gardez les yeux fermés et tendez le poing.
  cow.copied: Si vous avez copié la Vache, tendez le poing quand je le lui demande.
  groob.join: Si vous avez copié Groob ou Zerb, ouvrez aussi les yeux quand je les appellerai tous les deux.
  groob-and-zerb.wake: J'appelle Groob et Zerb. Ouvrez les yeux.
  groob-and-zerb.sleep: C'est terminé pour Groob et Zerb. Fermez les yeux.
  groob.explain: Cherchez-vous du regard. Si vous êtes là tous les deux, vous êtes rivaux.
  body-snatcher.explain: Vous devez échanger votre carte avec celle d'un joueur qui ne s'est pas réveillé avec vous et n'a pas été converti, puis regarder votre nouvelle carte. Ces deux cartes sont désormais des extraterrestres.

  henchman.join: Si vous avez copié un super-vilain, ouvrez les yeux avec les super-vilains.
  villain.wake: J'appelle {le super-vilain|les super-vilains}. Ouvrez les yeux.
  villain.sleep: C'est terminé pour {le super-vilain|les super-vilains}. Fermez les yeux.
  henchman.kin: Cela vaut pour {roles}.
  henchman.explain: "{Vous êtes le seul super-vilain éveillé cette nuit.|Regardez autour de vous, et voyez qui fait partie du complot.}"
  henchman.tap-fist: "{À vous, le super-vilain. Si ce poing est juste à côté de vous, touchez-le.|À vous, les super-vilains. Si l'un de vous est juste à côté de ce poing, qu'il le touche.}"
  evilometer.fist: Et vous, le Méchantomètre, gardez les yeux fermés et tendez le poing.
  evilometer.copied: Si vous avez copié le Méchantomètre, tendez le poing quand je le lui demande.
  temptress.explain: Sans regarder, échangez la carte de la réserve avec celle d'un joueur qui n'est pas un super-vilain.
  temptress.copied: La Tentatrice échange, sans regarder, la carte de la réserve avec celle d'un joueur qui n'est pas un super-vilain.
  dr-peeker.explain: Vous pouvez regarder la carte d'un autre joueur.
  dr-peeker.copied: Le Docteur Fouineur peut regarder la carte d'un autre joueur.
  rapscallion.explain: Vous pouvez regarder une carte du centre.
  rapscallion.copied: La Fripouille peut regarder une carte du centre.

  leader.rivals: Et vous, Groob et Zerb, si vous vous êtes vus cette nuit, montrez-vous aussi du doigt l'un l'autre.
  leader.explain: Chaque pouce levé est celui d'un joueur qui s'est réveillé comme extraterrestre.
  intern.explain: Si vous voyez un pouce levé, ce joueur est le Savant Fou.
  annoying-lad.explain: Vous pouvez toucher l'épaule d'un de vos voisins.
  annoying-lad.copied: Le Casse-Pieds peut toucher l'épaule d'un voisin.
  mixed.paranormal-investigator.explain: Vous pouvez regarder les cartes de deux autres joueurs, l'une après l'autre. Si vous trouvez un ennemi ou le Tanneur, arrêtez-vous. Vous en devenez un aussi.
  mixed.paranormal-investigator.copied: L'Enquêteur Paranormal peut regarder les cartes de deux autres joueurs, mais s'il voit un ennemi ou le Tanneur, il s'arrête et en devient un.
  marksman.explain: Vous pouvez regarder la carte d'un autre joueur, et la marque d'un troisième.
  nostradamus.explain: Vous pouvez regarder les cartes d'autres joueurs, trois au maximum.
  nostradamus.ask: De quel camp est la dernière carte que vous avez vue ? Ce sera votre camp. Si vous n'en avez aucun à nommer, choisissez le village.
  nostradamus.joined-village: Écoutez bien, tout le monde. Nostradamus a rejoint le camp du village.
  nostradamus.joined-werewolves: Écoutez bien, tout le monde. Nostradamus a rejoint le camp des loups-garous.
  nostradamus.joined-vampires: Écoutez bien, tout le monde. Nostradamus a rejoint le camp des vampires.
  nostradamus.joined-aliens: Écoutez bien, tout le monde. Nostradamus a rejoint le camp des extraterrestres.
  nostradamus.joined-villains: Écoutez bien, tout le monde. Nostradamus a rejoint le camp des super-vilains.
  nostradamus.joined-tanner: Écoutez bien, tout le monde. Nostradamus a rejoint le camp du Tanneur.
  nostradamus.copy-joined-village: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du village.
  nostradamus.copy-joined-werewolves: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des loups-garous.
  nostradamus.copy-joined-vampires: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des vampires.
  nostradamus.copy-joined-aliens: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des extraterrestres.
  nostradamus.copy-joined-villains: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des super-vilains.
  nostradamus.copy-joined-tanner: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du Tanneur.
  nostradamus.told-village: Quoi que vous ayez vu, vous êtes dans le camp du village.
  nostradamus.told-werewolves: Quoi que vous ayez vu, vous êtes dans le camp des loups-garous.
  nostradamus.told-vampires: Quoi que vous ayez vu, vous êtes dans le camp des vampires.
  nostradamus.told-aliens: Quoi que vous ayez vu, vous êtes dans le camp des extraterrestres.
  nostradamus.told-villains: Quoi que vous ayez vu, vous êtes dans le camp des super-vilains.
  nostradamus.told-tanner: Quoi que vous ayez vu, vous êtes dans le camp du Tanneur.
  psychic.neighbor: Cette nuit, vous pouvez regarder la carte d'un de vos deux voisins.
  psychic.odd: Cette nuit, vous pouvez regarder la carte d'un autre joueur dont la place porte un numéro impair.
  psychic.even: Cette nuit, vous pouvez regarder la carte d'un autre joueur dont la place porte un numéro pair.
  psychic.center: Cette nuit, vous pouvez regarder une carte du centre.
  psychic.two-center: Cette nuit, vous pouvez regarder deux cartes du centre.
  detector.explain: Vous pouvez regarder la carte d'un autre joueur, ou bien deux cartes du centre.
  detector.copied: Le Détecteur peut regarder la carte d'un autre joueur, ou deux cartes du centre.
  pickpocket.explain: Vous pouvez échanger votre marque avec celle d'un autre joueur. Dans ce cas, regardez votre nouvelle marque.
  role-retriever.explain: Vous pouvez échanger votre carte avec celle d'un autre joueur. Dans ce cas, regardez votre nouvelle carte.
  role-retriever.copied: Le Récupérateur peut échanger sa carte avec celle d'un autre joueur, puis regarde sa nouvelle carte.
  voodoo-lou.explain: Vous pouvez regarder une carte du centre. Dans ce cas, vous devez l'échanger avec la carte d'un joueur, même la vôtre.
  voodoo-lou.copied: Le Baron Vaudou peut regarder une carte du centre, et doit alors l'échanger avec la carte d'un joueur.
  gremlin.explain: Vous pouvez échanger les cartes de deux joueurs, ou bien leurs marques, sans les regarder. Vous pouvez être l'un des deux.
  rascal.others: Cette nuit, vous pouvez échanger les cartes de deux autres joueurs, sans les regarder.
  rascal.neighbors: Cette nuit, vous pouvez échanger les cartes de vos deux voisins, sans les regarder.
  rascal.rob: Cette nuit, vous pouvez échanger votre carte avec celle d'un autre joueur. Ne regardez pas votre nouvelle carte.
  rascal.give: Cette nuit, vous pouvez échanger une carte du centre avec celle d'un autre joueur, sans les regarder.
  switcheroo.explain: Vous pouvez échanger les cartes de deux autres joueurs, sans les regarder.
  switcheroo.copied: Passe-Passe peut échanger les cartes de deux autres joueurs, sans les regarder.
  self-awareness-girl.explain: Regardez votre propre carte, pour savoir si elle a changé.
  family-man.each-1: Votre famille, ce sont vos deux voisins, un de chaque côté.
  family-man.each-2: Votre famille, ce sont les deux joueurs les plus proches de chaque côté.
  family-man.each-3: Votre famille, ce sont les trois joueurs les plus proches de chaque côté.
  family-man.explain: Gardez-les en vie, et restez en vie vous aussi.
  mixed.revealer.explain: Vous pouvez retourner la carte d'un autre joueur. Si c'est un ennemi ou le Tanneur, remettez-la face cachée.
  exposer.1: Cette nuit, vous pouvez retourner une carte du centre, et la laisser face visible.
  exposer.2: Cette nuit, vous pouvez retourner exactement deux cartes du centre, ou aucune. Laissez-les face visible.
  exposer.3: Cette nuit, vous pouvez retourner exactement trois cartes du centre, ou aucune. Laissez-les face visible.
  flipper.explain: Vous pouvez retourner la carte d'un autre joueur. Ne la laissez visible que si elle est du camp du village.
  innocent-bystander.shy: Le Passant Innocent est lui aussi remis face cachée.
  thumbs.looked: Les autres, gardez les yeux fermés. Si vous avez regardé une carte cette nuit, levez le pouce.
  thumbs.moved: Les autres, gardez les yeux fermés. Si vous avez déplacé une carte cette nuit, levez le pouce.
  thumbs.slept: Les autres, gardez les yeux fermés. Si votre rôle ne vous a pas fait ouvrir les yeux cette nuit, levez le pouce.
  empath.explain: Retenez bien qui lève le pouce.
  blob.alone: Cette nuit, aucun autre joueur ne fait partie de vous.
  blob.left-1: Le premier joueur à votre gauche fait partie de vous.
  blob.left-2: Les deux premiers joueurs à votre gauche font partie de vous.
  blob.left-3: Les trois premiers joueurs à votre gauche font partie de vous.
  blob.left-4: Les quatre premiers joueurs à votre gauche font partie de vous.
  blob.right-1: Le premier joueur à votre droite fait partie de vous.
  blob.right-2: Les deux premiers joueurs à votre droite font partie de vous.
  blob.right-3: Les trois premiers joueurs à votre droite font partie de vous.
  blob.right-4: Les quatre premiers joueurs à votre droite font partie de vous.
  blob.explain: Aucune partie de vous ne doit mourir.
  mortician.none: Cette nuit, vous ne pouvez regarder aucune carte.
  mortician.one: Cette nuit, vous pouvez regarder la carte d'un de vos deux voisins.
  mortician.both: Cette nuit, vous pouvez regarder les cartes de vos deux voisins.
  gathering.ripple-wake: Une onde étrange traverse la nuit. Tout le monde écoute, les yeux fermés.
  gathering.ripple-sleep: L'onde est passée. Fermez les yeux.
  ripple.hurry: Au matin, vous aurez une minute au maximum pour discuter.
  ripple.silent: "Cette personne n'a pas le droit de parler avant la fin du vote : {players}."
  ripple.turn-away: "Cette personne doit tourner le dos à la table jusqu'au vote : {players}."
  ripple.own-card: "Cette personne peut ouvrir les yeux maintenant, et regarder sa propre carte : {players}."
  ripple.both-hands: "Cette personne vote des deux mains, et sa voix compte double : {players}."
  ripple.meddle: "Cette personne peut ouvrir les yeux maintenant, et échanger les cartes de deux autres joueurs, sans les regarder : {players}."

  dawn.marks: Votre marque compte aussi, et elle a peut-être changé. Laissez-la face cachée.
  dawn.converted: Mais si les extraterrestres vous ont converti cette nuit, vous restez des leurs, quelle que soit votre carte.
  artifact.claw-means: La griffe fait de vous un loup-garou.
  artifact.brand-means: Le sceau fait de vous un villageois.
  artifact.cudgel-means: Le gourdin fait de vous un Tanneur, qui ne gagne qu'en mourant.
  artifact.void-means: Le néant ne fait rien.
  artifact.mask-means: Avec le masque, ne parlez pas.
  artifact.shroud-means: Avec le linceul, tournez le dos.
  artifact.bow-means: L'arc fait de vous un Chasseur. Si vous mourez, le joueur que vous désignez meurt aussi.
  artifact.cloak-means: La cape fait de vous un Prince, que le vote ne peut pas éliminer.
  artifact.sword-means: L'épée fait de vous un Garde du Corps. Le vote ne peut pas éliminer le joueur que vous désignez.
  artifact.mist-means: La brume fait de vous un vampire.
  artifact.dagger-means: La dague fait de vous un traître, qui ne gagne que si un autre joueur de son camp meurt.
  artifact.alien-artifact-means: L'artefact extraterrestre fait de vous un extraterrestre.
  diseased.vote: Attention en votant. Si vous désignez la Pestiférée, ou un joueur qui a la Marque de la Peste, vous perdez.
  leader.vote: Si tous les extraterrestres désignent le Chef, ils le capturent, et ils gagnent.
  master.vote: Pensez au Maître, qui ne peut pas mourir si un autre vampire le désigne.
  mixed.cursed.vote: Attention au Maudit, qui devient un loup-garou ou un vampire si l'un d'eux le désigne pendant le vote.
  ricochet-rhino.vote: Les voix rebondissent sur le Rhino Ricochet. Si le vote tombe sur lui, le joueur qu'il désigne meurt à sa place.
  windy-wendy.vote: Attention à Wendy la Tornade, qui devient une super-vilaine si un super-vilain la désigne pendant le vote.
  defender-er.vote: Pendant le vote, le Défenseur désigne pour protéger. Le joueur qu'il désigne ne peut pas mourir.
  sponge.vote: Désigner l'Éponge, c'est perdre sa voix, car l'Éponge ne peut pas mourir.
  vampires.discussion.explain: Trouvez qui sont les vampires. Vous pouvez tout dire, que ce soit vrai ou non.
  aliens.discussion.explain: Trouvez qui sont les extraterrestres. Vous pouvez tout dire, que ce soit vrai ou non.
  villains.discussion.explain: Trouvez qui sont les super-vilains. Vous pouvez tout dire, que ce soit vrai ou non.
  mixed.discussion.explain: Trouvez qui sont vos ennemis. Vous pouvez tout dire, que ce soit vrai ou non.

  mirror-man.change: Qui tient la carte de Monsieur Miroir compte comme le rôle qu'elle a copié, ou comme un villageois si elle n'a rien copié.
  mixed.paranormal-investigator.change: Si l'Enquêteur Paranormal a trouvé un ennemi ou le Tanneur, qui tient la carte de l'enquêteur en devient un.
  body-snatcher.change: Qui tient la carte prise par le Profanateur est un extraterrestre.
  outcome.converted: Un joueur converti par les extraterrestres est un des leurs, quelle que soit sa carte. Si c'est vous, dites-le maintenant.
  outcome.marks: Retournez aussi vos marques.
  outcome.bitten: Qui porte la Marque du Vampire est un vampire, quelle que soit sa carte.
  outcome.keeps-power: Qui a changé de camp ainsi garde le pouvoir de sa carte pendant le vote.
  outcome.any-artifacts: Montrez aussi les artefacts. Un artefact qui vous donne un autre rôle l'emporte sur tout le reste.
  mixed.cursed.power: Si un loup-garou désigne le Maudit, le Maudit devient un loup-garou. Sinon, si un vampire le désigne, il devient un vampire.
  windy-wendy.power: Si un super-vilain désigne Wendy la Tornade, elle devient une super-vilaine.
  master.power: Si un autre vampire désigne le Maître, le Maître ne peut pas mourir, alors ne comptez pas les voix contre lui.
  defender-er.power: Le joueur désigné par le Défenseur ne peut pas mourir, alors ne comptez pas ces voix.
  sponge.power: L'Éponge ne peut pas mourir, alors ne comptez pas les voix contre elle.
  outcome.epic-deaths: Comptez maintenant les camps à table, c'est-à-dire le village et chaque sorte d'ennemi. À partir de trois, c'est une bataille épique. Dans ce cas, si le vote n'a éliminé qu'un joueur, celui qui arrive deuxième meurt aussi.
  ricochet-rhino.power: Si le vote est tombé sur le Rhino Ricochet, il survit, et le joueur qu'il désigne meurt à sa place.
  outcome.love: Si un joueur qui a la Marque de l'Amour est mort, tous ceux qui ont cette marque meurent aussi.
  vampires.outcome.winners: Si un vampire est mort, le village gagne. Si tous les vampires ont survécu, ils gagnent.
  aliens.outcome.winners: Si un extraterrestre est mort, le village gagne. Si tous les extraterrestres ont survécu, ils gagnent.
  villains.outcome.winners: Si un super-vilain est mort, le village gagne. Si tous les super-vilains ont survécu, ils gagnent.
  mixed.outcome.winners: Si un ennemi est mort, le village gagne. Les ennemis d'une même sorte gagnent si aucun d'eux n'est mort.
  outcome.epic-winners: Mais dans une bataille épique, il faut au village la mort de deux ennemis de sortes différentes. Et il faut aussi à chaque camp ennemi la mort d'un ennemi d'une autre sorte.
  vampires.outcome.no-werewolf: Si aucun joueur n'est un vampire, le village ne gagne que si personne n'est mort.
  aliens.outcome.no-werewolf: Si aucun joueur n'est un extraterrestre, le village ne gagne que si personne n'est mort.
  villains.outcome.no-werewolf: Si aucun joueur n'est un super-vilain, le village ne gagne que si personne n'est mort.
  mixed.outcome.no-werewolf: Si aucun joueur n'est un ennemi, le village ne gagne que si personne n'est mort.
  mixed.tanner.power: Mais si le Tanneur est mort, il gagne, et tous les camps ennemis perdent.
  mixed.apprentice-tanner.power: L'Apprenti Tanneur gagne si le Tanneur est mort. Si personne n'est le Tanneur, il gagne en mourant lui-même, et aucun ennemi ne gagne.
  oracle.power: Si l'Oracle a choisi un camp, qui tient sa carte gagne avec ce camp. S'il n'y a aucun ennemi de cette sorte à table, la carte revient dans le camp du village.
  renfield.power: Renfield gagne avec les vampires, même s'il est mort. S'il n'y a aucun vampire à table, il est dans le camp du village.
  assassin.power: L'Assassin gagne si un joueur qui a la Marque de l'Assassin est mort. Si personne n'a cette marque, il est dans le camp du village.
  apprentice-assassin.power: L'Apprentie Assassin gagne si l'Assassin est mort. Si personne n'est l'Assassin, elle gagne si le joueur marqué est mort. Si personne n'a cette marque, elle est dans le camp du village.
  leader.power: Si tous les extraterrestres et tous leurs alliés désignent le Chef, il est capturé. Les extraterrestres gagnent alors, même si l'un d'eux est mort, et le village perd.
  mad-scientist.power: Si le Savant Fou est mort, il gagne, et aucun camp ne gagne.
  intern.power: Le Stagiaire gagne si le Savant Fou est mort. Si personne n'est le Savant Fou, il gagne en mourant lui-même, et aucun camp ne gagne.
  synthetic.power: Si le Synthétique est mort, il gagne, et les extraterrestres perdent, tout comme le village.
  nostradamus.power: Qui tient la carte de Nostradamus gagne avec le camp annoncé, à condition d'avoir survécu. Si c'est un camp ennemi, sans aucun ennemi de cette sorte à table, il rejoint le village.
  family-man.power: Qui tient la carte du Père de Famille gagne s'il a survécu, ainsi que toute la famille autour de sa place.
  blob.power: Qui tient la carte du Blob gagne s'il a survécu, ainsi que toutes les parties du Blob autour de sa place.
  mortician.power: Qui tient la carte du Croque-Mort gagne si l'un de ses deux voisins est mort.
  outcome.rivals: Si Groob et Zerb sont tous les deux à table, ils ne gagnent pas avec les extraterrestres. Chacun gagne s'il a survécu et que l'autre est mort.
  outcome.peacemaker: Dans ce cas, le Chef ne gagne pas avec le village. Il ne gagne que si les deux ont survécu.
  outcome.treason: Un traître qui a des coéquipiers ne gagne que si l'un d'eux est mort, quel que soit le sort de son camp.
  diseased.power: Pour finir, ceux qui désignent la Pestiférée, ou un joueur qui a la Marque de la Peste, ont perdu.

  verdict.marked: "{Cette personne a été mordue, et c'est un vampire|Ces personnes ont été mordues, et ce sont des vampires} : {players}."
  verdict.recruited: "{Cette personne est devenue un extraterrestre|Ces personnes sont devenues des extraterrestres} : {players}."
  verdict.guarded: Un vampire a désigné le Maître, donc le vote ne peut pas l'éliminer.
  verdict.counts-twice: Quelqu'un a voté des deux mains, et sa voix compte double.
  verdict.epic: Il y a au moins trois camps à table, donc c'est une bataille épique.
  verdict.second-place: Le vote frappe donc aussi celui qui arrive deuxième.
  verdict.deflected: Le vote rebondit sur le Rhino Ricochet, et frappe le joueur qu'il désigne.
  verdict.love: Un amoureux est mort, et la Marque de l'Amour emporte les autres.
  vampires.verdict.village: Un vampire est mort, donc le village gagne.
  aliens.verdict.village: Un extraterrestre est mort, donc le village gagne.
  villains.verdict.village: Un super-vilain est mort, donc le village gagne.
  mixed.verdict.village: Des ennemis de deux sortes sont morts, donc le village gagne.
  vampires.verdict.village-at-peace: Il n'y avait aucun vampire, et vous avez épargné tout le monde, donc le village gagne.
  aliens.verdict.village-at-peace: Il n'y avait aucun extraterrestre, et vous avez épargné tout le monde, donc le village gagne.
  villains.verdict.village-at-peace: Il n'y avait aucun super-vilain, et vous avez épargné tout le monde, donc le village gagne.
  mixed.verdict.village-at-peace: Il n'y avait aucun ennemi, et vous avez épargné tout le monde, donc le village gagne.
  verdict.vampires: Tous les vampires ont survécu, donc ils gagnent.
  verdict.aliens: Tous les extraterrestres ont survécu, donc ils gagnent.
  verdict.villains: Tous les super-vilains ont survécu, donc ils gagnent.
  verdict.captured: Tous les extraterrestres ont désigné le Chef et l'ont capturé, donc ils gagnent.
  verdict.assassin: Le joueur marqué est mort, donc l'Assassin gagne.
  verdict.apprentice-assassin: L'Apprentie Assassin a obtenu la mort qu'elle voulait, donc elle gagne.
  verdict.groob: Groob a survécu à Zerb, donc Groob gagne.
  verdict.zerb: Zerb a survécu à Groob, donc Zerb gagne.
  verdict.leader: Groob et Zerb ont survécu tous les deux, donc le Chef gagne.
  verdict.synthetic: Le Synthétique voulait mourir, donc il gagne. Les extraterrestres et le village perdent.
  verdict.mad-scientist: Le Savant Fou voulait mourir, donc il gagne, et tous les camps perdent.
  verdict.intern: Le Stagiaire a gagné.
  verdict.blob: Toutes les parties du Blob ont survécu, donc le Blob gagne.
  verdict.family-man: Toute la famille a survécu, donc le Père de Famille gagne.
  verdict.mortician: Un voisin du Croque-Mort est mort, donc le Croque-Mort gagne.
  verdict.not-alive: Mais Nostradamus devait survivre, donc il perd.
  verdict.treason-won: "{Un coéquipier est mort, donc ce traître gagne|Un coéquipier est mort, donc ces traîtres gagnent} : {players}."
  verdict.treason-lost: "{Aucun coéquipier n'est mort, donc ce traître perd|Aucun coéquipier n'est mort, donc ces traîtres perdent} : {players}."
  verdict.infected: "{Cette personne a attrapé la peste en votant, donc elle perd malgré tout|Ces personnes ont attrapé la peste en votant, donc elles perdent malgré tout} : {players}."

  # Village
  village.welcome: Bienvenue au village. Des loups-garous se cachent parmi vous, et ils attaqueront chaque nuit.
  village.goal: Chaque jour, vous pouvez voter pour exécuter un joueur. Le village gagne quand il ne reste aucun loup. Les loups gagnent quand ils sont aussi nombreux que les autres.
  village.goal-last: Chaque jour, vous pouvez voter pour exécuter un joueur. Le village gagne quand il ne reste aucun loup. Les loups gagnent quand il ne reste que leur camp.
  village.white-werewolf.lesson: Méfiez-vous du Loup Blanc, qui chasse avec la meute, mais ne gagne que s'il est le dernier en vie.
  village.hunter.lesson: Si le Chasseur meurt, il tire sur un joueur.
  village.elder.lesson: Il faut deux attaques pour tuer l'Ancien.
  village.village-idiot.lesson: Si vous condamnez l'Idiot du Village, il est épargné une fois, mais ne vote plus.
  village.lycan.lesson: Parmi vous se trouve peut-être la Lycanthrope. Elle est du village, mais passe pour un loup quand on la sonde.
  village.tanner.lesson: Si vous exécutez le Tanneur, il gagne tout seul.
  village.deal-round: Faites passer l'ordinateur, et regardez votre rôle en secret.
  village.deal-cards: Regardez votre carte en secret. Puis faites passer l'ordinateur, et indiquez votre carte.
  village.deal-hand: Regardez votre carte en secret, et retenez-la.
  village.deal-phones: Gardez le doigt sur la carte de votre téléphone pour voir votre rôle, puis confirmez.
  village.cards-again: Ces cartes ne correspondent pas au paquet. Vérifiez votre carte, et nous refaisons un tour.
  village.cards-fit: Les cartes correspondent. Faites encore un tour, pour apprendre ce que sait votre rôle.
  village.deal-again: Aucun joueur n'a de loup-garou. Mélangez, redistribuez, et nous refaisons un tour.
  village.turn: "Le prochain tour est pour : {players}."
  village.dusk: Le soleil se couche. Prenez votre téléphone, et préparez-vous pour la nuit.
  village.night-round: La nuit tombe. Faites passer l'ordinateur, et choisissez en secret.
  village.night-phones: La nuit tombe. Choisissez un joueur sur votre téléphone, puis confirmez.
  village.again-round: La nuit n'est pas finie. Faites passer l'ordinateur encore une fois.
  village.again-phones: La nuit continue. Regardez votre carte, et choisissez à nouveau.
  village.dummy: Tout le monde choisit, même sans pouvoir, pour que personne ne se fasse remarquer.
  village.how-calls: Quand j'appelle votre rôle, choisissez un joueur en tapant son numéro. S'il y a une réponse, elle apparaîtra à l'écran.
  village.how-hand: Quand j'appelle votre rôle, montrez un joueur du doigt. S'il y a une réponse, le meneur de jeu vous fera signe.
  village.how-moderator: Quand j'appelle votre rôle, choisissez en montrant du doigt. Le meneur de jeu répondra oui ou non de la tête.
  village.night-calls: La nuit tombe. Vivants ou morts, fermez tous les yeux.
  village.show: "Gardez les yeux fermés, et levez le pouce si ceci est votre carte : {roles}."
  village.wait-for-a-tap: Désormais, ne vous réveillez à ce nom que si le meneur de jeu vous touche l'épaule.
  village.kin: Cela vaut aussi pour {roles}.
  village.thief.explain: Vous pouvez prendre l'une des deux cartes restantes, et jouer désormais ce rôle. Si ce sont deux loups, vous le devez.
  village.cupid.explain: Choisissez deux joueurs qui seront amoureux. Vous pouvez être l'un d'eux.
  village.tap-calls: Maintenant, sans bruit, touchez l'épaule de chaque amoureux.
  village.tap-hand: Le meneur de jeu va maintenant toucher l'épaule de chaque amoureux.
  village.lovers.wake: J'appelle les amoureux. Si on vous a touché l'épaule, ouvrez les yeux, et cherchez-vous du regard.
  village.lovers.explain: Si l'un de vous meurt, l'autre aussi. Ne votez jamais l'un contre l'autre. Si vos camps diffèrent, vous ne gagnez qu'en restant les deux derniers en vie.
  village.lovers.sleep: C'est terminé pour les amoureux. Fermez les yeux.
  village.cursed.change: Vous allez savoir si une attaque a fait de vous un loup-garou. Si oui, réveillez-vous avec la meute.
  village.wild-child.explain: Choisissez un autre joueur comme modèle. S'il meurt, vous devenez un loup-garou.
  village.wild-child.change: Vous allez savoir si vous êtes devenu un loup-garou. Si oui, réveillez-vous avec la meute.
  village.mason.meet: Regardez autour de vous, et reconnaissez-vous.
  village.medium.explain: Si quelqu'un a été exécuté aujourd'hui, vous allez savoir si c'était un loup-garou.
  village.werewolf.explain: "{Choisissez un joueur à attaquer.|Choisissez ensemble un joueur à attaquer.}"
  village.werewolf.meet: "{Montrez-vous au meneur de jeu.|Regardez autour de vous, et retenez votre meute.} Personne n'est attaqué cette nuit."
  village.little-girl.peek: Et la Petite Fille peut espionner, à ses risques et périls.
  village.white-werewolf.explain: Une nuit d'attaque sur deux, vous pouvez aussi tuer un autre loup-garou.
  village.white-werewolf.idle: Cette nuit, vous devez laisser la meute en paix.
  village.first-knight.wake: J'appelle le premier Chevalier. Ouvrez les yeux.
  village.second-knight.wake: J'appelle le deuxième Chevalier. Ouvrez les yeux.
  village.third-knight.wake: J'appelle le troisième Chevalier. Ouvrez les yeux.
  village.fourth-knight.wake: J'appelle le quatrième Chevalier. Ouvrez les yeux.
  village.knight.explain: Choisissez un autre joueur à protéger cette nuit.
  village.knight.explain-self: Choisissez un joueur à protéger cette nuit. Ce peut être vous, mais pas deux nuits de suite.
  village.witch.explain: Vous allez savoir qui a été attaqué. Une fois dans la partie, vous pouvez guérir cette personne. Et une fois, en empoisonner une autre.
  village.fortune-teller.explain: Choisissez un autre joueur, et vous saurez si c'est un loup-garou.
  village.fortune-teller.white: Le meneur de jeu va désigner un joueur qui n'est pas un loup-garou.
  village.fortune-teller.drawn: L'écran va vous montrer un joueur qui n'est pas un loup-garou.
  village.fortune-teller.explain-role: Choisissez un autre joueur, et vous connaîtrez son rôle.
  village.morning: Le soleil se lève, et une nouvelle journée commence.
  village.killed: "Quelqu'un n'a pas survécu à la nuit : {players}."
  village.killed-too: "Et cette personne non plus : {players}."
  village.revealed: "Cette personne était : {roles}."
  village.grief: "Un amoureux ne peut pas vivre seul, alors cette personne meurt aussi : {players}."
  village.hunter.shoots: "Il reste au Chasseur une dernière balle, et il doit la tirer. Il s'agit de : {players}."
  village.shot: "Le tir a tué : {players}."
  village.all-alive: Tout le monde a survécu à la nuit.
  village.election: Le village a besoin d'un Capitaine.
  village.election-explain: La voix du Capitaine compte double. Vous pouvez choisir n'importe qui, même vous.
  village.elect-hands: Discutez-en, puis désignez votre candidat.
  village.elect-phones: Discutez-en, puis choisissez sur votre téléphone.
  village.by-lot: Le vote n'a pas tranché, alors on a tiré au sort.
  village.sheriff: "Votre nouveau Capitaine est : {players}."
  village.heir: Le Capitaine est mort, et doit maintenant remettre son insigne à un joueur vivant.
  village.discuss: Trouvez qui sont les loups-garous. Les morts doivent garder le silence.
  village.vote-explain: Le vote ne compte que si plus de la moitié d'entre vous désigne quelqu'un.
  village.vote: Je compte jusqu'à trois. Désignez un joueur, ou croisez les bras pour vous abstenir.
  village.vote-phones: C'est l'heure du vote. Choisissez un joueur sur votre téléphone, ou abstenez-vous.
  village.runoff: "Il y a égalité. Votez à nouveau, entre ces personnes : {players}."
  village.defence: "Il y a égalité. Ces personnes peuvent se défendre : {players}."
  village.runoff-now: "Maintenant, votez à nouveau, entre ces personnes : {players}."
  village.executed: "Le village a décidé d'exécuter : {players}."
  village.village-idiot.spared: Mais c'est l'Idiot du Village. Il est épargné, et ne pourra plus voter.
  village.last-words: Écoutons les derniers mots de la personne condamnée.
  village.too-few: Vous êtes trop peu à avoir désigné quelqu'un.
  village.tied-again: Il y a de nouveau égalité.
  village.spared: Personne n'est exécuté aujourd'hui.
  village.village-wins: Le dernier loup-garou est mort. Le village gagne !
  village.werewolves-win: Les loups-garous sont maintenant aussi nombreux que les autres. Les loups-garous gagnent !
  village.werewolves-win-last: Plus personne ne peut leur tenir tête. Les loups-garous gagnent !
  village.tanner-wins: Vous avez exécuté le Tanneur, qui ne demandait que cela. Le Tanneur gagne !
  village.white-werewolf-wins: Il ne reste qu'un survivant. Le Loup Blanc gagne !
  village.lovers-win: Ils ne sont plus que deux, et ils s'aiment. Les amoureux gagnent !
  village.nobody-wins: Il ne reste personne en vie, alors personne ne gagne.

styles:
  full:
    doppelganger.act-now: Si c'est un de ces rôles, agissez maintenant.
  quick:
    any.sleep: Fermez les yeux.
    thumbs.down: Baissez les pouces.
    hands.down: Baissez les mains.
    villain.sleep: Fermez les yeux.
    groob-and-zerb.sleep: Fermez les yeux.
    gathering.lovers-sleep: Fermez les yeux.
    village.lovers.sleep: Fermez les yeux.
    nightfall: Tout le monde ferme les yeux.
    nudge: Sans ouvrir les yeux, déplacez un peu votre carte.
    dawn.wake: Tout le monde ouvre les yeux.
    vote.call: Le temps est écoulé. Préparez-vous à voter.
