# German. Model-written: no native speaker has reviewed it. docs/languages.md explains the format.
# One player is "du" and several are "ihr". The Game Master is "die Spielleitung", the Sheriff "der Hauptmann", and a
# mark "das Zeichen". Every creature is masculine, "der Alien" too, so a text may say "kein {creature}".

name: Deutsch
code: de
phonemes: de
voice: piper:de_DE-thorsten-medium

# Words for a number of cards or players. They are understood in every language, so `elf` (11) is left out.
numbers:
  1: ein, eine
  2: zwei
  3: drei
  4: vier
  5: fünf
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn

# The words that people write round their cards, by kind. They are understood in every language.
vocabulary:
  article: der, die, das
  plain: einfach, einfache, einfacher, einfachen, normale, normaler, gewöhnliche, gewöhnlicher
  card: karte, karten
  office: hauptmann
  everyday: ding, alte, alten
  title: rollen, karten, aufstellung, liste, abend, spieleabend, heute, nacht, runde, unser, unsere, mein, meine, wir
  game: spiel, partie
  date: montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, uhr, um
  players: spieler, spielern, spielerinnen, personen, leute
  cards: karte, karten, rollen
  total: gesamt, insgesamt, summe
  for: für, wir sind
  center: mitte, in der mitte, karten in der mitte
  game.one-night: vollmondnacht
  game.village: düsterwald
  hint.village: klassisch, klassische, klassisches, traditionell*, spielleiter, nächte
  setting: spieler, diskussion, pausen, stil, stimme, tempo, sprache, deutsch
  time-unit: sek, sekunde, sekunden, minuten
  greeting: danke, hallo, viel spaß, viel glück, bis dann
  team: partei, seite
  heading: dorf, gut, gute, guten, böse, bösen, neutrale, andere, sonstige, sonderrollen, mitte, grundspiel, erweiterung
  column.role: rolle, rollen, karte, karten
  column.count: anzahl, menge
  column.order: reihenfolge
  column.remark: partei, beschreibung, fähigkeit, notiz*
  small: aus, dem, des, vom
  does:
    sieht, sehen, ansehen, schaut, erfährt, kennt, weiß, wacht, erwacht, schläft, tauscht, vertauscht, stiehlt, raubt,
    kopiert, wird zu, gewinnt, stirbt, sterben, tötet, frisst, schießt, heilt, rettet, vergiftet, schützt, beschützt,
    hilft, wählt, deckt, verliebt, keine fähigkeit, ohne fähigkeit, macht nichts
  praise: leicht, lustig, lieblingsrolle
  subject: er, sie, es, ihn, ihr, sein, seine, ein, eine, kein, jemand, niemand, allein
  and: und
  or: oder
  goes-on: aber, dann, nur
  not: nicht, kein, keine, keinen, ohne, nie, außer
  if: wenn, falls
  out:
    vielleicht, evtl, eventuell, manchmal, zusätzlich*, raus, weg, fehlt, fehlen, verloren, ersatz*, verboten, je,
    auswahl, dritt, viert, fünft, sechst, siebt, neunt, zehnt
  change: oder, auch, dazu, beide, statt, anstatt
  talk: heute, diesmal, morgen, nächste*, später, wir, ich, schachtel
  replace: tauschen, ersetz*
  nobody: usw, andere, weitere, jemand
  person: ich, gastgeber*, freund*, bruder, schwester, vater, mutter

# Texts have forms of their own too: `oblique` is a bare noun outside the nominative, `no` a noun after "kein", and
# `none` a verb with no target.
forms:
  a: {m: "ein [] / []", f: "eine [] / []", n: "ein [] / []"}
  a_acc: {m: "einen [] / []", f: "eine [] / []", n: "ein [] / []"}
  acc: {m: "den [] / die []", f: "die [] / die []", n: "das [] / die []"}
  dat: {m: "dem [] / den []n", f: "der [] / den []", n: "dem [] / den []n"}
  gen: {m: "des []s / der []", f: "der [] / der []", n: "des []s / der []"}

contractions:
  bei dem: beim
  von dem: vom
  zu dem: zum
  zu der: zur

roles:
  alien:
    name: der [Alien] / die [Aliens]
    gender: m
    dat: dem Alien / den Aliens
    also: Außerirdischer, Außerirdische
  alpha-wolf: {name: "der [Alphawolf] / die [Alphawölfe]", gender: m, also: "Alphawölfin, Alphawölfinnen"}
  annoying-lad: {name: "die [Nervensäge] / die [Nervensägen]", gender: f, also: "Nerviger Junge"}
  apprentice-assassin: {name: "der [Attentäter-Lehrling] / die [Attentäter-Lehrlinge]", gender: m, also: "Attentäterschülerin, Attentäterschülerinnen, Assassinenlehrling"}
  apprentice-seer: {name: "der [Seherlehrling] / die [Seherlehrlinge]", gender: m, also: "Seherschülerin, Seherschülerinnen, Seherinnenlehrling, Lehrling der Seherin"}
  apprentice-tanner: {name: "der [Gerberlehrling] / die [Gerberlehrlinge]", gender: m, also: "Gerberschülerin, Gerberschülerinnen, Gerbergeselle"}
  assassin: {name: "der [Attentäter] / die [Attentäter]", gender: m, also: "Attentäterin, Attentäterinnen, Assassine, Assassinen, Meuchelmörder"}
  aura-seer: {name: "die [Aura-Seherin] / die [Aura-Seherinnen]", gender: f, also: "Aura-Seher"}
  bear-tamer: {name: "der [Bärenführer] / die [Bärenführer]", gender: m, also: "Bärenführerin, Baerenfuehrer"}
  beholder: {name: "der [Beobachter] / die [Beobachter]", gender: m, also: "Beobachterin, Beobachterinnen, Betrachter"}
  blob:
    name: der [Blob] / die [Blobs]
    gender: m
    dat: dem Blob / den Blobs
  body-snatcher: {name: "der [Körperfresser] / die [Körperfresser]", gender: m, also: "Körperfresserin, Körperfresserinnen, Körperdieb"}
  bodyguard: {name: "der [Leibwächter] / die [Leibwächter]", gender: m, also: "Leibwächterin, Leibwächterinnen"}
  copycat: {name: "der [Nachahmer] / die [Nachahmer]", gender: m, also: "Nachahmerin, Nachahmerinnen"}
  count:
    name: der [Graf] / die [Grafen]
    gender: m
    a_acc: einen Grafen / Grafen
    acc: den Grafen / die Grafen
    dat: dem Grafen / den Grafen
    gen: des Grafen / der Grafen
    also: Gräfin, Gräfinnen
  cow:
    name: die [Kuh] / die [Kühe]
    gender: f
    dat: der Kuh / den Kühen
  cupid:
    name: "[Amor] / die [Amors]"
    gender: m
    a: Amor / Amors
    a_acc: Amor / Amors
    acc: Amor / die Amors
    dat: Amor / den Amors
    gen: von Amor / der Amors
    also: Amorin, Amorinnen, der Amor
  curator:
    name: der [Kurator] / die [Kuratoren]
    gender: m
    dat: dem Kurator / den Kuratoren
    also: Kuratorin, Kuratorinnen
  cursed:
    name: "[Verfluchter] / [Verfluchte]"
    gender: m
    the: der Verfluchte / die Verfluchten
    a_acc: einen Verfluchten / Verfluchte
    acc: den Verfluchten / die Verfluchten
    dat: dem Verfluchten / den Verfluchten
    gen: des Verfluchten / der Verfluchten
    also: die Verfluchte
  defender-er: {name: "die [Verteidigerin] / die [Verteidigerinnen]", gender: f, also: "Verteidiger"}
  detector:
    name: der [Detektor] / die [Detektoren]
    gender: m
    dat: dem Detektor / den Detektoren
  diseased:
    name: "[Kranke] / [Kranke]"
    gender: f
    the: die Kranke / die Kranken
    acc: die Kranke / die Kranken
    dat: der Kranken / den Kranken
    gen: der Kranken / der Kranken
    also: Kranker, Aussätzige, Aussätziger
  doppelganger: {name: "die [Doppelgängerin] / die [Doppelgängerinnen]", gender: f, also: "Doppelgänger, Doppelgaengerin"}
  dr-peeker:
    name: "[Doktor Spicker] / die [Doktor Spickers]"
    gender: m
    a: Doktor Spicker / Doktor Spickers
    a_acc: Doktor Spicker / Doktor Spickers
    acc: Doktor Spicker / die Doktor Spickers
    dat: Doktor Spicker / den Doktor Spickers
    gen: von Doktor Spicker / der Doktor Spickers
    also: Dr. Spicker
  dream-wolf: {name: "der [Traumwolf] / die [Traumwölfe]", gender: m, also: "Traumwölfin, Traumwölfinnen"}
  drunk:
    name: "[Betrunkener] / [Betrunkene]"
    gender: m
    the: der Betrunkene / die Betrunkenen
    a_acc: einen Betrunkenen / Betrunkene
    acc: den Betrunkenen / die Betrunkenen
    dat: dem Betrunkenen / den Betrunkenen
    gen: des Betrunkenen / der Betrunkenen
    also: die Betrunkene, Trunkenbold, Säufer
  elder:
    name: "[Dorfältester] / [Dorfälteste]"
    gender: m
    the: der Dorfälteste / die Dorfältesten
    a_acc: einen Dorfältesten / Dorfälteste
    acc: den Dorfältesten / die Dorfältesten
    dat: dem Dorfältesten / den Dorfältesten
    gen: des Dorfältesten / der Dorfältesten
    also: Alter, Alte, der Alte, Ältester, Älteste
  empath: {name: "die [Empathin] / die [Empathinnen]", gender: f, also: "Empathen"}
  evilometer: {name: "das [Schurkometer] / die [Schurkometer]", gender: n}
  exposer: {name: "der [Enthüller] / die [Enthüller]", gender: m, also: "Enthüllerin, Enthüllerinnen"}
  family-man: {name: "der [Familienvater] / die [Familienväter]", gender: m, also: "Familienmutter, Familienmütter, Familienmensch"}
  flipper: {name: "der [Umdreher] / die [Umdreher]", gender: m, also: "Umdreherin, Umdreherinnen"}
  fortune-teller: {name: "die [Wahrsagerin] / die [Wahrsagerinnen]", gender: f, also: "Wahrsager, Seherin, Seherinnen, die Seherin, Seher"}
  fox:
    name: der [Fuchs] / die [Füchse]
    gender: m
    gen: des Fuchses / der Füchse
    also: Füchsin
  gremlin:
    name: der [Gremlin] / die [Gremlins]
    gender: m
    dat: dem Gremlin / den Gremlins
    also: Kobold, Kobolde
  groob:
    name: "[Groob] / die [Groobs]"
    gender: m
    a: Groob / Groobs
    a_acc: Groob / Groobs
    acc: Groob / die Groobs
    dat: Groob / den Groobs
    gen: von Groob / der Groobs
  henchman: {name: "der [Handlanger] / die [Handlanger]", gender: m, also: "Handlangerin, Handlangerinnen, Schurke, Schurken"}
  hunter: {name: "der [Jäger] / die [Jäger]", gender: m, also: "Jägerin, Jägerinnen, Jaeger"}
  incompetent-fortune-teller:
    name: "[Unfähige Wahrsagerin] / [Unfähige Wahrsagerinnen]"
    gender: f
    the: die Unfähige Wahrsagerin / die Unfähigen Wahrsagerinnen
    acc: die Unfähige Wahrsagerin / die Unfähigen Wahrsagerinnen
    dat: der Unfähigen Wahrsagerin / den Unfähigen Wahrsagerinnen
    gen: der Unfähigen Wahrsagerin / der Unfähigen Wahrsagerinnen
    also: Unfähiger Wahrsager, Unfähige Wahrsager, Unfähige Seherin, Unfähiger Seher
  innocent-bystander: {name: "der [Zaungast] / die [Zaungäste]", gender: m, also: "Passant, Passanten, Passantin, Passantinnen, Unschuldiger Passant"}
  insomniac:
    name: "[Schlaflose] / [Schlaflose]"
    gender: f
    the: die Schlaflose / die Schlaflosen
    acc: die Schlaflose / die Schlaflosen
    dat: der Schlaflosen / den Schlaflosen
    gen: der Schlaflosen / der Schlaflosen
    also: Schlafloser
  instigator: {name: "die [Aufwieglerin] / die [Aufwieglerinnen]", gender: f, also: "Aufwiegler, Anstifterin, Anstifter"}
  intern:
    name: der [Praktikant] / die [Praktikanten]
    gender: m
    a_acc: einen Praktikanten / Praktikanten
    acc: den Praktikanten / die Praktikanten
    dat: dem Praktikanten / den Praktikanten
    gen: des Praktikanten / der Praktikanten
    also: Praktikantin, Praktikantinnen
  knight: {name: "der [Ritter] / die [Ritter]", gender: m, also: "Ritterin, Ritterinnen, Heiler, Heilerin, Beschützer, Beschützerin, Leibwächter, Leibwächterin"}
  leader: {name: "der [Anführer] / die [Anführer]", gender: m, also: "Anführerin, Anführerinnen"}
  little-girl:
    name: das [Mädchen] / die [Mädchen]
    gender: n
    dat: dem Mädchen / den Mädchen
    also: Kleines Mädchen, das Kleine Mädchen, Blinzelmädchen, Maedchen
  lycan: {name: "die [Lykanthropin] / die [Lykanthropinnen]", gender: f, also: "Lykanthrop, Lykanthropen"}
  mad-scientist:
    name: "[Verrückter Wissenschaftler] / [Verrückte Wissenschaftler]"
    gender: m
    the: der Verrückte Wissenschaftler / die Verrückten Wissenschaftler
    a_acc: einen Verrückten Wissenschaftler / Verrückte Wissenschaftler
    acc: den Verrückten Wissenschaftler / die Verrückten Wissenschaftler
    dat: dem Verrückten Wissenschaftler / den Verrückten Wissenschaftlern
    gen: des Verrückten Wissenschaftlers / der Verrückten Wissenschaftler
    also: Verrückte Wissenschaftlerin, Verrückte Wissenschaftlerinnen, Wissenschaftler, Wissenschaftlerin
  madman:
    name: "[Besessener] / [Besessene]"
    gender: m
    the: der Besessene / die Besessenen
    a_acc: einen Besessenen / Besessene
    acc: den Besessenen / die Besessenen
    dat: dem Besessenen / den Besessenen
    gen: des Besessenen / der Besessenen
    also: die Besessene, Verrückter, Verrückte, Wahnsinniger, Wahnsinnige
  marksman:
    name: der [Scharfschütze] / die [Scharfschützen]
    gender: m
    a_acc: einen Scharfschützen / Scharfschützen
    acc: den Scharfschützen / die Scharfschützen
    dat: dem Scharfschützen / den Scharfschützen
    gen: des Scharfschützen / der Scharfschützen
    also: Scharfschützin, Scharfschützinnen, Schütze
  mason: {name: "der [Freimaurer] / die [Freimaurer]", gender: m, also: "Freimaurerin, Freimaurerinnen, Maurer, Schwester, Schwestern, Bruder, Brüder"}
  master: {name: "der [Meister] / die [Meister]", gender: m, also: "Meisterin, Meisterinnen, Meistervampir"}
  mayor: {name: "der [Bürgermeister] / die [Bürgermeister]", gender: m, also: "Bürgermeisterin, Buergermeister"}
  medium:
    name: das [Medium] / die [Medien]
    gender: n
    dat: dem Medium / den Medien
  minion: {name: "der [Günstling] / die [Günstlinge]", gender: m, also: "Guenstling, Lakai"}
  mirror-man: {name: "der [Spiegelmann] / die [Spiegelmänner]", gender: m, also: "Spiegelfrau, Spiegelfrauen"}
  mortician: {name: "der [Bestatter] / die [Bestatter]", gender: m, also: "Bestatterin, Bestatterinnen, Leichenbestatter"}
  mystic-wolf: {name: "der [Seherwolf] / die [Seherwölfe]", gender: m, also: "Seherwölfin, Seherwölfinnen, Mystischer Wolf, Mystische Wölfe"}
  nostradamus:
    name: "[Nostradamus] / die [Nostradamusse]"
    gender: m
    a: Nostradamus / Nostradamusse
    a_acc: Nostradamus / Nostradamusse
    acc: Nostradamus / die Nostradamusse
    dat: Nostradamus / den Nostradamussen
    gen: von Nostradamus / der Nostradamusse
  oracle: {name: "das [Orakel] / die [Orakel]", gender: n}
  paranormal-investigator:
    name: "[Paranormaler Ermittler] / [Paranormale Ermittler]"
    gender: m
    the: der Paranormale Ermittler / die Paranormalen Ermittler
    a_acc: einen Paranormalen Ermittler / Paranormale Ermittler
    acc: den Paranormalen Ermittler / die Paranormalen Ermittler
    dat: dem Paranormalen Ermittler / den Paranormalen Ermittlern
    gen: des Paranormalen Ermittlers / der Paranormalen Ermittler
    also: Paranormale Ermittlerin, Paranormale Ermittlerinnen, Ermittler, Ermittlerin, Geisterjäger
  pickpocket: {name: "der [Taschendieb] / die [Taschendiebe]", gender: m, also: "Taschendiebin, Taschendiebinnen"}
  pied-piper: {name: "der [Flötenspieler] / die [Flötenspieler]", gender: m, also: "Flötenspielerin, Floetenspieler"}
  priest: {name: "der [Priester] / die [Priester]", gender: m, also: "Priesterin, Priesterinnen"}
  prince:
    name: der [Prinz] / die [Prinzen]
    gender: m
    a_acc: einen Prinzen / Prinzen
    acc: den Prinzen / die Prinzen
    dat: dem Prinzen / den Prinzen
    gen: des Prinzen / der Prinzen
    also: Prinzessin, Prinzessinnen
  psychic: {name: "der [Gedankenleser] / die [Gedankenleser]", gender: m, also: "Gedankenleserin, Gedankenleserinnen, Hellseher, Hellseherin"}
  rapscallion:
    name: der [Halunke] / die [Halunken]
    gender: m
    a_acc: einen Halunken / Halunken
    acc: den Halunken / die Halunken
    dat: dem Halunken / den Halunken
    gen: des Halunken / der Halunken
    also: Halunkin, Halunkinnen
  rascal: {name: "der [Schlingel] / die [Schlingel]", gender: m, also: "Frechdachs"}
  renfield:
    name: "[Renfield] / die [Renfields]"
    gender: m
    a: Renfield / Renfields
    a_acc: Renfield / Renfields
    acc: Renfield / die Renfields
    dat: Renfield / den Renfields
    gen: von Renfield / der Renfields
  revealer: {name: "der [Aufklärer] / die [Aufklärer]", gender: m, also: "Aufklärerin, Aufklärerinnen"}
  ricochet-rhino: {name: "das [Abprall-Nashorn] / die [Abprall-Nashörner]", gender: n, also: "Nashorn"}
  robber: {name: "der [Räuber] / die [Räuber]", gender: m, also: "Räuberin, Räuberinnen, Raeuber"}
  role-retriever: {name: "der [Rollenfänger] / die [Rollenfänger]", gender: m, also: "Rollenfängerin, Rollenfängerinnen"}
  scapegoat: {name: "der [Sündenbock] / die [Sündenböcke]", gender: m, also: "Suendenbock"}
  seer: {name: "die [Seherin] / die [Seherinnen]", gender: f, also: "Seher"}
  self-awareness-girl:
    name: "[Selbstbewusste] / [Selbstbewusste]"
    gender: f
    the: die Selbstbewusste / die Selbstbewussten
    acc: die Selbstbewusste / die Selbstbewussten
    dat: der Selbstbewussten / den Selbstbewussten
    gen: der Selbstbewussten / der Selbstbewussten
    also: Selbstbewusster
  sentinel: {name: "der [Wächter] / die [Wächter]", gender: m, also: "Wächterin, Wächterinnen, Schildwache"}
  sorcerer: {name: "die [Zaubermeisterin] / die [Zaubermeisterinnen]", gender: f, also: "Zaubermeister"}
  sponge: {name: "der [Schwamm] / die [Schwämme]", gender: m}
  squire:
    name: der [Knappe] / die [Knappen]
    gender: m
    a_acc: einen Knappen / Knappen
    acc: den Knappen / die Knappen
    dat: dem Knappen / den Knappen
    gen: des Knappen / der Knappen
    also: Knappin, Knappinnen
  switcheroo: {name: "der [Tauschteufel] / die [Tauschteufel]", gender: m, also: "Tauschteufelin, Tauschteufelinnen"}
  synthetic:
    name: der [Android] / die [Androiden]
    gender: m
    a_acc: einen Androiden / Androiden
    acc: den Androiden / die Androiden
    dat: dem Androiden / den Androiden
    gen: des Androiden / der Androiden
    also: Androidin, Androidinnen, Synthetischer Alien
  tanner: {name: "der [Gerber] / die [Gerber]", gender: m, also: "Gerberin, Gerberinnen"}
  temptress: {name: "die [Verführerin] / die [Verführerinnen]", gender: f, also: "Verführer"}
  thief: {name: "der [Dieb] / die [Diebe]", gender: m, also: "Diebin, Diebinnen"}
  thing: {name: "das [Ding] / die [Dinger]", gender: n}
  tough-guy:
    name: "[Harter Bursche] / [Harte Burschen]"
    gender: m
    the: der Harte Bursche / die Harten Burschen
    a_acc: einen Harten Burschen / Harte Burschen
    acc: den Harten Burschen / die Harten Burschen
    dat: dem Harten Burschen / den Harten Burschen
    gen: des Harten Burschen / der Harten Burschen
    also: Harter Kerl
  troublemaker: {name: "die [Unruhestifterin] / die [Unruhestifterinnen]", gender: f, also: "Unruhestifter"}
  vampire: {name: "der [Vampir] / die [Vampire]", gender: m, also: "Vampirin, Vampirinnen"}
  village-idiot: {name: "der [Dorftrottel] / die [Dorftrottel]", gender: m, also: "Dorfdepp, Dorfdeppen, Dorfidiot, Dorfidiotin, Dorfidiotinnen"}
  villager: {name: "der [Dorfbewohner] / die [Dorfbewohner]", gender: m, also: "Dorfbewohnerin, Dorfbewohnerinnen, Dörfler, Bürger, Bürgerin, Einfacher Dorfbewohner"}
  voodoo-lou:
    name: "[Voodoo-Lou] / die [Voodoo-Lous]"
    gender: m
    a: Voodoo-Lou / Voodoo-Lous
    a_acc: Voodoo-Lou / Voodoo-Lous
    acc: Voodoo-Lou / die Voodoo-Lous
    dat: Voodoo-Lou / den Voodoo-Lous
    gen: von Voodoo-Lou / der Voodoo-Lous
  werewolf: {name: "der [Werwolf] / die [Werwölfe]", gender: m, also: "Werwölfin, Werwölfinnen, Werwoelfe, Wölfe"}
  white-werewolf:
    name: "[Weißer Werwolf] / [Weiße Werwölfe]"
    gender: m
    the: der Weiße Werwolf / die Weißen Werwölfe
    a_acc: einen Weißen Werwolf / Weiße Werwölfe
    acc: den Weißen Werwolf / die Weißen Werwölfe
    dat: dem Weißen Werwolf / den Weißen Werwölfen
    gen: des Weißen Werwolfs / der Weißen Werwölfe
    also: Weiße Werwölfin, Weiße Werwölfinnen, Weißer Wolf
  wild-child:
    name: "[Wildes Kind] / [Wilde Kinder]"
    gender: n
    the: das Wilde Kind / die Wilden Kinder
    acc: das Wilde Kind / die Wilden Kinder
    dat: dem Wilden Kind / den Wilden Kindern
    gen: des Wilden Kindes / der Wilden Kinder
    also: Wolfskind
  windy-wendy:
    name: "[Wirbel-Wendy] / die [Wirbel-Wendys]"
    gender: f
    a: Wirbel-Wendy / Wirbel-Wendys
    a_acc: Wirbel-Wendy / Wirbel-Wendys
    acc: Wirbel-Wendy / die Wirbel-Wendys
    dat: Wirbel-Wendy / den Wirbel-Wendys
    gen: von Wirbel-Wendy / der Wirbel-Wendys
  witch: {name: "die [Hexe] / die [Hexen]", gender: f, also: "Hexer"}
  wolf-cub:
    name: "[Wolfsjunges] / [Wolfsjunge]"
    gender: n
    the: das Wolfsjunge / die Wolfsjungen
    acc: das Wolfsjunge / die Wolfsjungen
    dat: dem Wolfsjungen / den Wolfsjungen
    gen: des Wolfsjungen / der Wolfsjungen
    also: Wolfswelpe
  zerb:
    name: "[Zerb] / die [Zerbs]"
    gender: m
    a: Zerb / Zerbs
    a_acc: Zerb / Zerbs
    acc: Zerb / die Zerbs
    dat: Zerb / den Zerbs
    gen: von Zerb / der Zerbs

aliases:
  diseased.aussatzige:
    name: "[Aussätzige] / [Aussätzige]"
    gender: f
    the: die Aussätzige / die Aussätzigen
    acc: die Aussätzige / die Aussätzigen
    dat: der Aussätzigen / den Aussätzigen
    gen: der Aussätzigen / der Aussätzigen
  elder.der-alte:
    name: "[Alter] / [Alte]"
    gender: m
    the: der Alte / die Alten
    a_acc: einen Alten / Alte
    acc: den Alten / die Alten
    dat: dem Alten / den Alten
    gen: des Alten / der Alten
  fortune-teller.cop: {name: "die [Polizistin] / die [Polizistinnen]", gender: f, also: "Polizist"}
  fortune-teller.detective: {name: "die [Detektivin] / die [Detektivinnen]", gender: f, also: "Detektiv"}
  fortune-teller.seer: {name: "die [Seherin] / die [Seherinnen]", gender: f, also: "Seher, der Seher"}
  incompetent-fortune-teller.cop:
    name: "[Unfähige Polizistin] / [Unfähige Polizistinnen]"
    gender: f
    the: die Unfähige Polizistin / die Unfähigen Polizistinnen
    acc: die Unfähige Polizistin / die Unfähigen Polizistinnen
    dat: der Unfähigen Polizistin / den Unfähigen Polizistinnen
    gen: der Unfähigen Polizistin / der Unfähigen Polizistinnen
  incompetent-fortune-teller.detective:
    name: "[Unfähige Detektivin] / [Unfähige Detektivinnen]"
    gender: f
    the: die Unfähige Detektivin / die Unfähigen Detektivinnen
    acc: die Unfähige Detektivin / die Unfähigen Detektivinnen
    dat: der Unfähigen Detektivin / den Unfähigen Detektivinnen
    gen: der Unfähigen Detektivin / der Unfähigen Detektivinnen
  incompetent-fortune-teller.seer:
    name: "[Unfähige Seherin] / [Unfähige Seherinnen]"
    gender: f
    the: die Unfähige Seherin / die Unfähigen Seherinnen
    acc: die Unfähige Seherin / die Unfähigen Seherinnen
    dat: der Unfähigen Seherin / den Unfähigen Seherinnen
    gen: der Unfähigen Seherin / der Unfähigen Seherinnen
    also: Unfähiger Seher
  knight.bodyguard: {name: "der [Leibwächter] / die [Leibwächter]", gender: m, also: "Leibwächterin"}
  knight.defender: {name: "der [Beschützer] / die [Beschützer]", gender: m, also: "Beschützerin"}
  knight.doctor: {name: "der [Heiler] / die [Heiler]", gender: m}
  knight.guard: {name: "der [Wächter] / die [Wächter]", gender: m, also: "Wächterin"}
  knight.guardian-angel: {name: "der [Schutzengel] / die [Schutzengel]", gender: m}
  knight.healer: {name: "der [Heiler] / die [Heiler]", gender: m, also: "Heilerin"}
  knight.medic:
    name: "der [Arzt] / die [Ärzte]"
    gender: m
    gen: des Arztes / der Ärzte
    also: Ärztin, Doktor
  knight.protector: {name: "der [Beschützer] / die [Beschützer]", gender: m}
  little-girl.blinzelmadchen:
    name: "das [Blinzelmädchen] / die [Blinzelmädchen]"
    gender: n
    dat: dem Blinzelmädchen / den Blinzelmädchen
  madman.traitor: {name: "der [Verräter] / die [Verräter]", gender: m, also: "Verräterin"}
  mason.brother: {name: "der [Bruder] / die [Brüder]", gender: m}
  mason.sister: {name: "die [Schwester] / die [Schwestern]", gender: f}
  medium.coroner: {name: "der [Leichenbeschauer] / die [Leichenbeschauer]", gender: m}
  medium.undertaker: {name: "der [Totengräber] / die [Totengräber]", gender: m}
  tanner.jester:
    name: "der [Narr] / die [Narren]"
    gender: m
    a_acc: einen Narren / Narren
    acc: den Narren / die Narren
    dat: dem Narren / den Narren
    gen: des Narren / der Narren
    also: Närrin
  village-idiot.dorfdepp:
    name: "der [Dorfdepp] / die [Dorfdeppen]"
    gender: m
    a_acc: einen Dorfdeppen / Dorfdeppen
    acc: den Dorfdeppen / die Dorfdeppen
    dat: dem Dorfdeppen / den Dorfdeppen
    gen: des Dorfdeppen / der Dorfdeppen

# Respellings for the voice alone, where eSpeak gets a vowel, a stress or the seam of a compound wrong.
pronounce:
  alien: Ehlien
  aliens: Ehliens
  android: Andro-id
  blob: Blopp
  blobs: Blopps
  dorfbewohner: Dorf-Bewohner
  empathin: Empahtin
  gedankenleser: Gedankenleeser
  gelost: geloost
  gleichstand: Gleichschtand
  gremlin: Gremmlinn
  groob: Gruhb
  halunke: Ha-Lunke
  handys: Händies
  nashorn: Naashorn
  nostradamus: Nostra-Dahmus
  orakel: O-Rakel
  reserve: Re-Serve
  rivalen: Ri-Wahlen
  schlaflose: Schlaaflose
  unruhestifterin: Unruhe-Stifterin
  vampir: Wampier
  vampire: Wampiere
  vampiren: Wampieren
  vampirs: Wampiers
  werwolf: Wehrwolf
  werwolfkarte: Wehrwolfkarte
  werwölfe: Wehrwölfe
  werwölfen: Wehrwölfen
  zaungast: Zaun-Gast
  zerb: Sörb

lines:
  any.wake: Jetzt {erwacht|erwachen} {the_role}. {Öffne|Öffnet} die Augen.
  any.wake-numbered: Jetzt erwacht {role:m=der|f=die|n=das} {ordinal} {role}. Öffne die Augen.
  any.wake-if-copied: Das gilt nur für eine Doppelgängerin, die {role.acc} kopiert hat. Öffne die Augen.
  any.sleep: Danke, {role}. {Schließ|Schließt} die Augen.
  any.thumb: Und {du|ihr}, {role}, {lass|lasst} die Augen zu und {heb|hebt} einen Daumen.
  any.join: Wenn du {role.acc} kopiert hast, wach auf, sobald diese Rolle aufgerufen wird.
  list.and: und {the_role}
  list.or: oder {the_role}
  thumbs.active: Alle anderen lassen die Augen zu. Wer heute Nacht eine Karte angesehen oder bewegt hat, hebt einen Daumen.
  thumbs.down: Nehmt die Daumen wieder herunter.
  repeat: Noch einmal. Wer schon gehandelt hat, handelt nicht erneut.
  resume: Entschuldigt die Unterbrechung. Schließt alle die Augen.
  getting-ready: Einen Moment, bitte. Lasst die Augen noch offen.
  test: Hier spricht euer Erzähler. Wenn ihr mich hört, kann es losgehen.
  seat: Spieler {number}
  ordinal.1: erste
  ordinal.2: zweite
  ordinal.3: dritte
  ordinal.4: vierte
  time.hour: eine Stunde
  time.hours: "{number} Stunden"
  time.minute: eine Minute
  time.minutes: "{number} Minuten"
  time.second: eine Sekunde
  time.seconds: "{number} Sekunden"
  discussion.length: Jetzt dürft ihr reden. Ihr habt {time}.
  warning.half: Die Hälfte der Zeit ist um.
  warning.minute: Ihr habt noch eine Minute.
  warning.thirty: Ihr habt noch dreißig Sekunden.
  warning.ten: Ihr habt noch zehn Sekunden.
  vote.count: Eins. Zwei. Drei. Stimmt ab!
  opening.welcome: Willkommen im Dorf. Vielleicht verstecken sich Werwölfe unter euch, und ihr habt nur eine Nacht, um sie zu finden.
  opening.deck: "Diese Rollen sind im Spiel: {roles}."
  opening.house: Eure Hausrollen erklärt euch die Spielleitung.
  opening.center: Einige Karten liegen in der Mitte, also sitzt nicht jede Rolle am Tisch.
  opening.goal: Das Dorf gewinnt, wenn es einen Werwolf hinauswählt. Die Werwölfe gewinnen, wenn sie alle die Abstimmung überleben.
  alpha-wolf.goal: Der Alphawolf bringt eine zusätzliche Werwolfkarte mit. Sie liegt etwas abseits, als vierte Karte in der Mitte.
  minion.goal: Der Günstling ist kein Werwolf, gewinnt aber mit den Werwölfen.
  squire.goal: Der Knappe ist kein Werwolf, gewinnt aber mit den Werwölfen.
  tanner.goal: Der Gerber steht auf keiner Seite und gewinnt nur, wenn er stirbt.
  apprentice-tanner.goal: Der Gerberlehrling gewinnt, wenn der Gerber stirbt. Ist niemand der Gerber, muss der Lehrling selbst sterben.
  opening.look: Seht euch heimlich eure Karte an und merkt sie euch. Legt sie dann verdeckt so hin, dass alle sie erreichen.
  opening.calls: Wenn ich die Rolle aufrufe, die ihr bekommen habt, handelt leise und hinterlasst den Tisch so ordentlich, wie er war. Rufe ich sie nie auf, lasst einfach die Augen zu.
  nightfall: Es wird dunkel. Schließt alle die Augen.
  copycat.explain: Sieh dir eine Karte aus der Mitte an. Das ist ab jetzt deine Rolle. Handle also, wenn ich sie aufrufe.
  copycat.copied: Wenn du den Nachahmer kopiert hast, tust du heute Nacht nichts mehr. Du wirst, was der Nachahmer geworden ist.
  sentinel.explain: Du darfst den Schild auf die Karte einer anderen Person legen.
  sentinel.copied: Der Wächter darf den Schild auf die Karte einer anderen Person legen.
  shield.rule: "Für alle gilt: Eine Karte unter dem Schild bleibt die ganze Nacht unberührt, auch wenn es eure eigene ist."
  shield.reminder: Liegt aber der Schild auf deiner eigenen Karte, tu nichts.
  doppelganger.explain: Sieh dir die Karte einer anderen Person an. Das ist jetzt deine Rolle.
  doppelganger.act-now: "Handle sofort, wenn das deine neue Rolle ist: {roles}."
  doppelganger.done: Ansonsten lass die Augen bis zum Morgen zu.
  doppelganger.later: Ansonsten wach nur auf, wenn ich die Doppelgängerin aufrufe.
  werewolf.join: Wenn du irgendeinen Werwolf kopiert hast, wach mit den Werwölfen auf.
  werewolf.kin: "Mit dabei: {roles}."
  werewolf.explain: "{Du bist heute Nacht der einzige wache Werwolf.|Seht euch um, wer noch zu eurem Rudel gehört.}"
  werewolf.lone: Bist du der einzige Werwolf, darfst du dir eine Karte aus der Mitte ansehen.
  werewolf.lone-awake: Bist du allein und siehst keinen Daumen, darfst du dir eine Karte aus der Mitte ansehen.
  dream-wolf.copied: Hast du aber den Traumwolf kopiert, schlaf weiter und heb nur den Daumen, wenn ich es sage.
  alpha-wolf.explain: Tausche, ohne nachzusehen, die vierte Karte aus der Mitte mit der Karte einer Person, die nicht zu deinem Rudel gehört.
  alpha-wolf.copied: Der Alphawolf tauscht, ohne nachzusehen, die vierte Karte aus der Mitte mit der einer Person, die kein Werwolf ist.
  mystic-wolf.explain: Du darfst dir die Karte einer anderen Person ansehen.
  mystic-wolf.copied: Der Seherwolf darf sich die Karte einer anderen Person ansehen.
  minion.explain: Jeder Daumen, den du siehst, gehört einem Werwolf. Merk dir, wer es ist.
  apprentice-tanner.explain: Siehst du einen Daumen, gehört er dem Gerber.
  mason.explain: "{Du bist heute Nacht allein.|Haltet Ausschau, wer noch wach ist. Wer allein ist, weiß: Der andere Freimaurer liegt in der Mitte.}"
  thing.explain: Du darfst einer Person direkt neben dir auf die Schulter tippen.
  thing.copied: Das Ding darf einer Person direkt neben sich auf die Schulter tippen.
  seer.explain: Du darfst dir die Karte einer anderen Person ansehen, oder zwei Karten aus der Mitte.
  seer.copied: Die Seherin darf sich die Karte einer anderen Person ansehen, oder zwei Karten aus der Mitte.
  apprentice-seer.explain: Du darfst dir eine Karte aus der Mitte ansehen.
  apprentice-seer.copied: Der Seherlehrling darf sich eine Karte aus der Mitte ansehen.
  paranormal-investigator.explain: Du darfst dir nacheinander die Karten von zwei anderen Personen ansehen. Findest du einen Werwolf oder den Gerber, hör auf. Dann bist du selbst einer.
  paranormal-investigator.unseen: Auch dann tust du nichts, wenn ich später die Werwölfe anspreche.
  paranormal-investigator.copied: Der Paranormale Ermittler darf sich die Karten von zwei Personen ansehen. Bei einem Werwolf oder Gerber hört er auf und wird selbst einer.
  robber.explain: Du darfst deine Karte mit der einer anderen Person tauschen. Sieh dir dann deine neue Karte an.
  robber.copied: Der Räuber darf seine Karte mit der einer anderen Person tauschen und sieht sich dann die neue an.
  witch.explain: Du darfst dir eine Karte aus der Mitte ansehen. Dann musst du sie mit der Karte einer beliebigen Person tauschen. Das darf auch deine eigene sein.
  witch.copied: Die Hexe darf sich eine Karte aus der Mitte ansehen und muss sie dann mit der Karte einer beliebigen Person tauschen.
  troublemaker.explain: Du darfst die Karten von zwei anderen Personen vertauschen. Sieh sie dir nicht an.
  troublemaker.copied: Die Unruhestifterin darf die Karten von zwei anderen Personen vertauschen, ohne sie anzusehen.
  village-idiot.explain: Du darfst die Karten aller anderen um einen Platz nach links oder nach rechts verschieben. Deine eigene bleibt liegen.
  village-idiot.copied: Der Dorftrottel darf die Karten aller anderen um einen Platz weiterschieben.
  aura-seer.explain: Jeder Daumen gehört jemandem, der heute Nacht etwas getan hat.
  drunk.explain: Du musst deine Karte mit einer aus der Mitte tauschen. Sieh sie dir nicht an.
  drunk.copied: Der Betrunkene muss seine Karte mit einer aus der Mitte tauschen, ohne sie anzusehen.
  insomniac.explain: Sieh nach, ob du noch dieselbe Karte hast.
  squire.explain: Jeder Daumen, den du siehst, gehört einem Werwolf. Du darfst dir die Karten dieser Personen ansehen.
  beholder.explain: Du darfst dir die Karten von allen ansehen, die einen Daumen heben.
  revealer.explain: Du darfst die Karte einer anderen Person aufdecken. Ist es ein Werwolf oder der Gerber, dreh sie wieder um.
  curator.explain: Du darfst ein Artefakt nehmen, ohne es anzusehen. Leg es verdeckt auf die Karte einer beliebigen Person, die noch keines hat.
  nudge: Lasst alle die Augen zu. Verschiebt eure Karte ein wenig, und auch, was daneben liegt. Die Spielleitung verschiebt ein wenig alles, was in der Tischmitte liegt.
  dawn.wake: Die Sonne geht auf. Öffnet alle die Augen.
  dawn.warning: Vielleicht habt ihr jetzt eine andere Karte, aber seht nicht nach. Die Karte, die nun vor euch liegt, bestimmt euer Team.
  dawn.revealed: Liegt eine Karte offen, lasst sie so liegen.
  dawn.artifact: Wer ein Artefakt auf der Karte hat, sieht sich das Artefakt heimlich an.
  dawn.artifact-explain: Die Klaue macht dich zum Werwolf, das Brandmal zum Dorfbewohner. Der Knüppel macht dich zum Gerber, der nur gewinnt, wenn er stirbt. Mit der Maske darfst du nicht sprechen. Mit dem Schleier musst du dich abwenden. Die Leere bewirkt nichts.
  hunter.vote: Denkt beim Abstimmen an den Jäger. Stirbt er, stirbt auch die Person, auf die er zeigt.
  bodyguard.vote: Bei der Abstimmung zeigt der Leibwächter auf die Person, die er schützt. Sie kann nicht sterben.
  cursed.vote: Vorsicht mit dem Verfluchten. Er wird zum Werwolf, wenn bei der Abstimmung ein Werwolf auf ihn zeigt.
  prince.vote: Wer auf den Prinzen zeigt, verschenkt die Stimme, denn der Prinz kann nicht sterben.
  discussion.explain: Findet heraus, wer die Werwölfe sind. Ihr dürft alles sagen, ob wahr oder nicht.
  vote.call: Die Zeit ist um. Zeigt bei drei auf eine andere Person.
  outcome.reveal: Zeigt weiter, und deckt eure Karten auf.
  copycat.change: Wer die Karte Nachahmer hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als Dorfbewohner.
  doppelganger.change: Wer die Karte Doppelgängerin hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als Dorfbewohner.
  paranormal-investigator.change: Hat der Paranormale Ermittler einen Werwolf oder den Gerber gefunden, zählt seine Karte jetzt auch als diese Rolle.
  outcome.artifacts: Zeigt auch die Artefakte. Klaue, Brandmal und Knüppel ersetzen die Rolle auf der Karte. Leere, Maske und Schleier ändern nichts.
  outcome.deaths: Wer die meisten Stimmen hat, stirbt. Bei Gleichstand sterben alle mit den meisten Stimmen. Hat niemand mehr als eine Stimme, stirbt niemand.
  outcome.winners: Ist ein Werwolf gestorben, gewinnt das Dorf. Haben alle Werwölfe überlebt, gewinnen die Werwölfe.
  outcome.no-werewolf: Ist niemand ein Werwolf, gewinnt das Dorf nur, wenn niemand gestorben ist.
  outcome.helper-survives: Sitzt kein Werwolf am Tisch, gewinnt {the_role}, wenn {role:m=er|f=sie|n=es} überlebt.
  outcome.helper-another-dies: Sitzt kein Werwolf am Tisch, gewinnt {the_role}, wenn jemand anderes stirbt.
  tanner.power: Ist aber der Gerber gestorben, gewinnt er, und auf der Seite der Werwölfe gewinnt niemand.
  apprentice-tanner.power: Der Gerberlehrling gewinnt, wenn der Gerber gestorben ist. Sitzt kein Gerber am Tisch, gewinnt der Lehrling durch seinen eigenen Tod, und dann verlieren die Werwölfe.
  hunter.power: Ist der Jäger gestorben, stirbt auch die Person, auf die er zeigt.
  bodyguard.power: Die Person, auf die der Leibwächter zeigt, kann nicht sterben. Zählt die Stimmen gegen sie also nicht mit.
  cursed.power: Zeigt ein Werwolf auf den Verfluchten, ist auch der Verfluchte ein Werwolf.
  prince.power: Der Prinz kann nicht sterben. Zählt die Stimmen gegen ihn also nicht mit.
  verdict.dead: "{Gestorben ist|Gestorben sind} {players}."
  verdict.nobody-died: Niemand ist gestorben.
  verdict.village: Ein Werwolf ist tot, also gewinnt das Dorf.
  verdict.village-at-peace: Unter euch ist kein Werwolf, und ihr habt alle verschont. Also gewinnt das Dorf.
  verdict.werewolves: Alle Werwölfe haben überlebt, also gewinnen die Werwölfe.
  verdict.tanner: Der Gerber wollte sterben, also gewinnt der Gerber.
  verdict.apprentice: Der Gerberlehrling gewinnt.
  verdict.helper: Unter euch ist kein Werwolf, und doch gewinnt jemand von der Seite der Werwölfe.
  verdict.nobody-won: Diesmal gewinnt niemand.
  verdict.winners: "{Gewonnen hat|Gewonnen haben} {players}."
  vampires.opening.welcome: Willkommen im Dorf unter dem alten Schloss. Vielleicht verstecken sich Vampire unter euch, und ihr habt nur eine Nacht, um sie zu finden.
  aliens.opening.welcome: Willkommen im Dorf. Hier ist etwas vom Himmel gefallen. Vielleicht verstecken sich Aliens unter euch, und ihr habt nur eine Nacht, um sie zu finden.
  villains.opening.welcome: Willkommen in der Stadt, ihr Helden. Vielleicht verstecken sich Superschurken unter euch, und ihr habt nur eine Nacht, um sie zu entlarven.
  mixed.opening.welcome: Willkommen im Dorf. Vielleicht verstecken sich Feinde verschiedener Art unter euch, und ihr habt nur eine Nacht, um sie zu finden.
  vampires.opening.goal: Das Dorf gewinnt, wenn es einen Vampir hinauswählt. Die Vampire gewinnen, wenn sie alle die Abstimmung überleben.
  aliens.opening.goal: Das Dorf gewinnt, wenn es einen Alien hinauswählt. Die Aliens gewinnen, wenn sie alle die Abstimmung überleben.
  villains.opening.goal: Die Helden sind das Team der Stadt. Die Stadt gewinnt, wenn sie einen Schurken hinauswählt. Die Schurken gewinnen, wenn sie alle die Abstimmung überleben.
  mixed.opening.goal: Das Dorf gewinnt, wenn es einen Feind hinauswählt. Jede Art von Feind ist ein eigenes Team und gewinnt, wenn alle dieser Art die Abstimmung überleben.
  opening.epic: Sitzen drei oder mehr dieser Teams am Tisch, ist es eine epische Schlacht. Dann kann auch sterben, wer die zweitmeisten Stimmen hat. Das Dorf muss zwei Arten von Feinden töten, und jeder Feind braucht den Tod einer anderen Art.
  opening.marks: Ihr habt außerdem alle ein Zeichen, verdeckt neben eurer Karte. Die Ersatzzeichen liegen verdeckt in der Mitte, jedes an seinem Platz. Wer ein Zeichen gibt, tauscht es aus. Legt das alte verdeckt und unbesehen dorthin, wo das neue lag. So sehen die Ersatzzeichen immer gleich aus.
  opening.seats: Die Plätze sind im Uhrzeigersinn nummeriert, von eins an. Merkt euch eure Nummer.
  opening.rivals: Sitzen Groob und Zerb beide am Tisch, sind sie Rivalen. Jeder gewinnt nur, wenn er überlebt und der andere stirbt.
  renfield.goal: Renfield ist kein Vampir, gewinnt aber mit den Vampiren.
  assassin.goal: Der Attentäter gibt jemandem sein Zeichen. Er gewinnt nur, wenn die Person mit diesem Zeichen stirbt.
  apprentice-assassin.goal: Der Attentäter-Lehrling gewinnt, wenn der Attentäter stirbt. Sitzt kein Attentäter am Tisch, übernimmt der Lehrling den Auftrag.
  temptress.goal: Die Verführerin bringt eine zusätzliche Handlangerkarte mit. Sie liegt abseits, in der Reserve.
  intern.goal: Der Praktikant gewinnt, wenn der Verrückte Wissenschaftler stirbt. Hat niemand diese Rolle, muss der Praktikant selbst sterben.
  mad-scientist.goal: Der Verrückte Wissenschaftler steht auf keiner Seite und gewinnt nur, wenn er stirbt.
  synthetic.goal: Der Android erwacht mit den Aliens, gehört aber nicht zu ihnen. Er gewinnt nur, wenn er stirbt.
  nostradamus.goal: Nostradamus wählt in der Nacht ein Team und gewinnt mit ihm, aber nur, wenn er überlebt.
  family-man.goal: Der Familienvater gewinnt, wenn er und seine ganze Familie neben ihm überleben.
  blob.goal: Der Blob gewinnt, wenn er überlebt, und dazu alle neben ihm, die ein Teil von ihm sind.
  mortician.goal: Der Bestatter gewinnt, wenn eine der beiden Personen neben ihm stirbt.
  any.listen: Jetzt {kommt|kommen} {the_role}. {Lass|Lasst} die Augen geschlossen und {hör|hört} zu.
  any.join-listening: Wenn du {role.acc} kopiert hast, schlaf weiter und hör zu, sobald diese Rolle aufgerufen wird.
  hands.down: Nehmt die Hände wieder herunter.
  answer.how: Antworte auf meinem Bildschirm, per Taste oder durch Antippen. Lass das Gerät dabei liegen.
  answer.unlock: Schließt alle die Augen. Mein Bildschirm ist gesperrt. Wenn dieses Gerät dir gehört, öffne die Augen, entsperre es und leg es zurück.
  answer.unlocked: Danke. Schließ wieder die Augen.
  oracle.look: Heute Nacht darfst du dir eine Karte aus der Mitte ansehen.
  oracle.swap: Heute Nacht darfst du deine Karte mit einer aus der Mitte tauschen. Sieh sie dir nicht an.
  oracle.neighbor: Heute Nacht darfst du dir die Karte einer der beiden Personen neben dir ansehen.
  oracle.two-center: Heute Nacht darfst du dir zwei Karten aus der Mitte ansehen.
  oracle.report: Heute Nacht darfst du dir eine Karte aus der Mitte ansehen.
  oracle.ask: Hier ist deine Frage. War diese Karte ein Feind? Du darfst auch lügen.
  oracle.parity: Hier ist deine Frage. Ist die Nummer deines Platzes ungerade oder gerade?
  oracle.join-werewolves: Hier ist deine Frage. Willst du den Werwölfen helfen und nur mit ihnen gewinnen?
  oracle.join-vampires: Hier ist deine Frage. Willst du den Vampiren helfen und nur mit ihnen gewinnen?
  oracle.join-aliens: Hier ist deine Frage. Willst du den Aliens helfen und nur mit ihnen gewinnen?
  oracle.join-villains: Hier ist deine Frage. Willst du den Schurken helfen und nur mit ihnen gewinnen?
  oracle.said-odd: Hört alle her. Das Orakel sagt, sein Platz hat eine ungerade Nummer.
  oracle.said-even: Hört alle her. Das Orakel sagt, sein Platz hat eine gerade Nummer.
  oracle.said-enemy: Hört alle her. Das Orakel sagt, es hat in der Mitte einen Feind gesehen.
  oracle.said-harmless: Hört alle her. Das Orakel sagt, die Karte war harmlos.
  oracle.said-no: Hört alle her. Das Orakel bleibt beim Dorf.
  oracle.joined-werewolves: Hört alle her. Das Orakel hält jetzt zu den Werwölfen.
  oracle.joined-vampires: Hört alle her. Das Orakel hält jetzt zu den Vampiren.
  oracle.joined-aliens: Hört alle her. Das Orakel hält jetzt zu den Aliens.
  oracle.joined-villains: Hört alle her. Das Orakel hält jetzt zu den Schurken.
  oracle.copied: Wenn du das Orakel kopiert hast, tust du heute Nacht nichts mehr. Du bist in seinem Team.
  oracle.too-late: Siehst du aber das Orakel, tust du nichts mehr. Du gehörst zum Dorf, egal, was es gesagt hat.
  mirror-man.explain: Sieh dir eine Karte aus der Mitte an. Das ist ab jetzt deine Rolle. Handle also, wenn ich sie aufrufe.
  copycat.too-late: Siehst du aber den Nachahmer, bist du nur ein Dorfbewohner.
  mirror-man.copied: Wenn du den Spiegelmann kopiert hast, tust du heute Nacht nichts mehr. Du wirst, was er geworden ist.
  vampire.join: Wenn du irgendeinen Vampir kopiert hast, wach mit den Vampiren auf.
  vampire.kin: "Mit dabei: {roles}."
  vampire.explain: "{Du musst eine andere Person beißen. Gib ihr dazu das Zeichen des Vampirs.|Seht nach, wer noch wach ist. Einigt euch dann, welche schlafende Person ihr beißt, und gebt ihr das Zeichen des Vampirs.} Das alte Zeichen kommt dorthin, wo das neue lag."
  count.explain: Du musst einer Person das Zeichen der Angst geben. Wähle keinen Vampir, und nicht die Person, die gerade gebissen wurde. Das alte Zeichen kommt dorthin, wo das neue lag.
  renfield.sign: "{Und du, Vampir, lass die Augen zu und zeig|Und ihr, Vampire, lasst die Augen zu und zeigt} auf die Person, die gebissen wurde."
  renfield.explain: Wer auf jemanden zeigt, ist ein Vampir. Ersetze jetzt dein eigenes Zeichen durch das Zeichen der Fledermaus. Das alte Zeichen kommt dorthin, wo das neue lag.
  diseased.explain: Du musst einer der beiden Personen neben dir das Zeichen der Krankheit geben. Das alte Zeichen kommt dorthin, wo das neue lag.
  diseased.copied: Die Kranke muss einer Person direkt neben sich das Zeichen der Krankheit geben.
  cupid.explain: Du darfst einer oder zwei Personen das Zeichen der Liebe geben, auch dir selbst. Jedes alte Zeichen kommt dorthin, wo das neue lag.
  cupid.copied: Amor darf einer oder zwei Personen das Zeichen der Liebe geben.
  instigator.explain: Du darfst einer beliebigen Person das Zeichen des Verrats geben, auch dir selbst. Das alte Zeichen kommt dorthin, wo das neue lag.
  instigator.copied: Die Aufwieglerin darf einer beliebigen Person das Zeichen des Verrats geben.
  priest.explain: Ersetze dein eigenes Zeichen durch ein Zeichen der Klarheit. Du darfst auch einer anderen Person eines geben. Jedes alte Zeichen kommt dorthin, wo das neue lag.
  assassin.explain: Du musst einer Person das Zeichen des Attentäters geben. Das alte Zeichen kommt dorthin, wo das neue lag.
  apprentice-assassin.greet: Und du, Attentäter, öffne noch einmal die Augen.
  apprentice-assassin.explain: Lehrling, wenn du keinen Attentäter siehst, musst du einer Person das Zeichen des Attentäters geben. Das alte Zeichen kommt dorthin, wo das neue lag.
  apprentice-assassin.part: Und du, Attentäter, schließ die Augen.
  gathering.marks-wake: Jetzt erwachen alle. Öffnet die Augen und seht euch heimlich euer eigenes Zeichen an.
  gathering.marks-sleep: Legt euer Zeichen verdeckt zurück. Schließt alle die Augen.
  mark.clarity-means: Das Zeichen der Klarheit bewirkt nichts.
  mark.vampire-means: Das Zeichen des Vampirs macht dich zum Vampir, aber heute Nacht handelst du noch in deiner Rolle.
  mark.fear-means: Mit dem Zeichen der Angst schläfst du weiter, wenn deine Rolle aufgerufen wird.
  mark.fear-signs: Zeig nur den Daumen oder die Faust, wenn ich darum bitte.
  dream-wolf.afraid: Hat aber der Traumwolf dieses Zeichen, hebt er keinen Daumen, wenn die Werwölfe erwachen.
  mark.bat-means: Das Zeichen der Fledermaus bewirkt nichts.
  mark.disease-means: Hast du das Zeichen der Krankheit, verlieren alle, die gegen dich stimmen.
  mark.love-means: Mit dem Zeichen der Liebe stirbst du, wenn jemand anderes mit diesem Zeichen stirbt.
  mark.traitor-means: Mit dem Zeichen des Verrats gewinnst du nur, wenn jemand anderes aus deinem Team stirbt.
  mark.assassin-means: Hast du das Zeichen des Attentäters, will der Attentäter deinen Tod.
  gathering.lovers-wake: Jetzt erwachen die Verliebten. Wer das Zeichen der Liebe hat, öffnet die Augen und sieht sich um.
  gathering.lovers-sleep: Danke, ihr Verliebten. Schließt die Augen.
  doppelganger.marks: Du wachst trotzdem mit allen anderen auf, um dein Zeichen anzusehen.
  doppelganger.spares: Wenn du heute Nacht allein ein Zeichen gibst, nimm es von denen, die für dich beiseite liegen, und leg das alte an seinen Platz.
  alien.join: Wenn du irgendeinen Alien oder den Androiden kopiert hast, wach mit den Aliens auf.
  alien.kin: "Mit dabei: {roles}."
  alien.explain: "{Du bist heute Nacht der einzige wache Alien.|Seht euch um, wer noch gelandet ist.}"
  alien.tap-fist: "{Nun, Alien, wenn diese Faust direkt neben dir ist, tipp sie an.|Nun, Aliens, wenn diese Faust direkt neben einem von euch ist, tippt sie an.}"
  alien.stare: Heute Nacht {beobachtest du|beobachtet ihr} nur.
  alien.look-player: "{Heute Nacht darfst du dir die Karte einer anderen Person ansehen.|Heute Nacht darf sich jeder von euch die Karte einer anderen Person ansehen.}"
  alien.look-center: "{Heute Nacht darfst du dir eine Karte aus der Mitte ansehen.|Heute Nacht darf sich jeder von euch eine Karte aus der Mitte ansehen.}"
  alien.look-neighbor: Heute Nacht {darfst du dir|dürft ihr euch jeweils} die Karte einer Person direkt neben {dir|euch} ansehen.
  alien.look-odd: Heute Nacht {darfst du dir|dürft ihr euch jeweils} die Karte einer anderen Person mit ungerader Platznummer ansehen.
  alien.look-even: Heute Nacht {darfst du dir|dürft ihr euch jeweils} die Karte einer anderen Person mit gerader Platznummer ansehen.
  alien.tap: Heute Nacht {darfst du|dürft ihr jeweils} einer Person direkt neben {dir|euch} auf die Schulter tippen.
  alien.pass-clockwise: Wenn du nicht allein bist, gib deine Karte heute Nacht dem nächsten Alien links von dir. Sieh dir deine neue Karte nicht an.
  alien.pass-counterclockwise: Wenn du nicht allein bist, gib deine Karte heute Nacht dem nächsten Alien rechts von dir. Sieh dir deine neue Karte nicht an.
  alien.convert: Alle anderen lassen die Augen zu und strecken eine Faust aus. {Der Alien darf eine Faust antippen.|Die Aliens dürfen gemeinsam eine Faust antippen.} Diese Person ist ab jetzt ein Alien, schläft aber weiter.
  cow.fist: Und du, Kuh, lass die Augen zu und streck eine Faust aus.
  cow.copied: Wenn du die Kuh kopiert hast, streck eine Faust aus, sobald die Kuh es tut.
  groob.join: Wenn du Groob oder Zerb kopiert hast, wach auch auf, sobald die beiden aufgerufen werden.
  groob-and-zerb.wake: Jetzt erwachen Groob und Zerb. Öffnet die Augen.
  groob-and-zerb.sleep: Danke, Groob und Zerb. Schließt die Augen.
  groob.explain: Seht euch um. Seid ihr beide da, seid ihr Rivalen.
  body-snatcher.explain: Du musst deine Karte mit der einer Person tauschen, die nicht mit dir wach war und nicht zum Alien gemacht wurde. Sieh dir deine neue Karte an. Beide Karten sind jetzt Aliens.
  henchman.join: Wenn du irgendeinen Schurken kopiert hast, wach mit den Schurken auf.
  villain.wake: Jetzt {erwacht der Schurke. Öffne|erwachen die Schurken. Öffnet} die Augen.
  villain.sleep: Danke, {Schurke. Schließ|Schurken. Schließt} die Augen.
  henchman.kin: "Mit dabei: {roles}."
  henchman.explain: "{Du bist heute Nacht der einzige wache Schurke.|Seht euch um, wer noch zum Komplott gehört.}"
  henchman.tap-fist: "{Nun, Schurke, wenn diese Faust direkt neben dir ist, tipp sie an.|Nun, Schurken, wenn diese Faust direkt neben einem von euch ist, tippt sie an.}"
  evilometer.fist: Und du, Schurkometer, lass die Augen zu und streck eine Faust aus.
  evilometer.copied: Wenn du das Schurkometer kopiert hast, streck eine Faust aus, sobald das Schurkometer es tut.
  temptress.explain: Tausche, ohne nachzusehen, die Karte aus der Reserve mit der Karte einer Person, die kein Schurke ist.
  temptress.copied: Die Verführerin tauscht, ohne nachzusehen, die Karte aus der Reserve mit der einer Person, die kein Schurke ist.
  dr-peeker.explain: Du darfst dir die Karte einer anderen Person ansehen.
  dr-peeker.copied: Doktor Spicker darf sich die Karte einer anderen Person ansehen.
  rapscallion.explain: Du darfst dir eine Karte aus der Mitte ansehen.
  rapscallion.copied: Der Halunke darf sich eine Karte aus der Mitte ansehen.
  leader.rivals: Und ihr, Groob und Zerb, zeigt außerdem aufeinander, wenn ihr euch heute Nacht gesehen habt.
  leader.explain: Jeder Daumen, den du siehst, gehört jemandem, der als Alien erwacht ist.
  intern.explain: Siehst du einen Daumen, gehört er dem Verrückten Wissenschaftler.
  annoying-lad.explain: Du musst einer Person direkt neben dir auf die Schulter tippen.
  annoying-lad.copied: Die Nervensäge muss einer Person direkt neben sich auf die Schulter tippen.
  mixed.paranormal-investigator.explain: Du darfst dir nacheinander die Karten von zwei anderen Personen ansehen. Findest du einen Feind oder den Gerber, hör auf. Dann bist du selbst einer.
  mixed.paranormal-investigator.copied: Der Paranormale Ermittler darf sich die Karten von zwei Personen ansehen. Bei einem Feind oder Gerber hört er auf und wird selbst einer.
  marksman.explain: Du darfst dir die Karte einer anderen Person ansehen, und das Zeichen einer weiteren Person.
  nostradamus.explain: Du darfst dir die Karten von bis zu drei anderen Personen ansehen.
  nostradamus.ask: Zu welchem Team gehört die letzte Karte, die du gesehen hast? Das wird dein Team. Kannst du keines nennen, wähle das Dorf.
  nostradamus.joined-village: Hört alle her. Nostradamus hält zum Dorf.
  nostradamus.joined-werewolves: Hört alle her. Nostradamus hält zu den Werwölfen.
  nostradamus.joined-vampires: Hört alle her. Nostradamus hält zu den Vampiren.
  nostradamus.joined-aliens: Hört alle her. Nostradamus hält zu den Aliens.
  nostradamus.joined-villains: Hört alle her. Nostradamus hält zu den Schurken.
  nostradamus.joined-tanner: Hört alle her. Nostradamus hält zum Gerber.
  nostradamus.joined-blob: Hört alle her. Nostradamus hält zum Blob.
  nostradamus.joined-family-man: Hört alle her. Nostradamus hält zum Familienvater.
  nostradamus.joined-mortician: Hört alle her. Nostradamus hält zum Bestatter.
  nostradamus.copy-joined-village: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zum Dorf.
  nostradamus.copy-joined-werewolves: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zu den Werwölfen.
  nostradamus.copy-joined-vampires: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zu den Vampiren.
  nostradamus.copy-joined-aliens: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zu den Aliens.
  nostradamus.copy-joined-villains: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zu den Schurken.
  nostradamus.copy-joined-tanner: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zum Gerber.
  nostradamus.copy-joined-blob: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zum Blob.
  nostradamus.copy-joined-family-man: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zum Familienvater.
  nostradamus.copy-joined-mortician: Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zum Bestatter.
  nostradamus.told-village: "Egal, was du gesehen hast: Du hältst zum Dorf."
  nostradamus.told-werewolves: "Egal, was du gesehen hast: Du hältst zu den Werwölfen."
  nostradamus.told-vampires: "Egal, was du gesehen hast: Du hältst zu den Vampiren."
  nostradamus.told-aliens: "Egal, was du gesehen hast: Du hältst zu den Aliens."
  nostradamus.told-villains: "Egal, was du gesehen hast: Du hältst zu den Schurken."
  nostradamus.told-tanner: "Egal, was du gesehen hast: Du hältst zum Gerber."
  nostradamus.told-blob: "Egal, was du gesehen hast: Du hältst zum Blob."
  nostradamus.told-family-man: "Egal, was du gesehen hast: Du hältst zum Familienvater."
  nostradamus.told-mortician: "Egal, was du gesehen hast: Du hältst zum Bestatter."
  psychic.neighbor: Heute Nacht darfst du dir die Karte einer der beiden Personen neben dir ansehen.
  psychic.odd: Heute Nacht darfst du dir die Karte einer anderen Person ansehen, deren Platz eine ungerade Nummer hat.
  psychic.even: Heute Nacht darfst du dir die Karte einer anderen Person ansehen, deren Platz eine gerade Nummer hat.
  psychic.center: Heute Nacht darfst du dir eine Karte aus der Mitte ansehen.
  psychic.two-center: Heute Nacht darfst du dir zwei Karten aus der Mitte ansehen.
  psychic.player: Heute Nacht darfst du dir die Karte einer anderen Person ansehen.
  psychic.neighbors: Heute Nacht darfst du dir die Karten beider Personen neben dir ansehen.
  psychic.one-of-each: Heute Nacht darfst du dir die Karte einer anderen Person und dazu eine Karte aus der Mitte ansehen.
  detector.explain: Du darfst dir die Karte einer anderen Person ansehen, oder zwei Karten aus der Mitte.
  detector.copied: Der Detektor darf sich die Karte einer anderen Person ansehen, oder zwei Karten aus der Mitte.
  pickpocket.explain: Du darfst dein Zeichen mit dem einer anderen Person tauschen. Sieh dir dann dein neues Zeichen an.
  role-retriever.explain: Du darfst deine Karte mit der einer anderen Person tauschen. Sieh dir dann deine neue Karte an.
  role-retriever.copied: Der Rollenfänger darf seine Karte mit der einer anderen Person tauschen und sieht sich dann die neue an.
  voodoo-lou.explain: Du darfst dir eine Karte aus der Mitte ansehen. Dann musst du sie mit der Karte einer beliebigen Person tauschen. Das darf auch deine eigene sein.
  voodoo-lou.copied: Voodoo-Lou darf sich eine Karte aus der Mitte ansehen und muss sie dann mit der Karte einer beliebigen Person tauschen.
  gremlin.explain: Du darfst bei zwei beliebigen Personen entweder die Karten oder die Zeichen vertauschen. Du darfst eine der beiden sein. Sieh nicht nach.
  rascal.others: Heute Nacht darfst du die Karten von zwei anderen Personen vertauschen. Sieh sie dir nicht an.
  rascal.neighbors: Heute Nacht darfst du die Karten der beiden Personen neben dir vertauschen. Sieh sie dir nicht an.
  rascal.rob: Heute Nacht darfst du deine Karte mit der einer anderen Person tauschen. Sieh dir deine neue Karte nicht an.
  rascal.give: Heute Nacht darfst du eine Karte aus der Mitte mit der Karte einer anderen Person tauschen. Sieh sie dir nicht an.
  rascal.odd: Heute Nacht darfst du die Karten von zwei anderen Personen mit ungeraden Platznummern vertauschen. Sieh sie dir nicht an.
  rascal.even: Heute Nacht darfst du die Karten von zwei anderen Personen mit geraden Platznummern vertauschen. Sieh sie dir nicht an.
  rascal.center: Heute Nacht darfst du deine Karte mit einer aus der Mitte tauschen. Sieh sie dir nicht an.
  rascal.steal: Heute Nacht darfst du deine Karte mit der einer anderen Person tauschen. Sieh dir dann deine neue Karte an.
  rascal.shift: Heute Nacht darfst du die Karten aller anderen um einen Platz nach links oder nach rechts verschieben. Deine eigene bleibt liegen.
  switcheroo.explain: Du darfst die Karten von zwei anderen Personen vertauschen. Sieh sie dir nicht an.
  switcheroo.copied: Der Tauschteufel darf die Karten von zwei anderen Personen vertauschen, ohne sie anzusehen.
  self-awareness-girl.explain: Sieh nach, ob du noch dieselbe Karte hast.
  family-man.each-1: Deine Familie ist je eine Person links und rechts von dir.
  family-man.each-2: Deine Familie sind je zwei Personen links und rechts von dir.
  family-man.each-3: Deine Familie sind je drei Personen links und rechts von dir.
  family-man.explain: Halte sie am Leben, und dich selbst auch.
  mixed.revealer.explain: Du darfst die Karte einer anderen Person aufdecken. Ist es ein Feind oder der Gerber, dreh sie wieder um.
  exposer.1: Heute Nacht darfst du eine Karte in der Mitte aufdecken.
  exposer.2: Heute Nacht darfst du genau zwei Karten in der Mitte aufdecken, oder keine.
  exposer.3: Heute Nacht darfst du genau drei Karten in der Mitte aufdecken, oder keine.
  exposer.up-to-2: Heute Nacht darfst du eine oder zwei Karten in der Mitte aufdecken.
  exposer.look-first: Heute Nacht darfst du dir eine Karte aus der Mitte ansehen. Danach darfst du eine beliebige Karte in der Mitte aufdecken.
  flipper.explain: Du darfst die Karte einer anderen Person aufdecken. Lass sie nur offen, wenn sie zum Dorf gehört.
  innocent-bystander.shy: Auch der Zaungast wird wieder umgedreht.
  thumbs.looked: Alle anderen lassen die Augen zu. Wer heute Nacht eine Karte angesehen hat, hebt einen Daumen.
  thumbs.moved: Alle anderen lassen die Augen zu. Wer heute Nacht eine Karte bewegt hat, hebt einen Daumen.
  thumbs.slept: Alle anderen lassen die Augen zu. Wer heute Nacht nicht für die eigene Rolle aufgewacht ist, hebt einen Daumen.
  thumbs.center: Alle anderen lassen die Augen zu. Wer heute Nacht eine Karte aus der Mitte angesehen oder bewegt hat, hebt einen Daumen.
  empath.explain: Merk dir, wessen Daumen du siehst.
  blob.alone: Heute Nacht ist sonst niemand ein Teil von dir.
  blob.left-1: Die nächste Person links ist ein Teil von dir.
  blob.left-2: Die nächsten zwei Personen links sind ein Teil von dir.
  blob.left-3: Die nächsten drei Personen links sind ein Teil von dir.
  blob.left-4: Die nächsten vier Personen links sind ein Teil von dir.
  blob.right-1: Die nächste Person rechts ist ein Teil von dir.
  blob.right-2: Die nächsten zwei Personen rechts sind ein Teil von dir.
  blob.right-3: Die nächsten drei Personen rechts sind ein Teil von dir.
  blob.right-4: Die nächsten vier Personen rechts sind ein Teil von dir.
  blob.explain: Halte jeden Teil von dir am Leben.
  mortician.none: Heute Nacht darfst du dir keine Karte ansehen.
  mortician.one: Heute Nacht darfst du dir die Karte einer der beiden Personen neben dir ansehen.
  mortician.both: Heute Nacht darfst du dir die Karten beider Personen neben dir ansehen.
  mortician.own: Sieh heute Nacht nach, ob du noch dieselbe Karte hast.
  mortician.center: Heute Nacht darfst du dir eine Karte aus der Mitte ansehen.
  gathering.ripple-wake: Ein Zeitriss geht durch die Nacht. Lasst alle die Augen geschlossen und hört zu.
  gathering.ripple-sleep: Der Zeitriss ist vorbei. Schließt die Augen.
  ripple.hurry: Am Morgen habt ihr höchstens eine Minute zum Reden.
  ripple.silent: Jemand von euch muss schweigen, bis die Abstimmung vorbei ist. Kein Wort mehr, {players}.
  ripple.turn-away: Jemand von euch muss sich bis zur Abstimmung vom Tisch abwenden. Es trifft {players}.
  ripple.own-card: Jemand von euch darf jetzt aufwachen und sich die eigene Karte ansehen. Meine Wahl fällt auf {players}.
  ripple.both-hands: Jemand von euch stimmt mit beiden Händen ab, und diese Stimme zählt doppelt. Die Ehre geht an {players}.
  ripple.meddle: Jemand von euch darf jetzt aufwachen und die Karten von zwei anderen vertauschen, ohne sie anzusehen. Meine Wahl fällt auf {players}.
  ripple.whisper: Jemand von euch darf nur flüstern, bis die Abstimmung vorbei ist. Es trifft {players}.
  ripple.yes-or-no: Jemand von euch darf nur Ja oder Nein sagen, bis die Abstimmung vorbei ist. Es trifft {players}.
  ripple.center-card: Jemand von euch darf jetzt aufwachen und sich eine Karte aus der Mitte ansehen. Meine Wahl fällt auf {players}.
  ripple.neighbors: Jemand von euch darf jetzt aufwachen und die Karten links und rechts neben sich vertauschen, ohne sie anzusehen. Meine Wahl fällt auf {players}.
  dawn.marks: Auch euer Zeichen zählt, und auch das kann jetzt ein anderes sein. Lasst es verdeckt.
  dawn.converted: Wer aber in der Nacht zum Alien gemacht wurde, bleibt einer, egal mit welcher Karte.
  artifact.claw-means: Die Klaue macht dich zum Werwolf.
  artifact.brand-means: Das Brandmal macht dich zum Dorfbewohner.
  artifact.cudgel-means: Der Knüppel macht dich zum Gerber, der nur gewinnt, wenn er stirbt.
  artifact.void-means: Die Leere bewirkt nichts.
  artifact.mask-means: Mit der Maske darfst du nicht sprechen.
  artifact.shroud-means: Mit dem Schleier musst du dich abwenden.
  artifact.bow-means: Der Bogen macht dich zum Jäger. Stirbst du, stirbt auch die Person, auf die du zeigst.
  artifact.cloak-means: Der Umhang macht dich zum Prinzen, den man nicht hinauswählen kann.
  artifact.sword-means: Das Schwert macht dich zum Leibwächter. Die Person, auf die du zeigst, kann man nicht hinauswählen.
  artifact.mist-means: Der Nebel macht dich zum Vampir.
  artifact.dagger-means: Der Dolch macht dich zum Verräter. Du gewinnst nur, wenn jemand anderes aus deinem Team stirbt.
  artifact.alien-artifact-means: Das Alien-Artefakt macht dich zum Alien.
  diseased.vote: Passt auf, auf wen ihr zeigt. Wer auf die Kranke zeigt, oder auf jemanden mit dem Zeichen der Krankheit, verliert.
  leader.vote: Zeigen alle Aliens auf den Anführer, nehmen sie ihn gefangen und gewinnen.
  master.vote: Denkt an den Meister. Er kann nicht sterben, wenn ein anderer Vampir auf ihn zeigt.
  mixed.cursed.vote: Vorsicht mit dem Verfluchten. Er wird zum Werwolf oder zum Vampir, wenn bei der Abstimmung einer von ihnen auf ihn zeigt.
  ricochet-rhino.vote: Am Abprall-Nashorn prallen Stimmen ab. Wird es hinausgewählt, stirbt stattdessen die Person, auf die es zeigt.
  windy-wendy.vote: Vorsicht mit Wirbel-Wendy. Sie wird zur Schurkin, wenn bei der Abstimmung ein Schurke auf sie zeigt.
  defender-er.vote: Denkt beim Abstimmen an die Verteidigerin. Sie schützt die Person, auf die sie zeigt. Diese kann nicht sterben.
  sponge.vote: Wer auf den Schwamm zeigt, verschenkt die Stimme, denn der Schwamm kann nicht sterben.
  vampires.discussion.explain: Findet heraus, wer die Vampire sind. Ihr dürft alles sagen, ob wahr oder nicht.
  aliens.discussion.explain: Findet heraus, wer die Aliens sind. Ihr dürft alles sagen, ob wahr oder nicht.
  villains.discussion.explain: Die Stadt zählt auf ihre Helden. Findet heraus, wer die Schurken sind. Ihr dürft alles sagen, ob wahr oder nicht.
  mixed.discussion.explain: Findet heraus, wer eure Feinde sind. Ihr dürft alles sagen, ob wahr oder nicht.
  mirror-man.change: Wer die Karte Spiegelmann hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als Dorfbewohner.
  mixed.paranormal-investigator.change: Hat der Paranormale Ermittler einen Feind oder den Gerber gefunden, zählt seine Karte jetzt auch als diese Rolle.
  body-snatcher.change: Wer die Karte hat, die der Körperfresser genommen hat, ist ein Alien.
  outcome.converted: Wer von den Aliens verwandelt wurde, ist ein Alien, egal mit welcher Karte. Wenn du das bist, sag es jetzt.
  outcome.marks: Deckt auch eure Zeichen auf.
  outcome.bitten: Wer das Zeichen des Vampirs hat, ist ein Vampir, egal mit welcher Karte.
  outcome.keeps-power: Wer so die Seite gewechselt hat, behält bei der Abstimmung die Fähigkeit der eigenen Karte.
  outcome.any-artifacts: Zeigt auch die Artefakte. Macht euch eines zu einer anderen Rolle, geht das allem anderen vor.
  mixed.cursed.power: Zeigt ein Werwolf auf den Verfluchten, ist auch der Verfluchte ein Werwolf. Zeigt kein Werwolf auf ihn, aber ein Vampir, ist er ein Vampir.
  windy-wendy.power: Zeigt ein Schurke auf Wirbel-Wendy, gehört auch sie zu den Schurken.
  master.power: Zeigt ein anderer Vampir auf den Meister, kann er nicht sterben. Zählt die Stimmen gegen ihn dann nicht mit.
  defender-er.power: Denkt an die Verteidigerin. Die Person, auf die sie zeigt, kann nicht sterben. Zählt die Stimmen gegen diese Person also nicht mit.
  sponge.power: Der Schwamm kann nicht sterben. Zählt die Stimmen gegen ihn also nicht mit.
  outcome.epic-deaths: Zählt jetzt die Teams am Tisch, also das Dorf und jede Art von Feind. Bei drei oder mehr ist es eine epische Schlacht. Wurde dann nur eine Person hinausgewählt, stirbt auch, wer die zweitmeisten Stimmen hat.
  ricochet-rhino.power: Wurde das Abprall-Nashorn hinausgewählt, überlebt es. Stattdessen stirbt die Person, auf die es zeigt.
  outcome.love: Ist jemand mit dem Zeichen der Liebe gestorben, sterben auch alle anderen mit diesem Zeichen.
  vampires.outcome.winners: Ist ein Vampir gestorben, gewinnt das Dorf. Haben alle Vampire überlebt, gewinnen die Vampire.
  aliens.outcome.winners: Ist ein Alien gestorben, gewinnt das Dorf. Haben alle Aliens überlebt, gewinnen die Aliens.
  villains.outcome.winners: Ist ein Schurke gestorben, gewinnt die Stadt. Haben alle Schurken überlebt, gewinnen die Schurken.
  mixed.outcome.winners: Ist ein Feind gestorben, gewinnt das Dorf. Jede Art von Feind gewinnt, wenn alle dieser Art überlebt haben.
  outcome.epic-winners: In einer epischen Schlacht braucht das Dorf aber tote Feinde von zwei Arten. Und jede Art von Feind braucht zusätzlich einen toten Feind einer anderen Art.
  vampires.outcome.no-werewolf: Ist niemand ein Vampir, gewinnt das Dorf nur, wenn niemand gestorben ist.
  aliens.outcome.no-werewolf: Ist niemand ein Alien, gewinnt das Dorf nur, wenn niemand gestorben ist.
  villains.outcome.no-werewolf: Ist niemand ein Schurke, gewinnt die Stadt nur, wenn niemand gestorben ist.
  mixed.outcome.no-werewolf: Ist niemand ein Feind, gewinnt das Dorf nur, wenn niemand gestorben ist.
  mixed.tanner.power: Ist aber der Gerber gestorben, gewinnt er, und auf der Seite der Feinde gewinnt niemand.
  mixed.apprentice-tanner.power: Der Gerberlehrling gewinnt, wenn der Gerber gestorben ist. Sitzt kein Gerber am Tisch, gewinnt der Lehrling durch seinen eigenen Tod, und dann gewinnt kein Feind.
  oracle.power: Hat das Orakel eine Seite gewählt, gewinnt mit dieser Seite, wer seine Karte hat. Sitzt niemand dieser Art am Tisch, gehört die Karte wieder zum Dorf.
  renfield.power: Renfield gewinnt mit den Vampiren, auch wenn er gestorben ist. Sitzt kein Vampir am Tisch, gehört er zum Dorf.
  assassin.power: Der Attentäter gewinnt, wenn jemand mit dem Zeichen des Attentäters gestorben ist. Hat niemand dieses Zeichen, gehört er zum Dorf.
  apprentice-assassin.power: Der Attentäter-Lehrling gewinnt, wenn der Attentäter gestorben ist. Sitzt kein Attentäter am Tisch, muss die Person mit dessen Zeichen gestorben sein. Hat niemand das Zeichen, gehört der Lehrling zum Dorf.
  leader.power: Zeigen alle Aliens und alle, die zu ihnen halten, auf den Anführer, ist er gefangen. Dann gewinnen die Aliens, auch wenn einer von ihnen gestorben ist, und das Dorf verliert.
  mad-scientist.power: Ist der Verrückte Wissenschaftler gestorben, gewinnt er, und kein Team gewinnt.
  intern.power: Der Praktikant gewinnt, wenn der Verrückte Wissenschaftler gestorben ist. Sitzt der nicht am Tisch, gewinnt der Praktikant durch seinen eigenen Tod, und dann gewinnt kein Team.
  synthetic.power: Ist der Android gestorben, gewinnt er, und die Aliens und das Dorf verlieren.
  nostradamus.power: Wer die Karte Nostradamus hat, gewinnt mit dem verkündeten Team, muss dafür aber überlebt haben. Ist es ein Team von Feinden, von denen keiner am Tisch sitzt, ist das Spiel mit dieser Karte verloren.
  family-man.power: Wer die Karte Familienvater hat, gewinnt, wenn diese Person und die Familie um ihren Platz herum überlebt haben.
  blob.power: Wer die Karte Blob hat, gewinnt, wenn diese Person und alle Teile des Blobs um ihren Platz herum überlebt haben.
  mortician.power: Wer die Karte Bestatter hat, gewinnt, wenn eine der beiden Personen daneben gestorben ist.
  outcome.rivals: Sitzen Groob und Zerb beide am Tisch, gewinnen sie nicht mit den Aliens. Jeder gewinnt, wenn er überlebt hat und der andere gestorben ist.
  outcome.peacemaker: Dann gewinnt der Anführer nicht mit dem Dorf, sondern nur, wenn beide überleben.
  outcome.treason: Ein Verräter, der nicht allein im Team ist, gewinnt nur, wenn jemand anderes aus dem Team gestorben ist. Wie es dem Team erging, ist egal.
  diseased.power: "Und zuletzt: Wer auf die Kranke zeigt, oder auf jemanden mit dem Zeichen der Krankheit, verliert."
  verdict.marked: Unter euch {ist ein neuer Vampir|sind neue Vampire}. Der Biss traf {players}.
  verdict.recruited: Zu den Aliens {gehört|gehören} jetzt auch {players}.
  verdict.guarded: Ein Vampir hat auf den Meister gezeigt, also kann man ihn nicht hinauswählen.
  verdict.counts-twice: Eine Stimme wurde mit beiden Händen abgegeben und zählt doppelt.
  verdict.epic: Am Tisch sitzen drei oder mehr Teams, also ist das eine epische Schlacht.
  verdict.second-place: Deshalb ist auch raus, wer die zweitmeisten Stimmen hat.
  verdict.deflected: Die Stimmen prallen am Abprall-Nashorn ab und treffen die Person, auf die es zeigt.
  verdict.love: Jemand von den Verliebten ist gestorben, und das Zeichen der Liebe reißt die anderen mit.
  vampires.verdict.village: Ein Vampir ist tot, also gewinnt das Dorf.
  aliens.verdict.village: Ein Alien ist tot, also gewinnt das Dorf.
  villains.verdict.village: Die Helden haben einen Schurken besiegt, also gewinnt die Stadt.
  mixed.verdict.village: Feinde von zwei Arten sind tot, also gewinnt das Dorf.
  vampires.verdict.village-at-peace: Unter euch ist kein Vampir, und ihr habt alle verschont. Also gewinnt das Dorf.
  aliens.verdict.village-at-peace: Unter euch ist kein Alien, und ihr habt alle verschont. Also gewinnt das Dorf.
  villains.verdict.village-at-peace: Unter euch ist kein Schurke, und ihr habt alle verschont. Also gewinnt die Stadt.
  mixed.verdict.village-at-peace: Unter euch ist kein Feind, und ihr habt alle verschont. Also gewinnt das Dorf.
  verdict.vampires: Alle Vampire haben überlebt, also gewinnen die Vampire.
  verdict.aliens: Alle Aliens haben überlebt, also gewinnen die Aliens.
  verdict.villains: Alle Schurken haben überlebt, also gewinnen die Schurken.
  verdict.captured: Alle Aliens haben auf den Anführer gezeigt und ihn gefangen, also gewinnen die Aliens.
  verdict.assassin: Die Person mit seinem Zeichen ist tot, also gewinnt der Attentäter.
  verdict.apprentice-assassin: Das Opfer, das der Attentäter-Lehrling wollte, ist tot. Also gewinnt er.
  verdict.groob: Groob hat Zerb überlebt, also gewinnt Groob.
  verdict.zerb: Zerb hat Groob überlebt, also gewinnt Zerb.
  verdict.leader: Groob und Zerb haben beide überlebt, also gewinnt der Anführer.
  verdict.synthetic: Der Android wollte sterben und gewinnt. Die Aliens und das Dorf verlieren.
  verdict.mad-scientist: Der Verrückte Wissenschaftler wollte sterben und gewinnt. Alle Teams verlieren.
  verdict.intern: Der Praktikant gewinnt.
  verdict.blob: Alle Teile des Blobs haben überlebt, also gewinnt der Blob.
  verdict.family-man: Die ganze Familie hat überlebt, also gewinnt der Familienvater.
  verdict.mortician: Jemand neben dem Bestatter ist tot, also gewinnt der Bestatter.
  verdict.not-alive: Aber Nostradamus hätte überleben müssen, also verliert er.
  verdict.treason-won: Jemand aus dem eigenen Team ist tot, also bringt der Verrat den Sieg für {players}.
  verdict.treason-lost: Niemand aus dem eigenen Team ist tot, also endet der Verrat mit einer Niederlage für {players}.
  verdict.infected: Wer auf die Krankheit zeigt, steckt sich an. Deshalb gibt es keinen Sieg für {players}.
  lesson.new: Bevor wir anfangen, hört, was neu ist.
  lesson.cards-move: In der Nacht können Karten den Platz wechseln. Die Karte, die am Morgen vor euch liegt, bestimmt euer Team.
  lesson.village: Jetzt hört ihr, wer mit dem Dorf gewinnt.
  lesson.werewolves: Jetzt hört ihr, wer als Werwolf zählt. Die Werwölfe erwachen gemeinsam und gewinnen, wenn sie alle die Abstimmung überleben.
  lesson.vampires: Jetzt hört ihr, wer als Vampir zählt. Die Vampire erwachen gemeinsam und geben einer Person ihr Zeichen. Sie gewinnen, wenn sie alle die Abstimmung überleben.
  lesson.aliens: Jetzt hört ihr, wer als Alien zählt. Die Aliens erwachen gemeinsam, und ich sage ihnen, was sie tun. Sie gewinnen, wenn sie alle die Abstimmung überleben.
  lesson.villains: Jetzt hört ihr, wer als Schurke zählt. Die Schurken erwachen gemeinsam und gewinnen, wenn sie alle die Abstimmung überleben.
  lesson.others: Jetzt hört ihr, wer auf andere Weise gewinnt.
  lesson.house: "Diese Hausrolle erklärt euch die Spielleitung: {roles}."
  lesson.house-alike: Eine eurer Hausrollen wird genauso gespielt.
  oracle.lesson: Das Orakel bekommt jede Nacht eine neue Aufgabe oder Frage. Hilft es einem Feind, gewinnt es stattdessen mit dessen Team.
  copycat.lesson: Der Nachahmer sieht sich eine Karte aus der Mitte an, übernimmt diese Rolle und gewinnt wie sie.
  mirror-man.lesson: Der Spiegelmann sieht sich eine Karte aus der Mitte an, übernimmt diese Rolle und gewinnt wie sie.
  doppelganger.lesson: Die Doppelgängerin sieht sich die Karte einer anderen Person an, übernimmt diese Rolle und gewinnt wie sie. Ich sage ihr, wann sie handelt.
  vampire.lesson: Der gewöhnliche Vampir hat keine weitere Fähigkeit.
  count.lesson: Der Graf gibt das Zeichen der Angst einer Person, die kein Vampir ist und nicht gerade gebissen wurde.
  renfield.lesson: Er sieht, wie die Vampire auf ihr Opfer zeigen, und nimmt sich das Zeichen der Fledermaus.
  priest.lesson: Der Priester nimmt sich ein Zeichen der Klarheit und darf auch einer anderen Person eines geben. Es ersetzt das alte Zeichen.
  assassin.lesson: Hat am Ende niemand dieses Zeichen, gewinnt er mit dem Dorf.
  apprentice-assassin.lesson: In der Nacht sehen sich die beiden.
  alien.lesson: Der gewöhnliche Alien hat keine weitere Fähigkeit.
  groob.lesson: Einer der Aliens heißt Groob.
  zerb.lesson: Einer der Aliens heißt Zerb.
  body-snatcher.lesson: Der Körperfresser tauscht seine Karte mit der einer Person, die kein Alien ist, und sieht sich die neue an. Beide Karten sind dann Aliens.
  henchman.lesson: Der Handlanger hat keine weitere Fähigkeit.
  werewolf.lesson: Der gewöhnliche Werwolf hat keine weitere Fähigkeit.
  minion.lesson: Der Günstling sieht, wer sie sind, aber sie sehen ihn nicht.
  apprentice-tanner.lesson: In der Nacht sieht der Lehrling, wer der Gerber ist.
  leader.lesson: Der Anführer sieht, wer die Aliens sind.
  intern.lesson: In der Nacht sieht der Praktikant, wer der Verrückte Wissenschaftler ist.
  mason.lesson: Jeder Freimaurer erwacht und sieht nach, wer der andere ist.
  marksman.lesson: Der Scharfschütze darf sich die Karte einer anderen Person ansehen, und das Zeichen einer dritten.
  nostradamus.lesson: Er darf sich die Karten von bis zu drei Personen ansehen, und die letzte bestimmt sein Team.
  psychic.lesson: Der Gedankenleser darf sich eine oder zwei Karten ansehen. Ich sage, welche.
  pickpocket.lesson: Der Taschendieb darf sein Zeichen mit dem einer anderen Person tauschen und sieht sich dann das neue an.
  aura-seer.lesson: Die Aura-Seherin erfährt, wer eine Karte angesehen oder bewegt hat.
  gremlin.lesson: Der Gremlin darf die Karten von zwei beliebigen Personen vertauschen, oder aber ihre Zeichen, ohne sie anzusehen.
  rascal.lesson: Der Schlingel darf Karten bewegen. Ich sage, welche.
  insomniac.lesson: Die Schlaflose erwacht spät und sieht sich noch einmal ihre eigene Karte an.
  self-awareness-girl.lesson: Die Selbstbewusste erwacht spät und sieht sich noch einmal ihre eigene Karte an.
  squire.lesson: Der Knappe sieht, wer sie sind, und darf sich ihre Karten ansehen.
  family-man.lesson: In der Nacht sage ich, wer dazugehört.
  beholder.lesson: Der Beobachter sieht, wer die Seherin und ihr Lehrling sind, und darf sich ihre Karten ansehen.
  revealer.lesson: Der Aufklärer darf die Karte einer anderen Person aufdecken. Sie bleibt offen, außer es ist ein Feind oder der Gerber.
  exposer.lesson: Der Enthüller darf Karten in der Mitte aufdecken. Ich sage, wie viele.
  flipper.lesson: Der Umdreher darf die Karte einer anderen Person aufdecken. Sie bleibt nur offen, wenn sie zum Dorf gehört.
  empath.lesson: Die Empathin erfährt, wer eine Karte angesehen hat, wer eine bewegt hat oder wer geschlafen hat. Ich sage, was davon.
  curator.lesson: Der Kurator darf ein Artefakt unbesehen auf die Karte einer beliebigen Person legen. Sie sieht es sich am Morgen an.
  blob.lesson: In der Nacht sage ich, wer dazugehört.
  mortician.lesson: In manchen Nächten darf er sich ihre Karten ansehen.
  villager.lesson: Der Dorfbewohner schläft die ganze Nacht und hat keine Fähigkeit.
  dream-wolf.lesson: Der Traumwolf aber schläft weiter und zeigt dem Rudel nur einen Daumen.
  cow.lesson: Die Kuh schläft weiter und streckt eine Faust aus. Ein Alien direkt neben ihr muss sie antippen.
  evilometer.lesson: Das Schurkometer schläft weiter und streckt eine Faust aus. Ein Schurke direkt daneben muss sie antippen.
  innocent-bystander.lesson: Der Zaungast schläft die ganze Nacht und hat keine Fähigkeit.

  village.welcome: Willkommen im Dorf. Unter euch verstecken sich Werwölfe, und sie greifen jede Nacht an.
  village.goal: Jeden Tag dürft ihr abstimmen, um eine Person hinzurichten. Das Dorf gewinnt, wenn kein Werwolf mehr übrig ist. Die Werwölfe gewinnen, wenn sie so viele sind wie alle anderen.
  village.goal-last: Jeden Tag dürft ihr abstimmen, um eine Person hinzurichten. Das Dorf gewinnt, wenn kein Werwolf mehr übrig ist. Die Werwölfe gewinnen, wenn nur noch ihre Seite übrig ist.
  village.white-werewolf.lesson: Hütet euch vor dem Weißen Werwolf. Er jagt mit dem Rudel, gewinnt aber nur, wenn er als Letzter lebt.
  village.wolf-cub.lesson: Zum Rudel gehört das Wolfsjunge. In der Nacht nach seinem Tod greift das Rudel zwei Personen an.
  village.hunter.lesson: Stirbt der Jäger, erschießt er eine Person.
  village.elder.lesson: Der Dorfälteste stirbt erst beim zweiten Angriff.
  village.elder.lesson-changed: Der Dorfälteste stirbt erst beim zweiten Angriff. Wird er aber hingerichtet, vergiftet oder erschossen, verliert das Dorf alle seine Fähigkeiten.
  village.tough-guy.lesson: Ein Angriff tötet den Harten Burschen nicht sofort. Er stirbt eine Nacht später, ohne Vorwarnung.
  village.diseased.lesson: Tötet ein Angriff die Kranke, steckt sich das Rudel an. In der nächsten Nacht scheitert sein Angriff.
  village.village-idiot.lesson: Wählt ihr den Dorftrottel hinaus, wird er einmal verschont, darf aber nie wieder abstimmen.
  village.prince.lesson: Wählt ihr den Prinzen hinaus, wird er einmal verschont und behält seine Stimme.
  village.mayor.lesson: Vor einer Abstimmung darf der Bürgermeister seine Karte zeigen. Von da an zählt seine Stimme doppelt.
  village.mayor.lesson-majority: Vor einer Abstimmung darf der Bürgermeister seine Karte zeigen. Nach euren Regeln gibt sie ihm keine zweite Stimme.
  village.scapegoat.lesson: Endet die erste Abstimmung eines Tages unentschieden, muss der Sündenbock büßen und wird hingerichtet.
  village.scapegoat.lesson-majority: Nach euren Regeln gibt es nie einen Gleichstand. Der Sündenbock spielt also wie jeder andere im Dorf.
  village.lycan.lesson: Vielleicht ist die Lykanthropin unter euch. Sie hält zum Dorf, erscheint aber bei jeder Prüfung als Werwolf.
  village.tanner.lesson: Richtet ihr den Gerber hin, gewinnt er allein.
  village.apprentice-seer.lesson: Lebt die Wahrsagerin nicht mehr, tritt der Seherlehrling die Nachfolge an.
  village.fox.lesson: Jede Nacht darf der Fuchs drei Personen nebeneinander beschnuppern und erfährt, ob ein Werwolf darunter ist. Wenn nicht, verliert er seine Gabe.
  village.bear-tamer.lesson: Jeden Morgen brummt der Bär, wenn ein Werwolf neben dem Bärenführer sitzt. Dabei zählen nur die Lebenden.
  village.sorcerer.lesson: Die Zaubermeisterin hilft den Werwölfen, aber sie kennen einander nicht. Jede Nacht sucht sie nach der Wahrsagerin.
  village.pied-piper.lesson: Jede Nacht verzaubert der Flötenspieler bis zu zwei Personen. Sind alle anderen Lebenden verzaubert, gewinnt er allein.
  village.lesson.werewolves: Jetzt hört ihr, wer mit den Werwölfen gewinnt.
  village.lesson.sheriff: Nach der ersten Nacht wählt ihr einen Hauptmann, dessen Stimme doppelt zählt.
  village.lesson.sheriff-majority: Nach der ersten Nacht wählt ihr einen Hauptmann.
  village.thief.lesson: Zu Beginn darf der Dieb eine von zwei übrigen Karten nehmen. Dann spielt und gewinnt er in dieser Rolle.
  village.cupid.lesson: In der ersten Nacht lässt Amor zwei Personen sich verlieben. Stirbt eine, stirbt auch die andere. Stehen sie auf verschiedenen Seiten, gewinnen sie nur, wenn am Ende allein sie beide leben.
  village.cupid.lesson-changed: In der ersten Nacht lässt Amor zwei Personen sich verlieben. Stirbt eine, stirbt auch die andere. Stehen sie auf verschiedenen Seiten, gewinnen sie nur, wenn am Ende allein sie beide leben. Dann gewinnt Amor mit ihnen.
  village.cursed.lesson: Bei einem Angriff stirbt der Verfluchte nicht, sondern wird zum Werwolf.
  village.wild-child.lesson: In der ersten Nacht wählt das Wilde Kind ein Vorbild. Stirbt diese Person, wird es zum Werwolf.
  village.mason.lesson: Die Freimaurer kennen einander.
  village.medium.lesson: Nach einer Hinrichtung erfährt das Medium, ob diese Person ein Werwolf war.
  village.werewolf.lesson: Jeder Werwolf kennt das Rudel. In der Nacht wählen sie eine Person, die sie angreifen.
  village.werewolf.lesson-changed: Jeder Werwolf kennt das Rudel. In der Nacht wählen sie eine Person, die sie angreifen. Das darf sogar jemand aus dem Rudel sein.
  village.knight.lesson: Jede Nacht beschützt der Ritter eine Person vor dem Angriff.
  village.witch.lesson: In der Nacht erfährt die Hexe, wer angegriffen wurde. Einmal im Spiel darf sie diese Person heilen. Und einmal darf sie eine andere vergiften.
  village.witch.lesson-changed: In der Nacht erfährt die Hexe nicht, wer angegriffen wurde. Einmal im Spiel darf sie auf gut Glück jemanden heilen. Und einmal darf sie jemanden vergiften.
  village.fortune-teller.lesson: Jede Nacht erfährt die Wahrsagerin von einer Person, ob sie ein Werwolf ist.
  village.incompetent-fortune-teller.lesson: Die Unfähige Wahrsagerin hält ihre Gabe für echt, erfährt aber immer, dass die Person kein Werwolf ist.
  village.little-girl.lesson: Das Mädchen hat keine Fähigkeit, außer ich erlaube ihm, heimlich nach dem Rudel zu blinzeln.
  village.madman.lesson: Der Besessene ist kein Werwolf und erscheint auch nicht als einer. Das Rudel weiß nicht, wer es ist.
  village.minion.lesson: Zu Beginn erfährt der Günstling, wer die Werwölfe sind. Sie kennen ihn nicht, und er wirkt wie jeder andere im Dorf.
  village.villager.lesson: Der Dorfbewohner hat nachts keine Fähigkeit, aber am Tag eine Stimme.
  village.deal-round: Reicht den Computer herum und seht euch heimlich eure Rolle an.
  village.deal-cards: Seht euch heimlich eure Karte an. Reicht dann den Computer herum und gebt ein, welche Karte ihr habt.
  village.deal-hand: Seht euch heimlich eure Karte an und merkt sie euch.
  village.spares-stay: Legt die beiden übrigen Karten außer Sicht. Im Spiel wird keine Karte bewegt, auch wenn der Dieb sie wählt.
  village.deal-phones: Haltet die Karte auf eurem Handy gedrückt, um eure Rolle zu sehen, und bestätigt dann.
  village.cards-again: Diese Karten passen nicht zu denen im Spiel. Prüft eure Karte, dann machen wir noch eine Runde.
  village.cards-fit: Die Karten passen. Macht noch eine Runde, um zu erfahren, was eure Rolle weiß.
  village.deal-again: Niemand hat einen Werwolf. Mischt und verteilt neu, dann machen wir noch eine Runde.
  village.turn: Jetzt bist du dran, {players}.
  village.dusk: Die Sonne geht unter. Nehmt eure Handys und macht euch bereit für die Nacht.
  village.night-round: Es wird dunkel. Reicht den Computer herum und trefft heimlich eure Wahl.
  village.night-phones: Es wird dunkel. Wählt auf eurem Handy eine Person und bestätigt.
  village.again-round: Die Nacht ist noch nicht vorbei. Reicht den Computer noch einmal herum.
  village.again-phones: Die Nacht geht weiter. Haltet eure Karte gedrückt und wählt noch einmal.
  village.dummy: Alle wählen, auch ohne Fähigkeit, damit niemand auffällt.
  village.how-calls: Wenn ich eure Rolle aufrufe, wählt eine Person, indem ihr ihre Nummer eintippt. Eine Antwort erscheint auf dem Bildschirm.
  village.how-hand: Wenn ich eure Rolle aufrufe, wählt, indem ihr zeigt. Der Moderator nickt für Ja und schüttelt den Kopf für Nein.
  village.how-moderator: Wenn ich eure Rolle aufrufe, wählt, indem ihr zeigt. Der Moderator nickt für Ja und schüttelt den Kopf für Nein.
  village.night-calls: Es wird dunkel. Schließt alle die Augen.
  village.show: Lasst die Augen zu. Einen Daumen hebt jetzt nur {roles}.
  village.wait-for-a-tap: Wacht bei diesem Namen ab jetzt nur auf, wenn euch der Moderator auf die Schulter tippt.
  village.kin: Dazu gehört auch {roles}.
  village.thief.explain: Du darfst eine der beiden übrigen Karten nehmen und ab jetzt diese Rolle spielen. Sind beide Werwölfe, musst du es tun.
  village.cupid.explain: Wähle zwei Personen, die sich verlieben. Du darfst eine davon sein.
  village.tap-calls: Tipp jetzt beiden Verliebten leise auf die Schulter.
  village.tap-hand: Der Moderator tippt jetzt beiden Verliebten auf die Schulter.
  village.lovers.wake: Jetzt erwachen die Verliebten. Wer angetippt wurde, öffnet die Augen und sieht sich um.
  village.lovers.explain: Stirbt jemand von euch, sterbt ihr beide. Stimmt nie gegeneinander. Steht ihr auf verschiedenen Seiten, gewinnt ihr nur, wenn am Ende allein ihr beide lebt.
  village.lovers.sleep: Danke, ihr Verliebten. Schließt die Augen.
  village.cursed.change: Du erfährst jetzt, ob dich ein Angriff zum Werwolf gemacht hat. Wenn ja, wach mit dem Rudel auf.
  village.wild-child.explain: Wähle eine andere Person als Vorbild. Stirbt sie, wirst du zum Werwolf.
  village.wild-child.change: Du erfährst jetzt, ob du zum Werwolf geworden bist. Wenn ja, wach mit dem Rudel auf.
  village.mason.meet: Seht euch um und merkt euch, wer dazugehört.
  village.medium.explain: Wurde heute jemand hingerichtet, erfährst du jetzt, ob es ein Werwolf war.
  village.werewolf.explain: "{Wähle eine Person, die du angreifst.|Einigt euch auf eine Person, die ihr angreift.}"
  village.werewolf.explain-two: "{Wähle eine Person, die du angreifst.|Einigt euch auf eine Person, die ihr angreift.} Ist das Wolfsjunge gerade gestorben, {wähle|wählt} noch eine zweite."
  village.werewolf.meet: "{Zeig dem Moderator, wer du bist.|Seht euch um und merkt euch euer Rudel.} Heute Nacht wird niemand angegriffen."
  village.little-girl.peek: Und das Mädchen darf blinzeln, auf eigene Gefahr.
  village.white-werewolf.explain: In jeder zweiten Nacht mit Angriff darfst du zusätzlich einen anderen Werwolf töten.
  village.white-werewolf.idle: Heute Nacht musst du das Rudel in Ruhe lassen.
  village.first-knight.wake: Jetzt erwacht der erste Ritter. Öffne die Augen.
  village.second-knight.wake: Jetzt erwacht der zweite Ritter. Öffne die Augen.
  village.third-knight.wake: Jetzt erwacht der dritte Ritter. Öffne die Augen.
  village.fourth-knight.wake: Jetzt erwacht der vierte Ritter. Öffne die Augen.
  village.knight.explain: Wähle eine andere Person, die du heute Nacht beschützt.
  village.knight.explain-self: Wähle eine Person, die du heute Nacht beschützt. Du darfst dich selbst wählen, aber nicht zweimal hintereinander.
  village.witch.explain: Du erfährst, wer angegriffen wurde. Einmal im Spiel darfst du diese Person heilen. Und einmal darfst du eine andere vergiften.
  village.witch.explain-two: Du erfährst, wer angegriffen wurde. Einmal im Spiel darfst du ein Opfer heilen. Und einmal darfst du eine andere Person vergiften.
  village.witch.explain-blind: Du erfährst nicht, wer angegriffen wurde. Einmal im Spiel darfst du auf gut Glück jemanden heilen. Und einmal darfst du jemanden vergiften.
  village.fortune-teller.explain: Wähle eine andere Person und erfahre, ob sie ein Werwolf ist.
  village.fortune-teller.white: Der Moderator zeigt auf eine Person, die kein Werwolf ist.
  village.fortune-teller.drawn: Der Bildschirm zeigt dir eine Person, die kein Werwolf ist.
  village.fortune-teller.explain-role: Wähle eine andere Person und erfahre ihre Rolle.
  village.apprentice-seer.explain: Du erfährst jetzt, ob du die Wahrsagerin geworden bist. Wenn ja, wähle eine andere Person und erfahre, ob sie ein Werwolf ist.
  village.apprentice-seer.white: Bist du jetzt die Wahrsagerin, zeigt der Moderator auf eine Person, die kein Werwolf ist.
  village.apprentice-seer.drawn: Bist du jetzt die Wahrsagerin, zeigt dir der Bildschirm eine Person, die kein Werwolf ist.
  village.apprentice-seer.explain-role: Du erfährst jetzt, ob du die Wahrsagerin geworden bist. Wenn ja, wähle eine andere Person und erfahre ihre Rolle.
  village.fox.explain: Hast du deine Gabe noch, darfst du eine Person wählen. Du erfährst, ob sie oder jemand direkt neben ihr ein Werwolf ist.
  village.sorcerer.explain: Wähle eine andere Person und erfahre, ob sie die Wahrsagerin ist.
  village.pied-piper.explain: Wähle bis zu zwei andere Personen, die noch nicht verzaubert sind.
  village.charmed.tap-calls: Tipp jetzt allen, die du gerade verzaubert hast, leise auf den Kopf.
  village.charmed.tap-hand: Der Moderator tippt jetzt allen, die du gerade verzaubert hast, auf den Kopf.
  village.charmed.wake: Jetzt erwachen die Verzauberten. Wurde euch heute Nacht oder früher auf den Kopf getippt, öffnet die Augen.
  village.charmed.explain: Seht nach, wer außer euch verzaubert ist.
  village.charmed.sleep: Danke, ihr Verzauberten. Schließt die Augen.
  village.morning: Die Sonne geht auf, ein neuer Tag beginnt.
  village.killed: Der Morgen bringt traurige Nachrichten. In dieser Nacht starb {players}.
  village.killed-too: Und das ist nicht alles. Wir trauern auch um {players}.
  village.revealed: Diese Person war {roles}.
  village.grief: Doch jemand kann ohne diese Liebe nicht leben. An gebrochenem Herzen stirbt auch {players}.
  village.left: Jemand von euch ist nach Hause gegangen. Wir spielen weiter ohne {players}.
  village.hunter.shoots: Doch der Jäger hat einen letzten Schuss und muss ihn abgeben. Wähle dein Ziel, {players}.
  village.shot: Ein Schuss fällt, und er tötet {players}.
  village.by-hand: Der Moderator hat eine traurige Nachricht. Wir trauern um {players}.
  village.revived: Der Moderator hat eine gute Nachricht. Wieder unter den Lebenden ist {players}.
  village.pardoned: Doch der Moderator greift ein, und diese Person bleibt am Leben.
  village.all-alive: Alle haben die Nacht überlebt.
  village.growl: Hört alle her. Der Bär brummt!
  village.no-growl: Heute Morgen bleibt der Bär still.
  village.growl-hand: Lauscht jetzt, ob der Bär brummt. Der Moderator brummt für ihn, wenn ein Werwolf neben dem Bärenführer sitzt.
  village.election: Das Dorf braucht einen Hauptmann.
  village.election-explain: Die Stimme des Hauptmanns zählt doppelt. Ihr dürft wählen, wen ihr wollt, auch euch selbst.
  village.election-explain-majority: Ihr dürft wählen, wen ihr wollt, auch euch selbst.
  village.elect-hands: Beratet euch und zeigt dann auf die Person eurer Wahl.
  village.elect-phones: Beratet euch und wählt dann auf eurem Handy.
  village.by-lot: Die Wahl brachte keine Entscheidung, also wurde gelost.
  village.sheriff: Das Amt des Hauptmanns geht an {players}.
  village.heir: Der Hauptmann ist tot und muss sein Amt jetzt an eine lebende Person weitergeben.
  village.discuss: Findet heraus, wer die Werwölfe sind. Die Toten müssen schweigen.
  village.speech: Das Wort hat {players}.
  village.speech-unnamed: Das Wort hat die nächste Person.
  village.time-is-up: Die Zeit ist um.
  village.mayor.shown: Hört alle her. Die Karte des Bürgermeisters wurde gezeigt. Sie gehört {players}.
  village.mayor.not-shown: Hört alle her. Jemand gibt sich zu Unrecht als der Bürgermeister aus. Es ist {players}.
  village.second-vote: Diese Karte gibt eine zweite Stimme.
  village.nominate: Zeit für die Anklagen. Nennt eine Person, oder unterstützt eine Anklage.
  village.nominate-phones: Zeit für die Anklagen. Nennt auf eurem Handy eine Person, oder enthaltet euch.
  village.nominate-explain: Zur Wahl steht nur, wen mindestens zwei von euch angeklagt haben.
  village.no-nominees: Niemand wurde von zweien angeklagt.
  village.nominee: Hören wir die Verteidigung von {players}.
  village.nominee-unnamed: Die nächste angeklagte Person darf sich verteidigen.
  village.nominees: Heute dürft ihr nur abstimmen über {players}.
  village.vote-explain: Die Abstimmung zählt nur, wenn mehr als die Hälfte von euch jemanden wählt.
  village.vote-explain-plurality: Wer die meisten Stimmen hat, wird hinausgewählt, auch wenn sich fast alle enthalten.
  village.vote-explain-majority: Die Abstimmung zählt nur, wenn mehr als die Hälfte von euch dieselbe Person wählt.
  village.tie-nobody: Bei Gleichstand gibt es keine Stichwahl.
  village.tie-sheriff: Gibt es einen Hauptmann, entscheidet er bei Gleichstand.
  village.vote: Zeigt bei drei auf eine Person, oder verschränkt die Arme, um euch zu enthalten.
  village.vote-phones: Zeit für die Abstimmung. Wählt auf eurem Handy eine Person, oder enthaltet euch.
  village.runoff: Es gibt einen Gleichstand. Stimmt noch einmal ab und entscheidet zwischen {players}.
  village.defence: Es gibt einen Gleichstand. Vor der Stichwahl hören wir die Verteidigung von {players}.
  village.runoff-now: Stimmt jetzt noch einmal ab und entscheidet zwischen {players}.
  village.defence-unnamed: Es gibt einen Gleichstand. Wer gleichauf liegt, darf sich verteidigen.
  village.runoff-unnamed: Stimmt jetzt noch einmal ab, nur zwischen denen, die gleichauf liegen.
  village.settle: Es gibt einen Gleichstand. Der Hauptmann entscheidet zwischen {players}.
  village.settled: Der Hauptmann hat entschieden. Das Todesurteil trifft {players}.
  village.scapegoat.blamed: Es gibt einen Gleichstand, also muss der Sündenbock büßen. Das Todesurteil trifft {players}.
  village.executed: Das Dorf hat entschieden. Das Todesurteil trifft {players}.
  village.village-idiot.spared: Aber das ist der Dorftrottel. Er wird verschont und darf nie wieder abstimmen.
  village.prince.spared: Aber das ist der Prinz. Er wird dieses eine Mal verschont. Heute wird niemand hingerichtet.
  village.last-words: Hören wir die letzten Worte vor der Hinrichtung.
  village.too-few: Zu wenige von euch haben jemanden gewählt.
  village.too-few-plurality: Ihr habt euch alle enthalten.
  village.too-few-majority: Zu wenige von euch haben dieselbe Person gewählt.
  village.tied: Es gibt einen Gleichstand.
  village.tied-again: Es gibt wieder einen Gleichstand.
  village.spared: Heute wird niemand hingerichtet.
  village.village-wins: Der letzte Werwolf ist tot. Das Dorf gewinnt!
  village.werewolves-win: Die Werwölfe sind jetzt so viele wie alle anderen. Die Werwölfe gewinnen!
  village.werewolves-win-last: Niemand stellt sich ihnen mehr entgegen. Die Werwölfe gewinnen!
  village.tanner-wins: Ihr habt den Gerber hingerichtet, und genau das wollte er. Der Gerber gewinnt!
  village.white-werewolf-wins: Nur einer lebt noch. Der Weiße Werwolf gewinnt!
  village.pied-piper-wins: Alle tanzen nach derselben Melodie. Der Flötenspieler gewinnt!
  village.lovers-win: Nur zwei sind übrig, und sie lieben sich. Die Verliebten gewinnen!
  village.nobody-wins: Niemand lebt mehr, also gewinnt niemand.
  village.eyes-open: Ihr dürft alle die Augen öffnen.
  village.ended-by-hand: Der Moderator hat das Spiel beendet.
  village.village-declared: Das Dorf gewinnt!
  village.werewolves-declared: Die Werwölfe gewinnen!
  village.no-winner: Diesmal gewinnt niemand.

styles:
  full:
    doppelganger.act-now: Ist es eine der folgenden Rollen, handle sofort.
  quick:
    any.sleep: "{Schließ|Schließt} die Augen."
    thumbs.down: Daumen runter.
    hands.down: Hände runter.
    villain.sleep: "{Schließ|Schließt} die Augen."
    groob-and-zerb.sleep: Schließt die Augen.
    gathering.marks-sleep: Legt euer Zeichen zurück. Schließt die Augen.
    gathering.lovers-sleep: Schließt die Augen.
    village.lovers.sleep: Schließt die Augen.
    village.charmed.sleep: Schließt die Augen.
    nightfall: Schließt alle die Augen.
    nudge: Lasst die Augen zu. Bewegt eure Karte, und was daneben liegt. Die Spielleitung bewegt alles in der Mitte.
    dawn.wake: Öffnet alle die Augen.
    discussion.length: Ihr habt {time}.
    vote.call: Die Zeit ist um. Macht euch bereit zum Zeigen.

wordings:
  any:
    nightfall:
      - Das letzte Licht geht aus. Schließt alle die Augen.
      - Der Mond geht auf. Schließt alle die Augen.
      - Es ist spät, und die Straßen sind leer. Schließt alle die Augen.
      - Die Türen sind verriegelt, und die Nacht beginnt. Schließt alle die Augen.
    dawn.wake:
      - Die Vögel singen. Öffnet alle die Augen.
      - Endlich ist die Nacht vorbei. Öffnet alle die Augen.
      - Der Himmel wird hell. Öffnet alle die Augen.
      - Ein neuer Tag beginnt. Öffnet alle die Augen.
    any.wake:
      - Als Nächstes {erwacht|erwachen} {the_role}. {Öffne|Öffnet} die Augen.
      - Jetzt {erwacht|erwachen} {the_role}. {Mach|Macht} die Augen auf.
    villain.wake:
      - Als Nächstes {erwacht der Schurke|erwachen die Schurken}. {Öffne|Öffnet} die Augen.
      - Jetzt {erwacht der Schurke|erwachen die Schurken}. {Mach|Macht} die Augen auf.
    any.sleep:
      - Zeit zum Weiterschlafen. {Schließ|Schließt} die Augen.
      - Das war erst einmal alles. {Schließ|Schließt} die Augen.
    villain.sleep:
      - Der Plan steht. {Schließ|Schließt} die Augen.
      - Jetzt bloß nichts anmerken lassen. {Schließ|Schließt} die Augen.
    gathering.ripple-wake:
      - Die Uhren bleiben stehen, und ein Zeitriss tut sich auf. Lasst alle die Augen geschlossen und hört zu.
      - Die Luft flimmert, und ein Zeitriss kommt näher. Lasst alle die Augen geschlossen und hört zu.
    village.night-round:
      - Über dem Dorf geht der Mond auf. Reicht den Computer herum und trefft heimlich eure Wahl.
      - Nebel kriecht aus dem Wald. Reicht den Computer herum und trefft heimlich eure Wahl.
    village.night-phones:
      - Über dem Dorf geht der Mond auf. Wählt auf eurem Handy eine Person und bestätigt.
      - Nebel kriecht aus dem Wald. Wählt auf eurem Handy eine Person und bestätigt.
    village.night-calls:
      - Über dem Dorf geht der Mond auf. Schließt alle die Augen.
      - Nebel kriecht aus dem Wald. Schließt alle die Augen.
    village.morning:
      - Der Hahn kräht, und das Dorf erwacht.
      - Der Himmel wird hell, und ein Fenster nach dem anderen geht auf.
    village.killed:
      - Doch eine Tür bleibt heute Morgen zu. Der Tod holte {players}.
      - Da ertönt ein Schrei. Man findet die Leiche von {players}.
    village.killed-too:
      - Und es kommt noch schlimmer. Tot ist auch {players}.
    village.all-alive:
      - Der Morgen bringt gute Nachrichten. Niemand ist gestorben.
      - Ihr zählt eure Nachbarn, und niemand fehlt.
    village.executed:
      - Das Dorf hat gesprochen, und der Galgen wartet auf {players}.
  dusk:
    nightfall:
      - Die Dämmerung bricht herein, und die Schatten werden lang. Schließt alle die Augen.
      - Es dämmert, und die Fledermäuse fliegen aus. Schließt alle die Augen.
      - Die Sonne versinkt, und die Dämmerung beginnt. Schließt alle die Augen.
      - Mit der Dämmerung zieht kalter Nebel auf. Schließt alle die Augen.
      - Es dämmert, und die Stunde der Zeichen beginnt. Schließt alle die Augen.
    any.sleep:
      - Danke, {role}. {Schließ|Schließt} die Augen.
      - Zurück in die Schatten. {Schließ|Schließt} die Augen.
      - Und jetzt keinen Laut mehr. {Schließ|Schließt} die Augen.
    gathering.marks-sleep:
      - Legt euer Zeichen verdeckt zurück. Die Dämmerung ist vorbei, und es wird Nacht. Schließt alle die Augen.
      - Legt euer Zeichen verdeckt zurück. Das letzte Licht ist fort, und die Nacht ist da. Schließt alle die Augen.
      - Legt euer Zeichen verdeckt zurück. Jetzt beginnt die eigentliche Nacht. Schließt alle die Augen.
  vampires:
    dawn.wake:
      - Die Sonne geht auf, und die Särge schließen sich. Öffnet alle die Augen.
      - Der Morgen kommt, und die Fledermäuse fliegen heim. Öffnet alle die Augen.
      - Es ist Morgen, und manche von euch sind sehr blass. Öffnet alle die Augen.
  aliens:
    nightfall:
      - Es wird Nacht, und einer der Sterne bewegt sich. Schließt alle die Augen.
      - Ein grünes Licht schwebt über den Feldern. Schließt alle die Augen.
      - Das Radio knistert, und die Lichter gehen aus. Schließt alle die Augen.
      - Etwas summt über den Wolken. Schließt alle die Augen.
      - Ein riesiger runder Schatten verdeckt den Mond. Schließt alle die Augen.
    any.sleep:
      - Danke, {role}. {Schließ|Schließt} die Augen.
      - Das Signal wird schwächer. {Schließ|Schließt} die Augen.
      - Ende der Übertragung. {Schließ|Schließt} die Augen.
    dawn.wake:
      - Es ist Morgen, und im Kornfeld sind Kreise. Öffnet alle die Augen.
      - Die Sonne geht auf, und die fremden Lichter sind fort. Öffnet alle die Augen.
      - Guten Morgen, Bewohner der Erde. Öffnet alle die Augen.
  villains:
    nightfall:
      - Es wird Nacht in der Stadt. Schließt alle die Augen.
      - Der Strom fällt aus, und die ganze Stadt wird dunkel. Schließt alle die Augen.
      - Es ist spät, und auch Helden müssen schlafen. Schließt alle die Augen.
      - Ein böses Lachen hallt durch die Stadt. Schließt alle die Augen.
      - Die Helden legen für heute ihre Umhänge ab. Schließt alle die Augen.
    any.sleep:
      - Danke, {role}. {Schließ|Schließt} die Augen.
      - Zurück ins Versteck. {Schließ|Schließt} die Augen.
      - "{Hüte dein|Hütet euer} Geheimnis. {Schließ|Schließt} die Augen."
    dawn.wake:
      - Die Sonne geht über der Stadt auf. Öffnet alle die Augen.
      - Es ist Morgen, und die Stadt braucht ihre Helden. Öffnet alle die Augen.
      - Im Hauptquartier der Helden schrillt der Alarm. Öffnet alle die Augen.
    lesson.village:
      - Jetzt hört ihr, wer mit der Stadt gewinnt.
    assassin.lesson:
      - Hat am Ende niemand dieses Zeichen, gewinnt er mit der Stadt.
    flipper.lesson:
      - Der Umdreher darf die Karte einer anderen Person aufdecken. Sie bleibt nur offen, wenn sie zur Stadt gehört.
    flipper.explain:
      - Du darfst die Karte einer anderen Person aufdecken. Lass sie nur offen, wenn sie zur Stadt gehört.
    mirror-man.change:
      - Wer die Karte Spiegelmann hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als einfacher Held.
    copycat.change:
      - Wer die Karte Nachahmer hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als einfacher Held.
    doppelganger.change:
      - Wer die Karte Doppelgängerin hat, zählt als die kopierte Rolle. Wurde nichts kopiert, dann als einfacher Held.
    copycat.too-late:
      - Siehst du aber den Nachahmer, bist du nur ein einfacher Held.
    oracle.said-no:
      - Hört alle her. Das Orakel bleibt bei der Stadt.
    oracle.too-late:
      - Siehst du aber das Orakel, tust du nichts mehr. Du gehörst zur Stadt, egal, was es gesagt hat.
    oracle.power:
      - Hat das Orakel eine Seite gewählt, gewinnt mit dieser Seite, wer seine Karte hat. Sitzt niemand dieser Art am Tisch, gehört die Karte wieder zur Stadt.
    nostradamus.ask:
      - Zu welchem Team gehört die letzte Karte, die du gesehen hast? Das wird dein Team. Kannst du keines nennen, wähle die Stadt.
    nostradamus.joined-village:
      - Hört alle her. Nostradamus hält zur Stadt.
    nostradamus.copy-joined-village:
      - Hört alle her. Falls die Doppelgängerin Nostradamus kopiert hat, hält sie zur Stadt.
    nostradamus.told-village:
      - "Egal, was du gesehen hast: Du hältst zur Stadt."
    assassin.power:
      - Der Attentäter gewinnt, wenn jemand mit dem Zeichen des Attentäters gestorben ist. Hat niemand dieses Zeichen, gehört er zur Stadt.
    apprentice-assassin.power:
      - Der Attentäter-Lehrling gewinnt, wenn der Attentäter gestorben ist. Sitzt kein Attentäter am Tisch, muss die Person mit dessen Zeichen gestorben sein. Hat niemand das Zeichen, gehört der Lehrling zur Stadt.
    synthetic.power:
      - Ist der Android gestorben, gewinnt er, und die Aliens und die Stadt verlieren.
    verdict.synthetic:
      - Der Android wollte sterben und gewinnt. Die Aliens und die Stadt verlieren.
  moderator:
    resume:
      - Entschuldigt die Unterbrechung. Wer noch lebt, schließt die Augen.
    village.night-calls:
      - Es wird dunkel. Wer noch lebt, schließt die Augen. Die Toten dürfen zusehen, müssen aber schweigen und dürfen nichts verraten.
      - Über dem Dorf geht der Mond auf. Wer noch lebt, schließt die Augen. Die Toten dürfen zusehen, müssen aber schweigen und dürfen nichts verraten.
      - Nebel kriecht aus dem Wald. Wer noch lebt, schließt die Augen. Die Toten dürfen zusehen, müssen aber schweigen und dürfen nichts verraten.
    village.thief.explain:
      - Der Moderator zeigt dir die beiden übrigen Karten. Zeig auf eine, um ab jetzt diese Rolle zu spielen, oder schüttle den Kopf, um zu bleiben, was du bist. Sind beide Werwölfe, musst du eine nehmen.
    village.cupid.explain:
      - Zeig auf zwei Personen, die sich verlieben. Du darfst eine davon sein.
    village.cursed.change:
      - Der Moderator nickt, wenn dich ein Angriff zum Werwolf gemacht hat, und schüttelt sonst den Kopf. Nickt er, wach mit dem Rudel auf.
    village.wild-child.explain:
      - Zeig auf eine andere Person. Sie ist dein Vorbild. Stirbt sie, wirst du zum Werwolf.
    village.wild-child.change:
      - Der Moderator nickt, wenn du zum Werwolf geworden bist, und schüttelt sonst den Kopf. Nickt er, wach mit dem Rudel auf.
    village.medium.explain:
      - Der Moderator nickt, wenn heute ein Werwolf hingerichtet wurde, und schüttelt den Kopf, wenn es jemand anderes war. Zuckt er mit den Schultern, gab es keine Hinrichtung.
    village.werewolf.explain:
      - "{Zeig auf die Person, die du angreifst.|Einigt euch auf eine Person, die ihr angreift, und zeigt auf sie.}"
    village.werewolf.explain-two:
      - "{Zeig auf die Person, die du angreifst.|Einigt euch auf eine Person, die ihr angreift, und zeigt auf sie.} {Zeig|Zeigt} dann auf eine zweite Person. Der Moderator nickt, wenn das Wolfsjunge gerade gestorben ist. Nur dann zählt der zweite Angriff."
    village.white-werewolf.explain:
      - In jeder zweiten Nacht mit Angriff darfst du zusätzlich einen anderen Werwolf töten. Zeig auf ihn, oder schüttle den Kopf.
    village.knight.explain:
      - Zeig auf eine andere Person, die du heute Nacht beschützt.
    village.knight.explain-self:
      - Zeig auf eine Person, die du heute Nacht beschützt. Du darfst dich selbst wählen, aber nicht zweimal hintereinander.
    village.witch.explain:
      - Der Moderator zeigt auf das Opfer, falls es eines gibt. Willst du es heilen, halte den Daumen hoch. Willst du eine andere Person vergiften, halte den Daumen nach unten und zeig auf sie. Willst du nichts tun, schüttle den Kopf. Jeder Trank wirkt nur einmal.
    village.witch.explain-two:
      - Der Moderator zeigt auf jedes Opfer, falls es welche gibt. Willst du eines heilen, halte den Daumen hoch und zeig darauf. Willst du eine andere Person vergiften, halte den Daumen nach unten und zeig auf sie. Willst du nichts tun, schüttle den Kopf. Jeder Trank wirkt nur einmal.
    village.witch.explain-blind:
      - Du erfährst nicht, wer angegriffen wurde. Willst du eine Person heilen, halte den Daumen hoch und zeig auf sie. Willst du eine Person vergiften, halte den Daumen nach unten und zeig auf sie. Willst du nichts tun, schüttle den Kopf. Jeder Trank wirkt nur einmal.
    village.fortune-teller.explain:
      - Zeig auf eine andere Person. Der Moderator nickt, wenn sie ein Werwolf ist, und schüttelt sonst den Kopf.
    village.fortune-teller.explain-role:
      - Zeig auf eine andere Person. Der Moderator verrät dir ihre Rolle mit Gesten oder schriftlich.
    village.apprentice-seer.explain:
      - Der Moderator nickt, wenn du jetzt die Wahrsagerin bist. Zeig dann auf eine andere Person. Nickt er wieder, ist sie ein Werwolf.
    village.apprentice-seer.explain-role:
      - Der Moderator nickt, wenn du jetzt die Wahrsagerin bist. Zeig dann auf eine andere Person, und er verrät dir ihre Rolle.
    village.fox.explain:
      - Hast du deine Gabe noch, zeig auf eine Person, oder schüttle den Kopf, um zu verzichten. Der Moderator nickt, wenn sie oder jemand direkt neben ihr ein Werwolf ist.
    village.sorcerer.explain:
      - Zeig auf eine andere Person. Der Moderator nickt, wenn sie die Wahrsagerin ist, und schüttelt sonst den Kopf.
    village.pied-piper.explain:
      - Zeig auf eine oder zwei andere Personen, die noch nicht verzaubert sind, oder schüttle den Kopf, um zu verzichten.
  no-moderator:
    village.night-calls:
      - Es wird dunkel. Schließt alle die Augen, auch die Toten.
      - Über dem Dorf geht der Mond auf. Schließt alle die Augen, auch die Toten.
      - Nebel kriecht aus dem Wald. Schließt alle die Augen, auch die Toten.
  one-phone:
    village.deal-round:
      - Reicht das Handy herum und seht euch heimlich eure Rolle an.
    village.night-round:
      - Es wird dunkel. Reicht das Handy herum und trefft heimlich eure Wahl.
      - Über dem Dorf geht der Mond auf. Reicht das Handy herum und trefft heimlich eure Wahl.
      - Nebel kriecht aus dem Wald. Reicht das Handy herum und trefft heimlich eure Wahl.
    village.again-round:
      - Die Nacht ist noch nicht vorbei. Reicht das Handy noch einmal herum.
  helper:
    any.wake:
      - Jetzt {erwacht|erwachen} {the_role}. {Öffne|Öffnet} die Augen und {sieh dich|seht euch} um. Wer gleich einen Daumen hebt, ist ein Werwolf.
  reveal:
    village.revealed:
      - "Jetzt wissen wir es: {players} war {roles}."
      - "Nun kommt es ans Licht: {players} war in Wahrheit {roles}."
  speech:
    discussion.length:
      - Die Redezeit beträgt {time}.

texts:
  role.named: "{role.the}"
  role.named/acc: "{role.acc}"
  word.a: ein {word}
  word.an: ein {word}
  list.and: "{most} und {last}"
  list.or: "{most} oder {last}"
  list.spaces: "{items.spaces}"
  label: "{text}:"
  list.nobody: niemand
  capital: "{text.capital}"
  lower: "{text.lower}"
  sentence: "{text.capital}."
  full-stop: "{text}."
  seat: "{number} {player}"
  unnamed: Spieler {number}
  setting: "{key}"
  place.center: Mitte {number}
  place.reserve: Reserve
  ordinal.first: ERSTE
  ordinal.second: ZWEITE
  ordinal.third: DRITTE
  ordinal.fourth: VIERTE
  game.one-night: One Night
  game.one-night.note: Eine Nacht, mit euren eigenen Karten. Ein Handy genügt.
  game.village: Village
  game.village.note: Mehrere Nächte. Das Programm verteilt die Rollen. Ein Handy genügt.
  box.base: Grundspiel
  box.daybreak: Daybreak
  box.vampire: Vampire
  box.alien: Alien
  box.villains: Superschurken
  box.bonus: Bonusrollen
  box.house: Hausrollen
  team.village: Dorf
  team.village/the: das Dorf
  team.village/acc: das Dorf
  team.village/dat: dem Dorf
  team.village/gen: des Dorfes
  villains.team.village: Stadt
  villains.team.village/the: die Stadt
  villains.team.village/acc: die Stadt
  villains.team.village/dat: der Stadt
  villains.team.village/gen: der Stadt
  team.werewolves: Werwölfe
  team.werewolves/the: die Werwölfe
  team.werewolves/acc: die Werwölfe
  team.werewolves/dat: den Werwölfen
  team.werewolves/gen: der Werwölfe
  team.werewolves.creature: "{count:Werwolf|Werwölfe}"
  team.vampires: Vampire
  team.vampires/the: die Vampire
  team.vampires/acc: die Vampire
  team.vampires/dat: den Vampiren
  team.vampires/gen: der Vampire
  team.vampires.creature: "{count:Vampir|Vampire}"
  team.aliens: Aliens
  team.aliens/the: die Aliens
  team.aliens/acc: die Aliens
  team.aliens/dat: den Aliens
  team.aliens/gen: der Aliens
  team.aliens.creature: "{count:Alien|Aliens}"
  team.villains: Schurken
  team.villains/the: die Schurken
  team.villains/acc: die Schurken
  team.villains/dat: den Schurken
  team.villains/gen: der Schurken
  team.villains.creature: "{count:Schurke|Schurken}"
  team.villains.creature/oblique: Schurken
  team.own: eigenes Team
  team.own/the: das eigene Team
  team.own/acc: das eigene Team
  team.own/dat: dem eigenen Team
  team.own/gen: der Einzelgänger
  team.tanner: Gerber
  team.tanner/the: der Gerber
  team.tanner/acc: den Gerber
  team.tanner/dat: dem Gerber
  team.tanner/gen: des Gerbers
  team.pied-piper: Flötenspieler
  team.pied-piper/the: der Flötenspieler
  team.pied-piper/acc: den Flötenspieler
  team.pied-piper/dat: dem Flötenspieler
  team.pied-piper/gen: des Flötenspielers
  team.white-werewolf: Weißer Werwolf
  team.white-werewolf/the: der Weiße Werwolf
  team.white-werewolf/acc: den Weißen Werwolf
  team.white-werewolf/dat: dem Weißen Werwolf
  team.white-werewolf/gen: des Weißen Werwolfs
  team.lovers: Verliebte
  team.lovers/the: die Verliebten
  team.lovers/acc: die Verliebten
  team.lovers/dat: den Verliebten
  team.lovers/gen: der Verliebten
  team.nobody: niemand
  team.nobody/acc: niemanden
  team.nobody/dat: niemandem
  team.as-copied: wie kopiert
  copycat.summary: Sieht sich eine Mittelkarte an, wird zu dieser Rolle und erwacht bei deren Aufruf.
  sentinel.summary: "Darf die Karte einer anderen Person mit dem Schild schützen: Niemand darf sie ansehen oder bewegen."
  doppelganger.summary: Sieht sich die Karte einer anderen Person an und wird zu dieser Rolle.
  werewolf.summary: Sieht die anderen Werwölfe. Mit der Regel „Einsamer Wolf“ darf ein einzelner eine Mittelkarte ansehen.
  alpha-wolf.summary: Ein Werwolf, der die vierte Mittelkarte unbesehen mit der Karte eines Nicht-Werwolfs tauscht.
  mystic-wolf.summary: Ein Werwolf, der die Karte einer anderen Person ansehen darf.
  minion.summary: Sieht, wer die Werwölfe sind, und gewinnt mit ihnen. Sie kennen ihn nicht.
  apprentice-tanner.summary: Sieht, wer der Gerber ist, und gewinnt, wenn ein Gerber stirbt.
  mason.summary: Sieht den anderen Freimaurer.
  thing.summary: Darf einer Person neben sich auf die Schulter tippen.
  seer.summary: Darf die Karte einer anderen Person oder zwei Mittelkarten ansehen.
  apprentice-seer.summary: Darf eine Mittelkarte ansehen.
  paranormal-investigator.summary: Darf die Karten von bis zu zwei anderen ansehen, hört aber bei einem Werwolf oder Gerber auf und wird selbst einer.
  robber.summary: Darf seine Karte mit der einer anderen Person tauschen und die neue ansehen.
  witch.summary: Darf eine Mittelkarte ansehen und muss sie dann mit der Karte einer beliebigen Person tauschen.
  troublemaker.summary: Darf die Karten von zwei anderen unbesehen vertauschen.
  village-idiot.summary: Darf die Karten aller anderen um einen Platz weiterschieben.
  aura-seer.summary: Sieht, wer bisher eine Karte angesehen oder bewegt hat.
  drunk.summary: Muss seine Karte unbesehen mit einer Mittelkarte tauschen.
  insomniac.summary: Sieht nach, ob sie noch dieselbe Karte hat.
  squire.summary: Sieht, wer die Werwölfe sind, darf ihre Karten ansehen und gewinnt mit ihnen.
  beholder.summary: Sieht, wer Seherin und Seherlehrling sind, und darf ihre Karten ansehen.
  revealer.summary: Darf die Karte einer anderen Person aufdecken. Ein Werwolf oder Gerber wird wieder umgedreht.
  curator.summary: Darf ein blind gezogenes Artefakt auf die Karte einer beliebigen Person legen.
  villager.summary: Schläft die ganze Nacht und hat nur seinen Verstand.
  tanner.summary: Gewinnt nur, wenn er stirbt. Dann können auch die Werwölfe nicht gewinnen.
  hunter.summary: Stirbt er, stirbt auch die Person, auf die er zeigt.
  bodyguard.summary: Die Person, auf die er zeigt, kann nicht sterben.
  dream-wolf.summary: Ein Werwolf, der weiterschläft und den anderen nur den Daumen zeigt.
  cursed.summary: Wird zum Werwolf, wenn ein Werwolf auf ihn zeigt.
  prince.summary: Kann nicht sterben. Stimmen gegen ihn verfallen.
  vampire.summary: Sieht die anderen Vampire. Gemeinsam geben sie einer anderen Person das Zeichen des Vampirs.
  master.summary: Ein Vampir, der nicht sterben kann, wenn ein anderer Vampir auf ihn zeigt.
  count.summary: Ein Vampir, der einem Nicht-Vampir das Zeichen der Angst gibt. Wer es hat, schläft weiter.
  renfield.summary: Sieht die Vampire und ihr Opfer, nimmt das Zeichen der Fledermaus und gewinnt mit ihnen.
  diseased.summary: Gibt einer Person neben sich das Zeichen der Krankheit. Wer auf eine der beiden zeigt, verliert.
  cupid.summary: Darf einer oder zwei Personen das Zeichen der Liebe geben. Stirbt eine davon, sterben alle.
  instigator.summary: Darf einer beliebigen Person das Zeichen des Verrats geben. Diese gewinnt nur, wenn ein Teammitglied stirbt.
  priest.summary: Nimmt das Zeichen der Klarheit und darf es auch einer anderen Person geben.
  assassin.summary: Gibt einer Person das Zeichen des Attentäters und gewinnt, wenn die Person mit diesem Zeichen stirbt.
  apprentice-assassin.summary: Sieht den Attentäter und gewinnt, wenn dieser stirbt. Gibt es keinen, übernimmt er dessen Auftrag.
  marksman.summary: Darf die Karte einer anderen Person ansehen und das Zeichen einer weiteren.
  pickpocket.summary: Darf sein Zeichen mit dem einer anderen Person tauschen und das neue ansehen.
  gremlin.summary: Darf bei zwei beliebigen Personen entweder die Karten oder die Zeichen unbesehen vertauschen.
  oracle.summary: Bekommt eine ausgeloste Aufgabe oder Frage, etwa ob es zu den Feinden halten will.
  alien.summary: Sieht die anderen Aliens und befolgt mit ihnen eine ausgeloste Anweisung.
  synthetic.summary: Erwacht mit den Aliens, gewinnt aber nur, wenn er stirbt. Dann verlieren sie und das Dorf.
  cow.summary: Streckt eine Faust aus, die ein Alien neben ihr antippen muss.
  groob.summary: Ein Alien. Sitzt auch Zerb am Tisch, gewinnt Groob nur, wenn er Zerb überlebt.
  zerb.summary: Ein Alien. Sitzt auch Groob am Tisch, gewinnt Zerb nur, wenn er Groob überlebt.
  leader.summary: Sieht, wer die Aliens sind. Zeigen sie alle auf ihn, gewinnen sie. Sitzen Groob und Zerb beide am Tisch, gewinnt er nur, wenn beide überleben.
  psychic.summary: Darf je nach ausgeloster Anweisung eine oder zwei Karten ansehen.
  rascal.summary: Darf je nach ausgeloster Anweisung Karten vertauschen oder verschieben.
  exposer.summary: Darf eine ausgeloste Zahl von Mittelkarten aufdecken.
  blob.summary: Erfährt, wer neben ihm ein Teil von ihm ist, und gewinnt, wenn alle Teile und er selbst überleben.
  mortician.summary: Darf je nach Los eine oder zwei Karten ansehen und gewinnt, wenn jemand neben ihm stirbt.
  body-snatcher.summary: Ein Alien, der seine Karte mit der eines Nicht-Aliens tauscht und nachsieht. Beide Karten sind nun Aliens.
  nostradamus.summary: Darf bis zu drei Karten ansehen, nennt das Team der letzten und gewinnt mit diesem, wenn er überlebt.
  empath.summary: Sieht je nach Los, wer eine Karte angesehen, eine bewegt oder geschlafen hat.
  family-man.summary: Gewinnt, wenn er und die Nächsten auf beiden Seiten überleben.
  ricochet-rhino.summary: Wird es hinausgewählt, überlebt es, und die Person, auf die es zeigt, stirbt.
  windy-wendy.summary: Wird zum Handlanger, wenn ein Schurke auf sie zeigt.
  defender-er.summary: Die Person, auf die sie zeigt, kann nicht sterben.
  sponge.summary: Kann nicht sterben. Stimmen gegen ihn verfallen.
  mirror-man.summary: Sieht sich eine Mittelkarte an, wird zu dieser Rolle und erwacht bei deren Aufruf.
  henchman.summary: Ein Schurke, der die anderen Schurken sieht.
  temptress.summary: Eine Schurkin, die den Handlanger aus der Reserve unbesehen mit der Karte eines Nicht-Schurken tauscht.
  dr-peeker.summary: Ein Schurke, der die Karte einer anderen Person ansehen darf.
  rapscallion.summary: Ein Schurke, der eine Mittelkarte ansehen darf.
  evilometer.summary: Streckt eine Faust aus, die ein Schurke neben ihm antippen muss.
  mad-scientist.summary: Gewinnt nur, wenn er stirbt. Dann gewinnt kein Team.
  intern.summary: Sieht, wer der Verrückte Wissenschaftler ist, und gewinnt, wenn dieser stirbt.
  annoying-lad.summary: Muss einer Person neben sich auf die Schulter tippen.
  detector.summary: Darf die Karte einer anderen Person oder zwei Mittelkarten ansehen.
  role-retriever.summary: Darf seine Karte mit der einer anderen Person tauschen und die neue ansehen.
  voodoo-lou.summary: Darf eine Mittelkarte ansehen und muss sie dann mit der Karte einer beliebigen Person tauschen.
  switcheroo.summary: Darf die Karten von zwei anderen unbesehen vertauschen.
  self-awareness-girl.summary: Sieht nach, ob sie noch dieselbe Karte hat.
  flipper.summary: Darf die Karte einer anderen Person aufdecken. Offen bleibt nur eine Karte des eigenen Teams, aber nicht der Zaungast.
  innocent-bystander.summary: Schläft die ganze Nacht und hat nur seinen Verstand.
  house.summary: Eine Hausrolle.
  village.house-call.summary: Eine Hausrolle. Sie wird aufgerufen, wenn die Nacht mit geschlossenen Augen gespielt wird, und nur ein Moderator kann ihre Wirkung umsetzen.
  artifact.claw: Klaue
  artifact.claw/acc: die Klaue
  artifact.brand: Brandmal
  artifact.brand/acc: das Brandmal
  artifact.cudgel: Knüppel
  artifact.cudgel/acc: den Knüppel
  artifact.void: Leere
  artifact.void/acc: die Leere
  artifact.mask: Maske
  artifact.mask/acc: die Maske
  artifact.shroud: Schleier
  artifact.shroud/acc: den Schleier
  artifact.bow: Bogen
  artifact.bow/acc: den Bogen
  artifact.cloak: Umhang
  artifact.cloak/acc: den Umhang
  artifact.sword: Schwert
  artifact.sword/acc: das Schwert
  artifact.mist: Nebel
  artifact.mist/acc: den Nebel
  artifact.dagger: Dolch
  artifact.dagger/acc: den Dolch
  artifact.alien-artifact: Alien-Artefakt
  artifact.alien-artifact/acc: das Alien-Artefakt
  mark.clarity: das Zeichen der Klarheit
  mark.vampire: das Zeichen des Vampirs
  mark.fear: das Zeichen der Angst
  mark.bat: das Zeichen der Fledermaus
  mark.disease: das Zeichen der Krankheit
  mark.love: das Zeichen der Liebe
  mark.traitor: das Zeichen des Verrats
  mark.assassin: das Zeichen des Attentäters
  mark.unknown: ein unbekanntes Zeichen
  village.medium.summary: Erfährt jede Nacht, ob die am Tag hingerichtete Person ein Werwolf war.
  village.werewolf.summary: Kennt die anderen Werwölfe. Jede Nacht greifen sie eine Person an.
  village.werewolf.summary-changed: Kennt die anderen Werwölfe. Jede Nacht greifen sie eine Person an, auch aus dem eigenen Rudel.
  village.wolf-cub.summary: Ist ein Werwolf. In der Nacht nach seinem Tod greift das Rudel zwei Personen an.
  village.knight.summary: Beschützt jede Nacht eine andere Person vor dem Angriff.
  village.fortune-teller.summary: Prüft jede Nacht eine andere Person und erfährt, ob sie ein Werwolf ist.
  village.incompetent-fortune-teller.summary: Hält sich für die Wahrsagerin, erfährt aber immer, die Person sei kein Werwolf.
  village.apprentice-seer.summary: Wird zur Wahrsagerin, sobald zu Beginn einer Nacht niemand mit dieser Gabe mehr lebt.
  village.fox.summary: Darf jede Nacht prüfen, ob eine Person oder jemand neben ihr ein Werwolf ist. Ein Nein beendet die Gabe.
  village.bear-tamer.summary: Sein Bär brummt jeden Morgen für alle hörbar, wenn ein lebender Nachbar ein Werwolf ist.
  village.sorcerer.summary: Gewinnt mit den Werwölfen, ist aber keiner. Erfährt jede Nacht, ob eine Person wirklich die Wahrsagerin ist.
  village.minion.summary: Kennt die Werwölfe, die ihn nicht kennen, und gewinnt mit ihnen. Er ist kein Werwolf, auch nicht für eine Wahrsagerin.
  village.pied-piper.summary: Verzaubert jede Nacht bis zu zwei Personen. Gewinnt allein, sobald alle anderen Lebenden verzaubert sind.
  village.madman.summary: Gewinnt mit den Werwölfen, die ihn nicht kennen. Er ist kein Werwolf, auch nicht für eine Wahrsagerin.
  village.villager.summary: Hat nachts keine Fähigkeit und tagsüber eine Stimme.
  village.thief.summary: Darf vor der ersten Nacht eine der beiden übrigen Karten nehmen und muss es, wenn beide Werwölfe sind.
  village.cupid.summary: Macht in der ersten Nacht zwei Personen zu Verliebten. Stirbt eine, stirbt auch die andere.
  village.cupid.summary-changed: Macht in der ersten Nacht zwei Personen zu Verliebten, die gemeinsam sterben. Gewinnt auch, wenn sie zu zweit gewinnen.
  village.cursed.summary: Stirbt nicht, sondern wird zum Werwolf, wenn ihn der Angriff des Rudels trifft.
  village.wild-child.summary: Wählt in der ersten Nacht ein Vorbild. Wird zum Werwolf, wenn dieses stirbt.
  village.mason.summary: Kennt die anderen Freimaurer.
  village.mason.summary/brother: Kennt die anderen Brüder.
  village.mason.summary/sister: Kennt die anderen Schwestern.
  village.white-werewolf.summary: Greift mit dem Rudel an und darf jede zweite Nacht ein Rudelmitglied töten. Gewinnt nur, wenn er als Letzter lebt.
  village.witch.summary: Erfährt, wer angegriffen wurde. Kann einmal im Spiel diese Person heilen und einmal eine andere vergiften.
  village.witch.summary-changed: Erfährt nicht, wer angegriffen wurde. Kann einmal im Spiel jemanden heilen und einmal jemanden vergiften.
  village.hunter.summary: Wenn er stirbt, muss er eine Person erschießen.
  village.little-girl.summary: Darf bei den Werwölfen blinzeln, wenn die Rollen an den Computer gerufen werden. Sonst ein Dorfbewohner.
  village.elder.summary: Überlebt den ersten Angriff, der ihn trifft.
  village.elder.summary-changed: Überlebt den ersten Angriff, der ihn trifft. Wird er hingerichtet, vergiftet oder erschossen, verliert das Dorf seine Fähigkeiten.
  village.tough-guy.summary: Trifft ihn ein Angriff, erfährt er es nicht und stirbt eine Nacht später.
  village.diseased.summary: Tötet sie ein Angriff, scheitert der Angriff des Rudels in der nächsten Nacht.
  village.village-idiot.summary: Wird bei seiner ersten Hinrichtung verschont, darf aber nie wieder abstimmen.
  village.prince.summary: Wird bei seiner ersten Hinrichtung genannt und verschont, und behält seine Stimme.
  village.mayor.summary: Darf vor einer Abstimmung seine Karte zeigen. Seine Stimme zählt dann doppelt.
  village.mayor.summary-majority: Darf vor einer Abstimmung seine Karte zeigen. Nach euren Regeln gibt sie keine zweite Stimme.
  village.scapegoat.summary: Wird hingerichtet, wenn die erste Abstimmung eines Tages unentschieden endet.
  village.scapegoat.summary-majority: Würde bei Gleichstand hingerichtet, aber nach euren Regeln gibt es keinen.
  village.lycan.summary: Ist kein Werwolf, erscheint einer Wahrsagerin oder einem Medium aber als einer.
  village.tanner.summary: Gewinnt nur, wenn er hingerichtet wird. Damit endet das Spiel.
  village.team.village.goal: Das Dorf gewinnt, wenn kein Werwolf mehr übrig ist.
  village.team.village.headline: Das Dorf gewinnt
  village.team.village.result: "Kein Werwolf ist mehr übrig, also gewinnt das Dorf: {players}."
  village.team.village.reading: "{player} ist kein Werwolf."
  village.team.village.reading.signal: "Schüttle den Kopf: {player} ist kein Werwolf."
  village.team.village.executed: "{player} wurde hingerichtet und war kein Werwolf."
  village.team.village.executed.signal: "Schüttle den Kopf: {player} wurde hingerichtet und war kein Werwolf."
  village.team.village.found: findet keinen Werwolf
  village.team.village.wrongly-found: erfährt fälschlich, das sei kein Werwolf
  village.team.werewolves.goal: Die Werwölfe gewinnen, wenn sie so viele sind wie alle anderen Lebenden.
  village.team.werewolves.goal-last: Die Werwölfe gewinnen, wenn nur noch ihre Seite lebt.
  village.team.werewolves.headline: Die Werwölfe gewinnen
  village.team.werewolves.result: "Die Werwölfe sind so viele wie alle anderen, also gewinnen sie: {players}."
  village.team.werewolves.result-last: "Nur ihre Seite ist übrig, also gewinnen die Werwölfe: {players}."
  village.team.werewolves.reading: "{player} ist ein Werwolf."
  village.team.werewolves.reading.signal: "Nicke: {player} ist ein Werwolf."
  village.team.werewolves.executed: "{player} wurde hingerichtet und war ein Werwolf."
  village.team.werewolves.executed.signal: "Nicke: {player} wurde hingerichtet und war ein Werwolf."
  village.team.werewolves.found: findet einen Werwolf
  village.team.werewolves.wrongly-found: erfährt fälschlich, das sei ein Werwolf
  village.team.werewolves.pack: "Dein Rudel: {players}."
  village.team.werewolves.alone: Du bist der einzige Werwolf.
  village.team.werewolves.creatures: "Werwölfe: {players}."
  village.team.tanner.goal: Der Gerber gewinnt allein, wenn er hingerichtet wird.
  village.team.tanner.headline: Der Gerber gewinnt
  village.team.tanner.result: "Der Gerber wurde hingerichtet und gewinnt allein: {players}."
  village.team.white-werewolf.goal: Der Weiße Werwolf gewinnt, wenn er als Letzter lebt. Solange er lebt, können die anderen Werwölfe nicht gewinnen.
  village.team.white-werewolf.headline: Der Weiße Werwolf gewinnt
  village.team.white-werewolf.result: "Der Weiße Werwolf lebt als Letzter und gewinnt: {players}."
  village.team.pied-piper.goal: Der Flötenspieler gewinnt allein, wenn er lebt und alle anderen Lebenden verzaubert sind.
  village.team.pied-piper.headline: Der Flötenspieler gewinnt
  village.team.pied-piper.result: "Alle anderen Lebenden sind verzaubert, also gewinnt der Flötenspieler allein: {players}."
  village.team.lovers.goal: Verliebte von verschiedenen Seiten gewinnen nur als die letzten zwei Lebenden. Solange sie leben, können die Werwölfe nicht gewinnen.
  village.team.lovers.headline: Die Verliebten gewinnen
  village.team.lovers.result: "Nur die Verliebten leben noch. Sie stehen auf verschiedenen Seiten und gewinnen gemeinsam: {players}."
  village.team.lovers.result-shared: "Nur die Verliebten leben noch. Sie stehen auf verschiedenen Seiten und gewinnen gemeinsam: {players}. Auch {player}, {role.the}, gewinnt."
  village.team.nobody.headline: Niemand gewinnt
  village.team.nobody.result: Niemand lebt mehr, also gewinnt niemand.
  rule.lone_wolf: ein Werwolf, der allein ist, darf eine Mittelkarte ansehen
  rule.lone_wolf.label: Ein einsamer Wolf darf eine Mittelkarte ansehen
  rule.lone_minion: "wie ein Günstling ohne Werwolf gewinnt: survives (er überlebt) oder another_dies (jemand anderes stirbt)"
  rule.lone_minion.label: Ein einsamer Günstling gewinnt
  rule.lone_minion.survives: Wenn er überlebt
  rule.lone_minion.another_dies: Wenn sonst jemand stirbt
  rule.any_deck: ein Deck spielen, das sonst abgelehnt würde, etwa mit nur einem Freimaurer
  rule.any_deck/sister: ein Deck spielen, das sonst abgelehnt würde, etwa mit nur einer Schwester
  rule.any_deck.label: Jedes Deck erlauben
  rule.ripples: mit einem Alien im Deck endet eine von vier Nächten mit einem Zeitriss
  rule.ripples.label: Zeitrisse, in Spielen mit Aliens
  rule.first_day_divination: Wahrsagerinnen prüfen vor dem ersten Tag eine Person
  rule.first_day_divination.label: Wahrsagerinnen prüfen schon vor Tag 1
  rule.random_white: diese erste Prüfung nennt eine zufällige Person, die kein Werwolf ist
  rule.random_white.label: Die erste Prüfung nennt zufällig einen Nicht-Werwolf
  rule.madman_knows_wolves: der Besessene erfährt, wer die Werwölfe sind
  rule.madman_knows_wolves.label: Der Besessene kennt die Werwölfe
  rule.first_night_kill: die erste Nacht ist eine ganze Nacht, mit Angriff
  rule.first_night_kill.label: Die Werwölfe greifen schon in der ersten Nacht an
  rule.reveal_roles: bei jedem Tod wird die Rolle genannt
  rule.reveal_roles.label: Rollen der Toten aufdecken
  rule.sheriff: das Dorf wählt einen Hauptmann, dessen Stimme doppelt zählt
  rule.sheriff.label: Hauptmann mit doppelter Stimme wählen
  rule.vote: quorum, wenn mehr als die Hälfte jemanden wählt; plurality, sobald jemand abstimmt; oder majority, wenn mehr als die Hälfte dieselbe Person wählt
  rule.vote.label: Wann eine Abstimmung zählt
  rule.vote.quorum: Mehrheit stimmt ab
  rule.vote.plurality: Ab einer Stimme
  rule.vote.majority: Absolute Mehrheit
  rule.tie: runoff, für eine Stichwahl; nobody, für keine Hinrichtung; oder sheriff, damit der Hauptmann entscheidet
  rule.tie.label: Bei Gleichstand
  rule.tie.runoff: Stichwahl
  rule.tie.nobody: Keine Hinrichtung
  rule.tie.sheriff: Der Hauptmann entscheidet
  rule.nominations: zur Wahl steht nur, wer von zweien angeklagt wurde
  rule.nominations.label: Anklagen vor der Abstimmung
  rule.guard_twice: der Ritter darf dieselbe Person zwei Nächte in Folge beschützen
  rule.guard_twice.label: Der Ritter darf jemanden zweimal in Folge schützen
  rule.self_guard: der Ritter darf sich selbst beschützen, aber nicht zwei Nächte in Folge
  rule.self_guard.label: Der Ritter darf sich selbst schützen
  rule.seer_sees_role: Wahrsagerinnen erfahren auch die Rolle der Person
  rule.seer_sees_role.label: Wahrsagerinnen erfahren die genaue Rolle
  rule.wolves_attack_own: das Rudel darf jede lebende Person angreifen, auch aus den eigenen Reihen
  rule.wolves_attack_own.label: Die Werwölfe dürfen einander angreifen
  rule.witch_sees_victim: die Hexe erfährt, wer angegriffen wurde
  rule.witch_sees_victim.label: Die Hexe erfährt, wer angegriffen wurde
  rule.elder_revenge: wird der Dorfälteste hingerichtet, vergiftet oder erschossen, verliert das Dorf seine Fähigkeiten
  rule.elder_revenge.label: Der Dorfälteste rächt sich am Dorf
  rule.cupid_wins: Amor gewinnt mit, ob tot oder lebendig, wenn die Verliebten zu zweit gewinnen
  rule.cupid_wins.label: Amor gewinnt mit den Verliebten
  rule.wolves_win: parity, wenn sie so viele sind wie alle anderen; oder last, wenn nur ihre Seite übrig ist
  rule.wolves_win.label: Sieg der Werwölfe
  rule.wolves_win.parity: So viele wie der Rest
  rule.wolves_win.last: Keine andere Seite übrig
  roles.one-night-waking: One Night, in der Reihenfolge des Aufwachens
  roles.one-night-sleeping: One Night, ohne eigenen Aufruf
  roles.in-game: "{role}, in {game}"
  roles.team: Team
  roles.nicknames: Auch genannt
  roles.does: Fähigkeit
  roles.in-the-box: In der Box
  roles.copies: "{count} ({box})"
  roles.wakes: Erwacht
  roles.wakes-when: "{when}, mit {pause} zum Handeln"
  roles.first: zuerst
  roles.after: nach {role.dat}
  roles.never: nie
  roles.with-the-pack: mit {team.dat}
  roles.copied-at-once: handelt sofort, in ihrem eigenen Aufruf
  roles.copied-with: erwacht mit dieser Rolle
  roles.copied-own-call: hat einen eigenen Aufruf, {call}
  guide.hunt: "{team.the.capital} gewinnt, wenn ein {creatures.or} hinausgewählt wird. Gibt es unter euch keinen, gewinnt {team.the} nur, wenn niemand stirbt."
  guide.survive: "{team.the.capital} gewinnen, wenn kein {creature} hinausgewählt wird."
  guide.helper: "{role.the.capital} gewinnt mit {team.dat}."
  guide.lone-helper: "{role.the.capital} gewinnt mit {team.dat}. Ist niemand ein {creature}, gewinnt {role:m=er|f=sie|n=es} durch {aim}."
  guide.die: "{role.the.capital} gewinnt nur, wenn {role:m=er|f=sie|n=es} stirbt."
  guide.follow: "{role.the.capital} gewinnt, wenn {plain.the} stirbt. Ist niemand {plain.the}, gewinnt {role.the} durch den eigenen Tod."
  guide.card: Karten können nachts wandern. Du stehst auf der Seite der Karte, die am Ende vor dir liegt.
  guide.artifacts: Ein Artefakt auf deiner Karte geht der Karte vor. Die Klaue macht dich zum Werwolf, das Brandmal zum Dorfbewohner und der Knüppel zum Gerber. Mit der Maske darfst du nicht sprechen, mit dem Schleier musst du dich abwenden, und die Leere bewirkt nichts.
  guide.these-artifacts: "Auf deiner Karte kann ein Artefakt liegen: {artifacts.semicolons.capital}."
  guide.artifact.claw: die Klaue macht dich zum Werwolf
  guide.artifact.brand: das Brandmal macht dich zum Dorfbewohner
  guide.artifact.cudgel: der Knüppel macht dich zum Gerber
  guide.artifact.void: die Leere bewirkt nichts
  guide.artifact.mask: mit der Maske darfst du nicht sprechen
  guide.artifact.shroud: mit dem Schleier musst du dich abwenden
  guide.artifact.bow: der Bogen macht dich zum Jäger
  guide.artifact.cloak: der Umhang macht dich zum Prinzen
  guide.artifact.sword: das Schwert macht dich zum Leibwächter
  guide.artifact.mist: der Nebel macht dich zum Vampir
  guide.artifact.dagger: mit dem Dolch gewinnst du nur, wenn ein Teammitglied stirbt
  guide.artifact.alien-artifact: das Alien-Artefakt macht dich zum Alien
  guide.mark.vampire: Das Zeichen des Vampirs macht dich zum Vampir, egal mit welcher Karte.
  guide.mark.fear: Mit dem Zeichen der Angst verschläfst du den Aufruf deiner Rolle.
  guide.mark.disease: Wer auf die Kranke oder auf das Zeichen der Krankheit zeigt, verliert.
  guide.mark.love: Stirbt jemand mit dem Zeichen der Liebe, sterben alle, die es haben.
  guide.mark.traitor: Mit dem Zeichen des Verrats gewinnst du nur, wenn ein Teammitglied stirbt, außer du hast keines.
  guide.mark.assassin: Der Attentäter will den Tod der Person mit dem Zeichen des Attentäters.
  guide.epic: Mit drei oder mehr Teams am Tisch ist es eine epische Schlacht, und es stirbt auch, wer die zweitmeisten Stimmen hat. Das Dorf muss zwei Arten von Feinden töten. Jede Art muss überleben und braucht den Tod einer anderen.
  guide.role: "{role}: {summary}"
  guide.vote: Nach der Diskussion zeigen alle auf eine Person. Wer die meisten Stimmen hat, stirbt, sofern es mindestens zwei sind. Bei Gleichstand sterben alle Betroffenen.
  village.guide.dead: Deine Karte sagt, auf welcher Seite du stehst. Du gewinnst mit ihr, auch wenn du stirbst.
  village.guide.day: Tagsüber redet ihr und sucht Verdächtige. Alle dürfen lügen, und niemand darf die eigene Karte zeigen.
  village.guide.day-shows: Tagsüber redet ihr und sucht Verdächtige. Alle dürfen lügen, und nur {role.the} darf die eigene Karte zeigen.
  village.guide.nominations: Danach dürft ihr je eine Person anklagen. Zur Wahl steht nur, wer mindestens zweimal angeklagt wurde.
  village.guide.vote: Dann stimmt ihr ab, wer hingerichtet wird, oder enthaltet euch. Mehr als die Hälfte der Lebenden muss jemanden wählen, sonst wird niemand hingerichtet. Bei Gleichstand gibt es eine Stichwahl.
  village.guide.vote-quorum: Stimmt ab, wer hingerichtet wird, oder enthaltet euch. Mehr als die Hälfte muss jemanden wählen, sonst wird niemand hingerichtet.
  village.guide.vote-plurality: Stimmt ab, wer hingerichtet wird, oder enthaltet euch. Die meisten Stimmen entscheiden, egal wie viele sich enthalten.
  village.guide.vote-majority: Stimmt ab, wer hingerichtet wird, oder enthaltet euch. Mehr als die Hälfte muss dieselbe Person wählen, sonst wird niemand hingerichtet.
  village.guide.tie-runoff: Bei Gleichstand gibt es eine Stichwahl.
  village.guide.tie-nobody: Bei Gleichstand wird niemand hingerichtet.
  village.guide.tie-sheriff: Bei Gleichstand entscheidet der Hauptmann. Ohne Hauptmann gibt es eine Stichwahl.
  village.guide.blame: Doch solange {role.the} lebt, trifft ein Gleichstand stattdessen diese Person.
  village.guide.night: Nachts wählen alle eine Person, damit niemand auffällt. Deine Karte sagt, was deine Wahl bewirkt.
  village.guide.sheriff: Nach der ersten Nacht wählt ihr einen Hauptmann, dessen Stimme doppelt zählt. Stirbt er, bestimmt er den nächsten.
  village.guide.sheriff-majority: Nach der ersten Nacht wählt ihr einen Hauptmann, dessen Stimme für die Mehrheit einfach zählt. Stirbt er, bestimmt er den nächsten.
  village.advice.floor: "{player} hat das Wort. Alle anderen hören zu."
  village.advice.nominate: Klag eine Person an, oder enthalte dich. Alle sehen deine Wahl. Zur Abstimmung steht nur, wer mindestens zweimal angeklagt wurde.
  village.advice.elect: Wer soll Hauptmann werden? Du darfst dich selbst wählen. Bei Gleichstand entscheidet das Los.
  deck.too-few: "{count} {count:Karte ist|Karten sind} zu wenig: Das kleinste Spiel hat 3 Spieler und 6 Karten"
  deck.too-many: "{count} Karten ergeben {players} Spieler, möglich sind höchstens {most}: Nimm Karten heraus"
  deck.pairs: "{role.plural} gibt es nur paarweise: Füge {role.a_acc} hinzu oder nimm eine Karte heraus"
  deck.no-mover: "nichts kann die Karte {role.gen} bewegen: Füge {names.acc.or} hinzu"
  deck.no-creature: "es gibt keinen {creatures.oblique.or}: Füge einen hinzu"
  deck.such-as: "{fault}, zum Beispiel {names.acc.or}"
  deck.needs: "{role.the} hat ohne einen {creature.oblique} nichts zu tun: Füge einen hinzu oder nimm {role.acc} heraus"
  deck.no-partner: "{role.the} spielt sich am besten mit {partner.dat}, aber diese Karte ist nicht im Deck"
  deck.never-turns: ohne {creatures.oblique.or} im Deck kann nichts {role.acc} verwandeln
  deck.nobody-to-serve: ohne {creature.oblique} im Deck hat {role.the} niemanden zu suchen
  deck.no-marks: keine Rolle hier vergibt ein Zeichen, also findet {role.the} nur Klarheit
  deck.reserve-listed: "nimm 1 Karte heraus (falls es {role.the} der Reserve ist: Diese Karte steht nicht unter `roles`)"
  deck.wrong-extra: "{role.the} kann nicht die zusätzliche Mittelkarte sein: Nenne einen {creature.oblique}"
  deck.extra-listed: nimm 1 Karte heraus (falls es die zusätzliche Mittelkarte {role.gen} ist, lass diesen {creature.oblique} unter `roles` weg und nenne ihn unter `{key}`)
  deck.idle-extra: "{key} bewirkt ohne {roles.acc.or} nichts: Füge diese Karte hinzu oder entferne {key}"
  deck.stand-ins: "{count}-mal {role}, aber die Box enthält {in_box}: Ihr braucht Ersatzkarten"
  deck.waivable: "{fault}, oder spiel trotzdem mit rules: {{{setting}: true}}"
  deck.rule-needs: "{rule} braucht {needed}: Schalte das ein oder {rule} aus"
  deck.size: "Village braucht {fewest} bis {most} Spieler mit je einer Rolle, nicht {count}: Ändere die Rollen"
  deck.won-at-once: "{team.the} würden sofort gewinnen: Nimm weniger {team} als andere Rollen"
  deck.would-know: "{role.the} wüsste, was {role:m=er|f=sie|n=es} ist: Füge auch {face.a_acc} hinzu"
  deck.too-many-to-call: "die Karte {role} lässt sich höchstens {most}-mal einzeln aufrufen: Nimm welche heraus"
  deck.size-with-spares: "zwei Karten bleiben für den Dieb übrig, also reichen diese für {count}, und Village braucht {fewest} bis {most} Spieler: Ändere die Rollen"
  deck.half-or-more: "{team.the} könnten die Hälfte der Spieler stellen: Nimm einen heraus oder füge andere Karten hinzu"
  deck.rules-clash: "{rule} verträgt sich nicht mit {other}: Schalte eines aus"
  deck.rule-gives-away: "{rule} würde {role.acc} verraten: Schalte es aus oder nimm die Karte heraus"
  deck.only-one: "ein Spiel kann nur eine Karte mit den Regeln {role.gen} haben: Nimm die anderen heraus"
  deck.too-few-copies: "es muss mindestens {fewest} {role.plural} geben: Füge eine Karte hinzu oder nimm {role.acc} heraus"
  deck.too-many-copies: "ein Spiel kann höchstens {most} {most:Karte|Karten} {role} haben: Nimm die übrigen heraus oder mach aus jeder eine Hausrolle, etwa `custom_roles: {{{role} B: {{like: {id}}}}}`"
  phone.deck.too-many-copies: "ein Spiel kann höchstens {most} {most:Karte|Karten} {role} haben: Nimm die übrigen heraus"
  deck.called-too-soon: "{role.the} muss erfahren, wen {other.the} angegriffen hat: Setze den Aufruf hinter diesen"
  deck.endless: "ist {rule} so eingestellt, könnten sich zwei {role.plural} ewig gegenseitig beschützen: Behalte nur eine Karte oder ändere die Regel"
  layout.cards: "{count} Karten"
  layout.roles: "{count} Rollen"
  layout.copies: "{role} x{count}"
  layout.list: "{items.commas}"
  layout.parts: "{items.semicolons}"
  layout.tokens: Marker
  layout.card-tokens: einer je Karte, neben den Mittelkarten
  layout.shields: "{count} {count:Schild|Schilde}"
  layout.artifacts: die Artefakte, verdeckt gemischt
  layout.these-artifacts: "diese Artefakte, verdeckt gemischt: {artifacts}"
  layout.reserve: Reserve
  layout.in-reserve: "{role.a}, nicht eingemischt, verdeckt in der Tischmitte, aber abseits der Mittelkarten"
  layout.marks: Zeichen
  layout.first-marks: "{mark} verdeckt neben der Karte jeder Person"
  layout.spare-marks: verdeckt in der Mitte, jedes an einem eigenen Platz, den alle kennen, {marks}
  layout.own-spares: davon liegen nur für {role.acc} beiseite {marks}
  layout.exchange-marks: wer ein Zeichen gibt, tauscht es aus und legt das alte verdeckt und unbesehen dorthin, wo das neue lag
  layout.mark-count: "{mark} ({count})"
  layout.seats: Platznummern
  layout.seat-numbers: 1 bis {players}, im Uhrzeigersinn, sodass alle ihre Nummer kennen
  layout.answers: Antworten
  layout.answer-here: das Gerät mit der Ansage muss anbleiben und für alle erreichbar sein, denn {roles.the} {roles:muss|müssen} vielleicht darauf antworten
  layout.deal: Austeilen
  layout.how-to-deal: mischen, dann je eine Karte verdeckt an alle {players} Spieler und {center} in die Mitte
  layout.one-each: je eine Rolle, keine bleibt übrig
  layout.two-spare: je eine Rolle, zwei bleiben verdeckt übrig. Hat niemand einen Werwolf, neu austeilen
  layout.note: Hinweis
  layout.peeks: "{role.the} kann nur mit --night calls blinzeln und ist sonst ein Dorfbewohner"
  layout.caution: Achtung
  layout.house-call: nur ein Moderator kann umsetzen, was {roles.the} nachts {roles:tut|tun}. Geht der Computer herum oder spielt ihr auf Handys, entfällt dieser Aufruf
  layout.extra: Zusatzkarte
  layout.one-more: noch {role.a}, nicht eingemischt, verdeckt als vierte Mittelkarte
  layout.another: "{role.the}, nicht eingemischt, verdeckt als vierte Mittelkarte"
  layout.real-cards: Echte Karten
  layout.disguise: "{role.the} bekommt eine gewöhnliche Karte {face}"
  odds.title: "{game} für {players}: {cards}"
  odds.percent: "{number} %"
  odds.under: unter 1 %
  odds.over: über 99 %
  odds.exact: "{percent}"
  odds.estimate: "{percent} ± {margin}"
  odds.deal: Das Austeilen, exakt
  odds.no-creature: kein {creatures.or} wird ausgeteilt
  odds.lone: nur einer wird ausgeteilt
  odds.nights: Die Spieler, in {games} Nächten mit zufälligen erlaubten Aktionen
  odds.changed: wechseln das Team
  odds.learned: erfahren etwas
  odds.night: Die Nacht dauert etwa {time}.
  odds.no-win-rate: "Eine Siegquote gibt es nicht: Darüber entscheidet das Gespräch, und das lässt sich nicht simulieren."
  odds.random: Siege, wenn jede Wahl ausgelost wird
  odds.informed: Siege, wenn alle nutzen, was sie wissen und hören
  odds.a-model: Das sind Schätzungen eines Modells aus je {games} Spielen. Die Spannen erfassen nur den Zufall, nicht die Spielweise eurer Runde.
  odds.house-powers: Das Modell kennt eure eigenen Regeln für {roles.acc} nicht.
  odds.own: Siege in {count:deinem|deinen} {count} gespeicherten {count:Spiel|Spielen} mit diesen Karten
  odds.own-wins: "{team}: {count}"
  odds.no-own: Du hast noch kein gespeichertes Spiel mit diesen Karten.
  odds.lopsided: "dieses Deck ist unausgewogen: Ein Modell schätzt grob {shares}. {advice}"
  odds.one-card: "{role.a_acc}"
  odds.cards: "{count} {role.plural}"
  odds.swaps: Tausche {out} gegen {new}, dann wird es ausgeglichener
  odds.no-swap: "Kein Tausch hilft: Probiere andere Regeln oder lass dir ein Deck vorschlagen"
  odds.too-few: "dieses Deck ist unausgewogen: In {percent} der Spiele wird kein {creature} ausgeteilt. Tausche {out.a_acc} gegen einen weiteren {creature.oblique}"
  odds.too-many: "dieses Deck ist unausgewogen: In {percent} der Spiele bekommt die Mehrheit eine Karte {team.gen}. Tausche {out.a_acc} gegen eine Karte des Dorfes"
  suggest.creature: in {percent} der Spiele wird ein {creatures.or} ausgeteilt
  suggest.changed: etwa {percent} der Spieler wechseln das Team
  suggest.busy: keine Rolle ist nutzlos
  suggest.night: die Nacht dauert etwa {time}
  suggest.wins: "{percent} für {team.acc}"
  suggest.wins-nobody: "{percent} für niemanden"
  suggest.even: "es ist fast ausgeglichen: Ein Modell vernünftigen Spiels ergibt etwa {shares}"
  suggest.uneven: "es ist das ausgeglichenste, das sich fand: Ein Modell vernünftigen Spiels ergibt etwa {shares}"
  suggest.players: "{game} braucht {fewest} bis {most} Spieler, nicht {count}: Ändere die Spielerzahl"
  suggest.too-many-kept: "{count} Karten sollen bleiben, aber {players} Spieler brauchen nur {cards}: Behalte weniger"
  suggest.too-few-cards: "{players} Spieler brauchen {cards} Karten, und diese Boxen haben {count}: Füge eine Box hinzu"
  suggest.no-creature: "diese Boxen haben zu wenige Feinde: Füge eine mit mehr hinzu, etwa base"
  suggest.none: "mit den Karten, die bleiben sollen, fand sich kein spielbares Deck: {why}"
  suggest.too-many-players: "diese Boxen reichen für {most}: Füge für {players} noch {boxes.or} hinzu"
  suggest.but: "{merits}; aber {flaw}"
  suggest.no-fit: "die Zahl der Karten ging nicht auf: Behalte weniger"
  heading.call: "{role}"
  heading.mimic-call: "{mimic}-{role}"
  heading.numbered-call: "{role} {number}"
  heading.opening: Einleitung
  heading.lesson: Was neu ist
  heading.nightfall: Einbruch der Nacht
  dusk.heading.nightfall: Dämmerung
  heading.nudge: Karten rücken
  heading.marks: Zeichen
  heading.lovers: Verliebte
  heading.growl: Der Bär
  heading.charmed: Verzauberte
  heading.villain: Schurken
  heading.groob-and-zerb: Groob und Zerb
  heading.ripple: Zeitriss
  heading.answer: Die Antwort
  heading.dawn: Morgen
  heading.discussion: Diskussion
  heading.vote: Abstimmung
  heading.election: Wahl
  heading.nominations: Anklagen
  heading.interjection: Eine Karte wird gezeigt
  heading.outcome: Ausgang
  heading.why: Warum
  heading.the-night: Die Nacht
  heading.the-cards: Die Karten
  heading.the-story: Der Verlauf
  heading.so-far: Bisher
  heading.conflicts: "Das kann nicht alles stimmen:"
  history.game: "{game}: {count} {count:Spiel|Spiele}"
  history.unfinished: nicht beendet
  history.unnamed: Plätze ohne Namen werden nicht gewertet. Gib Namen an, um Siege zu zählen.
  history.folder: Die Protokolle liegen in {folder}
  history.unreadable: "die Spiele in {folder} fehlen hier: {why}. Prüfe die Zugriffsrechte des Ordners"
  history.none: Noch keine Spiele. `narrator play` und `narrator judge` speichern jedes, dessen Ausgang bekannt ist.
  history.none-tonight: Heute noch keine Spiele. `narrator play` und `narrator judge` speichern jedes, dessen Ausgang bekannt ist.
  history.damaged: "ein beschädigtes Spiel wird ausgelassen: {why}"
  history.more-damaged: und {count} {count:weiteres beschädigtes Spiel|weitere beschädigte Spiele}
  column.played: Gespielt
  column.name: Name
  column.winners: Gewonnen
  column.team: Team
  column.wins: Siege
  column.games: Spiele
  column.player: Spieler
  column.counts-as: Zählt als
  column.result: Ergebnis
  column.votes: Stimmen
  column.place: Platz
  column.dealt: Ausgeteilt
  column.at-dawn: Am Morgen
  column.role: Rolle
  column.fate: Schicksal
  ask.ready: Bereit
  ask.vote: Auf wen hat {player} gezeigt?
  ask.card: Welche Karte hat {player} aufgedeckt?
  ask.became: Was ist {role.the} geworden? ({plain}, wenn nichts kopiert wurde)
  ask.ended-as: Was war {role.the} am Ende?
  ask.who-has-one: Wer hat ein Artefakt?
  ask.who-else-has-one: Wer hat sonst noch ein Artefakt?
  ask.which-artifact: Welches Artefakt liegt auf der Karte von {player}?
  ask.was: Welche Karte hatte {player} zu Beginn?
  ask.copy: Welche Karte hat {player} kopiert?
  ask.copied-face: Welche Rolle hat {player} dort gesehen?
  ask.peek: Welche Karte hat {player} als einsamer Wolf angesehen?
  ask.look: Welche Karte hat {player} angesehen?
  ask.swap: Welche Karte hat {player} getauscht?
  ask.swap-with: Mit welcher Karte hat {player} {card} getauscht?
  ask.shield: Auf wessen Karte hat {player} den Schild gelegt?
  ask.reveal: Wessen Karte hat {player} aufgedeckt?
  ask.artifact: Auf wessen Karte hat {player} ein Artefakt gelegt?
  ask.shift: In welche Richtung hat {player} die Karten verschoben?
  ask.tap: Wen hat {player} angetippt?
  ask.another: Und welche Karte noch?
  ask.another-player: Und die zweite Person?
  ask.bite: Wen haben die Vampire gebissen?
  ask.mark: Wem hat {player} {mark} gegeben?
  ask.read: Wessen Zeichen hat {player} angesehen?
  ask.pick: Mit wem hat {player} das Zeichen getauscht?
  ask.trade: Wessen Zeichen hat {player} vertauscht?
  ask.convert: Wen haben die Aliens verwandelt?
  ask.meddle: Wessen Karte hat {player} im Zeitriss vertauscht?
  ask.via: Wer hat die Karte {role.gen} angesehen und zuerst kopiert?
  ask.which-mark: Welches Zeichen hat {player} aufgedeckt?
  ask.who-has-mark: Wer hat {mark}?
  ask.who-else-has-mark: Wer hat sonst noch {mark}?
  ask.who-convert: Wen haben die Aliens verwandelt?
  ask.who-else-convert: Wen haben die Aliens noch verwandelt?
  ask.who-snatch: Wer hat jetzt eine Karte, die der Körperfresser getauscht hat?
  ask.who-else-snatch: Wer hat sonst noch eine Karte, die ein Körperfresser getauscht hat?
  ask.either: "{ways.or.capital}?"
  ask.own-convert: haben die Aliens {player} verwandelt
  ask.own-snatch: hat {player} eine vom Körperfresser getauschte Karte
  ask.reply-join: Willst du zu {team.dat} halten?
  ask.reply-parity: Ist die Nummer deines Platzes ungerade oder gerade?
  ask.reply-report: War die Karte, die du gesehen hast, ein Feind?
  ask.reply-team: Zu welchem Team gehört die letzte Karte, die du gesehen hast?
  ask.replied: Was hat {role.the} geantwortet?
  ask.replied-by-copy: Was hat {mimic.the} als {role} geantwortet?
  ask.drawn.oracle: Was wurde dem Orakel gesagt?
  ask.drawn.alien: Was wurde den Aliens gesagt?
  ask.drawn.psychic: Was durfte der Gedankenleser ansehen?
  ask.drawn.rascal: Was durfte der Schlingel vertauschen?
  ask.drawn.exposer: Wie viele Karten durfte der Enthüller aufdecken?
  ask.drawn.empath: Wer hat der Empathin den Daumen gezeigt?
  ask.drawn.blob: Wer neben dem Blob war ein Teil von ihm?
  ask.drawn.mortician: Wessen Karten durfte der Bestatter ansehen?
  ask.drawn.ripple: Gab es einen Zeitriss?
  ask.drawn-seat: Wer wurde genannt?
  drawn.join: Gefragt, ob es zu {team.dat} hält
  drawn.reach: "{left} links und {right} rechts"
  drawn.oracle.look: Eine Mittelkarte ansehen
  drawn.oracle.swap: Mit einer Mittelkarte tauschen
  drawn.oracle.parity: "Gefragt: ungerade oder gerade"
  drawn.oracle.neighbor: Eine Nachbarkarte ansehen
  drawn.oracle.two-center: Zwei Mittelkarten ansehen
  drawn.oracle.report: Eine Mittelkarte ansehen und berichten
  drawn.alien.stare: Nur starren
  drawn.alien.look-player: Die Karte einer Person ansehen
  drawn.alien.look-center: Eine Mittelkarte ansehen
  drawn.alien.pass-clockwise: Karten nach links geben
  drawn.alien.pass-counterclockwise: Karten nach rechts geben
  drawn.alien.convert: Eine Person verwandeln
  drawn.alien.look-neighbor: Eine Nachbarkarte ansehen
  drawn.alien.look-odd: Karte eines ungeraden Platzes ansehen
  drawn.alien.look-even: Karte eines geraden Platzes ansehen
  drawn.alien.tap: Jemanden nebenan antippen
  drawn.psychic.neighbor: Eine Nachbarkarte
  drawn.psychic.odd: Karte eines ungeraden Platzes
  drawn.psychic.even: Karte eines geraden Platzes
  drawn.psychic.center: Eine Mittelkarte
  drawn.psychic.two-center: Zwei Mittelkarten
  drawn.psychic.player: Die Karte einer anderen Person
  drawn.psychic.neighbors: Beide Nachbarkarten
  drawn.psychic.one-of-each: Die einer Person und eine Mittelkarte
  drawn.rascal.others: Die Karten von zwei anderen
  drawn.rascal.neighbors: Die beiden Nachbarkarten
  drawn.rascal.rob: Seine Karte und die einer anderen Person
  drawn.rascal.give: Eine Mittelkarte und die einer Person
  drawn.rascal.odd: Karten von zwei ungeraden Plätzen
  drawn.rascal.even: Karten von zwei geraden Plätzen
  drawn.rascal.center: Seine Karte und eine Mittelkarte
  drawn.rascal.steal: Seine und eine andere, mit Ansehen
  drawn.rascal.shift: Alle anderen, um einen Platz
  drawn.exposer.1: Eine
  drawn.exposer.2: Zwei
  drawn.exposer.3: Drei
  drawn.exposer.up-to-2: Eine oder zwei
  drawn.exposer.look-first: Eine, nach einem Blick auf eine
  drawn.empath.looked: Wer eine Karte angesehen hatte
  drawn.empath.moved: Wer eine Karte bewegt hatte
  drawn.empath.slept: Wer geschlafen hatte
  drawn.empath.active: Wer eine Karte angesehen oder bewegt hatte
  drawn.empath.center: Wer eine Mittelkarte berührt hatte
  drawn.mortician.none: Keine
  drawn.mortician.one: Eine Nachbarkarte
  drawn.mortician.both: Beide Nachbarkarten
  drawn.mortician.own: Seine eigene
  drawn.mortician.center: Eine Mittelkarte
  drawn.ripple.hurry: Eine Minute zum Reden
  drawn.ripple.silent: Jemand darf nicht sprechen
  drawn.ripple.turn-away: Jemand wendet sich ab
  drawn.ripple.own-card: Jemand sieht die eigene Karte an
  drawn.ripple.both-hands: Jemand stimmt doppelt ab
  drawn.ripple.meddle: Jemand vertauscht zwei Karten
  drawn.ripple.whisper: Jemand darf nur flüstern
  drawn.ripple.yes-or-no: Jemand sagt nur Ja oder Nein
  drawn.ripple.center-card: Jemand sieht eine Mittelkarte an
  drawn.ripple.neighbors: Jemand vertauscht die Nachbarkarten
  answer.yes: Ja
  answer.no: Nein
  answer.odd: Ungerade
  answer.even: Gerade
  answer.enemy: Ein Feind
  answer.harmless: Harmlos
  answer.village: Dorf
  villains.answer.village: Stadt
  answer.werewolves: Werwölfe
  answer.vampires: Vampire
  answer.aliens: Aliens
  answer.villains: Schurken
  answer.tanner: Gerber
  answer.blob: Blob
  answer.family-man: Familienvater
  answer.mortician: Bestatter
  choice.another-mark: Keines davon
  ask.saw: Was hat {player} auf {card.dat} gesehen?
  choice.none: Nichts
  choice.nobody: Niemand
  choice.neither: Weder noch
  choice.no-more: Keine weitere
  choice.not-saying: Keine Angabe
  card.center: Mittelkarte {number}
  card.reserve: die Karte in der Reserve
  card.reserve/dat: der Karte in der Reserve
  card.of: die Karte von {player}
  card.of/dat: der Karte von {player}
  card.my-own: meine eigene Karte
  card.my-own/dat: meiner eigenen Karte
  card.their-own: die eigene Karte
  card.their-own/dat: der eigenen Karte
  card.their-own-bare: die eigene
  card.unknown: eine unbekannte Karte
  direction.clockwise: im Uhrzeigersinn
  direction.counterclockwise: gegen den Uhrzeigersinn
  verdict.changed-card: "{role} (Karte: {face})"
  verdict.moved-card: "{face}, von {place}"
  verdict.unknown: "?"
  verdict.wins: gewinnt
  verdict.loses: verliert
  verdict.and-dead: "{result}, tot"
  verdict.votes: "{count} ({voters.commas})"
  verdict.the-dead: "Tot: {players}"
  verdict.the-winners: "Gewonnen: {players}"
  reason.counts-as: "{player} hat {face.acc}, und diese Karte zählt als {role}."
  reason.artifact: "{player} hat {artifact.acc} und zählt daher als {role}."
  reason.marked: "{player} hat {mark} und ist daher ein {creature}."
  reason.recruited: "{player} wurde verwandelt oder hat eine Karte des Körperfressers und ist daher ein {creature}."
  reason.answered: "{player} ist {role.the} und gehört durch die Antwort zum Team {team.gen}."
  reason.copied-too-late: "{player} hat {role.acc} erst nach {role:m=dessen|f=deren|n=dessen} Aufruf kopiert und gehört daher zum Team {team.gen}."
  reason.nobody-to-serve: Niemand ist ein {creature}, also gehört {player}, {role.the}, zum Team {team.gen}.
  reason.nobody-to-win-with: Niemand ist ein {creature}, also hat {player}, {role.the}, niemanden zum Mitgewinnen und verliert.
  reason.nobody-to-kill: Niemand hat das Zeichen des Attentäters, also gehört {player}, {role.the}, zum Team {team.gen}.
  reason.rivals: "{players} sind Rivalen und haben am Sieg {team.gen} nicht teil."
  reason.peacemaker: Da beide Rivalen am Tisch sitzen, gehört {player}, {role.the}, nicht zum Team {team.gen} und gewinnt nur, wenn {players} überleben.
  reason.turned: "{player}, {role.the}, wird {plain.a}, weil der {creature} {biter} auf {role:m=ihn|f=sie|n=es} zeigt."
  reason.protects: "{player}, {role.the}, schützt {ward}"
  reason.immune: "{player} ist {role.the}"
  reason.guarded: "{player} ist {role.the}, und der {creature} {guard} zeigt auf {role:m=ihn|f=sie|n=es}"
  reason.counts-twice: "{player} stimmt mit beiden Händen ab, also bekommt {target} dafür zwei Stimmen."
  reason.epic: Das ist eine epische Schlacht zwischen {teams.dat}.
  reason.most-votes: "{players} {players:wird|werden} mit {count} Stimmen hinausgewählt."
  reason.second-place: "In einer epischen Schlacht wird auch hinausgewählt, wer an zweiter Stelle liegt: {players}, mit {count} {count:Stimme|Stimmen}."
  reason.deflected: "{player}, {role.the}, überlebt, und der Abpraller tötet {target}."
  reason.deflection-fails: "{player}, {role.the}, überlebt. Der Abpraller trifft {target}, aber {why}."
  reason.died-of-love: "{player} hat das Zeichen der Liebe, also stirbt auch, wer es sonst hat: {players}. Nichts schützt Verliebte."
  reason.dropped: "{why}, also kann {player} nicht sterben: {count} {count:Stimme verfällt|Stimmen verfallen}."
  reason.nobody-dies: Niemand hat zwei oder mehr Stimmen, also stirbt niemand.
  reason.voted-out: "{players} stirbt mit {count} Stimmen."
  reason.tied: "{players} liegen mit je {count} Stimmen gleichauf und sterben."
  reason.shot: "{player}, {role.the}, schießt, und so stirbt auch {target}."
  reason.shot-fails: "{player}, {role.the}, schießt auf {target}, aber {why}."
  reason.died-to-win: "{role.the.capital} gewinnt durch den eigenen Tod: {players}."
  reason.follower-wins: "Damit gewinnt auch {role.the}: {players}."
  reason.follower-died: Niemand ist {role.the}, also {players:gewinnt|gewinnen} stattdessen {players} durch den eigenen Tod.
  reason.caught: "{players:Der|Die} {creature} {players} {players:ist|sind} tot, also gewinnt {team.the}."
  reason.caught-by-nobody: "{players:Der|Die} {creature} {players} {players:ist|sind} tot, also verlieren {prey.the}, und niemand ist im Team {team.gen}."
  reason.none-caught: Kein {creatures.or} ist gestorben, also verliert {team.the}.
  reason.spoiled: "{role.the.capital} ist tot, also verlieren auch {team.the}."
  reason.survived: Kein {creature} ist gestorben, also gewinnt das Team {team.gen}.
  reason.fell: "{players:Der|Die} {creature} {players} {players:ist|sind} tot, also verlieren {prey.the}."
  reason.hunt-spoiled: "{role.the.capital} ist tot, also verliert {team.the}."
  reason.hunt-lost-hostage: "{players} {players:wurde|wurden} gefangen, also verliert {team.the}."
  reason.captured: "{team.the.capital} zeigen alle auf {player}, {role.acc}, und gewinnen deshalb."
  reason.captured-by-rivals: "{team.the.capital} zeigen alle auf {player}, {role.acc}, aber als Rivalen gewinnen sie dadurch nichts."
  reason.epic-caught: Feinde von zwei Arten sind gestorben, also gewinnt {team.the}.
  reason.epic-not-caught: In einer epischen Schlacht müssen Feinde von zwei Arten sterben, also verliert {team.the}.
  reason.epic-survived: Kein {creature} ist gestorben, aber ein Feind einer anderen Art, also gewinnt das Team {team.gen}.
  reason.epic-no-kill: In einer epischen Schlacht muss ein Feind einer anderen Art sterben, also verlieren {team.the}.
  reason.believer: "{player} hat zum Team {team.gen} gehalten und gewinnt mit ihm."
  reason.believer-lost: "{player} hat zum Team {team.gen} gehalten und verliert, weil dort sonst niemand gewonnen hat."
  reason.alive-lost: "{player}, {role.the}, hätte überleben müssen und verliert."
  reason.rival-won: "{player}, {role.the}, überlebt {players} und gewinnt."
  reason.rival-lost: "{player}, {role.the}, hätte den Tod von {players.or} gebraucht und verliert."
  reason.peace-won: "{players} überleben, also gewinnt {player}, {role.the}."
  reason.peace-lost: "{players} {players:ist|sind} tot, also verliert {player}, {role.the}."
  reason.captive-won: "{players} überleben, also gewinnt {player}, {role.the}. Die Gefangennahme ändert daran nichts."
  reason.master-won: "{player}, {role.the}, wollte den Tod von {players} und gewinnt."
  reason.master-lost: "{player}, {role.the}, hätte den Tod von {players.or} gebraucht und verliert."
  reason.doom-won: "{players} {players:ist|sind} mit dem Zeichen des Attentäters gestorben, also gewinnt {player}, {role.the}."
  reason.doom-lost: "{players} {players:hat|haben} mit dem Zeichen des Attentäters überlebt, also verliert {player}, {role.the}."
  reason.mourn-won: "{player}, {role.the}, gewinnt, weil {players} direkt daneben {players:saß und gestorben ist|saßen und gestorben sind}."
  reason.mourn-lost: "{player}, {role.the}, hätte den Tod von {players.or} gebraucht und verliert."
  reason.shelter-won: "{player}, {role.the}, gewinnt, denn {players} {players:hat|haben} wie nötig überlebt."
  reason.shelter-lost: "{player}, {role.the}, verliert, denn für den Sieg {players:hätte|hätten} {players} überleben müssen."
  reason.bloodless-won: Niemand ist gestorben, also gewinnt {player}, {role.the}.
  reason.treason-won: "{player} übt Verrat und gewinnt, weil {players} aus dem eigenen Team gestorben {players:ist|sind}."
  reason.treason-lost: "{player} übt Verrat, aber kein Teammitglied ist gestorben, also verliert {player} doch."
  reason.treason-idle: "{player} übt Verrat, ist aber allein im Team. Das ändert also nichts."
  reason.infected: "{player} zeigt auf {target}, steckt sich mit der Krankheit an und verliert deshalb doch."
  reason.innocent-died: Niemand ist ein {creatures.or}, und doch ist jemand gestorben, also verliert {team.the}.
  reason.at-peace: Niemand ist ein {creatures.or}, und niemand ist gestorben, also gewinnt {team.the}.
  reason.helpers-spoiled: "{role.the.capital} ist tot, also gibt es auch für {players} keinen Sieg."
  reason.helper-wins: Da es keinen {creature.oblique} gibt, gewinnt {player}, {role.the}, durch {aim}.
  reason.helper-loses: Da es keinen {creature.oblique} gibt, hätte {player}, {role.the}, nur durch {aim} gewinnen können und verliert.
  reason.helper-caught: Viele Runden geben dieses Spiel {team.dat}, weil es nur {role.acc} getötet hat. Wir nicht.
  reason.other-rule: "Das könnt ihr ändern. Die Einstellung „{setting}“ steht auf „{rule}“. Mit „{other}“ wäre es anders: {changes}."
  reason.would-win: "{player} würde gewinnen"
  reason.would-lose: "{player} würde verlieren"
  reason.nobody-wins: Niemand gewinnt.
  reason.declared: Die Runde hat selbst gesagt, wer gewonnen hat, ohne Schiedsrichter.
  reason.ruling: "Das wird verschieden gespielt. Bei uns gilt: {ruling.capital}."
  aim.survives: Überleben
  aim.another_dies: den Tod einer anderen Person
  ruling.copier-acts: ein Nachahmer, der die Doppelgängerin sieht, handelt als sie
  ruling.copied-a-copier: wer eine Karte kopiert, die selbst kopiert hat, wird, was diese geworden ist, und handelt nie
  ruling.never-copied: eine Karte Doppelgängerin oder Nachahmer, die nie kopiert hat, zählt als Dorfbewohner
  ruling.change-travels: was der Paranormale Ermittler geworden ist, wandert mit der Karte
  ruling.not-alone: mit dem Traumwolf am Tisch ist ein Werwolf nicht allein
  ruling.turning-chains: ein verwandelter Verfluchter kann einen weiteren verwandeln
  ruling.shot-fails: der Jäger kann niemanden töten, der nicht sterben kann
  ruling.shots-chain: ein Jäger, der erschossen wird, schießt ebenfalls
  ruling.follower-spoils: ohne Gerber wirkt der Tod des Gerberlehrlings wie der eines Gerbers
  ruling.helpers-spoiled: der Tod eines Gerbers schlägt auch einen Günstling oder Knappen ohne Werwolf
  ruling.copier-was-called: wer in der Mitte eine kopierende Rolle kopiert, deren Aufruf schon vorbei ist, ist ein Dorfbewohner
  ruling.copiers-in-order: in einem gemeinsamen Aufruf handelt der Nachahmer vor dem Spiegelmann
  ruling.fear: das Zeichen der Angst verhindert jede spätere Aktion, auch eine vorgeschriebene
  ruling.same-draw: eine Doppelgängerin folgt der Anweisung, die für die kopierte Rolle ausgelost wurde
  ruling.same-targets: eine Doppelgängerin, die den Grafen kopiert hat, wählt unter denselben Personen wie er
  ruling.any-creature-alarms: die Karte jedes Feindes wirkt auf den Paranormalen Ermittler und den Aufklärer wie ein Werwolf
  ruling.counts-as-its-pack: die Karte des Androiden gilt für den Paranormalen Ermittler und den Aufklärer als Alien
  ruling.artifact-stays: ein Artefakt bleibt bei seiner Person, wenn ein Zeitriss die Karte bewegt
  ruling.shares-the-answer: eine Doppelgängerin, die das Orakel kopiert hat, ist im Team des Orakels
  ruling.recruit-keeps-power: wer verwandelt wurde oder eine Karte des Körperfressers hat, behält bei der Abstimmung die Fähigkeit
  ruling.turning-order: auch die Stimme eines Vampirs verwandelt den Verfluchten, aber nur, wenn es keine eines Werwolfs tut
  ruling.helpers-fall-back: das Orakel gehört zum Dorf, wenn es keinen Feind gibt, dem zu dienen wäre
  ruling.believer: Nostradamus gewinnt mit dem Blob, dem Familienvater oder dem Bestatter, wenn er überlebt und jemand mit dieser Rolle gewinnt
  ruling.epic-needs-two: hat niemand mehr als eine Stimme, stirbt auch in einer epischen Schlacht niemand
  ruling.second-place-deflects: am Abprall-Nashorn prallen die Stimmen auch ab, wenn es an zweiter Stelle liegt
  ruling.deflection-fails: ein Abpraller kann niemanden töten, der nicht sterben kann
  ruling.deflects-once: es gibt keinen zweiten Abpraller
  ruling.any-spoiler: der Tod eines Gerbers oder eines Verrückten Wissenschaftlers schlägt jede Art von Feind samt Helfern
  ruling.capture-beats-death: mit einer Gefangennahme gewinnen die Aliens, auch wenn einer gestorben ist, nicht aber Groob und Zerb als Rivalen
  ruling.capture-spoiled: eine Gefangennahme gewinnt nicht, wenn ein Gerber, ein Verrückter Wissenschaftler oder der Android gestorben ist
  ruling.apprentice-takes-over: gibt es am Ende keinen Attentäter, wird der Attentäter-Lehrling als einer gewertet
  ruling.treason: ein Verräter gewinnt nur durch den Tod einer anderen Person aus dem eigenen Team
  note.untold: Von {players} fehlt noch der Bericht, also wird nur erzählt, was sicher ist.
  note.false-account: Der Bericht von {players} passt nicht zum Rest, also wird die Nacht ohne ihn erzählt. Das Urteil bleibt.
  note.false-accounts: Die Berichte von {players} können nicht alle stimmen, also wird die Nacht ohne sie erzählt. Das Urteil bleibt.
  note.gave-up: Es gibt zu viele mögliche Nächte, um alle zu prüfen. Eine Tatsache oder ein Widerspruch kann also fehlen. Jeder weitere Bericht hilft.
  note.gave-up-without-deck: Es gibt zu viele mögliche Nächte, um alle zu prüfen. Eine Tatsache oder ein Widerspruch kann also fehlen. Nenne die Karten im Spiel unter `deck`.
  note.left-out: Es gibt zu viele mögliche Nächte, um alle zu prüfen. Diese stimmt nur, wenn {roles.the} nicht im Spiel {roles:war|waren}. Nenne die Karten im Spiel unter `deck`.
  note.taken-as-unchanged: Die Karte {role} von {player} gilt als unverändert, da nichts dagegen spricht. Hat sie sich verändert, schreib `{id} as ROLE` unter `revealed`.
  note.no-marks: Es sind keine Zeichen angegeben, also gilt jedes, das das Protokoll nicht zeigt, als Klarheit. Nenne die anderen unter `{key}`.
  note.no-recruits: Sonst gilt niemand als verwandelt oder im Besitz einer Karte des Körperfressers. Nenne alle Betroffenen unter `{key}`.
  note.not-asked: Es wird angenommen, dass {player}, {role.the}, nicht nach einem Seitenwechsel gefragt wurde. Falls doch, ergänze `{key}` unter `drawn` und `answers`.
  note.doubt: "Dieses Spiel wurde so übernommen, trotz eines Zweifels: {why}."
  note.conflict: "Die Berichte können nicht alle stimmen: {why}."
  story.actor: "{player}, {role.the},"
  story.actor-now: "{player}, jetzt {role.the},"
  story.pack: Die {creature} {players} sehen einander.
  story.pack-of-one: "{players} erwacht als einziger {creature}."
  story.dreamers: "{players} {players:zeigt|zeigen} dem Rudel im Traum den Daumen."
  story.thumbs: "{actor} sieht, wer den Daumen hebt: {players}."
  story.meet: "{actor} sieht, wer noch wach ist: {players}."
  story.idle: "{actor} erwacht und rührt nichts an."
  story.copy: "{actor} schaut {cards} an, sieht {faces.acc} und wird das, als was diese Karte zählt."
  story.copy-unseen: "{actor} schaut {cards} an, sieht eine unbekannte Karte und wird zu dieser Rolle."
  story.copy-became: "{actor} schaut {cards} an, sieht {faces.acc} und wird zu {became.dat}."
  story.copy-copier: "{actor} schaut {cards} an, sieht {faces.acc} und wird in dieser Rolle handeln."
  story.look: "{actor} schaut {cards} an und sieht {faces.acc}."
  story.look-unseen: "{actor} schaut {cards} an."
  story.look-became: "{actor} schaut {cards} an, sieht {faces.acc} und wird so zu {became.dat}."
  story.swap: "{actor} vertauscht {cards}."
  story.rob: "{actor} beraubt {players} und hat jetzt {faces.acc}."
  story.rob-unseen: "{actor} beraubt {players}."
  story.shift: "{actor} verschiebt die Karten der anderen um einen Platz {direction}."
  story.shield: "{actor} legt den Schild auf {cards}."
  story.reveal: "{actor} deckt {cards} auf: Es ist {faces}."
  story.reveal-unseen: "{actor} deckt {cards} auf."
  story.reveal-back: "{actor} deckt {cards} auf, sieht {faces.acc} und dreht die Karte wieder um."
  story.reveal-again: "{actor} wählt {cards}, doch die Karte liegt schon offen."
  story.artifact: "{actor} legt {artifact.acc} auf {cards}."
  story.tap: "{actor} tippt {players} an."
  story.copy-again: "{actor} schaut {cards} an, sieht {faces.acc} und wird bei diesem Aufruf erneut kopieren."
  story.themselves: sich selbst
  story.afraid: "{actor} hat das Zeichen der Angst und schläft weiter."
  story.bite: Die Vampire geben {players} {mark}.
  story.mark: "{actor} gibt {targets} {mark}."
  story.take: "{actor} nimmt {mark}."
  story.signs: "{actor} sieht, wer auf das Opfer zeigt: {players}."
  story.gathering: "{players} {players:hat|haben} {mark} und {players:erwacht allein|sehen einander}."
  story.read: "{actor} schaut das Zeichen von {players} an und sieht {mark}."
  story.pick: "{actor} tauscht das Zeichen mit {players} und hat jetzt {mark}."
  story.trade: "{actor} vertauscht die Zeichen von {targets}."
  story.tapped: "{actor} wird von {players} angetippt."
  story.pass: "{players} geben ihre Karten {direction} weiter."
  story.convert: Die Aliens verwandeln {players}.
  story.snatch: "{actor} schnappt sich die Karte von {players} und hat jetzt {faces.acc}."
  story.snatch-unseen: "{actor} schnappt sich die Karte von {players}."
  story.expose: "{actor} deckt {cards} auf. Zu sehen {faces:ist|sind} {faces}."
  story.expose-unseen: "{actor} deckt {cards} auf."
  story.nobody-woke: Niemand ist aufgewacht.
  claim: "{player} sagt „Ich {deeds}“"
  claim.sight: "{player} sagt „Ich {deed} und {face.acc} gesehen“"
  claim.was: war {role.the}
  claim.saw: habe {faces.acc} gesehen
  claim.copy: habe {cards} kopiert
  claim.peek: habe als einsamer Wolf {cards} angeschaut
  claim.look: habe {cards} angeschaut
  claim.swap: habe {cards} vertauscht
  claim.swap-with: habe mit {card.dat} getauscht
  claim.rob: habe {player} beraubt
  claim.shield: habe den Schild auf {cards} gelegt
  claim.reveal: habe {cards} aufgedeckt
  claim.artifact: habe ein Artefakt auf {cards} gelegt
  claim.shift: habe die Karten {direction} verschoben
  claim.tap: habe {players} angetippt
  claim.bite: habe {players} gebissen
  claim.mark: habe {players} ein Zeichen gegeben
  claim.read: habe das Zeichen von {players} angeschaut
  claim.trade: habe die Zeichen von {players} vertauscht
  claim.trade-with: habe mit {player} das Zeichen getauscht
  claim.convert: habe {players} verwandelt
  claim.meddle: habe im Zeitriss {cards} vertauscht
  objection.cannot: "{role.the} kann das nicht. Die Regel: {rule}"
  objection.nobody-can: keine Rolle kann das
  objection.no-card-can: keine Karte, die im Deck übrig ist, kann das
  objection.dealt: "{player} hatte zu Beginn {role.acc}"
  objection.no-extra-card: eine vierte Mittelkarte gibt es nur mit {roles.dat.or}
  objection.shielded: auf {card.dat} liegt der Schild, und eine solche Karte darf niemand anrühren
  objection.ally: "{role.the} muss jemanden wählen, der nicht als {creature} bekannt ist, und {player} ist einer"
  objection.victim: "{role.the} muss jemanden wählen, den {team.the} nicht gerade gewählt haben, und sie haben {player} gewählt"
  objection.must-agree: sie wählen gemeinsam, und {claim}
  objection.afraid: "{player} hatte das Zeichen der Angst und konnte nicht handeln"
  objection.no-thumb: "{role.the} darf nur nachsehen, wo ein Daumen gehoben ist, und {player} hat keinen gehoben"
  objection.looking-ended: "{card} war {face.the}, und danach darf {role.the} nichts mehr ansehen"
  objection.has-artifact: auf {card.dat} liegt schon ein Artefakt
  objection.artifact-taken: "{artifact.acc} gibt es nur einmal, und dieses Artefakt liegt schon auf einer anderen Karte"
  objection.copied-a-copier: wer eine Karte kopiert, die selbst kopiert hat, handelt nicht
  objection.copied-twice: zweimal kopiert nur, wer dabei eine später aufgerufene kopierende Rolle sieht, und das hier ist {role.the}
  objection.rule-off: "der Blick des einsamen Wolfs ist ausgeschaltet. Habt ihr damit gespielt, ergänze rules: {{{setting}: true}}"
  objection.not-alone: nur ein {creature}, der allein erwacht, darf nachsehen, und das Rudel besteht aus {players}
  objection.saw-count: dabei sieht man {shown} {shown:Karte|Karten}, und `saw` nennt {listed}
  conflict.but: "{claim}, aber {why}"
  conflict.but-then: "{claims}, aber dann passt das nicht: {clash}"
  conflict.unmoved: "niemand will die Karte von {player} bewegt haben, aber dann passt das nicht: {clash}"
  conflict.would-hold: "{player} müsste {expected.acc.or} haben, hat aber {held.acc}"
  conflict.an-able-card: eine Karte mit dieser Fähigkeit
  conflict.must: "{player} handelt als {role}, aber für {player} ist kein `{verb}` angegeben. Die Regel: {rule}"
  conflict.must-together: "{player} handelt als {role}, aber weder für {player} noch für sonst jemanden aus diesem Aufruf ist `{verb}` angegeben. Die Regel: {rule}"
  conflict.mark: "{player} soll {said} haben, aber nach dieser Nacht hat {player} {truth}"
  conflict.mark-not-shown: "nach dieser Nacht hat {player} {truth}, aber das wurde nicht angegeben"
  conflict.too-many-marks: "{players} {players:hat|haben} {mark}, aber diese Karten können es höchstens {count}-mal vergeben"
  conflict.recruited: nach dieser Nacht ist {player} verwandelt oder hat eine Karte des Körperfressers, aber {player} ist nicht so eingetragen
  conflict.not-recruited: "{player} ist als verwandelt oder mit einer Karte des Körperfressers eingetragen, aber nach dieser Nacht trifft beides nicht zu"
  conflict.no-recruits: mit diesen Karten und Losen {players:kann|können} {players} weder verwandelt sein noch eine Karte des Körperfressers haben
  conflict.it-was: "{saying}, aber da war es {role.the}"
  conflict.it-was-if: "{saying}, aber da war es {role.the}, falls das stimmt: {claims}"
  conflict.word-against-word: "{saying}, aber {claims}"
  conflict.not-in-the-center: "{saying}, aber {role.the} lag nicht in der Mitte"
  conflict.not-there: "{saying}, aber {role.the} lag nicht dort"
  conflict.none-left: "{saying}, aber im Deck ist keine solche Karte übrig"
  conflict.since: "{conflict}, denn {grounds}"
  conflict.holds: "{player} hat {role.acc}"
  conflict.became: die Karte {face} von {player} soll als {said} zählen, aber {cause}, und damit zählt sie als {truth}
  conflict.unused: niemand will sie benutzt haben
  conflict.cannot-become: die Karte {face} von {player} kann in diesem Deck nicht zu {role.dat} geworden sein
  conflict.never-there: die Karte {face} von {player} kann nicht zu {role.dat} geworden sein, denn nach den aufgedeckten Karten lag keine solche Karte dort, wo sie nachsehen durfte
  conflict.artifact: "{player} hat {artifact.acc}, aber niemand will dieses Artefakt dorthin gelegt haben"
  conflict.same-artifact: "{players} haben dasselbe Artefakt, aber jedes gibt es nur einmal"
  conflict.too-many-artifacts: "{players} {players:hat ein Artefakt|haben Artefakte}, aber dieses Deck kann höchstens {count} vergeben"
  conflict.dealt-to: "{role.the} wurde an {places} ausgeteilt, aber im Deck gibt es davon {count}"
  conflict.turned-up-by: "{role.the} wurde von {places} aufgedeckt, aber im Deck gibt es davon {count}"
  conflict.claimed-by: "{role.the} wird von {places} beansprucht, aber im Deck gibt es davon {count}"
  conflict.none: keine Karte
  conflict.deck-runs-out: nach diesen Berichten bleibt keine Karte des Decks übrig, die in der Mitte liegen könnte
  conflict.no-night: keine Nacht passt zu all diesen Berichten und Karten
  conflict.at-best: "keine Lesart der Berichte passt. Bei der, die am nächsten kommt, gilt: {why}"
  conflict.unexplained: "{why}, falls {players} nichts getan {players:hat|haben}. Auch keine andere mögliche Aktion passt"
  conflict.whatever-they-did: keine Nacht passt zu diesen Berichten und Karten, egal, was {players} getan {players:hat|haben}
  refusal.own-vote: "{player} stimmt gegen sich selbst: Alle zeigen auf eine andere Person"
  refusal.no-vote: "von {player} fehlt die Stimme: Alle zeigen auf eine andere Person"
  refusal.card-unknown: "welche Karte {player} am Morgen hat, hängt von fehlenden Berichten ab ({untold.commas}): Ergänze die Karten unter `revealed` oder erzähl mehr von der Nacht"
  refusal.what-did-it-become: was ist aus der Karte {role} von {player} geworden? Schreib `{id} as werewolf` oder Ähnliches unter `revealed`, oder `{id} as villager`, wenn sie nie kopiert hat
  refusal.did-it-change: die Nacht zeigt nicht, als was die Karte {role} von {player} zählt. Schreib `{id} as ROLE` unter `revealed`
  refusal.marks-unknown: "diese Nacht klärt nicht, wer welches Zeichen hat: Ergänze die aufgedeckten unter `{key}`, oder `{key}: []`, wenn alle Klarheit sind"
  refusal.recruits-unknown: "diese Nacht klärt nicht, wer verwandelt wurde oder eine Karte des Körperfressers hat: Nenne sie unter `{key}` oder schreib `{key}: []`"
  refusal.no-answer: "{player} ist {role.the}, und das Team hängt von einer Antwort ab: Ergänze `answers: {{{call}: ...}}` mit {answers.or}"
  refusal.no-reach: "{player} ist {role.the}, und für das Urteil fehlen die Teile: Ergänze `drawn: {{{key}: {{clockwise: N, counterclockwise: M}}}}`"
  refusal.not-the-seat: "{player} nennt `{verb}`, aber kein Zeitriss hat das dem Platz von {player} erlaubt: Prüfe `ripple` unter `drawn` oder entferne es"
  refusal.meddles-wrongly: "der Zeitriss lässt {player} diese Karten nicht vertauschen: Nenne zwei erlaubte unter `{verb}`"
  refusal.not-due: danach wird gerade nicht gefragt
  refusal.no-such-choice: das steht nicht zur Wahl
  refusal.final: du hast heute Nacht schon gewählt
  refusal.nothing-to-undo: es gibt nichts zurückzunehmen
  refusal.damaged: "der offene Schritt des Spiels ist beschädigt: Nimm Änderungen an dieser Datei zurück oder beginne ein neues Spiel"
  village.task.none.prompt: Wähle irgendeine Person. Es ist nur zum Schein.
  village.task.none.any-answer: Wähle irgendeine Antwort. Es ist nur zum Schein.
  village.task.none.later: Deine echte Wahl kommt später in dieser Nacht. Wähle jetzt irgendeine Person, nur zum Schein.
  village.task.none.then-told: Wähle irgendetwas, nur zum Schein. Danach erfährst du etwas.
  village.task.none.verb: wählen
  village.task.none.verb/none: niemanden wählen
  village.task.vote.verb: wählen
  village.task.vote.verb/none: niemanden wählen
  village.task.shot.verb: erschießen
  village.task.shot.verb/none: niemanden erschießen
  village.task.heir.verb: zum Hauptmann ernennen
  village.task.heir.verb/none: niemanden zum Hauptmann ernennen
  village.task.take.prompt: Wähle die Karte, die du nimmst.
  village.task.take.keys: Drücke 1 oder 2, um die Karte zu nehmen, oder s für keine. Die letzte Taste zählt.
  village.task.take.ask: Auf welche Karte wird gezeigt, wenn überhaupt?
  village.task.take.verb: nehmen
  village.task.take.verb/none: keine Karte nehmen
  village.task.take.done: Du nimmst die Karte und bist jetzt {role.the}.
  village.task.take.told: "{player}, {role.the}, nimmt die Karte {target.gen}."
  village.task.love.prompt: Wähle die erste Person des Liebespaars. Du darfst es selbst sein.
  village.task.love.ask: Wer ist die erste Person des Liebespaars?
  village.task.love.verb: verkuppeln
  village.task.love.verb/none: niemanden verkuppeln
  village.task.love.act: Verliebte wählen
  village.task.love.act/none: keine Verliebten wählen
  village.task.love.told: "{player}, {role.the}, macht {target} zu Verliebten."
  village.task.love-too.prompt: Wähle die zweite Person des Liebespaars.
  village.task.love-too.keys: Tippe nacheinander die Plätze der beiden Verliebten. Die letzten zwei zählen.
  village.task.love-too.ask: Wer ist die zweite Person des Liebespaars?
  village.task.love-too.verb: verkuppeln
  village.task.love-too.verb/none: niemanden verkuppeln
  village.task.model.prompt: Wähle dein Vorbild.
  village.task.model.ask: Wer wird zum Vorbild gewählt?
  village.task.model.verb: zum Vorbild nehmen
  village.task.model.verb/none: kein Vorbild wählen
  village.task.model.told: "{player}, {role.the}, nimmt {target} zum Vorbild."
  village.task.attack.prompt: Wähle, wen du angreifst.
  village.task.attack.not-yet: In der ersten Nacht wird niemand angegriffen. Wähle irgendeine Person, nur zum Schein.
  village.task.attack.ask: Wer wird angegriffen?
  village.task.attack.verb: angreifen
  village.task.attack.verb/none: niemanden angreifen
  village.task.attack.told: "{player}, {role.the}, wählt {target}."
  village.task.attack-too.prompt: Wähle, wen du außerdem angreifst.
  village.task.attack-too.keys: Tippe den Platz des Opfers. Der letzte zählt, nach dem Tod des Wolfsjungen die letzten zwei.
  village.task.attack-too.ask: Wer wird außerdem angegriffen?
  village.task.attack-too.verb: angreifen
  village.task.attack-too.verb/none: niemanden angreifen
  village.task.kill.prompt: Du darfst zusätzlich einen anderen Werwolf töten. Wähle einen oder niemanden.
  village.task.kill.keys: Tippe den Platz eines Werwolfs, um ihn zu töten, oder s für niemanden. Die letzte Eingabe zählt.
  village.task.kill.ask: Welcher Werwolf wird getötet, wenn überhaupt?
  village.task.kill.verb: töten
  village.task.kill.verb/none: niemanden töten
  village.task.kill.told: "{player}, {role.the}, fällt über {target} her."
  village.task.guard.prompt: Wähle, wen du beschützt.
  village.task.guard.not-yet: In der ersten Nacht braucht niemand Schutz. Wähle irgendeine Person, nur zum Schein.
  village.task.guard.ask: Wer wird beschützt?
  village.task.guard.verb: beschützen
  village.task.guard.verb/none: niemanden beschützen
  village.task.guard.told: "{player}, {role.the}, beschützt {target}."
  village.task.heal.prompt: Heilst du das Opfer dieser Nacht?
  village.task.heal.ask: Wird das Opfer geheilt (Daumen hoch)?
  village.task.heal.prompt-by-name: Wähle, wen du heilst, oder niemanden.
  village.task.heal.ask-by-name: Wer wird geheilt (Daumen hoch), wenn überhaupt?
  village.task.heal.keys: "Zum Heilen: y und ein Platz, sonst n. Zum Vergiften: nur ein Platz, oder s für niemanden."
  village.task.heal.verb: heilen
  village.task.heal.verb/none: niemanden heilen
  village.task.heal.potion: den Heiltrank
  village.task.heal.done: Du benutzt den Heiltrank.
  village.task.heal.told: "{player}, {role.the}, heilt {target}."
  village.task.poison.prompt: Wähle, wen du vergiftest, oder niemanden.
  village.task.poison.keys: Drücke y zum Heilen, sonst n. Tippe einen Platz zum Vergiften, oder s für niemanden.
  village.task.poison.ask: Wer wird vergiftet (Daumen runter), wenn überhaupt?
  village.task.poison.verb: vergiften
  village.task.poison.verb/none: niemanden vergiften
  village.task.poison.potion: das Gift
  village.task.poison.told: "{player}, {role.the}, vergiftet {target}."
  village.task.divine.prompt: Wähle eine Person und erfahre, ob sie ein Werwolf ist.
  village.task.divine.not-yet: In der ersten Nacht wird niemand geprüft. Wähle irgendeine Person, nur zum Schein.
  village.task.divine.drawn: Deine erste Prüfung wird ausgelost. Wähle irgendeine Person, nur zum Schein.
  village.task.divine.role-prompt: Wähle eine Person und erfahre ihre Rolle.
  village.task.divine.ask: Wer wird geprüft?
  village.task.divine.verb: prüfen
  village.task.divine.verb/none: niemanden prüfen
  village.task.divine.told: "{player}, {role.the}, prüft {target} und {result}."
  village.task.sniff.prompt: Wähle, wen du samt beiden Nachbarn beschnupperst, oder niemanden.
  village.task.sniff.not-yet: In der ersten Nacht schnupperst du nicht. Wähle irgendeine Person, nur zum Schein.
  village.task.sniff.keys: Tippe den Platz, an dem du schnupperst, oder s für niemanden. Der erste zählt.
  village.task.sniff.ask: Wer wird beschnuppert, falls jemand?
  village.task.sniff.verb: beschnuppern
  village.task.sniff.verb/none: niemanden beschnuppern
  village.task.sniff.yes: Unter {players} ist ein Werwolf.
  village.task.sniff.yes.signal: "Nicke: Unter {players} ist ein Werwolf."
  village.task.sniff.no: Unter {players} ist kein Werwolf, also verlierst du deine Gabe.
  village.task.sniff.no.signal: "Schüttle den Kopf: Unter {players} ist kein Werwolf."
  village.task.sniff.told: "{player}, {role.the}, beschnuppert {target} samt Nachbarn und {result}."
  village.task.sniff.found: wittert einen Werwolf
  village.task.sniff.found-none: wittert keinen Werwolf, womit die Gabe verloren ist
  village.task.seek.prompt: Wähle eine Person und erfahre, ob sie wirklich die Wahrsagerin ist.
  village.task.seek.not-yet: In der ersten Nacht prüfst du niemanden. Wähle irgendeine Person, nur zum Schein.
  village.task.seek.ask: Wer wird geprüft?
  village.task.seek.verb: prüfen
  village.task.seek.verb/none: niemanden prüfen
  village.task.seek.yes: "{player} ist {role.the}."
  village.task.seek.yes.signal: "Nicke: {player} ist {role.the}."
  village.task.seek.no: "{player} ist nicht {role.the}."
  village.task.seek.no.signal: "Schüttle den Kopf: {player} ist nicht {role.the}."
  village.task.seek.told: "{player}, {role.the}, prüft {target} und {result}."
  village.task.seek.found: findet {role.acc}
  village.task.seek.found-none: findet {role.acc} nicht
  village.task.charm.prompt: Wähle die erste Person, die du verzauberst, oder niemanden.
  village.task.charm.ask: Wer wird zuerst verzaubert, falls jemand?
  village.task.charm.verb: verzaubern
  village.task.charm.verb/none: niemanden verzaubern
  village.task.charm.told: "{player}, {role.the}, verzaubert {target}."
  village.task.charm-too.prompt: Wähle eine zweite Person, die du verzauberst, oder niemanden.
  village.task.charm-too.keys: Tippe zwei Plätze zum Verzaubern, oder s für niemanden. Die letzten zwei zählen.
  village.task.charm-too.ask: Wer wird noch verzaubert, falls jemand?
  village.task.charm-too.verb: verzaubern
  village.task.charm-too.verb/none: niemanden verzaubern
  village.task.charm-too.told: "{player}, {role.the}, verzaubert {target}."
  village.told.spares: Karte 1 ist {first.the}, und Karte 2 ist {second.the}.
  village.told.spares.signal: "Zeig die beiden Karten: 1 ist {first.the}, und 2 ist {second.the}."
  village.told.must-take: Beide sind Werwölfe, also musst du eine nehmen.
  village.told.must-take.signal: Eine muss genommen werden.
  village.told.new-role: Du bist jetzt {role.the}.
  village.told.joined: "{player} ist jetzt auch {role.a}."
  village.told.lover: "Du und {player} seid verliebt. Ihr sterbt gemeinsam und dürft nicht gegeneinander stimmen. Steht ihr auf verschiedenen Seiten, gewinnt ihr nur als die letzten zwei Lebenden."
  village.told.made-lovers: "Du hast {players} verliebt gemacht: Sie sterben gemeinsam. Du bleibst auf deiner Seite, auch wenn sie zu zweit gewinnen."
  village.told.made-lovers-changed: "Du hast {players} verliebt gemacht: Sie sterben gemeinsam. Du gewinnst auch, wenn sie zu zweit gewinnen."
  village.told.no-lovers: Du hast nur eine Person genannt, also gibt es keine Verliebten.
  village.told.drawn: "Nach einer Hausregel wurde deine erste Prüfung ausgelost. {player} ist kein Werwolf."
  village.told.lovers: "{players} sind verliebt."
  village.told.awake: "Wach: {players}."
  village.told.changed: Du bist zum Werwolf geworden. Wach mit dem Rudel auf.
  village.told.changed.signal: "Nicke: Die Person ist zum Werwolf geworden."
  village.told.unchanged: Du hast dich nicht verwandelt.
  village.told.unchanged.signal: "Schüttle den Kopf: Die Person hat sich nicht verwandelt."
  village.told.promoted: Du bist jetzt {role.the}.
  village.told.promoted.signal: "Nicke: Die Person ist jetzt {role.the}."
  village.told.power-gone: Du hast deine Gabe verloren.
  village.told.power-gone.signal: "Zuck mit den Schultern: Die Gabe ist verloren."
  village.told.charmed: "Du bist verzaubert. Bisher {players:ist|sind} {players} verzaubert."
  village.told.guarded: Du kannst {player} heute Nacht nicht erneut beschützen.
  village.told.guarded.signal: "{player} kann heute Nacht nicht erneut beschützt werden."
  village.told.one-victim: Heute Nacht greift das Rudel nur eine Person an.
  village.told.one-victim.signal: "Lass auf zwei Personen zeigen. Schüttle dann den Kopf: Nur die erste zählt."
  village.told.two-victims: Das Wolfsjunge ist tot, also greift das Rudel heute Nacht zwei Personen an.
  village.told.two-victims.signal: "Lass auf zwei Personen zeigen. Nicke dann: Beide Angriffe zählen."
  village.told.attacked: "{player} wurde heute Nacht angegriffen."
  village.told.attacked.signal: "Zeig auf das Opfer: {player}."
  village.told.you-attacked: Du wurdest heute Nacht angegriffen.
  village.told.you-attacked.signal: "Zeig auf {player}: Das Opfer ist die Person, die gerade wach ist."
  village.told.no-attack: Heute Nacht wurde niemand angegriffen.
  village.told.no-attack.signal: "Schüttle den Kopf: Niemand wurde angegriffen."
  village.told.role: "{player} ist {role.the}."
  village.told.role.signal: Zeig mit Gesten oder schriftlich, dass {player} {role.the} ist.
  village.told.nothing: Heute Nacht gibt es nichts zu erfahren.
  village.told.nothing.signal: "Zuck mit den Schultern: Es gibt nichts zu erfahren."
  village.told.house: Tu, was eure Runde vereinbart hat. Der Computer setzt nichts davon um.
  village.told.house.signal: Sieh zu und antworte. Einen Tod, eine Rettung oder einen Rollenwechsel gibst du von Hand ein.
  village.signal.tap: "Geh um den Tisch und tipp {players} auf die Schulter: Dieser Aufruf gilt {players:dieser Person|ihnen}."
  village.signal.tap-nobody: Niemand wacht auf. Geh trotzdem um den Tisch und warte so lange, wie eine Wahl dauert.
  village.signal.drawn: "Zeig auf {player}: Diese Person soll nicht als Werwolf gelten."
  village.signal.lovers: Geh um den Tisch und tipp {players} auf die Schulter.
  village.signal.walk: Es gibt keine Verliebten. Geh trotzdem um den Tisch.
  village.signal.charmed: Geh um den Tisch und tipp {players} auf den Kopf, bevor du weitermachst.
  village.signal.none-charmed: Geh um den Tisch, bevor du weitermachst, auch wenn niemand verzaubert wird.
  village.signal.waits: Der Erzähler wartet eine Weile, damit die Runde nichts merkt.
  village.signal.nobody: Niemand erwacht. Der Erzähler wartet eine Weile, damit die Runde nichts merkt.
  village.signal.quiet-night: Die Nacht ist vorbei.
  village.fact.lovers: "Verliebt: {players}."
  village.fact.charmed: "{players} {players:ist|sind} verzaubert."
  village.fact.power-gone: "{player} hat keine Gabe mehr."
  village.fact.potions: "{player} hat {potions}."
  village.fact.no-potions: "{player} hat keinen Trank mehr."
  village.fact.model: Das Vorbild von {player} ist {model}.
  village.fact.scarred: "{player} hat einen Angriff überlebt."
  village.fact.wounded: "{player} ist verwundet und stirbt im nächsten Morgengrauen."
  village.fact.sick: "Das Rudel ist krank: Sein Angriff scheitert heute Nacht."
  village.fact.enraged: Das Rudel greift heute Nacht zwei Personen an.
  village.fact.avenged: Das Dorf hat seine Fähigkeiten verloren.
  village.fact.spare: "Übrig: {roles.commas}."
  village.by-hand.ask: Was willst du von Hand tun?
  village.by-hand.kill: Jemanden töten
  village.by-hand.save: Jemanden retten oder wiederbeleben
  village.by-hand.change: Eine Rolle ändern
  village.by-hand.end: Das Spiel beenden
  village.by-hand.kill.ask: Wer wird getötet?
  village.by-hand.save.ask: Wer wird gerettet?
  village.by-hand.change.ask: Wessen Rolle ändert sich?
  village.by-hand.change.ask-role: Welche Rolle bekommt {player}?
  village.by-hand.end.ask: Wer gewinnt?
  village.by-hand.kill.sure: "{player} jetzt töten? Alle erfahren es."
  village.by-hand.kill-at-dawn.sure: "{player} töten? Der Tod wird am Morgen wie jeder andere verkündet, und weder Schutz noch Trank verhindert ihn."
  village.by-hand.save.sure: "{player} heute vor der Hinrichtung retten? Das erfährt nur dann jemand, wenn das Urteil diese Person trifft."
  village.by-hand.save-at-dawn.sure: "{player} heute Nacht vor jedem Tod retten? Niemand erfährt es."
  village.by-hand.revive.sure: "{player} jetzt wiederbeleben? Alle erfahren es. Die Folgen des Todes bleiben bestehen."
  village.by-hand.revive-at-dawn.sure: "{player} am Morgen wiederbeleben? Dann erfahren es alle. Die Folgen des Todes bleiben bestehen."
  village.by-hand.change.sure: Ist {player} ab jetzt {role.the}? Es wird nicht verkündet, also sag es der Person heimlich.
  village.by-hand.change-at-dawn.sure: Ist {player} ab dem Morgen {role.the}? Es wird nicht verkündet, also sag es der Person heimlich.
  village.by-hand.end.sure: "{headline}. Das Spiel jetzt beenden und alle Rollen zeigen?"
  village.by-hand.ends-the-game: Damit endet das Spiel.
  village.by-hand.kill-at-dawn.fact: Du tötest {player} heute Nacht.
  village.by-hand.save.fact: "{player} kann heute nicht hingerichtet werden."
  village.by-hand.save-at-dawn.fact: "{player} kann heute Nacht nicht sterben."
  village.by-hand.revive-at-dawn.fact: "{player} kehrt am Morgen zurück."
  village.by-hand.change-at-dawn.fact: "{player} ist ab dem Morgen {role.the}."
  village.by-hand.kill.verb: "{target} töten"
  village.by-hand.save.verb: "{target} retten"
  village.by-hand.change.verb: die Rolle von {target} ändern
  village.by-hand.end.verb: das Spiel beenden ({target})
  village.tag.sheriff: Hauptmann
  village.tag.no-vote: ohne Stimme
  village.tag.gone: gegangen
  village.entry.for: → {target} ({number})
  village.entry.for/short: → {number}
  village.entry.skip: → Enthaltung
  village.entry.hands: ← {count} {count:Hand|Hände}
  village.entry.hands/short: ← {count}
  village.entry.hands-and-sheriff: ← {count} {count:Hand|Hände}, +1 für den Hauptmann
  village.entry.hands-and-sheriff/short: ← {count} +1
  village.entry.hands-with: ← {count} {count:Hand|Hände}, mit {players}
  village.entry.hands-with/short: ← {count} +
  village.entry.nominee: ← steht zur Wahl
  village.entry.settle: ← scheidet aus
  village.entry.vote: ← ist raus
  village.entry.election: ← ist gewählt
  village.entry.shot: ← wird erschossen
  village.entry.heir: ← folgt nach
  village.way.each: Jede Stimme
  village.way.totals: Nur Summen
  village.way.vote: Nur wer raus ist
  village.way.election: Nur wer gewinnt
  village.once: "{role} (vorher {earlier.commas})"
  village.ask.card: "{player}, welche Karte hast du?"
  village.ask.skip: Enthalten
  village.ask.nobody: Niemand
  village.ask.nobody-else: Sonst niemand
  village.ask.yes: Ja
  village.ask.no: Nein
  village.ask.neither: Keine
  village.ask.spare-card: Karte {number}
  village.ask.spare: Sieh dir die beiden übrigen Karten an. Was ist Karte {number}?
  village.ask.all-have-looked: Mach weiter, wenn alle ihre Karte angesehen haben. Dann wird es Nacht.
  village.ask.holder: Wer hat {role.acc} bekommen?
  village.ask.holder-of: Wer hat eine Karte {role} bekommen? ({number} von {count})
  village.ask.go-on: Mach weiter, wenn das erledigt ist.
  village.ask.for-show: Diese Wahl bewirkt heute Nacht nichts. Gib irgendeine Antwort ein, damit der Tisch nichts merkt.
  village.ask.whom-to-heal: Tippe jetzt den Platz der Person, die du heilst.
  village.ask.dawn: Mach weiter, um das Dorf zu wecken und mögliche Tote zu verkünden.
  village.ask.nightfall: Mach weiter, wenn die Runde bereit für die Nacht ist.
  village.ask.shot: Wen erschießt {player}?
  village.ask.heir: Wen ernennt {player} zum nächsten Hauptmann?
  village.ask.settle: Gleichstand. Wen verurteilt der Hauptmann, {player}?
  village.ask.name-one: Wen klagt {player} an?
  village.ask.nominee: Wer wurde von mindestens zweien angeklagt?
  village.ask.nominee-else: Wer wurde sonst noch von zweien angeklagt?
  village.ask.sure-nominees: Stimmt das? Abgestimmt wird über {players}.
  village.ask.sure-no-nominees: Stimmt das? Niemand ist angeklagt, also wird heute nicht abgestimmt.
  village.ask.vote-result-or-tie: Wer wird hinausgewählt? Bei Gleichstand wechsle zu „{way}“.
  village.ask.vote-result: Wer wird hinausgewählt?
  village.ask.election-result: Wer wird zum Hauptmann gewählt?
  village.ask.who-first: Nenne eine Person, die Stimmen bekommen hat.
  village.ask.who-else: Wer hat sonst noch Stimmen bekommen?
  village.ask.hands: Wie viele haben auf {player} gezeigt?
  village.ask.hands-with-sheriff: Wie viele haben auf {player} gezeigt? Zähl den Hauptmann nur einmal.
  village.ask.hands-once: Wie viele haben auf {player} gezeigt? Zähl jede Hand nur einmal.
  village.ask.sheriffs-vote: Auf wen hat der Hauptmann, {player}, gezeigt?
  village.ask.sure-out: Stimmt das? {players} wird hinausgewählt.
  village.ask.sure-elected: Stimmt das? {players} ist gewählt.
  village.ask.sure-tied: Stimmt das? {players} liegen gleichauf.
  village.ask.sure-nobody: Stimmt das? Niemand wird hinausgewählt.
  village.ask.by-first-key: Wen willst du {verb}? Tippe den Platz. Der erste zählt.
  village.ask.by-last-key: Wen willst du {verb}? Tippe den Platz. Der letzte zählt.
  village.card.team: Du gewinnst mit {team.dat}.
  village.card.solo: Du stehst auf keiner Seite.
  village.card.team-in-love: Du gewinnst nur dann mit {team.dat}, wenn auch {player} auf dieser Seite steht.
  village.card.solo-in-love: Du bist verliebt und gewinnst mit {player}, wenn ihr die letzten zwei Lebenden seid.
  village.card.fellows: "Weitere {role.plural}: {players}."
  village.card.no-fellows: Sonst ist niemand {role.a}.
  village.card.model: Dein Vorbild ist {player}.
  village.card.potions: Du hast noch {potions}.
  village.card.no-potions: Du hast beide Tränke verbraucht.
  village.card.cannot: Du kannst heute Nacht {verb.none}. Wähle irgendetwas, nur zum Schein.
  village.card.you-decide: Du wählst im Rudel zuletzt, also entscheidest du für alle.
  village.card.other-decides: "{player} wählt zuletzt und entscheidet für das Rudel. Deine Wahl ist ein Vorschlag."
  village.card.ally-suggests: "{player} schlägt {target} vor."
  village.card.number: Wach auf, wenn {role:m=der|f=die|n=das} {ordinal} {role} aufgerufen wird.
  village.card.ally-chose: "{player} hat {target} gewählt."
  village.card.ally-leans: "{player} hat {target} angetippt, aber nicht bestätigt."
  village.card.does-nothing: Du kannst {target} nicht {verb}, also bewirkt diese Wahl nichts.
  village.card.void-vote: Eine Stimme gegen {player} zählt nicht, denn ihr seid verliebt. Sie würde als Enthaltung geführt.
  village.card.you-chose: Du willst {target} {verb}.
  village.card.split: Seid ihr uneins, zählt die häufigste Wahl, bei Gleichstand die des vordersten Platzes.
  village.card.out: "{player} (tot)"
  village.card.gone: "{player} (nach Hause gegangen)"
  village.card.tonight: "Heute Nacht: {result}"
  village.title.deal: Das Austeilen
  village.title.night: Nacht {day}
  village.title.vote: Tag {day}
  village.title.runoff: Tag {day}
  village.title.settle: Tag {day}
  village.title.speech: "Tag {day}: {player} spricht"
  village.title.election: "Tag {day}: die Wahl"
  village.title.shot: Tag {day}
  village.title.heir: Tag {day}
  village.title.over: Das Ende
  village.whole-night: Die ganze Nacht
  village.each-round: Jede Runde der Nacht
  village.pause.turn: Jeder geheime Zug
  village.pause.defence: Verteidigung vor der Stichwahl
  village.pause.nominee: Verteidigung je Anklage
  village.pause.speech: Redezeit pro Person
  village.pause.last-words: Letzte Worte
  village.runoff-between: Stichwahl zwischen {tied}.
  village.fate.alive: am Leben
  village.fate.executed: an Tag {day} hingerichtet
  village.fate.killed: in Nacht {night} getötet
  village.fate.shot: an Tag {day} erschossen
  village.fate.grief: an Tag {day} vor Kummer gestorben
  village.fate.by-hand: an Tag {day} vom Moderator getötet
  village.fate.left: gegangen, zählt ab Tag {day} nicht mehr mit
  village.story.ballot: "Stimmen an Tag {day}: {votes.semicolons}."
  village.story.runoff: "Stichwahl: {votes.semicolons}."
  village.story.votes-for: "{count} für {target} ({voters.commas})"
  village.story.election: "Wahl: {votes.semicolons}."
  village.story.twice: "{player} doppelt"
  village.story.thrice: "{player} dreifach"
  village.story.total-for: "{count} für {target}"
  village.story.counted-twice: die Stimme von {player} für {target} zählte doppelt
  village.story.counted-thrice: die Stimme von {player} für {target} zählte dreifach
  village.story.no-hands: keine
  village.story.skips: "{count} {count:Enthaltung|Enthaltungen} ({voters.commas})"
  village.story.absent: "{count} {count:hat|haben} nicht abgestimmt ({voters.commas})"
  village.story.tied: "{players} liegen gleichauf."
  village.story.vote-again: Damit entfällt die Stichwahl, und es wird neu abgestimmt.
  village.story.tied-again: "{players} liegen wieder gleichauf."
  village.story.too-few: "Zu wenige haben jemanden gewählt: {chose} von {living}. Nötig ist mehr als die Hälfte."
  village.story.too-few-plurality: Niemand hat eine Person gewählt.
  village.story.too-few-majority: Niemand wurde von mehr als der Hälfte der {living} Stimmberechtigten gewählt.
  village.story.named-by: "{players} {players:klagt|klagen} {target} an."
  village.story.nominated: Abgestimmt wird über {players}.
  village.story.no-nominees: Niemand wird von zweien angeklagt.
  village.story.settled: "{tied} liegen gleichauf, und der Hauptmann, {player}, wählt {target}."
  village.story.blamed: "{tied} liegen gleichauf, also muss {player}, {role.the}, büßen."
  village.story.shown-as: "{player} zeigt die eigene Karte und ist {role.the}."
  village.story.false-claim: "{player} will {role.the} sein, ist es aber nicht."
  village.story.left: "{player} ist nach Hause gegangen."
  village.story.executed: "{player} wird hingerichtet."
  village.story.spared: Niemand wird hingerichtet.
  village.story.executed-on: "Tag {day}: {player} wird hingerichtet."
  village.story.spared-on: "Tag {day}: Das Dorf beschließt, niemanden hinzurichten."
  village.story.spared-as: "{player} wird hinausgewählt, ist aber {role.the}, wird daher verschont und verliert das Stimmrecht."
  village.story.spared-once-as: "{player} wird hinausgewählt, ist aber {role.the} und wird dieses eine Mal verschont."
  village.story.named-as: "{player}, {role.the}, hat einen letzten Schuss."
  village.story.shot: "{player} erschießt {target}."
  village.story.grief: "{player} stirbt vor Kummer."
  village.story.revealed: "{player} war {role.the}."
  village.story.elected: "{player} wird zum Hauptmann gewählt."
  village.story.by-lot: Die Wahl bringt keine Entscheidung, und das Los macht {player} zum Hauptmann.
  village.story.heir: "{player} ernennt {target} zum nächsten Hauptmann."
  village.story.died: "{players} {players:ist|sind} in der Nacht gestorben."
  village.story.all-alive: In der Nacht ist niemand gestorben.
  village.story.night: "Nacht {night}: {deeds.spaces}"
  village.story.learned: "{player}, {role.the}, befragt den Geist von {target} und {result}."
  village.story.killed: "{player} wird getötet."
  village.story.saved: "{player} wird angegriffen, steht aber unter Schutz."
  village.story.healed: "{player} wird angegriffen und geheilt."
  village.story.endured: "{player} wird angegriffen und überlebt dieses eine Mal."
  village.story.wounded: "{player} wird angegriffen und tödlich verwundet."
  village.story.succumbed: "{player} erliegt der Wunde aus der Nacht davor."
  village.story.sickens: "{player} wird getötet, und das Rudel steckt sich an."
  village.story.attack-fails: Das Rudel ist krank, also scheitert sein Angriff auf {player}.
  village.story.avenged: "{player} war {role.the}, also verliert das Dorf seine Fähigkeiten."
  village.story.powerless: "{player}, {role.the}, wählt vergeblich."
  village.story.turned: "{player} wird angegriffen und verwandelt sich in einen Werwolf."
  village.story.away: "{player} geht nach Hause, also bleibt die Nacht für diese Person ohne Folgen."
  village.story.poisoned: "{player} stirbt am Gift."
  village.story.betrayed: "{player} wird von einem aus dem Rudel getötet."
  village.story.killed-by-hand: Der Moderator tötet {player}.
  village.story.saved-by-hand: Der Moderator bewahrt {player} vor jedem Schaden.
  village.story.pardoned: Das Urteil trifft {player}, doch der Moderator verhindert die Hinrichtung.
  village.story.revived: Der Moderator holt {player} ins Leben zurück.
  village.story.role-given: Durch den Moderator ist {player} nun {role.the}.
  village.story.ended-by-hand: Der Moderator beendet das Spiel.
  village.story.declared: "{headline}, so hat es der Moderator entschieden: {players}."
  village.story.declared-nobody: "{headline}, so hat es der Moderator entschieden."
  village.story.bereaved: "{player}, {role.the}, hat das Vorbild {model} verloren und wird zum Werwolf."
  village.story.promoted: "{player}, {card.the}, ist nun {role.the}."
  village.story.growl: Der Bär brummt.
  village.story.no-growl: Der Bär bleibt still.
  village.story.sees: sieht {role.acc}
  village.story.spare: Die übrigen Karten sind {roles.the}.
  village.story.no-attack: Niemand wird angegriffen.
  village.story.goes-on: "Das Spiel geht weiter. Am Leben: {players}."
  village.story.nothing-yet: Noch ist nichts passiert.
  village.story.no-vote-yet: Noch hat niemand abgestimmt.
  village.story.secrets-kept: "Seine Geheimnisse werden nicht gezeigt. Weiter mit: narrator play --resume"
  village.when.first-night: Nacht {night}
  village.when.day: Tag {day}
  village.when.night: Nacht {night}, nach Tag {day}
  village.when.election: die Wahl
  village.when.by-hand-night: Nacht {day}
  village.when.by-hand-day: Tag {day}
  village.when.by-hand-evening: Abend von Tag {day}
  village.refusal.when: "{when}: {why}"
  village.refusal.dead-acts: "{player} ist tot und kann nicht handeln"
  village.refusal.dead-votes: "{player} ist tot und kann nicht abstimmen"
  village.refusal.dead-leaves: "{players} {players:war|waren} schon ausgeschieden: Entferne {players:den|die} Namen aus `left`"
  village.refusal.self: "{player} kann sich nicht selbst {verb}: Wähle eine andere lebende Person"
  village.refusal.dead-target: "{player} kann {target} nicht {verb}, denn {target} ist tot"
  village.refusal.not-tied: "{player} kann {target} nicht wählen: Die Stichwahl ist zwischen {tied}"
  village.refusal.ally: "{player} kann {target} nicht {verb}, denn {target} ist auch {role.a}"
  village.refusal.one-victim: "{player} kann nur ein Opfer wählen: Zwei greift das Rudel nur in der Nacht nach dem Tod des Wolfsjungen an"
  village.refusal.two-victims: "{player} muss zwei verschiedene Personen angreifen"
  village.refusal.already-won: "der Sieg war schon an {team.acc} gegangen: Entferne das oder korrigiere einen früheren Tag"
  village.refusal.no-runoff: "{tied} liegen gleichauf, und die Stichwahl fehlt: Ergänze `runoff` mit den Stimmen"
  village.refusal.no-tie: "es gab keinen Gleichstand, also auch keine Stichwahl: Entferne sie oder korrigiere die Stimmen"
  village.refusal.tie-stands: "{tied} liegen gleichauf, und nach den Regeln wird dann niemand hingerichtet: Nimm heraus, was auf die Stimmen folgt"
  village.refusal.blamed: "der Gleichstand trifft {player} ({role}): Nimm heraus, was auf die Stimmen folgt"
  village.refusal.no-settle: "der Hauptmann, {player}, muss den Gleichstand ohne Stichwahl entscheiden: Ergänze `settled: NAME`"
  village.refusal.settle-tied: "{player} kann {target} nicht wählen: Gleichauf liegen {tied}"
  village.refusal.nothing-to-settle: "kein Hauptmann hatte einen Gleichstand zu entscheiden, also hat keiner {target} gewählt: Nimm `settled` heraus"
  village.refusal.not-nominated: "{player} kann {target} nicht wählen: Es fehlt die Anklage"
  village.refusal.no-nominee: "{target} wurde nicht angeklagt und steht nicht zur Wahl"
  village.refusal.no-nominations: "es gibt keine Anklagen, weil {rule} aus ist: Ergänze `rules: {{{rule}: true}}`"
  village.refusal.no-card-to-show: "niemand ist {role.the}: Nimm `{key}` heraus"
  village.refusal.out-shows: "{player} ist ausgeschieden und kann keine Karte zeigen: Nimm `{key}` heraus"
  village.refusal.no-first-reading: "{player} prüft eine Person, aber {setting} ist aus: Schalte es ein"
  village.refusal.no-reader: "{player} ist {role.the} und hat vor dem ersten Tag nichts zu tun: Entferne diese Wahl"
  village.refusal.not-white: "{setting} nennt eine andere Person, die unschuldig wirkt, für {player} also nicht {target}"
  village.refusal.lover: "{player} kann nicht gegen {target} stimmen, denn die beiden sind verliebt. Wurde per Handzeichen abgestimmt, ergänze `open: true` bei diesem Tag"
  village.refusal.no-vote: "{player} wurde einmal verschont und hat keine Stimme"
  village.refusal.two-lovers: "{player} muss zwei verschiedene Personen als Verliebte wählen"
  village.refusal.not-of-the-pack: "{player} kann nur einen anderen Werwolf töten, und {target} ist keiner"
  village.refusal.self-twice: "{player} kann sich nicht zwei Nächte in Folge selbst beschützen"
  village.refusal.guard-twice: "{player} kann {target} nicht zwei Nächte in Folge beschützen, da {rule} aus ist"
  village.refusal.spent: "{player} hat {potion} schon verbraucht"
  village.refusal.nobody-to-heal: niemand wurde angegriffen, also kann {player} niemanden heilen
  village.refusal.not-attacked: "{player} kann nur die angegriffene Person heilen, und das ist nicht {target}"
  village.refusal.heal-whom: "gib an, wen {player} heilt, etwa `{{heal: NAME}}`"
  village.refusal.attacked: "{player} kann {target} nicht vergiften, denn {target} wurde angegriffen"
  village.refusal.no-power: "{player} ist {role.the} und kann {verb.none}"
  village.refusal.not-tonight: "{player} kann in dieser Nacht {verb.none}"
  village.refusal.not-promoted: "{player} ist noch nicht {role.the} und prüft daher niemanden"
  village.refusal.power-gone: "{player} hat keinen Werwolf gewittert und damit diese Gabe verloren"
  village.refusal.charmed: "{player} kann {target} nicht noch einmal verzaubern"
  village.refusal.every-second-night: "{player} kann nur in der zweiten Angriffsnacht {verb}, in der vierten und so weiter"
  village.refusal.gone-votes: "{player} ist gegangen und kann nicht abstimmen"
  village.refusal.is-out: "{target} ist ausgeschieden und kann nicht gewählt werden"
  village.refusal.which-power: "gib an, was {player} mit {target} macht, etwa `{{{task}: {target}}}`"
  village.refusal.placed: "{player} hat schon eine Karte: {role}"
  village.refusal.no-such-card: das Deck hat keine weitere Karte {role}
  village.refusal.counted: "{target} wurde schon gezählt: Geh zurück, um das zu ändern"
  village.refusal.no-hands: "für {target} wurde keine Hand gezählt: Geh zurück, um eine zu ergänzen"
  village.refusal.hands-left: es {count:ist|sind} höchstens noch {count} {count:Hand|Hände} zu zählen
  village.refusal.deal-again: niemand hat einen Werwolf, also muss neu ausgeteilt werden
  village.refusal.no-spares: "in einem Spiel mit Dieb bleiben zwei Karten übrig: Nenne sie, etwa `spare: [witch, villager]`"
  village.refusal.spares: "nur in einem Spiel mit Dieb bleiben Karten übrig: Entferne `spare`"
  village.refusal.no-shot: "{player} muss zuerst schießen: Ergänze `shots: {{{player}: NAME}}`"
  village.refusal.no-heir: "{player} muss zuerst die Nachfolge bestimmen: Ergänze `heirs: {{{player}: NAME}}`"
  village.refusal.no-election: "zuerst wird ein Hauptmann gewählt: Ergänze `sheriff: NAME`"
  village.refusal.no-sheriff: "es gibt keinen Hauptmann, da {rule} aus ist: Ergänze `rules: {{{rule}: true}}`"
  village.refusal.has-no-shot: "{player} ist nicht als Jäger gestorben und hat daher keinen Schuss: Entferne ihn aus `shots`"
  village.refusal.shot-is-lost: "{player} hat den Schuss durch {rule} verloren: Entferne ihn aus `shots`"
  village.refusal.has-no-heir: "{player} ist nicht als Hauptmann gestorben und bestimmt daher keine Nachfolge: Entferne sie aus `heirs`"
  village.refusal.dead-already: "{player} ist schon tot"
  village.refusal.no-return: "{player} hat schon geschossen oder die Nachfolge bestimmt und kann nicht zurückkehren"
  village.refusal.no-danger: "{player} lebt, und die Abstimmung ist vorbei: Trag die Rettung unter `day` oder `night` ein"
  village.refusal.not-by-hand-now: "bevor der Moderator das mit {player} tut, fehlt ein Schuss, eine Nachfolge oder die Wahl: Ergänze das"
  village.refusal.not-in-the-set: "{player} kann nicht {role.the} werden, denn diese Rolle ist nicht im Spiel"
  village.refusal.empty-team: niemand gehört zu dem Team, das gewinnen soll ({team})
  village.refusal.over-before: "das Spiel war vorbei, also kann der Moderator nicht {deed}: Entferne das oder korrigiere einen früheren Tag"
  village.refusal.not-reached: "die Aufzeichnung endet früher, also kann der Moderator nicht {deed}: Ergänze die Abstimmungen und Nächte davor"
  village.refusal.not-elected: "{target} hatte nicht die meisten Stimmen: Hauptmann ist {top.or}"
  village.refusal.no-candidate: "{target} stand nicht zur Wahl: Gewählt wird zwischen {among}"
  village.refusal.too-many-hands: "die Summen ergeben {count}, aber Stimmrecht haben nur {voters}: Zähl den Hauptmann nur einmal"
  village.refusal.too-few-hands: "für {target} sind mehr Stimmen namentlich genannt, als die Summe hergibt: Korrigiere eines von beiden"
  village.refusal.other-result: "nach diesen Stimmen wird {chosen} hinausgewählt: Korrigiere sie oder `executed`"
  village.refusal.no-result: "nach diesen Stimmen wird niemand hinausgewählt, auch nicht {target}: Korrigiere sie oder `executed`"
  welcome.seats: Plätze, im Uhrzeigersinn
  welcome.dealt: Drücke Enter, wenn alle eine Karte haben.
  welcome.dealt-and-seen: Drücke Enter, wenn alle eine Karte haben und sie kennen.
  welcome.computer-deals: Drücke Enter, dann teilt der Computer aus.
  welcome.deals-for-moderator: Drücke Enter, dann teilt der Computer aus. Er geht einmal herum und dann zum Moderator, der nicht mitspielt. Für echte Karten nimm --deal cards.
  welcome.numbers: Diese Stimme hat keine Aufnahme eurer Namen und nennt deshalb die Platznummern, die daneben stehen.
  welcome.resume: Drücke Enter, um das gespeicherte Spiel fortzusetzen.
  welcome.advice: "{advice} Für einen Moderator beende das Programm und ergänze --night moderator."
  way.round: Der Computer geht herum
  way.round.hint: Alle spielen mit, mit offenen Augen. Alle nehmen der Reihe nach den Computer und wählen geheim.
  way.calls: Die Rollen werden aufgerufen
  way.calls.hint: Alle spielen mit, mit geschlossenen Augen. Wer aufgerufen wird, drückt eine Taste. Alle müssen also an die Tastatur kommen.
  way.moderator: Ein Moderator leitet das Spiel
  way.moderator.hint: Eine weitere Person, die nicht mitspielt, sitzt am Computer und gibt ein, auf wen gezeigt wird. Mit echten Karten braucht sonst niemand den Computer.
  way.timed: "{way}, etwa {time} pro Nacht"
  way.advised: "{way} (empfohlen)"
  way.times: Die Zeiten gelten für eine gewöhnliche Nacht, in der alle leben.
  way.computer-deals: der Computer teilt aus
  way.real-cards: du teilst echte Karten aus
  way.deals-for-moderator: Drücke Enter, dann teilt der Computer aus. Er geht einmal herum und dann zum Moderator, der nicht mitspielt.
  way.advice: "Mit einem Moderator müssen nicht alle {players} ihre Karte eingeben. Eine Nacht dauert dann etwa {moderator}, mit Aufrufen {calls} und {round}, wenn der Computer herumgeht."
  way.needs-sound: Das Aufrufen braucht Ton, denn alle haben die Augen zu. Wähle eine andere Spielweise.
  screen.alive: Am Leben
  screen.dead: Tot
  screen.discussion: Diskussion, {time}
  screen.time-left: noch {time}
  screen.reply-how: Drücke die Nummer. Die letzte Taste zählt.
  screen.after-the-vote: Nach der Abstimmung
  screen.enter-for: "Drücke Enter für: {meaning}"
  screen.who-won: Wer hat gewonnen?
  screen.who-won-how: Tippe die Plätze, etwa 1 3 4, oder die Namen, oder 0 für niemanden.
  screen.not-a-seat: "Noch nicht: Erlaubt sind Plätze von 1 bis {count} oder der Anfang genau eines Namens."
  screen.a-side: Drücke Enter und gib dann an, wer in diesem Team war.
  screen.that-side: Wer war am Ende in diesem Team?
  screen.that-side-how: "Tippe die Plätze oder die Namen. Soll der Schiedsrichter es ermitteln, drücke {key}."
  screen.final-score: Endstand (Siege/Spiele)
  screen.final-score-of: "Endstand in {game} (Siege/Spiele)"
  screen.really-quit: Mitten in der Nacht beenden? Dann drücke y. Das Spiel läuft solange weiter.
  screen.really-vote: Die Nacht beenden und abstimmen? Dann drücke y. Das Spiel läuft solange weiter.
  screen.another-round: "Für eine neue Runde: mischen, austeilen, Karten ansehen und {key} drücken."
  screen.computer-in-the-middle: Stellt den Computer in die Mitte.
  screen.pass-to: Gib den Computer an {player.acc}
  screen.when-alone: Drücke Enter, wenn sonst niemand hinsieht.
  screen.you-are: "{player}, du bist {role.the}"
  screen.you-are-and-may: "{player}, du bist {role.the}. {prompt}"
  screen.thanks: Danke.
  screen.too-late: Die Zeit war um, bevor du gewählt hast.
  screen.nothing-to-learn: In diesem Zug gibt es nichts zu erfahren.
  screen.is-this-right: Stimmt das?
  screen.noted: Das ist alles für diesen Zug.
  screen.more-digits: "Getippt: {number}. Drücke Enter oder eine weitere Ziffer."
  screen.tagged: "{player}: {tags.commas}"
  screen.out: raus
  screen.players: "{count} {count:Person|Personen}"
  screen.more: Seite {page} von {pages}. Mit Tab geht es zur nächsten.
  screen.the-moderator: der Moderator
  screen.the-moderator/acc: den Moderator
  screen.starred: "{text}. Wer gewonnen hat, trägt einen Stern."
  screen.who-goes-home: Wer geht nach Hause? Die Person scheidet aus, ohne weitere Folgen.
  screen.who-claims: Wer will {role.the} sein und zeigt die eigene Karte?
  screen.claim-sure: "{player}, bestätige das selbst. Alle erfahren, ob du {role.the} bist, auch wenn du es nicht bist."
  screen.comes-back: "{player}, wieder da"
  screen.undo-this: Zurück zu {what} und neu eingeben?
  screen.undone.vote: der Abstimmung
  screen.undone.nominations: den Anklagen
  screen.undone.settle: der Entscheidung des Hauptmanns
  screen.undone.election: der Wahl
  screen.undone.shot: dem Schuss
  screen.undone.heir: der Nachfolge
  screen.undone.cards: dem Austeilen
  screen.undone.over: dem Ende
  screen.wait-for-the-call: Warte, bis alle Augen zu sind.
  screen.undo-the-night: Zurück in die Nacht? Alle werden aufgefordert, die Augen zu schließen.
  screen.undo-by-hand: Zurücknehmen, was du zuletzt von Hand getan hast?
  screen.paused: Pausiert
  screen.made-once: Jeder Satz wird nur einmal erzeugt. Das nächste Spiel beginnt also schneller.
  screen.paused-status: PAUSE
  screen.resume-alone: Erst fortsetzen, wenn nur {player} den Bildschirm sieht.
  keyname.enter: Enter
  keyname.space: Leer
  keyname.then-enter: "{key} Enter"
  keyname.any: eine Taste
  key.start: Start
  key.pause: Pause
  key.resume: weiter
  key.quit: Ende
  key.repeat: nochmal
  key.next: nächste
  key.thirty-seconds: 30 s
  key.vote-now: abstimmen
  key.skip-turns: alle Reden überspringen
  key.another-round: neue Runde
  key.full-referee: Schiedsrichter
  key.try-again: neuer Versuch
  key.without-sound: ohne Ton weiter
  key.show: zeigen
  key.hide: verdecken, weitergeben
  key.choose: wählen
  key.confirm: bestätigen
  key.skip: auslassen
  key.undo: zurück
  key.keep: behalten
  key.cancel: abbrechen
  key.go-on: weiter
  key.go-home: jemand geht heim
  key.claim: Karte {role} zeigen
  key.by-hand: von Hand
  key.go-back: zurück
  key.show-roles: Rollen zeigen
  key.hide-roles: Rollen aus
  key.let-night-fall: Nacht beginnen
  key.read-the-story: Verlauf lesen
  key.story-and-quit: Verlauf lesen und beenden
  key.play-again: lesen und noch mal spielen
  sound.read-aloud: "{why}. Lies die Sätze also vor, oder erzeuge mit `narrator render -o night.mp3` eine Datei für ein anderes Gerät"
  sound.only-shown: "{why}. Das Urteil wird also nur angezeigt"
  sound.lost: Der Lautsprecher ist weg, das Spiel pausiert. Verbinde ihn neu und drücke eine Taste.
  sound.lost-press-enter: Der Lautsprecher ist weg, das Spiel pausiert. Verbinde ihn neu und drücke Enter.
  sound.lost-for-good: "der Lautsprecher ist weg: Verbinde ihn neu und starte noch einmal"
  sound.cannot-loop: "{path} ist stumm oder zu kurz für eine Schleife: Wähle eine andere Datei für den Hintergrund"
  sound.no-ffmpeg: "{path} lässt sich nicht als Audio lesen: Speichere die Datei als WAV, FLAC, Ogg oder MP3, oder installiere ffmpeg für M4A und andere Formate"
  sound.not-audio: "{path} lässt sich nicht als Audio lesen: Speichere die Datei als WAV, FLAC, Ogg oder MP3"
  sound.several-match: "--device: Mehrere Lautsprecher passen zu {typed}: Nimm {choices.or}"
  sound.none-matches: "--device: Kein Lautsprecher heißt {typed}: Nimm {choices.or}"
  sound.no-speaker: kein Lautsprecher gefunden
  sound.default-speaker: Standardlautsprecher
  sound.simpleaudio-crashes: "simpleaudio stürzt ab Python 3.12 ab: Lass --output weg oder nimm Python 3.11"
  sound.simpleaudio-device: "simpleaudio kann keinen Lautsprecher wählen: Lass --device oder --output weg"
  sound.no-simpleaudio: "simpleaudio ist nicht installiert: pip install simpleaudio"
  typing.how: Antworte mit einer Nummer oder dem Anfang eines Namens. Mit u geht es zurück.
  typing.how-by-key: Drücke eine Nummer, oder tippe den Anfang eines Namens und Enter. Mit u geht es zurück, Strg-D beendet.
  typing.unclear: "{typed} könnte {choices.or} sein: Tippe mehr davon"
  typing.no-choice: "{typed} steht nicht zur Wahl: Tippe eine Nummer oder den Anfang eines Namens"
  typing.yes-or-no: tippe y (ja) oder n (nein)
  typing.or-undo: "{keys}, oder u für zurück"
  typing.replay: Die Nacht nach den Berichten aller nachspielen?
  typing.whose-account: Wessen Bericht soll sich ändern?
  typing.keep-the-verdict: "Keiner: Urteil behalten und aufhören"
  typing.left-unfinished: Das Nachspielen wurde abgebrochen. Das Urteil bleibt.
  typing.another-round: Noch eine Runde?
  typing.ended: "die Antworten endeten vor den Fragen: Starte das in einem Terminal und beantworte alle"
  lobby.own-set: eigenes Set
  lobby.yes: Ja
  lobby.no: Nein
  lobby.more: mehr
  lobby.unnamed: "{players} Spieler. Drücke p für Namen oder eine andere Anzahl"
  lobby.pacing: "{time}. Ansage: {style}"
  lobby.score: Heute (Siege/Spiele)
  lobby.score.entry: "{player} {wins}/{games}"
  lobby.ready: "{cards} Karten ergeben ein Spiel für {players} Spieler."
  lobby.too-many: "{players} Spieler {players:braucht|brauchen} {wanted} Karten, nicht {cards}: Nimm {by} heraus oder hol {by:eine Person|Leute} dazu."
  lobby.too-few: "{players} Spieler {players:braucht|brauchen} {wanted} Karten, nicht {cards}: Leg noch {by} dazu."
  lobby.waivable: "{fault.capital}. Um trotzdem zu spielen, drücke t und schalte {setting} ein."
  lobby.not-yet: Noch nicht. {why}
  lobby.write-it: Drücke Enter, um dieses Set zu behalten.
  lobby.quit-unsaved: Deine Änderungen sind nicht gespeichert. Trotzdem beenden?
  lobby.undone: Die letzte Änderung ist zurückgenommen.
  lobby.too-soon: Diese Taste kam zu früh und zählt nicht. Drücke sie noch einmal.
  lobby.paste-where: Um eine Liste einzufügen, drücke erst p für Spieler oder c für Karten.
  lobby.no-starter: Für {players} gibt es keine fertigen Karten. Tippe {nearest}, das liegt am nächsten, und ändere dann die Karten.
  lobby.starter-loaded: Das sind die fertigen Karten für {players} Spieler.
  lobby.last-table-loaded: Das sind die Spieler und Karten der letzten Runde.
  lobby.no-last-table: Es gibt kein früheres Spiel, aus dem Spieler und Karten kommen könnten.
  lobby.cards: Karten
  lobby.cards.find: Suchen
  lobby.cards.how: ein paar Buchstaben tippen, dann die Leertaste drücken
  lobby.cards.no-match: Keine Karte passt zu „{typed}“.
  lobby.cards.pasted: Jetzt gelten die eingefügten Karten.
  lobby.set-aside: "Jetzt gelten die eingefügten Karten. Nicht beachtet: {words.commas}."
  lobby.question: Eine Frage zu deiner Eingabe
  lobby.cards.hidden: "Nicht gelistet: {boxes}. Per Name findest du ihre Karten trotzdem."
  lobby.boxes: Deine Boxen
  lobby.boxes.how: Hake die Boxen an, die du besitzt. Nur ihre Karten werden gelistet, heute und künftig.
  lobby.boxes.entry: "{box} ({count} Rollen)"
  lobby.boxes.last-one: Hake erst eine andere Box an, bevor du diese abwählst.
  lobby.boxes.not-kept: "Das gilt vorerst, ließ sich aber nicht speichern: {why}"
  lobby.sets: Fertige Sets
  lobby.sets.size: "{players} Spieler"
  lobby.sets.loaded: Das sind die Karten und Regeln von {name}.
  lobby.way: Spielweise
  lobby.way.advice: "{advice} Drücke w zum Wählen."
  lobby.story: Der Verlauf
  lobby.order: Reihenfolge der Aufrufe
  lobby.order.how: Die Rollen werden in dieser Reihenfolge aufgerufen. Zum Verschieben drücke die Leertaste und dann die Pfeile.
  lobby.order.moving: Verschiebe diesen Aufruf mit den Pfeilen und drücke dann die Leertaste.
  lobby.order.none: Keine dieser Karten wird nachts aufgerufen.
  lobby.house.how: "Eine Hausrolle ist eure eigene: eine bekannte Rolle unter anderem Namen oder eine neue mit eigenem Aufruf."
  lobby.house.new: Neue Hausrolle…
  lobby.house.name: Name
  lobby.house.name.hint: Tippe, wie die Rolle heißt.
  lobby.house.like: Spielt wie
  lobby.house.like.hint: Sie bekommt Fähigkeit und Team dieser Rolle. Ohne Vorbild setzt ihr selbst um, was sie tut.
  lobby.house.like.none: Keine andere Rolle
  lobby.house.team: Team
  lobby.house.team.hint: Mit wem sie gewinnt. Zählt sie etwa als Werwolf, erwacht sie mit ihnen und wird wie sie gejagt.
  lobby.house.team.creature: "{team.capital} (zählt als {role})"
  lobby.house.after: Aufruf nach
  lobby.house.after.hint: Die Rolle, die direkt davor aufgerufen wird.
  lobby.house.after.none: (kein eigener Aufruf)
  lobby.house.after.usual: (ihrem Vorbild)
  lobby.house.before: "(direkt vor: {role})"
  lobby.house.says: Der Erzähler sagt
  lobby.house.says.hint: Tippe die Worte, die sie wecken und ihr sagen, was sie tun soll. Bleibt das leer, gilt der übliche Aufruf.
  lobby.house.no-match: "Keine Auswahl passt zu '{typed}'."
  lobby.house.never-said: Diese Rolle wird nie aufgerufen, also würden die Worte nie gesagt. Wähle, nach wem sie aufgerufen wird.
  lobby.house.added: "Eine Karte kommt dazu: {name}."
  lobby.house.removed: "Samt Karten entfernt: {name}."
  lobby.players.add: Neu
  lobby.players.rename: Neuer Name
  lobby.players.how: Tippe einen Namen oder mehrere mit Kommas. Sie sitzen nach der markierten Person.
  lobby.players.none: Noch hat niemand einen Namen. Tippe die Namen im Uhrzeigersinn, mit Kommas getrennt, und drücke Enter. Oder tippe eine Spielerzahl, um die fertigen Karten dafür zu bekommen.
  lobby.players.moving: "{player} wird umgesetzt"
  lobby.players.left: "{player} hat den Tisch verlassen."
  lobby.players.not-a-name: Tippe einen Namen, keine Zahl.
  lobby.respell: Aussprache eines Namens
  lobby.respell.name: Name
  lobby.respell.said-as: Gesprochen wie
  lobby.respell.new: Neue Schreibweise
  lobby.respell.how: Wenn das falsch klang, schreibe den Namen so, wie er klingt, und drücke Enter. Auf dem Bildschirm bleibt der echte Name.
  lobby.respell.unsayable: Die Stimme kann das nicht sprechen. Schreibe den Namen so, wie er klingt, sonst werden alle mit ihrer Platznummer aufgerufen.
  lobby.respell.no-model: Die natürliche Stimme ist nicht auf diesem Computer. Deshalb werden alle mit ihrer Platznummer aufgerufen.
  lobby.respell.no-recording: In deinem Ordner gibt es keine Aufnahme dieses Namens. Deshalb werden alle mit ihrer Platznummer aufgerufen.
  lobby.settings: Zeiten und Regeln
  lobby.settings.discussion: Diskussion
  lobby.settings.discussion.hint: Wie lange die Runde vor der Abstimmung redet. Tippe eine Zeit wie 4m oder 2m30s.
  lobby.settings.style: Ansage
  lobby.settings.usual: "{time} (Standard)"
  lobby.settings.varies: je nach Rolle
  lobby.settings.printed: "{question} Laut Box: {answer}."
  lobby.settings.extra: Die Karte, die {role.the} in die Mitte mitbringt. Sie gehört nicht zu denen, die du anhakst.
  lobby.settings.in-use: Ob ihr damit spielt.
  lobby.style.full: voll
  lobby.style.full.hint: "„Voll“ erklärt das Spiel und jede Rolle. Es gibt auch „kurz“ und „schnell“."
  lobby.style.brief: kurz
  lobby.style.brief.hint: "„Kurz“ ruft die Rollen auf, ohne sie zu erklären."
  lobby.style.quick: schnell
  lobby.style.quick.hint: "„Schnell“ nennt nur die Namen der Rollen, mit kurzen Pausen."
  lobby.pause.default: Pause für jede Rolle
  lobby.pause.default.hint: Die Zeit zum Handeln für jede Rolle, die unten keine eigene hat.
  lobby.pause.between: Pause zwischen Rollen
  lobby.pause.between.hint: Die Stille, nachdem eine Rolle die Augen schließt und bevor die nächste drankommt.
  lobby.pause.call: "Pause: {call}"
  lobby.pause.call.hint: Die Zeit zum Handeln. Tippe eine Zeit wie 8s.
  lobby.pause.turn.hint: Wenn der Computer herumgeht, behalten ihn alle mindestens so lange. So merkt niemand, wer eine Fähigkeit hat.
  lobby.pause.night.hint: Das gilt nur, wenn ihr mit Handys spielt.
  lobby.pause.other.hint: Tippe eine Zeit wie 30s. Bei 0 fällt das weg.
  lobby.save: Dieses Set speichern
  lobby.save.name: Dateiname
  lobby.save.how: Tippe einen Namen, oder drücke nur Enter für {name}.
  lobby.save.exists: "{path} gibt es schon. Überschreiben?"
  lobby.save.done: "Gespeichert als {path}. Spiel es mit: {command}"
  lobby.keyname.escape: Esc
  lobby.keyname.delete: Entf
  lobby.keyname.tab: Tab
  lobby.key.cards: Karten
  lobby.key.odds: Chancen
  lobby.key.suggest: Vorschlag
  lobby.key.keep: in Vorschlägen behalten
  lobby.key.let-go: freigeben
  lobby.odds: Chancen
  lobby.odds.not-yet: es gibt noch keine Chancen, denn {fault}
  lobby.odds.working: Simuliere Spiele {bar}
  lobby.suggesting: Probiere Decks {bar}
  lobby.key.boxes: Boxen
  lobby.key.sets: Sets
  lobby.key.tick: anhaken
  lobby.key.players: Spieler
  lobby.key.settings: Zeiten, Regeln
  lobby.key.house-roles: Hausrollen
  lobby.key.wake-order: Reihenfolge
  lobby.key.pick-up: aufnehmen
  lobby.key.put-down: ablegen
  lobby.key.find: suchen
  lobby.key.way: Spielweise
  lobby.key.who-deals: wer austeilt
  lobby.key.game: "{game} spielen"
  lobby.key.scroll: blättern
  lobby.key.starter: fertige Karten für {players}
  lobby.key.last-table: letzte Runde
  lobby.key.who-won: zurück zum Ergebnis
  lobby.key.save: sichern
  lobby.key.go-on: weiter
  lobby.key.stay: bleiben
  lobby.key.done: fertig
  lobby.key.clear: leeren
  lobby.key.cancel: abbrechen
  lobby.key.how-many: wie viele
  lobby.key.put-in: hinein
  lobby.key.take-out: heraus
  lobby.key.take-one-out: eine heraus
  lobby.key.copies: mehr/weniger
  lobby.key.move: bewegen
  lobby.key.add: neu
  lobby.key.remove: löschen
  lobby.key.rename: umbenennen
  lobby.key.hear: anhören
  lobby.key.change-seat: umsetzen
  lobby.key.sit: hierher
  lobby.key.change: ändern
  lobby.key.type-time: Zeit tippen
  lobby.key.usual: Standard
  lobby.key.overwrite: überschreiben
  lobby.key.other-name: anderer Name
  lobby.ask.lone_wolf: Darf ein Werwolf, der allein erwacht (ein einsamer Wolf), eine Mittelkarte ansehen?
  lobby.ask.lone_wolf.false: Nein
  lobby.ask.lone_wolf.true: Ja, das bietet die Box als Variante an
  lobby.ask.lone_minion: Wenn niemand ein Werwolf ist, wie gewinnt dann {roles.the.or}?
  lobby.ask.lone_minion.survives: Durch Überleben
  lobby.ask.lone_minion.another_dies: Nur wenn jemand anderes stirbt
  lobby.ask.printed: "{answer} (Regel der Box)"
  lobby.ask.which: "Tippe eine Nummer, oder drücke Enter für {number}:"
  lobby.ask.numbers: tippe {numbers.or}
  saving.saved-as: Gespeichert als {path}
  saving.not-saved: "Nicht gespeichert: {why}"
  saving.resume-earlier: "Weiter ab dem letzten Schritt, der sich speichern ließ: narrator play --resume"
  saving.resume: "Das Spiel ist gespeichert. Weiter mit: narrator play --resume"
  render.one-draw: "eine Datei enthält nur eine Auslosung und gibt daher jedes Mal dieselben Anweisungen. Erzeuge sie neu für eine andere, oder mit --seed {seed} für diese. Ein Protokoll ihres Spiels muss die Auslosung kennen: {draw}"
  render.told-team: Team von {call}
  render.round: Runde {number}
  render.round-draw: "Runde {number}, mit --seed {seed}, hat diese Auslosung, die das Protokoll ihres Spiels braucht: {draw}"
  render.rounds-range: "--rounds ist die Zahl der Dateien: Gib eine von 1 bis {most} an"
  render.no-rounds: "--rounds ist für One Night: Die drei Dateien von {game} passen für jedes Spiel, lass es also weg"
  teach.not-in-the-deck: "{roles} {roles:ist|sind} nicht unter den Karten: Wähle aus {choices}, oder nimm {roles:die Karte|die Karten} dazu"
  teach.no-role: "es ist keine Rolle genannt: Wähle aus {choices}"
  teach.resumed: "--teach ist für den Anfang eines Spiels: Lass es weg, oder lass --resume weg"
  teach.unrecorded: "Deinen Aufnahmen fehlt die Erklärung, was neu ist, darum entfällt sie. `narrator recording-list` nennt ihre Sätze."
  render.where: "gib an, wohin geschrieben werden soll, etwa: narrator render -o night.mp3"
  render.wrote: "Geschrieben: {path}"
  render.not-ours: "{path} ist im Weg und stammt so nicht von einem früheren Export: Verschiebe die Datei oder schreib an einen anderen Ort"
  render.not-vtt: "Untertitel werden als WebVTT geschrieben: Lass den Namen {name} auf .vtt enden"
  render.no-format: "das Format von {name} ist unklar: Lass den Namen auf {choices.or} enden"
  phone.setting: "„{label}“"
  phone.place.center: Mitte {number}
  phone.deck.pairs: "{role.plural} gibt es nur paarweise: Füge {role.a_acc} hinzu oder nimm eine Karte heraus"
  phone.deck.no-mover: "nichts kann die Karte {role.gen} bewegen: Füge {names.acc.or} hinzu"
  phone.deck.needs: "{role.the} hat ohne einen {creature.oblique} nichts zu tun: Füge {names.acc.or} hinzu oder nimm {role.acc} heraus"
  phone.suggest.no-creature: "deine Boxen haben zu wenige Feinde: Markiere noch eine Box als deine"
  phone.suggest.too-few-cards: "{players} Spieler brauchen {cards} Karten, und deine Boxen haben {count}: Markiere noch eine Box als deine"
  phone.suggest.too-many-players: "deine Boxen reichen für {most}: Markiere für {players} die Box {titles.or} als deine"
  phone.deck.would-know: "{role.the} wüsste, was {role:m=er|f=sie|n=es} ist: Füge auch {face.a_acc} hinzu"
  phone.deck.rule-needs: "{rule} braucht {needed}"
  phone.layout.peeks: "{role.the} kann beim Spiel am Handy nicht blinzeln und ist ein Dorfbewohner"
  phone.reason.other-rule: "Das lässt sich mit der Einstellung „{setting}“ ändern. Gewänne man durch {aim}, wäre es anders: {changes}."
  room.faults: "{faults.spaces}"
  room.waivable: "{fault.capital}, oder hake unter Einstellungen {setting} an."
  room.too-few-cards: Die Karten sind für {count} Spieler, im Raum {seated:ist|sind} {seated}. Füge Karten hinzu.
  room.too-many-names: Die Karten sind für {count} Spieler, es gibt aber {seated} {seated:Namen|Namen}. Füge Karten hinzu oder entferne Namen.
  room.unrecorded: Diese App hat keine Aufnahme von {line}. Wähl andere Karten oder ein fertiges Set, oder lass die App mit diesem Set bauen.
  room.notice.warning: "{text}"
  room.notice.set-aside: "Nicht als Karten gelesen: {words.commas}."
  room.notice.not-seated: Für {names} wurde kein Platz angelegt. Spieler treten per Handy bei oder werden mit Namen hinzugefügt.
  room.replaces-names: Die Spieler aus dieser Liste nehmen? Das entfernt {names}.
  room.too-few-players: Die Karten sind für {count} Spieler, im Raum {seated:ist|sind} {seated}. Warte auf weitere oder nimm Karten heraus.
  room.too-many-cards: Ein Spiel fasst höchstens {most} Spieler, das sind also zu viele Karten.
  room.rule.lone_wolf.note: Die Box bietet das als Variante an, in ihrem Grundspiel ist es also aus.
  room.rule.lone_minion.note: Die Regel der Box ist „Wenn sonst jemand stirbt“.
  room.no-such-role: Diese Rolle gibt es in diesem Spiel nicht.
  room.no-such-set: Dieses fertige Set gibt es nicht.
  room.no-such-setting: Diese Einstellung kann ein Spiel hier nicht haben.
  room.no-such-room: Es gibt keinen Raum mit dieser Nummer. Frag die Spielleitung.
  room.is-creature: "Ist selbst einer der {team}"
  room.list.artifacts: Artefakte
  room.no-such-seat: Niemand in diesem Raum heißt so.
  room.no-such-player: Niemand in diesem Spiel heißt so.
  room.no-such-choice: Das steht nicht zur Wahl.
  room.no-such-visitor: Diese Anfrage ist schon erledigt.
  room.no-such-device: Kein Gerät in diesem Raum heißt so.
  room.no-seat: Du hast in keinem Raum mehr einen Platz. Vielleicht wurde der Raum geschlossen.
  room.not-seated: Das kann nur, wer einen Platz hat.
  room.not-the-narrator: Das kann nur das Gerät beantworten, das die Ansage abspielt.
  room.too-many-rooms: Dieses Gerät hat {most} Räume erstellt, mehr geht nicht. Verlasse einen oder nutze einen davon.
  room.door-full: An der Tür dieses Raums warten zu viele. Frag die Spielleitung.
  room.seat-in-use: "{name} ist auf einem anderen Gerät in diesem Raum. Ist das jemand anderes, häng einen Buchstaben an. Bist du es, schließ die Seite dort und versuch es in ein paar Sekunden erneut."
  room.master-is-here: Die Spielleitung ist da und kann das Amt selbst weitergeben.
  room.moderator-is-here: Der Moderator ist da und kann den Bildschirm selbst auf ein anderes Handy verlegen.
  room.moderator-needs-phone: Von {name} ist kein Handy im Raum. Weck es auf oder wähle ein anderes.
  room.wrong-code: Das ist nicht der Code, den der Host-Computer zeigt.
  room.too-many-codes: Zu viele falsche Codes. Warte eine Minute.
  room.speaker-name: Lautsprecher {number}
  room.notice.seat-moved: "Der Platz von {name} ist auf ein anderes Gerät umgezogen. Zugestimmt: {agreed}."
  room.notice.came-back: "{name} ist zurück. Zugestimmt: {agreed}."
  room.notice.seat-moved-by-host: Der Platz von {name} ist mit einem Code vom Host-Computer auf ein anderes Gerät umgezogen.
  room.notice.screen-moved: Der Moderationsbildschirm mit allen Geheimnissen ist jetzt auf dem Handy von {name}.
  room.notice.table-changed: Die Runde hat sich geändert. Prüft Plätze und Karten und startet dann.
  room.notice.not-started: Das Spiel ließ sich nicht starten. {why.spaces}
  room.notice.language-lost: Die Sprachdatei {file} ist weg, darum wird jetzt auf {language} erzählt.
  room.notice.narration-restarts: Die Stimme hat gewechselt, darum wird dieser Teil des Spiels von vorn erzählt. Wer darin schon gehandelt hat, handelt nicht noch einmal.
  room.notice.new-master: "{name} hat jetzt die Spielleitung."
  room.notice.left: "{name} ist nach Hause gegangen und scheidet aus."
  room.notice.dead-left: "{name} ist nach Hause gegangen."
  room.notice.removed: "{name} wurde von der Spielleitung aus dem Spiel genommen."
  room.notice.card-stays: "{name} ist nach Hause gegangen. Die Karte bleibt im Spiel, und die Spielleitung antwortet dafür."
  room.notice.reopened: "{name} korrigiert eine Antwort für {player}. Sie war: {was.commas}."
  room.notice.stopped: "{name} hat das Spiel abgebrochen."
  room.notice.taken-back: "{name} hat das letzte Ergebnis zurückgenommen, es wird neu entschieden."
  room.farewell.left: Du hast den Raum verlassen.
  room.farewell.removed: Die Spielleitung hat dich aus dem Raum entfernt.
  room.farewell.turned-away: Die Spielleitung hat dich nicht hereingelassen.
  room.farewell.seat-moved: Dein Platz ist auf ein anderes Gerät umgezogen, dieses ist daher abgemeldet.
  room.farewell.seat-is-back: Dieser Platz ist wieder besetzt, deine Anfrage ist daher verfallen.
  room.farewell.seat-gone: Diesen Platz gibt es im Raum nicht mehr, deine Anfrage ist daher verfallen.
  room.farewell.asked-again: Ein anderes Gerät hat unter deinem Namen angefragt, die Anfrage von diesem ist daher verfallen.
  room.too-many-tries: Zu viele falsche Raumnummern. Warte eine Minute.
  room.server-full: "Dieser Server ist voll: Er fasst {most} Räume."
  room.full: "Dieser Raum ist voll: Er fasst {most} Spieler."
  room.bad-name: Gib einen Namen mit 1 bis {most} Zeichen an.
  room.bad-spelling: Schreib den Namen so, wie man ihn spricht, mit höchstens {most} Zeichen.
  room.reserved-name: Dieses Wort hat im Spiel eine Bedeutung. Wähle einen anderen Namen.
  room.name-taken: Diesen Namen gibt es in diesem Raum schon. Ist jemand anderes gemeint, häng einen Buchstaben an.
  room.master-only: Das kann nur die Spielleitung.
  room.master-needs-phone: Die Spielleitung braucht ein Handy.
  room.not-now: Das geht an dieser Stelle des Spiels nicht.
  room.repeated: Das ist schon erledigt.
  room.stale: Das Spiel ist inzwischen weitergegangen.
  room.paused: Das Spiel pausiert. Warte auf die Spielleitung.
  room.dead: Die Toten können nur zusehen.
  room.not-the-moderator: Das kann nur der Moderator.
  room.too-soon: Warte kurz und tippe noch einmal.
  room.already-confirmed: Du hast schon bestätigt.
  room.already-answered: Diese Frage ist schon beantwortet.
  room.someone-else: Wähle jemand anderen.
  room.narration-over: Diese Ansage ist vorbei.
  room.no-voice: Der Host-Computer hat für einige dieser Sätze keine Stimme. Sein Terminal zeigt, was zu installieren ist.
  room.voice-not-ready: Die Stimme wird noch vorbereitet. Die Nacht kann beginnen, sobald sie fertig ist.
  room.cannot-save: Der Host kann das Spiel nicht speichern. Vielleicht ist seine Festplatte voll.
  room.bad-field: Die Anfrage hat kein gültiges `{key}`. Lade die Seite neu.
  room.not-json: Die Anfrage ist kein JSON-Objekt. Lade die Seite neu.
  room.too-large: Eine Nachricht darf höchstens {most} Bytes haben.
  room.other-site: Anfragen von anderen Websites werden abgelehnt. Öffne die Adresse, die der Host anzeigt.
  page.app.title: Werwolf-Erzähler
  page.app.language: Sprache
  page.alone.short-name: Werwolf
  page.alone.too-old: Dieser Browser ist zu alt für die App oder verbietet, was sie braucht. Aktualisiere ihn oder nimm einen anderen. Ein iPhone braucht iOS 16.4 oder neuer, ohne Blockierungsmodus.
  page.alone.needs-https: Die App läuft nur unter einer Adresse mit https oder auf localhost. Leg ihren Ordner auf so einen Server und öffne sie dort.
  page.alone.broken-download: Ein Teil der App wurde nicht geladen. Prüf das Netz und öffne die App neu, falls es nicht weitergeht. Nichts ist verloren.
  page.alone.lacks-speech: Diese Karten brauchen Aufnahmen, die noch nicht auf dem Handy sind. Geh ins Netz, dann werden sie geladen.
  page.alone.elsewhere: Die App ist in einem anderen Tab offen, und nur einer kann das Spiel führen.
  page.alone.no-store: Dieser Browser lässt die App nichts speichern, ein Spiel könnte also verloren gehen. Schaff Platz auf dem Handy oder verlass den privaten Modus.
  page.alone.unsaved: Das Handy ist voll. Der letzte Schritt wurde nicht gespeichert und zählt nicht. Schaff Platz und mach ihn noch einmal.
  page.alone.not-kept: Dieser Browser hat keinen Platz für die ganze App, sie braucht also ein Netz. Schaff Platz oder verlass den privaten Modus.
  page.alone.stopped: Die App wurde beendet. Dein Spiel ist gespeichert.
  page.alone.failed: "Das ging wegen eines Fehlers in der App nicht: {why}"
  page.alone.reopen: Neu öffnen
  page.alone.reopened: Die App wurde neu geöffnet. Nichts ist verloren.
  page.alone.fetching: Die App wird geladen…
  page.alone.starting: Gleich geht es los…
  page.alone.offline-ready: Bereit für den Flugmodus ✓
  page.alone.offline-soon: "Flugmodus wird vorbereitet: {percent} %"
  page.alone.offline-not: "Nicht bereit für den Flugmodus: siehe unten"
  page.alone.update: Jetzt zur neuen Version wechseln
  page.alone.licences: Lizenzen
  page.alone.games: Gespeicherte Spiele
  page.alone.games-how: Jedes wird als Datei exportiert, die der Erzähler am Computer auswerten kann.
  page.alone.export: Exportieren
  page.alone.export-game: Spiel vom {when} exportieren
  page.alone.table: Tisch
  page.alone.add-name: Name einer Person
  page.alone.by-number: Namen sind freiwillig. Der Bildschirm zeigt sie, aber die Stimme sagt Platznummern, etwa Spieler 3.
  page.alone.goes-round: Die App teilt die Karten aus, und dieses Handy geht reihum.
  page.alone.turn-it-up: Dreh den Ton auf.
  page.alone.deal-first: Teil die Karten aus und dreh den Ton auf.
  page.alone.house-roles: Die Stimme auf einem Handy lernt keine neuen Wörter. Sie ruft nur die Hausrollen auf, mit denen diese App gebaut wurde.
  page.alone.paused: Das Spiel ist pausiert. Tippe zuerst auf „Fortsetzen“.
  page.alone.name-taken: Diesen Namen gibt es am Tisch schon. Ist jemand anderes gemeint, häng einen Buchstaben an.
  page.alone.full: Der Tisch ist voll.
  page.alone.confirm-gone: Ist {name} nach Hause gegangen? Das lässt sich nicht zurücknehmen.
  page.alone.confirm-leave: Dieses Ergebnis verlassen? Es bleibt unter Gespeicherte Spiele, lässt sich hier aber nicht mehr lesen oder korrigieren.
  page.paste.title: Liste einfügen
  page.paste.label: Eine Liste von Karten, etwa 2 Werwölfe, Seherin, Räuber
  page.paste.use: Diese Karten nehmen
  page.paste.name: Die Liste
  page.list.separator: ","
  page.error.no-answer: Der Host antwortet nicht. Prüfe das WLAN und versuch es noch einmal.
  page.error.reconnecting: Verbinde neu…
  page.error.too-old: Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder leih dir ein Handy. Ein iPhone braucht iOS 15.5 oder neuer.
  page.error.no-scripts: Dieses Spiel braucht JavaScript.
  page.home.tagline: Niemand muss aussetzen und vorlesen.
  page.home.create: Raum erstellen
  page.home.enter: Raum betreten
  page.home.room-number: Raumnummer
  page.home.your-name: Dein Name
  page.home.back: Zurück
  page.home.had-a-seat: Platz verloren? Gib denselben Namen ein, dann kann die Runde ihn dir zurückgeben.
  page.home.only-sound: Dieses Gerät nur als Lautsprecher nutzen
  page.invitation.title: Raum {room}
  page.invitation.already: Du bist als {name} in Raum {room}. Wenn du wechselst, gibst du diesen Platz und ein laufendes Spiel auf.
  page.invitation.switch: Zu Raum {room} wechseln
  page.invitation.stay: In Raum {room} bleiben
  page.ask.yes: Ja
  page.ask.no: Abbrechen
  page.guide.open: So gewinnst du
  page.guide.close: Schließen
  page.door.room: Raum {room}
  page.door.asking: Anfrage für den Platz von {name}
  page.door.show-this: Zeig der Runde diese Nummer.
  page.door.owed-master: "{name} muss zustimmen."
  page.door.owed-both: "{name} und eine weitere Person müssen zustimmen."
  page.door.owed-others: Noch {count} {count:Person muss|Personen müssen} zustimmen.
  page.door.after-the-game: Sonst hat niemand ein Handy zum Zustimmen, also wartet das bis zum Spielende.
  page.door.needs-host-code: Zum Zustimmen sind zu wenige Handys da, also kann es einen Code vom Host-Computer nutzen.
  page.door.late: Es läuft ein Spiel
  page.door.next-game: Die Runde sieht, dass du da bist, {name}. Du bekommst einen Platz, sobald das Spiel endet.
  page.door.ask-for-the-sound: Bitte {name}, unter „Ton läuft auf“ {device} zu wählen. Lass diese Seite offen.
  page.door.has-the-sound: Die Ansage läuft hier. Dreh den Ton auf und lass diese Seite offen.
  page.door.leave: Verlassen
  page.door.request: Ein Gerät, das {code} zeigt, bittet um den Platz von {name}.
  page.door.agree: Zustimmen
  page.door.turn-away: Ablehnen
  page.door.confirm-agree: Siehst du {name} mit einem Gerät, das {code} zeigt? Es bekommt diesen Platz und die Karte dazu.
  page.door.confirm-moderator: Siehst du den Moderator mit einem Gerät, das {code} zeigt? Es bekommt den Platz von {name} und alle Geheimnisse.
  page.succession.title: Die Spielleitung ist weg
  page.succession.how: "{name} kann auf jedem Gerät mit demselben Namen zurückkommen. Oder wählt eine neue Spielleitung: {count} von euch {count:muss|müssen} dieselbe Person wählen."
  page.succession.how-with-code: "{name} kann auf jedem Gerät mit demselben Namen zurückkommen. Oder du übernimmst die Spielleitung."
  page.succession.votes: "Für {name}: {names}"
  page.new-moderator.title: Das Handy des Moderators ist weg
  page.new-moderator.how: "Der Moderator kann den Raum auf jedem anderen Gerät als {name} betreten. Oder leiht ihm ein Handy aus der Runde: {count} von euch {count:muss|müssen} dasselbe wählen."
  page.new-moderator.how-with-code: Der Moderator kann den Raum auf jedem anderen Gerät als {name} betreten. Oder leih ihm dieses Handy.
  page.new-moderator.how-back: "Der Moderationsbildschirm ist auf dem Handy von {name}. Holt ihn auf das von {moderator} zurück oder auf ein anderes: {count} von euch {count:muss|müssen} dasselbe wählen."
  page.new-moderator.how-back-with-code: Der Moderationsbildschirm ist auf dem Handy von {name}. Um ihn zurückzuholen, fordert den Code auf dem Handy von {moderator} an.
  page.new-moderator.move: Moderationsbildschirm auf ein anderes Handy verlegen
  page.new-moderator.confirm: Den Moderationsbildschirm auf das Handy von {name} verlegen? Er zeigt alle Geheimnisse, also darf es niemand halten, der noch mitspielt.
  page.new-moderator.cover: Dieses Handy hat den Moderationsbildschirm
  page.new-moderator.hand-it-over: Er zeigt alle Geheimnisse. Gib das Handy dem Moderator.
  page.new-moderator.uncover: Ich moderiere
  page.new-moderator.confirm-uncover: Alle Geheimnisse auf diesem Handy zeigen?
  page.host-code.why: Zum Zustimmen sind zu wenige Handys da. Weckt gesperrte auf, oder nimm einen Code vom Host-Computer.
  page.host-code.ask: Code auf dem Host-Computer zeigen
  page.host-code.type-it: Schau am Host-Computer in das Fenster mit dem QR-Code und gib den Code ein, der dort steht.
  page.host-code.label: Code
  page.host-code.send: Bestätigen
  page.status.away: "Abwesend: {names}"
  page.status.at-the-door: "An der Tür: {names}"
  page.sound.title: Ton
  page.sound.label: Ton läuft auf
  page.sound.this-device: Dieses Gerät
  page.sound.where: "Ton läuft auf: {name}"
  page.sound.away: Das Gerät mit dem Ton ({name}) ist nicht da.
  page.sound.how-to-add: "Für einen Laptop: Betritt damit diesen Raum und wähle „Dieses Gerät nur als Lautsprecher nutzen“."
  page.home.credit: "Inoffiziell. One Night Ultimate Werewolf erscheint bei Bezier Games. Stimmen: Kokoro-82M und Piper."
  page.room.finding-seat: Suche deinen Platz…
  page.room.preparing: Stimme wird vorbereitet…
  page.room.leave: Raum verlassen
  page.room.confirm-leave-last: Das ist das einzige Handy im Raum. Verlässt es ihn, endet das Spiel für alle. Raum verlassen?
  page.room.confirm-leave: Diesen Raum verlassen?
  page.room.confirm-go-home: Diesen Raum verlassen? Du scheidest endgültig aus diesem Spiel aus.
  page.room.confirm-leave-alive: Diesen Raum verlassen? Du scheidest aus diesem Spiel aus. Die Runde kann dir den Platz zurückgeben, bis du eine Abstimmung, einen Morgen oder einen Schuss verpasst. Danach, oder wenn das Spiel dadurch endet, ist es endgültig.
  page.room.confirm-leave-card: Diesen Raum verlassen? Deine Karte bleibt im Spiel, und die Spielleitung antwortet dafür.
  page.room.put-away: OK
  page.room.unsaved: Der Host-Computer kann nicht speichern, das Spiel wartet. Schaff Platz auf seiner Festplatte.
  page.room.elsewhere: Dieser Platz ist in zu vielen anderen Tabs offen.
  page.room.use-here: Diesen Tab nutzen
  page.seats.master: Spielleitung
  page.seats.moderator: moderiert
  page.seats.you: du
  page.seats.no-phone: kein Handy
  page.seats.move-up: "{name} nach oben"
  page.seats.move-down: "{name} nach unten"
  page.seats.away: abwesend
  page.seats.gone: gegangen
  page.seats.at-the-door: an der Tür
  page.seats.speaker: nur Lautsprecher
  page.seats.confirm-send-home: Ist {name} nach Hause gegangen? Die Person scheidet endgültig aus diesem Spiel aus. Wer nur das Handy verloren hat, kann den Platz zurückfordern.
  page.seats.confirm-keep-card: Ist {name} nach Hause gegangen? Die Karte bleibt im Spiel, und du antwortest dafür. Wer nur das Handy verloren hat, kann den Platz zurückfordern.
  page.seats.another-master: Andere Spielleitung wählen
  page.seats.hand-over: Spielleitung an {name}
  page.seats.confirm-hand-over: Die Spielleitung an {name} übergeben?
  page.seats.remove: "{name} entfernen"
  page.seats.confirm-remove: "{name} aus dem Raum entfernen?"
  page.seats.numbered: "{name} ({seat})"
  page.seats.unnamed: Spieler {number}
  page.deck.several: "{role} ×{count}"
  page.lobby.room: Raum
  page.lobby.qr-code: QR-Code für Raum {room}
  page.lobby.seats: Plätze, im Uhrzeigersinn
  page.lobby.goes-round: Dieses Handy wird herumgereicht, für alle, die keins haben.
  page.lobby.no-phone: Person ohne Handy
  page.lobby.add: Hinzufügen
  page.lobby.by-number: Diese Stimme hat keine Aufnahme eurer Namen und ruft euch deshalb mit der Platznummer auf.
  page.voice.for-names: Die natürliche Stimme sagt eure Namen, sobald der Host-Computer sie heruntergeladen hat. Bis dahin werdet ihr mit der Platznummer aufgerufen.
  page.voice.for-lines: Die natürliche Stimme spricht die eigenen Sätze dieses Sets und eure Namen, sobald der Host-Computer sie heruntergeladen hat.
  page.voice.for-language: Dem Host-Computer fehlt die natürliche Stimme für diese Sprache. Bis er sie hat, spricht die Systemstimme.
  page.voice.size: Jetzt herunterladen? Es sind {megabytes} MB, und das nur einmal.
  page.voice.download: Herunterladen
  page.voice.decline: Nein, danke
  page.voice.retry: Noch einmal
  page.voice.downloading: Die Stimme wird heruntergeladen ({megabytes} MB). Ihr könnt auch ohne sie anfangen.
  page.voice.failed: Die Stimme ließ sich nicht herunterladen. Prüfe, ob der Host-Computer online ist. Ihr könnt auch ohne sie anfangen.
  page.voice.after-all: Natürliche Stimme herunterladen ({megabytes} MB)
  page.voice.names: Aussprache der Namen
  page.voice.own-name: Aussprache deines Namens
  page.voice.how: Tippe auf ▶, um einen Namen zu hören. Klingt er falsch, schreib ihn so, wie man ihn spricht. Angezeigt wird weiter der echte Name.
  page.voice.spelling: Aussprache von {name}
  page.voice.hear: "{name} anhören"
  page.voice.silent: Das kann die Stimme nicht sagen. Schreib den Namen so, wie man ihn spricht.
  page.voice.eyes-open: Lasst die Augen offen
  page.lobby.game: Spiel
  page.lobby.moderate: Ich moderiere, mit echten Karten
  page.lobby.moderate-how: Du spielst nicht mit, und nur dieses Handy kennt die Geheimnisse. Sonst braucht niemand eines.
  page.lobby.presets: Fertiges Set
  page.lobby.choose: Eigene Karten
  page.lobby.preset: "{name} (für {count})"
  page.lobby.cards: Karten für {count} Spieler
  page.lobby.guest-cards: "{game}: Karten für {count} Spieler"
  page.lobby.one-fewer: "{role}: eine Karte weniger"
  page.lobby.one-more: "{role}: eine Karte mehr"
  page.lobby.tile: "{role}: {count}"
  page.lobby.explain: Rollen erklären
  page.lobby.box-in-use: "{box}: {count} {count:Karte|Karten} dabei"
  page.lobby.boxes: Welche Boxen hast du?
  page.lobby.boxes-how: Nur die markierten werden oben gelistet. Dieses Handy merkt sie sich.
  page.lobby.layout-heading: "{heading}:"
  page.lobby.turn-it-up: Die Ansage läuft auf diesem Gerät, also dreh den Ton auf.
  page.lobby.turn-that-up: Dreh dort den Ton auf und lass die Seite offen.
  page.lobby.deal-first: Teile vor dem Start die Karten aus und lass alle ihre ansehen.
  page.lobby.lay-out: Aufbau
  page.lobby.confirm-replace: Deine gewählten Karten durch {name} ersetzen?
  page.lobby.empty-seats: "{count} {count:Platz ist|Plätze sind} leer, und du antwortest für {count:ihn|sie} als {names}. Sitzt dort niemand, nimm {count:eine Karte|Karten} heraus."
  page.lobby.waiting: Warte, bis {name} startet.
  page.lobby.start: Spiel starten
  page.advice.suggest: Deck für {count} vorschlagen
  page.advice.odds: Chancen
  page.advice.undo: Rückgängig
  page.advice.wishes: Was ein Vorschlag behalten muss
  page.advice.players: Spieler
  page.advice.keep: Tippe die Karten an, die dabei sein müssen.
  page.advice.boxes: Der Rest kommt aus deinen Boxen. Solange du keine genannt hast, sind das das Grundspiel und die gerade benutzten.
  page.advice.trying: Probiere Decks
  page.advice.fair: Grob geschätzt sind diese Karten nicht unausgewogen.
  page.advice.simulating: Simuliere Spiele
  page.advice.no-game: Chancen gibt es erst, wenn die Karten ein Spiel ergeben.
  page.settings.title: Einstellungen
  page.settings.discussion: Diskussion
  page.settings.style: Ansage
  page.settings.style-full: Alles erklären
  page.settings.style-brief: Kurz
  page.settings.style-quick: Schnell (nur Namen)
  page.settings.speed: Sprechtempo
  page.settings.times: "{speed}×"
  page.settings.ambience: Hintergrund
  page.settings.pauses: Pausen
  page.settings.every-role: Jede Rolle
  page.settings.save: Als YAML sichern
  page.settings.volume: Lautstärke im Hintergrund
  page.settings.percent: "{percent} %"
  page.settings.rustles: Kartengeräusche, die die echten übertönen
  page.settings.names: Wie die Rollen heißen
  page.settings.name-for: "Name: {role}"
  page.settings.open: Gesichertes Set öffnen
  page.settings.too-large: "{name} ist zu groß für ein Set. Prüfe, ob es die richtige Datei ist."
  page.settings.confirm-open: "Karten und Einstellungen durch die aus {name} ersetzen?"
  page.order.title: Reihenfolge in der Nacht
  page.order.earlier: "Früher aufrufen: {name}"
  page.order.later: "Später aufrufen: {name}"
  page.order.usual: Zurück zur üblichen Reihenfolge
  page.order.too-few: Diese Karten haben weniger als zwei Aufrufe.
  page.house.title: Hausrollen
  page.house.how: Eine Hausrolle ist eine selbst erfundene Rolle oder eine bekannte unter eigenem Namen.
  page.house.add: Hausrolle hinzufügen
  page.house.change: "{name} ändern"
  page.house.remove: "{name} löschen"
  page.house.confirm-remove: "{name} löschen und die Karten herausnehmen?"
  page.house.name: Name der Rolle
  page.house.like: Spielt wie
  page.house.like-none: Keine andere Rolle
  page.house.team: Team
  page.house.called: Aufruf
  page.house.never: Kein eigener Aufruf
  page.house.as-model: Wie bei ihrem Vorbild
  page.house.before: "Vor: {role}"
  page.house.after: "Nach: {role}"
  page.house.says: Was der Erzähler sagt, um sie zu wecken
  page.house.says-example: "{name}, wach auf."
  page.house.keep: Rolle übernehmen
  page.house.unfinished: Übernimm zuerst die Hausrolle, oder brich ab.
  page.settings.language: Sprache der Ansage
  page.ambience.night: Nacht
  page.ambience.rain: Regen
  page.ambience.fire: Feuer
  page.ambience.none: Keiner
  page.game.header: "{name} · Spieler {seat} · Raum {room}"
  page.game.header-no-seat: "{name} · Raum {room}"
  page.game.pause: Pause
  page.game.paused: Pausiert
  page.game.unheard: Die Ansage läuft auf ihrem Gerät ({name}) nicht.
  page.game.unheard-here: Die Ansage läuft auf diesem Gerät nicht.
  page.game.wait-for-resume: "{name} kann fortsetzen."
  page.game.wake-or-move: Tippe jenes Gerät an, oder verlege den Ton unten unter „Raum“.
  page.game.move-the-sound: Jenes Gerät ist nicht da. Ein anderes wählst du unten unter „Raum“.
  page.game.restarted: Der Host-Computer wurde neu gestartet. Nichts ist verloren.
  page.game.away-player: "{name} (abwesend)"
  page.game.resume: Fortsetzen
  page.game.resume-here: Mit dem Ton hier fortsetzen
  page.game.sound-on: Tippen, um den Ton einzuschalten
  page.game.next-game: Du bist beim nächsten Spiel dabei.
  page.game.waiting: Warten auf {names}
  page.game.cards: Karten in diesem Spiel
  page.game.room: Raum
  page.game.stop: Spiel beenden
  page.game.confirm-stop: Dieses Spiel für alle vorzeitig beenden?
  page.controls.label: Ansage
  page.controls.repeat: Nochmal
  page.controls.next: Weiter
  page.controls.skip-lesson: Erklärung überspringen
  page.controls.shorter: −30 s
  page.controls.longer: +30 s
  page.controls.vote: Abstimmen
  page.controls.end-turn: Rede beenden
  page.controls.confirm-next: Den Rest dieses Aufrufs ({role}) überspringen?
  page.controls.confirm-skip: Diesen Teil der Ansage überspringen?
  page.controls.confirm-vote: Die Diskussion beenden und jetzt abstimmen?
  page.end.confirm: Dieses Ergebnis verlassen? Es bleibt im Verlauf des Hosts, lässt sich hier aber nicht mehr lesen oder korrigieren.
  page.end.table-changed: Die Karten passen nicht mehr zur Runde. Ändere zuerst die Einstellungen.
  page.end.won: Gewonnen
  page.end.lost: Verloren
  page.end.rematch: Revanche
  page.end.next-round: Nächste Runde
  page.end.deal-first: Erst austeilen und alle nachsehen lassen.
  page.end.change-settings: Einstellungen
  page.end.master-can-rematch: Die Spielleitung kann eine Revanche starten.
  page.score.title: Siege heute
  page.score.wins: "{wins} von {games}"
  page.who-won.title: Wer hat gewonnen?
  page.who-won.referee: Schiedsrichter
  page.who-won.advice: Deckt eure Karten auf und hakt an, wer gewonnen hat.
  page.who-won.when-ready: Redet, so lange ihr wollt. Stimmt dann ab, deckt eure Karten auf und hakt an, wer gewonnen hat.
  page.who-won.awaited: Die anderen antworten dem Schiedsrichter und warten auf dich. Tippe auf „Schiedsrichter“.
  page.who-won.confirm: Sieg für {count} bestätigen
  page.who-won.nobody: Niemand gewinnt
  page.who-won.correct: Ergebnis korrigieren
  page.who-won.take-back: Schiedsrichter fragen
  page.who-won.confirm-take-back: Den Schiedsrichter entscheiden lassen? Bis dahin gilt dieses Ergebnis.
  page.who-won.keep: Bisheriges Ergebnis behalten
  page.who-won.skip-to-next: Zur nächsten Runde
  page.who-won.skip-to-settings: Zu den Einstellungen
  page.who-won.confirm-skip: Diese Runde ohne Ergebnis beenden?
  page.one-night.lesson: Vor der Nacht
  page.one-night.lesson-advice: Sieh dir heimlich deine Karte an, leg sie verdeckt hin und hör zu.
  page.one-night.night-advice: Leg dein Handy weg und lass die Augen zu, bis die Rolle aufgerufen wird, die du bekommen hast.
  page.one-night.dawn-advice: Öffne die Augen. Sieh dir keine Karte an, auch nicht deine eigene.
  page.one-night.discussion-advice: Redet und findet heraus, wer jetzt welche Karte hat. Deine kann gewandert sein. Alle dürfen lügen.
  page.one-night.vote-advice: Zeig bei drei auf eine andere Person und lass den Finger dort.
  page.one-night.night: Nacht
  page.one-night.dawn: Morgen
  page.one-night.discussion: Diskussion
  page.one-night.vote: Abstimmung
  page.one-night.reply: Tippe deine Antwort an. Die letzte zählt.
  page.answers.back: Zurück
  page.answers.tell: Erzähl deine Nacht
  page.answers.not-heard: "Noch kein Bericht von: {names}"
  page.answers.for-another: Für andere antworten
  page.answers.correct: Eine Nachtaktion korrigieren
  page.answers.correct-vote: Stimme korrigieren
  page.answers.correct-card: Karte korrigieren
  page.answers.entered: Bisherige Eingaben
  page.answers.just-entered: ✓ {label} · {prompt}
  page.answers.change: Ändern
  page.answers.change-for: Antwort für {name} ändern
  page.answers.ask-to-reopen: Um eine frühere Antwort zu ändern, frag {name}.
  page.answers.conflict: "{fault}."
  page.votes.title: Die Stimmen
  page.votes.or-declared: Sagt die Spielleitung einfach, wer gewonnen hat, musst du nicht antworten.
  page.votes.keep-pointing: Zeigt weiter, bis alle Stimmen eingetragen sind.
  page.votes.when-ready: Redet, so lange ihr wollt. Zählt dann bis drei, zeigt alle auf eine andere Person und tragt die Stimmen ein.
  page.cards.advice: Deck die Karte auf, die jetzt vor dir liegt, und trag sie ein.
  page.votes.change: Meine Stimme ändern
  page.cards.title: Deckt eure Karten auf
  page.cards.conflict: Diese Karten können nicht alle stimmen. Prüft sie und ändert die falsche.
  page.cards.shown: "{name}: {role}"
  page.cards.change: Meine Karte ändern
  page.verdict.winners: "{names} {count:gewinnt|gewinnen}"
  page.verdict.no-winner: Niemand gewinnt
  page.verdict.dead: "{role}, tot"
  page.verdict.with-votes: "{role}. {count:Stimme|Stimmen} von {names}"
  page.verdict.dead-with-votes: "{role}, tot. {count:Stimme|Stimmen} von {names}"
  page.verdict.why: Warum
  page.verdict.night: Die Nacht
  page.verdict.untold: Sagt, was ihr getan habt, dann wird die Nacht hier erzählt.
  page.verdict.what-does-not-fit: Was nicht passt
  page.verdict.place: Platz
  page.verdict.dealt: Ausgeteilt
  page.verdict.at-dawn: Am Morgen
  page.verdict.change: Meinen Bericht ändern
  page.village.your-role: Deine Rolle
  page.village.you-are: "Deine Rolle: {role}."
  page.village.for-everyone: Der Rest ist für alle gleich.
  page.village.hold: Halten, um die Karte zu sehen
  page.village.toggle: Karte vorlesen
  page.village.confirm: Bestätigen
  page.village.confirmed: Bestätigt
  page.village.go-on: Nicht mehr warten
  page.village.players: Spieler
  page.village.roster: Das Dorf
  page.village.dead-player: "{name} (tot)"
  page.village.log: Was bisher geschah
  page.village.gone-player: "{name} (gegangen)"
  page.village.you-are-dead: Du bist tot
  page.village.your-fate: "Dein Schicksal: {fate}. Sieh zu, aber schweig. Gewinnt deine Seite, gewinnst du trotzdem."
  page.village.read-your-card: Halte die Karte unten gedrückt, wo sonst niemand mitliest. Bestätige, wenn du deine Rolle kennst.
  page.village.wait-for-the-rest: Das Spiel geht weiter, wenn alle bereit sind.
  page.village.get-ready: Die Nacht läuft auf Zeit, also lass dein Handy an. Tippe unten, wenn du bereit bist.
  page.village.talk: Redet und sucht Verdächtige. Alle dürfen lügen, aber zeig niemandem deine Karte. Danach wird abgestimmt.
  page.village.voted-for: Du hast {name} gewählt. Das kannst du ändern, bis alle abgestimmt haben.
  page.village.skipped: Du hast dich enthalten. Das kannst du ändern, bis alle abgestimmt haben.
  page.village.what-a-runoff-is: In der Stichwahl stehen nur die zur Wahl, die gleichauf lagen. Bei erneutem Gleichstand wird niemand hingerichtet.
  page.village.confirm-go-on: Ohne {names} weitermachen? Niemand scheidet dadurch aus.
  page.village.confirm-close-vote: "Die Abstimmung jetzt schließen? Ohne Stimme von: {names}."
  page.village.dusk: Abend
  page.village.ready: Bereit für die Nacht
  page.village.hold-before-choice: Halte deine Karte gedrückt, um zu sehen, was deine Wahl bewirkt. Tippe dann etwas an.
  page.village.hold-after-choice: Halte deine Karte gedrückt, um zu sehen, ob du etwas erfahren hast. Ist die Zeit um, wird es Morgen.
  page.village.marked: "Markiert: {name}. Halte deine Karte gedrückt, um zu sehen, was das bewirken würde."
  page.village.confirm-to-count: Es zählt erst, wenn du bestätigst, und ist dann endgültig.
  page.village.day: Tag {day}
  page.village.vote: Abstimmung
  page.village.runoff: Stichwahl
  page.village.whom-to-execute: Wen soll das Dorf hinrichten? „Enthalten“ ist eine Stimme für niemanden. Enthält sich mindestens die Hälfte, wird niemand hingerichtet.
  page.village.fate: "{role}, {fate}"
  page.village.story: Der Verlauf
  page.village.round: Runde {number} von {count}.
  page.village.choice: Wahl {number} von {count}.
  page.village.hold-for-more: Halte deine Karte gedrückt, um zu sehen, ob du etwas erfahren hast. Lass dein Handy an, es folgt noch eine Runde.
  page.village.no-vote: Du wurdest einmal verschont und hast daher keine Stimme.
  page.village.election: Wahl
  page.village.nominations: Anklagen
  page.village.settle: Der Hauptmann entscheidet
  page.village.claim: Allen die Karte {role} zeigen
  page.village.claim-for: Jemand zeigt die Karte {role}
  page.village.confirm-claim: Alle erfahren, ob {name} die Karte {role} hat, auch wenn es nicht stimmt. Fortfahren?
  page.village.whom-to-elect: Wer soll Hauptmann werden, mit doppelter Stimme? Du darfst dich selbst wählen. Bei Gleichstand entscheidet das Los.
  page.village.shot: Der letzte Schuss
  page.village.heir: Der nächste Hauptmann
  page.village.for-another: Antworte nur für {name}, wenn es nicht anders geht.
  page.village.listen: Hör denen zu, die das Wort haben.
  page.village.take-back: Letztes Ergebnis zurücknehmen
  page.village.confirm-take-back: Die letzte Abstimmung, den Schuss oder die Nachfolge zurücknehmen und neu entscheiden? Alle erfahren davon.
  page.turn.pass-to: Gib das Handy an {name}
  page.turn.yours: Du bist dran
  page.turn.when-alone: Tippe erst, wenn sonst niemand auf den Bildschirm sieht.
  page.turn.open: Ich bin {name}
  page.turn.read-your-card: Halte unten die Karte gedrückt, ohne dass jemand mitliest. Merk dir deine Rolle.
  page.turn.read-the-result: Halte deine Karte gedrückt, um zu sehen, ob du etwas erfahren hast. Beende dann deinen Zug.
  page.turn.end: Zug beenden
  page.turn.end-in: Noch {seconds} s
  page.turn.entered-there: Das geschieht offen und wird auf dem Handy von {name} eingetragen.
  page.moderator.undo: Zurück
  page.moderator.repeat: Nochmal
  page.moderator.go-on: Weiter
  page.moderator.roles: Alle Rollen
  page.moderator.entered: Bisher eingegeben
  page.moderator.unknown: noch unbekannt
  page.moderator.going-home: Jemand geht nach Hause
  page.moderator.confirm-home: Geht {name} nach Hause? Die Person scheidet aus, ohne weitere Folgen.
  page.moderator.bring-back: "{name} ist zurück"
  page.moderator.by-hand: "Von Hand: töten, retten, ändern, beenden"
  page.moderator.back: Zurück
  page.moderator.cancel: Abbrechen
  page.moderator.eyes-shut: Leg dein Handy weg und schließ die Augen.
  page.moderator.may-watch: Du bist tot und darfst zusehen. Bleib still und verrate nichts.
  page.moderator.wait: Warte, bis alle Augen zu sind.
  page.moderator.watching: "{name} moderiert, und deine Karte ist die echte, die vor dir liegt."
  page.moderator.lent: Du moderierst weiter, auf dem Handy von {name}. Um den Bildschirm zurückzuholen, öffne dort „{room}“, dann „{move}“, und tippe auf deinen Namen.
  where.line: "{source}, Zeile {line}"
  where.said: "{where}: {what}"
  what.the: "{what.the}"
  what.section: der Abschnitt „{what}“
  what.rule: Regel für {name}
  what.rule/the: die Regel für {name}
  what.rule/no: keine Regel für {name}
  what.line-called: der Satz {key}
  what.text-called: der Text {key}
  what.pause-for: die Pause für {call}
  what.key-in: ein Schlüssel in {section}
  what.value-in: "{key} in {section}"
  what.players-name: ein Spielername
  what.custom-name: der Name einer Hausrolle
  what.list: eine Liste
  what.that: dieser Wert
  what.action: Aktion
  what.action/the: die Aktion
  what.action/no: keine Aktion
  what.ambience: Hintergrund
  what.ambience/the: der Hintergrund
  what.ambience/no: kein Hintergrund
  what.answer: Antwort
  what.answer/the: die Antwort
  what.answer/no: keine Antwort
  what.artifact: Artefakt
  what.artifact/the: das Artefakt
  what.artifact/no: kein Artefakt
  what.box: Box
  what.box/the: die Box
  what.box/no: keine Box
  what.call: Aufruf
  what.call/the: der Aufruf
  what.call/no: kein Aufruf
  what.count: Anzahl
  what.count/the: die Anzahl
  what.count/no: keine Anzahl
  what.custom-role-key: Hausrollen-Schlüssel
  what.custom-role-key/the: der Hausrollen-Schlüssel
  what.custom-role-key/no: kein Hausrollen-Schlüssel
  what.direction: Richtung
  what.direction/the: die Richtung
  what.direction/no: keine Richtung
  what.discussion: Diskussion
  what.discussion/the: die Diskussion
  what.discussion/no: keine Diskussion
  what.draw: Auslosung
  what.draw/the: die Auslosung
  what.draw/no: keine Auslosung
  what.game: Spiel
  what.game/the: das Spiel
  what.game/no: kein Spiel
  what.key: Schlüssel
  what.key/the: der Schlüssel
  what.key/no: kein Schlüssel
  what.key-of-a-choice: Schlüssel einer Wahl
  what.key-of-a-choice/the: der Schlüssel einer Wahl
  what.key-of-a-choice/no: kein Schlüssel einer Wahl
  what.key-of-a-day: Schlüssel eines Tages
  what.key-of-a-day/the: der Schlüssel eines Tages
  what.key-of-a-day/no: kein Schlüssel eines Tages
  what.key-of-an-intervention: Schlüssel eines Moderator-Eintrags
  what.key-of-an-intervention/the: der Schlüssel eines Moderator-Eintrags
  what.key-of-an-intervention/no: kein Schlüssel eines Moderator-Eintrags
  what.language: Sprache
  what.language/the: die Sprache
  what.language/no: keine Sprache
  what.line: Satz
  what.line/the: der Satz
  what.line/no: kein Satz
  what.mark: Zeichen
  what.mark/the: das Zeichen
  what.mark/no: kein Zeichen
  what.pause: Pause
  what.pause/the: die Pause
  what.pause/no: keine Pause
  what.player: Person
  what.player/the: die Person
  what.player/no: keine Person
  what.question: Frage
  what.question/the: die Frage
  what.question/no: keine Frage
  what.role: Rolle
  what.role/the: die Rolle
  what.role/no: keine Rolle
  what.role-set: Rollenset
  what.role-set/the: das Rollenset
  what.role-set/no: kein Rollenset
  what.spare-card: übrige Karte
  what.spare-card/the: die übrige Karte
  what.spare-card/no: keine übrige Karte
  what.speed: Tempo
  what.speed/the: das Tempo
  what.speed/no: kein Tempo
  what.style: Stil
  what.style/the: der Stil
  what.style/no: kein Stil
  what.team: Team
  what.team/the: das Team
  what.team/no: kein Team
  what.text: Text
  what.text/the: der Text
  what.text/no: kein Text
  what.total: Summe
  what.total/the: die Summe
  what.total/no: keine Summe
  what.voice: Stimme
  what.voice/the: die Stimme
  what.voice/no: keine Stimme
  cause.missing: Datei oder Ordner nicht gefunden
  cause.forbidden: Keine Berechtigung
  cause.full: Kein Speicherplatz mehr frei
  cause.read-only: Das Dateisystem ist schreibgeschützt
  cause.no-folder: Das ist kein Ordner
  cause.folder: Das ist ein Ordner
  cause.bad-name: So kann keine Datei heißen
  cause.bad-character: Der Name enthält ein Zeichen, das in Dateinamen nicht erlaubt ist
  cause.damaged: Die Datei ist beschädigt
  file.too-deep: "mehr als {most} Ebenen tief verschachtelt: Prüfe die Klammern"
  file.huge-number: "eine Zahl hat Tausende von Ziffern: Gib eine kleinere an"
  file.unreadable: "{path} lässt sich nicht lesen: {why}. Prüfe den Dateinamen"
  file.too-large: "{path} ist größer als {most} KB: Prüfe, ob es die richtige Datei ist"
  file.word-processor: "{path} stammt aus einer Textverarbeitung: Speichere die Datei als reinen Text"
  file.not-text: "{path} ist keine Textdatei: Speichere sie als reinen Text, in UTF-8"
  file.not-yaml: "{path} ist kein YAML ({why}): Speichere die Datei als reinen Text"
  file.empty: "{path} ist leer: Fülle die Datei aus. Für ein Rollenset schreibt `narrator new` eine Vorlage"
  file.second-document: "hier beginnt ein zweites Dokument: Lass nur eines in jeder Datei"
  file.syntax.unfinished: "Schließe Klammern und Anführungszeichen, oder schreib eine Einstellung als `Name: Wert`"
  file.syntax.colon: Setze den Text nach dem ersten Doppelpunkt in Anführungszeichen
  file.syntax.comma: "setze hier zwischen alle Einträge ein Komma und schließe alle Klammern und Anführungszeichen"
  file.syntax.no-key: "schreib eine Einstellung als `name: wert` oder setze # vor eine Notiz"
  file.syntax.indent: "Rücke diese Zeile und die darüber so ein wie die Zeilen, zu denen sie gehören, unter einer Überschrift ohne #"
  file.syntax.tabs: "Rücke die Zeile so ein wie die Zeilen, zu denen sie gehört, und verwende in der ganzen Datei Leerzeichen statt Tabulatoren"
  file.syntax: "'{line}' ist unverständlich: {advice}"
  file.no-anchor: "*{anchor} verweist auf nichts weiter oben: Setze es in Anführungszeichen"
  file.too-many-values: "mehr als {most} Werte, Aliase mitgezählt: Verkleinere die Datei"
  file.too-much: "mehr als {most} KB, Aliase mitgezählt: Verkleinere die Datei"
  read.no-value: "{what} ist leer: Gib einen Wert an"
  read.not-one-value: "{what} ist eine Liste oder Zuordnung: Gib einen einzelnen Wert an (Text mit Doppelpunkt oder mit geschweifter Klammer am Anfang braucht Anführungszeichen)"
  read.unknown: "{what.no} heißt {typed}: {advice.capital}"
  read.did-you-mean: meintest du {name}?
  read.use: nimm {choices.or}
  read.more-faults: "es gibt weitere Fehler: Behebe zuerst diese"
  read.too-long: "{what} hat {count} Zeichen: Kürze auf höchstens {most}"
  read.not-a-mapping: "{what} ist {found}: Schreib Zeilen der Form `Name: Wert`, mit einem Leerzeichen nach jedem Doppelpunkt"
  read.twice: "{typed} kommt zweimal vor: Behalte nur eines"
  read.not-a-list: "{what} ist eine Zuordnung: Schreib eine Liste, etwa [a, b]"
  read.not-a-switch: "{what} ist {typed}: Schreib true oder false"
  read.not-a-number: "{what} ist {typed}: Gib eine Zahl von {least} bis {most} an"
  read.not-whole: "{what} ist {typed}: Gib eine ganze Zahl von {least} bis {most} an"
  read.not-a-time: "{what} ist {typed}, und das ist keine Zeit: Schreib etwa 10s, 2m oder 1:30"
  read.time-too-long: "{what} ist {typed}, und das ist zu lang: Möglich ist höchstens {most}"
  read.milliseconds: "{what} ist {typed}, also Millisekunden: Schreib {number}m für Minuten oder {number}s für Sekunden"
  read.alias.unknown: "{role} kann nicht {typed} heißen: Nimm {choices.or}, oder leg eine Hausrolle mit `like` an"
  read.alias.none: "{role} hat keinen anderen Namen: Leg für {typed} eine Hausrolle mit `like` an"
  read.alias.two: "{first} und {second} sind hier dieselbe Rolle, also gilt der erste Name: Um sie zu unterscheiden, mach eine davon mit `like` zur Hausrolle"
  read.alias.house: "{role.the} heißt auch {typed}, doch hier ist damit deine Hausrolle gemeint: Benenne sie um, wenn du beide willst"
  read.role.taken-for: "{typed} wird als {role} gelesen"
  read.role.taken-for-in-this-game: "{typed} wird als {role} gelesen, ist aber auch eine Rolle des anderen Spiels: Gib `game` an, um jenes zu spielen"
  read.role.other-game: "keine Rolle in diesem Spiel heißt {typed}: `narrator roles --language de` listet die Rollen jedes Spiels"
  read.role.commas: setze Kommas zwischen die Rollen
  read.role.listed: "`narrator roles --language de` listet sie"
  read.role.office: "{typed} wird gewählt und hat keine Karte: Nimm ihn heraus und ergänze in Village `rules: {{sheriff: true}}`"
  read.cards.too-many: "mehr als {cards} Karten: Möglich sind höchstens {players} Spieler, nimm also welche heraus"
  read.cards.one: "{typed} wird als eine Karte gelesen: Für mehr setze eine Zahl davor"
  read.cards.twice: "{typed} kommt zweimal vor: Behalte einen Eintrag, mit der ganzen Anzahl"
  read.cards.count: "die Anzahl ist {typed}: Gib eine ganze Zahl von 0 bis {most} an"
  read.doubt.remark: "unklar, was {words} für {typed} bedeutet: Schreib nur die Karte und ihre Anzahl, oder nimm sie heraus, wenn sie nicht im Spiel ist"
  read.doubt.cards: "unklar, welche Karten {typed} meint: Schreib nur die, die im Spiel sind, jede mit ihrer Anzahl"
  read.doubt.columns: "unklar, was in den Spalten {typed} steht: Behalte nur die Rollen und ihre Anzahl, unter den Überschriften Rolle und Anzahl"
  read.doubt.marked: "an den Zeichen ist nicht zu erkennen, ob {typed} im Spiel ist: Schreib es wie die anderen Karten oder nimm es heraus"
  read.doubt.copy: "{typed} kann eine Karte sein oder mehrere: Nimm das # und seine Zahl heraus oder schreib `{example}`"
  read.doubt.blank: "die Anzahl für {typed} ist leer: Gib 1 an, oder 0, um die Karte wegzulassen"
  read.doubt.plural: "{typed} sagt nicht, wie viele: Setze eine Zahl davor, etwa `{example}`, oder bei einer Überschrift einen Doppelpunkt dahinter"
  read.doubt.either: "{typed} kann eine Karte sein oder beide: Behalte eine oder trenne sie mit einem Komma"
  read.doubt.heading: "unklar, was die Überschrift {typed} über die Karten sagt: Nimm sie heraus, samt allen Karten, die nicht im Spiel sind"
  read.doubt.heading-or-card: "{typed} können Karten sein oder eine Überschrift für die folgenden: Schreib es wie diese oder nimm es heraus"
  read.doubt.line: "unklar, was {typed} bedeutet: Setze eine Karte zu den Rollen, schreib eine Einstellung mit Schlüssel und Doppelpunkt, etwa `discussion: 4m`, oder setze # vor eine Notiz"
  read.doubt.game: "{typed} nennt ein anderes Spiel als {game}: Berichtige eins von beiden"
  read.doubt.player: "unklar, ob {typed} mitspielt: Schreib `{name}` wie die anderen Namen oder nimm es heraus. Ein Name in doppelten Anführungszeichen bleibt, wie er ist"
  read.doubt.nobody: "{typed} nennt nicht genau einen Spieler: Schreib jeden Namen einzeln oder nimm es heraus. Ein Name in doppelten Anführungszeichen bleibt, wie er ist"
  read.total.deck: "{typed} passt nicht: Es {cards:ist|sind} {cards} {cards:Karte|Karten}, in {game} also für {players} Spieler. Berichtige die Karten oder die Zahl"
  read.title.absent: "{typed} wird als Titel gelesen, nennt aber eine Rolle, die nicht unter den Karten ist: Ergänze diese Karte in der Liste, oder ändere den Titel"
  read.total.cards: "{typed} passt nicht: Es {cards:ist|sind} {cards} {cards:Karte|Karten}. Berichtige die Karten oder die Zahl"
  read.ask.count: "In der Liste steht {typed}. Wie viele Karten {role} sind das?"
  read.ask.leave-out: "{typed} ist unverständlich oder passt nicht zu den Karten. Ohne das weitermachen?"
  read.ask.playing: "In der Liste steht {typed}. Spielt {player} mit?"
  read.ask.one-player: "Ist {typed} eine einzige Person?"
  read.ask.this-game: "Diese Karten sehen nach {game} aus. Trotzdem für {usual} verwenden?"
  read.players.long-name: "der Name {typed} ist zu lang: Bleib bei höchstens {most} Zeichen"
  read.players.reserved: "{typed} bedeutet in einem Protokoll etwas anderes: Wähle einen anderen Namen"
  read.players.too-many: "mehr als {most} Spieler: Teile die Runde auf"
  read.players.number: "{typed} sind {why}"
  read.players.joined: "diese Namen gelten als {count} Spieler: Sind es mehr, trenne alle mit Kommas"
  read.players.miscounted: "hier stehen {stated} Spieler, aber {count} Namen: Berichtige die Zahl oder die Namen"
  read.players.same-name: "zwei Personen heißen {typed}: Häng bei einer einen Buchstaben an"
  order.fixed: "{typed} lässt sich nicht allein verschieben: Nimm es aus `order` heraus und verschiebe die Rolle, zu der es gehört"
  order.no-call: "{typed} hat keinen eigenen Aufruf: Nimm es aus `order` heraus"
  order.idle: "`order` nennt {calls}, doch mit diesen Karten gibt es dafür keinen Aufruf"
  order.dusk: "{role.the} handelt erst, wenn alle ihr Zeichen angesehen haben, und kann deshalb mit keinem Aufruf der Dämmerung tauschen"
  order.copies: "{role.the} muss eine Karte kopiert haben, bevor {other.the} aufwacht: Lass diese beiden Aufrufe in der üblichen Reihenfolge"
  order.pack: "{role.the} muss wissen, was geschah, als {other.the} wach war: Lass diese beiden Aufrufe in der üblichen Reihenfolge"
  order.takes: "{role.the} kann die Karte wechseln und muss deshalb früher aufwachen als {other.the}"
  order.turns: "{role.the} kann inzwischen {other.a} sein und muss das vor diesem Aufruf erfahren"
  order.after-attack: "{role.the} handelt danach, wen {other.the} angegriffen hat, und muss deshalb später aufwachen"
  order.name-it: "{why}: Nimm {role.acc} in `order` auf"
  read.house.too-many: "mehr als {most} Hausrollen: Entferne die, die nicht im Spiel sind"
  read.house.no-name: eine Hausrolle braucht einen Namen
  phone.read.house.no-call: "{role} spielt wie eine Rolle ohne eigenen Aufruf und kann deshalb keinen bekommen"
  phone.set.empty-list: behalte mindestens eins
  read.house.bad-name: "{typed} taugt nicht als Rollenname: Nimm 1 bis {most} Buchstaben"
  read.house.name-taken: "der Name {typed} ist vergeben: Wähle einen anderen"
  read.house.both-sides: "{role} hat sowohl `after` als auch `before`: Behalte nur eines"
  read.house.no-call: "{role} hat keinen eigenen Aufruf: Entferne `{side}` oder nenne unter `like` eine Rolle, die einen hat"
  read.house.never-called: "{role} wird nie aufgerufen: Ergänze `after:` oder `before:` mit einer Rolle, oder entferne `says`"
  read.house.own-team: "{role} hat alle Regeln von {model}, auch das Team: Entferne `{key}`"
  read.house.no-model: "keine Hausrolle kann wie {model} sein: Wähle eine andere Rolle oder benenne sie unter `lines` um"
  read.house.wrong-team: "{role} ist als {creature} im Team '{team}': Schreib `team: {right}`"
  read.house.sleeping-anchor: "{role} wird nie aufgerufen: Nenne eine Rolle, die erwacht"
  read.house.circle: "die Reihenfolge von {roles} dreht sich im Kreis: Setze eine davon hinter eine eingebaute Rolle"
  record.too-few-players: "ein Protokoll braucht mindestens 3 Spieler: Schreib `players: [Ada, Ben, Cleo]`"
  record.player-twice: "{player} steht zweimal unter {key}: Behalte einen Eintrag"
  record.players-absent: "unter {key} steht nichts für {players}: Ergänze einen Eintrag für jede Person"
  record.not-one: "das ist kein Protokoll eines Spiels: Starte `narrator judge` ohne Datei, dann fragt es nach"
  record.too-new: "diese Version liest die Formate 1 bis {most}, nicht {typed}: Aktualisiere werewolf-narrator"
  record.center: "die Mitte hat {count} {count:Karte|Karten}: Nenne drei, wie sie ausgeteilt wurden, und bei {bringers.or} als vierte {extras.or}"
  record.wrong-extra: "{card} kann nicht die zusätzliche Mittelkarte sein: Nenne eine Karte wie {extras.or}"
  record.winners-alone: "`{key}` ist das Wort der Runde und steht allein: Entferne es, damit der Schiedsrichter entscheidet, oder entferne {keys}"
  record.deck-size: "das Deck hat {count} Karten: Nenne alle {wanted} oder lass `deck` weg"
  record.no-votes: "es gibt keine Stimmen: Ergänze, wer auf wen gezeigt hat, als `votes: {{Ada: Ben, ...}}`"
  record.no-cards: "es gibt keine Karten: Ergänze `revealed`, oder `dealt` mit `center`"
  record.no-center: "`dealt` braucht auch die Mittelkarten: Ergänze `center` mit einer Liste von dreien"
  record.two-extras: "die vierte Karte ist {card}, aber auch {extra} ist dafür genannt: Behalte nur eine"
  record.votes-for-nobody: "{player} stimmt für niemanden, aber alle zeigen auf eine andere Person: Um alle zu verschonen, zeigt reihum einen Platz weiter, sodass niemand zwei Stimmen hat"
  record.cannot-become: "{typed} ist nicht möglich: Schreib `as` nur für das, was {roles.or} in der Nacht werden kann"
  record.same-artifact: "das Artefakt {artifact} gibt es nur einmal: Prüfe, welches {player} hat"
  record.untold-and-told: "{player} steht unter untold, hat aber einen Bericht unter `night`: Behalte nur eines"
  record.saw-too-many: "`saw` hat mehr als {most} Karten: Nenne nur die gesehenen"
  record.cannot-be-drawn: "{typed} kann an diesem Tisch nicht für {key} ausgelost werden: Nimm {choices.or}"
  record.with-a-seat: "{why}, mit einem Platz von 1 bis {most}"
  record.no-draw: "für die Nacht fehlt, was für {key} ausgelost wurde: Ergänze `drawn: {{{key}: ...}}` mit {choices.or}"
  record.idle-draw: "mit diesen Karten und Regeln wird für {key} nichts ausgelost: Entferne es oder prüfe beides"
  record.idle-answer: "diese Karten haben keinen Aufruf für {name}: Entferne die Antwort oder prüfe die Karten"
  record.not-asked: "{name} wurde nichts gefragt: Entferne die Antwort oder trag die Frage unter `drawn` ein"
  record.no-roles: "es gibt keine Rollen: Ergänze `dealt` mit der Rolle jeder Person"
  record.spares: "spare hat {count} {count:Karte|Karten}: Nenne die zwei, die übrig blieben"
  record.intervention: "gib `night`, `day` oder `evening` mit der Nummer an, dazu eines von `kill`, `save`, `change` (mit `to`) und `end`, etwa `{{night: 2, kill: Ada}}`"
  record.list-of-names: "{player} nennt {count} {count:Person|Personen}: Eine Liste ist für zwei Verliebte, zwei Opfer oder zwei Verzauberte"
  record.spare-names: nimm spare-1 oder spare-2
  set.take-out: nimm {count} {count:Karte|Karten} heraus
  set.put-in: füge {count} {count:Karte|Karten} hinzu
  set.misfit: "{players} Spieler {players:braucht|brauchen} {wanted} Karten, es {cards:ist|sind} aber {cards}: {advice.capital} oder ändere die Spieler"
  set.one-name: "{typed} wird als ein Name gelesen: Trenne die Namen mit Kommas"
  set.none-of-that-size: "kein fertiges Set für {count} Spieler: Nimm {fewest} bis {most} oder gib --roles an"
  set.no-starter: "kein Einsteigerset für {count} Spieler: Nenne ein anderes, etwa {name}, oder gib --roles an"
  set.not-one: "das ist kein Rollenset: Beginne mit einer Zeile wie `roles: [werewolf, seer, ...]`"
  set.other-games-rules: "das sind Regeln von {game}: Ergänze `game: {id}`"
  set.stray: "{typed} steht allein: Rücke es unter `roles:` oder `pauses:` ein"
  set.stray-rule: "{typed} steht allein: Rücke es unter `rules:` ein"
  set.no-roles: "es gibt keine Rollen: Ergänze eine Zeile wie `roles: [werewolf, werewolf, seer, ...]`"
  set.either-game: "diese {cards} Karten passen zu beiden Spielen. Für {game} mit {players} Spielern ergänze `game: {id}`. Für {usual}, wo {players} Spieler {wanted} Karten brauchen, ergänze `game: {usual_id}`"
  set.start-other-game: "um diese Karten als {game} zu spielen, beende und starte neu mit --game {id}"
  set.empty-list: "{key} ist leer: Wähle aus {choices} oder lass es weg"
  set.no-call: "{typed} hat keinen Aufruf, also auch keine Pause: Entferne den Eintrag"
  set.calls: nimm default, between oder eine Rolle, die erwacht
  set.idle-pause: dieses Deck hat keinen Aufruf für {calls.or}, also bewirkt diese Pause nichts
  set.no-unit: "die Diskussion ist {typed}, ohne Einheit: Schreib {number}m für Minuten oder {number}s"
  set.seconds-or-minutes: "die Diskussion ist {typed}, also Sekunden oder Minuten: Schreib {number}m für Minuten oder {number}s"
  set.voices: siehe `narrator voices`, oder gib einen Ordner mit Aufnahmen an
  set.beds: nimm {choices.or}, oder den Pfad einer Audiodatei
  set.volume: "ambience_volume ist in Prozent: Schreib {percent}, oder 0 für Stille"
  set.piper-form: "schreib piper: und einen von Pipers Namen, etwa piper:en_US-ljspeech-medium"
  set.find: prüfe Name und Ordner der Datei, oder sieh unter `narrator presets` nach
  set.one-of: meintest du {names.or}?
  set.not-found: "keine Datei und kein fertiges Set heißt {typed}: {advice.capital}"
  set.not-ready-made: "{name} ist eine Datei von dir: `narrator presets` listet die fertigen Sets"
  language.choices: nimm {choices.or}, oder den Pfad einer Sprachdatei
  language.keys: "`narrator script --keys` listet sie"
  language.texts: die englische Datei enthält alle
  language.no-blanks: entferne ihn
  language.no-such-blank: "{what} hat keinen Platzhalter {{{blank}}}: {advice.capital}, oder schreib {{{{{blank}}}}} für geschweifte Klammern"
  language.bad-form: "{typed} taugt nicht als Name einer Form: Wähle ein anderes Wort, etwa dative"
  language.bad-pattern: "{form} hat keine Stelle für den Namen: Schreib jedes Genus wie `m: dem [] / den []`"
  language.bad-name: "der Name von {role} ist nicht lesbar: Schreib ihn wie `the [Seer] / the [Seers]`"
  language.no-code: "die Sprache hat keinen Code: Ergänze einen, etwa `code: de`"
  language.no-such-form: "keine Form heißt {forms.or}: Prüfe die Schreibweise oder ergänze sie unter `forms`"
  language.gaps: "{count} Namen und Sätze bleiben englisch, etwa {key}"
  saving.in-use: "das Spiel {name} läuft in einem anderen Fenster: Spiel dort weiter oder beende es"
  saving.no-folder: "in {folder} lässt sich nicht speichern: {why}. Mache daraus einen beschreibbaren Ordner"
  saving.waiting: "{why}. Nichts geht verloren: Der Verlauf wird nachgetragen, sobald er sich schreiben lässt"
  saving.title: gespeichertes Spiel
  saving.finished: "{path} ist kein offenes Spiel: `narrator history` listet die offenen"
  saving.none: "es gibt kein offenes Spiel zum Fortsetzen: Beginne eines mit `narrator play village-7`"
  saving.not-found: "es gibt kein gespeichertes Spiel {path}: Starte nur `narrator play --resume` für das letzte"
  progress.history: Lese gespeicherte Spiele
  progress.odds: Simuliere Spiele
  progress.suggest: Probiere Decks
  progress.voice: Bereite die Stimme vor
  progress.download: Lade die Stimme herunter
  progress.recordings: Erzeuge die Aufnahmen auf {language}
  comment.title: Ein Rollenset für werewolf-narrator. Probiere es mit `narrator check FILE`, dann `narrator play FILE`.
  comment.players: eine Zahl, oder Namen im Uhrzeigersinn
  comment.style: full erklärt alles; brief ruft nur die Rollen auf; quick nennt nur Namen
  comment.ambience: night, rain, fire, none oder eine Audiodatei
  comment.pauses: Zeit zum Handeln. Ein Aufruf, der hier fehlt, bekommt default oder eine passende Zeit.
  write.long-name: "{path} lässt sich nicht schreiben: Der Name hat mehr als {most} Zeichen. Wähle einen anderen"
  write.bad-name: "{path} lässt sich nicht schreiben: {why}. Wähle einen anderen Namen"
  write.no-folder: "es gibt keinen Ordner {folder}: Leg ihn an oder wähle einen anderen Ort für {name}"
  write.is-folder: "{path} ist ein Ordner: Gib einen Dateinamen an"
  write.not-a-file: "{path} ist keine gewöhnliche Datei: Gib einen anderen Namen an"
  write.is-source: "{path} ist eine der Dateien, die dafür gelesen werden: Gib einen anderen Namen an"
  write.failed: "{path} lässt sich nicht schreiben: {why}. Prüfe den freien Speicherplatz und die Rechte des Ordners"
  write.cannot-make-folder: "der Ordner {folder} lässt sich nicht anlegen: {why}. Wähle einen anderen"
  preset.alien-10: Die ganze Alien-Box, für zehn.
  preset.alien-11: Die ganze Alien-Box und die Seherin, für elf.
  preset.alien-12: Die ganze Alien-Box, die Seherin und der Räuber, für zwölf.
  preset.alien-4: Ein erstes Alien-Spiel für vier, ohne Zeitrisse.
  preset.alien-7: "Alien für sieben: Groob und Zerb sind Rivalen, und der Anführer weiß es."
  preset.bonus-10: Bonusrollen und Grundspiel für zehn Geübte, mit dem Körperfresser.
  preset.bonus-5: Ein erstes Spiel mit Bonusrollen zum Grundspiel, für fünf.
  preset.bonus-7: "Bonusrollen und Grundspiel für sieben: Nostradamus wählt eine Seite."
  preset.classic-10: "Der Klassiker für zehn: zwei Werwölfe; Seherin, Hexe, Jäger, Amor."
  preset.classic-11: "Der Klassiker für elf: drei Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler."
  preset.classic-12: "Der Klassiker für zwölf: drei Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler."
  preset.classic-13: "Der Klassiker für dreizehn: drei Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler."
  preset.classic-14: "Der Klassiker für vierzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-15: "Der Klassiker für fünfzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-16: "Der Klassiker für sechzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-17: "Der Klassiker für siebzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-18: "Der Klassiker für achtzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-19: "Der Klassiker für neunzehn: vier Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer."
  preset.classic-20: "Der Klassiker für zwanzig: fünf Werwölfe; Seherin, Hexe, Jäger, Amor, Heiler, Freimaurer, Dorfältester."
  preset.classic-6: "Der Klassiker für sechs: ein Werwolf; Seherin, Jäger."
  preset.classic-7: "Der Klassiker für sieben: zwei Werwölfe; Seherin, Hexe, Jäger, Heiler."
  preset.classic-8: "Der Klassiker für acht: zwei Werwölfe; Seherin, Hexe, Jäger."
  preset.classic-9: "Der Klassiker für neun: zwei Werwölfe; Seherin, Hexe, Jäger."
  preset.daybreak-3: Ein erstes Daybreak-Spiel für drei.
  preset.daybreak-5: Daybreak für fünf, mit dem Schild und der vierten Mittelkarte.
  preset.daybreak-8: Alle elf Daybreak-Rollen, für acht.
  preset.double-trouble: Die Doppelgängerin, mit viel zum Kopieren.
  preset.epic-battle: "Eine epische Schlacht für zehn: das Dorf, Werwölfe, ein Vampir und Aliens."
  preset.full-moon: Alle Rollen des Grundspiels, die erwachen, für zehn.
  preset.grudges: Gerber und Jäger machen jede Stimme zum Risiko.
  preset.lone-wolf: Ein Werwolf, ein Günstling, der ihn deckt, und ein Blick in die Mitte.
  preset.millers-hollow-10: Düsterwald für 10, mit der Hexe.
  preset.millers-hollow-11: "Düsterwald für 11: drei Werwölfe."
  preset.millers-hollow-12: Düsterwald für 12, mit dem Mädchen.
  preset.millers-hollow-13: "Düsterwald für 13: drei Werwölfe."
  preset.millers-hollow-14: "Düsterwald für 14: drei Werwölfe."
  preset.millers-hollow-15: "Düsterwald für 15: drei Werwölfe."
  preset.millers-hollow-16: Düsterwald für 16, mit dem Dieb.
  preset.millers-hollow-17: "Düsterwald für 17: vier Werwölfe."
  preset.millers-hollow-18: "Düsterwald für 18: vier Werwölfe."
  preset.millers-hollow-8: Düsterwald für 8, mit dem Jäger.
  preset.millers-hollow-9: Düsterwald für 9, mit Amor.
  preset.mixed-10: Grundspiel, Daybreak und Bonusrollen, für zehn Geübte.
  preset.mixed-6: Grundspiel und Daybreak zusammen, für sechs.
  preset.mixed-8: Das Grundspiel mit zusätzlichen Rollen, für acht.
  preset.musical-chairs: Kaum eine Karte bleibt, wo sie ausgeteilt wurde.
  preset.starter-10: "Für zehn: Zwei Freimaurer bürgen füreinander."
  preset.starter-3: Das erste Spiel für drei.
  preset.starter-4: Das erste Spiel für vier.
  preset.starter-5: Das erste Spiel für fünf.
  preset.starter-6: "Für sechs: Die Schlaflose prüft zuletzt ihre Karte."
  preset.starter-7: "Für sieben: Der Günstling hilft den Werwölfen."
  preset.starter-8: "Für acht: Der Gerber will hinausgewählt werden."
  preset.starter-9: "Für neun: Der Betrunkene kennt seine eigene Karte nicht."
  preset.ultimate-10: Ultimate Werewolf für 10, mit der Lykanthropin.
  preset.ultimate-11: Ultimate Werewolf für 11, mit dem Günstling.
  preset.ultimate-12: Ultimate Werewolf für 12, mit dem Wolfsjungen.
  preset.ultimate-13: Ultimate Werewolf für 13, mit dem Prinzen.
  preset.ultimate-14: "Ultimate Werewolf für 14: drei Werwölfe."
  preset.ultimate-15: "Ultimate Werewolf für 15: drei Werwölfe."
  preset.ultimate-16: Ultimate Werewolf für 16, mit dem Seherlehrling.
  preset.ultimate-17: Ultimate Werewolf für 17, mit dem Harten Burschen.
  preset.ultimate-18: Ultimate Werewolf für 18, mit Amor.
  preset.ultimate-19: "Ultimate Werewolf für 19: vier Werwölfe."
  preset.ultimate-20: "Ultimate Werewolf für 20: vier Werwölfe."
  preset.ultimate-21: Ultimate Werewolf für 21, mit den Freimaurern.
  preset.ultimate-22: "Ultimate Werewolf für 22: vier Werwölfe."
  preset.ultimate-23: Ultimate Werewolf für 23, mit der Kranken.
  preset.ultimate-24: "Ultimate Werewolf für 24: vier Werwölfe."
  preset.ultimate-25: "Ultimate Werewolf für 25: vier Werwölfe."
  preset.ultimate-26: "Ultimate Werewolf für 26: vier Werwölfe."
  preset.ultimate-27: "Ultimate Werewolf für 27: vier Werwölfe."
  preset.ultimate-28: "Ultimate Werewolf für 28: vier Werwölfe."
  preset.ultimate-29: "Ultimate Werewolf für 29: vier Werwölfe."
  preset.ultimate-30: "Ultimate Werewolf für 30: vier Werwölfe."
  preset.ultimate-8: Ultimate Werewolf für 8, mit dem Leibwächter.
  preset.ultimate-9: Ultimate Werewolf für 9, mit der Zaubermeisterin.
  preset.vampire-10: Vampire für zehn Geübte, mit Attentäter und Lehrling.
  preset.vampire-5: "Ein erstes Vampir-Spiel für fünf: Biss, Liebe und wandernde Zeichen."
  preset.vampire-7: Vampire für sieben, mit Angst, Verrat und Renfield als Diener der Vampire.
  preset.village-10: "Village für zehn: Eine von zwei Wahrsagerinnen findet nie einen Werwolf."
  preset.village-11: "Village für elf: zwei Wahrsagerinnen und der Besessene."
  preset.village-12: "Village für zwölf: drei Werwölfe."
  preset.village-13: "Village für dreizehn: drei Werwölfe."
  preset.village-14: "Village für vierzehn: drei Werwölfe."
  preset.village-15: "Village für fünfzehn: drei Werwölfe."
  preset.village-16: "Village für sechzehn: drei Werwölfe."
  preset.village-17: "Village für siebzehn: drei Werwölfe."
  preset.village-18: "Village für achtzehn: drei Werwölfe."
  preset.village-19: "Village für neunzehn: drei Werwölfe."
  preset.village-20: "Village für zwanzig: drei Werwölfe."
  preset.village-4: Das kleinste gute Village.
  preset.village-5: "Village für fünf: Der Ritter kann einen Angriff abwehren."
  preset.village-6: "Village für sechs: Der Besessene lügt für den Werwolf."
  preset.village-7: "Village für sieben: zwei Werwölfe und das Medium."
  preset.village-8: Village für acht.
  preset.village-9: Village für neun, mit dem Besessenen.
  preset.villains-10: Superschurken für zehn Geübte.
  preset.villains-5: Ein erstes Superschurken-Spiel für fünf.
  preset.villains-7: Superschurken für sieben, mit Verführerin und Verrücktem Wissenschaftler.
  set-title.alien: Alien
  set-title.bonus: Bonusrollen
  set-title.classic: Klassiker
  set-title.daybreak: Daybreak
  set-title.double-trouble: Doppeltes Spiel
  set-title.epic-battle: Epische Schlacht
  set-title.full-moon: Vollmond
  set-title.grudges: Alter Groll
  set-title.lone-wolf: Einsamer Wolf
  set-title.millers-hollow: Düsterwald
  set-title.mixed: Gemischte Boxen
  set-title.musical-chairs: Reise nach Jerusalem
  set-title.starter: Einstieg
  set-title.ultimate: Ultimate Werewolf
  set-title.vampire: Vampire
  set-title.village: Village
  set-title.villains: Superschurken
  fault.error: "Fehler: {why}"
  fault.warning: "Warnung: {why}"
  fault.unforeseen: "{kind}: {why}. Versuch `narrator doctor`, oder setze NARRATOR_DEBUG=1 für Einzelheiten"
  fault.no-output: "die Ausgabe lässt sich nicht schreiben: {why}. Leite sie woandershin"
  option.pause: "--pause: {typed} nennt keine Rolle: Schreib seer=12s oder default=8s"
  option.boxes-for-village: "--boxes ist für One Night: {game} braucht keine Karten, lass es also weg"
  option.players: "{typed} ist keine Zahl: Gib Ziffern an, oder Namen mit Kommas"
  option.no-box: "keine Box genannt: Wähle aus {boxes}"
  option.volume: "--volume ist in Prozent: Gib eine Zahl wie 50 an, nicht {typed}"
  option.only-village: "--night und --deal sind für Village: Lass sie weg oder spiel ein Set wie village-7"
  option.fixed: "ein gespeichertes Spiel behält seine Einstellung für {key}: Lass --{key} oder --resume weg"
  option.no-numbers: "in diesem Spiel hat niemand eine Nummer für die Aufrufe erfahren: Lass --night weg"
  option.by-day: "ein Moderator kann nur tagsüber übernehmen oder abgeben: Lass --night bis zum Morgen weg"
  option.needs-sound: "--night calls braucht Ton, weil alle die Augen zu haben: Nimm einen Lautsprecher oder --night round"
  option.needs-terminal: "{game} zeigt Geheimnisse auf dem Bildschirm und liest Tasten: Starte es in einem Terminal oder nimm `narrator host`"
  help.usage: "Aufruf:"
  help.options: "Optionen:"
  help.commands: "Befehle:"
  help.one-example: "Beispiel:"
  help.examples: "Beispiele:"
  help.required: erforderlich
  help.value.options: OPTIONEN
  help.value.command: BEFEHL
  help.value.args: ARGUMENTE
  help.value.setup: SET
  help.value.record: PROTOKOLL
  help.value.file: DATEI
  help.value.dir: ORDNER
  help.value.name: NAME
  help.value.role: ROLLE
  help.value.game: SPIEL
  help.value.time: ZEIT
  help.value.style: STIL
  help.value.voice: STIMME
  help.value.sound: KLANG
  help.value.percent: PROZENT
  help.value.code: CODE
  help.value.address: ADRESSE
  help.option.help: Zeigt diese Hilfe.
  help.option.version: Zeigt die Version.
  help.option.language: en, es, fr, de oder eine Sprachdatei. NARRATOR_LANGUAGE legt die übliche Sprache fest.
  help.option.game: one-night oder village.
  help.option.players: Die Anzahl oder die Namen mit Kommas. Allein angegeben, wählt es ein Einsteigerset.
  help.option.roles: Die Karten, mit Kommas.
  help.option.pause: Zeit zum Handeln, etwa seer=12s oder default=8s. Mehrfach möglich.
  help.option.discussion: Dauer der Diskussion, etwa 5m oder 90s. Mit 0 endet die Erzählung am Morgen.
  help.option.style: full erklärt alles, brief ist für Geübte, quick nennt nur Namen.
  help.option.voice: "Die Stimme: siehe `narrator voices`."
  help.option.speed: Sprechtempo, von 0.75 bis 1.5; mit Kokoro oder Piper von 0.5 bis 2.
  help.option.ambience: "Der Hintergrund: night (Nacht), rain (Regen), fire (Feuer), none (keiner) oder eine Datei."
  help.option.ambience-volume: Lautstärke des Hintergrunds, von 0 bis 200.
  help.option.rustles: Kartengeräusche, die die echten übertönen.
  help.option.seed: Dieselbe Zahl ergibt dieselben Zufallsanweisungen, Sätze und Geräusche.
  help.option.teach: Erklärt vor der Nacht nur diese Rollen.
  help.option.device: "Der Lautsprecher, als Name oder Nummer: siehe `narrator doctor`."
  help.option.json: Gibt JSON aus.
  help.setup: SET ist die Datei eines Rollensets oder ein Name aus `narrator presets`.
  help.narrator: Erzählt Werwolf-Spiele an einem echten Tisch und ermittelt, wer gewinnt.
  help.play: Erzählt ein Spiel laut.
  help.play.silent: Zeigt die Sätze ohne Ton.
  help.play.track: "One Night: Ermittelt nach der Abstimmung, wer gewonnen hat."
  help.play.night: "Village: Der Computer geht reihum (round), ruft die Rollen zu sich (calls) oder dient einem Moderator (moderator)."
  help.play.deal: "Village: Der Computer verteilt (computer, wie üblich), oder ihr nehmt echte Karten (cards)."
  help.play.resume: "Village: Setzt das letzte unfertige Spiel fort, oder das als SET angegebene."
  help.play.volume: Gesamtlautstärke, von 0 bis 100. Üblich ist 100.
  help.play.output: Die Bibliothek, die den Ton abspielt.
  help.render: Schreibt die Erzählung in eine Audiodatei.
  help.render.output: Die Datei, mit der Endung {endings.or}.
  help.render.subtitles: Schreibt auch Untertitel, einen je Satz.
  help.render.clips: Schreibt auch eine nummerierte Datei je Aufruf und eine Wiedergabeliste.
  help.render.rounds: "One Night: eine nummerierte Datei je Runde, mit eigenen Zufallsanweisungen."
  help.script: Zeigt, was gesagt wird, mit den Pausen.
  help.script.keys: Listet die Schlüssel, die `lines` ersetzen kann, mit ihrem jetzigen Wortlaut.
  help.check: Sagt, ob ein Rollenset spielbar ist und was auf den Tisch kommt.
  help.recording-list: Listet die Sätze zum Selbstaufnehmen, mit Dateinamen.
  help.recording-list.output: Schreibt die Liste in diese Datei.
  help.judge: Ermittelt die Sieger, aus dem Protokoll eines Spiels oder durch Fragen.
  help.judge.more: PROTOKOLL ist die Datei eines Spiels oder ein Name aus `narrator history`.
  help.judge.set: Das Rollenset, das gespielt wurde.
  help.judge.silent: Spricht das Ergebnis nach den Fragen nicht laut.
  help.history: Listet frühere Spiele und die Siege je Spieler, Team und Rolle.
  help.history.tonight: Nur die Spiele der letzten zwölf Stunden.
  help.history.game: Nur one-night oder nur village.
  help.new: Erstellt mit ein paar Fragen ein Rollenset.
  help.new.game: Das Spiel. Ohne diese Angabe wirst du gefragt.
  help.suggest: Schlägt ein neues Rollenset vor und sagt, warum es gut ist.
  help.suggest.players: Die Anzahl oder die Namen mit Kommas.
  help.suggest.boxes: "One Night: deine Boxen, aus base, daybreak, vampire, alien, villains und bonus."
  help.suggest.keep: Karten, die dabei sein müssen.
  help.suggest.seed: Dieselbe Zahl ergibt dasselbe Rollenset.
  help.odds: Sagt, was von diesen Karten zu erwarten ist.
  help.odds.seed: Dieselbe Zahl ergibt dieselbe Antwort.
  help.roles: Listet die Rollen beider Spiele oder erklärt eine.
  help.presets: Listet die fertigen Rollensets oder zeigt eines zum Kopieren.
  help.voices: Listet die Stimmen und was sie brauchen, oder lädt eine herunter.
  help.voices.download: Lädt die Stimme der Sprache oder diese, damit Spiele kein Internet brauchen.
  help.doctor: Spielt einen Testsatz und prüft Lautsprecher, Stimmen und Cache.
  help.host: Bietet beide Spiele für Handys im selben WLAN an.
  help.host.more: Räume bieten jedes SET, die Datei eines Rollensets, neben den fertigen an.
  help.host.bind: Die Adresse, unter der der Server erreichbar ist. Ohne Angabe alle.
  help.host.port: Der Port. Üblich ist 8000.
  help.web-app: Erstellt eine Website, die auf einem Handy allein läuft.
  help.web-app.more: Sie spielt beide Spiele offline und bietet jedes SET an, die Datei eines Rollensets. Dafür ist npm nötig.
  help.web-app.output: Der Ordner, in den sie geschrieben wird.
  help.web-app.language: es, fr, de oder eine Sprachdatei, als gesprochene Sprache neben Englisch. Mehrfach möglich.
  help.example.play: ein Spiel zu fünft, laut erzählt
  help.example.track: zu siebt, mit Auswertung
  help.example.new: ein eigenes Rollenset erstellen
  help.example.suggest: eines vorschlagen lassen
  help.example.render: die Erzählung als Audiodatei
  help.example.village: Village, an diesem Computer
  help.example.host: alle spielen am eigenen Handy
  help.example.web-app: eine Website für ein Handy allein
  help.example.story: der ganze Verlauf eines Spiels
  help.example.asking: fragt nach Stimmen und Karten
  help.example.asking-with-set: ebenso, kennt aber Spieler und Karten
  help.example.rounds: sechs Dateien, nummeriert von 01 bis 06
  help.example.village-files: je eine Datei für die erste Nacht, eine Nacht und einen Tag
  usage.try: Hilfe gibt es mit '{command}'.
  usage.no-command: Den Befehl {typed} gibt es nicht.
  usage.no-option: Die Option {typed} gibt es nicht.
  usage.did-you-mean: Meintest du {names.or}?
  usage.missing-command: Es fehlt der Befehl.
  usage.missing-option: Es fehlt die Option
  usage.takes-no-value: "{option} hat keinen Wert: Lass das = und alles danach weg."
  usage.needs-value: Nach {option} fehlt ein Wert.
  usage.extra: "{typed} ist zu viel. Enthält ein Wert Leerzeichen, setz ihn in Anführungszeichen."
  usage.invalid: "Ungültiger Wert für {option}: {why}"
  usage.not-a-choice: "{typed} steht nicht zur Wahl. Nimm {choices.or}."
  usage.not-whole: "{typed} ist keine ganze Zahl."
  usage.not-a-number: "{typed} ist keine Zahl. Schreib etwa 50 oder 12.5."
  usage.out-of-range: "{typed} liegt nicht zwischen {least} und {most}."
  usage.unreadable: Du darfst {typed} nicht lesen.
  usage.old-bash: Die Vervollständigung braucht Bash 4.4 oder neuer.
  usage.no-bash: Die Vervollständigung braucht Bash 4.4 oder neuer, und Bash wurde nicht gefunden.
  host.open: "Öffnet {address} auf jedem Handy, im selben WLAN:"
  host.others: Wenn das nicht aufgeht, versucht {addresses.or}
  host.stop: Strg-C beendet den Server. Seine Räume bleiben erhalten.
  web-app.no-npm: Zum Bauen der App fehlt {name}. Installiere Node.js, das npm mitbringt, und starte dies noch einmal.
  web-app.downloading: Lade {name} herunter. Es bleibt für das nächste Mal.
  web-app.not-downloaded: "{name} ließ sich nicht herunterladen. Prüf das Netz und starte dies noch einmal. Der Download meldete:"
  web-app.wrong-hash: Der Download von {name} ist nicht die erwartete Datei und wurde nicht benutzt. Starte dies noch einmal oder prüf, welchen Spiegel npm und pip benutzen.
  web-app.not-compiled: "Node.js konnte Pyodide nicht ausführen, das Version 18 oder neuer braucht. Aktualisiere es und starte dies noch einmal. Es meldete:"
  web-app.not-ours: In {folder} liegt eine Datei {name}, die dieser Befehl nicht geschrieben hat. Wähl einen anderen Ordner oder verschieb die Datei.
  web-app.bad-code: "{path}: Ein Browser kann {typed} nicht als Sprachcode nutzen. Schreib etwa `code: nl` oder `code: pt-BR`"
  web-app.written: Die App liegt in {folder} ({size} MB). Leg diesen Ordner auf einen HTTPS-Server und öffne seine Adresse auf einem Handy.
  host.unused: "{name}: Räume nutzen {keys} daraus nicht, nur die eingebauten. `narrator play` nutzt sie"
  host.language.newer: Raum {room} hatte eine andere Fassung seiner Sprachdatei. Sein nächstes Spiel spricht {path} in der jetzigen
  host.language.copy: "{path} wurde verschoben oder geändert, darum machen die Räume, die sie sprachen, mit einer Kopie der alten Fassung weiter. Neue Spiele bekommen eine neuere, wenn du sie mit --language angibst"
  host.language.no-recordings: die Aufnahmen in {folder} sind weg, darum bekommen die Räume, die sie nutzten, die übliche Stimme der Sprache. Leg sie zurück und starte `narrator host` erneut, um sie wieder zu hören
  host.language.lost: Raum {room} hat seine Kopie von {file} verloren und spricht jetzt {language}. Um die Datei wieder anzubieten, gib sie mit --language an
  host.trouble: "Raum {room} hat ein Problem: {why}"
  host.damaged-room: "Raum {room} lässt sich nicht öffnen und bleibt, wie er ist: {why}"
  host.port-in-use: "Port {port} ist belegt: Wähle einen anderen, etwa --port {other}"
  host.port-closed: "Port {port} darfst du nicht nutzen: Wähle einen anderen, etwa --port {other}"
  host.rebuilt: "{path} war beschädigt und wurde neu aufgebaut. Die beschädigte Datei bleibt als {name} erhalten"
  host.rebuilt-without: "{path} war beschädigt und wurde neu aufgebaut, ohne {count} {count:unlesbaren Raum|unlesbare Räume}. Die beschädigte Datei bleibt als {name} erhalten"
  host.bad-address: "--bind: {typed} ist keine Adresse dieses Computers: Lass es weg"
  host.cannot-save: "Räume lassen sich nicht speichern ({why}): Schaff Platz auf der Festplatte"
  host.games-waiting: in {folder} warten Spiele, sicher verwahrt. Mache {games} zu einem beschreibbaren Ordner, dann wandern sie von selbst dorthin
  host.code.seat: "in Raum {room} bittet ein Gerät, das {asker} zeigt, um den Platz von {name}. Ist die Runde einverstanden, gib dort diesen Code ein: {code}"
  host.code.moderator: "in Raum {room} bittet das Handy von {asker} um den Moderationsbildschirm von {name}, mit allen Geheimnissen. Ist die Runde einverstanden, gib dort diesen Code ein: {code}"
  host.code.master: "in Raum {room} möchte {asker} die Spielleitung von {name} übernehmen. Ist die Runde einverstanden, gib auf jenem Handy diesen Code ein: {code}"
  host.twice: "ein anderes `narrator host` läuft schon: Nutze es oder beende es zuerst"
  host.cannot-open: "{path} lässt sich nicht öffnen ({why}): Verschiebe die Datei oder setze NARRATOR_HOME"
  host.too-new: "{path} stammt von einer neueren Version: Aktualisiere werewolf-narrator. Gibt es keine, ist die Datei beschädigt: Verschiebe sie"
  host.run-again: "{notice}. Starte `narrator host` erneut, um weiterzumachen"
  judge.last-time: "Letztes Mal: {players}, mit {cards}."
  judge.as-played: "{game} wird schon beim Spielen ausgewertet: Starte `narrator play` mit diesem Set oder gib ein Protokoll an"
  judge.the-same: Dieselben Spieler und Karten?
  new.cards: "Deine Karten:"
  new.game: "Welches Spiel? 1 One Night (Enter) oder 2 Village, mit mehreren Nächten:"
  new.nothing: Es wurde nichts geschrieben.
  new.save-as: Speichern als? [{name}]
  new.wrote: "Geschrieben: {path}. Spiel es mit: {command}"
  new.discussion: Wie lange diskutieren? [{time}]
  new.explain: Soll der Erzähler das Spiel und jede Rolle erklären?
  new.answer: deine Antwort
  new.offer: "Ein Set für {players}:"
  new.type: "Tippe {count} Karten, etwa `2 werewolves, seer, ...`; den Namen eines anderen Sets; oder ? für alle Rollen:"
  new.enter-or-type: "Drücke Enter für dieses Set, oder tippe {count} Karten, etwa `2 werewolves, seer, ...`; den Namen eines anderen Sets; oder ? für alle Rollen:"
  new.how-many: gib eine Zahl von 3 bis {most} an, oder so viele Namen mit Kommas dazwischen
  new.who: "Wer spielt mit? Gib die Namen im Uhrzeigersinn an, mit Kommas, oder eine Zahl:"
  check.playable: "{name} ist spielbar: {game} für {players} Spieler."
  check.players: Spieler
  check.calls: Aufrufe
  check.no-calls: keine
  check.night: Nacht
  check.about: etwa {time}
  check.aloud: etwa {time}, wenn die Rollen laut aufgerufen werden
  check.warning: Warnung
  check.ignored: Nicht beachtet
  script.talk: "[{time} zum Reden]"
  script.warning: "[noch {time}] {line}"
  script.act: "[{time} zum Handeln]"
  script.read: "[{time} für das Ergebnis]"
  script.pause: "[{time}]"
  script.wrote-list: "Geschrieben: {path}, {count} Sätze. Nimm jeden auf und spiel dann mit --voice FOLDER"
  part.first-night: erste Nacht
  part.night: Nacht
  part.day: Tag
  part.growl: Brummen des Bären
  part.speech: Redezeit
  part.nominee: Verteidigung nach einer Anklage
  part.vote: Abstimmung
  part.defence: Verteidigung und Stichwahl
  part.last-words: letzte Worte
  voices.installed: Stimmen von {engine} (installiert)
  voices.absent: Stimmen von {engine} (um sie zu nutzen, {how})
  voices.any-of-pipers: piper:NAME, von huggingface.co/{repository}
  voices.in.other: Andere Sprachen
  voices.in.en-us: Amerikanisches Englisch
  voices.in.en-gb: Britisches Englisch
  voices.in.es: Spanisch
  voices.in.fr: Französisch
  voices.in.hi: Hindi
  voices.in.it: Italienisch
  voices.in.pt-br: Brasilianisches Portugiesisch
  voices.in.de: Deutsch
  voices.recorded: "der Standard: aufgenommen; für Namen und eigene Sätze ist ein Download nötig"
  voices.system: die des Betriebssystems; `narrator doctor` probiert sie aus
  voices.folder: deine eigenen Aufnahmen; `narrator recording-list` sagt, was aufzunehmen ist
  voices.downloaded: Heruntergeladen
  voices.all: alle
  voices.none: "noch keine: Nimm `narrator voices --download STIMME`"
  voices.fetching: "{name} braucht einen Download von etwa {size} MB."
  voices.fetched: "{name} ist heruntergeladen und braucht kein Internet mehr."
  voices.there-already: "{name} ist schon auf diesem Computer und braucht kein Internet."
  doctor.ok: ok
  doctor.fault: FEHLER
  doctor.absent: fehlt
  doctor.recorded: Aufgenommene Stimme
  doctor.speaker: Lautsprecher
  doctor.system: Systemstimme
  doctor.natural: Natürliche Stimme
  doctor.cache: Cache
  doctor.games: Gespeicherte Spiele
  doctor.works: funktioniert
  doctor.clips-missing: "{count} {count:Clip fehlt oder ist|Clips fehlen oder sind} beschädigt: Installiere werewolf-narrator neu"
  doctor.clips-there: alle {count} Clips sind da
  doctor.no-speaker: "{why}: Schließ einen an, oder starte `narrator render -o night.mp3` und spiel die Datei anderswo ab"
  doctor.speaker-lost: "{speaker} nimmt keinen Ton mehr an: Verbinde ihn neu oder wähle mit --device einen anderen"
  doctor.played: "Testsatz abgespielt auf: {speaker}. Hast du nichts gehört, dreh lauter oder wähle einen anderen:"
  doctor.no-kokoro: nötig für Namen, eigene Sätze, andere Stimmen und Sprachen und extremes Tempo. Wenn du es willst, {how}
  doctor.has-kokoro: installiert; {count} {count:Stimme|Stimmen} heruntergeladen
  doctor.no-piper: nur nötig für Deutsch und die Stimmen mit piper:. Wenn du es willst, {how}
  doctor.has-piper: installiert; {count} {count:Stimme|Stimmen} heruntergeladen
  doctor.needs-engine: "{name} braucht {engine}"
  doctor.to-download: "{name} ist noch nicht heruntergeladen: `narrator voices --download {name}` holt die {size} MB"
  doctor.unwritable: "in {folder} lässt sich nicht schreiben: {why}. Setze NARRATOR_HOME auf einen anderen Ordner"
  doctor.cached: "{count} {count:Clip|Clips}, {size} MB, in {folder} (darf gelöscht werden)"
  doctor.saved: "{count} in {folder}"
  voice.unreadable-folder: "der Ordner {folder} lässt sich nicht lesen: {why}. Prüfe seine Rechte"
  voice.silent-file: "{path} ist stumm: Nimm es neu auf"
  voice.install: installiere das Programm noch einmal mit demselben Befehl `pip install`
  voice.install-on-intel: nimm Python 3.13 oder älter, das auf diesem Mac nötig ist, und {how}
  voice.install-on-older: nimm Python 3.14 oder älter, das dafür nötig ist, und {how}
  voice.no-build: nimm ein 64-Bit-Python unter Windows, macOS oder Linux, denn für dieses gibt es keine Version
  voice.old-system: nimm macOS 13 oder neuer, Windows oder ein Linux mit glibc 2.28 oder neuer, denn für dieses System gibt es keine Version
  voice.cannot-load: "{library} lässt sich nicht laden ({why}): {advice}"
  voice.reinstall: installiere das Programm noch einmal und hänge dabei `--force-reinstall` an deinen Befehl `pip install` an
  voice.install-visual-c: installiere Microsofts Visual C++ Redistributable, oder installiere sonst das Programm noch einmal und hänge dabei `--force-reinstall` an deinen Befehl `pip install` an
  voice.connect: geh für die erste Nutzung ins Internet
  voice.connect-or-folder: geh ins Internet, oder setze NARRATOR_VOICES auf einen Ordner, der {name}.bin enthält
  voice.natural: für die natürliche Stimme {how}
  voice.no-phonemes: "eSpeak kann '{dialect}' nicht lesen: Prüfe `phonemes` in der Sprachdatei"
  voice.connect-or-piper-folder: geh ins Internet, oder setze NARRATOR_VOICES auf einen Ordner, der {name}.onnx und die zugehörige .onnx.json enthält
  voice.not-pipers: "huggingface.co/{repository} hat keine Stimme namens {name}: Siehe `narrator voices`"
  voice.cannot-say: "{name} kann {typed} nicht sprechen ({why}): Nimm eine andere Stimme"
  voice.other-alphabet: "{name} liest die Lautschrift von eSpeak nicht: Nimm eine andere Stimme"
  voice.crashed: "die Sprachausgabe ist abgebrochen ({why}): Schließe andere Programme, um Speicher freizugeben, oder nimm eine andere Stimme"
  voice.hung: "die Sprachausgabe hat {seconds} s lang nicht geantwortet: Nimm eine andere Stimme"
  voice.not-downloaded: "die Stimme {name} ist noch nicht heruntergeladen: Führe `narrator voices --download {name}` aus"
  voice.cannot-download: "{name} aus {repository} lässt sich nicht von huggingface.co laden: {advice.capital}"
  voice.cannot-store: "der Download lässt sich nicht in {folder} speichern: {why}. Schaffe dort Platz, oder setze HF_HOME auf einen anderen Ordner"
  voice.damaged: "{path} lässt sich nicht laden: Lösche die Datei, dann wird sie neu heruntergeladen"
  voice.own-damaged: "{path} lässt sich nicht laden: Ersetze die Datei durch eine heile Kopie, oder nimm eine andere Stimme"
  voice.bad-folder: "eSpeak funktioniert in {folder} nicht: Installiere in einen Ordner mit kurzem Pfad ohne Umlaute und Akzente"
  voice.rename: "{old} in {new}"
  voice.misnamed: "{folder} hat wohl {count} falsch benannte {count:Datei|Dateien}: Benenne {renames} um"
  voice.strays: "in {folder} {names:passt|passen} {names} zu keinem Satz: Vergleiche mit `narrator recording-list`"
  voice.more: "{count} weitere"
  voice.add-to-system: füge in den Spracheinstellungen des Systems eine Stimme hinzu
  voice.install-espeak: installiere das Paket espeak-ng
  voice.system-silent: "die Systemstimme hat keinen Ton erzeugt: {advice.capital}"
  voice.system-hung: "die Systemstimme hat {seconds} s lang nicht geantwortet: Nimm eine andere Stimme"
  voice.system-lacks: "das System hat keine Stimme für die Sprache '{language}': {advice.capital}"
  voice.system-broken: "die Systemstimme funktioniert nicht: {advice.capital}"
  voice.needs-engine: "die Stimme {name} braucht {engine}: {how.capital}, oder nimm --voice system"
  voice.speed-needs-engine: "ein Tempo von {slowest} bis {fastest} braucht nichts, aber {speed} braucht {engine}: {how.capital}, oder nimm --voice system"
  voice.fills-in: "{folder} hat für {count} {count:Satz|Sätze} keine Aufnahme, etwa {examples}: Eine andere Stimme springt ein. `narrator recording-list` nennt die Dateien"
  voice.unrecorded: "{count} {count:Satz|Sätze} ohne Aufnahme, etwa {line}"
  voice.nothing-speaks: "es gibt keine Stimme für {lines}: {why}; {first}"
  voice.system-speaks: die Systemstimme spricht {lines}; {first}
  voice.only-shown: "nichts kann {lines} sprechen, deshalb macht der Erzähler dort eine Pause: Lies vom Bildschirm vor; {first}"
  voice.ask-download: "Um eure Namen und deine eigenen Sätze mit seiner natürlichen Stimme zu sprechen, braucht der Erzähler einmalig einen Download von {size} MB. Jetzt herunterladen?"
  voice.declined: "du wirst nicht noch einmal gefragt. Wenn du es dir anders überlegst, führe `narrator voices --download` aus"
  voice.soundless: "die Stimme hat für {typed} keinen Ton erzeugt: Gib unter `pronounce` eine andere Schreibweise an"
