# Spanish. Model-written: no native speaker has reviewed it. en.yaml explains the format.
# One player is "tú" and several are "ustedes".

name: Español
code: es
phonemes: es
voice: ef_dora

roles:
  alien: el [Alienígena] / los [Alienígenas]
  alpha-wolf: el [Lobo Alfa] / los [Lobos Alfa]
  annoying-lad: el [Chico Molesto] / los [Chicos Molestos]
  apprentice-assassin: la [Aprendiz de Asesino] / las [Aprendices de Asesino]
  apprentice-seer: la [Aprendiz de Vidente] / las [Aprendices de Vidente]
  apprentice-tanner: el [Aprendiz de Curtidor] / los [Aprendices de Curtidor]
  assassin: el [Asesino] / los [Asesinos]
  aura-seer: la [Vidente de Auras] / las [Videntes de Auras]
  beholder: el [Observador] / los [Observadores]
  blob: la [Masa Viscosa] / las [Masas Viscosas]
  body-snatcher: el [Usurpador de Cuerpos] / los [Usurpadores de Cuerpos]
  bodyguard: el [Guardaespaldas] / los [Guardaespaldas]
  copycat: el [Imitador] / los [Imitadores]
  count: el [Conde] / los [Condes]
  cow: la [Vaca] / las [Vacas]
  cupid: "[Cupido] / los [Cupidos]"
  curator: el [Conservador] / los [Conservadores]
  cursed: el [Maldito] / los [Malditos]
  defender-er: el [Defensor] / los [Defensores]
  detector: el [Detector] / los [Detectores]
  diseased: la [Enferma] / las [Enfermas]
  doppelganger: la [Doble] / las [Dobles]
  dr-peeker: "[Doctor Mirón] / los [Doctores Mirón]"
  dream-wolf: el [Lobo Soñador] / los [Lobos Soñadores]
  drunk: el [Borracho] / los [Borrachos]
  empath: la [Empática] / las [Empáticas]
  evilometer: el [Malvadómetro] / los [Malvadómetros]
  exposer: el [Delator] / los [Delatores]
  family-man: el [Padre de Familia] / los [Padres de Familia]
  flipper: el [Volteador] / los [Volteadores]
  fortune-teller: el [Adivino] / los [Adivinos]
  gremlin: el [Duende] / los [Duendes]
  groob: "[Groob] / los [Groob]"
  henchman: el [Secuaz] / los [Secuaces]
  hunter: el [Cazador] / los [Cazadores]
  incompetent-fortune-teller: el [Adivino Incompetente] / los [Adivinos Incompetentes]
  innocent-bystander: el [Testigo Inocente] / los [Testigos Inocentes]
  insomniac: la [Insomne] / las [Insomnes]
  instigator: la [Instigadora] / las [Instigadoras]
  intern: el [Becario] / los [Becarios]
  knight: el [Caballero] / los [Caballeros]
  leader: el [Líder] / los [Líderes]
  mad-scientist: el [Científico Chiflado] / los [Científicos Chiflados]
  madman: el [Loco] / los [Locos]
  marksman: el [Tirador] / los [Tiradores]
  mason: el [Masón] / los [Masones]
  master: el [Amo] / los [Amos]
  medium: el [Médium] / los [Médiums]
  minion: el [Esbirro] / los [Esbirros]
  mirror-man: "[Señor Espejo] / los [Señores Espejo]"
  mortician: el [Enterrador] / los [Enterradores]
  mystic-wolf: el [Lobo Místico] / los [Lobos Místicos]
  nostradamus: "[Nostradamus] / los [Nostradamus]"
  oracle: el [Oráculo] / los [Oráculos]
  paranormal-investigator: el [Investigador Paranormal] / los [Investigadores Paranormales]
  pickpocket: el [Carterista] / los [Carteristas]
  priest: el [Sacerdote] / los [Sacerdotes]
  prince: el [Príncipe] / los [Príncipes]
  psychic: el [Mentalista] / los [Mentalistas]
  rapscallion: el [Bribón] / los [Bribones]
  rascal: el [Granuja] / los [Granujas]
  renfield: "[Renfield] / los [Renfield]"
  revealer: el [Revelador] / los [Reveladores]
  ricochet-rhino: el [Rinoceronte Rebote] / los [Rinocerontes Rebote]
  robber: el [Ladrón] / los [Ladrones]
  role-retriever: el [Recuperador] / los [Recuperadores]
  seer: la [Vidente] / las [Videntes]
  self-awareness-girl: la [Chica Consciente] / las [Chicas Conscientes]
  sentinel: el [Centinela] / los [Centinelas]
  sponge: la [Esponja] / las [Esponjas]
  squire: el [Escudero] / los [Escuderos]
  switcheroo: "[Cambiazo] / los [Cambiazos]"
  synthetic: el [Sintético] / los [Sintéticos]
  tanner: el [Curtidor] / los [Curtidores]
  temptress: la [Tentadora] / las [Tentadoras]
  thing: la [Cosa] / las [Cosas]
  troublemaker: la [Alborotadora] / las [Alborotadoras]
  vampire: el [Vampiro] / los [Vampiros]
  village-idiot: el [Tonto del Pueblo] / los [Tontos del Pueblo]
  villager: el [Aldeano] / los [Aldeanos]
  voodoo-lou: "[Vudú Lou] / los [Vudú Lou]"
  werewolf: el [Hombre Lobo] / los [Hombres Lobo]
  windy-wendy: "[Wendy Ventolera] / las [Wendys Ventolera]"
  witch: la [Bruja] / las [Brujas]
  zerb: "[Zerb] / los [Zerb]"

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
  any.wake-numbered: Ahora despierta el {ordinal} {role}. Abre los ojos.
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
  test: Soy su narradora. Si pueden oírme, ya podemos jugar.

  seat: Jugador {number}
  ordinal.1: primer
  ordinal.2: segundo
  ordinal.3: tercer
  ordinal.4: cuarto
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
  warning.ten: Diez segundos. Tomen una decisión.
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
  opening.calls: Cuando llame al papel que recibieron, actúen en silencio. Si no lo llamo, sigan con los ojos cerrados.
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

  nudge: Todos, sigan con los ojos cerrados. Estiren la mano y muevan un poco su carta, para que todas se hayan movido.
  dawn.wake: Ha salido el sol. Todos, abran los ojos.
  dawn.warning: Su carta puede haber cambiado durante la noche, pero no la miren. La carta que tienen delante decide ahora su bando.
  dawn.revealed: Si hay una carta boca arriba, déjenla así.
  dawn.artifact: Si hay un artefacto sobre su carta, miren el artefacto en secreto.
  dawn.artifact-explain: La garra los convierte en hombre lobo, y la marca en aldeano. El garrote los convierte en Curtidor, que solo gana si muere. Con la máscara, no hablen. Con el sudario, pónganse de espaldas. El vacío no hace nada.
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
  outcome.artifacts: Muestren también los artefactos. La garra, la marca y el garrote sustituyen al papel de la carta. El vacío, la máscara y el sudario no cambian nada.
  outcome.deaths: Muere quien tenga más votos. Si hay empate, mueren todos los empatados. Si nadie tiene más de un voto, no muere nadie.
  outcome.winners: Si ha muerto un hombre lobo, gana el pueblo. Si todos los lobos han sobrevivido, ganan ellos.
  outcome.no-werewolf: Si ningún jugador es un hombre lobo, el pueblo solo gana si no ha muerto nadie.
  outcome.helper-survives: Si no hay lobos en la mesa, {the_role} gana si sigue con vida.
  outcome.helper-another-dies: Si no hay lobos en la mesa, {the_role} gana si ha muerto otra persona.
  tanner.power: Pero si ha muerto el Curtidor, gana el Curtidor, y pierde todo el bando de los lobos.
  apprentice-tanner.power: El Aprendiz de Curtidor gana si ha muerto el Curtidor. Si nadie es el Curtidor, gana si ha muerto él mismo, y entonces pierden los lobos.
  hunter.power: Si ha muerto el Cazador, muere también el jugador al que señala.
  bodyguard.power: El jugador al que señala el Guardaespaldas no puede morir, así que esos votos no cuentan.
  cursed.power: Si un hombre lobo señala al Maldito, el Maldito también es un hombre lobo.
  prince.power: El Príncipe no puede morir, así que los votos contra él no cuentan.

  verdict.dead: "{Ha muerto esta persona|Han muerto estas personas}: {players}."
  verdict.nobody-died: No ha muerto nadie.
  verdict.village: Ha muerto un hombre lobo, así que gana el pueblo.
  verdict.village-at-peace: No había ningún hombre lobo y no han eliminado a nadie, así que gana el pueblo.
  verdict.werewolves: Todos los hombres lobo han sobrevivido, así que ganan ellos.
  verdict.tanner: El Curtidor quería morir, así que gana el Curtidor.
  verdict.apprentice: Gana el Aprendiz de Curtidor.
  verdict.helper: No había ningún hombre lobo, y aun así gana alguien de su bando.
  verdict.nobody-won: Esta vez no gana nadie.
  verdict.winners: "{Ha ganado esta persona|Han ganado estas personas}: {players}."

  # Village
  village.welcome: Bienvenidos al pueblo. Hay hombres lobo escondidos entre ustedes, y atacarán cada noche.
  village.goal: Cada día pueden votar para ejecutar a un jugador. El pueblo gana cuando no queda ningún lobo. Los lobos ganan cuando son tantos como los demás.
  village.deal-round: Pásense la computadora, y miren su papel en secreto.
  village.deal-cards: Miren su carta en secreto. Después pásense la computadora, e indiquen qué carta tienen.
  village.deal-hand: Miren su carta en secreto y recuérdenla.
  village.deal-phones: Mantengan pulsada la carta en el teléfono para ver su papel, y después confirmen.
  village.cards-again: Esas cartas no coinciden con la baraja. Revisen su carta, y daremos otra vuelta.
  village.cards-fit: Las cartas coinciden. Den una vuelta más, para conocer lo que sabe su papel.
  village.turn: "El siguiente turno es para: {players}."
  village.dusk: Se pone el sol. Tomen sus teléfonos y prepárense para la noche.
  village.night-round: Cae la noche. Pásense la computadora, y elijan en secreto.
  village.night-phones: Cae la noche. Elijan a un jugador en el teléfono, y confirmen.
  village.dummy: Todos eligen, aunque no tengan poder, para que nadie llame la atención.
  village.how-calls: Cuando llame a su papel, elijan a un jugador pulsando su tecla. La respuesta, si la hay, aparecerá en la pantalla.
  village.how-hand: Cuando llame a su papel, elijan a un jugador señalándolo. Si hay respuesta, el moderador la dará con un gesto.
  village.night-calls: Cae la noche. Todos, vivos o muertos, cierren los ojos.
  village.medium.explain: Si hoy hubo una ejecución, ahora sabrás si esa persona era un hombre lobo.
  village.werewolf.explain: "{Elige a un jugador para atacarlo.|Elijan juntos a un jugador para atacarlo.}"
  village.werewolf.meet: "{Deja que el moderador vea quién eres.|Miren a su alrededor y recuerden a su manada.} Esta noche no se ataca a nadie."
  village.first-knight.wake: Ahora despierta el primer Caballero. Abre los ojos.
  village.second-knight.wake: Ahora despierta el segundo Caballero. Abre los ojos.
  village.third-knight.wake: Ahora despierta el tercer Caballero. Abre los ojos.
  village.fourth-knight.wake: Ahora despierta el cuarto Caballero. Abre los ojos.
  village.knight.explain: Elige a otro jugador para protegerlo esta noche.
  village.fortune-teller.explain: Elige a otro jugador, y sabrás si es un hombre lobo.
  village.fortune-teller.white: El moderador señalará a un jugador que no es un hombre lobo.
  village.morning: Ha salido el sol, y empieza un nuevo día.
  village.killed: "Alguien no ha sobrevivido a la noche: {players}."
  village.all-alive: Todos han sobrevivido a la noche.
  village.discuss: Descubran quiénes son los hombres lobo. Los muertos deben guardar silencio.
  village.vote-explain: La votación solo cuenta si más de la mitad elige a alguien.
  village.vote: A la cuenta de tres, señalen a un jugador, o crucen los brazos para abstenerse.
  village.vote-phones: Es hora de votar. Elijan a un jugador en el teléfono, o absténganse.
  village.runoff: "Hay un empate. Voten otra vez, entre estas personas: {players}."
  village.executed: "El pueblo ha decidido ejecutar a esta persona: {players}."
  village.spared: Hoy no se ejecuta a nadie.
  village.village-wins: Ha muerto el último hombre lobo. ¡Gana el pueblo!
  village.werewolves-win: Los hombres lobo ya son tantos como los demás. ¡Ganan los hombres lobo!

styles:
  full:
    doppelganger.act-now: Si es uno de estos papeles, actúa ahora.
  quick:
    any.sleep: "{Cierra|Cierren} los ojos."
    thumbs.down: Pulgares abajo.
    nightfall: Todos, cierren los ojos.
    nudge: Sin abrir los ojos, muevan un poco su carta.
    dawn.wake: Todos, abran los ojos.
    vote.call: Se acabó el tiempo. Prepárense para señalar.
