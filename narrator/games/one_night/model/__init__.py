"""What roles, teams, night actions, marks and the table are made of."""
