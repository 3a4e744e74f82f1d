"""Writing audio files, subtitles and playlists. A new audio format starts in `formats.py`."""
