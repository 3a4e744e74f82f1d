"""What the scenes share: the presenter, which runs the sound, screen and keys, and common parts of screens."""
