"""Writing, reading and replaying records."""
