"""Parsers for YAML, card lists and names as people type them. Nothing here depends on a particular game."""
