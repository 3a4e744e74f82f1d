# Spanish. Model-written: no native speaker has reviewed it. en.yaml explains the format.
# One player is "tú" and several are "ustedes".

name: Español
code: es
phonemes: es
voice: ef_dora

# Words for a number of cards or players. They are understood in every language, so `once` (11) is left out.
numbers:
  1: un, una
  2: dos
  3: tres
  4: cuatro
  5: cinco
  6: seis
  7: siete
  8: ocho
  9: nueve
  10: diez

# The words that people write round their cards, by kind. They are understood in every language.
vocabulary:
  article: el, la, los, las
  plain: común, comunes, simples, normales, corriente, corrientes
  card: carta, cartas, carta de, cartas de
  office: alguacil, capitán
  everyday: cosa, cosas, amor, niño, niños, niña
  title:
    papeles, personajes, cartas, mazo, baraja, lista, noche, hoy, ronda, mesa, fiesta, jugamos, nuestra, nuestro, mi
  game: partida, juego
  date: lunes, martes, miércoles, jueves, viernes, sábado, domingo, a las
  players: jugador, jugadores, jugadoras, personas
  cards: carta, cartas, papeles
  total: en total
  for: para, somos
  center: centro, en el centro, cartas en el centro
  game.one-night: una noche
  game.village: castronegro
  hint.village: aldea, clásico, clásica, tradicional, narrador, noches
  setting: jugadores, debate, discusión, pausa, pausas, estilo, voz, velocidad, idioma, temporizador, español
  time-unit: seg, segundo, segundos, minuto, minutos
  greeting: gracias, hola, saludos, que lo disfruten, suerte
  team: equipo, bando
  heading: pueblo, aldea, lobos, buenos, malos, neutrales, otros, especiales, solitarios, centro, villanos, caja, juego base
  column.role: papel, papeles, rol, carta, cartas, personaje, nombre
  column.count: cantidad, número, copias
  column.order: orden
  column.remark: equipo, bando, descripción, notas
  small: de, del
  does:
    mira, mirar, ve, ver, descubre, conoce, sabe, despierta*, duerme, cambia, intercambia, roba, copia, se convierte,
    gana, muere, morir, mata*, dispara, cura, envenena, protege, ayuda, elige, revela, enamora, sin poder, sin poderes,
    no hace nada
  praise: fácil, divertido, divertida, favorito, favorita
  subject: él, ella, lo, le, se, su, alguien, nadie, está solo
  and: y, más
  or: o
  goes-on: pero, luego, solo
  not: sin, nunca, excepto, salvo
  if: si, cuando
  out:
    opcional*, quizá*, tal vez, a veces, fuera, quita*, falta*, perdid*, reserva*, prohibid*, añad*, cada, elige entre,
    elegir
  change: o, también, más, otro, otra, ambos, ambas, en vez, en lugar
  talk: hoy, esta noche, esta vez, mañana, próxim*, luego, ahora, usamos, jugamos, opcional, la caja
  replace: cambiar, sustitu*
  nobody: otros, alguien
  person: yo, anfitrión, anfitriona, amigo, amiga, hermano, hermana, padre, madre

forms:
  a: {m: "un [] / unos []", f: "una [] / unas []"}

contractions:
  a el: al
  de el: del
  y i: e i
  y I: e I
  y Í: e Í
  o o: u o
  o O: u O

roles:
  alien: {name: "el [Alienígena] / los [Alienígenas]", gender: m}
  alpha-wolf: {name: "el [Lobo Alfa] / los [Lobos Alfa]", gender: m, also: "Loba Alfa, Lobas Alfa"}
  annoying-lad: {name: "el [Chico Molesto] / los [Chicos Molestos]", gender: m, also: "Chica Molesta, Chicas Molestas"}
  apprentice-assassin:
    name: "la [Aprendiz de Asesino] / las [Aprendices de Asesino]"
    gender: f
    also: Aprendiza de Asesino, Aprendizas de Asesino, Aprendiz de Asesina, Aprendices de Asesina
  apprentice-seer:
    name: "la [Aprendiz de Vidente] / las [Aprendices de Vidente]"
    gender: f
    also: Aprendiza de Vidente, Aprendizas de Vidente
  apprentice-tanner:
    name: "el [Aprendiz de Curtidor] / los [Aprendices de Curtidor]"
    gender: m
    also: Aprendiza de Curtidor, Aprendizas de Curtidor, Aprendiz de Curtidora, Aprendices de Curtidora
  assassin: {name: "el [Asesino] / los [Asesinos]", gender: m, also: "Asesina, Asesinas"}
  aura-seer: {name: "la [Vidente de Auras] / las [Videntes de Auras]", gender: f}
  bear-tamer: {name: "el [Domador de Osos] / los [Domadores de Osos]", gender: m, also: "Domadora de Osos"}
  beholder: {name: "el [Observador] / los [Observadores]", gender: m, also: "Observadora, Observadoras"}
  blob: {name: "la [Masa Viscosa] / las [Masas Viscosas]", gender: f}
  body-snatcher:
    name: "el [Usurpador de Cuerpos] / los [Usurpadores de Cuerpos]"
    gender: m
    also: Usurpadora de Cuerpos, Usurpadoras de Cuerpos
  bodyguard: {name: "el [Guardaespaldas] / los [Guardaespaldas]", gender: m}
  copycat: {name: "el [Imitador] / los [Imitadores]", gender: m, also: "Imitadora, Imitadoras"}
  count: {name: "el [Conde] / los [Condes]", gender: m, also: "Condesa, Condesas"}
  cow: {name: "la [Vaca] / las [Vacas]", gender: f}
  cupid: {name: "[Cupido] / los [Cupidos]", gender: m}
  curator: {name: "el [Conservador] / los [Conservadores]", gender: m, also: "Conservadora, Conservadoras"}
  cursed: {name: "el [Maldito] / los [Malditos]", gender: m, also: "Maldita, Malditas"}
  defender-er: {name: "el [Defensor] / los [Defensores]", gender: m, also: "Defensora, Defensoras"}
  detector: {name: "el [Detector] / los [Detectores]", gender: m, also: "Detectora, Detectoras"}
  diseased: {name: "la [Enferma] / las [Enfermas]", gender: f, also: "Enfermo, Enfermos"}
  doppelganger: {name: "la [Doble] / las [Dobles]", gender: f}
  dr-peeker: {name: "el [Doctor Mirón] / los [Doctores Mirón]", gender: m, also: "Doctora Mirona, Doctoras Mironas"}
  dream-wolf: {name: "el [Lobo Soñador] / los [Lobos Soñadores]", gender: m, also: "Loba Soñadora, Lobas Soñadoras"}
  drunk: {name: "el [Borracho] / los [Borrachos]", gender: m, also: "Borracha, Borrachas"}
  elder: {name: "el [Anciano] / los [Ancianos]", gender: m, also: "Anciana, Ancianas"}
  empath: {name: "la [Empática] / las [Empáticas]", gender: f, also: "Empático, Empáticos"}
  evilometer: {name: "el [Malvadómetro] / los [Malvadómetros]", gender: m}
  exposer: {name: "el [Delator] / los [Delatores]", gender: m, also: "Delatora, Delatoras"}
  family-man:
    name: "el [Padre de Familia] / los [Padres de Familia]"
    gender: m
    also: Madre de Familia, Madres de Familia
  flipper: {name: "el [Volteador] / los [Volteadores]", gender: m, also: "Volteadora, Volteadoras"}
  fortune-teller: {name: "el [Adivino] / los [Adivinos]", gender: m, also: "Adivina, Adivinas, Vidente, Videntes"}
  fox: {name: "el [Zorro] / los [Zorros]", gender: m}
  gremlin: {name: "el [Duende] / los [Duendes]", gender: m}
  groob: {name: "[Groob] / los [Groob]", gender: m}
  henchman: {name: "el [Secuaz] / los [Secuaces]", gender: m}
  hunter: {name: "el [Cazador] / los [Cazadores]", gender: m, also: "Cazadora, Cazadoras"}
  incompetent-fortune-teller:
    name: "el [Adivino Incompetente] / los [Adivinos Incompetentes]"
    gender: m
    also: Adivina Incompetente, Adivinas Incompetentes
  innocent-bystander: {name: "el [Testigo Inocente] / los [Testigos Inocentes]", gender: m}
  insomniac: {name: "la [Insomne] / las [Insomnes]", gender: f}
  instigator: {name: "la [Instigadora] / las [Instigadoras]", gender: f, also: "Instigador, Instigadores"}
  intern: {name: "el [Becario] / los [Becarios]", gender: m, also: "Becaria, Becarias"}
  knight:
    name: "el [Caballero] / los [Caballeros]"
    gender: m
    also: Caballera, Caballeras, Protector, Protectores, Protectora, Protectoras, Salvador, Salvadores
  leader: {name: "el [Líder] / los [Líderes]", gender: m, also: "Lideresa, Lideresas"}
  little-girl: {name: "la [Niña] / las [Niñas]", gender: f, also: "Niño, Niños, Niña Pequeña, Niñas Pequeñas"}
  lycan: {name: "la [Licántropa] / las [Licántropas]", gender: f, also: "Licántropo, Licántropos"}
  mad-scientist:
    name: "el [Científico Chiflado] / los [Científicos Chiflados]"
    gender: m
    also: Científica Chiflada, Científicas Chifladas
  madman: {name: "el [Loco] / los [Locos]", gender: m, also: "Loca, Locas"}
  marksman: {name: "el [Tirador] / los [Tiradores]", gender: m, also: "Tiradora, Tiradoras"}
  mason: {name: "el [Masón] / los [Masones]", gender: m, also: "Masona, Masonas, Hermana, Hermanas, Hermano, Hermanos"}
  master: {name: "el [Amo] / los [Amos]", gender: m, also: "Ama, Amas"}
  mayor: {name: "el [Alcalde] / los [Alcaldes]", gender: m, also: "Alcaldesa, Alcaldesas"}
  medium: {name: "el [Médium] / los [Médiums]", gender: m}
  minion: {name: "el [Esbirro] / los [Esbirros]", gender: m, also: "Esbirra, Esbirras"}
  mirror-man: {name: "el [Señor Espejo] / los [Señores Espejo]", gender: m, also: "Señora Espejo, Señoras Espejo"}
  mortician: {name: "el [Enterrador] / los [Enterradores]", gender: m, also: "Enterradora, Enterradoras"}
  mystic-wolf: {name: "el [Lobo Místico] / los [Lobos Místicos]", gender: m, also: "Loba Mística, Lobas Místicas"}
  nostradamus: {name: "[Nostradamus] / los [Nostradamus]", gender: m}
  oracle: {name: "el [Oráculo] / los [Oráculos]", gender: m}
  paranormal-investigator:
    name: "el [Investigador Paranormal] / los [Investigadores Paranormales]"
    gender: m
    also: Investigadora Paranormal, Investigadoras Paranormales
  pickpocket: {name: "el [Carterista] / los [Carteristas]", gender: m}
  pied-piper: {name: "el [Flautista] / los [Flautistas]", gender: m}
  priest: {name: "el [Sacerdote] / los [Sacerdotes]", gender: m, also: "Sacerdotisa, Sacerdotisas"}
  prince: {name: "el [Príncipe] / los [Príncipes]", gender: m, also: "Princesa, Princesas"}
  psychic: {name: "el [Mentalista] / los [Mentalistas]", gender: m}
  rapscallion: {name: "el [Bribón] / los [Bribones]", gender: m, also: "Bribona, Bribonas"}
  rascal: {name: "el [Granuja] / los [Granujas]", gender: m}
  renfield: {name: "[Renfield] / los [Renfield]", gender: m}
  revealer: {name: "el [Revelador] / los [Reveladores]", gender: m, also: "Reveladora, Reveladoras"}
  ricochet-rhino: {name: "el [Rinoceronte Rebote] / los [Rinocerontes Rebote]", gender: m}
  robber: {name: "el [Ladrón] / los [Ladrones]", gender: m, also: "Ladrona, Ladronas"}
  role-retriever: {name: "el [Recuperador] / los [Recuperadores]", gender: m, also: "Recuperadora, Recuperadoras"}
  scapegoat: {name: "el [Cabeza de Turco] / los [Cabezas de Turco]", gender: m, also: "Chivo Expiatorio"}
  seer: {name: "la [Vidente] / las [Videntes]", gender: f}
  self-awareness-girl:
    name: "la [Chica Consciente] / las [Chicas Conscientes]"
    gender: f
    also: Chico Consciente, Chicos Conscientes
  sentinel: {name: "el [Centinela] / los [Centinelas]", gender: m}
  sorcerer: {name: "la [Hechicera] / las [Hechiceras]", gender: f, also: "Hechicero, Hechiceros"}
  sponge: {name: "la [Esponja] / las [Esponjas]", gender: f}
  squire: {name: "el [Escudero] / los [Escuderos]", gender: m, also: "Escudera, Escuderas"}
  switcheroo: {name: "[Cambiazo] / los [Cambiazos]", gender: m}
  synthetic: {name: "el [Sintético] / los [Sintéticos]", gender: m, also: "Sintética, Sintéticas"}
  tanner: {name: "el [Curtidor] / los [Curtidores]", gender: m, also: "Curtidora, Curtidoras"}
  temptress: {name: "la [Tentadora] / las [Tentadoras]", gender: f, also: "Tentador, Tentadores"}
  thief: {name: "el [Ladrón] / los [Ladrones]", gender: m, also: "Ladrona, Ladronas"}
  thing: {name: "la [Cosa] / las [Cosas]", gender: f}
  tough-guy: {name: "el [Tipo Duro] / los [Tipos Duros]", gender: m, also: "Tipa Dura, Chico Duro, Chica Dura"}
  troublemaker: {name: "la [Alborotadora] / las [Alborotadoras]", gender: f, also: "Alborotador, Alborotadores"}
  vampire: {name: "el [Vampiro] / los [Vampiros]", gender: m, also: "Vampira, Vampiras, Vampiresa, Vampiresas"}
  village-idiot:
    name: "el [Tonto del Pueblo] / los [Tontos del Pueblo]"
    gender: m
    also: Tonta del Pueblo, Tontas del Pueblo, Tonto de la Aldea, Tontos de la Aldea
  villager:
    name: "el [Aldeano] / los [Aldeanos]"
    gender: m
    also: Aldeana, Aldeanas, Aldeano Común, Aldeanos Comunes
  voodoo-lou: {name: "[Vudú Lou] / los [Vudú Lou]", gender: m}
  werewolf:
    name: "el [Hombre Lobo] / los [Hombres Lobo]"
    gender: m
    also: Mujer Lobo, Mujeres Lobo, Hombres Lobos, Lobo, Lobos, Loba, Lobas
  white-werewolf:
    name: "el [Lobo Blanco] / los [Lobos Blancos]"
    gender: m
    also: Loba Blanca, Lobas Blancas, Hombre Lobo Albino, Hombres Lobo Albinos, Lobo Albino
  wild-child: {name: "el [Niño Salvaje] / los [Niños Salvajes]", gender: m, also: "Niña Salvaje, Niñas Salvajes"}
  windy-wendy: {name: "[Wendy Ventolera] / las [Wendys Ventolera]", gender: f}
  witch: {name: "la [Bruja] / las [Brujas]", gender: f, also: "Brujo, Brujos"}
  wolf-cub: {name: "el [Lobezno] / los [Lobeznos]", gender: m, also: "Lobezna, Lobeznas, Cachorro de Lobo"}
  zerb: {name: "[Zerb] / los [Zerb]", gender: m}

aliases:
  fortune-teller.cop: {name: "el [Policía] / los [Policías]", gender: m}
  fortune-teller.detective: {name: "el [Detective] / los [Detectives]", gender: m}
  fortune-teller.seer: {name: "la [Vidente] / las [Videntes]", gender: f}
  incompetent-fortune-teller.cop: {name: "el [Policía Incompetente] / los [Policías Incompetentes]", gender: m}
  incompetent-fortune-teller.detective:
    name: "el [Detective Incompetente] / los [Detectives Incompetentes]"
    gender: m
  incompetent-fortune-teller.seer: {name: "la [Vidente Incompetente] / las [Videntes Incompetentes]", gender: f}
  knight.bodyguard: {name: "el [Guardaespaldas] / los [Guardaespaldas]", gender: m}
  knight.defender: {name: "el [Protector] / los [Protectores]", gender: m, also: "Protectora, Salvador"}
  knight.doctor: {name: "el [Doctor] / los [Doctores]", gender: m, also: "Doctora"}
  knight.guard: {name: "el [Guardia] / los [Guardias]", gender: m}
  knight.guardian-angel: {name: "el [Ángel de la Guarda] / los [Ángeles de la Guarda]", gender: m}
  knight.healer: {name: "el [Curandero] / los [Curanderos]", gender: m, also: "Curandera"}
  knight.medic: {name: "el [Médico] / los [Médicos]", gender: m, also: "Médica"}
  knight.protector: {name: "el [Protector] / los [Protectores]", gender: m}
  little-girl.nina-pequena: {name: "la [Niña Pequeña] / las [Niñas Pequeñas]", gender: f}
  madman.possessed: {name: "el [Poseído] / los [Poseídos]", gender: m, also: "Poseída"}
  madman.traitor: {name: "el [Traidor] / los [Traidores]", gender: m, also: "Traidora"}
  mason.brother: {name: "el [Hermano] / los [Hermanos]", gender: m}
  mason.sister: {name: "la [Hermana] / las [Hermanas]", gender: f}
  medium.coroner: {name: "el [Forense] / los [Forenses]", gender: m}
  medium.undertaker: {name: "el [Enterrador] / los [Enterradores]", gender: m, also: "Enterradora"}
  tanner.jester: {name: "el [Bufón] / los [Bufones]", gender: m, also: "Bufona"}
  village-idiot.tonto-de-la-aldea: {name: "el [Tonto de la Aldea] / los [Tontos de la Aldea]", gender: m}
  white-werewolf.hombre-lobo-albino: {name: "el [Hombre Lobo Albino] / los [Hombres Lobo Albinos]", gender: m}
  white-werewolf.lobo-albino: {name: "el [Lobo Albino] / los [Lobos Albinos]", gender: m}

pronounce:
  groob: grub
  lou: lu
  renfield: rénfild
  # Before a masculine noun, "uno" is "un".
  21 minutos: veintiún minutos
  31 minutos: treinta y un minutos
  41 minutos: cuarenta y un minutos
  51 minutos: cincuenta y un minutos
  21 segundos: veintiún segundos
  31 segundos: treinta y un segundos
  41 segundos: cuarenta y un segundos
  51 segundos: cincuenta y un segundos

lines:
  any.wake: Ahora {despierta|despiertan} {the_role}. {Abre|Abran} los ojos.
  any.wake-numbered: Ahora despierta {role:m=el|f=la} {ordinal} {role}. Abre los ojos.
  any.wake-if-copied: Esto es solo para la Doble, si su nuevo papel es {the_role}. Abre los ojos.
  any.sleep: Eso es todo para {the_role}. {Cierra|Cierren} los ojos.
  any.thumb: Y {tú|ustedes}, {role}, sin abrir los ojos, {levanta|levanten} el pulgar.
  any.join: Si tu nuevo papel es {the_role}, despierta cuando llame a ese papel.
  list.and: y {the_role}
  list.or: o {the_role}
  thumbs.active: Los demás, sigan con los ojos cerrados. Quien haya mirado o movido una carta esta noche, que levante el pulgar.
  thumbs.down: Ya pueden bajar los pulgares.
  repeat: Lo repito. Quien ya haya actuado, que no vuelva a actuar.
  resume: Perdón por la interrupción. Todos, cierren los ojos.
  getting-ready: Un momento, por favor. Mantengan los ojos abiertos.
  test: Soy su narradora. Si pueden oírme, ya podemos jugar.

  seat: Jugador {number}
  ordinal.1: "{role:m=primer|f=primera}"
  ordinal.2: "{role:m=segundo|f=segunda}"
  ordinal.3: "{role:m=tercer|f=tercera}"
  ordinal.4: "{role:m=cuarto|f=cuarta}"
  time.hour: una hora
  time.hours: "{number} horas"
  time.minute: un minuto
  time.minutes: "{number} minutos"
  time.second: un segundo
  time.seconds: "{number} segundos"

  discussion.length: La votación será dentro de {time}.
  warning.half: Ya ha pasado la mitad del tiempo.
  warning.minute: Les queda un minuto.
  warning.thirty: Les quedan treinta segundos.
  warning.ten: Les quedan diez segundos.
  vote.count: Uno. Dos. Tres. ¡Voten ahora!

  # One Night
  opening.welcome: Bienvenidos al pueblo. Puede haber hombres lobo entre ustedes, y tienen una noche para encontrarlos.
  opening.deck: Los papeles de esta partida son {roles}.
  opening.house: Quien organiza la partida explicará los papeles de la casa.
  opening.center: Algunas cartas quedan en el centro, así que no todos los papeles están en la mesa.
  opening.goal: El pueblo gana si elimina a un hombre lobo. Los hombres lobo ganan si todos sobreviven a la votación.
  alpha-wolf.goal: El Lobo Alfa trae una carta de lobo más, que queda aparte como cuarta carta del centro.
  minion.goal: El Esbirro no es un hombre lobo, pero gana cuando ellos ganan.
  squire.goal: El Escudero no es un hombre lobo, pero gana cuando ellos ganan.
  tanner.goal: El Curtidor no está en ningún bando, y solo gana si muere.
  apprentice-tanner.goal: El Aprendiz de Curtidor gana si muere el Curtidor. Si nadie es el Curtidor, debe morir el aprendiz.
  opening.look: Miren su carta en secreto y recuérdenla. Después déjenla boca abajo, al alcance de todos.
  opening.calls: Cuando llame al papel que recibieron, actúen en silencio, y dejen la mesa tan ordenada como estaba. Si no lo llamo, sigan con los ojos cerrados.
  nightfall: Cae la noche. Todos, cierren los ojos.

  copycat.explain: "{Mira|Miren} una carta del centro. Desde ahora ese es {tu|su} papel, así que {actúa|actúen} cuando lo llame."
  copycat.copied: Si has copiado al Imitador, no hagas nada más esta noche. Serás lo mismo que él.
  sentinel.explain: "{Puedes|Pueden} poner el escudo sobre la carta de otro jugador."
  sentinel.copied: El Centinela puede poner un escudo sobre la carta de otro jugador.
  shield.rule: Recuerden todos que nadie puede tocar una carta con escudo en toda la noche, ni siquiera su dueño.
  shield.reminder: Pero quien tenga el escudo sobre su propia carta no hace nada.
  doppelganger.explain: "{Mira|Miren} la carta de otro jugador. Desde ahora ese es {tu|su} papel."
  doppelganger.act-now: Actúa ahora si tu nuevo papel es {roles}.
  doppelganger.done: Aparte de eso, no abras los ojos hasta la mañana.
  doppelganger.later: Aparte de eso, despierta solo cuando llame a la Doble.
  werewolf.join: Si has copiado a cualquier lobo, despierta con los hombres lobo.
  werewolf.kin: En la manada contamos también con {roles}.
  werewolf.explain: "{Eres el único hombre lobo despierto esta noche.|Miren a su alrededor y vean quién más está en la manada.}"
  werewolf.lone: Si eres el único hombre lobo, puedes mirar una carta del centro.
  werewolf.lone-awake: Si no hay otro lobo y no ves ningún pulgar, puedes mirar una carta del centro.
  dream-wolf.copied: Pero si has copiado al Lobo Soñador, no despiertes, y solo levanta el pulgar cuando lo pida.
  alpha-wolf.explain: Sin mirar, {cambia|cambien} la cuarta carta del centro por la de un jugador que no sea de la manada.
  alpha-wolf.copied: El Lobo Alfa cambia, sin mirar, la cuarta carta del centro por la de un jugador que no sea de la manada.
  mystic-wolf.explain: "{Puedes|Pueden} mirar la carta de otro jugador."
  mystic-wolf.copied: El Lobo Místico puede mirar la carta de otro jugador.
  minion.explain: Cada pulgar levantado es de un hombre lobo. {Recuerda|Recuerden} quiénes son.
  apprentice-tanner.explain: Si {ves|ven} un pulgar levantado, ese jugador es el Curtidor.
  mason.explain: "{Esta noche no tienes pareja.|Búsquense con la mirada. Si no ven a nadie, la otra carta de Masón está en el centro.}"
  thing.explain: "{Puedes|Pueden} tocar el hombro de uno de {tus|sus} vecinos."
  thing.copied: La Cosa puede tocar el hombro de un vecino.
  seer.explain: "{Puedes|Pueden} mirar la carta de otro jugador, o bien dos cartas del centro."
  seer.copied: La Vidente puede mirar la carta de otro jugador, o dos cartas del centro.
  apprentice-seer.explain: "{Puedes|Pueden} mirar una carta del centro."
  apprentice-seer.copied: La Aprendiz de Vidente puede mirar una carta del centro.
  paranormal-investigator.explain: "{Puedes|Pueden} mirar las cartas de otros dos jugadores, una por una. Si aparece un lobo o el Curtidor, no {mires|miren} más. Ahora {tú también lo eres|ustedes también lo son}."
  paranormal-investigator.unseen: Aun así, no hay que hacer nada cuando hable después a los hombres lobo.
  paranormal-investigator.copied: El Investigador Paranormal puede mirar las cartas de otros dos jugadores, pero si ve un lobo o al Curtidor, se detiene y se convierte en eso.
  robber.explain: "{Puedes|Pueden} cambiar {tu|su} carta por la de otro jugador. Si lo {haces, mira|hacen, miren} la carta nueva."
  robber.copied: El Ladrón puede cambiar su carta por la de otro jugador, y entonces mira la carta nueva.
  witch.explain: "{Puedes|Pueden} mirar una carta del centro. Si lo {haces, debes|hacen, deben} cambiarla por la de cualquier jugador, incluso la propia."
  witch.copied: La Bruja puede mirar una carta del centro, y entonces debe cambiarla por la de cualquier jugador.
  troublemaker.explain: "{Puedes|Pueden} intercambiar las cartas de otros dos jugadores, sin mirarlas."
  troublemaker.copied: La Alborotadora puede intercambiar las cartas de otros dos jugadores, sin mirarlas.
  village-idiot.explain: "{Puedes|Pueden} mover las cartas de todos los demás un puesto a la izquierda, o un puesto a la derecha. La carta propia no se mueve."
  village-idiot.copied: El Tonto del Pueblo puede mover un puesto las cartas de todos los demás.
  aura-seer.explain: Cada pulgar es de un jugador que ha estado ocupado esta noche.
  drunk.explain: "{Debes|Deben} cambiar {tu|su} carta por una del centro, sin mirarla."
  drunk.copied: El Borracho debe cambiar su carta por una del centro, sin mirarla.
  insomniac.explain: "{Mira tu|Miren su} propia carta, para saber si ha cambiado."
  squire.explain: Cada pulgar levantado es de un hombre lobo. {Puedes|Pueden} mirar las cartas de esos jugadores.
  beholder.explain: "{Puedes|Pueden} mirar la carta de quien tenga el pulgar levantado."
  revealer.explain: "{Puedes|Pueden} poner boca arriba la carta de otro jugador. Si es un lobo o el Curtidor, {vuelve|vuelvan} a ponerla boca abajo."
  curator.explain: "{Puedes|Pueden} tomar un artefacto, sin mirarlo, y ponerlo boca abajo sobre la carta de un jugador que no tenga ninguno."

  nudge: Todos, sigan con los ojos cerrados. Muevan un poco su carta, y lo que haya a su lado. Y quien organiza la partida, que mueva un poco todo lo que hay en el centro de la mesa.
  dawn.wake: Ha salido el sol. Todos, abran los ojos.
  dawn.warning: Su carta puede haber cambiado durante la noche, pero no la miren. La carta que tienen delante decide ahora su bando.
  dawn.revealed: Si hay una carta boca arriba, déjenla así.
  dawn.artifact: Si hay un artefacto sobre su carta, miren el artefacto en secreto.
  dawn.artifact-explain: La garra los convierte en hombre lobo, y el sello en aldeano. El garrote los convierte en Curtidor, que solo gana si muere. Con la máscara, no hablen. Con el sudario, pónganse de espaldas. El vacío no hace nada.
  hunter.vote: Al votar, recuerden al Cazador. Si muere, muere también el jugador al que señala.
  bodyguard.vote: En la votación, el Guardaespaldas señala para proteger. El jugador al que señala no puede morir.
  cursed.vote: Cuidado con el Maldito, que se convierte en hombre lobo si un lobo lo señala en la votación.
  prince.vote: Señalar al Príncipe es perder el voto, porque el Príncipe no puede morir.
  discussion.explain: Descubran quiénes son los hombres lobo. Pueden decir lo que quieran, sea verdad o no.
  vote.call: Se acabó el tiempo. A la cuenta de tres, señalen a otro jugador.
  outcome.reveal: Sigan señalando, y pongan sus cartas boca arriba.
  copycat.change: Quien tenga la carta del Imitador cuenta como el papel que esa carta copió, o como aldeano si no copió ninguno.
  doppelganger.change: Quien tenga la carta de la Doble cuenta como el papel que esa carta copió, o como aldeano si no copió ninguno.
  paranormal-investigator.change: Si el Investigador Paranormal encontró un lobo o al Curtidor, quien tenga la carta del investigador cuenta como tal.
  outcome.artifacts: Muestren también los artefactos. La garra, el sello y el garrote sustituyen al papel de la carta. El vacío, la máscara y el sudario no cambian nada.
  outcome.deaths: Muere quien tenga más votos. Si hay empate, mueren todos los empatados. Si nadie tiene más de un voto, no muere nadie.
  outcome.winners: Si ha muerto un hombre lobo, gana el pueblo. Si todos los lobos han sobrevivido, ganan ellos.
  outcome.no-werewolf: Si ningún jugador es un hombre lobo, el pueblo solo gana si no ha muerto nadie.
  outcome.helper-survives: Si no hay lobos en la mesa, {the_role} gana si sigue con vida.
  outcome.helper-another-dies: Si no hay lobos en la mesa, {the_role} gana si muere otra persona.
  tanner.power: Pero si ha muerto el Curtidor, gana el Curtidor, y pierde todo el bando de los lobos.
  apprentice-tanner.power: El Aprendiz de Curtidor gana si ha muerto el Curtidor. Si nadie es el Curtidor, gana si ha muerto él mismo, y entonces pierden los lobos.
  hunter.power: Si ha muerto el Cazador, muere también el jugador al que señala.
  bodyguard.power: El jugador al que señala el Guardaespaldas no puede morir, así que esos votos no cuentan.
  cursed.power: Si un hombre lobo señala al Maldito, el Maldito también es un hombre lobo.
  prince.power: El Príncipe no puede morir, así que los votos contra él no cuentan.

  verdict.dead: "{Ha muerto|Han muerto} {players}."
  verdict.nobody-died: No ha muerto nadie.
  verdict.village: Ha muerto un hombre lobo, así que gana el pueblo.
  verdict.village-at-peace: No había ningún hombre lobo y no han eliminado a nadie, así que gana el pueblo.
  verdict.werewolves: Todos los hombres lobo han sobrevivido, así que ganan ellos.
  verdict.tanner: El Curtidor quería morir, así que gana el Curtidor.
  verdict.apprentice: Gana el Aprendiz de Curtidor.
  verdict.helper: No había ningún hombre lobo, y aun así gana alguien de su bando.
  verdict.nobody-won: Esta vez no gana nadie.
  verdict.winners: La victoria es para {players}.

  # One Night: Vampire, Alien, Super Villains and the later bonus roles
  vampires.opening.welcome: Bienvenidos al pueblo, al pie del viejo castillo. Puede haber vampiros entre ustedes, y tienen una noche para encontrarlos.
  aliens.opening.welcome: Bienvenidos al pueblo, donde algo ha caído del cielo. Puede haber alienígenas entre ustedes, y tienen una noche para encontrarlos.
  villains.opening.welcome: Bienvenidos a la ciudad, héroes. Puede haber supervillanos entre ustedes, y tienen una noche para desenmascararlos.
  mixed.opening.welcome: Bienvenidos al pueblo. Puede haber enemigos de varias clases entre ustedes, y tienen una noche para encontrarlos.
  vampires.opening.goal: El pueblo gana si elimina a un vampiro. Los vampiros ganan si todos sobreviven a la votación.
  aliens.opening.goal: El pueblo gana si elimina a un alienígena. Los alienígenas ganan si todos sobreviven a la votación.
  villains.opening.goal: Los héroes forman el bando de la ciudad. La ciudad gana si elimina a un villano. Los villanos ganan si todos sobreviven a la votación.
  mixed.opening.goal: El pueblo gana si elimina a un enemigo. Cada clase de enemigo forma su propio bando, y gana si todos los de su clase sobreviven a la votación.
  opening.epic: Si tres o más de esos bandos tienen algún jugador, es una batalla épica. Entonces también puede morir el segundo más votado. El pueblo necesita que mueran enemigos de dos clases, y cada enemigo, que muera uno de otra clase.
  opening.marks: Cada uno tiene además una marca, boca abajo junto a su carta. Las marcas de repuesto están boca abajo en el centro, cada una en su sitio. Para dar una marca, intercámbienla. Dejen la vieja donde estaba la nueva, boca abajo y sin mirarla, para que las de repuesto se vean siempre igual.
  opening.seats: Los puestos se numeran desde el uno, en el sentido del reloj. Asegúrense de saber su número.
  opening.rivals: Si Groob y Zerb están los dos en la mesa, son rivales. Cada uno gana solo si sobrevive y el otro muere.
  renfield.goal: Renfield no es un vampiro, pero gana cuando ellos ganan.
  assassin.goal: El Asesino marca a un jugador, y solo gana si muere quien tenga esa marca.
  apprentice-assassin.goal: La Aprendiz de Asesino gana si muere el Asesino. Si nadie es el Asesino, ella hereda el encargo.
  temptress.goal: La Tentadora trae una carta de Secuaz más, que queda aparte, en la reserva.
  intern.goal: El Becario gana si muere el Científico Chiflado. Si nadie es el Científico Chiflado, debe morir el Becario.
  mad-scientist.goal: El Científico Chiflado no está en ningún bando, y solo gana si muere.
  synthetic.goal: El Sintético despierta con los alienígenas, pero no es uno de ellos, y solo gana si muere.
  nostradamus.goal: Nostradamus elige un bando durante la noche, y gana con ese bando, pero solo si sobrevive.
  family-man.goal: El Padre de Familia gana si sobreviven él y todos los vecinos que forman su familia.
  blob.goal: La Masa Viscosa gana si sobreviven ella y todos los vecinos que forman parte de ella.
  mortician.goal: El Enterrador gana si muere uno de sus dos vecinos.

  any.listen: Ahora tengo un mensaje para {the_role}. Si es tu papel, escucha sin abrir los ojos.
  any.join-listening: Si tu nuevo papel es {the_role}, escucha sin abrir los ojos cuando llame a ese papel.
  hands.down: Ya pueden bajar las manos.
  answer.how: Responde en mi pantalla, con una tecla o con un toque. Deja el dispositivo donde está.
  answer.unlock: Todos, cierren los ojos. Mi pantalla está bloqueada. Si este dispositivo es tuyo, abre los ojos, desbloquéalo y déjalo en su sitio.
  answer.unlocked: Gracias. Vuelve a cerrar los ojos.
  oracle.look: Esta noche {puedes|pueden} mirar una carta del centro.
  oracle.swap: Esta noche {puedes|pueden} cambiar {tu|su} carta por una del centro, sin mirarla.
  oracle.neighbor: Esta noche {puedes|pueden} mirar la carta de uno de {tus|sus} dos vecinos.
  oracle.two-center: Esta noche {puedes|pueden} mirar dos cartas del centro.
  oracle.report: Esta noche {puedes|pueden} mirar una carta del centro.
  oracle.ask: Tengo una pregunta. ¿Esa carta era de un enemigo? Puedes decir la verdad, o no.
  oracle.parity: Tengo una pregunta para {ti|ustedes}. ¿El número de {tu|su} puesto es par, o impar?
  oracle.join-werewolves: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los hombres lobo, y ganar solo con ellos?
  oracle.join-vampires: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los vampiros, y ganar solo con ellos?
  oracle.join-aliens: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los alienígenas, y ganar solo con ellos?
  oracle.join-villains: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los villanos, y ganar solo con ellos?
  oracle.said-odd: Escuchen todos. El Oráculo dice que su puesto tiene un número impar.
  oracle.said-even: Escuchen todos. El Oráculo dice que su puesto tiene un número par.
  oracle.said-enemy: Escuchen todos. El Oráculo dice que ha visto a un enemigo en el centro.
  oracle.said-harmless: Escuchen todos. El Oráculo dice que la carta que ha visto era inofensiva.
  oracle.said-no: Escuchen todos. El Oráculo se queda con el pueblo.
  oracle.joined-werewolves: Escuchen todos. El Oráculo se ha puesto del lado de los hombres lobo.
  oracle.joined-vampires: Escuchen todos. El Oráculo se ha puesto del lado de los vampiros.
  oracle.joined-aliens: Escuchen todos. El Oráculo se ha puesto del lado de los alienígenas.
  oracle.joined-villains: Escuchen todos. El Oráculo se ha puesto del lado de los villanos.
  oracle.copied: Si has copiado al Oráculo, no hagas nada más esta noche. Estás en su mismo bando.
  oracle.too-late: Pero quien vea al Oráculo no hace nada más. Es del pueblo, haya dicho lo que haya dicho el Oráculo.
  mirror-man.explain: "{Mira|Miren} una carta del centro. Desde ahora ese es {tu|su} papel, así que {actúa|actúen} cuando lo llame."
  copycat.too-late: Pero quien vea al Imitador es un simple aldeano.
  mirror-man.copied: Si has copiado al Señor Espejo, no hagas nada más esta noche. Serás lo mismo que él.

  vampire.join: Si has copiado a cualquier vampiro, despierta con los vampiros.
  vampire.kin: Esto vale también para {roles}.
  vampire.explain: "{Debes morder a otro jugador, dándole la Marca del Vampiro.|Búsquense con la mirada. Después elijan a qué jugador dormido van a morder, y denle la Marca del Vampiro.} La marca vieja va donde estaba la nueva."
  count.explain: "{Debes|Deben} darle la Marca del Miedo a un jugador. No {elijas|elijan} a un vampiro, ni a quien acaban de morder. La marca vieja va donde estaba la nueva."
  renfield.sign: "{Y tú, Vampiro, sin abrir los ojos, señala|Y ustedes, Vampiros, sin abrir los ojos, señalen} al jugador mordido."
  renfield.explain: Quien esté señalando es un vampiro. Ahora {cambia tu|cambien su} propia marca por la Marca del Murciélago. La marca vieja va donde estaba la nueva.
  diseased.explain: "{Debes|Deben} darle la Marca de la Enfermedad a uno de {tus|sus} dos vecinos. La marca vieja va donde estaba la nueva."
  diseased.copied: La Enferma debe darle la Marca de la Enfermedad a un vecino.
  cupid.explain: "{Puedes|Pueden} dar la Marca del Amor a uno o dos jugadores. {Puedes incluirte|Pueden incluirse}. Cada marca vieja va donde estaba la nueva."
  cupid.copied: Cupido puede dar la Marca del Amor a uno o dos jugadores.
  instigator.explain: "{Puedes|Pueden} darle la Marca del Traidor a cualquier jugador, o {quedártela tú|quedársela ustedes}. La marca vieja va donde estaba la nueva."
  instigator.copied: La Instigadora puede darle la Marca del Traidor a cualquier jugador.
  priest.explain: "{Cambia tu|Cambien su} propia marca por una Marca de la Claridad. También {puedes|pueden} darle una a otro jugador. Cada marca vieja va donde estaba la nueva."
  assassin.explain: "{Debes|Deben} darle la Marca del Asesino a un jugador. La marca vieja va donde estaba la nueva."
  apprentice-assassin.greet: Y tú, Asesino, vuelve a abrir los ojos.
  apprentice-assassin.explain: "{Aprendiz, si no ves|Aprendices, si no ven} a ningún Asesino, {debes|deben} darle la Marca del Asesino a un jugador. La marca vieja va donde estaba la nueva."
  apprentice-assassin.part: Y tú, Asesino, cierra los ojos.
  gathering.marks-wake: Ahora despiertan todos. Abran los ojos, y miren su propia marca en secreto.
  gathering.marks-sleep: Vuelvan a dejar su marca boca abajo. Todos, cierren los ojos.
  mark.clarity-means: La Marca de la Claridad no hace nada.
  mark.vampire-means: Quien tenga la Marca del Vampiro es un vampiro, pero esta noche sigue actuando con su propio papel.
  mark.fear-means: Quien tenga la Marca del Miedo no despierta cuando llame a su papel.
  mark.fear-signs: Solo muestra el pulgar o el puño si lo pido.
  dream-wolf.afraid: Pero si el Lobo Soñador tiene esa marca, no levanta el pulgar cuando despiertan los hombres lobo.
  mark.bat-means: La Marca del Murciélago no hace nada.
  mark.disease-means: Si tienen la Marca de la Enfermedad, quien vote contra ustedes pierde.
  mark.love-means: Quien tenga la Marca del Amor muere si muere otro enamorado.
  mark.traitor-means: Quien tenga la Marca del Traidor solo gana si muere otra persona de su bando.
  mark.assassin-means: Si tienen la Marca del Asesino, el Asesino quiere verlos muertos.
  gathering.lovers-wake: Ahora despiertan los enamorados. Si tienen la Marca del Amor, abran los ojos y búsquense con la mirada.
  gathering.lovers-sleep: Eso es todo para los enamorados. Cierren los ojos.
  doppelganger.marks: Aun así, despierta para mirar tu marca, como todos los demás.
  doppelganger.spares: Si esta noche das una marca por tu cuenta, tómala de las que están apartadas para ti, y deja la vieja en su lugar.

  alien.join: Si has copiado a cualquier alienígena, aunque sea sintético, despierta con los alienígenas.
  alien.kin: Esto vale también para {roles}.
  alien.explain: "{Eres el único alienígena despierto esta noche.|Miren a su alrededor y vean quién más ha aterrizado.}"
  alien.tap-fist: "{Ahora, Alienígena, si ese puño está justo a tu lado, tócalo.|Ahora, Alienígenas, quien tenga ese puño justo a su lado debe tocarlo.}"
  alien.stare: Esta noche solo {observas|observan}, sin hacer nada más.
  alien.look-player: Esta noche {puedes|cada uno puede} mirar la carta de otro jugador.
  alien.look-center: Esta noche {puedes|cada uno puede} mirar una carta del centro.
  alien.look-neighbor: Esta noche {puedes|cada uno puede} mirar la carta de uno de {tus|sus} dos vecinos.
  alien.look-odd: Esta noche {puedes|cada uno puede} mirar la carta de otro jugador cuyo puesto tenga un número impar.
  alien.look-even: Esta noche {puedes|cada uno puede} mirar la carta de otro jugador cuyo puesto tenga un número par.
  alien.tap: Esta noche {puedes|cada uno puede} tocar el hombro de uno de {tus|sus} vecinos.
  alien.pass-clockwise: Esta noche, si hay más de un alienígena, {pasa tu carta al siguiente por tu|cada uno pasa su carta al siguiente por su} izquierda. No {mires|miren} la carta que {recibas|reciban}.
  alien.pass-counterclockwise: Esta noche, si hay más de un alienígena, {pasa tu carta al siguiente por tu|cada uno pasa su carta al siguiente por su} derecha. No {mires|miren} la carta que {recibas|reciban}.
  alien.convert: Los demás, sin abrir los ojos, extiendan un puño. {El Alienígena puede tocar un puño.|Los alienígenas pueden elegir juntos un puño, y tocarlo.} Desde ahora ese jugador es un alienígena, pero sigue dormido.
  cow.fist: Y tú, Vaca, sin abrir los ojos, extiende un puño.
  cow.copied: Si has copiado a la Vaca, extiende un puño cuando se lo pida a ella.
  groob.join: Si has copiado a Groob o a Zerb, despierta también cuando los llame a los dos.
  groob-and-zerb.wake: Ahora despiertan Groob y Zerb. Abran los ojos.
  groob-and-zerb.sleep: Eso es todo para Groob y Zerb. Cierren los ojos.
  groob.explain: Búsquense con la mirada. Si están los dos, son rivales.
  body-snatcher.explain: "{Debes|Deben} cambiar {tu|su} carta por la de un jugador que no haya despertado con los alienígenas ni haya sido convertido, y mirar la carta nueva. Ahora las dos cartas son alienígenas."

  henchman.join: Si has copiado a cualquier villano, despierta con los villanos.
  villain.wake: Ahora {despierta el villano|despiertan los villanos}. {Abre|Abran} los ojos.
  villain.sleep: Eso es todo para {el villano|los villanos}. {Cierra|Cierren} los ojos.
  henchman.kin: Esto vale para {roles}.
  henchman.explain: "{Eres el único villano despierto esta noche.|Miren a su alrededor y vean quiénes son sus cómplices.}"
  henchman.tap-fist: "{Ahora, villano, si ese puño está justo a tu lado, tócalo.|Ahora, villanos, quien tenga ese puño justo a su lado debe tocarlo.}"
  evilometer.fist: Y tú, Malvadómetro, sin abrir los ojos, extiende un puño.
  evilometer.copied: Si has copiado al Malvadómetro, extiende un puño cuando se lo pida a él.
  temptress.explain: Sin mirar, {cambia|cambien} la carta de la reserva por la de un jugador que no sea villano.
  temptress.copied: La Tentadora cambia, sin mirar, la carta de la reserva por la de un jugador que no sea villano.
  dr-peeker.explain: "{Puedes|Pueden} mirar la carta de otro jugador."
  dr-peeker.copied: El Doctor Mirón puede mirar la carta de otro jugador.
  rapscallion.explain: "{Puedes|Pueden} mirar una carta del centro."
  rapscallion.copied: El Bribón puede mirar una carta del centro.

  leader.rivals: Y ustedes, Groob y Zerb, si se han visto esta noche, además señálense el uno al otro.
  leader.explain: Cada pulgar levantado es de un jugador que ha despertado como alienígena.
  intern.explain: Si {ves|ven} un pulgar levantado, ese jugador es el Científico Chiflado.
  annoying-lad.explain: "{Debes|Deben} tocar el hombro de uno de {tus|sus} vecinos."
  annoying-lad.copied: El Chico Molesto debe tocar el hombro de un vecino.
  mixed.paranormal-investigator.explain: "{Puedes|Pueden} mirar las cartas de otros dos jugadores, una por una. Si aparece un enemigo o el Curtidor, no {mires|miren} más. Ahora {tú también lo eres|ustedes también lo son}."
  mixed.paranormal-investigator.copied: El Investigador Paranormal puede mirar las cartas de otros dos jugadores, pero si ve a un enemigo o al Curtidor, se detiene y se convierte en eso.
  marksman.explain: "{Puedes|Pueden} mirar la carta de otro jugador, y la marca de un tercero."
  nostradamus.explain: "{Puedes|Pueden} mirar las cartas de otros jugadores, tres como máximo."
  nostradamus.ask: ¿De qué bando es la última carta que has visto? Ese será tu bando. Si no puedes nombrar ninguno, elige el pueblo.
  nostradamus.joined-village: Escuchen todos. Nostradamus se ha puesto del lado del pueblo.
  nostradamus.joined-werewolves: Escuchen todos. Nostradamus se ha puesto del lado de los hombres lobo.
  nostradamus.joined-vampires: Escuchen todos. Nostradamus se ha puesto del lado de los vampiros.
  nostradamus.joined-aliens: Escuchen todos. Nostradamus se ha puesto del lado de los alienígenas.
  nostradamus.joined-villains: Escuchen todos. Nostradamus se ha puesto del lado de los villanos.
  nostradamus.joined-tanner: Escuchen todos. Nostradamus se ha puesto del lado del Curtidor.
  nostradamus.joined-blob: Escuchen todos. Nostradamus se ha puesto del lado de la Masa Viscosa.
  nostradamus.joined-family-man: Escuchen todos. Nostradamus se ha puesto del lado del Padre de Familia.
  nostradamus.joined-mortician: Escuchen todos. Nostradamus se ha puesto del lado del Enterrador.
  nostradamus.copy-joined-village: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del pueblo.
  nostradamus.copy-joined-werewolves: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los hombres lobo.
  nostradamus.copy-joined-vampires: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los vampiros.
  nostradamus.copy-joined-aliens: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los alienígenas.
  nostradamus.copy-joined-villains: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los villanos.
  nostradamus.copy-joined-tanner: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del Curtidor.
  nostradamus.copy-joined-blob: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de la Masa Viscosa.
  nostradamus.copy-joined-family-man: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del Padre de Familia.
  nostradamus.copy-joined-mortician: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del Enterrador.
  nostradamus.told-village: Hayas visto lo que hayas visto, estás del lado del pueblo.
  nostradamus.told-werewolves: Hayas visto lo que hayas visto, estás del lado de los hombres lobo.
  nostradamus.told-vampires: Hayas visto lo que hayas visto, estás del lado de los vampiros.
  nostradamus.told-aliens: Hayas visto lo que hayas visto, estás del lado de los alienígenas.
  nostradamus.told-villains: Hayas visto lo que hayas visto, estás del lado de los villanos.
  nostradamus.told-tanner: Hayas visto lo que hayas visto, estás del lado del Curtidor.
  nostradamus.told-blob: Hayas visto lo que hayas visto, estás del lado de la Masa Viscosa.
  nostradamus.told-family-man: Hayas visto lo que hayas visto, estás del lado del Padre de Familia.
  nostradamus.told-mortician: Hayas visto lo que hayas visto, estás del lado del Enterrador.
  psychic.neighbor: Esta noche {puedes|pueden} mirar la carta de uno de {tus|sus} dos vecinos.
  psychic.odd: Esta noche {puedes|pueden} mirar la carta de otro jugador cuyo puesto tenga un número impar.
  psychic.even: Esta noche {puedes|pueden} mirar la carta de otro jugador cuyo puesto tenga un número par.
  psychic.center: Esta noche {puedes|pueden} mirar una carta del centro.
  psychic.two-center: Esta noche {puedes|pueden} mirar dos cartas del centro.
  psychic.player: Esta noche {puedes|pueden} mirar la carta de otro jugador.
  psychic.neighbors: Esta noche {puedes|pueden} mirar las cartas de {tus|sus} dos vecinos.
  psychic.one-of-each: Esta noche {puedes|pueden} mirar la carta de otro jugador, y también una carta del centro.
  detector.explain: "{Puedes|Pueden} mirar la carta de otro jugador, o bien dos cartas del centro."
  detector.copied: El Detector puede mirar la carta de otro jugador, o dos cartas del centro.
  pickpocket.explain: "{Puedes|Pueden} cambiar {tu|su} marca por la de otro jugador. Si lo {haces, mira|hacen, miren} la marca nueva."
  role-retriever.explain: "{Puedes|Pueden} cambiar {tu|su} carta por la de otro jugador. Si lo {haces, mira|hacen, miren} la carta nueva."
  role-retriever.copied: El Recuperador puede cambiar su carta por la de otro jugador, y entonces mira la carta nueva.
  voodoo-lou.explain: "{Puedes|Pueden} mirar una carta del centro. Si lo {haces, debes|hacen, deben} cambiarla por la de cualquier jugador, incluso la propia."
  voodoo-lou.copied: Vudú Lou puede mirar una carta del centro, y entonces debe cambiarla por la de cualquier jugador.
  gremlin.explain: "{Puedes|Pueden} intercambiar las cartas de dos jugadores, o bien sus marcas, sin mirarlas. {Puedes|Pueden} ser uno de los dos."
  rascal.others: Esta noche {puedes|pueden} intercambiar las cartas de otros dos jugadores, sin mirarlas.
  rascal.neighbors: Esta noche {puedes|pueden} intercambiar las cartas de {tus|sus} dos vecinos, sin mirarlas.
  rascal.rob: Esta noche {puedes|pueden} cambiar {tu|su} carta por la de otro jugador. No {mires|miren} la carta nueva.
  rascal.give: Esta noche {puedes|pueden} cambiar una carta del centro por la de otro jugador, sin mirarlas.
  rascal.odd: Esta noche {puedes|pueden} intercambiar las cartas de otros dos jugadores cuyos puestos tengan números impares, sin mirarlas.
  rascal.even: Esta noche {puedes|pueden} intercambiar las cartas de otros dos jugadores cuyos puestos tengan números pares, sin mirarlas.
  rascal.center: Esta noche {puedes|pueden} cambiar {tu|su} carta por una del centro, sin mirarla.
  rascal.steal: Esta noche {puedes|pueden} cambiar {tu|su} carta por la de otro jugador. Si lo {haces, mira|hacen, miren} la carta nueva.
  rascal.shift: Esta noche {puedes|pueden} mover las cartas de todos los demás un puesto a la izquierda, o un puesto a la derecha. La carta propia no se mueve.
  switcheroo.explain: "{Puedes|Pueden} intercambiar las cartas de otros dos jugadores, sin mirarlas."
  switcheroo.copied: Cambiazo puede intercambiar las cartas de otros dos jugadores, sin mirarlas.
  self-awareness-girl.explain: "{Mira tu|Miren su} propia carta, para saber si ha cambiado."
  family-man.each-1: Tu familia son tus dos vecinos, uno a cada lado.
  family-man.each-2: Tu familia son los dos jugadores más cercanos de cada lado.
  family-man.each-3: Tu familia son los tres jugadores más cercanos de cada lado.
  family-man.explain: Procura que no muera ninguno de ellos, ni tú tampoco.
  mixed.revealer.explain: "{Puedes|Pueden} poner boca arriba la carta de otro jugador. Si es un enemigo o el Curtidor, {vuelve|vuelvan} a ponerla boca abajo."
  exposer.1: Esta noche {puedes|pueden} poner boca arriba una carta del centro.
  exposer.2: Esta noche {puedes|pueden} poner boca arriba exactamente dos cartas del centro, o ninguna.
  exposer.3: Esta noche {puedes|pueden} poner boca arriba exactamente tres cartas del centro, o ninguna.
  exposer.up-to-2: Esta noche {puedes|pueden} poner boca arriba una o dos cartas del centro.
  exposer.look-first: Esta noche {puedes|pueden} mirar una carta del centro. Después {puedes|pueden} poner boca arriba una carta cualquiera del centro.
  flipper.explain: "{Puedes|Pueden} poner boca arriba la carta de otro jugador. {Déjala|Déjenla} así solo si es del bando del pueblo."
  innocent-bystander.shy: El Testigo Inocente también vuelve a quedar boca abajo.
  thumbs.looked: Los demás, sigan con los ojos cerrados. Quien haya mirado una carta esta noche, que levante el pulgar.
  thumbs.moved: Los demás, sigan con los ojos cerrados. Quien haya movido una carta esta noche, que levante el pulgar.
  thumbs.slept: Los demás, sigan con los ojos cerrados. Quien no haya despertado por su papel esta noche, que levante el pulgar.
  thumbs.center: Los demás, sigan con los ojos cerrados. Quien haya mirado o movido una carta del centro esta noche, que levante el pulgar.
  empath.explain: "{Recuerda|Recuerden} quién tiene el pulgar levantado."
  blob.alone: Esta noche ningún otro jugador forma parte de ti.
  blob.left-1: El primer jugador a tu izquierda forma parte de ti.
  blob.left-2: Los dos primeros jugadores a tu izquierda forman parte de ti.
  blob.left-3: Los tres primeros jugadores a tu izquierda forman parte de ti.
  blob.left-4: Los cuatro primeros jugadores a tu izquierda forman parte de ti.
  blob.right-1: El primer jugador a tu derecha forma parte de ti.
  blob.right-2: Los dos primeros jugadores a tu derecha forman parte de ti.
  blob.right-3: Los tres primeros jugadores a tu derecha forman parte de ti.
  blob.right-4: Los cuatro primeros jugadores a tu derecha forman parte de ti.
  blob.explain: Procura que no muera ninguna parte de ti.
  mortician.none: Esta noche no {puedes|pueden} mirar ninguna carta.
  mortician.one: Esta noche {puedes|pueden} mirar la carta de uno de {tus|sus} dos vecinos.
  mortician.both: Esta noche {puedes|pueden} mirar las cartas de {tus|sus} dos vecinos.
  mortician.own: Esta noche {mira tu|miren su} propia carta, para saber si ha cambiado.
  mortician.center: Esta noche {puedes|pueden} mirar una carta del centro.
  gathering.ripple-wake: Una onda extraña recorre la noche. Escuchen todos, sin abrir los ojos.
  gathering.ripple-sleep: La onda ha pasado. Cierren los ojos.
  ripple.hurry: Por la mañana tendrán como máximo un minuto para hablar.
  ripple.silent: Alguien no podrá hablar hasta que termine la votación. Ni una palabra, {players}.
  ripple.turn-away: Alguien tendrá que dar la espalda a la mesa hasta la votación. Le toca a {players}.
  ripple.own-card: Alguien puede despertar ahora, y mirar su propia carta. Le toca a {players}.
  ripple.both-hands: Alguien vota con las dos manos, y su voto vale por dos. El honor es para {players}.
  ripple.meddle: Alguien puede despertar ahora, e intercambiar las cartas de otros dos jugadores, sin mirarlas. Le toca a {players}.
  ripple.whisper: Alguien solo podrá susurrar hasta que termine la votación. Le toca a {players}.
  ripple.yes-or-no: Alguien solo podrá decir sí o no hasta que termine la votación. Le toca a {players}.
  ripple.center-card: Alguien puede despertar ahora, y mirar una carta del centro. Le toca a {players}.
  ripple.neighbors: Alguien puede despertar ahora, e intercambiar las cartas de sus dos vecinos, sin mirarlas. Le toca a {players}.

  dawn.marks: Su marca también cuenta, y también puede haber cambiado. Déjenla boca abajo.
  dawn.converted: Pero quien fue convertido en alienígena esta noche lo sigue siendo, sea cual sea su carta.
  artifact.claw-means: La garra los convierte en hombre lobo.
  artifact.brand-means: El sello los convierte en aldeano.
  artifact.cudgel-means: El garrote los convierte en Curtidor, que solo gana si muere.
  artifact.void-means: El vacío no hace nada.
  artifact.mask-means: Con la máscara, no hablen.
  artifact.shroud-means: Con el sudario, pónganse de espaldas.
  artifact.bow-means: El arco los convierte en Cazador. Si mueren, muere también el jugador al que señalan.
  artifact.cloak-means: La capa los convierte en Príncipe, al que no se puede eliminar con votos.
  artifact.sword-means: La espada los convierte en Guardaespaldas. Al jugador que señalen no se le puede eliminar con votos.
  artifact.mist-means: La niebla los convierte en vampiro.
  artifact.dagger-means: La daga los convierte en traidor, que solo gana si muere otra persona de su bando.
  artifact.alien-artifact-means: El artefacto alienígena los convierte en alienígena.
  diseased.vote: Cuidado al votar. Quien señale a la Enferma, o a un jugador con la Marca de la Enfermedad, pierde.
  leader.vote: Si todos los alienígenas señalan al Líder, lo capturan y ganan.
  master.vote: Recuerden al Amo, que no puede morir si otro vampiro lo señala.
  mixed.cursed.vote: Cuidado con el Maldito, que se convierte en hombre lobo o en vampiro si uno de ellos lo señala en la votación.
  ricochet-rhino.vote: Los votos no hieren al Rinoceronte Rebote. Si sale elegido, muere en su lugar el jugador al que señala.
  windy-wendy.vote: Cuidado con Wendy Ventolera, que se convierte en villana si un villano la señala en la votación.
  defender-er.vote: En la votación, el Defensor señala para proteger. El jugador al que señala no puede morir.
  sponge.vote: Señalar a la Esponja es perder el voto, porque la Esponja no puede morir.
  vampires.discussion.explain: Descubran quiénes son los vampiros. Pueden decir lo que quieran, sea verdad o no.
  aliens.discussion.explain: Descubran quiénes son los alienígenas. Pueden decir lo que quieran, sea verdad o no.
  villains.discussion.explain: La ciudad cuenta con sus héroes. Descubran quiénes son los villanos. Pueden decir lo que quieran, sea verdad o no.
  mixed.discussion.explain: Descubran quiénes son sus enemigos. Pueden decir lo que quieran, sea verdad o no.

  mirror-man.change: Quien tenga la carta del Señor Espejo cuenta como el papel que esa carta copió, o como aldeano si no copió ninguno.
  mixed.paranormal-investigator.change: Si el Investigador Paranormal encontró a un enemigo o al Curtidor, quien tenga la carta del investigador cuenta como tal.
  body-snatcher.change: Quien tenga la carta que tomó el Usurpador de Cuerpos es un alienígena.
  outcome.converted: El jugador al que convirtieron los alienígenas es uno de ellos, sea cual sea su carta. Que lo diga ahora.
  outcome.marks: Pongan también sus marcas boca arriba.
  outcome.bitten: Quien tenga la Marca del Vampiro es un vampiro, sea cual sea su carta.
  outcome.keeps-power: Quien haya cambiado así de bando conserva el poder de su carta en la votación.
  outcome.any-artifacts: Muestren también los artefactos. Si un artefacto les da otro papel, vale por encima de todo lo demás.
  mixed.cursed.power: Si un hombre lobo señala al Maldito, el Maldito también es un hombre lobo. Si no, y lo señala un vampiro, es un vampiro.
  windy-wendy.power: Si un villano señala a Wendy Ventolera, ella también es una villana.
  master.power: Si otro vampiro señala al Amo, el Amo no puede morir, así que los votos contra él no cuentan.
  defender-er.power: El jugador al que señala el Defensor no puede morir, así que esos votos no cuentan.
  sponge.power: La Esponja no puede morir, así que los votos contra ella no cuentan.
  outcome.epic-deaths: Ahora cuenten los bandos que hay en la mesa, que son el pueblo y cada clase de enemigo. Con tres o más, es una batalla épica. Entonces, si la votación ha eliminado a un solo jugador, muere también el segundo más votado.
  ricochet-rhino.power: Si ha salido elegido el Rinoceronte Rebote, sobrevive, y muere en su lugar el jugador al que señala.
  outcome.love: Si ha muerto alguien con la Marca del Amor, mueren todos los que tengan esa marca.
  vampires.outcome.winners: Si ha muerto un vampiro, gana el pueblo. Si todos los vampiros han sobrevivido, ganan ellos.
  aliens.outcome.winners: Si ha muerto un alienígena, gana el pueblo. Si todos los alienígenas han sobrevivido, ganan ellos.
  villains.outcome.winners: Si ha muerto un villano, gana la ciudad. Si todos los villanos han sobrevivido, ganan ellos.
  mixed.outcome.winners: Si ha muerto un enemigo, gana el pueblo. Cada clase de enemigo gana si han sobrevivido todos los de su clase.
  outcome.epic-winners: Pero en una batalla épica, el pueblo necesita que mueran enemigos de dos clases. Y cada clase de enemigo necesita, además, que muera un enemigo de otra clase.
  vampires.outcome.no-werewolf: Si ningún jugador es un vampiro, el pueblo solo gana si no ha muerto nadie.
  aliens.outcome.no-werewolf: Si ningún jugador es un alienígena, el pueblo solo gana si no ha muerto nadie.
  villains.outcome.no-werewolf: Si ningún jugador es un villano, la ciudad solo gana si no ha muerto nadie.
  mixed.outcome.no-werewolf: Si ningún jugador es un enemigo, el pueblo solo gana si no ha muerto nadie.
  mixed.tanner.power: Pero si ha muerto el Curtidor, gana el Curtidor, y pierden todos los bandos enemigos.
  mixed.apprentice-tanner.power: El Aprendiz de Curtidor gana si ha muerto el Curtidor. Si nadie es el Curtidor, gana si ha muerto él mismo, y entonces no gana ningún enemigo.
  oracle.power: Si el Oráculo se unió a un bando, quien tenga su carta gana con ese bando. Si no hay enemigos de esa clase en la mesa, la carta vuelve a ser del pueblo.
  renfield.power: Renfield gana con los vampiros, aunque haya muerto. Si no hay vampiros en la mesa, es del bando del pueblo.
  assassin.power: El Asesino gana si ha muerto un jugador con la Marca del Asesino. Si nadie tiene esa marca, es del bando del pueblo.
  apprentice-assassin.power: La Aprendiz de Asesino gana si ha muerto el Asesino. Si nadie es el Asesino, gana si ha muerto el jugador marcado. Si nadie tiene esa marca, es del bando del pueblo.
  leader.power: Si todos los alienígenas y todos sus aliados señalan al Líder, lo capturan. Entonces ganan los alienígenas, aunque haya muerto alguno, y pierde el pueblo.
  mad-scientist.power: Si ha muerto el Científico Chiflado, gana él, y no gana ningún bando.
  intern.power: El Becario gana si ha muerto el Científico Chiflado. Si nadie es el Científico Chiflado, gana si ha muerto él mismo, y entonces no gana ningún bando.
  synthetic.power: Si ha muerto el Sintético, gana él, y pierden tanto los alienígenas como el pueblo.
  nostradamus.power: Quien tenga la carta de Nostradamus gana con el bando que se anunció, pero solo si ha sobrevivido. Si es un bando enemigo, y no hay enemigos de esa clase en la mesa, pierde.
  family-man.power: Quien tenga la carta del Padre de Familia gana si ha sobrevivido, y también toda su familia, contada desde su puesto.
  blob.power: Quien tenga la carta de la Masa Viscosa gana si ha sobrevivido, y también todas sus partes, contadas desde su puesto.
  mortician.power: Quien tenga la carta del Enterrador gana si ha muerto uno de sus dos vecinos.
  outcome.rivals: Si Groob y Zerb están los dos en la mesa, no ganan con los alienígenas. Cada uno gana si ha sobrevivido y el otro ha muerto.
  outcome.peacemaker: En ese caso, el Líder no gana con el pueblo. Solo gana si sobreviven los dos.
  outcome.treason: Un traidor que tenga compañeros de bando solo gana si ha muerto uno de ellos, gane o pierda su bando.
  diseased.power: Por último, pierde quien esté señalando a la Enferma, o a un jugador con la Marca de la Enfermedad.

  verdict.marked: Hay {un nuevo vampiro|nuevos vampiros} entre ustedes. La mordedura ha transformado a {players}.
  verdict.recruited: Los alienígenas han sumado a sus filas a {players}.
  verdict.guarded: Un vampiro ha señalado al Amo, así que los votos contra él no cuentan.
  verdict.counts-twice: Alguien ha votado con las dos manos, y su voto vale por dos.
  verdict.epic: Hay tres bandos o más en la mesa, así que es una batalla épica.
  verdict.second-place: Por eso cae también el segundo más votado.
  verdict.deflected: Los votos no hieren al Rinoceronte Rebote, y van a dar al jugador que él señala.
  verdict.love: Ha muerto un enamorado, y la Marca del Amor se lleva a los demás.
  vampires.verdict.village: Ha muerto un vampiro, así que gana el pueblo.
  aliens.verdict.village: Ha muerto un alienígena, así que gana el pueblo.
  villains.verdict.village: Los héroes han derrotado a un villano, así que gana la ciudad.
  mixed.verdict.village: Han muerto enemigos de dos clases, así que gana el pueblo.
  vampires.verdict.village-at-peace: No había ningún vampiro y no han eliminado a nadie, así que gana el pueblo.
  aliens.verdict.village-at-peace: No había ningún alienígena y no han eliminado a nadie, así que gana el pueblo.
  villains.verdict.village-at-peace: No había ningún villano y no han eliminado a nadie, así que gana la ciudad.
  mixed.verdict.village-at-peace: No había ningún enemigo y no han eliminado a nadie, así que gana el pueblo.
  verdict.vampires: Todos los vampiros han sobrevivido, así que ganan ellos.
  verdict.aliens: Todos los alienígenas han sobrevivido, así que ganan ellos.
  verdict.villains: Todos los villanos han sobrevivido, así que ganan ellos.
  verdict.captured: Todos los alienígenas han señalado al Líder y lo han capturado, así que ganan ellos.
  verdict.assassin: Ha muerto el jugador marcado, así que gana el Asesino.
  verdict.apprentice-assassin: La Aprendiz de Asesino ha conseguido la muerte que buscaba, así que gana.
  verdict.groob: Zerb ha muerto y Groob sigue con vida, así que gana Groob.
  verdict.zerb: Groob ha muerto y Zerb sigue con vida, así que gana Zerb.
  verdict.leader: Groob y Zerb han sobrevivido, así que gana el Líder.
  verdict.synthetic: El Sintético quería morir, así que gana él, y pierden los alienígenas y el pueblo.
  verdict.mad-scientist: El Científico Chiflado quería morir, así que gana él, y pierden todos los bandos.
  verdict.intern: Gana el Becario.
  verdict.blob: Todas las partes de la Masa Viscosa han sobrevivido, así que gana ella.
  verdict.family-man: Toda la familia ha sobrevivido, así que gana el Padre de Familia.
  verdict.mortician: Ha muerto un vecino del Enterrador, así que gana el Enterrador.
  verdict.not-alive: Pero Nostradamus tenía que sobrevivir, así que pierde.
  verdict.treason-won: Ha muerto alguien de su bando, así que la traición da la victoria a {players}.
  verdict.treason-lost: No ha muerto nadie de su bando, así que la traición acaba en derrota para {players}.
  verdict.infected: Quien señaló a la enfermedad se ha contagiado, así que no hay victoria para {players}.

  lesson.new: Antes de empezar, estas son las novedades.
  lesson.cards-move: Las cartas pueden moverse durante la noche. La que tengan por la mañana decide su bando.
  lesson.village: Veamos quién gana con el pueblo.
  lesson.werewolves: Veamos quién cuenta como hombre lobo. Los lobos despiertan juntos, y ganan si todos sobreviven a la votación.
  lesson.vampires: Veamos quién cuenta como vampiro. Los vampiros despiertan juntos, y le dan su marca a un jugador. Ganan si todos sobreviven a la votación.
  lesson.aliens: Veamos quién cuenta como alienígena. Los alienígenas despiertan juntos, y yo les digo qué hacer. Ganan si todos sobreviven a la votación.
  lesson.villains: Veamos quién cuenta como villano. Los villanos despiertan juntos, y ganan si todos sobreviven a la votación.
  lesson.others: Veamos quién gana de otra manera.
  lesson.house: "Quien organiza la partida explicará este papel de la casa: {roles}."
  lesson.house-alike: Uno de los papeles de la casa se juega igual.
  oracle.lesson: El Oráculo recibe cada noche una tarea o una pregunta nueva. Si acepta ayudar a un enemigo, pasa a ganar con ese bando.
  copycat.lesson: El Imitador mira una carta del centro, se convierte en ese papel, y gana como él.
  mirror-man.lesson: El Señor Espejo mira una carta del centro, se convierte en ese papel, y gana como él.
  doppelganger.lesson: La Doble mira la carta de otro jugador, se convierte en ese papel, y gana como él. Yo le diré cuándo actuar.
  vampire.lesson: El Vampiro común no tiene ningún otro poder.
  count.lesson: El Conde le da la Marca del Miedo a un jugador que no sea vampiro y al que no acaben de morder.
  renfield.lesson: Ve a los vampiros señalar a su víctima, y toma la Marca del Murciélago.
  priest.lesson: El Sacerdote toma una Marca de la Claridad, y puede darle otra a un jugador. Sustituye a la marca que tenían.
  assassin.lesson: Si al final nadie tiene esa marca, gana con el pueblo.
  apprentice-assassin.lesson: De noche, los dos se ven.
  alien.lesson: El Alienígena común no tiene ningún otro poder.
  groob.lesson: Uno de los alienígenas se llama Groob.
  zerb.lesson: Uno de los alienígenas se llama Zerb.
  body-snatcher.lesson: El Usurpador de Cuerpos cambia su carta por la de un jugador que no sea alienígena, y mira la nueva. Desde entonces, las dos cartas son alienígenas.
  henchman.lesson: El Secuaz no tiene ningún otro poder.
  werewolf.lesson: El Hombre Lobo común no tiene ningún otro poder.
  minion.lesson: El Esbirro ve quiénes son, pero ellos no lo ven a él.
  apprentice-tanner.lesson: De noche, el aprendiz ve quién es el Curtidor.
  leader.lesson: El Líder ve quiénes son los alienígenas.
  intern.lesson: De noche, el Becario ve quién es el Científico Chiflado.
  mason.lesson: Cada Masón despierta y busca al otro.
  marksman.lesson: El Tirador puede mirar la carta de otro jugador, y la marca de un tercero.
  nostradamus.lesson: Puede mirar las cartas de hasta tres jugadores, y la última decide su bando.
  psychic.lesson: El Mentalista puede mirar una o dos cartas. Yo diré cuáles.
  pickpocket.lesson: El Carterista puede cambiar su marca por la de otro jugador, y entonces mira la nueva.
  aura-seer.lesson: La Vidente de Auras descubre quién ha mirado o movido una carta.
  gremlin.lesson: El Duende puede intercambiar, sin mirar, las cartas de dos jugadores cualesquiera, o bien sus marcas.
  rascal.lesson: El Granuja puede mover algunas cartas. Yo diré cuáles.
  insomniac.lesson: La Insomne despierta tarde, y vuelve a mirar su propia carta.
  self-awareness-girl.lesson: La Chica Consciente despierta tarde, y vuelve a mirar su propia carta.
  squire.lesson: El Escudero ve quiénes son, y puede mirar sus cartas.
  family-man.lesson: Durante la noche diré qué vecinos son.
  beholder.lesson: El Observador ve quiénes son la Vidente y su aprendiz, y puede mirar sus cartas.
  revealer.lesson: El Revelador puede poner boca arriba la carta de otro jugador. Se queda así, salvo que sea un enemigo o el Curtidor.
  exposer.lesson: El Delator puede poner boca arriba cartas del centro. Yo diré cuántas.
  flipper.lesson: El Volteador puede poner boca arriba la carta de otro jugador. Se queda así solo si es del bando del pueblo.
  empath.lesson: La Empática descubre quién ha mirado una carta, quién ha movido una, o quién ha dormido. Yo diré cuál de las tres cosas.
  curator.lesson: El Conservador puede poner un artefacto, sin mirarlo, sobre la carta de cualquier jugador. Esa persona lo mira por la mañana.
  blob.lesson: Durante la noche diré qué vecinos son.
  mortician.lesson: Algunas noches le dejo mirar sus cartas.
  villager.lesson: El Aldeano duerme toda la noche, y no tiene ningún poder.
  dream-wolf.lesson: Pero el Lobo Soñador no despierta, y solo le muestra el pulgar a la manada.
  cow.lesson: La Vaca no despierta, pero extiende un puño. Si hay un alienígena a su lado, debe tocarlo.
  evilometer.lesson: El Malvadómetro no despierta, pero extiende un puño. Si hay un villano a su lado, debe tocarlo.
  innocent-bystander.lesson: El Testigo Inocente duerme toda la noche, y no tiene ningún poder.

  # Village
  village.welcome: Bienvenidos al pueblo. Hay hombres lobo escondidos entre ustedes, y atacarán cada noche.
  village.goal: Cada día pueden votar para ejecutar a un jugador. El pueblo gana cuando no queda ningún lobo. Los lobos ganan cuando son tantos como los demás.
  village.goal-last: Cada día pueden votar para ejecutar a un jugador. El pueblo gana cuando no queda ningún lobo. Los lobos ganan cuando solo queda su bando.
  village.white-werewolf.lesson: Cuidado con el Lobo Blanco, que caza con la manada, pero solo gana si es el último con vida.
  village.wolf-cub.lesson: En la manada está el Lobezno. La noche después de su muerte, la manada ataca a dos jugadores.
  village.hunter.lesson: Si el Cazador muere, dispara a un jugador.
  village.elder.lesson: Hacen falta dos ataques para matar al Anciano.
  village.elder.lesson-changed: Hacen falta dos ataques para matar al Anciano. Pero si lo ejecutan, lo envenenan o le disparan, el pueblo pierde todos sus poderes.
  village.tough-guy.lesson: Un ataque no mata al Tipo Duro enseguida. Muere una noche después, sin que nadie le avise.
  village.diseased.lesson: Si un ataque mata a la Enferma, la manada se contagia. La noche siguiente, su ataque falla.
  village.village-idiot.lesson: Si condenan al Tonto del Pueblo, se salva una vez, pero ya no vuelve a votar.
  village.prince.lesson: Si condenan al Príncipe, se salva una vez, y conserva su voto.
  village.mayor.lesson: Antes de una votación, el Alcalde puede mostrar su carta. Desde entonces, su voto cuenta doble.
  village.mayor.lesson-majority: Antes de una votación, el Alcalde puede mostrar su carta. Con estas reglas, no le da un segundo voto.
  village.scapegoat.lesson: Si la primera votación del día acaba en empate, el Cabeza de Turco carga con la culpa, y es ejecutado.
  village.scapegoat.lesson-majority: Con estas reglas, nunca hay empate. Así que el Cabeza de Turco juega como un aldeano más.
  village.lycan.lesson: Puede que entre ustedes esté la Licántropa, que es del pueblo, pero parece un lobo a quien la investigue.
  village.tanner.lesson: Si ejecutan al Curtidor, él gana en solitario.
  village.apprentice-seer.lesson: Cuando el Adivino ya no está, la Aprendiz de Vidente ocupa su lugar.
  village.fox.lesson: Cada noche, el Zorro puede olfatear a tres jugadores sentados juntos, y descubre si entre ellos hay un hombre lobo. Si no lo hay, pierde su poder.
  village.bear-tamer.lesson: Cada mañana, el oso gruñe si hay un hombre lobo junto al Domador de Osos. Solo cuentan los jugadores vivos.
  village.sorcerer.lesson: La Hechicera ayuda a los hombres lobo, pero no se conocen entre sí. Cada noche, busca al Adivino.
  village.pied-piper.lesson: Cada noche, el Flautista encanta a uno o dos jugadores. Gana en solitario cuando todos los demás vivos están encantados.
  village.lesson.werewolves: Veamos quién gana con los lobos.
  village.lesson.sheriff: Después de la primera noche elegirán a un Alguacil, cuyo voto cuenta doble.
  village.lesson.sheriff-majority: Después de la primera noche elegirán a un Alguacil.
  village.thief.lesson: Al principio, el Ladrón puede tomar una de las dos cartas sobrantes, y entonces juega y gana con ese papel.
  village.cupid.lesson: La primera noche, Cupido enamora a dos jugadores. Si uno muere, el otro también. Si son de bandos distintos, solo ganan si son los dos últimos con vida.
  village.cupid.lesson-changed: La primera noche, Cupido enamora a dos jugadores. Si uno muere, el otro también. Si son de bandos distintos, solo ganan si son los dos últimos con vida. En ese caso, Cupido gana con ellos.
  village.cursed.lesson: Un ataque no mata al Maldito, sino que lo convierte en hombre lobo.
  village.wild-child.lesson: La primera noche, el Niño Salvaje elige un modelo. Si esa persona muere, él se convierte en hombre lobo.
  village.mason.lesson: Los Masones se conocen entre sí.
  village.medium.lesson: Después de una ejecución, el Médium descubre si esa persona era un hombre lobo.
  village.werewolf.lesson: Cada Hombre Lobo conoce a la manada. De noche, eligen a un jugador para atacarlo.
  village.werewolf.lesson-changed: Cada Hombre Lobo conoce a la manada. De noche, eligen a un jugador para atacarlo. Puede ser incluso uno de los suyos.
  village.knight.lesson: Cada noche, el Caballero protege del ataque a un jugador.
  village.witch.lesson: De noche, la Bruja sabe a quién han atacado. Una vez en la partida, puede curar a esa persona. Y una vez, puede envenenar a otra.
  village.witch.lesson-changed: De noche, la Bruja no sabe a quién han atacado. Una vez en la partida, puede curar a alguien a ciegas. Y una vez, puede envenenar a alguien.
  village.fortune-teller.lesson: Cada noche, el Adivino descubre si un jugador es un hombre lobo.
  village.incompetent-fortune-teller.lesson: El Adivino Incompetente cree que su don es real, pero siempre se le dice que el jugador no es un hombre lobo.
  village.little-girl.lesson: La Niña no tiene ningún poder, salvo que yo la invite a espiar a la manada.
  village.madman.lesson: El Loco no es un hombre lobo, ni lo parece. La manada no sabe quién es.
  village.minion.lesson: Al empezar, el Esbirro descubre quiénes son los hombres lobo. Ellos no lo conocen, y parece un aldeano más.
  village.villager.lesson: El Aldeano no tiene ningún poder de noche, pero vota de día.
  village.deal-round: Pásense la computadora, y miren su papel en secreto.
  village.deal-cards: Miren su carta en secreto. Después pásense la computadora, e indiquen qué carta tienen.
  village.deal-hand: Miren su carta en secreto y recuérdenla.
  village.spares-stay: Guarden las dos cartas sobrantes donde nadie las vea. Ninguna carta se mueve durante la partida, aunque el Ladrón la elija.
  village.deal-phones: Mantengan pulsada la carta en el teléfono para ver su papel, y después confirmen.
  village.cards-again: Esas cartas no coinciden con la baraja. Revisen su carta, y daremos otra vuelta.
  village.cards-fit: Las cartas coinciden. Den una vuelta más, para conocer lo que sabe su papel.
  village.deal-again: Ningún jugador tiene un hombre lobo. Barajen, repartan de nuevo, y daremos otra vuelta.
  village.turn: Ahora le toca a {players}.
  village.dusk: Se pone el sol. Tomen sus teléfonos y prepárense para la noche.
  village.night-round: Cae la noche. Pásense la computadora, y elijan en secreto.
  village.night-phones: Cae la noche. Elijan a un jugador en el teléfono, y confirmen.
  village.again-round: La noche no ha terminado. Pásense la computadora una vez más.
  village.again-phones: La noche continúa. Miren su carta, y elijan otra vez.
  village.dummy: Todos eligen, aunque no tengan poder, para que nadie llame la atención.
  village.how-calls: Cuando llame a su papel, elijan a un jugador tecleando su número. La respuesta, si la hay, aparecerá en la pantalla.
  village.how-hand: Cuando llame a su papel, elijan señalando. El moderador dirá sí o no con la cabeza.
  village.how-moderator: Cuando llame a su papel, elijan señalando. El moderador dirá sí o no con la cabeza.
  village.night-calls: Cae la noche. Todos, cierren los ojos.
  village.show: Sin abrir los ojos, levanten el pulgar si su carta es {roles}.
  village.wait-for-a-tap: Desde ahora, despierten con ese nombre solo si el moderador les toca el hombro.
  village.kin: Eso vale también para {roles}.
  village.thief.explain: Puedes tomar una de las dos cartas sobrantes, y jugar ese papel desde ahora. Si las dos son lobos, debes hacerlo.
  village.cupid.explain: Elige a dos jugadores para que se enamoren. Puedes ser uno de ellos.
  village.tap-calls: Ahora, en silencio, toca el hombro de cada enamorado.
  village.tap-hand: Ahora el moderador tocará el hombro de cada enamorado.
  village.lovers.wake: Ahora despiertan los enamorados. Si les han tocado el hombro, abran los ojos y búsquense con la mirada.
  village.lovers.explain: Si uno muere, el otro también. No voten nunca el uno contra el otro. Si son de bandos distintos, solo ganan si son los dos últimos con vida.
  village.lovers.sleep: Eso es todo para los enamorados. Cierren los ojos.
  village.cursed.change: Ahora sabrás si un ataque te ha convertido en hombre lobo. Si es así, despierta con la manada.
  village.wild-child.explain: Elige a otro jugador como modelo. Si muere, te convertirás en hombre lobo.
  village.wild-child.change: Ahora sabrás si te has convertido en hombre lobo. Si es así, despierta con la manada.
  village.mason.meet: Miren a su alrededor, y recuerden quiénes son.
  village.medium.explain: Si hoy hubo una ejecución, ahora sabrás si esa persona era un hombre lobo.
  village.werewolf.explain: "{Elige a un jugador para atacarlo.|Elijan juntos a un jugador para atacarlo.}"
  village.werewolf.explain-two: "{Elige a un jugador para atacarlo.|Elijan juntos a un jugador para atacarlo.} Si el Lobezno acaba de morir, {elige|elijan} también a un segundo jugador."
  village.werewolf.meet: "{Deja que el moderador vea quién eres.|Miren a su alrededor y recuerden a su manada.} Esta noche no se ataca a nadie."
  village.little-girl.peek: Y la Niña puede espiar, bajo su propio riesgo.
  village.white-werewolf.explain: Una de cada dos noches de ataque, puedes matar también a otro hombre lobo.
  village.white-werewolf.idle: Esta noche debes dejar en paz a la manada.
  village.first-knight.wake: Ahora despierta el primer Caballero. Abre los ojos.
  village.second-knight.wake: Ahora despierta el segundo Caballero. Abre los ojos.
  village.third-knight.wake: Ahora despierta el tercer Caballero. Abre los ojos.
  village.fourth-knight.wake: Ahora despierta el cuarto Caballero. Abre los ojos.
  village.knight.explain: Elige a otro jugador para protegerlo esta noche.
  village.knight.explain-self: Elige a un jugador para protegerlo esta noche. Puedes ser tú, pero no dos noches seguidas.
  village.witch.explain: Sabrás a quién han atacado. Una vez en la partida, puedes curar a esa persona. Y una vez, puedes envenenar a otra.
  village.witch.explain-two: Sabrás a quién han atacado. Una vez en la partida, puedes curar a una víctima. Y una vez, puedes envenenar a otra persona.
  village.witch.explain-blind: No sabrás a quién han atacado. Una vez en la partida, puedes curar a alguien a ciegas. Y una vez, puedes envenenar a alguien.
  village.fortune-teller.explain: Elige a otro jugador, y sabrás si es un hombre lobo.
  village.fortune-teller.white: El moderador señalará a un jugador que no es un hombre lobo.
  village.fortune-teller.drawn: La pantalla te mostrará a un jugador que no es un hombre lobo.
  village.fortune-teller.explain-role: Elige a otro jugador, y sabrás cuál es su papel.
  village.apprentice-seer.explain: Ahora sabrás si ya eres el Adivino. Si es así, elige a otro jugador, y sabrás si es un hombre lobo.
  village.apprentice-seer.white: Si ya eres el Adivino, el moderador señalará a un jugador que no es un hombre lobo.
  village.apprentice-seer.drawn: Si ya eres el Adivino, la pantalla te mostrará a un jugador que no es un hombre lobo.
  village.apprentice-seer.explain-role: Ahora sabrás si ya eres el Adivino. Si es así, elige a otro jugador, y sabrás cuál es su papel.
  village.fox.explain: Si aún tienes tu poder, puedes elegir a cualquier jugador. Sabrás si hay un hombre lobo entre ese jugador y sus dos vecinos.
  village.sorcerer.explain: Elige a otro jugador, y sabrás si es el Adivino.
  village.pied-piper.explain: Elige a uno o dos jugadores que aún no estén encantados.
  village.charmed.tap-calls: Ahora, en silencio, toca la cabeza de cada jugador que acabas de encantar.
  village.charmed.tap-hand: Ahora el moderador tocará la cabeza de cada jugador que acabas de encantar.
  village.charmed.wake: Ahora despiertan los encantados. Si les han tocado la cabeza, esta noche o antes, abran los ojos.
  village.charmed.explain: Miren a su alrededor, y vean quién más ha caído bajo el encanto.
  village.charmed.sleep: Eso es todo para los encantados. Cierren los ojos.
  village.morning: Ha salido el sol, y empieza un nuevo día.
  village.killed: La mañana trae malas noticias. Esta noche hemos perdido a {players}.
  village.killed-too: Y eso no es todo. También hemos perdido a {players}.
  village.revealed: Esa persona era {roles}.
  village.grief: Pero alguien no puede vivir sin su amor. La pena se lleva también a {players}.
  village.left: Alguien se ha ido a casa, así que la partida sigue sin {players}.
  village.hunter.shoots: Pero al Cazador le queda un último disparo, y debe usarlo. Apunta bien, {players}.
  village.shot: Suena un disparo, y acaba con la vida de {players}.
  village.by-hand: El moderador trae malas noticias. Hemos perdido a {players}.
  village.revived: El moderador trae buenas noticias. Vuelve a la vida {players}.
  village.pardoned: Pero el moderador interviene, y esa persona sigue con vida.
  village.all-alive: Todos han sobrevivido a la noche.
  village.growl: Escuchen todos. ¡El oso está gruñendo!
  village.no-growl: Esta mañana, el oso está tranquilo.
  village.growl-hand: Ahora, atentos al oso. El moderador gruñirá si hay un hombre lobo junto al Domador de Osos.
  village.election: El pueblo necesita un Alguacil.
  village.election-explain: El voto del Alguacil cuenta doble. Pueden elegir a cualquiera, incluso a sí mismos.
  village.election-explain-majority: Pueden elegir a cualquiera, incluso a sí mismos.
  village.elect-hands: Háblenlo, y después señalen a su candidato.
  village.elect-phones: Háblenlo, y después elijan en el teléfono.
  village.by-lot: La votación no lo ha decidido, así que se ha echado a suertes.
  village.sheriff: Desde ahora, la placa de Alguacil la lleva {players}.
  village.heir: El Alguacil ha muerto, y ahora debe entregar su placa a un jugador vivo.
  village.discuss: Descubran quiénes son los hombres lobo. Los muertos deben guardar silencio.
  village.speech: Tiene la palabra {players}.
  village.speech-unnamed: Tiene la palabra la siguiente persona.
  village.time-is-up: Se acabó el tiempo.
  village.mayor.shown: Atención. Alguien ha mostrado la carta del Alcalde. La tiene {players}.
  village.mayor.not-shown: Atención. Alguien dice ser el Alcalde, y es falso. Lo ha dicho {players}.
  village.second-vote: Esa carta da un segundo voto.
  village.nominate: Es hora de acusar. Nombren a un jugador, o apoyen una acusación.
  village.nominate-phones: Es hora de acusar. Nombren a un jugador en el teléfono, o absténganse.
  village.nominate-explain: Solo se puede votar por quien haya recibido al menos dos acusaciones.
  village.no-nominees: Nadie ha recibido dos acusaciones.
  village.nominee: Escuchemos la defensa de {players}.
  village.nominee-unnamed: La siguiente persona acusada puede defenderse.
  village.nominees: Hoy solo pueden votar por {players}.
  village.vote-explain: La votación solo cuenta si más de la mitad elige a alguien.
  village.vote-explain-plurality: Se condena a quien reciba más votos, aunque casi todos se abstengan.
  village.vote-explain-majority: La votación solo cuenta si más de la mitad elige al mismo jugador.
  village.tie-nobody: Si hay empate, no se vuelve a votar.
  village.tie-sheriff: Si hay Alguacil, es quien decide los empates.
  village.vote: A la cuenta de tres, señalen a un jugador, o crucen los brazos para abstenerse.
  village.vote-phones: Es hora de votar. Elijan a un jugador en el teléfono, o absténganse.
  village.runoff: Hay un empate. Voten otra vez, y elijan entre {players}.
  village.defence: Hay un empate. Antes de votar otra vez, escuchemos la defensa de {players}.
  village.runoff-now: Ahora voten otra vez, y elijan entre {players}.
  village.defence-unnamed: Hay un empate. Quienes han empatado pueden hablar en su defensa.
  village.runoff-unnamed: Ahora voten otra vez, y elijan entre quienes han empatado.
  village.settle: Hay un empate. El Alguacil debe elegir entre {players}.
  village.settled: El Alguacil ha decidido, y condena a muerte a {players}.
  village.scapegoat.blamed: Hay un empate, así que el Cabeza de Turco carga con la culpa. El pueblo condena a muerte a {players}.
  village.executed: El pueblo ha decidido, y condena a muerte a {players}.
  village.village-idiot.spared: Pero es el Tonto del Pueblo, que se salva, y ya no podrá votar.
  village.prince.spared: Pero es el Príncipe, que se salva por esta vez. Hoy no se ejecuta a nadie.
  village.last-words: Escuchemos las últimas palabras de la persona condenada.
  village.too-few: Muy pocos han votado por un jugador.
  village.too-few-plurality: Todos se han abstenido.
  village.too-few-majority: Nadie ha reunido más de la mitad de los votos.
  village.tied: Hay un empate.
  village.tied-again: Hay otro empate.
  village.spared: Hoy no se ejecuta a nadie.
  village.village-wins: Ha muerto el último hombre lobo. ¡Gana el pueblo!
  village.werewolves-win: Los hombres lobo ya son tantos como los demás. ¡Ganan los hombres lobo!
  village.werewolves-win-last: No queda nadie que les haga frente. ¡Ganan los hombres lobo!
  village.tanner-wins: Han ejecutado al Curtidor, que es justo lo que quería. ¡Gana el Curtidor!
  village.white-werewolf-wins: Solo queda uno con vida. ¡Gana el Lobo Blanco!
  village.pied-piper-wins: Todos bailan al mismo son. ¡Gana el Flautista!
  village.lovers-win: Solo quedan dos, y están enamorados. ¡Ganan los enamorados!
  village.nobody-wins: No queda nadie con vida, así que nadie gana.
  village.eyes-open: Todos, ya pueden abrir los ojos.
  village.ended-by-hand: El moderador ha puesto fin a la partida.
  village.village-declared: ¡Gana el pueblo!
  village.werewolves-declared: ¡Ganan los hombres lobo!
  village.no-winner: Esta vez no gana nadie.

styles:
  full:
    doppelganger.act-now: Si es uno de estos papeles, actúa ahora.
  quick:
    any.sleep: "{Cierra|Cierren} los ojos."
    thumbs.down: Pulgares abajo.
    hands.down: Manos abajo.
    villain.sleep: "{Cierra|Cierren} los ojos."
    groob-and-zerb.sleep: Cierren los ojos.
    gathering.marks-sleep: Marcas boca abajo. Cierren los ojos.
    gathering.lovers-sleep: Cierren los ojos.
    village.lovers.sleep: Cierren los ojos.
    village.charmed.sleep: Cierren los ojos.
    nightfall: Todos, cierren los ojos.
    nudge: Sin abrir los ojos, muevan un poco su carta y lo que haya a su lado. Quien organiza, todo lo del centro.
    dawn.wake: Todos, abran los ojos.
    vote.call: Se acabó el tiempo. Prepárense para señalar.

wordings:
  any:
    nightfall:
      - Se apaga la última luz. Todos, cierren los ojos.
      - Ya sale la luna. Todos, cierren los ojos.
      - Es tarde, y las calles están vacías. Todos, cierren los ojos.
      - Se cierran las puertas, y empieza la noche. Todos, cierren los ojos.
    dawn.wake:
      - Ya cantan los pájaros. Todos, abran los ojos.
      - Por fin termina la noche. Todos, abran los ojos.
      - El cielo empieza a clarear. Todos, abran los ojos.
      - Empieza un nuevo día. Todos, abran los ojos.
    any.wake:
      - Es el turno de {the_role}. {Abre|Abran} los ojos.
      - Ahora {despierta|despiertan} {the_role}. Ya {puedes|pueden} abrir los ojos.
    villain.wake:
      - Es el turno {del villano|de los villanos}. {Abre|Abran} los ojos.
      - Ahora {despierta el villano|despiertan los villanos}. Ya {puedes|pueden} abrir los ojos.
    any.sleep:
      - Es hora de volver a dormir. {Cierra|Cierren} los ojos.
      - Gracias. {Vuelve|Vuelvan} a cerrar los ojos.
    villain.sleep:
      - El plan está en marcha. {Cierra|Cierren} los ojos.
      - Ahora, a disimular. {Cierra|Cierren} los ojos.
    gathering.ripple-wake:
      - Los relojes se detienen, y llega una onda. Escuchen todos, sin abrir los ojos.
      - El aire tiembla, y se acerca una onda. Escuchen todos, sin abrir los ojos.
    village.night-round:
      - Sale la luna sobre el pueblo. Pásense la computadora, y elijan en secreto.
      - La niebla sale del bosque. Pásense la computadora, y elijan en secreto.
    village.night-phones:
      - Sale la luna sobre el pueblo. Elijan a un jugador en el teléfono, y confirmen.
      - La niebla sale del bosque. Elijan a un jugador en el teléfono, y confirmen.
    village.night-calls:
      - Sale la luna sobre el pueblo. Todos, cierren los ojos.
      - La niebla sale del bosque. Todos, cierren los ojos.
    village.morning:
      - Canta el gallo, y el pueblo despierta.
      - Clarea el cielo, y las ventanas se abren una a una.
    village.killed:
      - Pero esta mañana hay una puerta que no se abre. La muerte se ha llevado a {players}.
      - De pronto se oye un grito. Han encontrado el cuerpo de {players}.
    village.killed-too:
      - Y hay más malas noticias. Tampoco ha sobrevivido {players}.
    village.all-alive:
      - La mañana trae buenas noticias. No ha muerto nadie.
      - Cuentan a sus vecinos, y no falta nadie.
    village.executed:
      - El pueblo ha hablado, y la horca espera a {players}.
  dusk:
    nightfall:
      - Llega el crepúsculo, y las sombras se alargan. Todos, cierren los ojos.
      - Es la hora del crepúsculo, y salen los murciélagos. Todos, cierren los ojos.
      - Se pone el sol, y empieza el crepúsculo. Todos, cierren los ojos.
      - Con el crepúsculo llega una niebla fría. Todos, cierren los ojos.
      - Llega el crepúsculo, la hora de las marcas. Todos, cierren los ojos.
    any.sleep:
      - Eso es todo para {the_role}. {Cierra|Cierren} los ojos.
      - Ahora, de vuelta a las sombras. {Cierra|Cierren} los ojos.
      - Y ahora, ni un ruido. {Cierra|Cierren} los ojos.
    gathering.marks-sleep:
      - Vuelvan a dejar su marca boca abajo. Termina el crepúsculo, y cae la noche. Todos, cierren los ojos.
      - Vuelvan a dejar su marca boca abajo. Ya no queda luz, y llega la noche. Todos, cierren los ojos.
      - Vuelvan a dejar su marca boca abajo. Ahora empieza la noche de verdad. Todos, cierren los ojos.
  vampires:
    dawn.wake:
      - Sale el sol, y se cierran los ataúdes. Todos, abran los ojos.
      - Amanece, y los murciélagos vuelven a su cueva. Todos, abran los ojos.
      - Ya es de día, y veo caras muy pálidas. Todos, abran los ojos.
  aliens:
    nightfall:
      - Cae la noche, y una de las estrellas se mueve. Todos, cierren los ojos.
      - Una luz verde flota sobre los campos. Todos, cierren los ojos.
      - La radio hace un ruido raro, y se va la luz. Todos, cierren los ojos.
      - Algo zumba por encima de las nubes. Todos, cierren los ojos.
      - Una sombra enorme y redonda tapa la luna. Todos, cierren los ojos.
    any.sleep:
      - Eso es todo para {the_role}. {Cierra|Cierren} los ojos.
      - La señal se pierde. {Cierra|Cierren} los ojos.
      - Fin del mensaje. {Cierra|Cierren} los ojos.
    dawn.wake:
      - Amanece, y hay círculos en los campos de trigo. Todos, abran los ojos.
      - Sale el sol, y las luces extrañas se han ido. Todos, abran los ojos.
      - Buenos días, habitantes de la Tierra. Todos, abran los ojos.
  villains:
    nightfall:
      - Cae la noche sobre la ciudad. Todos, cierren los ojos.
      - Hay un apagón, y la ciudad se queda a oscuras. Todos, cierren los ojos.
      - Es tarde, y hasta los héroes tienen que dormir. Todos, cierren los ojos.
      - Una risa malvada resuena por la ciudad. Todos, cierren los ojos.
      - Los héroes cuelgan la capa hasta mañana. Todos, cierren los ojos.
    any.sleep:
      - Eso es todo para {the_role}. {Cierra|Cierren} los ojos.
      - Ahora, de vuelta al escondite. {Cierra|Cierren} los ojos.
      - "{Guarda|Guarden} bien el secreto. {Cierra|Cierren} los ojos."
    dawn.wake:
      - Sale el sol sobre la ciudad. Todos, abran los ojos.
      - Amanece, y la ciudad necesita a sus héroes. Todos, abran los ojos.
      - Suena la alarma en la base de los héroes. Todos, abran los ojos.
    lesson.village:
      - Veamos quién gana con la ciudad.
    assassin.lesson:
      - Si al final nadie tiene esa marca, gana con la ciudad.
    flipper.lesson:
      - El Volteador puede poner boca arriba la carta de otro jugador. Se queda así solo si es del bando de la ciudad.
    flipper.explain:
      - "{Puedes|Pueden} poner boca arriba la carta de otro jugador. {Déjala|Déjenla} así solo si es del bando de la ciudad."
    mirror-man.change:
      - Quien tenga la carta del Señor Espejo cuenta como el papel que esa carta copió, o como un héroe más si no copió ninguno.
    copycat.change:
      - Quien tenga la carta del Imitador cuenta como el papel que esa carta copió, o como un héroe más si no copió ninguno.
    doppelganger.change:
      - Quien tenga la carta de la Doble cuenta como el papel que esa carta copió, o como un héroe más si no copió ninguno.
    copycat.too-late:
      - Pero quien vea al Imitador es un héroe más.
    oracle.said-no:
      - Escuchen todos. El Oráculo se queda con la ciudad.
    oracle.too-late:
      - Pero quien vea al Oráculo no hace nada más. Es de la ciudad, haya dicho lo que haya dicho el Oráculo.
    oracle.power:
      - Si el Oráculo se unió a un bando, quien tenga su carta gana con ese bando. Si no hay enemigos de esa clase en la mesa, la carta vuelve a ser de la ciudad.
    nostradamus.ask:
      - ¿De qué bando es la última carta que has visto? Ese será tu bando. Si no puedes nombrar ninguno, elige la ciudad.
    nostradamus.joined-village:
      - Escuchen todos. Nostradamus se ha puesto del lado de la ciudad.
    nostradamus.copy-joined-village:
      - Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de la ciudad.
    nostradamus.told-village:
      - Hayas visto lo que hayas visto, estás del lado de la ciudad.
    assassin.power:
      - El Asesino gana si ha muerto un jugador con la Marca del Asesino. Si nadie tiene esa marca, es del bando de la ciudad.
    apprentice-assassin.power:
      - La Aprendiz de Asesino gana si ha muerto el Asesino. Si nadie es el Asesino, gana si ha muerto el jugador marcado. Si nadie tiene esa marca, es del bando de la ciudad.
    synthetic.power:
      - Si ha muerto el Sintético, gana él, y pierden tanto los alienígenas como la ciudad.
    verdict.synthetic:
      - El Sintético quería morir, así que gana él, y pierden los alienígenas y la ciudad.
  moderator:
    resume:
      - Perdón por la interrupción. Quienes sigan con vida, cierren los ojos.
    village.night-calls:
      - Cae la noche. Quienes sigan con vida, cierren los ojos. Los muertos pueden mirar, pero en silencio y sin revelar nada.
      - Sale la luna sobre el pueblo. Quienes sigan con vida, cierren los ojos. Los muertos pueden mirar, pero en silencio y sin revelar nada.
      - La niebla sale del bosque. Quienes sigan con vida, cierren los ojos. Los muertos pueden mirar, pero en silencio y sin revelar nada.
    village.thief.explain:
      - El moderador te mostrará las dos cartas sobrantes. Señala una para jugar ese papel desde ahora, o niega con la cabeza para quedarte como estás. Si las dos son lobos, debes tomar una.
    village.cupid.explain:
      - Señala a dos jugadores para que se enamoren. Puedes ser uno de ellos.
    village.cursed.change:
      - El moderador dirá con la cabeza si un ataque te ha convertido en hombre lobo. Si asiente, despierta con la manada.
    village.wild-child.explain:
      - Señala a otro jugador, que será tu modelo. Si muere, te convertirás en hombre lobo.
    village.wild-child.change:
      - El moderador dirá con la cabeza si te has convertido en hombre lobo. Si asiente, despierta con la manada.
    village.medium.explain:
      - El moderador asentirá si hoy se ejecutó a un hombre lobo, y negará con la cabeza si fue otra persona. Si se encoge de hombros, no hubo ejecución.
    village.werewolf.explain:
      - "{Señala a un jugador para atacarlo.|Elijan juntos a un jugador para atacarlo, y señálenlo.}"
    village.werewolf.explain-two:
      - "{Señala a un jugador para atacarlo.|Elijan juntos a un jugador para atacarlo, y señálenlo.} Luego {señala|señalen} a un segundo jugador. El moderador asentirá si el Lobezno acaba de morir. Solo entonces cuenta el segundo ataque."
    village.white-werewolf.explain:
      - Una de cada dos noches de ataque, puedes matar también a otro hombre lobo. Señala a uno, o niega con la cabeza.
    village.knight.explain:
      - Señala a otro jugador para protegerlo esta noche.
    village.knight.explain-self:
      - Señala a un jugador para protegerlo esta noche. Puedes ser tú, pero no dos noches seguidas.
    village.witch.explain:
      - El moderador señalará a la víctima, si la hay. Para curarla, pon el pulgar hacia arriba. Para envenenar a otra persona, pon el pulgar hacia abajo y señálala. Para no hacer nada, niega con la cabeza. Cada poción sirve una sola vez.
    village.witch.explain-two:
      - El moderador señalará a cada víctima, si las hay. Para curar a una, pon el pulgar hacia arriba y señálala. Para envenenar a otra persona, pon el pulgar hacia abajo y señálala. Para no hacer nada, niega con la cabeza. Cada poción sirve una sola vez.
    village.witch.explain-blind:
      - No sabrás a quién han atacado. Para curar a una persona, pon el pulgar hacia arriba y señálala. Para envenenar a una persona, pon el pulgar hacia abajo y señálala. Para no hacer nada, niega con la cabeza. Cada poción sirve una sola vez.
    village.fortune-teller.explain:
      - Señala a otro jugador. El moderador asentirá si es un hombre lobo, y negará con la cabeza si no lo es.
    village.fortune-teller.explain-role:
      - Señala a otro jugador. El moderador te indicará su papel con gestos, o por escrito.
    village.apprentice-seer.explain:
      - El moderador asentirá si ya eres el Adivino. Si es así, señala a otro jugador. Si vuelve a asentir, es un hombre lobo.
    village.apprentice-seer.explain-role:
      - El moderador asentirá si ya eres el Adivino. Si es así, señala a otro jugador, y te indicará su papel.
    village.fox.explain:
      - Si aún tienes tu poder, señala a cualquier jugador, o niega con la cabeza para pasar. El moderador asentirá si hay un hombre lobo entre ese jugador y sus dos vecinos.
    village.sorcerer.explain:
      - Señala a otro jugador. El moderador asentirá si es el Adivino, y negará con la cabeza si no lo es.
    village.pied-piper.explain:
      - Señala a uno o dos jugadores que aún no estén encantados, o niega con la cabeza para pasar.
  no-moderator:
    village.night-calls:
      - Cae la noche. Todos, vivos o muertos, cierren los ojos.
      - Sale la luna sobre el pueblo. Todos, vivos o muertos, cierren los ojos.
      - La niebla sale del bosque. Todos, vivos o muertos, cierren los ojos.
  one-phone:
    village.deal-round:
      - Pásense el teléfono, y miren su papel en secreto.
    village.night-round:
      - Cae la noche. Pásense el teléfono, y elijan en secreto.
      - Sale la luna sobre el pueblo. Pásense el teléfono, y elijan en secreto.
      - La niebla sale del bosque. Pásense el teléfono, y elijan en secreto.
    village.again-round:
      - La noche no ha terminado. Pásense el teléfono una vez más.
  helper:
    any.wake:
      - Ahora {despierta|despiertan} {the_role}. {Abre|Abran} los ojos, y {mira|miren} alrededor. Quien levante el pulgar es un hombre lobo.
  reveal:
    village.revealed:
      - Así despedimos a {players}, que era {roles}.
      - Y así termina la historia de {players}, que resulta ser {roles}.
  speech:
    discussion.length:
      - El turno de palabra dura {time}.

texts:
  role.named: "{role.the}"
  role.named/obj: a {role.the}
  role.named/card: la carta de {role.the}
  word.a: un {word}
  word.an: un {word}
  list.and: "{most} y {last}"
  list.or: "{most} o {last}"
  list.spaces: "{items.spaces}"
  label: "{text}:"
  list.nobody: nadie
  capital: "{text.capital}"
  lower: "{text.lower}"
  sentence: "{text.capital}."
  full-stop: "{text}."
  seat: "{number} {player}"
  unnamed: Jugador {number}
  setting: "{key}"
  place.center: Centro {number}
  place.reserve: reserva
  ordinal.first: PRIMER
  ordinal.second: SEGUNDO
  ordinal.third: TERCER
  ordinal.fourth: CUARTO
  game.one-night: Una Noche
  game.one-night.note: Una sola noche, con sus propias cartas. Basta un teléfono.
  game.village: Aldea
  game.village.note: Varias noches. El programa reparte los papeles. Basta con un teléfono.
  box.base: Juego base
  box.daybreak: Daybreak
  box.vampire: Vampiros
  box.alien: Alienígenas
  box.villains: Supervillanos
  box.bonus: Papeles extra
  box.house: Papeles de la casa
  team.village: pueblo
  team.village/the: el pueblo
  villains.team.village: ciudad
  villains.team.village/the: la ciudad
  team.werewolves: hombres lobo
  team.werewolves/the: los hombres lobo
  team.werewolves.creature: "{count:hombre lobo|hombres lobo}"
  team.werewolves.creature/the: "{count:el hombre lobo|los hombres lobo}"
  team.werewolves.creature/a: "{count:un hombre lobo|hombres lobo}"
  team.vampires: vampiros
  team.vampires/the: los vampiros
  team.vampires.creature: "{count:vampiro|vampiros}"
  team.vampires.creature/the: "{count:el vampiro|los vampiros}"
  team.vampires.creature/a: "{count:un vampiro|vampiros}"
  team.aliens: alienígenas
  team.aliens/the: los alienígenas
  team.aliens.creature: "{count:alienígena|alienígenas}"
  team.aliens.creature/the: "{count:el alienígena|los alienígenas}"
  team.aliens.creature/a: "{count:un alienígena|alienígenas}"
  team.villains: villanos
  team.villains/the: los villanos
  team.villains.creature: "{count:villano|villanos}"
  team.villains.creature/the: "{count:el villano|los villanos}"
  team.villains.creature/a: "{count:un villano|villanos}"
  team.own: en solitario
  team.own/the: quien juega en solitario
  team.tanner: Curtidor
  team.tanner/the: el Curtidor
  team.pied-piper: Flautista
  team.pied-piper/the: el Flautista
  team.white-werewolf: Lobo Blanco
  team.white-werewolf/the: el Lobo Blanco
  team.lovers: enamorados
  team.lovers/the: los enamorados
  team.nobody: nadie
  team.as-copied: el del papel copiado
  team.as-copied/the: el papel copiado
  copycat.summary: Mira una carta del centro, adopta ese papel y despierta cuando lo llaman.
  sentinel.summary: Puede poner un escudo sobre la carta de otro jugador, para que nadie la mire ni la mueva.
  doppelganger.summary: Mira la carta de otro jugador y adopta ese papel.
  werewolf.summary: Ve a los demás hombres lobo. Con la regla del lobo solitario, si está solo puede mirar una carta del centro.
  alpha-wolf.summary: Un hombre lobo que cambia, sin mirar, la cuarta carta del centro por la de alguien que no sea lobo.
  mystic-wolf.summary: Un hombre lobo que puede mirar la carta de otro jugador.
  minion.summary: Ve quiénes son los hombres lobo y gana con ellos. Ellos no saben quién es.
  apprentice-tanner.summary: Ve quién es el Curtidor, y gana si muere un Curtidor.
  mason.summary: Ve al otro Masón.
  thing.summary: Puede tocar el hombro de un vecino.
  seer.summary: Puede mirar la carta de otro jugador, o dos cartas del centro.
  apprentice-seer.summary: Puede mirar una carta del centro.
  paranormal-investigator.summary: Puede mirar las cartas de hasta dos jugadores más, pero si ve un lobo o al Curtidor, se detiene y se convierte en lo que vio.
  robber.summary: Puede cambiar su carta por la de otro jugador, y mirar la nueva.
  witch.summary: Puede mirar una carta del centro, y entonces debe cambiarla por la de cualquier jugador.
  troublemaker.summary: Puede intercambiar las cartas de otros dos jugadores, sin mirarlas.
  village-idiot.summary: Puede mover un puesto las cartas de todos los demás.
  aura-seer.summary: Ve quién ha mirado o movido una carta hasta ese momento.
  drunk.summary: Debe cambiar su carta por una del centro, sin mirarla.
  insomniac.summary: Mira su propia carta, para saber si ha cambiado.
  squire.summary: Ve quiénes son los hombres lobo, puede mirar sus cartas y gana con ellos.
  beholder.summary: Ve quiénes son la Vidente y la Aprendiz de Vidente, y puede mirar sus cartas.
  revealer.summary: Puede poner boca arriba la carta de otro jugador. Si es un lobo o el Curtidor, vuelve a quedar boca abajo.
  curator.summary: Puede poner un artefacto, tomado a ciegas, sobre la carta de cualquier jugador.
  villager.summary: Duerme toda la noche, y solo cuenta con su ingenio.
  tanner.summary: Solo gana si muere, y entonces no pueden ganar los hombres lobo.
  hunter.summary: Si muere, muere también el jugador al que señala.
  bodyguard.summary: El jugador al que señala no puede morir.
  dream-wolf.summary: Un hombre lobo que no despierta, y solo muestra el pulgar a los demás.
  cursed.summary: Se convierte en Hombre Lobo si un lobo lo señala.
  prince.summary: No puede morir. Los votos contra él no cuentan.
  vampire.summary: Ve a los demás vampiros. Juntos dan la Marca del Vampiro a otro jugador.
  master.summary: Un vampiro que no puede morir si otro vampiro lo señala.
  count.summary: Un vampiro que da la Marca del Miedo a alguien que no sea vampiro, y ese jugador ya no despierta.
  renfield.summary: Ve a los vampiros y a su víctima, toma la Marca del Murciélago y gana con ellos.
  diseased.summary: Da la Marca de la Enfermedad a un vecino. Quien señale a cualquiera de los dos pierde.
  cupid.summary: Puede dar la Marca del Amor a uno o dos jugadores. Si muere un enamorado, mueren todos.
  instigator.summary: Puede dar la Marca del Traidor a cualquier jugador, que solo gana si muere alguien de su bando.
  priest.summary: Toma la Marca de la Claridad, y puede dársela también a otro jugador.
  assassin.summary: Da la Marca del Asesino a un jugador, y gana si muere quien la tenga.
  apprentice-assassin.summary: Ve al Asesino, y gana si él muere. Si no hay Asesino, ella hereda el encargo.
  marksman.summary: Puede mirar la carta de otro jugador, y la marca de un tercero.
  pickpocket.summary: Puede cambiar su marca por la de otro jugador, y mirar la nueva.
  gremlin.summary: Puede intercambiar, sin mirar, las cartas o bien las marcas de dos jugadores cualesquiera.
  oracle.summary: Recibe al azar una tarea o una pregunta, por ejemplo, si quiere unirse a los enemigos.
  alien.summary: Ve a los demás alienígenas, y sigue con ellos una instrucción sorteada.
  synthetic.summary: Despierta con los alienígenas, pero solo gana si muere, y entonces pierden ellos y el pueblo.
  cow.summary: Extiende un puño, y si tiene un alienígena al lado, este debe tocarlo.
  groob.summary: Un alienígena. Si Zerb también está en la mesa, solo gana si sobrevive y Zerb muere.
  zerb.summary: Un alienígena. Si Groob también está en la mesa, solo gana si sobrevive y Groob muere.
  leader.summary: Ve quiénes son los alienígenas. Si todos lo señalan, ganan ellos. Si Groob y Zerb están los dos en la mesa, solo gana si sobreviven ambos.
  psychic.summary: Puede mirar una o dos cartas, según la instrucción sorteada.
  rascal.summary: Puede intercambiar o mover cartas, según la instrucción sorteada.
  exposer.summary: Puede poner boca arriba tantas cartas del centro como diga el sorteo.
  blob.summary: Se le dice qué vecinos forman parte de ella, y gana si sobreviven ellos y ella.
  mortician.summary: Puede mirar una o dos cartas, según el sorteo, y gana si muere un vecino.
  body-snatcher.summary: Un alienígena que cambia su carta por la de alguien que no lo sea, y la mira. Ahora las dos cartas son alienígenas.
  nostradamus.summary: Puede mirar hasta tres cartas, dice el bando de la última, y gana con ese bando si sobrevive.
  empath.summary: Ve quién ha mirado una carta, quién ha movido una o quién ha dormido, según el sorteo.
  family-man.summary: Gana si sobreviven él y los jugadores más cercanos de cada lado.
  ricochet-rhino.summary: Si sale elegido en la votación, sobrevive, y muere el jugador al que señala.
  windy-wendy.summary: Se convierte en Secuaz si un villano la señala.
  defender-er.summary: El jugador al que señala no puede morir.
  sponge.summary: No puede morir. Los votos contra ella no cuentan.
  mirror-man.summary: Mira una carta del centro, adopta ese papel y despierta cuando lo llaman.
  henchman.summary: Un villano, que ve a los demás villanos.
  temptress.summary: Una villana que cambia, sin mirar, el Secuaz de la reserva por la carta de alguien que no sea villano.
  dr-peeker.summary: Un villano que puede mirar la carta de otro jugador.
  rapscallion.summary: Un villano que puede mirar una carta del centro.
  evilometer.summary: Extiende un puño, y si tiene un villano al lado, este debe tocarlo.
  mad-scientist.summary: Solo gana si muere, y entonces no gana ningún bando.
  intern.summary: Ve quién es el Científico Chiflado, y gana si este muere.
  annoying-lad.summary: Debe tocar el hombro de un vecino.
  detector.summary: Puede mirar la carta de otro jugador, o dos cartas del centro.
  role-retriever.summary: Puede cambiar su carta por la de otro jugador, y mirar la nueva.
  voodoo-lou.summary: Puede mirar una carta del centro, y entonces debe cambiarla por la de cualquier jugador.
  switcheroo.summary: Puede intercambiar las cartas de otros dos jugadores, sin mirarlas.
  self-awareness-girl.summary: Mira su propia carta, para saber si ha cambiado.
  flipper.summary: Puede poner boca arriba la carta de otro jugador. Solo se queda así si es de su mismo bando y no es el Testigo Inocente.
  innocent-bystander.summary: Duerme toda la noche, y solo cuenta con su ingenio.
  house.summary: Un papel de la casa.
  village.house-call.summary: Un papel de la casa. Se le llama si la noche se juega con los ojos cerrados, y solo un moderador puede aplicar lo que hace.
  artifact.claw: garra
  artifact.claw/the: la garra
  artifact.brand: sello
  artifact.brand/the: el sello
  artifact.cudgel: garrote
  artifact.cudgel/the: el garrote
  artifact.void: vacío
  artifact.void/the: el vacío
  artifact.mask: máscara
  artifact.mask/the: la máscara
  artifact.shroud: sudario
  artifact.shroud/the: el sudario
  artifact.bow: arco
  artifact.bow/the: el arco
  artifact.cloak: capa
  artifact.cloak/the: la capa
  artifact.sword: espada
  artifact.sword/the: la espada
  artifact.mist: niebla
  artifact.mist/the: la niebla
  artifact.dagger: daga
  artifact.dagger/the: la daga
  artifact.alien-artifact: artefacto alienígena
  artifact.alien-artifact/the: el artefacto alienígena
  mark.clarity: la Marca de la Claridad
  mark.clarity/a: una Marca de la Claridad
  mark.vampire: la Marca del Vampiro
  mark.fear: la Marca del Miedo
  mark.bat: la Marca del Murciélago
  mark.disease: la Marca de la Enfermedad
  mark.love: la Marca del Amor
  mark.traitor: la Marca del Traidor
  mark.assassin: la Marca del Asesino
  mark.unknown: una marca desconocida
  village.medium.summary: Cada noche averigua si la persona ejecutada ese día era un Hombre Lobo.
  village.werewolf.summary: Conoce a los demás Hombres Lobo. Cada noche atacan a un jugador.
  village.werewolf.summary-changed: Conoce a los demás Hombres Lobo. Cada noche atacan a un jugador, que puede ser uno de ellos.
  village.wolf-cub.summary: Es un Hombre Lobo. La noche después de su muerte, la manada ataca a dos jugadores.
  village.knight.summary: Cada noche protege del ataque a otro jugador.
  village.fortune-teller.summary: Cada noche averigua si otro jugador es un Hombre Lobo.
  village.incompetent-fortune-teller.summary: Cree que es el Adivino, pero siempre se le dice que el jugador no es un Hombre Lobo.
  village.apprentice-seer.summary: Ocupa el lugar del Adivino en cuanto empieza una noche sin nadie vivo con ese don.
  village.fox.summary: Cada noche puede averiguar si un jugador o un vecino suyo es un Hombre Lobo. Con un no, pierde el poder.
  village.bear-tamer.summary: Cada mañana, su oso gruñe ante todos si uno de sus vecinos vivos es un Hombre Lobo.
  village.sorcerer.summary: Gana con los Hombres Lobo, sin serlo. Cada noche averigua si un jugador es de verdad el Adivino.
  village.minion.summary: Conoce a los Hombres Lobo, que no saben quién es, y gana con ellos. No es un Hombre Lobo, ni siquiera para un Adivino.
  village.pied-piper.summary: Cada noche encanta a uno o dos jugadores. Gana en solitario cuando todos los demás vivos están encantados.
  village.madman.summary: Gana con los Hombres Lobo, que no saben quién es. No es un Hombre Lobo, ni siquiera para un Adivino.
  village.villager.summary: De noche no tiene ningún poder, y de día tiene un voto.
  village.thief.summary: Antes de la primera noche puede tomar una de las dos cartas sobrantes, y debe hacerlo si las dos son Hombres Lobo.
  village.cupid.summary: La primera noche enamora a dos jugadores. Si uno muere, el otro también.
  village.cupid.summary-changed: La primera noche enamora a dos jugadores, que mueren a la vez. También gana si ganan como pareja.
  village.cursed.summary: "Si lo alcanza el ataque de la manada, no muere: se convierte en Hombre Lobo."
  village.wild-child.summary: La primera noche elige un modelo. Se convierte en Hombre Lobo si su modelo muere.
  village.mason.summary: Conoce a los demás Masones.
  village.mason.summary/sister: Conoce a las demás Hermanas.
  village.white-werewolf.summary: Ataca con la manada, y una de cada dos noches puede matar a uno de sus miembros. Solo gana si es el último con vida.
  village.witch.summary: Sabe a quién han atacado. Una vez en la partida puede curar a esa persona, y una vez, envenenar a otra.
  village.witch.summary-changed: No sabe a quién han atacado. Una vez en la partida puede curar a alguien, y una vez, envenenar a alguien.
  village.hunter.summary: Al morir, debe disparar a un jugador.
  village.little-girl.summary: Puede espiar a los Hombres Lobo cuando se llama a los papeles a la computadora. Si no, es una aldeana más.
  village.elder.summary: Sobrevive al primer ataque que lo alcanza.
  village.elder.summary-changed: Sobrevive al primer ataque que lo alcanza. Si lo ejecutan, lo envenenan o le disparan, el pueblo pierde sus poderes.
  village.tough-guy.summary: Si un ataque lo alcanza, no se entera, y muere una noche después.
  village.diseased.summary: Si un ataque la mata, el ataque de la manada falla la noche siguiente.
  village.village-idiot.summary: Se salva la primera vez que lo condenan, pero ya no vuelve a votar.
  village.prince.summary: Se salva la primera vez que lo condenan, se sabe quién es, y conserva su voto.
  village.mayor.summary: Puede mostrar su carta antes de votar. Su voto cuenta entonces doble.
  village.mayor.summary-majority: Puede mostrar su carta antes de votar. Con estas reglas, no da un segundo voto.
  village.scapegoat.summary: Es ejecutado si la primera votación del día acaba en empate.
  village.scapegoat.summary-majority: Sería ejecutado tras un empate, pero con estas reglas nunca lo hay.
  village.lycan.summary: No es un Hombre Lobo, pero se lo parece al Adivino y al Médium.
  village.tanner.summary: Solo gana si lo ejecutan, y ahí termina la partida.
  village.team.village.goal: El pueblo gana cuando no queda ningún Hombre Lobo.
  village.team.village.headline: Gana el pueblo
  village.team.village.result: "No queda ningún Hombre Lobo, así que gana el pueblo: {players}."
  village.team.village.reading: "{player} no es un Hombre Lobo."
  village.team.village.reading.signal: "Niega con la cabeza: {player} no es un Hombre Lobo."
  village.team.village.executed: "{player}, a quien ejecutaron, no era un Hombre Lobo."
  village.team.village.executed.signal: "Niega con la cabeza: {player}, a quien ejecutaron, no era un Hombre Lobo."
  village.team.village.found: descubre que no es un Hombre Lobo
  village.team.village.wrongly-found: recibe la respuesta falsa de que no es un Hombre Lobo
  village.team.werewolves.goal: Los hombres lobo ganan cuando son tantos como todos los demás jugadores vivos.
  village.team.werewolves.goal-last: Los hombres lobo ganan cuando solo su bando queda con vida.
  village.team.werewolves.headline: Ganan los hombres lobo
  village.team.werewolves.result: "Los Hombres Lobo ya son tantos como los demás, así que gana su bando: {players}."
  village.team.werewolves.result-last: "Solo queda su bando, así que ganan los hombres lobo: {players}."
  village.team.werewolves.reading: "{player} es un Hombre Lobo."
  village.team.werewolves.reading.signal: "Asiente: {player} es un Hombre Lobo."
  village.team.werewolves.executed: "{player}, a quien ejecutaron, era un Hombre Lobo."
  village.team.werewolves.executed.signal: "Asiente: {player}, a quien ejecutaron, era un Hombre Lobo."
  village.team.werewolves.found: descubre que es un Hombre Lobo
  village.team.werewolves.wrongly-found: recibe la respuesta falsa de que es un Hombre Lobo
  village.team.werewolves.pack: "Tu manada: {players}."
  village.team.werewolves.alone: Eres el único Hombre Lobo.
  village.team.werewolves.creatures: "Hombres Lobo: {players}."
  village.team.tanner.goal: El Curtidor gana en solitario si lo ejecutan.
  village.team.tanner.headline: Gana el Curtidor
  village.team.tanner.result: "Han ejecutado al Curtidor, así que gana en solitario: {players}."
  village.team.white-werewolf.goal: El Lobo Blanco gana si es el último con vida. Mientras viva, los demás hombres lobo no pueden ganar.
  village.team.white-werewolf.headline: Gana el Lobo Blanco
  village.team.white-werewolf.result: "El Lobo Blanco es el último con vida, así que gana: {players}."
  village.team.pied-piper.goal: El Flautista gana en solitario si sigue con vida y todos los demás vivos están encantados.
  village.team.pied-piper.headline: Gana el Flautista
  village.team.pied-piper.result: "Todos los demás vivos están encantados, así que el Flautista gana en solitario: {players}."
  village.team.lovers.goal: Los enamorados de bandos distintos solo ganan si son los dos últimos con vida. Mientras vivan, los hombres lobo no pueden ganar.
  village.team.lovers.headline: Ganan los enamorados
  village.team.lovers.result: "Solo viven los enamorados, y son de bandos distintos, así que ganan juntos: {players}."
  village.team.lovers.result-shared: "Solo viven los enamorados, y son de bandos distintos, así que ganan juntos: {players}. También gana {player}, {role.the}."
  village.team.nobody.headline: No gana nadie
  village.team.nobody.result: No queda nadie con vida, así que no gana nadie.
  rule.lone_wolf: un hombre lobo que está solo puede mirar una carta del centro
  rule.lone_wolf.label: Un lobo solitario puede mirar una carta del centro
  rule.lone_minion: "cómo gana un Esbirro sin hombres lobo: survives (si sobrevive) o another_dies (si muere otro)"
  rule.lone_minion.label: Un Esbirro sin lobos gana si
  rule.lone_minion.survives: Sobrevive
  rule.lone_minion.another_dies: Muere otro
  rule.any_deck: jugar con una baraja que se rechazaría, como una con un solo Masón
  rule.any_deck/sister: jugar con una baraja que se rechazaría, como una con una sola Hermana
  rule.any_deck.label: Permitir cualquier baraja
  rule.ripples: con un alienígena en la baraja, una de cada cuatro noches termina con una onda
  rule.ripples.label: Ondas, en partidas con alienígenas
  rule.first_day_divination: los adivinos investigan a un jugador antes del primer día
  rule.first_day_divination.label: Los Adivinos investigan a alguien antes del primer día
  rule.random_white: esa primera investigación nombra al azar a un jugador que no es Hombre Lobo
  rule.random_white.label: La primera investigación nombra a un inocente al azar
  rule.madman_knows_wolves: al Loco se le dice quiénes son los Hombres Lobo
  rule.madman_knows_wolves.label: El Loco conoce a los hombres lobo
  rule.first_night_kill: la primera noche es una noche completa, con ataque
  rule.first_night_kill.label: Los hombres lobo atacan la primera noche
  rule.reveal_roles: cada muerte se anuncia con el papel del jugador
  rule.reveal_roles.label: Revelar el papel de los muertos
  rule.sheriff: el pueblo elige un Alguacil, cuyo voto cuenta doble
  rule.sheriff.label: Elegir un Alguacil, cuyo voto cuenta doble
  rule.vote: quorum, si más de la mitad elige a alguien; plurality, si alguien vota; o majority, si más de la mitad elige al mismo jugador
  rule.vote.label: Una votación cuenta si
  rule.vote.quorum: Vota más de la mitad
  rule.vote.plurality: Alguien vota
  rule.vote.majority: Coincide más de la mitad
  rule.tie: runoff, para un desempate; nobody, para no ejecutar a nadie; o sheriff, para que decida el Alguacil
  rule.tie.label: Si hay empate
  rule.tie.runoff: Un desempate
  rule.tie.nobody: No se ejecuta a nadie
  rule.tie.sheriff: Decide el Alguacil
  rule.nominations: solo se puede votar por quien haya recibido dos acusaciones
  rule.nominations.label: Acusaciones antes de votar
  rule.guard_twice: el Caballero puede proteger al mismo jugador dos noches seguidas
  rule.guard_twice.label: El Caballero puede proteger al mismo dos noches seguidas
  rule.self_guard: el Caballero puede protegerse a sí mismo, pero no dos noches seguidas
  rule.self_guard.label: El Caballero puede protegerse a sí mismo
  rule.seer_sees_role: los adivinos averiguan también el papel del jugador
  rule.seer_sees_role.label: Los Adivinos averiguan el papel exacto
  rule.wolves_attack_own: la manada puede atacar a cualquier jugador vivo, incluso a uno de los suyos
  rule.wolves_attack_own.label: Los hombres lobo pueden atacar a los suyos
  rule.witch_sees_victim: la Bruja sabe a quién han atacado
  rule.witch_sees_victim.label: La Bruja sabe a quién han atacado
  rule.elder_revenge: si ejecutan, envenenan o disparan al Anciano, el pueblo pierde sus poderes
  rule.elder_revenge.label: Si el pueblo mata al Anciano, pierde sus poderes
  rule.cupid_wins: Cupido, vivo o muerto, también gana si los enamorados ganan como pareja
  rule.cupid_wins.label: Cupido gana con los enamorados
  rule.wolves_win: parity, cuando son tantos como los demás; o last, cuando solo queda su bando
  rule.wolves_win.label: Los hombres lobo ganan cuando
  rule.wolves_win.parity: Igualan a los demás
  rule.wolves_win.last: No queda otro bando
  roles.one-night-waking: Una Noche, por orden de llamada
  roles.one-night-sleeping: Una Noche, sin turno propio
  roles.in-game: "{role}, en {game}"
  roles.team: Bando
  roles.nicknames: Otros nombres
  roles.does: Qué hace
  roles.in-the-box: En la caja
  roles.copies: "{count} ({box})"
  roles.wakes: Despierta
  roles.wakes-when: "{when}, con {pause} para actuar"
  roles.first: en primer lugar
  roles.after: después de {role.the}
  roles.never: nunca
  roles.with-the-pack: con {team.the}
  roles.copied-at-once: actúa enseguida, en su propio turno
  roles.copied-with: despierta con este papel
  roles.copied-own-call: tiene un turno aparte, {call}
  guide.hunt: "{team.the.capital} gana si la votación elimina a {creatures.or.a}. Si ningún jugador lo es, solo gana si no muere nadie."
  guide.survive: "{team.the.capital} ganan si la votación no elimina a ningún {creature}."
  guide.helper: "{role.the.capital} gana con {team.the}."
  guide.lone-helper: "{role.the.capital} gana con {team.the}. Si ningún jugador es {creature.a}, gana {aim}."
  guide.die: "{role.the.capital} solo gana si muere."
  guide.follow: "{role.the.capital} gana si muere {plain.the}. Si nadie es {plain.the}, gana si muere {role:m=él mismo|f=ella misma}."
  guide.card: Las cartas pueden moverse de noche. Tu bando es el de la carta que tengas delante al final.
  guide.artifacts: Un artefacto sobre tu carta vale más que ella. La garra te convierte en Hombre Lobo, el sello en Aldeano y el garrote en Curtidor. Con la máscara no puedes hablar, con el sudario debes ponerte de espaldas, y el vacío no hace nada.
  guide.these-artifacts: "Puede haber un artefacto sobre tu carta: {artifacts.semicolons}."
  guide.artifact.claw: la garra te convierte en Hombre Lobo
  guide.artifact.brand: el sello te convierte en Aldeano
  guide.artifact.cudgel: el garrote te convierte en Curtidor
  guide.artifact.void: el vacío no hace nada
  guide.artifact.mask: con la máscara no puedes hablar
  guide.artifact.shroud: con el sudario debes ponerte de espaldas
  guide.artifact.bow: el arco te convierte en Cazador
  guide.artifact.cloak: la capa te convierte en Príncipe
  guide.artifact.sword: la espada te convierte en Guardaespaldas
  guide.artifact.mist: la niebla te convierte en Vampiro
  guide.artifact.dagger: con la daga solo ganas si muere alguien de tu bando
  guide.artifact.alien-artifact: el artefacto alienígena te convierte en Alienígena
  guide.mark.vampire: La Marca del Vampiro te convierte en vampiro, sea cual sea tu carta.
  guide.mark.fear: Con la Marca del Miedo no despiertas cuando llaman a tu papel.
  guide.mark.disease: Quien señale a la Enferma, o a quien tenga la Marca de la Enfermedad, pierde.
  guide.mark.love: Si muere alguien con la Marca del Amor, mueren todos los que la tengan.
  guide.mark.traitor: Con la Marca del Traidor solo ganas si muere alguien de tu bando, salvo que no haya nadie más en él.
  guide.mark.assassin: El Asesino quiere que muera quien tenga la Marca del Asesino.
  guide.epic: Con tres bandos o más en la mesa es una batalla épica, y muere también el segundo más votado. El pueblo debe matar a enemigos de dos clases, y cada clase debe sobrevivir y ver morir a un enemigo de otra.
  guide.role: "{role}: {summary}"
  guide.vote: Tras el debate, cada uno señala a un jugador. Muere quien tenga más votos, si son dos o más. Si hay empate, mueren todos los empatados.
  village.guide.dead: Tu carta dice de qué bando eres. Ganas con él aunque mueras.
  village.guide.day: De día, hablen y decidan de quién sospechar. Cualquiera puede mentir, y nadie puede mostrar su carta.
  village.guide.day-shows: De día, hablen y decidan de quién sospechar. Cualquiera puede mentir, y solo {role.the} puede mostrar su carta.
  village.guide.nominations: Luego cada uno puede acusar a un jugador. Solo se puede votar por quien reciba dos acusaciones o más.
  village.guide.vote: "Después voten para ejecutar a un jugador, o absténganse. Más de la mitad de los vivos debe elegir a alguien, o no se ejecuta a nadie. Si hay empate, se vota una vez más: el desempate."
  village.guide.vote-quorum: Voten para ejecutar a un jugador, o absténganse. Más de la mitad debe elegir a alguien, o no se ejecuta a nadie.
  village.guide.vote-plurality: Voten para ejecutar a un jugador, o absténganse. Decide el mayor número de votos, por muchos que se abstengan.
  village.guide.vote-majority: Voten para ejecutar a un jugador, o absténganse. Más de la mitad debe elegir al mismo jugador, o no se ejecuta a nadie.
  village.guide.tie-runoff: "Si hay empate, se vota una vez más: el desempate."
  village.guide.tie-nobody: Si hay empate, no se ejecuta a nadie.
  village.guide.tie-sheriff: Si hay empate, el Alguacil elige entre quienes empataron. Sin Alguacil, hay un desempate.
  village.guide.blame: Pero mientras viva {role.the}, el empate condena a ese jugador.
  village.guide.night: De noche todos eligen a un jugador, para que nadie llame la atención. Tu carta dice qué hace tu elección.
  village.guide.sheriff: Tras la primera noche eligen un Alguacil, cuyo voto cuenta doble. Si el Alguacil muere, nombra al siguiente.
  village.guide.sheriff-majority: Tras la primera noche eligen un Alguacil, cuyo voto cuenta una vez para la mayoría. Si el Alguacil muere, nombra al siguiente.
  village.advice.floor: "{player} tiene la palabra. Los demás escuchan."
  village.advice.nominate: Acusa a un jugador, o abstente. Todos ven tu elección. Solo se puede votar por quien reciba dos acusaciones o más.
  village.advice.elect: ¿Quién debe ser Alguacil? Puedes votar por ti. Un empate se decide por sorteo.
  deck.too-few: "{count} {count:carta no basta|cartas no bastan}: la partida más pequeña tiene 3 jugadores y 6 cartas"
  deck.too-many: "{count} cartas son para {players} jugadores, y el máximo es {most}: quita cartas"
  deck.pairs: "{role.the.plural.capital} van de dos en dos: añade {role.a} o quita una carta"
  deck.no-mover: "nada puede mover la carta de {role.the}: añade {names.a.or}"
  deck.no-creature: "no hay ningún {creatures.or}: añade uno"
  deck.such-as: "{fault}, por ejemplo {names.the.or}"
  deck.needs: "{role.the} no tiene nada que hacer sin {creature.a}: añade uno, o quita a {role.the}"
  deck.no-partner: "{role.the} funciona mejor con {partner.the}, que no está en la baraja"
  deck.never-turns: sin ningún {creatures.or} en la baraja, nada puede convertir a {role.the}
  deck.nobody-to-serve: sin ningún {creature} en la baraja, {role.the} no tiene a quién buscar
  deck.no-marks: ningún papel de estos da marcas, así que {role.the} solo encontrará la de la Claridad
  deck.reserve-listed: quita 1 carta (si es la de {role} de la reserva, esa no se pone en `roles`)
  deck.wrong-extra: "{role.the} no puede ser la carta extra del centro: indica {creature.a}"
  deck.extra-listed: quita 1 carta (si es la carta extra que {role.the} trae al centro, saca ese {creature} de `roles` y ponlo en `{key}`)
  deck.idle-extra: "{key} no hace nada sin {roles.the.or}: añade esa carta, o quita {key}"
  deck.stand-ins: "hay {count} cartas de {role}, pero la caja trae {in_box}: harán falta cartas de repuesto"
  deck.waivable: "{fault}, o juega igualmente con rules: {{{setting}: true}}"
  deck.rule-needs: "{rule} necesita {needed}: activa esa regla, o desactiva {rule}"
  deck.size: "Aldea admite de {fewest} a {most} jugadores con un papel cada uno, no {count}: cambia los papeles"
  deck.won-at-once: "{team.the} ganarían de inmediato: pon menos {team} que otros jugadores"
  deck.would-know: "{role.the} sabría lo que es: añade también {face.a} de verdad"
  deck.too-many-to-call: "solo se puede llamar por separado a {most} cartas de {role}: quita alguna"
  deck.size-with-spares: "sobran dos cartas para el Ladrón, así que estas son para {count}, y Aldea admite de {fewest} a {most} jugadores: cambia los papeles"
  deck.half-or-more: "{team.the} podrían ser la mitad de los jugadores: quita uno, o añade otras cartas"
  deck.rules-clash: "{rule} no es compatible con {other}: desactiva una de las dos reglas"
  deck.rule-gives-away: "{rule} delataría a {role.the}: desactiva la regla, o quita esa carta"
  deck.only-one: "en una partida solo puede haber una carta con las reglas de {role.the}: quita las demás"
  deck.too-few-copies: "debe haber al menos {fewest} {role.plural}: añade otra carta, o quita a {role.the}"
  deck.too-many-copies: "en una partida puede haber como máximo {most} {most:carta|cartas} de {role}: quita las demás, o haz de cada una un papel de la casa, como en `custom_roles: {{{role} bis: {{like: {id}}}}}`"
  phone.deck.too-many-copies: "en una partida puede haber como máximo {most} {most:carta|cartas} de {role}: quita las demás"
  deck.called-too-soon: "{role.the} debe saber a quién atacó {other.the}: pon su turno después de ese"
  deck.endless: "con {rule} así, dos {role.plural} podrían protegerse entre sí para siempre: deja una sola carta, o cambia la regla"
  layout.cards: "{count} cartas"
  layout.roles: "{count} papeles"
  layout.copies: "{role} x{count}"
  layout.list: "{items.commas}"
  layout.parts: "{items.semicolons}"
  layout.tokens: Fichas
  layout.card-tokens: una por carta, junto a las cartas del centro
  layout.shields: "{count} {count:ficha|fichas} de escudo"
  layout.artifacts: las fichas de artefacto, mezcladas boca abajo
  layout.these-artifacts: "estas fichas de artefacto, mezcladas boca abajo: {artifacts}"
  layout.reserve: Reserva
  layout.in-reserve: "{role.a} que no se baraja, boca abajo en el centro de la mesa, pero aparte de las demás cartas"
  layout.marks: Marcas
  layout.first-marks: "{mark.a} boca abajo junto a la carta de cada jugador"
  layout.spare-marks: boca abajo en el centro, cada una en su sitio, que todos deben conocer, {marks}
  layout.own-spares: de esas, aparta solo para {role.the} {marks}
  layout.exchange-marks: para dar una marca, se intercambia, y la vieja queda donde estaba la nueva, boca abajo y sin mirarla
  layout.mark-count: "{mark} ({count})"
  layout.seats: Puestos
  layout.seat-numbers: del 1 al {players}, en el sentido del reloj, y que cada uno sepa el suyo
  layout.answers: Respuestas
  layout.answer-here: deja el dispositivo que narra encendido y al alcance de todos, porque quizá {roles.the} {roles:tenga|tengan} que responder en él
  layout.deal: Reparto
  layout.how-to-deal: baraja, y da una carta boca abajo a cada uno de los {players} jugadores y {center} al centro
  layout.one-each: un papel por persona, y no sobra ninguno
  layout.two-spare: un papel por persona, y sobran dos, boca abajo. Reparte de nuevo si nadie tiene un Hombre Lobo
  layout.note: Nota
  layout.peeks: "{role.the} solo puede espiar con --night calls, y si no, es como un Aldeano"
  layout.caution: Atención
  layout.house-call: solo un moderador puede aplicar lo que de noche {roles:hace|hacen} {roles.the}. Si se pasa el ordenador, o con teléfonos, no hay tal llamada
  layout.extra: Carta extra
  layout.one-more: "{role.a} más, sin barajar, boca abajo como cuarta carta del centro"
  layout.another: "{role.the}, sin barajar, boca abajo como cuarta carta del centro"
  layout.real-cards: Cartas reales
  layout.disguise: "{role.the} lleva una carta normal de {face}"
  odds.title: "{game} para {players}: {cards}"
  odds.percent: "{number}%"
  odds.percent/the: el {number}%
  odds.under: menos del 1%
  odds.over: más del 99%
  odds.exact: "{percent}"
  odds.estimate: "{percent} ± {margin}"
  odds.deal: El reparto, con cifras exactas
  odds.no-creature: no sale ningún {creatures.or}
  odds.lone: solo sale uno
  odds.nights: Los jugadores, en {games} noches de acciones válidas al azar
  odds.changed: cambian de bando
  odds.learned: averiguan algo
  odds.night: La noche dura más o menos {time}.
  odds.no-win-rate: No hay porcentaje de victorias, porque eso se decide hablando, y no se puede simular.
  odds.random: Victorias si todo se elige al azar
  odds.informed: Victorias si cada uno usa lo que sabe y lo que oye
  odds.a-model: Son estimaciones de un modelo, con {games} partidas cada una. Los márgenes solo cubren el azar, no la forma de jugar de tu mesa.
  odds.house-powers: El modelo no conoce tus propias reglas para {roles.the}.
  odds.own: Victorias en {count:tu|tus} {count} {count:partida guardada|partidas guardadas} con estas cartas
  odds.own-wins: "{team}: {count}"
  odds.no-own: Aún no tienes partidas guardadas con estas cartas.
  odds.lopsided: "esta baraja está desequilibrada: a grandes rasgos, un modelo da cerca de {shares}. {advice}"
  odds.one-card: "{role.a}"
  odds.cards: "{count} {role.plural}"
  odds.swaps: Cambia {out} por {new} para equilibrarla
  odds.no-swap: "No se encontró ningún cambio que ayude: prueba otras reglas, o pide que te sugieran una baraja"
  odds.too-few: "esta baraja está desequilibrada: no sale ningún {creature} en {percent.the} de las partidas. Cambia {out.a} por otro {creature}"
  odds.too-many: "esta baraja está desequilibrada: en {percent.the} de las partidas, la mayoría recibe una carta de {team.the}. Cambia {out.a} por una carta del pueblo"
  suggest.creature: sale {creatures.or.a} en {percent.the} de las partidas
  suggest.changed: cerca de {percent.the} de los jugadores cambia de bando
  suggest.busy: todos los papeles tienen algo que hacer
  suggest.night: la noche dura más o menos {time}
  suggest.wins: "{percent.the} a {team.the}"
  suggest.wins-nobody: "{percent.the} a nadie"
  suggest.even: "está casi equilibrada: un modelo de juego sensato da cerca de {shares}"
  suggest.uneven: "es la más equilibrada que se encontró: un modelo de juego sensato da cerca de {shares}"
  suggest.players: "{game} admite de {fewest} a {most} jugadores, no {count}: cambia los jugadores"
  suggest.too-many-kept: "hay {count} cartas fijas, y {players} jugadores solo necesitan {cards}: fija menos"
  suggest.too-few-cards: "{players} jugadores necesitan {cards} cartas, y estas cajas tienen {count}: añade una caja"
  suggest.no-creature: "estas cajas tienen muy pocos enemigos: añade una que tenga más, como base"
  suggest.none: no se encontró una baraja jugable con las cartas fijas, porque {why}
  suggest.too-many-players: "estas cajas alcanzan para {most}: para {players}, añade {boxes.or}"
  suggest.but: "{merits}; pero {flaw}"
  suggest.no-fit: "no salió el número justo de cartas: fija menos"
  heading.call: "{role}"
  heading.mimic-call: "{mimic}-{role}"
  heading.numbered-call: "{role} {number}"
  heading.opening: Introducción
  heading.lesson: Novedades
  heading.nightfall: Anochecer
  dusk.heading.nightfall: Crepúsculo
  heading.nudge: Mover las cartas
  heading.marks: Marcas
  heading.lovers: Enamorados
  heading.growl: El oso
  heading.charmed: Encantados
  heading.villain: Villanos
  heading.groob-and-zerb: Groob y Zerb
  heading.ripple: Onda
  heading.answer: La respuesta
  heading.dawn: Amanecer
  heading.discussion: Debate
  heading.vote: Votación
  heading.election: Elección
  heading.nominations: Acusaciones
  heading.interjection: Se muestra una carta
  heading.outcome: Desenlace
  heading.why: Por qué
  heading.the-night: La noche
  heading.the-cards: Las cartas
  heading.the-story: La historia
  heading.so-far: Hasta ahora
  heading.conflicts: "No puede ser todo verdad:"
  history.game: "{game}: {count} {count:partida|partidas}"
  history.unfinished: sin terminar
  history.unnamed: Los puestos sin nombre no se clasifican. Pon los nombres de los jugadores para llevar la cuenta.
  history.folder: Los registros están en {folder}
  history.unreadable: "faltan las partidas de {folder}: {why}. Revisa los permisos de la carpeta"
  history.none: Aún no hay partidas. `narrator play` y `narrator judge` guardan todas las que tienen ganadores conocidos.
  history.none-tonight: Hoy no hay partidas. `narrator play` y `narrator judge` guardan todas las que tienen ganadores conocidos.
  history.damaged: "se omite una partida dañada: {why}"
  history.more-damaged: y {count} {count:partida dañada|partidas dañadas} más
  column.played: Fecha
  column.name: Nombre
  column.winners: Ganadores
  column.team: Bando
  column.wins: Victorias
  column.games: Partidas
  column.player: Jugador
  column.counts-as: Cuenta como
  column.result: Resultado
  column.votes: Votos
  column.place: Lugar
  column.dealt: Repartida
  column.at-dawn: Al amanecer
  column.role: Papel
  column.fate: Final
  ask.ready: Listo
  ask.vote: ¿A quién señaló {player}?
  ask.card: ¿Qué carta mostró {player}?
  ask.became: ¿En qué se convirtió {role.the}? ({plain}, si no copió nada)
  ask.ended-as: ¿Qué acabó siendo {role.the}?
  ask.who-has-one: ¿Quién tiene un artefacto?
  ask.who-else-has-one: ¿Quién más tiene un artefacto?
  ask.which-artifact: ¿Qué artefacto hay sobre la carta de {player}?
  ask.was: ¿Qué carta recibió {player} en el reparto?
  ask.copy: ¿Qué carta copió {player}?
  ask.copied-face: ¿Qué papel vio ahí {player}?
  ask.peek: ¿Qué carta miró {player} como lobo solitario?
  ask.look: ¿Qué carta miró {player}?
  ask.swap: ¿Qué carta cambió {player}?
  ask.swap-with: ¿Con qué carta intercambió {player} {card}?
  ask.shield: ¿A quién le puso {player} el escudo?
  ask.reveal: ¿De quién era la carta que {player} puso boca arriba?
  ask.artifact: ¿A quién le puso {player} un artefacto?
  ask.shift: ¿En qué sentido movió {player} las cartas?
  ask.tap: ¿A quién tocó {player}?
  ask.another: ¿Y qué otra carta?
  ask.another-player: ¿Y qué otro jugador?
  ask.bite: ¿A quién mordieron los vampiros?
  ask.mark: ¿A quién le dio {player} {mark}?
  ask.read: ¿De quién era la marca que miró {player}?
  ask.pick: ¿Con quién intercambió {player} su marca?
  ask.trade: ¿De quién era la marca que cambió {player}?
  ask.convert: ¿A quién convirtieron los alienígenas?
  ask.meddle: ¿De quién era la carta que {player} cambió en la onda?
  ask.via: ¿Quién miró la carta de {role.the} y la copió primero?
  ask.which-mark: ¿Qué marca mostró {player}?
  ask.who-has-mark: ¿Quién tiene {mark}?
  ask.who-else-has-mark: ¿Quién más tiene {mark}?
  ask.who-convert: ¿A quién convirtieron los alienígenas?
  ask.who-else-convert: ¿A quién más convirtieron los alienígenas?
  ask.who-snatch: ¿Quién tiene ahora una carta que cambió el Usurpador de Cuerpos?
  ask.who-else-snatch: ¿Quién más tiene una carta que cambió un Usurpador de Cuerpos?
  ask.either: ¿{ways.or.capital}?
  ask.own-convert: convirtieron los alienígenas a {player}
  ask.own-snatch: tiene {player} una carta que cambió el Usurpador de Cuerpos
  ask.reply-join: ¿Te pones del lado de {team.the}?
  ask.reply-parity: ¿El número de tu puesto es par o impar?
  ask.reply-report: ¿La carta que has visto era de un enemigo?
  ask.reply-team: ¿De qué bando es la última carta que viste?
  ask.replied: ¿Qué respondió {role.the}?
  ask.replied-by-copy: ¿Qué respondió {mimic.the} como {role}?
  ask.drawn.oracle: ¿Qué se le dijo al Oráculo?
  ask.drawn.alien: ¿Qué se les dijo a los alienígenas?
  ask.drawn.psychic: ¿Qué podía mirar el Mentalista?
  ask.drawn.rascal: ¿Qué podía intercambiar el Granuja?
  ask.drawn.exposer: ¿Cuántas cartas podía poner boca arriba el Delator?
  ask.drawn.empath: ¿Quiénes le mostraron el pulgar a la Empática?
  ask.drawn.blob: ¿Qué vecinos formaban parte de la Masa Viscosa?
  ask.drawn.mortician: ¿Qué cartas podía mirar el Enterrador?
  ask.drawn.ripple: ¿Hubo una onda?
  ask.drawn-seat: ¿A quién nombró?
  drawn.join: Si se unía a {team.the}
  drawn.reach: "{left} a la izquierda y {right} a la derecha"
  drawn.oracle.look: Mirar una carta del centro
  drawn.oracle.swap: Cambiar con una del centro
  drawn.oracle.parity: Si era par o impar
  drawn.oracle.neighbor: Mirar la carta de un vecino
  drawn.oracle.two-center: Mirar dos cartas del centro
  drawn.oracle.report: Mirar una del centro y contarlo
  drawn.alien.stare: Solo observar
  drawn.alien.look-player: Mirar la carta de un jugador
  drawn.alien.look-center: Mirar una carta del centro
  drawn.alien.pass-clockwise: Pasar las cartas a la izquierda
  drawn.alien.pass-counterclockwise: Pasar las cartas a la derecha
  drawn.alien.convert: Convertir a un jugador
  drawn.alien.look-neighbor: Mirar la carta de un vecino
  drawn.alien.look-odd: Mirar la carta de un puesto impar
  drawn.alien.look-even: Mirar la carta de un puesto par
  drawn.alien.tap: Tocar a un vecino
  drawn.psychic.neighbor: La carta de un vecino
  drawn.psychic.odd: La carta de un puesto impar
  drawn.psychic.even: La carta de un puesto par
  drawn.psychic.center: Una carta del centro
  drawn.psychic.two-center: Dos cartas del centro
  drawn.psychic.player: La carta de otro jugador
  drawn.psychic.neighbors: Las cartas de los dos vecinos
  drawn.psychic.one-of-each: La de un jugador y una del centro
  drawn.rascal.others: Las cartas de otros dos
  drawn.rascal.neighbors: Las cartas de sus vecinos
  drawn.rascal.rob: Su carta y la de otro jugador
  drawn.rascal.give: Una del centro y la de un jugador
  drawn.rascal.odd: Las de dos puestos impares
  drawn.rascal.even: Las de dos puestos pares
  drawn.rascal.center: Su carta y una del centro
  drawn.rascal.steal: Su carta y otra, y luego mirarla
  drawn.rascal.shift: Todas las demás, un puesto
  drawn.exposer.1: Una
  drawn.exposer.2: Dos
  drawn.exposer.3: Tres
  drawn.exposer.up-to-2: Una o dos
  drawn.exposer.look-first: Una, después de mirar una
  drawn.empath.looked: Quienes habían mirado una carta
  drawn.empath.moved: Quienes habían movido una carta
  drawn.empath.slept: Quienes habían dormido
  drawn.empath.active: Quienes habían mirado o movido una carta
  drawn.empath.center: Quienes habían tocado una carta del centro
  drawn.mortician.none: Ninguna
  drawn.mortician.one: La de un vecino
  drawn.mortician.both: Las de los dos vecinos
  drawn.mortician.own: La suya
  drawn.mortician.center: Una del centro
  drawn.ripple.hurry: Un minuto para hablar
  drawn.ripple.silent: Alguien no puede hablar
  drawn.ripple.turn-away: Alguien se pone de espaldas
  drawn.ripple.own-card: Alguien mira su propia carta
  drawn.ripple.both-hands: Alguien vota doble
  drawn.ripple.meddle: Alguien intercambia dos cartas
  drawn.ripple.whisper: Alguien solo puede susurrar
  drawn.ripple.yes-or-no: Alguien solo dice sí o no
  drawn.ripple.center-card: Alguien mira una carta del centro
  drawn.ripple.neighbors: Alguien intercambia las de sus vecinos
  answer.yes: Sí
  answer.no: "No"
  answer.odd: Impar
  answer.even: Par
  answer.enemy: Un enemigo
  answer.harmless: Inofensiva
  answer.village: Pueblo
  villains.answer.village: Ciudad
  answer.werewolves: Hombres lobo
  answer.vampires: Vampiros
  answer.aliens: Alienígenas
  answer.villains: Villanos
  answer.tanner: Curtidor
  answer.blob: Masa Viscosa
  answer.family-man: Padre de Familia
  answer.mortician: Enterrador
  choice.another-mark: Ninguna de estas
  ask.saw: ¿Qué vio {player} en {card}?
  choice.none: Nada
  choice.nobody: Nadie
  choice.neither: Ninguno
  choice.no-more: Ya no más
  choice.not-saying: No lo dice
  card.center: la carta {number} del centro
  card.reserve: la carta de la reserva
  card.of: la carta de {player}
  card.my-own: mi propia carta
  card.their-own: su propia carta
  card.their-own-bare: la suya
  card.unknown: una carta desconocida
  direction.clockwise: en el sentido del reloj
  direction.counterclockwise: en sentido contrario al reloj
  verdict.changed-card: "{role} (carta de {face})"
  verdict.moved-card: "{face}, de {place}"
  verdict.unknown: "?"
  verdict.wins: gana
  verdict.loses: pierde
  verdict.and-dead: muere y {result}
  verdict.votes: "{count} ({voters.commas})"
  verdict.the-dead: "Muertos: {players}"
  verdict.the-winners: "Ganadores: {players}"
  reason.counts-as: "{player} tiene la carta de {face.the}, que cuenta como {role}."
  reason.artifact: "{player} tiene {artifact.the}, así que cuenta como {role}."
  reason.marked: "{player} tiene {mark}, así que es {creature.a}."
  reason.recruited: A {player} le tocó la conversión o una carta usurpada, así que es {creature.a}.
  reason.answered: "{player} es {role.the}, y por su respuesta está en el bando de {team.the}."
  reason.copied-too-late: "{player} copió a {role.the} después de su turno, así que está en el bando de {team.the}."
  reason.nobody-to-serve: Ningún jugador es {creature.a}, así que {player}, {role.the}, está en el bando de {team.the}.
  reason.nobody-to-win-with: Ningún jugador es {creature.a}, así que {player}, {role.the}, no tiene con quién ganar, y pierde.
  reason.nobody-to-kill: Nadie tiene la Marca del Asesino, así que {player}, {role.the}, está en el bando de {team.the}.
  reason.rivals: "{players} son rivales, y no comparten la victoria de {team.the}."
  reason.peacemaker: Con los dos rivales en la mesa, {player}, {role.the}, no está en el bando de {team.the}, y solo gana si sobreviven {players}.
  reason.turned: "{player}, {role.the}, se convierte en {plain} porque recibe el voto de {biter}, que es {creature.a}."
  reason.protects: "{player}, {role.the}, protege a {ward}"
  reason.immune: "{player} es {role.the}"
  reason.guarded: "{player} es {role.the} y recibe el voto de {guard}, que es {creature.a}"
  reason.counts-twice: "{player} vota con las dos manos, así que le da dos votos a {target}."
  reason.epic: Es una batalla épica entre {teams.the}.
  reason.most-votes: La votación elige a {players}, con {count} votos.
  reason.second-place: "En una batalla épica cae también el segundo más votado: {players}, con {count} {count:voto|votos}."
  reason.deflected: "{player}, {role.the}, sobrevive, y el rebote mata a {target}."
  reason.deflection-fails: "{player}, {role.the}, sobrevive. El rebote alcanza a {target}, pero {why}."
  reason.died-of-love: "{player} tiene la Marca del Amor, así que muere también quien la comparte: {players}. Nada protege a un enamorado."
  reason.dropped: "{why}, así que {player} no puede morir: {count:se anula|se anulan} {count} {count:voto|votos}."
  reason.nobody-dies: Nadie tiene dos votos o más, así que no muere nadie.
  reason.voted-out: "{players} muere con {count} votos."
  reason.tied: "{players} empatan a {count} votos, y mueren."
  reason.shot: "{player}, {role.the}, dispara a {target}, que también muere."
  reason.shot-fails: "{player}, {role.the}, dispara a {target}, pero {why}."
  reason.died-to-win: "{role.the.capital} gana al morir: {players}."
  reason.follower-wins: "Con esa muerte gana también {role.the}: {players}."
  reason.follower-died: "Ningún jugador es {role.the}, así que su aprendiz gana al morir: {players}."
  reason.caught: "{players:Murió|Murieron} {creature.the} {players}, así que gana {team.the}."
  reason.caught-by-nobody: "{players:Murió|Murieron} {creature.the} {players}, así que pierden {prey.the}, y no hay nadie en el bando de {team.the}."
  reason.none-caught: No murió ningún {creatures.or}, así que pierde {team.the}.
  reason.spoiled: Murió {role.the}, así que pierden también {team.the}.
  reason.survived: No murió ningún {creature}, así que gana el bando de {team.the}.
  reason.fell: "{players:Murió|Murieron} {creature.the} {players}, así que pierden {prey.the}."
  reason.hunt-spoiled: Murió {role.the}, así que pierde {team.the}.
  reason.hunt-lost-hostage: Capturaron a {players}, así que pierde {team.the}.
  reason.captured: Todos {team.the} señalan a {player}, {role.the}, así que ganan.
  reason.captured-by-rivals: Todos {team.the} señalan a {player}, {role.the}, pero como son rivales, no ganan nada con ello.
  reason.epic-caught: Murieron enemigos de dos clases, así que gana {team.the}.
  reason.epic-not-caught: En una batalla épica deben morir enemigos de dos clases, así que pierde {team.the}.
  reason.epic-survived: No murió ningún {creature}, y sí un enemigo de otra clase, así que gana el bando de {team.the}.
  reason.epic-no-kill: En una batalla épica debe morir un enemigo de otra clase, así que pierden {team.the}.
  reason.believer: "{player} se unió al bando de {team.the}, y gana con él."
  reason.believer-lost: "{player} se unió al bando de {team.the}, y pierde porque nadie más de ese bando ganó."
  reason.alive-lost: "{player}, {role.the}, tenía que sobrevivir, y pierde."
  reason.rival-won: "{player}, {role.the}, sobrevive a {players}, y gana."
  reason.rival-lost: "{player}, {role.the}, necesitaba que muriera {players.or}, y pierde."
  reason.peace-won: "{players} sobreviven, así que gana {player}, {role.the}."
  reason.peace-lost: "{players:Murió|Murieron} {players}, así que pierde {player}, {role.the}."
  reason.captive-won: "{players} sobreviven, así que gana {player}, {role.the}. Su captura no cambia eso."
  reason.master-won: "{player}, {role.the}, quería la muerte de {players}, y gana."
  reason.master-lost: "{player}, {role.the}, necesitaba que muriera {players.or}, y pierde."
  reason.doom-won: "{players} {players:murió|murieron} con la Marca del Asesino, así que gana {player}, {role.the}."
  reason.doom-lost: "{players} {players:sobrevivió|sobrevivieron} con la Marca del Asesino, así que pierde {player}, {role.the}."
  reason.mourn-won: "{player}, {role.the}, gana porque a su lado {players:murió|murieron} {players}."
  reason.mourn-lost: "{player}, {role.the}, necesitaba que muriera {players.or}, y pierde."
  reason.shelter-won: "{player}, {role.the}, necesitaba que {players:sobreviviera|sobrevivieran} {players}, y gana."
  reason.shelter-lost: "{player}, {role.the}, necesitaba que {players:sobreviviera|sobrevivieran} {players}, y pierde."
  reason.bloodless-won: No murió nadie, así que gana {player}, {role.the}.
  reason.treason-won: "{player} traiciona a su bando, y gana porque de ese bando {players:murió|murieron} {players}."
  reason.treason-lost: "{player} traiciona a su bando, pero no murió nadie más de ese bando, así que al final {player} pierde."
  reason.treason-idle: "{player} no tiene en su bando a nadie a quien traicionar, así que nada cambia."
  reason.infected: "{player} señala a {target}, que tiene la enfermedad, así que al final {player} pierde."
  reason.innocent-died: Ningún jugador es {creatures.or.a} y aun así murió alguien, así que pierde {team.the}.
  reason.at-peace: Ningún jugador es {creatures.or.a} y no murió nadie, así que gana {team.the}.
  reason.helpers-spoiled: Murió {role.the}, así que tampoco {players:gana|ganan} {players}.
  reason.helper-wins: Sin ningún {creature} al que servir, {player}, {role.the}, gana {aim.as}.
  reason.helper-loses: Sin ningún {creature} al que servir, {player}, {role.the}, solo gana {aim}, así que pierde.
  reason.helper-caught: Muchas mesas dan esta partida a {team.the}, porque solo mató a {role.the}. Aquí no.
  reason.other-rule: Cada mesa puede cambiarlo. El ajuste «{setting}» está en «{rule}». Con «{other}», {changes}.
  reason.would-win: "{player} ganaría"
  reason.would-lose: "{player} perdería"
  reason.nobody-wins: No gana nadie.
  reason.declared: La mesa dijo quién ganó, sin el árbitro.
  reason.ruling: Esto varía según la mesa, y aquí decidimos que {ruling}.
  aim.survives: si sobrevive
  aim.survives/as: por seguir con vida
  aim.survives/noun: sobrevivir
  aim.another_dies: si muere otro jugador
  aim.another_dies/as: porque murió otro jugador
  aim.another_dies/noun: que muera otro jugador
  ruling.copier-acts: un Imitador que ve a la Doble actúa como ella
  ruling.copied-a-copier: quien copia una carta que ya ha copiado se convierte en lo mismo que ella, y no actúa
  ruling.never-copied: una carta de Doble o de Imitador que no copió nada cuenta como Aldeano
  ruling.change-travels: aquello en lo que se convirtió el Investigador Paranormal viaja con la carta
  ruling.not-alone: un hombre lobo no está solo si está el Lobo Soñador
  ruling.turning-chains: un Maldito ya convertido puede convertir a otro
  ruling.shot-fails: el Cazador no puede matar a quien no puede morir
  ruling.shots-chain: un Cazador que recibe un disparo también dispara
  ruling.follower-spoils: si no hay Curtidor, la muerte del Aprendiz de Curtidor tiene el mismo efecto que la suya
  ruling.helpers-spoiled: la muerte de un Curtidor también derrota a un Esbirro o un Escudero sin hombres lobo
  ruling.copier-was-called: quien copia en el centro a otro papel que copia, cuando ya pasó su turno, es un Aldeano
  ruling.copiers-in-order: si comparten turno, el Imitador actúa antes que el Señor Espejo
  ruling.fear: la Marca del Miedo impide toda acción posterior, aunque sea obligatoria
  ruling.same-draw: la Doble sigue la instrucción que se sorteó para el papel que copió
  ruling.same-targets: la Doble que copió al Conde elige entre los mismos jugadores que él
  ruling.any-creature-alarms: para el Investigador Paranormal y el Revelador, la carta de cualquier enemigo tiene el efecto de un hombre lobo
  ruling.counts-as-its-pack: para el Investigador Paranormal y el Revelador, la carta del Sintético cuenta como la de un alienígena
  ruling.artifact-stays: un artefacto se queda con su jugador cuando una onda mueve la carta
  ruling.shares-the-answer: la Doble que copió al Oráculo está en el bando del Oráculo
  ruling.recruit-keeps-power: un jugador convertido o usurpado conserva su poder en la votación
  ruling.turning-order: el voto de un vampiro también convierte al Maldito, pero solo si no lo hace el de un hombre lobo
  ruling.helpers-fall-back: el Oráculo está en el bando del pueblo si no hay enemigo al que servir
  ruling.believer: Nostradamus gana con la Masa Viscosa, el Padre de Familia o el Enterrador si sobrevive y gana un jugador con ese papel
  ruling.epic-needs-two: si nadie tiene más de un voto, no muere nadie, ni siquiera en una batalla épica
  ruling.second-place-deflects: el Rinoceronte Rebote también desvía los votos si es el segundo más votado
  ruling.deflection-fails: un rebote no puede matar a quien no puede morir
  ruling.deflects-once: no hay un segundo rebote
  ruling.any-spoiler: la muerte de un Curtidor o de un Científico Chiflado derrota a toda clase de enemigos, y a sus aliados
  ruling.capture-beats-death: con una captura ganan los alienígenas aunque haya muerto alguno, pero no Groob y Zerb si son rivales
  ruling.capture-spoiled: una captura no da la victoria si murió un Curtidor, un Científico Chiflado o el Sintético
  ruling.apprentice-takes-over: si al final no hay Asesino, la Aprendiz de Asesino cuenta como tal
  ruling.treason: un traidor solo gana si muere otro jugador de su propio bando
  note.untold: "{players} no {players:ha|han} dicho qué {players:hizo|hicieron}, así que solo se cuenta lo que es seguro."
  note.false-account: La versión de {players} no cuadra con lo demás, así que la noche se cuenta sin ella. El veredicto se mantiene.
  note.false-accounts: Las versiones de {players} no pueden ser todas ciertas, así que la noche se cuenta sin ellas. El veredicto se mantiene.
  note.gave-up: Hay demasiadas noches posibles para probarlas todas, así que puede faltar algún dato o alguna contradicción. Cada versión más ayuda.
  note.gave-up-without-deck: Hay demasiadas noches posibles para probarlas todas, así que puede faltar algún dato o alguna contradicción. Pon las cartas en juego en `deck`.
  note.left-out: Hay demasiadas noches posibles para probarlas todas. Esta solo vale si {roles.the} no {roles:estaba|estaban} en juego. Pon las cartas en juego en `deck`.
  note.taken-as-unchanged: Se supone que la carta de {role} de {player} no cambió, porque nada indica lo contrario. Si cambió, escribe `{id} as ROLE` en `revealed`.
  note.no-marks: No se indican marcas, así que se supone que las que el registro no muestra son de la Claridad. Pon las demás en `{key}`.
  note.no-recruits: Se supone que no hay nadie más convertido ni con una carta usurpada. Si hay alguien, ponlo en `{key}`.
  note.not-asked: Se supone que a {player}, {role.the}, no se le propuso cambiar de bando. Si se le propuso, añade `{key}` en `drawn` y en `answers`.
  note.doubt: Esta partida se aceptó tal cual, aunque {why}.
  note.conflict: "Las versiones no pueden ser todas ciertas: {why}."
  story.actor: "{player}, {role.the},"
  story.actor-now: "{player}, ahora {role.the},"
  story.pack: "{creature.the.capital} {players} se ven entre sí."
  story.pack-of-one: "{players} es el único {creature} que despierta."
  story.dreamers: "{players}, entre sueños, {players:muestra|muestran} el pulgar a la manada."
  story.thumbs: "{actor} mira quién levanta el pulgar: {players}."
  story.meet: "{actor} mira quién más tiene los ojos abiertos: {players}."
  story.idle: "{actor} despierta y no toca nada."
  story.copy: "{actor} mira {cards}, ve {faces.obj} y se convierte en lo que sea ahora esa carta."
  story.copy-unseen: "{actor} mira {cards}, ve una carta desconocida y adopta ese papel."
  story.copy-became: "{actor} mira {cards}, ve {faces.obj} y se convierte en {became}."
  story.copy-copier: "{actor} mira {cards}, ve {faces.obj} y actuará como ella."
  story.look: "{actor} mira {cards} y ve {faces.obj}."
  story.look-unseen: "{actor} mira {cards}."
  story.look-became: "{actor} mira {cards} y ve {faces.obj}, así que se convierte en {became}."
  story.swap: "{actor} intercambia {cards}."
  story.rob: "{actor} le roba la carta a {players} y ahora tiene {faces.card}."
  story.rob-unseen: "{actor} le roba la carta a {players}."
  story.shift: "{actor} mueve las cartas de los demás un puesto {direction}."
  story.shield: "{actor} pone el escudo sobre {cards}."
  story.reveal: "{actor} pone boca arriba {cards}, que es {faces}."
  story.reveal-unseen: "{actor} pone boca arriba {cards}."
  story.reveal-back: "{actor} pone boca arriba {cards}, que es {faces}, y vuelve a ponerla boca abajo."
  story.reveal-again: "{actor} elige {cards}, y la encuentra ya boca arriba."
  story.artifact: "{actor} pone {artifact.the} sobre {cards}."
  story.tap: "{actor} toca a {players}."
  story.copy-again: "{actor} mira {cards}, ve {faces.obj} y volverá a copiar en ese turno."
  story.themselves: su propia persona
  story.afraid: "{actor} tiene la Marca del Miedo, y sigue durmiendo."
  story.bite: Los vampiros dan {mark} a {players}.
  story.mark: "{actor} da {mark} a {targets}."
  story.take: "{actor} toma {mark}."
  story.signs: "{actor} mira quién señala: {players}."
  story.gathering: "{players}, con {mark}, {players:despierta a solas|se ven entre sí}."
  story.read: "{actor} mira la marca de {players}, y ve {mark}."
  story.pick: "{actor} intercambia su marca con {players}, y ahora tiene {mark}."
  story.trade: "{actor} intercambia las marcas entre {targets}."
  story.tapped: "{actor} extiende el puño para saber quién lo toca: {players}."
  story.pass: "{players} se pasan sus cartas {direction}."
  story.convert: Los alienígenas convierten a {players}.
  story.snatch: "{actor} usurpa la carta de {players} y ahora tiene {faces.card}."
  story.snatch-unseen: "{actor} usurpa la carta de {players}."
  story.expose: "{actor} pone boca arriba {cards}, y {faces:aparece|aparecen} {faces}."
  story.expose-unseen: "{actor} pone boca arriba {cards}."
  story.nobody-woke: No despertó nadie.
  claim: "{player} dice «{deeds}»"
  claim.sight: "{player} dice «{deed} y vi a {face.the}»"
  claim.was: yo era {role.the}
  claim.saw: vi {faces.obj}
  claim.copy: copié {cards}
  claim.peek: miré {cards} como lobo solitario
  claim.look: miré {cards}
  claim.swap: intercambié {cards}
  claim.swap-with: hice un cambio con {card}
  claim.rob: le robé la carta a {player}
  claim.shield: puse el escudo sobre {cards}
  claim.reveal: puse boca arriba {cards}
  claim.artifact: puse un artefacto sobre {cards}
  claim.shift: moví las cartas {direction}
  claim.tap: toqué a {players}
  claim.bite: mordí a {players}
  claim.mark: marqué a {players}
  claim.read: miré la marca de {players}
  claim.trade: intercambié las marcas de {players}
  claim.trade-with: intercambié mi marca con {player}
  claim.convert: convertí a {players}
  claim.meddle: intercambié {cards} en la onda
  objection.cannot: "{role.the} no puede hacer eso. La regla: {rule}"
  objection.nobody-can: ningún papel puede hacer eso
  objection.no-card-can: ninguna de las cartas que quedan en la baraja puede hacer eso
  objection.dealt: "{player} recibió la carta de {role.the}"
  objection.no-extra-card: solo hay una cuarta carta en el centro con {roles.the.or}
  objection.shielded: "{card} tiene un escudo, y una carta con escudo no se puede tocar"
  objection.ally: "{role.the} debe elegir a alguien de quien no se sepa que es {creature.a}, y {player} lo es"
  objection.victim: "{role.the} debe elegir a alguien a quien no acaben de elegir {team.the}, y eligieron a {player}"
  objection.must-agree: eligen juntos, y {claim}
  objection.afraid: "{player} tenía la Marca del Miedo, y no podía actuar"
  objection.no-thumb: "{role.the} solo puede mirar donde haya un pulgar levantado, y {player} no lo levantó"
  objection.looking-ended: "{card} era {face.the}, y con eso {role.the} deja de mirar"
  objection.has-artifact: "{card} ya tiene un artefacto"
  objection.artifact-taken: "{artifact.the} ya está sobre otra carta, y no hay más"
  objection.copied-a-copier: quien copia una carta que ya ha copiado no actúa
  objection.copied-twice: solo copia dos veces quien ve otro papel que copia y al que se llama después, y esa carta es {role.the}
  objection.rule-off: "la regla del lobo solitario está desactivada. Si jugaron con ella, añade rules: {{{setting}: true}}"
  objection.not-alone: solo puede mirar {creature.a} que despierte sin compañía, y en la manada {players:está|están} {players}
  objection.saw-count: así se {shown:ve|ven} {shown} {shown:carta|cartas}, y `saw` indica {listed}
  conflict.but: "{claim}, pero {why}"
  conflict.but-then: "{claims}, pero entonces {clash}"
  conflict.unmoved: nadie dice haber movido la carta de {player}, pero entonces {clash}
  conflict.would-hold: "{player} tendría {expected.or.card}, y en realidad tiene la de {held.the}"
  conflict.an-able-card: una carta capaz de hacer eso
  conflict.must: "{player} actúa como {role}, pero falta `{verb}` para {player}. La regla: {rule}"
  conflict.must-together: "{player} actúa como {role}, pero falta `{verb}` para {player} o para alguien que despertara a la vez. La regla: {rule}"
  conflict.mark: se dice que {player} tiene {said}, pero la noche deja a {player} con {truth}
  conflict.mark-not-shown: la noche deja a {player} con {truth}, pero no se dice que la tenga
  conflict.too-many-marks: "{players} {players:tiene|tienen} {mark}, pero estas cartas pueden dar {count} como máximo"
  conflict.recruited: según la noche, a {player} le tocó la conversión o una carta usurpada, pero {player} no figura así
  conflict.not-recruited: "{player} figura entre los convertidos o usurpados, pero según la noche a {player} no le pasó nada de eso"
  conflict.no-recruits: con estas cartas y estos sorteos, nadie pudo convertir ni usurpar a {players}
  conflict.it-was: "{saying}, pero en ese momento era {role.the}"
  conflict.it-was-if: "{saying}, pero en ese momento era {role.the}, si es cierto que {claims}"
  conflict.word-against-word: "{saying}, pero {claims}"
  conflict.not-in-the-center: "{saying}, pero {role.the} no estaba en el centro"
  conflict.not-there: "{saying}, pero {role.the} no estaba ahí"
  conflict.none-left: "{saying}, pero en la baraja no queda ninguna carta así"
  conflict.since: "{conflict}, ya que {grounds}"
  conflict.holds: "{player} tiene la carta de {role.the}"
  conflict.became: se dice que la carta de {face} de {player} cuenta como {said}, pero {cause}, y eso la convierte en {truth}
  conflict.unused: nadie dice haberla usado
  conflict.cannot-become: con esta baraja, la carta de {face} de {player} no pudo convertirse en {role}
  conflict.never-there: la carta de {face} de {player} no pudo convertirse en {role}, porque, según las cartas destapadas, no había ninguna así donde podía mirar
  conflict.artifact: "{player} tiene {artifact.the}, pero nadie dice haber puesto ahí ese artefacto"
  conflict.same-artifact: "{players} tienen el mismo artefacto, y solo hay uno de cada"
  conflict.too-many-artifacts: "{players} {players:tiene un artefacto|tienen artefactos}, pero esta baraja puede dar {count} como máximo"
  conflict.dealt-to: la carta de {role.the} se reparte a {places}, pero la baraja tiene {count}
  conflict.turned-up-by: "{places} {places:muestra|muestran} la carta de {role.the}, pero la baraja tiene {count}"
  conflict.claimed-by: "{places} {places:dice|dicen} ser {role.the}, pero la baraja tiene {count}"
  conflict.none: cero
  conflict.deck-runs-out: según estas versiones, no queda en la baraja ninguna carta que pueda estar en el centro
  conflict.no-night: ninguna noche encaja con todas estas versiones y cartas
  conflict.at-best: las versiones no encajan de ninguna manera. En la lectura que más se acerca, {why}
  conflict.unexplained: "{why}, si {players} no {players:hizo|hicieron} nada. Tampoco encaja nada de lo que {players:pudo|pudieron} hacer"
  conflict.whatever-they-did: ninguna noche encaja con estas versiones y cartas, {players:hiciera lo que hiciera|hicieran lo que hicieran} {players}
  refusal.own-vote: "{player} se vota: cada uno señala a otro jugador"
  refusal.no-vote: "falta el voto de {player}: cada uno señala a otro jugador"
  refusal.card-unknown: "la carta que {player} tiene al amanecer depende de lo que hicieron quienes no lo han contado ({untold.commas}): añade las cartas en `revealed`, o cuenta más de la noche"
  refusal.what-did-it-become: ¿en qué se convirtió la carta de {role} de {player}? Escribe `{id} as werewolf` o algo así en `revealed`, o `{id} as villager` si no copió nada
  refusal.did-it-change: la noche no aclara como qué cuenta la carta de {role} de {player}. Escribe `{id} as ROLE` en `revealed`
  refusal.marks-unknown: "esta noche no aclara quién tiene cada marca: añade en `{key}` las que se mostraron, o `{key}: []` si todas son de la Claridad"
  refusal.recruits-unknown: "esta noche no aclara a quién convirtieron ni quién tiene una carta usurpada: ponlos en `{key}`, o escribe `{key}: []`"
  refusal.no-answer: "{player} es {role.the}, cuyo bando depende de una respuesta: añade `answers: {{{call}: ...}}` con {answers.or}"
  refusal.no-reach: "{player} es {role.the}, y el veredicto necesita saber cuáles son sus partes: añade `drawn: {{{key}: {{clockwise: N, counterclockwise: M}}}}`"
  refusal.not-the-seat: "{player} dice `{verb}`, pero ninguna onda se lo permitió al puesto de {player}: revisa `ripple` en `drawn`, o quítalo"
  refusal.meddles-wrongly: "la onda no permite a {player} intercambiar esas cartas: indica en `{verb}` dos que sí permita"
  refusal.not-due: ahora no se está preguntando eso
  refusal.no-such-choice: esa no es una de las opciones
  refusal.final: ya has elegido esta noche
  refusal.nothing-to-undo: no hay nada que deshacer
  refusal.damaged: "el paso sin terminar de la partida está dañado: deshaz cualquier cambio en este archivo, o empieza otra partida"
  village.task.none.prompt: Elige a cualquier jugador. Es solo para disimular.
  village.task.none.any-answer: Elige cualquier respuesta. Es solo para disimular.
  village.task.none.later: Tu elección de verdad llegará más tarde. Por ahora elige a cualquiera, solo para disimular.
  village.task.none.then-told: Elige lo que sea, solo para disimular. Después se te dirá algo.
  village.task.none.verb: elegir
  village.task.none.verb/self: elegirse
  village.task.vote.verb: votar
  village.task.vote.verb/self: votarse
  village.task.shot.verb: disparar
  village.task.shot.verb/self: dispararse
  village.task.heir.verb: pasar la placa
  village.task.heir.verb/self: quedarse la placa
  village.task.take.prompt: Elige la carta que tomas.
  village.task.take.keys: Pulsa 1 o 2 para tomar esa carta, o s para ninguna. Cuenta la última tecla.
  village.task.take.ask: ¿Señala alguna carta? ¿Cuál?
  village.task.take.verb: tomar una carta
  village.task.take.done: Tomas la carta, y ahora eres {role.the}.
  village.task.take.told: "{player}, {role.the}, toma la carta de {target.the}."
  village.task.love.prompt: Elige al primero de los dos enamorados. Puedes ser tú.
  village.task.love.ask: ¿Quién es el primer enamorado?
  village.task.love.verb: flechar
  village.task.love.verb/self: flecharse
  village.task.love.act: elegir enamorados
  village.task.love.told: "{player}, {role.the}, hace que {target} se enamoren."
  village.task.love-too.prompt: Elige al segundo enamorado.
  village.task.love-too.keys: Teclea los puestos de los dos enamorados, uno tras otro. Cuentan los dos últimos.
  village.task.love-too.ask: ¿Quién es el segundo enamorado?
  village.task.love-too.verb: flechar
  village.task.love-too.verb/self: flecharse
  village.task.model.prompt: Elige a tu modelo.
  village.task.model.ask: ¿A quién elige como modelo?
  village.task.model.verb: tomar como modelo
  village.task.model.verb/self: ser su propio modelo
  village.task.model.told: "{player}, {role.the}, toma a {target} como modelo."
  village.task.attack.prompt: Elige a quién atacar.
  village.task.attack.not-yet: La primera noche no se ataca a nadie. Elige a cualquiera, solo para disimular.
  village.task.attack.ask: ¿A quién atacan?
  village.task.attack.verb: atacar
  village.task.attack.verb/self: atacarse
  village.task.attack.told: "{player}, {role.the}, elige a {target}."
  village.task.attack-too.prompt: Elige a quién más atacar.
  village.task.attack-too.keys: Teclea el puesto que atacas. Cuenta el último, o los dos últimos tras morir el Lobezno.
  village.task.attack-too.ask: ¿A quién más atacan?
  village.task.attack-too.verb: atacar
  village.task.attack-too.verb/self: atacarse
  village.task.kill.prompt: También puedes matar a otro Hombre Lobo. Elige a uno, o a nadie.
  village.task.kill.keys: Teclea el puesto del Hombre Lobo que matas, o s para nadie. Cuenta el último.
  village.task.kill.ask: ¿Mata a algún Hombre Lobo? ¿A cuál?
  village.task.kill.verb: matar
  village.task.kill.verb/self: matarse
  village.task.kill.told: "{player}, {role.the}, se vuelve contra {target}."
  village.task.guard.prompt: Elige a quién proteger.
  village.task.guard.not-yet: La primera noche nadie necesita protección. Elige a cualquiera, solo para disimular.
  village.task.guard.ask: ¿A quién protege?
  village.task.guard.verb: proteger
  village.task.guard.verb/self: protegerse
  village.task.guard.told: "{player}, {role.the}, protege a {target}."
  village.task.heal.prompt: ¿Curas a la víctima de esta noche?
  village.task.heal.ask: ¿Cura a la víctima (pulgar arriba)?
  village.task.heal.prompt-by-name: Elige a quién curar, o a nadie.
  village.task.heal.ask-by-name: ¿Cura a alguien (pulgar arriba)? ¿A quién?
  village.task.heal.keys: "Para curar: «y» y un puesto, o «n». Para envenenar: solo un puesto, o «s» para nadie."
  village.task.heal.verb: curar
  village.task.heal.verb/self: curarse
  village.task.heal.potion: la cura
  village.task.heal.done: Usas la cura.
  village.task.heal.told: "{player}, {role.the}, cura a {target}."
  village.task.poison.prompt: Elige a quién envenenar, o a nadie.
  village.task.poison.keys: Pulsa «y» para curar, o «n». Teclea un puesto para envenenar, o «s» para nadie.
  village.task.poison.ask: ¿Envenena a alguien (pulgar abajo)? ¿A quién?
  village.task.poison.verb: envenenar
  village.task.poison.verb/self: envenenarse
  village.task.poison.potion: el veneno
  village.task.poison.told: "{player}, {role.the}, envenena a {target}."
  village.task.divine.prompt: Elige a un jugador, y sabrás si es un Hombre Lobo.
  village.task.divine.not-yet: La primera noche no se investiga a nadie. Elige a cualquiera, solo para disimular.
  village.task.divine.drawn: Tu primera investigación se echa a suertes. Elige a cualquiera, solo para disimular.
  village.task.divine.role-prompt: Elige a un jugador, y sabrás cuál es su papel.
  village.task.divine.ask: ¿A quién investiga?
  village.task.divine.verb: investigar
  village.task.divine.verb/self: investigarse
  village.task.divine.told: "{player}, {role.the}, investiga a {target} y {result}."
  village.task.sniff.prompt: Elige a quién olfatear junto con sus dos vecinos, o a nadie.
  village.task.sniff.not-yet: La primera noche no olfateas. Elige a cualquiera, solo para disimular.
  village.task.sniff.keys: Teclea el puesto de quien olfateas, o s para nadie. Cuenta el primero.
  village.task.sniff.ask: ¿A quién olfatea, si elige a alguien?
  village.task.sniff.verb: olfatear
  village.task.sniff.verb/self: olfatearse
  village.task.sniff.yes: Hay un Hombre Lobo entre {players}.
  village.task.sniff.yes.signal: "Asiente: hay un Hombre Lobo entre {players}."
  village.task.sniff.no: No hay ningún Hombre Lobo entre {players}, así que pierdes tu poder.
  village.task.sniff.no.signal: "Niega con la cabeza: no hay ningún Hombre Lobo entre {players}."
  village.task.sniff.told: "{player}, {role.the}, olfatea a {target} y a sus vecinos, y {result}."
  village.task.sniff.found: huele a un Hombre Lobo
  village.task.sniff.found-none: no huele a ningún Hombre Lobo, así que pierde su poder
  village.task.seek.prompt: Elige a un jugador, y sabrás si de verdad es el Adivino.
  village.task.seek.not-yet: La primera noche no examinas a nadie. Elige a cualquiera, solo para disimular.
  village.task.seek.ask: ¿A quién examina?
  village.task.seek.verb: examinar
  village.task.seek.verb/self: examinarse
  village.task.seek.yes: "{player} es {role.the}."
  village.task.seek.yes.signal: "Asiente: {player} es {role.the}."
  village.task.seek.no: "{player} no es {role.the}."
  village.task.seek.no.signal: "Niega con la cabeza: {player} no es {role.the}."
  village.task.seek.told: "{player}, {role.the}, examina a {target} y {result}."
  village.task.seek.found: descubre que es {role.the}
  village.task.seek.found-none: descubre que no es {role.the}
  village.task.charm.prompt: Elige al primer jugador que encantas, o a nadie.
  village.task.charm.ask: ¿A quién encanta primero, si elige a alguien?
  village.task.charm.verb: encantar
  village.task.charm.verb/self: encantarse
  village.task.charm.told: "{player}, {role.the}, encanta a {target}."
  village.task.charm-too.prompt: Elige al segundo jugador que encantas, o a nadie.
  village.task.charm-too.keys: Teclea los dos puestos que encantas, o s para nadie. Cuentan los dos últimos.
  village.task.charm-too.ask: ¿A quién más encanta, si elige a alguien?
  village.task.charm-too.verb: encantar
  village.task.charm-too.verb/self: encantarse
  village.task.charm-too.told: "{player}, {role.the}, encanta a {target}."
  village.told.spares: La carta 1 es {first.the}, y la carta 2 es {second.the}.
  village.told.spares.signal: "Muestra las dos cartas: la 1 es {first.the}, y la 2 es {second.the}."
  village.told.must-take: Las dos son Hombres Lobo, así que debes tomar una.
  village.told.must-take.signal: Debe tomar una.
  village.told.new-role: Ahora eres {role.the}.
  village.told.joined: Ahora {player} también es {role.a}.
  village.told.lover: "{player} y tú se han enamorado. Mueren a la vez, y no pueden votarse entre sí. Si son de bandos distintos, solo ganan si son los dos últimos con vida."
  village.told.made-lovers: Has enamorado a {players}, que mueren a la vez. Sigues en tu bando, aunque ganen como pareja.
  village.told.made-lovers-changed: Has enamorado a {players}, que mueren a la vez. También ganas si ganan como pareja.
  village.told.no-lovers: Solo nombraste a una persona, así que no hay enamorados.
  village.told.drawn: "Por una regla de la casa, tu primera investigación se echó a suertes. {player} no es un Hombre Lobo."
  village.told.lovers: "{players} se han enamorado."
  village.told.awake: "Con los ojos abiertos: {players}."
  village.told.changed: Te has convertido en Hombre Lobo. Despierta con la manada.
  village.told.changed.signal: "Asiente: se ha convertido en Hombre Lobo."
  village.told.unchanged: No has cambiado.
  village.told.unchanged.signal: "Niega con la cabeza: no ha cambiado."
  village.told.promoted: Ahora eres {role.the}.
  village.told.promoted.signal: "Asiente: ahora es {role.the}."
  village.told.power-gone: Has perdido tu poder.
  village.told.power-gone.signal: "Encógete de hombros: ha perdido su poder."
  village.told.charmed: "Estás bajo el encanto. Hasta ahora lo {players:está|están} {players}."
  village.told.guarded: Esta noche no puedes volver a proteger a {player}.
  village.told.guarded.signal: Esta noche no puede volver a proteger a {player}.
  village.told.one-victim: Esta noche la manada solo ataca a un jugador.
  village.told.one-victim.signal: "Que señalen a dos jugadores. Luego niega con la cabeza: solo cuenta el primero."
  village.told.two-victims: El Lobezno ha muerto, así que esta noche la manada ataca a dos jugadores.
  village.told.two-victims.signal: "Que señalen a dos jugadores. Luego asiente: cuentan los dos ataques."
  village.told.attacked: Esta noche han atacado a {player}.
  village.told.attacked.signal: Señala a {player}, a quien han atacado.
  village.told.you-attacked: Esta noche te han atacado a ti.
  village.told.you-attacked.signal: Señala a {player}, a quien han atacado, y que es quien tiene los ojos abiertos.
  village.told.no-attack: Esta noche no han atacado a nadie.
  village.told.no-attack.signal: "Niega con la cabeza: no han atacado a nadie."
  village.told.role: "{player} es {role.the}."
  village.told.role.signal: Indica con gestos, o por escrito, que {player} es {role.the}.
  village.told.nothing: Esta noche no hay nada que averiguar.
  village.told.nothing.signal: "Encógete de hombros: no hay nada que averiguar."
  village.told.house: Haz lo que haya acordado la mesa. El ordenador no aplica nada de ello.
  village.told.house.signal: Mira lo que hace, y responde. Anota a mano cualquier muerte, salvación o cambio de papel.
  village.signal.tap: "Da la vuelta a la mesa, y toca el hombro de {players}: este es su turno."
  village.signal.tap-nobody: Nadie despierta. Da la vuelta a la mesa de todos modos, y espera lo que dura una elección.
  village.signal.drawn: Señala a {player}, para indicar que no es un Hombre Lobo.
  village.signal.lovers: Da la vuelta a la mesa, y toca el hombro de {players}.
  village.signal.walk: No hay enamorados. Da la vuelta a la mesa de todos modos.
  village.signal.charmed: Antes de seguir, da la vuelta a la mesa, y toca la cabeza de {players}.
  village.signal.none-charmed: Antes de seguir, da la vuelta a la mesa, aunque no encante a nadie.
  village.signal.waits: La narradora esperará un poco, para que la mesa no lo note.
  village.signal.nobody: No despierta nadie. La narradora esperará un poco, para que la mesa no lo note.
  village.signal.quiet-night: La noche ha terminado.
  village.fact.lovers: "Enamorados: {players}."
  village.fact.charmed: "{players} {players:está|están} bajo el encanto."
  village.fact.power-gone: "{player} ha perdido su poder."
  village.fact.potions: "{player} tiene {potions}."
  village.fact.no-potions: A {player} no le quedan pociones.
  village.fact.model: El modelo de {player} es {model}.
  village.fact.scarred: "{player} ha sobrevivido a un ataque."
  village.fact.wounded: "{player} tiene una herida mortal, y morirá al próximo amanecer."
  village.fact.sick: "La manada está enferma: esta noche su ataque falla."
  village.fact.enraged: Esta noche la manada ataca a dos jugadores.
  village.fact.avenged: El pueblo ha perdido sus poderes.
  village.fact.spare: "Sobran: {roles.commas}."
  village.by-hand.ask: ¿Qué quieres hacer a mano?
  village.by-hand.kill: Matar a alguien
  village.by-hand.save: Salvar o revivir a alguien
  village.by-hand.change: Cambiar un papel
  village.by-hand.end: Terminar la partida
  village.by-hand.kill.ask: ¿Quién muere?
  village.by-hand.save.ask: ¿A quién salvas?
  village.by-hand.change.ask: ¿Quién cambia de papel?
  village.by-hand.change.ask-role: ¿Qué papel recibe {player}?
  village.by-hand.end.ask: ¿Quién gana?
  village.by-hand.kill.sure: ¿Matar a {player} ahora? Se anuncia a todos.
  village.by-hand.kill-at-dawn.sure: ¿Matar a {player}? Se anuncia al amanecer como cualquier otra muerte, y no lo impide protección ni poción alguna.
  village.by-hand.save.sure: ¿Salvar a {player} de la ejecución de hoy? Solo se anuncia si pierde la votación.
  village.by-hand.save-at-dawn.sure: ¿Salvar a {player} de toda muerte esta noche? No se anuncia.
  village.by-hand.revive.sure: ¿Revivir a {player} ahora? Se anuncia a todos. Las consecuencias de su muerte se mantienen.
  village.by-hand.revive-at-dawn.sure: ¿Revivir a {player} al amanecer? Se anuncia entonces. Las consecuencias de su muerte se mantienen.
  village.by-hand.change.sure: ¿{player} pasa a ser {role.the} ahora? No se anuncia, así que díselo en secreto.
  village.by-hand.change-at-dawn.sure: ¿{player} pasa a ser {role.the} al amanecer? No se anuncia, así que díselo en secreto.
  village.by-hand.end.sure: "{headline}. ¿Terminar la partida ahora, y mostrar todos los papeles?"
  village.by-hand.ends-the-game: Con eso termina la partida.
  village.by-hand.kill-at-dawn.fact: Esta noche matas a {player}.
  village.by-hand.save.fact: Hoy no se puede ejecutar a {player}.
  village.by-hand.save-at-dawn.fact: "{player} no puede morir esta noche."
  village.by-hand.revive-at-dawn.fact: "{player} revive al amanecer."
  village.by-hand.change-at-dawn.fact: "{player} será {role.the} al amanecer."
  village.by-hand.kill.verb: matar a {target}
  village.by-hand.save.verb: salvar a {target}
  village.by-hand.change.verb: cambiar el papel de {target}
  village.by-hand.end.verb: terminar la partida ({target})
  village.tag.sheriff: Alguacil
  village.tag.no-vote: sin voto
  village.tag.gone: se fue
  village.entry.for: → {target} ({number})
  village.entry.for/short: → {number}
  village.entry.skip: → se abstiene
  village.entry.hands: ← {count} {count:mano|manos}
  village.entry.hands/short: ← {count}
  village.entry.hands-and-sheriff: ← {count} {count:mano|manos}, +1 del Alguacil
  village.entry.hands-and-sheriff/short: ← {count} +1
  village.entry.hands-with: ← {count} {count:mano|manos}, con {players}
  village.entry.hands-with/short: ← {count} +
  village.entry.nominee: ← va a votación
  village.entry.settle: ← queda fuera
  village.entry.vote: ← queda fuera
  village.entry.election: ← gana
  village.entry.shot: ← recibe el tiro
  village.entry.heir: ← hereda
  village.way.each: Voto a voto
  village.way.totals: Totales
  village.way.vote: Solo quién sale
  village.way.election: Solo quién ganó
  village.once: "{role} (antes {earlier.commas})"
  village.ask.card: "{player}, ¿qué carta tienes?"
  village.ask.skip: Abstenerse
  village.ask.nobody: Nadie
  village.ask.nobody-else: Nadie más
  village.ask.yes: Sí
  village.ask.no: "No"
  village.ask.neither: Ninguna
  village.ask.spare-card: Carta {number}
  village.ask.spare: Mira las dos cartas que sobran. ¿Cuál es la carta {number}?
  village.ask.all-have-looked: Sigue cuando todos hayan mirado su carta. Entonces caerá la noche.
  village.ask.holder: ¿Quién recibió la carta de {role.the}?
  village.ask.holder-of: ¿Quién recibió una carta de {role}? ({number} de {count})
  village.ask.go-on: Sigue cuando esté hecho.
  village.ask.for-show: Esta noche esta elección no hace nada. Anota cualquier respuesta, para que la mesa no lo note.
  village.ask.whom-to-heal: Ahora teclea el puesto de quien quieres curar.
  village.ask.dawn: Sigue para despertar al pueblo y anunciar las muertes, si las hay.
  village.ask.nightfall: Sigue cuando la mesa esté lista para la noche.
  village.ask.shot: ¿A quién dispara {player}?
  village.ask.heir: ¿A quién nombra {player} como nuevo Alguacil?
  village.ask.settle: Hay empate. ¿A quién condena {player}, Alguacil?
  village.ask.name-one: ¿A quién acusa {player}?
  village.ask.nominee: ¿Quién recibió al menos dos acusaciones?
  village.ask.nominee-else: ¿Quién más recibió dos acusaciones?
  village.ask.sure-nominees: ¿Es correcto? Se vota sobre {players}.
  village.ask.sure-no-nominees: ¿Es correcto? No hay acusaciones, así que hoy no se vota.
  village.ask.vote-result-or-tie: ¿A quién elimina la votación? Si hay empate, cambia a «{way}».
  village.ask.vote-result: ¿A quién elimina la votación?
  village.ask.election-result: ¿A quién eligen Alguacil?
  village.ask.who-first: Indica a un jugador que haya recibido votos.
  village.ask.who-else: ¿Quién más recibió votos?
  village.ask.hands: ¿Cuántos señalaron a {player}?
  village.ask.hands-with-sheriff: ¿Cuántos señalaron a {player}? Cuenta al Alguacil una sola vez.
  village.ask.hands-once: ¿Cuántos señalaron a {player}? Cuenta cada mano una sola vez.
  village.ask.sheriffs-vote: ¿A quién señaló el Alguacil, {player}?
  village.ask.sure-out: ¿Es correcto? La votación elimina a {players}.
  village.ask.sure-elected: ¿Es correcto? {players} gana la elección.
  village.ask.sure-tied: ¿Es correcto? Hay empate entre {players}.
  village.ask.sure-nobody: ¿Es correcto? La votación no elimina a nadie.
  village.ask.by-first-key: ¿A quién vas a {verb}? Teclea su puesto. Cuenta el primero.
  village.ask.by-last-key: ¿A quién vas a {verb}? Teclea su puesto. Cuenta el último.
  village.card.team: Ganas con {team.the}.
  village.card.solo: No estás en ningún bando.
  village.card.team-in-love: Solo ganas con {team.the} si {player} también está en ese bando.
  village.card.solo-in-love: Como pareja, ganas con {player} si son los dos últimos con vida.
  village.card.fellows: "{role:m=Los demás|f=Las demás} {role.plural}: {players}."
  village.card.no-fellows: Nadie más es {role}.
  village.card.model: Tu modelo es {player}.
  village.card.potions: Aún tienes {potions}.
  village.card.no-potions: Ya has usado las dos pociones.
  village.card.cannot: Esta noche no puedes {verb}. Elige lo que sea, solo para disimular.
  village.card.you-decide: Eliges en último lugar, así que decides por toda la manada.
  village.card.other-decides: "{player} elige en último lugar, y decide por la manada. Lo tuyo es una sugerencia."
  village.card.ally-suggests: "{player} sugiere a {target}."
  village.card.number: Despierta en el {ordinal} turno de {role.the}.
  village.card.ally-chose: "{player} eligió a {target}."
  village.card.ally-leans: "{player} ha marcado a {target}, pero no ha confirmado."
  village.card.does-nothing: No puedes {verb} a {target}, así que esa elección no hace nada.
  village.card.void-vote: Un voto contra {player}, tu pareja, no puede contar. Figuraría como abstención.
  village.card.you-chose: Elegiste {verb} a {target}.
  village.card.split: Si no coinciden, cuenta el más elegido, y si hay empate, la elección del puesto más bajo.
  village.card.out: "{player} (sin vida)"
  village.card.gone: "{player} (se fue a casa)"
  village.card.tonight: "Esta noche: {result}"
  village.title.deal: El reparto
  village.title.night: Noche {day}
  village.title.vote: Día {day}
  village.title.runoff: Día {day}
  village.title.settle: Día {day}
  village.title.speech: "Día {day}: habla {player}"
  village.title.election: "Día {day}: la elección"
  village.title.shot: Día {day}
  village.title.heir: Día {day}
  village.title.over: Fin
  village.whole-night: Toda la noche
  village.each-round: Cada ronda de la noche
  village.pause.turn: Cada turno secreto
  village.pause.defence: Defensa antes del desempate
  village.pause.nominee: Defensa de cada acusado
  village.pause.speech: Turno de palabra de cada jugador
  village.pause.last-words: Últimas palabras
  village.runoff-between: El desempate es entre {tied}.
  village.fate.alive: con vida
  village.fate.executed: ejecución el día {day}
  village.fate.killed: muerte en la noche {night}
  village.fate.shot: disparo el día {day}
  village.fate.grief: muerte de pena el día {day}
  village.fate.by-hand: muerte por decisión del moderador el día {day}
  village.fate.left: retirada, con efecto desde el día {day}
  village.story.ballot: "Votos del día {day}: {votes.semicolons}."
  village.story.runoff: "Desempate: {votes.semicolons}."
  village.story.votes-for: "{count} para {target} ({voters.commas})"
  village.story.election: "Elección: {votes.semicolons}."
  village.story.twice: "{player} dos veces"
  village.story.thrice: "{player} tres veces"
  village.story.total-for: "{count} para {target}"
  village.story.counted-twice: el voto de {player} para {target} contó doble
  village.story.counted-thrice: el voto de {player} para {target} contó triple
  village.story.no-hands: ningún voto
  village.story.skips: "{count} {count:abstención|abstenciones} ({voters.commas})"
  village.story.absent: "{count} no {count:votó|votaron} ({voters.commas})"
  village.story.tied: Hay empate entre {players}.
  village.story.vote-again: Así que se anula el desempate, y se repite la votación.
  village.story.tied-again: "{players} vuelven a empatar."
  village.story.too-few: "Muy pocos votaron por un jugador: {chose} de {living}. Hace falta más de la mitad."
  village.story.too-few-plurality: Nadie votó por un jugador.
  village.story.too-few-majority: Nadie recibió más de la mitad de los {living} votos posibles.
  village.story.named-by: "{players} {players:acusa|acusan} a {target}."
  village.story.nominated: Se vota sobre {players}.
  village.story.no-nominees: Nadie recibe dos acusaciones.
  village.story.settled: Hay empate entre {tied}, y {player}, Alguacil, elige a {target}.
  village.story.blamed: Hay empate entre {tied}, así que {player}, {role.the}, carga con la culpa.
  village.story.shown-as: "{player} muestra su carta, y es {role.the}."
  village.story.false-claim: "{player} dice ser {role.the}, y no lo es."
  village.story.left: "{player} se fue a casa."
  village.story.executed: Ejecutan a {player}.
  village.story.spared: No se ejecuta a nadie.
  village.story.executed-on: "Día {day}: ejecutan a {player}."
  village.story.spared-on: "Día {day}: el pueblo decide no ejecutar a nadie."
  village.story.spared-as: Condenan a {player}, pero es {role.the}, así que se salva y pierde su voto.
  village.story.spared-once-as: Condenan a {player}, pero es {role.the}, así que se salva por esta vez.
  village.story.named-as: "{player}, {role.the}, tiene un último disparo."
  village.story.shot: "{player} dispara a {target}."
  village.story.grief: "{player} muere de pena."
  village.story.revealed: "{player} era {role.the}."
  village.story.elected: Eligen Alguacil a {player}.
  village.story.by-lot: La votación no lo decide, y {player} es Alguacil por sorteo.
  village.story.heir: "{player} nombra Alguacil a {target}."
  village.story.died: "{players} {players:murió|murieron} durante la noche."
  village.story.all-alive: No murió nadie durante la noche.
  village.story.night: "Noche {night}: {deeds.spaces}"
  village.story.learned: "{player}, {role.the}, pregunta por {target} y {result}."
  village.story.killed: Matan a {player}.
  village.story.saved: Atacan a {player}, pero tiene protección y se salva.
  village.story.healed: Atacan a {player}, pero recibe la cura.
  village.story.endured: Atacan a {player}, que por esta vez sobrevive.
  village.story.wounded: Atacan a {player}, que sufre una herida mortal.
  village.story.succumbed: "{player} muere por la herida de la noche anterior."
  village.story.sickens: Matan a {player}, y la manada se contagia.
  village.story.attack-fails: La manada está enferma, así que su ataque a {player} falla.
  village.story.avenged: "{player} era {role.the}, así que el pueblo pierde sus poderes."
  village.story.powerless: "{player}, {role.the}, elige en vano."
  village.story.turned: Atacan a {player}, que se convierte en Hombre Lobo.
  village.story.away: "{player} se va a casa, así que la noche no le hace nada."
  village.story.poisoned: "{player} muere por el veneno."
  village.story.betrayed: "{player} muere a manos de alguien de la manada."
  village.story.killed-by-hand: El moderador mata a {player}.
  village.story.saved-by-hand: El moderador libra a {player} de todo daño.
  village.story.pardoned: "{player} pierde la votación, pero el moderador le salva la vida."
  village.story.revived: El moderador revive a {player}.
  village.story.role-given: Por decisión del moderador, {player} pasa a ser {role.the}.
  village.story.ended-by-hand: El moderador termina la partida.
  village.story.declared: "{headline}, por decisión del moderador: {players}."
  village.story.declared-nobody: "{headline}, por decisión del moderador."
  village.story.bereaved: "{player}, {role.the}, ha perdido a su modelo, {model}, y se convierte en Hombre Lobo."
  village.story.promoted: "{player}, {card.the}, pasa a ser {role.the}."
  village.story.growl: El oso gruñe.
  village.story.no-growl: El oso está tranquilo.
  village.story.sees: ve a {role.the}
  village.story.spare: Las cartas sobrantes son {roles.the}.
  village.story.no-attack: No atacan a nadie.
  village.story.goes-on: "La partida continúa. Con vida: {players}."
  village.story.nothing-yet: Aún no ha pasado nada.
  village.story.no-vote-yet: Aún no ha votado nadie.
  village.story.secrets-kept: "Sus secretos no se muestran. Para continuar: narrator play --resume"
  village.when.first-night: la noche {night}
  village.when.day: día {day}
  village.when.night: la noche {night}, tras el día {day}
  village.when.election: la elección
  village.when.by-hand-night: noche {day}
  village.when.by-hand-day: día {day}
  village.when.by-hand-evening: tarde del día {day}
  village.refusal.when: "{when}: {why}"
  village.refusal.dead-acts: "{player} ha muerto, y no puede actuar"
  village.refusal.dead-votes: "{player} ha muerto, y no puede votar"
  village.refusal.dead-leaves: "{players} ya {players:estaba|estaban} fuera: quita {players:ese nombre|esos nombres} de `left`"
  village.refusal.self: "{player} no puede {verb.self}: elige a otro jugador vivo"
  village.refusal.dead-target: "{player} no puede {verb} a {target}, que ha muerto"
  village.refusal.not-tied: "{player} no puede votar a {target}: el desempate es entre {tied}"
  village.refusal.ally: "{player} no puede {verb} a {target}, que también es {role}"
  village.refusal.one-victim: "{player} solo puede elegir una víctima: la manada solo ataca a dos la noche después de morir el Lobezno"
  village.refusal.two-victims: "{player} debe elegir a dos jugadores distintos para atacarlos"
  village.refusal.already-won: "la partida ya había terminado, con victoria de {team.the}: quita esto, o corrige un día anterior"
  village.refusal.no-runoff: "hay empate entre {tied}, y falta el desempate: añade `runoff` con sus votos"
  village.refusal.no-tie: "no hubo empate, así que no hubo desempate: quítalo, o corrige los votos"
  village.refusal.tie-stands: "hay empate entre {tied}, y con estas reglas no se ejecuta a nadie: quita lo que sigue a los votos"
  village.refusal.blamed: "el empate condena a {player}, {role.the}: quita lo que sigue a los votos"
  village.refusal.no-settle: "{player}, Alguacil, tiene que decidir el empate, sin otra votación: añade `settled: NAME`"
  village.refusal.settle-tied: "{player} no puede elegir a {target}: el empate es entre {tied}"
  village.refusal.nothing-to-settle: "ningún Alguacil tuvo que decidir un empate, así que no eligió a {target}: quita `settled`"
  village.refusal.not-nominated: "{player} no puede votar a {target}, que no recibió dos acusaciones"
  village.refusal.no-nominee: "{target} no recibió dos acusaciones, y no puede recibir votos"
  village.refusal.no-nominations: "no hay acusaciones, porque {rule} está desactivada: añade `rules: {{{rule}: true}}`"
  village.refusal.no-card-to-show: "nadie es {role.the}: quita `{key}`"
  village.refusal.out-shows: "{player} está fuera de la partida, y no puede mostrar su carta: quita `{key}`"
  village.refusal.no-first-reading: "{player} investiga a un jugador, pero la regla {setting} está desactivada: actívala"
  village.refusal.no-reader: "{player} es {role.the}, y no tiene nada que hacer antes del primer día: quita esa elección"
  village.refusal.not-white: "{setting} nombra a otro jugador que parezca inocente, así que a {player} no le puede tocar {target}"
  village.refusal.lover: "{player} no puede votar a {target}, que es su pareja. Si se votó a mano alzada, añade `open: true` a ese día"
  village.refusal.no-vote: "{player} ya se salvó una vez, y no tiene voto"
  village.refusal.two-lovers: "{player} debe elegir como enamorados a dos jugadores distintos"
  village.refusal.not-of-the-pack: "{player} solo puede matar a otro Hombre Lobo, y {target} no lo es"
  village.refusal.self-twice: "{player} no puede protegerse dos noches seguidas"
  village.refusal.guard-twice: "{player} no puede proteger a {target} dos noches seguidas, porque la regla {rule} está desactivada"
  village.refusal.spent: "{player} ya ha usado {potion}"
  village.refusal.nobody-to-heal: no atacaron a nadie, así que {player} no tiene a quién curar
  village.refusal.not-attacked: "{player} solo puede curar a la víctima del ataque, y no es {target}"
  village.refusal.heal-whom: "indica a quién cura {player}, como en `{{heal: NOMBRE}}`"
  village.refusal.attacked: "{player} no puede envenenar a {target}, que es la víctima del ataque"
  village.refusal.no-power: "{player} es {role.the}, y no puede {verb}"
  village.refusal.not-tonight: "{player} no puede {verb} esa noche"
  village.refusal.not-promoted: "{player} aún no es {role.the}, así que no investiga a nadie"
  village.refusal.power-gone: "{player} perdió ese poder al no oler a ningún Hombre Lobo"
  village.refusal.charmed: "{player} no puede encantar a {target}, que ya está bajo el encanto"
  village.refusal.every-second-night: "{player} solo puede {verb} la segunda noche con ataque, la cuarta, y así sucesivamente"
  village.refusal.gone-votes: "{player} se fue a casa, y no puede votar"
  village.refusal.is-out: "{target} está fuera de la partida, y no se puede elegir"
  village.refusal.which-power: "indica qué le hace {player} a {target}, como en `{{{task}: {target}}}`"
  village.refusal.placed: "{player} ya tiene una carta: {role.the}"
  village.refusal.no-such-card: la baraja no tiene otra carta de {role}
  village.refusal.counted: "ya se contaron los votos de {target}: deshaz para cambiarlo"
  village.refusal.no-hands: "no se contó ninguna mano para {target}: deshaz para añadir una"
  village.refusal.hands-left: "{count:queda|quedan} como máximo {count} {count:mano|manos} por contar"
  village.refusal.deal-again: ningún jugador tiene un Hombre Lobo, así que hay que repartir de nuevo
  village.refusal.no-spares: "en una partida con Ladrón sobran dos cartas: indícalas, como en `spare: [witch, villager]`"
  village.refusal.spares: "solo sobran cartas en una partida con Ladrón: quita `spare`"
  village.refusal.no-shot: "{player} tiene que disparar antes: añade `shots: {{{player}: NAME}}`"
  village.refusal.no-heir: "{player} tiene que nombrar antes a su sucesor: añade `heirs: {{{player}: NAME}}`"
  village.refusal.no-election: "antes se elige un Alguacil: añade `sheriff: NAME`"
  village.refusal.no-sheriff: "no hay Alguacil, porque la regla {rule} está desactivada: añade `rules: {{{rule}: true}}`"
  village.refusal.has-no-shot: "{player} no ha muerto como Cazador, así que no dispara: quítalo de `shots`"
  village.refusal.shot-is-lost: "{player} ha perdido el disparo por {rule}: quítalo de `shots`"
  village.refusal.has-no-heir: "{player} no ha muerto como Alguacil, así que no tiene sucesor: quítalo de `heirs`"
  village.refusal.dead-already: "{player} ya no está con vida"
  village.refusal.no-return: "{player} ya ha disparado o nombrado sucesor, y no puede revivir"
  village.refusal.no-danger: "{player} sigue con vida, y ya se ha votado: usa `day` o `night` para salvarle la vida"
  village.refusal.not-by-hand-now: "falta un disparo, un sucesor o la elección antes de que el moderador le haga eso a {player}: añádelo"
  village.refusal.not-in-the-set: "{player} no puede pasar a ser {role.the}, un papel que no está en esta partida"
  village.refusal.empty-team: nadie es del bando que debería ganar ({team})
  village.refusal.over-before: "la partida ya había terminado, así que el moderador no puede {deed}: quita esto, o corrige un día anterior"
  village.refusal.not-reached: "el registro acaba antes, así que el moderador no puede {deed}: añade las votaciones y noches anteriores"
  village.refusal.not-elected: "{target} no tuvo el mayor número de votos: el Alguacil es {top.or}"
  village.refusal.no-candidate: "no se podía votar a {target}: es entre {among}"
  village.refusal.too-many-hands: "los totales suman {count}, y solo pueden votar {voters}: cuenta al Alguacil una sola vez"
  village.refusal.too-few-hands: "figuran más votantes de {target} de los que indica el total: corrige una de las dos cosas"
  village.refusal.other-result: "estos votos dan otro resultado ({chosen}): corrígelos, o corrige `executed`"
  village.refusal.no-result: "estos votos no eliminan a nadie, tampoco a {target}: corrígelos, o corrige `executed`"
  welcome.seats: Puestos, en el sentido del reloj
  welcome.dealt: Pulsa Enter cuando todos tengan una carta.
  welcome.dealt-and-seen: Pulsa Enter cuando todos tengan una carta y la hayan mirado.
  welcome.computer-deals: Pulsa Enter y la computadora repartirá.
  welcome.deals-for-moderator: Pulsa Enter y la computadora repartirá. Da una vuelta a la mesa, y luego pasa al moderador, que no juega. Para cartas reales, usa --deal cards.
  welcome.numbers: Esta voz no tiene grabados sus nombres, así que dice los números de puesto que aparecen al lado.
  welcome.resume: Pulsa Enter para seguir con la partida guardada.
  welcome.advice: "{advice} Para tener moderador, sal y añade --night moderator."
  way.round: La computadora pasa de mano en mano
  way.round.hint: Juegan todos, con los ojos abiertos. Cada cual toma la computadora por turno y elige en secreto.
  way.calls: Se llama a los papeles en voz alta
  way.calls.hint: Juegan todos, con los ojos cerrados. Quien es llamado pulsa una tecla, así que todos deben alcanzar el teclado.
  way.moderator: Un moderador dirige la partida
  way.moderator.hint: Una persona más, que no juega, se sienta a la computadora y anota a quién señalan. Con cartas reales, los jugadores nunca tocan la computadora.
  way.timed: "{way}, aprox. {time} por noche"
  way.advised: "{way} (recomendado)"
  way.times: Los tiempos son de una noche normal, con todos vivos.
  way.computer-deals: reparte la computadora
  way.real-cards: repartes cartas reales
  way.deals-for-moderator: Pulsa Enter y la computadora repartirá. Da una vuelta a la mesa, y luego pasa al moderador, que no juega.
  way.advice: "Con un moderador, los {players} jugadores no tienen que anotar su carta. Una noche dura aprox. {moderator} con moderador, {calls} con llamadas en voz alta y {round} pasando la computadora."
  way.needs-sound: Para llamar a los papeles hace falta sonido, porque todos tienen los ojos cerrados. Elige otra forma de jugar.
  screen.alive: Vivos
  screen.dead: Muertos
  screen.discussion: Debate, {time}
  screen.time-left: "Tiempo: {time}"
  screen.reply-how: Pulsa su número. Cuenta la última tecla.
  screen.after-the-vote: Tras la votación
  screen.enter-for: "Pulsa Enter para: {meaning}"
  screen.who-won: ¿Quién ganó?
  screen.who-won-how: Escribe sus puestos, como 1 3 4, o sus nombres, o 0 para nadie.
  screen.not-a-seat: "Aún no: cada uno debe ser un puesto del 1 al {count}, o el inicio de un solo nombre."
  screen.a-side: Pulsa Enter y di quién estaba en ese bando.
  screen.that-side: ¿Quién acabó la partida en ese bando?
  screen.that-side-how: "Escribe sus puestos o sus nombres. Para que lo averigüe el árbitro, pulsa {key}."
  screen.final-score: Marcador final (victorias/partidas)
  screen.final-score-of: "Marcador final en {game} (victorias/partidas)"
  screen.really-quit: ¿Salir en plena noche? Si es así, pulsa «y». Mientras, la partida sigue.
  screen.really-vote: ¿Terminar la noche y votar? Si es así, pulsa «y». Mientras, la partida sigue.
  screen.another-round: "Para otra ronda: barajen, repartan, miren sus cartas y pulsen {key}."
  screen.computer-in-the-middle: Pongan la computadora en el centro.
  screen.pass-to: Pasa la computadora a {player}
  screen.when-alone: Pulsa Enter cuando nadie más pueda ver.
  screen.you-are: "{player}, eres {role.the}"
  screen.you-are-and-may: "{player}, eres {role.the}. {prompt}"
  screen.thanks: Gracias.
  screen.too-late: Se acabó el tiempo antes de que eligieras.
  screen.nothing-to-learn: En este turno no hay nada que averiguar.
  screen.is-this-right: ¿Es correcto?
  screen.noted: Eso es todo en este turno.
  screen.more-digits: "Llevas: {number}. Pulsa Enter, u otra cifra."
  screen.tagged: "{player}: {tags.commas}"
  screen.out: fuera
  screen.players: "{count} {count:persona|personas}"
  screen.more: Página {page} de {pages}. Pulsa Tab para ver la siguiente.
  screen.the-moderator: el moderador
  screen.starred: "{text}. Los ganadores llevan una estrella."
  screen.who-goes-home: ¿Quién se va a casa? Queda fuera, sin más consecuencias.
  screen.who-claims: ¿Quién dice ser {role.the}, y muestra su carta?
  screen.claim-sure: "{player}, confírmalo tú. Todos oirán si eres {role.the}, aunque no lo seas."
  screen.comes-back: "{player}, de vuelta"
  screen.undo-this: ¿Volver a {what}, y anotarlo de nuevo?
  screen.undone.vote: la votación
  screen.undone.nominations: las acusaciones
  screen.undone.settle: la decisión del Alguacil
  screen.undone.election: la elección
  screen.undone.shot: el disparo
  screen.undone.heir: el nombramiento del sucesor
  screen.undone.cards: el reparto
  screen.undone.over: el final
  screen.wait-for-the-call: Espera a que cierren los ojos.
  screen.undo-the-night: ¿Volver a la noche? Se pedirá a todos que cierren los ojos.
  screen.undo-by-hand: ¿Deshacer lo último que hiciste a mano?
  screen.paused: En pausa
  screen.made-once: Cada frase se prepara una sola vez, así que la próxima partida empezará antes.
  screen.paused-status: EN PAUSA
  screen.resume-alone: Reanuda cuando solo {player} pueda ver la pantalla.
  keyname.enter: Enter
  keyname.space: espacio
  keyname.then-enter: "{key} Enter"
  keyname.any: una tecla
  key.start: empezar
  key.pause: pausa
  key.resume: reanudar
  key.quit: salir
  key.repeat: repetir
  key.next: avanzar
  key.thirty-seconds: 30 s
  key.vote-now: votar ya
  key.skip-turns: saltar todos los turnos
  key.another-round: otra ronda
  key.full-referee: árbitro
  key.try-again: reintentar
  key.without-sound: seguir sin sonido
  key.show: mostrar
  key.hide: ocultar y pasar
  key.choose: elegir
  key.confirm: confirmar
  key.skip: saltar
  key.undo: deshacer
  key.keep: dejarlo
  key.cancel: cancelar
  key.go-on: seguir
  key.go-home: alguien se va
  key.claim: carta de {role}
  key.by-hand: a mano
  key.go-back: atrás
  key.show-roles: ver papeles
  key.hide-roles: tapar papeles
  key.let-night-fall: que anochezca
  key.read-the-story: leer la historia
  key.story-and-quit: leer la historia y salir
  key.play-again: leerla y jugar otra vez
  sound.read-aloud: "{why}, así que lee las frases en voz alta, o crea un archivo para reproducirlo en otro sitio con `narrator render -o night.mp3`"
  sound.only-shown: "{why}, así que el veredicto solo se mostrará en pantalla"
  sound.lost: Se desconectó el altavoz, y la partida está en pausa. Vuelve a conectarlo y pulsa una tecla.
  sound.lost-press-enter: Se desconectó el altavoz, y la partida está en pausa. Vuelve a conectarlo y pulsa Enter.
  sound.lost-for-good: "se desconectó el altavoz: vuelve a conectarlo y empieza de nuevo"
  sound.cannot-loop: "{path} está en silencio o es demasiado corto para repetirse: elige otro archivo para el fondo"
  sound.no-ffmpeg: "no se puede leer {path} como audio: guárdalo como WAV, FLAC, Ogg o MP3, o instala ffmpeg para M4A y otros formatos"
  sound.not-audio: "no se puede leer {path} como audio: guárdalo como WAV, FLAC, Ogg o MP3"
  sound.several-match: "--device: varios altavoces coinciden con {typed}: usa {choices.or}"
  sound.none-matches: "--device: ningún altavoz se llama {typed}: usa {choices.or}"
  sound.no-speaker: no se encontró ningún altavoz
  sound.default-speaker: el altavoz predeterminado
  sound.simpleaudio-crashes: "simpleaudio falla en Python 3.12 y posteriores: quita --output, o usa Python 3.11"
  sound.simpleaudio-device: "simpleaudio no puede elegir altavoz: quita --device o --output"
  sound.no-simpleaudio: "simpleaudio no está instalado: pip install simpleaudio"
  typing.how: Responde con un número o con las primeras letras de un nombre. Escribe u para deshacer.
  typing.how-by-key: Pulsa un número, o escribe las primeras letras de un nombre y Enter. Pulsa u para deshacer, o Ctrl-D para parar.
  typing.unclear: "{typed} puede ser {choices.or}: escribe un poco más"
  typing.no-choice: "{typed} no es una de las opciones: escribe un número, o las primeras letras de un nombre"
  typing.yes-or-no: escribe y (sí) o n (no)
  typing.or-undo: "{keys}, o u para deshacer"
  typing.replay: ¿Reconstruir la noche con lo que cada uno dice que hizo?
  typing.whose-account: ¿Quién debe cambiar su versión?
  typing.keep-the-verdict: "Nadie: mantener el veredicto y terminar"
  typing.left-unfinished: La reconstrucción quedó a medias. El veredicto se mantiene.
  typing.another-round: ¿Otra ronda?
  typing.ended: "las respuestas se acabaron antes que las preguntas: ejecuta esto en una terminal, y respóndelas todas"
  lobby.own-set: conjunto propio
  lobby.yes: Sí
  lobby.no: "No"
  lobby.more: más
  lobby.unnamed: "{players} jugadores. Pulsa p para poner nombres o cambiar cuántos"
  lobby.pacing: "{time}. Narración: {style}"
  lobby.score: Hoy (victorias/partidas)
  lobby.score.entry: "{player} {wins}/{games}"
  lobby.ready: Con {cards} cartas hay partida para {players} jugadores.
  lobby.too-many: "{players} {players:jugador necesita|jugadores necesitan} {wanted} cartas, no {cards}: quita {by}, o añade {by:un jugador|jugadores}."
  lobby.too-few: "{players} {players:jugador necesita|jugadores necesitan} {wanted} cartas, no {cards}: pon {by} más."
  lobby.waivable: "{fault.capital}. Para jugar igualmente, pulsa t y activa {setting}."
  lobby.not-yet: Aún no. {why}
  lobby.write-it: Pulsa Enter para quedarte con este conjunto.
  lobby.quit-unsaved: Tus cambios no están guardados. ¿Salir igualmente?
  lobby.undone: Se deshizo el último cambio.
  lobby.too-soon: Esa tecla llegó demasiado pronto y no contó. Vuelve a pulsarla.
  lobby.paste-where: Para pegar una lista, pulsa antes p (jugadores) o c (cartas).
  lobby.no-starter: No hay cartas predefinidas para {players}. Escribe {nearest}, que es lo más cercano, y luego cambia las cartas.
  lobby.starter-loaded: Estas son las cartas predefinidas para {players} jugadores.
  lobby.last-table-loaded: Estos son los jugadores y las cartas de la última mesa.
  lobby.no-last-table: No hay una partida anterior de la que tomar los jugadores y las cartas.
  lobby.cards: Cartas
  lobby.cards.find: Buscar
  lobby.cards.how: escribe unas letras de un nombre y pulsa espacio
  lobby.cards.no-match: Ninguna carta coincide con «{typed}».
  lobby.cards.pasted: Ahora las cartas son las que pegaste.
  lobby.set-aside: "Ahora las cartas son las que pegaste. Sin tener en cuenta: {words.commas}."
  lobby.question: Una pregunta sobre lo que has puesto
  lobby.cards.hidden: "No se muestran: {boxes}. Si escribes un nombre, su carta aparece igual."
  lobby.boxes: Tus cajas
  lobby.boxes.how: Marca las cajas que tienes. Solo se mostrarán sus cartas, hoy y en adelante.
  lobby.boxes.entry: "{box} ({count} papeles)"
  lobby.boxes.last-one: Marca otra caja antes de desmarcar esta.
  lobby.boxes.not-kept: "Vale por ahora, pero no se pudo guardar: {why}"
  lobby.sets: Conjuntos predefinidos
  lobby.sets.size: "{players} jugadores"
  lobby.sets.loaded: Estas son las cartas y las reglas de {name}.
  lobby.way: Forma de jugar
  lobby.way.advice: "{advice} Pulsa w para elegir."
  lobby.story: La historia
  lobby.order: Orden de llamada
  lobby.order.how: Los papeles se llaman en este orden. Para mover uno, pulsa espacio y luego las flechas.
  lobby.order.moving: Mueve esta llamada con las flechas y luego pulsa espacio.
  lobby.order.none: Ninguna de estas cartas se llama de noche.
  lobby.house.how: "Un papel de la casa es uno propio: un papel conocido con otro nombre, o uno nuevo con su propia llamada."
  lobby.house.new: Nuevo papel de la casa…
  lobby.house.name: Nombre
  lobby.house.name.hint: Escribe cómo se llama el papel.
  lobby.house.like: Se juega como
  lobby.house.like.hint: Recibe el poder y el equipo de ese papel. Sin otro papel, la mesa aplica lo que hace.
  lobby.house.like.none: Ningún otro papel
  lobby.house.team: Equipo
  lobby.house.team.hint: Con quién gana. Si cuenta como hombre lobo, por ejemplo, despierta con ellos y se le caza igual.
  lobby.house.team.creature: "{team.capital} (cuenta como {role})"
  lobby.house.after: Se llama después de
  lobby.house.after.hint: El papel al que se llama justo antes.
  lobby.house.after.none: (no tiene llamada propia)
  lobby.house.after.usual: (el papel al que imita)
  lobby.house.before: "(justo antes de: {role})"
  lobby.house.says: El narrador dice
  lobby.house.says.hint: Escribe las palabras que lo despiertan y le dicen qué hacer, o déjalo vacío para la llamada habitual.
  lobby.house.no-match: "Ninguna opción coincide con '{typed}'."
  lobby.house.never-said: A este papel nunca se le llama, así que esas palabras no se dirían. Elige después de quién se llama.
  lobby.house.added: "Se ha añadido una carta: {name}."
  lobby.house.removed: "Eliminado, con sus cartas: {name}."
  lobby.players.add: Añadir
  lobby.players.rename: Nuevo nombre
  lobby.players.how: Escribe un nombre, o varios con comas. Se sientan tras el jugador marcado.
  lobby.players.none: Aún nadie tiene nombre. Escribe los nombres en el sentido del reloj, separados por comas, y pulsa Enter. O escribe un número de jugadores, y tendrás las cartas predefinidas para ese número.
  lobby.players.moving: Moviendo a {player}
  lobby.players.left: "{player} ha dejado la mesa."
  lobby.players.not-a-name: Escribe un nombre, no un número.
  lobby.respell: Cómo se dice un nombre
  lobby.respell.name: Nombre
  lobby.respell.said-as: Se dice
  lobby.respell.new: Nueva forma
  lobby.respell.how: Si ha sonado mal, escribe el nombre tal como suena y pulsa Enter. En pantalla seguirá saliendo el nombre de verdad.
  lobby.respell.unsayable: La voz no sabe decir esto. Escribe el nombre tal como suena, o llamará a todo el mundo por su número de puesto.
  lobby.respell.no-model: La voz natural no está en esta computadora, así que se llamará a todo el mundo por su número de puesto.
  lobby.respell.no-recording: Tu carpeta no tiene ninguna grabación de este nombre, así que se llamará a todo el mundo por su número de puesto.
  lobby.settings: Tiempos y reglas
  lobby.settings.discussion: Debate
  lobby.settings.discussion.hint: Cuánto se habla antes de votar. Escribe un tiempo como 4m o 2m30s.
  lobby.settings.style: Narración
  lobby.settings.usual: "{time} (habitual)"
  lobby.settings.varies: según el papel
  lobby.settings.printed: "{question} Según la caja: {answer}."
  lobby.settings.extra: La carta que {role.the} trae al centro. No es una de las que marcas.
  lobby.settings.in-use: Si tu mesa lo usa en el juego.
  lobby.style.full: completa
  lobby.style.full.hint: La completa explica el juego y cada papel. También hay breve y rápida.
  lobby.style.brief: breve
  lobby.style.brief.hint: La breve llama a los papeles, sin explicaciones.
  lobby.style.quick: rápida
  lobby.style.quick.hint: La rápida solo dice los nombres de los papeles, con pausas cortas.
  lobby.pause.default: Pausa de cada papel
  lobby.pause.default.hint: El tiempo para actuar de cada papel que no tenga el suyo más abajo.
  lobby.pause.between: Pausa entre papeles
  lobby.pause.between.hint: El silencio desde que un papel cierra los ojos hasta que se llama al siguiente.
  lobby.pause.call: "Pausa: {call}"
  lobby.pause.call.hint: El tiempo para actuar. Escribe un tiempo como 8s.
  lobby.pause.turn.hint: Cuando la computadora pasa de mano en mano, todos la tienen al menos este tiempo, para que no se note quién tiene un poder.
  lobby.pause.night.hint: Solo cuenta cuando se juega con teléfonos.
  lobby.pause.other.hint: Escribe un tiempo como 30s. Con 0 se omite.
  lobby.save: Guardar este conjunto
  lobby.save.name: Archivo
  lobby.save.how: Escribe un nombre, o pulsa Enter para usar {name}.
  lobby.save.exists: "{path} ya existe. ¿Sobrescribirlo?"
  lobby.save.done: "Guardado como {path}. Para jugarlo: {command}"
  lobby.keyname.escape: Esc
  lobby.keyname.delete: Supr
  lobby.keyname.tab: Tab
  lobby.key.cards: cartas
  lobby.key.odds: balance
  lobby.key.suggest: sugerir
  lobby.key.keep: fijar al sugerir
  lobby.key.let-go: soltar
  lobby.odds: Balance
  lobby.odds.not-yet: aún no hay balance, porque {fault}
  lobby.odds.working: Simulando partidas {bar}
  lobby.suggesting: Probando barajas {bar}
  lobby.key.boxes: cajas
  lobby.key.sets: conjuntos
  lobby.key.tick: marcar
  lobby.key.players: jugadores
  lobby.key.settings: ajustes
  lobby.key.house-roles: papeles de la casa
  lobby.key.wake-order: orden de llamada
  lobby.key.pick-up: tomar
  lobby.key.put-down: soltar
  lobby.key.find: buscar
  lobby.key.way: forma de jugar
  lobby.key.who-deals: quién reparte
  lobby.key.game: "jugar a {game}"
  lobby.key.scroll: desplazar
  lobby.key.starter: cartas listas para {players}
  lobby.key.last-table: última mesa
  lobby.key.who-won: volver a quién ganó
  lobby.key.save: guardar
  lobby.key.go-on: seguir
  lobby.key.stay: quedarse
  lobby.key.done: listo
  lobby.key.clear: borrar
  lobby.key.cancel: cancelar
  lobby.key.how-many: cuántas
  lobby.key.put-in: poner
  lobby.key.take-out: quitar
  lobby.key.take-one-out: quitar una
  lobby.key.copies: una más o menos
  lobby.key.move: mover
  lobby.key.add: añadir
  lobby.key.remove: quitar
  lobby.key.rename: renombrar
  lobby.key.hear: escuchar
  lobby.key.change-seat: otro puesto
  lobby.key.sit: sentar aquí
  lobby.key.change: cambiar
  lobby.key.type-time: poner tiempo
  lobby.key.usual: habitual
  lobby.key.overwrite: sobrescribir
  lobby.key.other-name: elegir otro nombre
  lobby.ask.lone_wolf: ¿Puede un hombre lobo que despierta solo (un lobo solitario) mirar una carta del centro?
  lobby.ask.lone_wolf.false: "No"
  lobby.ask.lone_wolf.true: Sí, que es una opción de la caja
  lobby.ask.lone_minion: Si ningún jugador es un hombre lobo, ¿cómo gana {roles.the.or}?
  lobby.ask.lone_minion.survives: Si sigue con vida
  lobby.ask.lone_minion.another_dies: Solo si muere otro jugador
  lobby.ask.printed: "{answer} (la regla de la caja)"
  lobby.ask.which: "Escribe un número, o pulsa Enter para el {number}:"
  lobby.ask.numbers: escribe {numbers.or}
  saving.saved-as: Guardado como {path}
  saving.not-saved: "Sin guardar: {why}"
  saving.resume-earlier: "Para seguir desde el último paso que se pudo guardar: narrator play --resume"
  saving.resume: "La partida está guardada. Para continuar: narrator play --resume"
  render.one-draw: "un archivo contiene un solo sorteo, así que da siempre las mismas instrucciones. Genéralo de nuevo para tener otro, o con --seed {seed} para repetir este. El registro de su partida debe indicar el sorteo: {draw}"
  render.told-team: bando de {call}
  render.round: ronda {number}
  render.round-draw: "la ronda {number}, con --seed {seed}, tiene este sorteo, que hace falta en el registro de su partida: {draw}"
  render.rounds-range: "--rounds es el número de archivos que se escriben: indica uno de 1 a {most}"
  render.no-rounds: "--rounds es para Una Noche: los archivos de {game} sirven para todas las partidas, así que quítalo"
  teach.not-in-the-deck: "este mazo no tiene {roles.or}: elige entre {choices}, o añade {roles:la carta|las cartas} al mazo"
  teach.no-role: "no se nombra ningún papel: elige entre {choices}"
  teach.resumed: "--teach es para el principio de una partida: quítalo, o quita --resume"
  teach.unrecorded: "A tus grabaciones les falta la explicación de las novedades, así que se omite. `narrator recording-list` muestra sus frases."
  render.where: "indica dónde escribirlo, por ejemplo: narrator render -o night.mp3"
  render.wrote: Se creó {path}
  render.not-ours: "{path} ya existe y no está como lo dejó una exportación anterior: muévelo o escribe en otro lugar"
  render.not-vtt: "los subtítulos se escriben en WebVTT: termina el nombre {name} en .vtt"
  render.no-format: "no se reconoce el formato de {name}: termina el nombre en {choices.or}"
  phone.setting: «{label}»
  phone.place.center: Centro {number}
  phone.deck.pairs: "{role.the.plural.capital} van de dos en dos: añade {role.a} o quita una carta"
  phone.deck.no-mover: "nada puede mover la carta de {role.the}: añade {names.a.or}"
  phone.deck.needs: "{role.the} no tiene nada que hacer sin {creature.a}: añade a {names.the.or}, o quita a {role.the}"
  phone.suggest.no-creature: "tus cajas tienen muy pocos enemigos: marca otra caja como tuya"
  phone.suggest.too-few-cards: "{players} jugadores necesitan {cards} cartas, y tus cajas tienen {count}: marca otra caja como tuya"
  phone.suggest.too-many-players: "tus cajas alcanzan para {most}: para {players}, marca la caja {titles.or} como tuya"
  phone.deck.would-know: "{role.the} sabría lo que es: añade también {face.a} de verdad"
  phone.deck.rule-needs: "{rule} necesita {needed}"
  phone.layout.peeks: "{role.the} no puede espiar si se juega con teléfono, y cuenta como un Aldeano"
  phone.reason.other-rule: Se puede cambiar con el ajuste «{setting}». Si la condición para ganar fuera {aim.noun}, {changes}.
  room.faults: "{faults.spaces}"
  room.waivable: "{fault.capital}, o marca {setting} en Ajustes."
  room.too-few-cards: Las cartas son para {count} {count:jugador|jugadores}, y en la sala hay {seated}. Añade cartas.
  room.too-many-names: Las cartas son para {count} {count:jugador|jugadores}, y hay {seated} {seated:nombre|nombres}. Añade cartas o quita nombres.
  room.unrecorded: Esta app no tiene grabado {line}. Elige otras cartas o un conjunto ya hecho, o crea la app con este conjunto.
  room.notice.warning: "{text}"
  room.notice.set-aside: "No se leyó como cartas: {words.commas}."
  room.notice.not-seated: No se sentó a {names}. Los jugadores entran desde un teléfono, o se añaden por su nombre.
  room.replaces-names: ¿Usar los jugadores de esta lista? Eso quita a {names}.
  room.too-few-players: Las cartas son para {count} {count:jugador|jugadores}, y en la sala hay {seated}. Espera a que lleguen más, o quita cartas.
  room.too-many-cards: En una partida caben {most} jugadores como máximo, así que son demasiadas cartas.
  room.rule.lone_wolf.note: La caja lo ofrece como opción, así que en el juego básico no se usa.
  room.rule.lone_minion.note: La regla de la caja es «Muere otro».
  room.no-such-role: Este juego no tiene ese papel.
  room.no-such-set: No existe ese conjunto predefinido.
  room.no-such-setting: Aquí una partida no puede tener ese ajuste.
  room.no-such-room: No hay ninguna sala con ese número. Pregunta al director de juego.
  room.is-creature: "Cuenta como uno de los {team}"
  room.list.artifacts: Artefactos
  room.no-such-seat: Nadie se llama así en esta sala.
  room.no-such-player: Nadie se llama así en esta partida.
  room.no-such-choice: Esa no es una de las opciones.
  room.no-such-visitor: Esa solicitud ya está resuelta.
  room.no-such-device: Ningún dispositivo se llama así en esta sala.
  room.no-seat: Ya no tienes puesto en ninguna sala. Puede que la sala se haya cerrado.
  room.not-seated: Solo puede hacer eso un jugador con puesto.
  room.not-the-narrator: Solo puede responder a eso el dispositivo en el que suena la narración.
  room.too-many-rooms: Este dispositivo ha creado {most} salas, que es el máximo. Sal de una, o usa alguna de ellas.
  room.door-full: Hay demasiada gente esperando a la puerta de esta sala. Pregunta al director de juego.
  room.seat-in-use: "{name} está en esta sala con otro dispositivo. Si es otra persona, añade una inicial. Si eres tú, cierra allí la página y vuelve a intentarlo en unos segundos."
  room.master-is-here: El director de juego está aquí, y puede ceder el cargo.
  room.moderator-is-here: El moderador está aquí, y puede pasar la pantalla a otro teléfono.
  room.moderator-needs-phone: "{name} no tiene ningún teléfono en la sala. Actívalo, o elige otro."
  room.wrong-code: Ese no es el código que muestra el servidor.
  room.too-many-codes: Demasiados códigos equivocados. Espera un minuto.
  room.speaker-name: Altavoz {number}
  room.notice.seat-moved: El puesto de {name} ha pasado a otro dispositivo, con el visto bueno de {agreed}.
  room.notice.came-back: "{name} ha vuelto, con el visto bueno de {agreed}."
  room.notice.seat-moved-by-host: El puesto de {name} ha pasado a otro dispositivo, con un código del servidor.
  room.notice.screen-moved: La pantalla del moderador, con todos los secretos, ha pasado al teléfono de {name}.
  room.notice.table-changed: La mesa ha cambiado. Revisen los puestos y las cartas antes de empezar.
  room.notice.not-started: No se pudo empezar la partida. {why.spaces}
  room.notice.language-lost: El archivo de idioma {file} ya no está, así que el idioma de la narración es ahora {language}.
  room.notice.narration-restarts: La voz ha cambiado, así que esta parte de la partida se narrará desde el principio. Si ya actuaste en ella, no vuelvas a hacerlo.
  room.notice.new-master: Ahora {name} dirige el juego.
  room.notice.left: "{name} se fue a casa, y queda fuera de la partida."
  room.notice.dead-left: "{name} se fue a casa."
  room.notice.removed: El director de juego ha sacado a {name} de la partida.
  room.notice.card-stays: "{name} se fue a casa. Su carta sigue en juego, y el director de juego responde por ella."
  room.notice.reopened: "{name} está corrigiendo una respuesta de {player}. Antes era: {was.commas}."
  room.notice.stopped: "{name} ha detenido la partida."
  room.notice.taken-back: "{name} ha anulado el último resultado, así que se decide de nuevo."
  room.farewell.left: Has salido de la sala.
  room.farewell.removed: El director de juego te ha sacado de la sala.
  room.farewell.turned-away: El director de juego no te ha dejado entrar.
  room.farewell.seat-moved: Tu puesto ha pasado a otro dispositivo, así que este queda desconectado.
  room.farewell.seat-is-back: Ese puesto vuelve a estar ocupado, así que se descartó tu solicitud.
  room.farewell.seat-gone: Ese puesto ya no está en la sala, así que se descartó tu solicitud.
  room.farewell.asked-again: Otro dispositivo lo ha pedido con tu nombre, así que se descartó la solicitud de este.
  room.too-many-tries: Demasiados números de sala equivocados. Espera un minuto.
  room.server-full: "Este servidor está lleno: admite {most} salas."
  room.full: "Esta sala está llena: admite {most} jugadores."
  room.bad-name: Escribe un nombre de 1 a {most} caracteres.
  room.bad-spelling: Escribe el nombre como se pronuncia, con {most} caracteres como máximo.
  room.reserved-name: Esa palabra tiene un significado en el juego. Elige otro nombre.
  room.name-taken: Ese nombre ya está en esta sala. Si se trata de otra persona, añade una inicial.
  room.master-only: Solo puede hacer eso el director de juego.
  room.master-needs-phone: El director de juego necesita un teléfono.
  room.not-now: Eso no se puede hacer en este momento de la partida.
  room.repeated: Eso ya está hecho.
  room.stale: La partida ha avanzado desde ese toque.
  room.paused: La partida está en pausa. Espera al director de juego.
  room.dead: Los muertos solo pueden mirar.
  room.not-the-moderator: Solo puede hacer eso el moderador.
  room.too-soon: Espera un momento y vuelve a tocar.
  room.already-confirmed: Ya has confirmado.
  room.already-answered: Esa pregunta ya tiene respuesta.
  room.someone-else: Elige a otra persona.
  room.narration-over: Esa narración ya terminó.
  room.no-voice: El servidor no tiene voz para algunas de estas frases. Su terminal dice qué hay que instalar.
  room.voice-not-ready: La voz aún se está preparando. La noche podrá empezar cuando esté lista.
  room.cannot-save: El servidor no puede guardar la partida. Puede que su disco esté lleno.
  room.bad-field: La solicitud no tiene un `{key}` válido. Recarga la página.
  room.not-json: La solicitud no es un objeto JSON. Recarga la página.
  room.too-large: Un mensaje puede tener como máximo {most} bytes.
  room.other-site: No se aceptan solicitudes de otros sitios. Abre la dirección que muestra el servidor.
  page.app.title: Werewolf Narrator
  page.app.language: Idioma
  page.alone.short-name: Hombre lobo
  page.alone.too-old: Este navegador es demasiado antiguo para la app, o tiene prohibido lo que necesita. Actualízalo o prueba con otro. Un iPhone necesita iOS 16.4 o posterior, sin el modo de aislamiento.
  page.alone.needs-https: La app solo funciona desde una dirección que empiece por https, o desde localhost. Pon su carpeta en un servidor así y ábrela allí.
  page.alone.broken-download: Una parte de la app no se descargó. Comprueba la red y, si no continúa, vuelve a abrir la app. No se ha perdido nada.
  page.alone.lacks-speech: Estas cartas necesitan grabaciones que aún no están en este teléfono. Conéctate a una red y se descargarán.
  page.alone.elsewhere: La app está abierta en otra pestaña, y solo una puede llevar la partida.
  page.alone.no-store: Este navegador no deja que la app guarde nada, así que podría perderse una partida. Libera espacio en el teléfono o sal de la navegación privada.
  page.alone.unsaved: El teléfono está lleno, así que el último paso no se guardó y no cuenta. Libera espacio y repítelo.
  page.alone.not-kept: Este navegador no tiene sitio para toda la app, así que necesita red. Libera espacio o sal de la navegación privada.
  page.alone.stopped: La app se ha detenido. La partida está guardada.
  page.alone.failed: "No funcionó por un fallo de la app: {why}"
  page.alone.reopen: Volver a abrir
  page.alone.reopened: La app se volvió a abrir, y no se ha perdido nada.
  page.alone.fetching: Descargando la app…
  page.alone.starting: Preparando…
  page.alone.offline-ready: Lista para el modo avión ✓
  page.alone.offline-soon: "Preparando el modo avión: {percent} %"
  page.alone.offline-not: "Sin modo avión: mira abajo"
  page.alone.update: Pasar ya a la versión nueva
  page.alone.licences: Licencias
  page.alone.games: Partidas guardadas
  page.alone.games-how: Cada una se exporta como un archivo que el narrador de un ordenador puede arbitrar.
  page.alone.export: Exportar
  page.alone.export-game: Exportar la partida del {when}
  page.alone.table: Mesa
  page.alone.add-name: Nombre de alguien
  page.alone.by-number: Los nombres son opcionales. La pantalla los muestra, pero la voz dice el número de puesto, como Jugador 3.
  page.alone.goes-round: La app reparte las cartas, y este teléfono pasa de mano en mano.
  page.alone.turn-it-up: Sube el volumen.
  page.alone.deal-first: Reparte las cartas y sube el volumen.
  page.alone.house-roles: La voz de un teléfono no aprende palabras nuevas. Solo puede llamar a los roles caseros con los que se creó esta app.
  page.alone.paused: La partida está en pausa. Toca primero «Reanudar».
  page.alone.name-taken: Ese nombre ya está en la mesa. Si se trata de otra persona, añade una inicial.
  page.alone.full: La mesa está llena.
  page.alone.confirm-gone: "¿{name} se ha ido a casa? No se puede deshacer."
  page.alone.confirm-leave: "¿Salir de este resultado? Queda en Partidas guardadas, pero ya no se podrá leer ni corregir aquí."
  page.paste.title: Pegar una lista
  page.paste.label: Una lista de cartas, como 2 hombres lobo, vidente, ladrón
  page.paste.use: Usar estas cartas
  page.paste.name: La lista
  page.list.separator: ","
  page.error.no-answer: El servidor no responde. Revisa el wifi y vuelve a intentarlo.
  page.error.reconnecting: Reconectando…
  page.error.too-old: Este navegador es demasiado antiguo para el juego. Actualízalo, o pide prestado un teléfono. Un iPhone necesita iOS 15.5 o posterior.
  page.error.no-scripts: Este juego necesita JavaScript.
  page.home.tagline: Nadie se queda sin jugar por leer el guion.
  page.home.create: Crear sala
  page.home.enter: Entrar en sala
  page.home.room-number: Número de sala
  page.home.your-name: Tu nombre
  page.home.back: Atrás
  page.home.had-a-seat: ¿Perdiste tu puesto? Entra con el mismo nombre, y la mesa podrá devolvértelo.
  page.home.only-sound: Usar este dispositivo solo como altavoz
  page.invitation.title: Sala {room}
  page.invitation.already: Estás en la sala {room} como {name}. Si cambias, dejas ese puesto y la partida que haya.
  page.invitation.switch: Ir a la sala {room}
  page.invitation.stay: Seguir en la sala {room}
  page.ask.yes: Sí
  page.ask.no: Cancelar
  page.guide.open: Cómo ganar
  page.guide.close: Cerrar
  page.door.room: Sala {room}
  page.door.asking: Pidiendo el puesto de {name}
  page.door.show-this: Muestra este número a la mesa.
  page.door.owed-master: Debe aceptarlo {name}.
  page.door.owed-both: Deben aceptarlo {name} y otro jugador.
  page.door.owed-others: "{count:Debe|Deben} aceptarlo {count} {count:jugador|jugadores} más."
  page.door.after-the-game: Ningún otro jugador tiene teléfono para aceptarlo, así que hay que esperar a que termine la partida.
  page.door.needs-host-code: Hay muy pocos teléfonos para aceptarlo, así que puede usar un código del servidor.
  page.door.late: Hay una partida en curso
  page.door.next-game: La mesa ya ve que estás aquí, {name}. Tendrás un puesto en cuanto termine la partida.
  page.door.ask-for-the-sound: Pide a {name} que elija {device} en «Suena en». Deja esta página abierta.
  page.door.has-the-sound: La narración suena aquí. Sube el volumen y deja esta página abierta.
  page.door.leave: Salir
  page.door.request: Un dispositivo que muestra {code} pide el puesto de {name}.
  page.door.agree: Aceptar
  page.door.turn-away: Rechazar
  page.door.confirm-agree: ¿Ves a {name} con un dispositivo que muestra {code}? Recibirá ese puesto, y su carta.
  page.door.confirm-moderator: ¿Ves al moderador con un dispositivo que muestra {code}? Recibirá el puesto de {name}, y todos los secretos.
  page.succession.title: El director de juego no está
  page.succession.how: "{name} puede volver si entra con el mismo nombre en cualquier dispositivo. O elijan otro director de juego: {count} de ustedes {count:debe|deben} elegir al mismo."
  page.succession.how-with-code: "{name} puede volver si entra con el mismo nombre en cualquier dispositivo. O puedes dirigir tú el juego."
  page.succession.votes: "Por {name}: {names}"
  page.new-moderator.title: El teléfono del moderador no está
  page.new-moderator.how: "El moderador puede entrar en la sala como {name} en cualquier otro dispositivo. O préstenle el teléfono de un jugador: {count} de ustedes {count:debe|deben} elegir el mismo."
  page.new-moderator.how-with-code: El moderador puede entrar en la sala como {name} en cualquier otro dispositivo. O préstale este teléfono.
  page.new-moderator.how-back: "La pantalla del moderador está en el teléfono de {name}. Devuélvanla al de {moderator}, o pásenla a otro: {count} de ustedes {count:debe|deben} elegir el mismo."
  page.new-moderator.how-back-with-code: La pantalla del moderador está en el teléfono de {name}. Para recuperarla, pidan el código en el teléfono de {moderator}.
  page.new-moderator.move: Pasar la pantalla del moderador a otro teléfono
  page.new-moderator.confirm: ¿Pasar la pantalla del moderador al teléfono de {name}? Muestra todos los secretos, así que no puede tenerlo nadie que siga jugando.
  page.new-moderator.cover: Este teléfono tiene la pantalla del moderador
  page.new-moderator.hand-it-over: Muestra todos los secretos. Dáselo al moderador.
  page.new-moderator.uncover: Yo modero
  page.new-moderator.confirm-uncover: ¿Mostrar todos los secretos en este teléfono?
  page.host-code.why: Hay muy pocos teléfonos para aceptarlo. Activen los que estén bloqueados, o usa un código del servidor.
  page.host-code.ask: Mostrar el código en el servidor
  page.host-code.type-it: Mira en el servidor la ventana del código QR, y escribe el código que muestra.
  page.host-code.label: Código
  page.host-code.send: Confirmar
  page.status.away: "Ausentes: {names}"
  page.status.at-the-door: "En la puerta: {names}"
  page.sound.title: Sonido
  page.sound.label: Suena en
  page.sound.this-device: Este dispositivo
  page.sound.where: "Suena en: {name}"
  page.sound.away: El dispositivo que tiene el sonido ({name}) está desconectado.
  page.sound.how-to-add: Para usar una computadora, entra con ella en esta sala y elige «Usar este dispositivo solo como altavoz».
  page.home.credit: "No oficial. One Night Ultimate Werewolf es un juego de Bezier Games. Voces: Kokoro-82M y Piper."
  page.room.finding-seat: Buscando tu puesto…
  page.room.preparing: Preparando la voz…
  page.room.leave: Salir de la sala
  page.room.confirm-leave-last: Este es el único teléfono de la sala. Si sale, la partida termina para todos. ¿Salir?
  page.room.confirm-leave: ¿Salir de esta sala?
  page.room.confirm-go-home: ¿Salir de esta sala? Quedarás fuera de esta partida para siempre.
  page.room.confirm-leave-alive: ¿Salir de esta sala? Quedarás fuera de esta partida. La mesa puede devolverte el puesto hasta que te pierdas una votación, un amanecer o un disparo. Después, o si tu salida termina la partida, es definitivo.
  page.room.confirm-leave-card: ¿Salir de esta sala? Tu carta sigue en juego, y el director de juego responde por ella.
  page.room.put-away: OK
  page.room.unsaved: El servidor no puede guardar, así que la partida está en espera. Libera espacio en su disco.
  page.room.elsewhere: Este puesto está abierto en demasiadas pestañas.
  page.room.use-here: Usar esta pestaña
  page.seats.master: dirige
  page.seats.moderator: modera
  page.seats.you: tú
  page.seats.no-phone: sin teléfono
  page.seats.move-up: Subir a {name}
  page.seats.move-down: Bajar a {name}
  page.seats.away: ausente
  page.seats.gone: se fue
  page.seats.at-the-door: en la puerta
  page.seats.speaker: solo altavoz
  page.seats.confirm-send-home: ¿{name} se fue a casa? Quedará fuera de esta partida para siempre. Quien solo haya perdido el teléfono puede pedir de nuevo su puesto.
  page.seats.confirm-keep-card: ¿{name} se fue a casa? Su carta sigue en juego, y tú respondes por ella. Quien solo haya perdido el teléfono puede pedir de nuevo su puesto.
  page.seats.another-master: Elegir otro director de juego
  page.seats.hand-over: Ceder la dirección a {name}
  page.seats.confirm-hand-over: ¿Ceder la dirección del juego a {name}?
  page.seats.remove: Sacar a {name}
  page.seats.confirm-remove: ¿Sacar a {name} de la sala?
  page.seats.numbered: "{name} ({seat})"
  page.seats.unnamed: Jugador {number}
  page.deck.several: "{role} ×{count}"
  page.lobby.room: Sala
  page.lobby.qr-code: Código QR de la sala {room}
  page.lobby.seats: Puestos, en el sentido del reloj
  page.lobby.goes-round: Este teléfono pasará de mano en mano, para quienes no tienen uno.
  page.lobby.no-phone: Jugador sin teléfono
  page.lobby.add: Añadir
  page.lobby.by-number: Esta voz no tiene grabados sus nombres, así que los llama por el número de puesto.
  page.voice.for-names: La voz natural dirá sus nombres cuando el servidor la haya descargado. Hasta entonces, los llama por el número de puesto.
  page.voice.for-lines: La voz natural dirá las frases propias de este conjunto y sus nombres cuando el servidor la haya descargado.
  page.voice.for-language: El servidor no tiene la voz natural de este idioma. Hasta que la tenga, habla la voz del sistema.
  page.voice.size: ¿Descargarla ahora? Ocupa {megabytes} MB, y solo hace falta una vez.
  page.voice.download: Descargar
  page.voice.decline: No, gracias
  page.voice.retry: Reintentar
  page.voice.downloading: Descargando la voz ({megabytes} MB). Se puede empezar sin ella.
  page.voice.failed: No se pudo descargar la voz. Comprueba que el servidor tiene internet. Se puede empezar sin ella.
  page.voice.after-all: Descargar la voz natural ({megabytes} MB)
  page.voice.names: Cómo se dicen los nombres
  page.voice.own-name: Cómo se dice tu nombre
  page.voice.how: Toca ▶ para oír un nombre. Si suena mal, escríbelo como se pronuncia. Las pantallas conservan el nombre real.
  page.voice.spelling: Cómo se dice {name}
  page.voice.hear: Oír {name}
  page.voice.silent: La voz no puede decir esto. Escribe el nombre como se pronuncia.
  page.voice.eyes-open: Mantengan los ojos abiertos
  page.lobby.game: Juego
  page.lobby.moderate: Yo modero, con cartas reales
  page.lobby.moderate-how: Tú no juegas, y solo este teléfono tiene los secretos. Nadie más necesita uno.
  page.lobby.presets: Conjunto predefinido
  page.lobby.choose: Tus propias cartas
  page.lobby.preset: "{name} (para {count})"
  page.lobby.cards: Cartas para {count} {count:jugador|jugadores}
  page.lobby.guest-cards: "{game}: cartas para {count} {count:jugador|jugadores}"
  page.lobby.one-fewer: Una carta menos de {role}
  page.lobby.one-more: Una carta más de {role}
  page.lobby.tile: "{role}: {count}"
  page.lobby.explain: Ver qué hace cada papel
  page.lobby.box-in-use: "{box}: {count} {count:carta|cartas} en juego"
  page.lobby.boxes: ¿Qué cajas tienes?
  page.lobby.boxes-how: Arriba solo aparecen las que están marcadas. Este teléfono las recuerda.
  page.lobby.layout-heading: "{heading}:"
  page.lobby.turn-it-up: La narración suena en este dispositivo, así que sube el volumen.
  page.lobby.turn-that-up: Sube el volumen de ese dispositivo, y deja su página abierta.
  page.lobby.deal-first: Antes de empezar, reparte las cartas y deja que cada uno mire la suya.
  page.lobby.lay-out: Qué poner en la mesa
  page.lobby.confirm-replace: ¿Cambiar las cartas que elegiste por {name}?
  page.lobby.empty-seats: Hay {count} {count:puesto vacío|puestos vacíos}, y responderás por {count:él|ellos} como {names}. Si no se sienta nadie ahí, quita {count:una carta|cartas}.
  page.lobby.waiting: Esperando a que {name} empiece.
  page.lobby.start: Empezar partida
  page.advice.suggest: Sugerir baraja para {count}
  page.advice.odds: Balance
  page.advice.undo: Deshacer
  page.advice.wishes: Qué debe mantener la sugerencia
  page.advice.players: Jugadores
  page.advice.keep: Toca las cartas que no pueden faltar.
  page.advice.boxes: Las demás salen de las cajas que tienes. Hasta que digas cuáles, son el juego base y las que estén en uso.
  page.advice.trying: Probando barajas
  page.advice.fair: Según un cálculo rápido, estas cartas no están desequilibradas.
  page.advice.simulating: Simulando partidas
  page.advice.no-game: No hay balance hasta que las cartas den para una partida.
  page.settings.title: Ajustes
  page.settings.discussion: Debate
  page.settings.style: Narración
  page.settings.style-full: Explicarlo todo
  page.settings.style-brief: Breve
  page.settings.style-quick: Rápida (solo nombres)
  page.settings.speed: Velocidad de la voz
  page.settings.times: "{speed}×"
  page.settings.ambience: Fondo
  page.settings.pauses: Pausas
  page.settings.every-role: Cada papel
  page.settings.save: Guardar como YAML
  page.settings.volume: Volumen del fondo
  page.settings.percent: "{percent} %"
  page.settings.rustles: Ruidos de cartas que tapan los de verdad
  page.settings.names: Cómo se llaman los papeles
  page.settings.name-for: "Nombre: {role}"
  page.settings.open: Abrir un conjunto guardado
  page.settings.too-large: "{name} es demasiado grande para ser un conjunto de papeles. Comprueba que sea el archivo correcto."
  page.settings.confirm-open: "¿Cambiar las cartas y los ajustes por los de {name}?"
  page.order.title: Orden de la noche
  page.order.earlier: "Llamar antes: {name}"
  page.order.later: "Llamar después: {name}"
  page.order.usual: Volver al orden habitual
  page.order.too-few: Con estas cartas hay menos de dos llamadas.
  page.house.title: Papeles de la casa
  page.house.how: Un papel de la casa es uno inventado, o uno de siempre con otro nombre.
  page.house.add: Añadir un papel de la casa
  page.house.change: "Cambiar {name}"
  page.house.remove: "Borrar {name}"
  page.house.confirm-remove: "¿Borrar {name} y quitar sus cartas?"
  page.house.name: Nombre del papel
  page.house.like: Juega como
  page.house.like-none: Ningún otro papel
  page.house.team: Equipo
  page.house.called: Su llamada
  page.house.never: Sin llamada propia
  page.house.as-model: Como el papel al que imita
  page.house.before: "Antes de: {role}"
  page.house.after: "Después de: {role}"
  page.house.says: Lo que dice el narrador para despertarlo
  page.house.says-example: "{name}, despierta."
  page.house.keep: Guardar el papel
  page.house.unfinished: Primero guarda o cancela el papel de la casa.
  page.settings.language: Idioma de la voz
  page.ambience.night: Noche
  page.ambience.rain: Lluvia
  page.ambience.fire: Fuego
  page.ambience.none: Ninguno
  page.game.header: "{name} · Jugador {seat} · Sala {room}"
  page.game.header-no-seat: "{name} · Sala {room}"
  page.game.pause: Pausa
  page.game.paused: En pausa
  page.game.unheard: La narración no está sonando en su dispositivo ({name}).
  page.game.unheard-here: La narración no está sonando en este dispositivo.
  page.game.wait-for-resume: "{name} puede reanudar."
  page.game.wake-or-move: Toca ese dispositivo, o pasa el sonido a otro más abajo, en Sala.
  page.game.move-the-sound: Ese dispositivo está desconectado. Para usar otro, mira más abajo, en Sala.
  page.game.restarted: El servidor se reinició, y no se ha perdido nada.
  page.game.away-player: "{name} (ausente)"
  page.game.resume: Reanudar
  page.game.resume-here: Reanudar con el sonido aquí
  page.game.sound-on: Toca para activar el sonido
  page.game.next-game: Entrarás en la próxima partida.
  page.game.waiting: Esperando a {names}
  page.game.cards: Cartas de esta partida
  page.game.room: Sala
  page.game.stop: Detener la partida
  page.game.confirm-stop: ¿Detener esta partida para todos?
  page.controls.label: Narración
  page.controls.repeat: Repetir
  page.controls.next: Avanzar
  page.controls.skip-lesson: Saltar la explicación
  page.controls.shorter: −30 s
  page.controls.longer: +30 s
  page.controls.vote: Votar ya
  page.controls.end-turn: Fin del turno
  page.controls.confirm-next: ¿Saltar el resto de este turno ({role})?
  page.controls.confirm-skip: ¿Saltar esta parte de la narración?
  page.controls.confirm-vote: ¿Terminar el debate y votar ya?
  page.end.confirm: ¿Salir de este resultado? Queda en el historial del servidor, pero ya no se podrá leer ni corregir aquí.
  page.end.table-changed: Las cartas ya no cuadran con la mesa, así que cambia antes los ajustes.
  page.end.won: Gana
  page.end.lost: Pierde
  page.end.rematch: Revancha
  page.end.next-round: Otra ronda
  page.end.deal-first: Reparte primero, y deja que todos miren.
  page.end.change-settings: Cambiar ajustes
  page.end.master-can-rematch: El director de juego puede empezar una revancha.
  page.score.title: Victorias de hoy
  page.score.wins: "{wins} de {games}"
  page.who-won.title: ¿Quién ganó?
  page.who-won.referee: Árbitro
  page.who-won.advice: Muestren sus cartas, y marca a los ganadores.
  page.who-won.when-ready: Hablen cuanto quieran. Después voten y muestren sus cartas, y marca a los ganadores.
  page.who-won.awaited: Los demás están respondiendo al árbitro, y faltas tú. Toca Árbitro.
  page.who-won.confirm: Confirmar {count} {count:ganador|ganadores}
  page.who-won.nobody: No ganó nadie
  page.who-won.correct: Corregir quién ganó
  page.who-won.take-back: Preguntar al árbitro
  page.who-won.confirm-take-back: ¿Dejar que decida el árbitro? Hasta entonces vale este resultado.
  page.who-won.keep: Mantener el resultado anterior
  page.who-won.skip-to-next: Saltar a otra ronda
  page.who-won.skip-to-settings: Saltar a ajustes
  page.who-won.confirm-skip: ¿Terminar esta ronda sin resultado?
  page.one-night.lesson: Antes de la noche
  page.one-night.lesson-advice: Mira tu carta en secreto, déjala boca abajo y escucha.
  page.one-night.night-advice: Deja el teléfono, y no abras los ojos hasta que llamen al papel que recibiste.
  page.one-night.dawn-advice: Abre los ojos. No mires ninguna carta, ni siquiera la tuya.
  page.one-night.discussion-advice: Hablen, y descubran qué carta tiene ahora cada uno. La tuya puede haberse movido. Cualquiera puede mentir.
  page.one-night.vote-advice: A la cuenta de tres, señala a otro jugador, y sigue señalando.
  page.one-night.night: Noche
  page.one-night.dawn: Amanecer
  page.one-night.discussion: Debate
  page.one-night.vote: Votación
  page.one-night.reply: Toca tu respuesta. Cuenta el último toque.
  page.answers.back: Atrás
  page.answers.tell: Cuenta qué hiciste
  page.answers.not-heard: "Faltan por responder: {names}"
  page.answers.for-another: Responder por otra persona
  page.answers.correct: Corregir lo que alguien hizo de noche
  page.answers.correct-vote: Corregir un voto
  page.answers.correct-card: Corregir una carta
  page.answers.entered: Lo que se anotó
  page.answers.just-entered: ✓ {label} · {prompt}
  page.answers.change: Cambiar
  page.answers.change-for: Cambiar la respuesta de {name}
  page.answers.ask-to-reopen: Para cambiar una respuesta anterior, pídeselo a {name}.
  page.answers.conflict: "{fault}."
  page.votes.title: Los votos
  page.votes.or-declared: Si el director de juego dice sin más quién ganó, no hace falta que respondas.
  page.votes.keep-pointing: Sigue señalando hasta que estén todos los votos.
  page.votes.when-ready: Hablen cuanto quieran. Después cuenten hasta tres, señalen cada uno a otro jugador y anoten los votos.
  page.cards.advice: Pon boca arriba la carta que tienes ahora delante, y anótala.
  page.votes.change: Cambiar mi voto
  page.cards.title: Muestren sus cartas
  page.cards.conflict: Estas cartas no pueden estar todas bien. Revísenlas, y cambien la que esté mal.
  page.cards.shown: "{name}: {role}"
  page.cards.change: Cambiar mi carta
  page.verdict.winners: "{count:Gana|Ganan} {names}"
  page.verdict.no-winner: No gana nadie
  page.verdict.dead: "{role}, muere"
  page.verdict.with-votes: "{role}. {count:Voto|Votos} de {names}"
  page.verdict.dead-with-votes: "{role}, muere. {count:Voto|Votos} de {names}"
  page.verdict.why: Por qué
  page.verdict.night: La noche
  page.verdict.untold: Digan qué hicieron, y aquí se contará la noche.
  page.verdict.what-does-not-fit: Lo que no cuadra
  page.verdict.place: Lugar
  page.verdict.dealt: Repartida
  page.verdict.at-dawn: Al amanecer
  page.verdict.change: Cambiar lo que hice
  page.village.your-role: Tu papel
  page.village.you-are: "Tu papel: {role}."
  page.village.for-everyone: Lo demás es igual para todos.
  page.village.hold: Mantén pulsado para ver tu carta
  page.village.toggle: Leer tu carta en voz alta
  page.village.confirm: Confirmar
  page.village.confirmed: Confirmado
  page.village.go-on: Seguir sin esperar
  page.village.players: Jugadores
  page.village.roster: El pueblo
  page.village.dead-player: "{name} (sin vida)"
  page.village.log: Lo que ha pasado
  page.village.gone-player: "{name} (se fue)"
  page.village.you-are-dead: Has muerto
  page.village.your-fate: "Tu final: {fate}. Mira, pero en silencio. Aún ganas si gana tu bando."
  page.village.read-your-card: Mantén pulsada la carta de abajo, sin que nadie más la vea. Cuando sepas tu papel, confirma.
  page.village.wait-for-the-rest: La partida sigue cuando todos estén listos.
  page.village.get-ready: La noche va con tiempo, así que no dejes que se apague la pantalla. Toca abajo cuando quieras empezar.
  page.village.talk: Hablen, y decidan de quién sospechar. Cualquiera puede mentir, pero no le muestres tu carta a nadie. Después se vota.
  page.village.voted-for: Has votado a {name}. Puedes cambiarlo hasta que voten todos.
  page.village.skipped: Te has abstenido. Puedes cambiarlo hasta que voten todos.
  page.village.what-a-runoff-is: El desempate es una votación más, entre los empatados. Si vuelven a empatar, no se ejecuta a nadie.
  page.village.confirm-go-on: ¿Seguir sin esperar a {names}? Nadie sale de la partida.
  page.village.confirm-close-vote: ¿Cerrar ya la votación? Faltará el voto de {names}.
  page.village.dusk: Atardecer
  page.village.ready: Que llegue la noche
  page.village.hold-before-choice: Mantén pulsada tu carta para ver qué hace tu elección. Después toca una opción.
  page.village.hold-after-choice: Mantén pulsada tu carta para ver si has averiguado algo. Amanece cuando se acabe el tiempo.
  page.village.marked: "Has marcado: {name}. Mantén pulsada tu carta para ver qué haría."
  page.village.confirm-to-count: Solo cuenta cuando confirmas, y entonces es definitivo.
  page.village.day: Día {day}
  page.village.vote: Votación
  page.village.runoff: Desempate
  page.village.whom-to-execute: ¿A quién debe ejecutar el pueblo? Abstenerse es no votar a nadie. Si se abstiene la mitad o más, no se ejecuta a nadie.
  page.village.fate: "{role}, {fate}"
  page.village.story: La historia
  page.village.round: Ronda {number} de {count}.
  page.village.choice: Elección {number} de {count}.
  page.village.hold-for-more: Mantén pulsada tu carta para ver si has averiguado algo. No dejes que se apague la pantalla, porque viene otra ronda.
  page.village.no-vote: Ya te salvaste una vez, así que no tienes voto.
  page.village.election: Elección
  page.village.nominations: Acusaciones
  page.village.settle: Decide el Alguacil
  page.village.claim: Mostrar a todos la carta de {role}
  page.village.claim-for: Alguien muestra la carta de {role}
  page.village.confirm-claim: Todos oirán si {name} tiene la carta de {role}, aunque no la tenga. ¿Continuar?
  page.village.whom-to-elect: ¿Quién debe ser el Alguacil, cuyo voto cuenta doble? Puedes elegirte. Un empate se echa a suertes.
  page.village.shot: El último disparo
  page.village.heir: El nuevo Alguacil
  page.village.for-another: Responde por {name} solo si no puede hacerlo.
  page.village.listen: Escucha a quienes tienen la palabra.
  page.village.take-back: Anular el último resultado
  page.village.confirm-take-back: ¿Anular la última votación, disparo o sucesión, para que se decida de nuevo? Se avisará a todos.
  page.turn.pass-to: Pasa el teléfono a {name}
  page.turn.yours: Es tu turno
  page.turn.when-alone: Toca solo cuando nadie más pueda ver la pantalla.
  page.turn.open: Soy {name}
  page.turn.read-your-card: Mantén pulsada la carta de abajo, sin que nadie más la lea. Recuerda tu papel.
  page.turn.read-the-result: Mantén pulsada tu carta para ver si has averiguado algo. Después termina tu turno.
  page.turn.end: Terminar turno
  page.turn.end-in: Espera {seconds} s
  page.turn.entered-there: Esto se hace a la vista de todos, y se anota en el teléfono de {name}.
  page.moderator.undo: Deshacer
  page.moderator.repeat: Repetir
  page.moderator.go-on: Seguir
  page.moderator.roles: El papel de cada uno
  page.moderator.entered: Anotado hasta ahora
  page.moderator.unknown: aún no se sabe
  page.moderator.going-home: Alguien se va a casa
  page.moderator.confirm-home: ¿{name} se va a casa? Queda fuera, sin más consecuencias.
  page.moderator.bring-back: "{name} ha vuelto"
  page.moderator.by-hand: "A mano: matar, salvar, cambiar o terminar"
  page.moderator.back: Atrás
  page.moderator.cancel: Cancelar
  page.moderator.eyes-shut: Deja el teléfono, y cierra los ojos.
  page.moderator.may-watch: Has muerto, así que puedes mirar. Guarda silencio, y no reveles nada.
  page.moderator.wait: Espera a que cierren los ojos.
  page.moderator.watching: "{name} modera, y tu carta es la de verdad que tienes delante."
  page.moderator.lent: Sigues moderando, en el teléfono de {name}. Para traer la pantalla aquí, abre «{room}» en ese teléfono, luego «{move}», y toca tu nombre.
  where.line: "{source}, línea {line}"
  where.said: "{where}: {what}"
  what.the: "{what.the}"
  what.section: la sección de {what.plural}
  what.rule: regla de {name}
  what.rule/the: la regla {name}
  what.rule/plural: reglas de {name}
  what.line-called: la frase {key}
  what.text-called: el texto {key}
  what.pause-for: la pausa de {call}
  what.key-in: una clave de {section}
  what.value-in: "{key} en {section}"
  what.players-name: el nombre de un jugador
  what.custom-name: el nombre de un papel de la casa
  what.list: una lista
  what.that: eso
  what.action: acción
  what.action/the: la acción
  what.action/plural: acciones
  what.ambience: fondo
  what.ambience/the: el fondo
  what.answer: respuesta
  what.answer/the: la respuesta
  what.answer/plural: respuestas
  what.artifact: artefacto
  what.artifact/the: el artefacto
  what.artifact/plural: artefactos
  what.box: caja
  what.box/the: la caja
  what.box/plural: cajas
  what.call: turno
  what.call/the: el turno
  what.call/plural: turnos
  what.count: cantidad
  what.count/the: la cantidad
  what.custom-role-key: clave de un papel de la casa
  what.custom-role-key/the: la clave de un papel de la casa
  what.custom-role-key/plural: claves de un papel de la casa
  what.direction: sentido
  what.direction/the: el sentido
  what.discussion: debate
  what.discussion/the: el debate
  what.draw: sorteo
  what.draw/the: el sorteo
  what.draw/plural: sorteos
  what.game: juego
  what.game/the: el juego
  what.key: clave
  what.key/the: la clave
  what.key/plural: claves
  what.key-of-a-choice: clave de una elección
  what.key-of-a-choice/the: la clave de una elección
  what.key-of-a-choice/plural: claves de una elección
  what.key-of-a-day: clave de un día
  what.key-of-a-day/the: la clave de un día
  what.key-of-a-day/plural: claves de un día
  what.key-of-an-intervention: clave de una entrada del moderador
  what.key-of-an-intervention/the: la clave de una entrada del moderador
  what.key-of-an-intervention/plural: claves de una entrada del moderador
  what.language: idioma
  what.language/the: el idioma
  what.line: frase
  what.line/the: la frase
  what.line/plural: frases
  what.mark: marca
  what.mark/the: la marca
  what.mark/plural: marcas
  what.pause: pausa
  what.pause/the: la pausa
  what.pause/plural: pausas
  what.player: jugador
  what.player/the: el jugador
  what.player/plural: jugadores
  what.question: pregunta
  what.question/the: la pregunta
  what.question/plural: preguntas
  what.role: papel
  what.role/the: el papel
  what.role/plural: papeles
  what.role-set: conjunto de papeles
  what.role-set/the: el conjunto de papeles
  what.spare-card: carta sobrante
  what.spare-card/the: la carta sobrante
  what.spare-card/plural: cartas sobrantes
  what.speed: velocidad
  what.speed/the: la velocidad
  what.style: estilo
  what.style/the: el estilo
  what.style/plural: estilos
  what.team: bando
  what.team/the: el bando
  what.team/plural: bandos
  what.text: texto
  what.text/the: el texto
  what.text/plural: textos
  what.total: total
  what.total/the: el total
  what.total/plural: totales
  what.voice: voz
  what.voice/the: la voz
  cause.missing: No existe el archivo o la carpeta
  cause.forbidden: Permiso denegado
  cause.full: No queda espacio en el dispositivo
  cause.read-only: El sistema de archivos es de solo lectura
  cause.no-folder: No es una carpeta
  cause.folder: es una carpeta
  cause.bad-name: ningún archivo puede llamarse así
  cause.bad-character: su nombre tiene un carácter que no vale en un archivo
  cause.damaged: está dañado
  file.too-deep: "hay más de {most} niveles anidados: revisa los corchetes y las llaves"
  file.huge-number: "un número tiene miles de cifras: pon uno más pequeño"
  file.unreadable: "no se puede leer {path}: {why}. Revisa el nombre del archivo"
  file.too-large: "{path} ocupa más de {most} KB: comprueba que sea el archivo correcto"
  file.word-processor: "{path} es un documento de un procesador de textos: guárdalo como texto sin formato"
  file.not-text: "{path} no es un archivo de texto: guárdalo como texto sin formato, en UTF-8"
  file.not-yaml: "{path} no es YAML ({why}): guárdalo como texto sin formato"
  file.empty: "{path} está vacío: complétalo. Si es un conjunto de papeles, `narrator new` crea uno para empezar"
  file.second-document: "aquí empieza un segundo documento: deja uno por archivo"
  file.syntax.unfinished: "cierra sus corchetes, llaves y comillas, o si es un ajuste, escríbelo como `nombre: valor`"
  file.syntax.colon: pon entre comillas el texto que sigue a los primeros dos puntos
  file.syntax.comma: "pon aquí una coma entre cada dos elementos, y cierra todos los corchetes y comillas"
  file.syntax.no-key: "escribe un ajuste como `nombre: valor`, o pon # delante de una nota"
  file.syntax.indent: "dale a esta línea y a la anterior la misma sangría que a las de su grupo, bajo un encabezado sin #"
  file.syntax.tabs: "dale la misma sangría que a las líneas con las que va, y usa espacios en vez de tabuladores en todo el archivo"
  file.syntax: "no se entiende '{line}': {advice}"
  file.no-anchor: "*{anchor} no se refiere a nada anterior: ponlo entre comillas"
  file.too-many-values: "hay más de {most} valores, contando los alias: reduce el archivo"
  file.too-much: "hay más de {most} KB, contando los alias: reduce el archivo"
  read.no-value: "{what} no tiene valor: pon uno"
  read.not-one-value: "{what} es una lista o un mapa: pon un solo valor (un texto con dos puntos, o que empiece por una llave, necesita comillas)"
  read.unknown: "no se reconoce {typed} como {what}: {advice}"
  read.did-you-mean: ¿querías decir {name}?
  read.use: usa {choices.or}
  read.more-faults: "hay más errores: corrige antes estos"
  read.too-long: "{what} tiene {count} caracteres: deja {most} como máximo"
  read.not-a-mapping: "{what} es {found}: escribe líneas `nombre: valor`, con un espacio tras los dos puntos"
  read.twice: "{typed} aparece dos veces: deja una"
  read.not-a-list: "{what} es un mapa: escribe una lista, como [a, b]"
  read.not-a-switch: "{what} es {typed}: escribe true o false"
  read.not-a-number: "{what} es {typed}: pon un número de {least} a {most}"
  read.not-whole: "{what} es {typed}: pon un número entero de {least} a {most}"
  read.not-a-time: "{what} es {typed}, que no es un tiempo: escribe algo como 10s, 2m o 1:30"
  read.time-too-long: "{what} es {typed}, que es demasiado: el máximo es {most}"
  read.milliseconds: "{what} es {typed}, que son milisegundos: escribe {number}m para minutos, o {number}s para segundos"
  read.alias.unknown: "{role} no puede llamarse {typed}: usa {choices.or}, o crea un papel de la casa con `like`"
  read.alias.none: "{role} no tiene otro nombre: para que se llame {typed}, crea un papel de la casa con `like`"
  read.alias.two: "{first} y {second} son aquí el mismo papel, así que se usa el primer nombre: para distinguirlos, haz de uno un papel de la casa con `like`"
  read.alias.house: "{typed} es también otro nombre para {role.the}, pero aquí significa tu papel de la casa: cámbiale el nombre si quieres los dos"
  read.role.taken-for: "{typed} se entiende como {role}"
  read.role.taken-for-in-this-game: "{typed} se entiende como {role}, pero también es un papel del otro juego: para jugar a ese, indica `game`"
  read.role.other-game: "en este juego no hay ningún papel llamado {typed}: `narrator roles --language es` muestra los de cada juego"
  read.role.commas: separa los papeles con comas
  read.role.listed: "`narrator roles --language es` muestra la lista"
  read.role.office: "{typed} es un cargo que se elige, y no tiene carta: quítalo, y en Aldea añade `rules: {{sheriff: true}}`"
  read.cards.too-many: "hay más de {cards} cartas: el máximo es de {players} jugadores, así que quita algunas"
  read.cards.one: "{typed} se entiende como una sola carta: pon un número delante si quieres más"
  read.cards.twice: "{typed} aparece dos veces: deja una, con la cantidad total"
  read.cards.count: "la cantidad es {typed}: pon un número entero de 0 a {most}"
  read.doubt.remark: "no queda claro qué significa {words} para {typed}: escribe solo la carta y su cantidad, o quítala si no entra en juego"
  read.doubt.cards: "no queda claro a qué cartas se refiere {typed}: escribe solo las que entran en juego, cada una con su cantidad"
  read.doubt.columns: "no queda claro qué hay en las columnas {typed}: deja solo los papeles y sus cantidades, bajo los encabezados Papel y Cantidad"
  read.doubt.marked: "por sus signos no queda claro si {typed} entra en juego: escríbelo como las demás cartas, o quítalo"
  read.doubt.copy: "{typed} puede ser una carta o varias: quita el # y su número, o escribe `{example}`"
  read.doubt.blank: "la cantidad de {typed} está en blanco: pon 1, o 0 para dejarlo fuera"
  read.doubt.plural: "{typed} no dice cuántos: pon un número delante, como `{example}`, o dos puntos detrás si es un encabezado"
  read.doubt.either: "{typed} puede ser una carta o las dos: deja una, o sepáralas con una coma"
  read.doubt.heading: "no queda claro qué dice de las cartas el encabezado {typed}: quítalo, junto con las cartas que no entren en juego"
  read.doubt.heading-or-card: "{typed} pueden ser cartas, o un encabezado de las de abajo: escríbelo como ellas, o quítalo"
  read.doubt.line: "no queda claro qué significa {typed}: pon las cartas con los papeles, escribe un ajuste con su clave y dos puntos, como `discussion: 4m`, o pon # delante de una nota"
  read.doubt.game: "{typed} nombra un juego que no es {game}: corrige uno de los dos"
  read.doubt.player: "no queda claro si {typed} juega: escribe `{name}` como los demás nombres, o quítalo. Un nombre entre comillas dobles se deja tal cual"
  read.doubt.nobody: "{typed} no nombra a un solo jugador: escribe el nombre de cada uno, o quítalo. Un nombre entre comillas dobles se deja tal cual"
  read.total.deck: "{typed} no cuadra: hay {cards} {cards:carta|cartas}, que en {game} son para {players} {players:jugador|jugadores}. Corrige las cartas o el número"
  read.title.absent: "{typed} se entiende como un título, pero nombra un papel que no está entre las cartas: añade esa carta a la lista, o cambia el título"
  read.total.cards: "{typed} no cuadra: hay {cards} {cards:carta|cartas}. Corrige las cartas o el número"
  read.ask.count: "La lista dice {typed}. ¿Cuántas cartas de {role} son?"
  read.ask.leave-out: "{typed} no se entiende, o no cuadra con las cartas. ¿Seguir sin ello?"
  read.ask.playing: "La lista dice {typed}. ¿Juega {player}?"
  read.ask.one-player: "¿Es {typed} una sola persona?"
  read.ask.this-game: "Estas cartas parecen un mazo de {game}. ¿Usarlas igualmente para {usual}?"
  read.players.long-name: "el nombre {typed} es demasiado largo: deja {most} caracteres como máximo"
  read.players.reserved: "{typed} significa otra cosa en un registro: elige otro nombre"
  read.players.too-many: "más de {most} jugadores: divide la mesa"
  read.players.number: "{typed} son {why}"
  read.players.joined: "estos nombres se leen como {count} jugadores: si son más, sepáralos todos con comas"
  read.players.miscounted: "aquí pone {stated} jugadores, y se nombra a {count}: corrige el número o los nombres"
  read.players.same-name: "dos jugadores se llaman {typed}: añade una inicial a uno"
  order.fixed: "{typed} no se puede mover por separado: quítalo de `order` y mueve el papel al que acompaña"
  order.no-call: "{typed} no tiene llamada propia: quítalo de `order`"
  order.idle: "`order` nombra {calls}, pero con estas cartas no hay tal llamada"
  order.dusk: "{role.the} actúa después de que todos miren su marca, así que no puede ocupar el sitio de una llamada del crepúsculo"
  order.copies: "{role.the} tiene que copiar una carta antes de que despierte {other.the}: deja esas dos llamadas en su orden habitual"
  order.pack: "{role.the} tiene que saber qué pasó cuando despertó {other.the}: deja esas dos llamadas en su orden habitual"
  order.takes: "{role.the} puede cambiar de carta, así que tiene que despertar antes que {other.the}"
  order.turns: "{role.the} puede haberse convertido en {other.a}, y tiene que saberlo antes de esa llamada"
  order.after-attack: "{role.the} actúa según lo que haga {other.the}, así que tiene que despertar después"
  order.name-it: "{why}: falta {role.the} en `order`"
  read.house.too-many: "hay más de {most} papeles de la casa: quita los que no estén en juego"
  read.house.no-name: un papel de la casa necesita un nombre
  phone.read.house.no-call: "{role} juega como un papel sin llamada propia, así que no puede tener una"
  phone.set.empty-list: deja al menos uno
  read.house.bad-name: "{typed} no vale como nombre de un papel: usa de 1 a {most} letras"
  read.house.name-taken: "el nombre {typed} ya está en uso: elige otro"
  read.house.both-sides: "{role} tiene `after` y `before` a la vez: deja uno"
  read.house.no-call: "{role} no tiene turno propio: quita `{side}`, o pon en `like` un papel que sí lo tenga"
  read.house.never-called: "nunca se llama a {role}: añade `after:` o `before:` con un papel, o quita `says`"
  read.house.own-team: "{role} tiene todas las reglas de {model}, también su bando: quita `{key}`"
  read.house.no-model: "ningún papel de la casa puede ser como {model}: elige otro, o cámbiale el nombre en `lines`"
  read.house.wrong-team: "{role} es {creature}, pero está en el bando '{team}': escribe `team: {right}`"
  read.house.sleeping-anchor: "nunca se llama a {role}: indica un papel que despierte"
  read.house.circle: "el orden de {roles} es circular: pon uno después de un papel del juego"
  record.too-few-players: "un registro necesita 3 jugadores o más: escribe `players: [Ada, Ben, Cleo]`"
  record.player-twice: "{player} aparece dos veces en {key}: deja una"
  record.players-absent: "en {key} no hay nada para {players}: añade una entrada por jugador"
  record.not-one: "esto no es el registro de una partida: ejecuta `narrator judge` sin archivo, y te hará las preguntas"
  record.too-new: "esta versión lee los formatos del 1 al {most}, no {typed}: actualiza werewolf-narrator"
  record.center: "el centro tiene {count} {count:carta|cartas}: pon tres, tal como se repartieron, y con {bringers.or}, {extras.or} como cuarta"
  record.wrong-extra: "{card} no puede ser la carta extra del centro: indica {extras.or}"
  record.winners-alone: "`{key}` es la palabra de la mesa, y va sin nada más: quítalo para que decida el árbitro, o quita {keys}"
  record.deck-size: "la baraja tiene {count} cartas: pon las {wanted}, o quita `deck`"
  record.no-votes: "no hay votos: añade a quién señaló cada jugador, como `votes: {{Ada: Ben, ...}}`"
  record.no-cards: "no hay cartas: añade `revealed`, o `dealt` con `center`"
  record.no-center: "`dealt` necesita también las cartas del centro: añade `center`, con una lista de tres"
  record.two-extras: "la cuarta carta es {card}, pero también se indica {extra}: deja una"
  record.votes-for-nobody: "{player} no vota a nadie, pero cada uno señala a otro jugador: para salvar a todos, que cada uno señale al siguiente de la mesa, y así nadie tiene dos votos"
  record.cannot-become: "{typed} no es posible: usa `as` solo para aquello en lo que {roles.or} puede convertirse de noche"
  record.same-artifact: "solo hay un artefacto {artifact}: revisa cuál tiene {player}"
  record.untold-and-told: "{player} está en untold, pero tiene una versión en `night`: deja una de las dos cosas"
  record.saw-too-many: "`saw` tiene más de {most} cartas: pon solo las que se vieron"
  record.cannot-be-drawn: "en esta mesa no puede salir {typed} en el sorteo de {key}: usa {choices.or}"
  record.with-a-seat: "{why}, con un puesto del 1 al {most}"
  record.no-draw: "falta lo que salió en el sorteo de {key}: añade `drawn: {{{key}: ...}}` con {choices.or}"
  record.idle-draw: "con estas cartas y reglas no se sortea nada para {key}: quítalo, o revísalas"
  record.idle-answer: "con estas cartas no se llama a {name}: quita su respuesta, o revisa las cartas"
  record.not-asked: "a {name} no se le preguntó nada: quita la respuesta, o pon la pregunta en `drawn`"
  record.no-roles: "no hay papeles: añade `dealt`, con el papel de cada jugador"
  record.spares: "spare tiene {count} {count:carta|cartas}: pon las dos que sobraron"
  record.intervention: "pon `night`, `day` o `evening` con su número, y uno de `kill`, `save`, `change` (con `to`) o `end`, como en `{{night: 2, kill: Ada}}`"
  record.list-of-names: "{player} nombra a {count} {count:jugador|jugadores}: una lista es para dos enamorados, dos víctimas o dos encantados"
  record.spare-names: usa spare-1 o spare-2
  set.take-out: quita {count} {count:carta|cartas}
  set.put-in: añade {count} {count:carta|cartas}
  set.misfit: "{players} {players:jugador necesita|jugadores necesitan} {wanted} cartas, y hay {cards}: {advice}, o cambia los jugadores"
  set.one-name: "{typed} se lee como un solo nombre: separa los nombres con comas"
  set.none-of-that-size: "no hay un conjunto predefinido para {count} jugadores: usa de {fewest} a {most}, o indica --roles"
  set.no-starter: "no hay un conjunto inicial para {count} jugadores: elige otro, como {name}, o indica --roles"
  set.not-one: "esto no es un conjunto de papeles: empieza con una línea como `roles: [werewolf, seer, ...]`"
  set.other-games-rules: "estas reglas son de {game}: añade `game: {id}`"
  set.stray: "{typed} está suelto: ponlo con sangría bajo `roles:` o `pauses:`"
  set.stray-rule: "{typed} está suelto: ponlo con sangría bajo `rules:`"
  set.no-roles: "no hay papeles: añade una línea como `roles: [werewolf, werewolf, seer, ...]`"
  set.either-game: "estas {cards} cartas pueden ser de los dos juegos. Para {game} con {players} jugadores, añade `game: {id}`. Para {usual}, donde {players} jugadores necesitan {wanted} cartas, añade `game: {usual_id}`"
  set.start-other-game: "para jugar estas cartas como {game}, sal y vuelve a empezar con --game {id}"
  set.empty-list: "{key} está vacío: elige entre {choices}, o quítalo"
  set.no-call: "{typed} no tiene turno, así que tampoco pausa: quítalo"
  set.calls: usa default, between o un papel que despierte
  set.idle-pause: con esta baraja no se llama a {calls.or}, así que esa pausa no hace nada
  set.no-unit: "el debate es {typed}, sin unidad: escribe {number}m si son minutos, o {number}s"
  set.seconds-or-minutes: "el debate es {typed}, que pueden ser segundos o minutos: escribe {number}m para minutos, o {number}s"
  set.voices: consulta `narrator voices`, o indica una carpeta de grabaciones
  set.beds: usa {choices.or}, o la ruta de un archivo de audio
  set.volume: "ambience_volume es un porcentaje: escribe {percent}, o 0 para quitarlo"
  set.piper-form: "escribe piper: y un nombre de Piper, como en piper:en_US-ljspeech-medium"
  set.find: revisa el nombre y la carpeta del archivo, o consulta `narrator presets`
  set.one-of: ¿querías decir {names.or}?
  set.not-found: "no hay ningún archivo ni conjunto predefinido llamado {typed}: {advice}"
  set.not-ready-made: "{name} es un archivo tuyo: `narrator presets` muestra los conjuntos predefinidos"
  language.choices: usa {choices.or}, o la ruta de un archivo de idioma
  language.keys: "`narrator script --keys` muestra la lista"
  language.texts: están todos en el archivo del inglés
  language.no-blanks: quítalo
  language.no-such-blank: "{what} no tiene el hueco {{{blank}}}: {advice}, o escribe {{{{{blank}}}}} para poner llaves"
  language.bad-form: "{typed} no vale como nombre de una forma: elige otra palabra, como dative"
  language.bad-pattern: "{form} no tiene sitio para el nombre: escribe cada género como `m: dem [] / den []`"
  language.bad-name: "no se entiende el nombre de {role}: escríbelo como `the [Seer] / the [Seers]`"
  language.no-code: "el idioma no tiene código: añade uno, como `code: de`"
  language.no-such-form: "no hay ninguna forma llamada {forms.or}: revisa cómo está escrita, o añádela en `forms`"
  language.gaps: "{count} nombres y frases quedan en inglés, como {key}"
  saving.in-use: "la partida {name} se está jugando en otra ventana: sigue allí, o ciérrala"
  saving.no-folder: "no se puede guardar en {folder}: {why}. Haz que sea una carpeta en la que se pueda escribir"
  saving.waiting: "{why}. No se pierde nada: el historial se pondrá al día en cuanto se pueda escribir"
  saving.title: partida guardada
  saving.finished: "{path} no es una partida sin terminar: `narrator history` muestra las que hay"
  saving.none: "no hay ninguna partida sin terminar: empieza una con `narrator play village-7`"
  saving.not-found: "no existe la partida guardada {path}: ejecuta solo `narrator play --resume` para seguir la última"
  progress.history: Leyendo las partidas guardadas
  progress.odds: Simulando partidas
  progress.suggest: Probando barajas
  progress.voice: Preparando la voz
  progress.download: Descargando la voz
  progress.recordings: Creando las grabaciones en {language}
  comment.title: Un conjunto de papeles para werewolf-narrator. Pruébalo con `narrator check FILE`, y luego `narrator play FILE`.
  comment.players: un número, o los nombres en el sentido del reloj
  comment.style: full lo explica todo; brief solo llama a los papeles; quick dice solo los nombres
  comment.ambience: night (noche), rain (lluvia), fire (fuego), none o un archivo de audio
  comment.pauses: Tiempo para actuar. Un turno que no esté aquí usa el de default, o uno a su medida.
  write.long-name: "no se puede escribir {path}: su nombre tiene más de {most} caracteres. Elige otro"
  write.bad-name: "no se puede escribir {path}: {why}. Elige otro nombre"
  write.no-folder: "no existe la carpeta {folder}: créala, o elige otro lugar para {name}"
  write.is-folder: "{path} es una carpeta: indica un nombre de archivo"
  write.not-a-file: "{path} no es un archivo normal: indica otro nombre"
  write.is-source: "{path} es uno de los archivos de origen: indica otro nombre"
  write.failed: "no se puede escribir {path}: {why}. Revisa el espacio libre del disco y los permisos de la carpeta"
  write.cannot-make-folder: "no se puede crear la carpeta {folder}: {why}. Elige otra"
  preset.alien-10: Toda la caja Alienígenas, para diez.
  preset.alien-11: Toda la caja Alienígenas y la Vidente, para once.
  preset.alien-12: Toda la caja Alienígenas, la Vidente y el Ladrón, para doce.
  preset.alien-4: Una primera partida de Alienígenas para cuatro, sin ondas.
  preset.alien-7: "Alienígenas para siete: Groob y Zerb son rivales, y el Líder lo sabe."
  preset.bonus-10: Papeles extra y juego base para diez veteranos, con el Usurpador de Cuerpos.
  preset.bonus-5: Una primera partida con papeles extra, para cinco, junto al juego base.
  preset.bonus-7: "Papeles extra y juego base para siete: Nostradamus elige bando."
  preset.classic-10: "El clásico para diez: dos hombres lobo; Vidente, Bruja, Cazador, Cupido."
  preset.classic-11: "El clásico para once: tres hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor."
  preset.classic-12: "El clásico para doce: tres hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor."
  preset.classic-13: "El clásico para trece: tres hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor."
  preset.classic-14: "El clásico para catorce: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-15: "El clásico para quince: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-16: "El clásico para dieciséis: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-17: "El clásico para diecisiete: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-18: "El clásico para dieciocho: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-19: "El clásico para diecinueve: cuatro hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones."
  preset.classic-20: "El clásico para veinte: cinco hombres lobo; Vidente, Bruja, Cazador, Cupido, Doctor, Masones, Anciano."
  preset.classic-6: "El clásico para seis: un hombre lobo; Vidente, Cazador."
  preset.classic-7: "El clásico para siete: dos hombres lobo; Vidente, Bruja, Cazador, Doctor."
  preset.classic-8: "El clásico para ocho: dos hombres lobo; Vidente, Bruja, Cazador."
  preset.classic-9: "El clásico para nueve: dos hombres lobo; Vidente, Bruja, Cazador."
  preset.daybreak-3: Una primera partida de Daybreak para tres.
  preset.daybreak-5: Daybreak para cinco, con el escudo y la cuarta carta del centro.
  preset.daybreak-8: Los once papeles de Daybreak, para ocho.
  preset.double-trouble: La Doble, con mucho que copiar.
  preset.epic-battle: "Una batalla épica para diez: el pueblo, hombres lobo, un vampiro y alienígenas."
  preset.full-moon: Todos los papeles del juego base que despiertan, para diez.
  preset.grudges: Con el Curtidor y el Cazador, cada voto es un riesgo.
  preset.lone-wolf: Un hombre lobo, un Esbirro que lo encubre y un vistazo al centro.
  preset.millers-hollow-10: Castronegro para 10, con la Bruja.
  preset.millers-hollow-11: "Castronegro para 11: tres hombres lobo."
  preset.millers-hollow-12: Castronegro para 12, con la Niña.
  preset.millers-hollow-13: "Castronegro para 13: tres hombres lobo."
  preset.millers-hollow-14: "Castronegro para 14: tres hombres lobo."
  preset.millers-hollow-15: "Castronegro para 15: tres hombres lobo."
  preset.millers-hollow-16: Castronegro para 16, con el Ladrón.
  preset.millers-hollow-17: "Castronegro para 17: cuatro hombres lobo."
  preset.millers-hollow-18: "Castronegro para 18: cuatro hombres lobo."
  preset.millers-hollow-8: Castronegro para 8, con el Cazador.
  preset.millers-hollow-9: Castronegro para 9, con Cupido.
  preset.mixed-10: Juego base, Daybreak y papeles extra, para diez veteranos.
  preset.mixed-6: El juego base y Daybreak juntos, para seis.
  preset.mixed-8: El juego base con más papeles, para ocho.
  preset.musical-chairs: Casi ninguna carta se queda donde se repartió.
  preset.starter-10: "Para diez: dos Masones responden el uno por el otro."
  preset.starter-3: La primera partida para tres.
  preset.starter-4: La primera partida para cuatro.
  preset.starter-5: La primera partida para cinco.
  preset.starter-6: "Para seis: la Insomne mira su carta al final."
  preset.starter-7: "Para siete: el Esbirro se une a los hombres lobo."
  preset.starter-8: "Para ocho: el Curtidor quiere que lo eliminen."
  preset.starter-9: "Para nueve: el Borracho no sabe qué carta tiene."
  preset.ultimate-10: Ultimate Werewolf para 10, con la Licántropa.
  preset.ultimate-11: Ultimate Werewolf para 11, con el Esbirro.
  preset.ultimate-12: Ultimate Werewolf para 12, con el Lobezno.
  preset.ultimate-13: Ultimate Werewolf para 13, con el Príncipe.
  preset.ultimate-14: "Ultimate Werewolf para 14: tres hombres lobo."
  preset.ultimate-15: "Ultimate Werewolf para 15: tres hombres lobo."
  preset.ultimate-16: Ultimate Werewolf para 16, con la Aprendiz de Vidente.
  preset.ultimate-17: Ultimate Werewolf para 17, con el Tipo Duro.
  preset.ultimate-18: Ultimate Werewolf para 18, con Cupido.
  preset.ultimate-19: "Ultimate Werewolf para 19: cuatro hombres lobo."
  preset.ultimate-20: "Ultimate Werewolf para 20: cuatro hombres lobo."
  preset.ultimate-21: Ultimate Werewolf para 21, con los Masones.
  preset.ultimate-22: "Ultimate Werewolf para 22: cuatro hombres lobo."
  preset.ultimate-23: Ultimate Werewolf para 23, con la Enferma.
  preset.ultimate-24: "Ultimate Werewolf para 24: cuatro hombres lobo."
  preset.ultimate-25: "Ultimate Werewolf para 25: cuatro hombres lobo."
  preset.ultimate-26: "Ultimate Werewolf para 26: cuatro hombres lobo."
  preset.ultimate-27: "Ultimate Werewolf para 27: cuatro hombres lobo."
  preset.ultimate-28: "Ultimate Werewolf para 28: cuatro hombres lobo."
  preset.ultimate-29: "Ultimate Werewolf para 29: cuatro hombres lobo."
  preset.ultimate-30: "Ultimate Werewolf para 30: cuatro hombres lobo."
  preset.ultimate-8: Ultimate Werewolf para 8, con el Guardaespaldas.
  preset.ultimate-9: Ultimate Werewolf para 9, con la Hechicera.
  preset.vampire-10: Vampiros para diez veteranos, con el Asesino y su Aprendiz.
  preset.vampire-5: "Una primera partida de Vampiros para cinco: mordisco, amor y marcas que cambian de manos."
  preset.vampire-7: Vampiros para siete, con el Miedo, un Traidor y Renfield al servicio de los vampiros.
  preset.village-10: "Aldea para diez: a uno de los dos adivinos todos le parecen del pueblo."
  preset.village-11: "Aldea para once: dos adivinos, y el Loco."
  preset.village-12: "Aldea para doce: tres hombres lobo."
  preset.village-13: "Aldea para trece: tres hombres lobo."
  preset.village-14: "Aldea para catorce: tres hombres lobo."
  preset.village-15: "Aldea para quince: tres hombres lobo."
  preset.village-16: "Aldea para dieciséis: tres hombres lobo."
  preset.village-17: "Aldea para diecisiete: tres hombres lobo."
  preset.village-18: "Aldea para dieciocho: tres hombres lobo."
  preset.village-19: "Aldea para diecinueve: tres hombres lobo."
  preset.village-20: "Aldea para veinte: tres hombres lobo."
  preset.village-4: La Aldea más pequeña que funciona bien.
  preset.village-5: "Aldea para cinco: el Caballero puede frenar un ataque."
  preset.village-6: "Aldea para seis: el Loco miente a favor del hombre lobo."
  preset.village-7: "Aldea para siete: dos hombres lobo, y el Médium."
  preset.village-8: Aldea para ocho.
  preset.village-9: Aldea para nueve, con el Loco.
  preset.villains-10: Supervillanos para diez veteranos.
  preset.villains-5: Una primera partida de Supervillanos para cinco.
  preset.villains-7: Supervillanos para siete, con la Tentadora y el Científico Chiflado.
  set-title.alien: Alienígenas
  set-title.bonus: Papeles extra
  set-title.classic: Clásico
  set-title.daybreak: Daybreak
  set-title.double-trouble: Doble juego
  set-title.epic-battle: Batalla épica
  set-title.full-moon: Luna llena
  set-title.grudges: Rencores
  set-title.lone-wolf: Lobo solitario
  set-title.millers-hollow: Castronegro
  set-title.mixed: Cajas mezcladas
  set-title.musical-chairs: Juego de las sillas
  set-title.starter: Iniciación
  set-title.ultimate: Ultimate Werewolf
  set-title.vampire: Vampiros
  set-title.village: Aldea
  set-title.villains: Supervillanos
  fault.error: "Error: {why}"
  fault.warning: "Aviso: {why}"
  fault.unforeseen: "{kind}: {why}. Prueba `narrator doctor`, o pon NARRATOR_DEBUG=1 para ver los detalles"
  fault.no-output: "no se puede escribir la salida: {why}. Envíala a otro sitio"
  option.pause: "--pause: {typed} no nombra ningún papel: escribe seer=12s, o default=8s"
  option.boxes-for-village: "--boxes es para Una Noche: {game} no necesita cartas, así que quítalo"
  option.players: "{typed} no es un número: escribe cifras, o nombres con comas"
  option.no-box: "no se indica ninguna caja: elige entre {boxes}"
  option.volume: "--volume es un porcentaje: pon un número como 50, no {typed}"
  option.only-village: "--night y --deal son para Aldea: quítalos, o juega un conjunto como village-7"
  option.fixed: "en una partida guardada no se puede cambiar {key}: quita --{key}, o --resume"
  option.no-numbers: "en esta partida nadie sabe con qué número se le llama: quita --night"
  option.by-day: "un moderador solo puede entrar o retirarse de día: quita --night hasta la mañana"
  option.needs-sound: "--night calls necesita sonido, porque todos tienen los ojos cerrados: usa un altavoz, o --night round"
  option.needs-terminal: "{game} muestra secretos en pantalla y lee teclas: ejecútalo en una terminal, o usa `narrator host`"
  help.usage: "Uso:"
  help.options: "Opciones:"
  help.commands: "Comandos:"
  help.one-example: "Ejemplo:"
  help.examples: "Ejemplos:"
  help.required: obligatorio
  help.value.options: OPCIONES
  help.value.command: COMANDO
  help.value.args: ARGUMENTOS
  help.value.setup: CONJUNTO
  help.value.record: REGISTRO
  help.value.file: ARCHIVO
  help.value.dir: CARPETA
  help.value.name: NOMBRE
  help.value.role: PAPEL
  help.value.game: JUEGO
  help.value.time: TIEMPO
  help.value.style: ESTILO
  help.value.voice: VOZ
  help.value.sound: SONIDO
  help.value.percent: PORCENTAJE
  help.value.code: CÓDIGO
  help.value.address: DIRECCIÓN
  help.option.help: Muestra esta ayuda.
  help.option.version: Muestra la versión.
  help.option.language: en, es, fr, de o un archivo de idioma. NARRATOR_LANGUAGE fija el habitual.
  help.option.game: one-night (Una Noche) o village (Aldea).
  help.option.players: Cuántos son, o sus nombres con comas. Si va sola, elige un conjunto para empezar.
  help.option.roles: Las cartas, con comas.
  help.option.pause: Tiempo para actuar, como seer=12s o default=8s. Se puede repetir.
  help.option.discussion: Duración del debate, como 5m o 90s. Con 0, la narración acaba al amanecer.
  help.option.style: full lo explica todo, brief es para habituales y quick dice solo los nombres.
  help.option.voice: "La voz: consulta `narrator voices`."
  help.option.speed: Velocidad de la voz, de 0.75 a 1.5; con Kokoro o Piper, de 0.5 a 2.
  help.option.ambience: "El sonido de fondo: night (noche), rain (lluvia), fire (fuego), none (ninguno) o un archivo."
  help.option.ambience-volume: Volumen del sonido de fondo, de 0 a 200.
  help.option.rustles: Ruidos de cartas que tapan los de verdad.
  help.option.seed: El mismo número da las mismas instrucciones al azar, frases y sonidos.
  help.option.teach: Explica solo estos papeles antes de la noche.
  help.option.device: "El altavoz, por nombre o número: consulta `narrator doctor`."
  help.option.json: Da el resultado en JSON.
  help.setup: CONJUNTO es el archivo de un conjunto de papeles, o un nombre de `narrator presets`.
  help.narrator: Narra y arbitra partidas de hombres lobo en torno a una mesa de verdad.
  help.play: Narra una partida en voz alta.
  help.play.silent: Muestra las frases sin sonido.
  help.play.track: "Una Noche: averigua quién ganó, tras la votación."
  help.play.night: "Aldea: la computadora pasa de mano en mano (round), llama a los papeles (calls) o la lleva un moderador (moderator)."
  help.play.deal: "Aldea: reparte la computadora (computer, lo habitual) o se usan cartas de verdad (cards)."
  help.play.resume: "Aldea: sigue la última partida sin terminar, o la que se indique como CONJUNTO."
  help.play.volume: Volumen de todo el sonido, de 0 a 100. Lo habitual es 100.
  help.play.output: La biblioteca que reproduce el sonido.
  help.render: Guarda la narración en un archivo de audio.
  help.render.output: El archivo, acabado en {endings.or}.
  help.render.subtitles: Guarda también subtítulos, uno por frase.
  help.render.clips: Guarda también un archivo numerado por turno, y una lista de reproducción.
  help.render.rounds: "Una Noche: un archivo numerado por ronda, con sus propias instrucciones al azar."
  help.script: Muestra lo que se dirá, con las pausas.
  help.script.keys: Muestra las claves que `lines` puede cambiar, cada una con su frase actual.
  help.check: Dice si un conjunto se puede jugar, y qué poner en la mesa.
  help.recording-list: Muestra las frases que grabar con tu voz, y sus nombres de archivo.
  help.recording-list.output: Guarda la lista aquí.
  help.judge: Decide quién ganó, con el registro de la partida o preguntando.
  help.judge.more: REGISTRO es el archivo de una partida, o un nombre de `narrator history`.
  help.judge.set: El conjunto de papeles que se jugó.
  help.judge.silent: Al preguntar, no dice el resultado en voz alta.
  help.history: Muestra las partidas pasadas, y las victorias por jugador, bando y papel.
  help.history.tonight: Solo las partidas de las últimas doce horas.
  help.history.game: Solo one-night (Una Noche), o solo village (Aldea).
  help.new: Crea un conjunto de papeles con unas pocas preguntas.
  help.new.game: El juego. Si no lo indicas, se te pregunta.
  help.suggest: Propone un conjunto nuevo, y dice por qué es bueno.
  help.suggest.players: Cuántos son, o sus nombres con comas.
  help.suggest.boxes: "Una Noche: las cajas que tienes, entre base, daybreak, vampire, alien, villains y bonus."
  help.suggest.keep: Cartas que debe tener.
  help.suggest.seed: El mismo número da el mismo conjunto.
  help.odds: Dice qué esperar de un mazo.
  help.odds.seed: El mismo número da la misma respuesta.
  help.roles: Muestra los papeles de los dos juegos, o explica uno.
  help.presets: Muestra los conjuntos predefinidos, o uno entero para copiarlo.
  help.voices: Muestra las voces y lo que necesita cada una, o descarga una.
  help.voices.download: Descarga la voz del idioma, o esta, para jugar sin conexión.
  help.doctor: Dice una frase de prueba, y revisa el altavoz, las voces y la caché.
  help.host: Ofrece los dos juegos a los teléfonos de la misma red wifi.
  help.host.more: Las salas ofrecen cada CONJUNTO, un archivo de papeles, junto a los predefinidos.
  help.host.bind: La dirección en la que escuchar. Si no se indica, todas.
  help.host.port: El puerto. Lo habitual es 8000.
  help.web-app: Crea un sitio web que funciona en un solo teléfono.
  help.web-app.more: Sirve para los dos juegos sin conexión, y ofrece cada CONJUNTO, un archivo de papeles. Hace falta npm.
  help.web-app.output: La carpeta donde guardarlo.
  help.web-app.language: es, fr, de o un archivo de idioma, para hablarlo además del inglés. Se puede repetir.
  help.example.play: una partida para cinco, en voz alta
  help.example.track: para siete, y dice quién ganó
  help.example.new: crea tu propio conjunto de papeles
  help.example.suggest: deja que te proponga uno
  help.example.render: la narración en un archivo de audio
  help.example.village: Aldea, en esta computadora
  help.example.host: cada cual juega desde su teléfono
  help.example.web-app: un sitio web para un solo teléfono
  help.example.story: toda la historia de una partida
  help.example.asking: pregunta por los votos y las cartas
  help.example.asking-with-set: igual, pero ya sabe jugadores y mazo
  help.example.rounds: seis archivos, numerados del 01 al 06
  help.example.village-files: un archivo para la primera noche, otro para una noche y otro para un día
  usage.try: Para ver la ayuda, escribe '{command}'.
  usage.no-command: No existe el comando {typed}.
  usage.no-option: No existe la opción {typed}.
  usage.did-you-mean: ¿Querías decir {names.or}?
  usage.missing-command: Falta el comando.
  usage.missing-option: Falta la opción
  usage.takes-no-value: "{option} no lleva valor: quita el = y lo que le sigue."
  usage.needs-value: Falta un valor después de {option}.
  usage.extra: Sobra {typed}. Si un valor lleva espacios, ponlo entre comillas.
  usage.invalid: "Valor no válido para {option}: {why}"
  usage.not-a-choice: "{typed} no es una de las posibilidades. Usa {choices.or}."
  usage.not-whole: "{typed} no es un número entero."
  usage.not-a-number: "{typed} no es un número. Escribe uno como 50 o 12.5."
  usage.out-of-range: "{typed} no está entre {least} y {most}."
  usage.unreadable: no tienes permiso para leer {typed}.
  usage.old-bash: Para completar con Tab hace falta Bash 4.4 o posterior.
  usage.no-bash: Para completar con Tab hace falta Bash 4.4 o posterior, y no se encontró Bash.
  host.open: "Abre {address} en cada teléfono, en la misma red wifi:"
  host.others: Si no se abre, prueba {addresses.or}
  host.stop: Ctrl-C detiene el servidor. Sus salas se conservan.
  web-app.no-npm: Para crear la app hace falta {name}, que no está instalado. Instala Node.js, que trae npm, y vuelve a ejecutar esto.
  web-app.downloading: Descargando {name}, que se guarda para la próxima vez.
  web-app.not-downloaded: "No se pudo descargar {name}. Comprueba la red y vuelve a ejecutar esto. La descarga dijo:"
  web-app.wrong-hash: La descarga de {name} no es el archivo esperado, así que no se usó. Vuelve a ejecutar esto, o comprueba qué réplica usan npm y pip.
  web-app.not-compiled: "Node.js no pudo ejecutar Pyodide, que necesita la versión 18 o posterior. Actualízalo y vuelve a ejecutar esto. Dijo:"
  web-app.not-ours: "{folder} tiene un archivo {name} que esta orden no escribió. Elige otra carpeta o mueve ese archivo."
  web-app.bad-code: "{path}: un navegador no puede usar {typed} como código de idioma. Escribe uno como `code: nl` o `code: pt-BR`"
  web-app.written: La app está en {folder} ({size} MB). Pon esa carpeta en cualquier servidor HTTPS y abre su dirección en un teléfono.
  host.unused: "{name}: las salas no usan lo que pone en {keys}, solo lo que viene incluido. `narrator play` sí lo usa"
  host.language.newer: la sala {room} tenía otra versión de su archivo de idioma. Su próxima partida usará {path} tal como está ahora
  host.language.copy: "{path} se ha movido o ha cambiado, así que las salas que lo usaban siguen con una copia de como estaba. Las partidas nuevas usarán una versión más reciente si la indicas con --language"
  host.language.no-recordings: las grabaciones de {folder} ya no están, así que las salas que las usaban tendrán la voz habitual del idioma. Para recuperarlas, devuélvelas a su sitio y ejecuta `narrator host` de nuevo
  host.language.lost: la sala {room} ha perdido su copia de {file}, y su idioma es ahora {language}. Para volver a ofrecer ese archivo, indícalo con --language
  host.trouble: "la sala {room} tiene un problema: {why}"
  host.damaged-room: "la sala {room} no se puede abrir, y se deja como está: {why}"
  host.port-in-use: "el puerto {port} está en uso: elige otro, como --port {other}"
  host.port-closed: "no tienes acceso al puerto {port}: elige otro, como --port {other}"
  host.rebuilt: "{path} estaba dañado, y se ha reconstruido. El archivo dañado se conserva como {name}"
  host.rebuilt-without: "{path} estaba dañado, y se ha reconstruido sin {count} {count:sala que no se pudo|salas que no se pudieron} leer. El archivo dañado se conserva como {name}"
  host.bad-address: "--bind: {typed} no es una dirección de esta computadora: quítalo"
  host.cannot-save: "no se pueden guardar las salas ({why}): libera espacio en el disco"
  host.games-waiting: hay partidas esperando a salvo en {folder}. Haz que {games} sea una carpeta en la que se pueda escribir, y pasarán allí solas
  host.code.seat: "en la sala {room}, un dispositivo que muestra {asker} pide el puesto de {name}. Si la mesa está de acuerdo, escribe en él este código: {code}"
  host.code.moderator: "en la sala {room}, el teléfono de {asker} pide la pantalla de moderador de {name}, con todos los secretos. Si la mesa está de acuerdo, escribe en él este código: {code}"
  host.code.master: "en la sala {room}, {asker} pide dirigir el juego en lugar de {name}. Si la mesa está de acuerdo, escribe este código en su teléfono: {code}"
  host.twice: "ya hay otro `narrator host` en marcha: usa ese, o detenlo antes"
  host.cannot-open: "no se puede abrir {path} ({why}): muévelo a otro sitio, o define NARRATOR_HOME"
  host.too-new: "{path} lo escribió una versión más reciente: actualiza werewolf-narrator. Si no la hay, el archivo está dañado: muévelo a otro sitio"
  host.run-again: "{notice}. Ejecuta `narrator host` de nuevo para seguir"
  judge.last-time: "La última vez: {players}, con {cards}."
  judge.as-played: "{game} se arbitra mientras se juega: ejecuta `narrator play` con este conjunto, o indica un registro"
  judge.the-same: ¿Los mismos jugadores y cartas?
  new.cards: "Tus cartas:"
  new.game: "¿Qué juego? 1 Una Noche (Enter), o 2 Aldea, de varias noches:"
  new.nothing: No se guardó nada.
  new.save-as: ¿Con qué nombre se guarda? [{name}]
  new.wrote: "Se creó {path}. Para jugarlo: {command}"
  new.discussion: ¿Cuánto dura el debate? [{time}]
  new.explain: ¿Quieres que la narradora explique el juego y cada papel?
  new.answer: tu respuesta
  new.offer: "Un conjunto para {players}:"
  new.type: "Escribe {count} cartas, como `2 werewolves, seer, ...`; el nombre de otro conjunto; o ? para ver todos los papeles:"
  new.enter-or-type: "Pulsa Enter para usar este conjunto, o escribe {count} cartas, como `2 werewolves, seer, ...`; el nombre de otro conjunto; o ? para ver todos los papeles:"
  new.how-many: escribe un número de 3 a {most}, o esa cantidad de nombres separados por comas
  new.who: "¿Quiénes juegan? Escribe los nombres en el sentido del reloj, con comas, o un número:"
  check.playable: "{name} se puede jugar: {game} para {players} jugadores."
  check.players: Jugadores
  check.calls: Turnos
  check.no-calls: ninguno
  check.night: Noche
  check.about: más o menos {time}
  check.aloud: más o menos {time}, llamando a los papeles en voz alta
  check.warning: Aviso
  check.ignored: Sin tener en cuenta
  script.talk: "[{time} para hablar]"
  script.warning: "[a {time} del final] {line}"
  script.act: "[{time} para actuar]"
  script.read: "[{time} para el resultado]"
  script.pause: "[{time}]"
  script.wrote-list: "Se creó {path}: {count} frases. Graba cada una, y luego juega con --voice CARPETA"
  part.first-night: primera noche
  part.night: noche
  part.day: día
  part.growl: gruñido del oso
  part.speech: turno de palabra
  part.nominee: defensa tras una acusación
  part.vote: votación
  part.defence: defensa y desempate
  part.last-words: últimas palabras
  voices.installed: Voces de {engine} (instaladas)
  voices.absent: Voces de {engine} (para usarlas, {how})
  voices.any-of-pipers: piper:NOMBRE, de huggingface.co/{repository}
  voices.in.other: Otros idiomas
  voices.in.en-us: Inglés de EE. UU.
  voices.in.en-gb: Inglés británico
  voices.in.es: Español
  voices.in.fr: Francés
  voices.in.hi: Hindi
  voices.in.it: Italiano
  voices.in.pt-br: Portugués de Brasil
  voices.in.de: Alemán
  voices.recorded: "la predeterminada: está grabada; para los nombres y tus propias frases hay que descargarla"
  voices.system: la del sistema operativo; `narrator doctor` la prueba
  voices.folder: tus propias grabaciones; `narrator recording-list` dice qué grabar
  voices.downloaded: Descargadas
  voices.all: todas
  voices.none: "ninguna todavía: usa `narrator voices --download VOZ`"
  voices.fetching: "{name} necesita una descarga de unos {size} MB."
  voices.fetched: La voz {name} está descargada, y ya no necesita conexión.
  voices.there-already: La voz {name} ya está en esta computadora, y no necesita conexión.
  doctor.ok: bien
  doctor.fault: FALLO
  doctor.absent: falta
  doctor.recorded: Voz grabada
  doctor.speaker: Altavoz
  doctor.system: Voz del sistema
  doctor.natural: Voz natural
  doctor.cache: Caché
  doctor.games: Partidas guardadas
  doctor.works: funciona
  doctor.clips-missing: "{count} {count:grabación falta o está dañada|grabaciones faltan o están dañadas}: instala werewolf-narrator de nuevo"
  doctor.clips-there: están las {count} grabaciones
  doctor.no-speaker: "{why}: conecta uno, o usa `narrator render -o night.mp3` y reprodúcelo en otro sitio"
  doctor.speaker-lost: "{speaker} dejó de recibir sonido: vuelve a conectarlo, o elige otro con --device"
  doctor.played: "sonó una frase de prueba en {speaker}. Si no oíste nada, sube el volumen o elige otro:"
  doctor.no-kokoro: hace falta para los nombres, tus propias frases, otras voces e idiomas, y velocidades extremas. Para tenerlo, {how}
  doctor.has-kokoro: instalado; {count} {count:voz descargada|voces descargadas}
  doctor.no-piper: solo hace falta para el alemán y las voces piper:. Para tenerlo, {how}
  doctor.has-piper: instalado; {count} {count:voz descargada|voces descargadas}
  doctor.needs-engine: "{name} necesita {engine}"
  doctor.to-download: "la voz {name} aún no está descargada: `narrator voices --download {name}` descarga sus {size} MB"
  doctor.unwritable: "no se puede escribir en {folder}: {why}. Pon otra carpeta en NARRATOR_HOME"
  doctor.cached: "{count} {count:grabación|grabaciones}, {size} MB, en {folder} (se puede borrar)"
  doctor.saved: "{count} en {folder}"
  voice.unreadable-folder: "no se puede leer la carpeta {folder}: {why}. Revisa sus permisos"
  voice.silent-file: "{path} está en silencio: grábalo de nuevo"
  voice.install: vuelve a instalar el programa con el mismo comando `pip install`
  voice.install-on-intel: usa Python 3.13 o anterior, que hace falta en este Mac, y {how}
  voice.install-on-older: usa Python 3.14 o anterior, que hace falta, y {how}
  voice.no-build: usa un Python de 64 bits en Windows, macOS o Linux, porque no hay versión para este
  voice.old-system: usa macOS 13 o posterior, Windows, o un Linux con glibc 2.28 o posterior, porque no hay versión para este sistema
  voice.cannot-load: "no se puede cargar {library} ({why}): {advice}"
  voice.reinstall: vuelve a instalar el programa añadiendo `--force-reinstall` a tu comando `pip install`
  voice.install-visual-c: instala Visual C++ Redistributable de Microsoft o, si no basta, vuelve a instalar el programa añadiendo `--force-reinstall` a tu comando `pip install`
  voice.connect: conéctate a internet para el primer uso
  voice.connect-or-folder: conéctate a internet, o pon en NARRATOR_VOICES una carpeta que contenga {name}.bin
  voice.natural: para la voz natural, {how}
  voice.no-phonemes: "eSpeak no puede leer '{dialect}': revisa `phonemes` en el idioma"
  voice.connect-or-piper-folder: conéctate a internet, o pon en NARRATOR_VOICES una carpeta que contenga {name}.onnx y su .onnx.json
  voice.not-pipers: "huggingface.co/{repository} no tiene ninguna voz llamada {name}: consulta `narrator voices`"
  voice.cannot-say: "{name} no puede decir {typed} ({why}): usa otra voz"
  voice.other-alphabet: "{name} no lee los fonemas de eSpeak: usa otra voz"
  voice.crashed: "el motor de voz se detuvo ({why}): cierra otros programas para liberar memoria, o usa otra voz"
  voice.hung: "el motor de voz no respondió en {seconds} s: usa otra voz"
  voice.not-downloaded: "la voz {name} aún no está descargada: ejecuta `narrator voices --download {name}`"
  voice.cannot-download: "no se puede descargar {name} de {repository} desde huggingface.co: {advice}"
  voice.cannot-store: "no se puede guardar la descarga en {folder}: {why}. Libera espacio, o indica otra carpeta en HF_HOME"
  voice.damaged: "no se puede cargar {path}: bórralo, y se descargará de nuevo"
  voice.own-damaged: "no se puede cargar {path}: cámbialo por una copia en buen estado, o usa otra voz"
  voice.bad-folder: "eSpeak no funciona en {folder}: instala en una carpeta de ruta corta y sin acentos"
  voice.rename: "{old} por {new}"
  voice.misnamed: "parece que {folder} tiene {count} {count:archivo|archivos} con el nombre equivocado: cambia {renames}"
  voice.strays: "en {folder}, ninguna frase se llama {names}: compara con `narrator recording-list`"
  voice.more: "{count} más"
  voice.add-to-system: añade una voz en los ajustes de voz del sistema
  voice.install-espeak: instala el paquete espeak-ng
  voice.system-silent: "la voz del sistema no produjo sonido: {advice}"
  voice.system-hung: "la voz del sistema no respondió en {seconds} s: usa otra voz"
  voice.system-lacks: "el sistema no tiene voz para el idioma '{language}': {advice}"
  voice.system-broken: "la voz del sistema no funciona: {advice}"
  voice.needs-engine: "la voz {name} necesita {engine}: {how}, o usa --voice system"
  voice.speed-needs-engine: "las velocidades de {slowest} a {fastest} no necesitan nada, pero {speed} necesita {engine}: {how}, o usa --voice system"
  voice.fills-in: "en {folder} falta la grabación de {count} {count:frase|frases}, como {examples}: {count:la|las} dirá otra voz. `narrator recording-list` da los nombres de los archivos"
  voice.unrecorded: "{count} {count:frase|frases} sin grabar, como {line}"
  voice.nothing-speaks: "ninguna voz puede decir {lines}: {why}; {first}"
  voice.system-speaks: la voz del sistema dice {lines}; {first}
  voice.only-shown: "nada puede decir {lines}, así que el narrador hará ahí una pausa: lee la pantalla en voz alta; {first}"
  voice.ask-download: "Para decir los nombres y tus propias frases con su voz natural, el narrador necesita una única descarga de {size} MB. ¿Descargarla ahora?"
  voice.declined: "no se volverá a preguntar. Si cambias de idea, ejecuta `narrator voices --download`"
  voice.soundless: "la voz no produjo sonido para {typed}: escríbelo de otra forma en `pronounce`"
