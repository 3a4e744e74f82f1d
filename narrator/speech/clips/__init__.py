"""Clips that need no engine: the bundled recordings, the cache, and the user's own recordings."""
