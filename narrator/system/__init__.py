"""Helpers for the operating system: folders, atomic writes, staying awake, and reporting progress."""
