"""Cues and messages in, words out, in any language."""
