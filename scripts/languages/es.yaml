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
  dr-peeker: el [Doctor Mirón] / los [Doctores Mirón]
  dream-wolf: el [Lobo Soñador] / los [Lobos Soñadores]
  drunk: el [Borracho] / los [Borrachos]
  elder: el [Anciano] / los [Ancianos]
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
  little-girl: la [Niña] / las [Niñas]
  lycan: la [Licántropa] / las [Licántropas]
  mad-scientist: el [Científico Chiflado] / los [Científicos Chiflados]
  madman: el [Loco] / los [Locos]
  marksman: el [Tirador] / los [Tiradores]
  mason: el [Masón] / los [Masones]
  master: el [Amo] / los [Amos]
  medium: el [Médium] / los [Médiums]
  minion: el [Esbirro] / los [Esbirros]
  mirror-man: el [Señor Espejo] / los [Señores Espejo]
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
  thief: el [Ladrón] / los [Ladrones]
  thing: la [Cosa] / las [Cosas]
  troublemaker: la [Alborotadora] / las [Alborotadoras]
  vampire: el [Vampiro] / los [Vampiros]
  village-idiot: el [Tonto del Pueblo] / los [Tontos del Pueblo]
  villager: el [Aldeano] / los [Aldeanos]
  voodoo-lou: "[Vudú Lou] / los [Vudú Lou]"
  werewolf: el [Hombre Lobo] / los [Hombres Lobo]
  white-werewolf: el [Lobo Blanco] / los [Lobos Blancos]
  wild-child: el [Niño Salvaje] / los [Niños Salvajes]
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

  # One Night: Vampire, Alien, Super Villains and the later bonus roles
  vampires.opening.welcome: Bienvenidos al pueblo. Puede haber vampiros entre ustedes, y tienen una noche para encontrarlos.
  aliens.opening.welcome: Bienvenidos al pueblo. Puede haber alienígenas entre ustedes, y tienen una noche para encontrarlos.
  villains.opening.welcome: Bienvenidos al pueblo. Puede haber supervillanos entre ustedes, y tienen una noche para encontrarlos.
  mixed.opening.welcome: Bienvenidos al pueblo. Puede haber enemigos de varias clases entre ustedes, y tienen una noche para encontrarlos.
  vampires.opening.goal: El pueblo gana si elimina a un vampiro. Los vampiros ganan si todos sobreviven a la votación.
  aliens.opening.goal: El pueblo gana si elimina a un alienígena. Los alienígenas ganan si todos sobreviven a la votación.
  villains.opening.goal: El pueblo gana si elimina a un villano. Los villanos ganan si todos sobreviven a la votación.
  mixed.opening.goal: El pueblo gana si elimina a un enemigo. Cada clase de enemigo forma su propio bando, y gana si todos los de su clase sobreviven a la votación.
  opening.epic: Si tres o más de esos bandos tienen algún jugador, es una batalla épica. Entonces también puede morir el segundo más votado. El pueblo necesita que mueran enemigos de dos clases, y cada enemigo, que muera uno de otra clase.
  opening.marks: Cada uno tiene además una marca, boca abajo junto a su carta. Para darle a alguien una marca nueva, retiren la que tenía, sin mirarla.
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
  answer.how: Responde en mi pantalla, con una tecla o con un toque.
  oracle.look: Esta noche {puedes|pueden} mirar una carta del centro.
  oracle.swap: Esta noche {puedes|pueden} cambiar {tu|su} carta por una del centro, sin mirarla.
  oracle.parity: Tengo una pregunta para {ti|ustedes}. ¿El número de {tu|su} puesto es par, o impar?
  oracle.join-werewolves: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los hombres lobo, y ganar solo con ellos?
  oracle.join-vampires: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los vampiros, y ganar solo con ellos?
  oracle.join-aliens: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los alienígenas, y ganar solo con ellos?
  oracle.join-villains: Tengo una pregunta para {ti|ustedes}. ¿{Quieres|Quieren} ayudar a los villanos, y ganar solo con ellos?
  oracle.said-odd: Escuchen todos. El Oráculo dice que su puesto tiene un número impar.
  oracle.said-even: Escuchen todos. El Oráculo dice que su puesto tiene un número par.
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
  vampire.explain: "{Debes darle la Marca del Vampiro a otro jugador.|Búsquense con la mirada. Después elijan juntos a un jugador dormido, y denle la Marca del Vampiro.}"
  count.explain: "{Debes|Deben} darle la Marca del Miedo a un jugador. No {elijas|elijan} a un vampiro, ni a quien acaban de morder."
  renfield.sign: "{Y tú, Vampiro, sin abrir los ojos, señala|Y ustedes, Vampiros, sin abrir los ojos, señalen} al jugador mordido."
  renfield.explain: Quien esté señalando es un vampiro. Ahora {cambia tu|cambien su} propia marca por la Marca del Murciélago.
  diseased.explain: "{Debes|Deben} darle la Marca de la Enfermedad a uno de {tus|sus} dos vecinos."
  diseased.copied: La Enferma debe darle la Marca de la Enfermedad a un vecino.
  cupid.explain: "{Puedes|Pueden} dar la Marca del Amor a uno o dos jugadores. {Puedes incluirte|Pueden incluirse}."
  cupid.copied: Cupido puede dar la Marca del Amor a uno o dos jugadores.
  instigator.explain: "{Puedes|Pueden} darle la Marca del Traidor a cualquier jugador, o {quedártela tú|quedársela ustedes}."
  instigator.copied: La Instigadora puede darle la Marca del Traidor a cualquier jugador.
  priest.explain: "{Cambia tu|Cambien su} propia marca por una Marca de la Claridad. También {puedes|pueden} darle una a otro jugador."
  assassin.explain: "{Debes|Deben} darle la Marca del Asesino a un jugador."
  apprentice-assassin.greet: Y tú, Asesino, vuelve a abrir los ojos.
  apprentice-assassin.explain: "{Aprendiz, si no ves|Aprendices, si no ven} a ningún Asesino, {debes|deben} darle la Marca del Asesino a un jugador."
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

  alien.join: Si has copiado a cualquier alienígena, aunque sea sintético, despierta con los alienígenas.
  alien.kin: Esto vale también para {roles}.
  alien.explain: "{Eres el único alienígena despierto esta noche.|Miren a su alrededor y vean quién más ha aterrizado.}"
  alien.tap-fist: "{Ahora, Alienígena, si ese puño está justo a tu lado, tócalo.|Ahora, Alienígenas, quien tenga ese puño justo a su lado debe tocarlo.}"
  alien.stare: Esta noche solo {observas|observan}, sin hacer nada más.
  alien.look-player: Esta noche {puedes|cada uno puede} mirar la carta de otro jugador.
  alien.look-center: Esta noche {puedes|cada uno puede} mirar una carta del centro.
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
  annoying-lad.explain: "{Puedes|Pueden} tocar el hombro de uno de {tus|sus} vecinos."
  annoying-lad.copied: El Chico Molesto puede tocar el hombro de un vecino.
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
  nostradamus.copy-joined-village: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del pueblo.
  nostradamus.copy-joined-werewolves: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los hombres lobo.
  nostradamus.copy-joined-vampires: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los vampiros.
  nostradamus.copy-joined-aliens: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los alienígenas.
  nostradamus.copy-joined-villains: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado de los villanos.
  nostradamus.copy-joined-tanner: Escuchen todos. La Doble, si ha copiado a Nostradamus, se ha puesto del lado del Curtidor.
  nostradamus.told-village: Hayas visto lo que hayas visto, estás del lado del pueblo.
  nostradamus.told-werewolves: Hayas visto lo que hayas visto, estás del lado de los hombres lobo.
  nostradamus.told-vampires: Hayas visto lo que hayas visto, estás del lado de los vampiros.
  nostradamus.told-aliens: Hayas visto lo que hayas visto, estás del lado de los alienígenas.
  nostradamus.told-villains: Hayas visto lo que hayas visto, estás del lado de los villanos.
  nostradamus.told-tanner: Hayas visto lo que hayas visto, estás del lado del Curtidor.
  psychic.neighbor: Esta noche {puedes|pueden} mirar la carta de uno de {tus|sus} dos vecinos.
  psychic.odd: Esta noche {puedes|pueden} mirar la carta de otro jugador cuyo puesto tenga un número impar.
  psychic.even: Esta noche {puedes|pueden} mirar la carta de otro jugador cuyo puesto tenga un número par.
  psychic.center: Esta noche {puedes|pueden} mirar una carta del centro.
  psychic.two-center: Esta noche {puedes|pueden} mirar dos cartas del centro.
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
  flipper.explain: "{Puedes|Pueden} poner boca arriba la carta de otro jugador. {Déjala|Déjenla} así solo si es del bando del pueblo."
  innocent-bystander.shy: El Testigo Inocente también vuelve a quedar boca abajo.
  thumbs.looked: Los demás, sigan con los ojos cerrados. Quien haya mirado una carta esta noche, que levante el pulgar.
  thumbs.moved: Los demás, sigan con los ojos cerrados. Quien haya movido una carta esta noche, que levante el pulgar.
  thumbs.slept: Los demás, sigan con los ojos cerrados. Quien no haya despertado por su papel esta noche, que levante el pulgar.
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
  gathering.ripple-wake: Una onda extraña recorre la noche. Escuchen todos, sin abrir los ojos.
  gathering.ripple-sleep: La onda ha pasado. Cierren los ojos.
  ripple.hurry: Por la mañana tendrán como máximo un minuto para hablar.
  ripple.silent: "Esta persona no puede hablar hasta que termine la votación: {players}."
  ripple.turn-away: "Esta persona debe estar de espaldas a la mesa hasta la votación: {players}."
  ripple.own-card: "Esta persona puede despertar ahora, y mirar su propia carta: {players}."
  ripple.both-hands: "Esta persona vota con las dos manos, y su voto vale por dos: {players}."
  ripple.meddle: "Esta persona puede despertar ahora, e intercambiar las cartas de otros dos jugadores, sin mirarlas: {players}."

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
  villains.discussion.explain: Descubran quiénes son los villanos. Pueden decir lo que quieran, sea verdad o no.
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
  villains.outcome.winners: Si ha muerto un villano, gana el pueblo. Si todos los villanos han sobrevivido, ganan ellos.
  mixed.outcome.winners: Si ha muerto un enemigo, gana el pueblo. Cada clase de enemigo gana si han sobrevivido todos los de su clase.
  outcome.epic-winners: Pero en una batalla épica, el pueblo necesita que mueran enemigos de dos clases. Y cada clase de enemigo necesita, además, que muera un enemigo de otra clase.
  vampires.outcome.no-werewolf: Si ningún jugador es un vampiro, el pueblo solo gana si no ha muerto nadie.
  aliens.outcome.no-werewolf: Si ningún jugador es un alienígena, el pueblo solo gana si no ha muerto nadie.
  villains.outcome.no-werewolf: Si ningún jugador es un villano, el pueblo solo gana si no ha muerto nadie.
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
  nostradamus.power: Quien tenga la carta de Nostradamus gana con el bando que se anunció, pero solo si ha sobrevivido. Si es un bando enemigo, y no hay enemigos de esa clase en la mesa, pasa al bando del pueblo.
  family-man.power: Quien tenga la carta del Padre de Familia gana si ha sobrevivido, y también toda su familia, contada desde su puesto.
  blob.power: Quien tenga la carta de la Masa Viscosa gana si ha sobrevivido, y también todas sus partes, contadas desde su puesto.
  mortician.power: Quien tenga la carta del Enterrador gana si ha muerto uno de sus dos vecinos.
  outcome.rivals: Si Groob y Zerb están los dos en la mesa, no ganan con los alienígenas. Cada uno gana si ha sobrevivido y el otro ha muerto.
  outcome.peacemaker: En ese caso, el Líder no gana con el pueblo. Solo gana si han sobrevivido los dos.
  outcome.treason: Un traidor que tenga compañeros de bando solo gana si ha muerto uno de ellos, gane o pierda su bando.
  diseased.power: Por último, pierde quien esté señalando a la Enferma, o a un jugador con la Marca de la Enfermedad.

  verdict.marked: "{Han mordido a esta persona, y ahora es un vampiro|Han mordido a estas personas, y ahora son vampiros}: {players}."
  verdict.recruited: "{Esta persona es ahora un alienígena más|Estas personas son ahora alienígenas}: {players}."
  verdict.guarded: Un vampiro ha señalado al Amo, así que los votos contra él no cuentan.
  verdict.counts-twice: Alguien ha votado con las dos manos, y su voto vale por dos.
  verdict.epic: Hay tres bandos o más en la mesa, así que es una batalla épica.
  verdict.second-place: Por eso cae también el segundo más votado.
  verdict.deflected: Los votos no hieren al Rinoceronte Rebote, y van a dar al jugador que él señala.
  verdict.love: Ha muerto un enamorado, y la Marca del Amor se lleva a los demás.
  vampires.verdict.village: Ha muerto un vampiro, así que gana el pueblo.
  aliens.verdict.village: Ha muerto un alienígena, así que gana el pueblo.
  villains.verdict.village: Ha muerto un villano, así que gana el pueblo.
  mixed.verdict.village: Han muerto enemigos de dos clases, así que gana el pueblo.
  vampires.verdict.village-at-peace: No había ningún vampiro y no han eliminado a nadie, así que gana el pueblo.
  aliens.verdict.village-at-peace: No había ningún alienígena y no han eliminado a nadie, así que gana el pueblo.
  villains.verdict.village-at-peace: No había ningún villano y no han eliminado a nadie, así que gana el pueblo.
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
  verdict.treason-won: "{Ha muerto alguien de su bando, así que gana este traidor|Ha muerto alguien de su bando, así que ganan estos traidores}: {players}."
  verdict.treason-lost: "{No ha muerto ningún compañero suyo, así que pierde este traidor|No ha muerto ningún compañero suyo, así que pierden estos traidores}: {players}."
  verdict.infected: "{Esta persona se ha contagiado al votar, así que al final pierde|Estas personas se han contagiado al votar, así que al final pierden}: {players}."

  # Village
  village.welcome: Bienvenidos al pueblo. Hay hombres lobo escondidos entre ustedes, y atacarán cada noche.
  village.goal: Cada día pueden votar para ejecutar a un jugador. El pueblo gana cuando no queda ningún lobo. Los lobos ganan cuando son tantos como los demás.
  village.goal-last: Cada día pueden votar para ejecutar a un jugador. El pueblo gana cuando no queda ningún lobo. Los lobos ganan cuando solo queda su bando.
  village.white-werewolf.lesson: Cuidado con el Lobo Blanco, que caza con la manada, pero solo gana si es el último con vida.
  village.hunter.lesson: Si el Cazador muere, dispara a un jugador.
  village.elder.lesson: Hacen falta dos ataques para matar al Anciano.
  village.village-idiot.lesson: Si condenan al Tonto del Pueblo, se salva una vez, pero ya no vuelve a votar.
  village.lycan.lesson: Puede que entre ustedes esté la Licántropa, que es del pueblo, pero parece un lobo a quien la investigue.
  village.tanner.lesson: Si ejecutan al Curtidor, él gana en solitario.
  village.deal-round: Pásense la computadora, y miren su papel en secreto.
  village.deal-cards: Miren su carta en secreto. Después pásense la computadora, e indiquen qué carta tienen.
  village.deal-hand: Miren su carta en secreto y recuérdenla.
  village.deal-phones: Mantengan pulsada la carta en el teléfono para ver su papel, y después confirmen.
  village.cards-again: Esas cartas no coinciden con la baraja. Revisen su carta, y daremos otra vuelta.
  village.cards-fit: Las cartas coinciden. Den una vuelta más, para conocer lo que sabe su papel.
  village.deal-again: Ningún jugador tiene un hombre lobo. Barajen, repartan de nuevo, y daremos otra vuelta.
  village.turn: "El siguiente turno es para: {players}."
  village.dusk: Se pone el sol. Tomen sus teléfonos y prepárense para la noche.
  village.night-round: Cae la noche. Pásense la computadora, y elijan en secreto.
  village.night-phones: Cae la noche. Elijan a un jugador en el teléfono, y confirmen.
  village.again-round: La noche no ha terminado. Pásense la computadora una vez más.
  village.again-phones: La noche continúa. Miren su carta, y elijan otra vez.
  village.dummy: Todos eligen, aunque no tengan poder, para que nadie llame la atención.
  village.how-calls: Cuando llame a su papel, elijan a un jugador tecleando su número. La respuesta, si la hay, aparecerá en la pantalla.
  village.how-hand: Cuando llame a su papel, elijan a un jugador señalándolo. Si hay respuesta, el moderador la dará con un gesto.
  village.how-moderator: Cuando llame a su papel, elijan señalando. El moderador dirá sí o no con la cabeza.
  village.night-calls: Cae la noche. Todos, vivos o muertos, cierren los ojos.
  village.show: "Sin abrir los ojos, levanten el pulgar si esta es su carta: {roles}."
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
  village.fortune-teller.explain: Elige a otro jugador, y sabrás si es un hombre lobo.
  village.fortune-teller.white: El moderador señalará a un jugador que no es un hombre lobo.
  village.fortune-teller.drawn: La pantalla te mostrará a un jugador que no es un hombre lobo.
  village.fortune-teller.explain-role: Elige a otro jugador, y sabrás cuál es su papel.
  village.morning: Ha salido el sol, y empieza un nuevo día.
  village.killed: "Alguien no ha sobrevivido a la noche: {players}."
  village.killed-too: "Y tampoco esta persona: {players}."
  village.revealed: "Esa persona era: {roles}."
  village.grief: "Quien ama no puede vivir a solas, así que también muere: {players}."
  village.hunter.shoots: "Ahora el Cazador tiene un último disparo, y debe usarlo. Se trata de: {players}."
  village.shot: "El disparo ha matado a esta persona: {players}."
  village.all-alive: Todos han sobrevivido a la noche.
  village.election: El pueblo necesita un Alguacil.
  village.election-explain: El voto del Alguacil cuenta doble. Pueden elegir a cualquiera, incluso a sí mismos.
  village.elect-hands: Háblenlo, y después señalen a su candidato.
  village.elect-phones: Háblenlo, y después elijan en el teléfono.
  village.by-lot: La votación no lo ha decidido, así que se ha echado a suertes.
  village.sheriff: "El nuevo Alguacil es: {players}."
  village.heir: El Alguacil ha muerto, y ahora debe entregar su placa a un jugador vivo.
  village.discuss: Descubran quiénes son los hombres lobo. Los muertos deben guardar silencio.
  village.vote-explain: La votación solo cuenta si más de la mitad elige a alguien.
  village.vote: A la cuenta de tres, señalen a un jugador, o crucen los brazos para abstenerse.
  village.vote-phones: Es hora de votar. Elijan a un jugador en el teléfono, o absténganse.
  village.runoff: "Hay un empate. Voten otra vez, entre estas personas: {players}."
  village.defence: "Hay un empate. Estas personas pueden hablar en su defensa: {players}."
  village.runoff-now: "Ahora voten otra vez, entre estas personas: {players}."
  village.executed: "El pueblo ha decidido ejecutar a esta persona: {players}."
  village.village-idiot.spared: Pero es el Tonto del Pueblo, que se salva, y ya no podrá votar.
  village.last-words: Escuchemos las últimas palabras de la persona condenada.
  village.too-few: Muy pocos han votado por un jugador.
  village.tied-again: Hay otro empate.
  village.spared: Hoy no se ejecuta a nadie.
  village.village-wins: Ha muerto el último hombre lobo. ¡Gana el pueblo!
  village.werewolves-win: Los hombres lobo ya son tantos como los demás. ¡Ganan los hombres lobo!
  village.werewolves-win-last: No queda nadie que les haga frente. ¡Ganan los hombres lobo!
  village.tanner-wins: Han ejecutado al Curtidor, que es justo lo que quería. ¡Gana el Curtidor!
  village.white-werewolf-wins: Solo queda uno con vida. ¡Gana el Lobo Blanco!
  village.lovers-win: Solo quedan dos, y están enamorados. ¡Ganan los enamorados!
  village.nobody-wins: No queda nadie con vida, así que nadie gana.

styles:
  full:
    doppelganger.act-now: Si es uno de estos papeles, actúa ahora.
  quick:
    any.sleep: "{Cierra|Cierren} los ojos."
    thumbs.down: Pulgares abajo.
    hands.down: Manos abajo.
    villain.sleep: "{Cierra|Cierren} los ojos."
    groob-and-zerb.sleep: Cierren los ojos.
    gathering.lovers-sleep: Cierren los ojos.
    village.lovers.sleep: Cierren los ojos.
    nightfall: Todos, cierren los ojos.
    nudge: Sin abrir los ojos, muevan un poco su carta.
    dawn.wake: Todos, abran los ojos.
    vote.call: Se acabó el tiempo. Prepárense para señalar.
