"""Forgiving YAML in, checked values out: role sets, records and languages."""
