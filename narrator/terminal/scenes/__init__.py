"""One screen for each kind of scene."""
