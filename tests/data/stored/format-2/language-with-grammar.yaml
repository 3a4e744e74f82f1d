name: Unser Deutsch
code: de
phonemes: de
voice: system
forms:
  dat: {m: "dem [] / den []n", f: "der [] / den []"}
contractions:
  bei dem: beim
roles:
  seer: {name: "die [Späherin] / die [Späherinnen]", gender: f, also: "Späher"}
  robber: {name: "der [Langfinger] / die [Langfinger]", gender: m}
pronounce:
  Späherin: Schpäherin
lines:
  any.sleep: "Ruhe bei {role.dat}, {role:m=lieber|f=liebe} {role}."
  dawn:
    wake: Aufstehen!
styles:
  quick: {dawn.wake: Auf!}
texts:
  team.village: Weiler
  team.village/dat: dem Weiler
  village.card.team: Du gewinnst mit {team.dat}.
  key.vote: abstimmen
