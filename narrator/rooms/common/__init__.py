"""The limits, languages and interfaces that every part of the rooms shares."""
