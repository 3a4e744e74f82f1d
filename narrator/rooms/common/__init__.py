"""The limits and languages that every part of the rooms shares."""
