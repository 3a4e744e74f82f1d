"""The screens and keys of each kind of scene."""
