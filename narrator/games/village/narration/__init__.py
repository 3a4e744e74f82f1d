"""What the narrator says."""
