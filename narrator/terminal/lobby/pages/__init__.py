"""The pages that open from the lobby's main view. Each handles its own keys, and `views.py` draws it."""
