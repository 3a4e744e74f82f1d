# French. Model-written: no native speaker has reviewed it. en.yaml explains the format.
# The narrator says "vous" to one player and to several.

name: Français
code: fr
phonemes: fr-fr
voice: ff_siwis

# Words for a number of cards or players. They are understood in every language.
numbers:
  1: un, une
  2: deux
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  10: dix

# The words that people write round their cards, by kind. They are understood in every language.
vocabulary:
  article: le, la, les, l'
  plain: simples, ordinaire, ordinaires
  card: carte, cartes, carte de, cartes de
  office: capitaine
  everyday: chose, choses, chef, fou, ancien, ancienne
  title: cartes, composition, compo, liste, soir, soirée, nuit, manche, notre, nos, mon, ma, nous, voici
  game: partie, jeu
  date: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, h
  players: joueur, joueurs, joueuses, personnes, j
  cards: carte, cartes
  total: au total, en tout
  for: pour, nous sommes, on est, à
  center: au centre, au milieu, cartes au centre
  game.one-night: pour une nuit
  game.village: thiercelieux
  hint.village: classique, traditionnel*, meneur, maître du jeu, nuits
  setting: joueurs, débat, voix, vitesse, langue, minuteur, chrono, français
  time-unit: seconde, secondes, mn
  greeting: merci, salut, bonjour, amusez-vous bien, bon jeu, bonne partie
  team: équipe, camp
  heading: loups, gentils, méchants, neutres, autres, spéciaux, solitaires, boîte, jeu de base
  column.role: carte, cartes, personnage, nom
  column.count: quantité, qté, nombre, nb
  column.order: ordre
  column.remark: équipe, camp, pouvoir, remarque*
  small: de, du, des
  does:
    regarde*, voit, voir, découvre, connaît, sait, réveille, dort, échange, vole, copie, devient, gagne, meurt, mourir,
    tue*, tire, soigne, sauve, empoisonne, protège, aide, choisit, désigne, révèle, espionne, dévore*, sans pouvoir,
    aucun pouvoir, ne fait rien
  praise: facile, amusant, amusante, préféré, préférée
  subject: il, elle, ils, elles, son, sa, un, une, personne
  and: et
  or: ou
  goes-on: mais, puis, même
  not: pas, sans, jamais, sauf, non
  if: si, quand
  out: facultati*, peut-être, parfois, ajout*, retir*, enlev*, manqu*, perdu*, interdit*, chaque, choisir, au choix
  change: ou, aussi, en plus, au lieu, à la place, les deux
  talk: ce soir, cette fois, aujourd'hui, demain, prochain*, plus tard, nous, facultatif, la boîte
  replace: échanger, remplac*
  nobody: autres, quelqu'un
  person: moi, hôte, ami, amie, frère, sœur, père, mère

forms:
  a: {m: "un [] / des []", f: "une [] / des []"}

contractions:
  de le: du
  de les: des
  à le: au
  à les: aux
  de un: d'un
  de une: d'une
  que un: qu'un
  que une: qu'une
  que en: qu'en
  de A: d'A
  de E: d'E
  de É: d'É
  de È: d'È
  de I: d'I
  de O: d'O
  de U: d'U
  de a: d'a
  de e: d'e
  de é: d'é
  que A: qu'A
  que E: qu'E
  que É: qu'É
  que È: qu'È
  que I: qu'I
  que O: qu'O
  que U: qu'U
  puisque A: puisqu'A
  puisque E: puisqu'E
  puisque É: puisqu'É
  puisque È: puisqu'È
  puisque I: puisqu'I
  puisque O: puisqu'O
  puisque U: puisqu'U

roles:
  alien: {name: "l'[Extraterrestre] / les [Extraterrestres]", gender: m}
  alpha-wolf: {name: "le [Loup Alpha] / les [Loups Alpha]", gender: m, also: "Louve Alpha, Louves Alpha, Loup-Garou Alpha"}
  annoying-lad: {name: "le [Casse-Pieds] / les [Casse-Pieds]", gender: m}
  apprentice-assassin: {name: "l'[Apprentie Assassin] / les [Apprenties Assassins]", gender: f, also: "Apprenti Assassin, Apprentis Assassins"}
  apprentice-seer: {name: "l'[Apprentie Voyante] / les [Apprenties Voyantes]", gender: f, also: "Apprenti Voyant, Apprentis Voyants"}
  apprentice-tanner: {name: "l'[Apprenti Tanneur] / les [Apprentis Tanneurs]", gender: m, also: "Apprentie Tanneuse, Apprenties Tanneuses"}
  assassin: {name: "l'[Assassin] / les [Assassins]", gender: m, also: "Assassine, Assassines"}
  aura-seer: {name: "la [Voyante des Auras] / les [Voyantes des Auras]", gender: f, also: "Voyant des Auras, Voyants des Auras, Voyante d'Aura"}
  bear-tamer: {name: "le [Montreur d'Ours] / les [Montreurs d'Ours]", gender: m, also: "Montreuse d'Ours"}
  beholder: {name: "l'[Observateur] / les [Observateurs]", gender: m, also: "Observatrice, Observatrices"}
  blob: {name: "le [Blob] / les [Blobs]", gender: m}
  body-snatcher: {name: "le [Profanateur] / les [Profanateurs]", gender: m, also: "Profanatrice, Profanatrices"}
  bodyguard: {name: "le [Garde du Corps] / les [Gardes du Corps]", gender: m}
  copycat: {name: "l'[Imitateur] / les [Imitateurs]", gender: m, also: "Imitatrice, Imitatrices"}
  count: {name: "le [Comte] / les [Comtes]", gender: m, also: "Comtesse, Comtesses"}
  cow: {name: "la [Vache] / les [Vaches]", gender: f}
  cupid: {name: "[Cupidon] / les [Cupidons]", gender: m}
  curator: {name: "le [Conservateur] / les [Conservateurs]", gender: m, also: "Conservatrice, Conservatrices"}
  cursed: {name: "le [Maudit] / les [Maudits]", gender: m, also: "Maudite, Maudites"}
  defender-er: {name: "le [Défenseur] / les [Défenseurs]", gender: m, also: "Défenseuse, Défenseuses"}
  detector: {name: "le [Détecteur] / les [Détecteurs]", gender: m, also: "Détectrice, Détectrices"}
  diseased: {name: "la [Pestiférée] / les [Pestiférées]", gender: f, also: "Pestiféré, Pestiférés"}
  doppelganger: {name: "le [Sosie] / les [Sosies]", gender: m}
  dr-peeker: {name: "le [Docteur Fouineur] / les [Docteurs Fouineurs]", gender: m, also: "Docteure Fouineuse, Docteures Fouineuses"}
  dream-wolf: {name: "le [Loup Rêveur] / les [Loups Rêveurs]", gender: m, also: "Louve Rêveuse, Louves Rêveuses"}
  drunk: {name: "le [Soûlard] / les [Soûlards]", gender: m, also: "Ivrogne, l'Ivrogne, Ivrognes, les Ivrognes, Ivrognesse, Ivrognesses, Soûlarde, Soûlardes"}
  elder: {name: "l'[Ancien] / les [Anciens]", gender: m, also: "Ancienne, Anciennes"}
  empath: {name: "l'[Empathe] / les [Empathes]", gender: m}
  evilometer: {name: "le [Méchantomètre] / les [Méchantomètres]", gender: m}
  exposer: {name: "le [Dénonciateur] / les [Dénonciateurs]", gender: m, also: "Dénonciatrice, Dénonciatrices"}
  family-man: {name: "le [Père de Famille] / les [Pères de Famille]", gender: m, also: "Mère de Famille, Mères de Famille"}
  flipper: {name: "le [Retourneur] / les [Retourneurs]", gender: m, also: "Retourneuse, Retourneuses"}
  fortune-teller: {name: "le [Devin] / les [Devins]", gender: m, also: "Devineresse, Devineresses, Voyante, Voyantes, Voyant"}
  fox: {name: "le [Renard] / les [Renards]", gender: m, also: "Renarde"}
  gremlin: {name: "le [Diablotin] / les [Diablotins]", gender: m, also: "Diablotine, Diablotines"}
  groob: {name: "[Groob] / les [Groob]", gender: m}
  henchman: {name: "l'[Homme de Main] / les [Hommes de Main]", gender: m, also: "Femme de Main, Femmes de Main"}
  hunter: {name: "le [Chasseur] / les [Chasseurs]", gender: m, also: "Chasseuse, Chasseuses, Chasseresse, Chasseresses"}
  incompetent-fortune-teller: {name: "le [Devin Incompétent] / les [Devins Incompétents]", gender: m, also: "Devineresse Incompétente, Devineresses Incompétentes"}
  innocent-bystander: {name: "le [Passant Innocent] / les [Passants Innocents]", gender: m, also: "Passante Innocente, Passantes Innocentes"}
  insomniac: {name: "l'[Insomniaque] / les [Insomniaques]", gender: m}
  instigator: {name: "la [Conspiratrice] / les [Conspiratrices]", gender: f, also: "Conspirateur, Conspirateurs"}
  intern: {name: "le [Stagiaire] / les [Stagiaires]", gender: m}
  knight: {name: "le [Chevalier] / les [Chevaliers]", gender: m, also: "Chevalière, Chevalières, Salvateur, Salvateurs, Salvatrice, Salvatrices"}
  leader: {name: "le [Chef] / les [Chefs]", gender: m, also: "Cheffe, Cheffes"}
  little-girl: {name: "la [Petite Fille] / les [Petites Filles]", gender: f, also: "Petit Garçon, Petits Garçons"}
  lycan: {name: "la [Lycanthrope] / les [Lycanthropes]", gender: f}
  mad-scientist: {name: "le [Savant Fou] / les [Savants Fous]", gender: m, also: "Savante Folle, Savantes Folles"}
  madman: {name: "le [Fou] / les [Fous]", gender: m, also: "Folle, Folles"}
  marksman: {name: "le [Tireur d'Élite] / les [Tireurs d'Élite]", gender: m, also: "Tireuse d'Élite, Tireuses d'Élite"}
  mason: {name: "le [Franc-Maçon] / les [Francs-Maçons]", gender: m, also: "Franc-Maçonne, Francs-Maçonnes, Franc-Maçons, Sœur, Sœurs, Soeur, Soeurs, Frère, Frères"}
  master: {name: "le [Maître] / les [Maîtres]", gender: m, also: "Maîtresse, Maîtresses"}
  mayor: {name: "le [Maire] / les [Maires]", gender: m, also: "Mairesse, Mairesses"}
  medium: {name: "le [Médium] / les [Médiums]", gender: m}
  minion: {name: "le [Sbire] / les [Sbires]", gender: m}
  mirror-man: {name: "[Monsieur Miroir] / les [Messieurs Miroir]", gender: m, also: "Madame Miroir, Mesdames Miroir"}
  mortician: {name: "le [Croque-Mort] / les [Croque-Morts]", gender: m, also: "Croque-Morte, Croque-Mortes"}
  mystic-wolf: {name: "le [Loup Mystique] / les [Loups Mystiques]", gender: m, also: "Louve Mystique, Louves Mystiques, Loup Shaman, Loup Chaman, Loups Shamans"}
  nostradamus: {name: "[Nostradamus] / les [Nostradamus]", gender: m}
  oracle: {name: "l'[Oracle] / les [Oracles]", gender: m}
  paranormal-investigator: {name: "l'[Enquêteur Paranormal] / les [Enquêteurs Paranormaux]", gender: m, also: "Enquêtrice Paranormale, Enquêtrices Paranormales, Chasseur de Fantômes, Chasseurs de Fantômes"}
  pickpocket: {name: "le [Pickpocket] / les [Pickpockets]", gender: m}
  pied-piper: {name: "le [Joueur de Flûte] / les [Joueurs de Flûte]", gender: m, also: "Joueuse de Flûte"}
  priest: {name: "le [Prêtre] / les [Prêtres]", gender: m, also: "Prêtresse, Prêtresses"}
  prince: {name: "le [Prince] / les [Princes]", gender: m}
  psychic: {name: "le [Mentaliste] / les [Mentalistes]", gender: m}
  rapscallion: {name: "la [Fripouille] / les [Fripouilles]", gender: f}
  rascal: {name: "le [Garnement] / les [Garnements]", gender: m}
  renfield: {name: "[Renfield] / les [Renfield]", gender: m}
  revealer: {name: "le [Révélateur] / les [Révélateurs]", gender: m, also: "Révélatrice, Révélatrices, Divinateur, Divinateurs"}
  ricochet-rhino: {name: "le [Rhino Ricochet] / les [Rhinos Ricochet]", gender: m}
  robber: {name: "le [Voleur] / les [Voleurs]", gender: m, also: "Voleuse, Voleuses"}
  role-retriever: {name: "le [Récupérateur] / les [Récupérateurs]", gender: m, also: "Récupératrice, Récupératrices"}
  scapegoat: {name: "le [Bouc Émissaire] / les [Boucs Émissaires]", gender: m}
  seer: {name: "la [Voyante] / les [Voyantes]", gender: f, also: "Voyant, Voyants"}
  self-awareness-girl: {name: "la [Fille Lucide] / les [Filles Lucides]", gender: f, also: "Garçon Lucide, Garçons Lucides"}
  sentinel: {name: "la [Sentinelle] / les [Sentinelles]", gender: f}
  sorcerer: {name: "l'[Ensorceleuse] / les [Ensorceleuses]", gender: f, also: "Ensorceleur, Ensorceleurs"}
  sponge: {name: "l'[Éponge] / les [Éponges]", gender: f}
  squire: {name: "le [Valet] / les [Valets]", gender: m, also: "Écuyer, l'Écuyer, Écuyers, les Écuyers, Écuyère, Écuyères"}  # "l'Écuyer" is heard as "les cuillers"
  switcheroo: {name: "[Passe-Passe] / les [Passe-Passe]", gender: m}
  synthetic: {name: "le [Synthétique] / les [Synthétiques]", gender: m}
  tanner: {name: "le [Tanneur] / les [Tanneurs]", gender: m, also: "Tanneuse, Tanneuses"}
  temptress: {name: "la [Tentatrice] / les [Tentatrices]", gender: f, also: "Tentateur, Tentateurs"}
  thief: {name: "le [Voleur] / les [Voleurs]", gender: m, also: "Voleuse, Voleuses"}
  thing: {name: "la [Chose] / les [Choses]", gender: f}
  tough-guy: {name: "le [Dur à Cuire] / les [Durs à Cuire]", gender: m, also: "Dure à Cuire, Dures à Cuire"}
  troublemaker: {name: "la [Noiseuse] / les [Noiseuses]", gender: f, also: "Noiseur, Noiseurs"}
  vampire: {name: "le [Vampire] / les [Vampires]", gender: m}
  village-idiot: {name: "l'[Idiot du Village] / les [Idiots du Village]", gender: m, also: "Idiote du Village, Idiotes du Village"}
  villager: {name: "le [Villageois] / les [Villageois]", gender: m, also: "Villageoise, Villageoises, Simple Villageois, Simples Villageois"}
  voodoo-lou: {name: "le [Baron Vaudou] / les [Barons Vaudous]", gender: m, also: "Baronne Vaudou, Baronnes Vaudou"}  # "Lou" would be heard as "loup"
  werewolf: {name: "le [Loup-Garou] / les [Loups-Garous]", gender: m, also: "Louve-Garou, Louves-Garous, Loup, Loups"}
  white-werewolf: {name: "le [Loup Blanc] / les [Loups Blancs]", gender: m, also: "Louve Blanche, Louves Blanches, Loup-Garou Blanc, Loups-Garous Blancs"}
  wild-child: {name: "l'[Enfant Sauvage] / les [Enfants Sauvages]", gender: m}
  windy-wendy: {name: "[Wendy la Tornade] / les [Wendy la Tornade]", gender: f}
  witch: {name: "la [Sorcière] / les [Sorcières]", gender: f, also: "Sorcier, Sorciers"}
  wolf-cub: {name: "le [Louveteau] / les [Louveteaux]", gender: m, also: "Louvette, Louvettes"}
  zerb: {name: "[Zerb] / les [Zerb]", gender: m}

aliases:
  fortune-teller.cop: {name: "le [Policier] / les [Policiers]", gender: m, also: "Policière"}
  fortune-teller.detective: {name: "le [Détective] / les [Détectives]", gender: m}
  fortune-teller.seer: {name: "la [Voyante] / les [Voyantes]", gender: f, also: "Voyant"}
  incompetent-fortune-teller.cop: {name: "le [Policier Incompétent] / les [Policiers Incompétents]", gender: m}
  incompetent-fortune-teller.detective: {name: "le [Détective Incompétent] / les [Détectives Incompétents]", gender: m}
  incompetent-fortune-teller.seer: {name: "la [Voyante Incompétente] / les [Voyantes Incompétentes]", gender: f}
  knight.bodyguard: {name: "le [Garde du Corps] / les [Gardes du Corps]", gender: m}
  knight.defender: {name: "le [Salvateur] / les [Salvateurs]", gender: m, also: "Salvatrice"}
  knight.doctor: {name: "le [Salvateur] / les [Salvateurs]", gender: m}
  knight.guard: {name: "le [Garde] / les [Gardes]", gender: m}
  knight.guardian-angel: {name: "l'[Ange Gardien] / les [Anges Gardiens]", gender: m}
  knight.healer: {name: "le [Guérisseur] / les [Guérisseurs]", gender: m, also: "Guérisseuse"}
  knight.medic: {name: "le [Médecin] / les [Médecins]", gender: m, also: "Docteur"}
  knight.protector: {name: "le [Protecteur] / les [Protecteurs]", gender: m, also: "Protectrice"}
  madman.possessed: {name: "le [Possédé] / les [Possédés]", gender: m, also: "Possédée"}
  madman.traitor: {name: "le [Traître] / les [Traîtres]", gender: m, also: "Traîtresse"}
  mason.brother: {name: "le [Frère] / les [Frères]", gender: m}
  mason.sister: {name: "la [Sœur] / les [Sœurs]", gender: f, also: "Soeur"}
  medium.coroner: {name: "le [Légiste] / les [Légistes]", gender: m}
  medium.undertaker: {name: "le [Fossoyeur] / les [Fossoyeurs]", gender: m, also: "Fossoyeuse"}
  tanner.jester: {name: "le [Bouffon] / les [Bouffons]", gender: m, also: "Bouffonne"}
  white-werewolf.loup-garou-blanc: {name: "le [Loup-Garou Blanc] / les [Loups-Garous Blancs]", gender: m}

pronounce:
  loups alpha: loup alpha  # no liaison
  tous ceux: tou ceux  # the s is silent
  tous deux: tou deux
  chantent: chante  # the ending is silent
  # eSpeak takes these for English.
  dos: dô
  empathe: ampate
  empathes: ampates
  groob: groube
  renfield: rènefilde
  wendy: ouènedi
  # These run into the next word. Dots make a longer break than a comma.
  apprentie voyante se: apprentie voyante... se
  chose se: chose, se
  diablotin se: diablotin, se
  empathe se: ampate, se
  groob et zerb se: groube, et Zerb se
  nostradamus se: nostradamus... se
  pickpocket se: pickpocket, se
  voyante des auras se: voyante, des auras... se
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
  # A name at the end of a sentence is misheard, so a verb follows it.
  any.wake: À présent, {the_role} {se réveille|se réveillent}. Ouvrez les yeux.
  any.wake-numbered: À présent, {role:m=le|f=la} {ordinal} {role} se réveille. Ouvrez les yeux.
  any.wake-if-copied: Ceci ne concerne que le Sosie qui a copié {the_role}. Ouvrez les yeux.
  any.sleep: Maintenant, {the_role} {se rendort|se rendorment}. Fermez les yeux.
  any.thumb: Et vous, {the_role}, gardez les yeux fermés et levez le pouce.
  any.join: Si vous avez copié {the_role}, ouvrez les yeux quand j'appellerai ce rôle.
  list.and: et {the_role}
  list.or: ou {the_role}
  thumbs.active: Les autres, gardez les yeux fermés. Si vous avez regardé ou déplacé une carte cette nuit, levez le pouce.
  thumbs.down: Vous pouvez baisser le pouce.
  repeat: Je répète. Si vous avez déjà agi, ne recommencez pas.
  resume: Pardon pour cette interruption. Tout le monde ferme les yeux.
  getting-ready: Un instant, s'il vous plaît. Gardez les yeux ouverts.
  test: Ici votre narratrice. Si vous m'entendez, nous pouvons jouer.

  seat: Joueur {number}
  ordinal.1: "{role:m=premier|f=première}"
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
  warning.ten: Il vous reste dix secondes.
  vote.count: Un. Deux. Trois. Votez maintenant !

  # One Night
  opening.welcome: Bienvenue au village. Des loups-garous se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  opening.deck: Les rôles de cette partie sont {roles}.
  opening.house: Votre hôte vous expliquera les rôles maison.
  opening.center: Certaines cartes restent au centre, donc tous les rôles ne sont pas à table.
  opening.goal: Le village gagne en éliminant un loup-garou. Les loups-garous gagnent si aucun d'eux ne meurt.
  alpha-wolf.goal: Le Loup Alpha apporte une carte de loup en plus, posée à part comme quatrième carte du centre.
  minion.goal: Le Sbire n'est pas un loup-garou, mais il gagne avec eux.
  squire.goal: Le Valet n'est pas un loup-garou, mais il gagne avec eux.
  tanner.goal: Le Tanneur n'est dans aucun camp, et ne gagne que s'il meurt.
  apprentice-tanner.goal: L'Apprenti Tanneur gagne si le Tanneur meurt. Si personne n'est le Tanneur, c'est l'apprenti qui doit mourir.
  opening.look: Regardez votre carte en secret, et retenez-la. Puis posez-la face cachée, à la portée de tous.
  opening.calls: Quand j'appelle le rôle que vous avez reçu, agissez en silence, et laissez la table aussi nette que vous l'avez trouvée. Si je ne l'appelle pas, gardez les yeux fermés.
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
  drunk.copied: Le Soûlard doit échanger sa carte avec une carte du centre, sans la regarder.
  insomniac.explain: Regardez votre propre carte, pour savoir si elle a changé.
  squire.explain: Chaque pouce levé est celui d'un loup-garou. Vous pouvez regarder leurs cartes.
  beholder.explain: Vous pouvez regarder la carte de chaque joueur qui lève le pouce.
  revealer.explain: Vous pouvez retourner la carte d'un autre joueur. Si c'est un loup ou le Tanneur, remettez-la face cachée.
  curator.explain: Vous pouvez prendre un artefact, sans le regarder, et le poser face cachée sur la carte d'un joueur qui n'en a pas.

  nudge: Tout le monde garde les yeux fermés. Bougez un peu votre carte, et ce qui se trouve à côté. Et vous, l'hôte, bougez un peu tout ce qui est au milieu de la table.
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
  outcome.helper-another-dies: S'il n'y a aucun loup à table, {the_role} gagne si quelqu'un d'autre meurt.
  tanner.power: Mais si le Tanneur est mort, il gagne, et tout le camp des loups perd.
  apprentice-tanner.power: L'Apprenti Tanneur gagne si le Tanneur est mort. Si personne n'est le Tanneur, il gagne en mourant lui-même, et les loups perdent.
  hunter.power: Si le Chasseur est mort, le joueur qu'il désigne meurt aussi.
  bodyguard.power: Le joueur désigné par le Garde du Corps ne peut pas mourir, alors ne comptez pas ces voix.
  cursed.power: Si un loup-garou désigne le Maudit, le Maudit devient un loup-garou.
  prince.power: Le Prince ne peut pas mourir, alors ne comptez pas les voix contre lui.

  verdict.dead: La mort a emporté {players}.
  verdict.nobody-died: Personne n'est mort.
  verdict.village: Un loup-garou est mort, donc le village gagne.
  verdict.village-at-peace: Il n'y avait aucun loup-garou, et vous avez épargné tout le monde, donc le village gagne.
  verdict.werewolves: Tous les loups-garous ont survécu, donc ils gagnent.
  verdict.tanner: Le Tanneur voulait mourir, donc il gagne.
  verdict.apprentice: L'Apprenti Tanneur a gagné.
  verdict.helper: Il n'y avait aucun loup-garou, et pourtant quelqu'un de leur camp gagne.
  verdict.nobody-won: Cette fois, personne ne gagne.
  verdict.winners: La victoire revient à {players}.

  # One Night: Vampire, Alien, Super Villains and the later bonus roles
  vampires.opening.welcome: Bienvenue au village, au pied du vieux château. Des vampires se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  aliens.opening.welcome: Bienvenue au village, où quelque chose est tombé du ciel. Des extraterrestres se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  villains.opening.welcome: Bienvenue dans la ville des héros. Des super-vilains se cachent peut-être parmi vous, et vous avez une nuit pour les démasquer.
  mixed.opening.welcome: Bienvenue au village. Plusieurs sortes d'ennemis se cachent peut-être parmi vous, et vous avez une nuit pour les trouver.
  vampires.opening.goal: Le village gagne en éliminant un vampire. Les vampires gagnent si aucun d'eux ne meurt.
  aliens.opening.goal: Le village gagne en éliminant un extraterrestre. Les extraterrestres gagnent si aucun d'eux ne meurt.
  villains.opening.goal: Les héros forment le camp de la ville. La ville gagne en éliminant un super-vilain. Les super-vilains gagnent si aucun d'eux ne meurt.
  mixed.opening.goal: Le village gagne en éliminant un ennemi. Les ennemis d'une même sorte forment un camp, et gagnent si aucun d'eux ne meurt.
  opening.epic: Si au moins trois de ces camps ont un joueur, c'est une bataille épique. Le deuxième du vote peut alors mourir aussi. Le village doit éliminer deux sortes d'ennemis, et chaque ennemi a besoin de la mort d'une autre sorte.
  opening.marks: Chacun a aussi une marque, face cachée à côté de sa carte. Les marques de rechange sont au milieu, face cachée, chacune à sa place. Pour donner une marque, échangez-la. Posez l'ancienne à la place de la nouvelle, face cachée et sans la regarder, pour que rien ne semble avoir changé.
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
  answer.how: Répondez sur mon écran, avec le clavier ou du bout du doigt. Laissez l'appareil où il est.
  answer.unlock: Tout le monde ferme les yeux. Mon écran est verrouillé. Si cet appareil est le vôtre, ouvrez les yeux, déverrouillez-le et reposez-le.
  answer.unlocked: Merci. Refermez les yeux.
  oracle.look: Cette nuit, vous pouvez regarder une carte du centre.
  oracle.swap: Cette nuit, vous pouvez échanger votre carte avec une carte du centre, sans la regarder.
  oracle.neighbor: Cette nuit, vous pouvez regarder la carte d'un de vos deux voisins.
  oracle.two-center: Cette nuit, vous pouvez regarder deux cartes du centre.
  oracle.report: Cette nuit, vous pouvez regarder une carte du centre.
  oracle.ask: J'ai une question pour vous. Cette carte était-elle celle d'un ennemi ? Vous avez le droit de mentir.
  oracle.parity: J'ai une question pour vous. Le numéro de votre place est-il pair, ou impair ?
  oracle.join-werewolves: J'ai une question pour vous. Voulez-vous aider les loups-garous, et ne gagner qu'avec eux ?
  oracle.join-vampires: J'ai une question pour vous. Voulez-vous aider les vampires, et ne gagner qu'avec eux ?
  oracle.join-aliens: J'ai une question pour vous. Voulez-vous aider les extraterrestres, et ne gagner qu'avec eux ?
  oracle.join-villains: J'ai une question pour vous. Voulez-vous aider les super-vilains, et ne gagner qu'avec eux ?
  oracle.said-odd: Écoutez bien, tout le monde. L'Oracle dit que sa place porte un numéro impair.
  oracle.said-even: Écoutez bien, tout le monde. L'Oracle dit que sa place porte un numéro pair.
  oracle.said-enemy: Écoutez bien, tout le monde. L'Oracle dit avoir vu un ennemi au centre.
  oracle.said-harmless: Écoutez bien, tout le monde. L'Oracle dit avoir vu une carte inoffensive.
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
  vampire.explain: "{Vous devez mordre un autre joueur, en lui donnant la Marque du Vampire.|Cherchez-vous du regard. Puis choisissez ensemble un joueur endormi à mordre, et donnez-lui la Marque du Vampire.} L'ancienne marque prend la place de la nouvelle."
  count.explain: Vous devez donner la Marque de la Peur à un joueur. Ne choisissez ni un vampire, ni le joueur qui vient d'être mordu. L'ancienne marque prend la place de la nouvelle.
  renfield.sign: Et vous, {le Vampire|les Vampires}, gardez les yeux fermés, et montrez du doigt le joueur mordu.
  renfield.explain: Chaque doigt tendu est celui d'un vampire. Maintenant, remplacez votre marque par la Marque de la Chauve-Souris. L'ancienne marque prend la place de la nouvelle.
  diseased.explain: Vous devez donner la Marque de la Peste à l'un de vos deux voisins. L'ancienne marque prend la place de la nouvelle.
  diseased.copied: La Pestiférée doit donner la Marque de la Peste à un voisin.
  cupid.explain: Vous pouvez donner la Marque de l'Amour à un ou deux joueurs. Vous pouvez en faire partie. Chaque ancienne marque prend la place de la nouvelle.
  cupid.copied: Cupidon peut donner la Marque de l'Amour à un ou deux joueurs.
  instigator.explain: Vous pouvez donner la Marque du Traître à n'importe quel joueur, y compris vous-même. L'ancienne marque prend la place de la nouvelle.
  instigator.copied: La Conspiratrice peut donner la Marque du Traître à n'importe quel joueur.
  priest.explain: Remplacez votre marque par une Marque de la Clarté. Vous pouvez aussi en donner une à un autre joueur. Chaque ancienne marque prend la place de la nouvelle.
  assassin.explain: Vous devez donner la Marque de l'Assassin à un joueur. L'ancienne marque prend la place de la nouvelle.
  apprentice-assassin.greet: Et vous, l'Assassin, ouvrez les yeux à nouveau.
  apprentice-assassin.explain: "{Apprentie|Apprenties}, si vous ne voyez aucun Assassin, vous devez donner la Marque de l'Assassin à un joueur. L'ancienne marque prend la place de la nouvelle."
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
  gathering.lovers-sleep: Maintenant, les amoureux se rendorment. Fermez les yeux.
  doppelganger.marks: Vous vous réveillerez tout de même pour regarder votre marque, comme tout le monde.
  doppelganger.spares: Si vous donnez une marque de votre côté cette nuit, prenez-la parmi celles qui sont mises à part pour vous, et posez l'ancienne à sa place.

  alien.join: Si vous avez copié un extraterrestre, même synthétique, ouvrez les yeux avec les extraterrestres.
  alien.kin: Cela vaut aussi pour {roles}.
  alien.explain: "{Vous êtes le seul extraterrestre éveillé cette nuit.|Regardez autour de vous, et voyez qui d'autre a atterri.}"
  alien.tap-fist: "{À vous, l'Extraterrestre. Si ce poing est juste à côté de vous, touchez-le.|À vous, les Extraterrestres. Si l'un de vous est juste à côté de ce poing, qu'il le touche.}"
  alien.stare: Cette nuit, contentez-vous d'observer.
  alien.look-player: Cette nuit, {vous pouvez|chacun de vous peut} regarder la carte d'un autre joueur.
  alien.look-center: Cette nuit, {vous pouvez|chacun de vous peut} regarder une carte du centre.
  alien.look-neighbor: Cette nuit, {vous pouvez|chacun de vous peut} regarder la carte d'un de {vos|ses} deux voisins.
  alien.look-odd: Cette nuit, {vous pouvez|chacun de vous peut} regarder la carte d'un autre joueur dont la place porte un numéro impair.
  alien.look-even: Cette nuit, {vous pouvez|chacun de vous peut} regarder la carte d'un autre joueur dont la place porte un numéro pair.
  alien.tap: Cette nuit, {vous pouvez|chacun de vous peut} toucher l'épaule d'un voisin.
  alien.pass-clockwise: Cette nuit, si vous êtes plusieurs, passez votre carte au prochain extraterrestre sur votre gauche. Ne regardez pas la carte que vous recevez.
  alien.pass-counterclockwise: Cette nuit, si vous êtes plusieurs, passez votre carte au prochain extraterrestre sur votre droite. Ne regardez pas la carte que vous recevez.
  alien.convert: Les autres, gardez les yeux fermés et tendez le poing. {L'Extraterrestre peut toucher un poing.|Les extraterrestres peuvent choisir ensemble un poing, et le toucher.} Ce joueur devient un extraterrestre, mais il continue à dormir.
  cow.fist: Et vous, la Vache, gardez les yeux fermés et tendez le poing.
  cow.copied: Si vous avez copié la Vache, tendez le poing quand je le lui demande.
  groob.join: Si vous avez copié Groob ou Zerb, ouvrez aussi les yeux quand je les appellerai tous les deux.
  groob-and-zerb.wake: À présent, Groob et Zerb se réveillent. Ouvrez les yeux.
  groob-and-zerb.sleep: Maintenant, Groob et Zerb se rendorment. Fermez les yeux.
  groob.explain: Cherchez-vous du regard. Si vous êtes là tous les deux, vous êtes rivaux.
  body-snatcher.explain: Vous devez échanger votre carte avec celle d'un joueur qui ne s'est pas réveillé avec vous et n'a pas été converti, puis regarder votre nouvelle carte. Ces deux cartes sont désormais des extraterrestres.

  henchman.join: Si vous avez copié un super-vilain, ouvrez les yeux avec les super-vilains.
  villain.wake: À présent, {le super-vilain se réveille|les super-vilains se réveillent}. Ouvrez les yeux.
  villain.sleep: Maintenant, {le super-vilain se rendort|les super-vilains se rendorment}. Fermez les yeux.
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
  annoying-lad.explain: Vous devez toucher l'épaule d'un de vos voisins.
  annoying-lad.copied: Le Casse-Pieds doit toucher l'épaule d'un voisin.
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
  nostradamus.joined-blob: Écoutez bien, tout le monde. Nostradamus a rejoint le camp du Blob.
  nostradamus.joined-family-man: Écoutez bien, tout le monde. Nostradamus a rejoint le camp du Père de Famille.
  nostradamus.joined-mortician: Écoutez bien, tout le monde. Nostradamus a rejoint le camp du Croque-Mort.
  nostradamus.copy-joined-village: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du village.
  nostradamus.copy-joined-werewolves: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des loups-garous.
  nostradamus.copy-joined-vampires: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des vampires.
  nostradamus.copy-joined-aliens: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des extraterrestres.
  nostradamus.copy-joined-villains: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp des super-vilains.
  nostradamus.copy-joined-tanner: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du Tanneur.
  nostradamus.copy-joined-blob: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du Blob.
  nostradamus.copy-joined-family-man: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du Père de Famille.
  nostradamus.copy-joined-mortician: Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp du Croque-Mort.
  nostradamus.told-village: Quoi que vous ayez vu, vous êtes dans le camp du village.
  nostradamus.told-werewolves: Quoi que vous ayez vu, vous êtes dans le camp des loups-garous.
  nostradamus.told-vampires: Quoi que vous ayez vu, vous êtes dans le camp des vampires.
  nostradamus.told-aliens: Quoi que vous ayez vu, vous êtes dans le camp des extraterrestres.
  nostradamus.told-villains: Quoi que vous ayez vu, vous êtes dans le camp des super-vilains.
  nostradamus.told-tanner: Quoi que vous ayez vu, vous êtes dans le camp du Tanneur.
  nostradamus.told-blob: Quoi que vous ayez vu, vous êtes dans le camp du Blob.
  nostradamus.told-family-man: Quoi que vous ayez vu, vous êtes dans le camp du Père de Famille.
  nostradamus.told-mortician: Quoi que vous ayez vu, vous êtes dans le camp du Croque-Mort.
  psychic.neighbor: Cette nuit, vous pouvez regarder la carte d'un de vos deux voisins.
  psychic.odd: Cette nuit, vous pouvez regarder la carte d'un autre joueur dont la place porte un numéro impair.
  psychic.even: Cette nuit, vous pouvez regarder la carte d'un autre joueur dont la place porte un numéro pair.
  psychic.center: Cette nuit, vous pouvez regarder une carte du centre.
  psychic.two-center: Cette nuit, vous pouvez regarder deux cartes du centre.
  psychic.player: Cette nuit, vous pouvez regarder la carte d'un autre joueur.
  psychic.neighbors: Cette nuit, vous pouvez regarder les cartes de vos deux voisins.
  psychic.one-of-each: Cette nuit, vous pouvez regarder la carte d'un autre joueur, ainsi qu'une carte du centre.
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
  rascal.odd: Cette nuit, vous pouvez échanger les cartes de deux autres joueurs dont les places portent des numéros impairs, sans les regarder.
  rascal.even: Cette nuit, vous pouvez échanger les cartes de deux autres joueurs dont les places portent des numéros pairs, sans les regarder.
  rascal.center: Cette nuit, vous pouvez échanger votre carte avec une carte du centre, sans la regarder.
  rascal.steal: Cette nuit, vous pouvez échanger votre carte avec celle d'un autre joueur. Dans ce cas, regardez votre nouvelle carte.
  rascal.shift: Cette nuit, vous pouvez décaler les cartes de tous les autres joueurs d'une place vers la gauche, ou d'une place vers la droite. La vôtre ne bouge pas.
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
  exposer.up-to-2: Cette nuit, vous pouvez retourner une ou deux cartes du centre. Laissez-les face visible.
  exposer.look-first: Cette nuit, vous pouvez regarder une carte du centre. Ensuite, vous pouvez retourner une carte du centre, celle-là ou une autre, et la laisser face visible.
  flipper.explain: Vous pouvez retourner la carte d'un autre joueur. Ne la laissez visible que si elle est du camp du village.
  innocent-bystander.shy: Le Passant Innocent est lui aussi remis face cachée.
  thumbs.looked: Les autres, gardez les yeux fermés. Si vous avez regardé une carte cette nuit, levez le pouce.
  thumbs.moved: Les autres, gardez les yeux fermés. Si vous avez déplacé une carte cette nuit, levez le pouce.
  thumbs.slept: Les autres, gardez les yeux fermés. Si votre rôle ne vous a pas fait ouvrir les yeux cette nuit, levez le pouce.
  thumbs.center: Les autres, gardez les yeux fermés. Si vous avez regardé ou déplacé une carte du centre cette nuit, levez le pouce.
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
  mortician.own: Cette nuit, regardez votre propre carte, pour savoir si elle a changé.
  mortician.center: Cette nuit, vous pouvez regarder une carte du centre.
  gathering.ripple-wake: Une onde étrange traverse la nuit. Tout le monde écoute, les yeux fermés.
  gathering.ripple-sleep: L'onde est passée. Fermez les yeux.
  ripple.hurry: Au matin, vous aurez une minute au maximum pour discuter.
  ripple.silent: Quelqu'un devra se taire jusqu'à la fin du vote. Plus un mot, {players}.
  ripple.turn-away: Quelqu'un devra tourner le dos à la table jusqu'au vote. Ce sera {players}.
  ripple.own-card: Quelqu'un peut ouvrir les yeux maintenant, et regarder sa propre carte. Ce sera {players}.
  ripple.both-hands: Quelqu'un vote des deux mains, et sa voix compte double. Cet honneur revient à {players}.
  ripple.meddle: Quelqu'un peut ouvrir les yeux maintenant, et échanger les cartes de deux autres joueurs, sans les regarder. Ce sera {players}.
  ripple.whisper: Quelqu'un devra chuchoter jusqu'à la fin du vote. Ce sera {players}.
  ripple.yes-or-no: Quelqu'un ne pourra dire que oui ou non jusqu'à la fin du vote. Ce sera {players}.
  ripple.center-card: Quelqu'un peut ouvrir les yeux maintenant, et regarder une carte du centre. Ce sera {players}.
  ripple.neighbors: Quelqu'un peut ouvrir les yeux maintenant, et échanger les cartes de ses deux voisins, sans les regarder. Ce sera {players}.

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
  villains.discussion.explain: La ville compte sur ses héros. Trouvez qui sont les super-vilains. Vous pouvez tout dire, que ce soit vrai ou non.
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
  villains.outcome.winners: Si un super-vilain est mort, la ville gagne. Si tous les super-vilains ont survécu, ils gagnent.
  mixed.outcome.winners: Si un ennemi est mort, le village gagne. Les ennemis d'une même sorte gagnent si aucun d'eux n'est mort.
  outcome.epic-winners: Mais dans une bataille épique, il faut au village la mort de deux ennemis de sortes différentes. Et il faut aussi à chaque camp ennemi la mort d'un ennemi d'une autre sorte.
  vampires.outcome.no-werewolf: Si aucun joueur n'est un vampire, le village ne gagne que si personne n'est mort.
  aliens.outcome.no-werewolf: Si aucun joueur n'est un extraterrestre, le village ne gagne que si personne n'est mort.
  villains.outcome.no-werewolf: Si aucun joueur n'est un super-vilain, la ville ne gagne que si personne n'est mort.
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
  nostradamus.power: Qui tient la carte de Nostradamus gagne avec le camp annoncé, à condition d'avoir survécu. Si c'est un camp ennemi, sans aucun ennemi de cette sorte à table, il perd.
  family-man.power: Qui tient la carte du Père de Famille gagne s'il a survécu, ainsi que toute la famille autour de sa place.
  blob.power: Qui tient la carte du Blob gagne s'il a survécu, ainsi que toutes les parties du Blob autour de sa place.
  mortician.power: Qui tient la carte du Croque-Mort gagne si l'un de ses deux voisins est mort.
  outcome.rivals: Si Groob et Zerb sont tous les deux à table, ils ne gagnent pas avec les extraterrestres. Chacun gagne s'il a survécu et que l'autre est mort.
  outcome.peacemaker: Dans ce cas, le Chef ne gagne pas avec le village. Il ne gagne que si les deux survivent.
  outcome.treason: Un traître qui a des coéquipiers ne gagne que si l'un d'eux est mort, quel que soit le sort de son camp.
  diseased.power: Pour finir, ceux qui désignent la Pestiférée, ou un joueur qui a la Marque de la Peste, ont perdu.

  verdict.marked: Il y a {un nouveau vampire|de nouveaux vampires} parmi vous. La morsure a transformé {players}.
  verdict.recruited: Les extraterrestres comptent désormais dans leurs rangs {players}.
  verdict.guarded: Un vampire a désigné le Maître, donc le vote ne peut pas l'éliminer.
  verdict.counts-twice: Quelqu'un a voté des deux mains, et sa voix compte double.
  verdict.epic: Il y a au moins trois camps à table, donc c'est une bataille épique.
  verdict.second-place: Le vote frappe donc aussi celui qui arrive deuxième.
  verdict.deflected: Le vote rebondit sur le Rhino Ricochet, et frappe le joueur qu'il désigne.
  verdict.love: Un amoureux est mort, et la Marque de l'Amour emporte les autres.
  vampires.verdict.village: Un vampire est mort, donc le village gagne.
  aliens.verdict.village: Un extraterrestre est mort, donc le village gagne.
  villains.verdict.village: Les héros ont vaincu un super-vilain, donc la ville gagne.
  mixed.verdict.village: Des ennemis de deux sortes sont morts, donc le village gagne.
  vampires.verdict.village-at-peace: Il n'y avait aucun vampire, et vous avez épargné tout le monde, donc le village gagne.
  aliens.verdict.village-at-peace: Il n'y avait aucun extraterrestre, et vous avez épargné tout le monde, donc le village gagne.
  villains.verdict.village-at-peace: Il n'y avait aucun super-vilain, et vous avez épargné tout le monde, donc la ville gagne.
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
  verdict.treason-won: Un coéquipier est mort, donc la trahison donne la victoire à {players}.
  verdict.treason-lost: Aucun coéquipier n'est mort, donc la trahison finit en défaite pour {players}.
  verdict.infected: La peste s'attrape en votant, donc pas de victoire pour {players}.

  lesson.new: Avant de commencer, voici ce qui est nouveau.
  lesson.cards-move: Les cartes peuvent bouger pendant la nuit. Celle que vous avez au matin décide de votre camp.
  lesson.village: Voyons qui gagne avec le village.
  lesson.werewolves: Voyons qui compte comme loup-garou. Les loups se réveillent ensemble, et gagnent si aucun d'eux ne meurt.
  lesson.vampires: Voyons qui compte comme vampire. Les vampires se réveillent ensemble, et donnent leur marque à un joueur. Ils gagnent si aucun d'eux ne meurt.
  lesson.aliens: Voyons qui compte comme extraterrestre. Les extraterrestres se réveillent ensemble, et je leur dis quoi faire. Ils gagnent si aucun d'eux ne meurt.
  lesson.villains: Voyons qui compte comme super-vilain. Les super-vilains se réveillent ensemble, et gagnent si aucun d'eux ne meurt.
  lesson.others: Voyons qui gagne d'une autre façon.
  lesson.house: "Votre hôte vous expliquera ce rôle maison : {roles}."
  lesson.house-alike: L'un de vos rôles maison se joue de la même façon.
  oracle.lesson: L'Oracle reçoit chaque nuit une nouvelle tâche ou une question. S'il accepte d'aider un ennemi, c'est avec ce camp qu'il gagne.
  copycat.lesson: L'Imitateur regarde une carte du centre, prend ce rôle, et gagne comme lui.
  mirror-man.lesson: Il y a Monsieur Miroir, qui regarde une carte du centre, prend ce rôle, et gagne comme lui.
  doppelganger.lesson: Le Sosie regarde la carte d'un autre joueur, prend ce rôle, et gagne comme lui. Je lui dirai quand agir.
  vampire.lesson: Le Vampire ordinaire n'a pas d'autre pouvoir.
  count.lesson: Le Comte donne la Marque de la Peur à un joueur qui n'est pas un vampire, et qui ne vient pas d'être mordu.
  renfield.lesson: Il voit les vampires désigner leur victime, et prend la Marque de la Chauve-Souris.
  priest.lesson: Le Prêtre prend une Marque de la Clarté, et peut en donner une à un autre joueur. Elle remplace l'ancienne marque.
  assassin.lesson: Si personne n'a cette marque à la fin, il gagne avec le village.
  apprentice-assassin.lesson: La nuit, tous deux se reconnaissent.
  alien.lesson: L'Extraterrestre ordinaire n'a pas d'autre pouvoir.
  groob.lesson: L'un des extraterrestres s'appelle Groob.
  zerb.lesson: L'un des extraterrestres s'appelle Zerb.
  body-snatcher.lesson: Le Profanateur échange sa carte avec celle d'un joueur qui n'est pas un extraterrestre, et regarde la nouvelle. Ces deux cartes sont alors des extraterrestres.
  henchman.lesson: L'Homme de Main n'a pas d'autre pouvoir.
  werewolf.lesson: Le Loup-Garou ordinaire n'a pas d'autre pouvoir.
  minion.lesson: Le Sbire voit qui ils sont, mais eux ne le voient pas.
  apprentice-tanner.lesson: La nuit, l'apprenti voit qui est le Tanneur.
  leader.lesson: Le Chef voit qui sont les extraterrestres.
  intern.lesson: La nuit, le Stagiaire voit qui est le Savant Fou.
  mason.lesson: Chaque Franc-Maçon se réveille, et cherche l'autre du regard.
  marksman.lesson: Le Tireur d'Élite peut regarder la carte d'un autre joueur, et la marque d'un troisième.
  nostradamus.lesson: Il peut regarder les cartes de trois joueurs au plus, et la dernière décide de son camp.
  psychic.lesson: Le Mentaliste peut regarder une ou deux cartes. Je dirai lesquelles.
  pickpocket.lesson: Le Pickpocket peut échanger sa marque avec celle d'un autre joueur, puis regarde sa nouvelle marque.
  aura-seer.lesson: La Voyante des Auras apprend qui a regardé ou déplacé une carte.
  gremlin.lesson: Le Diablotin peut échanger, sans regarder, les cartes de deux joueurs, ou bien leurs marques.
  rascal.lesson: Le Garnement peut déplacer des cartes. Je dirai lesquelles.
  insomniac.lesson: L'Insomniaque se réveille tard, et regarde de nouveau sa propre carte.
  self-awareness-girl.lesson: La Fille Lucide se réveille tard, et regarde de nouveau sa propre carte.
  squire.lesson: Le Valet voit qui ils sont, et peut regarder leurs cartes.
  family-man.lesson: Pendant la nuit, je dirai de quels voisins il s'agit.
  beholder.lesson: L'Observateur voit qui sont la Voyante et son apprentie, et peut regarder leurs cartes.
  revealer.lesson: Le Révélateur peut retourner la carte d'un autre joueur. Elle reste visible, sauf si c'est un ennemi ou le Tanneur.
  exposer.lesson: Le Dénonciateur peut retourner des cartes du centre. Je dirai combien.
  flipper.lesson: Le Retourneur peut retourner la carte d'un autre joueur. Elle ne reste visible que si elle est du camp du village.
  empath.lesson: L'Empathe apprend qui a regardé une carte, qui en a déplacé une, ou qui a dormi. C'est moi qui choisis la question.
  curator.lesson: Le Conservateur peut poser un artefact, sans le regarder, sur la carte de n'importe quel joueur. Cette personne le regarde au matin.
  blob.lesson: Pendant la nuit, je dirai de quels voisins il s'agit.
  mortician.lesson: Certaines nuits, je le laisse regarder leurs cartes.
  villager.lesson: Le Villageois dort toute la nuit, et n'a aucun pouvoir.
  dream-wolf.lesson: Mais le Loup Rêveur continue de dormir, et montre seulement son pouce à la meute.
  cow.lesson: La Vache continue de dormir, et tend le poing. Un extraterrestre assis à côté d'elle doit le toucher.
  evilometer.lesson: Le Méchantomètre continue de dormir, et tend le poing. Un super-vilain assis à côté de lui doit le toucher.
  innocent-bystander.lesson: Le Passant Innocent dort toute la nuit, et n'a aucun pouvoir.

  # Village
  village.welcome: Bienvenue au village. Des loups-garous se cachent parmi vous, et ils attaqueront chaque nuit.
  village.goal: Chaque jour, vous pouvez voter pour exécuter un joueur. Le village gagne quand il ne reste aucun loup. Les loups gagnent quand ils sont aussi nombreux que les autres.
  village.goal-last: Chaque jour, vous pouvez voter pour exécuter un joueur. Le village gagne quand il ne reste aucun loup. Les loups gagnent quand il ne reste que leur camp.
  village.white-werewolf.lesson: Méfiez-vous du Loup Blanc, qui chasse avec la meute, mais ne gagne que s'il est le dernier en vie.
  village.wolf-cub.lesson: Le Louveteau fait partie de la meute. La nuit qui suit sa mort, la meute attaque deux joueurs.
  village.hunter.lesson: Si le Chasseur meurt, il tire sur un joueur.
  village.elder.lesson: Il faut deux attaques pour tuer l'Ancien.
  village.elder.lesson-changed: Il faut deux attaques pour tuer l'Ancien. Mais s'il est exécuté, empoisonné ou abattu, le village perd tous ses pouvoirs.
  village.tough-guy.lesson: Une attaque ne tue pas le Dur à Cuire tout de suite. Il meurt une nuit plus tard, sans être prévenu.
  village.diseased.lesson: Si une attaque tue la Pestiférée, la meute tombe malade. La nuit suivante, son attaque échoue.
  village.village-idiot.lesson: Si vous condamnez l'Idiot du Village, il est épargné une fois, mais ne vote plus.
  village.prince.lesson: Si vous condamnez le Prince, il est épargné une fois, et garde sa voix.
  village.mayor.lesson: Avant un vote, le Maire peut montrer sa carte. Dès lors, sa voix compte double.
  village.mayor.lesson-majority: Avant un vote, le Maire peut montrer sa carte. Avec vos règles, elle ne lui donne pas de deuxième voix.
  village.scapegoat.lesson: Si le premier vote du jour donne une égalité, le Bouc Émissaire paie pour les autres, et il est exécuté.
  village.scapegoat.lesson-majority: Avec vos règles, il n'y a jamais d'égalité. Le Bouc Émissaire joue donc comme un simple villageois.
  village.lycan.lesson: Parmi vous se trouve peut-être la Lycanthrope. Elle est du village, mais passe pour un loup quand on la sonde.
  village.tanner.lesson: Si vous exécutez le Tanneur, il gagne tout seul.
  village.apprentice-seer.lesson: Dès qu'il ne reste plus de Devin, l'Apprentie Voyante prend la relève.
  village.fox.lesson: Chaque nuit, le Renard peut flairer trois joueurs assis côte à côte, et apprend s'il y a un loup-garou parmi eux. S'il n'y en a pas, il perd son pouvoir.
  village.bear-tamer.lesson: Chaque matin, l'ours grogne si un loup-garou est assis à côté du Montreur d'Ours. Seuls les vivants comptent.
  village.sorcerer.lesson: L'Ensorceleuse aide les loups-garous, mais ils ne se connaissent pas. Chaque nuit, elle cherche le Devin.
  village.pied-piper.lesson: Chaque nuit, le Joueur de Flûte charme jusqu'à deux joueurs. Il gagne seul dès que tous les autres vivants sont charmés.
  village.lesson.werewolves: Voyons qui gagne avec les loups.
  village.lesson.sheriff: Après la première nuit, vous élirez un Capitaine, dont la voix compte double.
  village.lesson.sheriff-majority: Après la première nuit, vous élirez un Capitaine.
  village.thief.lesson: Au début, le Voleur peut prendre l'une des deux cartes restantes. Il joue et gagne alors avec ce rôle.
  village.cupid.lesson: La première nuit, Cupidon rend deux joueurs amoureux. Si l'un meurt, l'autre aussi. Si leurs camps diffèrent, ils ne gagnent qu'en restant les deux derniers en vie.
  village.cupid.lesson-changed: La première nuit, Cupidon rend deux joueurs amoureux. Si l'un meurt, l'autre aussi. Si leurs camps diffèrent, ils ne gagnent qu'en restant les deux derniers en vie. Dans ce cas, Cupidon gagne avec eux.
  village.cursed.lesson: Une attaque ne tue pas le Maudit, mais fait de lui un loup-garou.
  village.wild-child.lesson: La première nuit, l'Enfant Sauvage choisit un modèle. Si cette personne meurt, il devient un loup-garou.
  village.mason.lesson: Les Francs-Maçons se connaissent.
  village.medium.lesson: Après une exécution, le Médium apprend si cette personne était un loup-garou.
  village.werewolf.lesson: Chaque Loup-Garou connaît la meute. La nuit, ils choisissent un joueur à attaquer.
  village.werewolf.lesson-changed: Chaque Loup-Garou connaît la meute. La nuit, ils choisissent un joueur à attaquer. Ce peut même être l'un des leurs.
  village.knight.lesson: Chaque nuit, le Chevalier protège un joueur de l'attaque.
  village.witch.lesson: La nuit, la Sorcière apprend qui a été attaqué. Une fois dans la partie, elle peut guérir cette personne. Et une fois, en empoisonner une autre.
  village.witch.lesson-changed: La nuit, la Sorcière ne sait pas qui a été attaqué. Une fois dans la partie, elle peut guérir quelqu'un à l'aveugle. Et une fois, empoisonner quelqu'un.
  village.fortune-teller.lesson: Chaque nuit, le Devin apprend si un joueur est un loup-garou.
  village.incompetent-fortune-teller.lesson: Le Devin Incompétent croit que son don est réel, mais on lui répond toujours que le joueur n'est pas un loup-garou.
  village.little-girl.lesson: La Petite Fille n'a aucun pouvoir, sauf si je l'invite à épier la meute.
  village.madman.lesson: Le Fou n'est pas un loup-garou, et n'en a pas l'air. La meute ne sait pas qui c'est.
  village.minion.lesson: Au début, le Sbire apprend qui sont les loups-garous. Eux ne le connaissent pas, et il a l'air d'un simple villageois.
  village.villager.lesson: Le Villageois n'a aucun pouvoir la nuit, mais il vote le jour.
  village.deal-round: Faites passer l'ordinateur, et regardez votre rôle en secret.
  village.deal-cards: Regardez votre carte en secret. Puis faites passer l'ordinateur, et indiquez votre carte.
  village.deal-hand: Regardez votre carte en secret, et retenez-la.
  village.spares-stay: Mettez les deux cartes restantes hors de vue. Aucune carte ne bouge pendant la partie, même si le Voleur la choisit.
  village.deal-phones: Gardez le doigt sur la carte de votre téléphone pour voir votre rôle, puis confirmez.
  village.cards-again: Ces cartes ne correspondent pas au paquet. Vérifiez votre carte, et nous refaisons un tour.
  village.cards-fit: Les cartes correspondent. Faites encore un tour, pour apprendre ce que sait votre rôle.
  village.deal-again: Aucun joueur n'a de loup-garou. Mélangez, redistribuez, et nous refaisons un tour.
  village.turn: C'est maintenant à vous, {players}.
  village.dusk: Le soleil se couche. Prenez votre téléphone, et préparez-vous pour la nuit.
  village.night-round: La nuit tombe. Faites passer l'ordinateur, et choisissez en secret.
  village.night-phones: La nuit tombe. Choisissez un joueur sur votre téléphone, puis confirmez.
  village.again-round: La nuit n'est pas finie. Faites passer l'ordinateur encore une fois.
  village.again-phones: La nuit continue. Regardez votre carte, et choisissez à nouveau.
  village.dummy: Tout le monde choisit, même sans pouvoir, pour que personne ne se fasse remarquer.
  village.how-calls: Quand j'appelle votre rôle, choisissez un joueur en tapant son numéro. S'il y a une réponse, elle apparaîtra à l'écran.
  village.how-hand: Quand j'appelle votre rôle, choisissez en montrant du doigt. Le meneur de jeu répondra oui ou non de la tête.
  village.how-moderator: Quand j'appelle votre rôle, choisissez en montrant du doigt. Le meneur de jeu répondra oui ou non de la tête.
  village.night-calls: La nuit tombe. Tout le monde ferme les yeux.
  village.show: Gardez les yeux fermés, et levez le pouce si votre carte est {roles}.
  village.wait-for-a-tap: Désormais, ne vous réveillez à ce nom que si le meneur de jeu vous touche l'épaule.
  village.kin: Cela vaut aussi pour {roles}.
  village.thief.explain: Vous pouvez prendre l'une des deux cartes restantes, et jouer désormais ce rôle. Si ce sont deux loups, vous le devez.
  village.cupid.explain: Choisissez deux joueurs qui seront amoureux. Vous pouvez être l'un d'eux.
  village.tap-calls: Maintenant, sans bruit, touchez l'épaule de chaque amoureux.
  village.tap-hand: Le meneur de jeu va maintenant toucher l'épaule de chaque amoureux.
  village.lovers.wake: J'appelle les amoureux. Si on vous a touché l'épaule, ouvrez les yeux, et cherchez-vous du regard.
  village.lovers.explain: Si l'un de vous meurt, l'autre aussi. Ne votez jamais l'un contre l'autre. Si vos camps diffèrent, vous ne gagnez qu'en restant les deux derniers en vie.
  village.lovers.sleep: Maintenant, les amoureux se rendorment. Fermez les yeux.
  village.cursed.change: Vous allez savoir si une attaque a fait de vous un loup-garou. Si oui, réveillez-vous avec la meute.
  village.wild-child.explain: Choisissez un autre joueur comme modèle. S'il meurt, vous devenez un loup-garou.
  village.wild-child.change: Vous allez savoir si vous êtes devenu un loup-garou. Si oui, réveillez-vous avec la meute.
  village.mason.meet: Regardez autour de vous, et reconnaissez-vous.
  village.medium.explain: Si quelqu'un a été exécuté aujourd'hui, vous allez savoir si c'était un loup-garou.
  village.werewolf.explain: "{Choisissez un joueur à attaquer.|Choisissez ensemble un joueur à attaquer.}"
  village.werewolf.explain-two: "{Choisissez un joueur à attaquer.|Choisissez ensemble un joueur à attaquer.} Si le Louveteau vient de mourir, choisissez-en aussi un deuxième."
  village.werewolf.meet: "{Montrez-vous au meneur de jeu.|Regardez autour de vous, et retenez votre meute.} Personne n'est attaqué cette nuit."
  village.little-girl.peek: Et la Petite Fille peut espionner, à ses risques et périls.
  village.white-werewolf.explain: Une nuit d'attaque sur deux, vous pouvez aussi tuer un autre loup-garou.
  village.white-werewolf.idle: Cette nuit, vous devez laisser la meute en paix.
  village.first-knight.wake: À présent, le premier Chevalier se réveille. Ouvrez les yeux.
  village.second-knight.wake: À présent, le deuxième Chevalier se réveille. Ouvrez les yeux.
  village.third-knight.wake: À présent, le troisième Chevalier se réveille. Ouvrez les yeux.
  village.fourth-knight.wake: À présent, le quatrième Chevalier se réveille. Ouvrez les yeux.
  village.knight.explain: Choisissez un autre joueur à protéger cette nuit.
  village.knight.explain-self: Choisissez un joueur à protéger cette nuit. Ce peut être vous, mais pas deux nuits de suite.
  village.witch.explain: Vous allez savoir qui a été attaqué. Une fois dans la partie, vous pouvez guérir cette personne. Et une fois, en empoisonner une autre.
  village.witch.explain-two: Vous allez savoir qui a été attaqué. Une fois dans la partie, vous pouvez guérir une victime. Et une fois, empoisonner une autre personne.
  village.witch.explain-blind: Vous ne saurez pas qui a été attaqué. Une fois dans la partie, vous pouvez guérir quelqu'un à l'aveugle. Et une fois, empoisonner quelqu'un.
  village.fortune-teller.explain: Choisissez un autre joueur, et vous saurez si c'est un loup-garou.
  village.fortune-teller.white: Le meneur de jeu va désigner un joueur qui n'est pas un loup-garou.
  village.fortune-teller.drawn: L'écran va vous montrer un joueur qui n'est pas un loup-garou.
  village.fortune-teller.explain-role: Choisissez un autre joueur, et vous connaîtrez son rôle.
  village.apprentice-seer.explain: Vous allez savoir si vous êtes maintenant le Devin. Si oui, choisissez un autre joueur, et vous saurez si c'est un loup-garou.
  village.apprentice-seer.white: Si vous êtes maintenant le Devin, le meneur de jeu va désigner un joueur qui n'est pas un loup-garou.
  village.apprentice-seer.drawn: Si vous êtes maintenant le Devin, l'écran va vous montrer un joueur qui n'est pas un loup-garou.
  village.apprentice-seer.explain-role: Vous allez savoir si vous êtes maintenant le Devin. Si oui, choisissez un autre joueur, et vous connaîtrez son rôle.
  village.fox.explain: Si vous avez encore votre pouvoir, vous pouvez choisir un joueur. Vous saurez si ce joueur, ou l'un de ses deux voisins, est un loup-garou.
  village.sorcerer.explain: Choisissez un autre joueur, et vous saurez si c'est le Devin.
  village.pied-piper.explain: Choisissez jusqu'à deux autres joueurs qui ne sont pas encore charmés.
  village.charmed.tap-calls: Maintenant, sans bruit, touchez la tête de chaque joueur que vous venez de charmer.
  village.charmed.tap-hand: Le meneur de jeu va maintenant toucher la tête de chaque joueur que vous venez de charmer.
  village.charmed.wake: J'appelle les joueurs charmés. Si on vous a touché la tête, cette nuit ou avant, ouvrez les yeux.
  village.charmed.explain: Regardez autour de vous, pour voir qui d'autre est sous le charme.
  village.charmed.sleep: Maintenant, les joueurs charmés se rendorment. Fermez les yeux.
  village.morning: Le soleil se lève, et une nouvelle journée commence.
  village.killed: Le matin apporte une triste nouvelle. Cette nuit, nous avons perdu {players}.
  village.killed-too: Et ce n'est pas tout. Nous avons aussi perdu {players}.
  village.revealed: Cette personne était {roles}.
  village.grief: Mais quelqu'un ne peut pas vivre sans son amour. Le chagrin emporte aussi {players}.
  village.left: Quelqu'un a dû rentrer, alors la partie continue sans {players}.
  village.hunter.shoots: Mais il reste au Chasseur une dernière balle, et il doit la tirer. Visez bien, {players}.
  village.shot: Un coup de feu retentit, et la balle tue {players}.
  village.by-hand: Le meneur de jeu a une triste nouvelle. Nous avons perdu {players}.
  village.revived: Le meneur de jeu a une bonne nouvelle. Il ramène à la vie {players}.
  village.pardoned: Mais le meneur de jeu intervient, et cette personne reste en vie.
  village.all-alive: Tout le monde a survécu à la nuit.
  village.growl: Écoutez bien. L'ours grogne !
  village.no-growl: Ce matin, l'ours reste calme.
  village.growl-hand: Maintenant, écoutez l'ours. Le meneur de jeu va grogner si un loup-garou est assis à côté du Montreur d'Ours.
  village.election: Le village a besoin d'un Capitaine.
  village.election-explain: La voix du Capitaine compte double. Vous pouvez choisir n'importe qui, même vous.
  village.election-explain-majority: Vous pouvez choisir n'importe qui, même vous.
  village.elect-hands: Discutez-en, puis désignez votre candidat.
  village.elect-phones: Discutez-en, puis choisissez sur votre téléphone.
  village.by-lot: Le vote n'a pas tranché, alors on a tiré au sort.
  village.sheriff: L'insigne de Capitaine revient à {players}.
  village.heir: Le Capitaine est mort, et doit maintenant remettre son insigne à un joueur vivant.
  village.discuss: Trouvez qui sont les loups-garous. Les morts doivent garder le silence.
  village.speech: La parole est à {players}.
  village.speech-unnamed: La parole est à la personne suivante.
  village.time-is-up: Le temps est écoulé.
  village.mayor.shown: Écoutez tous. La carte du Maire a été montrée. Elle appartient à {players}.
  village.mayor.not-shown: Écoutez tous. Quelqu'un prétend être le Maire, et c'est faux. Il s'agit de {players}.
  village.second-vote: Cette carte donne une deuxième voix.
  village.nominate: C'est l'heure des accusations. Nommez un joueur, ou soutenez une accusation.
  village.nominate-phones: C'est l'heure des accusations. Nommez un joueur sur votre téléphone, ou abstenez-vous.
  village.nominate-explain: Vous ne pouvez voter que contre une personne accusée par au moins deux d'entre vous.
  village.no-nominees: Personne n'a été accusé par deux d'entre vous.
  village.nominee: Laissons se défendre {players}.
  village.nominee-unnamed: La personne accusée suivante peut se défendre.
  village.nominees: Aujourd'hui, vous ne pouvez désigner que {players}.
  village.vote-explain: Le vote ne compte que si plus de la moitié d'entre vous désigne quelqu'un.
  village.vote-explain-plurality: La personne qui a le plus de voix est condamnée, même si presque tout le monde s'abstient.
  village.vote-explain-majority: Le vote ne compte que si plus de la moitié d'entre vous désigne le même joueur.
  village.tie-nobody: En cas d'égalité, il n'y a pas de second tour.
  village.tie-sheriff: S'il y a un Capitaine, c'est lui qui tranche en cas d'égalité.
  village.vote: Je compte jusqu'à trois. Désignez un joueur, ou croisez les bras pour vous abstenir.
  village.vote-phones: C'est l'heure du vote. Choisissez un joueur sur votre téléphone, ou abstenez-vous.
  village.runoff: Il y a égalité. Votez à nouveau, et choisissez entre {players}.
  village.defence: Il y a égalité. Avant de revoter, laissons se défendre {players}.
  village.runoff-now: Maintenant, votez à nouveau, et choisissez entre {players}.
  village.defence-unnamed: Il y a égalité. Les personnes à égalité peuvent se défendre.
  village.runoff-unnamed: Maintenant, votez à nouveau, et choisissez entre les personnes à égalité.
  village.settle: Il y a égalité. Le Capitaine doit choisir entre {players}.
  village.settled: Le Capitaine a tranché, et condamne à mort {players}.
  village.scapegoat.blamed: Il y a égalité, alors le Bouc Émissaire paie pour les autres. Le village condamne à mort {players}.
  village.executed: Le village a fait son choix, et condamne à mort {players}.
  village.village-idiot.spared: Mais c'est l'Idiot du Village. Il est épargné, et ne pourra plus voter.
  village.prince.spared: Mais c'est le Prince. Il est épargné pour cette fois. Personne n'est exécuté aujourd'hui.
  village.last-words: Écoutons les derniers mots de la personne condamnée.
  village.too-few: Vous êtes trop peu à avoir désigné quelqu'un.
  village.too-few-plurality: Tout le monde s'est abstenu.
  village.too-few-majority: Personne n'a obtenu la majorité absolue.
  village.tied: Il y a égalité.
  village.tied-again: Il y a de nouveau égalité.
  village.spared: Personne n'est exécuté aujourd'hui.
  village.village-wins: Le dernier loup-garou est mort. Le village gagne !
  village.werewolves-win: Les loups-garous sont maintenant aussi nombreux que les autres. Les loups-garous gagnent !
  village.werewolves-win-last: Plus personne ne peut leur tenir tête. Les loups-garous gagnent !
  village.tanner-wins: Vous avez exécuté le Tanneur, qui ne demandait que cela. Le Tanneur gagne !
  village.white-werewolf-wins: Il ne reste qu'un survivant. Le Loup Blanc gagne !
  village.pied-piper-wins: Tout le monde danse sur le même air. Le Joueur de Flûte gagne !
  village.lovers-win: Ils ne sont plus que deux, et ils s'aiment. Les amoureux gagnent !
  village.nobody-wins: Il ne reste personne en vie, alors personne ne gagne.
  village.eyes-open: Tout le monde peut ouvrir les yeux.
  village.ended-by-hand: Le meneur de jeu a mis fin à la partie.
  village.village-declared: Le village gagne !
  village.werewolves-declared: Les loups-garous gagnent !
  village.no-winner: Cette fois, personne ne gagne.

styles:
  full:
    doppelganger.act-now: Si c'est un de ces rôles, agissez maintenant.
  quick:
    any.sleep: Fermez les yeux.
    thumbs.down: Baissez les pouces.
    hands.down: Baissez les mains.
    villain.sleep: Fermez les yeux.
    groob-and-zerb.sleep: Fermez les yeux.
    gathering.marks-sleep: Reposez votre marque. Fermez les yeux.
    gathering.lovers-sleep: Fermez les yeux.
    village.lovers.sleep: Fermez les yeux.
    village.charmed.sleep: Fermez les yeux.
    nightfall: Tout le monde ferme les yeux.
    nudge: Sans ouvrir les yeux, bougez un peu votre carte et ce qui est à côté. L'hôte bouge tout ce qui est au milieu.
    dawn.wake: Tout le monde ouvre les yeux.
    vote.call: Le temps est écoulé. Préparez-vous à voter.

wordings:
  any:
    nightfall:
      - La dernière lampe s'éteint. Tout le monde ferme les yeux.
      - La lune se lève. Tout le monde ferme les yeux.
      - Il est tard, et les rues sont vides. Tout le monde ferme les yeux.
      - Les portes se ferment, et la nuit commence. Tout le monde ferme les yeux.
    dawn.wake:
      - Les oiseaux chantent. Tout le monde ouvre les yeux.
      - La nuit est enfin finie. Tout le monde ouvre les yeux.
      - Le ciel commence à pâlir. Tout le monde ouvre les yeux.
      - Un nouveau jour commence. Tout le monde ouvre les yeux.
    any.wake:
      - Ensuite, {the_role} {se réveille|se réveillent}. Ouvrez les yeux.
      - À présent, {the_role} {se réveille|se réveillent}. C'est à vous, ouvrez les yeux.
    villain.wake:
      - Ensuite, {le super-vilain se réveille|les super-vilains se réveillent}. Ouvrez les yeux.
      - À présent, {le super-vilain se réveille|les super-vilains se réveillent}. C'est à vous, ouvrez les yeux.
    any.sleep:
      - Il est temps de vous rendormir. Fermez les yeux.
      - C'est tout pour le moment. Fermez les yeux.
    villain.sleep:
      - Le complot est en marche. Fermez les yeux.
      - Maintenant, faites comme si de rien n'était. Fermez les yeux.
    gathering.ripple-wake:
      - Les horloges s'arrêtent, et une onde approche. Tout le monde écoute, les yeux fermés.
      - L'air se met à trembler, et voici une onde. Tout le monde écoute, les yeux fermés.
    village.night-round:
      - La lune se lève sur le village. Faites passer l'ordinateur, et choisissez en secret.
      - La brume sort de la forêt. Faites passer l'ordinateur, et choisissez en secret.
    village.night-phones:
      - La lune se lève sur le village. Choisissez un joueur sur votre téléphone, puis confirmez.
      - La brume sort de la forêt. Choisissez un joueur sur votre téléphone, puis confirmez.
    village.night-calls:
      - La lune se lève sur le village. Tout le monde ferme les yeux.
      - La brume sort de la forêt. Tout le monde ferme les yeux.
    village.morning:
      - Le coq chante, et le village s'éveille.
      - Le ciel pâlit, et les volets s'ouvrent un à un.
    village.killed:
      - Mais ce matin, une porte reste fermée. La mort est venue chercher {players}.
      - Soudain, un cri s'élève. On vient de retrouver sans vie {players}.
    village.killed-too:
      - Et le malheur ne s'arrête pas là. La mort a aussi emporté {players}.
    village.all-alive:
      - Le matin apporte une bonne nouvelle. Personne n'est mort.
      - Vous comptez vos voisins, et personne ne manque.
    village.executed:
      - Le village a parlé, et la potence attend {players}.
  dusk:
    nightfall:
      - Voici le crépuscule, et les ombres s'allongent. Tout le monde ferme les yeux.
      - C'est le crépuscule, et les chauves-souris sortent. Tout le monde ferme les yeux.
      - Le soleil se couche, et le crépuscule commence. Tout le monde ferme les yeux.
      - Une brume froide arrive avec le crépuscule. Tout le monde ferme les yeux.
      - C'est le crépuscule, l'heure des marques. Tout le monde ferme les yeux.
    any.sleep:
      - Maintenant, {the_role} {se rendort|se rendorment}. Fermez les yeux.
      - Retournez dans l'ombre. Fermez les yeux.
      - Et maintenant, plus un bruit. Fermez les yeux.
    gathering.marks-sleep:
      - Reposez votre marque, face cachée. Le crépuscule s'achève, et la nuit tombe. Tout le monde ferme les yeux.
      - Reposez votre marque, face cachée. La dernière lueur s'éteint, et voici la nuit. Tout le monde ferme les yeux.
      - Reposez votre marque, face cachée. Maintenant, la vraie nuit commence. Tout le monde ferme les yeux.
  vampires:
    dawn.wake:
      - Le soleil se lève, et les cercueils se referment. Tout le monde ouvre les yeux.
      - Le jour se lève, et les chauves-souris rentrent. Tout le monde ouvre les yeux.
      - C'est le matin, et je vois des visages bien pâles. Tout le monde ouvre les yeux.
  aliens:
    nightfall:
      - La nuit tombe, et une des étoiles se met à bouger. Tout le monde ferme les yeux.
      - Une lumière verte flotte au-dessus des champs. Tout le monde ferme les yeux.
      - La radio grésille, et les lumières s'éteignent. Tout le monde ferme les yeux.
      - Quelque chose bourdonne au-dessus des nuages. Tout le monde ferme les yeux.
      - Une immense ombre ronde cache la lune. Tout le monde ferme les yeux.
    any.sleep:
      - Maintenant, {the_role} {se rendort|se rendorment}. Fermez les yeux.
      - Le signal faiblit. Fermez les yeux.
      - Fin du message. Fermez les yeux.
    dawn.wake:
      - C'est le matin, et il y a des cercles dans les blés. Tout le monde ouvre les yeux.
      - Le soleil se lève, et les lumières étranges ont disparu. Tout le monde ouvre les yeux.
      - Bonjour, peuple de la Terre. Tout le monde ouvre les yeux.
  villains:
    nightfall:
      - La nuit tombe sur la ville. Tout le monde ferme les yeux.
      - Le courant saute, et toute la ville est dans le noir. Tout le monde ferme les yeux.
      - Il est tard, et même les héros doivent dormir. Tout le monde ferme les yeux.
      - Un rire diabolique résonne sur la ville. Tout le monde ferme les yeux.
      - Les héros rangent leur cape pour la nuit. Tout le monde ferme les yeux.
    any.sleep:
      - Maintenant, {the_role} {se rendort|se rendorment}. Fermez les yeux.
      - Retournez dans votre repaire. Fermez les yeux.
      - Gardez bien votre secret. Fermez les yeux.
    dawn.wake:
      - Le soleil se lève sur la ville. Tout le monde ouvre les yeux.
      - C'est le matin, et la ville a besoin de ses héros. Tout le monde ouvre les yeux.
      - L'alarme sonne au quartier général des héros. Tout le monde ouvre les yeux.
    lesson.village:
      - Voyons qui gagne avec la ville.
    assassin.lesson:
      - Si personne n'a cette marque à la fin, il gagne avec la ville.
    flipper.lesson:
      - Le Retourneur peut retourner la carte d'un autre joueur. Elle ne reste visible que si elle est du camp de la ville.
    flipper.explain:
      - Vous pouvez retourner la carte d'un autre joueur. Ne la laissez visible que si elle est du camp de la ville.
    mirror-man.change:
      - Qui tient la carte de Monsieur Miroir compte comme le rôle qu'elle a copié, ou comme un simple héros si elle n'a rien copié.
    copycat.change:
      - Qui tient la carte de l'Imitateur compte comme le rôle qu'elle a copié, ou comme un simple héros si elle n'a rien copié.
    doppelganger.change:
      - Qui tient la carte du Sosie compte comme le rôle qu'elle a copié, ou comme un simple héros si elle n'a rien copié.
    copycat.too-late:
      - Mais si vous voyez l'Imitateur, vous êtes un simple héros.
    oracle.said-no:
      - Écoutez bien, tout le monde. L'Oracle reste dans le camp de la ville.
    oracle.too-late:
      - Mais si vous voyez l'Oracle, ne faites plus rien. Vous êtes avec la ville, quoi qu'il ait répondu.
    oracle.power:
      - Si l'Oracle a choisi un camp, qui tient sa carte gagne avec ce camp. S'il n'y a aucun ennemi de cette sorte à table, la carte revient dans le camp de la ville.
    nostradamus.ask:
      - De quel camp est la dernière carte que vous avez vue ? Ce sera votre camp. Si vous n'en avez aucun à nommer, choisissez la ville.
    nostradamus.joined-village:
      - Écoutez bien, tout le monde. Nostradamus a rejoint le camp de la ville.
    nostradamus.copy-joined-village:
      - Écoutez bien, tout le monde. Le Sosie, s'il a copié Nostradamus, a rejoint le camp de la ville.
    nostradamus.told-village:
      - Quoi que vous ayez vu, vous êtes dans le camp de la ville.
    assassin.power:
      - L'Assassin gagne si un joueur qui a la Marque de l'Assassin est mort. Si personne n'a cette marque, il est dans le camp de la ville.
    apprentice-assassin.power:
      - L'Apprentie Assassin gagne si l'Assassin est mort. Si personne n'est l'Assassin, elle gagne si le joueur marqué est mort. Si personne n'a cette marque, elle est dans le camp de la ville.
    synthetic.power:
      - Si le Synthétique est mort, il gagne, et les extraterrestres perdent, tout comme la ville.
    verdict.synthetic:
      - Le Synthétique voulait mourir, donc il gagne. Les extraterrestres et la ville perdent.
  moderator:
    resume:
      - Pardon pour cette interruption. Si vous êtes encore en vie, fermez les yeux.
    village.night-calls:
      - La nuit tombe. Si vous êtes encore en vie, fermez les yeux. Les morts peuvent regarder, mais en silence, et sans rien trahir.
      - La lune se lève sur le village. Si vous êtes encore en vie, fermez les yeux. Les morts peuvent regarder, mais en silence, et sans rien trahir.
      - La brume sort de la forêt. Si vous êtes encore en vie, fermez les yeux. Les morts peuvent regarder, mais en silence, et sans rien trahir.
    village.thief.explain:
      - Le meneur de jeu va vous montrer les deux cartes restantes. Montrez-en une du doigt pour jouer désormais ce rôle, ou faites non de la tête pour ne rien changer. Si ce sont deux loups, vous devez en prendre une.
    village.cupid.explain:
      - Montrez du doigt deux joueurs, qui tomberont amoureux. Vous pouvez être l'un d'eux.
    village.cursed.change:
      - Le meneur de jeu va vous dire de la tête si une attaque a fait de vous un loup-garou. S'il fait oui, réveillez-vous avec la meute.
    village.wild-child.explain:
      - Montrez du doigt un autre joueur, qui sera votre modèle. S'il meurt, vous devenez un loup-garou.
    village.wild-child.change:
      - Le meneur de jeu va vous dire de la tête si vous êtes maintenant un loup-garou. S'il fait oui, réveillez-vous avec la meute.
    village.medium.explain:
      - Le meneur de jeu fera oui de la tête si un loup-garou a été exécuté aujourd'hui, et non si c'était quelqu'un d'autre. S'il hausse les épaules, il n'y a pas eu d'exécution.
    village.werewolf.explain:
      - "{Montrez du doigt un joueur à attaquer.|Choisissez ensemble un joueur à attaquer, et montrez-le du doigt.}"
    village.werewolf.explain-two:
      - "{Montrez du doigt un joueur à attaquer.|Choisissez ensemble un joueur à attaquer, et montrez-le du doigt.} Puis montrez-en un deuxième. Le meneur de jeu fera oui de la tête si le Louveteau vient de mourir. La deuxième attaque ne compte que dans ce cas."
    village.white-werewolf.explain:
      - Une nuit d'attaque sur deux, vous pouvez aussi tuer un autre loup-garou. Montrez-le du doigt, ou faites non de la tête.
    village.knight.explain:
      - Montrez du doigt un autre joueur à protéger cette nuit.
    village.knight.explain-self:
      - Montrez du doigt un joueur à protéger cette nuit. Ce peut être vous, mais pas deux nuits de suite.
    village.witch.explain:
      - Le meneur de jeu va désigner la victime, s'il y en a une. Pour la guérir, levez le pouce. Pour empoisonner une autre personne, baissez le pouce, et montrez-la du doigt. Pour ne rien faire, faites non de la tête. Chaque potion ne sert qu'une fois.
    village.witch.explain-two:
      - Le meneur de jeu va désigner chaque victime, s'il y en a. Pour en guérir une, levez le pouce, et montrez-la du doigt. Pour empoisonner une autre personne, baissez le pouce, et montrez-la du doigt. Pour ne rien faire, faites non de la tête. Chaque potion ne sert qu'une fois.
    village.witch.explain-blind:
      - Vous ne saurez pas qui a été attaqué. Pour guérir une personne, levez le pouce, et montrez-la du doigt. Pour empoisonner une personne, baissez le pouce, et montrez-la du doigt. Pour ne rien faire, faites non de la tête. Chaque potion ne sert qu'une fois.
    village.fortune-teller.explain:
      - Montrez du doigt un autre joueur. Le meneur de jeu fera oui de la tête si c'est un loup-garou, et non dans le cas contraire.
    village.fortune-teller.explain-role:
      - Montrez du doigt un autre joueur. Le meneur de jeu va mimer son rôle, ou le montrer par écrit.
    village.apprentice-seer.explain:
      - Le meneur de jeu fera oui de la tête si vous êtes maintenant le Devin. Dans ce cas, montrez du doigt un autre joueur. Un second oui signifie que c'est un loup-garou.
    village.apprentice-seer.explain-role:
      - Le meneur de jeu fera oui de la tête si vous êtes maintenant le Devin. Dans ce cas, montrez du doigt un autre joueur, et il vous indiquera son rôle.
    village.fox.explain:
      - Si vous avez encore votre pouvoir, montrez du doigt un joueur, ou faites non de la tête pour passer. Le meneur de jeu fera oui si ce joueur, ou l'un de ses deux voisins, est un loup-garou.
    village.sorcerer.explain:
      - Montrez du doigt un autre joueur. Le meneur de jeu fera oui de la tête si c'est le Devin, et non dans le cas contraire.
    village.pied-piper.explain:
      - Montrez du doigt un ou deux autres joueurs qui ne sont pas encore charmés, ou faites non de la tête pour passer.
  no-moderator:
    village.night-calls:
      - La nuit tombe. Tout le monde ferme les yeux, même les morts.
      - La lune se lève sur le village. Tout le monde ferme les yeux, même les morts.
      - La brume sort de la forêt. Tout le monde ferme les yeux, même les morts.
  one-phone:
    village.deal-round:
      - Faites passer le téléphone, et regardez votre rôle en secret.
    village.night-round:
      - La nuit tombe. Faites passer le téléphone, et choisissez en secret.
      - La lune se lève sur le village. Faites passer le téléphone, et choisissez en secret.
      - La brume sort de la forêt. Faites passer le téléphone, et choisissez en secret.
    village.again-round:
      - La nuit n'est pas finie. Faites passer le téléphone encore une fois.
  helper:
    any.wake:
      - À présent, {the_role} {se réveille|se réveillent}. Ouvrez les yeux, et regardez autour de vous. Chaque pouce levé sera celui d'un loup-garou.
  reveal:
    village.revealed:
      - Nous disons donc adieu à {players}, qui était {roles}.
      - Ainsi nous quitte {players}, qui était en réalité {roles}.
  speech:
    discussion.length:
      - Le temps de parole est fixé à {time}.

texts:
  role.named: "{role.the}"
  word.a: un {word}
  word.an: un {word}
  list.and: "{most} et {last}"
  list.or: "{most} ou {last}"
  list.spaces: "{items.spaces}"
  label: "{text} :"
  list.nobody: personne
  capital: "{text.capital}"
  lower: "{text.lower}"
  sentence: "{text.capital}."
  full-stop: "{text}."
  seat: "{number} {player}"
  unnamed: Joueur {number}
  setting: "{key}"
  place.center: Centre {number}
  place.reserve: réserve
  ordinal.first: PREMIER
  ordinal.second: DEUXIÈME
  ordinal.third: TROISIÈME
  ordinal.fourth: QUATRIÈME
  game.one-night: One Night
  game.one-night.note: Une seule nuit, avec vos cartes. Un téléphone suffit.
  game.village: Village
  game.village.note: Plusieurs nuits. Le programme distribue les rôles. Un seul téléphone suffit.
  box.base: Jeu de base
  box.daybreak: Daybreak
  box.vampire: Vampire
  box.alien: Alien
  box.villains: Super Villains
  box.bonus: Rôles bonus
  box.house: Rôles maison
  team.village: village
  team.village/the: le village
  villains.team.village: ville
  villains.team.village/the: la ville
  team.werewolves: loups-garous
  team.werewolves/the: les loups-garous
  team.werewolves.creature: "{count:loup-garou|loups-garous}"
  team.werewolves.creature/the: "{count:le loup-garou|les loups-garous}"
  team.werewolves.creature/a: "{count:un loup-garou|des loups-garous}"
  team.vampires: vampires
  team.vampires/the: les vampires
  team.vampires.creature: "{count:vampire|vampires}"
  team.vampires.creature/the: "{count:le vampire|les vampires}"
  team.vampires.creature/a: "{count:un vampire|des vampires}"
  team.aliens: extraterrestres
  team.aliens/the: les extraterrestres
  team.aliens.creature: "{count:extraterrestre|extraterrestres}"
  team.aliens.creature/the: "{count:l'extraterrestre|les extraterrestres}"
  team.aliens.creature/a: "{count:un extraterrestre|des extraterrestres}"
  team.villains: super-vilains
  team.villains/the: les super-vilains
  team.villains.creature: "{count:super-vilain|super-vilains}"
  team.villains.creature/the: "{count:le super-vilain|les super-vilains}"
  team.villains.creature/a: "{count:un super-vilain|des super-vilains}"
  team.own: en solo
  team.tanner: Tanneur
  team.tanner/the: le Tanneur
  team.pied-piper: Joueur de Flûte
  team.pied-piper/the: le Joueur de Flûte
  team.white-werewolf: Loup Blanc
  team.white-werewolf/the: le Loup Blanc
  team.lovers: amoureux
  team.lovers/the: les amoureux
  team.nobody: personne
  team.as-copied: selon la copie
  copycat.summary: Regarde une carte du centre, devient ce rôle et se réveille à son appel.
  sentinel.summary: "Peut poser un bouclier sur la carte d'un autre joueur : personne ne peut plus la regarder ni la déplacer."
  doppelganger.summary: Regarde la carte d'un autre joueur et devient ce rôle.
  werewolf.summary: Voit les autres loups-garous. Avec la règle du loup solitaire, s'il est seul, il peut regarder une carte du centre.
  alpha-wolf.summary: Un loup-garou qui échange, sans regarder, la quatrième carte du centre avec celle d'un joueur hors de la meute.
  mystic-wolf.summary: Un loup-garou qui peut regarder la carte d'un autre joueur.
  minion.summary: Voit qui sont les loups-garous et gagne avec eux. Eux ne le connaissent pas.
  apprentice-tanner.summary: Voit qui est le Tanneur, et gagne si un Tanneur meurt.
  mason.summary: Voit l'autre Franc-Maçon.
  thing.summary: Peut toucher l'épaule d'un voisin.
  seer.summary: Peut regarder la carte d'un autre joueur, ou deux cartes du centre.
  apprentice-seer.summary: Peut regarder une carte du centre.
  paranormal-investigator.summary: Peut regarder les cartes d'un ou deux autres joueurs, mais s'arrête sur un loup-garou ou un Tanneur, et en devient un.
  robber.summary: Peut échanger sa carte avec celle d'un autre joueur, et regarder la nouvelle.
  witch.summary: Peut regarder une carte du centre, et doit alors l'échanger avec celle de n'importe quel joueur.
  troublemaker.summary: Peut échanger les cartes de deux autres joueurs, sans les regarder.
  village-idiot.summary: Peut décaler d'une place les cartes de tous les autres joueurs.
  aura-seer.summary: Voit qui a déjà regardé ou déplacé une carte.
  drunk.summary: Doit échanger sa carte avec une carte du centre, sans la regarder.
  insomniac.summary: Regarde sa propre carte, pour savoir si elle a changé.
  squire.summary: Voit qui sont les loups-garous, peut regarder leurs cartes, et gagne avec eux.
  beholder.summary: Voit qui sont la Voyante et l'Apprentie Voyante, et peut regarder leurs cartes.
  revealer.summary: Peut retourner la carte d'un autre joueur. Un loup-garou ou un Tanneur est remis face cachée.
  curator.summary: Peut poser un artefact, pris sans regarder, sur la carte de n'importe quel joueur.
  villager.summary: Dort toute la nuit, et ne peut compter que sur son flair.
  tanner.summary: Ne gagne qu'en mourant, ce qui empêche aussi les loups-garous de gagner.
  hunter.summary: S'il meurt, le joueur qu'il désigne meurt aussi.
  bodyguard.summary: Le joueur qu'il désigne ne peut pas mourir.
  dream-wolf.summary: Un loup-garou qui reste endormi, et lève seulement le pouce pour les autres.
  cursed.summary: Devient un Loup-Garou si un loup-garou le désigne.
  prince.summary: Ne peut pas mourir. Les voix contre lui sont annulées.
  vampire.summary: Voit les autres vampires. Ensemble, ils donnent la Marque du Vampire à un autre joueur.
  master.summary: Un vampire qui ne peut pas mourir si un autre vampire le désigne.
  count.summary: Un vampire qui donne à un non-vampire la Marque de la Peur, qui l'empêche de se réveiller.
  renfield.summary: Voit les vampires et leur victime, prend la Marque de la Chauve-Souris, et gagne avec eux.
  diseased.summary: Donne la Marque de la Peste à un voisin. Qui désigne l'un des deux perd.
  cupid.summary: Peut donner la Marque de l'Amour à un ou deux joueurs. Si un amoureux meurt, tous meurent.
  instigator.summary: Peut donner la Marque du Traître à n'importe quel joueur, qui ne gagne alors que si un coéquipier meurt.
  priest.summary: Prend la Marque de la Clarté, et peut en donner une aussi à un autre joueur.
  assassin.summary: Donne la Marque de l'Assassin à un joueur, et gagne si son porteur meurt.
  apprentice-assassin.summary: Voit l'Assassin, et gagne s'il meurt. Sans Assassin, elle reprend le contrat.
  marksman.summary: Peut regarder la carte d'un autre joueur, et la marque d'un troisième.
  pickpocket.summary: Peut échanger sa marque avec celle d'un autre joueur, et regarder la nouvelle.
  gremlin.summary: Peut échanger les cartes, ou bien les marques, de deux joueurs de son choix, sans les regarder.
  oracle.summary: Reçoit une tâche ou une question tirée au sort, par exemple s'il veut rejoindre les ennemis.
  alien.summary: Voit les autres extraterrestres, et suit avec eux une consigne tirée au sort.
  synthetic.summary: Se réveille avec les extraterrestres, mais ne gagne qu'en mourant, ce qui les fait perdre, tout comme le village.
  cow.summary: Tend le poing, qu'un extraterrestre assis à côté d'elle doit toucher.
  groob.summary: Un extraterrestre. Si Zerb est aussi à table, ne gagne qu'en survivant à Zerb.
  zerb.summary: Un extraterrestre. Si Groob est aussi à table, ne gagne qu'en survivant à Groob.
  leader.summary: Voit qui sont les extraterrestres. S'ils le désignent tous, ils gagnent. Si Groob et Zerb sont tous deux à table, il ne gagne que si les deux survivent.
  psychic.summary: Peut regarder une ou deux cartes, selon la consigne tirée au sort.
  rascal.summary: Peut échanger ou déplacer des cartes, selon la consigne tirée au sort.
  exposer.summary: Peut retourner des cartes du centre, en nombre tiré au sort.
  blob.summary: Apprend quels voisins font partie de lui, et gagne s'ils survivent et lui aussi.
  mortician.summary: Peut regarder une ou deux cartes, selon le tirage, et gagne si un voisin meurt.
  body-snatcher.summary: Un extraterrestre qui échange sa carte avec celle d'un non-extraterrestre, puis la regarde. Les deux cartes sont désormais des extraterrestres.
  nostradamus.summary: Peut regarder jusqu'à trois cartes, annonce le camp de la dernière, et gagne avec ce camp s'il survit.
  empath.summary: Voit qui a regardé une carte, en a déplacé une, ou a dormi, selon le tirage.
  family-man.summary: Gagne s'il survit, ainsi que les joueurs les plus proches de chaque côté.
  ricochet-rhino.summary: Si le vote tombe sur lui, il survit, et le joueur qu'il désigne meurt.
  windy-wendy.summary: Devient un Homme de Main si un super-vilain la désigne.
  defender-er.summary: Le joueur qu'il désigne ne peut pas mourir.
  sponge.summary: Ne peut pas mourir. Les voix contre elle sont annulées.
  mirror-man.summary: Regarde une carte du centre, devient ce rôle et se réveille à son appel.
  henchman.summary: Un super-vilain, qui voit les autres super-vilains.
  temptress.summary: Une super-vilaine qui échange, sans regarder, l'Homme de Main de la réserve avec la carte d'un joueur qui n'est pas un super-vilain.
  dr-peeker.summary: Un super-vilain qui peut regarder la carte d'un autre joueur.
  rapscallion.summary: Une super-vilaine qui peut regarder une carte du centre.
  evilometer.summary: Tend le poing, qu'un super-vilain assis à côté de lui doit toucher.
  mad-scientist.summary: Ne gagne qu'en mourant, ce qui empêche tous les camps de gagner.
  intern.summary: Voit qui est le Savant Fou, et gagne si celui-ci meurt.
  annoying-lad.summary: Doit toucher l'épaule d'un voisin.
  detector.summary: Peut regarder la carte d'un autre joueur, ou deux cartes du centre.
  role-retriever.summary: Peut échanger sa carte avec celle d'un autre joueur, et regarder la nouvelle.
  voodoo-lou.summary: Peut regarder une carte du centre, et doit alors l'échanger avec celle de n'importe quel joueur.
  switcheroo.summary: Peut échanger les cartes de deux autres joueurs, sans les regarder.
  self-awareness-girl.summary: Regarde sa propre carte, pour savoir si elle a changé.
  flipper.summary: Peut retourner la carte d'un autre joueur. Seule une carte de son propre camp reste visible, sauf le Passant Innocent.
  innocent-bystander.summary: Dort toute la nuit, et ne peut compter que sur son flair.
  house.summary: Un rôle maison.
  village.house-call.summary: Un rôle maison. Il est appelé si la nuit se joue les yeux fermés, et seul un meneur de jeu peut appliquer son effet.
  artifact.claw: griffe
  artifact.claw/the: la griffe
  artifact.brand: sceau
  artifact.brand/the: le sceau
  artifact.cudgel: gourdin
  artifact.cudgel/the: le gourdin
  artifact.void: néant
  artifact.void/the: le néant
  artifact.mask: masque
  artifact.mask/the: le masque
  artifact.shroud: linceul
  artifact.shroud/the: le linceul
  artifact.bow: arc
  artifact.bow/the: l'arc
  artifact.cloak: cape
  artifact.cloak/the: la cape
  artifact.sword: épée
  artifact.sword/the: l'épée
  artifact.mist: brume
  artifact.mist/the: la brume
  artifact.dagger: dague
  artifact.dagger/the: la dague
  artifact.alien-artifact: artefact extraterrestre
  artifact.alien-artifact/the: l'artefact extraterrestre
  mark.clarity: la Marque de la Clarté
  mark.vampire: la Marque du Vampire
  mark.fear: la Marque de la Peur
  mark.bat: la Marque de la Chauve-Souris
  mark.disease: la Marque de la Peste
  mark.love: la Marque de l'Amour
  mark.traitor: la Marque du Traître
  mark.assassin: la Marque de l'Assassin
  mark.unknown: une marque inconnue
  village.medium.summary: Chaque nuit, apprend si le joueur exécuté ce jour-là était un Loup-Garou.
  village.werewolf.summary: Connaît les autres Loups-Garous. Chaque nuit, ils attaquent un joueur.
  village.werewolf.summary-changed: Connaît les autres Loups-Garous. Chaque nuit, ils attaquent un joueur, qui peut être l'un d'eux.
  village.wolf-cub.summary: Est un Loup-Garou. La nuit qui suit sa mort, la meute attaque deux joueurs.
  village.knight.summary: Chaque nuit, protège un autre joueur de l'attaque.
  village.fortune-teller.summary: Chaque nuit, apprend si un autre joueur est un Loup-Garou.
  village.incompetent-fortune-teller.summary: Se croit le Devin, mais on lui répond toujours que le joueur n'est pas un Loup-Garou.
  village.apprentice-seer.summary: Prend la place du Devin dès qu'une nuit commence sans personne en vie qui ait ce don.
  village.fox.summary: Chaque nuit, peut apprendre si un joueur ou un de ses voisins est un Loup-Garou. Un non met fin à ce pouvoir.
  village.bear-tamer.summary: Chaque matin, son ours grogne devant tous si un de ses voisins vivants est un Loup-Garou.
  village.sorcerer.summary: Gagne avec les Loups-Garous, sans en être un. Chaque nuit, apprend si un joueur est vraiment le Devin.
  village.minion.summary: Connaît les Loups-Garous, qui ne le connaissent pas, et gagne avec eux. Il n'en est pas un, même pour un Devin.
  village.pied-piper.summary: Chaque nuit, charme jusqu'à deux joueurs. Gagne seul dès que tous les autres vivants sont charmés.
  village.madman.summary: Gagne avec les Loups-Garous, qui ne le connaissent pas. Il n'est pas un Loup-Garou, même pour un Devin.
  village.villager.summary: N'a aucun pouvoir la nuit, et vote le jour.
  village.thief.summary: Avant la première nuit, peut prendre l'une des deux cartes restantes, et le doit si ce sont deux Loups-Garous.
  village.cupid.summary: La première nuit, rend deux joueurs amoureux. Si l'un meurt, l'autre aussi.
  village.cupid.summary-changed: La première nuit, rend deux joueurs amoureux, qui meurent ensemble. Gagne aussi si le couple gagne.
  village.cursed.summary: Devient un Loup-Garou, au lieu de mourir, si l'attaque de la meute l'atteint.
  village.wild-child.summary: La première nuit, choisit un modèle. Devient un Loup-Garou si ce joueur meurt.
  village.mason.summary: Connaît les autres Francs-Maçons.
  village.white-werewolf.summary: Attaque avec la meute, et peut tuer un de ses membres une nuit sur deux. Ne gagne que s'il est le dernier en vie.
  village.witch.summary: Apprend qui a été attaqué. Une fois dans la partie, peut guérir ce joueur, et une fois, en empoisonner un autre.
  village.witch.summary-changed: Ne sait pas qui a été attaqué. Une fois dans la partie, peut guérir un joueur, et une fois, en empoisonner un.
  village.hunter.summary: Quand il meurt, il doit tirer sur un joueur.
  village.little-girl.summary: Peut espionner les Loups-Garous quand les rôles sont appelés à l'ordinateur. Sinon, c'est une simple Villageoise.
  village.elder.summary: Survit à la première attaque qui l'atteint.
  village.elder.summary-changed: Survit à la première attaque qui l'atteint. S'il est exécuté, empoisonné ou abattu, le village perd ses pouvoirs.
  village.tough-guy.summary: Si une attaque l'atteint, il n'en sait rien, et meurt une nuit plus tard.
  village.diseased.summary: Si une attaque la tue, l'attaque de la meute échoue la nuit suivante.
  village.village-idiot.summary: Est épargné la première fois qu'il devrait être exécuté, mais ne vote plus jamais.
  village.prince.summary: Est révélé et épargné la première fois qu'il devrait être exécuté, et garde sa voix.
  village.mayor.summary: Peut montrer sa carte avant un vote. Sa voix compte alors double.
  village.mayor.summary-majority: Peut montrer sa carte avant un vote. Avec vos règles, elle ne donne pas de deuxième voix.
  village.scapegoat.summary: Est exécuté si le premier vote du jour donne une égalité.
  village.scapegoat.summary-majority: Serait exécuté en cas d'égalité, mais avec vos règles il n'y en a jamais.
  village.lycan.summary: N'est pas un Loup-Garou, mais passe pour tel auprès d'un Devin ou d'un Médium.
  village.tanner.summary: Ne gagne que s'il est exécuté, ce qui met fin à la partie.
  village.team.village.goal: Le village gagne quand il ne reste aucun Loup-Garou.
  village.team.village.headline: Le village gagne
  village.team.village.result: "Il ne reste aucun Loup-Garou, donc le village gagne : {players}."
  village.team.village.reading: "{player} n'est pas un Loup-Garou."
  village.team.village.reading.signal: "Faites non de la tête : {player} n'est pas un Loup-Garou."
  village.team.village.executed: "Exécution : {player} n'était pas un Loup-Garou."
  village.team.village.executed.signal: "Faites non de la tête : {player}, que le village a fait exécuter, n'était pas un Loup-Garou."
  village.team.village.found: ne trouve pas de Loup-Garou
  village.team.village.wrongly-found: s'entend dire à tort que ce n'est pas un Loup-Garou
  village.team.werewolves.goal: Les loups-garous gagnent quand ils sont aussi nombreux que tous les autres joueurs en vie.
  village.team.werewolves.goal-last: Les loups-garous gagnent quand il ne reste que leur camp en vie.
  village.team.werewolves.headline: Les loups-garous gagnent
  village.team.werewolves.result: "Les Loups-Garous sont aussi nombreux que les autres, donc leur camp gagne : {players}."
  village.team.werewolves.result-last: "Il ne reste que leur camp, donc les loups-garous gagnent : {players}."
  village.team.werewolves.reading: "{player} est un Loup-Garou."
  village.team.werewolves.reading.signal: "Faites oui de la tête : {player} est un Loup-Garou."
  village.team.werewolves.executed: "Exécution : {player} était un Loup-Garou."
  village.team.werewolves.executed.signal: "Faites oui de la tête : {player}, que le village a fait exécuter, était un Loup-Garou."
  village.team.werewolves.found: trouve un Loup-Garou
  village.team.werewolves.wrongly-found: s'entend dire à tort que c'est un Loup-Garou
  village.team.werewolves.pack: "Votre meute : {players}."
  village.team.werewolves.alone: Vous êtes le seul Loup-Garou.
  village.team.werewolves.creatures: "Loups-Garous : {players}."
  village.team.tanner.goal: Le Tanneur gagne seul s'il est exécuté.
  village.team.tanner.headline: Le Tanneur gagne
  village.team.tanner.result: "Le Tanneur a été exécuté, donc il gagne seul : {players}."
  village.team.white-werewolf.goal: Le Loup Blanc gagne s'il est le dernier en vie. Tant qu'il vit, les autres loups-garous ne peuvent pas gagner.
  village.team.white-werewolf.headline: Le Loup Blanc gagne
  village.team.white-werewolf.result: "Le Loup Blanc est le dernier en vie, donc il gagne : {players}."
  village.team.pied-piper.goal: Le Joueur de Flûte gagne seul s'il est en vie et que tous les autres vivants sont charmés.
  village.team.pied-piper.headline: Le Joueur de Flûte gagne
  village.team.pied-piper.result: "Tous les autres vivants sont charmés, donc le Joueur de Flûte gagne seul : {players}."
  village.team.lovers.goal: Des amoureux de camps différents ne gagnent qu'en restant les deux derniers en vie. Tant qu'ils vivent, les loups-garous ne peuvent pas gagner.
  village.team.lovers.headline: Les amoureux gagnent
  village.team.lovers.result: "Il ne reste que les amoureux, et leurs camps diffèrent, donc ils gagnent ensemble : {players}."
  village.team.lovers.result-shared: "Il ne reste que les amoureux, et leurs camps diffèrent, donc ils gagnent ensemble : {players}. {player}, {role.the}, gagne aussi."
  village.team.nobody.headline: Personne ne gagne
  village.team.nobody.result: Il ne reste personne en vie, donc personne ne gagne.
  rule.lone_wolf: un loup-garou seul peut regarder une carte du centre
  rule.lone_wolf.label: Un loup solitaire peut regarder une carte du centre
  rule.lone_minion: "comment gagne un Sbire sans loup-garou : survives (il survit) ou another_dies (un autre meurt)"
  rule.lone_minion.label: Un Sbire seul gagne
  rule.lone_minion.survives: S'il survit
  rule.lone_minion.another_dies: Si un autre meurt
  rule.any_deck: jouer un paquet qui serait refusé, par exemple avec un seul Franc-Maçon
  rule.any_deck/sister: jouer un paquet qui serait refusé, par exemple avec une seule Sœur
  rule.any_deck.label: Accepter tout paquet
  rule.ripples: avec un extraterrestre dans le paquet, une nuit sur quatre finit par une onde
  rule.ripples.label: Ondes, dans les parties avec extraterrestres
  rule.first_day_divination: les devins sondent un joueur avant le premier jour
  rule.first_day_divination.label: Les Devins sondent un joueur avant le premier jour
  rule.random_white: cette première vision montre au hasard un joueur qui n'est pas un Loup-Garou
  rule.random_white.label: La première vision montre un innocent au hasard
  rule.madman_knows_wolves: le Fou apprend qui sont les Loups-Garous
  rule.madman_knows_wolves.label: Le Fou connaît les loups-garous
  rule.first_night_kill: la première nuit est une nuit complète, avec une attaque
  rule.first_night_kill.label: Les loups-garous attaquent dès la première nuit
  rule.reveal_roles: chaque mort est annoncée avec le rôle du joueur
  rule.reveal_roles.label: Révéler les rôles des morts
  rule.sheriff: le village élit un Capitaine, dont la voix compte double
  rule.sheriff.label: Élire un Capitaine, dont la voix compte double
  rule.vote: quorum, si plus de la moitié désigne quelqu'un ; plurality, dès qu'une personne vote ; ou majority, si plus de la moitié désigne le même joueur
  rule.vote.label: Un vote compte si
  rule.vote.quorum: Plus de la moitié vote
  rule.vote.plurality: Quelqu'un vote
  rule.vote.majority: Plus de la moitié s'accorde
  rule.tie: runoff, pour un second tour ; nobody, pour n'exécuter personne ; ou sheriff, pour que le Capitaine tranche
  rule.tie.label: En cas d'égalité
  rule.tie.runoff: Un second tour
  rule.tie.nobody: Personne n'est exécuté
  rule.tie.sheriff: Le Capitaine tranche
  rule.nominations: on ne peut désigner qu'un joueur accusé par deux autres
  rule.nominations.label: Accusations avant le vote
  rule.guard_twice: le Chevalier peut protéger le même joueur deux nuits de suite
  rule.guard_twice.label: Le Chevalier peut protéger le même joueur deux fois de suite
  rule.self_guard: le Chevalier peut se protéger, mais pas deux nuits de suite
  rule.self_guard.label: Le Chevalier peut se protéger
  rule.seer_sees_role: les devins apprennent aussi le rôle du joueur
  rule.seer_sees_role.label: Les Devins apprennent le rôle exact
  rule.wolves_attack_own: la meute peut attaquer tout joueur en vie, même l'un des siens
  rule.wolves_attack_own.label: Les loups-garous peuvent attaquer les leurs
  rule.witch_sees_victim: la Sorcière apprend qui a été attaqué
  rule.witch_sees_victim.label: La Sorcière apprend qui a été attaqué
  rule.elder_revenge: si l'Ancien est exécuté, empoisonné ou abattu, le village perd ses pouvoirs
  rule.elder_revenge.label: Si le village tue l'Ancien, il perd ses pouvoirs
  rule.cupid_wins: Cupidon, mort ou vif, gagne aussi quand le couple gagne
  rule.cupid_wins.label: Cupidon gagne avec les amoureux
  rule.wolves_win: parity, quand ils sont aussi nombreux que les autres ; ou last, quand il ne reste que leur camp
  rule.wolves_win.label: Les loups-garous gagnent
  rule.wolves_win.parity: À nombre égal
  rule.wolves_win.last: Seul camp en vie
  roles.one-night-waking: One Night, dans l'ordre de réveil
  roles.one-night-sleeping: One Night, sans appel propre
  roles.in-game: "{role}, dans {game}"
  roles.team: Camp
  roles.nicknames: Autres noms
  roles.does: Pouvoir
  roles.in-the-box: Dans la boîte
  roles.copies: "{count} ({box})"
  roles.wakes: Réveil
  roles.wakes-when: "{when}, avec {pause} pour agir"
  roles.first: en premier
  roles.after: après {role.the}
  roles.never: jamais
  roles.with-the-pack: avec {team.the}
  roles.copied-at-once: agit aussitôt, pendant son propre appel
  roles.copied-with: se réveille avec ce rôle
  roles.copied-own-call: a son propre appel, {call}
  guide.hunt: "{team.the.capital} gagne si le vote élimine {creatures.or.a}. Si aucun joueur n'en est un, {team.the} ne gagne que si personne ne meurt."
  guide.survive: "{team.the.capital} gagnent si le vote n'élimine aucun {creature}."
  guide.helper: "{role.the.capital} gagne avec {team.the}."
  guide.lone-helper: "{role.the.capital} gagne avec {team.the}. Si aucun joueur n'est {creature.a}, {role:m=il|f=elle} gagne {aim}."
  guide.die: "{role.the.capital} ne gagne qu'en mourant."
  guide.follow: "{role.the.capital} gagne si {plain.the} meurt, ou en mourant si aucun joueur n'est {plain.the}."
  guide.card: Les cartes peuvent bouger pendant la nuit. Votre camp est celui de la carte qui est devant vous à la fin.
  guide.artifacts: Un artefact posé sur votre carte l'emporte sur elle. La griffe fait de vous un Loup-Garou, le sceau un Villageois et le gourdin un Tanneur. Avec le masque, vous ne pouvez pas parler ; avec le linceul, vous devez tourner le dos ; le néant ne fait rien.
  guide.these-artifacts: "Un artefact peut se trouver sur votre carte : {artifacts.commas}."
  guide.artifact.claw: la griffe fait de vous un Loup-Garou
  guide.artifact.brand: le sceau fait de vous un Villageois
  guide.artifact.cudgel: le gourdin fait de vous un Tanneur
  guide.artifact.void: le néant ne fait rien
  guide.artifact.mask: le masque vous interdit de parler
  guide.artifact.shroud: le linceul vous oblige à tourner le dos
  guide.artifact.bow: l'arc fait de vous un Chasseur
  guide.artifact.cloak: la cape fait de vous un Prince
  guide.artifact.sword: l'épée fait de vous un Garde du Corps
  guide.artifact.mist: la brume fait de vous un Vampire
  guide.artifact.dagger: avec la dague vous ne gagnez que si un coéquipier meurt
  guide.artifact.alien-artifact: l'artefact extraterrestre fait de vous un Extraterrestre
  guide.mark.vampire: La Marque du Vampire fait de vous un vampire, quelle que soit votre carte.
  guide.mark.fear: Avec la Marque de la Peur, vous continuez à dormir à l'appel de votre rôle.
  guide.mark.disease: Qui désigne la Pestiférée, ou le porteur de la Marque de la Peste, perd.
  guide.mark.love: Si un porteur de la Marque de l'Amour meurt, tous meurent.
  guide.mark.traitor: Avec la Marque du Traître, vous ne gagnez que si un coéquipier meurt, sauf si vous n'en avez aucun.
  guide.mark.assassin: L'Assassin veut la mort du porteur de la Marque de l'Assassin.
  guide.epic: Avec au moins trois camps à table, c'est une bataille épique, et le deuxième du vote meurt aussi. Le village doit éliminer deux sortes d'ennemis, et chaque sorte doit survivre et voir mourir un ennemi d'une autre sorte.
  guide.role: "{role} : {summary}"
  guide.vote: Après la discussion, chacun désigne un joueur. Celui qui a le plus de voix meurt, s'il en a au moins deux. En cas d'égalité, tous les ex æquo meurent.
  village.guide.dead: Votre carte indique votre camp. Vous gagnez avec lui, même si vous mourez.
  village.guide.day: Le jour, discutez et cherchez qui soupçonner. Tout le monde peut mentir, et personne ne peut montrer sa carte.
  village.guide.day-shows: Le jour, discutez et cherchez qui soupçonner. Tout le monde peut mentir, mais personne ne peut montrer sa carte, sauf {role.the}.
  village.guide.nominations: Chacun peut ensuite accuser un joueur. On ne peut désigner que ceux qui sont accusés au moins deux fois.
  village.guide.vote: Votez ensuite pour exécuter un joueur, ou abstenez-vous. Plus de la moitié des vivants doit désigner quelqu'un, sinon personne n'est exécuté. En cas d'égalité, il y a un second tour.
  village.guide.vote-quorum: Votez pour exécuter un joueur, ou abstenez-vous. Plus de la moitié doit désigner quelqu'un, sinon personne n'est exécuté.
  village.guide.vote-plurality: Votez pour exécuter un joueur, ou abstenez-vous. Le plus grand nombre de voix l'emporte, quelle que soit l'abstention.
  village.guide.vote-majority: Votez pour exécuter un joueur, ou abstenez-vous. Plus de la moitié doit désigner le même joueur, sinon personne n'est exécuté.
  village.guide.tie-runoff: En cas d'égalité, il y a un second tour.
  village.guide.tie-nobody: En cas d'égalité, personne n'est exécuté.
  village.guide.tie-sheriff: En cas d'égalité, le Capitaine tranche. Sans Capitaine, il y a un second tour.
  village.guide.blame: Mais tant que {role.the} est en vie, une égalité condamne ce joueur.
  village.guide.night: La nuit, tout le monde choisit un joueur, pour que personne ne se fasse remarquer. Votre carte indique l'effet de votre choix.
  village.guide.sheriff: Après la première nuit, vous élisez un Capitaine, dont la voix compte double. Un Capitaine qui meurt nomme le suivant.
  village.guide.sheriff-majority: Après la première nuit, vous élisez un Capitaine, dont la voix ne compte qu'une fois pour la majorité. Un Capitaine qui meurt nomme le suivant.
  village.advice.floor: "{player} a la parole. Les autres écoutent."
  village.advice.nominate: Accusez un joueur, ou abstenez-vous. Tout le monde voit votre choix. Il faut deux accusations pour être soumis au vote.
  village.advice.elect: Qui doit être Capitaine ? Vous pouvez voter pour vous. En cas d'égalité, on tire au sort.
  deck.too-few: "{count} {count:carte|cartes}, c'est trop peu : il faut au moins 3 joueurs et 6 cartes"
  deck.too-many: "{count} cartes font {players} joueurs, et le maximum est de {most} : retirez des cartes"
  deck.pairs: "{role.the.plural} vont par deux : ajoutez une carte {role} ou retirez-en une"
  deck.no-mover: "rien ne peut déplacer la carte de {role.the} : ajoutez {names.the.or}"
  deck.no-creature: "il n'y a aucun {creatures.or} : ajoutez-en un"
  deck.such-as: "{fault}, par exemple {names.the.or}"
  deck.needs: "{role.the} n'a rien à faire sans {creature} : ajoutez-en un, ou retirez {role.the}"
  deck.no-partner: "{role.the} prend tout son sens avec {partner.the}, qui n'est pas dans le paquet"
  deck.never-turns: sans {creatures.or} dans le paquet, rien ne peut transformer {role.the}
  deck.nobody-to-serve: sans {creature} dans le paquet, {role.the} n'a personne à chercher
  deck.no-marks: aucun rôle ici ne donne de marque, donc {role.the} ne trouvera que la Clarté
  deck.reserve-listed: retirez 1 carte (si c'est {role.the} de la réserve, cette carte ne figure pas sous `roles`)
  deck.wrong-extra: "{role.the} ne peut pas être la carte supplémentaire du centre : indiquez {creature.a}"
  deck.extra-listed: retirez 1 carte (si c'est la carte supplémentaire de {role.the}, ôtez ce rôle de {creature} de `roles` et indiquez-le sous `{key}`)
  deck.idle-extra: "{key} ne sert à rien sans {roles.the.or} : ajoutez cette carte, ou retirez {key}"
  deck.stand-ins: "{count} cartes {role}, mais la boîte en contient {in_box} : il vous faudra des cartes de remplacement"
  deck.waivable: "{fault}, ou jouez quand même avec rules: {{{setting}: true}}"
  deck.rule-needs: "{rule} nécessite {needed} : activez cette règle, ou désactivez {rule}"
  deck.size: "Village se joue de {fewest} à {most} joueurs, avec un rôle chacun, et non à {count} : changez les rôles"
  deck.won-at-once: "{team.the} gagneraient d'emblée : mettez moins de {team} que d'autres joueurs"
  deck.would-know: "{role.the} saurait ce qu'{role:m=il|f=elle} est : ajoutez aussi {face:m=un vrai|f=une vraie} {face}"
  deck.too-many-to-call: "on ne peut appeler séparément que {most} cartes {role} : retirez-en"
  deck.size-with-spares: "deux cartes restent pour le Voleur, donc ce paquet est pour {count}, et Village se joue de {fewest} à {most} joueurs : changez les rôles"
  deck.half-or-more: "{team.the} pourraient être la moitié des joueurs : retirez-en un, ou ajoutez d'autres cartes"
  deck.rules-clash: "{rule} est incompatible avec {other} : désactivez l'une de ces règles"
  deck.rule-gives-away: "{rule} trahirait {role.the} : désactivez cette règle, ou retirez ce rôle"
  deck.only-one: "une partie ne peut avoir qu'une carte qui suit les règles de {role.the} : retirez les autres"
  deck.too-few-copies: "il faut au moins {fewest} {role.plural} : ajoutez une carte, ou retirez {role.the}"
  deck.too-many-copies: "une partie peut avoir au plus {most} {most:carte|cartes} {role} : retirez le reste, ou faites de chacune un rôle maison, comme dans `custom_roles: {{{role} bis: {{like: {id}}}}}`"
  phone.deck.too-many-copies: "une partie peut avoir au plus {most} {most:carte|cartes} {role} : retirez le reste"
  deck.called-too-soon: "{role.the} doit apprendre qui est la victime de {other.the} : placez son appel après celui-là"
  deck.endless: "avec {rule} ainsi, deux {role.plural} pourraient se protéger sans fin : gardez une seule carte, ou changez cette règle"
  layout.cards: "{count} cartes"
  layout.roles: "{count} rôles"
  layout.copies: "{role} x{count}"
  layout.list: "{items.commas}"
  layout.parts: "{items.semicolons}"
  layout.tokens: Jetons
  layout.card-tokens: un par carte, à côté des cartes du centre
  layout.shields: "{count} {count:jeton|jetons} bouclier"
  layout.artifacts: les jetons artefact, mélangés face cachée
  layout.these-artifacts: "ces jetons artefact, mélangés face cachée : {artifacts}"
  layout.reserve: Réserve
  layout.in-reserve: "{role.a} hors du paquet, face cachée au milieu de la table, mais à l'écart des cartes du centre"
  layout.marks: Marques
  layout.first-marks: "{mark}, face cachée à côté de la carte de chaque joueur"
  layout.spare-marks: face cachée au milieu, chacune à sa place, connue de tous, {marks}
  layout.own-spares: parmi elles, mettez à part pour {role.the} {marks}
  layout.exchange-marks: pour donner une marque, on l'échange, et l'ancienne prend la place de la nouvelle, face cachée et sans être vue
  layout.mark-count: "{mark} ({count})"
  layout.seats: Places
  layout.seat-numbers: de 1 à {players}, dans le sens horaire, et chacun retient son numéro
  layout.answers: Réponses
  layout.answer-here: gardez l'appareil qui parle allumé et à la portée de tous, car {roles.the} {roles:devra|devront} peut-être y répondre
  layout.deal: Donne
  layout.how-to-deal: mélangez, puis une carte face cachée à chacun des {players} joueurs, et {center} au centre
  layout.one-each: un rôle chacun, sans carte restante
  layout.two-spare: un rôle chacun, et deux cartes restantes, face cachée. Redistribuez si aucun joueur n'a de Loup-Garou
  layout.note: Note
  layout.peeks: "{role.the} ne peut espionner qu'avec --night calls, et compte sinon comme un Villageois"
  layout.caution: Attention
  layout.house-call: seul un meneur de jeu peut appliquer ce que {roles:fait|font} {roles.the} la nuit. Si l'ordinateur circule, ou sur téléphones, cet appel n'a pas lieu
  layout.extra: Carte en plus
  layout.one-more: "{role.a} de plus, hors du paquet, face cachée comme quatrième carte du centre"
  layout.another: "{role.the}, hors du paquet, face cachée comme quatrième carte du centre"
  layout.real-cards: Vraies cartes
  layout.disguise: "{role.the} a une carte {face} ordinaire"
  odds.title: "{game} à {players} : {cards}"
  odds.percent: "{number} %"
  odds.under: moins de 1 %
  odds.over: plus de 99 %
  odds.exact: "{percent}"
  odds.estimate: "{percent} ± {margin}"
  odds.deal: La donne, calcul exact
  odds.no-creature: aucun {creatures.or} n'est distribué
  odds.lone: un seul est distribué
  odds.nights: Les joueurs, sur {games} nuits d'actions permises tirées au hasard
  odds.changed: changent de camp
  odds.learned: apprennent quelque chose
  odds.night: La nuit dure environ {time}.
  odds.no-win-rate: "Il n'y a pas de taux de victoire : il dépend de la discussion, qui ne se simule pas."
  odds.random: Victoires si chaque choix est tiré au sort
  odds.informed: Victoires si les joueurs agissent selon ce qu'ils savent et entendent
  odds.a-model: Ce sont les estimations d'un modèle, sur {games} parties chacune. Les marges ne couvrent que le hasard, pas la façon de jouer de votre table.
  odds.house-powers: Le modèle ne connaît pas vos propres règles pour {roles.the}.
  odds.own: Victoires dans vos parties enregistrées avec ces cartes ({count})
  odds.own-wins: "{team} : {count}"
  odds.no-own: Vous n'avez pas encore de partie enregistrée avec ces cartes.
  odds.lopsided: "ce paquet est déséquilibré : un modèle donne grosso modo {shares}. {advice}"
  odds.one-card: "{role.a}"
  odds.cards: "{count} {role.plural}"
  odds.swaps: Remplacez {out} par {new} pour l'équilibrer
  odds.no-swap: "Aucun échange utile n'a été trouvé : essayez d'autres règles, ou demandez une suggestion de paquet"
  odds.too-few: "ce paquet est déséquilibré : dans {percent} des parties, aucun {creature} n'est distribué. Remplacez {out.a} par un autre {creature}"
  odds.too-many: "ce paquet est déséquilibré : dans {percent} des parties, la plupart des joueurs reçoivent une carte de {team.the}. Remplacez {out.a} par une carte du village"
  suggest.creature: "{creatures.or.a} est distribué dans {percent} des parties"
  suggest.changed: environ {percent} des joueurs changent de camp
  suggest.busy: aucun rôle n'est inutile
  suggest.night: la nuit dure environ {time}
  suggest.wins: "{percent} à {team.the}"
  suggest.wins-nobody: "{percent} sans vainqueur"
  suggest.even: "c'est presque équilibré : un modèle de jeu sensé donne environ {shares}"
  suggest.uneven: "c'est le plus équilibré qui ait été trouvé : un modèle de jeu sensé donne environ {shares}"
  suggest.players: "{game} se joue de {fewest} à {most} joueurs, et non à {count} : changez le nombre de joueurs"
  suggest.too-many-kept: "{count} cartes sont à garder, et il n'en faut que {cards} pour {players} joueurs : gardez-en moins"
  suggest.too-few-cards: "il faut {cards} cartes pour {players} joueurs, et ces boîtes en ont {count} : ajoutez une boîte"
  suggest.no-creature: "ces boîtes ont trop peu d'ennemis : ajoutez-en une qui en a plus, comme base"
  suggest.none: aucun paquet jouable n'a été trouvé avec les cartes gardées, car {why}
  suggest.too-many-players: "ces boîtes suffisent pour {most} joueurs : pour {players}, ajoutez {boxes.or}"
  suggest.but: "{merits} ; mais {flaw}"
  suggest.no-fit: "le compte des cartes ne tombe pas juste : gardez-en moins"
  heading.call: "{role}"
  heading.mimic-call: "{mimic}-{role}"
  heading.numbered-call: "{role} {number}"
  heading.opening: Introduction
  heading.lesson: Les nouveautés
  heading.nightfall: La nuit tombe
  dusk.heading.nightfall: Crépuscule
  heading.nudge: Cartes à bouger
  heading.marks: Marques
  heading.lovers: Amoureux
  heading.growl: L'ours
  heading.charmed: Joueurs charmés
  heading.villain: Super-vilains
  heading.groob-and-zerb: Groob et Zerb
  heading.ripple: Onde
  heading.answer: La réponse
  heading.dawn: Aube
  heading.discussion: Discussion
  heading.vote: Vote
  heading.election: Élection
  heading.nominations: Accusations
  heading.interjection: Une carte est montrée
  heading.outcome: Résultat
  heading.why: Pourquoi
  heading.the-night: La nuit
  heading.the-cards: Les cartes
  heading.the-story: Le récit
  heading.so-far: Jusqu'ici
  heading.conflicts: "Tout cela ne peut pas être vrai :"
  history.game: "{game} : {count} {count:partie|parties}"
  history.unfinished: inachevée
  history.unnamed: Les places sans nom ne sont pas classées. Donnez les noms des joueurs pour tenir le score.
  history.folder: Les comptes rendus sont dans {folder}
  history.unreadable: "les parties de {folder} sont omises : {why}. Vérifiez les droits du dossier"
  history.none: Pas encore de partie. `narrator play` et `narrator judge` enregistrent chaque partie dont les gagnants sont connus.
  history.none-tonight: Pas de partie ce soir. `narrator play` et `narrator judge` enregistrent chaque partie dont les gagnants sont connus.
  history.damaged: "une partie endommagée est ignorée : {why}"
  history.more-damaged: et {count} {count:autre partie endommagée|autres parties endommagées}
  column.played: Date
  column.name: Nom
  column.winners: Gagnants
  column.team: Camp
  column.wins: Victoires
  column.games: Parties
  column.player: Joueur
  column.counts-as: Rôle final
  column.result: Résultat
  column.votes: Voix
  column.place: Place
  column.dealt: Au départ
  column.at-dawn: À l'aube
  column.role: Rôle
  column.fate: Sort
  ask.ready: C'est bon
  ask.vote: "Qui a été désigné par {player} ?"
  ask.card: "{player} a retourné quelle carte ?"
  ask.became: Quel rôle a pris {role.the} ? ({plain}, si rien n'a été copié)
  ask.ended-as: Quel est le rôle final de {role.the} ?
  ask.who-has-one: Qui a un artefact ?
  ask.who-else-has-one: Qui d'autre a un artefact ?
  ask.which-artifact: Quel artefact est sur la carte de {player} ?
  ask.was: "{player} a reçu quelle carte ?"
  ask.copy: "{player} a copié quelle carte ?"
  ask.copied-face: "{player} y a vu quel rôle ?"
  ask.peek: "{player} a regardé quelle carte, en loup solitaire ?"
  ask.look: "{player} a regardé quelle carte ?"
  ask.swap: "{player} a échangé quelle carte ?"
  ask.swap-with: "{player} a échangé {card} avec quelle carte ?"
  ask.shield: "{player} a posé le bouclier sur la carte de qui ?"
  ask.reveal: "{player} a retourné la carte de qui ?"
  ask.artifact: "{player} a posé un artefact sur la carte de qui ?"
  ask.shift: "{player} a décalé les cartes dans quel sens ?"
  ask.tap: "{player} a touché qui ?"
  ask.another: Et quelle autre carte ?
  ask.another-player: Et qui d'autre ?
  ask.bite: Qui les vampires ont-ils mordu ?
  ask.mark: "{player} a donné {mark} à qui ?"
  ask.read: "{player} a regardé la marque de qui ?"
  ask.pick: "{player} a échangé sa marque avec qui ?"
  ask.trade: "{player} a échangé la marque de qui ?"
  ask.convert: Qui les extraterrestres ont-ils converti ?
  ask.meddle: Pendant l'onde, {player} a échangé la carte de qui ?
  ask.via: Qui a regardé la carte de {role.the}, et l'a copiée en premier ?
  ask.which-mark: "{player} a retourné quelle marque ?"
  ask.who-has-mark: Qui a {mark} ?
  ask.who-else-has-mark: Qui d'autre a {mark} ?
  ask.who-convert: Qui les extraterrestres ont-ils converti ?
  ask.who-else-convert: Qui d'autre les extraterrestres ont-ils converti ?
  ask.who-snatch: Qui a maintenant une carte échangée par le Profanateur ?
  ask.who-else-snatch: Qui d'autre a une carte échangée par un Profanateur ?
  ask.either: "{ways.or.capital} ?"
  ask.own-convert: est-ce que les extraterrestres ont converti {player}
  ask.own-snatch: est-ce que {player} a une carte échangée par le Profanateur
  ask.reply-join: Voulez-vous rejoindre {team.the} ?
  ask.reply-parity: Le numéro de votre place est-il pair ou impair ?
  ask.reply-report: La carte que vous avez vue était-elle celle d'un ennemi ?
  ask.reply-team: De quel camp est la dernière carte que vous avez vue ?
  ask.replied: Qu'a répondu {role.the} ?
  ask.replied-by-copy: Qu'a répondu {mimic.the} dans le rôle de {role.the} ?
  ask.drawn.oracle: Qu'a-t-on dit à l'Oracle ?
  ask.drawn.alien: Qu'a-t-on dit aux extraterrestres ?
  ask.drawn.psychic: Que pouvait regarder le Mentaliste ?
  ask.drawn.rascal: Que pouvait échanger le Garnement ?
  ask.drawn.exposer: Combien de cartes le Dénonciateur pouvait-il retourner ?
  ask.drawn.empath: Qui a levé le pouce pour l'Empathe ?
  ask.drawn.blob: Quels voisins faisaient partie du Blob ?
  ask.drawn.mortician: Quelles cartes le Croque-Mort pouvait-il regarder ?
  ask.drawn.ripple: Y a-t-il eu une onde ?
  ask.drawn-seat: Qui a-t-elle nommé ?
  drawn.join: "Question : rejoindre {team.the}"
  drawn.reach: "{left} à gauche et {right} à droite"
  drawn.oracle.look: Regarder une carte du centre
  drawn.oracle.swap: Échanger avec une carte du centre
  drawn.oracle.parity: "Question : pair ou impair"
  drawn.oracle.neighbor: Regarder la carte d'un voisin
  drawn.oracle.two-center: Regarder deux cartes du centre
  drawn.oracle.report: Regarder au centre, puis répondre
  drawn.alien.stare: Seulement observer
  drawn.alien.look-player: Regarder la carte d'un joueur
  drawn.alien.look-center: Regarder une carte du centre
  drawn.alien.pass-clockwise: Passer les cartes à gauche
  drawn.alien.pass-counterclockwise: Passer les cartes à droite
  drawn.alien.convert: Convertir un joueur
  drawn.alien.look-neighbor: Regarder la carte d'un voisin
  drawn.alien.look-odd: Regarder la carte d'une place impaire
  drawn.alien.look-even: Regarder la carte d'une place paire
  drawn.alien.tap: Toucher un voisin
  drawn.psychic.neighbor: La carte d'un voisin
  drawn.psychic.odd: La carte d'une place impaire
  drawn.psychic.even: La carte d'une place paire
  drawn.psychic.center: Une carte du centre
  drawn.psychic.two-center: Deux cartes du centre
  drawn.psychic.player: La carte d'un autre joueur
  drawn.psychic.neighbors: Les cartes des deux voisins
  drawn.psychic.one-of-each: Celle d'un joueur et une du centre
  drawn.rascal.others: Les cartes de deux autres joueurs
  drawn.rascal.neighbors: Les cartes des voisins
  drawn.rascal.rob: Sa carte et celle d'un autre joueur
  drawn.rascal.give: Une carte du centre et celle d'un joueur
  drawn.rascal.odd: Les cartes de deux places impaires
  drawn.rascal.even: Les cartes de deux places paires
  drawn.rascal.center: Sa carte et une carte du centre
  drawn.rascal.steal: Sa carte et une autre, puis regarder
  drawn.rascal.shift: Toutes les autres, d'une place
  drawn.exposer.1: Une
  drawn.exposer.2: Deux
  drawn.exposer.3: Trois
  drawn.exposer.up-to-2: Une ou deux
  drawn.exposer.look-first: Une, après en avoir regardé une
  drawn.empath.looked: Ceux qui avaient regardé une carte
  drawn.empath.moved: Ceux qui avaient déplacé une carte
  drawn.empath.slept: Ceux qui avaient dormi
  drawn.empath.active: Ceux qui avaient regardé ou déplacé une carte
  drawn.empath.center: Ceux qui avaient touché une carte du centre
  drawn.mortician.none: Aucune
  drawn.mortician.one: Celle d'un voisin
  drawn.mortician.both: Celles des deux voisins
  drawn.mortician.own: La sienne
  drawn.mortician.center: Une carte du centre
  drawn.ripple.hurry: Une minute pour discuter
  drawn.ripple.silent: Un joueur ne peut pas parler
  drawn.ripple.turn-away: Un joueur tourne le dos
  drawn.ripple.own-card: Un joueur regarde sa propre carte
  drawn.ripple.both-hands: Un joueur vote double
  drawn.ripple.meddle: Un joueur échange deux cartes
  drawn.ripple.whisper: Un joueur doit chuchoter
  drawn.ripple.yes-or-no: Un joueur ne dit que oui ou non
  drawn.ripple.center-card: Un joueur regarde une carte du centre
  drawn.ripple.neighbors: Un joueur échange les cartes de ses voisins
  answer.yes: Oui
  answer.no: Non
  answer.odd: Impair
  answer.even: Pair
  answer.enemy: Un ennemi
  answer.harmless: Inoffensive
  answer.village: Village
  villains.answer.village: Ville
  answer.werewolves: Loups-garous
  answer.vampires: Vampires
  answer.aliens: Extraterrestres
  answer.villains: Super-vilains
  answer.tanner: Tanneur
  answer.blob: Blob
  answer.family-man: Père de Famille
  answer.mortician: Croque-Mort
  choice.another-mark: Aucune de celles-ci
  ask.saw: "{player} a vu quel rôle sur {card} ?"
  choice.none: Rien
  choice.nobody: Personne
  choice.neither: Ni l'un ni l'autre
  choice.no-more: C'est tout
  choice.not-saying: Ne pas le dire
  card.center: la carte {number} du centre
  card.reserve: la carte de la réserve
  card.of: la carte de {player}
  card.my-own: ma propre carte
  card.their-own: sa propre carte
  card.their-own-bare: la sienne
  card.unknown: une carte inconnue
  direction.clockwise: sens horaire
  direction.clockwise/way: dans le sens horaire
  direction.counterclockwise: sens antihoraire
  direction.counterclockwise/way: dans le sens antihoraire
  verdict.changed-card: "{role} (carte {face})"
  verdict.moved-card: "{face}, de {place}"
  verdict.unknown: "?"
  verdict.wins: gagne
  verdict.loses: perd
  verdict.and-dead: "{result}, meurt"
  verdict.votes: "{count} ({voters.commas})"
  verdict.the-dead: "Morts : {players}"
  verdict.the-winners: "Gagnants : {players}"
  reason.counts-as: "{player} a la carte de {face.the}, qui compte comme {role.a}."
  reason.artifact: "{player} a {artifact.the}, et compte donc comme {role.a}."
  reason.marked: "{player} a {mark}, et devient donc {creature.a}."
  reason.recruited: "{player} a subi la conversion ou a une carte échangée par le Profanateur, et devient donc {creature.a}."
  reason.answered: "{player} est {role.the}, que sa réponse place dans le camp de {team.the}."
  reason.copied-too-late: "{player} a copié {role.the} après son appel, et se trouve donc dans le camp de {team.the}."
  reason.nobody-to-serve: Aucun joueur n'est {creature.a}, donc {player}, {role.the}, est dans le camp de {team.the}.
  reason.nobody-to-win-with: Aucun joueur n'est {creature.a}, donc {player}, {role.the}, n'a personne avec qui gagner, et perd.
  reason.nobody-to-kill: Personne n'a la Marque de l'Assassin, donc {player}, {role.the}, est dans le camp de {team.the}.
  reason.rivals: "{players} s'affrontent, et ne partagent pas la victoire de {team.the}."
  reason.peacemaker: Les deux rivaux étant à table, {player}, {role.the}, n'est pas dans le camp de {team.the}, et ne gagne que si {players} survivent.
  reason.turned: "{player}, {role.the}, devient {plain.a} en recevant la voix de {biter}, {creature.a}."
  reason.protects: "{player}, {role.the}, protège {ward}"
  reason.immune: "{player} est {role.the}"
  reason.guarded: "{player} est {role.the} et reçoit la voix de {guard}, {creature.a}"
  reason.counts-twice: "{player} vote des deux mains, donc {target} reçoit deux voix de sa part."
  reason.epic: C'est une bataille épique, entre {teams.the}.
  reason.most-votes: Le vote tombe sur {players}, avec {count} voix.
  reason.second-place: "Dans une bataille épique, le vote frappe aussi le deuxième : {players}, avec {count} voix."
  reason.deflected: "{player}, {role.the}, survit, et le ricochet tue {target}."
  reason.deflection-fails: "{player}, {role.the}, survit. Le ricochet touche {target}, mais {why}."
  reason.died-of-love: "{player} a la Marque de l'Amour, donc qui la porte aussi meurt à son tour : {players}. Rien ne protège un amoureux."
  reason.dropped: "{why}, donc {player} ne peut pas mourir : {count} voix {count:annulée|annulées}."
  reason.nobody-dies: Personne n'a au moins deux voix, donc personne ne meurt.
  reason.voted-out: "{players} meurt avec {count} voix."
  reason.tied: "{players} sont à égalité avec {count} voix, et meurent."
  reason.shot: "{player}, {role.the}, tire sur {target}, qui meurt aussi."
  reason.shot-fails: "{player}, {role.the}, tire sur {target}, mais {why}."
  reason.died-to-win: "{role.the.capital} gagne en mourant : {players}."
  reason.follower-wins: "{role.the.capital} gagne aussi : {players}."
  reason.follower-died: "Aucun joueur n'est {role.the}, donc son apprenti gagne en mourant : {players}."
  reason.caught: "{creature.the.capital} {players} {players:meurt|meurent}, donc {team.the} gagne."
  reason.caught-by-nobody: "{creature.the.capital} {players} {players:meurt|meurent}, donc {prey.the} perdent, et aucun joueur n'est dans le camp de {team.the}."
  reason.none-caught: Aucun {creatures.or} n'est mort, donc {team.the} perd.
  reason.spoiled: "{role.the.capital} est {role:m=mort|f=morte}, donc {team.the} perdent aussi."
  reason.survived: Aucun {creature} n'est mort, donc le camp de {team.the} gagne.
  reason.fell: "{creature.the.capital} {players} {players:meurt|meurent}, donc {prey.the} perdent."
  reason.hunt-spoiled: "{role.the.capital} est {role:m=mort|f=morte}, donc {team.the} perd."
  reason.hunt-lost-hostage: La capture de {players} fait perdre {team.the}.
  reason.captured: "{team.the.capital} désignent tous {player}, {role.the}, donc ils gagnent."
  reason.captured-by-rivals: "{team.the.capital} désignent tous {player}, {role.the}, mais comme ils sont rivaux, ils n'y gagnent rien."
  reason.epic-caught: Des ennemis de deux sortes sont morts, donc {team.the} gagne.
  reason.epic-not-caught: Dans une bataille épique, des ennemis de deux sortes doivent mourir, donc {team.the} perd.
  reason.epic-survived: Aucun {creature} n'est mort, et un ennemi d'une autre sorte est mort, donc le camp de {team.the} gagne.
  reason.epic-no-kill: Dans une bataille épique, un ennemi d'une autre sorte doit mourir, donc {team.the} perdent.
  reason.believer: "{player} a rejoint le camp de {team.the}, et gagne avec lui."
  reason.believer-lost: "{player} a rejoint le camp de {team.the}, et perd, car personne d'autre n'y a gagné."
  reason.alive-lost: "{player}, {role.the}, devait survivre, et perd."
  reason.rival-won: "{player}, {role.the}, survit à {players}, et gagne."
  reason.rival-lost: "{player}, {role.the}, avait besoin de la mort de {players.or}, et perd."
  reason.peace-won: "{players} survivent, donc {player}, {role.the}, gagne."
  reason.peace-lost: "{players} {players:meurt|meurent}, donc {player}, {role.the}, perd."
  reason.captive-won: "{players} survivent, donc {player}, {role.the}, gagne. Sa capture n'y change rien."
  reason.master-won: "{player}, {role.the}, voulait la mort de {players}, et gagne."
  reason.master-lost: "{player}, {role.the}, avait besoin de la mort de {players.or}, et perd."
  reason.doom-won: "{players} {players:meurt|meurent} avec la Marque de l'Assassin, donc {player}, {role.the}, gagne."
  reason.doom-lost: "{players} {players:survit|survivent} avec la Marque de l'Assassin, donc {player}, {role.the}, perd."
  reason.mourn-won: "{player}, {role.the}, gagne, car {players} {players:meurt|meurent} à ses côtés."
  reason.mourn-lost: "{player}, {role.the}, avait besoin de la mort de {players.or}, et perd."
  reason.shelter-won: "{player}, {role.the}, avait besoin que {players} {players:survive|survivent}, et gagne."
  reason.shelter-lost: "{player}, {role.the}, avait besoin que {players} {players:survive|survivent}, et perd."
  reason.bloodless-won: Personne n'est mort, donc {player}, {role.the}, gagne.
  reason.treason-won: "{player} trahit son camp, et gagne, car {players}, du même camp, {players:meurt|meurent}."
  reason.treason-lost: "{player} trahit son camp, mais aucun coéquipier n'est mort, donc {player} perd malgré tout."
  reason.treason-idle: "{player} trahit son camp, mais n'a aucun coéquipier, donc cela ne change rien."
  reason.infected: "{player} désigne {target}, qui a la peste, donc {player} perd malgré tout."
  reason.innocent-died: Aucun joueur n'est {creatures.or.a} et pourtant quelqu'un est mort, donc {team.the} perd.
  reason.at-peace: Aucun joueur n'est {creatures.or.a} et personne n'est mort, donc {team.the} gagne.
  reason.helpers-spoiled: "{role.the.capital} est {role:m=mort|f=morte}, donc pas de victoire non plus pour {players}."
  reason.helper-wins: Sans {creature} à servir, {player}, {role.the}, gagne {aim}.
  reason.helper-loses: Sans {creature} à servir, {player}, {role.the}, ne pouvait gagner que {aim}, et perd.
  reason.helper-caught: Bien des tables donnent cette partie à {team.the}, qui n'a tué que {role.the}. Pas nous.
  reason.other-rule: Votre table peut changer cela. Le réglage « {setting} » est sur « {rule} ». Avec « {other} », {changes}.
  reason.would-win: "{player} gagnerait"
  reason.would-lose: "{player} perdrait"
  reason.nobody-wins: Personne ne gagne.
  reason.declared: La table a dit qui a gagné, sans l'arbitre.
  reason.ruling: "Les usages varient sur ce point, et voici notre règle : {ruling}."
  aim.survives: en restant en vie
  aim.another_dies: par la mort d'un autre joueur
  ruling.copier-acts: un Imitateur qui voit le Sosie agit comme lui
  ruling.copied-a-copier: qui copie une carte qui a elle-même copié devient ce qu'elle est devenue, et n'agit jamais
  ruling.never-copied: une carte Sosie ou Imitateur qui n'a rien copié compte comme un Villageois
  ruling.change-travels: ce qu'est devenu l'Enquêteur Paranormal suit sa carte
  ruling.not-alone: avec le Loup Rêveur, un loup-garou n'est pas seul
  ruling.turning-chains: un Maudit transformé peut en transformer un autre
  ruling.shot-fails: le Chasseur ne peut pas tuer un joueur qui ne peut pas mourir
  ruling.shots-chain: un Chasseur abattu tire à son tour
  ruling.follower-spoils: sans Tanneur, la mort de l'Apprenti Tanneur a l'effet de celle d'un Tanneur
  ruling.helpers-spoiled: la mort d'un Tanneur fait aussi perdre un Sbire ou un Valet sans loup-garou
  ruling.copier-was-called: qui copie au centre un rôle copieur dont l'appel est passé est un Villageois
  ruling.copiers-in-order: dans un appel commun, l'Imitateur agit avant Monsieur Miroir
  ruling.fear: la Marque de la Peur empêche toute action ultérieure, même obligatoire
  ruling.same-draw: un Sosie suit la consigne tirée pour le rôle qu'il a copié
  ruling.same-targets: un Sosie qui a copié le Comte choisit parmi les mêmes joueurs que lui
  ruling.any-creature-alarms: toute carte d'ennemi a l'effet d'un loup-garou sur l'Enquêteur Paranormal et le Révélateur
  ruling.counts-as-its-pack: la carte du Synthétique compte comme un extraterrestre pour l'Enquêteur Paranormal et le Révélateur
  ruling.artifact-stays: un artefact reste à son joueur quand une onde déplace la carte
  ruling.shares-the-answer: un Sosie qui a copié l'Oracle est dans le camp de l'Oracle
  ruling.recruit-keeps-power: un joueur converti, ou victime du Profanateur, garde son pouvoir pendant le vote
  ruling.turning-order: la voix d'un vampire transforme aussi le Maudit, mais seulement si aucun loup-garou ne le désigne
  ruling.helpers-fall-back: l'Oracle est dans le camp du village quand il n'y a aucun ennemi à servir
  ruling.believer: Nostradamus gagne avec le Blob, le Père de Famille ou le Croque-Mort s'il survit et qu'un joueur de ce rôle gagne
  ruling.epic-needs-two: si personne n'a plus d'une voix, personne ne meurt, même dans une bataille épique
  ruling.second-place-deflects: le vote rebondit sur le Rhino Ricochet même s'il arrive deuxième
  ruling.deflection-fails: un ricochet ne peut pas tuer un joueur qui ne peut pas mourir
  ruling.deflects-once: il n'y a pas de second ricochet
  ruling.any-spoiler: la mort d'un Tanneur ou d'un Savant Fou fait perdre toutes les sortes d'ennemis, et leurs alliés
  ruling.capture-beats-death: une capture fait gagner les extraterrestres même si l'un d'eux est mort, mais pas Groob et Zerb s'ils sont rivaux
  ruling.capture-spoiled: une capture ne fait pas gagner si un Tanneur, un Savant Fou ou le Synthétique est mort
  ruling.apprentice-takes-over: sans Assassin à la fin, l'Apprentie Assassin est jugée comme un Assassin
  ruling.treason: un traître ne gagne que par la mort d'un autre joueur de son propre camp
  note.untold: "{players} {players:n'a pas raconté sa|n'ont pas raconté leur} nuit, donc seul ce qui est certain figure ici."
  note.false-account: Le témoignage de {players} ne concorde pas avec le reste, donc la nuit est racontée sans lui. Le verdict est maintenu.
  note.false-accounts: Les témoignages de {players} ne peuvent pas tous être vrais, donc la nuit est racontée sans eux. Le verdict est maintenu.
  note.gave-up: Il y a trop de nuits possibles pour toutes les essayer, donc un fait ou une contradiction a pu nous échapper. Chaque témoignage de plus est utile.
  note.gave-up-without-deck: Il y a trop de nuits possibles pour toutes les essayer, donc un fait ou une contradiction a pu nous échapper. Indiquez les cartes en jeu sous `deck`.
  note.left-out: Il y a trop de nuits possibles pour toutes les essayer. Celle-ci ne tient que si {roles.the} {roles:n'était|n'étaient} pas en jeu. Indiquez les cartes en jeu sous `deck`.
  note.taken-as-unchanged: La carte {role} de {player} est supposée inchangée, car rien ne dit le contraire. Si elle a changé, écrivez `{id} as ROLE` sous `revealed`.
  note.no-marks: Aucune marque n'est indiquée, donc celles que le compte rendu ne montre pas sont supposées être la Clarté. Indiquez les autres sous `{key}`.
  note.no-recruits: On suppose que personne d'autre n'est converti ni n'a de carte échangée par le Profanateur. S'il y en a, indiquez-les sous `{key}`.
  note.not-asked: On suppose qu'on n'a pas proposé à {player}, {role.the}, de changer de camp. Sinon, ajoutez `{key}` sous `drawn` et `answers`.
  note.doubt: Cette partie a été acceptée telle quelle, et pourtant {why}.
  note.conflict: "Les témoignages ne peuvent pas tous être vrais : {why}."
  story.actor: "{player}, {role.the},"
  story.actor-now: "{player}, désormais {role.the},"
  story.pack: "{creature.the.capital} {players} se voient."
  story.pack-of-one: "{players} est le seul {creature} à se réveiller."
  story.dreamers: "{players}, en plein rêve, {players:lève|lèvent} le pouce pour la meute."
  story.thumbs: "{actor} regarde qui lève le pouce : {players}."
  story.meet: "{actor} regarde qui d'autre a les yeux ouverts : {players}."
  story.idle: "{actor} se réveille et ne touche à rien."
  story.copy: "{actor} regarde {cards}, voit {faces}, et prend le rôle que vaut cette carte."
  story.copy-unseen: "{actor} regarde {cards}, voit une carte inconnue, et prend ce rôle."
  story.copy-became: "{actor} regarde {cards}, voit {faces}, et devient {became.the}."
  story.copy-copier: "{actor} regarde {cards}, voit {faces}, et jouera ce rôle."
  story.look: "{actor} regarde {cards}, et voit {faces}."
  story.look-unseen: "{actor} regarde {cards}."
  story.look-became: "{actor} regarde {cards}, voit {faces}, et devient donc {became.a}."
  story.swap: "{actor} échange {cards}."
  story.rob: "{actor} vole la carte de {players} et a maintenant {faces}."
  story.rob-unseen: "{actor} vole la carte de {players}."
  story.shift: "{actor} décale les cartes des autres joueurs d'une place {direction.way}."
  story.shield: "{actor} pose un bouclier sur {cards}."
  story.reveal: "{actor} retourne {cards} : c'est {faces}."
  story.reveal-unseen: "{actor} retourne {cards}."
  story.reveal-back: "{actor} retourne {cards}, voit {faces}, et la remet face cachée."
  story.reveal-again: "{actor} choisit {cards}, et la trouve déjà face visible."
  story.artifact: "{actor} pose {artifact.the} sur {cards}."
  story.tap: "{actor} touche {players}."
  story.copy-again: "{actor} regarde {cards}, voit {faces}, et copiera de nouveau à l'appel de ce rôle."
  story.themselves: sa propre personne
  story.afraid: "{actor} a la Marque de la Peur, et continue à dormir."
  story.bite: Les vampires donnent {mark} à {players}.
  story.mark: "{actor} donne {mark} à {targets}."
  story.take: "{actor} prend {mark}."
  story.signs: "{actor} regarde qui tend le doigt : {players}."
  story.gathering: "{players} {players:se réveille sans voir personne|se voient}, avec {mark}."
  story.read: "{actor} regarde la marque de {players}, et voit {mark}."
  story.pick: "{actor} échange sa marque avec celle de {players}, et a maintenant {mark}."
  story.trade: "{actor} échange les marques entre {targets}."
  story.tapped: "{actor} tend le poing pour savoir qui le touche : {players}."
  story.pass: "{players} font passer leurs cartes {direction.way}."
  story.convert: Les extraterrestres convertissent {players}.
  story.snatch: "{actor} s'empare de la carte de {players} et a maintenant {faces}."
  story.snatch-unseen: "{actor} s'empare de la carte de {players}."
  story.expose: "{actor} retourne {cards}, et révèle {faces}."
  story.expose-unseen: "{actor} retourne {cards}."
  story.nobody-woke: Personne ne s'est réveillé.
  claim: "{player} dit « {deeds} »"
  claim.sight: "{player} dit « {deed} et j'ai vu {face.the} »"
  claim.was: j'étais {role.the}
  claim.saw: j'ai vu {faces}
  claim.copy: j'ai copié {cards}
  claim.peek: j'ai regardé {cards} en loup solitaire
  claim.look: j'ai regardé {cards}
  claim.swap: j'ai échangé {cards}
  claim.swap-with: j'ai échangé ma carte avec {card}
  claim.rob: j'ai volé la carte de {player}
  claim.shield: j'ai posé un bouclier sur {cards}
  claim.reveal: j'ai retourné {cards}
  claim.artifact: j'ai posé un artefact sur {cards}
  claim.shift: j'ai décalé les cartes {direction.way}
  claim.tap: j'ai touché {players}
  claim.bite: j'ai mordu {players}
  claim.mark: j'ai marqué {players}
  claim.read: j'ai regardé la marque de {players}
  claim.trade: j'ai échangé les marques de {players}
  claim.trade-with: j'ai échangé ma marque avec celle de {player}
  claim.convert: j'ai converti {players}
  claim.meddle: j'ai échangé {cards} pendant l'onde
  objection.cannot: "{role.the} ne peut pas faire cela. La règle : {rule}"
  objection.nobody-can: aucun rôle ne peut faire cela
  objection.no-card-can: aucune des cartes qui restent dans le paquet ne peut faire cela
  objection.dealt: "{player} a reçu {role.the}"
  objection.no-extra-card: il n'y a de quatrième carte au centre qu'avec {roles.the.or}
  objection.shielded: "{card} est sous un bouclier, et personne ne peut y toucher"
  objection.ally: "{role.the} doit choisir un joueur qui n'est pas connu comme {creature}, et {player} l'est"
  objection.victim: "{role.the} doit choisir quelqu'un que {team.the} ne viennent pas de choisir, et ils ont choisi {player}"
  objection.must-agree: le choix se fait ensemble, et {claim}
  objection.afraid: "{player} avait la Marque de la Peur, et ne pouvait pas agir"
  objection.no-thumb: "{role.the} ne peut regarder que là où un pouce est levé, et {player} n'a pas levé le sien"
  objection.looking-ended: "{card} était {face.the}, ce qui oblige {role.the} à s'arrêter"
  objection.has-artifact: "{card} a déjà un artefact"
  objection.artifact-taken: "{artifact.the} n'existe qu'en un exemplaire, déjà posé sur une autre carte"
  objection.copied-a-copier: qui copie une carte qui a elle-même copié n'agit pas
  objection.copied-twice: un copieur ne copie deux fois que s'il en voit un autre, appelé plus tard, et il s'agit ici de {role.the}
  objection.rule-off: "la règle du loup solitaire est désactivée. Si vous l'avez jouée, ajoutez rules: {{{setting}: true}}"
  objection.not-alone: "{creature.a} ne peut regarder que s'il se réveille seul, et la meute compte {players}"
  objection.saw-count: cela montre {shown} {shown:carte|cartes}, et `saw` en indique {listed}
  conflict.but: "{claim}, mais {why}"
  conflict.but-then: "{claims}, mais alors {clash}"
  conflict.unmoved: personne ne dit avoir déplacé la carte de {player}, mais alors {clash}
  conflict.would-hold: "{player} aurait {expected.or}, or {player} a {held.the}"
  conflict.an-able-card: une carte capable de cela
  conflict.must: "{player} agit comme {role.the}, mais aucun `{verb}` n'est indiqué pour {player}. La règle : {rule}"
  conflict.must-together: "{player} agit comme {role.the}, mais aucun `{verb}` n'est indiqué pour {player} ni pour ceux du même appel. La règle : {rule}"
  conflict.mark: "{player} aurait {said}, mais la nuit lui laisse {truth}"
  conflict.mark-not-shown: "la nuit laisse {truth} à {player}, mais ce n'est pas indiqué"
  conflict.too-many-marks: "{players} {players:a|ont} {mark}, mais ces cartes peuvent en donner {count} au plus"
  conflict.recruited: d'après la nuit, {player} a subi la conversion ou a une carte échangée par le Profanateur, mais ne figure pas dans cette liste
  conflict.not-recruited: "{player} figure parmi les convertis ou les victimes du Profanateur, mais la nuit dit le contraire"
  conflict.no-recruits: avec ces cartes et ces tirages, ni la conversion ni le Profanateur n'ont pu toucher {players}
  conflict.it-was: "{saying}, mais c'était alors {role.the}"
  conflict.it-was-if: "{saying}, mais c'était alors {role.the}, s'il faut croire ceci : {claims}"
  conflict.word-against-word: "{saying}, mais {claims}"
  conflict.not-in-the-center: "{saying}, mais {role.the} n'était pas au centre"
  conflict.not-there: "{saying}, mais {role.the} n'y était pas"
  conflict.none-left: "{saying}, mais il ne reste aucune carte de ce rôle dans le paquet"
  conflict.since: "{conflict}, puisque {grounds}"
  conflict.holds: "{player} a {role.the}"
  conflict.became: la carte {face} de {player} compterait comme {said.the}, mais {cause}, ce qui en fait {truth.the}
  conflict.unused: personne ne dit l'avoir utilisée
  conflict.cannot-become: la carte {face} de {player} n'a pas pu devenir {role.the} avec ce paquet
  conflict.never-there: la carte {face} de {player} n'a pas pu devenir {role.the}, car, d'après les cartes retournées, aucune carte de ce rôle n'était là où elle pouvait regarder
  conflict.artifact: "{player} a {artifact.the}, mais personne ne dit avoir posé cet artefact"
  conflict.same-artifact: "{players} ont le même artefact, et il n'y en a qu'un de chaque"
  conflict.too-many-artifacts: "{players} {players:a un artefact|ont des artefacts}, mais ce paquet peut en donner {count} au plus"
  conflict.dealt-to: la carte {role} est distribuée à {places}, mais le paquet en compte {count}
  conflict.turned-up-by: la carte {role} est retournée par {places}, mais le paquet en compte {count}
  conflict.claimed-by: la carte {role} est revendiquée par {places}, mais le paquet en compte {count}
  conflict.none: zéro
  conflict.deck-runs-out: d'après ces témoignages, il ne reste aucune carte du paquet qui puisse être au centre
  conflict.no-night: aucune nuit ne concorde avec tous ces témoignages et ces cartes
  conflict.at-best: aucune lecture des témoignages ne concorde. Selon la plus proche, {why}
  conflict.unexplained: "{why}, si {players} {players:n'a|n'ont} rien fait. Aucune autre action de {players:sa|leur} part ne concorde non plus"
  conflict.whatever-they-did: aucune nuit ne concorde avec ces témoignages et ces cartes, quoi que {players} {players:ait|aient} fait
  refusal.own-vote: "{player} se désigne : chacun doit désigner un autre joueur"
  refusal.no-vote: "il manque le vote de {player} : chacun désigne un autre joueur"
  refusal.card-unknown: "la carte de {player} à l'aube dépend de ceux qui n'ont rien raconté ({untold.commas}) : ajoutez les cartes sous `revealed`, ou complétez la nuit"
  refusal.what-did-it-become: qu'est devenue la carte {role} de {player} ? Écrivez par exemple `{id} as werewolf` sous `revealed`, ou `{id} as villager` si elle n'a rien copié
  refusal.did-it-change: la nuit ne dit pas quel rôle vaut la carte {role} de {player}. Écrivez `{id} as ROLE` sous `revealed`
  refusal.marks-unknown: "cette nuit ne dit pas qui a quelle marque : ajoutez celles qui ont été retournées sous `{key}`, ou `{key}: []` si toutes sont la Clarté"
  refusal.recruits-unknown: "cette nuit ne dit pas qui a été converti ou a une carte échangée par le Profanateur : indiquez-les sous `{key}`, ou écrivez `{key}: []`"
  refusal.no-answer: "{player} est {role.the}, dont le camp dépend d'une réponse : ajoutez `answers: {{{call}: ...}}` avec {answers.or}"
  refusal.no-reach: "{player} est {role.the}, et le verdict dépend des voisins concernés : ajoutez `drawn: {{{key}: {{clockwise: N, counterclockwise: M}}}}`"
  refusal.not-the-seat: "{player} dit `{verb}`, mais aucune onde n'a donné cette action à {player} : vérifiez `ripple` sous `drawn`, ou retirez cette action"
  refusal.meddles-wrongly: "l'onde ne permet pas à {player} d'échanger ces cartes : indiquez-en deux qu'elle autorise sous `{verb}`"
  refusal.not-due: ce n'est pas la question en cours
  refusal.no-such-choice: ce n'est pas l'un des choix
  refusal.final: vous avez déjà choisi cette nuit
  refusal.nothing-to-undo: il n'y a rien à annuler
  refusal.damaged: "l'étape en cours de la partie est endommagée : annulez toute modification de ce fichier, ou commencez une nouvelle partie"
  village.task.none.prompt: Choisissez n'importe quel joueur. C'est pour faire semblant.
  village.task.none.any-answer: Choisissez n'importe quelle réponse. C'est pour faire semblant.
  village.task.none.later: Votre vrai choix viendra plus tard cette nuit. Pour l'instant, choisissez n'importe qui, pour faire semblant.
  village.task.none.then-told: Choisissez n'importe quoi, pour faire semblant. Vous apprendrez ensuite quelque chose.
  village.task.none.verb: choisir
  village.task.none.verb/self: se choisir
  village.task.vote.verb: désigner
  village.task.vote.verb/self: se désigner
  village.task.shot.verb: abattre
  village.task.shot.verb/self: se tirer dessus
  village.task.heir.verb: nommer Capitaine
  village.task.heir.verb/self: garder l'insigne
  village.task.take.prompt: Choisissez la carte que vous prenez.
  village.task.take.keys: Tapez 1 ou 2 pour prendre cette carte, ou s pour aucune. La dernière touche compte.
  village.task.take.ask: Quelle carte est montrée du doigt, s'il y en a une ?
  village.task.take.verb: prendre une carte
  village.task.take.done: Vous prenez la carte, et vous êtes désormais {role.the}.
  village.task.take.told: "{player}, {role.the}, prend la carte de {target.the}."
  village.task.love.prompt: Choisissez le premier des deux amoureux. Ce peut être vous.
  village.task.love.ask: Qui est le premier amoureux ?
  village.task.love.verb: mettre en couple
  village.task.love.verb/self: se mettre en couple
  village.task.love.act: choisir des amoureux
  village.task.love.told: "{player}, {role.the}, met en couple {target}."
  village.task.love-too.prompt: Choisissez le second amoureux.
  village.task.love-too.keys: Tapez les numéros des deux amoureux, l'un après l'autre. Les deux derniers comptent.
  village.task.love-too.ask: Qui est le second amoureux ?
  village.task.love-too.verb: mettre en couple
  village.task.love-too.verb/self: se mettre en couple
  village.task.model.prompt: Choisissez votre modèle.
  village.task.model.ask: Qui est pris pour modèle ?
  village.task.model.verb: prendre pour modèle
  village.task.model.verb/self: se prendre pour modèle
  village.task.model.told: "{player}, {role.the}, prend {target} pour modèle."
  village.task.attack.prompt: Choisissez un joueur à attaquer.
  village.task.attack.not-yet: Personne n'est attaqué la première nuit. Choisissez n'importe qui, pour faire semblant.
  village.task.attack.ask: Qui est attaqué ?
  village.task.attack.verb: attaquer
  village.task.attack.verb/self: s'attaquer
  village.task.attack.told: "{player}, {role.the}, choisit {target}."
  village.task.attack-too.prompt: Choisissez un deuxième joueur à attaquer.
  village.task.attack-too.keys: Tapez le numéro à attaquer. Le dernier compte, ou les deux derniers après la mort du Louveteau.
  village.task.attack-too.ask: Qui d'autre est attaqué ?
  village.task.attack-too.verb: attaquer
  village.task.attack-too.verb/self: s'attaquer
  village.task.kill.prompt: Vous pouvez aussi tuer un autre Loup-Garou. Choisissez-en un, ou personne.
  village.task.kill.keys: Tapez le numéro d'un Loup-Garou à tuer, ou s pour personne. Le dernier compte.
  village.task.kill.ask: Quel Loup-Garou est tué, s'il y en a un ?
  village.task.kill.verb: tuer
  village.task.kill.verb/self: se tuer
  village.task.kill.told: "{player}, {role.the}, se retourne contre {target}."
  village.task.guard.prompt: Choisissez un joueur à protéger.
  village.task.guard.not-yet: Personne n'a besoin de protection la première nuit. Choisissez n'importe qui, pour faire semblant.
  village.task.guard.ask: Qui est protégé ?
  village.task.guard.verb: protéger
  village.task.guard.verb/self: se protéger
  village.task.guard.told: "{player}, {role.the}, protège {target}."
  village.task.heal.prompt: Guérissez-vous la victime de cette nuit ?
  village.task.heal.ask: La victime est-elle guérie (pouce levé) ?
  village.task.heal.prompt-by-name: Choisissez un joueur à guérir, ou personne.
  village.task.heal.ask-by-name: Quelqu'un est-il guéri (pouce levé) ?
  village.task.heal.keys: "Pour guérir : y et un numéro, sinon n. Pour empoisonner : un numéro seul, ou s pour personne."
  village.task.heal.verb: guérir
  village.task.heal.verb/self: se guérir
  village.task.heal.potion: la potion de guérison
  village.task.heal.done: Vous utilisez la potion de guérison.
  village.task.heal.told: "{player}, {role.the}, guérit {target}."
  village.task.poison.prompt: Choisissez un joueur à empoisonner, ou personne.
  village.task.poison.keys: Tapez y pour guérir, sinon n. Tapez un numéro pour empoisonner, ou s pour personne.
  village.task.poison.ask: Quelqu'un est-il empoisonné (pouce baissé) ?
  village.task.poison.verb: empoisonner
  village.task.poison.verb/self: s'empoisonner
  village.task.poison.potion: le poison
  village.task.poison.told: "{player}, {role.the}, empoisonne {target}."
  village.task.divine.prompt: Choisissez un joueur, et vous saurez si c'est un Loup-Garou.
  village.task.divine.not-yet: Personne n'est sondé la première nuit. Choisissez n'importe qui, pour faire semblant.
  village.task.divine.drawn: Votre première vision est tirée au sort. Choisissez n'importe qui, pour faire semblant.
  village.task.divine.role-prompt: Choisissez un joueur, et vous connaîtrez son rôle.
  village.task.divine.ask: Qui est sondé ?
  village.task.divine.verb: sonder
  village.task.divine.verb/self: se sonder
  village.task.divine.told: "{player}, {role.the}, sonde {target} et {result}."
  village.task.sniff.prompt: Choisissez un joueur à flairer avec ses deux voisins, ou personne.
  village.task.sniff.not-yet: Vous ne flairez pas la première nuit. Choisissez n'importe qui, pour faire semblant.
  village.task.sniff.keys: Tapez le numéro du joueur à flairer, ou s pour personne. Le premier compte.
  village.task.sniff.ask: Qui est flairé, s'il y a lieu ?
  village.task.sniff.verb: flairer
  village.task.sniff.verb/self: se flairer
  village.task.sniff.yes: Il y a un Loup-Garou parmi {players}.
  village.task.sniff.yes.signal: "Faites oui de la tête : il y a un Loup-Garou parmi {players}."
  village.task.sniff.no: Il n'y a aucun Loup-Garou parmi {players}, donc vous perdez votre pouvoir.
  village.task.sniff.no.signal: "Faites non de la tête : il n'y a aucun Loup-Garou parmi {players}."
  village.task.sniff.told: "{player}, {role.the}, flaire {target} et ses voisins, et {result}."
  village.task.sniff.found: sent un Loup-Garou
  village.task.sniff.found-none: ne sent aucun Loup-Garou, ce qui met fin à son pouvoir
  village.task.seek.prompt: Choisissez un joueur, et vous saurez si c'est vraiment le Devin.
  village.task.seek.not-yet: Vous n'examinez personne la première nuit. Choisissez n'importe qui, pour faire semblant.
  village.task.seek.ask: Qui est examiné ?
  village.task.seek.verb: examiner
  village.task.seek.verb/self: s'examiner
  village.task.seek.yes: "{player} est {role.the}."
  village.task.seek.yes.signal: "Faites oui de la tête : {player} est {role.the}."
  village.task.seek.no: "{player} n'est pas {role.the}."
  village.task.seek.no.signal: "Faites non de la tête : {player} n'est pas {role.the}."
  village.task.seek.told: "{player}, {role.the}, examine {target} et {result}."
  village.task.seek.found: trouve {role.the}
  village.task.seek.found-none: ne trouve pas {role.the}
  village.task.charm.prompt: Choisissez un premier joueur à charmer, ou personne.
  village.task.charm.ask: Qui est charmé en premier, s'il y a lieu ?
  village.task.charm.verb: charmer
  village.task.charm.verb/self: se charmer
  village.task.charm.told: "{player}, {role.the}, charme {target}."
  village.task.charm-too.prompt: Choisissez un second joueur à charmer, ou personne.
  village.task.charm-too.keys: Tapez deux numéros à charmer, ou s pour personne. Les deux derniers comptent.
  village.task.charm-too.ask: Qui d'autre est charmé, s'il y a lieu ?
  village.task.charm-too.verb: charmer
  village.task.charm-too.verb/self: se charmer
  village.task.charm-too.told: "{player}, {role.the}, charme {target}."
  village.told.spares: La carte 1 est {first.the}, et la carte 2 est {second.the}.
  village.told.spares.signal: "Montrez les deux cartes : la 1 est {first.the}, et la 2 est {second.the}."
  village.told.must-take: Ce sont deux Loups-Garous, donc vous devez en prendre un.
  village.told.must-take.signal: Il faut en prendre une.
  village.told.new-role: Vous êtes désormais {role.the}.
  village.told.joined: "{player} est désormais aussi {role.a}."
  village.told.lover: "Vous êtes en couple avec {player}. Vous mourez ensemble, et ne pouvez pas voter l'un contre l'autre. Si vos camps diffèrent, vous ne gagnez qu'en restant les deux derniers en vie."
  village.told.made-lovers: Vous avez uni {players}, qui mourront ensemble. Vous restez dans votre camp, même si le couple gagne seul.
  village.told.made-lovers-changed: Vous avez uni {players}, qui mourront ensemble. Vous gagnez aussi si le couple gagne.
  village.told.no-lovers: Vous n'avez désigné qu'une personne, donc il n'y a pas d'amoureux.
  village.told.drawn: "Selon une règle maison, votre première vision a été tirée au sort. {player} n'est pas un Loup-Garou."
  village.told.lovers: "{players} sont en couple."
  village.told.awake: "Yeux ouverts : {players}."
  village.told.changed: Vous voilà Loup-Garou. Réveillez-vous avec la meute.
  village.told.changed.signal: "Faites oui de la tête : ce joueur est devenu un Loup-Garou."
  village.told.unchanged: Vous n'avez pas changé.
  village.told.unchanged.signal: "Faites non de la tête : ce joueur n'a pas changé."
  village.told.promoted: Vous êtes maintenant {role.the}.
  village.told.promoted.signal: "Faites oui de la tête : ce joueur est maintenant {role.the}."
  village.told.power-gone: Vous avez perdu votre pouvoir.
  village.told.power-gone.signal: "Haussez les épaules : ce joueur a perdu son pouvoir."
  village.told.charmed: "Vous êtes sous le charme. Pour l'instant, {players} {players:est|sont} sous le charme."
  village.told.guarded: Vous ne pouvez pas protéger de nouveau {player} cette nuit.
  village.told.guarded.signal: Impossible de protéger de nouveau {player} cette nuit.
  village.told.one-victim: Cette nuit, la meute n'attaque qu'un joueur.
  village.told.one-victim.signal: "Faites désigner deux joueurs. Puis faites non de la tête : seul le premier compte."
  village.told.two-victims: "Le Louveteau est mort : cette nuit, la meute attaque deux joueurs."
  village.told.two-victims.signal: "Faites désigner deux joueurs. Puis faites oui de la tête : les deux attaques comptent."
  village.told.attacked: L'attaque de cette nuit a visé {player}.
  village.told.attacked.signal: Montrez du doigt {player}, la cible de l'attaque.
  village.told.you-attacked: Vous êtes la cible de l'attaque de cette nuit.
  village.told.you-attacked.signal: Montrez du doigt {player}, qui a les yeux ouverts et qui est la cible de l'attaque.
  village.told.no-attack: Personne n'a été attaqué cette nuit.
  village.told.no-attack.signal: "Faites non de la tête : personne n'a été attaqué."
  village.told.role: "{player} est {role.the}."
  village.told.role.signal: Mimez, ou montrez par écrit, que {player} est {role.the}.
  village.told.nothing: Il n'y a rien à apprendre cette nuit.
  village.told.nothing.signal: "Haussez les épaules : il n'y a rien à apprendre."
  village.told.house: Faites ce qui a été convenu à votre table. L'ordinateur n'en applique rien.
  village.told.house.signal: Regardez son geste, et répondez-y. Saisissez à la main toute mort, tout sauvetage ou changement de rôle.
  village.signal.tap: "Faites le tour de la table, et touchez l'épaule de {players} : cet appel est le {players:sien|leur}."
  village.signal.tap-nobody: Personne ne se réveille. Faites quand même le tour de la table, et attendez le temps d'un choix.
  village.signal.drawn: Montrez du doigt {player}, pour indiquer que ce n'est pas un Loup-Garou.
  village.signal.lovers: Faites le tour de la table, et touchez l'épaule de {players}.
  village.signal.walk: Il n'y a pas d'amoureux. Faites quand même le tour de la table.
  village.signal.charmed: Avant de continuer, faites le tour de la table, et touchez la tête de {players}.
  village.signal.none-charmed: Avant de continuer, faites le tour de la table, même si personne n'est charmé.
  village.signal.waits: La narratrice attend un peu, pour que la table ne le devine pas.
  village.signal.nobody: Personne ne se réveille. La narratrice attend un peu, pour que la table ne le devine pas.
  village.signal.quiet-night: La nuit est finie.
  village.fact.lovers: "Amoureux : {players}."
  village.fact.charmed: "{players} {players:est|sont} sous le charme."
  village.fact.power-gone: "{player} a perdu son pouvoir."
  village.fact.potions: "{player} a {potions}."
  village.fact.no-potions: "{player} n'a plus de potion."
  village.fact.model: Le modèle de {player} est {model}.
  village.fact.scarred: "{player} a survécu à une attaque."
  village.fact.wounded: "{player} a une blessure mortelle, et mourra à la prochaine aube."
  village.fact.sick: "La meute est malade : son attaque échoue cette nuit."
  village.fact.enraged: La meute attaque deux joueurs cette nuit.
  village.fact.avenged: Le village a perdu ses pouvoirs.
  village.fact.spare: "Cartes restantes : {roles.commas}."
  village.by-hand.ask: Que voulez-vous faire à la main ?
  village.by-hand.kill: Tuer quelqu'un
  village.by-hand.save: Sauver ou ranimer quelqu'un
  village.by-hand.change: Changer un rôle
  village.by-hand.end: Terminer la partie
  village.by-hand.kill.ask: Qui meurt ?
  village.by-hand.save.ask: Qui sauvez-vous ?
  village.by-hand.change.ask: Qui change de rôle ?
  village.by-hand.change.ask-role: Quel rôle reçoit {player} ?
  village.by-hand.end.ask: Qui gagne ?
  village.by-hand.kill.sure: Tuer {player} maintenant ? Tout le monde l'apprend.
  village.by-hand.kill-at-dawn.sure: Tuer {player} ? Sa mort est annoncée à l'aube comme une autre, et ni garde ni potion ne l'empêche.
  village.by-hand.save.sure: Sauver {player} de l'exécution aujourd'hui ? Personne ne l'apprend, sauf si le vote désigne cette personne.
  village.by-hand.save-at-dawn.sure: Sauver {player} de toute mort cette nuit ? Personne ne l'apprend.
  village.by-hand.revive.sure: Ramener {player} à la vie maintenant ? Tout le monde l'apprend. Les suites de sa mort demeurent.
  village.by-hand.revive-at-dawn.sure: Ramener {player} à la vie à l'aube ? Tout le monde l'apprend alors. Les suites de sa mort demeurent.
  village.by-hand.change.sure: "{player} devient {role.the} maintenant ? Rien n'est annoncé : dites-le-lui en secret."
  village.by-hand.change-at-dawn.sure: "{player} devient {role.the} à l'aube ? Rien n'est annoncé : dites-le-lui en secret."
  village.by-hand.end.sure: "{headline}. Terminer la partie maintenant, et montrer tous les rôles ?"
  village.by-hand.ends-the-game: Cela met fin à la partie.
  village.by-hand.kill-at-dawn.fact: Vous tuez {player} cette nuit.
  village.by-hand.save.fact: Impossible d'exécuter {player} aujourd'hui.
  village.by-hand.save-at-dawn.fact: "{player} ne peut pas mourir cette nuit."
  village.by-hand.revive-at-dawn.fact: "{player} revient à l'aube."
  village.by-hand.change-at-dawn.fact: "{player} sera {role.the} à l'aube."
  village.by-hand.kill.verb: tuer {target}
  village.by-hand.save.verb: sauver {target}
  village.by-hand.change.verb: donner un autre rôle à {target}
  village.by-hand.end.verb: terminer la partie ({target})
  village.tag.sheriff: Capitaine
  village.tag.no-vote: ne vote plus
  village.tag.gone: a quitté
  village.entry.for: → {target} ({number})
  village.entry.for/short: → {number}
  village.entry.skip: → abstention
  village.entry.hands: ← {count} voix
  village.entry.hands/short: ← {count}
  village.entry.hands-and-sheriff: ← {count} voix, +1 pour le Capitaine
  village.entry.hands-and-sheriff/short: ← {count} +1
  village.entry.hands-with: ← {count} voix, dont {players}
  village.entry.hands-with/short: ← {count} +
  village.entry.nominee: ← passe au vote
  village.entry.settle: ← quitte le jeu
  village.entry.vote: ← sort du jeu
  village.entry.election: ← l'emporte
  village.entry.shot: ← reçoit le tir
  village.entry.heir: ← succède
  village.way.each: Chaque vote
  village.way.totals: Totaux
  village.way.vote: Seulement le résultat
  village.way.election: Juste qui gagne
  village.once: "{role} (avant : {earlier.commas})"
  village.ask.card: "{player}, quelle carte avez-vous ?"
  village.ask.skip: Abstention
  village.ask.nobody: Personne
  village.ask.nobody-else: Personne d'autre
  village.ask.yes: Oui
  village.ask.no: Non
  village.ask.neither: Aucune
  village.ask.spare-card: Carte {number}
  village.ask.spare: Regardez les deux cartes restantes. Quelle est la carte {number} ?
  village.ask.all-have-looked: Continuez quand tout le monde a regardé sa carte. La nuit tombera alors.
  village.ask.holder: Qui a reçu {role.the} ?
  village.ask.holder-of: Qui a reçu une carte {role} ? ({number} sur {count})
  village.ask.go-on: Continuez quand c'est fait.
  village.ask.for-show: Ce choix est sans effet cette nuit. Saisissez n'importe quelle réponse, pour que la table ne remarque rien.
  village.ask.whom-to-heal: Tapez maintenant le numéro du joueur à guérir.
  village.ask.dawn: Continuez pour réveiller le village et annoncer les morts, s'il y en a.
  village.ask.nightfall: Continuez quand la table est prête pour la nuit.
  village.ask.shot: Sur qui tire {player} ?
  village.ask.heir: "{player} nomme qui comme prochain Capitaine ?"
  village.ask.settle: Il y a égalité. Qui est condamné par {player}, Capitaine ?
  village.ask.name-one: Qui est accusé par {player} ?
  village.ask.nominee: Qui a été accusé par au moins deux joueurs ?
  village.ask.nominee-else: Qui d'autre a été accusé par deux joueurs ?
  village.ask.sure-nominees: Est-ce exact ? Le vote porte sur {players}.
  village.ask.sure-no-nominees: Est-ce exact ? Personne n'est accusé, donc pas de vote aujourd'hui.
  village.ask.vote-result-or-tie: Qui est éliminé par le vote ? En cas d'égalité, passez à « {way} ».
  village.ask.vote-result: Qui est éliminé par le vote ?
  village.ask.election-result: Qui est élu Capitaine ?
  village.ask.who-first: Indiquez un joueur qui a eu des voix.
  village.ask.who-else: Qui d'autre a eu des voix ?
  village.ask.hands: Combien ont désigné {player} ?
  village.ask.hands-with-sheriff: Combien ont désigné {player} ? Comptez le Capitaine une seule fois.
  village.ask.hands-once: Combien ont désigné {player} ? Comptez chaque main une seule fois.
  village.ask.sheriffs-vote: "Qui a été désigné par {player}, Capitaine ?"
  village.ask.sure-out: Est-ce exact ? Le vote élimine {players}.
  village.ask.sure-elected: Est-ce exact ? {players} remporte l'élection.
  village.ask.sure-tied: Est-ce exact ? {players} sont à égalité.
  village.ask.sure-nobody: Est-ce exact ? Le vote n'élimine personne.
  village.ask.by-first-key: Tapez le numéro du joueur à {verb}. Le premier compte.
  village.ask.by-last-key: Tapez le numéro du joueur à {verb}. Le dernier compte.
  village.card.team: Vous gagnez avec {team.the}.
  village.card.solo: Vous n'êtes dans aucun camp.
  village.card.team-in-love: Vous ne gagnez avec {team.the} que si {player} est aussi dans ce camp.
  village.card.solo-in-love: En couple, vous gagnez avec {player} si vous êtes les deux derniers en vie.
  village.card.fellows: "Les autres {role.plural} : {players}."
  village.card.no-fellows: Aucun autre joueur n'est {role.a}.
  village.card.model: Votre modèle est {player}.
  village.card.potions: Il vous reste {potions}.
  village.card.no-potions: Vous avez utilisé les deux potions.
  village.card.cannot: Vous ne pouvez pas {verb} cette nuit. Choisissez n'importe quoi, pour faire semblant.
  village.card.you-decide: Vous choisissez en dernier, donc vous décidez pour toute la meute.
  village.card.other-decides: "{player} choisit en dernier, et décide pour la meute. Votre choix est une suggestion."
  village.card.ally-suggests: "{player} suggère {target}."
  village.card.number: Réveillez-vous au {ordinal} appel de {role.the}.
  village.card.ally-chose: "{player} a choisi {target}."
  village.card.ally-leans: "{player} a sélectionné {target}, mais n'a pas confirmé."
  village.card.does-nothing: Vous ne pouvez pas {verb} {target}, donc ce choix est sans effet.
  village.card.void-vote: Un vote contre {player}, votre moitié, ne peut pas compter. Il serait noté comme une abstention.
  village.card.you-chose: Vous avez choisi de {verb} {target}.
  village.card.split: En cas de désaccord, le plus choisi l'emporte, et à égalité, le choix de la place au plus petit numéro.
  village.card.out: "{player} (hors jeu)"
  village.card.gone: "{player} (a quitté la partie)"
  village.card.tonight: "Cette nuit : {result}"
  village.title.deal: La donne
  village.title.night: Nuit {day}
  village.title.vote: Jour {day}
  village.title.runoff: Jour {day}
  village.title.settle: Jour {day}
  village.title.speech: "Jour {day} : {player} parle"
  village.title.election: "Jour {day} : l'élection"
  village.title.shot: Jour {day}
  village.title.heir: Jour {day}
  village.title.over: Fin
  village.whole-night: Toute la nuit
  village.each-round: Chaque tour de la nuit
  village.pause.turn: Chaque tour secret
  village.pause.defence: Défense avant le second tour
  village.pause.nominee: Défense de chaque accusé
  village.pause.speech: Temps de parole de chacun
  village.pause.last-words: Derniers mots
  village.runoff-between: Le second tour oppose {tied}.
  village.fate.alive: en vie
  village.fate.executed: exécution le jour {day}
  village.fate.killed: victime de la nuit {night}
  village.fate.shot: victime d'un tir le jour {day}
  village.fate.grief: victime du chagrin le jour {day}
  village.fate.by-hand: victime du meneur de jeu le jour {day}
  village.fate.left: départ, pris en compte au jour {day}
  village.story.ballot: "Votes du jour {day} : {votes.commas}."
  village.story.runoff: "Second tour : {votes.commas}."
  village.story.votes-for: "{count} pour {target} ({voters.commas})"
  village.story.election: "Élection : {votes.commas}."
  village.story.twice: "{player} deux fois"
  village.story.thrice: "{player} trois fois"
  village.story.total-for: "{count} pour {target}"
  village.story.counted-twice: la voix de {player} pour {target} a compté double
  village.story.counted-thrice: la voix de {player} pour {target} a compté triple
  village.story.no-hands: aucune voix
  village.story.skips: "{count} {count:abstention|abstentions} ({voters.commas})"
  village.story.absent: "{count} {count:n'a|n'ont} pas voté ({voters.commas})"
  village.story.tied: "{players} sont à égalité."
  village.story.vote-again: Le second tour est donc annulé, et le vote recommence.
  village.story.tied-again: "{players} sont de nouveau à égalité."
  village.story.too-few: "Trop peu de joueurs ont désigné quelqu'un : {chose} sur {living}. Il en faut plus de la moitié."
  village.story.too-few-plurality: Personne n'a désigné de joueur.
  village.story.too-few-majority: Personne n'a été désigné par plus de la moitié des {living} votants.
  village.story.named-by: "{players} {players:accuse|accusent} {target}."
  village.story.nominated: Le vote porte sur {players}.
  village.story.no-nominees: Personne n'est accusé par deux joueurs.
  village.story.settled: "{tied} sont à égalité, et {player}, Capitaine, choisit {target}."
  village.story.blamed: "{tied} sont à égalité, alors {player}, {role.the}, paie pour les autres."
  village.story.shown-as: "{player} montre sa carte : c'est {role.the}."
  village.story.false-claim: "{player} prétend être {role.the}, et c'est faux."
  village.story.left: "{player} quitte la partie."
  village.story.executed: Le village exécute {player}.
  village.story.spared: Personne n'est exécuté.
  village.story.executed-on: "Jour {day} : le village exécute {player}."
  village.story.spared-on: "Jour {day} : le village choisit de n'exécuter personne."
  village.story.spared-as: Le vote tombe sur {player}, mais c'est {role.the}, qui a donc la vie sauve et ne vote plus.
  village.story.spared-once-as: Le vote tombe sur {player}, mais c'est {role.the}, qui a donc la vie sauve pour cette fois.
  village.story.named-as: "{player}, {role.the}, a une dernière balle."
  village.story.shot: "{player} tire sur {target}."
  village.story.grief: "{player} meurt de chagrin."
  village.story.revealed: "{player} était {role.the}."
  village.story.elected: Le village élit {player} Capitaine.
  village.story.by-lot: Le vote ne tranche pas, et le sort désigne {player} comme Capitaine.
  village.story.heir: "{player} remet l'insigne de Capitaine à {target}."
  village.story.died: "{players} {players:n'a|n'ont} pas survécu à la nuit."
  village.story.all-alive: Tout le monde a survécu à la nuit.
  village.story.night: "Nuit {night} : {deeds.spaces}"
  village.story.learned: "{player}, {role.the}, se renseigne sur {target} et {result}."
  village.story.killed: L'attaque tue {player}.
  village.story.saved: "{player} subit l'attaque, mais la protection lui sauve la vie."
  village.story.healed: "{player} subit l'attaque, mais la potion lui sauve la vie."
  village.story.endured: "{player} subit l'attaque, et y survit pour cette fois."
  village.story.wounded: "{player} subit l'attaque, et reçoit une blessure mortelle."
  village.story.succumbed: "{player} succombe à sa blessure de la nuit précédente."
  village.story.sickens: L'attaque tue {player}, et la meute tombe malade.
  village.story.attack-fails: La meute est malade, donc son attaque contre {player} échoue.
  village.story.avenged: "{player} était {role.the}, donc le village perd ses pouvoirs."
  village.story.powerless: "{player}, {role.the}, choisit en vain."
  village.story.turned: "{player} subit l'attaque, et devient un Loup-Garou."
  village.story.away: "{player} quitte la partie, donc la nuit ne lui fait rien."
  village.story.poisoned: "{player} succombe au poison."
  village.story.betrayed: Un membre de la meute tue {player}.
  village.story.killed-by-hand: Le meneur de jeu tue {player}.
  village.story.saved-by-hand: Le meneur de jeu protège {player} de tout mal.
  village.story.pardoned: Le vote désigne {player}, mais le meneur de jeu lui sauve la vie.
  village.story.revived: Le meneur de jeu ramène {player} à la vie.
  village.story.role-given: Par décision du meneur de jeu, {player} devient {role.the}.
  village.story.ended-by-hand: Le meneur de jeu met fin à la partie.
  village.story.declared: "{headline}, par décision du meneur de jeu : {players}."
  village.story.declared-nobody: "{headline}, par décision du meneur de jeu."
  village.story.bereaved: "{player}, {role.the}, a perdu son modèle, {model}, et devient un Loup-Garou."
  village.story.promoted: "{player}, {card.the}, devient {role.the}."
  village.story.growl: L'ours grogne.
  village.story.no-growl: L'ours reste calme.
  village.story.sees: voit {role.the}
  village.story.spare: Les cartes restantes sont {roles.the}.
  village.story.no-attack: Personne n'est attaqué.
  village.story.goes-on: La partie continue, avec {players} en vie.
  village.story.nothing-yet: Il ne s'est encore rien passé.
  village.story.no-vote-yet: Personne n'a encore voté.
  village.story.secrets-kept: "Ses secrets ne sont pas affichés. Pour continuer : narrator play --resume"
  village.when.first-night: la nuit {night}
  village.when.day: le jour {day}
  village.when.night: la nuit {night}, après le jour {day}
  village.when.election: l'élection
  village.when.by-hand-night: nuit {day}
  village.when.by-hand-day: jour {day}
  village.when.by-hand-evening: soir du jour {day}
  village.refusal.when: "{when} : {why}"
  village.refusal.dead-acts: "{player} n'est plus en vie, et ne peut pas agir"
  village.refusal.dead-votes: "{player} n'est plus en vie, et ne peut pas voter"
  village.refusal.dead-leaves: "{players} {players:était|étaient} déjà hors jeu : retirez {players:ce nom|ces noms} de `left`"
  village.refusal.self: "{player} ne peut pas {verb.self} : choisissez un autre joueur en vie"
  village.refusal.dead-target: "{player} ne peut pas {verb} {target}, qui n'est plus en vie"
  village.refusal.not-tied: "{player} ne peut pas désigner {target} : le second tour oppose {tied}"
  village.refusal.ally: "{player} ne peut pas {verb} {target}, qui est aussi {role.a}"
  village.refusal.one-victim: "{player} ne peut désigner qu'une victime : la meute n'en attaque deux que la nuit qui suit la mort du Louveteau"
  village.refusal.two-victims: "{player} doit choisir deux joueurs différents à attaquer"
  village.refusal.already-won: "la victoire était déjà acquise pour {team.the} : retirez ceci, ou corrigez un jour précédent"
  village.refusal.no-runoff: "{tied} sont à égalité, et il manque le second tour : ajoutez `runoff` avec ses votes"
  village.refusal.no-tie: "il n'y a pas eu d'égalité, donc pas de second tour : retirez-le, ou corrigez les votes"
  village.refusal.tie-stands: "{tied} sont à égalité, et selon les règles personne n'est alors exécuté : retirez ce qui suit les votes"
  village.refusal.blamed: "l'égalité condamne {player}, {role.the} : retirez ce qui suit les votes"
  village.refusal.no-settle: "{player}, Capitaine, doit trancher, sans second tour : ajoutez `settled: NAME`"
  village.refusal.settle-tied: "{player} ne peut pas choisir {target} : l'égalité est entre {tied}"
  village.refusal.nothing-to-settle: "aucun Capitaine n'a eu à trancher, ni donc à choisir {target} : retirez `settled`"
  village.refusal.not-nominated: "{player} ne peut pas désigner {target}, qui n'a pas reçu deux accusations"
  village.refusal.no-nominee: "{target} n'a pas reçu deux accusations, et ne peut pas recevoir de voix"
  village.refusal.no-nominations: "il n'y a pas d'accusations, car {rule} est désactivée : ajoutez `rules: {{{rule}: true}}`"
  village.refusal.no-card-to-show: "personne n'est {role.the} : retirez `{key}`"
  village.refusal.out-shows: "{player} n'est plus en jeu, et ne peut pas montrer sa carte : retirez `{key}`"
  village.refusal.no-first-reading: "{player} sonde un joueur, mais la règle {setting} est désactivée : activez-la"
  village.refusal.no-reader: "{player} est {role.the}, et n'a rien à faire avant le premier jour : retirez ce choix"
  village.refusal.not-white: "{setting} montre un autre joueur qui paraît innocent, donc {player} ne peut pas tomber sur {target}"
  village.refusal.lover: "{player} ne peut pas désigner {target}, sa moitié. Si c'était un vote à main levée, ajoutez `open: true` à ce jour"
  village.refusal.no-vote: "{player} a eu la vie sauve une fois, et ne vote plus"
  village.refusal.two-lovers: "{player} doit choisir deux joueurs différents comme amoureux"
  village.refusal.not-of-the-pack: "{player} ne peut tuer qu'un autre Loup-Garou, et {target} n'en est pas un"
  village.refusal.self-twice: "{player} ne peut pas se protéger deux nuits de suite"
  village.refusal.guard-twice: "{player} ne peut pas protéger {target} deux nuits de suite, car la règle {rule} est désactivée"
  village.refusal.spent: "{player} a déjà utilisé {potion}"
  village.refusal.nobody-to-heal: personne n'a été attaqué, donc {player} n'a personne à guérir
  village.refusal.not-attacked: "{player} ne peut guérir que le joueur attaqué, et ce n'est pas {target}"
  village.refusal.heal-whom: "précisez qui {player} guérit, comme dans `{{heal: NOM}}`"
  village.refusal.attacked: "{player} ne peut pas empoisonner {target}, la cible de l'attaque"
  village.refusal.no-power: "{player} est {role.the}, et ne peut pas {verb}"
  village.refusal.not-tonight: "{player} ne peut pas {verb} cette nuit-là"
  village.refusal.not-promoted: "{player} n'est pas encore {role.the}, et ne sonde donc personne"
  village.refusal.power-gone: "{player} a perdu ce pouvoir en ne sentant aucun Loup-Garou"
  village.refusal.charmed: "{player} ne peut pas charmer {target}, qui est déjà sous le charme"
  village.refusal.every-second-night: "{player} ne peut {verb} que la deuxième nuit d'attaque, la quatrième, et ainsi de suite"
  village.refusal.gone-votes: "{player} a quitté la partie, et ne peut pas voter"
  village.refusal.is-out: "{target} est hors jeu : choisissez quelqu'un d'autre"
  village.refusal.which-power: "précisez ce que {player} fait à {target}, comme dans `{{{task}: {target}}}`"
  village.refusal.placed: "{player} a déjà une carte : {role.the}"
  village.refusal.no-such-card: le paquet n'a pas d'autre carte {role}
  village.refusal.counted: "les voix de {target} sont déjà comptées : annulez pour les changer"
  village.refusal.no-hands: "aucune voix n'a été comptée pour {target} : annulez pour en ajouter une"
  village.refusal.hands-left: il reste au plus {count} voix à compter
  village.refusal.deal-again: aucun joueur n'a de Loup-Garou, donc il faut redistribuer les cartes
  village.refusal.no-spares: "une partie avec un Voleur a deux cartes restantes : indiquez-les, comme dans `spare: [witch, villager]`"
  village.refusal.spares: "seule une partie avec un Voleur a des cartes restantes : retirez `spare`"
  village.refusal.no-shot: "{player} doit d'abord tirer : ajoutez `shots: {{{player}: NAME}}`"
  village.refusal.no-heir: "{player} doit d'abord nommer un successeur : ajoutez `heirs: {{{player}: NAME}}`"
  village.refusal.no-election: "il faut d'abord élire un Capitaine : ajoutez `sheriff: NAME`"
  village.refusal.no-sheriff: "il n'y a pas de Capitaine, car la règle {rule} est désactivée : ajoutez `rules: {{{rule}: true}}`"
  village.refusal.has-no-shot: "{player} n'est pas un Chasseur mort, et ne tire donc pas : retirez ce tir de `shots`"
  village.refusal.shot-is-lost: "{player} a perdu son tir à cause de {rule} : retirez ce tir de `shots`"
  village.refusal.has-no-heir: "{player} n'est pas un Capitaine mort, et n'a donc pas de successeur : retirez-le de `heirs`"
  village.refusal.dead-already: "{player} n'est déjà plus en vie"
  village.refusal.no-return: "{player} a déjà tiré ou nommé un successeur, et ne peut pas revenir à la vie"
  village.refusal.no-danger: "{player} est en vie, et le vote est passé : mettez ce sauvetage sous `day` ou `night`"
  village.refusal.not-by-hand-now: "il manque un tir, un successeur ou l'élection avant que le meneur de jeu fasse cela à {player} : complétez la partie"
  village.refusal.not-in-the-set: "{player} ne peut pas devenir {role.the}, un rôle absent de cette partie"
  village.refusal.empty-team: personne n'est dans le camp qui doit gagner ({team})
  village.refusal.over-before: "la partie était finie, donc le meneur de jeu ne peut pas {deed} : retirez ceci, ou corrigez un jour précédent"
  village.refusal.not-reached: "la partie notée s'arrête avant, donc le meneur de jeu ne peut pas {deed} : ajoutez les votes et les nuits qui précèdent"
  village.refusal.not-elected: "{target} n'a pas eu le plus de voix : le Capitaine est {top.or}"
  village.refusal.no-candidate: "on ne pouvait pas désigner {target} : le vote oppose {among}"
  village.refusal.too-many-hands: "le total fait {count}, et seuls {voters} joueurs peuvent voter : comptez le Capitaine une seule fois"
  village.refusal.too-few-hands: "plus de joueurs sont cités comme ayant désigné {target} que n'en compte le total : corrigez l'un ou l'autre"
  village.refusal.other-result: "ces votes éliminent {chosen} : corrigez-les, ou corrigez `executed`"
  village.refusal.no-result: "ces votes n'éliminent personne, donc pas {target} : corrigez-les, ou corrigez `executed`"
  welcome.seats: Places, sens horaire
  welcome.dealt: Appuyez sur Entrée quand tout le monde a une carte.
  welcome.dealt-and-seen: Appuyez sur Entrée quand tout le monde a une carte et l'a regardée.
  welcome.computer-deals: Appuyez sur Entrée, et l'ordinateur distribuera les rôles.
  welcome.deals-for-moderator: Appuyez sur Entrée, et l'ordinateur distribuera les rôles. Il fait un tour de table, puis va au meneur de jeu, qui ne joue pas. Pour de vraies cartes, utilisez --deal cards.
  welcome.numbers: Cette voix n'a pas vos noms enregistrés, donc elle dit les numéros de place affichés à côté.
  welcome.resume: Appuyez sur Entrée pour reprendre la partie enregistrée.
  welcome.advice: "{advice} Pour avoir un meneur de jeu, quittez et ajoutez --night moderator."
  way.round: L'ordinateur fait le tour
  way.round.hint: Tout le monde joue, les yeux ouverts. Chaque personne prend l'ordinateur à son tour et choisit en secret.
  way.calls: Les rôles sont appelés à voix haute
  way.calls.hint: "Tout le monde joue, les yeux fermés. La personne appelée appuie sur une touche : le clavier doit être à portée de tous."
  way.moderator: Un meneur de jeu dirige la partie
  way.moderator.hint: Une personne de plus, qui ne joue pas, reste à l'ordinateur et saisit qui est désigné. Avec de vraies cartes, les joueurs ne touchent jamais l'ordinateur.
  way.timed: "{way}, environ {time} par nuit"
  way.advised: "{way} (conseillé)"
  way.times: Les durées valent pour une nuit ordinaire, tout le monde étant en vie.
  way.computer-deals: l'ordinateur distribue
  way.real-cards: vous distribuez de vraies cartes
  way.deals-for-moderator: Appuyez sur Entrée, et l'ordinateur distribuera les rôles. Il fait un tour de table, puis va au meneur de jeu, qui ne joue pas.
  way.advice: "Un meneur de jeu évite à {players} joueurs de saisir leur carte. Une nuit dure environ {moderator} avec un meneur, {calls} avec les appels à voix haute et {round} si l'ordinateur fait le tour."
  way.needs-sound: Appeler les rôles demande du son, car tout le monde a les yeux fermés. Choisissez une autre façon de jouer.
  screen.alive: En vie
  screen.dead: Morts
  screen.discussion: Discussion, {time}
  screen.time-left: encore {time}
  screen.reply-how: Tapez son numéro. La dernière touche compte.
  screen.after-the-vote: Après le vote
  screen.enter-for: "Appuyez sur Entrée pour : {meaning}"
  screen.who-won: Qui a gagné ?
  screen.who-won-how: Tapez leurs numéros, comme 1 3 4, ou leurs noms, ou 0 pour personne.
  screen.not-a-seat: "Pas encore : il faut des numéros de 1 à {count}, ou le début d'un seul nom."
  screen.a-side: Appuyez sur Entrée, puis dites qui était dans ce camp.
  screen.that-side: Qui a fini la partie dans ce camp ?
  screen.that-side-how: "Tapez leurs numéros ou leurs noms. Pour que l'arbitre le détermine, appuyez sur {key}."
  screen.final-score: Score final (victoires/parties)
  screen.final-score-of: "Score final à {game} (victoires/parties)"
  screen.really-quit: Quitter en pleine nuit ? Si oui, tapez y. La partie continue en attendant.
  screen.really-vote: Finir la nuit et voter ? Si oui, tapez y. La partie continue en attendant.
  screen.another-round: "Pour rejouer : mélangez, distribuez, regardez vos cartes, et tapez {key}."
  screen.computer-in-the-middle: Posez l'ordinateur au milieu.
  screen.pass-to: Passez l'ordinateur à {player}
  screen.when-alone: Appuyez sur Entrée quand personne d'autre ne voit.
  screen.you-are: "{player}, vous êtes {role.the}"
  screen.you-are-and-may: "{player}, vous êtes {role.the}. {prompt}"
  screen.thanks: Merci.
  screen.too-late: Le temps s'est écoulé avant votre choix.
  screen.nothing-to-learn: Il n'y a rien à apprendre à ce tour.
  screen.is-this-right: Est-ce exact ?
  screen.noted: C'est tout pour ce tour.
  screen.more-digits: "Saisi : {number}. Tapez Entrée, ou un autre chiffre."
  screen.tagged: "{player} : {tags.commas}"
  screen.out: hors jeu
  screen.players: "{count} {count:personne|personnes}"
  screen.more: Page {page} sur {pages}. Tab affiche la suivante.
  screen.the-moderator: le meneur de jeu
  screen.starred: "{text}. Les gagnants ont une étoile."
  screen.who-goes-home: Qui s'en va ? Ce joueur sort du jeu, sans autre conséquence.
  screen.who-claims: Qui dit être {role.the}, et montre sa carte ?
  screen.claim-sure: "{player}, confirmez vous-même. Tout le monde saura si vous êtes {role.the}, même si c'est faux."
  screen.comes-back: "{player}, de retour"
  screen.undo-this: Revenir à {what}, et refaire la saisie ?
  screen.undone.vote: le vote
  screen.undone.nominations: les accusations
  screen.undone.settle: le choix du Capitaine
  screen.undone.election: l'élection
  screen.undone.shot: le tir
  screen.undone.heir: le choix du successeur
  screen.undone.cards: la donne
  screen.undone.over: la fin
  screen.wait-for-the-call: Attendez que les yeux soient fermés.
  screen.undo-the-night: Revenir dans la nuit ? Tout le monde devra refermer les yeux.
  screen.undo-by-hand: Annuler votre dernière action à la main ?
  screen.paused: En pause
  screen.made-once: Chaque phrase est préparée une seule fois. La prochaine partie démarrera plus vite.
  screen.paused-status: EN PAUSE
  screen.resume-alone: Ne reprenez que si personne d'autre que {player} ne voit l'écran.
  keyname.enter: Entrée
  keyname.space: espace
  keyname.then-enter: "{key} Entrée"
  keyname.any: une touche
  key.start: lancer
  key.pause: pause
  key.resume: reprendre
  key.quit: quitter
  key.repeat: répéter
  key.next: avancer
  key.thirty-seconds: 30 s
  key.vote-now: voter
  key.skip-turns: passer tous les tours
  key.another-round: rejouer
  key.full-referee: arbitre
  key.try-again: réessayer
  key.without-sound: continuer sans son
  key.show: voir
  key.hide: cacher et passer
  key.choose: choisir
  key.confirm: valider
  key.skip: passer
  key.undo: annuler
  key.keep: garder
  key.cancel: retour
  key.go-on: suite
  key.go-home: un joueur part
  key.claim: carte {role}
  key.by-hand: à la main
  key.go-back: retour
  key.show-roles: voir rôles
  key.hide-roles: cacher rôles
  key.let-night-fall: passer à la nuit
  key.read-the-story: lire le récit
  key.story-and-quit: lire le récit et quitter
  key.play-again: le lire et rejouer
  sound.read-aloud: "{why}, donc lisez le texte à voix haute, ou créez un fichier à écouter ailleurs avec `narrator render -o night.mp3`"
  sound.only-shown: "{why}, donc le verdict sera seulement affiché"
  sound.lost: L'enceinte est déconnectée, donc la partie est en pause. Reconnectez-la, puis appuyez sur une touche.
  sound.lost-press-enter: L'enceinte est déconnectée, donc la partie est en pause. Reconnectez-la, puis appuyez sur Entrée.
  sound.lost-for-good: "l'enceinte est déconnectée : reconnectez-la et recommencez"
  sound.cannot-loop: "{path} est muet ou trop court pour tourner en boucle : choisissez un autre fichier pour l'ambiance"
  sound.no-ffmpeg: "impossible de lire {path} comme un son : enregistrez-le en WAV, FLAC, Ogg ou MP3, ou installez ffmpeg pour le M4A et les autres formats"
  sound.not-audio: "impossible de lire {path} comme un son : enregistrez-le en WAV, FLAC, Ogg ou MP3"
  sound.several-match: "--device : plusieurs enceintes correspondent à {typed} : utilisez {choices.or}"
  sound.none-matches: "--device : aucune enceinte ne s'appelle {typed} : utilisez {choices.or}"
  sound.no-speaker: aucune enceinte n'a été trouvée
  sound.default-speaker: l'enceinte par défaut
  sound.simpleaudio-crashes: "simpleaudio plante à partir de Python 3.12 : retirez --output, ou utilisez Python 3.11"
  sound.simpleaudio-device: "simpleaudio ne peut pas choisir d'enceinte : retirez --device ou --output"
  sound.no-simpleaudio: "simpleaudio n'est pas installé : pip install simpleaudio"
  typing.how: Répondez par un numéro ou le début d'un nom. Tapez u pour annuler.
  typing.how-by-key: Tapez un numéro, ou le début d'un nom puis Entrée. Tapez u pour annuler, ou Ctrl-D pour arrêter.
  typing.unclear: "{typed} peut être {choices.or} : tapez plus de lettres"
  typing.no-choice: "{typed} n'est pas l'un des choix : tapez un numéro, ou le début d'un nom"
  typing.yes-or-no: tapez y (oui) ou n (non)
  typing.or-undo: "{keys}, ou u pour annuler"
  typing.replay: Reconstituer la nuit d'après ce que chacun dit avoir fait ?
  typing.whose-account: Quel témoignage faut-il changer ?
  typing.keep-the-verdict: "Aucun : garder le verdict et arrêter"
  typing.left-unfinished: La reconstitution est restée inachevée. Le verdict est maintenu.
  typing.another-round: Une autre manche ?
  typing.ended: "les réponses se sont arrêtées avant les questions : lancez ceci dans un terminal, et répondez à toutes"
  lobby.own-set: composition perso
  lobby.yes: Oui
  lobby.no: Non
  lobby.more: suite
  lobby.unnamed: "{players} joueurs. Tapez p pour les nommer, ou changer leur nombre"
  lobby.pacing: "{time}. Narration : {style}"
  lobby.score: Ce soir (victoires/parties)
  lobby.score.entry: "{player} {wins}/{games}"
  lobby.ready: "{cards} cartes font une partie à {players} joueurs."
  lobby.too-many: "Pour {players} {players:joueur|joueurs}, il faut {wanted} cartes, pas {cards} : retirez-en {by}, ou ajoutez {by:un joueur|des joueurs}."
  lobby.too-few: "Pour {players} {players:joueur|joueurs}, il faut {wanted} cartes, pas {cards} : ajoutez-en {by}."
  lobby.waivable: "{fault.capital}. Pour jouer quand même, tapez t et activez {setting}."
  lobby.not-yet: Pas encore. {why}
  lobby.write-it: Appuyez sur Entrée pour garder cette composition.
  lobby.quit-unsaved: Vos changements ne sont pas enregistrés. Quitter quand même ?
  lobby.undone: Le dernier changement est annulé.
  lobby.too-soon: Cette touche est venue trop tôt et a été ignorée. Appuyez de nouveau.
  lobby.paste-where: Pour coller une liste, tapez d'abord p (joueurs) ou c (cartes).
  lobby.no-starter: Il n'y a pas de cartes toutes prêtes pour {players}. Tapez {nearest}, le nombre le plus proche, puis changez les cartes.
  lobby.starter-loaded: Voici les cartes toutes prêtes pour {players} joueurs.
  lobby.last-table-loaded: Voici les joueurs et les cartes de la dernière table.
  lobby.no-last-table: Il n'y a pas de partie précédente dont reprendre les joueurs et les cartes.
  lobby.cards: Cartes
  lobby.cards.find: Chercher
  lobby.cards.how: tapez quelques lettres d'un nom, puis espace
  lobby.cards.no-match: Aucune carte ne correspond à « {typed} ».
  lobby.cards.pasted: Les cartes sont maintenant celles que vous avez collées.
  lobby.set-aside: "Les cartes sont maintenant celles que vous avez collées. Mis de côté : {words.commas}."
  lobby.question: Une question sur ce que vous avez saisi
  lobby.cards.hidden: "Hors liste : {boxes}. Taper un nom trouve quand même sa carte."
  lobby.boxes: Vos boîtes
  lobby.boxes.how: Cochez vos boîtes. Seules leurs cartes seront listées, ce soir et par la suite.
  lobby.boxes.entry: "{box} ({count} rôles)"
  lobby.boxes.last-one: Cochez une autre boîte avant de décocher celle-ci.
  lobby.boxes.not-kept: "Ce choix vaut pour l'instant, mais n'a pas pu être mémorisé : {why}"
  lobby.sets: Compositions toutes prêtes
  lobby.sets.size: "{players} joueurs"
  lobby.sets.loaded: Voici les cartes et les règles de {name}.
  lobby.way: Façon de jouer
  lobby.way.advice: "{advice} Appuyez sur w pour choisir."
  lobby.story: Le récit
  lobby.order: Ordre des appels
  lobby.order.how: Les rôles sont appelés dans cet ordre. Pour en déplacer un, appuyez sur espace puis sur les flèches.
  lobby.order.moving: Déplacez cet appel avec les flèches, puis appuyez sur espace.
  lobby.order.none: Aucune de ces cartes n'est appelée la nuit.
  lobby.house.how: "Un rôle maison est un rôle à vous : un rôle connu sous un autre nom, ou un nouveau, avec son propre appel."
  lobby.house.new: Nouveau rôle maison…
  lobby.house.name: Nom
  lobby.house.name.hint: Tapez le nom du rôle.
  lobby.house.like: Se joue comme
  lobby.house.like.hint: Il reçoit le pouvoir et le camp de ce rôle. Sans autre rôle, c'est la table qui applique ses effets.
  lobby.house.like.none: Aucun autre rôle
  lobby.house.team: Camp
  lobby.house.team.hint: Avec qui il gagne. S'il compte comme loup-garou, par exemple, il se réveille avec eux et on le chasse comme eux.
  lobby.house.team.creature: "{team.capital} (compte comme {role})"
  lobby.house.after: Appel après
  lobby.house.after.hint: Le rôle qui est appelé juste avant.
  lobby.house.after.none: (pas d'appel à part)
  lobby.house.after.usual: (le rôle qu'il imite)
  lobby.house.before: "(juste avant : {role})"
  lobby.house.says: Le narrateur dit
  lobby.house.says.hint: Tapez les mots qui le réveillent et lui disent quoi faire, ou laissez vide pour l'appel habituel.
  lobby.house.no-match: "Aucun choix ne correspond à « {typed} »."
  lobby.house.never-said: Ce rôle n'est jamais appelé, donc ces mots ne seraient pas dits. Choisissez après qui il est appelé.
  lobby.house.added: "Une carte est ajoutée : {name}."
  lobby.house.removed: "Supprimé, avec ses cartes : {name}."
  lobby.players.add: Ajouter
  lobby.players.rename: Nouveau nom
  lobby.players.how: Tapez un nom, ou plusieurs avec des virgules. Ils suivront le joueur marqué.
  lobby.players.none: Personne n'a encore de nom. Tapez les noms dans le sens horaire, séparés par des virgules, puis Entrée. Ou tapez un nombre de joueurs, pour obtenir les cartes toutes prêtes.
  lobby.players.moving: Déplacement de {player}
  lobby.players.left: "{player} a quitté la table."
  lobby.players.not-a-name: Tapez un nom, pas un nombre.
  lobby.respell: Prononciation d'un nom
  lobby.respell.name: Nom
  lobby.respell.said-as: Se prononce
  lobby.respell.new: Nouvelle graphie
  lobby.respell.how: Si cela sonne mal, écrivez le nom comme il se prononce, puis appuyez sur Entrée. Les écrans gardent le vrai nom.
  lobby.respell.unsayable: La voix ne sait pas dire cela. Écrivez le nom comme il se prononce, sinon tout le monde sera appelé par son numéro de place.
  lobby.respell.no-model: La voix naturelle n'est pas sur cet ordinateur, donc tout le monde sera appelé par son numéro de place.
  lobby.respell.no-recording: Votre dossier n'a pas d'enregistrement de ce nom, donc tout le monde sera appelé par son numéro de place.
  lobby.settings: Durées et règles
  lobby.settings.discussion: Discussion
  lobby.settings.discussion.hint: La durée de la discussion avant le vote. Tapez par exemple 4m ou 2m30s.
  lobby.settings.style: Narration
  lobby.settings.usual: "{time} (défaut)"
  lobby.settings.varies: selon le rôle
  lobby.settings.printed: "{question} Selon la boîte : {answer}."
  lobby.settings.extra: La carte que {role.the} apporte au centre. Elle ne fait pas partie de celles que vous cochez.
  lobby.settings.in-use: Indique si votre table joue avec.
  lobby.style.full: complète
  lobby.style.full.hint: "Complète : explique le jeu et chaque rôle. Il y a aussi brève et rapide."
  lobby.style.brief: brève
  lobby.style.brief.hint: "Brève : appelle les rôles, sans les explications."
  lobby.style.quick: rapide
  lobby.style.quick.hint: "Rapide : ne dit que les noms des rôles, avec de courtes pauses."
  lobby.pause.default: Pause pour chaque rôle
  lobby.pause.default.hint: Le temps pour agir, pour chaque rôle qui n'a pas le sien ci-dessous.
  lobby.pause.between: Pause entre les rôles
  lobby.pause.between.hint: Le silence entre un rôle qui ferme les yeux et l'appel du suivant.
  lobby.pause.call: "Pause : {call}"
  lobby.pause.call.hint: Le temps pour agir. Tapez par exemple 8s.
  lobby.pause.turn.hint: Quand l'ordinateur fait le tour, chaque personne le garde au moins ce temps, pour ne pas trahir qui a un pouvoir.
  lobby.pause.night.hint: Ce temps ne compte que si l'on joue sur téléphones.
  lobby.pause.other.hint: Tapez par exemple 30s. Avec 0, ce moment est omis.
  lobby.save: Enregistrer cette composition
  lobby.save.name: Nom du fichier
  lobby.save.how: Tapez un nom, ou juste Entrée pour {name}.
  lobby.save.exists: "{path} existe déjà. Le remplacer ?"
  lobby.save.done: "Enregistré sous {path}. Pour y jouer : {command}"
  lobby.keyname.escape: Échap
  lobby.keyname.delete: Suppr
  lobby.keyname.tab: Tab
  lobby.key.cards: cartes
  lobby.key.odds: chances
  lobby.key.suggest: suggérer
  lobby.key.keep: imposer aux suggestions
  lobby.key.let-go: libérer
  lobby.odds: Chances
  lobby.odds.not-yet: il n'y a pas encore de chances à calculer, car {fault}
  lobby.odds.working: Simulation de parties {bar}
  lobby.suggesting: Essai de paquets {bar}
  lobby.key.boxes: boîtes
  lobby.key.sets: compos
  lobby.key.tick: cocher
  lobby.key.players: joueurs
  lobby.key.settings: réglages
  lobby.key.house-roles: rôles maison
  lobby.key.wake-order: ordre des appels
  lobby.key.pick-up: prendre
  lobby.key.put-down: poser
  lobby.key.find: chercher
  lobby.key.way: façon de jouer
  lobby.key.who-deals: qui distribue
  lobby.key.game: "jouer à {game}"
  lobby.key.scroll: défiler
  lobby.key.starter: cartes prêtes pour {players}
  lobby.key.last-table: table d'avant
  lobby.key.who-won: revoir qui gagne
  lobby.key.save: enregistrer
  lobby.key.go-on: suite
  lobby.key.stay: rester
  lobby.key.done: fini
  lobby.key.clear: effacer
  lobby.key.cancel: retour
  lobby.key.how-many: combien
  lobby.key.put-in: mettre
  lobby.key.take-out: retirer
  lobby.key.take-one-out: en ôter une
  lobby.key.copies: plus ou moins
  lobby.key.move: bouger
  lobby.key.add: ajouter
  lobby.key.remove: retirer
  lobby.key.rename: renommer
  lobby.key.hear: écouter
  lobby.key.change-seat: déplacer
  lobby.key.sit: placer ici
  lobby.key.change: changer
  lobby.key.type-time: taper une durée
  lobby.key.usual: défaut
  lobby.key.overwrite: remplacer
  lobby.key.other-name: choisir un autre nom
  lobby.ask.lone_wolf: Un loup-garou qui se réveille seul (loup solitaire) peut-il regarder une carte du centre ?
  lobby.ask.lone_wolf.false: Non
  lobby.ask.lone_wolf.true: Oui, ce que la boîte propose en option
  lobby.ask.lone_minion: Si aucun joueur n'est un loup-garou, comment gagne {roles.the.or} ?
  lobby.ask.lone_minion.survives: En restant en vie
  lobby.ask.lone_minion.another_dies: Seulement si un autre joueur meurt
  lobby.ask.printed: "{answer} (règle de la boîte)"
  lobby.ask.which: "Tapez un numéro, ou Entrée pour {number} :"
  lobby.ask.numbers: tapez {numbers.or}
  saving.saved-as: Enregistré sous {path}
  saving.not-saved: "Non enregistré : {why}"
  saving.resume-earlier: "Pour reprendre à la dernière étape enregistrée : narrator play --resume"
  saving.resume: "La partie est enregistrée. Pour continuer : narrator play --resume"
  render.one-draw: "un fichier ne contient qu'un tirage, donc il donne toujours les mêmes consignes. Recréez-le pour en avoir un autre, ou avec --seed {seed} pour celui-ci. Le compte rendu de sa partie doit indiquer ce tirage : {draw}"
  render.told-team: camp de {call}
  render.round: manche {number}
  render.round-draw: "la manche {number}, avec --seed {seed}, a ce tirage, dont le compte rendu de sa partie a besoin : {draw}"
  render.rounds-range: "--rounds est le nombre de fichiers à écrire : donnez-en un de 1 à {most}"
  render.no-rounds: "--rounds sert pour One Night : retirez-le, car les fichiers de {game} conviennent à toutes les parties"
  teach.not-in-the-deck: "ce paquet ne contient pas {roles.the.or} : choisissez parmi {choices}, ou ajoutez {roles:la carte|les cartes} au paquet"
  teach.no-role: "aucun rôle n'est nommé : choisissez parmi {choices}"
  teach.resumed: "--teach sert au début d'une partie : retirez-le, ou retirez --resume"
  teach.unrecorded: "Il manque à vos enregistrements l'explication des nouveautés, qui est donc omise. `narrator recording-list` en donne les phrases."
  render.where: "indiquez où l'écrire, par exemple : narrator render -o night.mp3"
  render.wrote: "Fichier écrit : {path}"
  render.not-ours: "{path} existe déjà et n'est pas tel qu'un export précédent l'a laissé : déplacez-le ou écrivez ailleurs"
  render.not-vtt: "les sous-titres sont écrits en WebVTT : terminez le nom {name} par .vtt"
  render.no-format: "impossible de deviner le format de {name} : terminez le nom par {choices.or}"
  phone.setting: « {label} »
  phone.place.center: Centre {number}
  phone.deck.pairs: "{role.the.plural} vont par deux : ajoutez une carte {role} ou retirez-en une"
  phone.deck.no-mover: "rien ne peut déplacer la carte de {role.the} : ajoutez {names.the.or}"
  phone.deck.needs: "{role.the} n'a rien à faire sans {creature} : ajoutez {names.the.or}, ou retirez {role.the}"
  phone.suggest.no-creature: "vos boîtes ont trop peu d'ennemis : cochez une autre boîte parmi les vôtres"
  phone.suggest.too-few-cards: "il faut {cards} cartes pour {players} joueurs, et vos boîtes en ont {count} : cochez une autre boîte parmi les vôtres"
  phone.suggest.too-many-players: "vos boîtes suffisent pour {most} joueurs : pour {players}, cochez la boîte {titles.or} parmi les vôtres"
  phone.deck.would-know: "{role.the} saurait ce qu'{role:m=il|f=elle} est : ajoutez aussi {face:m=un vrai|f=une vraie} {face}"
  phone.deck.rule-needs: "{rule} nécessite {needed}"
  phone.layout.peeks: "{role.the} ne peut pas espionner quand on joue sur téléphone, et compte comme un Villageois"
  phone.reason.other-rule: L'hôte peut changer cela, avec le réglage « {setting} ». S'il fallait gagner {aim}, {changes}.
  room.faults: "{faults.spaces}"
  room.waivable: "{fault.capital}, ou cochez {setting} dans les Réglages."
  room.too-few-cards: Les cartes sont pour {count} {count:joueur|joueurs}, et la salle en compte {seated}. Ajoutez des cartes.
  room.too-many-names: Les cartes sont pour {count} {count:joueur|joueurs}, et il y a {seated} {seated:nom|noms}. Ajoutez des cartes, ou retirez des noms.
  room.unrecorded: Cette appli n'a pas d'enregistrement de {line}. Choisissez d'autres cartes ou une composition toute prête, ou faites construire l'appli avec celle-ci.
  room.notice.warning: "{text}"
  room.notice.set-aside: "Non lu comme des cartes : {words.commas}."
  room.notice.not-seated: Aucune place n'a été donnée à {names}. Un joueur entre depuis un téléphone, ou s'ajoute par son nom.
  room.replaces-names: Prendre les joueurs de cette liste ? Cela retire {names}.
  room.too-few-players: Les cartes sont pour {count} {count:joueur|joueurs}, et la salle en compte {seated}. Attendez les autres, ou retirez des cartes.
  room.too-many-cards: Une partie accueille au plus {most} joueurs, donc cela fait trop de cartes.
  room.rule.lone_wolf.note: "La boîte le propose en option : son jeu de base s'en passe."
  room.rule.lone_minion.note: La règle de la boîte est « Si un autre meurt ».
  room.no-such-role: Ce jeu n'a pas ce rôle.
  room.no-such-set: Cette composition n'existe pas.
  room.no-such-setting: Ici, une partie ne peut pas avoir ce réglage.
  room.no-such-room: Aucune salle n'a ce numéro. Demandez au maître du jeu.
  room.is-creature: "Compte parmi les {team}"
  room.list.artifacts: Artefacts
  room.no-such-seat: Personne n'a ce nom dans cette salle.
  room.no-such-player: Personne n'a ce nom dans cette partie.
  room.no-such-choice: Ce n'est pas l'un des choix.
  room.no-such-visitor: Cette demande a déjà été traitée.
  room.no-such-device: Aucun appareil n'a ce nom dans cette salle.
  room.no-seat: Vous n'avez plus de place dans une salle. La salle a peut-être fermé.
  room.not-seated: Seul un joueur qui a une place peut faire cela.
  room.not-the-narrator: Seul l'appareil qui diffuse la narration peut répondre à cela.
  room.too-many-rooms: Cet appareil a créé {most} salles, le maximum. Quittez-en une, ou utilisez l'une d'elles.
  room.door-full: Trop de monde attend à la porte de cette salle. Demandez au maître du jeu.
  room.seat-in-use: "{name} est dans cette salle sur un autre appareil. Si c'est quelqu'un d'autre, ajoutez une initiale. Si c'est vous, fermez la page là-bas, et réessayez dans quelques secondes."
  room.master-is-here: Le maître du jeu est là, et peut passer la main.
  room.moderator-is-here: Le meneur de jeu est là, et peut passer l'écran sur un autre téléphone.
  room.moderator-needs-phone: "{name} n'a pas de téléphone dans la salle. Réveillez-le, ou choisissez-en un autre."
  room.wrong-code: Ce n'est pas le code qu'affiche l'ordinateur hôte.
  room.too-many-codes: Trop de codes erronés. Attendez une minute.
  room.speaker-name: Enceinte {number}
  room.notice.seat-moved: La place de {name} est passée sur un autre appareil, avec l'accord de {agreed}.
  room.notice.came-back: "{name} est de retour, avec l'accord de {agreed}."
  room.notice.seat-moved-by-host: La place de {name} est passée sur un autre appareil, avec un code de l'ordinateur hôte.
  room.notice.screen-moved: L'écran du meneur de jeu, avec tous les secrets, est passé sur le téléphone de {name}.
  room.notice.table-changed: La table a changé. Vérifiez les places et les cartes, puis lancez la partie.
  room.notice.not-started: La partie n'a pas pu être lancée. {why.spaces}
  room.notice.language-lost: "Le fichier de langue {file} a disparu, donc la langue de la narration est maintenant : {language}."
  room.notice.narration-restarts: La voix a changé, donc ce moment de la partie sera raconté depuis son début. Si vous y avez déjà agi, n'agissez pas de nouveau.
  room.notice.new-master: "{name} est désormais maître du jeu."
  room.notice.left: "{name} a quitté la partie."
  room.notice.dead-left: "{name} a quitté la table."
  room.notice.removed: Le maître du jeu a retiré {name} de la partie.
  room.notice.card-stays: "{name} a quitté la table. Sa carte reste en jeu, et le maître du jeu répond à sa place."
  room.notice.reopened: "{name} corrige une réponse pour {player}. C'était : {was.commas}."
  room.notice.stopped: "{name} a arrêté la partie."
  room.notice.taken-back: "{name} a annulé le dernier résultat, qui est donc à refaire."
  room.farewell.left: Vous avez quitté la salle.
  room.farewell.removed: Le maître du jeu vous a fait sortir de la salle.
  room.farewell.turned-away: Le maître du jeu vous a refusé l'entrée.
  room.farewell.seat-moved: Votre place est passée sur un autre appareil, donc celui-ci est déconnecté.
  room.farewell.seat-is-back: Cette place est de nouveau occupée, donc votre demande est annulée.
  room.farewell.seat-gone: Cette place n'est plus dans la salle, donc votre demande est annulée.
  room.farewell.asked-again: Un autre appareil a fait une demande à votre nom, donc celle-ci est annulée.
  room.too-many-tries: Trop de numéros de salle erronés. Attendez une minute.
  room.server-full: "Ce serveur est plein : il accueille {most} salles."
  room.full: "Cette salle est pleine : elle accueille {most} joueurs."
  room.bad-name: Donnez un nom de 1 à {most} caractères.
  room.bad-spelling: Écrivez le nom comme il se prononce, en {most} caractères au plus.
  room.reserved-name: Ce mot a un sens dans le jeu. Choisissez un autre nom.
  room.name-taken: Ce nom est déjà dans cette salle. S'il s'agit de quelqu'un d'autre, ajoutez une initiale.
  room.master-only: Seul le maître du jeu peut faire cela.
  room.master-needs-phone: Le maître du jeu doit avoir un téléphone.
  room.not-now: C'est impossible à ce stade de la partie.
  room.repeated: C'est déjà fait.
  room.stale: La partie a avancé entre-temps.
  room.paused: La partie est en pause. Attendez le maître du jeu.
  room.dead: Les morts ne peuvent que regarder.
  room.not-the-moderator: Seul le meneur de jeu peut faire cela.
  room.too-soon: Attendez un instant, puis touchez à nouveau.
  room.already-confirmed: Vous avez déjà confirmé.
  room.already-answered: Cette question a déjà sa réponse.
  room.someone-else: Choisissez quelqu'un d'autre.
  room.narration-over: Cette narration est terminée.
  room.no-voice: L'ordinateur hôte n'a pas de voix pour certaines de ces phrases. Son terminal indique quoi installer.
  room.voice-not-ready: La voix est encore en préparation. La nuit pourra commencer quand elle sera prête.
  room.cannot-save: L'hôte ne peut pas enregistrer la partie. Son disque est peut-être plein.
  room.bad-field: La requête n'a pas de `{key}` valide. Rechargez la page.
  room.not-json: La requête n'est pas un objet JSON. Rechargez la page.
  room.too-large: Un message est limité à {most} octets.
  room.other-site: Les requêtes d'autres sites sont refusées. Ouvrez l'adresse affichée par l'hôte.
  page.app.title: Werewolf Narrator
  page.app.language: Langue
  page.alone.short-name: Loup-garou
  page.alone.too-old: Ce navigateur est trop ancien pour l'appli, ou lui interdit ce dont elle a besoin. Mettez-le à jour, ou essayez-en un autre. Un iPhone doit avoir iOS 16.4 ou plus, sans le mode Isolement.
  page.alone.needs-https: L'appli ne marche qu'à une adresse en https, ou sur localhost. Placez son dossier sur un tel serveur, et ouvrez-la là.
  page.alone.broken-download: Une partie de l'appli n'a pas été téléchargée. Vérifiez le réseau, et rouvrez l'appli si rien ne reprend. Rien n'est perdu.
  page.alone.lacks-speech: Ces cartes demandent des enregistrements qui ne sont pas encore sur ce téléphone. Connectez-vous à un réseau, et ils arriveront.
  page.alone.elsewhere: L'appli est ouverte dans un autre onglet, et un seul peut tenir la partie.
  page.alone.no-store: Ce navigateur ne laisse rien enregistrer à l'appli, donc une partie pourrait se perdre. Libérez de la place, ou quittez la navigation privée.
  page.alone.unsaved: Le téléphone est plein, donc la dernière étape n'est pas enregistrée et ne compte pas. Libérez de la place, et refaites-la.
  page.alone.not-kept: Ce navigateur n'a pas la place pour toute l'appli, qui a donc besoin d'un réseau. Libérez de la place, ou quittez la navigation privée.
  page.alone.stopped: L'appli s'est arrêtée. Votre partie est enregistrée.
  page.alone.failed: "Cela n'a pas marché, à cause d'un défaut de l'appli : {why}"
  page.alone.reopen: Rouvrir
  page.alone.reopened: L'appli a été rouverte, et rien n'est perdu.
  page.alone.fetching: Téléchargement de l'appli…
  page.alone.starting: Préparation…
  page.alone.offline-ready: Prête pour le mode avion ✓
  page.alone.offline-soon: "Préparation du mode avion : {percent} %"
  page.alone.offline-not: "Pas de mode avion : voir en bas"
  page.alone.update: Passer à la nouvelle version
  page.alone.licences: Licences
  page.alone.games: Parties enregistrées
  page.alone.games-how: Chacune s'exporte en un fichier que le narrateur sur ordinateur sait arbitrer.
  page.alone.export: Exporter
  page.alone.export-game: Exporter la partie du {when}
  page.alone.table: Table
  page.alone.add-name: Nom d'un joueur
  page.alone.by-number: Les noms sont facultatifs. L'écran les affiche, mais la voix dit les numéros de place, comme Joueur 3.
  page.alone.goes-round: L'appli distribue les cartes, et ce téléphone fait le tour de la table.
  page.alone.turn-it-up: Montez le son.
  page.alone.deal-first: Distribuez les cartes, et montez le son.
  page.alone.house-roles: La voix d'un téléphone n'apprend pas de nouveaux mots. Elle n'appelle que les rôles maison avec lesquels l'appli a été construite.
  page.alone.paused: La partie est en pause. Touchez d'abord « Reprendre ».
  page.alone.name-taken: Ce nom est déjà à la table. S'il s'agit de quelqu'un d'autre, ajoutez une initiale.
  page.alone.full: La table est complète.
  page.alone.confirm-gone: "{name} a quitté la table ? C'est sans retour."
  page.alone.confirm-leave: Quitter ce résultat ? Il reste dans Parties enregistrées, mais ne pourra plus être lu ni corrigé ici.
  page.paste.title: Coller une liste
  page.paste.label: Une liste de cartes, comme 2 loups-garous, voyante, voleur
  page.paste.use: Utiliser ces cartes
  page.paste.name: La liste
  page.list.separator: ","
  page.error.no-answer: L'hôte n'a pas répondu. Vérifiez le Wi-Fi, et réessayez.
  page.error.reconnecting: Reconnexion…
  page.error.too-old: Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou empruntez un téléphone. Sur iPhone, il faut au moins iOS 15.5.
  page.error.no-scripts: Ce jeu a besoin de JavaScript.
  page.home.tagline: Plus personne ne se sacrifie pour lire le texte.
  page.home.create: Créer une salle
  page.home.enter: Rejoindre
  page.home.room-number: Numéro de salle
  page.home.your-name: Votre nom
  page.home.back: Retour
  page.home.had-a-seat: Place perdue ? Entrez le même nom, et la table pourra vous la rendre.
  page.home.only-sound: Utiliser cet appareil comme simple enceinte
  page.invitation.title: Salle {room}
  page.invitation.already: Vous êtes dans la salle {room} sous le nom {name}. En changeant, vous abandonnez cette place, et toute partie en cours.
  page.invitation.switch: Aller en salle {room}
  page.invitation.stay: Rester en salle {room}
  page.ask.yes: Oui
  page.ask.no: Annuler
  page.guide.open: Comment gagner
  page.guide.close: Fermer
  page.door.room: Salle {room}
  page.door.asking: "Place demandée : {name}"
  page.door.show-this: Montrez ce numéro à la table.
  page.door.owed-master: "{name} doit accepter."
  page.door.owed-both: "{name} et un autre joueur doivent accepter."
  page.door.owed-others: Encore {count} {count:joueur doit|joueurs doivent} accepter.
  page.door.after-the-game: Aucun autre joueur n'a de téléphone pour accepter, donc il faut attendre la fin de la partie.
  page.door.needs-host-code: "Trop peu de téléphones sont là pour accepter : il peut utiliser un code de l'ordinateur hôte."
  page.door.late: Une partie est en cours
  page.door.next-game: La table voit que vous êtes là, {name}. Vous aurez une place dès la fin de la partie.
  page.door.ask-for-the-sound: Demandez à {name} de choisir {device} sous « Sortie du son ». Gardez cette page ouverte.
  page.door.has-the-sound: La narration passe ici. Montez le son, et gardez cette page ouverte.
  page.door.leave: Partir
  page.door.request: Un appareil qui affiche {code} demande la place occupée par {name}.
  page.door.agree: Accepter
  page.door.turn-away: Refuser
  page.door.confirm-agree: Voyez-vous {name} tenir un appareil qui affiche {code} ? Cet appareil recevra sa place, et sa carte.
  page.door.confirm-moderator: Voyez-vous le meneur de jeu tenir un appareil qui affiche {code} ? Cet appareil recevra la place de {name}, et tous les secrets.
  page.succession.title: Le maître du jeu est absent
  page.succession.how: "{name} peut revenir en entrant le même nom sur n'importe quel appareil. Ou choisissez un nouveau maître du jeu : il faut {count} voix pour la même personne."
  page.succession.how-with-code: "{name} peut revenir en entrant le même nom sur n'importe quel appareil. Ou vous pouvez devenir maître du jeu."
  page.succession.votes: "Pour {name} : {names}"
  page.new-moderator.title: Le téléphone du meneur de jeu est absent
  page.new-moderator.how: "Le meneur de jeu peut entrer dans la salle sous le nom de {name} sur un autre appareil. Ou prêtez-lui le téléphone d'un joueur : il faut {count} voix pour le même."
  page.new-moderator.how-with-code: Le meneur de jeu peut entrer dans la salle sous le nom de {name} sur un autre appareil. Ou prêtez-lui ce téléphone.
  page.new-moderator.how-back: "L'écran du meneur de jeu est sur le téléphone de {name}. Remettez-le sur celui de {moderator}, ou sur un autre : il faut {count} voix pour le même."
  page.new-moderator.how-back-with-code: L'écran du meneur de jeu est sur le téléphone de {name}. Pour le récupérer, demandez le code sur le téléphone de {moderator}.
  page.new-moderator.move: Passer l'écran du meneur de jeu sur un autre téléphone
  page.new-moderator.confirm: "Passer l'écran du meneur de jeu sur le téléphone de {name} ? Il montre tous les secrets : personne encore en jeu ne doit le tenir."
  page.new-moderator.cover: Ce téléphone a l'écran du meneur de jeu
  page.new-moderator.hand-it-over: Il montre tous les secrets. Donnez-le au meneur de jeu.
  page.new-moderator.uncover: Je mène le jeu
  page.new-moderator.confirm-uncover: Afficher tous les secrets sur ce téléphone ?
  page.host-code.why: Trop peu de téléphones sont là pour accepter. Réveillez ceux qui sont verrouillés, ou utilisez un code de l'ordinateur hôte.
  page.host-code.ask: Afficher le code sur l'ordinateur hôte
  page.host-code.type-it: Regardez sur l'ordinateur hôte la fenêtre du code QR, et saisissez le code qu'elle affiche.
  page.host-code.label: Code
  page.host-code.send: Confirmer
  page.status.away: "Hors ligne : {names}"
  page.status.at-the-door: "À la porte : {names}"
  page.sound.title: Son
  page.sound.label: Sortie du son
  page.sound.this-device: Cet appareil
  page.sound.where: "Sortie du son : {name}"
  page.sound.away: L'appareil qui a le son ({name}) est hors ligne.
  page.sound.how-to-add: Pour utiliser un ordinateur portable, rejoignez cette salle avec lui et choisissez « Utiliser cet appareil comme simple enceinte ».
  page.home.credit: "Non officiel. One Night Ultimate Werewolf est édité par Bezier Games. Voix : Kokoro-82M et Piper."
  page.room.finding-seat: Recherche de votre place…
  page.room.preparing: Préparation de la voix…
  page.room.leave: Quitter la salle
  page.room.confirm-leave-last: C'est le seul téléphone de la salle. S'il la quitte, la partie s'arrête pour tout le monde. Quitter ?
  page.room.confirm-leave: Quitter cette salle ?
  page.room.confirm-go-home: Quitter cette salle ? Vous sortirez de cette partie pour de bon.
  page.room.confirm-leave-alive: Quitter cette salle ? Vous sortirez de cette partie. La table peut vous rendre votre place tant que vous n'avez manqué ni vote, ni aube, ni tir. Ensuite, ou si votre départ termine la partie, c'est définitif.
  page.room.confirm-leave-card: Quitter cette salle ? Votre carte reste en jeu, et le maître du jeu répond à votre place.
  page.room.put-away: OK
  page.room.unsaved: L'ordinateur hôte ne peut pas enregistrer, donc la partie attend. Libérez de la place sur son disque.
  page.room.elsewhere: Cette place est ouverte dans trop d'autres onglets.
  page.room.use-here: Utiliser cet onglet
  page.seats.master: Maître du jeu
  page.seats.moderator: meneur de jeu
  page.seats.you: vous
  page.seats.no-phone: sans tél.
  page.seats.move-up: Monter {name}
  page.seats.move-down: Descendre {name}
  page.seats.away: hors ligne
  page.seats.gone: a quitté
  page.seats.at-the-door: à la porte
  page.seats.speaker: simple enceinte
  page.seats.confirm-send-home: "{name} a quitté la table ? Ce joueur sortira de cette partie pour de bon. Qui a seulement perdu son téléphone peut redemander sa place."
  page.seats.confirm-keep-card: "{name} a quitté la table ? Sa carte reste en jeu, et vous répondez à sa place. Qui a seulement perdu son téléphone peut redemander sa place."
  page.seats.another-master: Changer de maître du jeu
  page.seats.hand-over: Nommer {name} maître du jeu
  page.seats.confirm-hand-over: Nommer {name} maître du jeu ?
  page.seats.remove: Retirer {name}
  page.seats.confirm-remove: Retirer {name} de la salle ?
  page.seats.numbered: "{name} ({seat})"
  page.seats.unnamed: Joueur {number}
  page.deck.several: "{role} ×{count}"
  page.lobby.room: Salle
  page.lobby.qr-code: QR code de la salle {room}
  page.lobby.seats: Places, sens horaire
  page.lobby.goes-round: Ce téléphone circulera, pour les personnes qui n'en ont pas.
  page.lobby.no-phone: Joueur sans téléphone
  page.lobby.add: Ajouter
  page.lobby.by-number: Cette voix n'a pas vos noms enregistrés, donc elle vous appelle par numéro de place.
  page.voice.for-names: La voix naturelle dira vos noms quand l'ordinateur hôte l'aura téléchargée. D'ici là, on vous appelle par numéro de place.
  page.voice.for-lines: La voix naturelle dira les phrases propres à cette composition et vos noms quand l'ordinateur hôte l'aura téléchargée.
  page.voice.for-language: L'ordinateur hôte n'a pas la voix naturelle de cette langue. D'ici là, c'est la voix du système qui parle.
  page.voice.size: La télécharger maintenant ? Elle fait {megabytes} Mo, et une seule fois suffit.
  page.voice.download: Télécharger
  page.voice.decline: Non, merci
  page.voice.retry: Réessayer
  page.voice.downloading: Téléchargement de la voix ({megabytes} Mo). Vous pouvez commencer sans elle.
  page.voice.failed: La voix n'a pas pu être téléchargée. Vérifiez que l'ordinateur hôte a accès à Internet. Vous pouvez commencer sans elle.
  page.voice.after-all: Télécharger la voix naturelle ({megabytes} Mo)
  page.voice.names: Prononciation des noms
  page.voice.own-name: Prononciation de votre nom
  page.voice.how: Touchez ▶ pour entendre un nom. S'il sonne mal, écrivez-le comme il se prononce. Les écrans gardent le vrai nom.
  page.voice.spelling: Comment prononcer {name}
  page.voice.hear: Écouter {name}
  page.voice.silent: La voix ne peut pas dire cela. Écrivez le nom comme il se prononce.
  page.voice.eyes-open: Gardez les yeux ouverts
  page.lobby.game: Jeu
  page.lobby.moderate: Je mène le jeu, avec de vraies cartes
  page.lobby.moderate-how: Vous ne jouez pas, et seul ce téléphone a les secrets. Personne d'autre n'en a besoin.
  page.lobby.presets: Composition prête
  page.lobby.choose: Vos propres cartes
  page.lobby.preset: "{name} (pour {count})"
  page.lobby.cards: Cartes pour {count} {count:joueur|joueurs}
  page.lobby.guest-cards: "{game} : cartes pour {count} {count:joueur|joueurs}"
  page.lobby.one-fewer: Une carte {role} de moins
  page.lobby.one-more: Une carte {role} de plus
  page.lobby.tile: "{role} : {count}"
  page.lobby.explain: Expliquer chaque rôle
  page.lobby.box-in-use: "{box} : {count} {count:carte|cartes} en jeu"
  page.lobby.boxes: Quelles boîtes avez-vous ?
  page.lobby.boxes-how: Seules celles qui sont allumées sont listées plus haut. Ce téléphone s'en souvient.
  page.lobby.layout-heading: "{heading} :"
  page.lobby.turn-it-up: La narration passe sur cet appareil, donc montez le son.
  page.lobby.turn-that-up: Montez le son de cet appareil-là, et gardez sa page ouverte.
  page.lobby.deal-first: Avant de commencer, distribuez les cartes, et que chacun regarde la sienne.
  page.lobby.lay-out: Mise en place
  page.lobby.confirm-replace: Remplacer vos cartes par {name} ?
  page.lobby.empty-seats: "{count} {count:place est vide|places sont vides}, et vous répondrez pour {count:elle|elles} ({names}). Si personne ne s'y assoit, retirez {count:une carte|des cartes}."
  page.lobby.waiting: "{name} va lancer la partie."
  page.lobby.start: Lancer la partie
  page.advice.suggest: Suggérer un paquet pour {count}
  page.advice.odds: Chances
  page.advice.undo: Annuler
  page.advice.wishes: Ce qu'une suggestion doit garder
  page.advice.players: Joueurs
  page.advice.keep: Touchez les cartes auxquelles vous tenez.
  page.advice.boxes: Le reste vient de vos boîtes. Tant que vous ne les avez pas indiquées, ce sont le jeu de base et celles déjà utilisées.
  page.advice.trying: Essai de paquets
  page.advice.fair: D'après une estimation rapide, ces cartes ne sont pas déséquilibrées.
  page.advice.simulating: Simulation de parties
  page.advice.no-game: Pas de chances à calculer tant que les cartes ne font pas une partie.
  page.settings.title: Réglages
  page.settings.discussion: Discussion
  page.settings.style: Narration
  page.settings.style-full: Tout expliquer
  page.settings.style-brief: Brève
  page.settings.style-quick: Rapide (noms seuls)
  page.settings.speed: Vitesse de la voix
  page.settings.times: "{speed}×"
  page.settings.ambience: Ambiance
  page.settings.pauses: Pauses
  page.settings.every-role: Chaque rôle
  page.settings.save: Exporter en YAML
  page.settings.volume: Volume de l'ambiance
  page.settings.percent: "{percent} %"
  page.settings.rustles: Bruits de cartes qui couvrent les vrais
  page.settings.names: Le nom des rôles
  page.settings.name-for: "Nom : {role}"
  page.settings.open: Ouvrir une composition exportée
  page.settings.too-large: "{name} est trop gros pour une composition. Vérifiez que c'est le bon fichier."
  page.settings.confirm-open: "Remplacer les cartes et les réglages par ceux de {name} ?"
  page.order.title: Ordre des appels
  page.order.earlier: "Appeler plus tôt : {name}"
  page.order.later: "Appeler plus tard : {name}"
  page.order.usual: Revenir à l'ordre habituel
  page.order.too-few: Ces cartes ont moins de deux appels.
  page.house.title: Rôles maison
  page.house.how: Un rôle maison est un rôle que vous inventez, ou un rôle connu sous un autre nom.
  page.house.add: Ajouter un rôle maison
  page.house.change: "Modifier {name}"
  page.house.remove: "Supprimer {name}"
  page.house.confirm-remove: "Supprimer {name} et retirer ses cartes ?"
  page.house.name: Nom du rôle
  page.house.like: Se joue comme
  page.house.like-none: Aucun autre rôle
  page.house.team: Camp
  page.house.called: Son appel
  page.house.never: Pas d'appel à part
  page.house.as-model: Comme le rôle qu'il imite
  page.house.before: "Avant : {role}"
  page.house.after: "Après : {role}"
  page.house.says: Ce que dit le narrateur pour le réveiller
  page.house.says-example: "{name}, réveille-toi."
  page.house.keep: Garder ce rôle
  page.house.unfinished: Gardez ou annulez d'abord le rôle maison.
  page.settings.language: Langue parlée
  page.ambience.night: Nuit
  page.ambience.rain: Pluie
  page.ambience.fire: Feu
  page.ambience.none: Aucune
  page.game.header: "{name} · Joueur {seat} · Salle {room}"
  page.game.header-no-seat: "{name} · Salle {room}"
  page.game.pause: Pause
  page.game.paused: En pause
  page.game.unheard: La narration ne passe pas sur son appareil ({name}).
  page.game.unheard-here: La narration ne passe pas sur cet appareil.
  page.game.wait-for-resume: "{name} peut reprendre la partie."
  page.game.wake-or-move: Touchez cet appareil-là, ou déplacez le son dans Salle, plus bas.
  page.game.move-the-sound: Cet appareil-là est hors ligne. Pour en choisir un autre, voyez Salle, plus bas.
  page.game.restarted: L'ordinateur hôte a redémarré, et rien n'est perdu.
  page.game.away-player: "{name} (hors ligne)"
  page.game.resume: Reprendre
  page.game.resume-here: Reprendre avec le son ici
  page.game.sound-on: Touchez pour activer le son
  page.game.next-game: Vous serez de la prochaine partie.
  page.game.waiting: On attend {names}
  page.game.cards: Cartes de cette partie
  page.game.room: Salle
  page.game.stop: Arrêter la partie
  page.game.confirm-stop: Arrêter cette partie pour tout le monde ?
  page.controls.label: Narration
  page.controls.repeat: Répéter
  page.controls.next: Suite
  page.controls.skip-lesson: Passer l'explication
  page.controls.shorter: −30 s
  page.controls.longer: +30 s
  page.controls.vote: Voter
  page.controls.end-turn: Fin du tour
  page.controls.confirm-next: Passer la fin de cet appel ({role}) ?
  page.controls.confirm-skip: Passer cette partie de la narration ?
  page.controls.confirm-vote: Clore la discussion, et voter maintenant ?
  page.end.confirm: Quitter ce résultat ? Il reste dans l'historique de l'hôte, mais ne pourra plus être lu ni corrigé ici.
  page.end.table-changed: "Les cartes ne correspondent plus à la table : changez d'abord les réglages."
  page.end.won: Gagné
  page.end.lost: Perdu
  page.end.rematch: Revanche
  page.end.next-round: Manche suivante
  page.end.deal-first: Distribuez d'abord, et que chacun regarde sa carte.
  page.end.change-settings: Réglages
  page.end.master-can-rematch: Le maître du jeu peut lancer une revanche.
  page.score.title: Victoires de ce soir
  page.score.wins: "{wins} sur {games}"
  page.who-won.title: Qui a gagné ?
  page.who-won.referee: Arbitre
  page.who-won.advice: Retournez vos cartes, et cochez les gagnants.
  page.who-won.when-ready: Discutez autant que vous voulez. Puis votez, retournez vos cartes, et cochez les gagnants.
  page.who-won.awaited: Les autres répondent à l'arbitre, et vous attendent. Touchez Arbitre.
  page.who-won.confirm: Confirmer {count} {count:gagnant|gagnants}
  page.who-won.nobody: Aucun gagnant
  page.who-won.correct: Corriger les gagnants
  page.who-won.take-back: Demander plutôt à l'arbitre
  page.who-won.confirm-take-back: Laisser l'arbitre décider ? Ce résultat reste valable d'ici là.
  page.who-won.keep: Garder le résultat précédent
  page.who-won.skip-to-next: Passer à la suivante
  page.who-won.skip-to-settings: Passer aux réglages
  page.who-won.confirm-skip: Finir cette manche sans résultat ?
  page.one-night.lesson: Avant la nuit
  page.one-night.lesson-advice: Regardez votre carte en secret, posez-la face cachée, et écoutez.
  page.one-night.night-advice: Posez votre téléphone, et gardez les yeux fermés jusqu'à l'appel du rôle que vous avez reçu.
  page.one-night.dawn-advice: Ouvrez les yeux. Ne regardez aucune carte, pas même la vôtre.
  page.one-night.discussion-advice: Discutez, et trouvez qui a quelle carte maintenant. La vôtre a peut-être bougé. Tout le monde peut mentir.
  page.one-night.vote-advice: À trois, désignez un autre joueur, et gardez le doigt tendu.
  page.one-night.night: Nuit
  page.one-night.dawn: Aube
  page.one-night.discussion: Discussion
  page.one-night.vote: Vote
  page.one-night.reply: Touchez votre réponse. La dernière compte.
  page.answers.back: Retour
  page.answers.tell: Raconter ma nuit
  page.answers.not-heard: "Sans réponse : {names}"
  page.answers.for-another: Répondre pour un autre
  page.answers.correct: Corriger une action de la nuit
  page.answers.correct-vote: Corriger un vote
  page.answers.correct-card: Corriger une carte
  page.answers.entered: Ce qui a été saisi
  page.answers.just-entered: ✓ {label} · {prompt}
  page.answers.change: Changer
  page.answers.change-for: Changer la réponse pour {name}
  page.answers.ask-to-reopen: Pour changer une réponse précédente, demandez à {name}.
  page.answers.conflict: "{fault}."
  page.votes.title: Les votes
  page.votes.or-declared: Si le maître du jeu indique simplement qui a gagné, inutile de répondre.
  page.votes.keep-pointing: Gardez le doigt tendu jusqu'à ce que tous les votes soient saisis.
  page.votes.when-ready: Discutez autant que vous voulez. Puis comptez jusqu'à trois, désignez chacun un autre joueur, et saisissez les votes.
  page.cards.advice: Retournez la carte qui est devant vous maintenant, et saisissez-la.
  page.votes.change: Changer mon vote
  page.cards.title: Retournez vos cartes
  page.cards.conflict: Ces cartes ne peuvent pas toutes être justes. Vérifiez-les, et changez celle qui est fausse.
  page.cards.shown: "{name} : {role}"
  page.cards.change: Changer ma carte
  page.verdict.winners: "{names} {count:gagne|gagnent}"
  page.verdict.no-winner: Personne ne gagne
  page.verdict.dead: "{role}, meurt"
  page.verdict.with-votes: "{role}. {count:Voix reçue|Voix reçues} : {names}"
  page.verdict.dead-with-votes: "{role}, meurt. {count:Voix reçue|Voix reçues} : {names}"
  page.verdict.why: Pourquoi
  page.verdict.night: La nuit
  page.verdict.untold: Dites ce que vous avez fait, et la nuit sera racontée ici.
  page.verdict.what-does-not-fit: Ce qui ne concorde pas
  page.verdict.place: Place
  page.verdict.dealt: Au départ
  page.verdict.at-dawn: À l'aube
  page.verdict.change: Corriger ma nuit
  page.village.your-role: Votre rôle
  page.village.you-are: "Votre rôle : {role}."
  page.village.for-everyone: La suite est la même pour tous.
  page.village.hold: Maintenez pour voir votre carte
  page.village.toggle: Lire votre carte à voix haute
  page.village.confirm: Confirmer
  page.village.confirmed: Confirmé
  page.village.go-on: Ne plus attendre
  page.village.players: Joueurs
  page.village.roster: Le village
  page.village.dead-player: "{name} (hors jeu)"
  page.village.log: Ce qui s'est passé
  page.village.gone-player: "{name} (a quitté)"
  page.village.you-are-dead: Vous n'êtes plus en vie
  page.village.your-fate: "Votre sort : {fate}. Regardez, mais en silence. Vous gagnez quand même si votre camp gagne."
  page.village.read-your-card: Gardez le doigt sur la carte ci-dessous, à l'abri des regards. Quand vous connaissez votre rôle, confirmez.
  page.village.wait-for-the-rest: La partie continue quand tout le monde est prêt.
  page.village.get-ready: La nuit est chronométrée, donc gardez votre téléphone allumé. Touchez ci-dessous dès que vous pouvez commencer.
  page.village.talk: Discutez, et cherchez qui soupçonner. Tout le monde peut mentir, mais ne montrez votre carte à personne. Le vote vient ensuite.
  page.village.voted-for: Vous avez désigné {name}. Vous pouvez changer d'avis tant que tout le monde n'a pas voté.
  page.village.skipped: Vous vous abstenez. Vous pouvez changer d'avis tant que tout le monde n'a pas voté.
  page.village.what-a-runoff-is: Le second tour départage les joueurs à égalité. S'il y a encore égalité, personne n'est exécuté.
  page.village.confirm-go-on: Continuer sans {names} ? Cela n'exclut personne de la partie.
  page.village.confirm-close-vote: Clore le vote maintenant ? Il se fera sans {names}.
  page.village.dusk: Crépuscule
  page.village.ready: La nuit peut tomber
  page.village.hold-before-choice: Gardez le doigt sur votre carte pour voir l'effet de votre choix. Puis choisissez.
  page.village.hold-after-choice: Gardez le doigt sur votre carte pour voir si vous avez appris quelque chose. L'aube viendra à la fin du temps.
  page.village.marked: "Sélection : {name}. Gardez le doigt sur votre carte pour en voir l'effet."
  page.village.confirm-to-count: Ce choix ne compte qu'une fois confirmé, et il est alors définitif.
  page.village.day: Jour {day}
  page.village.vote: Vote
  page.village.runoff: Second tour
  page.village.whom-to-execute: Qui le village doit-il exécuter ? S'abstenir, c'est ne désigner personne. Si au moins la moitié s'abstient, personne n'est exécuté.
  page.village.fate: "{role}, {fate}"
  page.village.story: Le récit
  page.village.round: Tour {number} sur {count}.
  page.village.choice: Choix {number} sur {count}.
  page.village.hold-for-more: Gardez le doigt sur votre carte pour voir si vous avez appris quelque chose. Laissez votre téléphone allumé, car un autre tour suit.
  page.village.no-vote: Vous avez eu la vie sauve une fois, donc vous ne votez plus.
  page.village.election: Élection
  page.village.nominations: Accusations
  page.village.settle: Le Capitaine tranche
  page.village.claim: Montrer à tous la carte {role}
  page.village.claim-for: Un joueur montre la carte {role}
  page.village.confirm-claim: Tout le monde saura si {name} a la carte {role}, même si c'est faux. Continuer ?
  page.village.whom-to-elect: Qui doit être Capitaine, avec une voix qui compte double ? Vous pouvez vous choisir. En cas d'égalité, on tire au sort.
  page.village.shot: La dernière balle
  page.village.heir: Le prochain Capitaine
  page.village.for-another: Ne répondez pour {name} que si ce joueur ne peut pas le faire.
  page.village.listen: Écoutez ceux qui ont la parole.
  page.village.take-back: Annuler le dernier résultat
  page.village.confirm-take-back: Revenir sur le dernier vote, tir ou choix de successeur, pour le refaire ? Tout le monde sera prévenu.
  page.turn.pass-to: Passez le téléphone à {name}
  page.turn.yours: C'est votre tour
  page.turn.when-alone: Touchez seulement quand personne d'autre ne voit l'écran.
  page.turn.open: Je suis {name}
  page.turn.read-your-card: Gardez le doigt sur la carte ci-dessous, à l'abri des regards. Retenez votre rôle.
  page.turn.read-the-result: Gardez le doigt sur votre carte pour voir si vous avez appris quelque chose. Puis terminez votre tour.
  page.turn.end: Finir mon tour
  page.turn.end-in: Encore {seconds} s
  page.turn.entered-there: Cela se fait devant tout le monde, et {name} le saisit sur son téléphone.
  page.moderator.undo: Annuler
  page.moderator.repeat: Répéter
  page.moderator.go-on: Continuer
  page.moderator.roles: Les rôles de tous
  page.moderator.entered: Saisi jusqu'ici
  page.moderator.unknown: pas encore connu
  page.moderator.going-home: Quelqu'un s'en va
  page.moderator.confirm-home: "{name} s'en va ? Ce joueur sort du jeu, sans autre conséquence."
  page.moderator.bring-back: "{name} est de retour"
  page.moderator.by-hand: "À la main : tuer, sauver, changer ou finir"
  page.moderator.back: Retour
  page.moderator.cancel: Annuler
  page.moderator.eyes-shut: Posez votre téléphone, et fermez les yeux.
  page.moderator.may-watch: Vous n'êtes plus en vie, vous pouvez donc regarder. Gardez le silence, et ne trahissez rien.
  page.moderator.wait: Attendez que les yeux soient fermés.
  page.moderator.watching: "{name} mène le jeu, et votre carte est la vraie, posée devant vous."
  page.moderator.lent: Vous menez toujours le jeu, sur le téléphone de {name}. Pour ramener l'écran ici, ouvrez-y « {room} », puis « {move} », et touchez votre nom.
  where.line: "{source}, ligne {line}"
  where.said: "{where} : {what}"
  what.the: "{what.the}"
  what.section: la section « {what} »
  what.rule: règle {name}
  what.rule/the: la règle {name}
  what.line-called: la réplique {key}
  what.text-called: le texte {key}
  what.pause-for: la pause de {call}
  what.key-in: une clé dans {section}
  what.value-in: "{key} dans {section}"
  what.players-name: le nom d'un joueur
  what.custom-name: le nom d'un rôle maison
  what.list: une liste
  what.that: cela
  what.action: action
  what.action/the: l'action
  what.ambience: ambiance
  what.ambience/the: l'ambiance
  what.answer: réponse
  what.answer/the: la réponse
  what.artifact: artefact
  what.artifact/the: l'artefact
  what.box: boîte
  what.box/the: la boîte
  what.call: appel
  what.call/the: l'appel
  what.count: nombre
  what.count/the: le nombre
  what.custom-role-key: clé de rôle maison
  what.custom-role-key/the: la clé de rôle maison
  what.direction: sens
  what.direction/the: le sens
  what.discussion: discussion
  what.discussion/the: la discussion
  what.draw: tirage
  what.draw/the: le tirage
  what.game: jeu
  what.game/the: le jeu
  what.key: clé
  what.key/the: la clé
  what.key-of-a-choice: clé de choix
  what.key-of-a-choice/the: la clé de choix
  what.key-of-a-day: clé de jour
  what.key-of-a-day/the: la clé de jour
  what.key-of-an-intervention: clé d'action du meneur de jeu
  what.key-of-an-intervention/the: la clé d'action du meneur de jeu
  what.language: langue
  what.language/the: la langue
  what.line: réplique
  what.line/the: la réplique
  what.mark: marque
  what.mark/the: la marque
  what.pause: pause
  what.pause/the: la pause
  what.player: joueur
  what.player/the: le joueur
  what.question: question
  what.question/the: la question
  what.role: rôle
  what.role/the: le rôle
  what.role-set: composition
  what.role-set/the: la composition
  what.spare-card: carte restante
  what.spare-card/the: la carte restante
  what.speed: vitesse
  what.speed/the: la vitesse
  what.style: style
  what.style/the: le style
  what.team: camp
  what.team/the: le camp
  what.text: texte
  what.text/the: le texte
  what.total: total
  what.total/the: le total
  what.voice: voix
  what.voice/the: la voix
  cause.missing: fichier ou dossier introuvable
  cause.forbidden: permission refusée
  cause.full: plus de place sur le disque
  cause.read-only: système de fichiers en lecture seule
  cause.no-folder: ce n'est pas un dossier
  cause.folder: c'est un dossier
  cause.bad-name: aucun fichier ne peut porter ce nom
  cause.bad-character: son nom contient un caractère interdit
  cause.damaged: le fichier est endommagé
  file.too-deep: "plus de {most} niveaux d'imbrication : vérifiez les crochets"
  file.huge-number: "un nombre a des milliers de chiffres : donnez-en un plus petit"
  file.unreadable: "impossible de lire {path} : {why}. Vérifiez le nom du fichier"
  file.too-large: "{path} dépasse {most} Ko : vérifiez que c'est le bon fichier"
  file.word-processor: "{path} est un document de traitement de texte : enregistrez-le en texte brut"
  file.not-text: "{path} n'est pas un fichier texte : enregistrez-le en texte brut, en UTF-8"
  file.not-yaml: "{path} n'est pas du YAML ({why}) : enregistrez-le en texte brut"
  file.empty: "{path} est vide : remplissez-le. Si c'est une composition, `narrator new` en écrit une pour commencer"
  file.second-document: "un second document commence ici : gardez-en un seul par fichier"
  file.syntax.unfinished: "fermez ses crochets et ses guillemets, ou, si c'est un réglage, écrivez-le sous la forme `nom: valeur`"
  file.syntax.colon: mettez entre guillemets droits le texte qui suit le premier deux-points
  file.syntax.comma: "mettez ici une virgule entre les éléments, et fermez tous les crochets et guillemets"
  file.syntax.no-key: "écrivez un réglage sous la forme `nom: valeur`, ou mettez # devant une note"
  file.syntax.indent: "indentez cette ligne, et celle du dessus, comme les lignes de leur groupe, sous un titre sans #"
  file.syntax.tabs: "indentez-la comme les lignes qui vont avec elle, et utilisez des espaces au lieu de tabulations dans tout le fichier"
  file.syntax: "impossible de comprendre '{line}' : {advice}"
  file.no-anchor: "*{anchor} ne renvoie à rien plus haut : mettez-le entre guillemets droits"
  file.too-many-values: "plus de {most} valeurs, alias compris : réduisez le fichier"
  file.too-much: "plus de {most} Ko, alias compris : réduisez le fichier"
  read.no-value: "{what} est vide : donnez une valeur"
  read.not-one-value: "{what} est une liste ou un dictionnaire : donnez une seule valeur (un texte qui contient un deux-points ou commence par une accolade se met entre guillemets droits)"
  read.unknown: "il n'y a pas de {what} {typed} : {advice}"
  read.did-you-mean: vouliez-vous dire {name} ?
  read.use: utilisez {choices.or}
  read.more-faults: "il y a d'autres erreurs : corrigez d'abord celles-ci"
  read.too-long: "{what} a {count} caractères : ne dépassez pas {most}"
  read.not-a-mapping: "{what} contient {found} : écrivez des lignes `nom: valeur`, avec une espace après chaque deux-points"
  read.twice: "{typed} figure deux fois : gardez-en un seul"
  read.not-a-list: "{what} est un dictionnaire : écrivez une liste, comme [a, b]"
  read.not-a-switch: "{what} vaut {typed} : écrivez true ou false"
  read.not-a-number: "{what} vaut {typed} : donnez un nombre de {least} à {most}"
  read.not-whole: "{what} vaut {typed} : donnez un nombre entier de {least} à {most}"
  read.not-a-time: "{what} vaut {typed}, qui n'est pas une durée : écrivez par exemple 10s, 2m ou 1:30"
  read.time-too-long: "{what} vaut {typed}, ce qui est trop long : le maximum est de {most}"
  read.milliseconds: "{what} vaut {typed}, soit des millisecondes : écrivez {number}m pour des minutes, ou {number}s pour des secondes"
  read.alias.unknown: "{role} ne peut pas s'appeler {typed} : utilisez {choices.or}, ou créez un rôle maison avec `like`"
  read.alias.none: "{role} n'a pas d'autre nom : pour l'appeler {typed}, créez un rôle maison avec `like`"
  read.alias.two: "{first} et {second} sont ici le même rôle, qui garde le premier nom : pour les distinguer, faites de l'un un rôle maison avec `like`"
  read.alias.house: "{typed} est aussi un nom pour {role.the}, mais désigne ici votre rôle maison : renommez ce rôle si vous voulez les deux"
  read.role.taken-for: "{typed} est lu comme {role}"
  read.role.taken-for-in-this-game: "{typed} est lu comme {role}, mais c'est aussi un rôle de l'autre jeu : pour jouer à celui-là, précisez `game`"
  read.role.other-game: "il n'y a pas de rôle {typed} dans ce jeu : `narrator roles --language fr` liste ceux de chaque jeu"
  read.role.commas: mettez une virgule entre les rôles
  read.role.listed: "`narrator roles --language fr` en donne la liste"
  read.role.office: "{typed} est élu, et n'a pas de carte : retirez-le, et dans Village ajoutez `rules: {{sheriff: true}}`"
  read.cards.too-many: "plus de {cards} cartes : le maximum est de {players} joueurs, donc retirez-en"
  read.cards.one: "{typed} est lu comme une seule carte : mettez un nombre devant pour en avoir plus"
  read.cards.twice: "{typed} figure deux fois : gardez-en un seul, avec le nombre total"
  read.cards.count: "le nombre vaut {typed} : donnez un entier de 0 à {most}"
  read.doubt.remark: "impossible de savoir ce que {words} veut dire pour {typed} : écrivez seulement la carte et son nombre, ou retirez-la si elle n'est pas en jeu"
  read.doubt.cards: "impossible de savoir quelles cartes {typed} désigne : écrivez seulement celles qui sont en jeu, chacune avec son nombre"
  read.doubt.columns: "impossible de savoir ce que contiennent les colonnes {typed} : gardez seulement les rôles et leurs nombres, sous les titres Rôle et Nombre"
  read.doubt.marked: "ses signes ne disent pas si {typed} est en jeu : écrivez-le comme les autres cartes, ou retirez-le"
  read.doubt.copy: "{typed} peut être une carte ou plusieurs : retirez le # et son numéro, ou écrivez `{example}`"
  read.doubt.blank: "le nombre de {typed} est vide : mettez 1, ou 0 pour l'écarter"
  read.doubt.plural: "{typed} ne dit pas combien : mettez un nombre devant, comme `{example}`, ou deux-points après si c'est un titre"
  read.doubt.either: "{typed} peut être une carte ou les deux : gardez-en une, ou séparez-les par une virgule"
  read.doubt.heading: "impossible de savoir ce que le titre {typed} dit des cartes : retirez-le, avec les cartes qui ne sont pas en jeu"
  read.doubt.heading-or-card: "{typed} peut désigner des cartes, ou être le titre des suivantes : écrivez-le comme elles, ou retirez-le"
  read.doubt.line: "impossible de savoir ce que {typed} veut dire : mettez une carte avec les rôles, écrivez un réglage avec sa clé et deux-points, comme `discussion: 4m`, ou mettez # devant une note"
  read.doubt.game: "{typed} nomme un autre jeu que {game} : corrigez l'un des deux"
  read.doubt.player: "impossible de savoir si {typed} joue : écrivez `{name}` comme les autres noms, ou retirez-le. Un nom entre guillemets droits est gardé tel quel"
  read.doubt.nobody: "{typed} ne nomme pas un seul joueur : écrivez le nom de chacun, ou retirez-le. Un nom entre guillemets droits est gardé tel quel"
  read.total.deck: "{typed} ne correspond pas : il y a {cards} {cards:carte|cartes}, soit {players} {players:joueur|joueurs} dans {game}. Corrigez les cartes ou le nombre"
  read.title.absent: "{typed} est lu comme un titre, mais nomme un rôle absent des cartes : ajoutez cette carte à la liste, ou changez le titre"
  read.total.cards: "{typed} ne correspond pas : il y a {cards} {cards:carte|cartes}. Corrigez les cartes ou le nombre"
  read.ask.count: "La liste dit {typed}. Combien de cartes {role} cela fait-il ?"
  read.ask.leave-out: "{typed} n'est pas compris, ou ne correspond pas aux cartes. Continuer sans ?"
  read.ask.playing: "La liste dit {typed}. Est-ce que {player} joue ?"
  read.ask.one-player: "{typed} est-il une seule personne ?"
  read.ask.this-game: "Ces cartes ressemblent à une composition pour {game}. Les utiliser quand même pour {usual} ?"
  read.players.long-name: "le nom {typed} est trop long : ne dépassez pas {most} caractères"
  read.players.reserved: "{typed} a un autre sens dans un compte rendu : choisissez un autre nom"
  read.players.too-many: "plus de {most} joueurs : faites deux tables"
  read.players.number: "{typed}, c'est {why}"
  read.players.joined: "ces noms sont lus comme {count} joueurs : s'il y en a plus, séparez-les tous par des virgules"
  read.players.miscounted: "il est écrit {stated} joueurs, et {count} sont nommés : corrigez le nombre ou les noms"
  read.players.same-name: "deux joueurs s'appellent {typed} : ajoutez une initiale à l'un d'eux"
  order.fixed: "{typed} ne se déplace pas à part : retirez-le de `order`, et déplacez le rôle qu'il accompagne"
  order.no-call: "{typed} n'a pas son propre appel : retirez-le de `order`"
  order.idle: "`order` nomme {calls}, que ces cartes n'appellent pas"
  order.dusk: "{role.the} agit une fois que chacun a regardé sa marque, et ne peut donc pas prendre la place d'un appel du crépuscule"
  order.copies: "{role.the} doit avoir copié une carte avant qu'on appelle {other.the} : laissez ces deux appels dans l'ordre habituel"
  order.pack: "{role.the} doit savoir ce qui s'est passé quand on a appelé {other.the} : laissez ces deux appels dans l'ordre habituel"
  order.takes: "{role.the} peut changer de carte, et doit donc se réveiller avant {other.the}"
  order.turns: "{role.the} peut devenir {other.a}, et doit le savoir avant cet appel"
  order.after-attack: "{role.the} agit selon ce qu'a fait {other.the}, et doit donc se réveiller après"
  order.name-it: "{why} : ajoutez {role.the} à `order`"
  read.house.too-many: "plus de {most} rôles maison : retirez ceux qui ne sont pas en jeu"
  read.house.no-name: un rôle maison a besoin d'un nom
  phone.read.house.no-call: "{role} se joue comme un rôle sans appel à part, et ne peut donc pas en avoir un"
  phone.set.empty-list: gardez-en au moins un
  read.house.bad-name: "{typed} ne peut pas nommer un rôle : utilisez de 1 à {most} lettres"
  read.house.name-taken: "le nom {typed} est déjà pris : choisissez-en un autre"
  read.house.both-sides: "{role} a à la fois `after` et `before` : gardez-en un seul"
  read.house.no-call: "{role} n'a pas d'appel propre : retirez `{side}`, ou indiquez sous `like` un rôle qui en a un"
  read.house.never-called: "le rôle {role} n'est jamais appelé : ajoutez `after:` ou `before:` avec un rôle, ou retirez `says`"
  read.house.own-team: "{role} suit toutes les règles de {model}, camp compris : retirez `{key}`"
  read.house.no-model: "aucun rôle maison ne peut imiter {model} : choisissez-en un autre, ou renommez-le sous `lines`"
  read.house.wrong-team: "{role} est de type {creature}, mais dans le camp '{team}' : écrivez `team: {right}`"
  read.house.sleeping-anchor: "le rôle {role} n'est jamais appelé : indiquez un rôle qui se réveille"
  read.house.circle: "l'ordre de {roles} tourne en rond : placez-en un après un rôle intégré"
  record.too-few-players: "un compte rendu demande au moins 3 joueurs : écrivez `players: [Ada, Ben, Cleo]`"
  record.player-twice: "{player} figure deux fois dans {key} : gardez une seule entrée"
  record.players-absent: "{key} n'a rien pour {players} : ajoutez une entrée pour chaque joueur"
  record.not-one: "ce n'est pas le compte rendu d'une partie : lancez `narrator judge` sans fichier, et il posera les questions"
  record.too-new: "cette version lit les formats 1 à {most}, pas {typed} : mettez à jour werewolf-narrator"
  record.center: "le centre a {count} {count:carte|cartes} : indiquez les trois de la donne, et, avec {bringers.or}, {extras.or.a} en quatrième"
  record.wrong-extra: "{card} ne peut pas être la carte supplémentaire du centre : indiquez {extras.or.a}"
  record.winners-alone: "`{key}` est la décision de la table, et s'emploie seul : retirez-le pour faire arbitrer la partie, ou retirez {keys}"
  record.deck-size: "le paquet a {count} cartes : indiquez les {wanted}, ou retirez `deck`"
  record.no-votes: "il n'y a pas de votes : ajoutez qui chaque joueur a désigné, sous la forme `votes: {{Ada: Ben, ...}}`"
  record.no-cards: "il n'y a pas de cartes : ajoutez `revealed`, ou `dealt` avec `center`"
  record.no-center: "`dealt` demande aussi les cartes du centre : ajoutez `center`, avec une liste de trois cartes"
  record.two-extras: "la quatrième carte est {card}, mais {extra} l'est aussi : gardez-en une seule"
  record.votes-for-nobody: "{player} ne désigne personne, or chacun désigne un autre joueur : pour épargner tout le monde, désignez tous votre voisin du même côté, et personne n'aura deux voix"
  record.cannot-become: "{typed} est impossible : n'écrivez `as` que pour ce que {roles.or} peut devenir pendant la nuit"
  record.same-artifact: "il n'y a qu'un seul artefact {artifact} : vérifiez celui de {player}"
  record.untold-and-told: "{player} figure sous untold, mais a un témoignage sous `night` : gardez l'un ou l'autre"
  record.saw-too-many: "`saw` a plus de {most} cartes : n'indiquez que celles qui ont été vues"
  record.cannot-be-drawn: "{typed} ne peut pas être tiré pour {key} à cette table : utilisez {choices.or}"
  record.with-a-seat: "{why}, avec une place de 1 à {most}"
  record.no-draw: "la nuit dépend du tirage pour {key} : ajoutez `drawn: {{{key}: ...}}` avec {choices.or}"
  record.idle-draw: "rien n'est tiré pour {key} avec ces cartes et ces règles : retirez-le, ou vérifiez-les"
  record.idle-answer: "ces cartes n'ont pas d'appel pour {name} : retirez sa réponse, ou vérifiez les cartes"
  record.not-asked: "aucune question n'a été posée à {name} : retirez la réponse, ou mettez la question sous `drawn`"
  record.no-roles: "il n'y a pas de rôles : ajoutez `dealt`, avec le rôle de chaque joueur"
  record.spares: "spare a {count} {count:carte|cartes} : indiquez les deux cartes restantes"
  record.intervention: "donnez `night`, `day` ou `evening` avec son numéro, et un seul de `kill`, `save`, `change` (avec `to`) ou `end`, comme dans `{{night: 2, kill: Ada}}`"
  record.list-of-names: "{player} nomme {count} {count:joueur|joueurs} : une liste sert à indiquer deux amoureux, deux victimes ou deux joueurs charmés"
  record.spare-names: utilisez spare-1 ou spare-2
  set.take-out: retirez {count} {count:carte|cartes}
  set.put-in: ajoutez {count} {count:carte|cartes}
  set.misfit: "pour {players} {players:joueur|joueurs}, il faut {wanted} cartes, et il y en a {cards} : {advice}, ou changez les joueurs"
  set.one-name: "{typed} est lu comme un seul nom : séparez les noms par des virgules"
  set.none-of-that-size: "pas de composition toute prête pour {count} joueurs : choisissez de {fewest} à {most}, ou utilisez --roles"
  set.no-starter: "pas de composition de départ pour {count} joueurs : indiquez-en une autre, comme {name}, ou utilisez --roles"
  set.not-one: "ce n'est pas une composition : commencez par une ligne comme `roles: [werewolf, seer, ...]`"
  set.other-games-rules: "ce sont des règles du jeu {game} : ajoutez `game: {id}`"
  set.stray: "{typed} est isolé : indentez-le sous `roles:` ou `pauses:`"
  set.stray-rule: "{typed} est isolé : mettez-le en retrait sous `rules:`"
  set.no-roles: "il n'y a pas de rôles : ajoutez une ligne comme `roles: [werewolf, werewolf, seer, ...]`"
  set.either-game: "ces {cards} cartes conviennent aux deux jeux. Pour {game} à {players} joueurs, ajoutez `game: {id}`. Pour {usual}, où {players} joueurs demandent {wanted} cartes, ajoutez `game: {usual_id}`"
  set.start-other-game: "pour jouer ces cartes dans {game}, quittez, puis relancez avec --game {id}"
  set.empty-list: "{key} est vide : choisissez parmi {choices}, ou retirez cette clé"
  set.no-call: "{typed} n'a pas d'appel, donc pas de pause : retirez-le"
  set.calls: utilisez default, between, ou un rôle qui se réveille
  set.idle-pause: ce paquet n'a pas d'appel pour {calls.or}, donc cette pause ne sert à rien
  set.no-unit: "la discussion vaut {typed}, sans unité : écrivez {number}m pour des minutes, ou {number}s"
  set.seconds-or-minutes: "la discussion vaut {typed}, en secondes ou en minutes : écrivez {number}m pour des minutes, ou {number}s"
  set.voices: voyez `narrator voices`, ou donnez un dossier d'enregistrements
  set.beds: utilisez {choices.or}, ou le chemin d'un fichier audio
  set.volume: "ambience_volume est un pourcentage : écrivez {percent}, ou 0 pour le silence"
  set.piper-form: "écrivez piper: suivi d'un nom de voix Piper, comme piper:en_US-ljspeech-medium"
  set.find: vérifiez le nom et le dossier du fichier, ou voyez `narrator presets`
  set.one-of: vouliez-vous dire {names.or} ?
  set.not-found: "aucun fichier ni aucune composition toute prête ne s'appelle {typed} : {advice}"
  set.not-ready-made: "{name} est un de vos fichiers : `narrator presets` liste les compositions toutes prêtes"
  language.choices: utilisez {choices.or}, ou le chemin d'un fichier de langue
  language.keys: "`narrator script --keys` en donne la liste"
  language.texts: le fichier anglais les contient tous
  language.no-blanks: retirez-le
  language.no-such-blank: "{what} n'a pas de champ {{{blank}}} : {advice}, ou écrivez {{{{{blank}}}}} pour avoir des accolades"
  language.bad-form: "{typed} ne peut pas nommer une forme : choisissez un autre mot, comme datif"
  language.bad-pattern: "{form} n'a pas d'emplacement pour le nom : écrivez chaque genre comme `m: dem [] / den []`"
  language.bad-name: "impossible de lire le nom de {role} : écrivez-le comme `the [Seer] / the [Seers]`"
  language.no-code: "la langue n'a pas de code : ajoutez-en un, comme `code: de`"
  language.no-such-form: "il n'y a pas de forme {forms.or} : vérifiez l'orthographe, ou ajoutez-la sous `forms`"
  language.gaps: "{count} noms et répliques restent en anglais, comme {key}"
  saving.in-use: "la partie {name} est en cours dans une autre fenêtre : continuez-la là-bas, ou quittez-la"
  saving.no-folder: "impossible d'enregistrer dans {folder} : {why}. Faites-en un dossier accessible en écriture"
  saving.waiting: "{why}. Rien n'est perdu : l'historique sera complété dès qu'il pourra être écrit"
  saving.title: partie enregistrée
  saving.finished: "{path} n'est pas une partie inachevée : `narrator history` en donne la liste"
  saving.none: "il n'y a pas de partie inachevée à reprendre : lancez-en une avec `narrator play village-7`"
  saving.not-found: "il n'y a pas de partie enregistrée {path} : lancez juste `narrator play --resume` pour reprendre la dernière"
  progress.history: Lecture des parties enregistrées
  progress.odds: Simulation de parties
  progress.suggest: Essai de paquets
  progress.voice: Préparation de la voix
  progress.download: Téléchargement de la voix
  progress.recordings: Création des enregistrements en {language}
  comment.title: Une composition pour werewolf-narrator. Essayez `narrator check FILE`, puis `narrator play FILE`.
  comment.players: un nombre, ou des noms dans le sens horaire
  comment.style: full explique tout ; brief appelle juste les rôles ; quick ne dit que les noms
  comment.ambience: night, rain, fire, none, ou un fichier audio
  comment.pauses: Le temps pour agir. Un appel absent d'ici reçoit la valeur par défaut, ou une durée adaptée.
  write.long-name: "impossible d'écrire {path} : son nom dépasse {most} caractères. Choisissez-en un autre"
  write.bad-name: "impossible d'écrire {path} : {why}. Choisissez un autre nom"
  write.no-folder: "le dossier {folder} n'existe pas : créez-le, ou choisissez un autre endroit pour {name}"
  write.is-folder: "{path} est un dossier : donnez un nom de fichier"
  write.not-a-file: "{path} n'est pas un fichier ordinaire : donnez un autre nom"
  write.is-source: "{path} est l'un des fichiers d'origine : donnez un autre nom"
  write.failed: "impossible d'écrire {path} : {why}. Vérifiez la place sur le disque et les droits du dossier"
  write.cannot-make-folder: "impossible de créer le dossier {folder} : {why}. Choisissez-en un autre"
  preset.alien-10: Toute la boîte Alien, à dix.
  preset.alien-11: Toute la boîte Alien et la Voyante, à onze.
  preset.alien-12: Toute la boîte Alien, la Voyante et le Voleur, à douze.
  preset.alien-4: Une première partie d'Alien à quatre, sans ondes.
  preset.alien-7: "Alien à sept : Groob et Zerb sont rivaux, et le Chef le sait."
  preset.bonus-10: Rôles bonus et jeu de base pour dix habitués, avec le Profanateur.
  preset.bonus-5: Une première partie à cinq avec des rôles bonus, en plus du jeu de base.
  preset.bonus-7: "Rôles bonus et jeu de base à sept : Nostradamus choisit un camp."
  preset.classic-10: "Le classique à dix : deux loups ; Voyante, Sorcière, Chasseur, Cupidon."
  preset.classic-11: "Le classique à onze : trois loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur."
  preset.classic-12: "Le classique à douze : trois loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur."
  preset.classic-13: "Le classique à treize : trois loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur."
  preset.classic-14: "Le classique à quatorze : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-15: "Le classique à quinze : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-16: "Le classique à seize : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-17: "Le classique à dix-sept : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-18: "Le classique à dix-huit : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-19: "Le classique à dix-neuf : quatre loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons."
  preset.classic-20: "Le classique à vingt : cinq loups ; Voyante, Sorcière, Chasseur, Cupidon, Salvateur, Francs-Maçons, Ancien."
  preset.classic-6: "Le classique à six : un loup ; Voyante, Chasseur."
  preset.classic-7: "Le classique à sept : deux loups ; Voyante, Sorcière, Chasseur, Salvateur."
  preset.classic-8: "Le classique à huit : deux loups ; Voyante, Sorcière, Chasseur."
  preset.classic-9: "Le classique à neuf : deux loups ; Voyante, Sorcière, Chasseur."
  preset.daybreak-3: Une première partie de Daybreak à trois.
  preset.daybreak-5: Daybreak à cinq, avec le bouclier et la quatrième carte du centre.
  preset.daybreak-8: Les onze rôles de Daybreak, à huit.
  preset.double-trouble: Le Sosie, avec de quoi copier.
  preset.epic-battle: "Une bataille épique à dix : le village, des loups-garous, un vampire et des extraterrestres."
  preset.full-moon: Tous les rôles du jeu de base qui se réveillent, pour une table de dix.
  preset.grudges: Avec le Tanneur et le Chasseur, chaque vote est un risque.
  preset.lone-wolf: Un seul loup-garou, un Sbire pour le couvrir, et un coup d'œil au centre.
  preset.millers-hollow-10: Thiercelieux à 10, avec la Sorcière.
  preset.millers-hollow-11: "Thiercelieux à 11 : trois loups."
  preset.millers-hollow-12: Thiercelieux à 12, avec la Petite Fille.
  preset.millers-hollow-13: "Thiercelieux à 13 : trois loups."
  preset.millers-hollow-14: "Thiercelieux à 14 : trois loups."
  preset.millers-hollow-15: "Thiercelieux à 15 : trois loups."
  preset.millers-hollow-16: Thiercelieux à 16, avec le Voleur.
  preset.millers-hollow-17: "Thiercelieux à 17 : quatre loups."
  preset.millers-hollow-18: "Thiercelieux à 18 : quatre loups."
  preset.millers-hollow-8: Thiercelieux à 8, avec le Chasseur.
  preset.millers-hollow-9: Thiercelieux à 9, avec Cupidon.
  preset.mixed-10: Jeu de base, Daybreak et rôles bonus, pour dix habitués.
  preset.mixed-6: Le jeu de base et Daybreak ensemble, à six.
  preset.mixed-8: Le jeu de base avec des rôles en plus, à huit.
  preset.musical-chairs: Presque aucune carte ne reste à sa place.
  preset.starter-10: "À dix : deux Francs-Maçons répondent l'un de l'autre."
  preset.starter-3: La première partie à trois.
  preset.starter-4: La première partie à quatre.
  preset.starter-5: La première partie à cinq.
  preset.starter-6: "À six : l'Insomniaque vérifie sa carte en dernier."
  preset.starter-7: "À sept : le Sbire rejoint les loups-garous."
  preset.starter-8: "À huit : le Tanneur veut se faire éliminer."
  preset.starter-9: "À neuf : le Soûlard ne connaît pas sa propre carte."
  preset.ultimate-10: Ultimate Werewolf à 10, avec la Lycanthrope.
  preset.ultimate-11: Ultimate Werewolf à 11, avec le Sbire.
  preset.ultimate-12: Ultimate Werewolf à 12, avec le Louveteau.
  preset.ultimate-13: Ultimate Werewolf à 13, avec le Prince.
  preset.ultimate-14: "Ultimate Werewolf à 14 : trois loups."
  preset.ultimate-15: "Ultimate Werewolf à 15 : trois loups."
  preset.ultimate-16: Ultimate Werewolf à 16, avec l'Apprentie Voyante.
  preset.ultimate-17: Ultimate Werewolf à 17, avec le Dur à Cuire.
  preset.ultimate-18: Ultimate Werewolf à 18, avec Cupidon.
  preset.ultimate-19: "Ultimate Werewolf à 19 : quatre loups."
  preset.ultimate-20: "Ultimate Werewolf à 20 : quatre loups."
  preset.ultimate-21: Ultimate Werewolf à 21, avec les Francs-Maçons.
  preset.ultimate-22: "Ultimate Werewolf à 22 : quatre loups."
  preset.ultimate-23: Ultimate Werewolf à 23, avec la Pestiférée.
  preset.ultimate-24: "Ultimate Werewolf à 24 : quatre loups."
  preset.ultimate-25: "Ultimate Werewolf à 25 : quatre loups."
  preset.ultimate-26: "Ultimate Werewolf à 26 : quatre loups."
  preset.ultimate-27: "Ultimate Werewolf à 27 : quatre loups."
  preset.ultimate-28: "Ultimate Werewolf à 28 : quatre loups."
  preset.ultimate-29: "Ultimate Werewolf à 29 : quatre loups."
  preset.ultimate-30: "Ultimate Werewolf à 30 : quatre loups."
  preset.ultimate-8: Ultimate Werewolf à 8, avec le Garde du Corps.
  preset.ultimate-9: Ultimate Werewolf à 9, avec l'Ensorceleuse.
  preset.vampire-10: Vampire pour dix habitués, avec les deux Assassins.
  preset.vampire-5: "Une première partie de Vampire à cinq : la morsure, l'amour, et des marques qui changent de mains."
  preset.vampire-7: Vampire à sept, avec la Peur, un Traître, et Renfield au service des vampires.
  preset.village-10: "Village à dix : l'un des deux devins ne voit que des innocents."
  preset.village-11: "Village à onze : deux devins, et le Fou."
  preset.village-12: "Village à douze : trois loups-garous."
  preset.village-13: "Village à treize : trois loups-garous."
  preset.village-14: "Village à quatorze : trois loups-garous."
  preset.village-15: "Village à quinze : trois loups-garous."
  preset.village-16: "Village à seize : trois loups-garous."
  preset.village-17: "Village à dix-sept : trois loups-garous."
  preset.village-18: "Village à dix-huit : trois loups-garous."
  preset.village-19: "Village à dix-neuf : trois loups-garous."
  preset.village-20: "Village à vingt : trois loups-garous."
  preset.village-4: Le plus petit Village qui se joue bien.
  preset.village-5: "Village à cinq : le Chevalier peut arrêter une attaque."
  preset.village-6: "Village à six : le Fou ment pour le loup-garou."
  preset.village-7: "Village à sept : deux loups-garous, et le Médium."
  preset.village-8: Village à huit.
  preset.village-9: Village à neuf, avec le Fou.
  preset.villains-10: Super Villains pour dix habitués.
  preset.villains-5: Une première partie de Super Villains à cinq.
  preset.villains-7: Super Villains à sept, avec la Tentatrice et le Savant Fou.
  set-title.alien: Alien
  set-title.bonus: Rôles bonus
  set-title.classic: Classique
  set-title.daybreak: Daybreak
  set-title.double-trouble: Double jeu
  set-title.epic-battle: Bataille épique
  set-title.full-moon: Pleine lune
  set-title.grudges: Rancunes
  set-title.lone-wolf: Loup solitaire
  set-title.millers-hollow: Thiercelieux
  set-title.mixed: Boîtes mêlées
  set-title.musical-chairs: Chaises musicales
  set-title.starter: Découverte
  set-title.ultimate: Ultimate Werewolf
  set-title.vampire: Vampire
  set-title.village: Village
  set-title.villains: Super Villains
  fault.error: "Erreur : {why}"
  fault.warning: "Attention : {why}"
  fault.unforeseen: "{kind} : {why}. Essayez `narrator doctor`, ou définissez NARRATOR_DEBUG=1 pour les détails"
  fault.no-output: "impossible d'écrire la sortie : {why}. Envoyez-la ailleurs"
  option.pause: "--pause : {typed} ne nomme aucun rôle : écrivez seer=12s, ou default=8s"
  option.boxes-for-village: "--boxes sert pour One Night : {game} se joue sans cartes, donc retirez cette option"
  option.players: "{typed} n'est pas un nombre : donnez des chiffres, ou des noms séparés par des virgules"
  option.no-box: "aucune boîte n'est indiquée : choisissez parmi {boxes}"
  option.volume: "--volume est un pourcentage : donnez un nombre comme 50, pas {typed}"
  option.only-village: "--night et --deal servent pour Village : retirez-les, ou jouez une composition comme village-7"
  option.fixed: "une partie enregistrée garde son réglage {key} : retirez --{key}, ou --resume"
  option.no-numbers: "dans cette partie, personne n'a reçu son numéro pour les appels : retirez --night"
  option.by-day: "un meneur de jeu ne peut prendre ou quitter son poste que de jour : retirez --night jusqu'au matin"
  option.needs-sound: "--night calls a besoin du son, car tous les yeux sont fermés : utilisez une enceinte, ou --night round"
  option.needs-terminal: "{game} affiche des secrets et lit les touches : lancez-le dans un terminal, ou utilisez `narrator host`"
  help.usage: "Utilisation :"
  help.options: "Options :"
  help.commands: "Commandes :"
  help.one-example: "Exemple :"
  help.examples: "Exemples :"
  help.required: obligatoire
  help.value.options: OPTIONS
  help.value.command: COMMANDE
  help.value.args: ARGUMENTS
  help.value.setup: COMPOSITION
  help.value.record: PARTIE
  help.value.file: FICHIER
  help.value.dir: DOSSIER
  help.value.name: NOM
  help.value.role: RÔLE
  help.value.game: JEU
  help.value.time: DURÉE
  help.value.style: STYLE
  help.value.voice: VOIX
  help.value.sound: SON
  help.value.percent: POURCENTAGE
  help.value.code: CODE
  help.value.address: ADRESSE
  help.option.help: Affiche cette aide.
  help.option.version: Affiche la version.
  help.option.language: en, es, fr, de, ou un fichier de langue. NARRATOR_LANGUAGE fixe la langue habituelle.
  help.option.game: one-night ou village.
  help.option.players: Leur nombre, ou leurs noms séparés par des virgules. Seule, cette option choisit une composition pour débuter.
  help.option.roles: Les cartes, séparées par des virgules.
  help.option.pause: Le temps pour agir, comme seer=12s ou default=8s. Peut se répéter.
  help.option.discussion: Sa durée, comme 5m ou 90s. Avec 0, la narration s'arrête à l'aube.
  help.option.style: full explique tout, brief est pour les habitués, quick ne dit que les noms.
  help.option.voice: "La voix : voir `narrator voices`."
  help.option.speed: La vitesse de la voix, de 0.75 à 1.5 ; avec Kokoro ou Piper, de 0.5 à 2.
  help.option.ambience: "Le fond sonore : night (nuit), rain (pluie), fire (feu), none (aucun), ou un fichier."
  help.option.ambience-volume: Le volume du fond sonore, de 0 à 200.
  help.option.rustles: Des bruits de cartes qui couvrent les vrais.
  help.option.seed: Le même nombre donne les mêmes consignes au hasard, phrases et sons.
  help.option.teach: N'explique que ces rôles avant la nuit.
  help.option.device: "L'enceinte, par son nom ou son numéro : voir `narrator doctor`."
  help.option.json: Affiche le résultat en JSON.
  help.setup: COMPOSITION est le fichier d'une composition, ou un nom donné par `narrator presets`.
  help.narrator: Raconte et arbitre des parties de loups-garous autour d'une vraie table.
  help.play: Raconte une partie à voix haute.
  help.play.silent: Affiche les phrases sans le son.
  help.play.track: "One Night : détermine qui a gagné, après le vote."
  help.play.night: "Village : l'ordinateur passe de main en main (round), appelle les rôles (calls), ou sert à un meneur de jeu (moderator)."
  help.play.deal: "Village : l'ordinateur distribue (computer, par défaut), ou vous prenez de vraies cartes (cards)."
  help.play.resume: "Village : reprend la dernière partie inachevée, ou celle donnée comme COMPOSITION."
  help.play.volume: Le volume général, de 0 à 100. Il est de 100 par défaut.
  help.play.output: La bibliothèque qui joue le son.
  help.render: Enregistre la narration dans un fichier audio.
  help.render.output: Le fichier, terminé par {endings.or}.
  help.render.subtitles: Écrit aussi des sous-titres, un par phrase.
  help.render.clips: Écrit aussi un fichier numéroté par appel, et une liste de lecture.
  help.render.rounds: "One Night : un fichier numéroté par manche, avec ses propres consignes au hasard."
  help.script: Affiche ce qui sera dit, avec les pauses.
  help.script.keys: Liste les clés que `lines` peut remplacer, chacune avec sa phrase actuelle.
  help.check: Dit si une composition est jouable, et quoi poser sur la table.
  help.recording-list: Liste les phrases à enregistrer de votre voix, avec les noms des fichiers.
  help.recording-list.output: Écrit la liste dans ce fichier.
  help.judge: Dit qui a gagné, d'après le fichier d'une partie ou en posant des questions.
  help.judge.more: PARTIE est ce fichier, ou un nom donné par `narrator history`.
  help.judge.set: La composition qui a été jouée.
  help.judge.silent: Après les questions, ne dit pas le verdict à voix haute.
  help.history: Liste les parties passées, et les victoires par joueur, camp et rôle.
  help.history.tonight: Seulement les parties des douze dernières heures.
  help.history.game: Seulement one-night, ou seulement village.
  help.new: Crée une composition en quelques questions.
  help.new.game: Le jeu. Sinon, il vous est demandé.
  help.suggest: Propose une nouvelle composition, et dit pourquoi elle est bonne.
  help.suggest.players: Leur nombre, ou leurs noms séparés par des virgules.
  help.suggest.boxes: "One Night : les boîtes que vous avez, parmi base, daybreak, vampire, alien, villains et bonus."
  help.suggest.keep: Les cartes qu'elle doit contenir.
  help.suggest.seed: Le même nombre donne la même composition.
  help.odds: Dit à quoi s'attendre avec un paquet.
  help.odds.seed: Le même nombre donne la même réponse.
  help.roles: Liste les rôles des deux jeux, ou en explique un.
  help.presets: Liste les compositions toutes prêtes, ou en affiche une à copier.
  help.voices: Liste les voix et ce qu'il leur faut, ou en télécharge une.
  help.voices.download: Télécharge la voix de la langue, ou celle-ci, pour jouer sans connexion.
  help.doctor: Dit une phrase d'essai, et vérifie l'enceinte, les voix et le cache.
  help.host: Propose les deux jeux aux téléphones du même Wi-Fi.
  help.host.more: Les salles proposent chaque fichier COMPOSITION en plus des compositions toutes prêtes.
  help.host.bind: L'adresse sur laquelle écouter. Par défaut, toutes.
  help.host.port: Le port, 8000 par défaut.
  help.web-app: Crée un site qui fonctionne sur un seul téléphone.
  help.web-app.more: Il fait jouer aux deux jeux hors ligne, et propose chaque fichier COMPOSITION. Il faut npm.
  help.web-app.output: Le dossier où l'écrire.
  help.web-app.language: es, fr, de ou un fichier de langue, à parler en plus de l'anglais. Peut se répéter.
  help.example.play: une partie à cinq, à voix haute
  help.example.track: à sept, et dit qui a gagné
  help.example.new: créez votre composition
  help.example.suggest: faites-vous en proposer une
  help.example.render: la narration en fichier audio
  help.example.village: Village, sur cet ordinateur
  help.example.host: chacun joue sur son téléphone
  help.example.web-app: un site pour un seul téléphone
  help.example.story: tout le récit d'une partie
  help.example.asking: demande les votes et les cartes
  help.example.asking-with-set: de même, en connaissant joueurs et paquet
  help.example.rounds: six fichiers, numérotés de 01 à 06
  help.example.village-files: un fichier pour la première nuit, un pour une nuit, un pour un jour
  usage.try: Pour de l'aide, tapez '{command}'.
  usage.no-command: La commande {typed} n'existe pas.
  usage.no-option: L'option {typed} n'existe pas.
  usage.did-you-mean: Vouliez-vous dire {names.or} ?
  usage.missing-command: Il manque la commande.
  usage.missing-option: Il manque l'option
  usage.takes-no-value: "{option} ne prend pas de valeur : retirez le = et ce qui le suit."
  usage.needs-value: Il manque une valeur après {option}.
  usage.extra: "{typed} est en trop. Si une valeur contient des espaces, mettez-la entre guillemets."
  usage.invalid: "Valeur incorrecte pour {option} : {why}"
  usage.not-a-choice: "{typed} ne fait pas partie des choix. Utilisez {choices.or}."
  usage.not-whole: "{typed} n'est pas un nombre entier."
  usage.not-a-number: "{typed} n'est pas un nombre. Écrivez par exemple 50 ou 12.5."
  usage.out-of-range: "{typed} n'est pas compris entre {least} et {most}."
  usage.unreadable: vous n'avez pas le droit de lire {typed}.
  usage.old-bash: La complétion demande Bash 4.4 ou plus récent.
  usage.no-bash: La complétion demande Bash 4.4 ou plus récent, et Bash est introuvable.
  host.open: "Ouvrez {address} sur chaque téléphone, sur le même Wi-Fi :"
  host.others: Si la page ne s'ouvre pas, essayez {addresses.or}
  host.stop: Ctrl-C arrête le serveur. Ses salles sont conservées.
  web-app.no-npm: Construire l'appli demande {name}, qui n'est pas installé. Installez Node.js, qui fournit npm, et relancez cette commande.
  web-app.downloading: Téléchargement de {name}, qui sera gardé pour la prochaine fois.
  web-app.not-downloaded: "{name} n'a pas pu être téléchargé. Vérifiez le réseau, et relancez cette commande. Le téléchargement a dit :"
  web-app.wrong-hash: Le téléchargement de {name} n'est pas le fichier attendu, donc il n'a pas servi. Relancez cette commande, ou vérifiez quel miroir npm et pip utilisent.
  web-app.not-compiled: "Node.js n'a pas pu exécuter Pyodide, qui demande la version 18 ou plus. Mettez-le à jour, et relancez cette commande. Il a dit :"
  web-app.not-ours: "{folder} contient un fichier {name} que cette commande n'a pas écrit. Choisissez un autre dossier, ou déplacez ce fichier."
  web-app.bad-code: "{path} : un navigateur ne peut pas prendre {typed} pour un code de langue. Écrivez par exemple `code: nl` ou `code: pt-BR`"
  web-app.written: L'appli est dans {folder} ({size} Mo). Placez ce dossier sur un serveur HTTPS, et ouvrez son adresse sur un téléphone.
  host.unused: "{name} : les salles ignorent ses {keys}, et s'en tiennent à ce qui est intégré. `narrator play` les utilise"
  host.language.newer: la salle {room} avait une autre version de son fichier de langue. Sa prochaine partie utilisera {path} tel qu'il est maintenant
  host.language.copy: "{path} a été déplacé ou modifié, donc les salles qui l'utilisaient continuent avec une copie de l'ancien. Les nouvelles parties auront une version plus récente si vous la donnez avec --language"
  host.language.no-recordings: les enregistrements de {folder} ont disparu, donc les salles qui s'en servaient auront la voix habituelle de la langue. Pour les retrouver, remettez-les en place et relancez `narrator host`
  host.language.lost: "la salle {room} a perdu sa copie de {file}, et sa langue est maintenant : {language}. Pour proposer de nouveau ce fichier, donnez-le avec --language"
  host.trouble: "la salle {room} a un problème : {why}"
  host.damaged-room: "la salle {room} ne peut pas être ouverte, et reste telle quelle : {why}"
  host.port-in-use: "le port {port} est déjà utilisé : choisissez-en un autre, par exemple --port {other}"
  host.port-closed: "le port {port} vous est interdit : choisissez-en un autre, par exemple --port {other}"
  host.rebuilt: "{path} était endommagé, et a été reconstruit. Le fichier endommagé est conservé sous le nom {name}"
  host.rebuilt-without: "{path} était endommagé, et a été reconstruit sans {count} {count:salle illisible|salles illisibles}. Le fichier endommagé est conservé sous le nom {name}"
  host.bad-address: "--bind : {typed} n'est pas une adresse de cet ordinateur : retirez cette option"
  host.cannot-save: "impossible d'enregistrer les salles ({why}) : libérez de la place sur le disque"
  host.games-waiting: des parties attendent en sécurité dans {folder}. Faites de {games} un dossier accessible en écriture, et elles y passeront toutes seules
  host.code.seat: "dans la salle {room}, un appareil qui affiche {asker} demande la place de {name}. Si la table est d'accord, saisissez-y ce code : {code}"
  host.code.moderator: "dans la salle {room}, le téléphone de {asker} demande l'écran de meneur de jeu de {name}, avec tous les secrets. Si la table est d'accord, saisissez-y ce code : {code}"
  host.code.master: "dans la salle {room}, {asker} demande à devenir maître du jeu à la place de {name}. Si la table est d'accord, saisissez ce code sur son téléphone : {code}"
  host.twice: "un autre `narrator host` est en cours : utilisez-le, ou arrêtez-le d'abord"
  host.cannot-open: "impossible d'ouvrir {path} ({why}) : déplacez-le, ou définissez NARRATOR_HOME"
  host.too-new: "{path} a été écrit par une version plus récente : mettez à jour werewolf-narrator. S'il n'y en a pas, le fichier est endommagé : déplacez-le"
  host.run-again: "{notice}. Relancez `narrator host` pour continuer"
  judge.last-time: "La dernière fois : {players}, avec {cards}."
  judge.as-played: "{game} s'arbitre en cours de partie : lancez `narrator play` avec cette composition, ou donnez un compte rendu"
  judge.the-same: Mêmes joueurs et mêmes cartes ?
  new.cards: "Vos cartes :"
  new.game: "Quel jeu ? 1 One Night (Entrée), ou 2 Village, sur plusieurs nuits :"
  new.nothing: Rien n'a été écrit.
  new.save-as: Enregistrer sous quel nom ? [{name}]
  new.wrote: "Fichier écrit : {path}. Pour y jouer : {command}"
  new.discussion: Durée de la discussion ? [{time}]
  new.explain: La narratrice doit-elle expliquer le jeu et chaque rôle ?
  new.answer: votre réponse
  new.offer: "Une composition pour {players} :"
  new.type: "Tapez {count} cartes, comme `2 werewolves, seer, ...` ; le nom d'une autre composition ; ou ? pour voir tous les rôles :"
  new.enter-or-type: "Appuyez sur Entrée pour cette composition, ou tapez {count} cartes, comme `2 werewolves, seer, ...` ; le nom d'une autre composition ; ou ? pour voir tous les rôles :"
  new.how-many: donnez un nombre de 3 à {most}, ou autant de noms séparés par des virgules
  new.who: "Qui joue ? Donnez les noms dans le sens horaire, avec des virgules, ou un nombre :"
  check.playable: "{name} est jouable : {game} à {players} joueurs."
  check.players: Joueurs
  check.calls: Appels
  check.no-calls: aucun
  check.night: Nuit
  check.about: environ {time}
  check.aloud: environ {time}, avec les rôles appelés à voix haute
  check.warning: Attention
  check.ignored: Mis de côté
  script.talk: "[{time} pour discuter]"
  script.warning: "[encore {time}] {line}"
  script.act: "[{time} pour agir]"
  script.read: "[{time} pour le résultat]"
  script.pause: "[{time}]"
  script.wrote-list: "Fichier écrit : {path}, {count} répliques. Enregistrez chacune, puis jouez avec --voice FOLDER"
  part.first-night: première nuit
  part.night: nuit
  part.day: jour
  part.growl: grognement de l'ours
  part.speech: tour de parole
  part.nominee: défense après une accusation
  part.vote: vote
  part.defence: défense et second tour
  part.last-words: derniers mots
  voices.installed: Voix de {engine} (installé)
  voices.absent: Voix de {engine} (pour les utiliser, {how})
  voices.any-of-pipers: piper:NAME, depuis huggingface.co/{repository}
  voices.in.other: Autres langues
  voices.in.en-us: Anglais américain
  voices.in.en-gb: Anglais britannique
  voices.in.es: Espagnol
  voices.in.fr: Français
  voices.in.hi: Hindi
  voices.in.it: Italien
  voices.in.pt-br: Portugais du Brésil
  voices.in.de: Allemand
  voices.recorded: "par défaut : enregistrée ; à télécharger pour les noms et vos propres phrases"
  voices.system: celle du système ; `narrator doctor` la teste
  voices.folder: vos enregistrements ; `narrator recording-list` dit quoi enregistrer
  voices.downloaded: Téléchargées
  voices.all: toutes
  voices.none: "aucune pour le moment : lancez `narrator voices --download VOIX`"
  voices.fetching: "{name} demande un téléchargement d'environ {size} Mo."
  voices.fetched: La voix {name} est téléchargée, et n'a plus besoin de connexion.
  voices.there-already: La voix {name} est déjà sur cet ordinateur, et n'a pas besoin de connexion.
  doctor.ok: ok
  doctor.fault: ÉCHEC
  doctor.absent: absent
  doctor.recorded: Voix enregistrée
  doctor.speaker: Enceinte
  doctor.system: Voix du système
  doctor.natural: Voix naturelle
  doctor.cache: Cache
  doctor.games: Parties
  doctor.works: fonctionne
  doctor.clips-missing: "{count} {count:extrait manquant ou abîmé|extraits manquants ou abîmés} : réinstallez werewolf-narrator"
  doctor.clips-there: les {count} extraits sont là
  doctor.no-speaker: "{why} : branchez-en une, ou lancez `narrator render -o night.mp3` et écoutez ce fichier ailleurs"
  doctor.speaker-lost: "{speaker} ne reçoit plus le son : reconnectez-la, ou choisissez-en une autre avec --device"
  doctor.played: "une phrase de test est passée sur {speaker}. Si vous n'avez rien entendu, montez le son ou changez d'enceinte :"
  doctor.no-kokoro: utile pour les noms, vos propres phrases, d'autres voix et langues, et les vitesses extrêmes. Pour l'avoir, {how}
  doctor.has-kokoro: installé ; {count} {count:voix téléchargée|voix téléchargées}
  doctor.no-piper: utile seulement pour l'allemand et les voix piper:. Pour l'avoir, {how}
  doctor.has-piper: installé ; {count} {count:voix téléchargée|voix téléchargées}
  doctor.needs-engine: "{name} a besoin de {engine}"
  doctor.to-download: "la voix {name} n'est pas encore téléchargée : `narrator voices --download {name}` récupère ses {size} Mo"
  doctor.unwritable: "impossible d'écrire dans {folder} : {why}. Indiquez un autre dossier dans NARRATOR_HOME"
  doctor.cached: "{count} {count:extrait|extraits}, {size} Mo, dans {folder} (suppression sans risque)"
  doctor.saved: "{count} dans {folder}"
  voice.unreadable-folder: "impossible de lire le dossier {folder} : {why}. Vérifiez ses droits"
  voice.silent-file: "{path} est muet : réenregistrez-le"
  voice.install: réinstallez le programme avec la même commande `pip install`
  voice.install-on-intel: utilisez Python 3.13 ou une version antérieure, comme il le faut sur ce Mac, et {how}
  voice.install-on-older: utilisez Python 3.14 ou une version antérieure, comme il le faut, et {how}
  voice.no-build: utilisez un Python 64 bits sous Windows, macOS ou Linux, car il n'existe pas de version pour celui-ci
  voice.old-system: utilisez macOS 13 ou plus récent, Windows, ou un Linux avec glibc 2.28 ou plus récente, car il n'existe pas de version pour ce système
  voice.cannot-load: "impossible de charger {library} ({why}) : {advice}"
  voice.reinstall: réinstallez le programme en ajoutant `--force-reinstall` à votre commande `pip install`
  voice.install-visual-c: installez Visual C++ Redistributable de Microsoft, ou sinon réinstallez le programme en ajoutant `--force-reinstall` à votre commande `pip install`
  voice.connect: connectez-vous à Internet pour la première utilisation
  voice.connect-or-folder: connectez-vous à Internet, ou indiquez dans NARRATOR_VOICES un dossier qui contient {name}.bin
  voice.natural: pour la voix naturelle, {how}
  voice.no-phonemes: "eSpeak ne sait pas lire '{dialect}' : vérifiez la clé `phonemes` de la langue"
  voice.connect-or-piper-folder: connectez-vous à Internet, ou indiquez dans NARRATOR_VOICES un dossier qui contient {name}.onnx et son .onnx.json
  voice.not-pipers: "huggingface.co/{repository} n'a pas de voix {name} : voyez `narrator voices`"
  voice.cannot-say: "{name} ne peut pas dire {typed} ({why}) : utilisez une autre voix"
  voice.other-alphabet: "{name} ne lit pas les phonèmes d'eSpeak : utilisez une autre voix"
  voice.crashed: "le moteur vocal s'est arrêté ({why}) : fermez d'autres programmes pour libérer de la mémoire, ou utilisez une autre voix"
  voice.hung: "le moteur vocal n'a pas répondu en {seconds} s : utilisez une autre voix"
  voice.not-downloaded: "la voix {name} n'est pas encore téléchargée : lancez `narrator voices --download {name}`"
  voice.cannot-download: "impossible de télécharger {name} de {repository} depuis huggingface.co : {advice}"
  voice.cannot-store: "impossible d'enregistrer le téléchargement dans {folder} : {why}. Faites de la place, ou indiquez un autre dossier dans HF_HOME"
  voice.damaged: "impossible de charger {path} : supprimez-le, et il sera retéléchargé"
  voice.own-damaged: "impossible de charger {path} : remplacez-le par une copie intacte, ou utilisez une autre voix"
  voice.bad-folder: "eSpeak ne peut pas fonctionner dans {folder} : installez le programme dans un dossier au chemin court et sans accents"
  voice.rename: "{old} en {new}"
  voice.misnamed: "{folder} semble avoir {count} {count:fichier mal nommé|fichiers mal nommés} : renommez {renames}"
  voice.strays: "dans {folder}, aucune réplique ne s'appelle {names} : comparez avec `narrator recording-list`"
  voice.more: "{count} de plus"
  voice.add-to-system: ajoutez une voix dans les réglages de synthèse vocale du système
  voice.install-espeak: installez le paquet espeak-ng
  voice.system-silent: "la voix du système n'a produit aucun son : {advice}"
  voice.system-hung: "la voix du système n'a pas répondu en {seconds} s : utilisez une autre voix"
  voice.system-lacks: "le système n'a pas de voix pour la langue '{language}' : {advice}"
  voice.system-broken: "la voix du système ne fonctionne pas : {advice}"
  voice.needs-engine: "la voix {name} a besoin de {engine} : {how}, ou utilisez --voice system"
  voice.speed-needs-engine: "les vitesses de {slowest} à {fastest} ne demandent rien, mais {speed} a besoin de {engine} : {how}, ou utilisez --voice system"
  voice.fills-in: "{folder} n'a pas d'enregistrement pour {count} {count:réplique|répliques}, comme {examples} : une autre voix prend le relais. `narrator recording-list` donne les noms des fichiers"
  voice.unrecorded: "{count} {count:réplique|répliques} sans enregistrement, comme {line}"
  voice.nothing-speaks: "aucune voix ne peut dire {lines} : {why} ; {first}"
  voice.system-speaks: la voix du système dit {lines} ; {first}
  voice.only-shown: "rien ne peut dire {lines}, donc le narrateur fera une pause : lisez l'écran à voix haute ; {first}"
  voice.ask-download: "Pour dire vos noms et vos propres phrases de sa voix naturelle, le narrateur a besoin d'un seul téléchargement de {size} Mo. Le lancer maintenant ?"
  voice.declined: "la question ne sera plus posée. Si vous changez d'avis, lancez `narrator voices --download`"
  voice.soundless: "la voix n'a produit aucun son pour {typed} : changez sa graphie sous `pronounce`"
