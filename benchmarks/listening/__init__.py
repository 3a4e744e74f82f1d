"""How clear the voices are to a speech recogniser. These measures are slow, and run apart from those of speed."""
