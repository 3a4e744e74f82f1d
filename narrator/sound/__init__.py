"""From clips to a speaker or a file: the timeline, ambience, playback and export."""
