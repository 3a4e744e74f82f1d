"""What every game is made of: decisions, events, scenes, cues and messages. It knows no game, and does no I/O."""
