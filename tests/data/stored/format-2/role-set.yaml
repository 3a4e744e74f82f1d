players: [Ada, Ben, Cleo, Dev]
roles: [alpha wolf, doppelganger, seer, burglar, 3 villagers]
center_wolf: dream-wolf
custom_roles:
  burglar: {like: robber}
