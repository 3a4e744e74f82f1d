game: one-night
players: [Ada, Ben, Cleo]
roles: [2 werewolves, seer, gravedigger, villager x2]
pauses: {default: 8s, seer: 12s, between: 1s}
discussion: 5m
style: full
ambience: rain
ambience_volume: 80
rustles: true
voice: af_heart
speed: 1
language: en
rules: {lone_wolf: true, lone_minion: another_dies, any_deck: false}
custom_roles:
  gravedigger: {team: village, after: seer, says: Dig., pause: 6s}
lines:
  seer.wake: Up, {role}.
pronounce: {Cleo: Kleeo}
