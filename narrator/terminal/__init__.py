"""Playing at one computer: the live screen, its keys and its questions."""
