"""Forgiving YAML in, checked values out. It knows no game."""
