"""The rules: the night, the deaths and the winners."""
