"""The web server, and what it needs from the host's computer."""
