"""A game in a room: its clock, its audio and the players' actions."""
