"""Turning spoken cues and shown messages into words, in any language."""
