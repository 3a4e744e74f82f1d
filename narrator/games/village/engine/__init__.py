"""The rules: the deal, the night, the votes and the deaths."""
