"""What is kept on the user's computer: saved games, scores and the last table."""
