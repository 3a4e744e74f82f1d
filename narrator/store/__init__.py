"""What is kept between runs: saved games and history."""
