"""The basic types: roles, teams, night actions, marks and the table."""
