"""Draws what the features are timed on."""
