"""From text to a clip: recordings, the cache and the speech engines."""
