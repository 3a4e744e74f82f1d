"""Turning text into audio clips, from recordings, the cache or a text-to-speech engine."""
